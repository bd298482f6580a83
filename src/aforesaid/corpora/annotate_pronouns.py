"""Finding the pronouns that can mean only one entity."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from aforesaid.entity import Entity
from aforesaid.languages import load_language
from aforesaid.languages.word_classes import read_word_classes
from aforesaid.pronouns import parse_pronouns
from aforesaid.syntax.tokens import Token

_LOOKAHEAD = 4  # words in which "it" may turn out to be empty


class Mention(NamedTuple):
    start: int
    end: int
    key: str | None  # None where a name fits several entities
    form: str


class _Antecedent(NamedTuple):
    key: str | None  # None for someone who is not in the catalogue
    pronoun: str | None  # None if it could be any
    is_topic: bool = False  # it opens its sentence


@cache
def words(lang: str, heading: str) -> frozenset[str]:
    return read_word_classes(__file__, "annotate_words.txt").get(f"{lang} {heading}", frozenset())


@cache
def _pairs(lang: str, heading: str) -> dict[str, str]:
    return {word: value for word, _, value in (entry.partition(":") for entry in words(lang, heading))}


def looks_like_a_name(token: Token, lang: str) -> bool:
    word = token.word.removesuffix("'s")
    if token.kind != "word" or not token.text[0].isupper() or token.text.isupper():
        return False
    if word in words(lang, "not a name") or word in words(lang, "opener"):
        return False
    return not (token.capital and len(word) > 5 and word.endswith(tuple(words(lang, "opener ending"))))


class PronounFinder:
    """Reads one paragraph's sentences in turn. An antecedent is in the same sentence or the one before."""

    def __init__(self, catalogue: Mapping[str, Entity], lang: str) -> None:
        self._catalogue, self._lang = catalogue, lang
        self._previous: list[_Antecedent] = []
        self._current: list[_Antecedent] = []
        self._pronouns = dict(_pairs(lang, "pronoun"))
        self.unclear = 0

    def read(self, sentence: Sequence[Token], named: Mapping[int, Mention]) -> Iterable[Mention]:
        """The sentence's clear pronouns. `named` has the names and descriptions, by their start."""
        self._previous, self._current = self._current, []
        found = []
        covered = 0
        for token in sentence:
            if token.start < covered or token.kind != "word":
                continue
            if mention := named.get(token.start):
                self._note(mention.key, token)
                covered = mention.end
            elif pronoun := self._pronouns.get(token.word):
                key = self._resolve(token, pronoun)
                if key is None:
                    self.unclear += 1
                    self._current.append(_Antecedent(None, pronoun))
                else:
                    found.append(Mention(token.start, token.start + len(token.text), key, "pronoun"))
                    self._note(key, token)
            elif rival := _pairs(self._lang, "rival").get(token.word.removesuffix("'s")):
                self._current.append(_Antecedent(None, rival))
            elif self._is_stranger(token):
                self._current.append(_Antecedent(None, None))
        return found

    def _note(self, key: str | None, token: Token) -> None:
        pronoun = None
        if key is not None:
            entity = self._catalogue[key]
            pronoun = load_language(self._lang).pronoun_of(entity, plural=False)
            if pronoun not in self._pronouns:  # a set of the entity's own, such as xe
                forms = parse_pronouns(entity.pronouns) if entity.pronouns else None
                self._pronouns |= dict.fromkeys(forms, forms.subject) if forms else {}
            if pronoun is None and entity.type not in ("person", None):
                return
        is_topic = token.capital or (token.before.word == "," and not self._current)
        self._current.append(_Antecedent(key, pronoun, is_topic))

    def _is_stranger(self, token: Token) -> bool:
        continues_a_name = looks_like_a_name(token.before, self._lang) and not token.before.capital
        follows_no_person = token.before.word in words(self._lang, "before no person")
        return looks_like_a_name(token, self._lang) and not continues_a_name and not follows_no_person

    def _resolve(self, token: Token, pronoun: str) -> str | None:
        nearby = self._previous + self._current
        impersonal = pronoun in words(self._lang, "impersonal")
        if impersonal and (self._is_empty(token) or not self._may_be_the_topic(token, pronoun)):
            return None
        fitting = [
            one for one in nearby if one.pronoun == pronoun or (one.pronoun is None and not impersonal)
        ]
        if impersonal:
            fitting = [one for one in nearby if one.is_topic][-1:]
        if len({one.key for one in fitting}) != 1 or fitting[0].pronoun != pronoun:
            return None
        return fitting[0].key

    def _may_be_the_topic(self, token: Token, pronoun: str) -> bool:
        """A subject pronoun may go on from the last topic, and a possessive from its own sentence's."""
        if token.word == pronoun:
            return token.capital
        is_object = token.word in words(self._lang, "impersonal object")
        return not is_object and (token.capital or any(one.is_topic for one in self._current))

    def _is_empty(self, token: Token) -> bool:
        if token.word != "it":
            return False
        for _ in range(_LOOKAHEAD):
            token = token.after
            # "It moved to Leeds" has a place after "to", where "It is hard to say" has a verb.
            if token.word in words(self._lang, "after an empty it") and not token.after.text[:1].isupper():
                return True
        return False

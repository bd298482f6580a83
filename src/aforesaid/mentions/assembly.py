"""From a document and its chosen candidates to text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from markupsafe import escape

from aforesaid.document import Agreement, Document, Slot, Value
from aforesaid.entity import Entity, Referent
from aforesaid.languages.interface import Edit, Phrase
from aforesaid.mentions.candidates import Candidate
from aforesaid.mentions.discourse import Discourse
from aforesaid.syntax.tokens import EDGE, Token


class Assembly:
    def __init__(self, document: Document, discourse: Discourse, chosen: Sequence[Candidate]) -> None:
        self._parts = document.parts
        self._language = discourse.language
        self._edits: defaultdict[int, dict[Token, str]] = defaultdict(dict)
        self._pronoun_subjects: dict[Referent, int] = {}  # the sentence where each is a pronoun subject
        self._described: dict[Referent, Phrase] = {}  # those last worded by a description
        self._pieces: list[str] = []
        choices = zip(discourse.mentions, chosen, strict=True)
        for index, part in enumerate(document.parts):
            if isinstance(part, str):
                self._pieces.append(part)
                continue
            token, sentence = discourse.tokens.get(index, (None, 0))
            if isinstance(part, Slot):
                mention, candidate = next(choices)
                self._pieces.append(self._word_slot(index, part, mention.token, sentence, candidate))
            elif isinstance(part, Value):
                self._lead_into(token, part.text)
                self._pieces.append(self._without_doubled_stop(index, token, part.text))
            else:
                self._pieces.append(self._inflect(part, token, sentence))
        for index, edits in self._edits.items():
            self._pieces[index] = _edited(self._pieces[index], edits)
        self.text = "".join(self._pieces)

    def spans(self) -> list[tuple[int, int]]:
        """Where each slot's words lie in the text."""
        ends = accumulate(map(len, self._pieces))
        placed = zip(self._parts, self._pieces, ends, strict=True)
        return [(end - len(piece), end) for part, piece, end in placed if isinstance(part, Slot)]

    def _word_slot(
        self, index: int, slot: Slot, token: Token | None, sentence: int, candidate: Candidate
    ) -> str:
        words, is_pronoun = candidate.phrase.words, candidate.form == "pronoun"
        if token is not None:
            words, edits = self._language.fit(token, candidate.role, candidate.phrase, pronoun=is_pronoun)
            self._edit(edits)
            self._lead_into(token, words)
            words = capitalised(words) if token.capital else words
            if candidate.role.case == "subject":
                self._pronoun_subjects[slot.referent] = sentence if is_pronoun else -1
        if candidate.form == "description":
            self._described[slot.referent] = candidate.phrase
        elif not is_pronoun or candidate.role.case == "subject":
            self._described.pop(slot.referent, None)
        if not candidate.mark:
            words = self._without_doubled_stop(index, token, words)
        return (str(escape(words)) if slot.escaped else words) + slot.closing + candidate.mark

    def _inflect(self, agreement: Agreement, token: Token | None, sentence: int) -> str:
        if token is None:
            token = Token("agreement", agreement.word, agreement.word.lower(), source=agreement)
            token.before = token.after = EDGE
            self._language.read([token])
        is_pronoun = self._pronoun_subjects.get(agreement.referent) == sentence
        word = self._language.agree(self._as_worded(agreement), token, pronoun=is_pronoun)
        self._lead_into(token, word)
        self._edit(self._language.around_agreement(agreement, token, word))
        return capitalised(word) if token.capital else word

    def _as_worded(self, agreement: Agreement) -> Agreement:
        """After "o estado", words agree with that noun and not with "a Bahia"."""
        entity, phrase = agreement.referent, self._described.get(agreement.referent)
        if phrase is None or not isinstance(entity, Entity) or entity.type == "person":
            return agreement
        noun = Entity(noun=entity.noun, type="thing", article=phrase.article or None, plural=phrase.plural)
        return replace(agreement, referent=noun)

    def _lead_into(self, token: Token | None, words: str) -> None:
        if token is not None:
            self._edit(self._language.lead_into(token, words))

    def _edit(self, edits: Iterable[Edit]) -> None:
        for token, replacement in edits:
            self._edits[token.part][token] = replacement

    def _without_doubled_stop(self, index: int, token: Token | None, words: str) -> str:
        if not words.endswith(".") or words.endswith(".."):
            return words
        following = self._parts[index + 1] if index + 1 < len(self._parts) else None
        stop_follows = isinstance(following, str) and following.startswith(".")
        past_markup = (
            token is not None and token.kind != "word" and token.after.word == "." and token.after.glued
        )
        return words[:-1] if stop_follows or past_markup else words


def capitalised(words: str) -> str:
    """With a capital, unless the first word has one already, as "eBay" has."""
    first = words.partition(" ")[0]
    if first.islower() or (first[:1].islower() and first[1:2] in "'’") or first.startswith(("al-", "el-")):
        return words[0].title() + words[1:]
    return words


def _edited(literal: str, edits: dict[Token, str]) -> str:
    """A word replaced by nothing takes the space after it along, but the s of a possessive does not."""
    pieces: list[str] = []
    end = 0
    for token in sorted(edits, key=lambda token: token.start):
        pieces += literal[end : token.start], edits[token]
        end = token.start + len(token.text)
        if not edits[token] and token.tag != "owner" and literal[end : end + 1] in (" ", "\xa0"):
            end += 1
    return "".join(pieces) + literal[end:]

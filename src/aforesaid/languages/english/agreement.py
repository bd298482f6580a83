"""English verbs and nouns, inflected for a referent's number."""

from dataclasses import replace

from aforesaid.document import Agreement
from aforesaid.entity import is_plural
from aforesaid.errors import TemplateError
from aforesaid.languages.english.morphology import plural as plural_noun
from aforesaid.languages.english.singular_they import is_singular_they
from aforesaid.languages.english.tagging import OPENS_PHRASE, VERBAL, previous_word
from aforesaid.languages.english.words import (
    CLASSES,
    PLURAL_AUXILIARY,
    SINGULAR_AUXILIARY,
    as_verb,
    with_s,
    without_s,
)
from aforesaid.languages.interface import Edit, Voice, in_case_of
from aforesaid.syntax.tokens import Token

_PLURAL_DETERMINERS = {"this": "these", "that": "those"}
_SINGULAR_DETERMINERS = {many: one for one, many in _PLURAL_DETERMINERS.items()}
_UNCHANGING = CLASSES["modal"] | CLASSES["adjective"] - {"rival", "veteran", "fellow"} | {"the"}
_NOT_INFLECTED = ("determiner", "preposition", "conjunction", "subordinator", "relative", "pronoun", "adverb")
_MOST_MODIFIERS = 8
_LONGEST_ACRONYM = 4  # CEOs, but TENANTS
_NOUNS_TOO = frozenset("shot thought bit rose saw ground wound spoke dove can will".split())
_SINGULAR_NOUNS_IN_S = frozenset("series species news lens gas alias atlas canvas means".split())


def agree(agreement: Agreement, token: Token, voice: Voice, *, pronoun: bool) -> str:
    word = token.word
    if _opens_with_verb(token):
        first, _, rest = agreement.word.partition(" ")
        verb = replace(token, text=first, word=word.partition(" ")[0], tag="verb")
        verb.before, verb.after = token.before, token.after
        return f"{agree(replace(agreement, word=first), verb, voice, pronoun=pronoun)} {rest}"
    plural = voice.several
    subject = previous_word(token)
    pronoun = (pronoun and subject.tag != "noun") or subject.word == "they"
    plural_verb = plural or (pronoun and is_singular_they(agreement.referent))
    if word in _PLURAL_DETERMINERS or word in _SINGULAR_DETERMINERS:
        inflected = (_PLURAL_DETERMINERS if plural else _SINGULAR_DETERMINERS).get(word, word)
    elif word in PLURAL_AUXILIARY or word in SINGULAR_AUXILIARY:
        inflected = (PLURAL_AUXILIARY if plural_verb else SINGULAR_AUXILIARY).get(word, word)
    elif word == "be":
        inflected = "are" if plural_verb else "is"
    elif subject.tag == "number" and _is_noun_too(word):
        return _noun(agreement, plural=plural)
    elif word in _UNCHANGING and token.tag not in ("noun", "verb"):
        inflected = word
    elif word == "like":
        inflected = _verb(word, plural=plural_verb)
    elif token.tag in _NOT_INFLECTED:
        raise TemplateError(f"{agreement.where}: {word!r} cannot be inflected. Give a verb or a noun.")
    elif _is_verb(token):
        inflected = _verb(word, plural=plural_verb)
    else:
        return _noun(agreement, plural=plural)
    return in_case_of(agreement.word, inflected.replace("'", "’") if "’" in agreement.word else inflected)


def around_agreement(agreement: Agreement, token: Token, word: str) -> list[Edit]:
    """A noun made plural loses the "a" before it, and the s of a possessive: "are poets", "the tenants'"."""
    if not is_plural(agreement.referent) or word == agreement.word or _is_verb(token):
        return []
    edits = []
    mark, letter = token.after, token.after.after
    if word.lower().endswith("s") and mark.word == "'" and mark.glued and letter.tag == "owner":
        edits.append((letter, ""))
    article = _phrase_opener(token)
    if article.word in ("a", "an") and article.tag == "determiner":
        if article.capital:
            raise TemplateError(f"{agreement.where}: {article.text!r} cannot open a plural. Write 'The'.")
        edits.append((article, ""))
    return [edit for edit in edits if edit[0].start >= 0]


def _phrase_opener(noun: Token) -> Token:
    """The word before a noun's modifiers. Other nouns count only after a copula: "is a jazz singer"."""
    past_adjectives = _back_past(noun, ("adjective", "adverb"))
    past_nouns = _back_past(noun, ("adjective", "adverb", "noun", "slot"))
    return past_nouns if previous_word(past_nouns).word in CLASSES["copula"] else past_adjectives


def _back_past(token: Token, tags: tuple[str, ...]) -> Token:
    for _ in range(_MOST_MODIFIERS):
        token = token.before
        if token.tag not in tags:
            break
    return token


def _is_noun_too(word: str) -> bool:
    """Of a past tense or a modal, which would need no agreement as a verb: "8 shots", "8 sets"."""
    verb = as_verb(word)
    return word in _NOUNS_TOO or (verb is not None and verb.form == "past" and verb.base == word)


def _opens_with_verb(token: Token) -> bool:
    """ "has been" and "signs up", unlike "sales manager" after a determiner."""
    first, space, _ = token.word.partition(" ")
    if not space:
        return False
    verb = as_verb(first)
    follows_subject = previous_word(token).tag in ("slot", "pronoun", "relative")
    is_auxiliary = first in PLURAL_AUXILIARY or first in SINGULAR_AUXILIARY or first in CLASSES["modal"]
    return is_auxiliary or (follows_subject and verb is not None and verb.form in ("s", "past"))


def _is_verb(token: Token) -> bool:
    before, verb = previous_word(token), as_verb(token.word)
    if verb is not None and verb.form in ("past", "participle"):
        return before.tag not in OPENS_PHRASE or token.word.endswith("ed")
    if before.tag in (*OPENS_PHRASE, "preposition", *VERBAL) or (verb is not None and verb.form == "ing"):
        return False
    if before.tag == "comma" and token.after.word == "of" and (verb is None or verb.form == "base"):
        return False  # "{x}, coach of the team,"
    if before.tag == "number":
        return verb is not None and verb.form == "s"
    return token.tag == "verb" or (verb is not None and verb.form == "s")


def _verb(word: str, *, plural: bool) -> str:
    verb = as_verb(word)
    if verb is not None and verb.form in ("past", "participle"):
        return word
    if verb is not None and verb.form == "s":
        return without_s(word) if plural else word
    return word if plural else with_s(word)


def _noun(agreement: Agreement, *, plural: bool) -> str:
    word = agreement.word
    form = as_verb(word.lower())
    if form is not None and form.form == "s" and word.lower() not in _SINGULAR_NOUNS_IN_S:
        raise TemplateError(
            f"{agreement.where}: {word!r} looks like a plural noun. Write it in the singular."
        )
    if plural and word.isupper() and len(word) > _LONGEST_ACRONYM:
        return plural_noun(word.lower()).upper()
    return plural_noun(word) if plural else word

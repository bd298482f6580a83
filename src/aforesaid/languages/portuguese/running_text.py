"""Brazilian Portuguese as a `Language`."""

from collections.abc import Sequence

from aforesaid.document import Agreement
from aforesaid.entity import Entity, Referent
from aforesaid.languages.interface import Edit, Phrase, Role, in_case_of
from aforesaid.languages.portuguese.agreement import agree
from aforesaid.languages.portuguese.contractions import with_article, with_pronoun
from aforesaid.languages.portuguese.names import definite_article, grammar_of, names_a_thing, say_name
from aforesaid.languages.portuguese.roles import read
from aforesaid.languages.portuguese.words import CLASSES, is_surely_verb
from aforesaid.syntax.sentences import SentenceBreaks
from aforesaid.syntax.tokens import Token

__all__ = ["agree", "names_a_thing", "read", "say_name"]

_OPEN_WORDS = frozenset().union(
    *(
        CLASSES[heading]
        for heading in ("determiner", "contracted", "preposition", "conjunction", "clause opener")
    )
)
BREAKS = SentenceBreaks(
    CLASSES["leading abbreviation"],
    CLASSES["trailing abbreviation"],
    CLASSES["greeting"],
    CLASSES["speech verb"],
    lambda word: word in _OPEN_WORDS or is_surely_verb(word),
)
HAS_POSSESSIVE_MARK = False
ARTICLES_SHOW_GENDER = True
CONJUNCTION = "e"
TAKES_SERIAL_COMMA = False


def pronoun_of(referent: Referent, *, plural: bool) -> str | None:
    if isinstance(referent, Entity):
        is_undescribed = referent.type is None and referent.article in (None, "none", "the")
        if is_undescribed or (referent.pronouns or "").lower() == "none":
            return None
    gender, is_plural, _ = grammar_of(referent)
    return None if gender is None else ("ela" if gender == "female" else "ele") + "s" * is_plural


def say_pronoun(referent: Referent, role: Role, *, plural: bool) -> str:
    pronoun = pronoun_of(referent, plural=plural) or ""
    return f"si mesm{pronoun[2:].replace('e', 'o')}" if pronoun and role.reflexive else pronoun


def with_other_articles(phrase: Phrase) -> list[Phrase]:
    return []


def say_description(words: str, gender: str | None, plural: bool, role: Role) -> Phrase:
    return Phrase("" if role.bare else definite_article(gender, plural), words, plural)


def description_agrees(entity: Entity, phrase: Phrase, token: Token, role: Role) -> bool:
    """ "Mora no estado" can stand for "Mora na Bahia", but not "O estado é linda" for "A Bahia é linda"."""
    gender, plural, _ = grammar_of(entity)
    if phrase.article == definite_article(gender, plural) or (gender is None and entity.type == "person"):
        return True
    return role.case == "oblique" and token.after.tag in ("edge", "close", "preposition", "contracted")


def say_members(phrases: Sequence[Phrase], role: Role) -> list[str]:
    """Where any name has an article, each takes the preposition: "do Brasil e de Portugal"."""
    repeated = (
        role.preposition.word if role.preposition and any(phrase.article for phrase in phrases) else None
    )
    leads = (with_article(repeated, phrase.article) if repeated else phrase.article for phrase in phrases[1:])
    return [
        phrases[0].words,
        *(f"{lead} {phrase.words}".lstrip() for lead, phrase in zip(leads, phrases[1:], strict=True)),
    ]


def possessive_mark(phrase: Phrase, apostrophe: str) -> str:
    return ""


def fit(token: Token, role: Role, phrase: Phrase, *, pronoun: bool) -> tuple[str, Sequence[Edit]]:
    preposition = role.preposition
    if preposition is None:
        return f"{phrase.article} {phrase.words}" if phrase.article else phrase.words, ()
    if not pronoun:
        return phrase.words, [
            (preposition, in_case_of(preposition.text, with_article(preposition.word, phrase.article)))
        ]
    fused = with_pronoun(preposition.word, phrase.words)
    return (in_case_of(preposition.text, fused), [(preposition, "")]) if fused else (phrase.words, ())


def around_agreement(agreement: Agreement, token: Token, word: str) -> Sequence[Edit]:
    return ()


def lead_into(token: Token, words: str) -> Sequence[Edit]:
    return ()

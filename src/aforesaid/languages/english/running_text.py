"""English as a `Language`."""

from collections.abc import Sequence

from aforesaid.entity import Entity
from aforesaid.languages.english.agreement import agree, around_agreement
from aforesaid.languages.english.morphology import indefinite_article
from aforesaid.languages.english.names import names_a_thing, possessive_mark, say_name
from aforesaid.languages.english.pronouns import pronoun_of, say_pronoun
from aforesaid.languages.english.roles import read
from aforesaid.languages.english.words import CLASSES, as_verb
from aforesaid.languages.interface import Edit, Phrase, Role, in_case_of
from aforesaid.syntax.sentences import SentenceBreaks
from aforesaid.syntax.tokens import Token

__all__ = [
    "agree",
    "around_agreement",
    "names_a_thing",
    "possessive_mark",
    "pronoun_of",
    "read",
    "say_name",
    "say_pronoun",
]

_OPEN_WORDS = frozenset().union(
    *(
        CLASSES[heading]
        for heading in ("determiner", "preposition", "subordinator", "relative", "conjunction")
    ),
    *(CLASSES[heading] for heading in ("singular auxiliary", "plural auxiliary", "modal", "title")),
)


def _awaits_more(word: str) -> bool:
    verb = as_verb(word)
    return word in _OPEN_WORDS or (verb is not None and verb.certain)


BREAKS = SentenceBreaks(
    CLASSES["leading abbreviation"],
    CLASSES["trailing abbreviation"],
    CLASSES["greeting"],
    CLASSES["speech verb"],
    _awaits_more,
)
HAS_POSSESSIVE_MARK = True
ARTICLES_SHOW_GENDER = False
CONJUNCTION = "and"
TAKES_SERIAL_COMMA = True


def with_other_articles(phrase: Phrase) -> list[Phrase]:
    words = phrase.words
    if words.lower().startswith(("the ", "a ", "an ")):
        return []
    others = [phrase._replace(article="" if phrase.article else "the")]
    if words[1:].islower() and words[0].isalpha() and not phrase.plural:
        others.append(Phrase(indefinite_article(words), words[0].lower() + words[1:]))  # Test_pilot
    return others


def say_description(words: str, gender: str | None, plural: bool, role: Role) -> Phrase:
    return Phrase("" if role.bare else "the", words, plural)


def description_agrees(entity: Entity, phrase: Phrase, token: Token, role: Role) -> bool:
    return role.case != "subject" or phrase.plural == (entity.plural or bool(role.plural_verb))


def say_members(phrases: Sequence[Phrase], role: Role) -> list[str]:
    return [
        phrases[0].words,
        *(f"{article} {words}" if article else words for article, words, _ in phrases[1:]),
    ]


def fit(token: Token, role: Role, phrase: Phrase, *, pronoun: bool) -> tuple[str, Sequence[Edit]]:
    words = f"{phrase.article} {phrase.words}" if phrase.article else phrase.words
    return words, (role.verb_edits or ()) if pronoun else ()


def lead_into(token: Token, words: str) -> Sequence[Edit]:
    article = token.before
    while article.kind == "punctuation" and article.word in ('"', "“", "'", "‘", "$", "£", "€"):
        article = article.before
    is_article = article.text in ("a", "an") or (article.capital and article.word in ("a", "an"))
    if not is_article or article.start < 0 or article.after.glued or not words.strip():
        return ()
    return [(article, in_case_of(article.text, indefinite_article(words)))]

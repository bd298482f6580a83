"""What a language's `running_text` module provides, and the terms it answers in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from aforesaid.document import Agreement
from aforesaid.entity import Entity, Referent
from aforesaid.syntax.sentences import SentenceBreaks
from aforesaid.syntax.tokens import Token

Case = Literal["subject", "object", "oblique", "determiner", "independent"]
Edit = tuple[Token, str]  # a word of the literal text, and what replaces it


@dataclass(slots=True)
class Role:
    """What a slot's neighbours say about it."""

    case: Case = "object"
    possessive: bool = False
    clause: int = 0
    bound: bool = False  # it points to its clause's subject
    reflexive: bool = False
    after_subject: bool = False  # the sentence's own subject has come by now
    bare: bool = False  # the text has already opened the noun phrase, so no article goes here
    follows_determiner: bool = False  # so even the "The" of "The Guardian" has to go
    proper: bool = False  # only a name fits, as after "Dr" or "called"
    whole: bool = False  # it is, or is part of, something's name: "the {ada} Award", "a school named {ada}"
    plural_verb: bool | None = None  # the number of the verb it is the subject of, where that shows
    no_pronoun: str = ""  # why a pronoun would be ungrammatical
    doubt: str = ""  # why a pronoun might be; forcing one overrides this
    preposition: Token | None = None  # one that contracts with what follows
    verbs: Sequence[Edit] | None = ()  # the changes that a singular they needs; None if uncertain


@dataclass(slots=True)
class Reading:
    """A sentence's roles. A slot whose possessive is unknown has two: plain, then possessive."""

    roles: dict[Token, tuple[Role, ...]] = field(default_factory=dict)
    subject: Token | None = None  # the slot that is the sentence's subject, if one is


class Phrase(NamedTuple):
    article: str
    words: str
    plural: bool = False


class Language(Protocol):
    BREAKS: SentenceBreaks
    HAS_POSSESSIVE_MARK: bool
    ARTICLES_SHOW_GENDER: bool
    CONJUNCTION: str
    TAKES_SERIAL_COMMA: bool

    def read(self, tokens: list[Token]) -> Reading:
        """The role of each slot in one sentence."""

    def pronoun_of(self, referent: Referent, *, plural: bool) -> str | None:
        """The subject pronoun, by which rivals are known. `plural`: the text gives it plural verbs."""

    def say_pronoun(self, referent: Referent, role: Role, *, plural: bool) -> str:
        """The pronoun in this role; empty where the language has none that fits."""

    def say_name(self, entity: Entity, name: str, role: Role, *, short: bool) -> Phrase:
        """A name of the entity, with the article it takes here."""

    def names_a_thing(self, name: str) -> bool:
        """Whether this is plainly not a person's name, so that it is no rival to one."""

    def with_other_articles(self, phrase: Phrase) -> list[Phrase]:
        """The phrase with each article that a name derived from an identifier might take instead."""

    def say_description(self, words: str, gender: str | None, plural: bool, role: Role) -> Phrase:
        """A noun and its modifiers as a definite phrase."""

    def description_agrees(self, entity: Entity, phrase: Phrase, token: Token, role: Role) -> bool:
        """Whether words that were written to agree with the entity's name agree with this phrase too."""

    def say_members(self, phrases: Sequence[Phrase], role: Role) -> list[str]:
        """A group's members as items of a list, the first without its article."""

    def possessive_mark(self, phrase: Phrase, apostrophe: str) -> str: ...

    def fit(self, token: Token, role: Role, phrase: Phrase, *, pronoun: bool) -> tuple[str, Sequence[Edit]]:
        """The words to print in a slot, and the changes they need in the text around it."""

    def lead_into(self, token: Token, words: str) -> Sequence[Edit]:
        """The changes that the sound of a slot's or a value's words needs in the word before."""

    def agree(self, agreement: Agreement, token: Token, *, pronoun: bool) -> str:
        """The inflected word. `pronoun`: the referent was last worded as one."""

    def around_agreement(self, agreement: Agreement, token: Token, word: str) -> Sequence[Edit]:
        """The changes that the inflected word needs in the text beside it."""


def join_items(items: Sequence[str], language: Language, *, serial_comma: bool) -> str:
    if len(items) == 1:
        return items[0]
    comma = "," if serial_comma and language.TAKES_SERIAL_COMMA and len(items) > 2 else ""
    return f"{', '.join(items[:-1])}{comma} {language.CONJUNCTION} {items[-1]}"


def in_case_of(model: str, word: str) -> str:
    """`word`, capitalised as `model` is."""
    if len(model) > 1 and model.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word

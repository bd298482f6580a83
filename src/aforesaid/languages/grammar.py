"""What a language supplies so that descriptions can be worded in it."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from aforesaid.languages import FOLDERS

# The kinds of attribute, in the order that selection tries them. Each language has its own word order.
KINDS = (
    "colour",
    "size",
    "shape",
    "type",
    "material",
    "age",
    "quality",
    "feature",
    "origin",
    "orientation",
    "position",
    "gender",
)
BEFORE, AFTER, PHRASE = range(3)
_PHRASE_GROUPS = {"age": "feature", "feature": "feature", "position": "position"}
_LANGUAGES = Path(__file__).parent


class Noun(NamedTuple):
    word: str
    gender: str | None = None
    plural: str | None = None


class Head(NamedTuple):
    """A noun as it is said, with the gender and number that the other words agree with."""

    word: str
    gender: str | None
    plural: bool
    lemma: str  # before it took the plural
    is_uncountable: bool = False

    @property
    def form(self) -> int:
        """The index of the agreeing form in `Modifier.forms`."""
        return (self.gender == "female") + 2 * self.plural


class Modifier(NamedTuple):
    """An adjective or a phrase. Modifiers sort into the order they are said in."""

    place: int  # BEFORE or AFTER the noun, or among the PHRASEs that follow those
    rank: int
    group: str  # neighbours of one group are coordinated
    kind: str
    forms: tuple[str, str, str, str]  # masculine, feminine, then their plurals


def placed(place: int, rank: int, attribute: str, kind: str, forms: tuple[str, str, str, str]) -> Modifier:
    """The values of one attribute form a group, and so do all the phrases for features, or for a position."""
    return Modifier(
        place, rank, _PHRASE_GROUPS.get(kind, attribute) if place == PHRASE else attribute, kind, forms
    )


class Grammar(ABC):
    """A language's noun phrase. `languages/<name>/noun_phrase.py` holds one, as GRAMMAR."""

    conjunction: str
    # Words that neighbouring phrases share: "with a beard and glasses".
    shared_openers: tuple[str, ...]

    @abstractmethod
    def head(self, noun: Noun, gender: str | None, plural: bool) -> Head:
        """The noun, inflected for a referent of this gender and number."""

    @abstractmethod
    def modifier(self, text: str, attribute: str, kind: str | None) -> Modifier:
        """Any adjective or phrase of the language, with its place and its forms."""

    @abstractmethod
    def determiner(self, gender: str | None, plural: bool, definite: bool, following: str) -> str: ...

    @abstractmethod
    def determiners(self, plural: bool, definite: bool) -> Sequence[str]:
        """Every article that some noun could take."""

    @abstractmethod
    def is_connective(self, text: str) -> bool:
        """Whether a noun phrase can follow these words: "next to", "holding"."""

    @abstractmethod
    def opens_phrase(self, text: str) -> bool:
        """Whether the text starts with a preposition."""

    @abstractmethod
    def flag(self, name: str, holds: bool) -> str:
        """Words for a yes-or-no attribute that no lexicon knows."""

    @abstractmethod
    def quantity(self, name: str, number: str) -> str:
        """Words for a numeric attribute that no lexicon knows."""

    @abstractmethod
    def by_name(self, name: str, value: str) -> str | None:
        """Words for an attribute in no lexicon whose value alone would mislead: "with a red dress"."""

    @abstractmethod
    def place(self, text: str, is_certain: bool) -> str:
        """A phrase such as "in the kitchen". Unless it `is_certain` to be a place, it may be a role."""

    @abstractmethod
    def origin(self, text: str) -> str:
        """A place as a phrase ("from France"); an adjective ("French") as it is."""

    @abstractmethod
    def bare_landmark(self, connective: str, noun: str) -> str | None:
        """A noun as it follows a connective that takes no definite article: "of tea", "with a handle"."""

    @abstractmethod
    def made_for(self, noun: str, gender: str) -> str | None:
        """The adjective for goods meant for men or women; None if the noun is not one of those."""

    @abstractmethod
    def ordinal(self, number: int, following: str) -> str: ...

    def connective(self, words: str, form: int) -> str:
        """A relation's words, agreeing with the noun before them: "encostada em"."""
        return words

    def attach(self, connective: str, phrases: Sequence[str]) -> str:
        return f"{connective} {self.coordinate(phrases)}"

    def fill(self, pattern: str, words: str) -> str:
        """A lexicon's pattern, with the words for its `{}`."""
        return pattern.replace("{}", words)

    def stack(self, adjectives: Sequence[str]) -> str:
        """The adjectives that follow the noun, as one stretch of text."""
        return " ".join(adjectives)

    def needs_gender(self, noun: str) -> bool:
        """Whether only the article would tell a man from a woman."""
        return False

    def coordinate(self, items: Sequence[str]) -> str:
        return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {self.conjunction} {items[-1]}"


def lexicon_files(code: str) -> list[Path]:
    return sorted((_LANGUAGES / FOLDERS[code] / "data" / "lexicons").glob("*.yaml"))


def grammar_for(code: str) -> Grammar:
    grammar: Grammar = importlib.import_module(f"aforesaid.languages.{FOLDERS[code]}.noun_phrase").GRAMMAR
    return grammar

"""What a lexicon holds for an attribute, a relation, a combination and a region."""

from dataclasses import dataclass
from typing import NamedTuple

from aforesaid.descriptions.lexicon.spelling import Scalar
from aforesaid.languages.grammar import Modifier, Noun

Choices = tuple[Modifier, ...]  # synonyms, best first


class Scale(NamedTuple):
    """How an attribute's numbers are compared."""

    more: str
    less: str
    unit: str = ""  # of a bare number
    noticeable: float = 0.05  # the least difference, as a share of the larger number

    def is_noticeable(self, smaller: float, larger: float) -> bool:
        difference = (larger - smaller) / (max(abs(smaller), abs(larger)) or 1)
        return round(difference, 9) >= max(self.noticeable, 1e-9)


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    kind: str
    position: int  # in the lexicon, which breaks ties when selecting
    values: dict[Scalar, Choices]
    pattern: str | None
    number: str | None
    measure: str | None
    scale: Scale | None
    use: str | None


class Relation(NamedTuple):
    name: str
    connectives: tuple[str, ...]
    inverse: str | None = None


class Combination(NamedTuple):
    """Several attributes, and perhaps the noun, said as one noun or phrase."""

    noun: str | None
    wordings: frozenset[str]  # of the attributes that it replaces
    nouns: tuple[Noun, ...]
    choices: Choices


class Region(NamedTuple):
    """A loose phrase for several positions."""

    spans: list[dict[str, tuple[str, Scalar]]]  # for each attribute, the values that it covers, by wording
    words: str


def wording(choices: Choices) -> str:
    """What identifies a property: two values that are worded alike are the same to a reader."""
    return choices[0].forms[0]

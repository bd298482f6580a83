"""What every format becomes, and what every generator reads and returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal, Protocol

from aforesaid.entity import Referent

Form = Literal["name", "short", "pronoun", "description"]
FORMS: tuple[Form, ...] = ("name", "short", "pronoun", "description")


class Mode(Enum):
    TEMPLATE = "template"
    # Scoring: no slot says whether it is possessive, and wordings that no editor would print are on offer.
    CORPUS = "corpus"


@dataclass(slots=True)
class Slot:
    """A place to mention an entity or a group."""

    referent: Referent
    form: Form | None = None  # forced by the author
    possessive: bool | None = False  # None is unknown, which only corpus readers say
    apostrophe: str = "'"
    where: object = ""  # prints as the way an error names this slot
    closing: str = ""  # markup between the words and their possessive mark
    escaped: bool = False  # its words go into HTML
    bare: bool = False  # the name, with no article
    either: bool = False  # a group is joined by "or"
    first: int | None = None  # a group names this many members, and counts the rest


@dataclass(slots=True)
class Value:
    """Data printed as it is: never a mention, and never read as markup."""

    text: str


@dataclass(slots=True)
class Agreement:
    """A word to inflect so that it agrees with a referent."""

    referent: Referent
    word: str
    where: object = ""


Part = str | Slot | Value | Agreement


@dataclass(slots=True)
class Document:
    """Literal text and slots. No two literal parts are adjacent."""

    parts: Sequence[Part]
    lang: str = "en"
    # The generator and the writer both need the mentions; the writer works them out once.
    analysis: Any = field(default=None, repr=False, compare=False)
    mode: Mode = Mode.TEMPLATE
    reader: Referent | None = None
    speaker: Referent | None = None

    @property
    def slots(self) -> list[Slot]:
        return [part for part in self.parts if isinstance(part, Slot)]


@dataclass(slots=True)
class Wording:
    """The words for one slot, with its article and its possessive mark."""

    text: str
    form: Form | None = None  # None where a generator writes free text
    reason: str = ""


class Generator(Protocol):
    """A system that chooses words. Rendering and scoring know it by this alone."""

    @property
    def kind(self) -> str:
        """The system's name, such as `rules` or `neuralreg-copy`."""

    def generate(self, documents: Sequence[Document]) -> list[list[Wording]]:
        """For each document, one wording for each of its slots, in order."""

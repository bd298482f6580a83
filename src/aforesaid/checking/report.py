"""What a check returns, and how it prints."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any, Literal

Kind = Literal["error", "duplicate", "gender", "article", "surname", "role", "verb"]

JSON_VERSION = 1
_SHOWN_FOR_ONE_SLOT = 10
_PLACE = re.compile(
    r"""(?P<place>(?:in\ .+?,\ )?line\ (?P<line>\d+)(?:,\ column\ (?P<column>\d+))?
        | .*?paragraph\ \d+\ \(".*?"\))
    (?:,\ (?P<slot>\{.*?))?(?:\Z|(?:(?<=\})|(?(slot)(?!))):\ )""",
    re.VERBOSE | re.DOTALL,
)


def located(text: str) -> tuple[dict[str, Any], str]:
    """The place at the start of an error or of a slot's `where`, and the rest of that text."""
    found = _PLACE.match(text)
    if found is None:
        return {"place": "", "line": None, "column": None, "slot": ""}, text
    line, column = (int(found[name]) if found[name] else None for name in ("line", "column"))
    return {"place": found["place"], "line": line, "column": column, "slot": found["slot"] or ""}, text[
        found.end() :
    ]


@dataclass(frozen=True)
class Finding:
    """Something that was guessed, doubted or refused, at the first slot that it touches."""

    kind: Kind
    message: str
    remedy: str
    place: str  # a line and a column, or a paragraph of a Word document
    line: int | None
    column: int | None
    slot: str  # as it was written
    count: int = 1  # the rows that have it
    row: int | None = None  # the first of them


@dataclass(frozen=True)
class ChangedSentence:
    place: str
    before: str
    after: str


@dataclass(frozen=True)
class Variation:
    """How the text reads with another cast."""

    slot: str  # whose entity was changed; empty where all were
    cast: str  # she, he, they, a group, one person, the reader, or two of one gender
    sentences: tuple[ChangedSentence, ...]
    notes: tuple[str, ...] = ()  # the errors and doubts that only this cast has


@dataclass(frozen=True)
class Report:
    """What `Writer.check` found. It prints as `aforesaid check` does."""

    findings: tuple[Finding, ...]
    variations: tuple[Variation, ...]
    rows: int | None = None  # how many were checked, for a table

    @property
    def ok(self) -> bool:
        """Whether there are no findings."""
        return not self.findings

    def as_data(self) -> dict[str, Any]:
        """Plain data, for JSON."""
        return {"version": JSON_VERSION, "ok": self.ok, **asdict(self)}

    def __str__(self) -> str:
        sections = [*map(_variation_text, self.variations), "\n".join(self._finding_lines()), self._summary()]
        return "\n\n".join(filter(None, sections))

    def _finding_lines(self) -> Iterator[str]:
        for _, alike in groupby(self.findings, key=lambda each: (each.place, each.slot, each.kind)):
            findings = list(alike)
            for finding in findings[:_SHOWN_FOR_ONE_SLOT]:
                where = ", ".join(filter(None, (finding.place, finding.slot)))
                yield f"{where}{': ' * bool(where)}{finding.message}{_rows_of(finding)} [{finding.kind}]"
            if (hidden := len(findings) - _SHOWN_FOR_ONE_SLOT) > 0:
                yield f"    … and {hidden:,} more of this kind here, which the JSON lists."
            if findings[0].remedy:
                yield f"    {findings[0].remedy}"

    def _summary(self) -> str:
        found = _counted(len(self.findings), "finding") if self.findings else "No findings"
        return f"{found}." if self.rows is None else f"{found} in {_counted(self.rows, 'row')}."


def _rows_of(finding: Finding) -> str:
    if finding.row is None:
        return ""
    return (
        f" (row {finding.row})"
        if finding.count == 1
        else f" ({finding.count:,} rows, from row {finding.row})"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _variation_text(variation: Variation) -> str:
    heading = f"With {variation.slot} as {variation.cast}:" if variation.slot else f"With {variation.cast}:"
    sentences = (f"  {each.place}: {each.after}" for each in variation.sentences)
    return "\n".join([heading, *sentences, *(f"  ! {note}" for note in variation.notes)])

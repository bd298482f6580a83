"""Values that people type into cells and YAML files, where nothing says whether `007` is a number."""

import re
from contextlib import suppress
from datetime import datetime

_NUMBER = re.compile(r"[-+]?(?:\d{1,300}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?", re.ASCII)
_DATE_SPEC = re.compile(r"%[-A-Za-z]")
_NUMBER_SPEC = re.compile(r"(?:.?[<>^])?[-+ z#0=].*|.*[bcdeEfFgGnoxX%,_]|.*\.\d+", re.DOTALL)
_POINT_OR_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_UNAMBIGUOUS_DATES = ("%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%d-%b-%Y")
_FIRST_CHARACTERS = frozenset("0123456789+-.")


class Cell(str):
    """Text that prints as it was typed, and is a number or a date only to a format that needs one."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        if _DATE_SPEC.search(spec):
            return format(_moment(self), spec)
        if not _NUMBER_SPEC.fullmatch(spec):
            return format(str(self), spec)
        number = _without_grouping(self)
        if not _NUMBER.fullmatch(number):
            raise ValueError(f"{self!r} is not a number written as 1234.5")
        return format(int(number) if number.lstrip("+-").isdigit() else float(number), spec)


class AmbiguousCell(Cell):
    """`1.150`, from a file that may part thousands with a point."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        if _NUMBER_SPEC.fullmatch(spec):
            raise ValueError(f"{self!r} has two readings. Write {self.replace('.', '')} or {self}0")
        return super().__format__(spec)


def _moment(text: str) -> datetime:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    for layout in _UNAMBIGUOUS_DATES:
        with suppress(ValueError):
            return datetime.strptime(text, layout)
    raise ValueError(f"{text!r} is not a date written as 2024-12-31 or 31 Dec 2024")


def _without_grouping(text: str) -> str:
    """`1,234.5` and `1.234,5` as `1234.5`. `1,234` could be either kind, and is left."""
    if re.fullmatch(r"-?\d{1,3}(?:(?:,\d{3})+\.\d+|(?:,\d{3}){2,})", text):
        return text.replace(",", "")
    if re.fullmatch(r"-?\d{1,3}(?:(?:\s\d{3})+|(?:\.\d{3}){2,})", text):
        return re.sub(r"[.\s]", "", text)
    if re.fullmatch(r"-?(?![1-9]\d{0,2},\d{3}$)(?:\d{1,3}(?:[.\s]\d{3})+|\d+),\d+", text):
        return re.sub(r"[.\s]", "", text).replace(",", ".")
    return text


def as_typed(text: str, decimal_commas: bool = False) -> str:
    """The text, able to take a format if it starts as a number or a date does."""
    if text[:1] not in _FIRST_CHARACTERS:
        return text
    return AmbiguousCell(text) if decimal_commas and _POINT_OR_THOUSANDS.fullmatch(text) else Cell(text)


def number_if_exact(text: str) -> str | int | float:
    """The number that prints as exactly this text, if there is one: `12` and `1.5`, not `012` or `1.50`."""
    if _NUMBER.fullmatch(text):
        number = int(text) if text.lstrip("+-").isdigit() else float(text)
        if str(number) == text:
            return number
    return as_typed(text)

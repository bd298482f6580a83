"""One attribute across a whole scene. Sets of objects are integers, so that they intersect at C speed."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence, Set
from functools import cached_property
from itertools import compress, count
from typing import Any

from aforesaid.descriptions.lexicon.spelling import PLACEHOLDERS, Scalar, is_placeholder, value_key

Objects = int  # a byte for each object of the scene: 1 if it is in the set
ABSENT = ()


def objects_where(flags: Iterable[bool]) -> Objects:
    return int.from_bytes(bytes(flags), "little")


def objects_at(indexes: Iterable[int], size: int) -> Objects:
    flags = bytearray(size)
    for index in indexes:
        flags[index] = 1
    return int.from_bytes(flags, "little")


def only(index: int) -> Objects:
    return 1 << 8 * index


def members(objects: Objects) -> Iterator[int]:
    return compress(count(), objects.to_bytes((objects.bit_length() + 7) // 8, "little"))


def scalars(value: object) -> list[Scalar]:
    """The words and numbers in a cell, which may hold a list of them."""
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if isinstance(item, str | int | float) and not is_placeholder(item)]


class Column:
    def __init__(self, cells: list[Any]) -> None:
        try:
            self.distinct: set[Any] = set(cells)
        except TypeError:
            cells = [
                cell if isinstance(cell, str | int | float | None) else tuple(scalars(cell)) for cell in cells
            ]
            self.distinct = set(cells)
        self.cells: Sequence[Any] = cells

    def holding(self, values: Collection[Hashable]) -> Objects:
        return objects_where(map(values.__contains__, self.cells)) if values else 0

    def spelt_as(self, spellings: Set[Scalar]) -> Iterator[tuple[Scalar, Hashable]]:
        """Each value with one of these spellings, and the cell that holds it."""
        texts = self._spellings
        for key in texts.keys() & spellings:
            yield from texts[key]
        for number in self.distinct & spellings:
            if not isinstance(number, str):
                # 1 and True are one member of a set, and may be worded differently.
                cell = self.cells[self.cells.index(number)]
                yield cell, cell

    @cached_property
    def words(self) -> set[Scalar]:
        """Every spelling that the column's text has."""
        return {key for key in self._spellings if not is_placeholder(key)}

    @cached_property
    def unknown(self) -> Objects:
        """The objects whose value is stated to be unknown, which may therefore be anything."""
        cells = {cell for _, cell in self.spelt_as(PLACEHOLDERS - {"other"})}
        return self.holding(cells | (self.distinct & {None}))

    @cached_property
    def _spellings(self) -> dict[Scalar, list[tuple[Scalar, Hashable]]]:
        spellings: dict[Scalar, list[tuple[Scalar, Hashable]]] = {}
        for cell in self.distinct:
            for item in (cell,) if isinstance(cell, str) else scalars(cell) if type(cell) is tuple else ():
                spellings.setdefault(value_key(item), []).append((item, cell))
        return spellings

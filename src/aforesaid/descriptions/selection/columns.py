"""One attribute across a whole scene. Sets of objects are integers, so that they intersect at C speed."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence, Set
from functools import cached_property
from itertools import compress, count
from typing import Any

from aforesaid.descriptions.lexicon.spelling import PLACEHOLDERS, Scalar, as_scalar, is_placeholder, value_key

Objects = int  # a byte for each object of the scene: 1 if it is in the set
ABSENT = ()
_PLAIN = frozenset((str, int, float, bool, tuple, type(None)))
_SEARCHES_WORTH_AN_INDEX = 8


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
    items = map(as_scalar, value) if isinstance(value, list | tuple) else [value]
    return [item for item in items if isinstance(item, str | int | float) and not is_placeholder(item)]


def _plain(cell: object) -> Hashable:
    cell = as_scalar(cell)
    return cell if isinstance(cell, str | int | float | None) else tuple(scalars(cell))


class Column:
    def __init__(self, cells: list[Any]) -> None:
        try:
            self.distinct: set[Any] = set(cells)
        except TypeError:
            cells = [cell if isinstance(cell, str | int | float | None) else _plain(cell) for cell in cells]
            self.distinct = set(cells)
        if not _PLAIN.issuperset(map(type, self.distinct)):
            cells = [cell if type(cell) in _PLAIN else _plain(cell) for cell in cells]
            self.distinct = set(cells)
        self.cells: Sequence[Any] = cells
        self._searches = 0

    def holding(self, values: Collection[Hashable]) -> Objects:
        if not values:
            return 0
        self._searches += 1
        if self._searches < _SEARCHES_WORTH_AN_INDEX:
            return objects_where(map(values.__contains__, self.cells))
        return objects_at(
            (index for value in values for index in self._places.get(value, ())), len(self.cells)
        )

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
    def _places(self) -> dict[Hashable, list[int]]:
        places: dict[Hashable, list[int]] = {}
        for index, cell in enumerate(self.cells):
            places.setdefault(cell, []).append(index)
        return places

    @cached_property
    def _spellings(self) -> dict[Scalar, list[tuple[Scalar, Hashable]]]:
        spellings: dict[Scalar, list[tuple[Scalar, Hashable]]] = {}
        for cell in self.distinct:
            for item in (cell,) if isinstance(cell, str) else scalars(cell) if type(cell) is tuple else ():
                spellings.setdefault(value_key(item), []).append((item, cell))
        return spellings

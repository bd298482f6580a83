"""Mail merge: from the rows of a table to what each gives a template."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from aforesaid.catalogues.rows import read_field
from aforesaid.entity import Entity
from aforesaid.errors import DataError, did_you_mean
from aforesaid.files.tables import ERROR_CELLS, Table, column_name

_SEPARATOR = re.compile(r"\s*[;|\n]\s*")
_NUMBER = re.compile(r"[\d.,]+")


class Merge:
    """Reads the columns that a template uses. `key_columns`, if any, are the only ones that name entities."""

    def __init__(
        self, table: Table, used: Collection[str], catalogue: Mapping[str, Any], key_columns: Collection[str]
    ) -> None:
        self._table, self._catalogue = table, catalogue
        self._declared = {column_name(name) for name in key_columns}
        columns = table.columns
        for name in sorted(self._declared.difference(columns)):
            raise DataError(f"{table.source} has no column {name!r} for --keys.{did_you_mean(name, columns)}")
        self._columns = [table.column(at) for at in range(len(columns))]
        self._plain: dict[str, int] = {}
        self._dotted: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for key in sorted(used):
            self._find_columns(key)
        self._naming = {at for at in self._plain.values() if self._names_entities(at)}
        self._near_keys: dict[str, str | None] = {}
        self.unmatched: dict[str, int] = {}  # cells printed as they are among keys, with their first rows

    def rows(self) -> Iterator[tuple[int, dict[str, Any] | DataError]]:
        """Each row's number, and its entities and values or else its fault."""
        for number, cells in self._table.rows:
            try:
                values = {key: self._value(cells, at, number) for key, at in self._plain.items()}
                yield number, values | {key: self._object(key, cells) for key in self._dotted}
            except DataError as error:
                yield number, error

    def _find_columns(self, key: str) -> None:
        table, wanted = self._table, column_name(key)
        for at, column in enumerate(table.columns):
            owner, _, item = column.partition(".")
            if column == wanted:
                self._plain[key] = at
            elif owner == wanted and item:
                self._dotted[key][item] = at
        if key in self._plain and key in self._dotted:
            raise DataError(f"{table.source} has both a column {key} and columns {key}.*. Keep one kind.")
        if key not in self._plain and key not in self._dotted and key not in self._catalogue:
            raise DataError(
                f"The template uses {{{key}}}, which is no column of {table.source} and no key of --entities."
                + (did_you_mean(key, [*table.columns, *self._catalogue]) or " Add it to one of them.")
            )

    @cached_property
    def _keys_by_spelling(self) -> dict[str, list[str]]:
        """Cells name an entity by its key or its full name, in any letter case."""
        spellings = defaultdict(list)
        for key, value in self._catalogue.items():
            name = value.name if isinstance(value, Entity) else None
            for spelling in {_folded(key), _folded(name or key)}:
                spellings[spelling].append(key)
        return dict(spellings)

    def _names_entities(self, at: int) -> bool:
        table = self._table
        if self._declared:
            return table.columns[at] in self._declared
        parts = (
            (row, part) for row, cells in table.rows for part in (cells[at], *_SEPARATOR.split(cells[at]))
        )
        matches = [(row, part) for row, part in parts if _folded(part) in self._keys_by_spelling]
        if matches and all(_NUMBER.fullmatch(part) for _, part in matches):
            row, part = matches[0]
            raise DataError(
                f"{table.where(row)}: {part} under {table.headings[at]!r} could be a number or the key of an "
                "entity. Give --keys for each column that names entities; the others then hold plain values."
            )
        return bool(matches)

    def _value(self, cells: list[str], at: int, row: int) -> Any:
        cell, heading = cells[at], self._table.headings[at]
        if not cell or cell in ERROR_CELLS:
            raise DataError(
                f"The cell under {heading!r} {f'holds {cell}' if cell else 'is empty'}. Fill it in."
            )
        if at not in self._naming:
            return self._columns[at].read(cell)
        if (named := self._named(cell)) is not None:
            return named
        members = {part: self._named(part) for part in _SEPARATOR.split(cell) if part}
        unknown = [part for part, member in members.items() if member is None]
        if members and not unknown:
            return list(members.values())
        nearest = self._near_key(unknown[0]) if unknown else None
        if nearest or self._declared or len(unknown) < len(members):
            remedy = f"Did you mean {nearest!r}?" if nearest else "Correct it, or add it there."
            raise DataError(
                f"{(unknown or [cell])[0]!r:.60} under {heading!r} is not in the catalogue. {remedy}"
            )
        self.unmatched.setdefault(cell, row)
        return self._columns[at].read(cell)

    def _named(self, cell: str) -> Any:
        keys = [cell] if cell in self._catalogue else self._keys_by_spelling.get(_folded(cell), [])
        if any(self._catalogue[key] != self._catalogue[keys[0]] for key in keys[1:]):
            raise DataError(f"{cell!r:.60} could be {keys[0]!r} or {keys[1]!r}. Write the key.")
        return self._catalogue[keys[0]] if keys else None

    def _near_key(self, cell: str) -> str | None:
        if cell not in self._near_keys:
            spellings = self._keys_by_spelling.keys()
            near = process.extractOne(_folded(cell), spellings, scorer=OSA.distance, score_cutoff=1)
            self._near_keys[cell] = self._keys_by_spelling[near[0]][0] if near else None
        return self._near_keys[cell]

    def _object(self, key: str, cells: list[str]) -> dict[str, Any]:
        """Columns such as `tenant.name` and `tenant.gender` give an entity that is in no catalogue."""
        columns = self._dotted[key]
        given = {
            item: cells[at] for item, at in columns.items() if cells[at] and cells[at] not in ERROR_CELLS
        }
        if "name" in columns and "name" not in given:
            raise DataError(
                f"The cell under {self._table.headings[columns['name']]!r} has no name. Fill it in."
            )
        return {
            item: read_field(item, self._columns[columns[item]].read(cell)) for item, cell in given.items()
        }


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())

"""Entities as the rows of a table: a key, one column for each field, and the rest as attributes."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from aforesaid.entity import FIELDS, Entity, entity_fields, near_miss
from aforesaid.errors import DataError, EntityError
from aforesaid.files.tables import ERROR_CELLS, Table, column_name
from aforesaid.files.versions import VERSION_KEY, check_version

FIELD_COLUMNS = tuple(field for field in FIELDS if field != "attributes")
COLUMNS = ("key", *FIELD_COLUMNS)

_PREFIX = "attributes."
_TRUTHS = dict.fromkeys("true yes y 1 1.0 x on plural sim s verdadeiro".split(), True)
_TRUTHS |= dict.fromkeys("false no n 0 0.0 off singular não nao falso".split(), False)


def read_entity_rows(table: Table) -> Iterator[tuple[int, str, Entity]]:
    """Each row's number, key and entity."""
    columns = table.columns
    if "key" not in columns and "id" not in columns:
        raise DataError(
            f"{table.where(table.header_row)}: no column is called key or id. "
            "Add a key column, with the word that templates use for each entity."
        )
    key_at = columns.index("key" if "key" in columns else "id")
    version_at = columns.index(VERSION_KEY) if VERSION_KEY in columns else None
    fields = [(at, name, _READERS.get(name, str)) for at, name in enumerate(columns) if name in FIELD_COLUMNS]
    attributes = [(at, name, table.column(at).read) for at, name in _attribute_columns(table)]
    for number, cells in table.rows:
        if version_at is not None:
            check_version(cells[version_at], table.where(number))
        if not cells[key_at]:
            raise DataError(
                f"{table.where(number)}: the {columns[key_at]} is empty. Fill it in, or delete the row."
            )
        try:
            if not ERROR_CELLS.isdisjoint(cells):
                cells = _without_errors(cells, columns)
            given = {name: read(cells[at]) for at, name, read in fields if cells[at]}
            if attributes:
                given["attributes"] = {name: read(cells[at]) for at, name, read in attributes if cells[at]}
            entity = Entity(**given)
        except EntityError as error:
            raise EntityError(f"{table.where(number)} ({cells[key_at]:.60}): {error}") from None
        yield number, cells[key_at], entity


def entity_table(entities: Mapping[str, Entity]) -> tuple[list[str], list[list[object]]]:
    """The headings and rows that `read_entity_rows` reads back."""
    records = [_record(key, entity) for key, entity in entities.items()]
    used = dict.fromkeys(heading for record in records for heading in record)
    headings = [name for name in COLUMNS if name in used or name == "key"]
    headings += [name for name in used if name not in COLUMNS]
    return headings, [[record.get(heading) for heading in headings] for record in records]


def read_field(field: str, cell: str) -> Any:
    """A cell as the value of a field or an attribute."""
    return _READERS[field](cell) if field in _READERS else cell


def _truth(text: str) -> bool | str:
    """Yes or no, as people type them; any other text is left for `Entity` to refuse."""
    return _TRUTHS.get(_keyword(text).lower(), text)


@lru_cache(maxsize=256)
def _keyword(text: str) -> str:
    return (text if text.isascii() else unicodedata.normalize("NFKC", text)).removesuffix(".") or text


def _one_line(text: str) -> str:
    return text if text.isprintable() and "  " not in text else re.sub(r"[ \t\r\n]+", " ", text)


def _aliases(text: str) -> list[str]:
    if text.startswith('["'):
        with suppress(ValueError, RecursionError):
            return list(json.loads(text))
    return [alias for part in re.split(r"[|;\n]", text) if (alias := part.strip())]


_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("name", "short", "noun"), _one_line),
    **dict.fromkeys(("type", "gender", "article"), _keyword),
    "plural": _truth,
    "aliases": _aliases,
}


def _without_errors(cells: list[str], columns: list[str]) -> list[str]:
    """A failed formula spoils a field. As an attribute it is left out, and matters only if it is used."""
    for column, cell in zip(columns, cells, strict=True):
        if cell in ERROR_CELLS and column in COLUMNS:
            raise EntityError(f"{column!r} holds the spreadsheet error {cell}. Correct its formula.")
    return ["" if cell in ERROR_CELLS else cell for cell in cells]


def _attribute_name(heading: str) -> str:
    if heading.lower().startswith(_PREFIX):
        return heading[len(_PREFIX) :]
    # Capitals after a small first letter are meant, as in birthYear.
    return heading if heading[:1].islower() and heading.isidentifier() else column_name(heading)


def _attribute_columns(table: Table) -> list[tuple[int, str]]:
    places: dict[str, int] = {}
    for at, (heading, column) in enumerate(zip(table.headings, table.columns, strict=True)):
        if column in (*COLUMNS, VERSION_KEY):
            continue
        if not column.startswith(_PREFIX) and (field := near_miss(column)):
            remedy = (
                "Give each attribute a column" if field == "attributes" else f"Did you mean {field!r}? If not"
            )
            raise EntityError(
                f"{table.where(table.header_row)}: an entity has no field {heading!r}. "
                f"{remedy}, call it {_PREFIX}{'NAME' if field == 'attributes' else column}."
            )
        if places.setdefault(name := _attribute_name(heading), at) != at:
            raise DataError(
                f"{table.where(table.header_row)}: two columns give the attribute {name!r}. Keep one."
            )
    return [(at, name) for name, at in places.items()]


def _record(key: str, entity: Entity) -> dict[str, object]:
    record = {"key": key, **entity_fields(entity)}
    if aliases := record.get("aliases"):
        joined = "; ".join(aliases)
        record["aliases"] = joined if _aliases(joined) == aliases else json.dumps(aliases, ensure_ascii=False)
    for name, value in record.pop("attributes", {}).items():
        if not isinstance(value, str | int | float | None):
            raise DataError(
                f"The attribute {name!r} of {key!r} holds a list or an object, which does not fit a cell. "
                "Write JSON or YAML."
            )
        taken = column_name(name) in (*COLUMNS, VERSION_KEY) or near_miss(column_name(name))
        record[_PREFIX + name if taken or not name or _attribute_name(name) != name else name] = value
    return record

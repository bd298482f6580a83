"""Catalogues: files of entities by key. Each format's reader is imported only when it is needed."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from aforesaid.entity import FIELDS, Entity, entity_from_mapping, is_entity_mapping, near_miss
from aforesaid.errors import DataError, EntityError
from aforesaid.files import label
from aforesaid.files.structured import read_json_lines, read_structured, suffix_of
from aforesaid.files.versions import VERSION_KEY, check_version

_STRUCTURED = ("", ".json", ".yaml", ".yml")
_LINES = (".jsonl", ".ndjson")
_GRAPHS = (".ttl", ".nt", ".jsonld")


def load_entities(path: str | Path, *, encoding: str = "utf-8", lang: str = "en") -> Mapping[str, Entity]:
    """The entities, by key, in a table or in a JSON, JSON Lines, YAML or RDF file.

    `lang` chooses among a graph's labels.
    """
    context = load_context(path, encoding=encoding, lang=lang)
    for key, value in context.items():
        if not isinstance(value, Entity):
            raise EntityError(
                f"{label(path)}: {key!r:.60} is not an entity, which is an object with a 'name', an 'id' "
                "or a 'noun'. Give it one, or keep plain values and lists out of the catalogue."
            )
    return context


def load_context(path: str | Path, *, encoding: str = "utf-8", lang: str = "en") -> Mapping[str, Any]:
    """As `load_entities`, but JSON and YAML may also hold plain values, mappings and lists."""
    # Nothing built here is garbage, and the collector's passes over it take as long as the reading.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _load(path, encoding, lang)
    finally:
        if collecting:
            gc.enable()


def _load(path: str | Path, encoding: str, lang: str) -> Mapping[str, Any]:
    suffix, source = suffix_of(path), label(path)
    if suffix in _LINES:
        lines = read_json_lines(path, encoding=encoding)
        return _by_key(_records(((f"{source}, line {number}", data) for number, data in lines), typed=False))
    if suffix in _GRAPHS:
        from aforesaid.catalogues.rdf.files import read_graph

        return read_graph(path, encoding=encoding, lang=lang)
    if suffix not in _STRUCTURED:
        return _from_tables(path, encoding)
    data = read_structured(path, encoding=encoding)
    if _is_linked_data(data):
        from aforesaid.catalogues.rdf.files import read_linked_data

        return read_linked_data(data, source, lang=lang)
    return _from_data(data, source, typed=suffix != ".json")


def _from_tables(path: str | Path, encoding: str) -> dict[str, Entity]:
    from aforesaid.catalogues.rows import COLUMNS, read_entity_rows
    from aforesaid.files.tables import SPREADSHEET_SUFFIXES, read_tables

    if suffix_of(path) not in SPREADSHEET_SUFFIXES:
        endings = " ".join((".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".yaml", *_GRAPHS))
        raise DataError(f"Cannot tell the format of {path}. End its name with one of: {endings}")
    tables = read_tables(path, expected=COLUMNS, encoding=encoding)
    return _by_key(
        (table.where(row), key, entity) for table in tables for row, key, entity in read_entity_rows(table)
    )


def _is_linked_data(data: object) -> bool:
    first = data[0] if isinstance(data, list) and data else data
    return isinstance(first, dict) and not first.keys().isdisjoint(("@context", "@graph", "@id"))


def _from_data(data: object, source: str, *, typed: bool) -> dict[str, Any]:
    if isinstance(data, list):
        items = ((f"{source}, item {number}", item) for number, item in enumerate(data, 1))
        return _by_key(_records(items, typed=typed))
    if not isinstance(data, dict):
        found = "is empty" if data is None else f"holds only {data!r:.60}"
        raise DataError(
            f'{source} {found}. It must map keys to entities, as in {{"ada": {{"name": "Ada"}}}}.'
        )
    check_version(data.pop(VERSION_KEY, None), source)
    return {key: _value(value, f"{source}, key {key!r:.60}", typed) for key, value in data.items()}


def _records(records: Iterable[tuple[str, Any]], *, typed: bool) -> Iterator[tuple[str, str, Entity]]:
    for where, record in records:
        key = record.get("key", record.get("id")) if isinstance(record, dict) else None
        if isinstance(key, bool) or not isinstance(key, str | int) or not str(key).strip():
            raise DataError(
                f'{where}: expected an object with a "key" or an "id", as in {{"key": "ada", "name": "Ada"}}.'
            )
        check_version(record.get(VERSION_KEY), where)
        fields = {name: value for name, value in record.items() if name not in ("key", VERSION_KEY)}
        yield where, str(key).strip(), _entity(fields, where, typed)


def _by_key(entries: Iterable[tuple[str, str, Entity]]) -> dict[str, Entity]:
    entities: dict[str, Entity] = {}
    places: list[str] = []
    for where, key, entity in entries:
        if key in entities:
            first = places[list(entities).index(key)]
            raise DataError(
                f"{where}: the key {key!r:.60} is given twice; the first is at {first}. "
                "Give each entity its own."
            )
        entities[key] = entity
        places.append(where)
    return entities


def _value(value: Any, where: str, typed: bool) -> Any:
    """The value with its entities built, so that their faults show at once and with the file's name."""
    if isinstance(value, list):
        return [_value(item, where, typed) for item in value]
    if not isinstance(value, dict):
        return value
    if is_entity_mapping(value) or _misspells_name(value):
        return _entity(value, where, typed)
    return {key: _value(item, where, typed) for key, item in value.items()}


def _misspells_name(data: dict[str, Any]) -> bool:
    return ("gender" in data or "pronouns" in data) and any(near_miss(key) == "name" for key in data)


def _entity(data: dict[str, Any], where: str, typed: bool) -> Entity:
    """`typed` is for YAML, where people write `plural: yes`."""
    # Exports write a missing field as an empty string.
    fields = {key: value for key, value in data.items() if value != "" or key not in FIELDS or key == "name"}
    if typed and isinstance(fields.get("plural"), str):
        from aforesaid.catalogues.rows import read_field

        fields["plural"] = read_field("plural", fields["plural"])
    try:
        return entity_from_mapping(fields)
    except EntityError as error:
        raise EntityError(f"{where}: {error}") from None

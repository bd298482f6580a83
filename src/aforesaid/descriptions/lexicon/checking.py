"""Checks a lexicon file, and brings its short forms to one shape."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from aforesaid.descriptions.lexicon.spelling import is_number, name_key, tidy, value_key
from aforesaid.errors import AforesaidError, DataError, did_you_mean
from aforesaid.languages import language_code
from aforesaid.languages.grammar import KINDS

FORMAT_VERSION = 1
_GENDERS = {
    **dict.fromkeys(("male", "m", "masculine", "masculino"), "male"),
    **dict.fromkeys(("female", "f", "feminine", "feminino"), "female"),
}
_USES = ("label", "code", "count", "order", "coordinate")
_SECTIONS = ("version", "language", "nouns", "attributes", "relations", "combinations", "regions")


def checked_lexicon(data: object, source: str, lang: str) -> dict[str, Any]:
    """The sections, with every wording as a list of `{"word": ...}`."""
    top = _fields(data, source, _SECTIONS)
    version = top.get("version", FORMAT_VERSION)
    if isinstance(version, str) and version.strip() in tuple("123456789"):
        version = int(version)
    if type(version) is not int or version < 1:
        raise DataError(f"{source}: 'version' cannot be {version!r:.40}. Write version: {FORMAT_VERSION}.")
    if version > FORMAT_VERSION:
        raise DataError(
            f"{source} has version {version}, newer than the version {FORMAT_VERSION} that this release "
            "reads. Upgrade aforesaid."
        )
    try:
        language = language_code(top.get("language", lang))
    except AforesaidError as error:
        raise DataError(f"{source}, language: {error}") from None
    if language != lang:
        raise DataError(
            f"{source} is a lexicon for {language!r}, not {lang!r}. Ask for language {language!r}."
        )
    return {
        "nouns": _table(top.get("nouns", {}), f"{source}, nouns", value_key, _nouns),
        "attributes": _table(top.get("attributes", {}), f"{source}, attributes", tidy, _attribute),
        "relations": _table(top.get("relations", {}), f"{source}, relations", tidy, _relation),
        "combinations": _numbered(top, "combinations", source, _combination),
        "regions": _numbered(top, "regions", source, _region),
    }


def _numbered(
    top: dict[str, Any], section: str, source: str, read: Callable[[object, str], Any]
) -> list[Any]:
    entries = top.get(section, [])
    if not isinstance(entries, list):
        raise DataError(f"{source}, {section}: expected a list. Start each with '- when:'.")
    return [read(entry, f"{source}, {section[:-1]} {number}") for number, entry in enumerate(entries, 1)]


def _mapping(data: object, where: str) -> Mapping[Any, Any]:
    if not isinstance(data, Mapping):
        found = "nothing" if data is None else f"{data!r:.60}"
        raise DataError(f"{where}: expected lines of 'key: value', but found {found}.")
    return data


def _fields(data: object, where: str, allowed: Collection[str]) -> dict[str, Any]:
    for key in _mapping(data, where):
        if key not in allowed:
            raise DataError(
                f"{where}: unknown key {key!r:.60}. Use {', '.join(allowed)}."
                f"{did_you_mean(str(key), allowed)}"
            )
    return {key: value for key, value in _mapping(data, where).items() if value is not None}


def _table(
    data: object, where: str, key_of: Callable[[Any], str], read: Callable[[object, str], Any]
) -> dict[str, Any]:
    table = {}
    for key, entry in _mapping(data, where).items():
        if key_of(key) in table:
            raise DataError(f"{where}: {key!r:.60} is given twice. Keep one.")
        table[key_of(key)] = read(entry, f"{where}.{key}")
    return table


def _text(value: object, where: str) -> str:
    if not isinstance(value, str) or not value.strip():
        found = "nothing" if value is None else f"{value!r:.60}"
        raise DataError(
            f"{where}: expected a word or phrase, but found {found}. Write one, in quotes if need be."
        )
    return tidy(value)


def _listed(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) and value else [value]


def _words(
    data: object, where: str, allowed: Collection[str] = ("word", "feminine", "plural")
) -> list[dict[str, str]]:
    entries = []
    for item in _listed(data):
        entry = _fields(item, where, allowed) if isinstance(item, Mapping) else {"word": item}
        entries.append({key: _text(entry.get(key), where) for key in ("word", *entry)})
    return entries


def _nouns(data: object, where: str) -> list[dict[str, str]]:
    entries = _words(data, where, ("word", "gender", "plural"))
    for entry in entries:
        if "gender" in entry:
            if entry["gender"].lower() not in _GENDERS:
                raise DataError(f"{where}: 'gender' cannot be {entry['gender']!r:.60}. Use male or female.")
            entry["gender"] = _GENDERS[entry["gender"].lower()]
    return entries


def _aliases(entry: dict[str, Any], where: str) -> list[str]:
    return (
        [name_key(_text(alias, f"{where}.aliases")) for alias in _listed(entry["aliases"])]
        if "aliases" in entry
        else []
    )


def _attribute(data: object, where: str) -> dict[str, Any]:
    entry = _fields(
        data, where, ("values", "kind", "aliases", "pattern", "number", "measure", "scale", "use")
    )
    if entry.get("kind", KINDS[0]) not in KINDS:
        raise DataError(f"{where}: 'kind' cannot be {entry['kind']!r:.60}. Use one of: {', '.join(KINDS)}.")
    if entry.get("use", _USES[0]) not in _USES:
        raise DataError(f"{where}: 'use' cannot be {entry['use']!r:.60}. Use one of: {', '.join(_USES)}.")
    if "scale" in entry:
        entry["scale"] = _scale(entry["scale"], f"{where}.scale")
    for key, marks in (("pattern", ["{}"]), ("measure", ["{}"]), ("number", ["{}", "{ordinal}"])):
        if key in entry and not (isinstance(entry[key], str) and any(mark in entry[key] for mark in marks)):
            raise DataError(f"{where}.{key}: write text in quotes, with {' or '.join(marks)} for the value.")
        if key in entry:
            entry[key] = tidy(entry[key])
    values = _table(entry.get("values", {}), f"{where}.values", value_key, _words)
    return entry | {"values": values, "aliases": _aliases(entry, where), "where": where}


def _scale(data: object, where: str) -> dict[str, Any]:
    entry = _fields(data, where, ("more", "less", "unit", "noticeable"))
    scale: dict[str, Any] = {key: _text(entry[key], f"{where}.{key}") for key in entry if key != "noticeable"}
    if "noticeable" in entry:
        share = str(entry["noticeable"])
        if not is_number(share) or not 0 <= float(share.replace(",", ".")) < 1:
            raise DataError(f"{where}.noticeable: write a share from 0 to 1, such as 0.1, not {share:.60}.")
        scale["noticeable"] = float(share.replace(",", "."))
    return scale


def _relation(data: object, where: str) -> dict[str, Any]:
    entry = (
        _fields(data, where, ("say", "inverse", "aliases")) if isinstance(data, Mapping) else {"say": data}
    )
    if "say" in entry:
        entry["say"] = [_text(words, where) for words in _listed(entry["say"])]
    if "inverse" in entry:
        entry["inverse"] = _text(entry["inverse"], f"{where}.inverse")
    return entry | {"aliases": _aliases(entry, where), "where": where}


def _is_value(value: object) -> bool:
    return isinstance(value, str | int | float) and bool(tidy(value))


def _region(data: object, where: str) -> dict[str, Any]:
    entry = _fields(data, where, ("when", "say"))
    when = {
        str(name): _listed(values) for name, values in _mapping(entry.get("when"), f"{where}, when").items()
    }
    if not when or not all(_is_value(value) for values in when.values() for value in values):
        raise DataError(f"{where}: 'when' needs attributes, each with a value or a list of values.")
    return {"when": when, "say": _text(entry.get("say"), f"{where}, say")}


def _combination(data: object, where: str) -> dict[str, Any]:
    entry = _fields(data, where, ("when", "noun", "say"))
    when = _mapping(entry.get("when"), f"{where}, when")
    if len(when) < 2 or not all(map(_is_value, when.values())):
        raise DataError(
            f"{where}: 'when' needs two or more attributes (or a noun and one), each with one value."
        )
    if ("noun" in entry) == ("say" in entry):
        raise DataError(f"{where}: give either 'noun', for a new noun, or 'say', for a phrase.")
    return {
        "when": {str(name): value for name, value in when.items()},
        "noun": _nouns(entry["noun"], where) if "noun" in entry else [],
        "say": _words(entry["say"], where) if "say" in entry else [],
    }

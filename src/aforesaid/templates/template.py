"""Templates: text with `{key}` and `{key:spec}` slots."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from aforesaid.document import FORMS, Document, Part, Value
from aforesaid.entity import Entity, is_entity_mapping
from aforesaid.errors import EntityError, TemplateError, did_you_mean
from aforesaid.languages import load_language
from aforesaid.templates.slots import Referents, agreement_for, finish_parts, join_values, slot_for

MAX_TEMPLATE_CHARACTERS = 10_000_000
MAX_OUTPUT_CHARACTERS = 100_000_000
MAX_FORMAT_WIDTH = 10_000

_PIECE = re.compile(r"\{\{|\}\}|\{[^{}\n]*\}|[{}]")
_MISSING = object()


class _Field(NamedTuple):
    """A slot as it was written. It prints as its place in the template."""

    template: str
    start: int
    written: str
    key: str
    spec: str

    def __str__(self) -> str:
        line = self.template.count("\n", 0, self.start) + 1
        column = self.start - self.template.rfind("\n", 0, self.start)
        return f"line {line}, column {column}, {self.written:.80}"


def read_template(template: object, entities: object, *, lang: str, serial_comma: bool = False) -> Document:
    if not isinstance(template, str):
        raise TemplateError(f"The template must be text, not {type(template).__name__}.")
    if not isinstance(entities, Mapping):
        raise EntityError(
            f"The entities must map keys to entities or values, not be a {type(entities).__name__}."
        )
    referents = Referents()
    parts: list[Part] = []
    printed = 0
    for piece in _pieces(template):
        if isinstance(piece, str):
            parts.append(piece)
            continue
        try:
            part = _bind(piece, _look_up(piece, entities, referents), referents, lang, serial_comma)
        except EntityError as error:
            raise EntityError(f"{piece}: {error}") from None
        printed += len(part.text) if isinstance(part, Value) else referents.length_of(part.referent)
        if printed > MAX_OUTPUT_CHARACTERS:
            raise TemplateError(
                f"{piece}: the text passes the limit of {MAX_OUTPUT_CHARACTERS:,} characters."
            )
        parts.append(part)
    return Document(finish_parts(parts), lang)


def template_keys(template: str) -> set[str]:
    """The keys that a template looks up."""
    return {piece.key.partition(".")[0] for piece in _pieces(template) if isinstance(piece, _Field)}


def _pieces(template: str) -> tuple[str | _Field, ...]:
    if len(template) > MAX_TEMPLATE_CHARACTERS:
        raise TemplateError(
            f"The template is over the limit of {MAX_TEMPLATE_CHARACTERS:,} characters. Split it up."
        )
    return _parse_short(template) if len(template) < 20_000 else _parse(template)


def _parse(template: str) -> tuple[str | _Field, ...]:
    pieces: list[str | _Field] = []
    end = 0
    for match in _PIECE.finditer(template):
        written = match[0]
        pieces.append(template[end : match.start()])
        end = match.end()
        if written in ("{{", "}}"):
            pieces.append(written[0])
            continue
        key, _, spec = written[1:-1].partition(":")
        field = _Field(template, match.start(), written, key.strip(), spec)
        if len(written) == 1:
            fault = "is never closed" if written == "{" else "closes no slot"
            raise TemplateError(f"{field}: this brace {fault}. Write {written * 2} to print one.")
        if not field.key:
            raise TemplateError(f"{field}: this slot has no key. Write {{{{ and }}}} to print braces.")
        pieces.append(field)
    return (*pieces, template[end:])


_parse_short = lru_cache(maxsize=256)(_parse)


def _look_up(field: _Field, entities: Mapping[Any, Any], referents: Referents) -> object:
    value = entities.get(field.key, _MISSING)
    if value is not _MISSING:
        return value
    value, path = entities, ""
    for step in field.key.split("."):
        owner = (
            referents.of(value) if path and isinstance(value, Mapping) and is_entity_mapping(value) else value
        )
        items = owner.attributes if isinstance(owner, Entity) else owner
        if not isinstance(items, Mapping):
            raise TemplateError(
                f"{field}: {path!r} is not a mapping or an entity, so it has no item {step!r}."
            )
        value = items.get(step, _MISSING)
        if value is _MISSING:
            raise TemplateError(f"{field}: {_describe_missing(step, path, owner, items)}")
        path = f"{path}.{step}" if path else step
    return value


def _describe_missing(step: str, path: str, owner: object, items: Mapping[Any, Any]) -> str:
    nearest = did_you_mean(step, items, cutoff=0.0 if len(items) < 1000 else 0.6)
    if not path:
        return f"unknown key {step!r}.{nearest} Add it to the entities, or write {{{{ and }}}} for braces."
    if isinstance(owner, Entity) and step in FORMS:
        nearest = f" For that form of the entity, write {{{path}:{step}}}."
    return f"{path!r} has no {'attribute' if isinstance(owner, Entity) else 'item'} {step!r}.{nearest}"


def _bind(field: _Field, value: object, referents: Referents, lang: str, serial_comma: bool) -> Any:
    referent = referents.of(value)
    request, _, word = field.spec.strip().partition(" ")
    if request == "agree":
        return agreement_for(value, referent, word.strip(), where=field)
    if referent is not None:
        return slot_for(referent, field.spec.strip() or None, where=field)
    if value is not None and field.spec.strip() in FORMS:
        raise TemplateError(f"{field}: {field.key!r} is not an entity. Give it as an object with a 'name'.")
    if isinstance(value, list | tuple):
        items = [_format(item, field) for item in value]
        return Value(join_values(items, load_language(lang), serial_comma=serial_comma, where=field))
    return Value(_format(value, field))


def _format(value: object, field: _Field) -> str:
    if value is None:
        raise TemplateError(f"{field}: {field.key!r} is null. Give it a value.")
    if isinstance(value, Mapping):
        example = f", as in {{{field.key}.{next(iter(value))}}}" if value else ""
        raise TemplateError(
            f"{field}: {field.key!r} is a mapping. Give it a 'name', or print an item{example}."
        )
    if isinstance(value, list | tuple | set | frozenset):
        raise TemplateError(f"{field}: a set or a list within a list cannot be printed. Give one flat list.")
    for digits in re.findall(r"\d+", field.spec):
        if len(digits) > 20 or int(digits) > MAX_FORMAT_WIDTH:
            raise TemplateError(f"{field}: a width or precision is over the limit of {MAX_FORMAT_WIDTH:,}.")
    try:
        return format(value, field.spec)
    except (ValueError, TypeError, OverflowError) as error:
        remedy = " If it is a number, give it without quotes." if type(value) is str else ""
        kind = "text" if isinstance(value, str) else type(value).__name__
        raise TemplateError(f"{field}: cannot format this {kind}: {error}.{remedy}") from None

"""From a user's data to a document's parts, the same way for templates and Jinja pages."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from numbers import Number

from markupsafe import escape

from aforesaid.document import FORMS, Agreement, Document, Part, Slot, Value
from aforesaid.entity import Entity, Referent, entity_from_mapping, is_entity_mapping, members_of, referent_of
from aforesaid.errors import EntityError, TemplateError, did_you_mean
from aforesaid.languages.interface import Language, join_items

_POSSESSIVE = re.compile(
    r"""(?P<closing>(?:[*_]{1,3}|</(?:a|b|i|u|em|strong|span|mark|cite|abbr)>|\]\([^()\s]*\)){0,4})
    (?P<apostrophe>['’]|&(?:\#39|\#x27|\#8217|apos|rsquo);)s(?![^\W_])""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+(?:['’ -][^\W\d_]+)*")
# Numbers and lists of values agree in number alone. The masculine leaves a Portuguese word as written.
_AMOUNTS = {many: Entity(noun="amount", type="thing", gender="male", plural=many) for many in (False, True)}
_SINGULAR_AMOUNTS: tuple[object, ...] = (1, -1)


class Referents:
    """Finds the entity or group that a value stands for, converting each value once."""

    def __init__(self) -> None:
        self._known: dict[
            int, tuple[object, Referent | None]
        ] = {}  # holds the value, so its id stays its own
        self._lengths: dict[int, int] = {}

    def of(self, value: object) -> Referent | None:
        if isinstance(value, Entity):
            return value
        if isinstance(value, str | int | float):
            return None
        if id(value) not in self._known:
            self._known[id(value)] = value, self._convert(value)
        return self._known[id(value)][1]

    def length_of(self, referent: Referent) -> int:
        if id(referent) not in self._lengths:
            self._lengths[id(referent)] = sum(len(str(member)) for member in members_of(referent))
        return self._lengths[id(referent)]

    def _convert(self, value: object) -> Referent | None:
        if isinstance(value, Mapping):
            return entity_from_mapping(value) if is_entity_mapping(value) else None
        if not isinstance(value, list | tuple):
            return None
        found = [None if isinstance(item, list | tuple) else self.of(item) for item in value]
        members = [member for member in found if isinstance(member, Entity)]
        if members and None in found:
            position = found.index(None) + 1
            raise EntityError(
                f"item {position} of this group is not an entity. Give it as an object with a 'name'."
            )
        return referent_of(members) if members else None


def slot_for(referent: Referent, form: str | None, *, where: object) -> Slot:
    for known in (None, *FORMS):
        if form == known:
            return Slot(referent, known, where=where)
    raise TemplateError(
        f"{where}: unknown form {form!r}. Use {', '.join(FORMS)} or 'agree WORD'."
        + did_you_mean(str(form).partition(" ")[0], [*FORMS, "agree"])
    )


def agreement_for(value: object, referent: Referent | None, word: object, *, where: object) -> Agreement:
    if not isinstance(word, str) or not word:
        raise TemplateError(f"{where}: 'agree' needs a word to inflect, such as 'is'.")
    if not _WORD.fullmatch(word):
        raise TemplateError(f"{where}: {word!r:.60} cannot be inflected. Give one word, in letters.")
    if referent is not None:
        return Agreement(referent, word, where)
    if isinstance(value, list | tuple):
        _refuse_empty(value, where)
        return Agreement(_AMOUNTS[len(value) > 1], word, where)
    if isinstance(value, Number) and not isinstance(value, bool):
        return Agreement(_AMOUNTS[value not in _SINGULAR_AMOUNTS], word, where)
    raise TemplateError(f"{where}: only an entity, a list or a number can be agreed with, not {value!r:.60}.")


def join_values(items: Sequence[str], language: Language, *, serial_comma: bool, where: object) -> str:
    _refuse_empty(items, where)
    return join_items(items, language, serial_comma=serial_comma)


def _refuse_empty(items: Sequence[object], where: object) -> None:
    if not items:
        raise TemplateError(f"{where}: this group is empty. Give it at least one member.")


def escaped(part: Part) -> Part:
    """The part as it goes into HTML. Literal text is the page's own markup, and stays."""
    if isinstance(part, Slot):
        return replace(part, escaped=True)
    return Value(str(escape(part.text))) if isinstance(part, Value) else part


def escape_data(document: Document) -> Document:
    return replace(document, parts=[escaped(part) for part in document.parts])


def finish_parts(parts: Iterable[Part]) -> list[Part]:
    """Join adjacent literals, and move each `'s` into the slot it follows."""
    finished: list[Part] = []
    for is_literal, run in groupby(parts, key=lambda part: isinstance(part, str)):
        if not is_literal:
            finished += run
            continue
        literal = "".join(run)  # type: ignore[arg-type]
        owner = finished[-1] if finished else None
        if isinstance(owner, Slot) and (mark := _POSSESSIVE.match(literal)):
            finished[-1] = replace(
                owner, possessive=True, apostrophe=mark["apostrophe"], closing=mark["closing"]
            )
            literal = literal[mark.end() :]
        finished.append(literal)
    return finished

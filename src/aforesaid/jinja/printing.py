"""What `{{ ... }}` and the filters yield."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import NamedTuple

from jinja2 import Undefined, pass_context
from markupsafe import Markup, escape

from aforesaid.document import Form, Part, Slot, Value
from aforesaid.entity import Referent, members_of
from aforesaid.errors import TemplateError
from aforesaid.jinja.tracking import Tracked, as_markup, parts_of, plain_text
from aforesaid.languages import load_language
from aforesaid.templates import slots
from aforesaid.templates.slots import Referents, agreement_for, join_values, slot_for


class Page(NamedTuple):
    """The rendering that is under way."""

    referents: Referents
    lang: str
    serial_comma: bool


current_page: ContextVar[Page | None] = ContextVar("current_page", default=None)


class _Where(NamedTuple):
    """Prints as the expression that an error is about."""

    subject: object
    filters: str = ""

    def __str__(self) -> str:
        is_referent = isinstance(self.subject, Referent)
        shown = " and ".join(map(str, members_of(self.subject))) if is_referent else self.subject  # type: ignore[arg-type]
        return f"{{{{ {shown!s:.60}{self.filters} }}}}"


def _page() -> Page:
    return current_page.get() or Page(Referents(), "en", serial_comma=False)


def _tracked(part: Part) -> Tracked:
    return Tracked.of(plain_text(part), (part,))


def print_raw(value: object) -> str:
    return _print(value, escaped=False)


def print_escaped(value: object) -> str:
    return _print(value, escaped=True)


def _print(value: object, *, escaped: bool) -> str:
    parts = parts_of(value)
    if parts is not None:
        assert isinstance(value, str)
        if escaped and not hasattr(value, "__html__"):
            return Tracked.of(
                escape(value),
                [str(escape(part)) if isinstance(part, str) else slots.escaped(part) for part in parts],
            )
        return value
    if escaped and hasattr(value, "__html__"):
        return escape(value)  # trusted markup is part of the page
    page = _page()
    referent = page.referents.of(value)
    if referent is not None:
        return _tracked(Slot(referent, where=_Where(referent), escaped=escaped))
    if isinstance(value, list | tuple) and not any(
        isinstance(item, list | tuple | Mapping | None) for item in value
    ):
        items, language = [str(item) for item in value], load_language(page.lang)
        value = join_values(items, language, serial_comma=page.serial_comma, where=_Where(value))
    return _tracked(Value(str(escape(value)) if escaped else str(value)))


def escape_keeping_slots(value: object) -> Markup:
    if parts_of(value) is None and _page().referents.of(value) is None:
        return escape(value)
    return as_markup(print_escaped(value))


def form_filter(form: Form) -> Callable[[object, object], str]:
    @pass_context  # so that Jinja never folds the call into a constant
    def force(_context: object, value: object) -> str:
        referent = _page().referents.of(_defined(value))
        if referent is None:
            fault = "this group is empty" if value in ([], ()) else "this is not an entity"
            raise TemplateError(f"{_Where(value, f'|{form}')}: {fault}. Give an object with a 'name'.")
        return _tracked(slot_for(referent, form, where=_Where(referent, f"|{form}")))

    return force


@pass_context
def agree(_context: object, value: object, word: object = None) -> str:
    referent = _page().referents.of(_defined(value))
    return _tracked(
        agreement_for(value, referent, word, where=_Where(referent or value, f"|agree({word!r})"))
    )


def _defined(value: object) -> object:
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    return value

"""The extension: it makes printed entities into slots, and words them once the page is whole."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import Any

from jinja2 import Environment, Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from markupsafe import escape

from aforesaid.document import FORMS, Document
from aforesaid.explanation import Explanation
from aforesaid.jinja import printing, tracking
from aforesaid.templates.slots import Referents, finish_parts
from aforesaid.writer import Writer


class Mentions(Extension):
    """Set `environment.aforesaid_writer` to a `Writer` for another language, model or house style."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.extend(aforesaid_writer=None, _aforesaid=_Runtime)
        # Built on the environment's own classes, which a framework may have replaced.
        environment.code_generator_class = type(
            "Generator", (_Generator, environment.code_generator_class), {}
        )
        environment.template_class = type("Template", (_Template, environment.template_class), {})
        environment.concat = tracking.concat  # type: ignore[method-assign]
        if environment.cache is not None:
            environment.cache.clear()
        filters: dict[str, Any] = environment.filters
        for form in FORMS:
            filters.setdefault(form, printing.form_filter(form))
        filters.setdefault("agree", printing.agree)
        filters["safe"] = tracking.as_markup
        for name in ("e", "escape"):
            if filters.get(name) is escape:
                filters[name] = printing.escape_keeping_slots
        for name in ("trim", "indent"):
            filters[name] = tracking.keeping_slots(filters[name])


class _Runtime:
    """What a compiled page calls in place of Jinja's own helpers."""

    str = staticmethod(printing.print_raw)
    escape = staticmethod(printing.print_escaped)
    Markup = staticmethod(tracking.as_markup)
    recover = staticmethod(tracking.recover)


class _Generator(CodeGenerator):
    def write_commons(self) -> None:
        super().write_commons()
        for helper in ("str", "escape", "Markup", "recover"):
            self.writeline(f"{helper} = environment._aforesaid.{helper}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("recover(")
        super().visit_Call(node, frame, forward_caller=forward_caller)
        self.write(")")


class _Template(Template):
    def render(self, *arguments: Any, **context: Any) -> str:
        if self.environment.is_async:
            return super().render(*arguments, **context)  # it runs render_async
        with self._page() as writer:
            return self._word(writer, super().render(*arguments, **context))

    async def render_async(self, *arguments: Any, **context: Any) -> str:
        with self._page() as writer:
            return self._word(writer, await super().render_async(*arguments, **context))

    def generate(self, *arguments: Any, **context: Any) -> Iterator[str]:
        """The page in one piece, since a later mention can change an earlier one."""
        yield self.render(*arguments, **context)

    async def generate_async(self, *arguments: Any, **context: Any) -> AsyncGenerator[str, object]:
        yield await self.render_async(*arguments, **context)

    def _explain(self, context: dict[str, Any]) -> Explanation:
        with self._page() as writer:
            return writer._write(self._document(writer, super().render(context))).explanation()

    @contextmanager
    def _page(self) -> Iterator[Writer]:
        writer: Writer = getattr(self.environment, "aforesaid_writer", None) or Writer()
        outer = printing.current_page.set(
            printing.Page(Referents(), writer._lang, writer._style.serial_comma)
        )
        try:
            yield writer
        finally:
            printing.current_page.reset(outer)
            tracking.recover(None)  # let go of the page

    def _word(self, writer: Writer, page: str) -> str:
        return writer._write(self._document(writer, page)).assembly.text

    def _document(self, writer: Writer, page: str) -> Document:
        return Document(finish_parts(tracking.gather([page])), writer._lang)

"""`aforesaid render`."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aforesaid.cli import options
from aforesaid.cli.destinations import refuse_overwriting, refuse_replacing_other_than_page
from aforesaid.errors import AforesaidError, EntityError, TemplateError
from aforesaid.files import MEGABYTE, label, read_text, write_text

if TYPE_CHECKING:
    from aforesaid.explanation import Explanation

app = typer.Typer()

_JINJA_SUFFIXES = (".j2", ".jinja", ".jinja2")
_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_MAX_TEMPLATE_BYTES = 40 * MEGABYTE


def read_template(path: str | Path, encoding: str) -> str:
    return read_text(path, limit=_MAX_TEMPLATE_BYTES, encoding=encoding)


@app.command()
def render(
    template_file: Annotated[
        str, typer.Argument(help="A template, a Jinja page (.j2), or - for standard input.")
    ],
    entities: Annotated[
        str | None, typer.Option(help="The entities and values: JSON, YAML, or a catalogue such as CSV.")
    ] = None,
    lang: options.Lang = "en",
    model: options.Model = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="After the text, say why each form was chosen.")
    ] = False,
    html: Annotated[Path | None, typer.Option(help="Also write a page that explains each mention.")] = None,
    encoding: options.Encoding = "utf-8",
    people: options.People = None,
    pronouns: options.Pronouns = True,
    descriptions: options.Descriptions = True,
    serial_comma: options.SerialComma = False,
) -> None:
    """Fill a template, choosing a name, a pronoun or a description for each mention."""
    from aforesaid.templates.slots import escape_data
    from aforesaid.writer import Writer

    if template_file == entities == "-":
        raise AforesaidError("Only one of the template and the entities can come from standard input.")
    refuse_overwriting(html, [template_file, entities], option="--html")
    if html is not None:
        refuse_replacing_other_than_page(html)
    writer = Writer(
        lang, model, people=people, pronouns=pronouns, descriptions=descriptions, serial_comma=serial_comma
    )
    source = read_template(template_file, encoding)
    context: Mapping[str, Any] = {}
    if entities is not None:
        from aforesaid.catalogues.loading import load_context

        context = load_context(entities, encoding=encoding, lang=lang)
    try:
        if template_file.lower().endswith(_JINJA_SUFFIXES):
            from aforesaid.jinja.sandbox import explain_page

            result = explain_page(Path(template_file), source, context, writer, encoding=encoding)
        elif template_file.lower().endswith(_HTML_SUFFIXES):
            result = writer._write(escape_data(writer._read(source, context))).explanation()
        else:
            result = writer.explain(source, context)
    except (TemplateError, EntityError) as error:
        raise type(error)(f"{label(template_file)}, {error}") from None
    if html is not None:
        from aforesaid.mentions.explanation_page import explanation_page

        write_text(html, explanation_page(result, title=label(Path(template_file).name), lang=lang))
    sys.stdout.write(result.text)
    if explain:
        print("" if result.text.endswith("\n") else "\n")
        _print_reasons(result)


def _print_reasons(result: "Explanation") -> None:
    line, position = 1, 0
    for mention in result.mentions:
        line += result.text.count("\n", position, mention.span[0])
        position = mention.span[0]
        print(f'line {line}: "{mention.text}" ({mention.form}): {mention.reason}')
        for other in mention.alternatives:
            if other.ruled_out is None:
                print(f'    also allowed: "{other.text}" ({other.form})')
            elif other.ruled_out not in mention.reason:
                print(f"    no {other.form}: {other.ruled_out}")

"""`aforesaid merge`: one template and a table give one text a row."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aforesaid.cli.console import say
from aforesaid.cli.destinations import emit, refuse_overwriting
from aforesaid.cli.options import Descriptions, Lang, Model, People, Pronouns, SerialComma
from aforesaid.errors import DataError, TemplateError
from aforesaid.files import label

if TYPE_CHECKING:
    from aforesaid.files.tables import Table

_TABLES = (".csv", ".tsv", ".xlsx")

app = typer.Typer()


@app.command()
def merge(
    template_file: Annotated[str, typer.Argument(help="The template, whose slots name columns.")],
    rows_file: Annotated[str, typer.Argument(help="A CSV, TSV or xlsx table, with one row for each text.")],
    entities: Annotated[
        str | None, typer.Option(metavar="FILE", help="The catalogue that cells name.")
    ] = None,
    keys: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Only this column names entities, and it must. May be repeated."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Write this .jsonl, .csv, .tsv or .xlsx file.")] = None,
    lang: Lang = "en",
    model: Model = None,
    encoding: Annotated[str, typer.Option(help="The encoding of the CSV and TSV files.")] = "utf-8",
    people: People = None,
    pronouns: Pronouns = True,
    descriptions: Descriptions = True,
    serial_comma: SerialComma = False,
) -> None:
    """Render one template for each row of a table. A cell names an entity or gives a plain value."""
    from aforesaid.batch.rendering import Renderer, Unreadable
    from aforesaid.catalogues.loading import load_context
    from aforesaid.catalogues.merge import Merge
    from aforesaid.cli.render import read_template
    from aforesaid.files.structured import suffix_of
    from aforesaid.files.tables import SPREADSHEET_SUFFIXES, read_table
    from aforesaid.templates.template import template_keys
    from aforesaid.writer import Writer

    _check_paths([template_file, rows_file, entities], out)
    writer = Writer(
        lang, model, people=people, pronouns=pronouns, descriptions=descriptions, serial_comma=serial_comma
    )
    template = read_template(template_file, "utf-8")
    if not (used := template_keys(template)):
        raise TemplateError(
            f"{label(template_file)} has no slots. Write a column's name in braces: {{customer}}."
        )
    catalogue: Mapping[str, Any] = {}
    if entities is not None:
        is_table = suffix_of(entities) in SPREADSHEET_SUFFIXES
        catalogue = load_context(entities, encoding=encoding if is_table else "utf-8", lang=lang)
    table = read_table(rows_file, expected=[*sorted(used), "id"], encoding=encoding)
    rows = Merge(table, used, catalogue, keys or ())
    jobs = [
        Unreadable(str(given), {})
        if isinstance(given, DataError)
        else {"template": template, "entities": given}
        for _, given in rows.rows()
    ]
    results = Renderer(writer, catalogue).results(jobs)
    _write(table, results, out)
    if rows.unmatched:
        cell, row = next(iter(rows.unmatched.items()))
        others = f", like {len(rows.unmatched) - 1:,} other cells," if len(rows.unmatched) > 1 else ""
        say(
            f"warning: {table.where(row)}: {cell!r:.60}{others} is not in the catalogue, "
            "so it is printed as it is."
        )
    failed = [
        (row, result["error"])
        for (row, _), result in zip(table.rows, results, strict=True)
        if "error" in result
    ]
    if failed:
        row, error = failed[0]
        raise DataError(
            f"{len(failed):,} of {len(results):,} rows failed. The first is {table.where(row)}: {error}"
        )


def _check_paths(inputs: list[str | None], out: Path | None) -> None:
    if inputs.count("-") > 1:
        raise DataError("Only one file can be standard input. Give the others by name.")
    if out is not None and out.suffix.lower() not in (*_TABLES, ".jsonl"):
        raise DataError(f"Cannot write texts to {out}. End its name with .jsonl, .csv, .tsv or .xlsx.")
    refuse_overwriting(out, inputs)


def _write(table: "Table", results: list[dict[str, Any]], out: Path | None) -> None:
    from aforesaid.batch.rendering import json_lines
    from aforesaid.files.tables import write_table

    if out is not None and out.suffix.lower() in _TABLES:
        added = ["text", "error"]
        while not set(added).isdisjoint(table.columns):
            added = [f"merged_{heading}" for heading in added]
        rows = zip(table.rows, results, strict=True)
        cells = ([*cells, result.get("text"), result.get("error")] for (_, cells), result in rows)
        write_table(out, [*table.headings, *added], cells)
        return
    lines = [
        {"row": row, **({"id": cells["id"]} if "id" in cells else {}), **result}
        for (row, cells), result in zip(table.records(), results, strict=True)
    ]
    emit(json_lines(lines).decode(), out)

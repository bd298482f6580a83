"""From job lines to result lines. A bad job gives an error in its place, and never stops the rest."""

import json
from collections import ChainMap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from aforesaid.batch.chunks import MAX_LINE_CHARACTERS, Chunk, Position
from aforesaid.errors import AforesaidError, DataError
from aforesaid.files.structured import parse_json
from aforesaid.writer import Writer

_ENCODER = json.JSONEncoder(ensure_ascii=False)
# Legal in JSON, but some readers of lines would split at them.
_OTHER_LINE_BREAKS = ("\x85", "\u2028", "\u2029")


class Tally(NamedTuple):
    jobs: int = 0
    failures: int = 0
    first_failure: int = 0  # its line

    def plus(self, later: "Tally") -> "Tally":
        first = self.first_failure or later.first_failure
        return Tally(self.jobs + later.jobs, self.failures + later.failures, first)


class Rendered(NamedTuple):
    content: bytes
    tally: Tally
    end: Position


class Unreadable(NamedTuple):
    """A line that holds no job."""

    error: str
    known: dict[str, Any]  # its id, where that much could be read


Job = Mapping[str, Any] | Unreadable


@dataclass(frozen=True)
class Renderer:
    """A writer, and the entities that every job may use."""

    writer: Writer
    shared: Mapping[str, Any]

    def render_chunk(self, chunk: Chunk) -> Rendered:
        numbered = [(number, line) for number, line in chunk.numbered() if not is_blank(line)]
        results = self.results([read_job(line, number) for number, line in numbered])
        failed = [number for (number, _), result in zip(numbered, results, strict=True) if "error" in result]
        tally = Tally(len(results), len(failed), failed[0] if failed else 0)
        return Rendered(json_lines(results), tally, chunk.end)

    def results(self, jobs: Sequence[Job]) -> list[dict[str, Any]]:
        """For each job, its `id` if it has one, and its `text` or an `error`."""
        texts = iter(self._texts([self._with_shared(job) for job in jobs if not isinstance(job, Unreadable)]))
        results = []
        for job in jobs:
            if isinstance(job, Unreadable):
                results.append(job.known | {"error": job.error})
            else:
                text = next(texts)
                results.append(
                    _id_of(job) | ({"text": text} if isinstance(text, str) else {"error": str(text)})
                )
        return results

    def _with_shared(self, job: Mapping[str, Any]) -> Mapping[str, Any]:
        own = job.get("entities")
        if own is None:
            return {**job, "entities": self.shared}
        if self.shared and isinstance(own, dict):
            return {**job, "entities": ChainMap(own, self.shared)}  # type: ignore[arg-type]
        return job

    def _texts(self, jobs: Sequence[Mapping[str, Any]]) -> list[str | Exception]:
        try:
            return list(self.writer.render_many(jobs, return_errors=True))
        except Exception as error:
            # A fault of our own in one job would otherwise stop a long run, and every resumption of it.
            if len(jobs) > 1:
                return [text for job in jobs for text in self._texts([job])]
            return [AforesaidError(f"A fault in aforesaid ({error!r:.200}). Please report it with this job.")]


def is_blank(line: str | None) -> bool:
    return line is not None and not line.removeprefix("\ufeff").strip()


def read_job(line: str | None, number: int | None = None) -> Job:
    where = "the job" if number is None else f"the jobs, line {number}"
    if line is None or len(line) > MAX_LINE_CHARACTERS:
        return Unreadable(
            f"In {where}: this is over the limit of {MAX_LINE_CHARACTERS:,} characters. Split it.", {}
        )
    line = line.removeprefix("\ufeff")
    try:
        if not line.isascii():
            line.encode()
        job = parse_json(line, "the job" if number is None else "the jobs", line=number)
        if not isinstance(job, dict):
            raise DataError(f'{where}: expected an object with a "template" and its "entities".')
    except UnicodeEncodeError:
        return Unreadable(
            f"In {where}: some bytes are not valid text. Save the file as UTF-8.", _salvaged_id(line)
        )
    except DataError as error:
        return Unreadable(f"In {error}", _salvaged_id(line))
    return job


def json_lines(results: Sequence[Mapping[str, Any]]) -> bytes:
    text = "".join([_ENCODER.encode(result) + "\n" for result in results])
    for character in _OTHER_LINE_BREAKS:
        text = text.replace(character, f"\\u{ord(character):04x}")
    return text.encode(errors="backslashreplace")


def _id_of(job: Mapping[str, Any]) -> dict[str, Any]:
    return {"id": job["id"]} if "id" in job else {}


def _salvaged_id(line: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError, LookupError, TypeError):
        stated = json.loads(line)["id"]
        if isinstance(stated, str | int):
            str(stated).encode()
            return {"id": stated}
    return {}

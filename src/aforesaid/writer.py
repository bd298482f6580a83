"""The main job: format → Document → generator → promises → text."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple, overload

from aforesaid.document import Document, Wording
from aforesaid.errors import AforesaidError
from aforesaid.explanation import Explanation, explain_choice
from aforesaid.generators.loading import load_generator, model_reference
from aforesaid.languages import language_code
from aforesaid.mentions.assembly import Assembly
from aforesaid.mentions.candidates import Candidate
from aforesaid.mentions.discourse import Discourse
from aforesaid.mentions.memory import Memory, remember
from aforesaid.mentions.promises import Promises, keep_promises
from aforesaid.mentions.style import People, Style
from aforesaid.templates.template import read_template

Model = str | os.PathLike[str] | None
Job = tuple[str, Mapping[str, Any]] | Mapping[str, Any]
_BATCH_SIZE = 64


class _Draft(NamedTuple):
    discourse: Discourse
    chosen: list[Candidate]
    reasons: list[str]
    assembly: Assembly

    def explanation(self) -> Explanation:
        text = self.assembly.text
        rows = zip(self.discourse.mentions, self.chosen, self.reasons, self.assembly.spans(), strict=True)
        return Explanation(text, tuple(explain_choice(*row, text) for row in rows))


class Writer:
    """Renders templates with one model and one house style. It is thread-safe and picklable.

    `model` is `default`, `rules`, `only-names` or a model folder. `people` words later mentions of
    people by `surname`, `given` name or `full` name, where they are otherwise worded by their `short`.
    """

    def __init__(
        self,
        lang: str = "en",
        model: Model = None,
        *,
        people: People | None = None,
        pronouns: bool = True,
        descriptions: bool = True,
        serial_comma: bool = False,
    ) -> None:
        self._lang = language_code(lang)
        self._style = Style(people, pronouns, descriptions, serial_comma)
        self._model = model_reference(model)
        self._generator = load_generator(self._model)

    def render(self, template: str, entities: Mapping[str, Any]) -> str:
        """The template's text, with words chosen for each slot."""
        return self._write(self._read(template, entities)).assembly.text

    def explain(self, template: str, entities: Mapping[str, Any]) -> Explanation:
        """The text, and each mention's span, form, reason and alternatives."""
        return self._write(self._read(template, entities)).explanation()

    @overload
    def render_many(self, jobs: Iterable[Job], *, return_errors: Literal[False] = False) -> Iterator[str]: ...

    @overload
    def render_many(self, jobs: Iterable[Job], *, return_errors: bool) -> Iterator[str | AforesaidError]: ...

    def render_many(
        self, jobs: Iterable[Job], *, return_errors: bool = False
    ) -> Iterator[str | AforesaidError]:
        """One text for each job, lazily and in order.

        A job is a `(template, entities)` pair, or a mapping with those two keys and perhaps `lang`.
        With `return_errors`, a bad job yields its error in place of raising it.
        """
        waiting = iter(jobs)
        # Each job is read as it is drawn, in case the caller reuses one mapping for them all.
        while batch := [self._prepare_job(job) for job in islice(waiting, _BATCH_SIZE)]:
            wordings = iter(self._generator.generate([each for each in batch if isinstance(each, Document)]))
            for prepared in batch:
                try:
                    if isinstance(prepared, AforesaidError):
                        raise prepared
                    result: str | AforesaidError = _finish(prepared, next(wordings)).assembly.text
                except AforesaidError as error:
                    if not return_errors:
                        raise
                    result = error
                yield result

    def discourse(self) -> "RunningDiscourse":
        """A writer of one long text in many calls, as in a chat or a game."""
        return RunningDiscourse(self)

    def __getstate__(self) -> tuple[str, Style, str]:
        return self._lang, self._style, self._model

    def __setstate__(self, state: tuple[str, Style, str]) -> None:
        self._lang, self._style, self._model = state
        self._generator = load_generator(self._model)

    def _read(self, template: object, entities: object, lang: str | None = None) -> Document:
        return read_template(
            template, entities, lang=lang or self._lang, serial_comma=self._style.serial_comma
        )

    def _prepare_job(self, job: object) -> Document | AforesaidError:
        try:
            if isinstance(job, Mapping) and "template" in job:
                lang = None if job.get("lang") is None else language_code(job["lang"])
                document = self._read(job["template"], job.get("entities", {}), lang)
            elif isinstance(job, tuple | list) and len(job) == 2:
                document = self._read(*job)
            else:
                raise AforesaidError("A job needs a 'template' and its 'entities'.")
            document.analysis = Promises(document, self._style, Discourse(document))
        except AforesaidError as error:
            return error
        return document

    def _write(self, document: Document, memory: Memory | None = None) -> _Draft:
        discourse = Discourse(document) if memory is None else memory.continued_by(document)
        document.analysis = Promises(document, self._style, discourse)
        return _finish(document, self._generator.generate([document])[0])


class RunningDiscourse:
    """Each call carries on the paragraph of the one before; a blank line starts a new one."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._memory = Memory()
        self._lock = threading.Lock()

    def render(self, template: str, entities: Mapping[str, Any]) -> str:
        return self._write(template, entities).assembly.text

    def explain(self, template: str, entities: Mapping[str, Any]) -> Explanation:
        return self._write(template, entities).explanation()

    def reset(self) -> None:
        """Forget every mention."""
        with self._lock:
            self._memory = Memory()

    def _write(self, template: str, entities: Mapping[str, Any]) -> _Draft:
        with self._lock:
            draft = self._writer._write(self._writer._read(template, entities), self._memory)
            self._memory = remember(draft.discourse, draft.chosen)
        return draft


def render(template: str, entities: Mapping[str, Any], *, lang: str = "en", model: Model = None) -> str:
    """The template's text, with a name, a pronoun or a description chosen for each slot."""
    return Writer(lang, model).render(template, entities)


def _finish(document: Document, wordings: Sequence[Wording]) -> _Draft:
    discourse: Discourse = document.analysis.discourse
    kept = [
        keep_promises(mention, wording) for mention, wording in zip(discourse.mentions, wordings, strict=True)
    ]
    chosen = [candidate for candidate, _ in kept]
    return _Draft(discourse, chosen, [reason for _, reason in kept], Assembly(document, discourse, chosen))

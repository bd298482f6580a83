"""An explanation as one self-contained HTML page."""

import html
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from aforesaid.explanation import Explanation
from aforesaid.mentions.readable_html import readable

_GOLDEN_ANGLE = 137.508  # keeps each new hue far from those before it
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")  # a mention holds one where its 's follows a closing tag
_MENTION = Markup(
    '<span class="mention" tabindex="0" style="--hue: {hue}" aria-describedby="why-{n}">{words}</span>'
)
_EDIT = Markup('<span class="edit" style="--hue: {hue}" data-for="why-{n}">{words}</span>')


class _Mark(NamedTuple):
    """A stretch of the text that belongs to a mention: its own words, or words changed to suit them."""

    start: int
    end: int
    element: Markup
    mention: int


def explanation_page(explanation: Explanation, *, title: str, lang: str, is_html: bool = False) -> str:
    """With `is_html`, the text is shown as a reader would see it, and not as its source."""
    referents = dict.fromkeys(mention.entities for mention in explanation.mentions)
    hues = {
        referent: round((205 + number * _GOLDEN_ANGLE) % 360) for number, referent in enumerate(referents)
    }
    mention_hues = [hues[mention.entities] for mention in explanation.mentions]
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["words"] = _words_in_html if is_html else str
    return environment.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8")).render(
        title=title,
        lang=lang,
        is_html=is_html,
        mentions=explanation.mentions,
        hues=hues,
        text=_marked_text(explanation, mention_hues, is_html=is_html),
    )


def _marked_text(explanation: Explanation, hues: list[int], *, is_html: bool) -> Markup:
    """Each mark passes through the escaping or the HTML parser as a placeholder, and is put back after."""
    text, sign = explanation.text, _unused_sign(explanation.text)
    pieces: list[str] = []
    elements: list[str] = []
    end = 0
    for mark in _marks(explanation):
        words = text[mark.start : mark.end]
        pieces += [text[end : mark.start], f"{sign}{len(elements)}{sign}"]
        if is_html:
            pieces += _TAG.findall(words)
            words = _words_in_html(words)
        elements.append(mark.element.format(hue=hues[mark.mention], n=mark.mention, words=words))
        end = mark.end
    source = "".join([*pieces, text[end:]])
    shown = readable(source, showing=sign) if is_html else escape(source)
    return Markup(re.sub(rf"{sign}(\d+){sign}", lambda found: elements[int(found[1])], str(shown)))


def _words_in_html(source: str) -> str:
    return html.unescape(_TAG.sub("", source))


def _marks(explanation: Explanation) -> Iterator[_Mark]:
    """In the order of the text. An edit that overlaps a mention or another edit shows only on its card."""
    taken = bytearray(len(explanation.text))
    marks = [_Mark(*mention.span, _MENTION, number) for number, mention in enumerate(explanation.mentions)]
    for mark in marks:
        taken[mark.start : mark.end] = b"\1" * (mark.end - mark.start)
    for number, mention in enumerate(explanation.mentions):
        for start, end in (edit.span for edit in mention.edits):
            if start < end and not any(taken[start:end]):
                taken[start:end] = b"\1" * (end - start)
                marks.append(_Mark(start, end, _EDIT, number))
    reached = 0
    for mark in sorted(marks, key=lambda mark: (mark.start, mark.end)):
        # An empty mention may lie inside an edit, as a clitic does that has joined its verb.
        yield mark._replace(start=max(mark.start, reached), end=max(mark.end, reached))
        reached = max(mark.end, reached)


def _unused_sign(text: str) -> str:
    """A private-use character that the text does not hold, even as a character reference."""
    used = set(html.unescape(text))
    return next(sign for sign in map(chr, count(0xF0000)) if sign not in used)

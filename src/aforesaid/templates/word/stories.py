"""The paragraphs of a part's XML, and the run that each of their characters lies in.

A story is a text that is read by itself: the body, a header, a footer, a note or a text box.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
FIXED = -1  # the owner of a character that is never rewritten

_PARAGRAPH, _RUN, _TEXT = W + "p", W + "r", W + "t"
_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_STORIES = {
    W + "body": "",
    W + "hdr": "header",
    W + "ftr": "footer",
    W + "footnote": "footnote",
    W + "endnote": "endnote",
    W + "txbxContent": "text box",
}
_SET_APART = (W + "tc", W + "hdr", W + "ftr", W + "txbxContent")
_STRUCK_OUT = (W + "del", W + "moveFrom")
_HEADING_STYLE = re.compile(r"(?:heading|toc|contents) \d|(?:sub)?title|caption", re.IGNORECASE)
_BODY_LEVEL = "9"
_SENTENCE = re.compile(r"\S\s+\S.*[.!?…][\"”’)]*(?:\s|$)", re.DOTALL)

Kind = Literal["prose", "item", "heading", "label"]


@dataclass
class Paragraph:
    kind: Kind
    text: str = ""  # with a tab as \t and a line break as \n
    owners: list[int] = field(default_factory=list)  # for each character, an index among the holes


@dataclass
class Story:
    name: str  # empty for the body
    paragraphs: list[Paragraph]


def heading_styles(styles: Any) -> set[str]:
    """The ids of the styles for headings, titles and captions, and of those based on them."""
    by_id = {style.get(W + "styleId"): style for style in styles.iter(W + "style")}

    def is_heading(style: Any) -> bool:
        for _ in by_id:  # so that styles based on each other end too
            if style is None:
                break
            if _HEADING_STYLE.fullmatch(_setting(style, "name") or ""):
                return True
            if (level := _setting(style, "pPr", "outlineLvl")) is not None:
                return level != _BODY_LEVEL
            style = by_id.get(_setting(style, "basedOn"))
        return False

    return {name for name, style in by_id.items() if is_heading(style)}


def read_stories(root: Any, headings: set[str], holes: list[Any]) -> list[Story]:
    """The stories that have braces. Each text element that may be rewritten is added to `holes`."""
    contents: dict[Any, list[Any]] = {paragraph: [] for paragraph in root.iter(_PARAGRAPH)}
    for element in root.iter(_TEXT, *_CHARACTERS):
        holder = next(element.iterancestors(_PARAGRAPH, *_STRUCK_OUT), None)
        if element.getparent().tag == _RUN and holder in contents:
            contents[holder].append(element)
    stories: dict[Any, list[Paragraph]] = {}
    with_lists = set()  # a slot has led into a list there, so a later paragraph's verbs may change
    for element, own in contents.items():
        story = next(element.iterancestors(*_STORIES), root)
        paragraph = _paragraph(element, own, headings, holes, may_change=story in with_lists)
        stories.setdefault(story, []).append(paragraph)
        if _has_braces(paragraph.text) and paragraph.text.rstrip().endswith(":"):
            with_lists.add(story)
    found, counts = [], Counter[str]()
    for story, paragraphs in stories.items():
        name = _STORIES.get(story.tag, "")
        if story.get(W + "type", "normal") == "normal":  # and so not the rule above the notes
            counts[name] += 1
        if any(_has_braces(paragraph.text) for paragraph in paragraphs):
            found.append(Story(f"{name} {counts[name]}" if name.endswith("note") else name, paragraphs))
    return found


def _paragraph(
    element: Any, contents: list[Any], headings: set[str], holes: list[Any], *, may_change: bool
) -> Paragraph:
    texts = [
        re.sub(r"[\r\n]", " ", each.text or "") if each.tag == _TEXT else _CHARACTERS[each.tag]
        for each in contents
    ]
    text = "".join(texts)
    paragraph = Paragraph(_kind(element, text, headings), text)
    may_change = may_change or _has_braces(text)
    for each, own in zip(contents, texts, strict=True):
        is_hole = may_change and each.tag == _TEXT
        paragraph.owners += [len(holes) if is_hole else FIXED] * len(own)
        if is_hole:
            holes.append(each)
            _unbind(each)
    return paragraph


def _kind(element: Any, text: str, headings: set[str]) -> Kind:
    level = _setting(element, "pPr", "outlineLvl")
    if _setting(element, "pPr", "pStyle") in headings or level not in (None, _BODY_LEVEL):
        return "heading"
    # Letters and contracts are often laid out in tables, so a cell with a sentence in it is prose.
    is_set_apart = next(element.iterancestors(*_SET_APART), None) is not None
    if is_set_apart and not _SENTENCE.search(text[:2000]):
        return "label"
    is_numbered = element.find(f"{W}pPr/{W}numPr") is not None
    return "item" if is_numbered or (_setting(element, "pPr", "pStyle") or "").startswith("List") else "prose"


def _unbind(text: Any) -> None:
    """Word refills a content control from the property that it is bound to, which still holds the slot."""
    for control in text.iterancestors(W + "sdt") if _has_braces(text.text or "") else ():
        for binding in control.findall(f"{W}sdtPr/{{*}}dataBinding"):
            binding.getparent().remove(binding)


def _has_braces(text: str) -> bool:
    return "{" in text or "}" in text


def _setting(element: Any, *path: str) -> str | None:
    found = element.find("/".join(W + step for step in path))
    return None if found is None else str(found.get(W + "val"))

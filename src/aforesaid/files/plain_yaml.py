"""YAML read as plain data. Values are built from the parser's events, so that no guess rewrites them."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from aforesaid.errors import DataError
from aforesaid.files.nesting import MAX_DEPTH, TOO_DEEP
from aforesaid.files.typed import Cell, number_if_exact

MAX_ALIAS_CHARACTERS = 20_000_000

_WORDS = dict.fromkeys(("", "~", "null", "NULL"), None) | {
    spelling: value
    for value in (True, False)
    for spelling in (str(value), str(value).lower(), str(value).upper())
}
_TAG = "tag:yaml.org,2002:"
_TEXT_TAGS = ("!", f"{_TAG}str")
_PLAIN_TAGS = {None, *_TEXT_TAGS, *(_TAG + name for name in "map seq int float bool null timestamp".split())}
_MERGE = "<<"


def parse_yaml(text: str, source: str) -> Any:
    """Keys are text. A value is text too, but for true, false, null, and numbers that print as typed."""
    builder = _Builder()
    try:
        for event in yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            try:
                builder.take(event)
            except DataError as error:
                line = event.start_mark.line + 1 if event.start_mark else 1
                raise DataError(f"{source}, line {line}: {error}") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f"{source}, line {mark.line + 1}, column {mark.column + 1}" if mark else source
        if "nesting depth" in str(error.problem):  # the scanner runs ahead of the builder's own check
            raise DataError(f"{place}: {TOO_DEEP}") from None
        raise DataError(
            f"{place}: this is not valid YAML ({error.problem}). "
            "Indent with spaces, and quote text that holds a colon or starts with punctuation."
        ) from None
    except yaml.YAMLError as error:
        cause = str(error).splitlines()[0]
        raise DataError(f"{source} is not valid YAML ({cause}). Check its encoding.") from None
    return builder.root


@dataclass(slots=True)
class _Node:
    value: Any
    anchor: str | None
    size: int = 1  # in characters, with aliases written out
    height: int = 0
    key: str | None = None  # of a mapping that awaits its value
    merging: bool = False  # that key is an unquoted <<
    merged: list[dict[str, Any]] = field(default_factory=list)


class _Builder:
    def __init__(self) -> None:
        self.root: Any = None
        self._open: list[_Node] = []
        self._anchors: dict[str, _Node] = {}
        self._aliased = 0

    def take(self, event: yaml.Event) -> None:
        if getattr(event, "tag", None) not in _PLAIN_TAGS:
            raise DataError("only plain data is read. Remove the tag, or quote text that starts with '!'.")
        if isinstance(event, yaml.ScalarEvent):
            is_text = event.style or event.tag in _TEXT_TAGS or self._awaits_key()
            value = event.value if is_text else _WORDS.get(event.value, event.value)
            if not is_text and isinstance(value, str):
                value = number_if_exact(value)
            if value == _MERGE and self._awaits_key():
                self._open[-1].merging = not event.style
            self._place(_Node(value, event.anchor, len(event.value) + 1))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) == MAX_DEPTH:
                raise DataError(TOO_DEEP)
            container: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self._open.append(_Node(container, event.anchor, height=1))
        elif isinstance(event, yaml.CollectionEndEvent):
            node = self._open.pop()
            for defaults in node.merged:
                node.value |= {key: value for key, value in defaults.items() if key not in node.value}
            self._place(node)
        elif isinstance(event, yaml.AliasEvent):
            self._place(self._aliased_node(event.anchor or ""))

    def _awaits_key(self) -> bool:
        return bool(self._open) and isinstance(self._open[-1].value, dict) and self._open[-1].key is None

    def _aliased_node(self, anchor: str) -> _Node:
        node = self._anchors.get(anchor)
        if node is None:
            raise DataError(
                f"the alias *{anchor:.60} has no finished anchor above it. If it is text, quote it."
            )
        self._aliased += node.size
        if self._aliased > MAX_ALIAS_CHARACTERS:
            raise DataError(
                f"aliases repeat over the limit of {MAX_ALIAS_CHARACTERS:,} characters. Use fewer."
            )
        if len(self._open) + node.height > MAX_DEPTH:
            raise DataError(TOO_DEEP)
        return node

    def _place(self, node: _Node) -> None:
        if node.anchor:
            self._anchors[node.anchor] = node
        if not self._open:
            if self.root is not None and node.value is not None:
                raise DataError("a second document ends here. Remove the --- line that starts it.")
            self.root = self.root if node.value is None else node.value
            return
        parent = self._open[-1]
        parent.size += node.size
        parent.height = max(parent.height, node.height + 1)
        if isinstance(parent.value, list):
            parent.value.append(node.value)
        elif parent.key is None:
            parent.key = _key(node.value, parent.value)
        else:
            if parent.merging:
                parent.merged += _mappings_to_merge(node.value)
            else:
                parent.value[parent.key] = node.value
            parent.key, parent.merging = None, False


def _key(value: object, mapping: dict[str, Any]) -> str:
    if isinstance(value, dict | list):
        raise DataError("a key must be text. Quote a value that starts with a brace or a bracket.")
    if str(value) in mapping:
        raise DataError(f"the key {str(value)!r:.60} is given twice. Keep one.")
    return str(value)


def _mappings_to_merge(value: object) -> list[dict[str, Any]]:
    mappings: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(mapping, dict) for mapping in mappings):
        raise DataError(f"{_MERGE} must be given a mapping, or a list of mappings.")
    return mappings


class _Dumper(yaml.SafeDumper):
    """Quotes whatever text this reader, or any other, would take for something else."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        is_number = not isinstance(number_if_exact(text), str)
        # Only double quotes keep Unicode's other line breaks as they are.
        style = '"' if is_number or re.search("[\x85\u2028\u2029]", text) else None
        return self.represent_scalar(f"{_TAG}str", str(text), style)

    def represent_typed(self, text: str) -> yaml.ScalarNode:
        """A number or a date as it was typed, so that it still takes a format when it is read back."""
        if re.fullmatch(r"-?\d+\.\d+|\d{4}-\d\d-\d\d", text) and isinstance(number_if_exact(text), str):
            return self.represent_scalar(_TAG + ("float" if "." in text else "timestamp"), str(text))
        return self.represent_text(text)


_Dumper.add_multi_representer(str, _Dumper.represent_text)
_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(Cell, _Dumper.represent_typed)


def dump_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False)

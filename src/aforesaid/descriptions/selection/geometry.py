"""Where a scene's objects are, from points, boxes or latitudes and longitudes."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from aforesaid.descriptions.lexicon.spelling import as_scalar, is_placeholder, value_key
from aforesaid.descriptions.selection.table import Table
from aforesaid.errors import AforesaidError, EntityError, did_you_mean

BOX_FORMATS = {"xyxy": "xyxy", "xywh": "xywh", "cxcywh": "cxcywh", "coco": "xywh", "yolo": "cxcywh"}
# A box given as a mapping names its own format.
_BOX_KEYS = {
    ("xmin", "ymin", "xmax", "ymax"): "xyxy",
    ("x1", "y1", "x2", "y2"): "xyxy",
    ("left", "top", "right", "bottom"): "xyxy",
    ("x", "y", "width", "height"): "xywh",
    ("x", "y", "w", "h"): "xywh",
    ("left", "top", "width", "height"): "xywh",
}
ACROSS, DOWN = 0, 1
_LARGEST = 1e100


class Box(NamedTuple):
    """A centre and a size. `y` grows downwards, and a point has no size."""

    x: float
    y: float
    width: float = 0.0
    height: float = 0.0

    def gap(self, other: "Box", axis: int) -> float:
        """The space between their edges; negative where they overlap."""
        return abs(self[axis] - other[axis]) - (self[axis + 2] + other[axis + 2]) / 2

    def distance(self, other: "Box") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def is_within(self, other: "Box") -> bool:
        is_smaller = self.width * self.height < other.width * other.height / 2
        return is_smaller and all(-self.gap(other, axis) >= 0.9 * self[axis + 2] for axis in (ACROSS, DOWN))


def box_format(name: object) -> str:
    if not isinstance(name, str) or value_key(name) not in BOX_FORMATS:
        raise AforesaidError(
            f"Unknown box format {name!r:.60}. Use one of: {', '.join(BOX_FORMATS)}."
            f"{did_you_mean(str(name), BOX_FORMATS)}"
        )
    return BOX_FORMATS[value_key(name)]


class Geometry:
    def __init__(self, table: Table, bbox: str) -> None:
        self._table = table
        self._format = box_format(bbox)
        keys = table.coordinates.keys()
        self.is_map = {"latitude", "longitude"} <= keys and keys.isdisjoint(("x", "y", "bbox"))

    @cached_property
    def boxes(self) -> list[Box | None]:
        """None for an object that is not placed."""
        if self.is_map:
            return self._projected()
        size, keys = len(self._table.rows), self._table.coordinates
        boxes: list[Box | None] = [None] * size
        if "x" in keys or "y" in keys:
            xs, ys = (self._numbers(name) if name in keys else [0.0] * size for name in ("x", "y"))
            boxes = [None if x is None or y is None else Box(x, y) for x, y in zip(xs, ys, strict=True)]
        if "bbox" in keys:
            boxes = [self._box(index) or point for index, point in enumerate(boxes)]
        return boxes

    @cached_property
    def grain(self) -> float:
        """The least distance that shows between two points: 2% of the scene, or less in a crowded one."""
        placed = [box for box in self.boxes if box]
        extent = max(max(values) - min(values) for values in list(zip(*placed, strict=True))[:2])
        return float(extent * min(0.02, 0.5 / len(placed)))

    def _projected(self) -> list[Box | None]:
        """North is up, and a degree of longitude shrinks towards the poles."""
        pairs = list(zip(self._numbers("latitude"), self._numbers("longitude"), strict=True))
        placed = [(north, east) for north, east in pairs if north is not None and east is not None]
        latitude, meridian = placed[0] if placed else (0.0, 0.0)
        shrink = math.cos(math.radians(latitude))
        return [
            None
            if north is None or east is None
            else Box(((east - meridian + 180) % 360 - 180) * shrink, -north)
            for north, east in pairs
        ]

    def _numbers(self, name: str) -> list[float | None]:
        key = self._table.coordinates[name]
        return [self._number(row.get(key), key, index) for index, row in enumerate(self._table.rows)]

    def _number(self, cell: Any, key: str, index: int) -> float | None:
        if type(cell) in (int, float) and -_LARGEST < cell < _LARGEST:
            return float(cell)
        if is_placeholder(cell := as_scalar(cell)):
            return None
        try:
            number = float(cell.replace(",", ".") if isinstance(cell, str) else cell)
        except (TypeError, ValueError, OverflowError):
            number = math.inf
        if not abs(number) < _LARGEST:
            raise EntityError(f"In {self._table.label(index)}, {key!r} needs a number, not {cell!r:.60}.")
        return number

    def _box(self, index: int) -> Box | None:
        key, form = self._table.coordinates["bbox"], self._format
        cell: Any = as_scalar(self._table.rows[index].get(key))
        if not isinstance(cell, list | tuple):
            if isinstance(cell, Mapping):
                names = next((names for names in _BOX_KEYS if cell.keys() >= set(names)), None)
                cell, form = ([cell[name] for name in names], _BOX_KEYS[names]) if names else (cell, form)
            elif is_placeholder(cell):
                return None
        is_four = isinstance(cell, list | tuple) and len(cell) == 4
        numbers = [
            n for item in (cell if is_four else ()) if (n := self._number(item, key, index)) is not None
        ]
        if len(numbers) != 4:
            raise EntityError(
                f"In {self._table.label(index)}, {key!r} must be four numbers, not {cell!r:.60}."
            )
        box = _centred(numbers, form)
        if box.width < 0 or box.height < 0:
            remedy = " For [x, y, width, height], ask for the box format coco." if form == "xyxy" else ""
            raise EntityError(
                f"In {self._table.label(index)}, the box {cell!r:.60} ends before it starts.{remedy}"
            )
        return box


def _centred(numbers: Sequence[float], form: str) -> Box:
    x, y, width, height = numbers
    if form == "xyxy":
        width, height = width - x, height - y
    return Box(x, y, width, height) if form == "cxcywh" else Box(x + width / 2, y + height / 2, width, height)

"""Relations that coordinates imply: "next to the laptop", "on the table", "near Hyde Park"."""

import heapq
from collections.abc import Callable, Iterator, Sequence

from aforesaid.descriptions.selection.geometry import ACROSS, DOWN, Box, Geometry
from aforesaid.descriptions.selection.lines import Option
from aforesaid.descriptions.selection.positions import Boxes

_NEIGHBOURS = 6  # how many of the nearest objects may be landmarks
_CLEARLY_FURTHER = 1.8
_DIRECTIONS = (("left", "right"), ("above", "below"))
_HOLDING = {"surface": "on", "container": "in"}


def landmark_options(
    targets: Sequence[int], boxes: Boxes, geometry: Geometry, kind_of: Callable[[int], str | None]
) -> Iterator[Option]:
    """Each relation to a nearby object that holds of the targets and of none of their rivals in `boxes`."""
    own = [boxes[index] for index in targets]
    rivals = [box for index, box in boxes.items() if index not in targets]
    others = {index: box for index, box in enumerate(geometry.boxes) if box and index not in boxes}
    nearest = heapq.nsmallest(_NEIGHBOURS, others, key=lambda index: _clearance(own[0], others[index]))
    for order, index in enumerate(nearest):
        landmark, cost = others[index], 1.7 + order / 5
        if all(box.is_within(landmark) for box in own):
            relation = _HOLDING.get(kind_of(index) or "")
            if relation and not any(_overlap(rival, landmark) for rival in rivals):
                yield Option(cost - 0.5, (), (relation, index))
            continue
        reach = max(box.distance(landmark) for box in own)
        nearest_rival = min(rival.distance(landmark) for rival in rivals)
        if nearest_rival > _CLEARLY_FURTHER * reach and not any(_overlap(box, landmark) for box in rivals):
            is_beside = not geometry.is_map and order < 2 and all(_is_beside(box, landmark) for box in own)
            yield Option(cost, (), ("next-to" if is_beside else "near", index))
        if not geometry.is_map and (relation := _direction(own, rivals, landmark)):
            yield Option(cost + 0.1, (), (relation, index))


def _direction(own: Sequence[Box], rivals: Sequence[Box], landmark: Box) -> str | None:
    """The side of the landmark that the targets are squarely on, if no rival is anywhere on that side."""
    for axis, names in enumerate(_DIRECTIONS):
        for sign, name in zip((-1, 1), names, strict=True):
            is_squarely = all(
                sign * (box[axis] - landmark[axis]) > 2 * abs(box[1 - axis] - landmark[1 - axis])
                and box.gap(landmark, axis) >= -box[axis + 2] / 4
                for box in own
            )
            if is_squarely and all(sign * (box[axis] - landmark[axis]) <= 0 for box in rivals):
                return name
    return None


def _clearance(first: Box, second: Box) -> float:
    return max(first.gap(second, ACROSS), first.gap(second, DOWN), 0) + first.distance(second) / 2


def _overlap(first: Box, second: Box) -> bool:
    return first.gap(second, ACROSS) < 0 and first.gap(second, DOWN) < 0


def _is_beside(box: Box, landmark: Box) -> bool:
    """Level with it and, where sizes are known, less than its own width away."""
    is_level = abs(box.x - landmark.x) > abs(box.y - landmark.y)
    return is_level and (not box.width or box.gap(landmark, ACROSS) < max(box.width, landmark.width))

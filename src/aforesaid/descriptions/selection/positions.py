"""Positions among look-alikes: "on the left", "in the middle", "the second from the right in the top row"."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median

from aforesaid.descriptions.realisation.meaning import LEAST, MOST, POSITION, ROW, Ranking
from aforesaid.descriptions.selection.geometry import ACROSS, DOWN, Box, Geometry
from aforesaid.descriptions.selection.lines import WITH_A_LOOK, Line, Option

_SIDES = (("left", "right"), ("top", "bottom"))
_COMPASS = (("west", "east"), ("north", "south"))
_LONGEST_WITH_A_MIDDLE = 7
_EASILY_COUNTED = 5
# Of two objects, one is not "on the left" if it is far more above the other than beside it.
_SLANT = 0.15
_OVERLAP = 0.25  # boxes whose centres are closer than this share of their size are level
_CLEARLY_LARGER = 1.5  # times the area
# The costs of the last resorts.
_IN_A_CROWD, _ROWS_IN_A_SCATTER = 100.0, 1000.0
Boxes = Mapping[int, Box]


def position_options(targets: Sequence[int], boxes: Boxes, geometry: Geometry) -> Iterator[Option]:
    """`boxes` are those of the targets and of all their rivals."""
    columns = list(zip(*boxes.values(), strict=True))
    spreads = [max(columns[axis]) - min(columns[axis]) for axis in (ACROSS, DOWN)]
    grains = [max(geometry.grain, _OVERLAP * median(columns[axis + 2])) for axis in (ACROSS, DOWN)]
    for axis, sides in enumerate(_COMPASS if geometry.is_map else _SIDES):
        # People count along the longer side.
        extra = 0.0 if spreads[axis] >= spreads[1 - axis] * (1.5 if axis == DOWN else 1 / 1.5) else 0.6
        plain = _line(boxes, axis, max(grains[axis], _SLANT * spreads[1 - axis]))
        across = _line(boxes, 1 - axis, grains[1 - axis])
        # "In the middle" names no axis, so it must not fit another object along the other one.
        has_middle = spreads[1 - axis] < spreads[axis] / 2 or list(targets) == [
            across.order[len(across) // 2]
        ]
        for option in along(targets, plain, sides, has_middle):
            # Directions on a map come after its landmarks.
            penalty = (extra / 2 if option.rankings[0].is_loose else extra) + 1.5 * geometry.is_map
            yield option._replace(cost=option.cost + penalty)
        for option in along(targets, _line(boxes, axis, grains[axis]), sides, has_middle):
            yield option._replace(cost=option.cost + extra + WITH_A_LOOK)
    if len(targets) == 1:
        yield from _in_a_crowd(targets[0], boxes, grains, _COMPASS if geometry.is_map else _SIDES)
    if len(targets) == 1 and not geometry.is_map:
        yield from _in_rows(targets[0], boxes, grains)
        yield from _in_a_corner(targets[0], boxes, columns, spreads, grains)
    if all(box.width and box.height for box in boxes.values()):
        areas = {index: box.width * box.height for index, box in boxes.items()}
        by_area = Line(areas, lambda smaller, larger: larger >= _CLEARLY_LARGER * smaller)
        for end in (MOST, LEAST):
            if by_area.rank(targets, from_end=end == MOST) == 1:
                yield Option(2.2, (Ranking("area", end, is_loose=len(boxes) == 2),))


def along(
    targets: Sequence[int], line: Line, sides: Sequence[str], has_middle: bool = True
) -> Iterator[Option]:
    """The targets' place in a row, from either end."""
    span = line.amounts[-1] - line.amounts[0]
    for from_end, side in enumerate(sides):
        rank = line.rank(targets, from_end=bool(from_end))
        if rank == 1:
            amounts = line.amounts[::-1] if from_end else line.amounts
            step = abs(amounts[len(targets)] - amounts[len(targets) - 1])
            is_loose = step >= span / 3 and (len(line) <= 3 or len(targets) > 1 or step >= span / 2)
            yield Option(1.0 if is_loose else 1.4, (Ranking(POSITION, side, is_loose=is_loose),))
        elif rank is not None:
            cost = 2.0 + rank / 2 + from_end / 100 + (rank > _EASILY_COUNTED)
            yield Option(cost, (Ranking(POSITION, side, rank),))
    middle, is_odd = divmod(len(line), 2)
    if (
        has_middle
        and is_odd
        and len(line) <= _LONGEST_WITH_A_MIDDLE
        and list(targets) == [line.order[middle]]
    ):
        offsets = [abs(amount - line.amounts[0] - span / 2) for amount in line.amounts]
        if min(offsets) == offsets[middle] and len(line.clusters()) == len(line):
            yield Option(1.5, (Ranking(POSITION, "middle", is_loose=True),))


def _line(boxes: Boxes, axis: int, grain: float) -> Line:
    return Line({index: box[axis] for index, box in boxes.items()}, lambda low, high: high - low > grain)


def _in_a_crowd(
    target: int, boxes: Boxes, grains: Sequence[float], sides: Sequence[Sequence[str]]
) -> Iterator[Option]:
    """A count past objects that are level with each other, for a target that visibly stands apart."""
    own, rivals = boxes[target], [box for index, box in boxes.items() if index != target]
    if any(abs(box.x - own.x) <= grains[ACROSS] and abs(box.y - own.y) <= grains[DOWN] for box in rivals):
        return
    for axis in (ACROSS, DOWN):
        if nearest := min(abs(box[axis] - own[axis]) for box in rivals):
            before = sum(box[axis] < own[axis] for box in rivals)
            for side, rank in zip(sides[axis], (before + 1, len(boxes) - before), strict=True):
                doubt = _ROWS_IN_A_SCATTER / 2 if nearest <= grains[axis] else 0
                yield Option(_IN_A_CROWD + rank + doubt, (Ranking(POSITION, side, rank),))


def _in_rows(target: int, boxes: Boxes, grains: Sequence[float]) -> Iterator[Option]:
    """In a grid, a row and a place in it."""
    heights = sorted(box.y for box in boxes.values())
    # A step that is small beside the space between rows starts no new one.
    widest = max(lower - upper for upper, lower in pairwise(heights))
    grain = max(grains[DOWN], min(widest / 8, (heights[-1] - heights[0]) / 10))
    rows = _line(boxes, DOWN, grain).clusters()
    thickest = max(boxes[row[-1]].y - boxes[row[0]].y for row in rows)
    if len(rows) < 2 or thickest > 2 * grain:
        return
    closest = min(boxes[lower[0]].y - boxes[upper[-1]].y for upper, lower in pairwise(rows))
    number = next(number for number, row in enumerate(rows, 1) if target in row)
    # A keypad may have a row of one key, but a scatter of objects has no rows.
    is_grid = sum(len(row) > 1 for row in rows) > len(rows) / 2 and closest > 3 * thickest
    end, rank = ("bottom", 1) if number == len(rows) else ("top", number)
    extra = min(1.0 + rank / 10, 2.0) + (0 if is_grid else _ROWS_IN_A_SCATTER)
    row = _line({index: boxes[index] for index in rows[number - 1]}, ACROSS, grains[ACROSS])
    if len(row) == 1:
        yield Option(1.0 + extra, (Ranking(ROW, end, rank),))
        return
    for option in along([target], row, _SIDES[ACROSS]):
        yield Option(
            option.cost + extra, (Ranking(ROW, end, rank), option.rankings[0]), None, tuple(row.order)
        )


def _in_a_corner(
    target: int,
    boxes: Boxes,
    columns: Sequence[Sequence[float]],
    spreads: Sequence[float],
    grains: Sequence[float],
) -> Iterator[Option]:
    """The target is at a corner of the group, and nothing else is near that corner."""
    if min(spreads) <= max(spreads) * _SLANT or any(spreads[axis] <= grains[axis] for axis in (ACROSS, DOWN)):
        return
    lows = [min(columns[axis]) for axis in (ACROSS, DOWN)]
    shares = {
        index: ((box.x - lows[ACROSS]) / spreads[ACROSS], (box.y - lows[DOWN]) / spreads[DOWN])
        for index, box in boxes.items()
    }
    across, down = (round(share) for share in shares[target])
    reaches = {index: max(abs(x - across), abs(y - down)) for index, (x, y) in shares.items()}
    own = reaches.pop(target)
    if own <= 0.15 and min(reaches.values()) >= own + 0.2:
        corner = f"{_SIDES[DOWN][down]} {_SIDES[ACROSS][across]}"
        yield Option(1.8, (Ranking(POSITION, corner, is_loose=True),))

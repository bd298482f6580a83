"""A listener, who has only the reasons' attributes and values, must find exactly the targets."""

import math
import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aforesaid.descriptions import describe, explain_description
from aforesaid.errors import EntityError

GRAMS = {"g": 1, "kg": 1000}
SIDES = {"left": (0, 1), "right": (0, -1), "top": (1, 1), "bottom": (1, -1)}
DIRECTIONS = {"left": (0, -1), "right": (0, 1), "above": (1, -1), "below": (1, 1)}


def centre(thing):
    if "bbox" not in thing:
        return thing["x"], thing["y"]
    left, top, right, bottom = thing["bbox"]
    return (left + right) / 2, (top + bottom) / 2


def amount(thing, name):
    if name == "area":
        left, top, right, bottom = thing["bbox"]
        return (right - left) * (bottom - top)
    if name == "weight":
        number, unit = thing[name].split()
        return float(number) * GRAMS[unit]
    return thing[name]


def at_rank(things, key, rank, count):
    """Nothing, where a tie leaves the listener in doubt."""
    ordered = sorted(things, key=key)
    end = rank - 1 + count
    picked, beside = ordered[rank - 1 : end], ordered[max(rank - 2, 0) : rank - 1] + ordered[end : end + 1]
    return [] if {key(thing) for thing in picked} & {key(thing) for thing in beside} else picked


def ranked(things, reason, count):
    name, end, rank = reason.attribute, reason.value, reason.rank
    if end in ("most", "least"):
        return at_rank(things, lambda thing: amount(thing, name) * (-1 if end == "most" else 1), rank, count)
    if name == "row":
        rows = sorted({round(centre(thing)[1] / 100) for thing in things}, reverse=end == "bottom")
        return [thing for thing in things if round(centre(thing)[1] / 100) == rows[rank - 1]]
    if end in SIDES:
        axis, sign = SIDES[end]
        return at_rank(things, lambda thing: sign * centre(thing)[axis], rank, count)
    xs, ys = zip(*map(centre, things), strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    if end == "middle":
        axis = 0 if width >= height else 1
        return at_rank(things, lambda thing: centre(thing)[axis], len(things) // 2 + 1, count)
    corner = (min if "left" in end else max)(xs) / width, (min if "top" in end else max)(ys) / height
    return at_rank(
        things, lambda t: math.dist((centre(t)[0] / width, centre(t)[1] / height), corner), 1, count
    )


def related(things, relation, landmark, count):
    if relation in DIRECTIONS:
        axis, sign = DIRECTIONS[relation]
        return [thing for thing in things if sign * (centre(thing)[axis] - centre(landmark)[axis]) > 0]
    assert relation in ("near", "next-to")
    return at_rank(things, lambda thing: math.dist(centre(thing), centre(landmark)), 1, count)


def listen(reasons, scene):
    """What the first phrase of the reasons picks out. It takes that phrase's reasons off the list."""
    first = reasons.pop(0)
    count = len(first.about)  # which the phrase says as a numeral or a singular
    things = [thing for thing in scene if thing["noun"] == first.value]
    while reasons and reasons[0].attribute != "noun":
        reason = reasons.pop(0)
        before = things
        if reason.rank:
            things = ranked(things, reason, count)
        elif isinstance(reason.value, dict):
            (landmark,) = listen(reasons, scene)
            things = related(things, reason.attribute, landmark, count)
        elif reason.attribute == "weight":
            said = amount({"weight": reason.value}, "weight")
            things = [thing for thing in things if math.isclose(amount(thing, "weight"), said)]
        else:
            things = [thing for thing in things if thing[reason.attribute] == reason.value]
        assert list(reason.ruled_out) == [thing for thing in before if thing not in things]
    return things


def make_scene(draw):
    """Each object but a vase has a cell of its own in a grid of squares 100 wide, near its centre."""
    columns, rows = draw.randint(1, 7), draw.randint(1, 4)
    cells = [(column, row) for column in range(columns) for row in range(rows)]
    keys = draw.sample(["colour", "weight", "width", "price"], draw.randint(0, 2))
    placing = draw.choice(["points", "boxes", "boxes", None] if keys else ["points", "boxes"])
    scene = []
    for number, (column, row) in enumerate(draw.sample(cells, draw.randint(1, min(len(cells), 14)))):
        grams = draw.choice([250, 500, 510, 1000, 2500])
        values = {
            "colour": draw.choice(["red", "blue"]),
            "weight": draw.choice([f"{grams} g", f"{grams / 1000} kg"]),
            "width": draw.choice([10, 20, 20.5, 30, 45]),
            "price": draw.randint(1, 30),
        }
        thing = {"id": number, "noun": draw.choice(["cup"] * 5 + ["book", "book", "lamp", "clock"])}
        x, y, half = (
            100 * column + draw.randint(-4, 4),
            100 * row + draw.randint(-4, 4),
            draw.choice([20, 22, 40]),
        )
        places = {"points": {"x": x, "y": y}, "boxes": {"bbox": [x - half, y - half, x + half, y + half]}}
        scene.append(thing | {key: values[key] for key in keys} | places.get(placing, {}))
    targets = draw.sample(scene, min(len(scene), draw.choice([1, 1, 1, 2, 3])))
    if placing == "points" and draw.random() < 0.6:
        x, y = draw.choice([(30, 0), (-30, 0), (0, 30), (0, -30)])
        scene.append(
            targets[0] | {"id": -1, "noun": "vase", "x": targets[0]["x"] + x, "y": targets[0]["y"] + y}
        )
    return scene, targets, placing


def check(draw, algorithm):
    scene, targets, placing = make_scene(draw)
    try:
        selection = explain_description(targets, scene, algorithm=algorithm)
    except EntityError:

        def looks(thing):
            return [amount(thing, key) for key in thing if key != "id"]

        others = [looks(thing) for thing in scene if thing not in targets]
        assert placing is None and any(looks(target) in others for target in targets)
        return []
    reasons, found = list(selection.reasons), []
    while reasons:
        found += listen(reasons, scene)
    assert sorted(thing["id"] for thing in found) == sorted(thing["id"] for thing in targets), selection
    return selection.reasons


@settings(max_examples=150)
@given(st.randoms(use_true_random=False), st.sampled_from(["incremental", "greedy", "full-brevity"]))
def test_the_reasons_pick_out_exactly_the_targets(draw, algorithm):
    check(draw, algorithm)


def test_the_scenes_call_for_every_kind_of_reason():
    used = Counter()
    for seed in range(400):
        for reason in check(random.Random(seed), "incremental"):
            used.update([reason.attribute, str(reason.value), "set" * (len(reason.about) > 1)])
    assert {"most", "least", "left", "bottom", "middle", "top left", "row", "next-to", "area", "set"} <= set(
        used
    )


def test_a_landmarks_reasons_follow_its_relation():
    scene = [{"id": f"table{n}", "noun": "table", "width": 80 * n} for n in (1, 2)]
    scene += [{"id": f"cup{n}", "noun": "cup", "on": f"table{n}"} for n in (1, 2)]
    selection = explain_description("cup2", scene)
    assert selection.text == describe("cup2", scene) == "the cup on the wider table"
    assert [reason[1:] for reason in selection.reasons] == [
        ("noun", "cup", None, (scene[0], scene[1])),
        ("on", scene[1], None, (scene[2],)),
        ("noun", "table", None, ()),
        ("width", "most", 1, (scene[0],)),
    ]


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_no_two_objects_of_a_crowd_get_the_same_words(lang):
    draw = random.Random(1)
    scene = [{"noun": draw.choice(["cup", "book"]), "x": 30 * (n % 8), "y": 30 * (n // 8)} for n in range(48)]
    assert len({describe(thing, scene, lang=lang) for thing in scene}) == len(scene)

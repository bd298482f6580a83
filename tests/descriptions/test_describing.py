import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aforesaid import AforesaidError, Entity
from aforesaid.descriptions import describe, learn_preferences
from aforesaid.descriptions.selection import singling_out
from aforesaid.errors import EntityError

ALGORITHMS = ["incremental", "greedy", "full-brevity"]


def chairs(*attributes):
    return [{"noun": "chair", **own} for own in attributes]


def test_from_a_scene_to_a_phrase():
    scene = chairs(
        {"colour": "red", "size": "large", "y-dimension": 1},
        {"colour": "red", "size": "large", "y-dimension": 2},
        {"colour": "red", "size": "small", "y-dimension": 1},
        {"colour": "blue", "size": "large", "y-dimension": 1},
    )
    assert describe(scene[0], scene, lang="pt") == "a cadeira vermelha grande na linha superior"
    assert describe(scene[0], scene[1:], lang="pt", method="ngram").startswith("a cadeira ")
    assert describe(dict(scene[3]), iter(scene)) == "the blue chair"


def test_entities_keep_their_number_and_gender():
    red, blue = (Entity(noun="botão", plural=True, attributes={"cor": cor}) for cor in ("vermelho", "azul"))
    assert describe(blue, [red, blue], lang="pt") == "os botões azuis"
    young, old = (Entity(noun="person", gender="female", attributes={"age": age}) for age in ("young", "old"))
    assert describe(young, [old], lang="pt") == "a moça"
    him, her = (Entity(noun="teacher", gender=gender) for gender in ("male", "female"))
    assert describe(her, [him, her]) == "the female teacher"


def test_the_algorithms_differ_as_published():
    # `wide` rules out most, but `tall` and `long` together rule out all.
    lacks = [["wide", "tall"], ["wide", "tall"], ["wide", "long"], ["wide", "long"], ["tall"], ["long"]]
    own = {"colour": "red", "width": "wide", "height": "tall", "length": "long"}
    others = [{name: value for name, value in own.items() if value not in lacking} for lacking in lacks]
    del others[0]["colour"]
    scene = chairs(own, *others)
    said = [set(describe(scene[0], scene, algorithm=name).split()[1:-1]) for name in ALGORITHMS]
    assert said == [{"red", "tall", "long"}, {"wide", "tall", "long"}, {"tall", "long"}]


def test_preferences_can_be_given_or_learned():
    scene = chairs({"colour": "red", "size": "large"}, {"colour": "blue", "size": "small"})
    assert describe(scene[0], scene) == "the red chair"
    assert describe(scene[0], scene, preferences=["size"]) == "the large chair"
    learned = learn_preferences([(scene[0], scene, ["color", "size"])] * 20)
    assert describe(scene[0], [{"noun": "desk"}], preferences=learned) == "the large red chair"
    with pytest.raises(AforesaidError, match="Did you mean 'size'"):
        describe(scene[0], scene, preferences=["sizes"])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"noun": "desk"}, {"noun": "table"}),
        ({"colour": "grey"}, {"cor": " Cinza."}),
        ({"colour": "red"}, {"tom": "vermelha"}),
        ({"tampa": "red"}, {"tampa": "vermelha"}),
        ({"hat": "amarela"}, {"hat": "amarelo"}),
        ({"colour": "red"}, {"colour": ["red", "white"]}),
        ({"material": "wood"}, {"material": "madeira"}),
        ({"legs": 3}, {"legs": "3"}),
        ({"hasBeard": True}, {"has_beard": "1"}),
        ({"size": "large"}, {"size": "unknown"}),
        ({"noun": "person"}, {"noun": "man"}),
        ({"noun": None}, {"noun": "fan"}),
    ],
)
def test_what_reads_alike_is_a_look_alike(first, second):
    scene = chairs({"id": "a", **first}, {"id": "b", **second})
    with pytest.raises(EntityError, match=r"singles out 'a'.*true of 'b'"):
        describe("a", scene, lang="pt")


def test_a_position_is_loose_only_where_that_misleads_nobody():
    def among(*cells):
        scene = chairs(*({"x-dimension": x, "y-dimension": y} for x, y in cells))
        return describe(scene[0], scene, lang="pt")

    assert among((5, 1), (5, 3), (1, 1)) == "a cadeira na parte superior direita"
    assert among((5, 1), (5, 3), (4, 1)) == "a cadeira no canto superior direito"
    assert among((1, 3), (1, 7)) == "a cadeira na terceira linha"


SHAPES = [
    {"id": "a", "type": "cube", "left": "b"},
    {"id": "b", "type": "cone"},
    {"id": "c", "type": "sphere", "near": ["b"]},
    {"id": "d", "type": "cube", "left": "e"},
    {"id": "e", "type": "cone"},
]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_landmarks_nest(algorithm):
    assert (
        describe("a", SHAPES, lang="pt", algorithm=algorithm) == "o cubo à esquerda do cone perto da esfera"
    )


def test_landmarks_may_be_nouns_or_objects():
    scene = chairs({"near": "window"}, {"near": "door"})
    assert describe(scene[0], scene, lang="pt") == "a cadeira perto da janela"
    scene = chairs(*({"near": {"noun": "desk", "colour": colour}} for colour in ("red", "blue")))
    assert describe(scene[0], scene) == "the chair near the red desk"


@pytest.mark.parametrize(("yes", "no"), [(True, False), ("1", "0"), (1, 0)])
def test_a_feature_counts_however_its_truth_is_written(yes, no):
    scene = [{"noun": "man", "hasBeard": has, "row": row} for row, has in enumerate((yes, no), 1)]
    assert describe(scene[0], scene) == "the man with a beard"


def test_a_container_is_known_by_what_is_in_it():
    scene = [{"id": n, "noun": "hat"} for n in (1, 2)] + [{"id": 3, "noun": "rabbit", "in": 1}]
    assert describe(1, scene) == "the hat containing the rabbit"


def test_shapes_are_the_nouns_of_a_scene_that_has_none():
    scene = [{"shape": shape, "color": colour} for shape in ("cube", "sphere") for colour in ("red", "blue")]
    assert describe(scene[3], scene, lang="pt") == "a esfera azul"


@pytest.mark.parametrize("values", [("gray", "grey"), ("grey", "gray")])
def test_synonyms_do_not_tell_objects_apart(values):
    scene = chairs(*({"colour": value} for value in values))
    with pytest.raises(EntityError, match="also true of object 2"):
        describe(scene[0], scene)


def test_mere_data_is_the_last_resort():
    scene = [{"x": place, "image": f"{place}.png", **thing} for place, thing in enumerate(SHAPES)]
    assert describe("b", scene) == "the cone near the sphere"
    assert describe({"noun": "stool", "legs": 3}, [{"noun": "stool", "legs": 4}]) == "the stool with 3 legs"


def test_a_preposition_need_not_point_to_an_id():
    letters = [{"id": n, "noun": "letter", "from": place} for n, place in enumerate(("Lima", "Oslo"))]
    assert describe(0, letters) == "the letter from Lima"


def test_objects_that_only_point_at_each_other_do_not_loop():
    with pytest.raises(EntityError, match="also true of 'b'"):
        describe("a", chairs({"id": "a", "near": "b"}, {"id": "b"}))


def read_back(text, scene):
    """The objects that an English description fits, worked out from its words alone."""
    edge, size, colour, noun, rest = re.fullmatch(
        r"(?:the|a) (leftmost )?(large |small )?(red |blue )?(cube|cone)(.*)", text
    ).groups()
    fitting = [
        thing
        for thing in scene
        if thing["noun"] == noun
        and (size or thing["size"]).strip() == thing["size"]
        and (colour or thing["colour"]).strip() == thing["colour"]
    ]
    if edge or rest == " on the left":
        return fitting[:1]
    if rest:
        relation, landmark = re.fullmatch(r" to the (left|right) of (.*)", rest).groups()
        places = {thing["id"] for thing in read_back(landmark, scene)}
        fitting = [thing for thing in fitting if thing["id"] + (1 if relation == "left" else -1) in places]
    return fitting


@given(
    st.lists(
        st.tuples(*map(st.sampled_from, (["cube", "cone"], ["red", "blue"], ["large", "small"]))),
        min_size=1,
        max_size=8,
    ),
    st.sampled_from(ALGORITHMS),
)
def test_the_words_fit_the_target_alone(row, algorithm):
    scene = [
        {"id": n, "noun": noun, "colour": colour, "size": size} for n, (noun, colour, size) in enumerate(row)
    ]
    for thing in scene[:-1]:
        thing["left"] = thing["id"] + 1
    try:
        text = describe(scene[0], scene, algorithm=algorithm)
    except EntityError:
        assert row.count(row[0]) > 1
    else:
        assert read_back(text, scene) == scene[:1]


def test_full_brevity_refuses_past_its_limit():
    scene = chairs({f"a{n}": f"word{n}" for n in range(17)}, {})
    with pytest.raises(AforesaidError, match="16 at most"):
        describe(scene[0], scene, algorithm="full-brevity")


def test_the_search_for_landmarks_has_a_limit(monkeypatch):
    monkeypatch.setattr(singling_out, "MAX_STEPS", 100_000)
    scene = chairs(*({"id": n, "near": list(range(12))} for n in range(12)))
    with pytest.raises(EntityError, match="passed its limit"):
        describe(0, scene)


@pytest.mark.parametrize(
    ("target", "among", "message"),
    [
        ("z", SHAPES, "No object in the scene has the id 'z'"),
        ("a", [*SHAPES, {"id": "a"}], "belongs to 2 objects"),
        ("a", [*SHAPES, {"id": "f", "near": "nowhere"}], "In 'f', 'near' points to 'nowhere'"),
        ({"noun": "cube"}, ["cone"], "must be an Entity or a mapping"),
        ({"noun": "cube"}, {"noun": "cone"}, "must be a list"),
        ({"noun": "cube"}, [{"noun": ["cone"]}], "In object 1, 'noun'"),
    ],
)
def test_mistakes_are_named(target, among, message):
    with pytest.raises(EntityError, match=message):
        describe(target, among)

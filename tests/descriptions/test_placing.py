import numpy as np
import pytest

from aforesaid import AforesaidError, Entity
from aforesaid.descriptions import describe, realise
from aforesaid.errors import EntityError


def at(noun, *points):
    return [{"noun": noun, "x": x, "y": y} for x, y in points]


ROW = at("button", *((40 + 140 * n, 200) for n in range(5)))
KEYPAD = at("button", *((40 * column, 30 * row) for row in range(4) for column in range(3)))
COLUMN = at("button", (10, 0), (12, 30), (10, 60))
DESK = [*at("cup", *((100 * n, 0) for n in range(8))), *at("laptop", (230, 5))]


@pytest.mark.parametrize(
    ("scene", "index", "english", "portuguese"),
    [
        (ROW, 0, "the leftmost button", "o botão mais à esquerda"),
        (ROW, 2, "the button in the middle", "o botão do meio"),
        (ROW, 3, "the second button from the right", "o segundo botão da direita para a esquerda"),
        (ROW[:2], 1, "the button on the right", "o botão da direita"),
        (COLUMN, 0, "the button at the top", "o botão de cima"),
        (KEYPAD, 2, "the button at the top right", "o botão do canto superior direito"),
        (KEYPAD, 4, "the button in the middle of the second row", "o botão do meio da segunda linha"),
        (DESK, 2, "the cup next to the laptop", "a xícara ao lado do notebook"),
    ],
)
def test_positions(scene, index, english, portuguese):
    assert [describe(scene[index], scene, lang=lang) for lang in ("en", "pt")] == [english, portuguese]


@pytest.mark.parametrize(
    ("form", "first", "second"),
    [
        ("xyxy", [300, 20, 400, 120], [10, 20, 110, 120]),
        ("coco", [100, 20, 500, 100], [200, 20, 20, 100]),
        ("yolo", (0.8, 0.5, 0.1, 0.1), (0.2, 0.5, 0.1, 0.1)),
        ("xyxy", np.array([300.0, 20, 400, 120]), np.array([10.0, 20, 110, 120])),
        (
            "coco",
            {"xmin": 300, "ymin": 0, "xmax": 400, "ymax": 9},
            {"x": 0, "y": 0, "width": 90, "height": 9},
        ),
    ],
)
def test_box_formats(form, first, second):
    scene = [{"label": "dog", "bbox": box, "score": 0.9} for box in (first, second)]
    assert describe(scene[0], scene, bbox=form) == "the dog on the right"


def test_a_box_inside_another_is_on_it_or_in_it():
    scene = [{"noun": "cup", "bbox": [x, 50, x + 20, 70]} for x in (0, 100, 200, 300, 400, 500)]
    for noun, expected in (("tray", "the cup on the tray"), ("sink", "the cup in the sink")):
        assert describe(scene[2], [*scene, {"noun": noun, "bbox": [170, 30, 260, 90]}]) == expected


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ({"bbox": [300, 20, 100, 100]}, "ask for the box format coco"),
        ({"bbox": [1, 2, 3]}, "must be four numbers"),
        ({"bbox": [1, 2, 3, "far"]}, "needs a number"),
        ({"bbox": [11, 21, 101, 99]}, "Nothing singles out"),
        ({}, "Nothing singles out"),
    ],
)
def test_boxes_that_place_nothing(other, message):
    with pytest.raises(EntityError, match=message):
        describe({"noun": "dog", "bbox": [10, 20, 100, 100]}, [{"noun": "dog", **other}])


def test_an_unknown_box_format():
    with pytest.raises(AforesaidError, match="Did you mean 'xywh'"):
        describe(ROW[0], ROW, bbox="xywhh")


def test_a_stated_row_is_counted_and_not_chained():
    scene = [{"id": n, "noun": "button", "left": [n + 1] if n < 5 else []} for n in range(6)]
    assert describe(2, scene) == "the third button from the left"


def test_a_map():
    places = [(51.507, -0.165), (51.53, -0.1), (51.49, -0.11)]
    scene = [{"noun": "bench", "lat": lat, "lon": lon} for lat, lon in places]
    scene.append({"name": "Hyde Park", "type": "place", "lat": 51.508, "lon": -0.166})
    assert [describe(thing, scene) for thing in scene] == [
        "the bench near Hyde Park",
        "the bench to the north",
        "the bench to the south",
        "Hyde Park",
    ]


@pytest.mark.parametrize(
    ("lang", "noun", "name", "expected"),
    [
        ("pt", "farmácia", "Aurora", "a farmácia Aurora"),
        ("pt", "farmácia", "Farmácia São João", "a Farmácia São João"),
        ("pt", "parque", "Trianon", "o Trianon"),
        ("en", "pharmacy", "Aurora", "the Aurora pharmacy"),
        ("en", "cafe", "Joe's", "the cafe called Joe's"),
        ("en", "city", "Lisbon", "Lisbon"),
        ("en", "dog", "Rex", "the dog named Rex"),
    ],
)
def test_a_name_singles_out(lang, noun, name, expected):
    assert describe({"noun": noun, "name": name}, [{"noun": noun, "name": "Sol"}], lang=lang) == expected


def test_a_places_name_comes_before_its_colour_and_a_products_after():
    def first(noun):
        scene = [{"noun": noun, "name": n, "colour": c} for n, c in (("Luna", "red"), ("Sol", "blue"))]
        return describe(scene[0], scene)

    assert (first("hotel"), first("chair")) == ("the Luna hotel", "the red chair")


def test_branches_of_one_name_need_more():
    streets = ("Rua Augusta", "Avenida Paulista")
    scene = [
        {"noun": "padaria", "name": "Real", "in": {"name": street, "type": "place"}} for street in streets
    ]
    assert describe(scene[1], scene, lang="pt") == "a padaria Real na Avenida Paulista"


@pytest.mark.parametrize(
    ("lang", "relation", "landmark", "expected"),
    [
        ("pt", "in", {"name": "Rua Augusta", "type": "place"}, "na Rua Augusta"),
        ("pt", "near", "Parque Ibirapuera", "perto do Parque Ibirapuera"),
        ("pt", "near", {"name": "Aurora", "noun": "farmácia"}, "perto da farmácia Aurora"),
        ("pt", "near", {"name": "Hospital das Clínicas", "type": "lugar"}, "perto do Hospital das Clínicas"),
        ("pt", "on", "parede", "na parede"),
        ("pt", "on", "mesa", "em cima da mesa"),
        ("pt", "in", "cozinha", "na cozinha"),
        ("pt", "in", "caixa", "dentro da caixa"),
        ("pt", "dentro de", "cozinha", "dentro da cozinha"),
        ("en", "near", Entity("British Museum", type="place"), "near the British Museum"),
        ("en", "near", {"name": "Lisbon", "noun": "city"}, "near Lisbon"),
    ],
)
def test_a_landmark_takes_its_article_and_its_preposition(lang, relation, landmark, expected):
    assert realise("radio", {relation: landmark}, lang=lang, gender="male").endswith(f"radio {expected}")


@pytest.mark.parametrize(
    ("extra", "expected"), [({"confidence": 0.9}, "the coffee cup"), ({}, "the object labelled Coffee Cup")]
)
def test_a_capitalised_label_is_a_noun_only_in_detections(extra, expected):
    scene = [{"label": label, "bbox": [0, 0, 9, 9], **extra} for label in ("Coffee Cup", "Laptop")]
    assert describe(scene[0], scene) == expected

import pytest

from aforesaid.descriptions import describe, realise
from aforesaid.errors import EntityError

SCENE = [
    *(
        {"id": f"chair{n}", "noun": "chair", "colour": c}
        for n, c in enumerate(["blue", "blue", "red", "green"])
    ),
    {"id": "desk", "noun": "desk"},
    *({"id": f"box{n}", "noun": "box", "width": 10 * n} for n in (1, 2, 3)),
    *({"id": f"cup{n}", "noun": "cup", "on": on} for n, on in enumerate(["desk", "desk", "box1"])),
]


@pytest.mark.parametrize(
    ("targets", "english", "portuguese"),
    [
        ("chair0 chair1", "the two blue chairs", "as duas cadeiras azuis"),
        ("chair2 desk", "the red chair and the desk", "a cadeira vermelha e a mesa"),
        ("chair0 chair1 chair2 chair3", "the four chairs", "as quatro cadeiras"),
        (
            "chair0 chair2 chair1",
            "the two blue chairs and the red chair",
            "as duas cadeiras azuis e a cadeira vermelha",
        ),
        ("box2 box3", "the two widest boxes", "as duas caixas mais largas"),
        (
            "cup0 cup1 chair2",
            "the red chair and the two cups on the desk",
            "a cadeira vermelha e as duas xícaras em cima da mesa",
        ),
        ("desk desk", "the desk", "a mesa"),
    ],
)
def test_sets(targets, english, portuguese):
    assert [describe(targets.split(), SCENE, lang=lang) for lang in ("en", "pt")] == [english, portuguese]


def test_equal_copies_are_different_targets():
    scene = [{"noun": "mug", "colour": colour} for colour in ("red", "red", "blue")]
    assert describe([dict(scene[0]), dict(scene[0])], scene) == "the two red mugs"
    assert describe(scene[:2], scene[2:]) == "the two red mugs"


def test_an_unknown_value_is_not_shared():
    scene = [{"noun": "mug", "colour": colour} for colour in ("red", None, "blue")]
    with pytest.raises(EntityError, match="Nothing singles out"):
        describe(scene[:2], scene)


@pytest.mark.parametrize(
    ("targets", "expected"),
    [
        ("chair2", "a red chair"),
        ("chair0", "a blue chair"),
        ("chair0 chair1", "two blue chairs"),
        ("box3", "a box"),
    ],
)
def test_indefinite(targets, expected):
    assert describe(targets.split(), SCENE, definite=False) == expected


@pytest.mark.parametrize(
    ("targets", "message"),
    [
        ([], "is empty"),
        (["chair0", "chair2"], r"out 'chair0'.* true of 'chair1'\."),
        (["desk", "sofa"], "has the id 'sofa'"),
        ([["desk"]], "must be an Entity"),
    ],
)
def test_mistakes_are_named(targets, message):
    with pytest.raises(EntityError, match=message):
        describe(targets, SCENE)


@pytest.mark.parametrize(
    ("attributes", "options", "english", "portuguese"),
    [
        ({"count": 2, "colour": "blue"}, {}, "the two blue chairs", "as duas cadeiras azuis"),
        ({"count": "3"}, {"definite": False}, "three chairs", "três cadeiras"),
        ({"count": 1}, {}, "the chair", "a cadeira"),
        ({"count": 40}, {}, "the 40 chairs", "as 40 cadeiras"),
        ({"order": 2, "colour": "red"}, {}, "the second red chair", "a segunda cadeira vermelha"),
        ({"order": 1, "count": 2}, {}, "the first two chairs", "as duas primeiras cadeiras"),
        ({"order": 23}, {}, "the 23rd chair", "a 23ª cadeira"),
    ],
)
def test_counts_and_orders(attributes, options, english, portuguese):
    assert [realise("chair", attributes, lang=lang, **options) for lang in ("en", "pt")] == [
        english,
        portuguese,
    ]


def test_the_ngram_realiser_counts_too():
    attributes = {"count": 2, "cor": "vermelho"}
    assert realise("casa", attributes, lang="pt", definite=False, method="ngram") == "duas casas vermelhas"

from datetime import date
from decimal import Decimal

import numpy as np
import pytest

from aforesaid.descriptions import describe
from aforesaid.errors import DataError, EntityError


def each(noun, name, values, **options):
    scene = [{"noun": noun, name: value} for value in values]
    return " | ".join(describe(thing, scene, **options) for thing in scene)


@pytest.mark.parametrize(
    ("noun", "name", "values", "expected"),
    [
        ("box", "width", [10, 20, 30], "the narrowest box | the second widest box | the widest box"),
        ("bottle", "height", ["20 cm", "0.35 m"], "the shorter bottle | the taller bottle"),
        ("bag", "weight", ["500 g", "2 kg", "1 kg"], "the lightest bag | the heaviest bag | the 1 kg bag"),
        ("bag", "weight_kg", [Decimal("0.5"), np.float32(2)], "the lighter bag | the heavier bag"),
        ("man", "height", ["5 ft 4 in", "1.9 metres"], "the shorter man | the taller man"),
        ("mug", "price", ["$999.99", "$1,200"], "the cheaper mug | the more expensive mug"),
        ("boy", "age", ["18 months", 3], "the younger boy | the older boy"),
        ("car", "age", [3, 10], "the newer car | the older car"),
        ("book", "thickness", [1, 3], "the thinner book | the thicker book"),
        ("man", "age", [40, 41], "the 40-year-old man | the 41-year-old man"),
        ("box", "width", [100, 101], "the box with a width of 100 | the box with a width of 101"),
        ("mug", "price", ["$5", "€50"], "the $5 mug | the €50 mug"),
        ("phone", "storage", ["128 GB", "1 TB"], "the 128 GB phone | the 1 TB phone"),
        ("shoe", "size", [38, 44], "the size 38 shoe | the size 44 shoe"),
        ("mug", "colour", ["blue", "light blue"], "the darker blue mug | the light blue mug"),
        ("mug", "colour", ["blue", "navy"], "the lighter blue mug | the navy mug"),
        (
            "letter",
            "date",
            [date(2020, 1, 2), date(2021, 3, 4)],
            "the letter dated 2020-01-02 | the letter dated 2021-03-04",
        ),
    ],
)
def test_english(noun, name, values, expected):
    assert each(noun, name, values) == expected


@pytest.mark.parametrize(
    ("noun", "name", "values", "expected"),
    [
        (
            "box",
            "width",
            [10, 20, 30],
            "a caixa mais estreita | a segunda caixa mais larga | a caixa mais larga",
        ),
        ("sofá", "preço", ["R$ 899,90", "R$ 1.250"], "o sofá mais barato | o sofá mais caro"),
        ("sala", "área", ["9 m²", "20 m²", "40 m²"], "a menor sala | a sala de 20 m² | a maior sala"),
        ("mala", "peso", ["1,5 kg", "900 gramas"], "a mala mais pesada | a mala mais leve"),
        ("geladeira", "voltagem", ["110V", "220V"], "a geladeira de 110V | a geladeira de 220V"),
        ("caneca", "cor", ["azul", "azul-escura"], "a caneca azul mais clara | a caneca azul-escura"),
    ],
)
def test_portuguese(noun, name, values, expected):
    assert each(noun, name, values, lang="pt") == expected


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("weight", ["500 g", "0.5 kg"]),
        ("voltage", ["110V", "110 V"]),
        ("width", [30, None]),
        ("colour", ["red", "dark red", "light red"]),
    ],
)
def test_what_may_be_the_same_is_not_told_apart(name, values):
    with pytest.raises(EntityError, match="Nothing singles out object 1"):
        each("box", name, values)


def test_a_comparison_is_among_what_the_other_words_fit():
    scene = [{"noun": "box", "colour": c, "width": w} for c, w in (("red", 20), ("red", 10), ("blue", 30))]
    assert describe(scene[0], scene) == "the wider red box"
    assert describe(scene[2], scene) == "the blue box"
    assert describe(scene[2], scene, preferences=["width"]) == "the widest box"


def test_a_lexicons_own_scale():
    def words(**scale):
        return {"attributes": {"noise": {"scale": scale}}}

    loud = words(more="noisy", less="quiet", noticeable=0.2)
    assert each("fan", "noise", ["30 dB", "60 dB"], lexicon=loud) == "the quieter fan | the noisier fan"
    assert each("fan", "noise", ["55 dB", "60 dB"], lexicon=loud) == "the 55 dB fan | the 60 dB fan"
    with pytest.raises(DataError, match=r"noise\.scale: give both"):
        each("fan", "noise", [1], lexicon=words(more="loud"))
    with pytest.raises(DataError, match="a share from 0 to 1"):
        each("fan", "noise", [1], lexicon=words(more="loud", less="quiet", noticeable=10))


def test_a_code_comes_after_all_else():
    scene = [{"noun": "stool", "sku": sku, "legs": legs} for sku, legs in (("oak", 3), ("B2", 4), ("B3", 4))]
    assert [describe(stool, scene) for stool in scene[:2]] == [
        "the stool with 3 legs",
        "the stool with SKU B2",
    ]


def test_wider_and_taller_is_larger():
    icons = [{"noun": "icon", "width": side, "height": side} for side in (16, 32)]
    assert [describe(icon, icons) for icon in icons] == ["the smaller icon", "the larger icon"]

import subprocess
import sys
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aforesaid import AforesaidError, Entity
from aforesaid.descriptions import UnwordedAttributeWarning, realise, realise_all

BOTH = [
    (
        "chair",
        {"colour": "red", "size": "large", "y-dimension": 1},
        "a cadeira vermelha grande na linha superior",
        "the large red chair in the top row",
    ),
    (
        "sofa",
        {"orientation": "left", "size": "small", "colour": "grey"},
        "o sofá cinza pequeno virado para a esquerda",
        "the small grey sofa facing left",
    ),
    (
        "desk",
        {"x-dimension": "5", "y-dimension": "1"},
        "a mesa no canto superior direito",
        "the desk in the top right corner",
    ),
    ("person", {"gender": "male", "age": "young"}, "o rapaz", "the young man"),
    (
        "person",
        {"gender": "f", "hasGlasses": 1, "hairColour": "dark"},
        "a mulher de óculos e cabelo escuro",
        "the woman with glasses and dark hair",
    ),
    (
        "man",
        {"hasTie": False, "hasBeard": True},
        "o homem de barba e sem gravata",
        "the man with a beard and without a tie",
    ),
    (
        "girl",
        {"hat": "yellow", "eyes": "blue"},
        "a menina de chapéu amarelo e olhos azuis",
        "the girl with a yellow hat and blue eyes",
    ),
    (
        "cube",
        {"left": {"noun": "cone", "near": "sphere"}},
        "o cubo à esquerda do cone perto da esfera",
        "the cube to the left of the cone near the sphere",
    ),
    (
        "cube",
        {"behind": "cone", "on": {"type": "box", "plural": True}},
        "o cubo atrás do cone e em cima das caixas",
        "the cube behind the cone and on the boxes",
    ),
    (
        "cube",
        {"between": ["cone", "sphere"]},
        "o cubo entre o cone e a esfera",
        "the cube between the cone and the sphere",
    ),
    (
        "cube",
        {"near": ["cone", {"noun": "box", "definite": False}]},
        "o cubo perto do cone e de uma caixa",
        "the cube near the cone and a box",
    ),
    ("table", {"material": "wood", "color": " Black"}, "a mesa preta de madeira", "the black wooden table"),
    ("rug", {"colour": ["black", "white"]}, "o tapete preto e branco", "the black and white rug"),
    (
        "fan",
        {"row": 2, "column": 23},
        "o ventilador na segunda linha e na 23ª coluna",
        "the fan in the second row and in the 23rd column",
    ),
    (None, {"type": "fan"}, "o ventilador", "the fan"),
    ("other", {"colour": "blue"}, "o objeto azul", "the blue object"),
]
PORTUGUESE = [
    ("botão", {"cor": "vermelho"}, "o botão vermelho", "os botões vermelhos"),
    ("botão", {"cor": "vermelha"}, "o botão vermelho", "os botões vermelhos"),
    ("mão", {"estado": "sujo"}, "a mão suja", "as mãos sujas"),
    (
        "cerveja",
        {"origem": "alemão", "sabor": "limão"},
        "a cerveja de limão alemã",
        "as cervejas de limão alemãs",
    ),
    ("laranja", {"cor": "laranja"}, "a laranja laranja", "as laranjas laranja"),
    ("blusa", {"cor": "verde-escuro"}, "a blusa verde-escura", "as blusas verde-escuras"),
    ("saia", {"cor": "azul-marinho"}, "a saia azul-marinho", "as saias azul-marinho"),
    (
        "mesa de jantar",
        {"peso": "muito pesado"},
        "a mesa de jantar muito pesada",
        "as mesas de jantar muito pesadas",
    ),
    ("xícara", {"estado": "cheio de café"}, "a xícara cheia de café", "as xícaras cheias de café"),
    ("óculos", {"cor": "preto"}, "os óculos pretos", "os óculos pretos"),
    ("lápis", {"cor": "azul"}, "o lápis azul", "os lápis azuis"),
    ("caixa", {"marca": "Philco", "tampa": True}, "a caixa Philco com tampa", "as caixas Philco com tampa"),
    ("porta", {"aberto": False}, "a porta não aberta", "as portas não abertas"),
    (
        "carro",
        {"cor": "preto", "motor": "elétrico", "portas": 4},
        "o carro elétrico preto com 4 portas",
        "os carros elétricos pretos com 4 portas",
    ),
    (
        "casa",
        {"ordem": "último", "em frente a": "praça"},
        "a última casa em frente à praça",
        "as últimas casas em frente à praça",
    ),
    ("professor", {"sexo": "feminino", "altura": "alto"}, "a professora alta", "as professoras altas"),
    ("vítima", {"sexo": "masculino"}, "a vítima do sexo masculino", "as vítimas do sexo masculino"),
    (
        "ponte",
        {"perto de": Entity("Bahia", article="a")},
        "a ponte perto da Bahia",
        "as pontes perto da Bahia",
    ),
]


@pytest.mark.parametrize(("noun", "attributes", "portuguese", "english"), BOTH)
def test_bundled_vocabulary(noun, attributes, portuguese, english):
    assert realise(noun, attributes, lang="pt") == portuguese
    assert realise(noun, attributes) == english


@pytest.mark.parametrize(("noun", "attributes", "singular", "plural"), PORTUGUESE)
def test_portuguese_words_in_no_lexicon_agree(noun, attributes, singular, plural):
    assert realise(noun, attributes, lang="pt-BR") == singular
    assert realise(noun, attributes, lang="pt", plural=True) == plural


@pytest.mark.parametrize(
    ("noun", "attributes", "expected"),
    [
        ("jet", {"seats": "80-seat"}, "an 80-seat jet"),
        ("tower", {"height": "unusually tall"}, "an unusually tall tower"),
        ("stool", {"legs": 1}, "a stool with 1 leg"),
        ("box", {"has_lid": True, "broken": "yes"}, "a broken box with a lid"),
        ("scissors", {"hue": "orange"}, "some orange scissors"),
        (
            "car",
            {"a1": "Japanese", "a2": "red", "a3": "small", "a4": "lovely"},
            "a lovely small red Japanese car",
        ),
        (
            "woman",
            {"hat": "orange", "holding": "umbrella"},
            "a woman with an orange hat holding an umbrella",
        ),
    ],
)
def test_english_words_in_no_lexicon(noun, attributes, expected):
    assert realise(noun, attributes, definite=False) == expected


def test_gender_overrides_the_ending():
    assert realise("rádio", {"idade": "novo"}, lang="pt", gender="female") == "a rádio nova"
    assert realise("capital", lang="pt", gender="male", definite=False) == "um capital"
    assert realise("ator", lang="pt", gender="female", plural=True) == "as atrizes"


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_every_cell_of_the_grid_has_its_own_wording(lang):
    cells = [{"x-dimension": x, "y-dimension": y} for x in range(1, 6) for y in range(1, 4)]
    assert len({realise("chair", cell, lang=lang) for cell in cells}) == 15


@pytest.mark.parametrize("value", [None, "unknown", "other ", "", float("nan")])
def test_a_value_that_says_nothing_is_reported(value):
    with pytest.warns(UnwordedAttributeWarning, match="size="):
        assert realise("chair", {"colour": "red", "size": value}) == "the red chair"


@given(
    st.lists(st.from_regex(r"z[b-z]{2,6}k", fullmatch=True), max_size=5, unique=True),
    st.sampled_from(["en", "pt"]),
)
def test_no_value_is_dropped(values, lang):
    said = realise("chair", {f"a{n}": value for n, value in enumerate(values)}, lang=lang)
    assert all(value in said for value in values)


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(
    st.text(max_size=6) | st.text("aãos -", max_size=5),
    st.dictionaries(
        st.sampled_from("cor near row hat gender a _ local origin material dress tampa com of".split())
        | st.text(max_size=4),
        st.text(max_size=6) | st.text("aãos -_1", max_size=5) | st.floats() | st.integers() | st.booleans(),
    ),
    st.sampled_from(["en", "pt"]),
    st.booleans(),
)
def test_any_input_gives_a_phrase_or_a_clear_error(noun, attributes, lang, plural):
    try:
        assert realise(noun, attributes, lang=lang, plural=plural, definite=False).strip()
    except AforesaidError as error:
        assert "must be" in str(error)


def test_all_wordings_come_best_first_and_once_each():
    attributes = {"colour": "grey", "x-dimension": 5, "y-dimension": 1}
    wordings = list(realise_all("desk", attributes, lang="pt"))
    assert wordings[0] == realise("desk", attributes, lang="pt")
    assert "a escrivaninha cinzenta na quinta coluna e na primeira linha" in wordings
    assert len(wordings) == len(set(wordings)) == 2 * 2 * (2 + 2 * 3)


def test_all_wordings_are_lazy():
    nested = {"noun": "desk"}
    for _ in range(15):
        nested = {"noun": "desk", "colour": "grey", "near": nested}
    assert len(list(islice(realise_all("desk", {"near": nested}, lang="pt"), 5))) == 5


LOOP = {"noun": "cube"}
LOOP["near"] = LOOP


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"lang": "fr"}, "Unknown language 'fr'"),
        ({"method": "ngrams"}, "Did you mean 'ngram'"),
        ({"method": "ngram"}, "No n-gram model is bundled for 'en'"),
        ({"model": "somewhere"}, "The rules use no model"),
        ({"gender": "x"}, "Use male or female"),
        ({"plural": "no"}, "true or false"),
        ({"attributes": "red"}, "must map names to values"),
        ({"attributes": {"colour": {1}}}, "no wording"),
        ({"attributes": {"owner": {"noun": "cat"}}}, "not a relation"),
        ({"attributes": LOOP}, "form a loop"),
    ],
)
def test_mistakes_are_named(arguments, message):
    with pytest.raises(AforesaidError, match=message):
        realise("chair", **arguments)


def test_the_rules_need_no_numpy():
    code = "import sys, aforesaid.descriptions as d; d.realise('chair'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

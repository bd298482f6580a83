from collections import namedtuple

import pytest

from aforesaid import Entity
from aforesaid.descriptions.in_text import Describer

Said = namedtuple("Said", "words gender plural")


def distinguishing_phrase(target, others, lang):
    phrase = Describer([target, *others], lang).phrase(target, target.noun)
    return phrase and Said(phrase.words, phrase.gender, phrase.plural)


def chair(**attributes):
    return Entity(noun="chair", type="thing", attributes=attributes)


def test_only_the_attributes_that_are_needed():
    target = chair(colour="red", size="large")
    assert distinguishing_phrase(target, [Entity(noun="desk")], "en") == ("chair", None, False)
    assert distinguishing_phrase(target, [chair(colour="blue", size="large")], "pt") == (
        "cadeira vermelha",
        "female",
        False,
    )
    others = [chair(colour="blue", size="small"), chair(colour="red", size="small")]
    assert distinguishing_phrase(target, others, "en").words == "large chair"


@pytest.mark.parametrize(
    "value", [2, 2.5, None, ["a"], {"a": "b"}, "1815-12-10", "William King", "a@b.org", "{x}", False]
)
def test_data_is_not_a_modifier(value):
    assert distinguishing_phrase(chair(data=value), [chair(data=1)], "en") is None


def test_odd_data_on_a_rival_is_harmless():
    rival = chair(**{"": 1, "gender": [1], "type": {"a": 1}, "near": {"b": 2}, "name": 3, "plural": "x"})
    assert distinguishing_phrase(chair(colour="red"), [rival], "en").words == "red chair"


@pytest.mark.parametrize(
    ("entity", "expected"),
    [
        (Entity("Ada", gender="female", noun="matemático"), ("matemática", "female", False)),
        (Entity("Ada", pronouns="ela", noun="matemática"), ("matemática", "female", False)),
        (Entity("Rui", gender="male", noun="vítima"), ("vítima", "female", False)),
        (
            Entity("Itaú", type="organisation", gender="male", noun="instituição"),
            ("instituição", "female", False),
        ),
        (Entity(noun="botão", plural=True), ("botões", "male", True)),
        (Entity("Alex", type="person", noun="dentista"), None),
    ],
)
def test_gender_and_number(entity, expected):
    assert distinguishing_phrase(entity, [], "pt") == expected


@pytest.mark.parametrize(
    ("noun", "lang", "expected"),
    [
        ("professor", "pt", "professora"),
        ("dentista", "pt", "dentista"),
        ("pessoa", "pt", None),
        ("teacher", "en", None),
        ("person", "en", None),
    ],
)
def test_gender_tells_apart_only_where_the_words_show_it(noun, lang, expected):
    phrase = distinguishing_phrase(
        Entity("Ana", gender="f", noun=noun), [Entity("Rui", gender="m", noun=noun)], lang
    )
    assert (phrase and phrase.words) == expected

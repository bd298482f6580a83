"""The five promises, over generated texts, in both languages, with every model and with a lawless one."""

import random
import re
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aforesaid import Entity, Writer
from aforesaid.engine import Engine
from aforesaid.generators.free_text import HeldToCandidates
from aforesaid.mentions.style import Style

PRONOUNS = {
    "en": {
        "female": ("she", "her", "her", "herself"),
        "male": ("he", "him", "his", "himself"),
        "thing": ("it", "it", "its", "itself"),
    },
    "pt": {"female": ("ela", "ela", "dela", "si mesma"), "male": ("ele", "ele", "dele", "si mesmo")},
}
SUBJECT, OBJECT, OWNER, REFLEXIVE, NAME = range(5)
# Each sentence, with the roles of its slots. A first slot that is a subject is the sentence's.
SENTENCES = {
    "en": [
        ("{} left early.", [SUBJECT]),
        ("{} praised {}.", [SUBJECT, OBJECT]),
        ("In May, {} sold {}'s car.", [SUBJECT, OWNER]),
        ("Nobody wrote to {}.", [OBJECT]),
        ("The young {} won.", [NAME]),
        ("{}, who was late, thanked {}.", [NAME, OBJECT]),
        ("We have a cat called {}.", [NAME]),
        ("It rained.", []),
    ],
    "pt": [
        ("{} saiu cedo.", [SUBJECT]),
        ("{} elogiou {}.", [SUBJECT, NAME]),
        ("Em maio, {} vendeu o carro de {}.", [SUBJECT, OWNER]),
        ("Ninguém falou com {}.", [OBJECT]),
        ("{}, que chegou tarde, saiu.", [NAME]),
        ("Choveu.", []),
    ],
}
AWKWARD_NAMES = ["eBay", "{x}", "<b>Bold", "# Hash", "O'Neil", "A & B", "Li. Wu", "Zoë\n\nQ", "she", "Ng|Ng"]


class Lawless:
    kind = "lawless"

    def write(self, documents):
        draw = random.Random(0)
        words = ["he", "she", "its", "ela", "they", "Aston Aston", "", "Stone", "the pilot"]
        return [[draw.choice(words) for _ in document.slots] for document in documents]


def writer_for(lang, model):
    writer = Writer(lang, "rules" if model == "lawless" else model)
    if model == "lawless":
        writer._engine = Engine(lang, Style(), HeldToCandidates(Lawless()))
    return writer


class Use(NamedTuple):
    entity: Entity
    role: int
    sentence: int  # a new paragraph leaves a gap
    subject: Entity | None


@st.composite
def entities(draw, number):
    kind = draw(st.sampled_from(["female", "male", "female", "male", "thing", "person", None]))
    first = draw(st.sampled_from(["Mary", "John", *AWKWARD_NAMES]))
    return Entity(
        f"{first} {'XYZW'[number]}x {draw(st.sampled_from(['Stone', 'Reed']))}",
        gender=kind if kind in ("female", "male") else None,
        type=kind if kind in ("thing", "person") else None,
        article="none",
        short=draw(st.sampled_from([None, "Stone", f"Nick{number}"])),
        noun=draw(st.sampled_from([None, None, "dentista", "artista"]))
        if kind in ("female", "male")
        else None,
    )


@st.composite
def texts(draw, lang):
    cast = [draw(entities(number)) for number in range(draw(st.integers(1, 4)))]
    template, uses, position = "", [], 0
    for _ in range(draw(st.integers(1, 6))):
        sentence, roles = draw(st.sampled_from(SENTENCES[lang]))
        numbers = [draw(st.integers(0, len(cast) - 1)) for _ in roles]
        subject = cast[numbers[0]] if sentence.startswith(("{", "In May", "Em maio")) else None
        uses += [
            Use(cast[number], role, position, subject) for number, role in zip(numbers, roles, strict=True)
        ]
        gap = draw(st.sampled_from([" ", " ", "  ", "\n", "\n\n"]))
        template += sentence.format(*(f"{{e{number}}}" for number in numbers)) + gap
        position += 2 if gap == "\n\n" else 1
    return template, {f"e{number}": entity for number, entity in enumerate(cast)}, uses


def kind_of(entity):
    return entity.gender or ("thing" if entity.type == "thing" else None)


def are_rivals(entity, other):
    might_share = kind_of(other) in (kind_of(entity), None)
    return other != entity and might_share


def check_faithful(use, choice, is_first):
    words = re.sub("'s$", "", choice.text)
    if is_first or choice.form == "name":
        assert words in (use.entity.name, use.entity.name[0].upper() + use.entity.name[1:])
    elif choice.form == "short":
        assert words == use.entity.short
    elif choice.form == "description":
        assert words.split()[-1] == use.entity.noun


def check_clear(use, choice, earlier, uses):
    others = {other.entity for other in uses} - {use.entity}
    if choice.form == "short":
        assert not any(use.entity.short in (other.short, *other.name.split()) for other in others)
    if choice.form != "pronoun":
        return
    assert any(other.entity == use.entity and use.sentence - other.sentence <= 1 for other in earlier)
    if use.role != SUBJECT and use.subject == use.entity:
        return  # a reflexive, or a possessive that points to the subject of a clause with no other slot
    nearby = [other for other in uses if 0 <= use.sentence - other.sentence <= 1]
    if any(are_rivals(use.entity, other.entity) for other in nearby):
        previous = [other.subject for other in uses if other.sentence == use.sentence - 1]
        assert (use.entity.type, use.role, previous[0]) == ("thing", SUBJECT, use.entity)


def check_grammatical_and_no_guessing(use, choice, lang):
    if choice.form == "pronoun":
        assert use.role != NAME
        role = REFLEXIVE if use.role == OBJECT and use.subject == use.entity else use.role
        assert choice.text.lower() == PRONOUNS[lang][kind_of(use.entity)][role]


def check_hands_off(template, result):
    end, literals = 0, []
    for choice in result.mentions:
        literals.append(result.text[end : choice.span[0]])
        end = choice.span[1]
    written = re.split(r"\{e\d\}(?:'s)?", template)
    for literal, original in zip([*literals, result.text[end:]], written, strict=True):
        assert literal in (original, *(re.sub("de $", fused, original) for fused in ("", "do ", "da ")))


@pytest.mark.parametrize("model", ["default", "rules", "only-names", "lawless"])
@pytest.mark.parametrize("lang", ["en", "pt"])
@settings(max_examples=120)
@given(data=st.data())
def test_every_model_keeps_the_promises(lang, model, data):
    template, cast, uses = data.draw(texts(lang))
    result = writer_for(lang, model).explain(template, cast)
    assert writer_for(lang, model).render(template, cast) == result.text
    check_hands_off(template, result)
    for index, (use, choice) in enumerate(zip(uses, result.mentions, strict=True)):
        check_faithful(use, choice, is_first=all(other.entity != use.entity for other in uses[:index]))
        check_clear(use, choice, uses[:index], uses)
        check_grammatical_and_no_guessing(use, choice, lang)


PIECES = [
    *("{a}", "{a}'s", "{s:pronoun}", "{g}", "{v}", "{g:agree is}", "{c}"),
    *("the", "is", "and", "who", "de", "a", "to", "works", "que", "Dr."),
    *" \n.,\"'()<>|#*`-_[]&;",
    *("<b>", "</p>", "<td>", "<!--", "```", "&nbsp;", "\r\n", "](", "\ufffc", "\u0301"),
]


@pytest.mark.parametrize("lang", ["en", "pt"])
@settings(max_examples=400)
@given(
    pieces=st.lists(st.sampled_from(PIECES), max_size=14),
    space=st.sampled_from(["", " "]),
    value=st.text(max_size=8),
)
def test_any_text_renders_with_its_values_and_names_whole(lang, pieces, space, value):
    template = space.join(piece for piece in pieces if lang == "en" or piece not in ("{a}'s", "{g:agree is}"))
    ada, sam = Entity("Ada", gender="female"), Entity("Sam", pronouns="they")
    cast = {"a": ada, "s": sam, "g": [ada, sam], "v": value, "c": Entity("Rua Augusta", type="place")}
    text = Writer(lang).render(template, cast)
    assert "{v}" not in template or value.removesuffix(".") in text
    assert "{a}" not in template or "Ada" in text
    assert "{c}" not in template or "Rua Augusta" in text


@pytest.mark.parametrize("lang", ["en", "pt"])
@given(text=st.text(st.characters(exclude_characters="{}")))
def test_text_with_no_slots_is_untouched(lang, text):
    assert Writer(lang).render(text, {}) == text


def test_a_model_that_mangles_a_name_is_overruled():
    result = writer_for("en", "lawless").explain("{c} left. " * 9, {"c": Entity("Aston Martin V8")})
    assert result.text == "Aston Martin V8 left. " * 9
    assert any("which the promises do not allow" in choice.reason for choice in result.mentions)


def test_an_untyped_entity_is_a_rival_unless_its_name_is_plainly_a_things():
    def later(name):
        cast = {"a": Entity("Ada", gender="female"), "x": Entity(name)}
        return Writer(model="rules").explain("{a} left for {x}. {a} came back.", cast).mentions[-1].text

    assert [later(name) for name in ("Kim", "Georgia", "Italy", "United States")] == [
        "Ada",
        "Ada",
        "She",
        "She",
    ]

import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aforesaid import AforesaidError, Entity
from aforesaid.engine import Engine
from aforesaid.generators.loading import load_generator
from aforesaid.mentions.style import Style
from aforesaid.templates.plans import Plans
from aforesaid.templates.slots import escape_data

SENTENCES = {
    "en": [
        "{a} met {b}.",
        "{a} has sold {a}'s car to {b}.",
        "{b}'s friend is a {a} fan, and {b} is late.",
        "They wrote to the {a} about {v}.",
        "{g} is here, and {g}'s bags are with {b}.",
        "Dr {a} saw a {v} man and Pierre Stone.",
        "{b:short} thanked {a:description}, {g:or} and {g:first 1}.",
        "{v} {b}'s been there.",
        "\n\n",
    ],
    "pt": [
        "{a} encontrou {b}.",
        "{a} vendeu o carro de {a} a {b}.",
        "{g} está em {b} por {v}.",
        "{b:short} falou com o {a} e de {g:or}.",
        "{a} ({b}) disse que {a} vai ver {b}.",
        "\n\n",
    ],
}
NAMES = [
    *(
        "Ana Stone",
        "Eli Stone",
        "Una Reed",
        "Bo",
        "A",
        "The",
        "Dr Amir Khan",
        "Paulo de Moura",
        "van Dijk",
        "darkwolf",
    ),
    *(
        "NHS",
        "NATO",
        "eBay",
        "Acme Ltd.",
        "A & B <Co>",
        "The Times",
        "The Hague",
        "United States",
        "Acme Holdings",
    ),
    *("Bahia", "Ceará", "O Globo", "Rua Augusta", "Estados Unidos", "McDonald's", "Etc.."),
]
SHORTS = ["Stone", "Reed", "Bo", "Eli", "UN", "the Blues", "de Moura", "Ltd.", "A"]
VALUES = [8, 11, 2024, "old", "Ugly", "3 May 2025", "£80", "Inc.", "is gone. So", "", "<i>"]
KINDS = [
    {"gender": "female"},
    {"gender": "male", "honorific": "Mr"},
    {"pronouns": "they"},
    {"type": "organisation"},
    {"type": "organisation", "noun": "club", "plural": True},
    {"type": "place", "noun": "city"},
    {},
]
STYLES = [
    Style(),
    Style(people="surname"),
    Style(people="honorific", pronouns=False),
    Style(clarity="strict"),
]


@st.composite
def renamed(draw, kind):
    name = draw(st.sampled_from(NAMES))
    if kind.get("nameless"):
        colour = draw(st.sampled_from(["red", "orange", None]))
        return {"noun": "box", "type": "thing", "id": draw(st.integers(1, 3)), "colour": colour}
    if kind.get("by_id"):
        return {"id": name.replace(" ", "_")}
    return {
        **kind["fields"],
        "name": name,
        "short": draw(st.sampled_from(SHORTS)) if kind["short"] else None,
        "first_mention": draw(st.sampled_from([f"old {name}", f"{name}, a friend,"]))
        if kind["first"]
        else None,
    }


named = st.fixed_dictionaries(
    {"fields": st.sampled_from(KINDS), "short": st.booleans(), "first": st.sampled_from([False, False, True])}
)
kinds = st.one_of(named, named, named, st.sampled_from([{"nameless": True}, {"by_id": True}]))


def outcome(work):
    try:
        return work()
    except AforesaidError as error:
        return type(error)


@pytest.mark.parametrize("lang", ["en", "pt"])
@settings(max_examples=60)
@given(data=st.data())
def test_a_plan_gives_the_text_that_a_fresh_analysis_would(lang, data):
    """Casts of one kind share a template, so that most meet the plan of an earlier one."""
    model, style = data.draw(st.sampled_from(["default", "rules"])), data.draw(st.sampled_from(STYLES))
    engine = Engine(lang, style, load_generator(model))
    template = " ".join(data.draw(st.lists(st.sampled_from(SENTENCES[lang]), min_size=1, max_size=3)))
    a, b, as_html = data.draw(kinds), data.draw(kinds), data.draw(st.booleans())
    view = data.draw(st.sampled_from([{}, {}, {"reader": "a"}, {"speaker": "b"}]))
    for _ in range(12):
        cast = {
            "a": data.draw(renamed(a)),
            "b": data.draw(renamed(b)),
            "v": data.draw(st.sampled_from(VALUES)),
        }
        document = engine.read(template, {**cast, "g": [cast["a"], cast["b"]]}, **view)
        document = escape_data(document) if as_html else document
        fresh = outcome(lambda document=document: engine.draft(document).assembled.pieces)
        assert outcome(lambda document=document: engine.pieces(document)) == fresh


class Counting:
    """The rules, counting the documents that reach them."""

    def __init__(self):
        self.rules, self.documents = load_generator("rules"), 0

    def __getattr__(self, name):
        return getattr(self.rules, name)

    def choose(self, analyses):
        self.documents += len(analyses)
        return self.rules.choose(analyses)


def person(number, gender="female"):
    return {"name": f"Ann Lee{'e' * number}", "short": f"Lee{'e' * number}", "gender": gender}


def test_new_names_and_numbers_need_no_new_analysis():
    generator = Counting()
    engine = Engine("en", Style(), generator)
    casts = [{"x": person(number, gender), "n": number} for number in range(20) for gender in ("f", "m")]
    texts = [engine.text(engine.read("{x} paid {n}. {x} left.\n\n{x} won.", cast)) for cast in casts]
    assert texts[5] == "Ann Leeee paid 2. He left.\n\nLeeee won."
    assert generator.documents == 2


def test_a_or_an_is_settled_for_each_cast():
    engine = Engine("en", Style(), Counting())
    casts = [{"x": Entity(name, type="organisation"), "n": n} for name in ("NHS", "NATO") for n in (8, 9)]
    assert [engine.text(engine.read("A {x} nurse has a {n}-day pass.", cast)) for cast in casts * 2] == 2 * [
        "An NHS nurse has an 8-day pass.",
        "An NHS nurse has a 9-day pass.",
        "A NATO nurse has an 8-day pass.",
        "A NATO nurse has a 9-day pass.",
    ]


def test_the_cache_is_bounded_and_safe_across_threads():
    engine = Engine("en", Style(), load_generator("rules"))
    engine._plans = Plans(capacity=8000)
    jobs = list(itertools.product(range(6), range(40)))

    def write(job):
        return engine.text(engine.read(f"{{x}} ran {job[1]} miles. {{x}} rested.", {"x": person(job[0])}))

    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(write, jobs))
    assert texts == [f"Ann Lee{'e' * name} ran {miles} miles. She rested." for name, miles in jobs]
    assert 0 < len(engine._plans) <= 10

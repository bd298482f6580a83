import pytest

from aforesaid import AforesaidError, Entity, Writer, render


def thing(noun, **fields):
    return {"noun": noun, "type": "thing", **fields}


def goblins(count, **fields):
    return {key: thing("goblin", id=f"mob_{number}", **fields) for number, key in enumerate("abc"[:count])}


def plainly(template, cast, lang="en"):
    return Writer(lang, pronouns=False).render(template, cast)


@pytest.mark.parametrize(
    ("template", "cast", "text"),
    [
        (
            "{a} hits {b}. {b} hits {a}.",
            goblins(2),
            "The goblin hits the other goblin. The second goblin hits the first goblin.",
        ),
        (
            "{a} wakes. {a} hits {b}.",
            goblins(2, article="a"),
            "A goblin wakes. The goblin hits another goblin.",
        ),
        ("{a} sees {b}, then {c}.", goblins(3), "The goblin sees the second goblin, then the third goblin."),
        (
            "{a} sees {b}, then {c}.",
            goblins(3, article="a"),
            "A goblin sees another goblin, then a third goblin.",
        ),
        (
            "We take {x}. We eat {x}.",
            {"x": thing("apple", article="a")},
            "We take an apple. We eat the apple.",
        ),
        ("There is {x} here. We take {x}.", {"x": thing("axe")}, "There is an axe here. We take the axe."),
        ("We see {xs}.", {"xs": [thing("coin")] * 3}, "We see the three coins."),
        (
            "We see {xs}.",
            {"xs": [thing("box", article="a")] * 2 + [thing("egg", article="a")]},
            "We see two boxes and an egg.",
        ),
        (
            "We see {xs}. {xs} flees.",
            {"xs": [*goblins(3, article="a").values()]},
            "We see three goblins. The three goblins flee.",
        ),
        (
            "We see {xs}.",
            {
                "xs": [thing("key", article="a", colour="red")] * 2
                + [thing("key", article="a", colour="blue")]
            },
            "We see two red keys and a blue key.",
        ),
        (
            "We see {xs:first 1}.",
            {"xs": [thing("egg", article="a")] + [thing("coin", article="a")] * 4},
            "We see an egg and 4 others.",
        ),
        (
            "We take {a} and drop {b}.",
            {"a": thing("sword", id=1, weight=9), "b": thing("sword", id=2, weight=2)},
            "We take the heavier sword and drop the lighter sword.",
        ),
    ],
)
def test_things_in_games(template, cast, text):
    assert plainly(template, cast) == text


@pytest.mark.parametrize(
    ("template", "cast", "text"),
    [
        (
            "Vemos {xs}.",
            {"xs": [thing("moeda", article="uma")] * 2 + [thing("anel", article="um")]},
            "Vemos duas moedas e um anel.",
        ),
        (
            "{a} ataca {b}.",
            {key: thing("aranha", id=number) for number, key in enumerate("ab")},
            "A aranha ataca a outra aranha.",
        ),
    ],
)
def test_things_in_portuguese_games(template, cast, text):
    assert plainly(template, cast, "pt") == text


def test_lookalikes_keep_their_numbers_through_a_discourse():
    log, cast = Writer(pronouns=False).discourse(), goblins(2, article="a")
    turns = ["{b} appears.", "{a} appears.", "{b} flees.", "{a} flees."]
    assert [log.render(turn, cast) for turn in turns] == [
        "A goblin appears.",
        "Another goblin appears.",
        "The first goblin flees.",
        "The second goblin flees.",
    ]


def test_without_an_id_a_thing_must_differ_in_words():
    with pytest.raises(AforesaidError, match=r"\{plain\}: nothing tells this chair .* an 'id'"):
        render("{plain} is by {red}.", {"plain": thing("chair"), "red": thing("chair", colour="red")})


FTC = Entity("Federal Trade Commission", type="organisation", first_mention="Federal Trade Commission (FTC)")
BOSS = Entity("Bo Chen", gender="male", first_mention="chief executive Bo Chen")
FOUNDER = Entity("Fay Wu", gender="female", first_mention="Fay Wu, the founder,")


@pytest.mark.parametrize(
    ("template", "entity", "text"),
    [
        (
            "We wrote to {x} and met {x}'s staff.",
            FTC,
            "We wrote to the Federal Trade Commission (FTC) and met the Federal Trade Commission's staff.",
        ),
        ("{x} spoke. We thank {x}.", BOSS, "Chief executive Bo Chen spoke. We thank Bo Chen."),
        ("# {x}\n\nWe thank {x}.", BOSS, "# Bo Chen\n\nWe thank chief executive Bo Chen."),
        ("We thank Mr {x}.", BOSS, "We thank Mr Bo Chen."),
        ("{x} spoke.", FOUNDER, "Fay Wu, the founder, spoke."),
        ("We thank {x}.", FOUNDER, "We thank Fay Wu, the founder."),
        ("{x}'s plan failed.", FOUNDER, "Fay Wu's plan failed."),
    ],
)
def test_a_first_mention_of_its_own(template, entity, text):
    assert plainly(template, {"x": entity}) == text


@pytest.mark.parametrize(
    ("entity", "text"),
    [
        (Entity("darkwolf99", pronouns="they"), "darkwolf99 joined."),
        (Entity("bell hooks", gender="female"), "bell hooks joined."),
        (Entity("adidas", type="organisation"), "Adidas joined."),
        (Entity("van Gogh", gender="male"), "Van Gogh joined."),
    ],
)
def test_only_a_person_with_no_capital_keeps_a_small_letter(entity, text):
    assert render("{x} joined.", {"x": entity}) == text

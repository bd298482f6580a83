import pytest

from aforesaid import Entity, Writer, render


@pytest.mark.parametrize(
    "phrase",
    [
        "the Eiffel Tower",
        "the European Central Bank",
        "the Great Barrier Reef",
        "the Royal Albert Hall",
        "the National University of Ireland",
        "the International Space Station",
        "Deutsche Bank",
        "Great Britain",
        "Central Park",
        "Grand County",
        "General Motors",
        "Tower Bridge",
        "the Senate",
        "the Consumer Price Index",
        "the FTSE 100",
        "the Companies Act 2006",
        "the Civil Rights Act of 1964",
        "the Bank of England",
        "the Australian Broadcasting Corporation",
        "the M25",
        "the FTC",
        "NASA",
        "Bank of America",
        "Microsoft Corporation",
        "Harbour Trust Ltd",
        "Oxford University Press",
        "Mount Pleasant Dam",
        "St Paul's Hospital",
    ],
)
def test_a_names_article_is_inferred(phrase):
    assert render("at {x}", {"x": Entity(phrase.removeprefix("the "), type="place")}) == f"at {phrase}"


@pytest.mark.parametrize(
    ("name", "later"),
    [
        ("Martin Luther King Jr.", "King"),
        ("Ursula K. Le Guin", "Le Guin"),
        ("Maria da Silva Neto", "Silva Neto"),
        ("Joan of Arc", "Joan of Arc"),
        ("Lil Nas X", "Lil Nas X"),
    ],
)
def test_a_surname_is_used_only_where_the_name_shows_one(name, later):
    text = Writer(people="surname").render("{x} came.\n\n{x} left.", {"x": Entity(name, type="person")})
    assert text.endswith(f"\n{later} left.")


@pytest.mark.parametrize(("plural", "later"), [(False, "The scissors"), (True, "They")])
def test_a_noun_with_no_singular_is_never_it(plural, later):
    cast = {"x": Entity(noun="scissors", type="thing", plural=plural)}
    assert render("{x} fell. {x} {x:agree is} sharp.", cast) == f"The scissors fell. {later} are sharp."


@pytest.mark.parametrize(
    "phrase", ["the Rolling Stones", "the Leeds Rhinos", "Blackburn Rovers", "Arsenal", "Acme Holdings"]
)
def test_a_plural_team_or_band_takes_the(phrase):
    entity = Entity(phrase.removeprefix("the "), type="organisation", plural=True)
    assert render("We saw {x}.", {"x": entity}) == f"We saw {phrase}."


@pytest.mark.parametrize(
    ("name", "kind", "phrase"),
    [
        ("Acme Holdings", "organisation", "Acme Holdings'"),
        ("Reed Brothers", "organisation", "Reed Brothers'"),
        ("Beatles", None, "the Beatles'"),
        ("Goldman Sachs", "organisation", "Goldman Sachs's"),
        ("Texas", "place", "Texas's"),
        ("Leeds", "place", "Leeds's"),
        ("Thames", "place", "the Thames's"),
        ("Tom Banks", None, "Tom Banks's"),
        ("Emily Post", "person", "Emily Post's"),
    ],
)
def test_a_name_that_ends_in_a_plural_takes_a_bare_apostrophe(name, kind, phrase):
    assert render("We read {x}'s story.", {"x": Entity(name, type=kind)}) == f"We read {phrase} story."


@pytest.mark.parametrize(
    ("entity", "guessed"),
    [
        (Entity("Harbour Trust", type="organisation"), True),
        (Entity("QZX", type="organisation"), True),
        (Entity("Harbour Trust", type="organisation", article="none"), False),
        (Entity("United States", type="place"), False),
        (Entity("Acme", type="organisation"), False),
        (Entity("Emily Post", type="person"), False),
    ],
)
def test_a_guessed_article_is_noted(entity, guessed):
    (choice,) = Writer().explain("We saw {x}.", {"x": entity}).mentions
    assert any("guessed" in note for note in choice.notes) == guessed

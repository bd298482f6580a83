import pytest

from aforesaid.languages.english.morphology import indefinite_article, plural

PLURALS = """
chair:chairs box:boxes church:churches monarch:monarchs city:cities day:days hero:heroes photo:photos
knife:knives bookshelf:bookshelves roof:roofs woman:women Chairman:Chairmen human:humans
grandchild:grandchildren person:people sheep:sheep aircraft:aircraft analysis:analyses bus:buses
lens:lenses glasses:glasses CEO:CEOs iPhone:iPhones T-shirt:T-shirts mother-in-law:mothers-in-law
head_of_state:heads_of_state passer-by:passers-by attorney_general:attorneys_general
major_general:major_generals start-up:start-ups built-in_oven:built-in_ovens
amount_due:amounts_due seat_left:seats_left flower_bed:flower_beds alias:aliases BOX:BOXES
DVD:DVDs CITY:CITIES
"""
TAKE_AN = """
8 11 18,000 1800s 80-seat 11th $8 £11m NHS FBI HTML SUV MP3 MSc MoU mRNA X-ray n-gram S&P EU iPhone hour
honest heir unusually uninvited unidentified umbrella onerous Émile 'old' URGENT
"""
TAKE_A = """
1 110 110-seat 1,100 180 -8 $100 NATO NASA FIFA SIM UN UFO UNESCO U-turn usual unique unanimous European
one-off once Ukrainian hotel house yellow McDonald Mr PhD
"""


@pytest.mark.parametrize("pair", PLURALS.split())
def test_plural(pair):
    singular, expected = pair.replace("_", " ").split(":")
    assert plural(singular) == expected


@pytest.mark.parametrize(("article", "following"), [("an", TAKE_AN), ("a", TAKE_A)], ids=["an", "a"])
def test_article_goes_by_sound(article, following):
    assert [word for word in following.split() if indefinite_article(word) != article] == []


@pytest.mark.parametrize("text", ["", " ", "-", "…", "- -"])
def test_text_without_words_is_harmless(text):
    assert indefinite_article(text) == "a"
    assert plural(text) == text

import pytest

from aforesaid import Entity, Writer, render

CAST = {
    "club": Entity("Arsenal", type="organisation", short=["the Gunners", "the Arsenal side"]),
    "us": Entity("United States of America", type="place", short="United States"),
    "band": Entity("Kinks", type="organisation", plural=True, article="the", noun="band"),
    "fla": Entity("Flamengo", type="organisation", noun="equipe"),
}


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{club:short} is proud of {club}'s fans.", "The Gunners are proud of their fans."),
        ("{club:short} says that {club} is ready.", "The Gunners say that they are ready."),
        ("{us:short} is proud of {us}'s fans.", "The United States is proud of its fans."),
        ("{band:description} is proud of {band:pronoun}'s fans.", "The band is proud of its fans."),
    ],
)
def test_verbs_and_pronouns_follow_the_last_wording(template, text):
    assert render(template, CAST) == text


def test_so_do_portuguese_predicatives():
    text = render("{fla} venceu. {fla:description} disse que {fla} está cansado.", CAST, lang="pt")
    assert text == "O Flamengo venceu. A equipe disse que está cansada."


@pytest.mark.parametrize("calls", [1, 2])
def test_the_gunners_are_never_it(calls):
    log = Writer(model="rules").discourse()
    lines = ["{club:short} won.", "{club} plays again soon."]
    text = " ".join(log.render(line, CAST) for line in (lines if calls == 2 else [" ".join(lines)]))
    assert text == "The Gunners won. The Arsenal side plays again soon."

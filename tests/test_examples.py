import runpy
from pathlib import Path

import pytest
import yaml

from aforesaid import render

EXAMPLES = Path(__file__).parent.parent / "examples"


def expected(name):
    return (EXAMPLES / "expected" / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("template", "lang"),
    [
        ("biography.txt", "en"),
        ("match-report.txt", "en"),
        ("tenancy-letter.txt", "en"),
        ("tenants-letter.txt", "en"),
        ("noticia.txt", "pt"),
        ("report.html.j2", "en"),
    ],
)
def test_each_template(cli, template, lang):
    entities = EXAMPLES / f"{template.partition('.')[0]}.yaml"
    outcome = cli("render", EXAMPLES / template, "--entities", entities, "--lang", lang)
    assert outcome == (0, expected(template.removesuffix(".j2")), "")


@pytest.mark.parametrize(
    ("count", "sentences"),
    [
        (1, ["Dear Ana Reed,", "You have lived", "for a good tenant like you."]),
        (2, ["Dear Ana Reed and Bo Chen,", "You have lived", "for good tenants like you."]),
    ],
)
def test_one_letter_is_told_to_one_tenant_or_several(count, sentences):
    data = yaml.safe_load((EXAMPLES / "tenants-letter.yaml").read_text("utf-8"))
    data["tenants"] = data["tenants"][:count]
    letter = render(
        (EXAMPLES / "tenants-letter.txt").read_text("utf-8"), data, reader="tenants", speaker="agent"
    )
    common = ["We have received your notice and thank you for it.", "Do you need a reference? We are glad"]
    assert [sentence for sentence in sentences + common if sentence not in letter] == []


def test_the_game_log(capsys):
    runpy.run_path(str(EXAMPLES / "game_log.py"))
    assert capsys.readouterr().out == expected("game_log.txt")


@pytest.mark.parametrize(
    ("tenants", "sentences"),
    [
        (
            [{"name": "Bo", "gender": "female"}],
            ["Bo has named you as her guarantor. She pays", "the tenant falls"],
        ),
        (
            [{"name": "Sam", "pronouns": "they"}],
            ["They pay £1,250.00 a month, and are liable", "that they cause."],
        ),
        ([{"name": "Kim", "type": "person"}], ["Kim has named you as Kim's guarantor. Kim pays"]),
        (
            [{"name": name, "gender": "male"} for name in ("Al", "Bo", "Cy")],
            ["Al, Bo and Cy have", "the tenants fall "],
        ),
    ],
)
def test_the_letter_suits_any_tenants(tenants, sentences):
    data = yaml.safe_load((EXAMPLES / "tenancy-letter.yaml").read_text("utf-8")) | {"tenants": tenants}
    letter = render((EXAMPLES / "tenancy-letter.txt").read_text("utf-8"), data)
    assert [sentence for sentence in sentences if sentence not in letter] == []

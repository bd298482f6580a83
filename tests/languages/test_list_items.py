"""The verbs that open a list's items. In a template, [written|told] is a word and what it must become."""

# ruff: noqa: E501 - one example to a line

import re

import pytest

from aforesaid import Entity, Writer

ANA, BO = Entity("Ana", gender="female"), Entity("Bo", gender="male")
CAST = {"a": ANA, "b": BO, "g": [ANA, BO], "sam": Entity("Sam", pronouns="they")}
CHANGE = re.compile(r"\[([^]|]+)\|([^]]+)\]")


def check(marked, lang="en", **view):
    assert Writer(lang).render(CHANGE.sub(r"\1", marked), CAST, **view) == CHANGE.sub(r"\2", marked)


@pytest.mark.parametrize(
    "marked",
    [
        "It is agreed that [{a}|you]:\n\n- [pays|pay] rent;\n- [keeps|keep] cats and [feeds|feed] them.",
        "It is agreed that [{a}|you]:\n(a) [is|are] over 18;\n(b) [has|have] read it; and\n(c) can pay.",
        "It is agreed that [{a}|you]:\n\na) [is|are] over 18;\n\nb) [protects {a}|protect yourself].",
        "As a member, [{a}|you]:\n\n* [Saves|Save] money. Prices vary.\n* [Books|Book] rooms\n\nOffers end soon.",
        "<p>[{a}|You] also:</p><ul>\n<li><p>[gets|get] mail</p></li><li>often [plays|play]</li></ul>Points expire.",
        "Call us if [{a}|you]:\n\n1. [has|have] a fever that lasts or returns\n2. [{a:agree faints}|faint]",
        "Tasks for [{a}|you]:\n\n- checks\n- reviews of the plan",
        "Dear [{a}|Ana]:\n\nthanks for the note.",
    ],
)
def test_the_reader(marked):
    check(marked, reader="a")


def test_the_speaker():
    check("It is agreed that [{a}|I]:\n- [isn't|am not] a robot\n- [was|was] there", speaker="a")


@pytest.mark.parametrize(
    "marked",
    [
        "[{a}|Ana] agrees that [{a}|she]:\n\n- pays rent\n- [protects {a}|protects herself]",
        "[{sam}|Sam] agrees that [{sam}|they]:\n\n- [pays|pay] rent",
        "If [{g}|Ana and Bo]:\n- [moves|move] house, or\n- [marries|marry],\n\ntell us.",
    ],
)
def test_the_third_person(marked):
    check(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "[{a}|Eu] [declara|declaro] que:\n\n- [é|sou] maior de idade;\n- existe um defeito.\n\nVale desde hoje.",
        "[{a}|Eu] [declara|declaro] que:\na) [mora|moro] aqui;\nb) [{b}|Bo] pagou;\nc) [foi avisado|fui avisada].",
        "[{a}|Eu] [declara|declaro] que:\n\nI - [se obriga|me obrigo] a pagar;\n\nII - aplica-se a lei.",
        "[{a}|Eu] [comprou|comprei]:\n\n- bala de goma\n- conta de luz",
    ],
)
def test_in_portuguese(marked):
    check(marked, "pt", speaker="a")

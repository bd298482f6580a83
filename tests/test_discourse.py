import copy
import json
import pickle

import pytest

from aforesaid import AforesaidError, Entity, Writer
from aforesaid.errors import DataError
from aforesaid.mentions.memory import REMEMBERED_ENTITIES

ADA = Entity("Ada Lovelace", gender="female", short="Lovelace")
MARY = Entity("Mary Somerville", gender="female")
CHARLES = Entity("Charles Babbage", gender="male")
CAST = {"ada": ADA, "mary": MARY, "charles": CHARLES, "both": [ADA, CHARLES], "n": 3}


def told(talk, lines, **view):
    return [talk.render(line, CAST, **view) for line in lines]


def test_it_remembers_until_it_is_reset():
    talk = Writer(model="rules").discourse()
    lines = [
        "{ada} came in.",
        "{ada} sat down.",
        "It rained.",
        "Night fell.",
        "{ada} left.\n\n",
        "{ada} wrote.",
    ]
    assert told(talk, lines) == [
        "Ada Lovelace came in.",
        "She sat down.",
        "It rained.",
        "Night fell.",
        "Lovelace left.\n\n",
        "Lovelace wrote.",
    ]
    talk.reset()
    assert talk.render("{ada} came in.", CAST) == "Ada Lovelace came in."


@pytest.mark.parametrize("model", ["default", "rules"])
def test_calls_give_what_one_text_would(model):
    lines = [
        "{mary} came.",
        "{ada} came. A girl sang.",
        "{ada} sat.",
        "{both} danced.",
        "{both} bowed.",
        "{mary} clapped.",
    ]
    writer = Writer(model=model)
    assert " ".join(told(writer.discourse(), lines)) == writer.render(" ".join(lines), CAST)


def test_it_remembers_rivals_and_groups():
    lines = ["{mary} came.", "{ada} came.", "{mary} sat.", "{both} danced.", "{both} bowed."]
    assert told(Writer(model="rules").discourse(), lines)[2:] == [
        "Mary Somerville sat.",
        "Ada Lovelace and Charles Babbage danced.",
        "They bowed.",
    ]


def test_each_reader_is_told_a_text_of_their_own():
    talk = Writer().discourse()
    events = ["{ada} greets {charles}.", "{ada} sits down."]
    assert [
        talk.render(event, CAST, reader=reader) for event in events for reader in ("ada", "charles", "mary")
    ] == [
        "You greet Charles Babbage.",
        "Ada Lovelace greets you.",
        "Ada Lovelace greets Charles Babbage.",
        "You sit down.",
        "She sits down.",
        "She sits down.",
    ]


def test_a_failed_call_leaves_it_as_it_was():
    talk = Writer().discourse()
    with pytest.raises(AforesaidError):
        talk.render("{ada} came. {ada:agree of}", CAST)
    assert talk.render("{ada} came.", CAST) == "Ada Lovelace came."


def test_it_stays_small():
    talk = Writer(model="rules").discourse()
    sizes = []
    for turn in range(3 * REMEMBERED_ENTITIES):
        talk.render("{ada} met {new}.", {"ada": ADA, "new": Entity(f"Guest {turn:04}", gender="male")})
        if turn % REMEMBERED_ENTITIES == REMEMBERED_ENTITIES - 1:
            sizes.append(len(pickle.dumps(talk)))
    assert sizes[-1] < sizes[0] * 1.1
    assert talk.render("\n\n{ada} slept.", CAST) == "\n\nLovelace slept."


@pytest.mark.parametrize(
    "clone",
    [
        copy.copy,
        copy.deepcopy,
        lambda talk: pickle.loads(pickle.dumps(talk)),
        lambda talk: Writer().discourse(json.loads(json.dumps(talk.state()))),
    ],
)
def test_a_saved_game_carries_on_and_is_its_own(clone):
    talk = Writer().discourse()
    told(talk, ["{both} took {n} {n:agree coin}.", "{ada} smiled."], reader="mary")
    saved = clone(talk)
    lines = ["{ada} left.", "\n\n{ada} came back."]
    assert told(saved, lines, reader="mary") == ["She left.", "\n\nLovelace came back."]
    assert told(talk, lines, reader="mary") == ["She left.", "\n\nLovelace came back."]


def test_a_state_of_version_1_opens():
    ada = {"name": "Ada Lovelace", "type": "person", "gender": "female", "short": "Lovelace"}
    known = {
        "mentions": 1,
        "form": "name",
        "was_unlike": False,
        "sentences_since": 0,
        "plural_verbs": False,
        "introduced": 0,
    }
    slot = {"slot": ada, "form": None, "possessive": False, "bare": False, "either": False, "first": None}
    context = {"lang": "en", "reader": None, "speaker": None, "parts": ["", slot, " came in."]}
    state = {
        "format_version": 1,
        "readers": [{"reader": None, "known": [{"referent": ada, **known}], "context": [context]}],
    }
    assert Writer().discourse(state).render("{ada} sat down.", CAST) == "She sat down."


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("{}", "not a discourse's state"),
        ({"format_version": 2}, "newer than"),
        ({"format_version": 1}, "damaged"),
        ({"format_version": 1, "readers": [{"reader": None, "known": [3], "context": []}]}, "damaged"),
    ],
)
def test_a_bad_state_is_refused(state, message):
    with pytest.raises(DataError, match=message):
        Writer().discourse(state)

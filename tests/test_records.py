import collections
import dataclasses
import enum
import sqlite3

import attrs
import pandas as pd
import pydantic
import pytest

from aforesaid import AforesaidError, Entity, Fields, render

ANN = {"name": "Ann Lee", "gender": "female", "goals": 2}
LEGISLATORS = [
    {
        "code": "A1",
        "first_name": "Ana",
        "middle": None,
        "last_name": "Reed",
        "sex": "F",
        "type": "sen",
        "id": 1,
    },
    {
        "code": "B2",
        "first_name": "Bo ",
        "middle": "J.",
        "last_name": "Chen",
        "sex": "",
        "type": "rep",
        "id": 1,
    },
]
LEGISLATOR = Fields(key="code", name=["first_name", "middle", "last_name"], gender="sex", type="person")


@dataclasses.dataclass
class Player:
    name: str
    gender: object
    goals: int
    _secret: str = "hidden"

    @property
    def wage(self):
        return 1


@attrs.define
class AttrsPlayer:
    name: str
    gender: str
    goals: int


class Model(pydantic.BaseModel):
    name: str
    gender: str
    goals: int


@dataclasses.dataclass
class Money:
    name: str
    pence: int

    def __str__(self):
        return f"{self.pence}p"


def sqlite_row():
    database = sqlite3.connect(":memory:")
    database.row_factory = sqlite3.Row
    row = database.execute("select 'Ann Lee' as name, 'f' as gender, 2 as goals, 0 as plural").fetchone()
    database.close()
    return row


RECORDS = [
    Player(**ANN),
    Player("Ann Lee", enum.Enum("Gender", ["FEMALE"]).FEMALE, 2),
    AttrsPlayer(**ANN),
    Model(**ANN),
    collections.namedtuple("Row", ANN)(**ANN),
    sqlite_row(),
    pd.DataFrame([ANN]).iloc[0],
    next(pd.DataFrame([ANN]).itertuples()),
]


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: type(record).__name__)
def test_a_record_is_a_mapping_of_its_fields(record):
    assert render("{x} scored {x.goals} for {x}'s club.", {"x": record}) == "Ann Lee scored 2 for her club."
    assert render("{xs} won.", {"xs": [record, {"name": "Bo"}]}) == "Ann Lee and Bo won."
    assert render("{name}: {goals}", record) == "Ann Lee: 2"
    assert render("{x} won.", {"x": record}, reader=record) == "You won."


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: type(record).__name__)
@pytest.mark.parametrize("name", ["wage", "_secret", "__class__", "index", "keys", "model_config"])
def test_a_slot_reaches_no_other_attribute(record, name):
    with pytest.raises(AforesaidError, match="has no attribute"):
        render(f"{{x.{name}}}", {"x": record})


def test_an_object_that_prints_itself_is_a_value():
    assert render("{fee} ({fee.pence})", {"fee": Money("fee", 50)}) == "50p (50)"
    with pytest.raises(AforesaidError, match="prints itself"):
        render("{fee:name}", {"fee": Money("fee", 50)})


def test_a_record_with_no_name_is_not_printed():
    with pytest.raises(AforesaidError, match=r"Fields.*\{x.full_name\}"):
        render("{x} won.", {"x": collections.namedtuple("Row", "full_name gender")("Ann Lee", "female")})


def test_a_table_or_a_tuple_of_entities_is_a_group():
    pair = collections.namedtuple("Pair", "home away")(Entity("Ada"), {"name": "Bo"})
    table = pd.DataFrame([{"name": "Ada", "short": "A"}, {"name": "Bo"}])
    assert render("{pair}; {pair.away}; {table}", {"pair": pair, "table": table}).count("Ada and Bo") == 2


def test_a_row_with_an_id_need_not_be_an_entity():
    assert render("{order.type} {order.id}", {"order": {"id": 7, "type": "refund"}}) == "refund 7"


@pytest.mark.parametrize("records", [LEGISLATORS, pd.DataFrame(LEGISLATORS)], ids=["list", "table"])
def test_fields_say_which_column_is_which(records):
    cast = LEGISLATOR.entities(records)
    assert render("{A1} ({A1.type}) kept {A1}'s seat. {B2} lost.", cast) == (
        "Ana Reed (sen) kept her seat. Bo J. Chen lost."
    )
    assert (cast["B2"].type, cast["B2"].gender, cast["B2"].id) == ("person", None, None)


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda: Fields(nmae="x"), "Did you mean 'name'"),
        (lambda: Fields(gender=["a", "b"]), "one column"),
        (lambda: Fields(name=3), "name of a column"),
        (lambda: Fields(name="frist_name").entity(LEGISLATORS[0]), "Did you mean 'first_name'"),
        (lambda: Fields(name="middle").entity(LEGISLATORS[0]), "nothing under 'middle'"),
        (lambda: Fields(name="code").entities(LEGISLATORS), "which column is the key"),
        (lambda: Fields(key="id", name="code").entities(LEGISLATORS), "record 2: .*the key '1' too"),
        (lambda: LEGISLATOR.entity(object()), "declares no fields"),
        (lambda: render("{x}", {"x": Player("Ann", "U", 1)}), "'gender' cannot be.*Fields"),
    ],
)
def test_mistakes(use, message):
    with pytest.raises(AforesaidError, match=message):
        use()

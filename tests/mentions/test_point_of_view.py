import pytest

from aforesaid import AforesaidError, Entity, Writer, render

ANA = Entity("Ana Reed", gender="female", short="Reed")
BO = Entity("Bo Chen", gender="male", short="Chen")
FAY = Entity("Fay Wu", gender="female", short="Wu")
CAST = {
    "ana": ANA,
    "bo": BO,
    "fay": FAY,
    "acme": Entity("Acme", type="organisation"),
    "both": [ANA, BO],
    "all": [ANA, BO, FAY],
}


def rows(table):
    return [tuple(line.strip().split(" → ")) for line in table.strip().splitlines()]


@pytest.mark.parametrize("model", ["default", "rules", "only-names"])
@pytest.mark.parametrize(
    ("template", "text"),
    rows("""
    {ana} has paid {ana}'s rent and is proud of {ana}. → You have paid your rent and are proud of yourself.
    {bo} gave {ana} the key, so the flat is {ana}'s. → Bo Chen gave you the key, so the flat is yours.
    {ana:name} has paid. → Ana Reed has paid.
    {ana:name} blames {ana:pronoun}. → Ana Reed blames you.
    Thanks, {ana}, for paying {ana}'s rent. → Thanks, Ana Reed, for paying your rent.
    {ana:short} has paid. → Reed has paid.
    # {ana} → # Ana Reed
    # Invoice for {ana} → # Invoice for Ana Reed
    # {ana} Results → # Ana Reed Results
    # {ana}'s order → # Your order
    # What {ana} Needs to Know → # What You Need to Know
    <td>{bo} invites {ana}</td> → <td>Bo Chen invites you</td>
    {both} has left. → You and Bo Chen have left.
    {fay} found {both}'s keys. → Fay Wu found your and Bo Chen's keys.
    {both} enjoyed {both}. → You and Bo Chen enjoyed yourselves.
    {fay} will call {both:or}. → Fay Wu will call you or Bo Chen.
    {both} came. {fay} will call {both:or}. → You and Bo Chen came. Fay Wu will call you or Chen.
    {ana} fell, so {both} lost {both}'s way. → You fell, so you and Bo Chen lost your way.
    {all:first 2} liked it. → You, Bo Chen and 1 other liked it.
    """),
)
def test_the_reader(template, text, model):
    assert render(template, CAST, reader="ana", model=model) == text


@pytest.mark.parametrize(
    ("template", "speaker", "text"),
    rows("""
    {ana} is late, and {bo} has taken {ana}'s coat. → ana → I am late, and Bo Chen has taken my coat.
    {fay} thanked {both}. → ana → Fay Wu thanked Bo Chen and me.
    {fay} found {both}'s keys. → ana → Fay Wu found Bo Chen's and my keys.
    {both} came in. {both} was tired. → ana → Bo Chen and I came in. We were tired.
    {acme} has changed {acme}'s terms. → acme → We have changed our terms.
    {acme} is the {acme:agree landlord}. → acme → We are the landlord.
    {both} is the {both:agree tenant}. → both → We are the tenants.
    {ana} thanked {both}'s guests. → both → Ana Reed thanked our guests.
    """),
)
def test_the_speaker(template, speaker, text):
    assert render(template, CAST, speaker=speaker) == text


@pytest.mark.parametrize(
    ("template", "view", "text"),
    rows("""
    Our tenant, {ana}, has paid {ana}'s deposit. {ana} is free. → reader → Our tenant, Ana Reed, has paid her deposit. You are free.
    {ana:name} blames {ana}. → reader → Ana Reed blames herself.
    I, {ana}, leave {ana}'s house to {bo}. → speaker → I, Ana Reed, leave my house to Bo Chen.
    """),
)
def test_a_sentence_whose_subject_is_named_stays_in_the_third_person(template, view, text):
    assert render(template, CAST, **{view: "ana"}) == text


def test_a_group_of_reader_and_speaker_is_we():
    text = render("{both} met in May. {both} agreed.", CAST, reader="bo", speaker="ana")
    assert text == "You and I met in May. We agreed."


def test_you_is_never_one_person_and_their_group_in_one_paragraph():
    text = render("{both} left. {fay} helped {both}. {ana} fell.", CAST, reader="ana")
    assert text == "You and Bo Chen left. Fay Wu helped you and Chen. You fell."


def test_a_reader_of_several_is_one_item_of_a_larger_group():
    assert render("{all} must sign.", CAST, reader="both") == "You and Fay Wu must sign."


def test_being_addressed_does_not_introduce_the_name():
    text = render('{ana} came. {bo} shouted, "Stop {ana}!"', CAST, reader="ana")
    assert text == 'You came. Bo Chen shouted, "Stop Ana Reed!"'


def test_a_house_style_without_pronouns_still_addresses_the_reader():
    assert Writer(pronouns=False).render("{ana} has paid.", CAST, reader=ANA) == "You have paid."


def test_explain_shows_each_edit_in_place():
    why = Writer().explain("{bo} knows that {ana} is late and has no coat.", CAST, reader="ana")
    assert why.text == "Bo Chen knows that you are late and have no coat."
    assert [(edit.before, why.text[slice(*edit.span)]) for edit in why.mentions[1].edits] == [
        ("is", "are"),
        ("has", "have"),
    ]
    assert (why.mentions[0].edits, why.edits) == ((), why.mentions[1].edits)


def test_a_job_takes_a_point_of_view():
    job = {"template": "{ana} thanks {bo}.", "entities": CAST}
    views = [{"reader": "ana"}, {"speaker": "ana", "reader": "bo"}, {"redaer": "ana"}, "ana"]
    results = list(
        Writer().render_many(({**job, "point_of_view": view} for view in views), return_errors=True)
    )
    assert results[:2] == ["You thank Bo Chen.", "I thank you."]
    assert "Did you mean 'reader'" in str(results[2])
    assert "must map 'reader' and 'speaker'" in str(results[3])


@pytest.mark.parametrize(
    "view", [{"reader": "nobody"}, {"reader": Entity("Stranger")}, {"reader": "ana", "speaker": ANA}]
)
def test_a_bad_reader_is_refused(view):
    with pytest.raises(AforesaidError, match="reader"):
        render("{ana} left.", CAST, **view)

"""The pronoun for a role: stressed, unstressed, possessive or none at all."""

from aforesaid.document import Slot
from aforesaid.entity import members_of
from aforesaid.languages.interface import Voice
from aforesaid.languages.portuguese.names import definite_article
from aforesaid.languages.portuguese.order import is_editable, is_verb, leftwards, next_word, previous_word
from aforesaid.languages.portuguese.owners import possessive
from aforesaid.languages.portuguese.placement import is_future, place_of
from aforesaid.languages.portuguese.prepositions import referent_at
from aforesaid.languages.portuguese.slot_role import SlotRole, slot_role
from aforesaid.languages.portuguese.words import CLASSES, is_verb_of, verbs_in
from aforesaid.syntax.roles import Role
from aforesaid.syntax.tokens import EDGE

_SPEAKER = {"clitic": ("me", "nos"), "oblique": ("mim", "nós"), "possessive": ("meu", "nosso")}
_SHOW_THE_PERSON = ("present", "preterite", "future")


def say_pronoun(voice: Voice, neutral: Role, *, topic: bool) -> str | None:
    role = slot_role(neutral)
    if role.case == "subject":
        return "" if _is_dropped(voice, role, topic=topic) else _stressed(voice, role)
    if role.owned is not None and (stem := _possessive_stem(voice, role)):
        return possessive(stem, role.owned.token.word)
    if (clitic := _clitic(voice, role)) is not None:
        return clitic
    if role.case == "object" and role.node is not None and role.node.function in ("obj", "iobj"):
        # "Viu ela" is speech, not writing.
        if role.reflexive or voice.person == 1:
            return (oblique := _oblique(voice, role)) and f"a {oblique}"
        return voice.pronoun if voice.person == 2 else None
    if role.case == "object" or role.lead.preposition in CLASSES["loose preposition"]:
        return _stressed(voice, role)
    return _oblique(voice, role)


def say_listed(voice: Voice, role: Role) -> str:
    lead = slot_role(role).lead
    if voice.person != 1 or role.case == "subject" or lead.preposition in CLASSES["loose preposition"]:
        return voice.pronoun or ""
    is_object = role.node is not None and role.node.function == "obj"
    oblique = _SPEAKER["oblique"][voice.plural]
    return oblique if lead.preposition else f"a {oblique}" if is_object else voice.pronoun or ""


def _is_forced(role: Role) -> bool:
    return isinstance(role.token.source, Slot) and role.token.source.form == "pronoun"


def _is_institution(voice: Voice, role: Role) -> bool:
    """A firm or a country is "a mineradora" or "o país", and hardly ever "ela" or "ele"."""
    return voice.person == 3 and voice.type in ("organisation", "place") and not _is_forced(role)


def _stressed(voice: Voice, role: Role) -> str | None:
    return None if _is_institution(voice, role) else voice.pronoun


def _is_dropped(voice: Voice, role: SlotRole, *, topic: bool) -> bool:
    if not role.droppable or _is_forced(role) or (role.verb_doubt and voice.person == 1):
        return False
    verb = next_word(role.token)
    if (
        voice.person == 1
        and (verb.kind == "agreement" or is_editable(verb))
        and not role.lead.opens_infinitive
    ):
        shows_person = any(each.tense in _SHOW_THE_PERSON for each in verbs_in(verb.word)[:1])
        if voice.plural or (topic and shows_person):
            return True
    if role.continues:
        return True
    opens_sentence = (role.lead.article or role.token).before is EDGE
    has_no_noun = not any(member.noun for member in members_of(referent_at(role.token)))
    return (
        topic
        and opens_sentence
        and _is_institution(voice, role)
        and has_no_noun
        and not is_verb_of(verb.word, "needs a subject")
    )


def _possessive_stem(voice: Voice, role: SlotRole) -> str:
    assert role.owned is not None
    if voice.person == 1:
        return _SPEAKER["possessive"][voice.plural]
    if voice.person == 2:
        return "seu" if role.bound or not voice.plural else ""
    could_be_yours = voice.beside_reader or any(
        token.word in ("você", "vocês") for token in leftwards(role.token, 60)
    )
    return "seu" if role.bound and not could_be_yours and role.owned.place != "in the slot" else ""


def _clitic(voice: Voice, role: SlotRole) -> str | None:
    is_dative = bool(role.lead.preposition)
    if role.host is None or (is_dative and role.reflexive):
        return None
    if voice.person == 1:
        clitic = _SPEAKER["clitic"][voice.plural]
    elif role.reflexive:
        clitic = "se"
    elif voice.person == 2 and not _is_forced(role):
        return None  # "o" and "lhe" would read as a third person
    elif voice.pronoun is None or (_is_institution(voice, role) and not _is_named_in_sentence(role)):
        return None
    elif is_dative:
        clitic = "lhe" + "s" * voice.plural
        if voice.type not in ("person", "organisation"):
            return None
    elif voice.gender in ("male", "female"):
        clitic = definite_article(voice.gender, voice.plural)
    else:
        return None
    place = place_of(clitic, role.host)
    is_stilted = (
        place is not None
        and not place.before
        and (is_future(place.verb.word) or place.verb.word.endswith("mos"))
    )  # "vê-la-á", "vimo-la"
    return (
        None
        if place is None or (is_stilted and voice.person == 3 and not role.reflexive and not _is_forced(role))
        else clitic
    )


def _is_named_in_sentence(role: Role) -> bool:
    referent = referent_at(role.token)
    return any(token.kind == "slot" and referent_at(token) == referent for token in leftwards(role.token, 60))


def _oblique(voice: Voice, role: SlotRole) -> str | None:
    if not role.reflexive:
        return _SPEAKER["oblique"][voice.plural] if voice.person == 1 else _stressed(voice, role)
    own = _SPEAKER["oblique"][voice.plural] if voice.person == 1 else "si"
    follows_verb = role.lead.token is None or is_verb(previous_word(role.lead.token))
    if (
        role.lead.preposition in ("com", "entre")
        or voice.gender not in ("male", "female")
        or (voice.person == 1 and not follows_verb)
    ):
        return own
    is_corporate = voice.plural and not voice.several
    return f"{own} mesm{definite_article('male' if is_corporate else voice.gender, voice.plural)}"

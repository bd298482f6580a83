"""Which English pronouns a referent takes."""

from aforesaid.entity import Group, Referent
from aforesaid.languages.interface import Role
from aforesaid.pronouns import HE, IT, SHE, THEY, PronounSet, parse_pronouns

_BY_GENDER = {"female": SHE, "male": HE, "nonbinary": THEY, "neutral": THEY}


def pronouns_of(referent: Referent, *, plural: bool = False) -> PronounSet | None:
    if isinstance(referent, Group):
        return THEY
    if referent.pronouns is not None:
        return parse_pronouns(referent.pronouns)
    if referent.type is None:
        return None
    if referent.plural:
        return THEY
    if referent.type == "person":
        return _BY_GENDER.get(referent.gender or "")
    return THEY if plural else IT


def pronoun_of(referent: Referent, *, plural: bool) -> str | None:
    pronouns = pronouns_of(referent, plural=plural)
    return pronouns.subject if pronouns else None


def say_pronoun(referent: Referent, role: Role, *, plural: bool) -> str:
    pronouns = pronouns_of(referent, plural=plural)
    if pronouns is None or (pronouns is IT and role.case == "independent"):
        return ""
    if role.reflexive:
        return pronouns.reflexive
    if role.case == "subject":
        is_they = pronouns.subject == "they"
        verb_follows_suit = bool(role.verb_edits)  # the verbs of a singular they are changed to match
        if role.verb_edits is None or (role.plural_verb not in (None, is_they) and not verb_follows_suit):
            return ""
        return pronouns.subject
    if role.possessive:
        return pronouns.determiner if role.case == "determiner" else pronouns.independent
    return pronouns.object

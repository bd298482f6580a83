"""The role of an English possessive slot: "her" or "hers", and when neither is sure."""

from aforesaid.document import Slot
from aforesaid.languages.english.clauses import is_complement, runs_into_verb
from aforesaid.languages.english.tagging import ENDS_PHRASE, FINITE, next_word
from aforesaid.languages.english.words import as_verb
from aforesaid.languages.interface import Role
from aforesaid.syntax.tokens import EDGE, Token

_NOUNS_TOO = frozenset("past round inside outside opposite near down off".split())
_LONGEST_CLAUSE = 20


def read_owner(token: Token, slot: Slot, role: Role) -> None:
    after, before = token.after, token.before
    role.case = "determiner" if _noun_follows(token) else "independent"
    neighbours = (after, after.after), (before, before.before)
    if any(link.tag == "conjunction" and other.tag == "owner" for link, other in neighbours):
        role.doubt = "it shares its noun with another owner"
    elif (
        after.tag in ("adverb", "adjective")
        and after.word.endswith(("ly", "ed"))
        and after.after.tag == "edge"
    ):
        role.doubt = "it is unclear whether a noun follows"
    elif _may_be_clauses_verb(after, after_of=before.word == "of"):
        role.doubt = "the word after it may be a verb"
    elif role.case == "independent" and before.word in ("at", "to"):
        role.doubt = "it may name a place"
    partner = before.before.source
    if before.tag == "conjunction" and isinstance(partner, Slot) and partner.referent != slot.referent:
        is_joint = (
            before.before.tag == "slot"
            and not role.bound
            and not (is_complement(before.before) and runs_into_verb(token))
        )
        role.doubt = "it may be one of two joint owners" if is_joint else role.doubt


def _may_be_clauses_verb(token: Token, *, after_of: bool) -> bool:
    """ "A friend of {ada}'s came", where no other word can be the clause's verb."""
    verb = as_verb(token.word)
    if verb is None or not token.text.islower() or verb.base == token.word:
        return False
    if verb.form != "past" and not (verb.form == "s" and after_of):
        return False
    for side in ("before", "after"):
        other = getattr(token, side)
        for _ in range(_LONGEST_CLAUSE):
            if other is EDGE or other.tag in ("edge", "break", "subordinator", "conjunction"):
                break
            if other.tag in FINITE:
                return False
            other = getattr(other, side)
    return True


def _noun_follows(owner: Token) -> bool:
    after = next_word(owner)
    if after.word in ("many", "few", "several", "every"):
        return True
    if after.word in _NOUNS_TOO:
        return after.after.tag not in ("determiner", "slot", "pronoun")
    is_closing_quote = after.tag == "quote" and after.glued
    return after.tag not in (*ENDS_PHRASE, "auxiliary", "determiner") and not is_closing_quote

"""Where a name takes no article, and where nothing but a name can stand."""

from aforesaid.languages.portuguese.order import (
    DASHES,
    is_break,
    is_finite,
    is_verb,
    leftwards,
    next_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.prepositions import type_at
from aforesaid.languages.portuguese.slot_role import SlotRole
from aforesaid.languages.portuguese.words import CLASSES
from aforesaid.syntax.tokens import EDGE, Token

_VERSUS = ("x", "×", "vs")


def read_bareness(role: SlotRole) -> None:
    slot, lead = role.token, role.lead
    if _is_qualified(role):
        role.no_pronoun = role.no_pronoun or "a relative clause or an apposition follows"
    if _opens_longer_name(slot):
        role.no_pronoun = role.keeps_name = "it is part of a longer name"
        role.proper, role.bare = True, role.bare or lead.article is not None
    if lead.article is not None or (lead.preposition and not _is_given_as_name(slot)):
        return
    if slot.before.word in CLASSES["determiner"] | CLASSES["contracted"] or (
        slot.before.kind == "agreement" and tag(slot.before) == "DET"
    ):
        role.no_pronoun = role.keeps_name = "it follows a determiner or an adjective"
        role.bare = role.follows_determiner = True
    elif reason := _why_bare(role):
        role.no_pronoun = role.keeps_name = role.no_pronoun or reason
        role.bare = role.proper = True


def _opens_longer_name(slot: Token) -> bool:
    after = slot.after
    return after.kind == "word" and after.text.istitle() and not is_verb(after)


def _is_given_as_name(slot: Token) -> bool:
    naming = CLASSES["naming word"]
    return slot.before.word in naming or (
        slot.before.word == "de" and slot.before.before.word in naming - {"nome"}
    )


def _why_bare(role: SlotRole) -> str:
    slot = role.token
    before, after = slot.before, slot.after
    if _is_given_as_name(slot):
        return "it is given as a name"
    if _is_in_score(slot):
        return "it is in a score"
    if before.word == "(" and not _has_verb(list(_until(slot, ")"))):
        return "it is in brackets"
    if (
        role.case == "subject"
        and role.node is not None
        and role.node.function == "nsubj"
        and _has_verb(list(rightwards(slot, 60)) + [before])
    ):
        return "it is a label" if after.word == ":" else ""
    if tag(before) in ("NOUN", "PROPN", "ADJ") and not _is_in_predicate(before):
        return "it follows a noun that describes it"
    if before is EDGE and (
        after.word in (":", "/", "|", *DASHES)
        or (after.word == "," and _is_number(after.after) and type_at(slot) != "organisation")
    ):
        return "it is a label or a dateline"
    if before.word == ":" and (after is EDGE or is_break(after)):
        return "it fills in a field"
    if before.word in (",", "/", *DASHES) and _is_address_line(slot):
        return "it is part of an address"
    if "greeting" in role.keeps_name or "addressed" in role.keeps_name or _is_called(slot):
        return "it is the one addressed"
    is_verbless = not _has_verb([*leftwards(slot, 60), *rightwards(slot, 60)])
    return "its line has no verb" if is_verbless and is_break(before) else ""


def _has_verb(tokens: list[Token]) -> bool:
    return any(map(is_verb, tokens))


def _until(token: Token, word: str) -> list[Token]:
    tokens = list(rightwards(token))
    return tokens[: next((index for index, each in enumerate(tokens) if each.word == word), None)]


def _is_number(token: Token) -> bool:
    return token.text[:1].isdigit()


def _is_in_score(slot: Token) -> bool:
    """ "{a} 2 x 0 {b}" and "{a} x {b}"."""
    for one, two in ((slot.after, slot.after.after), (slot.before, slot.before.before)):
        is_result = _is_number(one) and (
            two.word in _VERSUS or two.kind == "slot" or any(mark in one.word for mark in "x×-")
        )
        if one.word in _VERSUS or (is_result and not is_finite(next_word(slot))):
            return True
    return (
        _is_number(slot.before)
        and slot.before.before.word == "a"
        and slot.before.before.before.before.kind == "slot"
    )


def _is_in_predicate(word: Token) -> bool:
    """ "Foi eleita {x}" and "Está presente {x}" have a subject there, and "a eleita {x}" has not."""
    return tag(word) == "ADJ" and is_verb(word.before)


def _is_address_line(slot: Token) -> bool:
    """A place set off after another, or after a number: "em {city}, {state}", "Rua Augusta, 90, {district}"."""
    earlier = slot.before.before
    follows_place = _is_number(earlier) or (
        tag(earlier) == "PROPN" and (earlier.kind != "slot" or type_at(earlier) == "place")
    )
    goes_on = any(
        token.word in ("e", "ou") and token.after.kind == "slot" and token.before.kind == "slot"
        for token in rightwards(slot, 6)
    )
    return type_at(slot) == "place" and follows_place and is_break(slot.after) and not goes_on


def _is_called(slot: Token) -> bool:
    """ "Vamos, {club}!" and "{ana}, seu pedido chegou"."""
    if slot.before.word == "," and slot.after.word in ("!", "?"):
        return True
    return (
        slot.before is EDGE
        and slot.after.word == ","
        and slot.after.after.word in ("você", "vocês", "seu", "sua")
    )


def _is_qualified(role: SlotRole) -> bool:
    after = role.token.after
    if after.word != ",":
        return after.word in ("cujo", "cuja", "cujos", "cujas")
    following = after.after
    if following.word in CLASSES["relative"] or following.after.word in ("qual", "quem"):
        return True
    if role.case == "subject" and not role.lead.opens_infinitive and role.token.before.kind != "word":
        return (
            tag(following) in ("DET", "NUM", "NOUN", "PROPN", "ADJ")
            or following.kind == "agreement"
            or following.word == "de"
        )
    return False

"""Where a name takes no article, and where nothing but a name can stand."""

from itertools import takewhile

from aforesaid.languages.portuguese.order import (
    CLAUSE,
    DASHES,
    NOUN_TAGS,
    is_break,
    is_finite,
    is_item_mark,
    is_number,
    is_verb,
    leftwards,
    next_word,
    rightwards,
    tag,
    type_at,
)
from aforesaid.languages.portuguese.slot_role import SlotRole
from aforesaid.languages.portuguese.words import CLASSES
from aforesaid.syntax.tokens import EDGE, Token

_VERSUS = ("x", "×", "vs")
_DETERMINERS = CLASSES["determiner"] | CLASSES["contracted"]
_NO_TITLES = CLASSES["no title"] | CLASSES["time"]
_SALUTES = CLASSES["greeting"] | CLASSES["salute"]


def read_bareness(role: SlotRole) -> None:
    slot, lead = role.token, role.lead
    if _is_qualified(role):
        role.no_pronoun = role.no_pronoun or "a relative clause or an apposition follows"
    if slot.after.kind == "word" and slot.after.text.istitle() and not is_verb(slot.after):
        role.no_pronoun = role.keeps_name = "it is part of a longer name"
        role.proper, role.bare = True, role.bare or lead.article is not None
    if lead.article is not None or (lead.preposition and not _is_given_as_name(slot)):
        return
    is_other_side = slot.before.word == "outro" and slot.before.before.word in ("de", "do")
    if is_other_side or (slot.before.word in ("todo", "toda") and slot.before.kind == "word"):
        role.bare = role.follows_determiner = False
        return  # "de um lado {a}, e de outro {b}", "toda a Bahia"
    if slot.before.word in _DETERMINERS or (slot.before.kind == "agreement" and tag(slot.before) == "DET"):
        role.no_pronoun = role.keeps_name = "it follows a determiner"
        role.bare = role.follows_determiner = True
    elif reason := _why_bare(role):
        role.no_pronoun = role.keeps_name = role.no_pronoun or reason
        role.bare = role.proper = True


def _why_bare(role: SlotRole) -> str:
    slot = role.token
    before = slot.before
    if _is_given_as_name(slot):
        return "it is given as a name"
    if _is_in_score(slot, forwards=True) or _is_in_score(slot, forwards=False):
        return "it is in a score"
    if before.word == "(" and not any(
        map(is_verb, takewhile(lambda token: token.word != ")", rightwards(slot)))
    ):
        return "it is in brackets"
    if welcome_to(slot) is not None:
        return "it is the one addressed"
    if _is_label(slot):
        return "it is a label or a dateline"
    has_verb = any(map(is_verb, (*leftwards(slot, CLAUSE), *rightwards(slot, CLAUSE))))
    if role.case == "subject" and has_verb:
        return ""
    is_role = before.before.word == "como" and is_verb(before.before.before)
    if before.word in _NO_TITLES or is_role:
        return ""  # "no domingo o Flamengo", "tem como rival o Vasco"
    if tag(before) in NOUN_TAGS or (tag(before) == "ADJ" and not is_verb(before.before)):
        return "it follows a noun that describes it"
    if before.word == ":" and is_break(slot.after):
        return "it fills in a field"
    if _is_in_address(slot):
        return "it is part of an address"
    if _is_addressed(slot):
        return "it is the one addressed"
    return "its line has no verb" if is_break(before) and not has_verb else ""


def welcome_to(slot: Token) -> Token | None:
    """The "bem-vindo" of "Seja bem-vindo à loja, {x}!"."""
    if slot.before.word == "bem-vindo":
        return slot.before
    is_called = slot.before.word == "," and is_break(slot.after)
    return (
        next((each for each in leftwards(slot, 8) if each.word == "bem-vindo"), None) if is_called else None
    )


def _is_given_as_name(slot: Token) -> bool:
    """ "chamada {x}" and "chamada de {x}"; "o nome {x}", but not "o nome de {x}"."""
    naming, before = CLASSES["naming word"], slot.before
    return before.word in naming or (before.word == "de" and before.before.word in naming - {"nome"})


def _is_in_score(slot: Token, *, forwards: bool) -> bool:
    """ "{a} 2 x 0 {b}", "{a} 2 a 0 {b}", "{a} 2x0 {b}" and "{a} x {b}"."""
    beside = rightwards(slot, 4) if forwards else leftwards(slot, 4)
    score = list(takewhile(lambda token: is_number(token) or token.word in (*_VERSUS, "a", "-"), beside))
    if not score or (is_finite(next_word(slot)) and score[0].word not in _VERSUS):
        return False
    opponent = score[-1].after if forwards else score[-1].before
    is_result = (
        is_number(score[0]) and is_number(score[-1]) and (len(score) > 1 or not score[0].word.isdigit())
    )
    return score[0].word in _VERSUS or (is_result and (opponent.kind == "slot" or tag(opponent) == "PROPN"))


def _is_label(slot: Token) -> bool:
    """ "{club}: 40 pontos", "{city}, 5 de maio", "{city} – O governo"."""
    after = slot.after
    is_dated = after.word == "," and is_number(after.after) and type_at(slot) in ("place", None)
    is_set_off = (after.word in DASHES and slot.nodes[0].function != "nsubj") or (
        type_at(slot) == "place" and after.word in DASHES
    )
    is_heading = after.word in (":", "/", "|") and not is_item_mark(after.after)
    return slot.before is EDGE and (is_dated or is_set_off or is_heading)


def _is_in_address(slot: Token) -> bool:
    """A place set off after another, or after a number: "em {city}, {state}", "Rua A, 90, {district}"."""
    if type_at(slot) != "place" or slot.before.word not in (",", "/", *DASHES) or not is_break(slot.after):
        return False
    earlier = slot.before.before
    is_place = type_at(earlier) == "place" if earlier.kind == "slot" else tag(earlier) == "PROPN"
    joiners = (token for token in rightwards(slot, 6) if token.word in ("e", "ou"))
    is_in_list = any(joiner.before.kind == joiner.after.kind == "slot" for joiner in joiners)
    return (is_place or is_number(earlier)) and not is_in_list


def _is_addressed(slot: Token) -> bool:
    """ "Vamos, {club}!", "Olá {ana}," and "{ana}, seu pedido chegou"."""
    is_called = slot.before.word == "," and slot.after.word in ("!", "?")
    *_, first = (slot, *leftwards(slot, 5))
    is_greeted = (
        first.before is EDGE and first.word in _SALUTES and is_break(slot.after) and not is_verb(slot.before)
    )
    return is_called or is_greeted or slot.nodes[0].function == "vocative"


def _is_qualified(role: SlotRole) -> bool:
    after = role.token.after
    if after.word != ",":
        return after.word.startswith("cuj")
    following = after.after
    if following.word in CLASSES["relative"] or following.after.word in ("qual", "quem"):
        return True
    opens_noun_phrase = (
        tag(following) in ("DET", "NUM", "ADJ", *NOUN_TAGS)
        or following.kind == "agreement"
        or following.word == "de"
    )
    return role.case == "subject" and role.token.before.kind != "word" and opens_noun_phrase

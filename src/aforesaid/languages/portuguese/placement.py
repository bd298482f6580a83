"""Where an unstressed pronoun goes, as formal Brazilian writing has it."""

from typing import NamedTuple

from aforesaid.document import Slot
from aforesaid.languages.portuguese.clitics import VOWEL_CLITICS
from aforesaid.languages.portuguese.order import (
    is_adverb,
    is_break,
    is_clitic,
    is_editable,
    is_finite,
    is_verb,
    leftwards,
    previous_word,
    tag,
)
from aforesaid.languages.portuguese.prepositions import Lead
from aforesaid.languages.portuguese.words import CLASSES, is_gerund, is_infinitive, is_verb_of, verbs_in
from aforesaid.syntax.tokens import EDGE, Token

_NEGATIONS = ("não", "nunca", "jamais", "nem")


class Place(NamedTuple):
    verb: Token
    before: bool


def verb_taking(slot: Token, lead: Lead) -> Token | None:
    """The verb of which the slot is the direct object or, after "a", the one who is given or told."""
    if not lead.preposition:
        start = lead.article or slot
        verb = next((each for each in leftwards(start) if not is_adverb(each)), EDGE)
        return verb if is_verb(verb) and slot.nodes[0].function == "obj" else None
    if lead.preposition != "a" or lead.token is None or not is_editable(lead.token):
        return None
    if lead.token.before.word in CLASSES["before a"] or (
        tag(lead.token.before) == "ADJ" and slot.nodes[0].head is lead.token.before.nodes[0]
    ):
        return None
    for token in leftwards(lead.token):
        if is_verb(token):
            is_forced = isinstance(slot.source, Slot) and slot.source.form == "pronoun"
            may_take_it = is_forced and not is_verb_of(token.word, "takes a")
            return token if may_take_it or is_verb_of(token.word, "dative") else None
        if is_break(token) or token.word in CLASSES["clause opener"] | CLASSES["conjunction"]:
            break
    return None


def place_of(clitic: str, verb: Token) -> Place | None:
    """None where the verb cannot take it, as when it has a clitic already."""
    if (
        not is_editable(verb)
        or "-" in verb.word
        or is_clitic(verb.before)
        or (verb.before.word == "se" and verb.before.before is not EDGE)
    ):
        return None
    before, is_vowel = verb.before, clitic in VOWEL_CLITICS
    is_lone = not is_vowel and not clitic.startswith("lhe")  # me, nos and se lean forward in Brazil
    if is_finite(verb) or _is_future_subjunctive(verb):
        return Place(verb, not is_break(before))  # none opens a sentence, or follows a pause
    if is_infinitive(verb.word):
        is_inflected = not verb.word.endswith("r")
        is_drawn = before.word in ("de", "para", "sem", "por", *_NEGATIONS)
        leans = is_drawn or (is_lone and not is_break(before) and before.word not in ("a", "ao"))
        return Place(verb, is_inflected or (leans and not is_vowel))
    if is_gerund(verb.word):
        return Place(verb, before.word in (*_NEGATIONS, "em") or (not is_vowel and is_verb(before)))
    auxiliary = previous_word(verb)  # a participle takes none after it
    if not is_verb(auxiliary):
        return None
    if is_lone and is_verb_of(auxiliary.word, "perfect"):
        return Place(verb, before=True)
    return place_of(clitic, auxiliary)


def _is_future_subjunctive(verb: Token) -> bool:
    if not any(each.tense == "future subjunctive" for each in verbs_in(verb.word)):
        return False
    for token in leftwards(verb, 6):
        if token.word in ("se", "quando", "quem", "enquanto", "que"):
            return not (token.word == "que" and is_verb_of(token.before.word, "perfect"))
        if is_verb(token) or is_break(token) or token.word in CLASSES["preposition"]:
            break
    return False


def is_future(word: str) -> bool:
    """A clitic cannot follow such a form, only go before it or inside it."""
    return any(verb.tense in ("future", "conditional") for verb in verbs_in(word)[:1])

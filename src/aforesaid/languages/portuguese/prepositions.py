"""The preposition and the article that the author wrote before a slot."""

from collections.abc import Mapping
from typing import NamedTuple

from aforesaid.document import Slot
from aforesaid.entity import Referent, members_of
from aforesaid.languages.portuguese.contractions import APART
from aforesaid.languages.portuguese.order import (
    QUOTES,
    is_break,
    is_finite,
    is_verb,
    leftwards,
    next_word,
    opens_clause,
    previous_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_infinitive,
    is_participle,
    is_verb_of,
    learned_words,
    lemma,
    verbs_in,
)
from aforesaid.syntax.tokens import EDGE, Token


class Lead(NamedTuple):
    preposition: str = ""
    token: Token | None = None  # the word that holds it
    article: Token | None = None  # the word that holds a definite article: that same one, in "da"
    joined: Token | None = None  # the first slot of a list, whose preposition this one shares
    opens_infinitive: bool = False  # the slot is a subject, so nothing contracts: "antes de ela chegar"

    @property
    def typed_article(self) -> str:
        word = self.article.word if self.article else ""
        return APART[word][1] if word in APART else word


def referent_at(slot: Token) -> Referent:
    assert isinstance(slot.source, Slot)
    return slot.source.referent


def type_at(slot: Token) -> str | None:
    return members_of(referent_at(slot))[0].type


def lead_of(slot: Token, earlier: Mapping[Token, Lead]) -> Lead:
    before = slot.before
    if before.kind != "word":
        return _shared(slot, earlier) if before.word == "," else Lead()
    if before.word in APART:
        return Lead(APART[before.word][0], before, before)
    if before.word in ("o", "os", "as") or (before.word == "a" and _is_article(before, slot)):
        return _after_preposition(before.before, slot)._replace(article=before)
    if before.word in ("e", "ou"):
        return _shared(slot, earlier)
    return _after_preposition(before, slot)


def _after_preposition(token: Token, slot: Token) -> Lead:
    is_loose = token.word in CLASSES["loose preposition"] and not is_finite(next_word(slot))
    if token.kind != "word" or not (token.word in CLASSES["preposition"] or is_loose):
        return Lead()
    if token.word == "até" and opens_clause(token.before) and is_finite(next_word(slot)):
        return Lead()  # "Até ela riu"
    verb, governor = next_word(slot), token.before.word
    if is_infinitive(verb.word) and is_verb(verb):
        is_goal = (
            token.word in ("a", "com")
            or is_verb_of(governor, "motion")
            or (tag(token.before) == "NOUN" and token.word != "para")
        )
        if not is_goal or governor in CLASSES["before a clause"]:
            return Lead(token.word, token, opens_infinitive=True)
    return Lead(token.word, token)


def _shared(slot: Token, earlier: Mapping[Token, Lead]) -> Lead:
    """In "em {a}, {b} e {c}", but not in "saiu de {a} e {b} chegou" nor in "em {city}, {state}"."""
    joiner = slot.before
    lead = earlier.get(joiner.before)
    if lead is None or not lead.preposition or lead.opens_infinitive or lead.preposition == "entre":
        return (
            Lead("entre", joined=joiner.before)
            if lead and lead.preposition == "entre" and joiner.word == "e"
            else Lead()
        )
    if joiner.word == "," and not _list_goes_on(slot):
        return Lead()
    if is_finite(next_word(slot)) and any(map(is_finite, _clause_before(joiner))):
        return Lead()
    return Lead(lead.preposition, joined=lead.joined or joiner.before)


def _clause_before(token: Token) -> list[Token]:
    found = []
    for each in leftwards(token, 40):
        if each.word in CLASSES["clause opener"]:
            break
        found.append(each)
    return found


def _list_goes_on(slot: Token) -> bool:
    for token in rightwards(slot, 40):
        if token.kind != "slot" and token.word != ",":
            return (
                token.word in ("e", "ou")
                and token.before.kind == token.after.kind == "slot"
                and not (slot.before.before.before.capital and is_finite(next_word(token.after)))
            )
    return False


def _is_article(a: Token, slot: Token) -> bool:
    """Whether "a" stands before a subject or a direct object. Anywhere else it is the preposition."""
    if a.before.word in CLASSES["preposition"] | CLASSES["loose preposition"] - {"conforme"}:
        return True
    before, verb = previous_word(a), next_word(slot)
    if (
        opens_clause(before)
        or before.word in ("e", "ou")
        or before.word in CLASSES["time"]
        or tag(before) == "NUM"
    ):
        if is_finite(verb) or (a.before.word in ("se", "quando") and is_verb(verb)):
            return _may_be_its_verb(verb)
        if before.word in ("e", "ou", ","):
            listed = before.before
            if listed.kind == "slot" and listed.before.word in ("o", "a", "os", "as", *CLASSES["contracted"]):
                return listed.before.word in ("o", "os", "as") or listed.before.nodes[0].tag == "DET"
        return slot.nodes[0].function == "nsubj" or (before is EDGE and _awaits_its_verb(slot))
    if not is_verb(before):
        return False
    if before.word in ("é", "era", "será", "seria", "são"):
        return True
    if is_participle(before.word) and not is_verb_of(previous_word(before).word, "perfect"):
        return False
    if before.before.word in (",", *QUOTES) and is_verb_of(before.word, "speaking") and is_break(slot.after):
        return True
    return _takes_it_as_object(before, slot)


def _may_be_its_verb(verb: Token) -> bool:
    is_third = any(verb.word.partition("-")[0] in each.forms[1::2] for each in verbs_in(verb.word))
    return (is_third or not verbs_in(verb.word)) and not is_verb_of(verb.word, "fronted dative")


def _awaits_its_verb(slot: Token) -> bool:
    """ "A {vale}, maior mineradora do país, lucrou", or "A {vale} e a {gol} lucraram"."""
    verb = next(
        (each for each in rightwards(slot, 40) if is_finite(each) and is_break(previous_word(each))), None
    )
    return slot.after.word in ("e", "(") or (
        slot.after.word == "," and verb is not None and verb.before.before is not slot
    )


def _takes_it_as_object(verb: Token, slot: Token) -> bool:
    if is_verb_of(verb.word, "takes a") or "-" in verb.word or verb.before.word in CLASSES["clitic"]:
        return False
    has_object = tag(slot.after) in ("DET", "NOUN") or slot.after.word in ("que", "nada", "tudo")
    is_a_man = type_at(slot) == "person" and members_of(referent_at(slot))[0].gender == "male"
    if (has_object and slot.after.word not in CLASSES["time"]) or is_a_man:
        return False
    if is_verb_of(verb.word, "dative"):
        return type_at(slot) == "thing" and tag(slot.after) not in ("NUM", "SYM")
    if lemma(verb.word) in learned_words("takes a"):
        return type_at(slot) == "thing" and slot.nodes[0].function == "obj"
    return lemma(verb.word) in learned_words("takes an object") or slot.nodes[0].function == "obj"

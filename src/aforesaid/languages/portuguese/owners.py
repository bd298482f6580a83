"""The noun phrase that "de {x}" belongs to, which can take seu, meu or nosso in its place."""

from typing import Literal, NamedTuple

from aforesaid.languages.portuguese.contractions import APART
from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.order import is_break, is_editable, is_verb, leftwards, previous_word, tag
from aforesaid.languages.portuguese.prepositions import Lead
from aforesaid.languages.portuguese.words import CLASSES, PARADIGMS, is_participle, is_verb_of
from aforesaid.syntax.tokens import Token

_ARTICLES = ("o", "a", "os", "as")
_OTHER_DETERMINERS = CLASSES["determiner"] | CLASSES["contracted"]
_POSSESSIVES = frozenset(form for word in ("seu", "meu", "nosso") for form in PARADIGMS[word])


class Owned(NamedTuple):
    token: Token  # the word that shows the phrase's gender and number
    place: Literal["instead", "after", "before", "in the slot"]  # where the possessive goes, as to that word


def owned_by(lead: Lead) -> Owned | None:
    """ "o carro de" becomes "seu carro"; "no carro de", "no seu carro"; "um carro de", "um carro seu"."""
    if lead.preposition != "de" or lead.token is None or lead.opens_infinitive or not is_editable(lead.token):
        return None
    if lead.token.before.word in ("é", "são", "era", "eram", "será", "serão", "seja"):
        return _owned_subject(lead.token.before)
    opening: Token | None = None  # the leftmost word of the phrase so far
    noun: Token | None = None
    for token in leftwards(lead.token, 8):
        if _is_nominal(token):
            opening, noun = (
                token,
                token
                if tag(token) in ("NOUN", "PROPN") or (token.kind == "value" and noun is None)
                else noun,
            )
        elif token.word == "de" and opening is not None and _is_nominal(token.before):
            continue  # "o contrato de locação de"
        elif opening is None:
            return None
        else:
            return _opened_by(token, opening, noun or opening)
    return _opened_by(opening.before, opening, noun or opening) if opening and opening.capital else None


def _is_nominal(token: Token) -> bool:
    if token.word in _OTHER_DETERMINERS or token.word in CLASSES["preposition"] or token.kind == "slot":
        return False
    is_modifier = is_participle(token.word) and tag(token.before) == "NOUN"
    return tag(token) in ("NOUN", "ADJ", "PROPN", "NUM") or token.kind == "value" or is_modifier


def _opened_by(word: Token, opening: Token, noun: Token) -> Owned | None:
    if noun.word in CLASSES["not owned"] or word.word in _POSSESSIVES:
        return None
    governor = previous_word(word) if word.word in _OTHER_DETERMINERS | {"a"} else word
    if is_verb(governor) and is_verb_of(governor.word, "takes from"):
        return None
    is_preposition = word.word == "a" and (
        tag(word) == "ADP" or (noun_gender(noun.word) == "male" and noun.word.endswith(("o", "or")))
    )
    if word.word in _ARTICLES and not is_preposition:
        return Owned(word, "instead" if is_editable(word) else "in the slot")
    if word.word in APART:
        return Owned(word, "after" if is_editable(word) else "in the slot")
    if tag(noun) != "NOUN":
        return None
    is_predicate = is_verb(word) and is_verb_of(word.word, "copula")
    takes_it_first = word.word in CLASSES["preposition"] or is_predicate or is_break(word)
    if takes_it_first and opening is noun and is_editable(noun):
        return Owned(noun, "before")
    return Owned(word if word.word in PARADIGMS else noun, "in the slot")


def _owned_subject(copula: Token) -> Owned | None:
    """ "A responsabilidade é de {x}"."""
    predicate = copula.nodes[0].head if copula.nodes[0].function == "cop" else copula.nodes[0]
    subjects = predicate.dependents("nsubj") if predicate else []
    return Owned(subjects[0].token, "in the slot") if subjects and subjects[0].tag == "NOUN" else None


def possessive(stem: str, word: str) -> str:
    """Seu, meu or nosso, agreeing with the article or the noun that `word` is."""
    word = word.lower().partition(" ")[0]
    if word in PARADIGMS:
        return PARADIGMS[stem][PARADIGMS[word].index(word)]
    is_plural = word.endswith("s") and not word.endswith(("ês", "ís", "us"))
    return PARADIGMS[stem][2 * is_plural + (noun_gender(word) == "female")]

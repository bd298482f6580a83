"""The noun phrase that "de {x}" belongs to, which can take seu, meu or nosso in its place."""

from typing import Literal, NamedTuple

from aforesaid.languages.portuguese.contractions import APART
from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.order import (
    NOUN_TAGS,
    clause_of,
    is_break,
    is_editable,
    is_verb,
    leftwards,
    previous_word,
    tag,
)
from aforesaid.languages.portuguese.prepositions import Lead
from aforesaid.languages.portuguese.words import CLASSES, PARADIGMS, is_participle, is_verb_of
from aforesaid.syntax.tokens import Token

POSSESSIVES = frozenset(form for word in ("seu", "meu", "nosso") for form in PARADIGMS[word])
_DETERMINERS = CLASSES["determiner"] | CLASSES["contracted"]
_AFTER_A_POSSESSIVE = frozenset("dois duas outro outra outros outras próprio própria".split())
_FORMS_OF_SER = ("é", "são", "era", "eram", "será", "serão", "seja")


class Owned(NamedTuple):
    token: Token  # the word that shows the phrase's gender and number
    place: Literal["instead", "after", "before", "in the slot"]  # where the possessive goes, as to that word
    of_a_woman: bool = False  # that word is said of one, whatever its form: "Ana é nossa cliente"


def owned_by(slot: Token, lead: Lead) -> Owned | None:
    """ "o carro de" becomes "seu carro"; "no carro de", "no seu carro"; "um carro de", "um carro seu"."""
    de = lead.token
    if lead.preposition != "de" or de is None or not is_editable(de):
        return None
    is_second_owner = (
        de.before.word == "e" and de.before.before.kind == "slot" and de.before.before.before.word == "de"
    )
    owned = _phrase_before(de.before.before.before if is_second_owner else de)
    is_first_owner = slot.after.word == "e" and slot.after.after.word == "de"  # "as fotos suas e de Rui"
    if owned and (is_first_owner or is_second_owner or slot.marked or not is_editable(owned.token)):
        return owned._replace(place="in the slot")
    return owned


def _phrase_before(de: Token) -> Owned | None:
    if de.before.word in _FORMS_OF_SER:  # "A culpa é de {x}"
        nouns = [each for each in clause_of(de.before).dependents("nsubj") if each.tag == "NOUN"]
        return Owned(nouns[0].token, "in the slot") if nouns else None
    words: list[Token] = []
    for token in leftwards(de):
        is_inner = (
            token.word == "de" and bool(words) and _is_nominal(token.before)
        )  # "o contrato de locação de"
        if not (_is_nominal(token) or is_inner):
            break
        words.insert(0, token)
    return _opened_by(words[0].before, words) if words else None


def _is_nominal(token: Token) -> bool:
    if token.word in _AFTER_A_POSSESSIVE and token.before.word in (*PARADIGMS["o"], *APART):
        return True  # "os dois cartões de" is "meus dois cartões"
    if token.word in _DETERMINERS or token.word in CLASSES["preposition"] or token.kind == "slot":
        return False
    is_modifier = is_participle(token.word) and tag(token.before) == "NOUN"
    return tag(token) in (*NOUN_TAGS, "ADJ", "NUM") or token.kind == "value" or is_modifier


def _opened_by(word: Token, words: list[Token]) -> Owned | None:
    noun = next((each for each in words if tag(each) == "NOUN"), words[0])
    governor = previous_word(word) if word.word in _DETERMINERS or word.word == "a" else word
    gives_source = is_verb(governor) and is_verb_of(governor.word, "takes from")
    if noun.word in CLASSES["not owned"] or word.word in POSSESSIVES or gives_source:
        return None
    is_preposition = word.word == "a" and (
        tag(word) == "ADP" or (noun.word.endswith(("o", "or")) and noun_gender(noun.word) == "male")
    )  # "a favor de"
    if word.word in PARADIGMS["o"] and not is_preposition:
        return Owned(
            word, "after" if word.before.word.startswith(("tod", "amb")) else "instead"
        )  # "todos os meus"
    if word.word in APART:
        return Owned(word, "after")
    if tag(noun) != "NOUN":
        return None
    # "em meu nome" and "é meu filho", but "recebeu notícias minhas".
    takes_it_first = word.word in CLASSES["preposition"] or is_break(word) or is_verb_of(word.word, "copula")
    is_missed = noun.word == "falta" and is_verb_of(word.word, "feeling")  # "sente minha falta"
    if (takes_it_first or is_missed) and noun is words[0]:
        return Owned(noun, "before")
    return Owned(word if word.word in PARADIGMS else noun, "in the slot")


def possessive(stem: str, word: str, owned: Owned) -> str:
    """Seu, meu or nosso, agreeing with the article or the noun that `word` is."""
    word = word.lower().partition(" ")[0]
    if word in PARADIGMS:
        return PARADIGMS[stem][PARADIGMS[word].index(word)]
    is_plural = word.endswith("s") and not word.endswith(("ês", "ís", "us"))
    return PARADIGMS[stem][2 * is_plural + (owned.of_a_woman or noun_gender(word) == "female")]

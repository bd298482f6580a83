"""Words that describe a slot from further off than its verb's predicate."""

from collections.abc import Iterator

from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    CLAUSE,
    is_break,
    is_tensed,
    is_verb,
    leftwards,
    next_word,
    opens_clause,
    previous_word,
    rightwards,
    tag,
    type_at,
)
from aforesaid.languages.portuguese.predicatives import described, predicate_at
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_infinitive,
    is_participle,
    is_verb_of,
    lemma,
    verbs_in,
)
from aforesaid.syntax.tokens import Token

_ESCORTED = ("acompanhado", "seguido")


def further_in_the_clause(verb: Token) -> Iterator[Token]:
    """ "deixou o campo lesionado", "terminou o turno como líder", "saiu cedo, seguido por Rui"."""
    may_be_the_objects = False
    for token in rightwards(verb):
        word, before = token.word, previous_word(token)
        if word in CLASSES["state of a person"]:
            is_taken = (word != "sozinho" and _could_bear_it(before)) or (
                is_verb(before) and is_verb_of(before.word, "perfect")
            )
            if not is_taken and before.word not in CLASSES["determiner"] | CLASSES["contracted"]:
                yield from described(token)
            return
        if word in _ESCORTED and next_word(token).word in ("de", "por", "do", "da", "pelo", "pela"):
            yield from [] if may_be_the_objects else [token]
            return
        if word == "como" and not is_break(before) and names_a_person(token.after.word):
            yield from described(token.after)
            return
        if _is_someone(token) or is_tensed(token) or (opens_clause(token) and word != ","):
            return
        is_masculine = tag(token) == "NOUN" and noun_gender(word) == "male"
        may_be_the_objects |= is_masculine and token.before.word not in (
            "no",
            "terceiro",
            "segundo",
            "primeiro",
        )


def _could_bear_it(noun: Token) -> bool:
    """A noun that a masculine singular adjective could be about."""
    is_masculine = not noun.word.endswith("s") and noun_gender(noun.word) == "male"
    return tag(noun) in ("NOUN", "ADJ") and is_masculine and noun.word not in CLASSES["setting"]


def _is_someone(token: Token) -> bool:
    if token.kind == "slot":
        return type_at(token) != "place" and token.before.word != "em"
    return tag(token) in ("PROPN", "PRON") or (tag(token) == "NOUN" and names_a_person(token.word))


def before_the_copula(slot: Token) -> list[Token]:
    """ "O vencedor foi {x}" and "O mais votado foi {x}"."""
    copula = slot.before
    is_ser = any(verb.infinitive == "ser" for verb in verbs_in(copula.word))
    if not is_ser or type_at(slot) != "person" or not is_break(slot.after):
        return []
    first = copula
    for token in leftwards(copula, CLAUSE):
        if opens_clause(token):
            break
        first = token
    words = predicate_at(first) if first.word == "o" else []
    is_about_someone = any(names_a_person(word.word) for word in words) or first.after.word == "mais"
    is_one_clause = not any(is_tensed(token) for token in _between(first, copula))
    return words if words and is_about_someone and is_one_clause and _is_a_title(words[-1]) else []


def _is_a_title(word: Token) -> bool:
    """Not so "O mais importante é {x}"."""
    return names_a_person(word.word) or is_participle(word.word) or names_a_person(word.before.word)


def _between(first: Token, last: Token) -> Iterator[Token]:
    for token in rightwards(first, CLAUSE):
        if token is last:
            return
        yield token


def controlled_infinitive(slot: Token, verb: Token) -> Token | None:
    """What the object of `verb` does: "ajudou {x} a se levantar", "acusou {x} de ser omisso"."""
    link = slot.after
    infinitive = next_word(link if link.word in ("a", "de", "para") else slot)
    is_role = is_verb_of(infinitive.word, "copula") and lemma(verb.word) != "deixar"
    if link.word == "para" and not (is_role or is_verb_of(verb.word, "summoning")):
        return None  # "procurou {x} para se desculpar"
    is_controlled = is_verb(infinitive) and is_infinitive(infinitive.word)
    return infinitive if is_controlled and is_verb_of(verb.word, "object control") else None


def requested_verb(slot: Token, verb: Token) -> Token | None:
    """ "pediu a {x} que ficasse" and "notificará {x} para que desocupe o imóvel"."""
    is_purpose = slot.after.word == "para" and is_verb_of(verb.word, "object control")
    que = slot.after.after if is_purpose else slot.after
    if que.word != "que" or not (is_purpose or is_verb_of(verb.word, "asking")):
        return None
    requested = next_word(que)
    is_subjunctive = any("subjunctive" in each.tense for each in verbs_in(requested.word))
    return requested if is_subjunctive and is_tensed(requested) else None

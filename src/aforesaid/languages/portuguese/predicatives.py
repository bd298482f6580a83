"""The adjectives, participles and nouns that describe a subject."""

from collections.abc import Iterator

from aforesaid.languages.portuguese.clitics import split_clitic
from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    QUOTES,
    is_adverb,
    is_break,
    is_finite,
    leftwards,
    next_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.prepositions import Lead
from aforesaid.languages.portuguese.words import CLASSES, is_participle, is_verb_of, learned_words, lemma
from aforesaid.syntax.tokens import EDGE, Token

_DETERMINERS = ("o", "a", "um", "uma")
_TAKE_A_TITLE = (
    "eleito",
    "reeleito",
    "nomeado",
    "considerado",
    "declarado",
    "designado",
    "denominado",
    "escolhido",
)


def predicatives_after(verb: Token) -> Iterator[Token]:
    """ "está cansado e feliz", "foi eleito diretor", "é o novo técnico", "saiu machucado"."""
    word = verb.word.partition(" ")[0]
    is_copula = is_verb_of(word, "copula") or lemma(word) == "virar"
    if not is_copula and not is_verb_of(word, "linking"):
        return
    first = next_word(verb)
    if first.kind == "slot" or first.word in (*QUOTES, "pouco"):  # "Está {x} obrigado"
        first = next_word(first)
    elif first.word == "," and first.after.kind == "word":  # "fica, desde já, autorizado"
        first = next((next_word(each) for each in rightwards(first, 6) if each.word == ","), EDGE)
        if not _is_adjective(first):
            return
    is_pronominal = split_clitic(word)[1] == "se" or verb.before.word == "se"
    if (
        is_copula
        or is_pronominal
        or (
            _is_adjective(first)
            and tag(first.after) not in ("NOUN", "DET")
            and is_verb_of(word, "intransitive")
        )
    ):
        yield from _described(first)


def described_beside(slot: Token, case: str, lead: Lead) -> Iterator[Token]:
    """ "{x}, brasileiro, casado, inscrito no CPF," and "Nascido em 1990, {x}"."""
    follows_noun = lead.token is not None and lead.preposition == "de" and tag(lead.token.before) == "NOUN"
    opens_clause = lead.token is not None and lead.token.capital  # "Segundo {x}, terminado o prazo"
    if slot.after.word == "," and not follows_noun and not opens_clause:
        yield from _in_apposition(slot.after)
    start = lead.article or slot
    if case == "subject" and start.before.word == ",":
        clause = list(leftwards(start, 20))
        first = clause[-1]
        is_absolute = first.after.word in CLASSES["determiner"] or (
            first.after.word == "a" and tag(first.after) == "DET"
        )
        if (
            first.before is EDGE
            and _is_adjective(first)
            and not is_absolute
            and first.word not in CLASSES["not a participle"]
            and not any(map(is_finite, clause))
        ):
            yield from _described(first)


def _in_apposition(comma: Token) -> Iterator[Token]:
    found: set[Token] = set()
    for token in (comma, *rightwards(comma, 80)):
        if (
            is_finite(token)
            or (token.kind == "slot" and token.before.word not in ("em", "de"))
            or token.word in (";", ":", "que")
        ):
            return
        first = next_word(token)
        is_phrase = first.after.word in CLASSES["determiner"] or first.word in CLASSES["not a participle"]
        if token.word == "," and first not in found and first.word not in _DETERMINERS and not is_phrase:
            words = list(_described(first))
            found.update(words)
            yield from words


def _is_adjective(token: Token) -> bool:
    word = token.word
    if token.kind == "agreement":
        return True
    if token.kind != "word" or word in CLASSES["unchanging"] or is_adverb(token) or word == "sido":
        return False
    if word in CLASSES["determiner"] or word in CLASSES["contracted"] or word in CLASSES["preposition"]:
        return False
    if token.text.istitle() and not token.capital:
        return False
    is_new_participle = word.endswith(("ado", "ada")) and tag(token) == "VERB"
    return (
        is_participle(word)
        or is_new_participle
        or tag(token) == "ADJ"
        or (word in learned_words("either gender") and tag(token) != "ADV")
    )


def _described(token: Token) -> Iterator[Token]:
    """A predicate's words from this one on, as far as they surely describe the subject."""
    for _ in range(6):
        words = _predicate_at(token)
        if not words:
            return
        yield from words
        following = words[-1].after
        if words[-1].word in _TAKE_A_TITLE or words[-1].word[:-1] + "o" in _TAKE_A_TITLE:
            title = _predicate_at(following.after if following.word == "como" else following)
            yield from title
            following = title[-1].after if title else following
        following = _next_joiner(following)
        token = next_word(following)
        if following is EDGE or is_finite(token) or (token.word in _DETERMINERS and following.word == ","):
            return
        if following is not words[-1].after and not (
            is_participle(token.word)
            and token.word[-1] == words[0].word[-1]
            and token.nodes[0].head is words[0].nodes[0]
        ):
            return


def _next_joiner(token: Token) -> Token:
    for each in (token, *rightwards(token, 10)):
        if each.word in ("e", "ou", "mas", ","):
            return each
        if is_break(each) or is_finite(each):
            break
    return EDGE


def _predicate_at(first: Token) -> list[Token]:
    """An adjective; or a noun for a person, with its article and its adjectives."""
    opening = []
    token = first
    while len(opening) < 3 and (
        (token.word in _DETERMINERS and token is first)
        or (
            (opening or token.word in CLASSES["adjective"])
            and _is_adjective(token)
            and not names_a_person(token.word)
        )
    ):
        opening.append(token)
        token = token.after
        if token.word in ("mais", "menos"):
            token = token.after
    if (
        token.kind == "word"
        and names_a_person(token.word)
        and not token.word.endswith("s")
        and not is_finite(token)
    ):
        is_qualified = _is_adjective(token.after) and token.after.kind == "word"
        return [*opening, token, *([token.after] if is_qualified else [])]
    if first.word in _DETERMINERS:
        return opening if len(opening) > 1 and tag(opening[-1]) == "ADJ" and tag(token) != "NOUN" else []
    return (
        [first] if _is_adjective(first) and (tag(first.after) != "NOUN" or is_participle(first.word)) else []
    )

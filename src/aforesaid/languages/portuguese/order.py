"""What word order shows of a parsed sentence, whatever its tree says."""

from collections.abc import Iterator

from aforesaid.languages.portuguese.clitics import VOWEL_CLITICS
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_gerund,
    is_infinitive,
    is_participle,
    may_be_finite,
)
from aforesaid.syntax.tokens import EDGE, Token

_REACH = 12  # how far a search goes, so that time stays linear
DASHES = ("—", "–", "--", "-")
QUOTES = ('"', "“", "”", "«", "»", "'", "‘")


def tag(token: Token) -> str:
    return token.nodes[0].tag if token.nodes else ""


def first_word(token: Token) -> str:
    """An agreeing token may hold several."""
    return token.word.partition(" ")[0]


def is_editable(token: Token) -> bool:
    return token.kind == "word" and token.start >= 0


def leftwards(token: Token, reach: int = _REACH) -> Iterator[Token]:
    for _ in range(reach):
        if (token := token.before) is EDGE:
            return
        yield token


def rightwards(token: Token, reach: int = _REACH) -> Iterator[Token]:
    for _ in range(reach):
        if (token := token.after) is EDGE:
            return
        yield token


def is_verb(token: Token) -> bool:
    return tag(token) in ("VERB", "AUX")


def is_finite(token: Token) -> bool:
    return is_verb(token) and may_be_finite(first_word(token)) and not is_nonfinite(token)


def is_nonfinite(token: Token) -> bool:
    word = first_word(token)
    if is_participle(word) and may_be_finite(word):  # "paga", "aceita"
        return bool(token.nodes) and token.nodes[0].features.get("VerbForm") == "Part"
    return is_infinitive(word) or is_gerund(word) or is_participle(word)


def is_adverb(token: Token) -> bool:
    return token.word in CLASSES["adverb"] or (token.word.endswith("mente") and len(token.word) > 7)


def is_clitic(token: Token) -> bool:
    """One that stands before its verb."""
    if token.word in (*VOWEL_CLITICS, "nos"):
        return is_verb(token.after) and not is_nonfinite(token.after)
    return token.word in CLASSES["clitic"] and not (
        token.word == "se" and tag(token) == "SCONJ" and not is_verb(token.after)
    )


def next_word(token: Token) -> Token:
    """The next that is neither an adverb nor a clitic."""
    return next((each for each in rightwards(token) if not is_adverb(each) and not is_clitic(each)), EDGE)


def previous_word(token: Token) -> Token:
    """The last that is neither an adverb nor a clitic."""
    return next((each for each in leftwards(token) if not is_adverb(each) and not is_clitic(each)), EDGE)


def finite_of(verb: Token) -> Token:
    """The first verb of "pode ter sido visto" or "começou a cair"; the edge where none is finite."""
    for _ in range(5):
        if is_finite(verb) or not is_verb(verb):
            break
        verb = previous_word(verb)
        verb = previous_word(verb) if verb.word in ("a", "de", "que") else verb
    return verb if is_finite(verb) else EDGE


def is_break(token: Token) -> bool:
    """The edge of the sentence, or a mark at which the voice pauses."""
    return token.kind == "punctuation" and token.word not in ("%", "$", "/")


def opens_clause(token: Token) -> bool:
    return is_break(token) or token.word in CLASSES["clause opener"]

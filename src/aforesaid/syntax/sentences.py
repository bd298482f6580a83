"""From a block's tokens to its sentences."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from aforesaid.syntax.tokens import EDGE, Token

_STOPS = frozenset(".!?…")
_CLOSERS = frozenset(['"', "”", "'", "''", ")", "»"])
_OPENERS = frozenset(['"', "“", "'", "‘", "``", "(", "«"])
_WRAP_WIDTH = 45  # a shorter line was ended on purpose, not wrapped


@dataclass(frozen=True)
class SentenceBreaks:
    """What a language knows about where its sentences end."""

    leading_abbreviations: frozenset[str]  # never end one: Dr., e.g.
    trailing_abbreviations: frozenset[str]  # may end one: Ltd., etc.
    greetings: frozenset[str]
    speech_verbs: frozenset[str]
    awaits_more: Callable[[str], bool]  # a word that cannot end a line


def split_sentences(tokens: list[Token], breaks: SentenceBreaks) -> Iterator[list[Token]]:
    """Each sentence, with its tokens linked to their neighbours. A slot alone on its line is in none."""
    for run in _runs(tokens, breaks):
        for before, token in pairwise([EDGE, *run]):
            token.before, token.after = before, EDGE
            if before is not EDGE:
                before.after = token
        start = index = 0
        while index < len(run):
            stop = run[index]
            index += 1
            if stop.word in _STOPS:
                while index < len(run) and _trails(run[index]):
                    index += 1
                if index < len(run) and _ends_sentence(stop, run[index], breaks):
                    yield _closed(run[start:index])
                    start = index
        yield _closed(run[start:])


def _trails(token: Token) -> bool:
    return token.word in _STOPS or token.word == "''" or (token.glued and token.word in _CLOSERS)


def _ends_sentence(stop: Token, following: Token, breaks: SentenceBreaks) -> bool:
    if following.glued and following.kind != "slot":
        return False
    quoted = following.before.word in _CLOSERS
    if following.word in (",", ";", ":") or (quoted and following.after.word in breaks.speech_verbs):
        return False
    word = stop.before
    if stop.word == "." and stop.glued and stop.after.word != "." and word.kind == "word":
        is_initial = len(word.text) == 1 and word.text.isupper() and following.kind != "slot"
        if is_initial or word.word in breaks.leading_abbreviations:
            return False
        if word.word in breaks.trailing_abbreviations or "." in word.word:
            return following.kind == "slot" or following.text[:1].isupper()
        # In data, a capitalised word with a stop is likely cut short: "Acta Math. Hungar."
        return (
            word.start >= 0
            or word.text.islower()
            or (following.part != word.part and not following.text.islower())
        )
    if stop.word == "." and stop.after is following:
        return True
    return not following.text[:1].islower()


def _closed(sentence: list[Token]) -> list[Token]:
    sentence[0].before = sentence[-1].after = EDGE
    opening = True
    for token in sentence:
        if token.kind != "punctuation":
            token.capital, opening = opening, False
        elif token.word in _OPENERS and token.word != "(" and not token.glued:
            opening = opening or token.before.word in (",", ":")
    return sentence


def _runs(tokens: list[Token], breaks: SentenceBreaks) -> Iterator[list[Token]]:
    """Join the lines that were only wrapped."""
    run: list[Token] = []
    written = ""
    for line, as_written in _lines(tokens):
        if len(line) == 1 and line[0].kind == "slot":
            # It prints as a bare name, but still parts the words on either side of it.
            line = [Token("value", "Name", "name")]
        if run and _breaks_between(run, written, line[0], breaks):
            yield run
            run = []
        run += line
        written = as_written
    if run:
        yield run


def _lines(tokens: list[Token]) -> Iterator[tuple[list[Token], str]]:
    start = 0
    for index, token in enumerate(tokens):
        if token.kind == "line":
            if index > start:
                yield tokens[start:index], token.text
            start = index + 1
    if start < len(tokens):
        yield tokens[start:], ""


def _breaks_between(run: list[Token], written: str, following: Token, breaks: SentenceBreaks) -> bool:
    if len(written) >= _WRAP_WIDTH or following.text[:1].islower():
        return False
    last = run[-1]
    if last.word == ",":
        return run[0].word in breaks.greetings
    return last.word not in _STOPS and not breaks.awaits_more(last.word)

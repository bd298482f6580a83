"""The words for a place in an order: "widest", "second from the left", "in the top row"."""

from collections.abc import Iterator, Sequence

from aforesaid.descriptions.lexicon.entries import wording
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.meaning import LEAST, MOST, ROW, SHADE, Ranking
from aforesaid.languages.grammar import Modifier


def ranked(rankings: Sequence[Ranking], noun: str, lexicon: Lexicon) -> Iterator[Modifier]:
    grammar = lexicon.grammar
    for name, end, rank, is_loose in rankings:
        if name == ROW:
            words = wording(lexicon.modifiers(ROW, rank if rank > 1 else end))
            yield grammar.fixed(grammar.as_whole(words) if rankings[-1].is_loose else words, "row")
            continue
        if rank > 1:
            yield grammar.nth(rank)
        if end in (MOST, LEAST):
            scale = lexicon.attributes["colour" if name == SHADE else name].scale
            assert scale is not None
            yield grammar.compared(scale.more if end == MOST else scale.less, noun, superlative=not is_loose)
        else:
            yield grammar.at_side(grammar.data.sides[end][2 if rank > 1 else 0 if is_loose else 1])

"""The words for a place in an order: "widest", "second from the left", "in the top row"."""

from aforesaid.descriptions.lexicon.words import Lexicon, wording
from aforesaid.descriptions.realisation.meaning import LEAST, MOST, ROW, SHADE, Ranking
from aforesaid.languages.grammar import Modifier


def ranked(ranking: Ranking, noun: str, lexicon: Lexicon) -> list[Modifier]:
    grammar = lexicon.grammar
    name, end, rank, is_loose = ranking
    ordinal = [grammar.nth(rank)] if rank > 1 else []
    if end in (MOST, LEAST):
        scale = lexicon.attributes["colour" if name == SHADE else name].scale
        assert scale is not None
        adjective = scale.more if end == MOST else scale.less
        return [*ordinal, grammar.compared(adjective, noun, superlative=not is_loose)]
    if name == ROW:
        return [grammar.fixed(wording(lexicon.modifiers(ROW, rank if rank > 1 else end)), "row")]
    wordings = grammar.sides[end]
    return [*ordinal, grammar.at_side(wordings[-1] if ordinal else wordings[0 if is_loose else 1])]

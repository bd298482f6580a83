"""The items of a list that a colon opens, which may go on with the sentence before them."""

import re

from aforesaid.syntax.tokens import EDGE, Block, Token

_LABEL = re.compile(r"(?:\( )?(?:\w|[ivx]+|\d+) \)|[ivx]+ [-–—]|\d+(?:\.\d+)+")
_LONGEST_LABEL = 3


class OpenList:
    """It is shown each sentence in turn. A list opens where one that has a slot ends in a colon."""

    def __init__(self) -> None:
        self.colon: Token | None = None

    def mark(self, tokens: list[Token], block: Block) -> list[Token]:
        """The sentence; if it opens an item, then without its "(a)", "II -" or "2.1", and marked as one."""
        if self.colon is not None:
            opens_block = tokens[0] is next((token for token in block.tokens if token.kind != "line"), None)
            words = _after_label(tokens)
            runs_on = words[0].kind == "word" and words[0].text.islower()
            is_item = words is not tokens or runs_on or (block.item and opens_block)
            if is_item and not block.label:
                tokens, words[0].before, words[0].item_of = words, EDGE, self.colon
            elif opens_block:
                self.colon = None
        if tokens[-1].word == ":":
            self.colon = tokens[-1] if any(token.kind == "slot" for token in tokens) else None
        return tokens


def _after_label(tokens: list[Token]) -> list[Token]:
    for length in range(1, min(_LONGEST_LABEL + 1, len(tokens))):
        label = tokens[:length]
        if all(token.start >= 0 for token in label) and _LABEL.fullmatch(
            " ".join(each.word for each in label)
        ):
            return tokens[length:]
    return tokens

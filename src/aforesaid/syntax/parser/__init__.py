"""A tagger and dependency parser that reads slots. It sees the template alone, never a name."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from aforesaid.syntax.parser.parsing import Parsing
from aforesaid.syntax.parser.words import SLOT, spellings
from aforesaid.syntax.tokens import Token
from aforesaid.syntax.tree import Node, Tree

if TYPE_CHECKING:
    from aforesaid.syntax.parser.model import Parsed

LONGEST_PIECE = 120  # words; a longer sentence is parsed in pieces, since arcs cost its length squared
LONGEST_SENTENCE = 1000  # tokens; a longer one is not parsed


def parse(sentences: Sequence[list[Token]], parsing: Parsing) -> list[Tree]:
    """A tree for each sentence, which also sets its tokens' `nodes`. One that is too long has no nodes."""
    from aforesaid.syntax.parser.model import load_parser

    trees = [Tree(tokens, []) for tokens in sentences]
    pieces = [list(_pieces(_add_nodes(tree, parsing))) for tree in trees]
    if any(pieces):
        parsed = load_parser(parsing.model, parsing.lang).parse(
            piece for sentence in pieces for piece in sentence
        )
        for tree, sentence in zip(trees, pieces, strict=True):
            _link(tree.nodes, [parsed[piece] for piece in sentence])
    return trees


def _add_nodes(tree: Tree, parsing: Parsing) -> tuple[str, ...]:
    """Give the tree its nodes, still unlinked, and return what the network is to read for them."""
    if len(tree.tokens) > LONGEST_SENTENCE:
        return ()
    nodes = tree.nodes
    read: list[str] = []
    for token in tree.tokens:
        words = spellings(token, parsing)
        if len(words) == 1 and token.kind in ("word", "punctuation"):
            token.nodes = (Node(len(nodes), token.word, token),)
        else:
            token.nodes = tuple(
                Node(index, "" if word == SLOT else word.lower(), token)
                for index, word in enumerate(words, len(nodes))
            )
        nodes += token.nodes
        read += words
    return tuple(read)


def _pieces(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    while len(words) > LONGEST_PIECE:
        ends = range(LONGEST_PIECE, LONGEST_PIECE // 4, -1)
        end = next((end for mark in ";:," for end in ends if words[end - 1] == mark), LONGEST_PIECE)
        yield words[:end]
        words = words[end:]
    if words:
        yield words


def _link(nodes: list[Node], pieces: "list[list[Parsed]]") -> None:
    root: Node | None = None
    start = 0
    for piece in pieces:
        own = nodes[start : start + len(piece)]
        for node, ((tag, features), relation, sureness, place) in zip(own, piece, strict=True):
            head = own[place]
            node.tag = tag
            node.features = features
            if head is node and root is None:
                root = node
                node.relation = "root"
                node.sureness = sureness
                continue
            if head is node and root is not None:
                head, relation, sureness = root, "parataxis", 0.0
            node.relation = relation
            node.sureness = sureness
            node.head = head
            head.children.append(node)
        start += len(piece)

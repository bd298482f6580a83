"""A sentence's dependency tree, in the terms of Universal Dependencies."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from aforesaid.syntax.tokens import Token


@dataclass(slots=True, eq=False)
class Node:
    """One syntactic word. A token can hold several: "doesn't", "na", or a slot and its 's."""

    index: int  # its position in the sentence, from 0
    word: str  # in lower case; empty for a slot, and a class for a value
    token: Token
    tag: str = "X"  # the universal part of speech
    features: Mapping[str, str] = field(default_factory=dict)  # such as Number: Sing
    relation: str = "dep"  # with its subtype, as in nsubj:pass
    sureness: float = 1.0  # the probability of this head and this relation
    head: "Node | None" = field(default=None, repr=False)  # None for the root
    children: list["Node"] = field(default_factory=list, repr=False)  # in order

    @property
    def function(self) -> str:
        """The relation without its subtype."""
        return self.relation.partition(":")[0]

    def dependents(self, *functions: str) -> list["Node"]:
        return [child for child in self.children if child.function in functions]

    def ancestors(self) -> Iterator["Node"]:
        node = self.head
        while node is not None:
            yield node
            node = node.head


@dataclass(slots=True, eq=False)
class Tree:
    tokens: list[Token]
    nodes: list[Node]  # empty where the sentence was not parsed

    @property
    def root(self) -> Node | None:
        return next((node for node in self.nodes if node.head is None), None)

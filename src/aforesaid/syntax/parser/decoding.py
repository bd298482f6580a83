"""From each word's best head to a tree."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def spanning_tree(heads: list[int], scores: NDArray[Any]) -> list[int]:
    """Heads with one root, which heads itself, and no cycle.

    The best heads nearly always make a tree. Where they do not, each spare root and each cycle is
    joined to the tree by the arc that loses least.
    """
    roots = [word for word, head in enumerate(heads) if word == head]
    if len(roots) == 1 and len(_reached(heads, roots[0])) == len(heads):
        return heads
    losses = scores.max(1, keepdims=True) - scores
    if roots:
        root = max(roots, key=lambda word: (len(_reached(heads, word)), -word))
    else:
        root = min(_on_cycles(heads), key=lambda word: losses[word, word])
    heads = [root if word == root else head for word, head in enumerate(heads)]
    while len(attached := _reached(heads, root)) < len(heads):
        loose = [word for word in _on_cycles(heads) if word != root]
        word, head = divmod(int(losses[np.ix_(loose, attached)].argmin()), len(attached))
        heads[loose[word]] = attached[head]
    return heads


def _reached(heads: list[int], root: int) -> list[int]:
    children: list[list[int]] = [[] for _ in heads]
    for word, head in enumerate(heads):
        if word != root:
            children[head].append(word)
    reached = [root]
    for word in reached:
        reached += children[word]
    return reached


def _on_cycles(heads: list[int]) -> list[int]:
    """The words that are their own ancestors, roots among them."""
    words = set(heads)
    while len(above := {heads[word] for word in words}) < len(words):
        words = above
    return sorted(words)

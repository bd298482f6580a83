"""A small network over sparse features: two hidden layers, and one score for each candidate."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Integers = NDArray[np.intp]
# BLAS would split a larger product among threads, which on a busy machine wait far longer than they work.
_ROWS_AT_ONCE = 4


class Bags(NamedTuple):
    """Rows of feature numbers, none of them empty, laid end to end."""

    numbers: Integers
    starts: Integers

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]]) -> "Bags":
        ends = np.cumsum([0, *map(len, rows)], dtype=np.intp)
        return cls(np.fromiter(chain.from_iterable(rows), np.intp, int(ends[-1])), ends[:-1])

    def sums(self, table: Floats) -> Floats:
        """Each row's sum of embeddings. Padding with number 0, whose embedding is zero, outruns reduceat."""
        lengths = np.diff(self.starts, append=len(self.numbers))
        padded = np.zeros((len(lengths), lengths.max()), np.intp)
        padded[np.arange(padded.shape[1]) < lengths[:, None]] = self.numbers
        total: Floats = table[padded.T].sum(axis=0)
        return total


@dataclass
class Network:
    mention: Floats  # (mention features, width)
    candidate: Floats  # (candidate features, width)
    hidden: Floats  # (width, hidden)
    bias: Floats  # (hidden,)
    output: Floats  # (hidden,)

    @classmethod
    def averaging(cls, members: Sequence["Network"]) -> "Network":
        """One network, the members side by side, whose score is the mean of theirs."""
        width, hidden = members[0].hidden.shape
        blocks = np.zeros((len(members) * width, len(members) * hidden), np.float32)
        for index, member in enumerate(members):
            blocks[index * width : (index + 1) * width, index * hidden : (index + 1) * hidden] = member.hidden
        return cls(
            np.hstack([member.mention for member in members]),
            np.hstack([member.candidate for member in members]),
            blocks,
            np.hstack([member.bias for member in members]),
            np.hstack([member.output for member in members]) / np.float32(len(members)),
        )

    def layers(self, first: Floats) -> tuple[Floats, Floats, Floats]:
        """From the first layer's sums, (candidates, width): both layers' activations, and the scores."""
        first = np.maximum(first, 0)
        second = np.maximum(first @ self.hidden + self.bias, 0)  # (candidates, hidden)
        return first, second, second @ self.output  # (candidates,)

    def score(self, mentions: Bags, candidates: Bags, sizes: Sequence[int]) -> Floats:
        """`sizes` says how many of the candidates belong to each mention."""
        context = mentions.sums(self.mention)  # (mentions, width)
        wording = candidates.sums(self.candidate)  # (candidates, width)
        count, width = wording.shape
        sums = np.zeros((count + -count % _ROWS_AT_ONCE, width), np.float32)
        sums[:count] = np.repeat(context, sizes, axis=0) + wording
        return self.layers(sums.reshape(-1, _ROWS_AT_ONCE, width))[2].ravel()[:count]

"""Objects in order of some number, and how far along that order a listener can count."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from aforesaid.descriptions.realisation.meaning import Ranking

# What it costs a listener to follow an option. The gaps leave room for its rank and for other attributes.
AT_A_GLANCE, WITH_A_LOOK, WITH_EFFORT = 0.9, 5.0, float("inf")


class Option(NamedTuple):
    """A way to single objects out from all the others that the rest of the phrase fits."""

    cost: float
    rankings: tuple[Ranking, ...]
    landmark: tuple[str, int] | None = None  # a relation, and the object that it is to
    in_row: tuple[int, ...] = ()  # what the first of two rankings leaves


class Line:
    def __init__(self, amounts: Mapping[int, float], differ: Callable[[float, float], bool]) -> None:
        """`differ` says whether a listener could tell a smaller amount from a larger one."""
        self.order = sorted(amounts, key=amounts.__getitem__)
        self.amounts = [amounts[index] for index in self.order]
        self._places = {index: place for place, index in enumerate(self.order)}
        self._is_gap = list(map(differ, self.amounts, self.amounts[1:]))
        blurred = [place for place, is_gap in enumerate(self._is_gap) if not is_gap]
        last = len(self.order) - 1
        self._countable = (blurred[0], last - 1 - blurred[-1]) if blurred else (last + 1, last + 1)

    def __len__(self) -> int:
        return len(self.order)

    def rank(self, targets: Sequence[int], *, from_end: bool) -> int | None:
        """Where one object comes, if each up to it stands apart; 1 for several that come first together."""
        last = len(self.order) - 1
        furthest = max(last - self._places[index] if from_end else self._places[index] for index in targets)
        if len(targets) == 1:
            return furthest + 1 if furthest < self._countable[from_end] else None
        is_first = furthest == len(targets) - 1 and furthest < last
        return 1 if is_first and self._is_gap[last - 1 - furthest if from_end else furthest] else None

    def clusters(self) -> list[list[int]]:
        """The runs of objects with no gap between them."""
        runs = [[self.order[0]]]
        for index, is_gap in zip(self.order[1:], self._is_gap, strict=True):
            if is_gap:
                runs.append([])
            runs[-1].append(index)
        return runs

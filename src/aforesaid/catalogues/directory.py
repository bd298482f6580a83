"""Finding the entity that a cell names: by its key or its full name, in any letter case."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from aforesaid.entity import Entity
from aforesaid.errors import DataError


class Directory:
    def __init__(self, catalogue: Mapping[str, Any]) -> None:
        self._catalogue = catalogue

    def __contains__(self, cell: str) -> bool:
        return folded(cell) in self._keys_by_spelling

    def named(self, cell: str) -> Any:
        """None if the cell names nothing."""
        keys = [cell] if cell in self._catalogue else self._keys_by_spelling.get(folded(cell), [])
        if any(self._catalogue[key] != self._catalogue[keys[0]] for key in keys[1:]):
            raise DataError(f"{cell!r:.60} could be {keys[0]!r} or {keys[1]!r}. Write the key.")
        return self._catalogue[keys[0]] if keys else None

    def near_key(self, cell: str) -> str | None:
        """The key of an entity whose key or name is one slip from the cell."""
        spelling = folded(cell)
        for length in (len(spelling), len(spelling) + 1, len(spelling) - 1):
            for half in _halves(spelling, length):
                alike = self._spellings_by_half.get(half, ())
                if near := process.extractOne(spelling, alike, scorer=OSA.distance, score_cutoff=1):
                    return self._keys_by_spelling[near[0]][0]
        return None

    @cached_property
    def _keys_by_spelling(self) -> dict[str, list[str]]:
        spellings = defaultdict(list)
        for key, value in self._catalogue.items():
            name = value.name if isinstance(value, Entity) else None
            for spelling in dict.fromkeys((folded(key), folded(name or key))):
                spellings[spelling].append(key)
        return dict(spellings)

    @cached_property
    def _spellings_by_half(self) -> dict[tuple[int, str, str], list[str]]:
        """One slip leaves a half of a spelling whole, so a cell is compared with few of them."""
        spellings = defaultdict(list)
        for spelling in self._keys_by_spelling:
            for half in _halves(spelling, len(spelling)):
                spellings[half].append(spelling)
        return dict(spellings)


def _halves(text: str, length: int) -> Iterator[tuple[int, str, str]]:
    """The start and the end of a text of that length, with a letter between for two that are swapped."""
    start = length // 2
    yield length, text[:start], ""
    yield length, "", text[len(text) - max(length - start - 1, 0) :]


def folded(text: str) -> str:
    return " ".join(text.casefold().split())

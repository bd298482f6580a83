"""The classic algorithms for choosing an object's attributes.

Each takes properties in order of preference, and rules out as many rivals as those properties can.
"""

from collections.abc import Callable, Sequence
from itertools import combinations

from aforesaid.descriptions.selection.columns import Objects
from aforesaid.descriptions.selection.scene import Property
from aforesaid.errors import AforesaidError

MAX_BREVITY_ATTRIBUTES = 16
Algorithm = Callable[[Sequence[Property], Objects], list[Property]]


def still_fitting(properties: Sequence[Property], rivals: Objects) -> Objects:
    for candidate in properties:
        rivals &= candidate.fits
    return rivals


def incremental(properties: Sequence[Property], rivals: Objects) -> list[Property]:
    """Dale and Reiter's Incremental Algorithm: keep each property that rules out a rival."""
    chosen = []
    for candidate in properties:
        if rivals & candidate.fits != rivals:
            chosen.append(candidate)
            rivals &= candidate.fits
    return chosen


def greedy(properties: Sequence[Property], rivals: Objects) -> list[Property]:
    """Dale's greedy heuristic: take the property that rules out most, again and again."""
    chosen = []
    unavoidable = still_fitting(properties, rivals)
    while rivals != unavoidable:
        best = min(properties, key=lambda candidate: (rivals & candidate.fits).bit_count())
        chosen.append(best)
        rivals &= best.fits
    return chosen


def full_brevity(properties: Sequence[Property], rivals: Objects) -> list[Property]:
    """The fewest properties, by trying every set in order of size."""
    useful = [candidate for candidate in properties if rivals & candidate.fits != rivals]
    if len(useful) > MAX_BREVITY_ATTRIBUTES:
        raise AforesaidError(
            f"Full brevity tries every set of attributes, and takes {MAX_BREVITY_ATTRIBUTES} at most; "
            f"here {len(useful)} could help. Use the algorithm greedy or incremental."
        )
    unavoidable = still_fitting(useful, rivals)
    subsets = (subset for size in range(len(useful) + 1) for subset in combinations(useful, size))
    return list(next(subset for subset in subsets if still_fitting(subset, rivals) == unavoidable))


def irredundant(properties: Sequence[Property], rivals: Objects) -> list[Property]:
    """The Incremental Algorithm's choice, less whatever later properties made needless."""
    chosen = incremental(properties, rivals)
    unavoidable = still_fitting(chosen, rivals)
    for candidate in reversed(chosen.copy()):
        others = [kept for kept in chosen if kept is not candidate]
        if still_fitting(others, rivals) == unavoidable:
            chosen = others
    return chosen


ALGORITHMS: dict[str, Algorithm] = {
    "incremental": incremental,
    "greedy": greedy,
    "full-brevity": full_brevity,
}

"""Several targets: one plural where one fits just them, and otherwise a list of smaller groups."""

from collections.abc import Iterator, Sequence

from aforesaid.descriptions.selection.algorithms import still_fitting
from aforesaid.descriptions.selection.choice import Choice
from aforesaid.descriptions.selection.columns import Objects, members, only
from aforesaid.descriptions.selection.heads import Identity
from aforesaid.descriptions.selection.singling_out import Selector
from aforesaid.descriptions.selection.standing import Standing


def cover(selector: Selector, targets: Sequence[int], *, definite: bool) -> list[Choice]:
    """Choices that between them fit each target once, and nothing else. Indefinite ones may fit more."""
    by_noun: dict[Identity, Objects] = {}
    for place in targets:
        identity = selector.scene.identity(place)
        noun = selector.scene.lexicon.noun(identity.noun)[0].word
        key = identity._replace(noun=noun)
        by_noun[key] = by_noun.get(key, 0) | only(place)
    choices = [choice for group in by_noun.values() for choice in _groups(selector, group, definite)]
    for choice in choices:
        if choice.rivals and definite:
            raise selector.failure(choice)
    order = {place: turn for turn, place in enumerate(targets)}
    # Last, a landmark cannot take in what follows it: not "the cup on the shelf and the desk".
    return sorted(choices, key=lambda choice: (bool(choice.relations), order[choice.place]))


def _groups(selector: Selector, targets: Objects, definite: bool) -> Iterator[Choice]:
    if not definite:
        yield _as_new(selector, targets)
        return
    whole = selector.best(targets)
    parts = _split(selector, targets) if targets.bit_count() > 1 and not _is_readily_said(whole) else []
    if parts and (whole.rivals or all(map(_is_readily_said, parts))):
        yield from parts
    else:
        yield whole


def _as_new(selector: Selector, targets: Objects) -> Choice:
    """With no ranking, since nothing is "a widest box", and nothing that fails to tell it apart anyway."""
    best = selector.best(targets)
    if not (best.rivals or best.rankings):
        return best
    measured = selector.in_words(targets, selector.listed, Standing.AMOUNT)
    return selector.in_words(targets, selector.listed) if measured.rivals else measured


def _split(selector: Selector, targets: Objects) -> list[Choice]:
    parts: list[Choice] = []
    left = targets
    while left:
        first = only(next(members(left)))
        # The words that tell one target from all that are not wanted may fit other targets too.
        words = selector.in_words(first, selector.listed & ~left)
        part = selector.best(first | still_fitting(words.properties, left))
        if part.rivals:
            part = selector.best(first | (left & selector.best(first).rivals))
        if part.rivals:
            return [*parts, part]
        parts.append(part)
        left &= ~part.targets
    return parts


def _is_readily_said(choice: Choice) -> bool:
    return not choice.rivals and all(own.standing <= Standing.AMOUNT for own in choice.properties)

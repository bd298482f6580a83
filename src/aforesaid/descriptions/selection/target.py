"""Finds the object to describe among the others."""

from collections.abc import Iterable, Mapping
from itertools import compress, count, repeat
from operator import is_
from typing import Any

from aforesaid.descriptions.lexicon.spelling import tidy
from aforesaid.descriptions.realisation.meaning import Thing
from aforesaid.entity import Entity
from aforesaid.errors import EntityError, did_you_mean


def id_of(thing: object) -> str | None:
    given = (
        thing.id
        if isinstance(thing, Entity)
        else thing.get("id")
        if isinstance(thing, dict | Mapping)
        else None
    )
    return tidy(given) if isinstance(given, str | int | float) else None


def locate_target(target: Thing | str | int, among: Iterable[Thing]) -> tuple[list[Thing], int]:
    """The scene with the target in it once, and its place. The target may be given by its id."""
    if isinstance(among, str | Entity | Mapping) or not isinstance(among, Iterable):
        raise EntityError(f"The scene must be a list of objects, not {among!r:.60}.")
    things = list(among)
    places = list(compress(count(), map(is_, things, repeat(target))))
    if not places:
        wanted = tidy(target) if isinstance(target, str | int) else id_of(target)
        if wanted is None and (copy := _place_of_copy(target, things)) is not None:
            return things, copy
        ids = list(map(id_of, things)) if wanted is not None else []
        if ids.count(wanted) > 1:
            raise EntityError(
                f"The id {wanted!r:.60} belongs to {ids.count(wanted)} objects. Give each its own."
            )
        if wanted in ids:
            places = [ids.index(wanted)]
        elif isinstance(target, str | int):
            remedy = did_you_mean(str(wanted), filter(None, ids[:1000])) or " Name one that has an 'id'."
            raise EntityError(f"No object in the scene has the id {wanted!r:.60}.{remedy}")
        else:
            return [*things, target], len(things)
    for again in reversed(places[1:]):
        del things[again]
    return things, places[0]


def _place_of_copy(target: Any, things: list[Thing]) -> int | None:
    if not isinstance(target, Entity):
        return things.index(target) if target in things else None
    # Attributes differ far more often than the other fields, and are quicker to compare.
    alike = (
        place for place, thing in enumerate(things) if getattr(thing, "attributes", None) == target.attributes
    )
    return next((place for place in alike if things[place] == target), None)

"""Which objects of a scene stand in which relation to which."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

from aforesaid.descriptions.lexicon.spelling import is_placeholder, tidy
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.things import Thing, flatten, is_landmark
from aforesaid.descriptions.selection.columns import Objects, objects_at
from aforesaid.descriptions.selection.scene import Scene
from aforesaid.descriptions.selection.table import is_yes_or_no
from aforesaid.descriptions.selection.target import id_of
from aforesaid.errors import EntityError, did_you_mean


def _items(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else (value,)


class _Links(NamedTuple):
    """Each `objects[n]` stands in the relation to `landmarks[n]`."""

    objects: list[int]
    landmarks: list[int]


class Relations:
    """A relation that one object states of another also holds the other way, by its inverse."""

    def __init__(self, things: Sequence[Thing], scene: Scene) -> None:
        self._things = things
        self._scene = scene
        self._own: dict[int, list[tuple[str, int]]] = {}
        self.steps = 0  # links followed so far, by which a search knows when to give up

    def check(self) -> None:
        """Refuse a relation that points to no object, even if no description would need it."""
        _ = self._links

    def of(self, index: int) -> list[tuple[str, int]]:
        if index not in self._own:
            self._own[index] = [
                (name, landmark)
                for name, links in self._links.items()
                for landmark in dict.fromkeys(compress(links.landmarks, map(index.__eq__, links.objects)))
            ]
        return self._own[index]

    def landmarks_of(self, objects: Objects, name: str) -> Objects:
        return self._follow(objects, *self._links[name])

    def related_to(self, landmarks: Objects, name: str, among: Objects) -> Objects:
        return among & self._follow(landmarks, *reversed(self._links[name]))

    def row_through(self, index: int, name: str) -> list[int]:
        """The objects that each stand in this relation to the next alone; none if they branch or loop."""
        if name not in self._links:
            return []
        pairs = set(zip(*self._links[name], strict=True))
        after, before = dict(pairs), {landmark: place for place, landmark in pairs}
        if not len(pairs) == len(after) == len(before):
            return []
        first = index
        while first in before:
            first = before.pop(first)
            if first == index:
                return []
        row = [first]
        while row[-1] in after:
            row.append(after[row[-1]])
        return row

    def _follow(self, origins: Objects, starts: list[int], ends: list[int]) -> Objects:
        size = len(self._things)
        self.steps += len(starts) + size
        flags = origins.to_bytes(size, "little")
        return objects_at(compress(ends, map(flags.__getitem__, starts)), size)

    @cached_property
    def _links(self) -> dict[str, _Links]:
        """In the lexicon's order, after any relations that it lacks."""
        lexicon = self._scene.lexicon
        links: dict[str, _Links] = {}
        for key in sorted(self._scene.keys):
            # "Between" one landmark says nothing, and landmarks are added one at a time.
            if (relation := lexicon.relation(key)) and relation.name != "between":
                stated = self._stated(key)
                for name, (starts, ends) in ((relation.name, stated), (relation.inverse, stated[::-1])):
                    if name is not None and lexicon.relation(name):
                        known = links.setdefault(name, _Links([], []))
                        known.objects.extend(starts)
                        known.landmarks.extend(ends)
        order = [relation.name for relation in lexicon.relations.values()]
        return dict(sorted(links.items(), key=lambda item: order.index(item[0]) if item[0] in order else -1))

    def _stated(self, key: str) -> _Links:
        by_id = self._by_id if self._scene.points_to_ids(key) else {}
        objects, landmarks = links = _Links([], [])
        for index, row in enumerate(self._scene.rows):
            value = row.get(key, ())
            for item in (value,) if type(value) is str else _items(value):
                landmark = by_id.get(item) if type(item) is str else None
                if landmark is None and (by_id or is_landmark(item)):
                    landmark = self._find(item, key, index)
                if landmark is not None and landmark != index:
                    objects.append(index)
                    landmarks.append(landmark)
        return links

    def _find(self, item: Any, key: str, index: int) -> int | None:
        if is_landmark(item):
            found = self._by_object.get(id(item))
            return self._by_id.get(id_of(item)) if found is None else found
        if is_yes_or_no(item) or is_placeholder(item):
            return None
        wanted = tidy(item) if isinstance(item, str | int | float) else repr(item)
        if wanted not in self._by_id:
            remedy = did_you_mean(wanted, list(self._by_id)[:1000]) or (
                f" Add it to the scene, or write it as an object: {{'noun': {wanted!r:.60}}}."
            )
            raise EntityError(
                f"In {self._scene.label(index)}, {key!r} points to {wanted!r:.60}, but no object has "
                f"that id.{remedy}"
            )
        return self._by_id[wanted]

    @cached_property
    def _by_object(self) -> dict[int, int]:
        return {id(thing): index for index, thing in enumerate(self._things)}

    @cached_property
    def _by_id(self) -> dict[str | None, int]:
        ids = [row.get("id") for row in self._scene.rows]
        return {
            given if type(given) is str else tidy(given): index
            for index, given in enumerate(ids)
            if given is not None
        }


def inline_landmarks(things: Sequence[Thing], scene: Scene, lexicon: Lexicon) -> list[Thing]:
    """The objects that relations hold, at any depth, and that the scene does not list."""
    keys = [key for key in scene.keys if lexicon.relation(key)]
    held = [
        item
        for key in keys
        for row in scene.rows
        if type(row.get(key, "")) is not str
        for item in _items(row[key])
        if type(item) is not str and is_landmark(item)
    ]
    if not held:
        return []
    known = {*map(id, things), *map(id_of, things)} - {None}
    found = []
    for thing in held:  # grows while it is read
        if id(thing) not in known and id_of(thing) not in known:
            known |= {id(thing), id_of(thing)} - {None}
            found.append(thing)
            values = (value for key, value in flatten(thing).items() if lexicon.relation(str(key)))
            held += [item for value in values for item in _items(value) if is_landmark(item)]
    return found

"""Which attributes to try first: by kind, by a caller's list, or as people chose in a corpus."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from aforesaid.descriptions.lexicon.loading import lexicon_for
from aforesaid.descriptions.lexicon.spelling import TRUTH, name_key, value_key
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.things import Thing
from aforesaid.descriptions.selection.algorithms import still_fitting
from aforesaid.descriptions.selection.columns import Objects, only
from aforesaid.descriptions.selection.scene import Property, Scene
from aforesaid.descriptions.selection.target import locate_target
from aforesaid.languages.grammar import KINDS

# How many observations a broader estimate counts for, against those of a narrower context.
_SMOOTHING = 5
_RARELY = 0.02


def canonical(name: str, lexicon: Lexicon) -> str:
    known = lexicon.attribute(name) or lexicon.relations.get(name_key(name))
    return name_key(known.name if known else name)


def in_default_order(
    properties: Sequence[Property], lexicon: Lexicon, first: Sequence[str] = ()
) -> list[Property]:
    """What is easiest to see comes first; what an object lacks, and mere data, come late."""

    def rank(candidate: Property) -> tuple[int, int, int, int, int]:
        attribute = lexicon.attribute(candidate.name)
        name, value = name_key(candidate.name), candidate.values[0]
        is_lacking = TRUTH.get(value_key(value)) == "false" and not (attribute and attribute.number)
        kind = KINDS.index("orientation" if is_lacking else candidate.kind)
        asked = first.index(name) if name in first else len(first)
        position = attribute.position if attribute else len(lexicon.attributes)
        return asked, candidate.standing, kind, is_lacking, position

    return sorted(properties, key=rank)


@dataclass(repr=False)
class Preferences:
    """How often people mention each attribute. `learn_preferences` makes one."""

    _offered: Counter[Hashable] = field(default_factory=Counter)
    _used: Counter[Hashable] = field(default_factory=Counter)

    def __add__(self, other: "Preferences") -> "Preferences":
        return Preferences(self._offered + other._offered, self._used + other._used)

    def observe(
        self, scene: Scene, index: int, rivals: Objects, used: Collection[str], condition: str | None
    ) -> None:
        """Count one person's choice. `used` names attributes and relations alike."""
        names = {canonical(name, scene.lexicon) for name in used}
        properties = scene.properties(index)
        for candidate in properties:
            # Counted without the condition too, for callers who know of none.
            contexts = {
                context
                for known in (condition, None)
                for context in _contexts(candidate, properties, rivals, known)
            }
            self._offered.update(contexts)
            if name_key(candidate.name) in names:
                self._used.update(contexts)
        relations = {
            canonical(key, scene.lexicon) for key in scene.rows[index] if scene.lexicon.relation(key)
        }
        self._offered.update((name,) for name in relations)
        self._used.update((name,) for name in relations & names)

    def chances(
        self, properties: Sequence[Property], rivals: Objects, condition: str | None
    ) -> dict[str, float]:
        """The chance that a person would mention each property."""
        return {
            candidate.name: self.chance(_contexts(candidate, properties, rivals, condition))
            for candidate in properties
        }

    def chance(self, contexts: Iterable[Hashable]) -> float:
        chance = _RARELY
        for context in contexts:
            chance = (self._used[context] + _SMOOTHING * chance) / (self._offered[context] + _SMOOTHING)
        return chance

    def is_avoided(self, name: str) -> bool:
        return self.chance([(name_key(name),)]) < _RARELY


def _contexts(
    candidate: Property, properties: Sequence[Property], rivals: Objects, condition: str | None
) -> Iterator[Hashable]:
    """From the broadest to the narrowest: attribute, condition, whether it is needed, value."""
    # A position singles out anything, so it would make every other attribute look needless.
    others = [other for other in properties if other is not candidate and other.kind != "position"]
    left = still_fitting(others, rivals)
    is_needed = left & candidate.fits != left
    value = tuple(TRUTH.get(value_key(value), value_key(value)) for value in candidate.values)
    features = (name_key(candidate.name), condition, is_needed, value)
    # Which row an object is in says little about whether people mention rows.
    narrowest = 2 if candidate.kind == "position" else len(features)
    return (features[:length] for length in range(1, narrowest + 1))


def learn_preferences(
    examples: Iterable[tuple[Thing | str, Iterable[Thing], Collection[str]]],
) -> Preferences:
    """Learn which attributes people mention, to pass to `describe` as its `preferences`.

    Args:
        examples: Descriptions by people, each as a target, its scene, and the names of the attributes used.

    Raises:
        EntityError: A target or a scene is malformed.

    Example:
        >>> mugs = [{"noun": "mug", "colour": colour, "size": "large"} for colour in ("red", "blue")]
        >>> habits = learn_preferences([(mugs[0], mugs, ["colour", "size"])] * 20)
        >>> describe(mugs[1], mugs, preferences=habits)
        'the large blue mug'
    """
    preferences = Preferences()
    for target, among, used in examples:
        things, index = locate_target(target, among)
        scene = Scene(things, lexicon_for("en"))
        preferences.observe(scene, index, scene.called_the_same(index) & ~only(index), used, None)
    return preferences

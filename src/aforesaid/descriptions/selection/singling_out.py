"""Singles an object out by its attributes and, where those fail, by its landmarks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aforesaid.descriptions.lexicon.spelling import name_key
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.meaning import Description, Thing
from aforesaid.descriptions.selection.algorithms import ALGORITHMS, still_fitting
from aforesaid.descriptions.selection.columns import Objects, members, objects_where, only
from aforesaid.descriptions.selection.preferences import Preferences, canonical, in_default_order, is_modifier
from aforesaid.descriptions.selection.regions import loosened
from aforesaid.descriptions.selection.relations import Relations, inline_landmarks
from aforesaid.descriptions.selection.scene import Property, Scene
from aforesaid.errors import AforesaidError, EntityError, did_you_mean

MAX_LANDMARK_DEPTH = 4
MAX_STEPS = 30_000_000
LANDMARK = "landmark"  # the condition under which a landmark's attributes are learned
_NAMED_LOOK_ALIKES = 5


class Choice(NamedTuple):
    """What to say of one object."""

    place: int
    properties: list[Property]
    relations: list[tuple[str, "Choice"]]
    rivals: Objects  # that it still fits

    @property
    def size(self) -> int:
        return 1 + len(self.properties) + sum(landmark.size for _, landmark in self.relations)

    def places(self) -> Iterator[int]:
        yield self.place
        for _, landmark in self.relations:
            yield from landmark.places()


class Selector:
    def __init__(
        self,
        things: Sequence[Thing],
        lexicon: Lexicon,
        algorithm: str = "incremental",
        preferences: Sequence[str] | Preferences | None = None,
        condition: str | None = None,
    ) -> None:
        if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
            raise AforesaidError(
                f"Unknown algorithm {algorithm!r:.60}. Use one of: {', '.join(ALGORITHMS)}."
                f"{did_you_mean(str(algorithm), ALGORITHMS)}"
            )
        self.scene = Scene(things, lexicon)
        self._listed = objects_where([True] * len(things))
        if landmarks := inline_landmarks(things, self.scene, lexicon):
            things = [*things, *landmarks]
            self.scene = Scene(things, lexicon)
        self.relations = Relations(things, self.scene)
        self._algorithm = ALGORITHMS[algorithm]
        self._condition = condition
        self._learned = preferences if isinstance(preferences, Preferences) else None
        self._first = (
            [] if preferences is None or isinstance(preferences, Preferences) else self._known(preferences)
        )

    def single_out(self, target: int) -> Choice:
        """The choice with the shallowest landmarks that fits the target alone.

        Mere data, and what people never mention, are used only if nothing else will do.
        """
        for use_avoided in (False, True):
            for depth in range(MAX_LANDMARK_DEPTH + 1):
                choice = self._choose(target, self._listed, {target}, depth, use_avoided, self._condition)
                if not choice.rivals:
                    return choice
                if not self.relations.of(target):
                    break
        look_alikes = [
            self.scene.label(index)
            for index, _ in zip(members(choice.rivals), range(_NAMED_LOOK_ALIKES), strict=False)
        ]
        more = choice.rivals.bit_count() - len(look_alikes)
        remedy = "Give it an attribute or a relation that sets it apart."
        if self.scene.identity(target).name is not None:
            remedy = "An object with a 'name' and no 'noun' is called by its name alone. Give it a 'noun'."
        raise EntityError(
            f"Nothing singles out {self.scene.label(target)}: all that can be said of it is also true of "
            f"{', '.join(look_alikes)}{f' and {more:,} more' if more else ''}. {remedy}"
        )

    def description(self, choice: Choice) -> Description:
        return loosened(self._exact(choice, True), self.scene, choice.place)

    def _exact(self, choice: Choice, definite: bool) -> Description:
        noun, gender, plural, name = self.scene.identity(choice.place)
        properties = [(chosen.name, value) for chosen in choice.properties for value in chosen.values]
        if (self.scene.lexicon.noun(noun)[0].word, gender) in self.scene.lexicon.gendered_nouns:
            properties.append(("gender", str(gender)))
        relations: dict[str, list[Description]] = {}
        for relation, landmark in choice.relations:
            # Next to two cones, an object is next to "a cone".
            neighbours = self.relations.landmarks_of(only(choice.place), relation)
            is_only = self._extension(landmark, neighbours) == only(landmark.place)
            relations.setdefault(relation, []).append(self._exact(landmark, is_only))
        return Description(noun, properties, list(relations.items()), plural, definite, gender, name)

    def _known(self, names: Sequence[str]) -> list[str]:
        if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
            raise AforesaidError(
                f"Preferences are a list of attribute names, or learned ones; not {names!r:.60}."
            )
        lexicon = self.scene.lexicon
        present = {canonical(key, lexicon) for key in self.scene.keys}
        for name in names:
            if (
                canonical(name, lexicon) not in present
                and (slip := did_you_mean(name, self.scene.keys, cutoff=0.8))
                and not lexicon.attribute(name)
            ):
                raise AforesaidError(f"No object has the preferred attribute {name!r:.60}.{slip}")
        return [canonical(name, lexicon) for name in names]

    def _choose(
        self, index: int, among: Objects, used: set[int], depth: int, use_avoided: bool, condition: str | None
    ) -> Choice:
        """Rule out as much of `among` as can be. No object in `used` becomes a landmark, so nothing loops."""
        rivals = among & self.scene.called_the_same(index) & ~only(index)
        if self.scene.identity(index).name is not None:
            return Choice(index, [], [], rivals)
        properties = self._properties(index, rivals, use_avoided, condition)
        rivals = still_fitting(properties, rivals)
        relations: list[tuple[str, Choice]] = []
        while rivals and depth:
            options = []
            for name, place in self.relations.of(index):
                if place not in used:
                    self._check_effort()
                    theirs = self.relations.landmarks_of(rivals, name)
                    landmark = self._choose(place, theirs, used | {place}, depth - 1, use_avoided, LANDMARK)
                    left = self.relations.related_to(landmark.rivals | only(place), name, rivals)
                    if left != rivals:
                        options.append(
                            ((left.bit_count(), landmark.size, self._rank(name)), left, name, landmark)
                        )
            if not options:
                break
            _, rivals, name, landmark = min(options, key=lambda option: option[0])
            relations.append((name, landmark))
            used = used | set(landmark.places())
        return Choice(index, properties, relations, rivals)

    def _properties(
        self, index: int, rivals: Objects, use_avoided: bool, condition: str | None
    ) -> list[Property]:
        properties = in_default_order(self.scene.properties(index), self.scene.lexicon, self._first)
        chances = self._learned.chances(properties, rivals, condition) if self._learned else {}
        properties = [found for found in properties if use_avoided or not self._is_avoided(found)]
        if self._learned is None:
            return self._algorithm(properties, rivals)
        # People say these whether or not they rule anything out.
        habitual = [found for found in properties if chances[found.name] > 0.5]
        # A coordinate mostly comes with the other, so it has half the claim to be said alone.
        properties.sort(key=lambda found: -chances[found.name] / (2 if found.kind == "position" else 1))
        return habitual + self._algorithm(properties, still_fitting(habitual, rivals))

    def _is_avoided(self, found: Property) -> bool:
        if self._learned is not None:
            return self._learned.is_avoided(found.name)
        is_data = not all(is_modifier(found.name, value, self.scene.lexicon) for value in found.values)
        return is_data and name_key(found.name) not in self._first

    def _rank(self, relation: str) -> float:
        name = name_key(relation)
        if self._learned is not None:
            return -self._learned.chance([(name,)])
        return self._first.index(name) if name in self._first else len(self._first)

    def _extension(self, choice: Choice, among: Objects) -> Objects:
        fits = still_fitting(choice.properties, among & self.scene.called_the_same(choice.place))
        for name, landmark in choice.relations:
            landmarks = self._extension(landmark, self.relations.landmarks_of(fits, name))
            fits = self.relations.related_to(landmarks, name, fits)
        return fits

    def _check_effort(self) -> None:
        self.relations.steps += 600  # what a visit costs, apart from its links
        if self.relations.steps > MAX_STEPS:
            raise EntityError(
                f"The search for landmarks passed its limit of {MAX_STEPS:,} steps. State only the relations "
                "between neighbours, or give the target an attribute that sets it apart."
            )

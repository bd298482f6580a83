"""Descriptions for running text, where an entity's attributes are also data for other slots."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from aforesaid.descriptions.lexicon.loading import lexicon_for
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.meaning import Description, Ranking
from aforesaid.descriptions.realisation.planning import plan
from aforesaid.descriptions.realisation.rules import say_without_article
from aforesaid.descriptions.realisation.things import RESERVED, gender_of_noun
from aforesaid.descriptions.selection.algorithms import irredundant, still_fitting
from aforesaid.descriptions.selection.columns import Objects, members, only
from aforesaid.descriptions.selection.comparisons import Comparisons
from aforesaid.descriptions.selection.lines import AT_A_GLANCE, WITH_EFFORT
from aforesaid.descriptions.selection.preferences import in_default_order
from aforesaid.descriptions.selection.scene import Property, Scene
from aforesaid.descriptions.selection.standing import Standing, is_modifier
from aforesaid.entity import Entity
from aforesaid.languages.interface import Phrase


class Lookalikes(NamedTuple):
    """The entities that the fullest words for one of them still fit, and those words."""

    entities: tuple[Entity, ...]  # in the order of the text
    phrase: Phrase


class _Choice(NamedTuple):
    properties: list[Property]
    rankings: tuple[Ranking, ...]
    fits: Objects


class Describer:
    """The nouns of one text's entities, and what tells apart those that share one. Articles are left out."""

    def __init__(self, entities: Iterable[Entity], lang: str) -> None:
        self._lexicon = lexicon_for(lang)
        self._sharing: dict[str, dict[Entity, str]] = {}
        self._kinds: dict[str, _Kind] = {}
        for entity in entities:
            for noun in entity.nouns:
                self._sharing.setdefault(self._head(entity, noun), {}).setdefault(entity, noun)

    def phrase(self, entity: Entity, noun: str) -> Phrase | None:
        """The noun, with only the attributes that tell the entity from the others of that noun.

        None if none do, or if the noun needs a gender that a named person lacks.
        """
        is_named_person = entity.type == "person" and _is_named(entity)
        if is_named_person and gender_of_noun(entity) is None and _needs_gender(noun, self._lexicon):
            return None
        kind = self._kind(entity, noun)
        if kind is None:
            return self._say(entity, noun, _is_plural(entity))
        choice = kind.choose(entity)
        return self._say(entity, noun, _is_plural(entity), choice) if choice.fits.bit_count() == 1 else None

    def plain(self, entity: Entity, noun: str, *, plural: bool) -> Phrase:
        """The noun alone, inflected."""
        return self._say(entity, noun, plural)

    def lookalikes(
        self, entity: Entity, noun: str | None = None, *, plural: bool | None = None
    ) -> Lookalikes:
        """Those that nothing tells the entity from, itself included, and the words that fit just them.

        `noun` is its best one, and `plural` its own number, unless they are given.
        """
        noun = noun or entity.nouns[0]
        plural = _is_plural(entity) if plural is None else plural
        kind = self._kind(entity, noun)
        if kind is None:
            return Lookalikes((entity,), self._say(entity, noun, plural))
        choice = kind.choose(entity)
        return Lookalikes(kind.entities_in(choice.fits), self._say(entity, noun, plural, choice))

    def _head(self, entity: Entity, noun: str) -> str:
        """The word that a reader sees: "professora" does not fit a professor."""
        return self._say(entity, noun, _is_plural(entity)).words.casefold()

    def _kind(self, entity: Entity, noun: str) -> "_Kind | None":
        """None where no other entity has the noun."""
        head = self._head(entity, noun)
        sharing = self._sharing.setdefault(head, {})
        if entity not in sharing:
            sharing[entity] = noun
            self._kinds.pop(head, None)
        if len(sharing) > 1 and head not in self._kinds:
            self._kinds[head] = _Kind(list(sharing), _needs_gender(noun, self._lexicon), self._lexicon)
        return self._kinds.get(head)

    def _say(self, entity: Entity, noun: str, plural: bool, choice: _Choice | None = None) -> Phrase:
        chosen, rankings = (choice.properties, choice.rankings) if choice else ([], ())
        properties = [(found.name, value) for found in chosen for value in found.values]
        description = Description(
            noun, properties, [], plural, True, gender_of_noun(entity), rankings=rankings
        )
        head, words = say_without_article(plan(description, self._lexicon), self._lexicon.grammar)
        return Phrase("", words, head.plural, head.gender)


class _Kind:
    """The entities that share a noun."""

    def __init__(self, entities: Sequence[Entity], article_shows_gender: bool, lexicon: Lexicon) -> None:
        self._entities = entities
        self._places = {entity: place for place, entity in enumerate(entities)}
        self._article_shows_gender = article_shows_gender
        self._scene = Scene([_row(entity, lexicon) for entity in entities], lexicon)
        self._comparisons = Comparisons(self._scene)
        self._choices: dict[Entity, _Choice] = {}
        self._listed: dict[Objects, tuple[Entity, ...]] = {}

    def choose(self, entity: Entity) -> _Choice:
        if entity not in self._choices:
            self._choices[entity] = self._choose(entity)
        return self._choices[entity]

    def entities_in(self, objects: Objects) -> tuple[Entity, ...]:
        if objects not in self._listed:
            self._listed[objects] = tuple(self._entities[place] for place in members(objects))
        return self._listed[objects]

    def _choose(self, entity: Entity) -> _Choice:
        place, lexicon = self._places[entity], self._scene.lexicon
        own = [
            found for found in in_default_order(self._scene.properties(place), lexicon) if _is_single(found)
        ]
        among = self._scene.everything
        # A gender is never spelt out, but the article may show it: "o dentista", "a dentista".
        if self._article_shows_gender:
            among = still_fitting([found for found in own if found.name == "gender"], among)
        own = [found for found in own if found.name != "gender"]
        if _is_named(entity):
            # A reader who knows two boxers by name does not know which is the heavier.
            return _needed([found for found in own if _suits_the_named(found, lexicon)], place, among)
        in_words = _needed([found for found in own if found.standing <= Standing.LABEL], place, among)
        if in_words.fits == only(place):
            return in_words
        if compared := self._compared(in_words, place, AT_A_GLANCE):
            return compared
        measured = _needed([found for found in own if found.standing <= Standing.AMOUNT], place, among)
        if measured.fits == only(place):
            return measured
        return self._compared(in_words, place, WITH_EFFORT) or in_words

    def _compared(self, choice: _Choice, place: int, limit: float) -> _Choice | None:
        best = min(self._comparisons.options([place], choice.fits), default=None)
        if best is None or best.cost > limit:
            return None
        return _Choice(
            self._comparisons.needed_for(best, place, choice.properties), best.rankings, only(place)
        )


def _needed(properties: Sequence[Property], place: int, among: Objects) -> _Choice:
    chosen = irredundant(properties, among & ~only(place))
    return _Choice(chosen, (), still_fitting(chosen, among) | only(place))


def _is_single(found: Property) -> bool:
    """A list is data for a slot, unless it is of colours."""
    return not found.is_list or found.kind == "colour"


def _suits_the_named(found: Property, lexicon: Lexicon) -> bool:
    is_age = found.kind == "age"
    return is_modifier(found.name, found.values[0], lexicon) and (found.standing == Standing.WORD or is_age)


def _is_named(entity: Entity) -> bool:
    return bool(entity.name or entity.title_id)


def _is_plural(entity: Entity) -> bool:
    """The Beatles are a band, and the Azores islands: a named thing's noun keeps the number it was given."""
    return entity.plural and (entity.type == "person" or not _is_named(entity))


def _needs_gender(noun: str, lexicon: Lexicon) -> bool:
    return lexicon.grammar.needs_gender(lexicon.noun(noun)[0].word)


def _row(entity: Entity, lexicon: Lexicon) -> dict[str, Any]:
    """Only the entity's own gender counts, not an attribute of that name."""
    gender = lexicon.attributes["gender"]
    row = {
        key: value
        for key, value in entity.attributes.items()
        if key not in RESERVED and lexicon.attribute(key) is not gender
    }
    return row | {"noun": entity.noun, "gender": gender_of_noun(entity)}

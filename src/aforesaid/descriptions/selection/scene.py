"""The objects that a description must tell apart, and which of them each word is true of."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from aforesaid.descriptions.lexicon.spelling import (
    TRUTH,
    Scalar,
    is_placeholder,
    name_key,
    spellings_of,
    value_key,
)
from aforesaid.descriptions.lexicon.words import Choices, Lexicon, wording
from aforesaid.descriptions.realisation.meaning import (
    ENTITY_TYPES,
    RESERVED,
    Thing,
    flatten,
    name_with_article,
)
from aforesaid.descriptions.selection.columns import ABSENT, Column, Objects, objects_where, scalars
from aforesaid.errors import EntityError

# TUNA's grid: its "bottom row" and "far right" would be false on a larger one.
_GRID = {"y-dimension": ("row", 3), "x-dimension": ("column", 5)}
_SHORT_COLUMN = 50  # distinct values


class Property(NamedTuple):
    name: str  # the lexicon's, where it has one
    values: tuple[Scalar, ...]
    kind: str
    fits: Objects


class Identity(NamedTuple):
    """What is said of an object whatever else is chosen."""

    noun: str | None
    gender: str | None
    plural: bool
    name: str | None


def is_yes_or_no(cell: object) -> bool:
    return cell.isalpha() and cell.lower() in TRUTH if isinstance(cell, str) else isinstance(cell, bool)


class Scene:
    """Values are compared by their wording: a desk and a table are both "mesa", and so look alike."""

    def __init__(self, things: Sequence[Thing], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.rows: list[Mapping[Any, Any]] = [
            thing if type(thing) is dict and "attributes" not in thing else flatten(thing) for thing in things
        ]
        self.everything = objects_where([True] * len(self.rows))
        self.keys: set[Any] = set().union(*self.rows)
        for key in self.keys:
            if not isinstance(key, str):
                raise EntityError(f"An attribute's name must be text, not {key!r:.60}.")
        self._names = {key: self._attribute_name(key) for key in sorted(self.keys)}
        self._noun_keys = [
            "noun",
            *sorted((key for key in self._names if self._names[key] == "type"), reverse=True),
        ]
        if self.keys.isdisjoint(self._noun_keys):
            self._noun_keys += self._shapes_as_nouns()
        self._columns: dict[str, Column] = {}
        self._properties: dict[int, list[Property]] = {}
        self._extensions: dict[tuple[str, str], Objects] = {}
        self._heads: dict[Identity, Objects] = {}

    def identity(self, index: int) -> Identity:
        return self._identities[self._heads_column.cells[index]]

    def called_the_same(self, index: int) -> Objects:
        """The objects that this one's noun is true of."""
        own = self.identity(index)
        if own not in self._heads:
            word = self._head_word(own)
            cells = {cell for cell, other in self._identities.items() if self._covers(own, word, other)}
            self._heads[own] = self._heads_column.holding(cells)
        return self._heads[own]

    def properties(self, index: int) -> list[Property]:
        if index not in self._properties:
            found: dict[str, Property] = {}
            for key in self.rows[index]:
                name = self._names[key]
                if name is not None and (values := scalars(self._column(key).cells[index])):
                    name = self._off_grid.get(name, name)
                    found.setdefault(name, self._property(name, tuple(values)))
            self._properties[index] = list(found.values())
        return self._properties[index]

    def fitting(self, name: str, value: Scalar) -> Objects:
        choices = self.lexicon.modifiers(name, value)
        key = name, wording(choices)
        if key not in self._extensions:
            self._extensions[key] = self._extension(name, value, choices)
        return self._extensions[key]

    def label(self, index: int) -> str:
        """What a message calls the object."""
        row = self.rows[index]
        called = row.get("id") if row.get("id") is not None else row.get("name")
        return f"object {index + 1}" if called is None else f"{str(called)!r:.60}"

    def _attribute_name(self, key: str) -> str | None:
        if attribute := self.lexicon.attribute(key):
            return attribute.name
        return None if key in RESERVED or not key.strip() else key

    def _shapes_as_nouns(self) -> list[str]:
        """In a scene of cubes and spheres that names no nouns, the shapes are the nouns."""
        return [
            key
            for key, name in self._names.items()
            if name == "shape" and all(str(row.get(key)) in self.lexicon.nouns for row in self.rows)
        ]

    def _column(self, key: str) -> Column:
        if key not in self._columns:
            cells = [row.get(key, ABSENT) for row in self.rows]
            if key in self._noun_keys:
                cells = self._beside_noun(key, cells)
            elif self.lexicon.relation(key) and self.points_to_ids(key):
                cells = [cell if is_yes_or_no(cell) else ABSENT for cell in cells]
            self._columns[key] = Column(cells)
        return self._columns[key]

    def points_to_ids(self, key: str) -> bool:
        """Whether a relation's values are other objects. If not, they are nouns: "near the window"."""
        if "id" not in self.keys or not any(row.get("id") is not None for row in self.rows):
            return False
        if name_key(key) in self.lexicon.relations:
            return True
        # A bare preposition may be an ordinary attribute: {"from": "London"}.
        ids = {str(row.get("id")) for row in self.rows}
        return any(str(item) in ids for row in self.rows for item in scalars(row.get(key)))

    def _beside_noun(self, key: str, cells: list[Any]) -> list[Any]:
        """A `type` is an attribute only where something else is the noun."""
        nouns = self._first_given(self._noun_keys[: self._noun_keys.index(key)])
        return [
            ABSENT if not noun or cell in ENTITY_TYPES else cell
            for noun, cell in zip(nouns, cells, strict=True)
        ]

    def _first_given(self, keys: Sequence[str]) -> list[Any]:
        first, *others = [key for key in keys if key in self.keys] or [""]
        cells = [row.get(first) for row in self.rows] if first else [None] * len(self.rows)
        for key in others:
            if None in cells:
                cells = [
                    row.get(key) if cell is None else cell for cell, row in zip(cells, self.rows, strict=True)
                ]
        return cells

    @cached_property
    def _heads_column(self) -> Column:
        nouns = self._first_given(self._noun_keys)
        genders = self._first_given([key for key, name in self._names.items() if name == "gender"])
        names = self._first_given(["name"])
        if any(names):
            names = [
                name_with_article(row) if name and not noun else None
                for name, noun, row in zip(names, nouns, self.rows, strict=True)
            ]
        cells = list(zip(nouns, genders, self._first_given(["plural"]), names, strict=True))
        try:
            set(cells)
        except TypeError:
            for index, cell in enumerate(cells):
                self._identity(cell, index)
        return Column(cells)

    @cached_property
    def _identities(self) -> dict[Any, Identity]:
        return {cell: self._identity(cell) for cell in self._heads_column.distinct}

    def _identity(self, cell: tuple[Any, ...], index: int | None = None) -> Identity:
        noun, gender, plural, name = cell
        if not (
            isinstance(noun, str | None) and isinstance(gender, str | None) and plural in (None, True, False)
        ):
            where = self.label(self._heads_column.cells.index(cell) if index is None else index)
            raise EntityError(
                f"In {where}, 'noun', 'type' and 'gender' must be words, and 'plural' true or false."
            )
        gender = None if is_placeholder(gender) else self.lexicon.gender_of(gender)
        return Identity(None if is_placeholder(noun) else noun, gender, bool(plural), name)

    def _head_word(self, identity: Identity) -> str:
        if identity.name is not None:
            return identity.name
        noun = self.lexicon.noun(identity.noun)[0]
        noun = self.lexicon.gendered_nouns.get((noun.word, identity.gender), noun)
        return self.lexicon.grammar.head(noun, identity.gender, identity.plural).word.lower()

    def _covers(self, own: Identity, word: str, other: Identity) -> bool:
        """Whether `word`, the noun of one object, is true of another."""
        if own.name is not None or other.name is not None:
            return own.name == other.name or (own.name is None and own.noun is None)
        other_word = self._head_word(other)
        if word == other_word or self.lexicon.noun(own.noun) is self.lexicon.noun(None):
            return True
        # "The person" is true of a man, and "the man" may be true of a person of unknown gender.
        return any(
            {word, other_word} == {general, specific.word}
            for (general, _), specific in self.lexicon.gendered_nouns.items()
        )

    @cached_property
    def _off_grid(self) -> dict[str, str]:
        for key, name in self._names.items():
            if name in _GRID:
                numbers = (value_key(cell) for cell in scalars(list(self._column(key).distinct)))
                if any(number.isdigit() and not 1 <= float(number) <= _GRID[name][1] for number in numbers):
                    return {name: plain for name, (plain, _) in _GRID.items()}
        return {}

    def _property(self, name: str, values: tuple[Scalar, ...]) -> Property:
        fits = self.everything
        for value in values:
            fits &= self.fitting(name, value)
        return Property(name, values, self.lexicon.modifiers(name, values[0])[0].kind, fits)

    def _extension(self, name: str, value: Scalar, choices: Choices) -> Objects:
        """The objects with any attribute that is worded as this one is."""
        said = wording(choices)
        alike = {value_key(words) for words in (said, *self.lexicon.synonyms.get(said, ()))}
        spellings = spellings_of(
            [value, *alike, *self.lexicon.spellings.get(said, ()), *said.split(), *choices[0].forms]
        )
        fits = 0
        for key, other_name in self._names.items():
            if other_name is None:
                continue
            other_name = self._off_grid.get(other_name, other_name)
            column = self._column(key)
            # Inflected forms are not among the spellings, so a short column is compared in full.
            is_short = len(column.distinct) <= _SHORT_COLUMN
            fits |= column.holding(
                {
                    cell
                    for other, cell in column.spelt_as(spellings | column.words if is_short else spellings)
                    if value_key(wording(self.lexicon.modifiers(other_name, other))) in alike
                }
            )
            if other_name == name:
                fits |= column.unknown
                if name == "gender":
                    fits |= column.holding({ABSENT})
        return fits

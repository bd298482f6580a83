"""The noun of each object in a scene, and the other objects that it is true of."""

from functools import cached_property
from typing import Any, NamedTuple

from aforesaid.descriptions.lexicon.spelling import is_placeholder
from aforesaid.descriptions.realisation.things import ENTITY_TYPES
from aforesaid.descriptions.selection.columns import Column, Objects
from aforesaid.descriptions.selection.table import Table
from aforesaid.errors import EntityError


class Identity(NamedTuple):
    """What is said of an object whatever else is chosen."""

    noun: str | None
    gender: str | None
    plural: bool
    name: str | None  # only for an object with no noun


class Heads:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._lexicon = table.lexicon
        self._fitting: dict[Identity, Objects] = {}
        self._words: dict[Identity, str] = {}

    def identity(self, index: int) -> Identity:
        return self._identities[self._column.cells[index]]

    def called_the_same(self, index: int) -> Objects:
        """The objects that this one's noun is true of."""
        own = self.identity(index)
        if own not in self._fitting:
            cells = {cell for cell, other in self._identities.items() if self._covers(own, other)}
            self._fitting[own] = self._column.holding(cells)
        return self._fitting[own]

    @cached_property
    def _column(self) -> Column:
        table = self._table
        nouns = table.nouns()
        names = table.first_given([] if "name" in table.noun_keys else ["name"])
        if any(names):
            # Hyde Park, of type "place", is not "the place".
            names = [
                str(name)
                if name and (not noun or (not row.get("noun") and str(noun) in ENTITY_TYPES))
                else None
                for name, noun, row in zip(names, nouns, table.rows, strict=True)
            ]
        genders, plurals = table.first_given(table.keys_of("gender")), table.first_given(["plural"])
        cells = list(zip(nouns, genders, plurals, names, strict=True))
        try:
            set(cells)
        except TypeError:
            for index, cell in enumerate(cells):
                self._identity(cell, index)
        return Column(cells)

    @cached_property
    def _identities(self) -> dict[Any, Identity]:
        return {cell: self._identity(cell) for cell in self._column.distinct}

    def _identity(self, cell: tuple[Any, ...], index: int | None = None) -> Identity:
        noun, gender, plural, name = (None if part != part else part for part in cell)
        if not (
            isinstance(noun, str | None) and isinstance(gender, str | None) and plural in (None, True, False)
        ):
            where = self._table.label(self._column.cells.index(cell) if index is None else index)
            raise EntityError(
                f"In {where}, 'noun', 'type' and 'gender' must be words, and 'plural' true or false."
            )
        gender = None if is_placeholder(gender) else self._lexicon.gender_of(gender)
        return Identity(None if name or is_placeholder(noun) else noun, gender, bool(plural), name)

    def _word(self, identity: Identity) -> str:
        if identity not in self._words:
            noun = self._lexicon.noun(identity.noun)[0]
            noun = self._lexicon.gendered_nouns.get((noun.word, identity.gender), noun)
            self._words[identity] = self._lexicon.grammar.head(
                noun, identity.gender, identity.plural
            ).word.lower()
        return self._words[identity]

    def _covers(self, own: Identity, other: Identity) -> bool:
        """Whether the noun of one object is true of another."""
        if own.name is not None or other.name is not None:
            return own.name == other.name or (own.name is None and own.noun is None)
        words = {self._word(own), self._word(other)}
        if len(words) == 1 or self._lexicon.noun(own.noun) is self._lexicon.noun(None):
            return True
        # "The person" is true of a man, and "the man" may be true of a person of unknown gender.
        return any(
            words == {general, specific.word}
            for (general, _), specific in self._lexicon.gendered_nouns.items()
        )

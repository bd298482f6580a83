"""Comparatives and superlatives: "the heavier sword", "the second widest box", "the darker blue mug"."""

from collections.abc import Iterator, Sequence
from functools import cache

from aforesaid.descriptions.lexicon.entries import Scale, wording
from aforesaid.descriptions.lexicon.quantities import read_quantity
from aforesaid.descriptions.realisation.meaning import LEAST, MOST, SHADE, Ranking
from aforesaid.descriptions.selection.columns import Objects, members
from aforesaid.descriptions.selection.lines import WITH_A_LOOK, Line, Option
from aforesaid.descriptions.selection.scene import Property, Scene

MAX_RANK = 3  # nobody finds the fourth heaviest


class Comparisons:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._lines: dict[tuple[str, Objects], Line | None] = {}
        self._read = cache(lambda cell, unit: read_quantity(cell, scene.lexicon.grammar, unit))

    def options(self, targets: Sequence[int], among: Objects) -> Iterator[Option]:
        """Each scale on which the targets stand out from the rest of `among`, which holds them too."""
        extremes: dict[str, Ranking] = {}
        for own in self._scene.properties(targets[0]):
            attribute = self._scene.lexicon.attribute(own.name)
            if not attribute or not attribute.scale or attribute.kind == "colour":
                continue
            if not (line := self._line(own.name, attribute.scale, among)):
                continue
            # What is quicker to see comes earlier in the lexicon.
            lateness = attribute.position / 10_000
            for end in (MOST, LEAST):
                rank = line.rank(targets, from_end=end == MOST)
                if rank is not None and rank <= MAX_RANK:
                    ranking = Ranking(own.name, end, rank, is_loose=len(line) == 2)
                    if rank == 1:
                        extremes[own.name] = ranking
                    yield Option(lateness + (0 if rank == 1 else WITH_A_LOOK + rank / 10), (ranking,))
        width, height = extremes.get("width"), extremes.get("height")
        if width and height and width.end == height.end:
            yield Option(0, (width._replace(attribute="area"),))  # wider and taller is just larger
        colours = self._colours(targets[0])
        if colours and among & colours[0].fits == among and (line := self._shades(among)):
            for end in (MOST, LEAST):
                if line.rank(targets, from_end=end == MOST) == 1:
                    yield Option(WITH_A_LOOK + 0.05, (Ranking(SHADE, end, is_loose=len(line) == 2),))

    def needed_for(self, option: Option, place: int, said: list[Property]) -> list[Property]:
        """The properties to say with an option. A shade needs its colour, though that rules nothing out."""
        is_shade = any(ranking.attribute == SHADE for ranking in option.rankings)
        return [*said, *(own for own in self._colours(place) if own not in said)] if is_shade else said

    def _colours(self, place: int) -> list[Property]:
        return [own for own in self._scene.properties(place) if own.name == "colour"]

    def _line(self, name: str, scale: Scale, among: Objects) -> Line | None:
        """None unless every object has the number, in units that can be compared."""
        if (name, among) not in self._lines:
            cells = self._scene.cells(name)
            stated = {
                index: read for index in members(among) if (read := self._read(cells[index], scale.unit))
            }
            is_comparable = (
                len(stated) == among.bit_count() and len({each.dimension for each in stated.values()}) == 1
            )
            amounts = {index: quantity.amount for index, quantity in stated.items()}
            self._lines[name, among] = Line(amounts, scale.is_noticeable) if is_comparable else None
        return self._lines[name, among]

    def _shades(self, among: Objects) -> Line | None:
        """Objects of one colour, from light to dark."""
        if (SHADE, among) not in self._lines:
            lexicon, cells = self._scene.lexicon, self._scene.cells("colour")
            darkness = {
                cell: lexicon.grammar.darkness(wording(lexicon.modifiers("colour", cell)))
                for cell in {cells[index] for index in members(among)}
                if isinstance(cell, str) and cell.strip()
            }
            known = {
                index: shade for index in members(among) if (shade := darkness.get(cells[index])) is not None
            }
            self._lines[SHADE, among] = Line(known, float.__lt__) if len(known) == among.bit_count() else None
        return self._lines[SHADE, among]

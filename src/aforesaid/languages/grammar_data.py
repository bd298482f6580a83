"""Reads a language's data/noun_phrase.toml."""

import tomllib
from pathlib import Path
from typing import NamedTuple


class GrammarData(NamedTuple):
    lists: dict[str, tuple[str, ...]]
    patterns: dict[str, str]  # by attribute name
    degrees: dict[str, list[str]]  # an irregular adjective's comparative and superlative
    # For each side: the words for the one object there, for the furthest, and for counting from there.
    sides: dict[str, list[str]]
    shades: dict[str, str]  # "light" or "dark", for each word that makes a colour so
    hues: dict[str, str]  # the plain colour that each finer one is a kind of
    units: dict[str, str]  # the symbol for each word
    kinds: dict[str, str]  # of nouns: being, venue, area, street, upright, surface, container or made


def read_grammar_data(beside: str) -> GrammarData:
    data = tomllib.loads((Path(beside).parent / "data" / "noun_phrase.toml").read_text("utf-8"))
    patterns, shades, hues, units, kinds = (
        {word: heading for heading, words in data[table].items() for word in words.split()}
        for table in ("patterns", "shades", "hues", "units", "kinds")
    )
    lists = {name: tuple(words.split()) for name, words in data.items() if isinstance(words, str)}
    return GrammarData(lists, patterns, data["degrees"], data["sides"], shades, hues, units, kinds)

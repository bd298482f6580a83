"""What the lists say about a name: those written down, then those learned from treebanks."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from aforesaid.languages.word_classes import read_word_classes


class Grammar(NamedTuple):
    gender: str | None  # male, female, or None where it is unknown or neither
    plural: bool
    has_article: bool = False
    guessed: bool = False


ARTICLES = {
    "o": Grammar("male", plural=False, has_article=True),
    "a": Grammar("female", plural=False, has_article=True),
    "os": Grammar("male", plural=True, has_article=True),
    "as": Grammar("female", plural=True, has_article=True),
}
_GRAMMARS = ARTICLES | {
    "he": Grammar("male", plural=False),
    "she": Grammar("female", plural=False),
    "none": Grammar(None, plural=False),
}
_ACCENTS = re.compile("[\u0300-\u036f]")
_ORDINAL = re.compile(r"\d+\.?([oa°]) ")  # "3ª Vara Cível", as folded
_ACRONYM = re.compile(r"[A-Z][A-Z\d&]{1,5}(?:[-/][A-Z]{2})?")
_KINDS_OF_NOUN = ("town", "place", "club", "body", "role", "work", "contest")
LONGEST_ENDING = 3


def folded(name: str) -> str:
    """In lower case, with no accents and single spaces."""
    if not name.isascii():
        name = _ACCENTS.sub("", unicodedata.normalize("NFKD", name)).replace("’", "'")
    return " ".join(name.lower().split())


def is_acronym(name: str) -> bool:
    return _ACRONYM.fullmatch(name) is not None


@cache
def _tables(file: str) -> dict[str, dict[str, Grammar]]:
    tables: dict[str, dict[str, Grammar]] = {}
    for heading, names in read_word_classes(__file__, file).items():
        kind, _, article = heading.partition(" ")
        table = tables.setdefault(kind if article in _GRAMMARS else heading, {})
        table |= dict.fromkeys(map(folded, names), _GRAMMARS.get(article, _GRAMMARS["none"]))
    return tables


def listed(key: str, *kinds: str) -> Grammar | None:
    """The entry for a folded name in the first of these lists to have it."""
    tables = _tables("names.txt")
    return next((tables[kind][key] for kind in kinds if key in tables[kind]), None)


def learned(key: str, kind: str) -> Grammar | None:
    found = _tables("learned_names.txt").get(kind, {}).get(key)
    return found and found._replace(guessed=True)


def is_town(key: str) -> bool:
    """One of Brazil's towns whose first word would suggest an article: Rio Claro, Montes Claros."""
    return key in _tables("towns.txt")["town"]


def by_head(key: str, kind: str = "head") -> Grammar | None:
    """By the first word of several: Rua, Banco, Universidade."""
    if ordinal := _ORDINAL.match(key):
        return ARTICLES["a" if ordinal[1] == "a" else "o"]
    words = key.split(" ", 2)
    if len(words) == 1:
        return None
    first = words[0].removesuffix("-geral")  # Procuradoria-Geral
    return listed(first, kind) or listed(" ".join(words[:2]), kind)


def by_ending(key: str, kind: str) -> Grammar | None:
    """By the longest learned ending of the first word."""
    word = key.partition(" ")[0]
    endings = (word[-length:] for length in range(min(LONGEST_ENDING, len(word) - 1), 0, -1))
    return next(filter(None, (learned(ending, kind) for ending in endings)), None)


def kind_of_noun(noun: str) -> str | None:
    """What a noun such as "cidade" or "time paulista" shows its bearer to be, where a list has it."""
    head, tables = folded(noun).partition(" ")[0], _tables("names.txt")
    return next((kind for kind in _KINDS_OF_NOUN if head in tables[f"nouns {kind}"]), None)

"""Tells what an unlisted Portuguese word is from its shape, and makes a phrase agree."""

import re
import tomllib
from pathlib import Path

from aforesaid.languages.portuguese import morphology
from aforesaid.languages.portuguese.morphology_exceptions import BASIC_COLOURS, is_unchanging_adjective, words

_DATA = tomllib.loads((Path(__file__).parent / "data" / "noun_phrase.toml").read_text("utf-8"))
PATTERNS: dict[str, str] = {
    name: pattern for pattern, names in _DATA.pop("patterns").items() for name in names.split()
}
SIDES: dict[str, list[str]] = _DATA.pop("sides")
SHADES = {word: float(darkness) for darkness, words in _DATA.pop("shades").items() for word in words.split()}
HUES = {word: hue for hue, words in _DATA.pop("hues").items() for word in words.split()}
UNIT_WORDS = {word: symbol for symbol, words in _DATA.pop("units").items() for word in words.split()}
NOUN_KINDS = {word: kind for kind, words in _DATA.pop("kinds").items() for word in words.split()}
DEGREES: dict[str, str] = _DATA.pop("degrees")
LISTS: dict[str, tuple[str, ...]] = {name: tuple(items.split()) for name, items in _DATA.items()}
OPENERS = frozenset(LISTS["prepositions"] + LISTS["place_adverbs"])
# Abbreviations and loanwords never inflect: PDF, GG, touch.
_CODE = re.compile(r"[A-Z]{1,3}|[^aeiouáéíóúâêôãõ]+|.*[bcdfghjkptvwy]")
_SINGULAR_ENDINGS = (
    ("ões", "ão"),
    ("ães", "ão"),
    ("ns", "m"),
    ("éis", "el"),
    ("veis", "vel"),
    ("óis", "ol"),
    ("ais", "al"),
    ("uis", "ul"),
    ("res", "r"),
    ("eses", "ês"),
    ("zes", "z"),
    ("s", ""),
)


def agreeing_forms(text: str) -> tuple[str, str, str, str]:
    """Every word agrees up to the first preposition, but for adverbs: "muito bem virada para o lado"."""
    if is_unchanging_adjective(text.lower()):
        return text, text, text, text
    if text.startswith("que não está "):
        return text, text, text.replace("está", "estão", 1), text.replace("está", "estão", 1)
    columns: list[tuple[str, ...]] = []
    parts = text.split(" ")
    # "azul claro" is one compound, with or without its hyphen.
    is_shade = len(parts) == 2 and text.startswith(BASIC_COLOURS) and parts[1].startswith(("clar", "escur"))
    for index, word in enumerate(parts):
        lower = word.lower()
        is_label = lower in ("número", "tamanho", "modelo", "placa") or (
            index > 0 and text[0].islower() and word[0].isupper()
        )
        if is_label or ends_agreement(lower) or not lower.replace("-", "").isalpha():
            columns.append((" ".join(parts[index:]),) * 4)
            break
        is_adverb = lower.endswith("mente") or lower in words("compounds", "adverbs")
        if (
            lower in ("e", "ou")
            or _CODE.fullmatch(word)
            or ((is_adverb or is_shade) and index + 1 < len(parts))
        ):
            columns.append((word,) * 4)
            continue
        is_inflected = (
            lower.endswith(("os", "as", "uis", "ais", "veis", "ntes", "ores", "eses"))
            or lower[:-1] in LISTS["adjectives"]
        )
        masculine = morphology.masculine(
            singular(word)
            if is_inflected and lower[-1] == "s" and not is_unchanging_adjective(lower)
            else word
        )
        feminine = morphology.adjective_feminine(masculine)
        columns.append(
            (
                masculine,
                feminine,
                morphology.adjective_plural(masculine),
                morphology.adjective_plural(feminine),
            )
        )
    masculine, feminine, masculine_plural, feminine_plural = map(" ".join, zip(*columns, strict=True))
    return masculine, feminine, masculine_plural, feminine_plural


def kind_of(text: str, is_phrase: bool) -> str:
    first = text.partition(" ")[0]
    if not is_phrase:
        return "type" if text.endswith(LISTS["classifying_endings"]) else "quality"
    if first == "chamado":
        return "feature"
    return "feature" if first in ("com", "sem", "de") else "position" if first in OPENERS else "quality"


def needs_de(text: str) -> bool:
    """Whether a value is a noun or a measure, not an adjective: de madeira, de 3 kg."""
    first, space, _ = text.partition(" ")
    is_noun = first in LISTS["nouns"] or first.endswith(LISTS["noun_endings"])
    return (is_noun and first not in LISTS["adjectives"]) or bool(space and first[0].isdigit())


def ends_agreement(word: str) -> bool:
    return word in OPENERS or is_gerund(word)


def is_gerund(word: str) -> bool:
    return word.endswith(("ando", "endo", "indo")) and word.rpartition("-")[2] not in LISTS["not_gerunds"]


def is_adjective(word: str) -> bool:
    if word in LISTS["nouns"]:
        return False
    base = morphology.masculine(word)
    is_listed = base in LISTS["adjectives"] or base[:-1] + "a" in words("feminine", "changing")
    return is_listed or base.endswith(LISTS["adjective_endings"])


def is_plural(noun: str) -> bool:
    """Whether the noun was given in the plural: óculos, calças jeans. "porta-luvas" is singular."""
    first = noun.lower().partition(" ")[0]
    start, _, end = first.partition("-")
    if start in words("compounds", "prefixes") and end:
        start = end
    if not start.endswith("s") or first in LISTS["singular_in_s"] or start in LISTS["singular_in_s"]:
        return False
    return morphology.noun_plural(start) == start and not noun.partition(" ")[0].isupper()


def singular(word: str) -> str:
    return next(
        (word.removesuffix(end) + base for end, base in _SINGULAR_ENDINGS if word.endswith(end)), word
    )

"""Portuguese words for the attributes whose name must be said, or whose value is not an adjective."""

import re

from aforesaid.languages.portuguese import morphology
from aforesaid.languages.portuguese.contractions import with_article
from aforesaid.languages.portuguese.names import definite_article, from_name
from aforesaid.languages.portuguese.noun_phrase_words import (
    LISTS,
    OPENERS,
    PATTERNS,
    agreeing_forms,
    is_adjective,
    is_plural,
    needs_de,
    singular,
)

_COUNT_OF = re.compile(r"^(?:n[úu]mero|quantidade|qtd|num)(?: de)? ")
_WORN = frozenset(LISTS["worn"])
_PARTS = frozenset(LISTS["parts"])


def agreeing_with(noun: str, adjective: str) -> str:
    return agreeing_forms(adjective)[(morphology.noun_gender(noun) == "female") + 2 * is_plural(noun)]


def flag(name: str, holds: bool) -> str:
    verb, _, rest = name.partition(" ")
    if rest and verb in ("tem", "com", "possui", "has"):
        name = rest
    elif rest and verb == "sem":
        name, holds = rest, not holds
    elif rest and verb in OPENERS:
        return name if holds else f"que não está {name}"
    elif (is_verb := bool(rest) and verb in ("é", "está", "esta", "is")) or (
        is_adjective(verb) and verb not in _PARTS and verb not in _WORN
    ):
        adjective = rest if is_verb else name
        return adjective if holds else f"não {adjective}"
    return f"{'com' if holds else 'sem'} {name}"


def quantity(name: str, number: str) -> str:
    name = _COUNT_OF.sub("", name)
    number = number.replace(".", ",")
    if name in PATTERNS:
        return PATTERNS[name].replace("{}", number)
    if not is_plural(name):
        return f"com {name} {number}"
    first, space, rest = name.partition(" ")
    if number == "0":
        return f"sem {name}"
    return f"com {number} {singular(first) + space + rest if number == '1' else name}"


def is_countable(name: str) -> bool:
    return is_plural(_COUNT_OF.sub("", name))


def by_name(name: str, value: str) -> str | None:
    if name in PATTERNS:
        if value.islower() and is_adjective(value) and PATTERNS[name] == "de {}":
            return None
        return PATTERNS[name].replace("{}", value)
    part = re.sub(r"^(?:cor|material|tipo)(?: d[aeo]s?)? ", "", name)
    forms = {part, singular(part)}
    if forms.isdisjoint(_WORN) and forms.isdisjoint(_PARTS):
        return None
    value = value.removeprefix(f"{part} ")
    is_filling = part in LISTS["fillings"] and not is_adjective(value)
    said = f"de {value}" if is_filling or needs_de(value) else value
    said = agreeing_with(part, said) if said.islower() else said
    return f"{'com' if forms.isdisjoint(_WORN) else 'de'} {part} {said}"


def place(text: str, is_certain: bool) -> str:
    first = text.partition(" ")[0]
    if first in OPENERS or not (is_certain or first.lower() in LISTS["places"]):
        return text
    if text[0].isupper():
        return _before_name("em", text)
    if first in LISTS["place_adjectives"]:
        return text
    article = definite_article(morphology.noun_gender(text), is_plural(text))
    return f"{with_article('em', article)} {text}"


def is_room(noun: str) -> bool:
    """Whether things are "em" it, with no "dentro"."""
    first = noun.partition(" ")[0]
    return first in LISTS["places"] or first in LISTS["regions"]


def origin(text: str) -> str:
    lower = text.lower()
    if text[0].islower() or lower.partition(" ")[0] in OPENERS:
        return text
    is_demonym = " " not in text and lower.endswith(LISTS["demonym_endings"]) and not from_name(text)
    return lower if is_demonym else _before_name("de", text)


def bare_landmark(connective: str, noun: str) -> str | None:
    is_bare = connective in ("de", "com", "sem", "para", "contendo") or is_adjective(
        connective.partition(" ")[0]
    )
    return noun if is_bare and connective.partition(" ")[0] not in LISTS["placing_participles"] else None


def _before_name(preposition: str, name: str) -> str:
    known = from_name(name)
    article = definite_article(known.gender, known.plural) if known and known.has_article else ""
    return f"{with_article(preposition, article)} {name}"

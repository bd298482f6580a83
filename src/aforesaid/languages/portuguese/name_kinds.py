"""The article that a name takes, by the kind of thing that bears it."""

import re
import unicodedata
from functools import lru_cache

from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.name_lists import (
    ARTICLES,
    Grammar,
    by_ending,
    by_head,
    folded,
    is_acronym,
    is_town,
    kind_of_noun,
    learned,
    listed,
)

_UNKNOWN = Grammar(None, plural=False, guessed=True)
TOWN = Grammar("female", plural=False)
# "LUCAS" in a spreadsheet is no acronym, as "UFMT" and "FIPEX" are.
_READS_AS_A_NAME = re.compile(r"(?:(?:[bcdfgptv][lr]|[clnpst]h|[^aeiou\d])?[aeiouy]+[lmnrsz]?)+")
_COMPANY_FORM = re.compile(r",? (?:s\.?a\.?|s/a|ltda\.?|(?:do )?brasil)$")
_INITIALS = (  # families of them, by state or by number
    (re.compile(r"(?:tjm?|tr[eft]|tc[em]|mp|if)-?(?:[a-z]{2}|\d+)"), "o"),
    (re.compile(r"(?:pm|pc|dp|pg)e?-?[a-z]{2}"), "a"),
)
_HIGHWAY = re.compile(r"[a-z]{2}-\d{3}")
_ABSTRACT_NOUNS = {"ção": "a", "ções": "as", "mento": "o", "ismo": "o", "logia": "a"}
_EDITION = re.compile(r"(?: de)? \d{4}$|[-/](?:[a-z]{2}|\d+)$")  # Brasileirão 2025, TRE-SP


@lru_cache(maxsize=20_000)
def grammar_of_name(name: str, kind: str | None, noun: str | None) -> Grammar:
    key = folded(name)
    if own := with_own_article(key):
        return own
    shown = kind_of_noun(noun) if noun else None
    if shown == "contest" and (contest := _listed_edition(key, "thing")):
        return contest
    if kind == "organisation" or (kind is None and shown == "club"):
        return _of_organisation(name, key, noun, shown)
    if kind == "place" or (kind is None and shown in ("town", "place")):
        return _of_place(key, noun, shown)
    return _of_thing(name, key, noun, shown) if kind == "thing" else _of_anything(name, key)


def with_own_article(key: str) -> Grammar | None:
    """ "O Globo" brings its own."""
    first, _, rest = key.partition(" ")
    return ARTICLES[first]._replace(has_article=False) if rest and first in ARTICLES else None


def _by_noun(noun: str) -> Grammar:
    return Grammar(noun_gender(noun), plural=False, has_article=True)


def _of_organisation(name: str, key: str, noun: str | None, shown: str | None) -> Grammar:
    """It always takes an article. The noun picks the list: the club Vitória is no builder of that name."""
    if known := by_head(key) or listed(key, "head"):
        return listed(key, "body", "club") or known
    if shown == "club":
        side = _listed_edition(key, "club") or _as_national_team(key)
        return side or ARTICLES["o"]  # even where the noun is "equipe"
    if noun and shown == "body":
        return _listed_edition(key, "body") or _by_initials(name, key) or _by_noun(noun)
    country = listed(key, "place")
    if noun and shown != "role":
        is_national_team = folded(noun).startswith("selecao")
        is_a_noun_itself = listed(key, "landmark") and listed(key, "body")  # the newspaper "a Folha"
        return (country if is_national_team else None) or is_a_noun_itself or _by_noun(noun)
    firm = listed(_COMPANY_FORM.sub("", key), "body")
    if known := _listed_edition(key, "body", "club") or firm or _by_initials(name, key) or _by_tail(key):
        return known
    return (country or _guess_at_organisation(name, key))._replace(guessed=True)


def _as_national_team(key: str) -> Grammar | None:
    """ "a Argentina" and "Portugal", but the club of a state or a town is "o Paraíba", "o Londrina"."""
    place = listed(key, "place")
    is_feminine_country = place == ARTICLES["a"] and not listed(key, "state")
    is_plural = place is not None and place.plural
    return place if is_feminine_country or is_plural or listed(key, "nation") else None


def _by_initials(name: str, key: str) -> Grammar | None:
    """TJMG, TRF3, PMBA."""
    families = (article for pattern, article in _INITIALS if name.isupper() and pattern.fullmatch(key))
    return ARTICLES.get(next(families, ""))


def _guess_at_organisation(name: str, key: str) -> Grammar:
    first, _, rest = key.partition(" ")
    by_first_word = listed(first, "body", "club") or learned(first, "noun") if rest else None
    if (known := learned(key, "name") or by_first_word) and known.has_article:
        return known
    if is_acronym(name):
        return learned(key[0], "initial") or ARTICLES["a"]
    return ARTICLES["a"] if first.endswith("a") else by_ending(key, "gender") or ARTICLES["a"]  # a empresa


def _listed_edition(key: str, *kinds: str) -> Grammar | None:
    return listed(key, *kinds) or listed(_EDITION.sub("", key), *kinds)


def _by_tail(key: str) -> Grammar | None:
    return listed(key.rpartition(" ")[2], "tail") if " " in key else None


def _of_place(key: str, noun: str | None, shown: str | None) -> Grammar:
    if shown == "town":
        return listed(key, "town") or TOWN
    if _HIGHWAY.fullmatch(key):
        return ARTICLES["a"]
    if noun and shown != "place":  # a stadium, a river, a street
        return listed(key, "venue") or by_head(key) or by_head(key, "landmark") or _by_noun(noun)
    if known := listed(key, "place", "town"):
        return known
    if noun is None and is_town(key):
        return TOWN._replace(guessed=listed(key, "venue", "district") is not None)
    if known := listed(key, "venue", "district") or by_head(key) or listed(key, "head"):
        return known
    is_augmentative = key.endswith("ao") and " " not in key  # as stadiums are nicknamed: Almeidão
    guess = (
        by_head(key, "landmark")
        or learned(key, "place")
        or _by_tail(key)
        or (ARTICLES["o"] if is_augmentative else _UNKNOWN)
    )
    return guess._replace(gender=guess.gender or (noun_gender(noun) if noun else None), guessed=True)


def _of_thing(name: str, key: str, noun: str | None, shown: str | None) -> Grammar:
    if shown == "work":
        return Grammar(noun_gender(noun or ""), plural=False)  # "em Dom Casmurro"
    if known := _listed_edition(key, "thing") or by_head(key) or listed(key, "head"):
        return known
    if noun:
        return _by_noun(noun)
    seen = _of_anything(name, key)
    if seen.has_article or " " in key:
        return seen
    return by_ending(key, "gender") or ARTICLES["o"]._replace(guessed=True)


def _of_anything(name: str, key: str) -> Grammar:
    """With no type it may be a person's name, so only good evidence gives it an article."""
    is_personal = listed(key.partition(" ")[0], "personal") or listed(key, "personal")
    if is_personal and not listed(key, "place"):
        return _UNKNOWN
    kinds = ("place", "town", "body", "club", "thing")
    if known := _listed_edition(key, *kinds):
        return known
    if is_town(key):
        return TOWN
    if known := listed(key, "venue", "district") or by_head(key) or listed(key, "head"):
        return known
    first, _, rest = key.partition(" ")
    guess = learned(key, "name")
    if guess is None and rest:
        guess = (
            learned(first, "first")
            or by_head(key, "landmark")
            or _by_tail(key)
            or listed(first, "thing", "body")
        )
    if guess is None and is_acronym(name) and not _READS_AS_A_NAME.fullmatch(key):
        guess = learned(key[0], "initial") or ARTICLES["a"]
    return (guess or learned(first, "noun") or _by_suffix(name) or _UNKNOWN)._replace(guessed=True)


def _by_suffix(name: str) -> Grammar | None:
    """A first word that is plainly an abstract noun: Habitação, Abastecimento."""
    first = unicodedata.normalize("NFC", name).lower().partition(" ")[0]
    return next((ARTICLES[article] for end, article in _ABSTRACT_NOUNS.items() if first.endswith(end)), None)

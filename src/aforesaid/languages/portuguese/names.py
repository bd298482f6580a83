"""The gender, number and article of a Portuguese name."""

import re
from functools import lru_cache

from aforesaid.entity import Entity, Group, Referent
from aforesaid.languages.interface import Phrase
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
from aforesaid.pronouns import HE, SHE, PronounSet, parse_pronouns
from aforesaid.syntax.roles import Role

_GENDERS: dict[PronounSet | None, str] = {HE: "male", SHE: "female"}
_INDEFINITE = {"um": "o", "uma": "a"}
_UNKNOWN = Grammar(None, plural=False, guessed=True)
_TOWN = Grammar("female", plural=False)
_EDITION = re.compile(r"(?: de)? \d{4}$|[-/](?:[a-z]{2}|\d+)$")  # Brasileirão 2025, TRE-SP


def definite_article(gender: str | None, plural: bool) -> str:
    return ("a" if gender == "female" else "o") + "s" * plural


@lru_cache(maxsize=20_000)
def from_name(name: str) -> Grammar | None:
    """What the written lists say about the name of a place, a firm or a building."""
    key = folded(name)
    known = _with_own_article(key) or listed(key, "place", "venue", "body")
    if known is None and (known := by_head(key) or by_head(key, "landmark")) and is_town(key):
        return _TOWN
    return known


def grammar_of(referent: Referent, name: str | None = None) -> Grammar:
    """That of the referent's name, or of another `name` of it. What the user gave beats any list."""
    if isinstance(referent, Group):
        genders = {grammar_of(member).gender for member in referent.members}
        return Grammar(
            "male" if "male" in genders else "female" if genders == {"female"} else None, plural=True
        )
    entity = referent
    gender = entity.gender if entity.gender in ("male", "female") else None
    if entity.pronouns is not None and entity.pronouns.lower() != "none":
        gender = _GENDERS.get(parse_pronouns(entity.pronouns))
    if given := ARTICLES.get(_INDEFINITE.get(entity.article or "", entity.article or "")):
        return Grammar(gender or given.gender, given.plural or entity.plural, has_article=True)
    name = name or entity.name or (entity.title_id and str(entity))
    if entity.type == "person":
        title = by_head(folded(name), "title") if name and entity.article is None else None
        return Grammar(gender, entity.plural, title is not None or (entity.article == "the" and bool(gender)))
    if not name:
        return Grammar(gender or noun_gender(entity.noun or ""), entity.plural, has_article=True)
    known = _of_name(name, entity.type, entity.noun)
    plural = entity.plural if entity.number_given else known.plural or entity.plural
    if known.plural and not plural and entity.noun:
        known = known._replace(gender=noun_gender(entity.noun))  # a Lojas Aurora, o Lojas Aurora
    gender = gender or known.gender
    if entity.article is not None:
        return Grammar(gender, plural, entity.article == "the" and gender is not None)
    takes_one = known.has_article or (plural and known.guessed and not _with_own_article(folded(name)))
    is_guess = known.guessed and not (known.has_article and entity.gender)
    return Grammar(gender, plural, takes_one and gender is not None, is_guess)


@lru_cache(maxsize=20_000)
def _of_name(name: str, kind: str | None, noun: str | None) -> Grammar:
    key = folded(name)
    if own := _with_own_article(key):
        return own
    shown = kind_of_noun(noun) if noun else None
    if kind == "organisation" or (kind is None and shown == "club"):
        return _of_organisation(name, key, noun, shown)
    if kind == "place" or (kind is None and shown in ("town", "place")):
        return _of_place(key, noun, shown)
    return _of_thing(name, key, noun, shown) if kind == "thing" else _of_anything(name, key)


def _with_own_article(key: str) -> Grammar | None:
    """ "O Globo" brings its own."""
    first, _, rest = key.partition(" ")
    return ARTICLES[first]._replace(has_article=False) if rest and first in ARTICLES else None


def _by_noun(noun: str) -> Grammar:
    return Grammar(noun_gender(noun), plural=False, has_article=True)


def _of_organisation(name: str, key: str, noun: str | None, shown: str | None) -> Grammar:
    """It always takes an article. The noun picks the list: the club Vitória is no builder of that name."""
    kinds = ("club",) if shown == "club" else ("body",) if noun and shown != "role" else ("body", "club")
    if known := listed(key, *kinds) or listed(_EDITION.sub("", key), *kinds):
        return known
    tail = listed(key.rpartition(" ")[2], "tail") if " " in key else None
    if known := by_head(key) or listed(key, "head"):
        return known
    if shown == "club":
        return ARTICLES["o"]  # even where the noun is "equipe"
    is_team = noun is None or shown == "role" or folded(noun).startswith("selecao")
    if is_team and (country := listed(key, "place")):
        return country._replace(guessed=noun is None)
    if noun and shown != "role":
        return _by_noun(noun)
    seen = tail or learned(key, "name")
    if seen and seen.has_article:
        return seen
    first = key.partition(" ")[0]
    return (
        (listed(first, "body", "club") or learned(first, "noun") if " " in key else None)
        or (
            learned(key[0], "initial")
            if is_acronym(name)
            else None
            if first.endswith("a")
            else by_ending(key, "gender")
        )
        or ARTICLES["a"]  # a empresa
    )._replace(guessed=True)


def _of_place(key: str, noun: str | None, shown: str | None) -> Grammar:
    if shown == "town":
        return listed(key, "town") or _TOWN
    if noun and shown != "place":  # a stadium, a river, a street
        return listed(key, "venue") or by_head(key) or by_head(key, "landmark") or _by_noun(noun)
    if known := listed(key, "place", "town"):
        return known
    if noun is None and is_town(key):
        return _TOWN._replace(guessed=listed(key, "venue", "district") is not None)
    if known := listed(key, "venue", "district") or by_head(key) or listed(key, "head"):
        return known
    is_augmentative = key.endswith("ao") and " " not in key  # as stadiums are nicknamed: Almeidão
    guess = (
        by_head(key, "landmark")
        or learned(key, "place")
        or listed(key.rpartition(" ")[2], "tail")
        or (ARTICLES["o"] if is_augmentative else _UNKNOWN)
    )
    return guess._replace(gender=guess.gender or (noun_gender(noun) if noun else None), guessed=True)


def _of_thing(name: str, key: str, noun: str | None, shown: str | None) -> Grammar:
    if shown == "work":
        return Grammar(noun_gender(noun or ""), plural=False)  # "em Dom Casmurro"
    if known := listed(_EDITION.sub("", key), "thing") or by_head(key) or listed(key, "head"):
        return known
    if noun:
        return _by_noun(noun)
    seen = _of_anything(name, key)
    if seen.has_article or " " in key:
        return seen
    return by_ending(key, "gender") or ARTICLES["o"]._replace(guessed=True)


def _of_anything(name: str, key: str) -> Grammar:
    """With no type it may be a person's name, so only good evidence gives it an article."""
    if listed(key.partition(" ")[0], "personal") and not listed(key, "place"):
        return _UNKNOWN
    kinds = ("place", "town", "body", "club", "thing")
    if known := listed(key, *kinds) or listed(_EDITION.sub("", key), *kinds):
        return known
    if is_town(key):
        return _TOWN
    if known := listed(key, "venue", "district") or by_head(key) or listed(key, "head"):
        return known
    first, _, rest = key.partition(" ")
    guess = learned(key, "name")
    if guess is None and rest:
        guess = (
            learned(first, "first")
            or by_head(key, "landmark")
            or listed(key.rpartition(" ")[2], "tail")
            or listed(first, "thing")
        )
    if guess is None and is_acronym(name) and not learned(key, "first"):
        guess = learned(key[0], "initial") or ARTICLES["a"]
    return (guess or learned(first, "noun") or _UNKNOWN)._replace(guessed=True)


def say_name(entity: Entity, name: str, role: Role, *, short: bool) -> Phrase:
    own, _, rest = name.partition(" ")
    gender, plural, has_article, guessed = (
        _grammar_as_called(entity, name) if short else grammar_of(entity, name)
    )
    if rest and own.lower() in ARTICLES and entity.type != "person":
        by_article = ARTICLES[own.lower()]
        if own.islower():  # as a short name may be given: "o Verdão"
            return Phrase("" if role.bare else own, rest, by_article.plural, by_article.gender)
        # A title keeps its own article whole ("de O Globo"), unless the text has just given one.
        return Phrase("", rest if role.follows_determiner else name, plural, gender)
    if role.bare:
        return Phrase("", name, plural, gender)
    if has_article and gender is None and (title := by_head(folded(name), "title")):
        return Phrase(definite_article(title.gender, plural), name, plural)
    return Phrase(definite_article(gender, plural) if has_article else "", name, plural, gender, guessed)


def _grammar_as_called(entity: Entity, short: str) -> Grammar:
    """A short name has an article of its own where a list has it: o Cruzeiro, a Raposa."""
    if entity.type == "person":
        return grammar_of(entity, short)
    whole = grammar_of(entity)
    if entity.article == "none" or (
        folded(short) in folded(str(entity)) and (entity.article or entity.gender)
    ):
        return whole
    own = _of_name(short, entity.type, None)
    if own.guessed or own.has_article != whole.has_article:
        return own if own.has_article and not own.guessed else whole
    is_part = folded(str(entity)).startswith(folded(short))
    return whole if is_part else own


def say_first_mention(entity: Entity, words: str, role: Role) -> Phrase:
    """ "o Supremo Tribunal Federal (STF)" opens as a name does, and "a ministra Ana Lima" with a noun."""
    first = words.partition(" ")[0]
    if first.lower() in ARTICLES and first.islower():
        return say_name(entity, words, role, short=False)
    if not first.islower() or words.startswith(str(entity)):
        return say_name(entity, words, role, short=True)
    gender, plural, *_ = grammar_of(entity)
    gender = gender if entity.type == "person" and gender else noun_gender(first)
    return Phrase("" if role.bare else definite_article(gender, plural), words, plural, gender)


def names_a_thing(name: str) -> bool:
    return by_head(folded(name)) is not None

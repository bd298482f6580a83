"""The parts of a person's name, for the house styles that shorten it."""

import re
from functools import lru_cache
from typing import NamedTuple

from aforesaid.languages.word_classes import read_word_classes

_WORDS = read_word_classes(__file__, "personal_names.txt")
_TITLES = _WORDS["title"] | _WORDS["title of a given name"] | _WORDS["style"]
_LONGEST = 200  # characters
_ASIDE = re.compile(r"""\s(?:\([^()]*\)|["“][^"“”]*["”]|['‘]\w{2,}['’])(?=[\s,]|$)""")  # a nickname or a note
_NOT_A_NAME = re.compile(r"[&(\d@/]")
_REGNAL_OR_INITIAL = re.compile(r"[IVX]+|\w\.?")
_INITIALS = re.compile(r"\w|(?:\w\.-?)+\w?|\w+\.")
_ACRONYM = re.compile(r"[A-Z]{2,5}(?:-[A-Z]{1,4})?|(?:[A-Z][a-z]?\.){3,}|[A-Z]+[a-z][A-Z]+")


class PersonalName(NamedTuple):
    """Each part is None where the name does not show it."""

    honorific: str | None = None
    given: str | None = None
    surname: str | None = None

    def after(self, honorific: str) -> str | None:
        """The part that follows this honorific: Dr Khan, but Sir Paul."""
        return self.given if _key(honorific.split()[-1]) in _WORDS["title of a given name"] else self.surname


@lru_cache(maxsize=4096)
def split_name(name: str, lang: str) -> PersonalName:
    """A name's parts, as a text in `lang` would cite them. In doubt, a part is None.

    >>> split_name("Dr. Jacobus van 't Hof, PhD", "en")
    PersonalName(honorific='Dr.', given='Jacobus', surname="van 't Hof")
    """
    if len(name) > _LONGEST:
        return PersonalName()
    name = _ASIDE.sub("", name)
    parts = [part.split() for part in name.split(",") if part.strip()]
    if not parts or _NOT_A_NAME.search(name):
        return PersonalName()
    words, *after_commas = parts
    titles, words = _titles_and_rest(words)
    after_commas = [part for part in after_commas if not all(map(_follows_a_comma, part))]
    if after_commas:
        is_surname_first = len(after_commas) == 1 and all(map(_is_particle, words[:-1])) and not titles
        titles, given_names = _titles_and_rest(after_commas[0])
        if not is_surname_first or _key(given_names[-1]) in _TITLES | _WORDS["royal"]:
            return PersonalName()
        words = given_names + words
    is_style = any(_key(title) in _WORDS["style"] for title in titles)
    honorific = " ".join(titles) if titles and not is_style else None
    return PersonalName(honorific, *_given_and_surname(words, lang))


def _key(word: str) -> str:
    return word.lower().replace(".", "").replace("’", "'")


def _titles_and_rest(words: list[str]) -> tuple[list[str], list[str]]:
    count = 0
    while count < len(words) - 1 and _is_title(words[count]):
        count += 1
    return words[:count], words[count:]


def _is_title(word: str) -> bool:
    key = _key(word)
    return key in _TITLES or (key in _WORDS["title when abbreviated"] and (word[-1] == "." or word.isupper()))


def _is_degree(word: str) -> bool:
    key = _key(word)
    return key in _WORDS["degree"] or (key in _WORDS["degree in capitals"] and word.isupper())


def _follows_a_comma(word: str) -> bool:
    return _is_degree(word) or _key(word) in _WORDS["generation"] or _ACRONYM.fullmatch(word) is not None


def _is_particle(word: str) -> bool:
    return _key(word) in _WORDS["particle"] or word in _WORDS["particle in lower case"]


def _given_and_surname(words: list[str], lang: str) -> tuple[str | None, str | None]:
    while len(words) > 2 and _is_degree(words[-1]):
        words = words[:-1]
    keys = [_key(word) for word in words]
    if len(words) < 2 or keys[0] in _WORDS["royal"] or not _WORDS["not in a name"].isdisjoint(keys):
        return None, None
    kinship: list[str] = []
    is_junior = keys[-1] in _WORDS["generation"] and (len(words) > 2 or not words[-1].isupper())
    if keys[-1] in _WORDS["kinship"] or is_junior:
        kinship = words[-1:] if keys[-1] in _WORDS["kinship"] or lang == "pt" else []
        words, keys = words[:-1], keys[:-1]
    if _REGNAL_OR_INITIAL.fullmatch(words[-1]) or _may_be_family_first(words, keys):
        return None, None
    if len(words) > 1 and keys[-1] in _WORDS["degree"]:
        return None, None
    count = 2 if lang == "pt" and keys[1:2] and keys[1] in _WORDS["second given name"] else 1
    is_initials = _INITIALS.fullmatch(words[0]) or (len(words[0]) == 2 and words[0].isupper())
    is_all_surname = words[0].islower() and _is_particle(words[0]) and not words[-1].islower()
    given = None if is_initials or is_all_surname else " ".join(words[:count])
    if len(words) <= count or is_all_surname:
        return given, None
    return given, " ".join([*_surname(words[count:], keys[count:], lang), *kinship])


def _may_be_family_first(words: list[str], keys: list[str]) -> bool:
    """As in Xi Jinping and Ban Ki-moon."""
    family_names = _WORDS["family name first"]
    _, hyphen, second_half = words[-1].partition("-")
    is_korean = bool(hyphen) and second_half.islower() and words[-1][0].isupper() and len(words) == 2
    return is_korean or (keys[0] in family_names and keys[-1] not in family_names)


def _surname(words: list[str], keys: list[str], lang: str) -> list[str]:
    """The end of the words that follow the given name."""
    start = len(words) - 1
    if start > 1 and words[start - 1] in _WORDS["joiner"]:
        start -= 2
    elif start > 0 and keys[start - 1] in _WORDS["first of two surnames"]:
        start -= 1
    while start > 0 and _is_particle(words[start - 1]):
        start -= 1
    is_portuguese_de = lang == "pt" and words[start] in ("de", "DE")
    is_dropped = (keys[start] in _WORDS["dropped"] or is_portuguese_de) and start + 1 < len(words)
    if is_dropped and keys[start + 1] not in _WORDS["keeps its particle"] | _WORDS["particle"]:
        start += 1
    return words[start:]

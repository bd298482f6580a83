"""Whether a word that no lexicon has is an adjective, a noun or foreign."""

import re
from functools import cache

from aforesaid.languages.portuguese.morphology_exceptions import is_unchanging_adjective
from aforesaid.languages.portuguese.noun_phrase_lists import LISTS
from aforesaid.languages.word_classes import read_word_classes

DERIVED = "value_words.txt"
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
_OTHER_SINGULARS = (("(?<=r)es$", "e"), ("e?is$", "il"))  # livres, fáceis, infantis
_MASCULINE_ENDINGS = (("esa", "ês"), ("ora", "or"), ("eia", "eu"), ("ã", "ão"), ("ola", "ol"), ("a", "o"))
_IRREGULAR = {"boa": "bom", "má": "mau", "crua": "cru", "nua": "nu"}
# Letters, pairs and endings that Portuguese spelling lacks.
_FOREIGN = re.compile(
    r"[kwy]|[tspg]h|(?<![cz])oo|([bdfglmnptz])\1|^s[^aeiouáéíóúâêôã]"
    r"|(?:[bcdfghjpqtv]|ee|[bcdgpt]le|tion)s?$|ss$"
)


@cache
def _listed(name: str) -> frozenset[str]:
    """The written lists correct the derived ones."""
    opposite = {"adjectives": "nouns", "nouns": "adjectives"}.get(name, "")
    return _derived()[name].difference(LISTS.get(opposite, ())).union(LISTS.get(name, ()))


@cache
def _derived() -> dict[str, frozenset[str]]:
    return read_word_classes(__file__, DERIVED)


def singular(word: str) -> str:
    return next(
        (word.removesuffix(end) + base for end, base in _SINGULAR_ENDINGS if word.endswith(end)), word
    )


def bases(word: str) -> list[str]:
    """What the word may be a form of: itself, its singular, and that one's masculines."""
    ones = [
        singular(word),
        *(re.sub(end, base, word) for end, base in _OTHER_SINGULARS if re.search(end, word)),
    ]
    masculines = [
        _IRREGULAR.get(one) or one.removesuffix(end) + base
        for one in ones
        for end, base in _MASCULINE_ENDINGS
        if one.endswith(end) or one in _IRREGULAR
    ]
    return [word, *ones, *masculines]


def has_adjective_ending(word: str) -> bool:
    return len(word) > 4 and word.endswith(LISTS["adjective_endings"])


def as_adjective(word: str) -> str | None:
    """The masculine singular, if the lower-case word is an adjective. A compound goes by its last part."""
    start, hyphen, last = word.rpartition("-")
    forms = bases(last)
    if forms[1] in _listed("nouns") or last in _listed("nouns"):
        return None
    base = next((base for base in forms if base in _listed("adjectives")), None)
    base = base or next((base for base in forms[1:] if has_adjective_ending(base)), None)
    if base is None and (small := re.fullmatch(r"(.{3,})inh[oa]s?", last)):
        is_diminutive = any(small[1].replace("qu", "c") + end in _listed("adjectives") for end in ("o", "e"))
        base = f"{small[1]}inho" if is_diminutive else None
    if base is None and (prefix := next(filter(last.startswith, LISTS["adjective_prefixes"]), None)):
        rest = last.removeprefix(prefix)
        base = next((prefix + base for base in bases(rest) if base in _listed("adjectives")), None)
    return base and start + hyphen + base


def is_adjective(word: str) -> bool:
    return as_adjective(word) is not None


def is_noun(word: str) -> bool:
    """Whether it is known to be one."""
    return word in _listed("nouns") or (word.endswith(LISTS["noun_endings"]) and not is_adjective(word))


def is_spelt_as_foreign(word: str) -> bool:
    return _FOREIGN.search(word) is not None


def is_borrowed(words: str) -> bool:
    """Whether any word is from another language, naturalised or not: "frost free", "inverter"."""
    return any(
        is_spelt_as_foreign(word) or word in _listed("english") or word in _listed("borrowed")
        for word in re.findall(r"[^\W\d_]+", words)
    )


def is_foreign(words: str) -> bool:
    """Whether any word is from another language, and Portuguese has not taken it in."""
    return any(
        is_borrowed(word) and _listed("borrowed").isdisjoint((word, singular(word)))
        for word in re.findall(r"\b[a-z]{3,}\b", words)
        if not is_unchanging_adjective(word)
    )

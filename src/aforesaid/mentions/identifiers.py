"""The names that a Wikipedia-style identifier holds."""

import re
from functools import lru_cache
from urllib.parse import unquote

from aforesaid.languages.english.corpus_words import ABBREVIATING_STOP, REALM, TOPIC_WORD, UNIT_SYMBOLS
from aforesaid.languages.personal_names import split_name

_QUALIFIER = re.compile(r"(.+?) \(([^()]+)\)(.*)")
_NUMBER = re.compile(r"-?\d[\d.,]*(?:e[+-]?\d+)?", re.IGNORECASE)
_UNIT_NAMES = {symbol: name for name, symbol in UNIT_SYMBOLS.items()}


def spelt_out(identifier: str) -> str:
    return unquote(identifier).replace("_", " ").strip() or identifier


@lru_cache(maxsize=20_000)
def names_in(identifier: str, *, person: bool) -> dict[str, str]:
    """Each name, with how it was derived. The first is the plainest."""
    whole = spelt_out(identifier)
    names: dict[str, str] = {}
    plain = whole
    if qualified := _QUALIFIER.fullmatch(whole):
        before, qualifier, after = qualified.groups()
        if _NUMBER.fullmatch(before):
            return _measures(before, qualifier) | {whole: "identifier"}
        plain = before + after
        qualifier = (
            re.sub(r"(?<=[a-z])(?=[A-Z])", " ", qualifier).lower() if qualifier[0].islower() else qualifier
        )
        names[plain] = "unqualified"
        if qualifier.islower() and not after and not person:
            names[f"{qualifier} {before}"] = "kind first"
            names[f"{before} {qualifier}"] = "kind last"
    names[whole] = "identifier"
    amount, _, unit = whole.partition(" ")
    if _NUMBER.fullmatch(amount) and unit in _UNIT_NAMES:
        return names | {
            name: how for name, how in _measures(amount, _UNIT_NAMES[unit]).items() if name != whole
        }
    names.setdefault(plain.replace("–", "-"), "hyphenated")
    if ", " in plain:
        names.setdefault(plain.partition(", ")[0], "before comma")
        names.setdefault(plain.replace(",", ""), "no comma")
    names.setdefault(ABBREVIATING_STOP.sub("", plain), "no stops")
    if topic := TOPIC_WORD.fullmatch(plain) or REALM.fullmatch(plain):
        names.setdefault(next(filter(None, topic.groups())), "no topic word")
    if person and (surname := split_name(plain, "en").surname):
        names.setdefault(surname, "surname")
    return names


def fit_for_print(names: dict[str, str], needed: str) -> dict[str, str]:
    """Without what a corpus's writers type but an editor would not: "Albany Oregon", "Eagle (automobile)"."""
    return {
        name: source
        for name, source in names.items()
        if name == needed or not (source in ("no comma", "hyphenated") or _QUALIFIER.fullmatch(name))
    }


def _measures(amount: str, unit: str) -> dict[str, str]:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unit).lower()
    names = {f"{amount} {words}": "measure"}
    names.setdefault(f"{amount.removesuffix('.0')} {words}", "round measure")
    if words in UNIT_SYMBOLS:
        names[f"{amount} {UNIT_SYMBOLS[words]}"] = "unit symbol"
    return names

"""How English is put to the parser."""

import re
from pathlib import Path

from aforesaid.syntax.parser.parsing import Masking, Parsing

_CLITIC = re.compile(r"(.+?)(n't|'(?:s|re|ve|ll|d|m))")


def _split(word: str) -> tuple[str, ...]:
    if "'" in word and (match := _CLITIC.fullmatch(word)):
        return match.groups()
    return ("can", "not") if word == "cannot" else (word,)


def _third_singular(form: str, lemma: str, tense: str) -> str:
    if tense != "Pres":
        return form
    if re.search(r"[^aeiou]y$", lemma):
        return lemma[:-1] + "ies"
    return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


PARSING = Parsing("en", _split, possessive_mark="'s")
MASKING = Masking(
    examples=Path(__file__).parent / "data" / "parser_examples.txt",
    third_singular=_third_singular,
    calendar=frozenset(
        "january february march april may june july august september october november december "
        "jan feb mar apr jun jul aug sep sept oct nov dec "
        "monday tuesday wednesday thursday friday saturday sunday".split()
    ),
    of="of",
    contractible=frozenset(["is", "has"]),
    omissible=frozenset(["that", "which", "whom"]),
)

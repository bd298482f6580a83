"""How a corpus worded each entity that it knows by id."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from aforesaid.generators.free_text import is_pronoun, squeezed, without_affixes
from aforesaid.languages.english.corpus_words import ARTICLES, DEMONSTRATIVES, DERIVED_ENDINGS, SMALL_WORDS
from aforesaid.mentions.identifiers import names_in, spelt_out

# For one id: in each context, how often each article and each name was used.
Counts = dict[str, dict[str, int]]
NAMES = "names"  # the context under which learned names are kept, as they are spelt
PRONOUN = "*"
_MOST_NAMES = 6


def keys_of(text: str) -> tuple[str, str]:
    """What a wording counts towards: its name, and that name with its article."""
    if is_pronoun(text):
        return PRONOUN, f"+{PRONOUN}"
    name = squeezed(without_affixes(text))
    first = text.lower().split(maxsplit=1)[:1]
    article = first[0].removesuffix("n") if first and first[0] in ARTICLES else ""
    return name, f"{article}+{name}"


def count_usage(examples: Iterable[tuple[str, tuple[str, ...], str]]) -> dict[str, Counts]:
    """Counts for each id, from (id, contexts, wording) triples."""
    counts: defaultdict[str, defaultdict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for identifier, contexts, text in examples:
        keys = ("", *keys_of(text))
        for context in contexts:
            counts[identifier][context].update(keys)
        if not is_pronoun(text):
            spellings[identifier][_untokenised(without_affixes(text))] += 1
    usage: dict[str, Counts] = {}
    for identifier, by_context in counts.items():
        usage[identifier] = {context: dict(found) for context, found in by_context.items()}
        usage[identifier][NAMES] = dict(_learned_names(identifier, spellings[identifier], by_context[""]))
    return usage


def _learned_names(
    identifier: str, spellings: Counter[str], totals: Counter[str]
) -> Iterator[tuple[str, int]]:
    seen = {squeezed(name) for name in names_in(identifier, person=True)}
    kept = 0
    for name, _ in spellings.most_common():
        key = squeezed(name)
        is_usual = totals[key] >= max(2, totals[""] / 50)
        if key not in seen and is_usual and kept < _MOST_NAMES and is_name_for(name, identifier):
            kept += 1
            yield name, totals[key]
        seen.add(key)


def is_name_for(name: str, identifier: str) -> bool:
    """Whether a corpus's wording is a name of this entity, and not a misspelling or a description."""
    from rapidfuzz.distance import OSA

    own = _words(spelt_out(identifier))
    words = [word for word in _words(name) if word not in SMALL_WORDS]
    is_fragment = name.count("(") != name.count(")") or not name[:1].isalnum() or name.endswith((",", " ."))
    if not words or is_fragment or name.split()[0].lower() in (*DEMONSTRATIVES, ARTICLES[0]):
        return False
    initials = "".join(word[0] for word in own if word not in SMALL_WORDS)
    if "".join(words) in (initials, "".join(own)) or (name.isupper() and "".join(words).startswith(initials)):
        return True
    related = 0
    for word in words:
        if word in own or any(_is_inflection(word, other) for other in own):
            related += 1
        elif any(OSA.distance(word, other) <= 2 < len(word) - 1 for other in own):
            return False  # a slip, or lost accents
    is_common_noun = name.islower() and len(words) == 1 and len(own) > 1
    return related > 0 and not is_common_noun


def _is_inflection(word: str, other: str) -> bool:
    """Almond and almonds, or Italy and Italian."""
    stems = (other, other[:-1], other[:-2])
    derived = word.endswith(DERIVED_ENDINGS) and any(
        word == stem + end for stem in stems if len(stem) > 3 for end in DERIVED_ENDINGS
    )
    return (derived and len(word) >= len(other)) or other == word + "s"


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower())


def _untokenised(text: str) -> str:
    return re.sub(r" (?=[,:;)]|'s\b|'(?: |$)|\.$)|(?<=\() ", "", " ".join(text.split()))

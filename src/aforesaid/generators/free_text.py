"""Holding the free text of a corpus or a network to the candidates."""

import re
from collections.abc import Sequence
from functools import cache

from aforesaid.generators.interface import FreeWriter, Generator
from aforesaid.languages import FOLDERS, load_language
from aforesaid.languages.english.corpus_words import ARTICLES
from aforesaid.mentions.analysis import Analysis, Decision
from aforesaid.mentions.candidates import Candidate, Offer

_AFFIXES = re.compile(rf"^(?:{'|'.join(ARTICLES)}) +| *['’]s?$", re.IGNORECASE)


class HeldToCandidates(Generator):
    """Takes the candidate nearest to what a system wrote."""

    reads_names = True

    def __init__(self, system: FreeWriter) -> None:
        self.system = system
        self.kind = system.kind

    def choose(self, analyses: Sequence[Analysis]) -> list[list[Decision]]:
        written = self.system.write([analysis.document for analysis in analyses])
        return [
            [_held(offer, words) for offer, words in zip(analysis.offers, wordings, strict=True)]
            for analysis, wordings in zip(analyses, written, strict=True)
        ]


def _held(offer: Offer, words: str) -> Decision:
    if nearest := nearest_candidate(words, offer.candidates):
        return Decision(nearest, "the model's choice")
    return Decision(offer.candidates[0], f"the model wrote {words!r}, which the promises do not allow here")


def squeezed(text: str) -> str:
    """The text without case or spaces, which tokenisers change."""
    return "".join(text.lower().split()).replace("’", "'")


@cache
def _pronouns() -> frozenset[str]:
    return frozenset().union(*(load_language(code).THIRD_PERSON_PRONOUNS for code in FOLDERS))


def is_pronoun(text: str) -> bool:
    return squeezed(text) in _pronouns()


def without_affixes(text: str) -> str:
    """A name without its article and possessive mark."""
    return _AFFIXES.sub("", text.strip())


def nearest_candidate(text: str, candidates: Sequence[Candidate]) -> Candidate | None:
    """The candidate that says the same, but for spacing, article, possessive or a pronoun's form."""
    if exact := next((candidate for candidate in candidates if candidate.text == text), None):
        return exact
    if is_pronoun(text):
        return next((candidate for candidate in candidates if candidate.form == "pronoun"), None)
    for simplify in (squeezed, lambda words: squeezed(without_affixes(words))):
        wanted = simplify(text)
        for candidate in candidates:
            if simplify(candidate.text) == wanted:
                return candidate
    return None

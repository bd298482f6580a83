"""The ranker as a `Generator`."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from aforesaid.document import Document, Wording
from aforesaid.entity import Entity
from aforesaid.generators.ranker.features import candidate_features, mention_features
from aforesaid.generators.ranker.network import Bags, Network
from aforesaid.generators.ranker.usage import NAMES, Counts
from aforesaid.generators.rules import Forms, choose, choose_noun_phrase, note_form
from aforesaid.mentions.candidates import Candidate
from aforesaid.mentions.discourse import Chain, Mention
from aforesaid.mentions.promises import Promises, known_by_id, promises_for

_MENTIONS_AT_ONCE = 256
# WebNLG has few object pronouns, but "Ada thanked those who helped Ada" reads as two people.
_SAME_SENTENCE_BONUS = 2.5


@dataclass(frozen=True)
class Ranker:
    network: Network
    mention_numbers: Mapping[str, int]
    candidate_numbers: Mapping[str, int]
    usage: Callable[[], Mapping[str, Counts]]  # read only if an entity is known by id alone
    langs: frozenset[str]  # any other language is worded by the rules
    pronoun_bonus: float
    kind = "ranker"

    def generate(self, documents: Sequence[Document]) -> list[list[Wording]]:
        analyses = [promises_for(document) for document in documents]
        rows = (
            row
            for document, promises in zip(documents, analyses, strict=True)
            if document.lang in self.langs
            for row in self._rows(promises)
        )
        scores: dict[Mention, list[float]] = {}
        while batch := list(islice(rows, _MENTIONS_AT_ONCE)):
            scores.update(self._score(batch))
        return [self._word(promises.mentions, scores) for promises in analyses]

    def _rows(self, promises: Promises) -> Iterator[tuple[Mention, list[int], list[list[int]]]]:
        """The numbered features of each mention that has a choice. Unknown features count as number 0."""
        in_mentions, in_candidates = self.mention_numbers.get, self.candidate_numbers.get
        for mention in promises.mentions:
            counts = None
            if known_by_id(mention):
                assert isinstance(mention.slot.referent, Entity)
                counts = self.usage().get(mention.slot.referent.id or "")
                promises.offer_learned_names(mention, counts[NAMES] if counts else ())
            if len(mention.candidates) > 1 and mention.counts:
                yield (
                    mention,
                    [in_mentions(feature, 0) for feature in mention_features(mention)],
                    [
                        [in_candidates(feature, 0) for feature in row]
                        for row in candidate_features(mention, counts)
                    ],
                )

    def _score(
        self, rows: list[tuple[Mention, list[int], list[list[int]]]]
    ) -> Iterator[tuple[Mention, list[float]]]:
        sizes = [len(candidates) for _, _, candidates in rows]
        mentions = Bags.of([features for _, features, _ in rows])
        candidates = Bags.of([features for _, _, each in rows for features in each])
        scores = iter(self.network.score(mentions, candidates, sizes).tolist())
        for (mention, _, _), size in zip(rows, sizes, strict=True):
            yield mention, list(islice(scores, size))

    def _word(self, mentions: Sequence[Mention], scores: Mapping[Mention, list[float]]) -> list[Wording]:
        forms: Forms = {}
        first_names: dict[Chain, Candidate] = {}
        wordings = []
        for mention in mentions:
            candidate, reason = (
                self._pick(mention, scores[mention], forms) if mention in scores else choose(mention, forms)
            )
            if candidate.form == "name" and mention in scores and mention.slot.possessive is not None:
                same = _as_first_named(mention, candidate, first_names.setdefault(mention.chain, candidate))
                if same is not candidate:
                    candidate, reason = same, "it keeps the name that it was first given"
            note_form(mention, candidate, forms)
            wordings.append(candidate.because(reason))
        return wordings

    def _pick(self, mention: Mention, scores: list[float], forms: Forms) -> tuple[Candidate, str]:
        """The best of the candidates that training covered. The rules place the forms it never met."""
        last = mention.candidates[-1]
        if last.form == "pronoun" and mention.slot.possessive is not None:
            # A name here would read as someone else: "She saw a snake near Lovelace".
            if last.role.reflexive or last.role.bound:
                return last, "it points back to its clause's subject"
            if mention.distance == 0 and forms.get(mention.chain) == "pronoun":
                return last, "it is a pronoun earlier in this sentence"
        bonus = self.pronoun_bonus
        if mention.distance == 0 and mention.chain.is_person and mention.slot.possessive is not None:
            bonus += _SAME_SENTENCE_BONUS
        known: list[tuple[float, Candidate]] = []
        untrained = []
        for score, candidate in zip(scores, mention.candidates, strict=True):
            if not known or f"source {candidate.source}" in self.candidate_numbers:
                known.append((score + bonus * (candidate.form == "pronoun"), candidate))
            else:
                untrained.append(candidate)
        top, best = max(known, key=lambda scored: scored[0])
        is_settled = best.form == "pronoun" or best.source in ("short", "description") or not untrained
        if is_settled and len(known) > 1:
            share = 1 / sum(math.exp(score - top) for score, _ in known)
            return best, f"the model ranks it first, at {share:.0%}"
        return choose_noun_phrase(mention, [best, *untrained], forms)


def _as_first_named(mention: Mention, choice: Candidate, first: Candidate) -> Candidate:
    """An id's later name may be shorter than its first, but not "Leeds FC" after "Leeds F.C."."""
    if len(choice.phrase.words.split()) < len(first.phrase.words.split()):
        return choice
    article = (choice if first.role.bare or choice.role.bare else first).phrase.article
    alike = [other for other in mention.candidates if other.phrase.words == first.phrase.words]
    return next((other for other in alike if other.phrase.article == article), alike[0] if alike else choice)

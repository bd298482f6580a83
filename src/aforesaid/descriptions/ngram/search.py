"""Overgenerates over the template article + noun + modifiers, and keeps the likeliest in a beam.

It knows no agreement: it is given every gender of every word, and the language model chooses.
"""

import heapq
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from aforesaid.descriptions.lexicon.entries import Choices
from aforesaid.descriptions.ngram.model import LanguageModel
from aforesaid.descriptions.ngram.tokens import END, START, tokenise
from aforesaid.descriptions.realisation.planning import Plan
from aforesaid.descriptions.realisation.rules import coordinated, word_order
from aforesaid.errors import AforesaidError
from aforesaid.languages.grammar import AFTER, BEFORE, PHRASE, Grammar

BEAM = 24
MAX_ATTRIBUTES = 30
# Large enough to outweigh the masculine's greater frequency.
_SKIP_WEIGHT = 10
_NOUN = (BEFORE + AFTER) / 2  # its place in the template


class _Phrase(NamedTuple):
    place: float
    variants: tuple[str, ...]  # its genders
    singulars: tuple[str, ...]  # the same, in the number that a corpus has most evidence for


class _Hypothesis(NamedTuple):
    score: float
    words: tuple[str, ...]
    context: tuple[str, ...]
    waiting: frozenset[int]  # the slots still to be said


def ranked(plan: Plan, grammar: Grammar, model: LanguageModel) -> list[str]:
    """The wordings that stay in the beam, best first."""
    if plan.name is not None:
        return [plan.name]
    if len(plan.modifiers) > MAX_ATTRIBUTES:
        raise AforesaidError(f"The n-gram realiser takes {MAX_ATTRIBUTES} attributes at most. Use the rules.")
    plural = plan.heads[0].plural
    slots = [[_Phrase(_NOUN, (head.word,), (head.lemma,)) for head in plan.heads]]
    groups: dict[tuple[int, str], list[Choices]] = {}
    for choices in sorted(plan.modifiers, key=lambda choices: word_order(choices[0])):
        groups.setdefault((choices[0].place, choices[0].group), []).append(choices)
    slots += [_phrase_set(group, plural, grammar) for group in groups.values()]
    if plan.relations:
        slots.append([_relations(plan, plural, grammar, model)])
    # A beam for each article, since the noun may come too late to rescue the right one.
    articles = grammar.determiners(plural, plan.definite)
    # Both singular articles are consulted, since "a" is also a preposition. "the" is not "a" or "an".
    families = [grammar.determiners(False, definite) for definite in (True, False)]
    families = [family for family in families if len(family) == len(articles)]
    # "óculos" has no singular to consult.
    if not families or (plural and plan.heads[0].lemma == plan.heads[0].word):
        families = [articles]
    finished = [
        hypothesis
        for article, *probes in zip(articles, *families, strict=True)
        for hypothesis in _Search(slots, article, probes, model).run()
    ]
    finished.sort(key=lambda hypothesis: (-hypothesis.score, hypothesis.words))
    start = 0 if plan.has_article else 1
    return list(dict.fromkeys(" ".join(hypothesis.words[start:]) for hypothesis in finished))


def _phrase_set(group: Sequence[Choices], plural: bool, grammar: Grammar) -> list[_Phrase]:
    """Each synonym in both genders. Coordinated modifiers make one phrase: "preto e branco"."""
    alternatives = (
        [[choice] for choice in group[0]] if len(group) == 1 else [[choices[0] for choices in group]]
    )
    phrases = []
    for parts in alternatives:
        forms = [coordinated([part.forms[form] for part in parts], grammar) for form in range(4)]
        phrases.append(_in_both_genders(parts[0].place, forms, plural))
    return phrases


def _relations(plan: Plan, plural: bool, grammar: Grammar, model: LanguageModel) -> _Phrase:
    """A landmark is a noun phrase of its own, so it is ranked apart."""
    worded = [
        (connectives[0], [ranked(landmark, grammar, model)[0] for landmark in landmarks])
        for connectives, landmarks in plan.relations
    ]
    forms = [
        grammar.coordinate([grammar.attach(grammar.connective(words, form), said) for words, said in worded])
        for form in range(4)
    ]
    return _in_both_genders(PHRASE + 1, forms, plural)


def _in_both_genders(place: float, forms: Sequence[str], plural: bool) -> _Phrase:
    variants = {forms[gender + 2 * plural]: forms[gender] for gender in (0, 1)}
    return _Phrase(place, tuple(variants), tuple(variants.values()))


class _Search:
    def __init__(
        self, slots: Sequence[Sequence[_Phrase]], article: str, probes: Sequence[str], model: LanguageModel
    ) -> None:
        self._article = article
        self._probes = probes
        self._model = model
        self._score = cache(model.score)
        self._latest = [max(phrase.place for phrase in slot) for slot in slots]
        self._options = [
            [
                (phrase.place, text, tokenise(text), bonus)
                for phrase in slot
                for text, bonus in self._weighed(phrase)
            ]
            for slot in slots
        ]

    def run(self) -> list[_Hypothesis]:
        score, context = self._advance((START,), [self._article])
        beam = [(_Hypothesis(score, (self._article,), context, frozenset(range(len(self._options)))), -1.0)]
        for _ in self._options:
            extended = (
                longer for hypothesis, place in beam for longer in self._extensions(hypothesis, place)
            )
            beam = heapq.nlargest(BEAM, extended, key=lambda entry: entry[0].score)
        return [last._replace(score=last.score + self._score(last.context, END)) for last, _ in beam]

    def _extensions(self, hypothesis: _Hypothesis, reached: float) -> Iterator[tuple[_Hypothesis, float]]:
        for slot in sorted(hypothesis.waiting):
            waiting = hypothesis.waiting - {slot}
            # Going past this place would leave some other phrase nowhere to stand.
            limit = min((self._latest[other] for other in waiting), default=self._latest[slot])
            for place, text, tokens, bonus in self._options[slot]:
                if reached <= place <= limit:
                    score, context = self._advance(hypothesis.context, tokens)
                    total = hypothesis.score + score + bonus
                    yield _Hypothesis(total, (*hypothesis.words, text), context, waiting), place

    def _advance(self, context: tuple[str, ...], tokens: Sequence[str]) -> tuple[float, tuple[str, ...]]:
        total = 0.0
        for token in tokens:
            total += self._score(context, token)
            context = (*context, token)[1 - self._model.order :] if self._model.order > 1 else ()
        return total, context

    def _weighed(self, phrase: _Phrase) -> Iterator[tuple[str, float]]:
        """Each variant, scored by how well its singular would come straight after the articles.

        This skip-bigram reaches across "a mesa cinza grande", as no n-gram of a small corpus does.
        """
        variants = [tokenise(text) for text in phrase.singulars]
        if self._model.endings is None or not all(variants):
            pulls = [0.0] * len(variants)
        elif phrase.place == _NOUN:
            noun = variants[0][0]
            pulls = [sum(self._score((probe,), noun) - self._score((), noun) for probe in self._probes)]
        else:
            differing = (words for words in zip(*variants, strict=False) if len(set(words)) > 1)
            pulls = [
                sum(self._model.attraction(probe, word) for probe in self._probes)
                for word in next(differing, phrase.singulars)
            ]
            pulls = [pull - max(pulls) for pull in pulls]
        return zip(phrase.variants, (_SKIP_WEIGHT * pull for pull in pulls), strict=True)

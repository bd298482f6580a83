"""The rule-based realiser: agreement and word order, given a choice among synonyms."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import groupby, repeat
from operator import itemgetter

from aforesaid.descriptions.realisation.planning import Plan
from aforesaid.languages.grammar import Grammar, Head, Modifier

_BEST = repeat(0)
word_order = itemgetter(0, 1)


def say(plan: Plan, grammar: Grammar, picks: Iterator[int] = _BEST) -> str:
    """The noun phrase. `picks` gives the synonym to take at each choice, in the order of `_choice_counts`."""
    if plan.name is not None:
        return plan.name
    head, words = say_without_article(plan, grammar, picks)
    if not plan.has_article:
        return words
    article = grammar.determiner(head.gender, head.plural or head.is_uncountable, plan.definite, words)
    return f"{article} {words}"


def say_without_article(plan: Plan, grammar: Grammar, picks: Iterator[int] = _BEST) -> tuple[Head, str]:
    head = plan.heads[next(picks)]
    modifiers = [choices[next(picks)] for choices in plan.modifiers]
    modifiers.sort(key=word_order)
    before, after, phrases = _by_place(modifiers, head.form, grammar)
    words = [*before, head.word]
    if after:
        words.append(grammar.stack(after))
    words += phrases
    if plan.relations:
        # With "and", a second relation cannot be read as belonging to the first landmark.
        relations = [
            grammar.attach(
                grammar.connective(connectives[next(picks)], head.form),
                [say(landmark, grammar, picks) for landmark in landmarks],
            )
            for connectives, landmarks in plan.relations
        ]
        words.append(grammar.coordinate(relations))
    return head, " ".join(words)


def coordinated(texts: Sequence[str], grammar: Grammar) -> str:
    """The modifiers of one group: "black and white", "with a beard and glasses"."""
    runs = []
    for opener, run in groupby(texts, key=lambda text: text.partition(" ")[0]):
        first, *others = run
        if opener in grammar.shared_openers:
            runs.append(grammar.coordinate([first, *(text.removeprefix(f"{opener} ") for text in others)]))
        else:
            runs += [first, *others]
    return grammar.coordinate(runs) if len(runs) in (1, len(texts)) else ", ".join(runs)


def _by_place(modifiers: Sequence[Modifier], form: int, grammar: Grammar) -> list[list[str]]:
    places: list[list[str]] = [[], [], []]
    texts: list[str] = []
    last_place = last_group = None
    for place, _, group, _, forms in modifiers:
        if group == last_group and place == last_place:
            texts.append(forms[form])
            places[place][-1] = coordinated(texts, grammar)
        else:
            last_place, last_group, texts = place, group, [forms[form]]
            places[place].append(texts[0])
    return places


def say_all(plans: Sequence[Plan], grammar: Grammar) -> Iterator[str]:
    """Every wording once, lazily: the further down the lists of synonyms, the later."""
    counts = [_choice_counts(plan) for plan in plans]
    waiting = [(number, number, (0,) * len(counts[number]), 0) for number in range(len(plans))]
    said = set()
    while waiting:
        cost, number, picks, first_free = heapq.heappop(waiting)
        text = say(plans[number], grammar, iter(picks))
        if text not in said:
            said.add(text)
            yield text
        # Changing only choices from `first_free` on reaches each set of picks by one route.
        for index in range(first_free, len(picks)):
            if picks[index] + 1 < counts[number][index]:
                following = (*picks[:index], picks[index] + 1, *picks[index + 1 :])
                heapq.heappush(waiting, (cost + 1, number, following, index))


def _choice_counts(plan: Plan) -> list[int]:
    if plan.name is not None:
        return []
    counts = [len(plan.heads), *map(len, plan.modifiers)]
    for connectives, landmarks in plan.relations:
        counts.append(len(connectives))
        for landmark in landmarks:
            counts += _choice_counts(landmark)
    return counts

"""What the ranker sees of a mention and of each candidate.

Changing a feature changes what stored models mean: keep the old one for them, by format version.
"""

import re
from functools import lru_cache

from aforesaid.entity import Entity, Referent
from aforesaid.generators.ranker.usage import Counts, contexts_of, keys_of
from aforesaid.mentions.candidates import Candidate
from aforesaid.mentions.discourse import Mention
from aforesaid.mentions.identifiers import spelt_out
from aforesaid.mentions.promises import known_by_id, rival_in
from aforesaid.syntax.tokens import Token

# Features with these prefixes are words, so one may be met in only one kind of text.
LEXICAL = "w"
_SHARES = (0.0, 0.02, 0.08, 0.2, 0.35, 0.5, 0.65, 0.8, 0.93)


def mention_features(mention: Mention) -> list[str]:
    token, role = mention.token, mention.roles[0]
    assert token is not None
    before, after = token.before, token.after
    left, right = _word(before), _word(after)
    far_left, far_right = _word(before.before), _word(after.after)
    distance = "none" if mention.distance is None else min(mention.distance, 2)
    features = [
        f"w-1 {left}",
        f"w+1 {right}",
        f"w-2 {far_left}",
        f"w+2 {far_right}",
        f"w-3 {_word(before.before.before)}",
        f"w+3 {_word(after.after.after)}",
        f"w-21 {far_left} {left}",
        f"w+12 {right} {far_right}",
        f"t-1 {before.tag}",
        f"t+1 {after.tag}",
        f"t-21 {before.before.tag} {before.tag}",
        f"t+12 {after.tag} {after.after.tag}",
        f"t+23 {after.after.tag} {after.after.after.tag}",
        f"case {role.case} {role.bare:d} {role.proper:d} {mention.first:d}",
        f"doubt {bool(role.doubt):d} {bool(role.no_pronoun):d}",
        f"possessive {mention.slot.possessive}",
        f"earlier {min(mention.earlier, 4)} {distance}",
        f"later {min(mention.chain.count - mention.earlier - 1, 3)}",
        f"topic {mention.is_topic:d} {mention.is_latest:d} {mention.previous_case} {distance}",
        f"bound {role.bound:d} {role.after_subject:d} {token.capital:d} {role.plural_verb}",
        *_referent_features(mention.slot.referent, by_id=known_by_id(mention)),
    ]
    if not mention.first:
        features.append(f"rival {rival_in(mention.nearby, mention.chain) is None:d}")
    return features


def _word(token: Token) -> str:
    if token.kind == "slot":
        return f"<{getattr(getattr(token.source, 'referent', None), 'type', 'group')}>"
    return f"<{token.tag}>" if token.kind == "value" or token.tag == "number" else token.word


def _referent_features(referent: Referent, *, by_id: bool) -> tuple[str, ...]:
    if not isinstance(referent, Entity):
        return ("type group",)
    kind = f"type {referent.type} {referent.gender is None:d}"
    return (kind, *_name_features(spelt_out(referent.id))) if by_id and referent.id else (kind, "named")


@lru_cache(maxsize=20_000)
def _name_features(name: str) -> tuple[str, ...]:
    plain, _, qualifier = name.partition(" (")
    main = plain.partition(",")[0]
    words = main.split() or [""]
    head = (re.split(r" (?:of|in|at|for|on) ", main)[0].split() or [""])[-1]
    return (
        f"w-head {head.lower()}",
        f"w-first {words[0].lower()}",
        f"w-ending {head[-3:].lower()}",
        f"w-qualifier {qualifier.lower().rstrip(')').rpartition(' ')[2]}",
        f"length {min(len(words), 5)} {',' in plain:d}",
        f"qualifier {_shape(qualifier)}",
        f"shape {_shape(words[0])} {_shape(words[-1]) if len(words) > 1 else ''}",
        f"head {_shape(head)} {head is not words[-1] and head != words[-1]:d} {head.endswith('s'):d}",
    )


def _shape(word: str) -> str:
    if not word:
        return "none"
    if word[0].isdigit():
        return "digit"
    if "." in word:
        return "stops"
    return "upper" if word.isupper() else "lower" if word[0].islower() else "title"


def candidate_features(mention: Mention, counts: Counts | None) -> list[list[str]]:
    """For each candidate. `counts` is how the corpus worded this id, if it is known."""
    tallies = [counts.get(context) for context in contexts_of(mention)] if counts else []
    repeated = _repeated_words(mention) if known_by_id(mention) else frozenset()
    described = []
    for index, candidate in enumerate(mention.candidates):
        features = list(_wording_features(candidate.source, candidate.phrase.article, candidate.usual))
        features.append(
            f"owner {candidate.role.possessive:d} {candidate.form == 'pronoun':d} {candidate.role.case}"
        )
        if candidate.phrase.words == mention.candidates[0].phrase.words or index == 0:
            features.append("plainest")
        if candidate.usual and candidate.phrase.words == mention.candidates[0].phrase.words:
            features.append("by the rules")
        if repeated and not repeated.isdisjoint(_tail(candidate.phrase.words)):
            features.append("repeats a neighbour")
        if tallies:
            features += _usage_features(candidate, tallies)
        described.append(features)
    return described


@lru_cache(maxsize=1000)
def _wording_features(source: str, article: str, usual: bool) -> tuple[str, ...]:
    article = "a" if article == "an" else article
    return f"source {source}", f"article {article} {usual:d}", f"both {source} {article}"


def _repeated_words(mention: Mention) -> frozenset[str]:
    """The words next to a slot, which its wording should not say again: "{Wheeler, Texas}, {Texas}"."""
    assert mention.token is not None
    after, before = mention.token.after, mention.token.before
    words: set[str] = set()
    for token in (after, after.after, after.after.after, before, before.before):
        referent = getattr(token.source, "referent", None)
        words.update((str(referent).lower().replace(",", "").split()[-1:]) if referent else [token.word])
    return frozenset(words)


@lru_cache(maxsize=20_000)
def _tail(name: str) -> list[str]:
    words = name.lower().strip(")").replace("(", "").split()
    return words[-1:] if len(words) > 1 else []


def _usage_features(candidate: Candidate, tallies: list[dict[str, int] | None]) -> list[str]:
    name, with_article = _keys(candidate.text)
    features = []
    for position, tally in enumerate(tallies):
        if tally:
            total = tally[""]
            features.append(_usage_feature(position, "name", tally.get(name, 0), total))
            features.append(_usage_feature(position, "whole", tally.get(with_article, 0), total))
    return features


_keys = lru_cache(maxsize=50_000)(keys_of)


@lru_cache(maxsize=50_000)
def _usage_feature(position: int, level: str, count: int, total: int) -> str:
    share = sum(count / total > bound for bound in _SHARES)
    evidence = (total > 1) + (total > 4) + (total > 20)
    return f"used {position} {level} {share} {evidence}"

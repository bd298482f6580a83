"""From a call that succeeded to the memory for the next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice

from aforesaid.document import Document, Form
from aforesaid.mentions.analysis import Analysis, Decision
from aforesaid.mentions.discourse import Chain
from aforesaid.mentions.memory import REMEMBERED_ENTITIES, Known, Memory
from aforesaid.mentions.passages import Passage


def remember(memory: Memory, analysis: Analysis, decisions: Sequence[Decision]) -> Memory:
    """The most recently used entities. One that is forgotten is simply introduced again."""
    discourse = analysis.discourse
    start = min((sentence for _, sentence in discourse.tokens.values()), default=discourse.end) - 1
    known = {
        referent: earlier._replace(
            sentences_since=earlier.sentences_since + discourse.end - start,
            introduced=analysis.introduced.place_of(referent),
        )
        for referent, earlier in memory.known.items()
    }
    last: dict[Chain, tuple[Form | None, int]] = {}
    for mention, decision in zip(discourse.mentions, decisions, strict=True):
        for chain in (mention.chain, *mention.chain.members):
            form, _ = last.pop(chain, (chain.form, 0))
            last[chain] = decision.candidate.form if mention.counts else form, mention.sentence
    for chain, (form, sentence) in last.items():
        if chain.person == 3 and chain.count:
            known.pop(chain.referent, None)
            introduced = analysis.introduced.place_of(chain.referent)
            known[chain.referent] = Known(
                chain.count, form, discourse.end - sentence, chain.plural_verbs, introduced
            )
    forgotten = max(0, len(known) - REMEMBERED_ENTITIES)
    context = (
        _from(next(passages)) for _, passages in groupby(discourse.tail, key=lambda each: id(each.document))
    )
    return Memory(dict(islice(known.items(), forgotten, None)), tuple(context))


def _from(passage: Passage) -> Document:
    """The passage's document, from that sentence on."""
    document = passage.document
    first = next((token for token in passage.tokens if token.part >= 0), None)
    if first is None:
        return replace(document, parts=[])
    opening, *rest = document.parts[first.part :]
    return replace(
        document, parts=[opening[first.start :], *rest] if isinstance(opening, str) else ["", opening, *rest]
    )

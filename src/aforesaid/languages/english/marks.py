"""Whether a slot's 's is a possessive or a verb. It is a verb only where the sentence plainly means that."""

from collections.abc import Sequence

from aforesaid.languages.english.cues import lemma
from aforesaid.languages.english.subjects import opens_clause
from aforesaid.languages.english.word_order import (
    clause_of,
    is_auxiliary,
    is_finite_verb,
    next_word,
    previous_word,
)
from aforesaid.languages.english.words import CLASSES
from aforesaid.syntax.phrases import node_at
from aforesaid.syntax.surgery import attach
from aforesaid.syntax.tree import Node

_NEVER_OWNED = frozenset(["been", "got", "a", "an", "the", "my", "your", "our", "their", "gonna"])
_SURE = 0.9


def mend_mark(slot: Node, nodes: Sequence[Node]) -> None:
    mark = nodes[slot.index + 1]
    if _is_verb(slot, mark, nodes):
        _make_verb(slot, mark, nodes)
    elif mark.tag != "PART" or mark.head is not slot:
        _make_possessive(slot, mark, nodes)


def _is_verb(slot: Node, mark: Node, nodes: Sequence[Node]) -> bool:
    before, after = previous_word(slot, nodes), next_word(mark, nodes)
    is_tagged = mark.tag in ("AUX", "VERB")
    if not opens_clause(slot, nodes) and not (is_tagged and _may_report(before)):
        return False
    if after.word in _NEVER_OWNED or node_at(nodes, mark.index + 1).word == "not":
        return not is_auxiliary(after)
    if not is_tagged or is_auxiliary(after):
        return False
    predicate = clause_of(mark)
    if predicate.tag in ("NOUN", "PROPN") and not predicate.dependents("det", "case"):
        return False  # "{ada}'s dog" is hardly ever "is dog"
    if predicate.word in CLASSES["adverb or noun"] and nodes[-1].word not in (".", "!"):
        return False
    # "{ada}'s leaving upset us" has its verb already.
    following = next_word(predicate, nodes)
    return not is_finite_verb(following) or (following.tag != "AUX" and mark.sureness > _SURE)


def _may_report(before: Node) -> bool:
    is_clause_opener = before.word in (*CLASSES["preposition or subordinator"], "and", "or", ",", "sure")
    return is_clause_opener or lemma(before.word) in CLASSES["bridge verb"]


def _make_verb(slot: Node, mark: Node, nodes: Sequence[Node]) -> None:
    if mark.tag not in ("AUX", "VERB") or mark.head is slot:
        mark.tag, mark.features = "AUX", {"VerbForm": "Fin", "Number": "Sing"}
        predicate = slot.head if slot.head is not None and slot.head.index > slot.index else None
        if predicate is not None:
            attach(mark, predicate, "aux" if predicate.tag == "VERB" else "cop")
    if slot.function != "nsubj":
        attach(slot, mark if mark.head is slot else clause_of(mark), "nsubj")
    slot.sureness = 1.0


def _make_possessive(slot: Node, mark: Node, nodes: Sequence[Node]) -> None:
    mark.tag, mark.features = "PART", {}
    if slot.function == "nsubj" and slot.head is not None and not is_auxiliary(next_word(mark, nodes)):
        slot.relation = "nmod:poss"
    if mark not in slot.ancestors():
        attach(mark, slot, "case")

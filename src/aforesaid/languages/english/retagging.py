"""Corrections to the class of the word before a slot, which short sentences often get wrong."""

from collections.abc import Sequence

from aforesaid.languages.english.cues import lemma
from aforesaid.languages.english.joined_verbs import make_finite
from aforesaid.languages.english.word_order import (
    is_finite_verb,
    is_lower_case,
    is_nominal,
    is_person,
    is_person_noun,
    verb_after,
)
from aforesaid.languages.english.words import CLASSES, as_verb
from aforesaid.syntax.phrases import node_at
from aforesaid.syntax.surgery import attach
from aforesaid.syntax.tree import Node


def retag(word: Node, slot: Node, nodes: Sequence[Node]) -> None:
    """The word before a slot: the verb of "the dog bit {ada}", or the noun of "to striker {ada}"."""
    if word.token.kind != "word" or not (is_lower_case(word) or word.index == 0):
        return
    form, earlier = as_verb(word.word), node_at(nodes, word.index - 1)
    if word.tag == "VERB" and form is None and is_person(slot) and is_person_noun(word):
        word.tag, word.features = "NOUN", {}
        attach(slot, word, "appos")
    elif form is not None and word.tag == "NOUN" and _opens_subject_clause(word, form.form, earlier):
        word.tag, word.features = "VERB", {}
        attach(slot, word, "obj")
    elif word.tag == "VERB" and _is_naming(word, earlier, nodes):
        attach(word, earlier, "acl")
    elif word.tag == "NOUN" and not is_finite_verb(verb_after(slot, nodes)) and slot.function != "nsubj":
        is_nameable = not is_person(slot) and any(map(is_finite_verb, nodes))  # "the novel {title}"
        if form is not None and form.form in ("s", "past") and is_nominal(earlier) and not is_nameable:
            make_finite(word)
            attach(slot, word, "obj")
            attach(earlier, word, "nsubj")
        elif earlier.word == "to" and is_person(slot) and not is_person_noun(word):
            word.tag, word.features = "VERB", {"VerbForm": "Inf"}
            word.relation = "xcomp" if word.head else "root"
            attach(slot, word, "obj")


def _opens_subject_clause(word: Node, form: str, earlier: Node) -> bool:
    """ "Meeting {ada} is a pleasure", "The dog that bit {ada} is dead"."""
    if form == "ing":
        return word.index == 0
    return form in ("s", "past") and earlier.word in ("who", "that", "which", "whoever")


def _is_naming(verb: Node, noun: Node, nodes: Sequence[Node]) -> bool:
    """ "a cat called {ada}", in a sentence that has another verb for it."""
    if noun.tag != "NOUN" or not verb.word.endswith("ed") or lemma(verb.word) not in CLASSES["naming verb"]:
        return False
    return noun.function != "nsubj" or (
        verb.word != "called" and _is_indefinite(noun) and noun.head is not verb
    )


def _is_indefinite(noun: Node) -> bool:
    return any(word.word in ("a", "an") for word in noun.dependents("det"))

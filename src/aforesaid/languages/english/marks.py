"""A slot's 's: a verb where the sentence plainly means that, and otherwise "her" or "hers"."""

from collections.abc import Sequence

from aforesaid.languages.english.cues import lemma
from aforesaid.languages.english.subjects import opens_clause
from aforesaid.languages.english.word_order import (
    clause_of,
    is_auxiliary,
    is_finite_verb,
    is_nominal,
    is_preposition,
    next_word,
    previous_word,
)
from aforesaid.languages.english.words import CLASSES, as_verb
from aforesaid.syntax.clauses import own_subject, referent_of
from aforesaid.syntax.phrases import NOWHERE, node_at, word_after
from aforesaid.syntax.quotations import opens_quotation
from aforesaid.syntax.roles import Role
from aforesaid.syntax.surgery import attach
from aforesaid.syntax.tree import Node

_ONLY_AFTER_A_VERB = CLASSES["article"] - {"every"} | {"gotten"}
_NOUNS_TOO = frozenset("past round inside outside opposite near down off will can might being".split())
_OPEN_AN_OWNED_PHRASE = frozenset("many few several every own then once".split())
_NEVER_OWNED = frozenset().union(
    *(CLASSES[name] for name in ("determiner", "preposition", "subordinator", "relative", "conjunction")),
    *(CLASSES[name] for name in ("singular auxiliary", "plural auxiliary", "modal", "pronoun")),
)
_SURE = 0.8


def mend_mark(slot: Node, nodes: Sequence[Node]) -> None:
    mark = nodes[slot.index + 1]
    if _is_verb(slot, mark, nodes):
        _make_verb(slot, mark, nodes)
        after = node_at(nodes, mark.index + 1)
        may_own = (
            after.word not in ("got", "had", "been")
            and after.tag in ("VERB", "ADJ")
            and _bare_noun_after(after, nodes)
        )
        slot.sureness = 0.0 if may_own else 1.0
    elif mark.tag != "PART" or mark.head is not slot:
        was_verb = mark.tag in ("AUX", "VERB") and not _opens_subject(next_word(mark, nodes), nodes)
        _make_possessive(slot, mark, nodes)
        mark.sureness = 0.0 if was_verb and _may_open_clause(slot, nodes) else 1.0


def _is_verb(slot: Node, mark: Node, nodes: Sequence[Node]) -> bool:
    if next_word(mark, nodes).word in CLASSES["never before a noun"] and not is_preposition(
        previous_word(slot, nodes)
    ):
        return True
    if not _may_open_clause(slot, nodes):
        return False
    following, after = node_at(nodes, mark.index + 1), next_word(mark, nodes)
    if after.tag == "CCONJ" or (is_auxiliary(after) and after.word != "had"):
        return False
    is_first = opens_clause(slot, nodes)
    if after.word in ("been", "got", "gonna") or following.word in CLASSES["only before a verb"]:
        return True
    if after.word in ("had", "having") and node_at(nodes, after.index + 1).tag in ("DET", "NOUN"):
        return _lacks_verb(after, nodes)
    if is_first and (after.word in _ONLY_AFTER_A_VERB or _takes_a_complement(after, nodes)):
        return True
    if mark.tag not in ("AUX", "VERB"):
        return is_first and _is_only_verb(after, nodes)
    predicate = clause_of(mark)
    if predicate.tag in ("NOUN", "PROPN") and not predicate.dependents("det", "case"):
        return False  # "{ada}'s dog" is hardly ever "is dog"
    has_verb = _opens_subject(predicate, nodes) or is_auxiliary(next_word(predicate, nodes))
    return predicate is not mark and not has_verb


def _opens_subject(participle: Node, nodes: Sequence[Node]) -> bool:
    """ "{ada}'s collected poems sell well"."""
    noun = _bare_noun_after(participle, nodes)
    return noun is not None and next_word(noun, nodes).tag in ("VERB", "AUX")


def _bare_noun_after(word: Node, nodes: Sequence[Node]) -> Node | None:
    following = node_at(nodes, word.index + 1)
    return following if following.tag == "NOUN" and following.word not in CLASSES["time"] else None


def _may_open_clause(slot: Node, nodes: Sequence[Node]) -> bool:
    before = previous_word(slot, nodes)
    if is_preposition(before):
        return before.word in CLASSES["preposition or subordinator"] or before.word == "like"
    if before.tag in ("VERB", "AUX"):
        return lemma(before.word) in CLASSES["bridge verb"]
    return before.tag != "DET" or before.word == "that"


def _takes_a_complement(verb: Node, nodes: Sequence[Node]) -> bool:
    """ "{ada}'s paid the rent" and "{ada}'s going to", unless a later verb is the clause's."""
    form, following = as_verb(verb.word), node_at(nodes, verb.index + 1)
    if verb.word != "had" and (form is None or form.form in ("base", "s") or form.base == verb.word):
        return False
    opens_object = following.tag in ("DET", "PRON") or following.token.kind == "slot"
    if form is None or form.form != "ing":
        return opens_object or form is None
    return (opens_object or following.word == "to") and _lacks_verb(verb, nodes)


def _is_only_verb(after: Node, nodes: Sequence[Node]) -> bool:
    """ "{ada}'s invited." has no other verb, and nothing to own."""
    following = node_at(nodes, after.index + 1)
    is_bare = following.tag in ("ADP", "ADV", "SCONJ") or following.word in (".", "!", "?", "to")
    is_bare = is_bare or (following.tag == "CCONJ" and is_finite_verb(next_word(following, nodes)))
    owns_nothing = is_bare and after.tag in ("ADJ", "VERB") and after.word not in CLASSES["adverb or noun"]
    is_sentence = nodes[-1].tag == "PUNCT"
    return is_sentence and (owns_nothing or is_preposition(after)) and _lacks_verb(after, nodes)


def _lacks_verb(word: Node, nodes: Sequence[Node]) -> bool:
    later = next((each for each in nodes[word.index + 1 :] if is_finite_verb(each)), None)
    subject = later and own_subject(clause_of(later))
    is_joined = later is not None and (
        previous_word(later, nodes).tag == "CCONJ" or later.token.before.word == "so"
    )
    return later is None or is_joined or (subject is not None and subject.index > word.index)


def _make_verb(slot: Node, mark: Node, nodes: Sequence[Node]) -> None:
    if mark.tag not in ("AUX", "VERB") or mark.head is slot:
        mark.tag, mark.features = "AUX", {"VerbForm": "Fin", "Number": "Sing"}
        after = next_word(mark, nodes)
        form = as_verb(after.word)
        if after.word == "had" or (form is not None and form.form not in ("base", "s")):
            after.tag, after.features = "VERB", {"VerbForm": "Part"}
        predicate = clause_of(after) if after.tag in ("VERB", "AUX", "ADJ") else after.head
        if predicate is not None and predicate.index > mark.index:
            attach(slot, predicate, "nsubj")
            attach(mark, predicate, "aux" if predicate.tag == "VERB" else "cop")
    if slot.function != "nsubj":
        attach(slot, mark if mark.head is slot else clause_of(mark), "nsubj")


def _make_possessive(slot: Node, mark: Node, nodes: Sequence[Node]) -> None:
    mark.tag, mark.features = "PART", {}
    if slot.function == "nsubj" and slot.head is not None and not is_auxiliary(next_word(mark, nodes)):
        slot.relation = "nmod:poss"
    attach(mark, slot, "case")


def refine_owner(role: Role, node: Node, nodes: Sequence[Node]) -> None:
    """The name with its 's is right however the mark is meant, so any doubt keeps the name."""
    before, after = node_at(nodes, node.index - 1), word_after(node, nodes)
    mark = node.token.nodes[-1]
    follows = _noun_follows(after, nodes)
    if follows is not None:
        role.case = "determiner" if follows else "independent"
    if (
        follows is None
        or _may_be_clauses_verb(next_word(mark, nodes), before, nodes)
        or (not follows and not _plainly_stands_alone(before, after))
    ):
        role.doubt = role.doubt or "it is unclear whether a noun follows"
    elif mark is not node and _may_be_verb(mark, after, nodes, follows=follows):
        role.doubt = role.doubt or "its 's may be a verb"
    partner = node_at(nodes, before.index - 1)
    is_joined = before.tag == "CCONJ" and partner.token.kind == "slot"
    if (is_joined and partner.word) or (after.tag == "CCONJ" and _owner_follows(after, nodes)):
        role.doubt = "it shares its noun with another owner"
        role.case = "determiner"
    elif is_joined and _may_own_jointly(role, node, partner):
        role.doubt = "it may be one of two joint owners"
    elif role.case == "independent" and before.word in ("at", "to"):
        role.doubt = role.doubt or "it may name a place"


def _plainly_stands_alone(before: Node, after: Node) -> bool:
    if after.word in ("", ".", "!", "?", ";", ")", '"', "”") or is_auxiliary(after):
        return True
    goes_on = after.tag in ("CCONJ", "ADP", "SCONJ", "PART", "ADV", "ADJ") or after.word == ","
    return (
        goes_on and after.word != "like" and (before.tag in ("AUX", "VERB") or before.word in ("of", "than"))
    )


def _may_be_verb(mark: Node, after: Node, nodes: Sequence[Node], *, follows: bool) -> bool:
    slot = nodes[mark.index - 1]
    if not _may_open_clause(slot, nodes):
        return False
    if not follows:
        return after.token.kind == "word" and not is_auxiliary(after)
    following = node_at(nodes, after.index + 1)
    is_verbal = after.tag in ("ADJ", "VERB") or (
        after.word.endswith("ing") and as_verb(after.word) is not None
    )
    owns_nothing = is_verbal and following.tag in ("PUNCT", "ADP")
    if _opens_subject(after, nodes):
        return False
    is_verbless = nodes[-1].word == "." and not any(map(is_finite_verb, nodes))
    is_joined = any(map(is_nominal, nodes[: slot.index])) and previous_word(slot, nodes).tag in (
        "CCONJ",
        "PUNCT",
    )
    may_be_progressive = after.word.endswith("ing") and nodes[-1].word == "." and not is_joined
    if (owns_nothing or may_be_progressive) and _lacks_verb(after, nodes):
        return True
    return (is_verbless or mark.sureness < _SURE) and (after.tag != "NOUN" or after.token.text.istitle())


def _owner_follows(conjunction: Node, nodes: Sequence[Node]) -> bool:
    other = next_word(conjunction, nodes)
    return any(word.tag == "PART" for word in nodes[other.index : other.index + 4] if word.word == "'s")


def _noun_follows(after: Node, nodes: Sequence[Node]) -> bool | None:
    """Whether the word after a possessive opens what is owned; None where that is unclear."""
    following = node_at(nodes, after.index + 1)
    if after is NOWHERE:
        return False
    if after.token.kind == "punctuation":
        return opens_quotation(after.token) or after.word in "$£€#"
    if after.word in _OPEN_AN_OWNED_PHRASE or after.token.text[:1].isupper():
        return True
    if after.word in _NOUNS_TOO:
        is_verb = after.tag == "AUX" and following.token.kind == "word" and not is_auxiliary(following)
        return not is_verb and following.tag != "DET" and following.token.kind != "slot"
    if after.word in _NEVER_OWNED:
        return False
    if (after.tag in ("NOUN", "PROPN", "NUM") and after.word != "alone") or after.word in CLASSES[
        "adverb or noun"
    ]:
        return True
    verb = as_verb(after.word)
    is_past = verb is not None and verb.form == "past" and verb.base != after.word
    is_adverb = after.word in CLASSES["adverb"] or (after.tag == "ADV" and after.word.endswith("ly"))
    if (is_adverb or is_past) and (following.tag == "PUNCT" or following.word in _NEVER_OWNED):
        return False if after.word in CLASSES["adverb"] else None
    return True


def _may_be_clauses_verb(word: Node, before: Node, nodes: Sequence[Node]) -> bool:
    """ "A friend of {ada}'s works here", where no other word can be the sentence's verb."""
    verb = as_verb(word.word)
    if before.word != "of" or verb is None or verb.form not in ("s", "past") or nodes[-1].word != ".":
        return False
    has_object = node_at(nodes, word.index + 1).tag == "DET"
    return has_object or not any(is_finite_verb(other) for other in nodes if other is not word)


def _may_own_jointly(role: Role, node: Node, partner: Node) -> bool:
    """ "{tom} and {ada}'s house", but not "lives in {town} and {ada}'s dog is ill"."""
    opens_own_clause = role.subject is not None and role.subject.index > partner.index
    is_complement = opens_own_clause and partner.head is not None and partner.head.index < partner.index
    return not (referent_of(partner) == referent_of(node) or role.bound or is_complement)

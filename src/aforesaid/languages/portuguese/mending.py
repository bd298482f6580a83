"""Corrections to a parse, where a word's form or its place leaves no doubt."""

from aforesaid.languages.portuguese.contractions import APART
from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    BEFORE_ITS_VERB,
    clause_of,
    first_word,
    is_finite,
    is_passive,
    is_verb,
    next_word,
    opens_clause,
    previous_word,
    tag,
)
from aforesaid.languages.portuguese.prepositions import Lead, lead_of
from aforesaid.languages.portuguese.subjects import opens_list, verb_of_subject
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_gerund,
    is_imperative,
    is_infinitive,
    is_mostly_verb,
    is_participle,
    is_surely_verb,
    is_third_person,
    is_verb_of,
    may_be_finite,
    verbs_in,
)
from aforesaid.syntax.tokens import EDGE, Token
from aforesaid.syntax.tree import Node, Tree

_BEFORE_A_NOUN = CLASSES["determiner"] | CLASSES["contracted"]
_OPENS_COMPLEMENT = _BEFORE_A_NOUN | CLASSES["preposition"] - {"de"}
_ENDINGS_OF_UNLISTED_VERBS = ("m", "do", "da", "s", "i")


def mend(tree: Tree) -> dict[Token, Lead]:
    """Mend the tree in place, and return what leads into each slot."""
    if not tree.nodes:
        return {}
    for token in tree.tokens:
        if token.kind in ("word", "agreement"):
            _mend_tag(token)
    leads: dict[Token, Lead] = {}
    for token in tree.tokens:
        if token.kind == "slot":
            leads[token] = lead_of(token, leads)
            _mend_slot(token, leads[token])
    return leads


def _mend_tag(token: Token) -> None:
    while len(token.nodes) > 1 and token.nodes[0].word in BEFORE_ITS_VERB:
        token.nodes = token.nodes[1:]  # `agree se casou` is read as its verb

    node, word = token.nodes[0], first_word(token)
    if word == "são" and token.after.word == "e" and is_verb(token.before):  # "está são e salvo"
        node.tag, node.features = "ADJ", {}
    elif _has_slot_as_object(token, word):
        node.tag, node.features = "VERB", {"VerbForm": "Fin"}
    elif is_verb(token):
        node.tag = "NOUN" if _cannot_be_verb(token, word) else node.tag
    elif (token.capital or not token.text.istitle()) and _must_be_verb(token, word):
        node.tag, node.features = "VERB", {"VerbForm": "Inf" if is_infinitive(word) else "Fin"}


def _has_slot_as_object(token: Token, word: str) -> bool:
    """ "… e isenta {x}", where the word could be an adjective or a noun too."""
    stands_so = token.after.kind == "slot" and (token.before.word == "e" or token.before.kind == "slot")
    is_present = any(
        verb.listed and verb.tense == "present" and verb.forms.ele == word for verb in verbs_in(word)
    )
    return (
        stands_so
        and is_present
        and not is_verb(token.after.after)
        and (is_participle(word) or not is_verb(token))
        and not names_a_person(word)
    )


def _cannot_be_verb(token: Token, word: str) -> bool:
    if may_be_finite(word):
        follows_article = token.before.word in APART and token.before.word != "nos"  # "da venda"
        return (follows_article and not is_mostly_verb(word)) or _ends_list_of_nouns(token, word)
    has_a_reading = verbs_in(word) or is_gerund(word) or is_participle(word)
    return not has_a_reading and not word.endswith(_ENDINGS_OF_UNLISTED_VERBS)


def _ends_list_of_nouns(token: Token, word: str) -> bool:
    """ "quer paz e ajuda", "tem nome, marca e conta própria": a bare noun is joined to another."""
    noun = token.before.before
    is_bare = tag(noun) == "NOUN" and (is_verb(noun.before) or noun.before.word == ",")
    lacks_complement = token.after.kind == "punctuation" or token.after.word in ("próprio", "própria")
    return token.before.word == "e" and is_bare and lacks_complement and word in CLASSES["as often a noun"]


def _must_be_verb(token: Token, word: str) -> bool:
    if not verbs_in(word) or is_surely_verb(word):
        return is_surely_verb(word)
    before = previous_word(token)
    if is_infinitive(word):
        return is_mostly_verb(word) and before.word not in _BEFORE_A_NOUN
    if not verbs_in(word)[0].listed or not is_third_person(word):
        return False
    if token.before.word in ("não", "lhe", "lhes", "me", "quem"):
        return is_mostly_verb(word) or not is_participle(word)
    if before.kind == "slot" and opens_clause(previous_word(before)):  # "{x} casa amanhã"
        return not is_finite(next_word(token)) and token.after.word != ":"
    may_open_predicate = before.kind == "slot" or before.word in ("e", "mas", "que")
    takes_de = token.after.word == "de" and is_verb_of(word, "takes de")
    return may_open_predicate and is_mostly_verb(word) and (takes_de or token.after.word in _OPENS_COMPLEMENT)


def _mend_slot(slot: Token, lead: Lead) -> None:
    node, start = slot.nodes[0], lead.start(slot)
    before = previous_word(start)
    if start is not slot:
        _attach(start.nodes[0], node, "det", "DET")
    if not opens_list(slot):
        for other in node.dependents("conj"):
            other.relation = other.relation if is_verb(other.token) else "appos"
    if lead.opens_infinitive:
        _make_subject(node, next_word(slot))
    elif lead.joined is not None:
        _attach(node, lead.joined.nodes[0], "conj")
    elif lead.token is not None:
        _make_oblique(node, lead.token)
    elif (verb := verb_of_subject(slot, start)) is not None:
        _make_subject(node, verb)
    elif before.word in ("e", "ou") and before.before.kind == "slot":
        _join(node, before)
    elif _takes_object(before) and not is_finite(next_word(slot)):
        _attach(node, before.nodes[0], "obj")
    elif before is EDGE and slot.after.word == "," and not node.dependents("conj") and node.head is not None:
        node.relation = "vocative" if _has_another_subject(node) else node.relation


def _takes_object(verb: Token) -> bool:
    return is_verb(verb) and not is_verb_of(verb.word, "copula") and not is_passive(verb)


def _has_another_subject(node: Node) -> bool:
    """ "{ana}, seu pedido chegou", or an order: "{ana}, confira o pedido"."""
    following = next_word(node.token.after)
    return (is_imperative(following.word) and is_verb(following)) or following.word in CLASSES["addressing"]


def _join(node: Node, joiner: Token) -> None:
    """ "{a} e {b}"."""
    first = joiner.before.nodes[0]
    if first.function == "conj":
        return
    _attach(node, first, "conj")
    _attach(joiner.nodes[0], node, "cc")
    verb = next_word(node.token)
    if is_finite(verb) and opens_clause(previous_word(first.token)):
        _make_subject(first, verb)


def _make_subject(node: Node, verb: Token) -> None:
    predicate = verb.nodes[0] if clause_of(verb) is node else clause_of(verb)
    _attach(node, predicate, node.relation if node.function == "nsubj" else "nsubj")
    for other in predicate.dependents("nsubj"):
        if other is not node:
            other.relation = "obj" if other.index > node.index or other.word == "que" else "dislocated"
    for word in list(node.children):
        is_past_the_verb = word.index > verb.nodes[0].index > node.index
        if word.function in ("case", "cop", "aux", "mark") or is_past_the_verb:
            _attach(word, predicate, "mark" if word.function == "case" else word.relation)


def _make_oblique(node: Node, preposition: Token) -> None:
    _attach(preposition.nodes[0], node, "case", "ADP")
    before = previous_word(preposition)
    if is_verb(before) and not node.dependents("cop"):
        _attach(node, before.nodes[0], "obl")
    elif node.function in ("nsubj", "obj", "flat", "appos"):
        if tag(before) == "NOUN":
            _attach(node, before.nodes[-1], "nmod")
        else:
            node.relation = "obl"


def _attach(node: Node, head: Node, relation: str, new_tag: str = "") -> None:
    """Hang a node from a head. Where the head hung below it, the head takes its place."""
    if node is head:
        return
    if any(above is node for above in head.ancestors()):
        _move(head, node.head, node.relation)
    _move(node, head, relation)
    node.sureness, node.tag = 1.0, new_tag or node.tag


def _move(node: Node, head: Node | None, relation: str) -> None:
    if node.head is not head:
        if node.head is not None:
            node.head.children.remove(node)
        if head is not None:
            head.children.append(node)
            head.children.sort(key=lambda child: child.index)
    node.head, node.relation = head, relation

"""Corrections to a parse, where a word's form or its place leaves no doubt."""

from aforesaid.languages.portuguese.clitics import split_clitic
from aforesaid.languages.portuguese.contractions import APART
from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    DASHES,
    QUOTES,
    finite_of,
    first_word,
    is_adverb,
    is_break,
    is_finite,
    is_verb,
    leftwards,
    next_word,
    opens_clause,
    previous_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.prepositions import Lead, lead_of, type_at
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_gerund,
    is_infinitive,
    is_mostly_verb,
    is_participle,
    is_surely_verb,
    is_third_singular,
    is_verb_of,
    lemma,
    may_be_finite,
    verbs_in,
)
from aforesaid.syntax.tokens import EDGE, Token
from aforesaid.syntax.tree import Node, Tree

_SURE = 0.6
_LONGEST_ASIDE = 120
_OPENS_NOUN_PHRASE = CLASSES["determiner"] | CLASSES["contracted"] | CLASSES["preposition"]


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
    node, word = token.nodes[0], first_word(token)
    if is_verb(token):
        if not (
            verbs_in(word)
            or is_gerund(word)
            or is_participle(word)
            or word.endswith(("m", "do", "da", "s", "ei", "i"))
        ) or (
            may_be_finite(word) and not is_mostly_verb(word) and token.before.word in APART.keys() - {"nos"}
        ):
            node.tag = "NOUN"
    elif (token.capital or not token.text.istitle()) and _must_be_verb(token, word):
        node.tag, node.features = "VERB", {"VerbForm": "Inf" if is_infinitive(word) else "Fin"}


def _must_be_verb(token: Token, word: str) -> bool:
    if is_surely_verb(word):
        return True
    before = previous_word(token)
    if is_infinitive(word):
        return is_mostly_verb(word) and before.word not in CLASSES["determiner"] | CLASSES["contracted"]
    if not may_be_finite(word) or not verbs_in(word)[0].listed or word not in verbs_in(word)[0].forms[1::2]:
        return False
    if token.before.word in ("não", "lhe", "lhes", "me", "quem"):
        return is_mostly_verb(word) or not is_participle(word)
    if before.kind == "slot" and opens_clause(previous_word(before)):
        return not is_finite(next_word(token)) and token.after.word != ":"
    follows_clause = before.kind == "slot" or before.word in ("e", "mas", "que")
    return follows_clause and is_mostly_verb(word) and token.after.word in _OPENS_NOUN_PHRASE - {"de"}


def _mend_slot(slot: Token, lead: Lead) -> None:
    start = lead.article if lead.article and not lead.preposition else slot
    node, verb, before = slot.nodes[0], next_word(slot), previous_word(start)
    if lead.article is start:
        attach(start.nodes[0], node, "det", "DET")
    if not _opens_list(slot):
        for other in node.dependents("conj"):
            other.relation = other.relation if is_verb(other.token) else "appos"
    if lead.opens_infinitive:
        _make_subject(node, verb)
    elif lead.joined is not None:
        attach(node, lead.joined.nodes[0], "conj")
    elif lead.token is not None:
        _make_oblique(node, lead.token)
    elif _is_subject_before(start, before, verb, node):
        _make_subject(node, verb)
    elif (
        before.word in ("e", "ou")
        and before.before.kind == "slot"
        and before.before.nodes[0].function != "conj"
    ):
        attach(node, before.before.nodes[0], "conj")
        attach(before.nodes[0], node, "cc")
        if is_finite(verb) and opens_clause(previous_word(before.before)):
            _make_subject(before.before.nodes[0], verb)
    elif (
        is_verb(before) or (is_participle(before.word) and is_verb(previous_word(before)))
    ) and not is_finite(verb):
        if _is_subject_after(before, node):
            _make_subject(node, before)
        elif not is_verb_of(before.word, "copula") and not _is_passive(before):
            attach(node, before.nodes[0], "obj")
    elif (verb := _verb_past_aside(slot, before) or _verb_further_back(slot)) is not EDGE:
        _make_subject(node, verb)


def _opens_list(slot: Token) -> bool:
    """ "{a} e o sócio" and "{a}, Rui e Eva", but not "{a}, brasileiro, casado e residente"."""
    following = slot.after.after
    is_noun_phrase = following.kind in ("slot", "value") or tag(following) in ("DET", "PROPN", "PRON")
    return slot.after.word in ("e", "ou", "nem") or (slot.after.word == "," and is_noun_phrase)


def _verb_past_aside(slot: Token, before: Token) -> Token | None:
    """In "{a}, casado, que mora aqui, declara": the first verb to follow a comma, where it is in the singular."""
    if (
        slot.after.word not in (",", "(")
        or not (before is EDGE or before.word in ("que", ";"))
        or (_opens_list(slot) and slot.nodes[0].dependents("conj"))
    ):
        return None
    for token in rightwards(slot, _LONGEST_ASIDE):
        if is_finite(token) and previous_word(token).word in (",", ")"):
            return token if is_third_singular(token.word) else None
        if is_finite(token) and not any(each.word in CLASSES["relative"] for each in leftwards(token, 8)):
            break
    return None


def _verb_further_back(slot: Token) -> Token:
    """In "Participou da reunião {a}": a person's name is no apposition to a thing."""
    before = slot.before
    if type_at(slot) != "person" or names_a_person(before.word) or before.word in CLASSES["title"]:
        return EDGE
    verb = next((each for each in leftwards(slot) if is_verb(each) or is_break(each)), EDGE)
    finite = finite_of(previous_word(verb) if _is_passive(verb) else verb)
    ends_a_phrase = tag(before) in ("NOUN", "PROPN", "NUM") and not is_finite(next_word(slot))
    return (
        verb
        if ends_a_phrase
        and finite is not EDGE
        and _lacks_subject(finite)
        and not is_verb_of(verb.word, "speaking")
        else EDGE
    )


def _is_subject_before(start: Token, before: Token, verb: Token, node: Node) -> bool:
    is_future_subjunctive = before.word in ("se", "quando", "enquanto", "que", "caso") and is_verb(verb)
    if not (is_finite(verb) or is_future_subjunctive or (start.before.word == "se" and is_verb(verb))):
        return False
    if before.word in ("e", "ou", "nem"):
        is_plural = any(verb.word == each.forms.eles for each in verbs_in(verb.word))
        return before.before is EDGE or (not is_plural and _has_verb_before(before) and before.word == "e")
    if opens_clause(before) or start.before.word == "se":
        return before.word not in (")", *QUOTES) or not start.glued
    is_date = tag(before) == "NUM" or before.word in CLASSES["time"]
    return (is_date and not _has_verb_before(before)) or (
        node.function == "nsubj"
        and not names_a_person(before.word)
        and tag(before) not in ("NOUN", "PROPN", "ADJ", "DET")
    )


def _has_verb_before(token: Token) -> bool:
    return any(map(is_finite, leftwards(token, 40)))


def _is_passive(verb: Token) -> bool:
    return is_participle(verb.word) and is_verb_of(previous_word(verb).word, "copula")


def _lacks_subject(finite: Token) -> bool:
    """A verb for "ele", with nothing before it in its clause that could be its subject."""
    if not any(split_clitic(finite.word)[0] in each.forms[1::2] for each in verbs_in(finite.word)):
        return False
    before, node = previous_word(finite), finite.nodes[0]
    clause = node.head if node.function in ("aux", "cop") and node.head else node
    if any(each.index < node.index and each.word != "que" for each in clause.dependents("nsubj")):
        return False
    if before.kind == "slot":
        return before.nodes[0].function != "nsubj"
    if before.word == "que":
        return is_verb(before.before) or before.nodes[0].function != "nsubj" or tag(before.before) == "ADP"
    return not (before.word in ("e", "mas", "ou") and _has_verb_before(before) and clause.function == "conj")


def _is_subject_after(verb: Token, node: Node) -> bool:
    """ "Chegou {ana}", "foi eleita {ana}" and "…, disse {ana}"."""
    finite = finite_of(previous_word(verb) if _is_passive(verb) else verb)
    if finite is EDGE:
        return False
    before = previous_word(finite)
    if finite is verb and before.word in (",", *DASHES, *QUOTES) and is_verb_of(verb.word, "speaking"):
        return before.word != "," or before.before.word in QUOTES or is_break(node.token.after)
    if lemma(verb.word) in ("ser", "haver") or verb.word == "foi" or not _lacks_subject(finite):
        return False
    is_parsed_so = node.function == "nsubj" and node.sureness > _SURE
    return _is_passive(verb) or is_verb_of(verb.word, "intransitive") or is_parsed_so


def _make_subject(node: Node, verb: Token) -> None:
    predicate = verb.nodes[0]
    if predicate.function in ("aux", "cop") and predicate.head is not None and predicate.head is not node:
        predicate = predicate.head
    if node.function != "nsubj" or node.head is not predicate:
        attach(node, predicate, "nsubj")
    node.sureness = 1.0
    for other in predicate.dependents("nsubj"):
        if other is not node:
            other.relation = "obj" if other.index > node.index or other.word == "que" else "dislocated"
    for word in list(node.children):
        if word.function in ("case", "cop", "aux", "mark") or (word.index > verb.nodes[0].index > node.index):
            attach(word, predicate, "mark" if word.function == "case" else word.relation)


def _make_oblique(node: Node, preposition: Token) -> None:
    attach(preposition.nodes[0], node, "case", "ADP")
    before = next((each for each in leftwards(preposition) if not is_adverb(each)), EDGE)
    if is_verb(before) and not node.dependents("cop"):
        attach(node, before.nodes[0], "obl")
    elif node.function in ("nsubj", "obj", "flat", "appos"):
        if tag(before) == "NOUN":
            attach(node, before.nodes[-1], "nmod")
        else:
            node.relation = "obl"


def attach(node: Node, head: Node, relation: str, new_tag: str = "") -> None:
    """Hang a node from a head. Where the head hung below it, the head takes its place."""
    if any(above is node for above in head.ancestors()):
        _move(head, node.head, node.relation)
    _move(node, head, relation)
    node.sureness, node.tag = 1.0, new_tag or node.tag


def _move(node: Node, head: Node | None, relation: str) -> None:
    if node.head is not None:
        node.head.children.remove(node)
    node.head, node.relation = head, relation
    if head is not None:
        head.children.append(node)
        head.children.sort(key=lambda child: child.index)

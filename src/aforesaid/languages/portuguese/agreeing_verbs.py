"""The verbs that agree with a slot, those whose subject is left out among them."""

from collections.abc import Iterator
from itertools import takewhile

from aforesaid.languages.portuguese.order import (
    CLAUSE,
    SENTENCE,
    clause_of,
    finite_of,
    first_word,
    has_verb_before,
    is_break,
    is_finite,
    is_tensed,
    is_verb,
    leftwards,
    next_word,
    previous_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.slot_role import SlotRole
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_participle,
    is_third_singular,
    is_verb_of,
    lemma,
    verbs_in,
)
from aforesaid.syntax.clauses import first_conjunct
from aforesaid.syntax.phrases import is_listed
from aforesaid.syntax.tokens import EDGE, Token
from aforesaid.syntax.tree import Node

_JOINERS = ("e", "mas", "ou", "nem", ";", "porém")
_NO_OTHER_SUBJECTS = (CLASSES["relative"] - {"quem"}) | {"se"}
_LIKELY, _SURE = 0.5, 0.85
_ENDS_THE_VOICE = ('"', "“", "”", ":")


def agreeing_verbs(role: SlotRole, node: Node) -> list[Token]:
    """In order. Where one may or may not be the slot's, the role is given a doubt."""
    parsed = [verb.token for verb in role.verbs if not has_another_subject(verb.token, role)]
    if role.lead.preposition == "de" and role.lead.follows("NOUN") and parsed:
        _doubt(role, parsed.pop())  # in "o filho de {x}, que", the relative is as likely the son's
        parsed = []
    verbs = {*parsed, *_verbs_by_order(role, node)}
    if verbs:
        first = min(verbs, key=_place)
        verbs |= {*later_verbs(first, verbs, role), *_fronted_verb(role)}
    return sorted(verbs, key=_place)


def _place(token: Token) -> int:
    return token.nodes[0].index


def _doubt(role: SlotRole, verb: Token) -> None:
    role.verb_doubt = f"it is unclear whose verb {verb.text!r} is"


def _verbs_by_order(role: SlotRole, node: Node) -> Iterator[Token]:
    slot, predicate = role.token, first_conjunct(node).head
    following, before = next_word(slot), previous_word(role.lead.start(slot))
    if role.case == "subject" and predicate is not None and (role.partners or not is_listed(node)):
        if is_tensed(following) or role.lead.opens_infinitive:
            yield following
        elif (verb := finite_of(predicate.token)) is not EDGE:
            yield verb
        else:
            yield from (each.token for each in predicate.dependents("aux", "cop") if is_tensed(each.token))
    if slot.after.word == "," and slot.after.after.word == "que" and role.lead.preposition != "de":
        verb = next_word(slot.after.after)
        if is_finite(verb) and not has_another_subject(verb, role):
            yield verb
    is_ser = is_finite(before) and any(verb.infinitive == "ser" for verb in verbs_in(before.word))
    if is_ser and not is_listed(node) and not is_verb(following) and before.before.word not in ("ou", "isto"):
        yield before  # "O locador sou eu"


def has_another_subject(verb: Token, role: SlotRole) -> bool:
    """Other than this slot. A verb with none at all counts too: "há", "é preciso"."""
    before, after = previous_word(verb), next_word(verb)
    if role.token in (before, after) or before in role.partners:
        return False
    is_noun_next = after.word in CLASSES["determiner"] and after.after.word not in CLASSES["time"]
    is_subject_next = is_noun_next and is_verb_of(verb.word, "intransitive")
    if (
        is_subject_next
        or (before.kind == "slot" and is_break(before.before))
        or _is_impersonal(verb, before, after)
    ):
        return True
    ours = (first_conjunct(role.node), role.node.head) if role.node else ()
    subjects = clause_of(verb).dependents("nsubj", "csubj")
    return any(each not in ours and _can_be_subject(each, verb, before) for each in subjects)


def _can_be_subject(subject: Node, verb: Token, before: Token) -> bool:
    """The parser's word for it is taken only where word order allows it."""
    if subject.index < verb.nodes[0].index:
        opens_its_clause = before.word in (*_JOINERS, "que") or before.word in CLASSES["subordinator"]
        return not opens_its_clause and subject.word not in _NO_OTHER_SUBJECTS
    has_no_object = verb.nodes[0].function in ("aux", "cop") or "se" in (verb.before.word, verb.word[-2:])
    return subject.sureness > (_LIKELY if has_no_object else _SURE)


def _is_impersonal(verb: Token, before: Token, after: Token) -> bool:
    infinitive = lemma(verb.word)
    is_idiom = f"{verb.before.word} {verb.word}" in CLASSES["idiom"]
    if is_idiom or (
        after.word == "que"
        and "se" in (verb.before.word, verb.word[-2:])
        and is_verb_of(verb.word, "speaking")
    ):
        return True  # "ou seja", "observa-se que"

    if infinitive == "haver":
        return not is_participle(after.word)
    if infinitive in CLASSES["impersonal"]:
        return before.word not in _JOINERS  # but "chegou e tratou do caso"
    if infinitive in ("poder", "dever"):
        return verb.word.endswith("-se") or (
            before is not verb.before and verb.before.word == "se"
        )  # "não se pode negar"
    return is_verb_of(verb.word, "copula") and after.word in CLASSES["impersonal predicate"]


def later_verbs(first: Token, known: set[Token], role: SlotRole) -> Iterator[Token]:
    """Those with no subject that go on from one of ours: "chegou e disse que volta"."""
    is_ours, ours, last = True, first, first
    for token in rightwards(first, SENTENCE):
        is_ours = is_ours and token.word not in _ENDS_THE_VOICE
        if not is_tensed(token):
            continue
        if (
            token in known
            and not is_ours
            and _tense(token) == _tense(last) != _tense(ours)
            and previous_word(token).before.word != ","
        ):
            known.discard(token)  # "comprou uma casa que fica aqui e tem piscina"
        is_ours = token in known or (is_ours and _goes_on(token, role))
        if is_ours:
            ours = token
            yield token
        last = token


def _tense(verb: Token) -> str:
    return next((each.tense for each in verbs_in(verb.word)), "")


def _goes_on(verb: Token, role: SlotRole) -> bool:
    opener = _opener_of(verb)
    is_reported_state = opener.word == "que" and is_verb(opener.before) and _may_be_about_something_else(verb)
    if not is_third_singular(first_word(verb)) or (has_another_subject(verb, role) and not is_reported_state):
        return False
    subject_opener = previous_word(role.lead.start(role.token))
    if opener.word == ",":
        # "{x} chegou, viu e venceu" and "Quando {x} sair, deverá", but not "A casa onde {x} mora, fica".
        has_no_other = is_break(subject_opener) or (
            subject_opener.word in CLASSES["subordinator"] and is_break(subject_opener.before)
        )
        is_fronted = role.lead.opens_infinitive and not has_verb_before(
            role.token
        )  # "No caso de {x} sair, deverá"
        is_main_clause = role.case == "subject" and (has_no_other or is_fronted)
        is_attribution = is_verb_of(verb.word, "speaking") and verb.after.word != "que"
        return (is_main_clause or clause_of(verb).function == "conj") and not is_attribution
    if opener.word in _JOINERS:
        # "A ONU admitiu que {x} errou, mas recusou" goes back to the first subject.
        is_unclear = subject_opener.word == "que" and opener.before.word == "," and not role.continues
    elif opener.word in CLASSES["subordinator"] or (opener.word == "que" and _is_no_subject(opener, verb)):
        is_unclear = _may_be_about_something_else(verb)
    else:
        return False
    if is_unclear:
        _doubt(role, verb)
    return not is_unclear


def _opener_of(verb: Token) -> Token:
    """The word that opens its clause, past any aside: "e, depois do jogo, saiu"."""
    opener = previous_word(verb)
    if opener.word != ",":
        return opener
    aside = takewhile(lambda token: not is_finite(token), leftwards(opener))
    earlier = next((each.before for each in aside if each.word == ","), EDGE)
    return earlier if earlier.word in ("e", "mas", "que") else opener


def _is_no_subject(que: Token, verb: Token) -> bool:
    """ "disse que volta", "o carro que comprou" and "faz o que quer", but not "o carro que bateu"."""
    before = que.before
    if before.word == "o" and not is_break(before.before):
        return not is_verb_of(verb.word, "intransitive") and not is_verb_of(verb.word, "copula")
    said = next((token for token in leftwards(que, 3) if is_verb(token)), EDGE)
    is_reported = before.kind == "slot" and is_verb_of(said.word, "speaking")  # "disse a {x} que"
    is_conjunction = (
        is_reported or is_verb(before) or before.word in CLASSES["before que"] or tag(que) == "SCONJ"
    )
    return is_conjunction or que.nodes[0].function == "obj"


def _may_be_about_something_else(verb: Token) -> bool:
    """ "disse que foi um erro"."""
    following = next_word(verb)
    is_ser = any(each.infinitive == "ser" for each in verbs_in(verb.word))
    return is_ser and tag(following) in ("DET", "PRON") and following.word not in CLASSES["contracted"]


def _fronted_verb(role: SlotRole) -> Iterator[Token]:
    """In a clause that opens the sentence with no subject: "Se atrasar o aluguel, {x} pagará"."""
    start = role.lead.start(role.token)
    if role.case != "subject" or start.before.word != ",":
        return
    *_, opener = leftwards(start, CLAUSE)
    verb = next_word(opener)
    is_opened = opener.before is EDGE and opener.word in CLASSES["subordinator"] and is_tensed(verb)
    is_aside = is_verb_of(verb.word, "speaking")  # "Como disse, {x} saiu"
    if is_opened and not (is_aside or has_another_subject(verb, role) or _may_be_about_something_else(verb)):
        yield verb

"""The words of a sentence that agree with a slot: verbs, predicatives and reflexives."""

from collections.abc import Iterator

from aforesaid.languages.portuguese.clitics import split_clitic
from aforesaid.languages.portuguese.order import (
    finite_of,
    is_break,
    is_clitic,
    is_finite,
    is_nonfinite,
    is_verb,
    leftwards,
    next_word,
    previous_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.predicatives import described_beside, predicatives_after
from aforesaid.languages.portuguese.slot_role import SlotRole
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_infinitive,
    is_participle,
    is_verb_of,
    lemma,
    verbs_in,
)
from aforesaid.syntax.clauses import first_conjunct, is_predicate, own_subject, predicate_of
from aforesaid.syntax.cues import Cues
from aforesaid.syntax.phrases import is_listed
from aforesaid.syntax.tokens import EDGE, Token
from aforesaid.syntax.tree import Node

_LONGEST_SENTENCE = 150
_JOINERS = ("e", "mas", "ou", "nem", ",", ";", "porém")
_SUBORDINATORS = ("porque", "quando", "se", "embora", "enquanto", "pois", "caso", "onde", "como")
_CONDITIONS = ("se", "quando", "enquanto", "que", "caso", "conforme", "como")
_BEFORE_INFINITIVE = ("a", "de", "para", "por", "sem", "em", "ao", "após", "até", "que", "e", "ou", ",")


def read_concord(role: SlotRole, cues: Cues) -> None:
    slot, node = role.token, role.node
    assert node is not None
    own = set(_own_verb(role))
    verbs = {verb.token for verb in role.verbs if _is_in_reach(verb.token, role)} | own
    if (
        role.case == "subject"
        and is_listed(node)
        and not verbs
        and {slot.before.word, slot.after.word} & {"e", ","}
    ):
        first = first_conjunct(node)
        role.partners = [each.token for each in (first, *first.dependents("conj")) if not is_predicate(each)]
        if first.head is not None:
            verbs = {
                each.token
                for each in (*first.head.dependents("aux", "cop"), first.head)
                if is_finite(each.token)
            }
    verbs = {verb for verb in verbs if verb in own or not _has_own_subject(verb, role)}
    verbs |= set(_later_verbs(verbs, role)) | set(_earlier_verbs(verbs, role))
    ordered = sorted(verbs, key=lambda verb: verb.nodes[0].index)
    role.verbs = [verb.nodes[0] for verb in ordered]
    chain = [each for verb in ordered for each in _with_its_infinitives(verb)]
    role.predicatives = [
        *(word for verb in chain for word in predicatives_after(verb)),
        *described_beside(slot, role.case, role.lead),
    ]
    role.reflexives = [word for verb in chain for word in _reflexives_of(verb)]
    if role.case == "subject" and not verbs and not role.partners and any(map(is_finite, rightwards(slot))):
        role.verb_doubt = "it is unclear which verb is its own"


def _own_verb(role: SlotRole) -> Iterator[Token]:
    """The verb beside it, which word order gives."""
    slot = role.token
    assert role.node is not None
    verb = next_word(slot)
    is_next = is_finite(verb) or (
        is_verb(verb)
        and is_infinitive(verb.word)
        and role.node.head is not None
        and role.node.head.index > role.node.index
    )
    if role.case == "subject" and not is_listed(role.node) and is_next:
        yield verb
    elif (
        role.case == "subject"
        and role.node.head is not None
        and role.node.head.index < role.node.index
        and not is_listed(role.node)
    ):
        head = role.node.head.token
        if (verb := finite_of(head if is_verb(head) else previous_word(head))) is not EDGE:
            yield verb
    if slot.after.word == "," and slot.after.after.word == "que" and role.lead.preposition != "de":
        verb = next_word(slot.after.after)
        if is_finite(verb) and not _has_own_subject(verb, role):
            yield verb
    before = previous_word(role.lead.article or slot)
    if (
        not role.lead.preposition
        and is_finite(before)
        and lemma(before.word) in ("ser", "ir")
        and not is_listed(role.node)
        and not is_verb(next_word(slot))
    ):
        yield before  # "O locador sou eu"


def _is_in_reach(verb: Token, role: SlotRole) -> bool:
    """After "o filho de {x}, que", the relative is as likely the other noun's."""
    return not (
        role.lead.preposition == "de"
        and role.lead.token
        and tag(role.lead.token.before) == "NOUN"
        and _has_rival(role, verb)
    )


def _has_rival(role: SlotRole, verb: Token) -> bool:
    role.verb_doubt = f"it is unclear whose verb {verb.text!r} is"
    return True


def _has_own_subject(verb: Token, role: SlotRole) -> bool:
    """Other than this slot. A verb with none at all counts too: "há", "é preciso"."""
    before, after = previous_word(verb), next_word(verb)
    assert role.node is not None
    if role.token in (before, after) or before in role.partners:
        return False
    clause = _clause_of(verb)
    subject = own_subject(clause)
    if subject is not None and subject.relation != "expl":
        is_ours = subject is first_conjunct(role.node) or role.node.head is subject
        return not is_ours and subject.word not in CLASSES["relative"]
    if before.kind == "slot" and is_break(before.before):
        return True
    if (
        lemma(verb.word) in CLASSES["impersonal"]
        and not is_participle(after.word)
        and (before.word not in _JOINERS or lemma(verb.word) == "haver")
    ):
        return True
    if (
        is_verb_of(verb.word, "intransitive")
        and after.word in ("o", "os", "as", "um", "uma", "sua", "seu")
        and after.after.word not in CLASSES["time"]
    ):
        return True
    if verb.before.word == "se" and lemma(verb.word) in ("poder", "dever") and tag(verb.before) != "SCONJ":
        return True  # "não se pode negar"
    if lemma(verb.word) in ("ser", "ficar", "estar", "parecer") or verb.word == "foi":
        return after.word in CLASSES["impersonal predicate"] or after.word == "que"
    return False


def _clause_of(verb: Token) -> Node:
    node = verb.nodes[0]
    return node.head if node.function in ("aux", "cop") and node.head is not None else node


def _later_verbs(verbs: set[Token], role: SlotRole) -> Iterator[Token]:
    """Those with no subject that go on from one of ours: "chegou e disse que volta"."""
    if not verbs:
        return
    first = min(verbs, key=lambda verb: verb.nodes[0].index)
    is_ours = True
    for token in rightwards(first, _LONGEST_SENTENCE):
        if token.word in ('"', "“", "”", ":"):
            is_ours = False
        if not is_finite(token) and not _is_future_subjunctive(token):
            continue
        if token in verbs:
            is_ours = True
        elif is_ours and _goes_on(token, role):
            yield token
        else:
            is_ours = False


def _is_future_subjunctive(token: Token) -> bool:
    opener = previous_word(token)
    has_opener = opener.word in _CONDITIONS or (token.before.word == "se" and is_break(opener))
    return is_verb(token) and is_infinitive(token.word) and has_opener and not is_verb(opener.before)


def _goes_on(verb: Token, role: SlotRole) -> bool:
    opener = previous_word(verb)
    if opener.word == "," and not is_verb(opener.before):
        # Past an aside: "e, depois, saiu".
        earlier = next((each.before for each in leftwards(opener) if each.word == ","), EDGE)
        opener = earlier if earlier.word in ("e", "mas", "que") else opener
    if not any(
        split_clitic(verb.word)[0] == each.forms.ele for each in verbs_in(verb.word)
    ) or _has_own_subject(verb, role):
        return False
    if opener.word == "que":
        is_conjunction = (
            is_verb(opener.before)
            or opener.before.word in ("e", "já", "para", "sem", "até", "desde", "sempre", "assim")
            or tag(opener) == "SCONJ"
        )
        if not is_conjunction and opener.nodes[0].function != "obj":
            return False
    elif opener.word == ",":
        is_main = any(
            each.word in _SUBORDINATORS and each.after is role.token for each in leftwards(opener, 30)
        )
        is_attribution = is_verb_of(verb.word, "speaking") and verb.after.word != "que"
        return (is_main or _clause_of(verb).function == "conj") and not is_attribution
    elif opener.word not in (*_JOINERS, *_SUBORDINATORS) and not (
        verb.before.word == "se" and tag(verb.before) == "SCONJ"
    ):
        return False
    elif opener.word in _JOINERS:
        # "A ONU admitiu que {x} errou, mas recusou" goes back to the first subject.
        is_reported = (
            previous_word(role.lead.article or role.token).word == "que" and opener.before.word == ","
        )
        if is_reported and not role.continues:
            role.verb_doubt = f"it is unclear whose verb {verb.text!r} is"
        return not is_reported or role.continues
    if _may_be_about_something_else(verb):
        role.verb_doubt = f"it is unclear whose verb {verb.text!r} is"
        return False
    return True


def _may_be_about_something_else(verb: Token) -> bool:
    """ "disse que foi um erro", "disse que se trata de"."""
    is_ser = any(each.infinitive == "ser" for each in verbs_in(verb.word))
    return (
        is_ser
        and tag(next_word(verb)) in ("DET", "PRON")
        and next_word(verb).word not in CLASSES["contracted"]
    )


def _earlier_verbs(verbs: set[Token], role: SlotRole) -> Iterator[Token]:
    """In a clause that opens the sentence with no subject: "Se atrasar o aluguel, {x} pagará"."""
    start = role.lead.article or role.token
    if not verbs or role.case != "subject" or start.before.word != ",":
        return
    clause = list(leftwards(start, 30))
    opener = clause[-1]
    verb = opener.after if is_verb(opener.after) else next_word(opener)
    is_opened = opener.before is EDGE and opener.word in (*_SUBORDINATORS, "assim", "logo")
    if (
        is_opened
        and is_verb(verb)
        and (is_finite(verb) or is_infinitive(verb.word))
        and not is_verb_of(verb.word, "speaking")
    ):
        if not _has_own_subject(verb, role) and not _may_be_about_something_else(verb):
            yield verb


def _with_its_infinitives(verb: Token) -> Iterator[Token]:
    """ "deve ser", "tem sido", "acabou de ser", "saiu para se tratar"."""
    yield verb
    for token in rightwards(verb, 25):
        if (
            is_finite(token)
            or (token.kind == "slot" and token.before.word not in ("em", "de"))
            or is_break(token)
        ):
            return
        if is_verb(token) and is_nonfinite(token):
            before = previous_word(token)
            is_chained = before is verb or (
                before.word in _BEFORE_INFINITIVE and previous_word(before) is verb
            )
            is_purpose = before.word in ("para", "ao", "sem", "após", "e", "ou") and not is_verb_of(
                verb.word, "delegating"
            )
            if not (
                is_chained or (is_purpose and not is_participle(token.word) and not _is_passive(token))
            ) or (own_subject(predicate_of(token.nodes[0])) is not None and not is_chained):
                return
            yield token
            verb = token


def _is_passive(verb: Token) -> bool:
    """ "mandou o carro para ser consertado" is about the car."""
    return is_verb_of(verb.word, "copula") and tag(previous_word(previous_word(verb))) == "NOUN"


def _reflexives_of(verb: Token) -> Iterator[Token]:
    if split_clitic(verb.word)[1] == "se":
        yield verb
    for token in (verb.before, verb.before.before):
        if (
            token.word == "se"
            and is_clitic(token)
            and token.before is not EDGE
            and (token.after is verb)
            and not _is_condition(token)
        ):
            yield token
    for token in rightwards(verb, 8):
        if is_verb(token) or is_break(token):
            break
        if token.word in ("si", "consigo"):
            yield token


def _is_condition(se: Token) -> bool:
    """The "se" of "perguntou se pode" and of ", se quiser"."""
    return (
        is_break(se.before)
        or (
            tag(se) == "SCONJ"
            and se.before.kind != "slot"
            and not (is_infinitive(se.after.word) and is_verb(se.before))
        )
        or (is_verb(se.before) and is_finite(se.after))
    )

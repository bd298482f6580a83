"""A Portuguese slot's role: what its tree says, held against word order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from aforesaid.document import Mode
from aforesaid.languages.portuguese.bare_names import read_bareness
from aforesaid.languages.portuguese.concord import read_concord
from aforesaid.languages.portuguese.contractions import CONTRACTING
from aforesaid.languages.portuguese.mending import mend
from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    is_break,
    is_clitic,
    is_editable,
    is_finite,
    is_nonfinite,
    is_verb,
    leftwards,
    next_word,
    previous_word,
    tag,
)
from aforesaid.languages.portuguese.owners import owned_by
from aforesaid.languages.portuguese.parsing import PARSING
from aforesaid.languages.portuguese.placement import verb_taking
from aforesaid.languages.portuguese.prepositions import Lead, referent_at
from aforesaid.languages.portuguese.slot_role import SlotRole, slot_role
from aforesaid.languages.portuguese.words import CLASSES, is_verb_of, lemma, verbs_in
from aforesaid.syntax.clauses import governor_of, predicate_of, referent_of
from aforesaid.syntax.cues import Cues
from aforesaid.syntax.parser import parse
from aforesaid.syntax.reading import read_trees
from aforesaid.syntax.roles import Reading, Role
from aforesaid.syntax.tokens import Token
from aforesaid.syntax.tree import Node

_LONGEST_CLAUSE = 60


def _is_plural_verb(verb: Node) -> bool | None:
    found = verbs_in(verb.word)
    return any(verb.word == each.forms.eles for each in found) if found else None


CUES = Cues(
    lemma=lemma,
    shows_agreement=lambda node: is_finite(node.token),
    is_plural_verb=_is_plural_verb,
    least_sureness=0.5,
    titles=CLASSES["title"],
    relatives=CLASSES["relative"],
    disjunctions=frozenset(["ou"]),
    subject_control=CLASSES["subject control"],
    delegating=CLASSES["delegating"],
    place_prepositions=frozenset(["sob", "após", "até", "desde", "segundo", "conforme", "como"]),
    existential=frozenset(["há", "havia", "houve", "haverá", "haja", "eis"]),
    greetings=CLASSES["greeting"] | CLASSES["salute"],
    naming_nouns=frozenset(["nome"]),
    naming_phrases=CLASSES["naming phrase"],
    introducers=frozenset(["eu", "nós"]),
)


def read(sentences: Sequence[list[Token]], mode: Mode) -> list[Reading]:
    trees = parse(sentences, PARSING)
    leads = {slot: lead for tree in trees for slot, lead in mend(tree).items()}
    readings = read_trees(trees, CUES, mode)
    for reading in readings:
        for token, roles in reading.roles.items():
            if token in leads:
                reading.roles[token] = tuple(_refined(role, leads) for role in roles)
        _keep_subjects_that_clitics_lean_on(reading)
    if len(sentences) > 1 and _is_headline(sentences[0]):
        roles_of = readings[0].roles
        readings[0].roles = {token: tuple(map(in_headline, roles)) for token, roles in roles_of.items()}
    return readings


def _is_headline(tokens: list[Token]) -> bool:
    """A text's first line, with no stop, in the present tense."""
    verb = next(filter(is_finite, tokens), None)
    is_line = tokens[0].part <= 1 and tokens[-1].kind != "punctuation"
    return is_line and verb is not None and verbs_in(verb.word)[0].tense == "present"


def in_headline(role: Role) -> Role:
    """ "Flamengo vence Palmeiras no Maracanã": only after a preposition does a name keep its article."""
    lead = slot_role(role).lead
    return role if lead.preposition or lead.article else replace(role, bare=True)


def _refined(neutral: Role, leads: Mapping[Token, Lead]) -> SlotRole:
    role, slot = slot_role(neutral), neutral.token
    role.lead = lead = leads[slot]
    if lead.preposition and not lead.opens_infinitive:
        _read_oblique(role, lead)
    if lead.article is not None:
        role.bare, role.follows_determiner = False, True
        if role.no_pronoun == role.keeps_name and "determiner" in role.no_pronoun:
            role.no_pronoun = role.keeps_name = ""
    read_bareness(role)
    if role.case == "subject":
        _read_subject(role)
    else:
        role.host = None if role.doubt or role.no_pronoun else verb_taking(slot, lead)
        _check_binding(role)
    read_concord(role, CUES)
    return role


def _read_oblique(role: SlotRole, lead: Lead) -> None:
    role.case = "oblique"
    if lead.token is not None and lead.preposition in CONTRACTING:
        if is_editable(lead.token):
            role.preposition = lead.token
        else:
            role.no_pronoun = "the preposition before it is data, which cannot be contracted"
    if not role.doubt:
        role.owned = owned_by(lead)


def _read_subject(role: SlotRole) -> None:
    slot = role.token
    start, verb = role.lead.article or slot, next_word(slot)
    is_stressed = start.before.word in CLASSES["focus"] or slot.after.word in (
        "também",
        "mesmo",
        "mesma",
        "sim",
    )
    if start.before.word in CLASSES["focus"] - {"também"}:
        role.doubt = role.doubt or f"it follows {start.before.text!r}"
    role.droppable = is_verb(verb) and not (is_stressed or role.doubt or role.no_pronoun)
    if is_break(start.before) and is_clitic(slot.after):
        role.droppable = False
    role.continues = role.continues and _carries_on(role)


def _carries_on(role: SlotRole) -> bool:
    """Whether the last subject is the same, and its clause is still open: not "O carro que {x} comprou caiu e {x}"."""
    assert role.node is not None
    referent = referent_at(role.token)
    for token in leftwards(role.token, _LONGEST_CLAUSE):
        if is_finite(token):
            subject = governor_of(predicate_of(token.nodes[0]), CUES).subject
            return referent_of(subject) == referent
    return False


def _check_binding(role: SlotRole) -> None:
    """Only with nobody else between it and the subject is a slot sure to point to that subject."""
    if role.bound and _has_another_agent(role):
        role.bound = role.reflexive = False
        role.subject = None
    after_noun = (
        role.lead.preposition == "de"
        and role.lead.token
        and tag(role.lead.token.before) in ("NOUN", "ADJ", "PROPN", "NUM")
    )
    if (
        role.lead.token is not None
        and role.lead.token.before.kind == "slot"
        and role.lead.token.before.before.word == "de"
    ):
        role.reflexive = role.reflects = False  # "agradece a confiança de {b} em {a}"
    if role.owned is not None or after_noun:
        role.reflexive = role.reflects = False
        role.case = "determiner" if role.bound else role.case


def _has_another_agent(role: SlotRole) -> bool:
    """In "{a} nomeia {b} para representar {a}", the infinitive is someone else's."""
    referent, verb = referent_at(role.token), None
    for token in leftwards(role.token, _LONGEST_CLAUSE):
        if token.kind == "slot" and referent_at(token) == referent:
            return False
        if verb is None:
            verb = token if is_verb(token) else None
            if verb is not None and not is_nonfinite(verb):
                return False
        elif (
            token.kind == "slot"
            or tag(token) == "PROPN"
            or (tag(token) == "NOUN" and names_a_person(token.word))
        ):
            if token.before.word not in ("em", "de", "no", "na", "do", "da"):
                return True
        elif is_finite(token):
            return is_verb_of(token.word, "delegating")
    return False


def _keep_subjects_that_clitics_lean_on(reading: Reading) -> None:
    """ "Nós o convidamos" cannot lose its first word."""
    roles = {token: slot_role(each[0]) for token, each in reading.roles.items()}
    for role in roles.values():
        verb = role.host
        while (
            verb is not None
            and is_nonfinite(verb)
            and is_verb(previous_word(verb))
            and is_verb_of(previous_word(verb).word, "perfect")
        ):
            verb = previous_word(verb)
        subject = roles.get(verb.before) if verb is not None else None
        if subject is not None and is_break((subject.lead.article or subject.token).before):
            subject.droppable = False

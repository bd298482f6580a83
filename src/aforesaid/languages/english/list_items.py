"""A subject whose verbs open the items of a list: "It is agreed that {ada}:", "- pays the rent"."""

from aforesaid.languages.english.words import CLASSES, as_verb
from aforesaid.syntax.roles import Reading, Role
from aforesaid.syntax.tokens import EDGE, Token

_AUXILIARIES = CLASSES["singular auxiliary"] | CLASSES["modal"]
_ADVERBS = CLASSES["adverb"] | CLASSES["before a verb"]


def subject_of_item(tokens: list[Token]) -> Token | None:
    """The slot before the colon, if this item opens with a verb that could be its own."""
    colon = tokens[0].item_of
    if colon is None:
        return None
    slot = colon.before.before if _is_adverb(colon.before) else colon.before
    if slot.kind != "slot" or getattr(slot.source, "possessive", False):
        return None
    opens_clause = slot.before.word in CLASSES["subordinator"] or slot.before.word == ","
    is_subject = opens_clause or (slot.before is EDGE and slot.after is not colon)
    verb = next((token for token in tokens if not _is_adverb(token)), EDGE)
    return slot if is_subject and _may_be_finite(verb) else None


def _is_adverb(token: Token) -> bool:
    return token.word in _ADVERBS or (token.word.endswith("ly") and as_verb(token.word) is None)


def _may_be_finite(token: Token) -> bool:
    form = as_verb(token.word)
    return token.word in _AUXILIARIES or (form is not None and form.form in ("s", "past") and form.listed)


def with_subject(tokens: list[Token], slot: Token) -> list[Token]:
    """The item as a whole sentence, with a silent copy of the slot in front."""
    copy = Token("slot", "the subject of the list", "", slot.part, source=slot.source)
    first = tokens[0]
    copy.before, copy.after, first.before = EDGE, first, copy
    first.capital = False  # an `agree` keeps the case that the author gave it
    return [copy, *tokens]


def hand_verbs_over(item: Reading, copy: Token, subject: Role) -> None:
    own, *_ = item.roles.pop(copy)
    item.subject = None
    if not subject.leads_items:
        subject.leads_items, subject.case, subject.verbs = True, "subject", ()
        subject.reflexive = subject.reflects = subject.proper = False
        subject.no_pronoun = subject.doubt = subject.verb_doubt = ""
        subject.keeps_name = subject.keeps_name if subject.quoted else ""
    subject.verbs = [*subject.verbs, *own.verbs]
    subject.verb_doubt = subject.verb_doubt or own.verb_doubt

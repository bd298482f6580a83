"""The verbs that change when one person is called "they"."""

from aforesaid.document import Slot
from aforesaid.entity import Entity, Referent
from aforesaid.languages.english.clauses import Clause, opens_question
from aforesaid.languages.english.pronouns import pronouns_of
from aforesaid.languages.english.tagging import FINITE, NOMINAL, base_of, next_word, previous_word
from aforesaid.languages.english.words import CLASSES, as_verb, without_s
from aforesaid.languages.interface import Edit, in_case_of
from aforesaid.syntax.tokens import EDGE, Token

_LONGEST_SENTENCE = 80
_INVERTING = frozenset(["so", "nor", "neither", "here", "there"])


def is_singular_they(referent: Referent) -> bool:
    if not isinstance(referent, Entity) or referent.plural:
        return False
    pronouns = pronouns_of(referent)
    return pronouns is not None and pronouns.subject == "they"


def plural_verbs(subject: Token, verb: Token, clause: Clause) -> list[Edit] | None:
    """The changes to the subject's first verb and those joined to it; None if any is uncertain."""
    if verb is subject.before and verb.kind == "agreement":
        return None  # it is inflected before the subject is worded
    verbs = [verb]
    embedded = _is_inside_anothers_clause(subject, clause)  # so a later verb may belong to another subject
    token = subject if verb is subject.before else verb
    for _ in range(_LONGEST_SENTENCE):
        token = token.after
        if token is EDGE or token.word == ";" or _starts_main_clause(token):
            # Joined verbs end with a conjunction. After a bare comma comes "..., says the boss".
            is_unfinished = len(verbs) > 1 and _follows_bare_comma(verbs[-1])
            if token.word == ";" and token.after.tag == "auxiliary":
                return None
            return None if is_unfinished else _edits([verb for verb in verbs if _is_singular(verb)])
        before = previous_word(token)
        is_joined = before.tag in ("conjunction", "comma") or token.before.word == "then"
        if is_joined and _is_singular(token):
            if embedded or _may_precede_its_subject(token):
                return None
            if token.tag not in FINITE and _may_be_verb(token, before):
                return None
            if token.tag in FINITE:
                verbs.append(token)
        elif token.tag in FINITE and not is_joined and not _is_participle(token, verb):
            embedded = True
        elif before.tag in NOMINAL and _is_singular(token):
            # "thinks the bus stops here and turns left"
            expects_clause = clause.parent is not None or base_of(verb) in CLASSES["bridge verb"]
            embedded = embedded or expects_clause or getattr(as_verb(token.word), "listed", False)
    return None


def _is_inside_anothers_clause(subject: Token, clause: Clause) -> bool:
    """ "{tom} waits until {sam} arrives and then leaves"."""
    outer = clause.parent
    if outer is None or outer.verb is None:
        return False
    return getattr(outer.subject and outer.subject.source, "referent", None) != getattr(
        subject.source, "referent", None
    )


def _follows_bare_comma(verb: Token) -> bool:
    return previous_word(verb).tag == "comma" and verb.before.word != "then"


def _may_precede_its_subject(verb: Token) -> bool:
    """ "and so does the dog", "but does the dog sing?", "..., reports the paper, and"."""
    is_aside = verb.before.tag == "comma" and base_of(verb) in CLASSES["speech verb"]
    return is_aside or opens_question(verb) or (verb.tag == "auxiliary" and verb.before.word in _INVERTING)


def _starts_main_clause(token: Token) -> bool:
    if token.tag == "auxiliary":
        return _may_precede_its_subject(token) and _may_be_subject(token.after)
    return _may_be_subject(token) and token.before.tag == "conjunction" and next_word(token).tag in FINITE


def _may_be_subject(token: Token) -> bool:
    return isinstance(token.source, Slot) or token.tag == "pronoun"


def _is_singular(token: Token) -> bool:
    if token.kind == "agreement" or not (token.text.islower() or token.capital):
        return False
    verb = as_verb(token.word) if token.tag in ("verb", "noun") else None
    return token.word in CLASSES["singular auxiliary"] or (verb is not None and verb.form == "s")


def _may_be_verb(token: Token, joiner: Token) -> bool:
    """ "buys books and plays" could go either way; "buys apples and pears" ends in two plural nouns."""
    verb = as_verb(token.word)
    follows_plural = joiner.before.tag in NOMINAL and joiner.before.word.endswith("s")
    ends_list = token.after.tag in ("edge", "comma", "conjunction")
    return verb is None or verb.listed or not (follows_plural and ends_list)


def _is_participle(token: Token, first: Token) -> bool:
    """ "owns a firm based in Leeds", unlike "says the firm moved"."""
    return (
        token.word.endswith("ed")
        and token.before.tag == "noun"
        and base_of(first) not in CLASSES["bridge verb"]
    )


def _edits(verbs: list[Token]) -> list[Edit] | None:
    if any(verb.start < 0 for verb in verbs):
        return None  # the verb is data, which is printed as it is
    edits = []
    for verb in verbs:
        plural = in_case_of(verb.text, without_s(verb.word))
        edits.append((verb, plural.replace("'", "’") if "’" in verb.text else plural))
    return edits

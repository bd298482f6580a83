"""An English slot's case, and whether a pronoun or an article can stand there."""

from aforesaid.document import Slot
from aforesaid.entity import is_plural
from aforesaid.languages.english.clauses import Clauses, Place, is_complement, runs_into_verb, verb_of
from aforesaid.languages.english.owners import read_owner
from aforesaid.languages.english.pronouns import pronouns_of
from aforesaid.languages.english.singular_they import is_singular_they, plural_verbs
from aforesaid.languages.english.tagging import (
    ENDS_PHRASE,
    FINITE,
    NOMINAL,
    OPENS_PHRASE,
    VERBAL,
    base_of,
    next_word,
    previous_word,
    tag,
)
from aforesaid.languages.english.words import CLASSES, as_verb
from aforesaid.languages.interface import Reading, Role
from aforesaid.pronouns import IT
from aforesaid.syntax.tokens import Token

_PARTICLES = frozenset("up down out off away back".split())
_QUANTIFIERS = frozenset("all none one everyone everybody anyone anybody nobody else".split())
_AFTER_OBJECT = (*ENDS_PHRASE, "adverb", "determiner", "quote", "owner", "pronoun")


def read(tokens: list[Token]) -> Reading:
    tag(tokens)
    clauses = Clauses(tokens)
    reading = Reading(subject=clauses.subject if clauses.subject in clauses.places else None)
    has_own_it = any(token.word == "it" for token in tokens)
    for token, place in clauses.places.items():
        slot = token.source
        assert isinstance(slot, Slot)
        possessives = (False, True) if slot.possessive is None else (slot.possessive,)
        reading.roles[token] = tuple([_role(token, slot, place, possessive) for possessive in possessives])
        plain = reading.roles[token][0]
        if has_own_it and not plain.possessive and not plain.reflexive and pronouns_of(slot.referent) is IT:
            plain.doubt = plain.doubt or "the sentence has an 'it' for something else"
    return reading


def _role(token: Token, slot: Slot, place: Place, possessive: bool) -> Role:
    role = Role(possessive=possessive, clause=place.number, after_subject=place.after_subject)
    subject = place.clause.subject
    if subject is not None and subject is not token and isinstance(subject.source, Slot):
        role.bound = subject.source.referent == slot.referent
    if possessive:
        read_owner(token, slot, role)
    elif place.is_subject:
        _read_subject(token, slot, place, role)
    else:
        _read_object(token, place, role)
    _read_left(token, role, is_subject=place.is_subject)
    if not possessive:
        _read_right(token, role)
    return role


def _read_left(token: Token, role: Role, *, is_subject: bool) -> None:
    """Bar a pronoun after a title, an adjective or a determiner, and after "called"."""
    before = token.before
    if before.word == "." and before.before.word in CLASSES["title"]:
        before = before.before
    if before.tag == "quote" and not before.glued and not is_subject:
        before = before.before
    if token.glued and before.tag in ("symbol", *NOMINAL):
        role.no_pronoun, role.bare, role.proper = "it is part of a longer word", True, True
    elif before.word in CLASSES["title"] and before.tag not in VERBAL:
        role.no_pronoun, role.bare, role.proper = "it follows a title", True, True
    elif before.tag in OPENS_PHRASE and not is_subject:
        role.no_pronoun = "it follows a determiner or an adjective"
        role.bare = role.follows_determiner = True
        role.whole = _is_person(token) and not role.possessive and _is_capitalised_noun(token.after)
    elif _is_named(before) and not (role.possessive and token.after.text.islower()):
        role.no_pronoun, role.proper = f"it follows {before.text!r}", True
        role.whole = before.tag == "nonfinite" or before.before.before.word in ("a", "an")
    elif before.word in CLASSES["focus"] and not role.possessive and not role.reflexive:
        role.doubt = f"it follows {before.text!r}"
    elif before.word == "but" and before.before.word in _QUANTIFIERS and not role.possessive:
        role.doubt = "'but' may mean 'except'"
    elif before.tag == "number" and token.after.tag == "noun" and role.case == "subject" and not is_subject:
        role.bare = role.follows_determiner = True  # "Two {beatles} albums"
    elif before.tag == "noun" and not is_subject:
        role.proper = True
        if before.before.tag in OPENS_PHRASE and token.after.tag == "noun" and not role.possessive:
            role.bare = True  # "the top {us} official"
        # "the poet {ada}'s notes" has to keep its name, but a time is no title: "last year her notes".
        if before.word not in CLASSES["time"]:
            role.doubt = "the word before it may be a title"


def _is_capitalised_noun(token: Token) -> bool:
    return token.tag == "noun" and token.kind != "value" and token.text.istitle()


def _is_named(before: Token) -> bool:
    if before.word == "as":
        return before.before.word in ("known", "to", "abbreviated")
    if before.word in CLASSES["copula"]:
        return before.before.word in ("name", "nickname", "title")
    verb = as_verb(before.word)
    if verb is None or verb.base not in CLASSES["naming verb"] or before.tag not in VERBAL:
        return False
    return verb.form == "past" or verb.base != "call"


def _read_right(token: Token, role: Role) -> None:
    """Bar a pronoun before a relative clause or an apposition, and as part of a longer word."""
    after = token.after
    following = after.after if after.tag in ("comma", "open", "break") else after
    if following.tag == "preposition" and following.after.word in ("whom", "which", "whose"):
        following = following.after
    is_unsure = role.case != "subject" or bool(role.doubt)
    if after.glued and (after.tag in ("symbol", *NOMINAL) or after.word == "'") and is_unsure:
        role.no_pronoun, role.proper = "it is part of a longer word", True
        role.bare = role.bare or after.word == "-"
    elif following.tag == "relative" or following.word == "whose":
        if following is not after or base_of(token.before) not in ("ask", "tell", "show"):
            role.no_pronoun = "a relative clause follows"
    elif after.word == "that" and next_word(after).tag in FINITE:
        role.no_pronoun = "a relative clause follows"
    elif role.case != "subject" and _apposition_follows(token):
        role.no_pronoun = "an apposition follows"


def _apposition_follows(token: Token) -> bool:
    after = token.after
    if after.tag == "open":
        return True
    if after.tag != "comma" and after.word not in ("—", "–", "--"):
        return False
    following = next_word(after)
    if following.word == "where" or following.word in ("aged", "born"):
        return True
    if following.tag not in ("determiner", "noun", "number", "adjective", "owner"):
        return False
    # A noun phrase that runs into a verb is the next clause's subject: "After meeting {ada}, the king left".
    return not runs_into_verb(following)


def _read_subject(token: Token, slot: Slot, place: Place, role: Role) -> None:
    role.case = "subject"
    verb = verb_of(token)
    if verb.kind != "agreement":
        form = as_verb(verb.word) if verb.tag == "verb" else None
        if verb.word in CLASSES["singular auxiliary"] or (form and form.form == "s"):
            role.plural_verb = False
        elif verb.word in CLASSES["plural auxiliary"] or (form and form.form == "base"):
            is_subjunctive = (token.before.word, verb.tag) == ("that", "verb") or token.before.word == "if"
            role.plural_verb = None if is_subjunctive and verb.word not in ("are", "have") else True
    partner = token.before.before if token.before.word in ("and", ",") else None
    is_joined = partner is not None and partner.tag == "slot" and not is_complement(partner)
    if role.plural_verb and is_joined and not is_plural(slot.referent):
        role.doubt = "it may be one of a list"
    if is_singular_they(slot.referent):
        role.verb_edits = plural_verbs(token, verb, place.clause)


def _read_object(token: Token, place: Place, role: Role) -> None:
    before, after = token.before, token.after
    if before.word == "only" and role.bound:
        before = before.before  # "trusts only herself"
    verb = before.before if before.word in _PARTICLES and before.before.tag in VERBAL else None
    if before.tag == "preposition":
        role.case = "oblique"
        role.reflexive = role.bound and place.after_verb and not _is_place_phrase(before)
        if before.word == "of" and before.before.word not in CLASSES["before of"]:
            role.doubt = "a pronoun reads badly after a noun and 'of'"
        elif before.word in ("as", "than", "like") or verb is not None:
            role.doubt = f"it follows {before.text!r}"
    elif before.tag in VERBAL:
        role.reflexive = role.bound
        if before.word in CLASSES["copula"]:
            role.doubt, role.proper, role.reflexive = "it says who or what something is", True, False
        elif before.word in CLASSES["speech verb"] and before.before.tag in ("quote", "comma"):
            role.case, role.reflexive = "subject", False
            role.no_pronoun = "it follows its verb"
        elif _lacks_subject(before, place):
            role.doubt = "it may be the subject of the verb before it"
    else:
        role.case = "object" if place.after_verb and next_word(token).tag not in FINITE else "subject"
        role.doubt = "its role in the sentence is unclear"
        role.proper = True  # "Well done, {ada}"
        if after.tag == "comma" and role.case == "subject" and after.after.tag not in ("slot", "preposition"):
            role.no_pronoun = "an apposition follows"
    if after.tag in ("conjunction", "comma") and _is_listed(token):
        role.doubt = "it is one of a list"
    elif _may_open_joined_subject(token):
        role.doubt = role.doubt or "it may be part of the subject of the verb that follows"
    elif after.tag in FINITE and not _has_complement(token, place):
        role.doubt = role.doubt or "it may be the subject of the verb that follows"
    elif after.tag not in (*_AFTER_OBJECT, *FINITE) and not _has_complement(token, place):
        role.doubt, role.proper = "it may modify the noun that follows", True
        role.bare = _modifier_needs_no_article(token, place)
    elif after.word == "of":
        role.doubt = role.doubt or "the phrase that follows may belong to its name"
    if role.doubt and role.proper:
        role.reflexive = False


def _lacks_subject(verb: Token, place: Place) -> bool:
    """ "There goes {ada}", "Did {ada} or {tom} win?", but not the order "Call {ada}"."""
    form, subject = as_verb(verb.word), place.clause.subject
    is_order = verb.tag != "auxiliary" and (verb.tag != "verb" or form is None or form.form == "base")
    return (
        not is_order
        and place.clause.parent is None
        and (subject is None or subject.word in ("there", "here"))
    )


def _modifier_needs_no_article(token: Token, place: Place) -> bool:
    """ "three {beatles} records" and "{us} troops arrived", but "the United States government"."""
    before, noun = token.before, token.after
    if noun.tag != "noun" or not noun.text.islower() or base_of(before) in CLASSES["two-object verb"]:
        return False
    is_plural_noun = noun.word.endswith("s") and not noun.word.endswith(("ss", "us", "is"))
    return is_plural_noun and (
        place.after_verb or before.tag == "preposition" or next_word(noun).tag in FINITE
    )


def _is_place_phrase(preposition: Token) -> bool:
    if preposition.word == "with":
        return preposition.before.tag in (*NOMINAL, "adverb")  # "took it with her", "pleased with herself"
    if preposition.word == "against":
        return preposition.before.word.removesuffix("s") in CLASSES["before against"]
    if preposition.word == "after":
        return base_of(preposition.before) != "look"
    return preposition.word in CLASSES["place preposition"] or preposition.before.word in ("front", "ahead")


def _is_listed(token: Token) -> bool:
    other = token.after.after
    if other.tag != "slot" or token.after.word in ("but", "so", "yet"):
        return False
    return verb_of(other).tag not in FINITE or previous_word(token).tag not in (*VERBAL, "preposition")


def _may_open_joined_subject(token: Token) -> bool:
    """ "says {ada} and the team won", "since {ada} and I met"."""
    before, joiner = token.before, token.after
    takes_clause = before.word in CLASSES["preposition or subordinator"] or (
        before.tag in VERBAL and base_of(before) in CLASSES["bridge verb"]
    )
    starts_phrase = joiner.after.tag in (*NOMINAL, *OPENS_PHRASE)
    return takes_clause and joiner.word in ("and", "or") and starts_phrase


def _has_complement(token: Token, place: Place) -> bool:
    """Whether the verb before explains the word after: "taught {ada} Greek", "let {ada} go"."""
    before, after = token.before, token.after
    if after.tag == "nonfinite" and after.word.endswith("ing"):
        return next_word(after).tag != "noun"
    if before.tag not in VERBAL:
        return after.word in CLASSES["time"] and after.text.islower()
    base, form = base_of(before), as_verb(after.word)
    if form and form.form == "base" and base in ("let", "make", "help", "see", "watch", "hear"):
        return form.certain or _is_person(token)
    if after.tag == "auxiliary" or base not in CLASSES["two-object verb"]:
        return False
    if after.tag == "verb":
        return next_word(after).tag in ENDS_PHRASE and place.clause.parent is None  # "left {ada} stranded"
    return _is_person(token) or after.tag in ("number", "slot") or after.word in "$£€"


def _is_person(token: Token) -> bool:
    return isinstance(token.source, Slot) and getattr(token.source.referent, "type", "person") == "person"

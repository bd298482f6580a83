"""Which clause each slot lies in, and whose subject governs it."""

from dataclasses import dataclass
from itertools import count

from aforesaid.languages.english.tagging import FINITE, NOMINAL, VERBAL, base_of, next_word, previous_word
from aforesaid.languages.english.words import CLASSES, as_verb
from aforesaid.syntax.tokens import EDGE, Token

_CLAUSE_OPENERS = ("edge", "break", "subordinator", "relative", "comma", "open", "quote")
_TELLING_VERBS = frozenset("tell remind assure inform warn promise convince".split())
_QUESTION_WORDS = frozenset("when where why how what who whom which neither nor so".split())
_LONGEST_QUESTION = 30


@dataclass(slots=True)
class Clause:
    number: int
    parent: "Clause | None" = None  # None for a main clause
    subject: Token | None = None  # a slot, or a literal word that stands for an untracked subject
    verb: Token | None = None  # the latest
    object: Token | None = None  # the first noun phrase after that verb
    reduced: bool = False  # it only modifies a noun: "a firm based in Leeds"


@dataclass(slots=True)
class Place:
    clause: Clause
    number: int  # of the clause as it was here
    is_subject: bool  # beyond doubt, and by itself
    after_subject: bool
    after_verb: bool


class Clauses:
    """One pass over a tagged sentence."""

    def __init__(self, tokens: list[Token]) -> None:
        self._numbers = count()
        self._clause = self._main = Clause(next(self._numbers))
        self._in_phrase = False  # inside a prepositional phrase or an apposition
        self._subject_has_phrase = False
        self._preposition = ""  # the latest
        self.subject: Token | None = None
        self.places: dict[Token, Place] = {}
        self._fronted: list[tuple[Clause, Clause]] = []  # each with its main clause
        for token in tokens:
            self._read(token)
        for clause, main in self._fronted:
            clause.subject = clause.subject or main.subject  # "To protect herself, {ada} hid"

    def _open(self, subject: Token | None = None, *, main: bool = False) -> None:
        self._clause = Clause(next(self._numbers), None if main else self._clause, subject)
        self._in_phrase = self._subject_has_phrase = False
        if main:
            self._main = self._clause

    def _read(self, token: Token) -> None:
        clause, tag = self._clause, token.tag
        if tag in ("slot", "owner") and token.kind == "slot":
            self._read_slot(token)
        elif tag in NOMINAL:
            self._read_noun(token)
        elif tag in FINITE:
            self._read_finite(token)
        elif tag == "nonfinite":
            self._read_nonfinite(token)
        elif tag == "preposition":
            self._in_phrase, self._preposition = True, token.word
            self._subject_has_phrase = (
                clause.subject is not None and clause.subject.word not in CLASSES["time"]
            )
        elif tag == "relative" or (token.word == "that" and next_word(token).tag in FINITE):
            head = token.before.before if token.before.tag in ("comma", "open") else token.before
            self._open(head if next_word(token).tag in FINITE else None)
        elif tag == "subordinator" or token.word == "whose":
            self._open()
        elif tag == "break":
            self._open(main=True)
        elif tag in ("comma", "close"):
            if self._main.verb is None and clause.verb is not None:
                self._clause = self._main
            self._in_phrase = self._clause.subject is not None and self._clause.verb is None

    def _read_slot(self, token: Token) -> None:
        is_subject = token.tag == "slot" and self._is_subject(token)
        after_subject = self.subject is not None or self._main.subject in self.places
        after_verb = self._clause.verb is not None
        if is_subject:
            before = previous_word(token)
            if _is_inverted(token):
                self._clause.subject = token
                self.subject = token if self.subject in (None, EDGE) else self.subject
            elif before.word in CLASSES["preposition or subordinator"] or before.tag in VERBAL:
                self._open(token)
            elif after_verb:
                self._open(token, main=True)
            else:
                self._clause.subject = token
        elif token.tag == "slot":
            self._read_noun(token)
        self.places[token] = Place(self._clause, self._clause.number, is_subject, after_subject, after_verb)

    def _is_subject(self, token: Token) -> bool:
        if _is_inverted(token):
            return True
        before, clause = previous_word(token), self._clause
        if verb_of(token).tag not in FINITE:
            return False
        if before.tag in ("conjunction", "comma") and before.word not in ("but", "so", "yet"):
            if clause.verb is not None:
                return not _reads_as_participle(verb_of(token))
            if before.tag == "conjunction":
                return before.before is EDGE
            # Not the last word of "{school} in {town}, {country} has".
            return before.before.tag != "slot" or not self._subject_has_phrase
        if before.tag in (*_CLAUSE_OPENERS, "conjunction"):
            return True
        if before.word in CLASSES["preposition or subordinator"]:
            return before.before.word not in ("such", "known") and not _reads_as_participle(verb_of(token))
        if before.tag in VERBAL:
            in_relative = previous_word(before).tag == "relative" or before.before.word == "that"
            is_bridge = base_of(before) in CLASSES["bridge verb"] and not before.word.endswith("ing")
            return is_bridge and not in_relative
        if before.tag in ("slot", "pronoun") and base_of(before.before) in _TELLING_VERBS:
            return before.before.tag in VERBAL and not _reads_as_participle(verb_of(token))
        return clause.verb is None and self._ends_opening_phrase(before, token)

    def _ends_opening_phrase(self, before: Token, token: Token) -> bool:
        """ "In 1833 {ada} wrote", "Last year {ada} wrote"."""
        if before.word in CLASSES["time"] or token.before.word in ("later", "earlier", "ago"):
            return True
        if not self._in_phrase or self._clause.subject is not None or before.word in CLASSES["title"]:
            return False
        if self._preposition in ("during", "throughout", "in", "at") and before.text.islower():
            return before.tag == "noun"  # "During the war {ada} wrote"
        is_name = before.tag == "slot" or (before.tag == "noun" and before.text[:1].isupper())
        return before.tag == "number" or (is_name and before.before.word in ("in", "at", "on"))

    def _read_noun(self, token: Token) -> None:
        clause = self._clause
        if clause.verb is not None:
            if clause.object is None or clause.object is token.before or token.before.before.word == "for":
                clause.object = token
            if token.before.word == "for":
                clause.object = token
        elif not self._in_phrase:
            is_second = clause.subject is not None and token.before.tag == "conjunction"
            clause.subject = token.before if is_second else token

    def _read_finite(self, token: Token) -> None:
        clause, before = self._clause, previous_word(token)
        if clause.verb is not None:
            if before.tag in ("conjunction", "comma"):
                self._resume(before)
            elif self._main.verb is None:
                self._clause = self._main  # "The man who met {ada} left"
            elif before.tag not in VERBAL and before is not clause.subject:
                self._open(before)
                self._clause.reduced = base_of(clause.verb) not in CLASSES["bridge verb"]
        self._take_verb(token)
        subject = self._main.subject or EDGE
        if self._clause is self._main and (self.subject is None or subject.kind == "slot"):
            self.subject = subject  # of two main clauses, the later is the one a reader has in mind

    def _resume(self, before: Token) -> None:
        """Find the clause that a verb after "and" or a comma carries on."""
        if before.tag == "comma" or before.before.tag == "comma":
            self._clause = self._main
        while self._clause.reduced and self._clause.parent is not None:
            self._clause = self._clause.parent
        self._clause.number = next(self._numbers)  # the same subject, in a clause of its own

    def _read_nonfinite(self, token: Token) -> None:
        clause, before = self._clause, previous_word(token)
        if clause.verb is None and before.tag not in VERBAL:
            if clause is self._main:
                self._open(clause.subject)  # "Born in London, {ada} ..."
                self._fronted.append((self._clause, clause))
        elif clause.verb is not None and clause.object is not None:
            controls = base_of(clause.verb) in CLASSES["control verb"] or clause.object.before.word == "for"
            if before.tag in NOMINAL or (before.word == "to" and controls):
                self._open(before if before.tag in NOMINAL else clause.object)
                self._clause.reduced = True
        self._take_verb(token)

    def _take_verb(self, token: Token) -> None:
        self._clause.verb, self._clause.object, self._in_phrase = token, None, False


def verb_of(subject: Token) -> Token:
    """The word that should be this subject's verb."""
    if _is_inverted(subject):
        return subject.before
    following = next_word(subject)
    if following.word == "'" and following.after.tag == "auxiliary":
        return following.after
    if following.tag == "comma" and following.after.tag == "adverb" and following.after.after.tag == "comma":
        return next_word(following.after.after)  # "{ada}, however, left"
    return following


def _is_inverted(token: Token) -> bool:
    """ "Did {ada} leave?", "Where is {ada}?"."""
    verb = token.before
    if verb.tag != "auxiliary" or token.after.tag == "conjunction":
        return False
    opener = verb.before
    if (opener.tag in ("edge", "quote") and verb.capital) or opens_question(verb):
        return True
    if opener.word in ("who", "which", "what") and verb.word not in CLASSES["modal"] | {"does", "do"}:
        return False
    return opener.word in _QUESTION_WORDS and (opener.capital or opener.word in ("nor", "neither", "so"))


def opens_question(verb: Token) -> bool:
    """An auxiliary that starts a question in mid-sentence: "If so, is {ada} ready?", "..., isn't {ada}?"."""
    if verb.tag != "auxiliary" or verb.before.tag not in ("comma", "conjunction"):
        return False
    for _ in range(_LONGEST_QUESTION):
        verb = verb.after
        if verb.tag == "edge" or verb is EDGE:
            break
    return verb.word == "?"


def _reads_as_participle(verb: Token) -> bool:
    form = as_verb(verb.word)
    return form is not None and form.form == "past" and verb.after.word == "by"


def is_complement(token: Token) -> bool:
    """Whether a slot ends a clause, so that an "and" after it can begin another."""
    before = token.before
    return before.tag == "preposition" or (
        before.tag in VERBAL and base_of(before) not in CLASSES["bridge verb"]
    )


def runs_into_verb(token: Token) -> bool:
    """Whether the noun phrase that begins here is followed by a finite verb."""
    for _ in range(6):
        token = token.after
        if token.tag not in ("noun", "adjective", "adverb", "number"):
            break
    return token.tag in FINITE

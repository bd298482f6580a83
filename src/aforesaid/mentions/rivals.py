"""What a pronoun at some place could be taken for, and what grammar says about each such phrase."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import pairwise

from aforesaid.syntax.clauses import (
    clause_number,
    first_conjunct,
    governor_of,
    is_predicate,
    own_subject,
    predicate_of,
)
from aforesaid.syntax.noun_phrases import NounPhrase, Nouns, Traits, preposition_of
from aforesaid.syntax.roles import Case
from aforesaid.syntax.tree import Node

MOST_PHRASES = 60  # nobody looks further back than this, so a huge sentence costs no more for each slot
_OBJECTS = ("obj", "iobj")
_ARGUMENTS = (*_OBJECTS, "obl")
_BESIDE = ("conj", "parataxis")  # a clause that is joined so is not under the other's subject


class Place:
    """The place of a pronoun, with the noun phrases of its sentence and of those just before."""

    def __init__(
        self, phrases: Sequence[NounPhrase], index: int, *, pronoun: str, case: Case, nouns: Nouns
    ) -> None:
        self.phrase = phrases[index]
        self.pronoun = pronoun
        self.case = case
        self.nouns = nouns
        self.before = phrases[max(0, index - MOST_PHRASES) : index]
        later = phrases[index + 1 : index + MOST_PHRASES]
        self.after = [phrase for phrase in later if phrase.sentence == self.phrase.sentence]

    @cached_property
    def line(self) -> list[Node]:
        """Its word, and each word above that."""
        return [self.phrase.node, *self.phrase.node.ancestors()]

    @cached_property
    def clause(self) -> Node:
        return predicate_of(self.phrase.node)

    @cached_property
    def governor(self) -> Node | None:
        """The subject of its clause, where grammar says which that is."""
        governor = governor_of(self.clause, self.nouns.cues)
        return None if governor.loose or governor.subject is self.phrase.node else governor.subject

    @cached_property
    def subjects_above(self) -> list[Node]:
        """The subjects of the clauses that it lies within, from the nearest."""
        subjects = []
        is_beside = False
        for node in self.line:
            if is_predicate(node):
                subject = None if is_beside else own_subject(node)
                if subject is not None and subject is not self.phrase.node:
                    subjects.append(subject)
                is_beside = node.function in _BESIDE and (is_beside or own_subject(node) is not None)
        return subjects

    def fitting(self, nature: str = "unknown") -> list[NounPhrase]:
        """The earlier phrases that the pronoun fits, if it stands for something of this nature."""
        return [phrase for phrase in self.before if self.fits(phrase, nature)]

    def fits(self, phrase: NounPhrase, nature: str) -> bool:
        other: Traits = phrase.traits
        if not other.pronouns:
            return "unknown" in (nature, other.nature) or (other.nature == "person") == (nature == "person")
        if phrase.kind == "pronoun" and "Reflex" in phrase.node.features:
            return False
        is_subject = phrase.node.function == "nsubj"
        if self.pronoun not in other.pronouns:
            return self.pronoun == self.nouns.collective and other.nature == "organisation" and is_subject
        # Where things have genders too, a person's pronoun is taken for a thing only from subject to subject.
        is_mere_thing = nature == "person" and other.nature not in ("person", "unknown")
        return bool(self.nouns.personal) or not is_mere_thing or (is_subject and self.case == "subject")

    def ruled_out(self) -> set[Hashable]:
        """The referents that grammar keeps this pronoun from meaning."""
        node = self.phrase.node
        barred = list(self._containing())
        head = first_conjunct(node)
        if head is not node and self.case != "determiner":
            barred.append(head)  # "Eli and him"
        if self.case in ("object", "oblique") and self._would_be_reflexive(head):
            barred += [*filter(None, [self.governor]), *self.clause.dependents(*_OBJECTS)]
        lists = self.line
        return {
            phrase.referent
            for phrase in self.before
            if phrase.node in barred
            or (phrase.kind == "list" and phrase.node in lists and _ends_after(phrase, node))
        }

    def named_below(self) -> set[Hashable]:
        """Those that a subject's own clause goes on to name: "he" is not Eli in "he thanked Eli"."""
        if self.case != "subject":
            return set()
        return {
            phrase.referent
            for phrase in self.after
            if phrase.kind != "pronoun"
            and phrase.node.head is self.clause
            and phrase.node.function in _ARGUMENTS
        }

    def awaited(self, nature: str = "unknown") -> NounPhrase | None:
        """The subject that an opening phrase points forward to: "In his speech, Eli thanked the board"."""
        for opening, clause in pairwise(self.line):
            subject = own_subject(clause) if opening.function in ("obl", "advcl") else None
            later = next((phrase for phrase in self.after if phrase.node is subject), None)
            if later is not None and later.kind != "pronoun" and self.fits(later, nature):
                return later
        return None

    def settles_on(self, referent: Hashable, rivals: Sequence[NounPhrase]) -> str:
        """Why the shape of the sentence points to this referent, though there are rivals."""
        near = [phrase for phrase in rivals if self._is_in_its_stretch(phrase)]
        own = [
            phrase.node
            for phrase in self.before
            if phrase.referent == referent and self._is_in_its_stretch(phrase)
        ]
        if any(phrase.node in self.subjects_above for phrase in near):
            return ""
        if not near and any(node.function == "nsubj" or node.relation == "nmod:poss" for node in own):
            return "it came earlier in this sentence, and its rivals came before that"
        subjects = [node for node in own if node in self.subjects_above[:1]]
        if subjects and self.case == "determiner" and self.phrase.node.token.after.word == self.nouns.own:
            return f"{self.nouns.own!r} ties it to the subject"
        if subjects and all(self._is_in_background(phrase, subjects[-1]) for phrase in near):
            return "it is the subject earlier in this sentence, and its rivals are in the background"
        is_parallel = (
            own and own[-1].function == "obj" == self.phrase.node.function and own[-1].head in self.line
        )
        if is_parallel and all(phrase.node.index < own[-1].index for phrase in near):
            return "it was the object of the verb before"
        return ""

    def partner(self, referent: Hashable, rivals: Sequence[NounPhrase]) -> NounPhrase | None:
        """Someone who shared a verb with the referent last time. After "Bo met Eli", "he" can be either."""
        if self.case == "determiner" or self.pronoun not in self.nouns.personal:
            return None
        last = next((phrase for phrase in reversed(self.before) if phrase.referent == referent), None)
        if last is None:
            return None
        clause = clause_number(predicate_of(last.node))
        for rival in reversed(rivals):
            node = first_conjunct(rival.node)
            is_beside = rival.sentence == last.sentence and clause_number(predicate_of(node)) == clause
            is_someone = rival.traits.nature == "person" or rival.kind != "name"
            takes_part = node.function in ("nsubj", *_OBJECTS) or (node.function == "obl" and is_someone)
            if is_beside and takes_part:
                return rival
        return None

    def _is_in_its_stretch(self, phrase: NounPhrase) -> bool:
        """In its sentence, and not before a semicolon."""
        return phrase.sentence == self.phrase.sentence and phrase.node.index > self._stretch_start

    @cached_property
    def _stretch_start(self) -> int:
        token = self.phrase.node.token
        while token.node is not None and token.text != ";":
            token = token.before
        return token.node.index if token.node else -1

    def _is_in_background(self, phrase: NounPhrase, subject: Node) -> bool:
        """A mere modifier, or someone unnamed who serves the subject: "hired an agent to sell his work"."""
        is_modifier = first_conjunct(phrase.node).function == "nmod"
        if phrase.kind == "slot":
            return phrase.aside == "bracketed" or (is_modifier and subject in phrase.node.ancestors())
        serves = (
            phrase.kind == "noun" and self.case == "determiner" and self.clause.function in ("advcl", "acl")
        )
        if serves and own_subject(self.clause) is None:
            return True
        return phrase.aside == "bracketed" or is_modifier

    def _would_be_reflexive(self, node: Node) -> bool:
        """Whether the subject would be "himself" here: in "Bo saw him", but not "Bo took it with him"."""
        if node.head is not self.clause or node.sureness < self.nouns.cues.least_sureness:
            return False
        is_plain_oblique = (
            node.function == "obl" and preposition_of(node) not in self.nouns.cues.place_prepositions
        )
        return node.function in _OBJECTS or is_plain_oblique

    def _containing(self) -> list[Node]:
        """The phrases that it is a part of: "his" is not the friend in "a friend of his son"."""
        found = []
        node = self.phrase.node
        while node.head is not None and (node.relation in ("nmod:poss", "appos") or self._belongs(node)):
            node = node.head
            found.append(node)
        return found

    def _belongs(self, node: Node) -> bool:
        return node.function == "nmod" and preposition_of(node) == self.nouns.of


def _ends_after(phrase: NounPhrase, node: Node) -> bool:
    return any(conjunct.index >= node.index for conjunct in phrase.node.dependents("conj"))


def case_of(node: Node) -> Case:
    """The case of a pronoun in plain text."""
    if node.relation == "nmod:poss":
        return "determiner"
    function = first_conjunct(node).function
    return "subject" if function == "nsubj" else "oblique" if function in ("obl", "nmod") else "object"

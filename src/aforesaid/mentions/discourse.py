"""Who has been mentioned, where, and beside whom."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from aforesaid.document import Document, Form, Slot
from aforesaid.entity import Entity, Group, Referent
from aforesaid.languages import load_language
from aforesaid.languages.interface import Language, Reading, Role
from aforesaid.syntax.sentences import split_sentences
from aforesaid.syntax.tokens import Token, read_blocks

if TYPE_CHECKING:
    from aforesaid.mentions.candidates import Candidate


@dataclass(slots=True, eq=False)
class Chain:
    """All the mentions of one referent."""

    referent: Referent
    members: tuple["Chain", ...] = ()
    is_person: bool = False
    may_be_person: bool = False
    plural_verbs: bool = False  # "{club} have won"
    pronoun: str | None = None
    introduced: bool = False  # the reader has been given its name
    count: int = 0
    sentence: int | None = None  # where it was last mentioned
    case: str = ""  # of that mention
    only_in_group: bool = False  # that mention was a later one of its group
    form: Form | None = None  # as it was worded before this document


# The chains in a sentence or a clause, by pronoun. Each is True where it stands out: where it is not
# merely a group's member, or a setting such as the "Bahia" of "nasceu na Bahia".
Company = dict[str | None, dict[Chain, bool]]


@dataclass(slots=True, eq=False)
class Mention:
    slot: Slot
    chain: Chain
    token: Token | None = None  # None in an attribute, or alone on a line
    roles: tuple[Role, ...] = ()
    counts: bool = False  # False in a heading or a table cell too
    sentence: int = 0
    earlier: int = 0
    distance: int | None = None  # sentences since the last mention; over 1 from another paragraph
    previous_case: str = ""
    only_in_group: bool = False  # as its chain was, just before
    is_topic: bool = False  # it is the latest sentence's subject
    is_latest: bool = False  # nothing else has been mentioned since its last mention
    nearby: tuple[Company, ...] = ()  # this sentence and the one before
    clause: Company = field(default_factory=dict)
    first: bool = True  # the promises fill in this and the rest
    candidates: list["Candidate"] = field(default_factory=list)
    ruled_out: dict[Form, str] = field(default_factory=dict)


@dataclass
class Recent:
    """Where a text has got to."""

    sentence: int = 0
    company: Company = field(default_factory=dict)
    topic: Chain | None = None
    latest: Chain | None = None

    def start_paragraph(self) -> None:
        self.sentence += 1  # leave a gap, so that nothing is in "the previous sentence"
        self.company, self.topic, self.latest = {}, None, None


class Discourse:
    """A document's mentions, in order. It carries on from, and changes, `chains` and `recent`."""

    def __init__(
        self, document: Document, chains: dict[Referent, Chain] | None = None, recent: Recent | None = None
    ) -> None:
        self.language: Language = load_language(document.lang)
        self.chains = {} if chains is None else chains
        self.recent = Recent() if recent is None else recent
        self.tokens: dict[int, tuple[Token, int]] = {}  # each part's first token, and its sentence
        self._by_id: dict[int, Chain] = {}
        self._mentions = {
            index: Mention(part, self.chain_of(part.referent))
            for index, part in enumerate(document.parts)
            if isinstance(part, Slot)
        }
        self.mentions = list(self._mentions.values())
        blocks = [
            (block.label, [(tokens, self.language.read(tokens)) for tokens in sentences])
            for block in read_blocks(document.parts)
            for sentences in [split_sentences(block.tokens, self.language.BREAKS)]
        ]
        self._settle_pronouns(reading for _, sentences in blocks for _, reading in sentences)
        for number, (label, sentences) in enumerate(blocks):
            if number:
                self.recent.start_paragraph()
            for tokens, reading in sentences:
                self._follow(tokens, reading, label=label)

    def chain_of(self, referent: Referent) -> Chain:
        chain = self._by_id.get(id(referent))
        if chain is None:
            chain = self.chains.pop(referent, None) or Chain(referent)
            chain.referent = referent
            if isinstance(referent, Group):
                chain.members = tuple(map(self.chain_of, referent.members))
                chain.is_person = all(member.is_person for member in chain.members)
            else:
                chain.is_person = referent.type == "person"
                chain.may_be_person = chain.is_person or (
                    referent.type is None and not self.language.names_a_thing(str(referent))
                )
            self._by_id[id(referent)] = self.chains[referent] = chain  # last, as the most recently used
        return chain

    @property
    def entities(self) -> list[Entity]:
        return [referent for referent in self.chains if isinstance(referent, Entity)]

    def _settle_pronouns(self, readings: Iterable[Reading]) -> None:
        """A thing that the text only ever gives plural verbs is "they"."""
        numbers: dict[Chain, set[bool]] = {}
        for reading in readings:
            for token, roles in reading.roles.items():
                if roles[0].plural_verb is not None and not roles[0].doubt:
                    numbers.setdefault(self._mentions[token.part].chain, set()).add(roles[0].plural_verb)
        for chain in self._by_id.values():
            if chain in numbers and not chain.is_person:
                chain.plural_verbs = numbers[chain] == {True}
            chain.pronoun = self.language.pronoun_of(chain.referent, plural=chain.plural_verbs)

    def _follow(self, tokens: list[Token], reading: Reading, *, label: bool) -> None:
        recent = self.recent
        recent.sentence += 1
        for token in tokens:
            if token.source is not None:
                self.tokens[token.part] = token, recent.sentence
        company: Company = {}
        clauses: dict[int, Company] = {}
        subject = self._mentions[reading.subject.part].chain if reading.subject else None
        for token, roles in reading.roles.items():
            mention = self._mentions[token.part]
            if label and len(tokens) == 1:
                continue
            mention.token, mention.roles, mention.sentence = token, roles, recent.sentence
            if label:
                continue
            chain = mention.chain
            mention.counts, mention.earlier, mention.previous_case = True, chain.count, chain.case
            mention.distance = None if chain.sentence is None else recent.sentence - chain.sentence
            mention.is_topic = chain is (subject if roles[0].after_subject else recent.topic)
            mention.is_latest, mention.only_in_group = chain is recent.latest, chain.only_in_group
            mention.nearby = company, recent.company
            mention.clause = clauses.setdefault(roles[0].clause, {})
            for each in (chain, *chain.members):
                each.count, each.sentence, each.case = each.count + 1, recent.sentence, roles[0].case
                each.only_in_group = (
                    each is not chain and mention.distance is not None and mention.distance < 2
                )
                stands_out = each is chain and not _is_setting(chain.referent, roles[0])
                for scope in (company, mention.clause):
                    chains = scope.setdefault(each.pronoun, {})
                    chains[each] = stands_out or chains.get(each, False)
            recent.latest = chain
        recent.company, recent.topic = company, subject


def _is_setting(referent: Referent, role: Role) -> bool:
    if role.case != "oblique" or not isinstance(referent, Entity):
        return False
    return referent.type == "place" or (referent.type == "organisation" and not referent.plural)

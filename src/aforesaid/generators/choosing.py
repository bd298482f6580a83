"""What `rules` and `default` share: the walk through a text, and matters of taste that no corpus need teach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from aforesaid.document import Form
from aforesaid.entity import Entity
from aforesaid.mentions.analysis import Analysis, Decision
from aforesaid.mentions.candidates import Candidate, Offer, is_nameless
from aforesaid.mentions.discourse import Chain
from aforesaid.syntax.noun_phrases import preposition_of

_IN_MIND = 4  # sentences, where a paragraph break counts as one


@dataclass(slots=True)
class History:
    """How a referent has been worded so far."""

    last: Form | None = None
    last_phrase: Form | None = None  # the last form that was no pronoun
    pronouns: int = 0  # in a row, just now
    repeats: int = 0  # names and short names since its last description
    uses: dict[str, int] = field(default_factory=dict)  # how many of each form

    def note(self, form: Form) -> None:
        self.last = form
        self.uses[form] = self.uses.get(form, 0) + 1
        self.pronouns = self.pronouns + 1 if form == "pronoun" else 0
        if form != "pronoun":
            self.last_phrase = form
            self.repeats = 0 if form == "description" else self.repeats + 1


class Histories(dict[Chain, History]):
    def __init__(self) -> None:
        self._people: dict[Chain, int] = {}  # the last two people, and the sentence that each was last in
        self.pronoun_holders: dict[tuple[int, str | None], Chain] = {}  # by sentence and pronoun

    def __missing__(self, chain: Chain) -> History:
        self[chain] = history = History()
        if chain.form is not None:
            history.note(chain.form)
        return history

    def note(self, offer: Offer, form: Form) -> None:
        if form == "pronoun":
            self.pronoun_holders[offer.mention.sentence, offer.mention.chain.pronoun] = offer.mention.chain
        if offer.mention.counts:
            for chain in (offer.mention.chain, *offer.mention.chain.members):
                self[chain].note(form)
                if chain.may_be_person and chain.person == 3:
                    self._people.pop(chain, None)
                    self._people = dict([*self._people.items()][-1:]) | {chain: offer.mention.sentence}

    def is_only_person(self, chain: Chain, sentence: int) -> bool:
        return all(other is chain or sentence - last > _IN_MIND for other, last in self._people.items())


@dataclass(slots=True)
class Options:
    """An offer's candidates by form, less those that would read badly."""

    offer: Offer
    name: Candidate
    shorts: list[Candidate]
    descriptions: list[Candidate]
    pronoun: Candidate | None
    no_pronoun: str  # why there is none
    keeps_to_one: bool  # the wording is not to vary: in a contract, other words mean another party

    @classmethod
    def of(cls, analysis: Analysis, offer: Offer, histories: Histories) -> "Options":
        name, *others = _in_likely_role(analysis, offer)
        pronoun = others[-1] if others and others[-1].form == "pronoun" else None
        objection = offer.ruled_out.get("pronoun", "")
        if pronoun is not None:
            objection = _distaste(analysis, offer, pronoun) or _clash(analysis, offer, pronoun, histories)
        shorts = [candidate for candidate in others if candidate.source == "short"]
        descriptions = [candidate for candidate in others if candidate.form == "description"]
        is_strict = analysis.style.clarity == "strict"
        if (descriptions or len(shorts) > 1) and (is_strict or not _may_vary(analysis, offer, histories)):
            shorts, descriptions = shorts[:1], []
        return cls(offer, name, shorts, descriptions, None if objection else pronoun, objection, is_strict)

    def plainest(self, cause: str) -> Decision:
        """Its best short name, or else its name. `cause` is why a pronoun that was allowed is not used."""
        if self.offer.first:
            return Decision(self.name, "this is its first mention")
        return Decision(self.shorts[0] if self.shorts else self.name, self.why_no_pronoun(cause))

    def why_no_pronoun(self, cause: str) -> str:
        return f"no pronoun, since {self.no_pronoun or cause}"


def _in_likely_role(analysis: Analysis, offer: Offer) -> Sequence[Candidate]:
    """A corpus does not say whether a slot is possessive, so each wording is on offer both ways."""
    mention = offer.mention
    if len(mention.roles) < 2 or mention.token is None:
        return offer.candidates
    plain, owner = mention.roles
    is_owner = analysis.discourse.language.word_class(mention.token) == "owner" and plain.case == "subject"
    is_owner = is_owner or (owner.bound and owner.case == "determiner")
    return [candidate for candidate in offer.candidates if candidate.role.possessive == is_owner]


def _distaste(analysis: Analysis, offer: Offer, pronoun: Candidate) -> str:
    """Why a pronoun that is clear and grammatical would still read badly."""
    chain, standing, role = offer.mention.chain, offer.mention.standing, pronoun.role
    entity = chain.referent
    if chain.is_person or role.reflexive or not isinstance(entity, Entity) or is_nameless(entity):
        return ""
    if role.case == "oblique":
        is_setting = (
            role.node is None or preposition_of(role.node) in analysis.discourse.language.NOUNS.locative
        )
        if standing.distance or (entity.type == "place" and is_setting):
            return "a named thing's pronoun reads badly after a preposition"
    if (
        standing.distance
        and standing.previous_case == "oblique"
        and entity.type != "thing"
        and not entity.plural
    ):
        return "it last stood after a preposition, where a place or a body is hardly noticed"
    return ""


def _clash(analysis: Analysis, offer: Offer, pronoun: Candidate, histories: Histories) -> str:
    """One pronoun for two things in a sentence is hard going, though each be clear: "It still orbits it"."""
    mention, role = offer.mention, pronoun.role
    if role.reflexive or role.bound or not pronoun.text:
        return ""
    if (
        histories.pronoun_holders.get((mention.sentence, mention.chain.pronoun), mention.chain)
        is not mention.chain
    ):
        return "the same pronoun already means something else in this sentence"
    place = analysis.clarity.place(mention, role)
    if place is None or mention.chain.is_person or not mention.standing.distance:
        return ""
    plain = (each for each in (*place.before, *place.after) if each.kind == "pronoun")
    if any(each.node.head is place.clause and place.fits(each, "thing") for each in plain):
        return "the text has the same pronoun for something else in this clause"
    return ""


def _may_vary(analysis: Analysis, offer: Offer, histories: Histories) -> bool:
    """Whether a description or a nickname would be known for this entity, and not read as someone new."""
    mention = offer.mention
    standing = mention.standing
    if not standing.distance or standing.distance > _IN_MIND:
        return False  # within one sentence it is someone else: "Nunes said that the rector hopes"
    if standing.is_topic or not mention.chain.is_person:
        return True
    place = analysis.clarity.place(mention, mention.roles[0])
    people = (phrase for phrase in place.before if phrase.traits.nature == "person") if place else ()
    is_alone = all(phrase.referent is mention.chain for phrase in people)
    return is_alone and histories.is_only_person(mention.chain, mention.sentence)


def in_turn(candidates: Sequence[Candidate], used: int) -> Candidate:
    """The best every other time, and the rest in between."""
    best, *rest = candidates
    return rest[used // 2 % len(rest)] if rest and used % 2 else best


def word_each(analysis: Analysis, choose: Callable[[Analysis, Options, History], Decision]) -> list[Decision]:
    histories = Histories()
    decisions = []
    for offer in analysis.offers:
        if offer.settled:
            decisions.append(Decision(offer.candidates[0], offer.settled))
        else:
            decisions.append(
                choose(analysis, Options.of(analysis, offer, histories), histories[offer.mention.chain])
            )
        histories.note(offer, decisions[-1].candidate.form)
    return decisions

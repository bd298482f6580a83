"""The generator that learns nothing from a corpus."""

from collections.abc import Sequence

from aforesaid.document import Form
from aforesaid.generators.interface import Generator
from aforesaid.mentions.analysis import Analysis, Decision
from aforesaid.mentions.candidates import Candidate, Offer
from aforesaid.mentions.discourse import Chain

Forms = dict[Chain, Form]  # how each referent was last worded


class Rules(Generator):
    kind = "rules"

    def choose(self, analyses: Sequence[Analysis]) -> list[list[Decision]]:
        return [word_by_rules(analysis) for analysis in analyses]


def word_by_rules(analysis: Analysis) -> list[Decision]:
    forms: Forms = {}
    decisions = []
    for offer in analysis.offers:
        decisions.append(_choose(analysis, offer, forms))
        if offer.mention.counts:
            for chain in (offer.mention.chain, *offer.mention.chain.members):
                forms[chain] = decisions[-1].candidate.form
    return decisions


def _choose(analysis: Analysis, offer: Offer, forms: Forms) -> Decision:
    mention = offer.mention
    candidates: Sequence[Candidate] = offer.candidates
    if offer.settled:
        return Decision(candidates[0], offer.settled)
    if len(mention.roles) > 1:
        assert mention.token is not None
        is_owner = analysis.discourse.language.word_class(mention.token) == "owner"
        is_owner = is_owner and mention.roles[0].case == "subject"
        is_owner = is_owner or (mention.roles[1].bound and mention.roles[1].case == "determiner")
        candidates = [candidate for candidate in candidates if candidate.role.possessive == is_owner]
    pronoun = candidates[-1]
    if pronoun.form == "pronoun" and (reason := _reason_for_pronoun(analysis, offer, pronoun)):
        return Decision(pronoun, reason)
    return _choose_noun_phrase(offer, candidates, forms)


def _reason_for_pronoun(analysis: Analysis, offer: Offer, pronoun: Candidate) -> str:
    chain, standing = offer.mention.chain, offer.mention.standing
    if pronoun.role.reflexive or pronoun.role.bound:
        return "it points back to its clause's subject"
    if standing.distance == 0 and (chain.is_person or standing.is_topic or standing.is_latest):
        return "it was mentioned earlier in this sentence"
    if standing.is_topic:
        return "it was the subject just before"
    # After a preposition, a thing is less in mind than other nouns: "The deposit is held by {firm}".
    is_salient = standing.previous_case != "oblique" or chain.members
    if chain.is_person or (is_salient and analysis.clarity.slot_rival(offer.mention) is None):
        return "it was just mentioned, and nothing nearby shares its pronoun"
    return ""


def _choose_noun_phrase(offer: Offer, candidates: Sequence[Candidate], forms: Forms) -> Decision:
    """The name, the short name or a description. The first candidate is the name to use."""
    name, mention = candidates[0], offer.mention
    if offer.first:
        return Decision(name, "this is its first mention")
    short = next((candidate for candidate in candidates if candidate.source == "short"), None)
    description = next((candidate for candidate in candidates[1:] if candidate.form == "description"), None)
    # Within one sentence it would read as someone else: "Nunes said that the rector hopes".
    is_near = mention.standing.distance == 1
    last_form = forms.get(mention.chain, mention.chain.form)
    if description is not None and is_near and last_form == (short or name).form:
        return Decision(description, "a pronoun would be unclear, and the name was just used")
    if short is not None:
        return Decision(short, "it has been named before")
    objection = offer.ruled_out.get("pronoun")
    return Decision(name, f"no pronoun, since {objection}" if objection else "the name is clearer here")

"""The generator that learns nothing from a corpus."""

from collections.abc import Sequence

from aforesaid.document import Document, Form, Wording
from aforesaid.mentions.candidates import Candidate
from aforesaid.mentions.discourse import Chain, Mention
from aforesaid.mentions.promises import promises_for, rival_in

Forms = dict[Chain, Form]  # how each referent was last worded


class Rules:
    kind = "rules"

    def generate(self, documents: Sequence[Document]) -> list[list[Wording]]:
        return [word_by_rules(promises_for(document).mentions) for document in documents]


def word_by_rules(mentions: Sequence[Mention]) -> list[Wording]:
    forms: Forms = {}
    wordings = []
    for mention in mentions:
        candidate, reason = choose(mention, forms)
        note_form(mention, candidate, forms)
        wordings.append(candidate.because(reason))
    return wordings


def note_form(mention: Mention, candidate: Candidate, forms: Forms) -> None:
    if mention.counts:
        for chain in (mention.chain, *mention.chain.members):
            forms[chain] = candidate.form


def choose(mention: Mention, forms: Forms) -> tuple[Candidate, str]:
    candidates = mention.candidates
    if len(mention.roles) > 1:
        is_owner = (
            mention.token is not None and mention.token.tag == "owner" and mention.roles[0].case == "subject"
        )
        is_owner = is_owner or (mention.roles[1].bound and mention.roles[1].case == "determiner")
        candidates = [candidate for candidate in candidates if candidate.role.possessive == is_owner]
    pronoun = candidates[-1]
    if pronoun.form == "pronoun" and (reason := reason_for_pronoun(mention, pronoun)):
        return pronoun, reason
    return choose_noun_phrase(mention, candidates, forms)


def reason_for_pronoun(mention: Mention, pronoun: Candidate) -> str:
    if pronoun.role.reflexive or pronoun.role.bound:
        return "it points back to its clause's subject"
    if mention.distance == 0 and (mention.chain.is_person or mention.is_topic or mention.is_latest):
        return "it was mentioned earlier in this sentence"
    if mention.is_topic:
        return "it was the subject just before"
    # After a preposition, a thing is less in mind than other nouns: "The deposit is held by {firm}".
    is_salient = mention.previous_case != "oblique" or mention.chain.members
    if mention.chain.is_person or (is_salient and rival_in(mention.nearby, mention.chain) is None):
        return "it was just mentioned, and nothing nearby shares its pronoun"
    return ""


def choose_noun_phrase(
    mention: Mention, candidates: Sequence[Candidate], forms: Forms
) -> tuple[Candidate, str]:
    """The name, the short name or a description. The first candidate is the name to use."""
    name = candidates[0]
    if mention.first:
        return name, "this is its first mention"
    short = next((candidate for candidate in candidates if candidate.source == "short"), None)
    description = next((candidate for candidate in candidates[1:] if candidate.form == "description"), None)
    # Within one sentence it would read as someone else: "Nunes said that the rector hopes".
    is_near = mention.distance == 1
    last_form = forms.get(mention.chain, mention.chain.form)
    if description is not None and is_near and last_form == (short or name).form:
        return description, "a pronoun would be unclear, and the name was just used"
    if short is not None:
        return short, "it has been named before"
    objection = mention.ruled_out.get("pronoun")
    return name, f"no pronoun, since {objection}" if objection else "the name is clearer here"

"""The generator that chooses by rule."""

from collections.abc import Sequence

from aforesaid.generators.choosing import Options, in_turn, word_each
from aforesaid.generators.history import History
from aforesaid.generators.interface import Generator
from aforesaid.mentions.analysis import Analysis, Decision


class Rules(Generator):
    kind = "rules"

    def choose(self, analyses: Sequence[Analysis]) -> list[list[Decision]]:
        return [word_each(analysis, choose_by_rules) for analysis in analyses]


def choose_by_rules(analysis: Analysis, options: Options, history: History) -> Decision:
    mention, pronoun = options.offer.mention, options.pronoun
    standing = mention.standing
    cause = "it was not the subject of the sentence before"
    if pronoun is not None:
        verdict = analysis.clarity.verdict(mention, pronoun.role)
        is_fresh = standing.distance == 1 and (
            mention.chain.is_person or standing.previous_case != "determiner"
        )
        if verdict.ground == "grammar" or standing.distance == 0 or standing.is_topic or is_fresh:
            return Decision(pronoun, verdict.reason)
    was_just_named = standing.distance == 1 and history.last in ("name", "short")
    if options.descriptions and was_just_named:
        description = in_turn(options.descriptions, history.uses.get("description", 0))
        return Decision(description, f"{options.why_no_pronoun(cause)}; and its name was just used")
    return options.plainest(cause)

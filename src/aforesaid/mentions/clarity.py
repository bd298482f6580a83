"""The second promise: whether a reader would take a pronoun for the right entity."""

from collections.abc import Iterable

from aforesaid.entity import Entity, members_of
from aforesaid.mentions.discourse import Chain, Discourse, Mention
from aforesaid.syntax.roles import Role

# The chains in a sentence or a clause, by pronoun. Each is True where it stands out: where it is not
# merely a group's member, or a setting such as the "Bahia" of "nasceu na Bahia".
Company = dict[str | None, dict[Chain, bool]]


class Clarity:
    def __init__(self, discourse: Discourse, *, strict: bool) -> None:
        self._strict = strict
        self._sentences: dict[int, Company] = {}
        self._clauses: dict[tuple[int, int], Company] = {}
        for sentence in discourse.sentences:
            for mention in sentence.mentions:
                self._add(mention)

    def objection(self, mention: Mention, role: Role) -> str:
        """Why a reader might take a pronoun here for something else; empty if it is clear."""
        chain, standing = mention.chain, mention.standing
        if role.reflexive:
            return ""
        is_own = role.bound and role.case in ("determiner", "independent")
        if is_own and _rival_in([self._clauses[mention.sentence, role.clause]], chain) is None:
            return ""
        if standing.distance is None or standing.distance > 1:
            return "it is not mentioned in this sentence or the one before, in this paragraph"
        if standing.only_in_group:
            return "it was last mentioned only through a group that may itself be a pronoun"
        is_thing = not chain.is_person and chain.pronoun != "they" and not chain.members
        if role.case == "oblique" and is_thing:
            return "a thing's pronoun reads badly after a preposition"
        rival = self.slot_rival(mention)
        if rival is not None and (chain.is_person or self._strict or not standing.is_topic):
            return f"it could also mean {' and '.join(map(str, members_of(rival.referent)[:3]))}"
        return ""

    def objection_to_description(self, mention: Mention, noun: str) -> str:
        """Why "the NOUN" might be taken for something in the plain text; empty if it is clear."""
        return ""

    def slot_rival(self, mention: Mention) -> Chain | None:
        nearby = (self._sentences.get(mention.sentence - back, {}) for back in (0, 1))
        return _rival_in(nearby, mention.chain)

    def _add(self, mention: Mention) -> None:
        chain, role = mention.chain, mention.roles[0]
        scopes = (
            self._sentences.setdefault(mention.sentence, {}),
            self._clauses.setdefault((mention.sentence, role.clause), {}),
        )
        for each in (chain, *chain.members) if chain.person == 3 else ():
            stands_out = each is chain and not _is_setting(chain, role)
            for scope in scopes:
                chains = scope.setdefault(each.pronoun, {})
                chains[each] = stands_out or chains.get(each, False)


def _is_setting(chain: Chain, role: Role) -> bool:
    referent = chain.referent
    if role.case != "oblique" or not isinstance(referent, Entity):
        return False
    return referent.type == "place" or (referent.type == "organisation" and not referent.plural)


def _rival_in(companies: Iterable[Company], chain: Chain) -> Chain | None:
    """Another referent with the same pronoun, or one that might have it."""
    members = set(chain.members)
    for company in companies:
        for pronoun in (chain.pronoun, None):
            for other, stands_out in company.get(pronoun, {}).items():
                if other is chain or (other in members and not (stands_out and pronoun)):
                    continue
                if (
                    other.may_be_person
                    or not chain.is_person
                    or (pronoun and (stands_out or other.plural_verbs))
                ):
                    return other
    return None

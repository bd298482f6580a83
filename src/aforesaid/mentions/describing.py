"""The words for entities that go by a noun: new or known, alone, among look-alikes, or counted."""

from collections.abc import Mapping, Sequence

from aforesaid.entity import Entity, Group, Referent
from aforesaid.errors import TemplateError
from aforesaid.languages.interface import Phrase
from aforesaid.mentions.discourse import Discourse
from aforesaid.syntax.roles import Role


class Descriptions:
    def __init__(self, discourse: Discourse, lang: str, introduced: Mapping[Referent, int]) -> None:
        self._discourse = discourse
        self._language = discourse.language
        self._lang = lang
        self._introduced = introduced

    def is_introduced(self, entity: Entity) -> bool:
        return entity in self._introduced

    def by_noun(self, entity: Entity, noun: str) -> Phrase | None:
        return self._phrase(entity, [])

    def singling_out(self, entity: Entity) -> Phrase | None:
        others = [other for other in self._discourse.entities if other.noun == entity.noun]
        return self._phrase(entity, others) or self._phrase(entity, [])

    def of_nameless(self, entity: Entity, role: Role, *, where: object) -> Phrase:
        phrase = self._phrase(
            entity, [other for other in self._discourse.entities if other.noun == entity.noun]
        )
        if phrase is None:
            raise TemplateError(
                f"{where}: nothing tells this {entity.noun} from another in the text. "
                "Give it a name, or an attribute that the other lacks."
            )
        return self._language.say_description(phrase, role, definite=True)

    def counted(self, group: Group, items: Sequence[Referent], role: Role) -> dict[Referent, Phrase | None]:
        return {}

    def _phrase(self, entity: Entity, others: list[Entity]) -> Phrase | None:
        from aforesaid.descriptions.in_text import distinguishing_phrase

        if entity.plural and entity.type != "person" and (entity.name or entity.title_id):
            found = distinguishing_phrase(Entity(noun=entity.noun, type=entity.type), [], self._lang)
            return found and Phrase("", found.words, found.words.endswith("s"), found.gender)
        found = distinguishing_phrase(entity, others, self._lang)
        return found and Phrase("", found.words, found.plural, found.gender)

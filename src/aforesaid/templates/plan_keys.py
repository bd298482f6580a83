"""All that the wording of a document can depend on, apart from the letters of its names."""

from collections.abc import Hashable
from dataclasses import fields
from operator import attrgetter
from typing import NamedTuple

from aforesaid.document import Agreement, Document, Slot, Value
from aforesaid.entity import Entity, Group, Referent
from aforesaid.languages import load_language
from aforesaid.languages.interface import Phrase
from aforesaid.mentions.assembly import capitalised, is_handle
from aforesaid.mentions.candidates import is_nameless, is_nickname
from aforesaid.mentions.namesakes import as_words, known_names
from aforesaid.mentions.style import Style
from aforesaid.syntax.roles import Role
from aforesaid.syntax.values import value_class

MOST_PARTS = 5000
MOST_ENTITIES = 200
CLOSING_MARKS = ".,"  # a name may lose one of these to the text's own
_LONGEST_ARTICLE = 3
_PLAIN_TYPES = (str, int, float, bool, type(None))
_PLAIN_ROLE = Role()
_AFTER_DETERMINER = Role(bare=True, follows_determiner=True)

_options = {
    kind: attrgetter(*(each.name for each in fields(kind) if each.name not in ("referent", "where")))
    for kind in (Slot, Agreement)
}
_kind = attrgetter("type", "gender", "pronouns", "plural", "number_given", "article", "nouns")


class Signature(NamedTuple):
    key: Hashable
    names: list[str]  # every name that the text could print; documents with one key differ only in these
    spans: dict[int, range]  # each entity's names among those, by the entity's id()
    fixed: set[int]  # those that the language alters, which the key holds whole


def signature_of(document: Document, style: Style) -> Signature | None:
    """None for a document that is too large to plan, or whose descriptions rest on data that is not plain."""
    if len(document.parts) > MOST_PARTS:
        return None
    cast = _Cast(document, style)
    frame = cast.read_parts()
    parties = cast.number(document.reader), cast.number(document.speaker)
    if len(cast.entities) > MOST_ENTITIES or (attributes := cast.attributes()) is None:
        return None
    kinds = tuple(map(cast.kind_of, cast.entities))
    key = document.lang, frame, parties, kinds, attributes, cast.clashes()
    return Signature(key, cast.names, cast.spans, cast.fixed)


class _Cast:
    def __init__(self, document: Document, style: Style) -> None:
        self.entities: list[Entity] = []
        self.names: list[str] = []
        self.spans: dict[int, range] = {}
        self.fixed: set[int] = set()
        self._document = document
        self._style = style
        self._language = load_language(document.lang)
        self._numbers: dict[int, Hashable] = {}
        self._same_as: dict[Entity, int] = {}
        self._owners: set[int] = set()
        self._mentioned: set[int] = set()
        self._literals: list[str] = []
        self._shorts: list[tuple[Entity, str]] = []
        self._forces_description = False

    def read_parts(self) -> tuple[Hashable, ...]:
        frame: list[Hashable] = []
        numbers, slot_options = self._numbers, _options[Slot]
        for part in self._document.parts:
            if isinstance(part, str):
                frame.append(part)
                self._literals.append(part)
            elif isinstance(part, Slot):
                referent = part.referent
                frame.append((numbers.get(id(referent)) or self.number(referent), slot_options(part)))
                if part.possessive or part.form or id(referent) not in self._mentioned:
                    self._note(part)
            elif isinstance(part, Value):
                text = part.text
                known_as = value_class(text)
                frame.append((known_as, text[-2:] if text[-1:] in ". " else "") if known_as else (text,))
            else:
                frame.append((self.number(part.referent), _options[Agreement](part)))
        return tuple(frame)

    def number(self, referent: Referent | None) -> Hashable:
        """Entities are numbered from 1 as they come."""
        if referent is None:
            return None
        number = self._numbers.get(id(referent))
        if number is None:
            if isinstance(referent, Group):
                number = tuple(map(self.number, referent.members)), referent.counts
            else:
                self.entities.append(referent)
                number = len(self.entities)
            self._numbers[id(referent)] = number
        return number

    def _note(self, slot: Slot) -> None:
        referent = slot.referent
        identities = (
            [id(referent), *map(id, referent.members)] if isinstance(referent, Group) else [id(referent)]
        )
        self._mentioned.update(identities)
        if slot.possessive:
            self._owners.update(identities)
        self._forces_description |= slot.form == "description"

    def kind_of(self, entity: Entity) -> Hashable:
        language, start = self._language, len(self.names)
        names: list[Hashable] = []
        if id(entity) in self._mentioned:
            if entity.name:
                names.append(
                    self._add_name(
                        entity, entity.name, language.say_name(entity, entity.name, _PLAIN_ROLE, short=False)
                    )
                )
            if entity.first_mention:
                words = entity.first_mention
                traits = self._add_name(entity, words, language.say_first_mention(entity, words, _PLAIN_ROLE))
                names.append(("first", traits, "," in words, words.startswith(str(entity))))
            if entity.shorts or self._style.people:
                names += self._add_shorts(entity)
        self.spans[id(entity)] = range(start, len(self.names))
        return (
            self._same_as.setdefault(entity, len(self._same_as)),
            _kind(entity),
            (entity.name is None, entity.id is None, None if entity.name else entity.title_id),
            is_handle(entity) if entity.type == "person" else self._read_from_name(entity),
            tuple(names),
        )

    def _read_from_name(self, entity: Entity) -> Hashable:
        """A thing's gender and number may come from its name. A person's never do."""
        voice = self._language.voice_of(entity, person=3, plural_verbs=False, unknown_gender=None)
        return voice, entity.type is None and self._language.names_a_thing(str(entity))

    def _add_shorts(self, entity: Entity) -> list[Hashable]:
        """The house style's short names, the same after a title, and those that `:short` falls back on."""
        lang, style = self._document.lang, self._style
        usual = style.short_names(entity, lang)
        titled = style.short_names(entity, lang, titled=True) if style.people == "honorific" else usual
        if usual is titled is entity.shorts:
            distinct, layout = usual, None
        else:
            distinct = tuple(dict.fromkeys((*usual, *titled, *entity.shorts)))
            layout = tuple(tuple(map(distinct.index, shorts)) for shorts in (usual, titled, entity.shorts))
        traits: list[Hashable] = [layout]
        for short in distinct:
            self._shorts.append((entity, short))
            repeats = short == entity.name, short == entity.first_mention, distinct.index(short)
            phrase = self._language.say_name(entity, short, _PLAIN_ROLE, short=True)
            is_shorter = len(phrase.words) < len(str(entity))
            traits.append(
                (repeats, is_shorter, is_nickname(entity, phrase), self._add_name(entity, short, phrase))
            )
        return traits

    def _add_name(self, entity: Entity, name: str, phrase: Phrase) -> Hashable:
        language = self._language
        self.names.append(name)
        may_hold_article = 0 <= name.find(" ") <= _LONGEST_ARTICLE
        is_altered = phrase.words != name or (
            may_hold_article and language.say_name(entity, name, _AFTER_DETERMINER, short=False).words != name
        )
        if is_altered:
            self.fixed.add(len(self.names) - 1)
        return (
            name if is_altered else None,
            phrase.article,
            phrase.plural,
            phrase.gender,
            phrase.guessed,
            name[0].isupper() or capitalised(name) == name,
            name[len(name.rstrip(CLOSING_MARKS)) :],
            id(entity) in self._owners and language.possessive_mark(phrase, "'"),
            language.name_traits(entity, name),
        )

    def attributes(self) -> Hashable | None:
        """Attributes count only where they may have to single something out."""
        described = [each for each in self.entities if each.nouns and id(each) in self._mentioned]
        if not (self._forces_description or any(map(is_nameless, described))):
            return ()
        if not all(type(value) in _PLAIN_TYPES for each in described for value in each.attributes.values()):
            return None
        return tuple(
            repr(dict(each.attributes)) for each in described
        )  # 1, 1.0 and True are equal, but read apart

    def clashes(self) -> Hashable:
        """Which short names could mean which other entities."""
        mentioned = [entity for entity in self.entities if id(entity) in self._mentioned]
        is_by_id = any(entity.name is None and entity.title_id for entity in mentioned)
        if not (self._shorts or is_by_id):
            return ()
        names = [known_names(entity, self._style, self._document.lang) for entity in mentioned]
        plain_text = "\n".join(self._literals)
        if is_by_id or any(short.rpartition(" ")[2] in plain_text for _, short in self._shorts):
            # Such names are weighed against others word by word, so the plan is for these very names.
            return tuple(names), tuple(entity.honorific for entity in mentioned), tuple(self.names)
        folded = ["|".join(each).casefold() for each in names]
        return tuple(
            (which, other)
            for which, (entity, short) in enumerate(self._shorts)
            for hint in [short.casefold() if short.isalpha() else ""]
            for other, joined in enumerate(folded)
            if hint in joined
            and mentioned[other] is not entity
            and any(as_words(short) in as_words(name) for name in names[other])
        )

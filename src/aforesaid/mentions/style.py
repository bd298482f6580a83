"""House style, and the short names it can ask for."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from aforesaid.entity import Entity
from aforesaid.errors import AforesaidError

People = Literal["surname", "given", "full", "honorific"]
Strictness = Literal["natural", "strict"]
UnknownGender = Literal["they", "both"]

_PARTICLES = frozenset(
    "van von de der den del della di da das do dos du la le el al bin ibn ter ten st st.".split()
)
_SUFFIXES = frozenset("jr sr ii iii iv phd md obe mbe cbe kc qc esq".split())
_KINSHIP = frozenset("filho filha neto neta sobrinho júnior junior".split())  # part of a Brazilian surname
_TITLES = frozenset("mr mrs ms mx miss dr dra prof professor sir dame rev sr sra dona dom lord lady".split())
_HAS_NO_SURNAME = re.compile(
    r"\b(?:of|the)\b|^\S+ [IVX]+$| \w\.?$|^(?:Pope|King|Queen|Prince|Princess|Saint)\b|[&(\d]"
)


@dataclass(frozen=True)
class Style:
    people: People | None = None  # None leaves later mentions to each entity's `short`
    pronouns: bool = True
    descriptions: bool = True
    serial_comma: bool = False
    clarity: Strictness = "natural"
    unknown_gender: UnknownGender | None = None
    locale: str | None = None

    def __post_init__(self) -> None:
        for option, choices in (
            ("people", People),
            ("clarity", Strictness),
            ("unknown_gender", UnknownGender),
        ):
            value = getattr(self, option)
            if value not in get_args(choices) and (value is not None or option == "clarity"):
                raise AforesaidError(
                    f"{option!r} cannot be {value!r}. Use one of: {', '.join(get_args(choices))}."
                )
        for option in ("pronouns", "descriptions", "serial_comma"):
            if not isinstance(getattr(self, option), bool):
                raise AforesaidError(f"{option!r} must be True or False, not {getattr(self, option)!r}.")

    def short_names(self, entity: Entity, lang: str, *, titled: bool = False) -> tuple[str, ...]:
        """Its names for later mentions, best first. `titled`: the text has just given it a title."""
        shorts = entity.shorts
        if self.people is not None and entity.type == "person":
            shorts = self._of_person(entity, lang, titled=titled)
        return tuple(short for short in shorts if short != entity.name) if entity.name in shorts else shorts

    def _of_person(self, entity: Entity, lang: str, *, titled: bool) -> tuple[str, ...]:
        if self.people == "full":
            return ()
        name = str(entity).partition(" (")[0] if entity.name or entity.title_id else ""
        honorific, given, surname = None, *split_name(name)
        short = entity.short
        if self.people == "surname":
            return entity.shorts or _one(surname)
        if self.people == "given":
            is_surname = short is not None and name.endswith(f" {short}")
            return (_one(given) or entity.shorts) if short is None or is_surname else entity.shorts
        honorific = entity.honorific or honorific
        family_name = short if short and short in name.split() else surname
        if honorific is None or family_name is None:
            return entity.shorts
        return (family_name if titled else f"{honorific} {family_name}",)


def _one(name: str | None) -> tuple[str, ...]:
    return (name,) if name else ()


def split_name(name: str) -> tuple[str | None, str | None]:
    """A person's given name and surname, each None where the name does not show it."""
    if _HAS_NO_SURNAME.search(name):
        return None, None
    words = name.split()
    while len(words) > 2 and words[-1].lower().replace(".", "") in _SUFFIXES:
        words = [*words[:-2], words[-2].rstrip(",")]
    titled = len(words) > 1 and words[0].lower().rstrip(".") in _TITLES
    words = words[1:] if titled else words
    if len(words) < 2 or any("," in word for word in words):
        return None, None
    start = len(words) - (2 if len(words) > 2 and words[-1].lower() in _KINSHIP else 1)
    while start > 1 and words[start - 1].lower() in _PARTICLES:
        start -= 1
    # "Lula da Silva" is "Silva" in Portuguese, but "van Dijk" keeps its particle.
    if words[start] in ("da", "das", "do", "dos") and words[-1] != "Vinci":
        start += 1
    is_initial = len(words[0]) == 1 or words[0].endswith(".")
    return None if is_initial else words[0], " ".join(words[start:])

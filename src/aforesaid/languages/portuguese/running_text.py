"""Brazilian Portuguese as a `Language`."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from aforesaid.document import Agreement, Mode
from aforesaid.entity import Entity, Referent, members_of
from aforesaid.languages.interface import Edit, Government, Person, Phrase, Reading, Role, Voice, in_case_of
from aforesaid.languages.portuguese.agreement import agree as agree_with_referent
from aforesaid.languages.portuguese.contractions import with_article, with_pronoun
from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.names import definite_article, grammar_of, names_a_thing, say_name
from aforesaid.languages.portuguese.roles import read as read_sentence
from aforesaid.languages.portuguese.words import CLASSES, is_surely_verb
from aforesaid.syntax.sentences import SentenceBreaks
from aforesaid.syntax.tokens import Token

if TYPE_CHECKING:
    from aforesaid.languages.grammar import Grammar

__all__ = ["names_a_thing", "say_name"]

_OPEN_WORDS = frozenset().union(
    *(
        CLASSES[heading]
        for heading in ("determiner", "contracted", "preposition", "conjunction", "clause opener")
    )
)
BREAKS = SentenceBreaks(
    CLASSES["leading abbreviation"],
    CLASSES["trailing abbreviation"],
    CLASSES["greeting"],
    CLASSES["speech verb"],
    lambda word: word in _OPEN_WORDS or is_surely_verb(word),
)
HAS_POSSESSIVE_MARK = False
ARTICLES_SHOW_GENDER = True
CONJUNCTION = "e"
DISJUNCTION = "ou"
TAKES_SERIAL_COMMA = False
INDEFINITE_ARTICLES = frozenset(["um", "uma"])
THIRD_PERSON_PRONOUNS = frozenset(["ele", "ela", "eles", "elas"])
LEXICONS = Path(__file__).parent / "data" / "lexicons"


def noun_phrases() -> "Grammar":
    from aforesaid.languages.portuguese.noun_phrase import GRAMMAR

    return GRAMMAR


def word_class(token: Token) -> str:
    return token.tag


def name_traits(entity: Entity, name: str) -> Hashable:
    return None


def say_first_mention(entity: Entity, words: str, role: Role) -> Phrase:
    """It takes the name's article where it opens as the name does."""
    name = say_name(entity, str(entity), role, short=False)
    return (
        name._replace(words=words) if words[0].isupper() and name.article else Phrase("", words, name.plural)
    )


def read(sentences: Sequence[list[Token]], mode: Mode) -> list[Reading]:
    readings = [read_sentence(tokens) for tokens in sentences]
    for reading in readings:
        for token, (role,) in reading.roles.items():
            role.token = token
    return readings


def agree(agreement: Agreement, token: Token, voice: Voice, *, pronoun: bool) -> str:
    if voice.type != "person" and voice.gender is not None:
        noun = Entity(noun="coisa", type="thing", gender=voice.gender, plural=voice.plural)
        agreement = Agreement(noun, agreement.word, agreement.where)
    return agree_with_referent(agreement, token, pronoun=pronoun)


def gender_of_noun(word: str) -> str | None:
    return noun_gender(word)


def is_plural_amount(number: float, printed: str) -> bool:
    return number == 0 or abs(number) >= 2


def say_other(phrase: Phrase, role: Role, *, definite: bool) -> Phrase:
    other = phrase._replace(words=f"outr{definite_article(phrase.gender, phrase.plural)} {phrase.words}")
    return say_description(other, role, definite=True) if definite else other


def say_rest(count: int, voice: Voice) -> str:
    return f"mais {count}"


def mark(role: Role, phrase: Phrase, voice: Voice, apostrophe: str, *, pronoun: bool) -> str:
    return ""


def govern(role: Role, voice: Voice, *, pronoun: bool) -> Government:
    return Government()


def sound_of(words: str) -> Hashable:
    return None


def voice_of(referent: Referent, *, person: Person, plural_verbs: bool, unknown_gender: str | None) -> Voice:
    gender, several, _ = grammar_of(referent)
    types = {member.type for member in members_of(referent)}
    kind = types.pop() if len(types) == 1 else None
    plural = several or (person == 1 and kind in ("organisation", "place"))
    pronoun = {1: ("eu", "nós")[plural], 2: ("você", "vocês")[plural], 3: pronoun_of(referent)}[person]
    return Voice(person, plural, several, gender, pronoun, None, kind)


def say_listed(voice: Voice, role: Role) -> str:
    return voice.pronoun or ""


def pronoun_of(referent: Referent) -> str | None:
    if isinstance(referent, Entity):
        is_undescribed = referent.type is None and referent.article in (None, "none", "the")
        if is_undescribed or (referent.pronouns or "").lower() == "none":
            return None
    gender, is_plural, _ = grammar_of(referent)
    return None if gender is None else ("ela" if gender == "female" else "ele") + "s" * is_plural


def say_pronoun(voice: Voice, role: Role, *, topic: bool) -> str | None:
    return (
        f"si mesm{definite_article(voice.gender, voice.plural)}"
        if voice.pronoun and role.reflexive
        else voice.pronoun
    )


def with_other_articles(phrase: Phrase) -> list[Phrase]:
    return []


def say_description(phrase: Phrase, role: Role, *, definite: bool) -> Phrase:
    indefinite = (("um", "uns"), ("uma", "umas"))[phrase.gender == "female"][phrase.plural]
    article = definite_article(phrase.gender, phrase.plural) if definite else indefinite
    return phrase._replace(article="" if role.bare else article)


def description_agrees(entity: Entity, phrase: Phrase, role: Role) -> bool:
    """ "Mora no estado" can stand for "Mora na Bahia", but not "O estado é linda" for "A Bahia é linda"."""
    gender, plural, _ = grammar_of(entity)
    if phrase.article == definite_article(gender, plural) or (gender is None and entity.type == "person"):
        return True
    return role.case == "oblique" and role.token.after.tag in ("edge", "close", "preposition", "contracted")


def say_members(phrases: Sequence[Phrase], role: Role) -> list[str]:
    """Where any name has an article, each takes the preposition: "do Brasil e de Portugal"."""
    repeated = (
        role.preposition.word if role.preposition and any(phrase.article for phrase in phrases) else None
    )
    leads = (with_article(repeated, phrase.article) if repeated else phrase.article for phrase in phrases[1:])
    return [
        phrases[0].words,
        *(f"{lead} {phrase.words}".lstrip() for lead, phrase in zip(leads, phrases[1:], strict=True)),
    ]


def possessive_mark(phrase: Phrase, apostrophe: str) -> str:
    return ""


def fit(
    role: Role, phrase: Phrase, voice: Voice, *, pronoun: bool, text_of: Callable[[Token], str]
) -> tuple[str, Sequence[Edit]]:
    preposition = role.preposition
    if preposition is None:
        return f"{phrase.article} {phrase.words}" if phrase.article else phrase.words, ()
    if not pronoun:
        return phrase.words, [
            (preposition, in_case_of(preposition.text, with_article(preposition.word, phrase.article)))
        ]
    fused = with_pronoun(preposition.word, phrase.words)
    return (in_case_of(preposition.text, fused), [(preposition, "")]) if fused else (phrase.words, ())


def around_agreement(agreement: Agreement, token: Token, word: str) -> Sequence[Edit]:
    return ()


def lead_into(token: Token, words: str) -> Sequence[Edit]:
    return ()

"""The words of an `agree`, inflected for a referent's person, gender and number."""

from collections.abc import Sequence

from aforesaid.document import Agreement
from aforesaid.entity import members_of
from aforesaid.errors import TemplateError
from aforesaid.languages.interface import Edit, Voice, in_case_of
from aforesaid.languages.portuguese.contractions import CONTRACTING, with_article, with_pronoun
from aforesaid.languages.portuguese.government import conjugated, is_subjunctive, voice_of_adjectives
from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.names import grammar_of
from aforesaid.languages.portuguese.nominals import inflect_phrase, names_a_person, own_gender
from aforesaid.languages.portuguese.order import (
    first_word,
    is_clitic,
    is_editable,
    is_verb,
    leftwards,
    previous_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.words import (
    CLASSES,
    PARADIGMS,
    is_gerund,
    is_infinitive,
    is_mostly_verb,
    is_participle,
    is_surely_verb,
    is_verb_of,
    lemma,
    verbs_in,
)
from aforesaid.syntax.tokens import Token

_NOT_INFLECTED = (
    CLASSES["preposition"] | CLASSES["conjunction"] | CLASSES["clause opener"] | CLASSES["adverb"]
)
_BEFORE_A_NOUN = CLASSES["determiner"] | CLASSES["contracted"] - {"ao"}
_PLURAL_ENDINGS = ("os", "as", "ões", "ores", "ntes")


def agree(agreement: Agreement, token: Token, voice: Voice, *, pronoun: bool) -> str:
    words = agreement.word.split(" ")
    lower = [word.lower() for word in words]
    if len(words) == 1 and lower[0] in _NOT_INFLECTED and lower[0] not in PARADIGMS:
        raise TemplateError(
            f"{agreement.where}: {lower[0]!r} cannot be inflected. Give a verb, a noun or an adjective."
        )
    start = next(
        (at for at, word in enumerate(lower) if word not in CLASSES["adverb"] | CLASSES["clitic"]), 0
    )
    is_led = bool({"não", *CLASSES["clitic"]} & set(lower[:start])) and bool(verbs_in(lower[start]))
    if lower == ["se"]:
        return _own_clitic(words[0], voice)
    if is_led or _is_verb(token, lower[start]):
        return " ".join(
            [
                *(_own_clitic(word, voice) for word in words[:start]),
                *_verb_phrase(agreement, token, words[start:], voice),
            ]
        )
    if (
        (
            is_participle(lower[0])
            and is_verb_of(previous_word(token).word, "perfect")
            and is_verb(previous_word(token))
        )
        or lower[0] == "sido"
        or (is_gerund(lower[0]) and is_verb(token))
    ):
        return agreement.word
    inflected = _nominal(agreement, agreement.word, _voice_beside_noun(agreement, token, voice))
    return _contracted(token, inflected) or inflected


def around_agreement(agreement: Agreement, token: Token, word: str) -> Sequence[Edit]:
    """A preposition that has gone into the word."""
    return [(token.before, "")] if _contracted(token, agreement.word) else []


def _own_clitic(word: str, voice: Voice) -> str:
    return (
        in_case_of(word, ("me", "nos")[voice.plural]) if word.lower() == "se" and voice.person == 1 else word
    )


def _verb_phrase(agreement: Agreement, token: Token, words: list[str], voice: Voice) -> list[str]:
    """ "foi eleito" and "deve ser avisado" agree twice, and "tem pago" once."""
    verb = words[0].lower()
    is_plural = not any(
        verb.partition("-")[0] == each.forms.ele for each in verbs_in(verb)
    ) and verb.partition("-")[0].endswith(("m", "ão"))
    if is_plural and verb not in ("são", "estão", "vão", "têm", "vêm", "foram", "eram"):
        raise TemplateError(
            f"{agreement.where}: {verb!r} looks like a plural verb. Write it in the singular."
        )
    form = conjugated(verb, voice, subjunctive=is_subjunctive(token)) if verb not in ("há", "houve") else verb
    said = [in_case_of(words[0], form or verb), *words[1:]]
    copulas = [
        at
        for at, word in enumerate(words[:-1])
        if is_verb_of(word.lower(), "copula") or lemma(word.lower()) == "tornar"
    ]
    if (
        copulas
        and (rest := words[copulas[-1] + 1 :])[0].lower() not in _NOT_INFLECTED - CLASSES["adverb"]
        and not is_gerund(rest[0])
        and not is_infinitive(rest[0])
    ):
        return [*said[: copulas[-1] + 1], _nominal(agreement, " ".join(rest), voice)]
    return said


def _is_verb(token: Token, word: str) -> bool:
    if word in PARADIGMS or (not verbs_in(word) and not word.endswith("am")):
        return False
    if is_surely_verb(word):
        return True
    before = previous_word(token)
    if (
        (before.word in _BEFORE_A_NOUN and not is_clitic(before))
        or before.text[:1].isdigit()
        or tag(before) == "NUM"
        or token.after.word == ":"
    ):
        return False
    if is_infinitive(word):
        return before.word == "ao" or is_mostly_verb(word)
    if is_verb(before) or (before.kind == "agreement" and is_surely_verb(first_word(before))):
        return False
    if (
        token.before.word in ("não", "que", "quem")
        or is_clitic(token.before)
        or (before.kind == "slot" and verbs_in(word)[:1] and verbs_in(word)[0].listed)
    ):
        return True
    if names_a_person(word) or (
        before.word == "," and token.after.word in ("do", "da", "dos", "das") and not is_mostly_verb(word)
    ):
        return False
    if before.word in ("e", "ou") and before.before.kind == "agreement" and not is_mostly_verb(word):
        return _is_verb(before.before, first_word(before.before))  # "canta e dança", but "é rica e alegre"
    return is_mostly_verb(word) or is_verb(token)


def _voice_beside_noun(agreement: Agreement, token: Token, voice: Voice) -> Voice:
    """A word agrees with the noun that it goes with: "2 vagas abertas", "a vítima"."""
    of_person = voice.type == "person"
    word = first_word(token)
    own = [
        each
        for each in leftwards(token, 6)
        if isinstance(each.source, Agreement) and each.source.referent == agreement.referent
    ]
    if word in PARADIGMS or word in CLASSES["adjective"]:
        nouns = [
            each
            for each in rightwards(token, 3)
            if each.kind == "agreement" and first_word(each) not in CLASSES["adjective"]
        ][:1]
        nouns = (
            nouns if not of_person or token.after in nouns or token.after.word in CLASSES["adjective"] else []
        )
    elif of_person:
        nouns = [each for each in own[:1] if each is token.before]
    else:
        nouns = [
            each for each in own if first_word(each) not in PARADIGMS and not _is_verb(each, first_word(each))
        ][-1:]
    for noun in map(first_word, nouns):
        gender = own_gender(noun, of_person=of_person) or (
            noun_gender(noun) if _is_amount(agreement) else None
        )
        if gender is not None:
            return voice._replace(gender=gender)
    return voice._replace(gender="as written") if _is_amount(agreement) else voice


def _is_amount(agreement: Agreement) -> bool:
    """A number stands in as a nameless thing with a gender that its noun does not have."""
    entity = members_of(agreement.referent)[0]
    return entity.name is None and entity.noun == "amount"


def _nominal(agreement: Agreement, phrase: str, voice: Voice) -> str:
    head = phrase.partition(" ")[0].lower()
    if head.endswith(_PLURAL_ENDINGS) and head not in PARADIGMS:
        raise TemplateError(f"{agreement.where}: {head!r} looks like a plural. Write it in the singular.")
    if head not in PARADIGMS and not names_a_person(head) and own_gender(head, of_person=False) is None:
        voice = voice_of_adjectives(voice)
    of_person = voice.type == "person"
    if voice.gender is not None:
        gender = None if voice.gender == "as written" else voice.gender
        return inflect_phrase(phrase, gender, many=voice.several, of_person=of_person)
    male, female = (
        inflect_phrase(phrase, each, many=voice.several, of_person=of_person) for each in ("male", "female")
    )
    if male != female:
        members = members_of(agreement.referent)
        unknown = next((member for member in members if grammar_of(member).gender is None), members[0])
        raise TemplateError(
            f"{agreement.where}: {phrase.lower()!r} agrees in gender, and {unknown} is not known to be "
            "grammatically masculine or feminine. Give it a 'gender' or an 'article', use a word that does "
            "not vary, or set unknown_gender to 'both' for \"Prezado(a)\"."
        )
    return male


def _contracted(token: Token, words: str) -> str | None:
    """ "da locadora", but "antes de a locadora assinar"."""
    preposition = token.before
    first, space, rest = words.partition(" ")
    if preposition.word not in CONTRACTING or not is_editable(preposition):
        return None
    if preposition.before.word in CLASSES["before a clause"] and any(
        is_infinitive(first_word(each)) for each in rightwards(token, 2)
    ):
        return None
    word, bracket, other = first.lower().rstrip(")").partition("(")
    if word in PARADIGMS["o"]:
        fused = with_article(preposition.word, word)
        fused += f"({with_article('a', other) if preposition.word == 'a' else other})" if bracket else ""
    elif word in PARADIGMS and (joined := with_pronoun(preposition.word, first.lower())):
        fused = joined
    else:
        return None
    return in_case_of(preposition.text, fused) + space + rest

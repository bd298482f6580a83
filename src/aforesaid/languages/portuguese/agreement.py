"""Portuguese verbs, nouns, adjectives and determiners, inflected for a referent's gender and number."""

import re

from aforesaid.document import Agreement
from aforesaid.entity import members_of
from aforesaid.errors import TemplateError
from aforesaid.languages.interface import in_case_of
from aforesaid.languages.portuguese.morphology import feminine, masculine, plural
from aforesaid.languages.portuguese.names import grammar_of
from aforesaid.languages.portuguese.words import (
    CLASSES,
    IRREGULAR_PLURALS,
    VERB_ENDINGS,
    is_infinitive,
    is_surely_verb,
    may_be_verb,
)
from aforesaid.syntax.tokens import Token

_PARADIGMS = {form: forms.split(":") for forms in CLASSES["paradigm"] for form in forms.split(":")}
_SINGULAR_VERBS = {many: one for one, many in reversed(IRREGULAR_PLURALS.items())}
_FEMININE_ENDINGS = ("ada", "ida", "osa", "ária", "eira", "iva", "ica", "ora")
_STRESSED_EARLY = re.compile(r"[áâéêóô]\w{2}|í[^aeiou]\w+[^aeiou][ae]$")  # hóspede, vítima; no verb is
_CLITICS = re.compile(r"|(?:se|me|te|nos|lhes?|[ln]?[oa]s?)(?:-\w+)?")
_NOT_INFLECTED = ("preposition", "conjunction", "clause opener", "adverb")


def agree(agreement: Agreement, token: Token, *, pronoun: bool) -> str:
    gender, is_plural, _ = grammar_of(agreement.referent)
    word = token.word
    first, space, _ = word.partition(" ")
    if space and (is_surely_verb(first) or first in CLASSES["clitic"] | CLASSES["present verb"] | {"não"}):
        raise TemplateError(
            f"{agreement.where}: give the verb an 'agree' of its own, apart from other words."
        )
    if word in _PARADIGMS:
        male, female = _PARADIGMS[word][2 * is_plural :][:2]
    elif any(word in CLASSES[heading] for heading in _NOT_INFLECTED):
        raise TemplateError(
            f"{agreement.where}: {word!r} cannot be inflected. Give a verb, a noun or an adjective."
        )
    elif _is_verb(token):
        male = female = _verb(agreement, word, is_plural=is_plural)
    else:
        male, female = _nominal(agreement, word, is_plural=is_plural)
    if gender is None and male != female:
        unknown = next(
            member for member in members_of(agreement.referent) if grammar_of(member).gender is None
        )
        raise TemplateError(
            f"{agreement.where}: {word!r} agrees in gender, and {unknown} is not known to be grammatically "
            "masculine or feminine. Give it a 'gender' or an 'article', or use a word that does not vary."
        )
    return in_case_of(agreement.word, female if gender == "female" else male)


def _is_verb(token: Token) -> bool:
    before = token.before
    while before.tag == "adverb" and before.word != "não":
        before = before.before
    if before.word == "ao" and is_infinitive(token.word):
        return True
    if before.tag in ("determiner", "contracted") and token.tag != "verb":
        return False
    if token.word in CLASSES["noun or adjective"] or not _CLITICS.fullmatch(token.word.partition("-")[2]):
        return False  # "herói", "bem-vindo"
    if token.tag == "verb":
        return may_be_verb(token.word)
    if before.word in CLASSES["copula"] or not may_be_verb(token.word) or token.word.endswith("ão"):
        return False
    if before.word in ("não", "que", *CLASSES["clitic"]) or (token.word.endswith("-se")):
        return True
    if before.tag == "edge" and token.after.word == ":":
        return False  # a label
    if is_infinitive(token.word):
        return before.tag != "number"
    if token.word in CLASSES["present verb"] or token.word.endswith(("ava", "ui", "ai")):
        return True
    # Joined to an earlier word, it is of that word's kind: "canta e dança", but "é rica e alegre".
    is_nominal = (
        token.word.endswith(("nte", "ista", "ense", "ar", *_FEMININE_ENDINGS))
        or _STRESSED_EARLY.search(token.word) is not None
        or (before.tag == "comma" and token.after.word in ("de", "do", "da", "dos", "das"))  # an apposition
    )
    if _ends_subject_phrase(before) and token.after.tag != "verb" and token.after.kind != "agreement":
        return not is_nominal and token.word not in CLASSES["adjective"]
    return (
        before.tag in ("conjunction", "comma", "edge", "name")
        and not is_nominal
        and not _follows_copula(before)
    )


def _ends_subject_phrase(noun: Token) -> bool:
    """A person's agreeing noun that opens its clause: "{x:agree O} {x:agree atleta} {x:agree treina}"."""
    source = noun.source
    is_person = isinstance(source, Agreement) and members_of(source.referent)[0].type == "person"
    return (
        is_person and noun.before.tag == "determiner" and noun.before.before.tag in ("edge", "clause opener")
    )


def _follows_copula(joiner: Token) -> bool:
    return joiner.before.before.word in CLASSES["copula"]


def _verb(agreement: Agreement, word: str, *, is_plural: bool) -> str:
    stem, hyphen, clitic = word.partition("-")
    if stem in _SINGULAR_VERBS:
        return (stem if is_plural else _SINGULAR_VERBS[stem]) + hyphen + clitic
    if stem.endswith(("am", "em", "ão", "êm")) and stem not in IRREGULAR_PLURALS:
        raise TemplateError(
            f"{agreement.where}: {word!r} looks like a plural verb. Write it in the singular."
        )
    if not is_plural or word.endswith("do"):  # sido, sendo
        return word
    if clitic in ("o", "a", "os", "as"):
        clitic = "n" + clitic  # viram-no
    return _plural_verb(stem) + hyphen + clitic


def _plural_verb(verb: str) -> str:
    if verb in IRREGULAR_PLURALS:
        return IRREGULAR_PLURALS[verb]
    for ending, replacement in VERB_ENDINGS:
        if ending.search(verb):
            return ending.sub(replacement, verb)
    if verb.endswith("eu"):
        return verb[:-2] + "eram"
    if verb.endswith(("ai", "ui")):
        return verb[:-1] + "em"
    if verb.endswith("ói"):
        return verb[:-2] + "oem"
    if verb.endswith(("air", "uir")) and not verb.endswith(("guir", "quir")):
        return verb[:-2] + "írem"
    return verb + ("em" if verb.endswith(("r", "z")) else "m")


def _nominal(agreement: Agreement, word: str, *, is_plural: bool) -> tuple[str, str]:
    """The masculine and the feminine, in the referent's number."""
    if word.endswith(("os", "as", "ões", "ores", "ntes")):
        raise TemplateError(f"{agreement.where}: {word!r} looks like a plural. Write it in the singular.")
    male = masculine(word) if all(each.type == "person" for each in members_of(agreement.referent)) else word
    female = word if male != word else feminine(word)
    return (plural(male), plural(female)) if is_plural else (male, female)

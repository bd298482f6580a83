"""Signs that a verb with no subject before it is not about the last one."""

from itertools import takewhile

from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    is_finite,
    is_verb,
    leftwards,
    next_word,
    previous_word,
    rightwards,
    tag,
    type_at,
)
from aforesaid.languages.portuguese.words import CLASSES, is_participle, is_verb_of, lemma, verbs_in
from aforesaid.syntax.tokens import EDGE, Token

JOINERS = ("e", "mas", "ou", "nem", ";", "porém")


def has_se(verb: Token) -> bool:
    return verb.before.word == "se" or verb.word.endswith("-se")


def is_impersonal(verb: Token) -> bool:
    before, after = previous_word(verb), next_word(verb)
    infinitive = lemma(verb.word)
    is_idiom = f"{verb.before.word} {verb.word}" in CLASSES["idiom"]
    if is_idiom or (after.word == "que" and has_se(verb) and is_verb_of(verb.word, "speaking")):
        return True  # "ou seja", "observa-se que"

    if infinitive == "fazer" and after.word in CLASSES["weather"]:
        return True
    if infinitive == "haver":
        return not is_participle(after.word)
    if infinitive in CLASSES["impersonal"]:
        return before.word not in JOINERS  # but "chegou e tratou do caso"
    if infinitive in ("poder", "dever"):
        return verb.word.endswith("-se") or (
            before is not verb.before and verb.before.word == "se"
        )  # "não se pode negar"
    is_hour = any(each.word in ("cedo", "tarde") for each in rightwards(verb, 2)) and infinitive == "ser"
    return is_hour or (is_verb_of(verb.word, "copula") and after.word in CLASSES["impersonal predicate"])


def is_before_its_subject(verb: Token) -> bool:
    """ "quando chegar a encomenda", "como mostra a tabela", "enquanto durar o contrato"."""
    opener, determiner = previous_word(verb), next_word(verb)
    if determiner.word in ("ele", "ela") and is_verb_of(verb.word, "speaking"):
        return True
    noun = determiner.after
    # The preposition would be "à" before a feminine noun.
    is_article = determiner.word == "a" and tag(noun) == "NOUN" and noun_gender(noun.word) == "female"
    if not (is_article or determiner.word in CLASSES["determiner"]) or noun.word in CLASSES["time"]:
        return False
    if opener.word in ("conforme", "segundo") or (
        opener.word == "como" and (is_verb_of(verb.word, "showing") or is_verb_of(verb.word, "speaking"))
    ):
        return True
    if is_verb_of(verb.word, "elapsing"):
        return noun.word in CLASSES["period"] or not is_verb_of(verb.word, "winning")
    is_object = is_article and is_verb_of(verb.word, "also transitive")  # "disse que segue a lei"
    return is_verb_of(verb.word, "intransitive") and not is_object


def is_wished_on_another(verb: Token, slot: Token) -> bool:
    """What is asked or hoped for is someone else's doing: "{slot} pede ao cliente que aguarde"."""
    que = previous_word(verb)
    if que.word != "que" or not any("subjunctive" in each.tense for each in verbs_in(verb.word)[:1]):
        return False
    before = que.before.before if que.before.word == "para" else que.before
    asking = next(filter(is_verb, (before, *leftwards(before, 3))), EDGE)
    if before is slot or asking is EDGE:
        return False
    if que.before.word == "para":
        return before.kind == "slot" and is_verb_of(asking.word, "object control")
    is_wish = asking is before and is_verb_of(asking.word, "wishing")
    return is_wish or (is_verb_of(asking.word, "asking") and (asking is before or not _is_a_thing(before)))


def is_said_of_a_thing(verb: Token) -> bool:
    """ "tenta abrir a porta, mas está trancada" and "comprou um celular, mas veio com defeito"."""
    following = next_word(verb)
    if is_verb_of(verb.word, "elapsing") and following.kind == "punctuation":  # "pague antes que vença"
        return any(token.word in CLASSES["period"] for token in leftwards(verb, 5))
    if not (is_verb_of(verb.word, "copula") or is_verb_of(verb.word, "motion")):
        return False
    word = following.after.word if following.word in ("com", "em", "sem") else following.word
    masculine = word[:-1] + "o" if word.endswith("a") else word
    opener = previous_word(verb)
    if masculine in CLASSES["awaited state"] and opener.word in ("que", "quando"):
        # "receberá o produto assim que for enviado", but not "disse que está disponível"
        return any("subjunctive" in each.tense for each in verbs_in(verb.word)) and _follows_a_thing(verb)
    if masculine not in CLASSES["state of a thing"]:
        return False
    return opener is EDGE or (opener.word != "e" and _follows_a_thing(verb))


def _follows_a_thing(verb: Token) -> bool:
    return any(map(_is_a_thing, takewhile(lambda token: not is_finite(token), leftwards(verb))))


def is_an_object(noun: Token) -> bool:
    """Neither a person nor a body that could act as one."""
    return noun.kind == "word" and _is_a_thing(noun) and noun.word not in CLASSES["body"]


def _is_a_thing(token: Token) -> bool:
    if token.kind == "slot":
        return type_at(token) == "thing"
    is_object = (
        tag(token) in ("NOUN", "PROPN")
        and token.text.islower()
        and token.before.word not in CLASSES["contracted"]
    )
    return is_object and not names_a_person(token.word)

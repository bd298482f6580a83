"""A Portuguese slot's role, and whether a pronoun or an article can stand there."""

from functools import lru_cache

from aforesaid.document import Slot
from aforesaid.languages.interface import Reading, Role
from aforesaid.languages.portuguese.contractions import CONTRACTING
from aforesaid.languages.portuguese.words import CLASSES, is_infinitive, is_surely_verb, may_be_verb
from aforesaid.syntax.tokens import Token

# Later entries win for a word in several classes.
_TAGS = {
    word: tag
    for tag in ("adverb", "determiner", "contracted", "preposition", "conjunction", "clause opener")
    for word in CLASSES[tag]
}
_TAGS |= {",": "comma", "(": "open", ")": "close"}
_TAGS |= dict.fromkeys([".", "!", "?", "…", ";", ":", "—", "–", "--", "|", '"', "“", "”", "«", "»"], "edge")
_OPENS_CLAUSE = ("edge", "comma", "clause opener", "open")
_LOOK_AHEAD = 6


def read(tokens: list[Token]) -> Reading:
    for token in tokens:
        token.tag = _tag(token)
    reading = Reading()
    clause, subject, has_verb, has_subject, is_main = 0, None, False, False, True
    for token in tokens:
        if token.tag == "clause opener" and not (
            token.word == "se" and token.before.tag in ("slot", "adverb")
        ):
            clause, has_verb, is_main = clause + 1, False, token.word in ("mas", "porém")
            subject = None
        elif token.tag == "comma" and not has_subject:
            has_verb, is_main = False, True
        elif token.tag == "verb" and not has_verb:
            has_verb, has_subject = True, has_subject or is_main
        elif token.tag == "verb" and _previous_word(token).tag in ("word", "slot"):
            clause, subject = clause + 1, None  # a new clause, whose subject is not a slot
        elif isinstance(token.source, Slot):
            role = _role(token, has_verb)
            role.after_subject = has_subject
            if role.case == "subject" and not role.doubt:
                clause, subject, has_verb = clause + has_verb, token.source.referent, False
                _next_word(token).tag = "verb"
                if is_main and token.before.tag != "preposition":
                    reading.subject = token
            elif subject == token.source.referent:
                _bind(token, role)
            role.clause = clause
            reading.roles[token] = (role,)
    return reading


def _tag(token: Token) -> str:
    if token.kind == "slot":
        return "slot"
    if token.kind == "value":
        return "number" if token.text[0].isdigit() else "name"
    if token.kind == "punctuation":
        return _TAGS.get(token.word, "edge" if token.word == "-" and not token.glued else "symbol")
    return "name" if token.text[0].isupper() and not token.capital else _tag_word(token.word)


@lru_cache(maxsize=20_000)
def _tag_word(word: str) -> str:
    if word in _TAGS:
        return _TAGS[word]
    if word[0].isdigit():
        return "number"
    if word.endswith("mente") and len(word) > 7:
        return "adverb"
    return "verb" if is_surely_verb(word) else "word"


def _previous_word(token: Token) -> Token:
    for _ in range(_LOOK_AHEAD):
        token = token.before
        if token.tag != "adverb":
            break
    return token


def _next_word(token: Token) -> Token:
    """The next token that is neither an adverb nor an unstressed pronoun."""
    for _ in range(_LOOK_AHEAD):
        token = token.after
        is_object = token.word in ("o", "a", "os", "as") and token.after.tag == "verb"
        if token.tag != "adverb" and token.word not in CLASSES["clitic"] and not is_object:
            break
    return token


def _role(token: Token, has_verb: bool) -> Role:
    before, role = token.before, Role()
    if before.word == "." and before.before.word in CLASSES["title"]:
        before = before.before
    if token.glued and before.tag in ("symbol", "word", "name", "slot", "number"):
        role.no_pronoun, role.bare, role.proper = "it is part of a longer word", True, True
    elif before.word in CLASSES["title"] and before.tag != "verb":
        role.no_pronoun, role.bare, role.proper = "it follows a title", True, True
    elif before.tag in ("determiner", "contracted") or before.word in CLASSES["adjective"]:
        role.no_pronoun = "it follows a determiner or an adjective"
        role.bare = role.follows_determiner = True
    elif before.word in CLASSES["naming word"] or (
        before.word == "de" and before.before.word in CLASSES["naming word"] - {"nome"}
    ):
        role.no_pronoun, role.bare, role.proper = f"it follows {before.text!r}", True, True
    elif before.tag == "preposition":
        _read_after_preposition(token, role)
    elif _is_subject(token, has_verb):
        role.case = "subject"
    elif before.tag == "word" and _is_noun(before):
        role.no_pronoun, role.bare, role.proper = "it follows a noun", True, True
    elif before.tag in ("verb", "word") and before.word not in CLASSES["copula"]:
        role.no_pronoun = "a direct object keeps its name"
    elif before.tag == "conjunction" and has_verb and before.before.tag == "slot":
        role.no_pronoun = "it is one of a list"
    else:
        role.case, role.doubt = "subject", "its role in the sentence is unclear"
        role.proper = True  # "Parabéns, {ana}"
        if _previous_word(token).tag == "verb" and before.word not in CLASSES["copula"]:
            role.no_pronoun = "a direct object keeps its name"
    if _is_qualified(token, role):
        role.no_pronoun = role.no_pronoun or "a relative clause or an apposition follows"
    return role


def _is_noun(token: Token) -> bool:
    if token.before.word == "a":
        return not is_infinitive(token.word)  # "começou a visitar {x}"
    return token.before.tag in ("determiner", "contracted") and token.word not in CLASSES["present verb"]


def _is_subject(token: Token, has_verb: bool) -> bool:
    verb, before = _next_word(token), _previous_word(token)
    if verb.kind != "agreement" and not (verb.tag in ("verb", "word") and may_be_verb(verb.word)):
        return False
    if before.tag == "conjunction":
        is_plural = verb.word.endswith(("m", "ão")) and verb.word not in ("tem", "vem")
        return before.before.tag == "edge" or (has_verb and not (is_plural and before.before.tag == "slot"))
    if before.tag in _OPENS_CLAUSE:
        return True
    is_date = before.tag == "number" or before.word in CLASSES["time"]
    return is_date and not has_verb


def _read_after_preposition(token: Token, role: Role) -> None:
    preposition = token.before
    governor = preposition.before.word
    if is_infinitive(_next_word(token).word) and _next_word(token).tag in ("word", "verb"):
        is_goal = preposition.word == "a" or governor in CLASSES["motion verb"]
        if not is_goal or governor in CLASSES["before a clause"]:
            role.case = "subject"  # nothing contracts with it: "antes de ela chegar"
            return
    role.case = "oblique"
    if preposition.word in CONTRACTING and preposition.start >= 0:
        role.preposition = preposition
    elif preposition.word in CONTRACTING:
        role.no_pronoun = "the preposition before it is data, which cannot be contracted"
    if token.after.tag == "conjunction" and token.after.after.tag == "slot":
        is_clause = _next_word(token.after.after).tag == "verb"
        role.doubt = "" if is_clause else "it is one of a list"


def _is_qualified(token: Token, role: Role) -> bool:
    after = token.after
    if after.tag == "open" or (after.glued and after.tag in ("symbol", "word")):
        return True
    if after.tag != "comma":
        return after.word in ("cujo", "cuja", "cujos", "cujas")
    following = after.after
    if following.word in ("que", "cujo", "cuja", "cujos", "cujas", "onde") or following.after.word in (
        "qual",
        "quem",
    ):
        return True
    return following.tag in ("determiner", "number", "name") or (
        following.tag == "word" and role.case != "subject"
    )


def _bind(token: Token, role: Role) -> None:
    """The slot names its clause's subject again: "o carro dela", or "falou de si mesma"."""
    if role.case != "oblique":
        return
    governor = _previous_word(token.before)
    role.bound = True
    if token.before.word == "de" and governor.tag != "verb":
        role.case = "determiner"
    else:
        role.reflexive = governor.tag == "verb" or token.before.word == "para"
        role.reflexive = (
            role.reflexive and token.before.word != "com"
        )  # "consigo" would replace the preposition

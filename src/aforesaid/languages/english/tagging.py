"""Word classes in context: just enough to find a sentence's verbs and noun phrases."""

from functools import lru_cache

from aforesaid.document import Slot
from aforesaid.languages.english.words import CLASSES, Verb, as_verb
from aforesaid.syntax.tokens import EDGE, Token

# Later entries win for a word in several classes.
_TAGS = {
    word: tag
    for heading, tag in [
        ("adjective", "adjective"),
        ("adverb", "adverb"),
        ("number", "number"),
        ("pronoun", "pronoun"),
        ("determiner", "determiner"),
        ("preposition", "preposition"),
        ("subordinator", "subordinator"),
        ("relative", "relative"),
        ("conjunction", "conjunction"),
        ("singular auxiliary", "auxiliary"),
        ("plural auxiliary", "auxiliary"),
        ("modal", "auxiliary"),
    ]
    for word in CLASSES[heading]
}
_TAGS |= dict.fromkeys(["be", "been", "being", "having"], "nonfinite")
_TAGS |= {",": "comma", "(": "open", ")": "close"}
_TAGS |= dict.fromkeys([";", ":", "—", "–", "--", "|"], "break")
_TAGS |= dict.fromkeys([".", "!", "?", "…"], "edge")
_TAGS |= dict.fromkeys(['"', "“", "”", "'", "‘", "``", "''"], "quote")

FINITE = ("verb", "auxiliary")
VERBAL = ("verb", "auxiliary", "nonfinite")
OPENS_PHRASE = ("determiner", "adjective", "owner")  # what follows is inside a noun phrase
NOMINAL = ("noun", "slot", "number", "pronoun")
ENDS_PHRASE = ("edge", "comma", "break", "close", "conjunction", "preposition", "subordinator", "relative")
_STARTS_OBJECT = ("determiner", "slot", "owner", "pronoun")
_ENDS_CLAUSE = ("comma", "conjunction", "subordinator", "relative", "break", "edge", "open")
_TAKE_BARE_VERB = CLASSES["modal"] - {"had", "hadn't"} | {"do", "does", "don't", "doesn't"}
_LOOK_AHEAD = 12


def tag(tokens: list[Token]) -> None:
    for token in tokens:
        token.tag = _tag_alone(token)
    has_verb = False
    for token in tokens:
        if token.word == "own" and _can_follow_as_verb(previous_word(token)):
            token.tag = "nonfinite" if _expects_infinitive(previous_word(token)) else "verb"
        elif token.tag in ("noun", "adjective") and _is_infinitive_with_object(token):
            token.tag = "nonfinite"
        elif token.tag == "noun" and (token.capital or not token.text[:1].isupper()):
            token.tag = _tag_in_context(token, has_verb)
        elif token.tag == "auxiliary" and token.before.tag in OPENS_PHRASE and token.word in _NOUNS_TOO:
            token.tag = "noun"
        elif token.word in ("have", "do") and _expects_infinitive(previous_word(token)):
            token.tag = "nonfinite"
        elif token.tag == "adverb" and token.before.tag in OPENS_PHRASE and token.word in _MODIFIERS_TOO:
            token.tag = "adjective"
        elif token.word == "her" and token.after.tag not in ("noun", "adjective", "number", "slot"):
            token.tag = "pronoun"
        if token.tag in FINITE:
            has_verb = True
        elif token.tag in ("subordinator", "relative", "break") or _opens_clause(token):
            has_verb = False
    for token in tokens:
        if token.tag == "slot" and _may_be_owner(token):
            token.tag = "owner"


_NOUNS_TOO = frozenset(["will", "can", "might"])
_MODIFIERS_TOO = frozenset("first last next back home only very hard fast early daily weekly monthly".split())


def previous_word(token: Token) -> Token:
    """The token before this one, adverbs aside."""
    token = token.before
    for _ in range(_LOOK_AHEAD):
        if token.tag != "adverb":
            break
        token = token.before
    return token


def next_word(token: Token) -> Token:
    token = token.after
    for _ in range(_LOOK_AHEAD):
        if token.tag != "adverb":
            break
        token = token.after
    return token


def base_of(token: Token) -> str:
    verb = as_verb(token.word)
    return verb.base if verb else token.word


def _tag_alone(token: Token) -> str:
    if token.kind == "slot":
        return "owner" if isinstance(token.source, Slot) and token.source.possessive else "slot"
    if token.kind == "value":
        return "number" if token.text[0].isdigit() else "noun"
    if token.word == "-":
        return "symbol" if token.glued else "break"
    if token.kind == "punctuation":
        return _TAGS.get(token.word, "symbol")
    if token.before.word == "'" and token.glued and token.before.glued:
        return "owner" if token.word == "s" else "auxiliary"  # {ada}'ll
    if token.text[0].isupper() and not token.capital and token.word != "i":
        return "determiner" if token.word == "the" else "noun"
    return _tag_word(token.word)


@lru_cache(maxsize=20_000)
def _tag_word(word: str) -> str:
    if word in _TAGS:
        return _TAGS[word]
    if word.endswith(("ous", "ful", "less", "-born", "-based", "-old", "-winning", "-owned")):
        return "adjective"
    if word[0].isdigit():
        return "number"
    if word.endswith("'s"):
        return "owner"
    return "adverb" if word.endswith("ly") and word not in CLASSES["not an adverb"] else "noun"


def _opens_clause(token: Token) -> bool:
    """Whether a slot may start a clause of its own, so that a verb is still to come."""
    before = previous_word(token)
    return token.tag == "slot" and (
        before.tag in ("conjunction", "comma")
        or before.word in CLASSES["preposition or subordinator"]
        or (before.tag == "verb" and base_of(before) in CLASSES["bridge verb"])
    )


def _may_be_owner(token: Token) -> bool:
    """A corpus does not show the possessive, but a noun straight after a slot suggests one."""
    unknown = isinstance(token.source, Slot) and token.source.possessive is None
    return unknown and token.after.tag in ("noun", "adjective", "number")


def _can_follow_as_verb(before: Token) -> bool:
    is_unknown_owner = isinstance(before.source, Slot) and before.source.possessive is None
    return before.tag not in OPENS_PHRASE and not is_unknown_owner


def _expects_infinitive(token: Token) -> bool:
    return token.word == "to" or (token.tag == "auxiliary" and token.word in _TAKE_BARE_VERB)


def _is_infinitive_with_object(token: Token) -> bool:
    """ "tried to calm {ada}", "asked the coach to time {ada}", but not "passed to captain {ada}"."""
    if token.before.word != "to" or token.after.kind != "slot" or not token.text.islower():
        return False
    governor = previous_word(token.before)
    for _ in range(2):
        if governor.tag in (*NOMINAL, "determiner") and governor.word not in CLASSES["before an infinitive"]:
            governor = governor.before
    verbs = (
        "before an infinitive" if governor is previous_word(token.before) else "before an object's infinitive"
    )
    return base_of(governor) in CLASSES[verbs]


def _tag_in_context(token: Token, has_verb: bool) -> str:
    verb = as_verb(token.word)
    before = previous_word(token)
    if before.tag == "auxiliary" and _expects_infinitive(before) and before.before is not EDGE:
        return "nonfinite"
    if token.kind == "agreement" and before.tag == "slot" and before.before.tag not in OPENS_PHRASE:
        return "verb"
    if verb is None:
        return "noun"
    if verb.form == "ing":
        is_modifier = before.tag in OPENS_PHRASE or (before.tag == "slot" and _heads_subject(token, has_verb))
        return "adjective" if is_modifier else "nonfinite"
    if verb.form in ("past", "participle"):
        return _tag_past(token, verb, before)
    if before.tag in OPENS_PHRASE:
        return "noun"
    if verb.form == "base" and (before.word == "to" or base_of(before) in ("help", "let")):
        leads_on = token.after.tag in (*_STARTS_OBJECT, "adverb", "preposition", "subordinator")
        return "nonfinite" if verb.certain or leads_on else "noun"
    return "verb" if _is_present_verb(token, verb, before, has_verb) else "noun"


def _heads_subject(token: Token, has_verb: bool) -> bool:
    return not has_verb and _finite_verb_ahead(token)


def _tag_past(token: Token, verb: Verb, before: Token) -> str:
    if before.tag in ("auxiliary", "nonfinite") or before.word == "to":
        return "nonfinite"
    if before.tag in (*OPENS_PHRASE, "preposition", "verb"):
        return "noun" if verb.base == token.word or token.word in ("shot", "thought") else "adjective"
    if before.tag in ("edge", "subordinator", "break") and before.word != "that":
        return "nonfinite" if verb.base == token.word or token.after.tag != "slot" else "adjective"
    if verb.base == token.word and token.after.tag == "auxiliary":
        return "noun"  # {acme} cost is
    modifies = token.before.tag == "slot" and token.after.tag == "noun" and not _is_person(token.before)
    if (
        modifies
        and token.word.endswith("ed")
        and verb.base not in CLASSES["bridge verb"]
        and _finite_verb_ahead(token)
    ):
        return "adjective"  # "{acme} owned firms failed"
    return "verb" if verb.form == "past" else "nonfinite"


def _is_present_verb(token: Token, verb: Verb, before: Token, has_verb: bool) -> bool:
    after = token.after
    if before.tag in ("preposition", *VERBAL) or after.tag == "auxiliary":
        return False
    if before.tag == "relative" or before.word in ("he", "she", "they", "we", "i", "you"):
        return True
    if before.tag in NOMINAL and verb.certain:
        return True
    takes_object = after.tag in _STARTS_OBJECT and next_word(after).tag != "auxiliary"
    if before.tag in ("conjunction", "comma"):
        return verb.certain or (verb.listed and (takes_object or not _may_join_nouns(token, before)))
    if before.tag not in NOMINAL and before.word != "that":
        return verb.form == "base" and (verb.certain or takes_object)  # an imperative
    if has_verb:
        return takes_object and verb.listed and not _finite_verb_ahead(token)
    if token.before.tag == "adverb" or takes_object:
        return True
    if after.word == "of" or (verb.form == "base" and before.tag != "slot"):
        return False
    following = as_verb(after.word)
    if following and following.form == "base" and (following.certain or not _is_person(before)):
        return False  # {acme} employees protest
    return (verb.listed or _is_person(before)) and not _finite_verb_ahead(token)


def _may_join_nouns(token: Token, joiner: Token) -> bool:
    """ "buys books and plays", unlike "is in Leeds and plays for them" or "but often plays"."""
    if joiner is not token.before or joiner.word in ("but", "yet"):
        return False
    after, first = token.after, joiner.before
    infinitive = as_verb(after.after.word) if after.word == "to" else None
    if infinitive is not None and infinitive.form == "base":
        return False
    is_common = first.tag in ("noun", "comma") and not first.text[:1].isupper()
    return is_common or (first.tag in NOMINAL and after.tag not in ("preposition", "adverb"))


def _is_person(token: Token) -> bool:
    return isinstance(token.source, Slot) and getattr(token.source.referent, "type", None) == "person"


def _finite_verb_ahead(token: Token) -> bool:
    """Whether the clause has a likelier verb than this word: "{acme} shares in London rose"."""
    if token.word in ("looks", "stays", "sounds"):
        return False
    in_phrase = token.after.tag == "preposition" and not _is_person(token.before)
    for _ in range(_LOOK_AHEAD):
        token = token.after
        if token.tag in _ENDS_CLAUSE or token.word in CLASSES["preposition or subordinator"]:
            return False
        if token.tag == "auxiliary":
            return token.before.word != "to"
        verb = as_verb(token.word) if token.tag == "noun" and token.text.islower() else None
        if verb and verb.form == "base" and in_phrase and token.before.tag in ("noun", "slot"):
            if token.after.tag in ("adverb", "number", "determiner"):
                return True  # "{acme} stores in Leeds close early"
        elif verb and verb.certain and verb.form in ("past", "s") and token.before.word != "to":
            is_modifier = previous_word(token).tag in (*OPENS_PHRASE, "preposition")
            if not is_modifier and token.after.word != "by":
                return True
    return False

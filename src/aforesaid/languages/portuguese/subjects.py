"""The verb whose subject a slot is, where word order leaves no doubt."""

from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    DASHES,
    NOUN_TAGS,
    QUOTES,
    SENTENCE,
    clause_of,
    finite_of,
    first_word,
    has_verb_before,
    is_break,
    is_finite,
    is_item_mark,
    is_number,
    is_passive,
    is_tensed,
    is_verb,
    leftwards,
    next_word,
    opens_clause,
    previous_word,
    rightwards,
    tag,
    type_at,
)
from aforesaid.languages.portuguese.words import (
    CLASSES,
    is_gerund,
    is_imperative,
    is_participle,
    is_third_person,
    is_third_singular,
    is_verb_of,
    lemma,
)
from aforesaid.syntax.tokens import EDGE, Token

_SURE = 0.6


def verb_of_subject(slot: Token, start: Token) -> Token | None:
    """`start` is the slot, or the article that the author gave it."""
    before = previous_word(start)
    return (
        (slot.after if stops(slot) else None)
        or _verb_next(slot, start, before)
        or _gerund_before(slot, before)
        or _verb_just_before(slot, before)
        or _verb_past_aside(slot, before)
        or _verb_further_back(slot)
    )


def opens_list(slot: Token) -> bool:
    """ "{a} e o sócio" and "{a}, Rui e Eva", but not "{a}, brasileiro, casado e residente"."""
    following = slot.after.after
    is_noun_phrase = following.kind in ("slot", "value") or tag(following) in ("DET", "PROPN", "PRON")
    return slot.after.word in ("e", "ou", "nem") or (slot.after.word == "," and is_noun_phrase)


def stops(slot: Token) -> bool:
    """Whether "para" after it is the verb: "{x} para, respira" and "{x} para de correr"."""
    no_noun_follows = slot.after.after.word in (",", ".", "e", "de", "em", "no", "na", "diante")
    return slot.before is EDGE and slot.after.word == "para" and no_noun_follows


def _gerund_before(slot: Token, verb: Token) -> Token | None:
    """ "ficando {x} obrigado" and "não tendo {x} comparecido"."""
    if not is_gerund(verb.word) or not (is_break(previous_word(verb)) or previous_word(verb).word == "em"):
        return None
    is_perfect = is_verb_of(verb.word, "perfect") and is_participle(next_word(slot).word)
    return verb if is_perfect or is_verb_of(verb.word, "copula") else None


def _verb_next(slot: Token, start: Token, before: Token) -> Token | None:
    opens_items = slot.after.word == ":" and is_item_mark(slot.after.after)  # "{x}: a) pagará"
    verb = next_word(slot.after if opens_items else slot)
    if not is_tensed(verb):
        return None
    if before.word in ("e", "ou", "nem"):
        # "Ana saiu e {x} chegou", but not "Ana e {x} chegaram".
        opens = before.before is EDGE or (
            before.word == "e" and has_verb_before(before) and is_third_singular(first_word(verb))
        )
    elif opens_clause(before):
        opens = before.word not in (")", *QUOTES) or not start.glued or before.before is EDGE
    elif is_number(before) or before.word in CLASSES["time"]:
        opens = not has_verb_before(before)  # "Em 2020 {x} saiu"
    else:
        opens = slot.nodes[0].function == "nsubj" and tag(before) not in (*NOUN_TAGS, "ADJ", "DET")
    return verb if opens else None


def _verb_just_before(slot: Token, verb: Token) -> Token | None:
    """ "Chegou {ana}", "foi eleita {ana}" and "…, disse {ana}"."""
    finite = finite_of(verb)
    if finite is EDGE or is_finite(next_word(slot)):
        return None
    before, node = previous_word(finite), slot.nodes[0]
    if finite is verb and before.word in (",", *DASHES, *QUOTES) and is_verb_of(verb.word, "speaking"):
        is_attribution = before.word != "," or before.before.word in QUOTES or is_break(slot.after)
        return verb if is_attribution else None
    if lemma(verb.word) in ("ser", "haver") or verb.word == "foi" or not _lacks_subject(finite):
        return None
    is_parsed_so = node.function == "nsubj" and node.sureness > _SURE
    has_no_object = is_passive(verb) or verb.word.endswith("-se") or is_verb_of(verb.word, "intransitive")
    return verb if has_no_object or is_parsed_so or _has_other_complement(verb, slot.after) else None


def _has_other_complement(verb: Token, after: Token) -> bool:
    """As contracts have it: "Poderá {x} rescindir", "Declara {x} que", "pagará {x} multa"."""
    infinitive = lemma(verb.word)
    if infinitive in ("poder", "dever") or infinitive in CLASSES["takes no object"]:
        return True
    if after.word == "que":
        return infinitive in CLASSES["speaking"] and infinitive not in ("informar", "lembrar", "alertar")
    is_object = tag(after) in ("DET", "NOUN") and CLASSES["time"].isdisjoint([after.word, after.after.word])
    return is_object and after.word not in CLASSES["contracted"] and infinitive not in CLASSES["qualifying"]


def _verb_past_aside(slot: Token, before: Token) -> Token | None:
    """In "{a}, casado, que mora aqui, declara": the first verb to follow a comma."""
    is_listed = opens_list(slot) and bool(slot.nodes[0].dependents("conj"))
    if slot.after.word not in (",", "(") or is_listed or not (before is EDGE or before.word in ("que", ";")):
        return None
    for verb in filter(is_finite, rightwards(slot, SENTENCE)):
        pause = previous_word(verb)
        if pause.word in (",", ")"):
            return verb if is_third_singular(first_word(verb)) and pause is not slot.after else None
        if not any(each.word in CLASSES["relative"] for each in leftwards(verb, 8)):
            break
    return None


def _verb_further_back(slot: Token) -> Token | None:
    """In "Participou da reunião {a}": a person's name is no apposition to a thing."""
    noun = slot.before
    ends_a_phrase = tag(noun) in (*NOUN_TAGS, "NUM") and not is_finite(next_word(slot))
    if (
        (type_at(slot) != "person" and noun.word != "favor")
        or not ends_a_phrase
        or names_a_person(noun.word)
        or noun.word in CLASSES["title"]
    ):
        return None
    verb = next((each for each in leftwards(slot) if is_verb(each) or is_break(each)), EDGE)
    finite = finite_of(verb)
    is_free = finite is not EDGE and _lacks_subject(finite) and not is_verb_of(verb.word, "speaking")
    return verb if is_free else None


def _lacks_subject(finite: Token) -> bool:
    """A verb in the third person, with nothing before it in its clause that could be its subject."""
    before, clause = previous_word(finite), clause_of(finite)
    earlier = [each for each in clause.dependents("nsubj") if each.index < finite.nodes[0].index]
    if not is_third_person(finite.word) or any(each.word != "que" for each in earlier):
        return False
    if is_imperative(finite.word) and (is_break(before) or before.word in ("e", "ou")):
        return finite.word.endswith("-se")  # "Cite-se {x}", but "Siga {x}"
    if before.kind == "slot":
        return before.nodes[0].function != "nsubj"
    if before.word == "que":
        return is_verb(before.before) or tag(before.before) == "ADP" or not earlier
    shares_one = before.word in ("e", "mas", "ou") and has_verb_before(before)
    return not shares_one

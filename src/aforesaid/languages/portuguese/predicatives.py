"""The adjectives, participles and nouns for people that describe a slot."""

from collections.abc import Iterator

from aforesaid.languages.portuguese.clitics import split_clitic
from aforesaid.languages.portuguese.morphology import noun_gender
from aforesaid.languages.portuguese.nominals import names_a_person
from aforesaid.languages.portuguese.order import (
    QUOTES,
    SENTENCE,
    clause_of,
    is_adverb,
    is_break,
    is_finite,
    is_number,
    is_verb,
    next_word,
    previous_word,
    rightwards,
    tag,
)
from aforesaid.languages.portuguese.prepositions import Lead
from aforesaid.languages.portuguese.words import (
    CLASSES,
    PARADIGMS,
    is_participle,
    is_verb_of,
    learned_words,
    lemma,
)
from aforesaid.syntax.tokens import EDGE, Token

DETERMINERS = ("o", "a", "um", "uma", "seu", "sua", "nosso", "nossa", "meu", "minha")
_NO_ADJECTIVES = (
    CLASSES["unchanging"] | CLASSES["determiner"] | CLASSES["contracted"] | CLASSES["preposition"]
)
_MOST_CONJUNCTS = 6
_SURE = 0.6


def predicatives_after(verb: Token) -> list[Token]:
    """ "está cansado e feliz", "foi eleito diretor", "saiu machucado", "assina como fiador"."""
    word, first = verb.word.partition(" ")[0], next_word(verb)
    if (capacity := _capacity(first)) is not None:
        return list(described(capacity))
    is_pronominal = split_clitic(word)[1] == "se" or verb.before.word == "se"
    is_copula = is_verb_of(word, "copula") or lemma(word) == "virar"
    if first.word in CLASSES["adverbial"] and (not (is_copula or is_pronominal) or lemma(word) == "andar"):
        return []  # "anda rápido"
    if is_pronominal and first.word == "por" and lemma(word) in ("dar", "ter"):  # "se dá por satisfeito"
        return list(described(first.after))
    if is_copula or (is_pronominal and is_verb_of(word, "linking")):
        return list(described(_past_aside(first))) or list(described(_parsed_predicate(verb)))
    is_alone = is_adjective(first) and tag(first.after) not in ("NOUN", "DET")
    return list(described(first)) if is_alone and is_verb_of(word, "intransitive") else []


def _capacity(first: Token) -> Token | None:
    """The noun of "como fiador" or "na qualidade de fiador"."""
    is_long = first.word == "na" and first.after.word in ("qualidade", "condição")
    noun = first.after.after.after if is_long else first.after
    return noun if (is_long or first.word == "como") and names_a_person(noun.word) else None


def _parsed_predicate(copula: Token) -> Token:
    """ "é muitas vezes usado"."""
    node = clause_of(copula)
    is_sure = node.index > copula.nodes[0].index and copula.nodes[0].sureness > _SURE
    is_bare = not node.dependents("det", "case") and not is_verb(node.token.before)
    return node.token if is_sure and is_bare and is_adjective(node.token) else EDGE


def _past_aside(first: Token) -> Token:
    """ "Está {x} obrigado", "fica, desde já, autorizado"."""
    if first.kind == "slot" or first.word in (*QUOTES, "pouco"):
        return next_word(first)
    if f"{first.word} {first.after.word}" in CLASSES["adverbial phrase"]:
        return next_word(first.after)
    if is_number(first) and first.after.word in CLASSES["time"]:  # "ficou 3 dias internado"
        return first.after.after
    if first.word != ",":
        return first
    following = next((next_word(each) for each in rightwards(first, 6) if each.word == ","), EDGE)
    return following if is_adjective(following) else EDGE


def predicatives_of_object(slot: Token, lead: Lead) -> Iterator[Token]:
    """ "considerou {x} culpado", "nomeia {x} seu procurador", "escolheu {x} como governador"."""
    verb, first = previous_word(lead.start(slot)), next_word(slot)
    if not is_verb(verb) or slot.nodes[0].function != "obj":
        return
    has_title = first.word == "como" and any(names_a_person(each.word) for each in predicate_at(first.after))
    if has_title or is_verb_of(verb.word, "qualifying") or first.word in CLASSES["state of a person"]:
        yield from described(first.after if first.word == "como" else first)


def in_apposition(slot: Token, lead: Lead) -> Iterator[Token]:
    """ "{x}, brasileiro, casado, inscrito no CPF,"."""
    may_be_the_nouns = lead.preposition in ("de", "em") and lead.follows("NOUN", "VERB", "ADJ", "PROPN")
    is_fronted = lead.token is not None and lead.token.capital  # "Segundo {x}, terminado o prazo"
    may_be_the_subjects = (
        bool(lead.preposition) and slot.after.after.after.word == "."
    )  # "falou com {x}, preocupado."
    if (
        slot.after.word not in (",", "(")
        or may_be_the_nouns
        or is_fronted
        or may_be_the_subjects
        or lead.joined
    ):
        return
    found: set[Token] = set()
    for token in rightwards(slot, SENTENCE):
        is_other_party = token.kind == "slot" and token.before.word not in ("em", "de")
        if is_finite(token) or is_other_party or token.word in (";", ":", "que", "por", "pelo", "pela"):
            return
        first = _capacity(next_word(token)) or _past_opener(next_word(token))
        opens_phrase = token.word == "," or token is slot.after
        if opens_phrase and first not in found and first.word not in DETERMINERS and not _is_absolute(first):
            words = (
                [first]
                if first.word in ("ambos", "todos") and token is slot.after
                else list(described(first))
            )
            found.update(words)
            yield from words


def _past_opener(first: Token) -> Token:
    """ "embora citado", "neste ato representado"."""
    if f"{first.word} {first.after.word}" in CLASSES["adverbial phrase"]:
        return next_word(first.after)
    return next_word(first) if first.word in ("embora", "mesmo", "quando", "se") else first


def fronted_predicatives(first: Token) -> Iterator[Token]:
    """ "Nascido em 1990, {x}" and "Apesar de cansado, {x}"."""
    is_title = names_a_person(first.word) and first.after.word in (
        ",",
        "de",
        *PARADIGMS["do"],
    )  # "Ex-prefeito de"
    if is_title or (is_adjective(first) and not _is_absolute(first)):
        yield from described(first)


def _is_absolute(participle: Token) -> bool:
    """It has a noun of its own, or none: "terminado o prazo", "devido à chuva"."""
    return tag(participle.after) == "DET" or participle.word in CLASSES["not a participle"]


def is_adjective(token: Token) -> bool:
    word = token.word
    if token.kind != "word":
        return token.kind == "agreement"
    follows_verb = is_verb(previous_word(token)) or token.before.word in ("pouco", "e")
    if word in CLASSES["state of a person"] or (
        word in CLASSES["predicate"] and follows_verb and not is_finite(token)
    ):
        return token.capital or not token.text.istitle()
    is_name = token.text.istitle() and not token.capital
    if word in _NO_ADJECTIVES or is_adverb(token) or is_name or is_finite(token):
        return False
    is_new_participle = word.endswith(("ado", "ada")) and is_verb(token)
    has_the_ending = (
        word.endswith(("ente", "ante", "vel")) and noun_gender(word) == "male" and is_verb(token.before)
    )
    is_listed = word in learned_words("either gender") and tag(token) != "ADV"
    return is_participle(word) or is_new_participle or is_listed or has_the_ending or tag(token) == "ADJ"


def described(token: Token) -> Iterator[Token]:
    """A predicate's words from this one on, as far as they surely describe the same referent."""
    for _ in range(_MOST_CONJUNCTS):
        words = predicate_at(token)
        if not words:
            return
        if is_verb_of(words[-1].word, "qualifying") or words[-1].word.startswith(
            ("eleit", "reeleit", "denominad")
        ):
            following = words[-1].after  # "eleito diretor"
            is_defined_term = words[-1].word.startswith("denominad") and not following.text.islower()
            if not is_defined_term:
                words += predicate_at(following.after if following.word == "como" else following)
        yield from words
        joiner = _next_joiner(words[-1].after)
        token = next_word(joiner)
        is_next = joiner is words[-1].after and not (joiner.word == "," and token.word in DETERMINERS)
        if not (is_next or _is_parallel(words[0], joiner, token)):
            return


def _is_parallel(first: Token, joiner: Token, token: Token) -> bool:
    """ "foi levado ao hospital e operado", but not "mora em prédio novo e reformado"."""
    if joiner.word == "e" and tag(joiner.before) == "PROPN" and names_a_person(token.word):
        return True  # "é natural de Natal e filho de agricultores"
    if not is_participle(token.word) or _is_absolute(token):
        return False
    is_parsed_so = token.nodes[0].head is first.nodes[0]
    return is_parsed_so or (
        joiner.word == "e" and is_participle(first.word) and not is_adjective(joiner.before)
    )


def _next_joiner(token: Token) -> Token:
    for each in (token, *rightwards(token)):
        if each.word in ("e", "ou", "mas", ","):
            return each
        if is_break(each) or is_finite(each):
            break
    return EDGE


def predicate_at(first: Token) -> list[Token]:
    """An adjective; or a noun for a person, with what modifies it: "o novo diretor executivo"."""
    opening: list[Token] = []
    token = first
    while token.word in DETERMINERS and len(opening) < 2:
        opening.append(token)
        token = token.after
    token = token.after if opening and token.word in ("mais", "menos") else token
    if token.word in ("jovem", "bastante") and opening and names_a_person(token.after.word):
        opening.append(token)  # "o mais jovem governador", "seu bastante procurador"
        token = token.after
    elif is_adjective(token) and not names_a_person(token.word):
        if not names_a_person(token.after.word) or is_participle(token.word):
            has_own_noun = tag(token.after) == "NOUN" and not is_participle(token.word)
            is_noun = bool(opening) and tag(token) != "ADJ"  # "é o resultado"
            return [] if has_own_noun or is_noun else [*opening, token]
        opening.append(token)
        token = token.after
    is_plural = token.word.endswith("s") and not token.word.endswith("ês")
    is_plain_word = (
        token.kind == "word" and (token.capital or not token.text.istitle()) and not is_finite(token)
    )
    if not is_plain_word or is_plural or not names_a_person(token.word):
        return []
    if token.after.word in ("mais", "menos") and (
        is_adjective(degree := token.after.after) or degree.word == "jovem"
    ):
        return [*opening, token, degree]
    is_qualified = token.after.kind == "word" and is_adjective(token.after)
    return [*opening, token, token.after] if is_qualified else [*opening, token]

"""The changes that a slot's wording needs in the words that agree with it."""

from collections.abc import Iterator

from aforesaid.languages.interface import Government, Voice, in_case_of
from aforesaid.languages.portuguese.clitics import after_verb, split_clitic
from aforesaid.languages.portuguese.conjugation import readings, third_singular
from aforesaid.languages.portuguese.names import grammar_of
from aforesaid.languages.portuguese.nominals import inflect, names_a_person, own_gender
from aforesaid.languages.portuguese.order import is_editable, leftwards, next_word, rightwards, tag
from aforesaid.languages.portuguese.prepositions import referent_at
from aforesaid.languages.portuguese.slot_role import SlotRole, slot_role
from aforesaid.languages.portuguese.words import CLASSES, PARADIGMS, is_verb_of
from aforesaid.syntax.roles import Role
from aforesaid.syntax.tokens import Token

_OWN_PRONOUNS = {"se": ("me", "nos"), "si": ("mim", "nós"), "consigo": ("comigo", "conosco")}
_BEFORE_SUBJUNCTIVE = ("para", "sem", "até", "desde", "mesmo", "ainda", "antes", "menos")


def govern(neutral: Role, voice: Voice, *, pronoun: bool) -> Government:
    role = slot_role(neutral)
    if role.partners:
        voice = _joint_voice(role, voice)
    edits: dict[Token, str | None] = {}
    if voice.person == 1 or voice.plural:
        edits |= {
            verb.token: _verb(verb.token, voice, role) for verb in role.verbs if verb.token.kind == "word"
        }
    if voice.person == 1:
        edits |= {
            word: _reflexive(word, voice)
            for word in role.reflexives
            if word not in edits and word.kind == "word"
        }
    if not _may_be_of_other_gender(role, pronoun=pronoun):
        edits |= dict(_predicatives(role, voice))
    changed = {token: text for token, text in edits.items() if text != token.text}
    return Government(
        [(token, text) for token, text in changed.items() if text is not None and is_editable(token)],
        _doubt(role, voice, changed),
    )


def _joint_voice(role: SlotRole, voice: Voice) -> Voice:
    """Of "{a} e {b}". Its verbs are plural as written, so only the speaker changes them."""
    genders = {
        grammar_of(referent_at(each)).gender if each.kind == "slot" else "male" for each in role.partners
    }
    return voice._replace(
        plural=True, several=True, gender="female" if genders == {"female"} else "as written"
    )


def _may_be_of_other_gender(role: SlotRole, *, pronoun: bool) -> bool:
    """The author's article stays where ours would be a guess, and so does what agrees with it."""
    return role.lead.article is not None and not pronoun and grammar_of(referent_at(role.token)).guessed


def conjugated(word: str, voice: Voice, *, subjunctive: bool = False) -> str | None:
    """A lower-case verb in this voice, with its clitic: "comprometemo-nos". None for any other word."""
    stem, clitic = split_clitic(word)
    verb = third_singular(stem, subjunctive=subjunctive)
    verb = verb or next((each for each in readings(stem) if each.forms.eles == stem), None)
    if verb is None:
        is_plural_already = stem.endswith(("m", "ão")) and voice.person != 1
        return word if is_plural_already or readings(stem) else None
    form = verb.forms.of(voice.person, plural=voice.plural)
    if clitic == "se" and voice.person == 1:
        clitic = _OWN_PRONOUNS["se"][voice.plural]
    return after_verb(form, clitic, future=verb.tense in ("future", "conditional")) if clitic else form


def is_subjunctive(verb: Token) -> bool:
    """Only where a word before calls for that mood, since "cobre" is also the indicative of cobrir."""
    for token in leftwards(verb, 6):
        if token.word in CLASSES["subjunctive opener"]:
            return True
        if token.word == "que":
            by_parser = bool(verb.nodes) and verb.nodes[0].features.get("Mood") == "Sub"
            return by_parser or token.before.word in _BEFORE_SUBJUNCTIVE
    return False


def _verb(token: Token, voice: Voice, role: SlotRole) -> str | None:
    form = conjugated(token.word, voice, subjunctive=is_subjunctive(token))
    return form and in_case_of(token.text, form)


def _reflexive(token: Token, voice: Voice) -> str:
    verb, clitic = split_clitic(token.word)
    own = _OWN_PRONOUNS[clitic or verb][voice.plural]
    return in_case_of(token.text, after_verb(verb, own) if clitic else own)


def voice_of_adjectives(voice: Voice) -> Voice:
    """A firm that speaks as "nós" is "a locadora", but "estamos satisfeitos"."""
    is_corporate = voice.person == 1 and voice.plural and voice.type != "person"
    return voice._replace(gender="male", several=True) if is_corporate else voice


def _predicatives(role: SlotRole, voice: Voice) -> Iterator[tuple[Token, str | None]]:
    words = [token for token in role.predicatives if token.kind == "word"]
    for token in words:
        phrase = [each for each in (token.before, token, token.after, token.after.after) if each in words]
        noun = next((each for each in phrase if names_a_person(each.word) and tag(each) != "VERB"), None)
        own = own_gender(noun.word, of_person=True) if noun else None
        agreeing = voice if noun else voice_of_adjectives(voice)
        gender = None if own or agreeing.gender == "as written" else agreeing.gender
        if (token.word.endswith("s") and tag(token) != "ADJ") or token.word.endswith(
            ("os", "as", "es", "is")
        ):
            yield token, _plural_in(token.text, gender)
        elif token.word in ("um", "uma") and agreeing.several:
            yield token, ""
        elif (
            gender is None
            and not own
            and voice.gender is None
            and inflect(token.word, "male", many=False) != inflect(token.word, "female", many=False)
        ):
            yield token, inflect(token.text, None, many=True) if agreeing.several else None
        elif (
            noun is None
            or voice.type == "person"
            or agreeing.several
            or (token.before.word not in PARADIGMS and token.word not in PARADIGMS)
        ):
            yield token, inflect(token.text, gender, many=agreeing.several, adjective=token is not noun)


def _plural_in(word: str, gender: str | None) -> str:
    """One that the author has put in the plural changes only its gender."""
    if gender in ("male", "female") and word.endswith(("os", "as")):
        return inflect(word[:-1], gender, many=True, adjective=True)
    return word


def _doubt(role: SlotRole, voice: Voice, changed: dict[Token, str | None]) -> str:
    for token, text in changed.items():
        if text is None:
            is_verb = any(verb.token is token for verb in role.verbs)
            return (
                f"{token.text!r} could not be conjugated"
                if is_verb
                else f"{token.text!r} agrees in gender, and none is known"
            )
        if not is_editable(token):
            return f"{token.text!r} is data, and cannot be made to agree"
    if voice.person != 1 and not voice.plural:
        return ""
    for verb in role.verbs:
        following = next_word(verb.token)
        is_bare_noun = (
            is_verb_of(verb.word, "copula") and tag(following) == "NOUN" and following.kind == "word"
        )
        if (
            voice.several
            and is_bare_noun
            and following not in role.predicatives
            and not following.word.endswith("s")
        ):
            return f"{following.text!r} may need an 'agree'"
    if voice.person == 1 and role.verbs:
        owned = next((each for each in rightwards(role.token, 30) if each.word in PARADIGMS["seu"]), None)
        if owned is not None and not voice.beside_reader:
            return f"{owned.text!r} is left as it is; if it is the speaker's, write the owner as a slot after 'de'"
    return role.verb_doubt

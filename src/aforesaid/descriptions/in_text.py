"""Descriptions for running text, where an entity's attributes are also data for other slots."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from aforesaid.descriptions.lexicon.loading import lexicon_for
from aforesaid.descriptions.lexicon.spelling import Scalar
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.meaning import RESERVED, Description, flatten, gender_of_noun
from aforesaid.descriptions.realisation.planning import plan
from aforesaid.descriptions.realisation.rules import say_without_article
from aforesaid.descriptions.selection.algorithms import irredundant, still_fitting
from aforesaid.descriptions.selection.columns import only
from aforesaid.descriptions.selection.preferences import in_default_order, is_modifier
from aforesaid.descriptions.selection.scene import Scene
from aforesaid.entity import Entity


class Phrase(NamedTuple):
    words: str  # without an article
    gender: str | None  # grammatical
    plural: bool


def distinguishing_phrase(target: Entity, others: Sequence[Entity], lang: str) -> Phrase | None:
    """The target's noun, with only the attributes that tell it from the others; None if none do."""
    if target.noun is None:
        return None
    lexicon = lexicon_for(lang)
    gender = gender_of_noun(target)
    is_named_person = target.type == "person" and bool(target.name or target.id)
    if is_named_person and gender is None and lexicon.grammar.needs_gender(lexicon.noun(target.noun)[0].word):
        return None
    others = [other for other in others if other.noun is not None and other != target]
    properties = _needed(target, others, lexicon) if others else []
    if properties is None:
        return None
    description = Description(target.noun, properties, [], target.plural, True, gender)
    head, words = say_without_article(plan(description, lexicon), lexicon.grammar)
    return Phrase(words, head.gender, head.plural)


def _needed(target: Entity, others: Sequence[Entity], lexicon: Lexicon) -> list[tuple[str, Scalar]] | None:
    own, *rows = (_row(entity, lexicon) for entity in (target, *others))
    own = {key: value for key, value in own.items() if key in RESERVED or is_modifier(key, value, lexicon)}
    scene = Scene([own, *rows], lexicon)
    rivals = scene.called_the_same(0) & ~only(0)
    candidates = in_default_order(scene.properties(0), lexicon) if rivals else []
    # A gender is never spelt out, but the article may show it: "o dentista", "a dentista".
    if lexicon.grammar.needs_gender(lexicon.noun(target.noun)[0].word):
        rivals = still_fitting([found for found in candidates if found.name == "gender"], rivals)
    chosen = irredundant([found for found in candidates if found.name != "gender"], rivals)
    return (
        None
        if still_fitting(chosen, rivals)
        else [(found.name, value) for found in chosen for value in found.values]
    )


def _row(entity: Entity, lexicon: Lexicon) -> dict[str, Any]:
    """Only the entity's own gender counts, and never to turn its noun into another: "person" into "man"."""
    gender_attribute = lexicon.attributes["gender"]
    row = {
        key: value for key, value in flatten(entity).items() if lexicon.attribute(key) is not gender_attribute
    }
    gender = gender_of_noun(entity)
    return (
        row
        if (lexicon.noun(entity.noun)[0].word, gender) in lexicon.gendered_nouns
        else row | {"gender": gender}
    )

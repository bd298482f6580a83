"""Finds the words of a description that no lexicon translated."""

from collections.abc import Iterator, Sequence

from aforesaid.descriptions.lexicon.entries import wording
from aforesaid.descriptions.lexicon.spelling import name_words, value_key
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.meaning import Description


def untranslated(descriptions: Sequence[Description], lexicon: Lexicon) -> Iterator[str]:
    is_foreign = lexicon.grammar.is_foreign
    for description in descriptions:
        noun = lexicon.noun(description.noun)[0].word
        if noun not in lexicon.nouns and is_foreign(noun):
            yield noun
        for name, value in description.properties:
            attribute = lexicon.attribute(name)
            if attribute and (attribute.use in ("label", "code") or value_key(value) in attribute.values):
                continue
            said, words = wording(lexicon.modifiers(name, value)), name_words(name)
            # A name of the language's own may well have a borrowed value: tipo "frost free".
            if not (is_foreign(words) or (attribute and value_key(name) == value_key(attribute.name))):
                continue
            if attribute is None and words in said:
                yield words
            if isinstance(value, str) and value.islower() and value in said and is_foreign(value):
                yield value
        for _, landmarks in description.relations:
            yield from untranslated(landmarks, lexicon)

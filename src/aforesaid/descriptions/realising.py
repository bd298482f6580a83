"""From a noun and its attributes to a noun phrase."""

import warnings
from collections.abc import Iterator, Sequence
from os import PathLike

from aforesaid.descriptions.lexicon.loading import LexiconSource, lexicon_for
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realisation.meaning import Description
from aforesaid.descriptions.realisation.planning import plan
from aforesaid.descriptions.realisation.reading import Attributes, Reader
from aforesaid.descriptions.realisation.rules import say, say_all
from aforesaid.descriptions.realisation.untranslated import untranslated
from aforesaid.errors import AforesaidError, did_you_mean

METHODS = ("rules", "ngram")
ModelPath = str | PathLike[str]


class UnwordedAttributeWarning(UserWarning):
    """An attribute was left out: its value is null, empty, `unknown` or `other`, or is a coordinate."""


class UntranslatedWordWarning(UserWarning):
    """A word is in no lexicon and looks foreign to the language, so it was said as it came."""


def realise(
    noun: str | None,
    attributes: Attributes | None = None,
    *,
    lang: str = "en",
    plural: bool = False,
    definite: bool = True,
    gender: str | None = None,
    method: str = "rules",
    model: ModelPath | None = None,
    lexicon: LexiconSource | None = None,
) -> str:
    """A noun and its attributes as a noun phrase.

    Args:
        noun: In English or in `lang`. With None, the attribute `type` is the noun.
        attributes: A mapping, or pairs, of names and values. A relation's value is its landmark: a noun, a
            name, a mapping or an entity.
        lang: `en` or `pt`.
        plural: True gives "the chairs". A `count` above 1 implies it.
        definite: False gives "a chair".
        gender: `male` or `female`, in place of the noun's own.
        method: `rules`, or `ngram` to rank the wordings by a language model.
        model: With `ngram`, a model's folder or an ARPA file, in place of the bundled one.
        lexicon: Your own words: a path, a mapping, or what `load_lexicon` returned.

    Raises:
        EntityError: The noun, an attribute or a landmark is malformed.
        AforesaidError: An option has an unknown value, or a lexicon or a model cannot be read.

    Example:
        >>> realise("chair", {"colour": "red"}, lang="pt")
        'a cadeira vermelha'
        >>> realise("chair", {"count": 2, "near": {"name": "Hyde Park", "type": "place"}})
        'the two chairs near Hyde Park'
    """
    words = lexicon_for(lang, lexicon)
    return best_wording(_read(words, noun, attributes, plural, definite, gender), words, method, model)


def realise_all(
    noun: str | None,
    attributes: Attributes | None = None,
    *,
    lang: str = "en",
    plural: bool = False,
    definite: bool = True,
    gender: str | None = None,
    method: str = "rules",
    model: ModelPath | None = None,
    lexicon: LexiconSource | None = None,
) -> Iterator[str]:
    """Every wording, best first and lazily. With n-grams, those that the beam kept.

    Args:
        noun: As for `realise`, as are all the other arguments.
        attributes: Its attributes.

    Raises:
        EntityError: The noun, an attribute or a landmark is malformed.
        AforesaidError: An option has an unknown value, or a lexicon or a model cannot be read.

    Example:
        >>> list(realise_all("sofa", {"colour": "red"}))
        ['the red sofa', 'the red couch']
    """
    words = lexicon_for(lang, lexicon)
    return _wordings(_read(words, noun, attributes, plural, definite, gender), words, method, model)


def best_wording(
    description: Description, lexicon: Lexicon, method: str = "rules", model: ModelPath | None = None
) -> str:
    if method == "rules" and model is None:
        return say(plan(description, lexicon), lexicon.grammar)
    return next(_wordings(description, lexicon, method, model))


def _wordings(
    description: Description, lexicon: Lexicon, method: str, model: ModelPath | None
) -> Iterator[str]:
    if method not in METHODS:
        raise AforesaidError(
            f"Unknown method {method!r:.60}. Use rules or ngram.{did_you_mean(str(method), METHODS)}"
        )
    if method == "rules":
        if model is not None:
            raise AforesaidError("The rules use no model. Ask for the method ngram, or leave the model out.")
        return say_all(
            [plan(description, lexicon), plan(description, lexicon, combine=False)], lexicon.grammar
        )
    from aforesaid.descriptions.ngram.folder import load_model
    from aforesaid.descriptions.ngram.search import ranked

    return iter(ranked(plan(description, lexicon), lexicon.grammar, load_model(model, lexicon.lang)))


def _read(
    lexicon: Lexicon,
    noun: str | None,
    attributes: Attributes | None,
    plural: bool,
    definite: bool,
    gender: str | None,
) -> Description:
    reader = Reader(lexicon)
    description = reader.read(noun, {} if attributes is None else attributes, plural, definite, gender)
    if reader.unworded:
        message = f"Left out, for want of a value to word: {', '.join(reader.unworded)}."
        warnings.warn(message, UnwordedAttributeWarning, stacklevel=3)
    if lexicon.grammar.translates:
        warn_of_foreign_words([description], lexicon)
    return description


def warn_of_foreign_words(descriptions: Sequence[Description], lexicon: Lexicon) -> None:
    if lexicon.grammar.translates and (words := dict.fromkeys(untranslated(descriptions, lexicon))):
        message = (
            f"Left untranslated: {', '.join(words)}. Give them in {lexicon.lang!r}, or add them to a lexicon."
        )
        warnings.warn(message, UntranslatedWordWarning, stacklevel=4)

"""How readily people say a value: a colour at once, a weight if they must, a code when all else fails."""

import re
from enum import IntEnum

from aforesaid.descriptions.lexicon.quantities import read_quantity
from aforesaid.descriptions.lexicon.spelling import TRUTH, Scalar, is_number, name_words, tidy
from aforesaid.descriptions.lexicon.words import Lexicon

_FEW_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,4}")
# One stretch of letters and digits, a long number, or a path.
_CODE = re.compile(r"(?=\S*\d)(?=\S*[^\W\d])\S+|\d{6,}|\S+[/.][^\W\d]\S*")
_LONGEST_LABEL = 40


class Standing(IntEnum):
    WORD = 0
    LABEL = 1  # what is written on the object: its name, "Save", "128 GB"
    AMOUNT = 2  # "2 kg" where "heavier" would not do; "with 3 legs"
    DATA = 3
    CODE = 4


def standing_of(name: str, value: Scalar, lexicon: Lexicon) -> Standing:
    attribute = lexicon.attribute(name)
    text = tidy(value)
    if attribute and attribute.use == "code":
        return Standing.CODE
    if attribute and attribute.use == "label":
        return Standing.LABEL if len(text) <= _LONGEST_LABEL else Standing.DATA
    scale = attribute and attribute.scale
    quantity = read_quantity(value, lexicon.grammar, scale.unit if scale else "")
    if scale and quantity:
        return Standing.AMOUNT if quantity.dimension else Standing.DATA
    if is_modifier(name, value, lexicon):
        return Standing.WORD
    if quantity and quantity.is_known:
        return Standing.LABEL
    if text.isdecimal() and (
        attribute.use == "count" if attribute else lexicon.grammar.is_countable(name_words(name))
    ):
        return Standing.AMOUNT
    if _CODE.fullmatch(text):
        return Standing.CODE
    return Standing.LABEL if attribute and attribute.name == "model" else Standing.DATA


def is_modifier(name: str, value: object, lexicon: Lexicon) -> bool:
    """Not a count, a date, a name or a text, unless a lexicon knows how the attribute is said."""
    if not isinstance(value, str | int | float) or not name.strip():
        return False
    attribute = lexicon.attribute(name)
    if attribute and attribute.use in ("code", "label", "count"):
        return False
    text = tidy(value)
    is_listed = attribute and (
        text.lower() in attribute.values or TRUTH.get(text.lower()) in attribute.values
    )
    if is_listed or (attribute and (attribute.number or attribute.use == "order") and is_number(text)):
        return True
    if isinstance(value, bool):
        return value
    return _FEW_WORDS.fullmatch(text) is not None and (
        attribute is not None or text.islower() or text.lower() in lexicon.plain_values
    )

"""Definite descriptions: choosing the attributes that single an object out, and wording them."""

from aforesaid.descriptions.describing import describe
from aforesaid.descriptions.lexicon.loading import load_lexicon
from aforesaid.descriptions.lexicon.words import Lexicon
from aforesaid.descriptions.realising import UnwordedAttributeWarning, realise, realise_all
from aforesaid.descriptions.selection.preferences import Preferences, learn_preferences

__all__ = [
    "Lexicon",
    "Preferences",
    "UnwordedAttributeWarning",
    "describe",
    "learn_preferences",
    "load_lexicon",
    "realise",
    "realise_all",
]

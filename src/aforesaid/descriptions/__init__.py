"""Definite descriptions: choosing the attributes that single an object out, and wording them."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aforesaid.descriptions.describing import describe, explain_description
    from aforesaid.descriptions.lexicon.loading import load_lexicon
    from aforesaid.descriptions.lexicon.words import Lexicon
    from aforesaid.descriptions.realising import (
        UntranslatedWordWarning,
        UnwordedAttributeWarning,
        realise,
        realise_all,
    )
    from aforesaid.descriptions.selection.preferences import Preferences, learn_preferences
    from aforesaid.descriptions.selection.reasons import Reason, Selection

__all__ = [
    "Lexicon",
    "Preferences",
    "Reason",
    "Selection",
    "UntranslatedWordWarning",
    "UnwordedAttributeWarning",
    "describe",
    "explain_description",
    "learn_preferences",
    "load_lexicon",
    "realise",
    "realise_all",
]

# Imported on first use, so that running text loads only the little that it needs.
_MODULES = {
    "describing": ("describe", "explain_description"),
    "lexicon.loading": ("load_lexicon",),
    "lexicon.words": ("Lexicon",),
    "realising": ("UntranslatedWordWarning", "UnwordedAttributeWarning", "realise", "realise_all"),
    "selection.preferences": ("Preferences", "learn_preferences"),
    "selection.reasons": ("Reason", "Selection"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                globals()[name] = value = getattr(importlib.import_module(f"{__name__}.{module}"), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

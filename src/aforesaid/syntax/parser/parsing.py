"""What the parser needs to know of a language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, eq=False)
class Parsing:
    model: Path  # a model folder
    split: Callable[[str], tuple[str, ...]]  # a word, in lower case, to its syntactic words
    possessive_mark: str = ""  # the word that follows a possessive slot


@dataclass(frozen=True)
class Masking:
    """How a template's author would write a treebank's sentence. Only training reads it."""

    examples: Path  # patterns for the kinds of sentence that treebanks lack
    third_singular: Callable[[str, str, str], str | None]  # of a form, its lemma and a tense, by rule
    calendar: frozenset[str] = frozenset()  # names that are no entity's: months and days
    of: str = ""  # the preposition inside names; where there is no possessive mark, also before an owner
    contractible: frozenset[str] = frozenset()  # verbs that can be written like the possessive mark
    omissible: frozenset[str] = frozenset()  # conjunctions and relative pronouns that can be left out
    clitics: Mapping[str, str] = field(default_factory=dict)  # each with the preposition its name takes
    drops_subjects: bool = False
    impersonal: frozenset[str] = frozenset()  # lemmas of verbs that have no subject to restore

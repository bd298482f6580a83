"""The contents of data/noun_phrase.toml."""

from aforesaid.languages.grammar_data import read_grammar_data

DATA = read_grammar_data(__file__)
LISTS = DATA.lists
OPENERS = frozenset(LISTS["prepositions"] + LISTS["place_adverbs"])

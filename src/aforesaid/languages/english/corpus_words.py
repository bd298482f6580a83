"""The English words by which a corpus's wordings, and Wikipedia's titles, are taken apart."""

import re

ARTICLES = ("the", "a", "an")
DEMONSTRATIVES = ("this", "that")
POSSESSIVE_PRONOUNS = frozenset("his its their hers theirs".split())
SMALL_WORDS = frozenset("the of in at and a an s".split())  # left out of initials
AFTER_HEAD = re.compile(r" (?:of|in|at|for|on) ")
DERIVED_ENDINGS = ("s", "es", "n", "an", "ian", "ish", "ese", "i")  # almonds, Italian
UNIT_SYMBOLS = {"metres": "m", "grams": "g"}  # the units in the ids of WebNLG's train split
# Words that titles add to tell a topic from its namesakes, and that prose leaves out.
TOPIC_WORD = re.compile(r"(.+) (?:language|people|cuisine|architecture|(?:[A-Z]\.){2,4})")
REALM = re.compile(r"(.+ [IVX]+) of .+|(.+s) in .+")
ABBREVIATING_STOP = re.compile(r"(?<=\b[A-Z])\.|(?<=\bSt)\.")

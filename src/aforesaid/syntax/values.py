"""The class of a printed value, which is all that the parser and the plans know of it."""

import re

NUMBER, DATE, AMOUNT, NAME = "<number>", "<date>", "<amount>", "<name>"

_ONE_PHRASE = re.compile(r"[^\n.!?]*+(?:[.!?](?![\s\"”']|$)[^\n.!?]*+)*+")
_FIGURE = re.compile(r"[-+−]?(?:[A-Z]{0,3}[$£€¥₹]\s?|[A-Z]{3}\s?)?[-−]?\d")
_A_YEAR = r"(?:1[5-9]|20)\d\d"
_CLASSES = re.compile(
    rf"""
    (?P<year>{_A_YEAR})
  | (?P<date>\d{{1,4}}(?P<mark>[-/.])\d\d?(?P=mark)\d\d(?:\d\d)?(?:[ T].*)? | \d\d?:\d\d.{{0,8}}
        | (?=[\w]).{{3,30}}[ /]{_A_YEAR})
  | (?P<number>[-+−]?\d[\d.,\xa0\u202f]*)
  | (?P<ordinal>\d+(?:st|nd|rd|th|\.?[ºª°]))
    """,
    re.VERBOSE,
)


class SpeltOut(str):
    """A number in words, which is read as its figures would be."""

    figures: str


def value_class(text: str) -> str | None:
    """What kind of value prints so; None if it may be a verb or a clause, so that its words count.

    >>> [value_class(text) for text in ("12", "£1,250.50", "3 May 2025", "Leeds", "was late")]
    ['<number>', '<amount>', '<date>', '<name>', None]
    """
    if type(text) is SpeltOut:
        text = text.figures
    if text.isdigit() and len(text) != 4:
        return NUMBER
    figure = _FIGURE.match(text)
    if not (figure or text[:1].isupper()) or not _ONE_PHRASE.fullmatch(text):
        return None
    if match := _CLASSES.fullmatch(text):
        return f"<{match.lastgroup}>"
    return AMOUNT if figure else NAME

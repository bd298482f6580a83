"""Prepositions that fuse with the article or pronoun after them."""

CONTRACTING = {"de": "d", "em": "n", "por": "pel", "a": "a"}
_ARTICLES = ("o", "a", "os", "as")
_WITH_COM = {"mim": "comigo", "nós": "conosco", "si": "consigo"}


def with_article(preposition: str, article: str) -> str:
    """de + a is "da", and a + a is "à". Words that do not fuse stay apart: "com a", "de uma"."""
    if preposition not in CONTRACTING or article not in _ARTICLES:
        return f"{preposition} {article}".strip()
    if preposition == "a" and article.startswith("a"):
        return "à" + article[1:]
    return CONTRACTING[preposition] + article


def with_pronoun(preposition: str, pronoun: str) -> str | None:
    """ "dela", "neste" and "comigo"; None where the two stay apart, as in "por ela" and "de si"."""
    first, space, rest = pronoun.partition(" ")
    if preposition == "com" and first in _WITH_COM:
        return None if first == "nós" and rest else _WITH_COM[first] + space + rest
    if preposition == "a" and first.startswith("aquel"):
        return "à" + pronoun[1:]
    fuses = preposition in ("de", "em") and first.startswith(("el", "est", "ess", "aquel"))
    return CONTRACTING[preposition] + pronoun if fuses else None


# Each contraction, as its preposition and its article.
APART = {with_article(each, article): (each, article) for each in CONTRACTING for article in _ARTICLES}

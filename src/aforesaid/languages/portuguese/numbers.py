"""Portuguese numbers and money in words, in the gender of what they count."""

import re
from collections.abc import Sequence
from decimal import Decimal

from num2words import num2words

from aforesaid.languages.portuguese.morphology import noun_gender

LOCALE = "pt_BR"

_CENTAVOS = ("centavo", "centavos")
# A unit and its subunit, each for one and for many. Other currencies go by their long names.
_CURRENCIES = {
    "BRL": (("real", "reais"), _CENTAVOS),
    "USD": (("dólar", "dólares"), _CENTAVOS),
    "EUR": (("euro", "euros"), _CENTAVOS),
    "GBP": (("libra", "libras"), ("pêni", "pence")),
    "JPY": (("iene", "ienes"), None),
    **dict.fromkeys(("ARS", "AUD", "CAD", "CHF", "MXN", "UYU"), (None, _CENTAVOS)),
}
_MILLIONS = re.compile(r".*ilh(?:ão|ões)")  # masculine nouns themselves: "dois milhões e duas mil pessoas"
_VARYING = re.compile(r"\b(?:um|dois|\w+entos)\b")
# These may stand between a number and its noun, and do not show that noun's gender as they are written.
_BEFORE_NOUN = re.compile(
    r"""mil | \) | (?:nov|outr|últim|únic|primeir|próxim|antig|pequen|bel|long|ótim|mesm|mer|lind|velh)[oa]s?
    | bom | bons | boas? | grandes? | (?:maior|menor|melhor|pior)(?:es)? | principa(?:l|is) | breves?
    | fortes? | simples | importantes? | diferentes? | excelentes? | enormes? | possíve(?:l|is)""",
    re.VERBOSE,
)
_FEMININE_OF = frozenset("das dessas destas daquelas delas".split())  # "duas das vagas"
_FEMININE_BEFORE = frozenset("a à as às da das na nas pela pelas sua suas nossa minha essa esta uma".split())
_NO_NOUNS = frozenset(
    """a à ao aos às as o os e ou de do da dos em no na nos nas por pelo pela para pra com contra sem sob
    sobre entre até desde após que se não já mas mais menos ainda agora nunca apenas depois antes é era foi
    está estava fica ficou será seria havia há tinha cada nós eles elas deles desses destes""".split()
)


def cardinal(number: Decimal, gender: str | None) -> str:
    whole, _, decimals = f"{abs(number):f}".partition(".")
    words = _spelt(int(whole))
    if decimals:
        zeros = len(decimals) - len(decimals.lstrip("0"))
        words = " ".join([words, "vírgula", *["zero"] * zeros, _spelt(int(decimals))])
    elif gender == "female":
        millions = _MILLIONS.match(words)
        fixed = millions.end() if millions else 0
        words = words[:fixed] + _VARYING.sub(_feminine, words[fixed:])
    return ("menos " if number < 0 else "") + words


def _spelt(number: int) -> str:
    return str(num2words(number, lang="pt_BR"))


def _feminine(word: re.Match[str]) -> str:
    return {"um": "uma", "dois": "duas"}.get(word[0], word[0][:-2] + "as")


def ordinal(number: int, gender: str | None, *, in_words: bool) -> str:
    if not in_words:
        return f"{number:,}".replace(",", ".") + ("ª" if gender == "female" else "º")
    if number == 0:
        return "zero"
    words = str(num2words(number, lang="pt_BR", to="ordinal"))
    return re.sub(r"o\b", "a", words) if gender == "female" else words


def money(amount: Decimal, code: str, name: str, subunits: int) -> str:
    whole, fraction = divmod(int(abs(amount) * subunits), subunits)
    unit, subunit = _CURRENCIES.get(code, (None, None))
    noun = unit[whole != 1] if unit else name[:1].lower() + name[1:]
    pieces = [f"{before_noun(cardinal(Decimal(whole), noun_gender(noun)))} {noun}"]
    if fraction and subunit:
        pieces = [*(pieces if whole else ()), f"{_spelt(fraction)} {subunit[fraction != 1]}"]
    elif fraction:
        pieces.append(f"{fraction}/{subunits}")
    return ("menos " if amount < 0 else "") + " e ".join(pieces)


def counted(before: Sequence[str], after: Sequence[str], *, many: bool) -> tuple[str | None, bool]:
    passed = None
    for written in after:
        word = written.lower().removeprefix("+")
        if _BEFORE_NOUN.fullmatch(word):
            passed = "female" if word.endswith(("a", "as")) else passed
            continue
        if word in _FEMININE_OF:
            return "female", False
        is_in_number = written.startswith("+") or word.endswith("s") or not many
        if word[:1].isalpha() and word not in _NO_NOUNS and is_in_number:
            return passed or noun_gender(word), True
        break
    # With no noun after it, the article before it may tell: "foi a segunda a chegar", "às duas".
    article = before[-1].lower() if before else ""
    is_article = article in _FEMININE_BEFORE and article.endswith("s") == many
    is_score = article == "a" and len(before) > 1 and _is_number(before[-2].lower())  # "dois a um"
    return passed or ("female" if is_article and not is_score else None), False


def _is_number(word: str) -> bool:
    return word.isdigit() or word in {_spelt(number) for number in range(21)}


def before_noun(words: str) -> str:
    return f"{words} de" if _MILLIONS.fullmatch(words) else words


def finish_date(text: str, locale: str) -> str:
    """Brazilians write the first of the month as an ordinal."""
    return re.sub(r"\b1(?= de )", "1º", text) if locale == LOCALE else text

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
_FEMININE_OF = frozenset("das dessas destas daquelas delas".split())
_FEMININE_BEFORE = frozenset("a à as às da das na nas pela pelas sua suas nossa minha essa esta uma".split())
_COPULAS = frozenset(
    "é são era eram foi foram será serão seria está estão estava estavam ficou ficaram".split()
)
# The nouns that a number follows.
_NUMBERED = frozenset(
    """alínea anexo art artigo capítulo cláusula fase inciso item lei nível número página parágrafo parte
    sala seção título turma volume""".split()
)
_NO_NOUNS = frozenset(
    """a à ao aos às as o os e ou de do da dos em no na nos nas por pelo pela para pra com contra sem sob
    sobre entre até desde após que se não já mas mais menos ainda agora nunca apenas depois antes fica havia
    há tinha cada nós eles elas deles desses destes""".split()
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
    words = re.sub(r"(quadri|septi|octi)(?=gentésimo)", r"\1n", words)  # num2words drops the n
    words = re.sub(r"(?<=ilionésimo )primeiro (?=mil)", "", words)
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


def counted(
    before: Sequence[str], after: Sequence[str], *, many: bool, rank: bool
) -> tuple[str | None, bool]:
    earlier = [word.lower().removeprefix("+") for word in before if word != "."]
    previous = earlier[-1] if earlier else ""
    gender, has_noun = _from_next_words(after, many=many)
    is_label = previous in _NUMBERED and (before[-1] != "." or previous == "art")
    if is_label and not (has_noun and many):  # "cláusula primeira" and "cláusula um"; "na sala duas mesas"
        return noun_gender(previous) if rank else None, False
    if previous in _FEMININE_BEFORE and previous.endswith("s") == many and (many or rank or previous == "à"):
        return "female", has_noun  # "as duas estudantes", "à uma"; the "a" of "a um passo" is no article
    return gender, has_noun


def _from_next_words(after: Sequence[str], *, many: bool) -> tuple[str | None, bool]:
    passed = None
    for written, following in zip(after, [*after[1:], ""], strict=False):
        word = written.lower().removeprefix("+")
        if _BEFORE_NOUN.fullmatch(word):
            passed = "female" if word.endswith(("a", "as")) else passed
            continue
        if word in _FEMININE_OF or (word in _COPULAS and following.endswith(("da", "das"))):
            return "female", False  # "duas das vagas", "duas foram preenchidas"
        is_in_number = written.startswith("+") or word.endswith("s") or not many
        if word[:1].isalpha() and word not in _NO_NOUNS | _COPULAS and is_in_number:
            return passed or noun_gender(word), True
        break
    return passed, False


def before_noun(words: str) -> str:
    return f"{words} de" if _MILLIONS.fullmatch(words) else words


def finish_date(text: str, locale: str) -> str:
    """Brazilians write the first of the month as an ordinal."""
    return re.sub(r"\b1(?= de )", "1º", text) if locale == LOCALE else text

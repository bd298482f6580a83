"""Numbers with their units, so that "500 g" and "2 kg" can be compared."""

import re
from typing import NamedTuple

from aforesaid.descriptions.lexicon.spelling import is_number, tidy
from aforesaid.languages.grammar import Grammar


class Unit(NamedTuple):
    symbol: str
    dimension: str
    size: float  # in the dimension's base unit


class Quantity(NamedTuple):
    amount: float  # in the base unit
    dimension: str  # empty for a bare number; an unknown unit is a dimension of its own
    is_known: bool = False  # it has a unit, and that unit is listed


_DAY = 86_400
_SIZES: dict[str, dict[str, float]] = {
    "length": {"mm": 0.001, "cm": 0.01, "m": 1, "km": 1000, "in": 0.0254, "ft": 0.3048, "yd": 0.9144}
    | {"mi": 1609.344, '"': 0.0254, "″": 0.0254, "”": 0.0254, "'": 0.3048, "′": 0.3048},
    "area": {"cm²": 1e-4, "m²": 1, "m2": 1, "ha": 1e4, "km²": 1e6, "ft²": 0.09290304, "sqft": 0.09290304},
    "mass": {
        "mg": 0.001,
        "g": 1,
        "kg": 1000,
        "t": 1e6,
        "oz": 28.349523125,
        "lb": 453.59237,
        "lbs": 453.59237,
    },
    "volume": {"ml": 0.001, "cl": 0.01, "dl": 0.1, "L": 1},
    "time": {"ms": 0.001, "s": 1, "min": 60, "h": 3600, "d": _DAY, "wk": 7 * _DAY}
    | {"mo": 30.4375 * _DAY, "yr": 365.25 * _DAY},
    "speed": {"km/h": 1, "mph": 1.609344, "m/s": 3.6},
    "data": {"KB": 1e3, "MB": 1e6, "GB": 1e9, "TB": 1e12},
    "power": {"W": 1, "kW": 1000},
    "frequency": {"Hz": 1, "MHz": 1e6, "GHz": 1e9},
    **{unit: {unit: 1} for unit in ("V", "mAh", "px", "MP", "BTU", "rpm", "Mbps", "kcal", "°C", "°F", "%")},
    **{
        code: dict.fromkeys((code, *signs), 1)
        for code, *signs in (("USD", "$", "US$"), ("BRL", "R$"), ("EUR", "€"), ("GBP", "£"), ("JPY", "¥"))
    },
}
UNITS = {
    symbol.lower(): Unit(symbol, dimension, size)
    for dimension, sizes in _SIZES.items()
    for symbol, size in sizes.items()
}
_PART = r"""(-?\d[\d.,]{0,20}) ?((?:[^\W\d_]|[°%$€£¥"'″′”])[^\W\d_]*(?:/[hs]|2(?![\d.,]))?)?"""
_QUANTITY = re.compile(rf"(?:([A-Z]{{0,2}}[$€£¥]|[A-Z]{{3}}(?= )) ?)?{_PART}(?: ?{_PART})?")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")


def read_quantity(value: object, grammar: Grammar, default_unit: str = "") -> Quantity | None:
    """A number, with or without a unit; None for any other value. "5 ft 11 in" is one quantity."""
    if type(value) is float or type(value) is int:
        return _with_unit(value, default_unit, grammar) if abs(value) < 1e300 else None
    match = _QUANTITY.fullmatch(value.strip()) if isinstance(value, str) else None
    if match is None:
        return None
    currency, number, unit, smaller, smaller_unit = match.groups()
    amount = _amount(number, grammar.decimal_mark)
    if amount is None or (currency and (unit or (currency.lower() not in UNITS and currency.isalpha()))):
        return None
    whole = _with_unit(amount, currency or unit or default_unit, grammar)
    if smaller is None:
        return whole
    rest = read_quantity(f"{smaller} {smaller_unit or ''}", grammar)
    if rest is None or not unit or rest.dimension != whole.dimension:
        return None
    return whole._replace(amount=whole.amount + rest.amount)


def _with_unit(amount: float, written: str, grammar: Grammar) -> Quantity:
    key = written.lower()
    unit = UNITS.get(grammar.data.units.get(key, key).lower())
    if unit is None:
        return Quantity(amount, key.removesuffix("s"))
    return Quantity(amount * unit.size, unit.dimension, True)


def _amount(number: str, decimal_mark: str) -> float | None:
    """Either mark may be the decimal one. Only where both readings are possible does the language decide."""
    grouped = _GROUPED.fullmatch(number)
    if grouped and (grouped[1] != decimal_mark or number.count(grouped[1]) > 1):
        return float(number.replace(grouped[1], ""))
    grouping = "." if number.rfind(",") > number.rfind(".") else ","
    try:
        return float(number.replace(grouping, "").replace(",", "."))
    except ValueError:
        return None


def with_unit(value: object, unit: str, grammar: Grammar) -> object:
    """A bare number with the unit that its attribute's name gives; any other value as it is."""
    if isinstance(value, bool) or not isinstance(value, str | int | float) or not is_number(tidy(value)):
        return value
    number = tidy(value).replace(".", grammar.decimal_mark) if isinstance(value, float) else tidy(value)
    return f"{number} {unit}"

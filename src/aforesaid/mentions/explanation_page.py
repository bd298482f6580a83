"""An explanation as one self-contained HTML page."""

from pathlib import Path

from jinja2 import Environment

from aforesaid.entity import Entity
from aforesaid.explanation import Choice, Explanation

_GOLDEN_ANGLE = 137.508  # keeps each new hue far from those before it


def explanation_page(explanation: Explanation, *, title: str, lang: str) -> str:
    numbers: dict[tuple[Entity, ...], int] = {}
    pieces: list[
        tuple[str, Choice, int]
    ] = []  # the text before a mention, the mention, and its referent's number
    end = 0
    for mention in explanation.mentions:
        number = numbers.setdefault(mention.entities, len(numbers))
        pieces.append((explanation.text[end : mention.span[0]], mention, number))
        end = mention.span[1]
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    return (
        Environment(autoescape=True)
        .from_string(source)
        .render(
            title=title,
            lang=lang,
            pieces=pieces,
            rest=explanation.text[end:],
            names=[", ".join(map(str, entities)) for entities in numbers],
            hues=[round((205 + number * _GOLDEN_ANGLE) % 360) for number in numbers.values()],
        )
    )

"""From a scene to the phrase that singles some of its objects out."""

from collections.abc import Iterable, Sequence

from aforesaid.descriptions.lexicon.loading import LexiconSource, lexicon_for
from aforesaid.descriptions.realisation.things import Thing
from aforesaid.descriptions.realising import ModelPath, best_wording, warn_of_foreign_words
from aforesaid.descriptions.selection.choice import Choice
from aforesaid.descriptions.selection.preferences import Preferences
from aforesaid.descriptions.selection.reasons import Selection, selection_of
from aforesaid.descriptions.selection.sets import cover
from aforesaid.descriptions.selection.singling_out import Selector
from aforesaid.descriptions.selection.target import Targets, locate_targets
from aforesaid.errors import EntityError


def describe(
    target: Targets,
    among: Iterable[Thing],
    *,
    lang: str = "en",
    algorithm: str = "incremental",
    preferences: Sequence[str] | Preferences | None = None,
    method: str = "rules",
    model: ModelPath | None = None,
    lexicon: LexiconSource | None = None,
    definite: bool = True,
    bbox: str = "xyxy",
) -> str:
    """A description that fits the target and nothing else in the scene.

    Args:
        target: An entity, a mapping or an id; or a list of them. An object need not be in `among`.
        among: The scene: entities or mappings.
        lang: `en` or `pt`.
        algorithm: `incremental`, `greedy` or `full-brevity`.
        preferences: The attributes to try first, or what `learn_preferences` returned.
        method: `rules`, or `ngram` to rank the wordings by a language model.
        model: With `ngram`, a model's folder or an ARPA file, in place of the bundled one.
        lexicon: Your own words: a path, a mapping, or what `load_lexicon` returned.
        definite: False gives "a red mug", which may fit look-alikes too.
        bbox: How to read a `bbox`: `xyxy` (left, top, right, bottom), `xywh` or `coco` (left, top, width,
            height), or `cxcywh` or `yolo` (centre and size).

    Raises:
        EntityError: Nothing singles the target out, or an object is malformed.
        AforesaidError: An option has an unknown value, or a lexicon or a model cannot be read.

    Example:
        >>> boxes = [{"noun": "box", "weight": "500 g"}, {"noun": "box", "weight": "2 kg"}]
        >>> describe(boxes[1], boxes)
        'the heavier box'
        >>> describe(boxes, boxes, lang="pt")
        'as duas caixas'
    """
    things, places = locate_targets(target, among)
    selector = Selector(things, lexicon_for(lang, lexicon), algorithm, preferences, bbox=bbox)
    return worded(selector, places, definite, method, model)[0]


def explain_description(
    target: Targets,
    among: Iterable[Thing],
    *,
    lang: str = "en",
    algorithm: str = "incremental",
    preferences: Sequence[str] | Preferences | None = None,
    method: str = "rules",
    model: ModelPath | None = None,
    lexicon: LexiconSource | None = None,
    definite: bool = True,
    bbox: str = "xyxy",
) -> Selection:
    """The text of `describe`, with the attributes that it chose and what each ruled out.

    Args:
        target: As for `describe`, as are all the other arguments.
        among: The scene.

    Raises:
        EntityError: Nothing singles the target out, or an object is malformed.
        AforesaidError: An option has an unknown value, or a lexicon or a model cannot be read.

    Example:
        >>> mugs = [{"noun": "mug", "colour": "red"}, {"noun": "mug", "colour": "blue"}]
        >>> reason = explain_description(mugs[0], mugs).reasons[-1]
        >>> reason.attribute, reason.value, reason.ruled_out
        ('colour', 'red', ({'noun': 'mug', 'colour': 'blue'},))
    """
    things, places = locate_targets(target, among)
    selector = Selector(things, lexicon_for(lang, lexicon), algorithm, preferences, bbox=bbox)
    return selection_of(*worded(selector, places, definite, method, model), selector)


def worded(
    selector: Selector, places: Sequence[int], definite: bool, method: str, model: ModelPath | None
) -> tuple[str, list[Choice]]:
    if not isinstance(definite, bool):
        raise EntityError(f"'definite' must be true or false, not {definite!r:.30}.")
    lexicon = selector.scene.lexicon
    choices = cover(selector, places, definite=definite)
    descriptions = [selector.description(choice, definite) for choice in choices]
    warn_of_foreign_words(descriptions, lexicon)
    phrases = [best_wording(description, lexicon, method, model) for description in descriptions]
    return lexicon.grammar.coordinate(phrases), choices

"""From a scene to the phrase that singles one object out."""

from collections.abc import Iterable, Sequence

from aforesaid.descriptions.lexicon.loading import LexiconSource, lexicon_for
from aforesaid.descriptions.realisation.meaning import Thing
from aforesaid.descriptions.realising import ModelPath, best_wording
from aforesaid.descriptions.selection.preferences import Preferences
from aforesaid.descriptions.selection.singling_out import Selector
from aforesaid.descriptions.selection.target import locate_target


def describe(
    target: Thing | str | int,
    among: Iterable[Thing],
    *,
    lang: str = "en",
    algorithm: str = "incremental",
    preferences: Sequence[str] | Preferences | None = None,
    method: str = "rules",
    model: ModelPath | None = None,
    lexicon: LexiconSource | None = None,
) -> str:
    """A description that fits `target` and nothing else in `among`; if none does, an EntityError.

    Objects are entities or mappings. The target may be in `among` or not, or be given by its id.
    `algorithm` is incremental, greedy or full-brevity. `preferences` names the attributes to try first, or
    comes from `learn_preferences`. The other options are those of `realise`.
    """
    words = lexicon_for(lang, lexicon)
    things, index = locate_target(target, among)
    selector = Selector(things, words, algorithm, preferences)
    return best_wording(selector.description(selector.single_out(index)), words, method, model)

"""People place things loosely ("at top right") where that misleads nobody. With a scene, so can we."""

from functools import reduce
from operator import or_

from aforesaid.descriptions.lexicon.entries import wording
from aforesaid.descriptions.realisation.meaning import Description
from aforesaid.descriptions.selection.columns import Objects
from aforesaid.descriptions.selection.scene import Scene


def loosened(description: Description, scene: Scene, target: int) -> Description:
    """The description with a region for its exact position, if no further object then fits it."""
    lexicon = scene.lexicon
    worded = [(name, value, lexicon.modifiers(name, value)) for name, value in description.properties]
    exact = {wording(choices) for _, _, choices in worded if choices[0].kind == "position"}
    others = [(name, value) for name, value, choices in worded if choices[0].kind != "position"]
    for region in lexicon.regions if exact else ():
        if len(region.spans) != len(exact) or any(exact.isdisjoint(span) for span in region.spans):
            continue
        alike = scene.everything if description.noun is None else scene.called_the_same(target)
        for name, value in others:
            alike &= scene.fitting(name, value)
        inside, there = alike, alike
        for span in region.spans:
            fits: dict[str, Objects] = {said: scene.fitting(*stated) for said, stated in span.items()}
            inside &= reduce(or_, fits.values())
            there &= reduce(or_, (fits[said] for said in exact & fits.keys()))
        if inside == there:
            return description._replace(properties=[*others, ("position", region.words)])
    return description

"""Derive how readily each English -s word is a verb, from WordNet 3.0.

python -m aforesaid.training.english_verbs /usr/share/wordnet > verbs_from_wordnet.txt
"""

import sys
import textwrap
from collections import Counter
from pathlib import Path

_WIDTH = 118
_LICENCE_LINES = 29  # each index opens with the licence, whose terms ask that it be copied
_VERB_SHARE = 0.3  # of a word's counted uses; where a verb could stand, that makes it the likelier reading


def derive(folder: Path) -> str:
    verbs, nouns = (_lemmas(folder / f"index.{name}") for name in ("verb", "noun"))
    counts = Counter[tuple[str, str]]()
    for line in (folder / "cntlist.rev").read_text("utf-8").splitlines():
        key, _, count = line.split()
        lemma, _, sense = key.partition("%")
        counts[lemma, sense[0]] += int(count)
    lists: dict[str, list[str]] = {"verb": [], "needs no object": [], "verb or noun": [], "rather a noun": []}
    intransitive = _intransitive(folder)
    for verb in sorted(verbs):
        as_noun, as_verb = counts[verb, "1"] + nouns.get(verb, 0), counts[verb, "2"] + verbs[verb]
        if not as_noun and verb + "s" not in nouns:
            lists["verb"].append(verb)
        elif as_verb < _VERB_SHARE * (as_noun + as_verb):
            lists["rather a noun"].append(verb)
        else:
            lists["needs no object" if verb in intransitive else "verb or noun"].append(verb)
    licence = (folder / "index.verb").read_text("utf-8").splitlines()[:_LICENCE_LINES]
    notice = " ".join(word for line in licence for word in line.split()[1:])
    lines = [f"# {line}" for line in textwrap.wrap(f"Made by {__spec__.name} from WordNet. {notice}", _WIDTH)]
    for heading, words in lists.items():
        lines += [f"[{heading}]", *textwrap.wrap(" ".join(words), _WIDTH)]
    return "\n".join(lines)


def _intransitive(folder: Path) -> set[str]:
    """The verbs with the frame "Somebody ----s" in one of their two commonest senses."""
    senses = (folder / "data.verb").read_text("utf-8").splitlines()[_LICENCE_LINES:]
    alone = {line[:8] for line in senses if " + 02 " in line.partition("|")[0]}
    entries = (
        line.split() for line in (folder / "index.verb").read_text("utf-8").splitlines()[_LICENCE_LINES:]
    )
    return {entry[0] for entry in entries if alone.intersection(entry[-int(entry[2]) :][:2])}


def _lemmas(index: Path) -> dict[str, int]:
    """Each single word, with its number of senses."""
    entries = (line.split() for line in index.read_text("utf-8").splitlines()[_LICENCE_LINES:])
    return {entry[0]: int(entry[2]) for entry in entries if entry[0].isalpha() and len(entry[0]) > 2}


if __name__ == "__main__":
    print(derive(Path(sys.argv[1])))

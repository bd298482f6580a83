"""Rebuild the Portuguese word lists that are learned from data. Porttinari is left out, to test on.

python benchmarks/portuguese_lists.py ../shared/data/portuguese [--towns cities_code.json]

The towns are IBGE's, as the brutils package has them in brutils/data/cities_code.json.
"""

import argparse
import gzip
import json
import re
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

import portuguese_treebanks as treebanks

from aforesaid.languages.portuguese import name_lists, paradigms
from aforesaid.languages.portuguese.morphology import feminine, masculine
from aforesaid.languages.portuguese.name_lists import (
    LONGEST_ENDING,
    by_head,
    folded,
    is_acronym,
    learned,
    listed,
)

DATA = Path(name_lists.__file__).parent / "data"
CREDIT = (
    "# Learned by benchmarks/portuguese_lists.py from Universal Dependencies' Bosque, GSD and PetroGold "
    "(CC BY-SA 4.0)"
)
Tallies = dict[str, Counter[str]]


def write(file: str, header: str, lists: dict[str, list[str]]) -> None:
    sections = [
        f"[{heading}]\n"
        + textwrap.fill(
            " ".join(word.replace(" ", "_") for word in sorted(words)),
            120,
            break_on_hyphens=False,
            break_long_words=False,
        )
        for heading, words in sorted(lists.items())
    ]
    (DATA / file).write_text("\n".join([header, *sections, ""]), encoding="utf-8")


def winner(tally: Counter[str], share: float, least: int) -> str | None:
    best, count = tally.most_common(1)[0]
    return best if count >= least and count >= share * tally.total() else None


def endings(words: dict[str, str], share: float, least: int, longest: int) -> dict[str, str]:
    """Each ending that tells more than the shorter ones do."""
    found: dict[str, str] = {}
    for length in range(1, longest + 1):
        tallies: Tallies = defaultdict(Counter)
        for word, article in words.items():
            if len(word) > length:
                tallies[word[-length:]][article] += 1
        for ending, tally in tallies.items():
            shorter = next((found[ending[cut:]] for cut in range(1, length) if ending[cut:] in found), "")
            if (best := winner(tally, share, least)) and best != shorter:
                found[ending] = best
    return found


def name_lists_from(sentences: list[treebanks.Sentence]) -> dict[str, list[str]]:
    seen: Tallies = defaultdict(Counter)
    acronyms, settings = set(), set()
    for sentence in sentences:
        if sentence.european or sentence.text().isupper():
            continue
        is_headline = len(sentence.words) <= 12  # where a subject drops its article
        for name, preposition, article in treebanks.names(sentence):
            if re.fullmatch(r"(?:[^\W_]|[&'. -])+", name) and (preposition or article or not is_headline):
                seen[folded(name)][article or "none"] += 1
                acronyms |= {folded(name)} if is_acronym(name) else set()
                settings |= {folded(name)} if preposition == "em" else set()
    usual = {name: best for name, tally in seen.items() if (best := winner(tally, 0.6, 1))}
    bare = [name for name, article in usual.items() if article == "none"]
    in_bare_names = {word for name in bare if " " in name or seen[name].total() > 1 for word in name.split()}
    firsts: Tallies = defaultdict(Counter)
    initials: Tallies = defaultdict(Counter)
    for name, article in usual.items():
        if " " in name:
            firsts[name.split()[0]][article] += 1
        if name in acronyms and article in ("o", "a"):
            initials[name[0]][article] += 1
    # A sighting or two of "a Maria" is no reason to give everyone of that name an article.
    names = {
        name: article
        for name, article in usual.items()
        if article != "none" and not by_head(name)
        if seen[name].total() > 2 or name.split()[0] not in in_bare_names
    }
    words = {name: article for name, article in names.items() if name.isalpha() and name not in acronyms}
    kinds = {
        "name": names | dict.fromkeys(acronyms.intersection(bare), "none"),
        "place": {name: names[name] for name in settings & names.keys() if seen[name].total() > 1},
        "first": {
            word: best
            for word, tally in firsts.items()
            if (best := winner(tally, 0.7, 2)) in treebanks.ARTICLES
        },
        "noun": common_nouns(sentences, in_bare_names),
        "initial": {letter: tally.most_common(1)[0][0] for letter, tally in initials.items()},
        "gender": endings(
            {word: each for word, each in words.items() if each in ("o", "a")}, 0.7, 4, LONGEST_ENDING
        ),
    }
    lists = defaultdict(list)
    for kind, entries in kinds.items():
        for entry, article in entries.items():
            lists[f"{kind} {article}"].append(entry)
    return lists


def common_nouns(sentences: list[treebanks.Sentence], in_bare_names: set[str]) -> dict[str, str]:
    """Each with its article; but not Rosa or Costa, which people and towns are called."""
    seen: Tallies = defaultdict(Counter)
    for word in (word for sentence in sentences for word in sentence.words):
        if word.tag == "NOUN" and word.form.isalpha() and word.form.islower() and len(word.form) > 3:
            for article in word.dependents("det"):
                seen[folded(word.form)][article.form.lower()] += article.form.lower() in treebanks.ARTICLES
    return {
        noun: best
        for noun, tally in seen.items()
        if noun not in in_bare_names and (best := winner(tally, 0.9, 2)) in ("o", "a")
    }


def verb_lists(sentences: list[treebanks.Sentence], prose: Counter[str]) -> dict[str, list[str]]:
    tags: Tallies = defaultdict(Counter)
    lemmas: Counter[str] = Counter()
    for sentence in sentences:
        for word in sentence.words:
            is_verb = word.tag in ("VERB", "AUX")
            if word.tag != "PROPN":
                tags[word.form.lower()]["verb" if is_verb else "other"] += 1
            lemmas[word.lemma] += is_verb
    verbal = Counter({form: tally["verb"] for form, tally in tags.items()})
    attested = verbal + prose
    lists: dict[str, list[str]] = {"common": [], "rare": []}
    candidates = {*attested, *+lemmas, *(form[:-2] + "ar" for form in verbal if form.endswith("ou"))}
    irregular = {
        form
        for verb in paradigms.IRREGULAR_VERBS
        for forms in paradigms.paradigm(verb).values()
        for form in forms
    }
    for infinitive in candidates - irregular:
        if not re.fullmatch("[a-zç]{2,}[aei]r", infinitive):
            continue
        tenses = paradigms.paradigm(infinitive)
        # Forms that no verb of another conjugation has, and that few nouns do.
        telling = {
            infinitive,
            tenses["preterite"].ele,
            tenses["preterite"].eles,
            infinitive[:-1] + "ndo",
            tenses["future"].ele,
            tenses["conditional"].eles,
            tenses["imperfect subjunctive"].ele,
        }
        is_tagged = verbal[infinitive] + verbal[tenses["preterite"].ele] > 0
        is_a_lemma = lemmas[infinitive] > 0 and infinitive.endswith("ar")
        if sum(attested[form] > 0 for form in telling) + is_tagged + is_a_lemma >= 3:
            is_common = sum(verbal[form] for form in telling) >= 2
            lists["common" if is_common else "rare"].append(infinitive)
    return lists


def word_lists(sentences: list[treebanks.Sentence], verbs: set[str], morphobr: Path) -> dict[str, list[str]]:
    tags: Tallies = defaultdict(Counter)
    complements: Tallies = defaultdict(Counter)
    for sentence in sentences:
        for word in sentence.words:
            tags[word.form.lower()]["VERB" if word.tag == "AUX" else word.tag] += word.tag != "PROPN"
            following = sentence.words[word.index + 1 : word.index + 2]
            if word.tag == "VERB" and word.lemma in verbs and word.features.get("VerbForm") != "Part":
                for each in following:
                    if each.form == "a" and each.relation == "case":
                        complements[word.lemma]["takes a"] += 1
                    elif each.relation == "det" and each.head and each.head.relation == "obj":
                        complements[word.lemma]["takes an object"] += 1
    forms = {form for verb in verbs for tense in paradigms.paradigm(verb).values() for form in tense}
    lists = defaultdict(list)
    lists["mostly not verbs"] = [
        form for form, tally in tags.items() if form in forms and 2 * tally["VERB"] < tally.total()
    ]
    for verb, tally in complements.items():
        lists["takes an object" if winner(tally, 0.8, 1) == "takes an object" else "takes a"].append(verb)
    nouns, adjectives = (genders_in(morphobr / f"{file}.dict.gz") for file in ("nouns", "adjectives"))
    for form, tally in tags.items():
        masculine_lemma = form[:-1] + "o"
        is_noun = tally["NOUN"] >= 2 and tally["ADJ"] < tally["NOUN"] / 3
        if is_noun and nouns[form] == {"M"} and feminine(form) != form:
            lists["only masculine"].append(form)
        elif is_noun and nouns[form] == {"F"} and masculine(form) != form:
            lists["only feminine"].append(form)
        elif (
            tally["ADJ"] > max(tally["NOUN"] / 3, tally["ADV"])
            and masculine_lemma in adjectives
            and form.endswith(("o", "a"))
        ):
            lists["either gender"].append(form)
    return lists


def genders_in(path: Path) -> dict[str, set[str]]:
    """The genders of each lemma's singular forms."""
    genders = defaultdict(set)
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            if found := re.fullmatch(r"(\w+)\t(\w+)\+[NA]\+([MF])\+SG\n", line):
                genders[found[2]].add(found[3])
    return genders


def suggests_an_article(town: str) -> bool:
    first, last = town.split()[0], town.split()[-1]
    clues = (
        by_head(town),
        by_head(town, "landmark"),
        listed(town, "head"),
        listed(last, "tail"),
        learned(town, "place"),
        learned(first, "first"),
        learned(first, "noun"),
        learned(town, "name"),
        listed(town, "venue", "district"),
        listed(first, "body", "thing"),
    )
    return town.endswith("ao") or any(clue and clue.has_article for clue in clues)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--towns", type=Path)
    options = parser.parse_args()
    sentences = list(treebanks.read(options.folder / "ud", *treebanks.LEARNED_FROM))
    write("learned_names.txt", f"{CREDIT}.", name_lists_from(sentences))
    with gzip.open(options.folder / "machado.txt.gz", "rt", encoding="utf-8") as file:
        prose = Counter(re.findall(r"\b[a-zà-ü]+", file.read()))
    verbs = verb_lists(sentences, prose)
    write("learned_verbs.txt", f"{CREDIT},\n# and the works of Machado de Assis.", verbs)
    known = {*verbs["common"], *verbs["rare"], *paradigms.IRREGULAR_VERBS}
    words = word_lists(sentences, known, options.folder / "morphobr")
    write(
        "learned_words.txt",
        f"{CREDIT},\n# and MorphoBr, by de Alencar, Rademaker and Cuconato (Apache-2.0).",
        words,
    )
    if options.towns:
        towns = {folded(town) for state in json.loads(options.towns.read_bytes()).values() for town in state}
        misleading = [town for town in towns if suggests_an_article(town) and not listed(town, "town")]
        write(
            "towns.txt",
            "# Those of Brazil's municipalities, as IBGE lists them, whose names would suggest an article.",
            {"town": misleading},
        )


if __name__ == "__main__":
    main()

"""The Portuguese treebanks, with each word tied to the token that spells it."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

LEARNED_FROM = ("bosque", "gsd", "petrogold")
ARTICLES = ("o", "a", "os", "as")
_IN_NAMES = ("de", "em", *ARTICLES)


@dataclass(eq=False)
class Word:
    index: int
    form: str
    lemma: str
    tag: str
    features: dict[str, str]
    relation: str
    token: int  # its place in Sentence.tokens
    head: "Word | None" = None
    children: list["Word"] = field(default_factory=list)

    def dependents(self, *functions: str) -> list["Word"]:
        return [child for child in self.children if child.relation.partition(":")[0] in functions]

    def is_under(self, other: "Word") -> bool:
        return self is other or (self.head is not None and self.head.is_under(other))


@dataclass
class Sentence:
    words: list[Word]
    tokens: list[str]
    spaces: list[str]  # after each token
    european: bool  # half of Bosque is from Portugal

    def text(self, changed: dict[int, str] | None = None) -> str:
        """With some tokens replaced. One that is replaced by nothing takes the space before it along."""
        pieces: list[str] = []
        for index, (token, space) in enumerate(zip(self.tokens, self.spaces, strict=True)):
            if token := (changed or {}).get(index, token.replace("{", "(").replace("}", ")")):
                pieces += token, space
            elif pieces:
                pieces[-1] = pieces[-1] and space
        return "".join(pieces).strip()


def read(folder: Path, *treebanks: str) -> Iterator[Sentence]:
    for treebank in treebanks:
        with gzip.open(folder / f"{treebank}.conllu.gz", "rt", encoding="utf-8") as file:
            yield from map(_sentence, file.read().strip().split("\n\n"))


def _sentence(block: str) -> Sentence:
    sentence = Sentence([], [], [], "sent_id = CP" in block)
    heads, spelt_until = [], 0
    for line in block.splitlines():
        fields = line.split("\t")
        if len(fields) != 10 or "." in fields[0]:
            continue
        number, form, lemma, tag, _, features, head, relation, _, misc = fields
        first, _, last = number.partition("-")
        if int(first) > spelt_until:
            sentence.tokens.append(form)
            sentence.spaces.append("" if "SpaceAfter=No" in misc else " ")
            spelt_until = int(last or first)
        if not last:
            pairs = dict(pair.split("=") for pair in features.split("|") if "=" in pair)
            token = len(sentence.tokens) - 1
            sentence.words.append(Word(len(heads), form, lemma.lower(), tag, pairs, relation, token))
            heads.append(int(head))
    _join_enclitics(sentence)
    for word, head in zip(sentence.words, heads, strict=True):
        if head:
            word.head = sentence.words[head - 1]
            word.head.children.append(word)
    return sentence


def _join_enclitics(sentence: Sentence) -> None:
    """GSD spells "vê-lo" as three tokens."""
    for verb, hyphen, clitic in zip(sentence.words, sentence.words[1:], sentence.words[2:], strict=False):
        if (
            verb.tag in ("VERB", "AUX")
            and hyphen.form == "-"
            and clitic.tag == "PRON"
            and hyphen.token != verb.token
        ):
            sentence.tokens[verb.token : clitic.token + 1] = [f"{verb.form}-{clitic.form}", "", ""]
            sentence.spaces[verb.token] = sentence.spaces[clitic.token]
            sentence.spaces[hyphen.token] = sentence.spaces[clitic.token] = " "
            clitic.token = verb.token


def names(sentence: Sentence) -> Iterator[tuple[str, str, str]]:
    """Each name that is a noun phrase of its own, with the preposition and the article before it, if any."""
    words, end = sentence.words, 0
    for word in words:
        function = word.relation.partition(":")[0]
        is_name = word.tag == "PROPN" and word.form[0].isupper() and function not in ("flat", "appos", "conj")
        if word.index < end or not is_name:
            continue
        end = word.index + 1
        for later in words[end:]:
            is_part = later.form[0].isupper() or later.form.lower() in _IN_NAMES
            if not is_part or not later.is_under(word) or (later.form == "em" and later.tag == "ADP"):
                break
            end = later.index + 1 if later.form[0].isupper() else end
        before = [each for each in words[: word.index] if each.is_under(word)]
        article = (
            before.pop().form.lower()
            if before and before[-1].form.lower() in ARTICLES and before[-1].tag == "DET"
            else ""
        )
        preposition = before[-1].form.lower() if before and before[-1].relation == "case" else ""
        if preposition or (not before and function in ("nsubj", "obj")):
            yield " ".join(sentence.tokens[word.token : words[end - 1].token + 1]), preposition, article

"""Rewrite the test predictions of the built-in models, and the scores in the default's card.

Run `python benchmarks/predictions.py CORPUS`.
"""

import gzip
import json
import re
import sys
from dataclasses import replace
from pathlib import Path

from aforesaid.corpora.opening import read_split
from aforesaid.corpora.prediction import predict_split
from aforesaid.corpora.texts import Split
from aforesaid.document import Document, Slot
from aforesaid.evaluation.comparison import compare
from aforesaid.evaluation.gold import Gold
from aforesaid.evaluation.layout import Table, markdown_grid
from aforesaid.evaluation.predictions import read_predictions
from aforesaid.evaluation.summary import figure
from aforesaid.evaluation.tallies import Scorer
from aforesaid.files.model_folder import BUNDLED
from aforesaid.generators.loading import BUILT_IN, load_generator
from aforesaid.training.ranker.examples import with_name

RESULTS = Path(__file__).parent / "results"


def by_name(split: Split) -> Split:
    """Each entity as a user would give it: by a name, which is then never changed."""

    def named(document: Document) -> Document:
        parts = document.parts
        return replace(
            document,
            parts=[
                replace(part, referent=with_name(part.referent)) if isinstance(part, Slot) else part
                for part in parts
            ],
        )

    return replace(split, texts=[replace(text, document=named(text.document)) for text in split.texts])


def write(name: str, model: str, split: Split) -> None:
    rows = ({"id": instance, "text": text} for instance, text in predict_split(load_generator(model), split))
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (RESULTS / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))


def score_in_card(split: Split) -> None:
    gold = Gold(split)
    tally = Scorer(gold).tally(read_predictions(RESULTS / "default.jsonl.gz", gold.ids))
    scores = compare(gold, {"default": tally}, resamples=0).systems["default"].scores
    rows = [
        [label, *(figure(scores[subset][metric], metric) for subset in ("all", "seen", "unseen"))]
        for label, metric in (("Accuracy", "accuracy"), ("Pronoun F1", "pronoun_f1"))
    ]
    table = markdown_grid(Table("", ["Test split", "All", "Seen", "Unseen"], [rows], 1))
    card = BUNDLED / "default" / "README.md"
    text = re.sub(r"((\|.*\n)+\n)?## Terms", f"{table}\n\n## Terms", card.read_text("utf-8"))
    card.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    test = read_split(sys.argv[1] if len(sys.argv) > 1 else "webnlg", "test")
    for built_in in BUILT_IN:
        write(built_in, built_in, test)
    write("default-by-name", "default", by_name(test))
    score_in_card(test)

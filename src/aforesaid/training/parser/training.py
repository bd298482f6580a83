"""A whole training run: from treebanks to a model folder, with a checkpoint after each epoch."""

import importlib
import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random

import torch

from aforesaid.corpora.conllu import read_conllu
from aforesaid.errors import DataError, ModelError
from aforesaid.files import replacing, write_text
from aforesaid.files.model_folder import claim_folder, damaged, write_config, write_weights
from aforesaid.languages import FOLDERS
from aforesaid.syntax.parser.parsing import Masking, Parsing
from aforesaid.training.parser.batches import Batch, Vocabulary
from aforesaid.training.parser.examples import Patterns
from aforesaid.training.parser.fitting import BATCH_WORDS, Fitter, Scores
from aforesaid.training.parser.inflection import Inflector
from aforesaid.training.parser.masking import Masker
from aforesaid.training.parser.network import Sizes
from aforesaid.training.parser.treebanks import harmonise, retokenised
from aforesaid.training.parser.words import Word

CHECKPOINT = "checkpoint.pt"
_CHECKPOINT_VERSION = 1
_LONGEST = 80  # words; longer sentences are too few to fill a batch
_HELD_OUT = 25  # with no dev set, one sentence in so many
_DENSITIES = (0.0, 0.4, 0.7, 0.9, 0.95)
_EXAMPLES = 0.1  # made from patterns, for each sentence of the main treebanks
_OTHERS = 0.6  # the share of the other treebanks that an epoch reads


@dataclass(frozen=True)
class Run:
    lang: str
    treebanks: Sequence[Path]
    others: Sequence[Path] = ()  # treebanks whose conventions the parser is not to follow
    dev: Sequence[Path] = ()
    epochs: int = 40
    minutes: float | None = None  # the schedule is hurried so as to end by then
    seed: int = 0
    sizes: Sizes = field(default_factory=Sizes)


class _Data:
    def __init__(self, run: Run) -> None:
        language = importlib.import_module(f"aforesaid.languages.{FOLDERS[run.lang]}.parsing")
        self.parsing: Parsing = language.PARSING
        self.masking: Masking = language.MASKING
        self.main = self._read(run.treebanks)
        self.others = self._read(run.others)
        self.dev = self._read(run.dev) or self.main[::_HELD_OUT]
        if not run.dev:
            del self.main[::_HELD_OUT]
        if not self.main:
            raise DataError("The treebanks hold too few sentences to train on.")
        harmonise(self.others, self.main)
        self.inflector = Inflector(self.main + self.others, self.masking)
        self.patterns = Patterns(self.masking.examples)

    def _read(self, paths: Sequence[Path]) -> list[list[Word]]:
        sentences = (retokenised(sentence, self.parsing) for path in paths for sentence in read_conllu(path))
        return [words for words in sentences if 0 < len(words) <= _LONGEST]

    def templates(self, sentences: list[list[Word]], random: Random) -> Iterator[list[Word]]:
        masker = Masker(self.parsing, self.masking, self.inflector, random)
        return (masker.varied(masker.masked(words, random.choice(_DENSITIES))) for words in sentences)

    def main_templates(self, random: Random) -> Iterator[list[Word]]:
        yield from self.templates(self.main, random)
        yield from self.patterns.sentences(int(_EXAMPLES * len(self.main)), random)

    def epoch(self, vocabulary: Vocabulary, random: Random) -> list[Batch]:
        others = self.templates(random.sample(self.others, int(_OTHERS * len(self.others))), random)
        return vocabulary.batches(self.main_templates(random), others, BATCH_WORDS, random)


def train_parser(run: Run, out: Path, report: Callable[[str], None], *, resume: bool = False) -> Scores:
    """Train, leaving a usable model in `out` after every epoch."""
    claim_folder(out, kind="parser")
    data = _Data(run)
    random = Random(run.seed)
    torch.manual_seed(run.seed)
    vocabulary = Vocabulary(data.main + data.others, list(data.main_templates(random)))
    dev = vocabulary.batches(data.templates(data.dev, random), [], BATCH_WORDS, random)
    fitter = Fitter(vocabulary, run.sizes)
    epoch, progress = _restore(fitter, vocabulary, out / CHECKPOINT) if resume else (0, 0.0)
    scores = fitter.scores(dev)
    clock = time.monotonic()
    while progress < 1:
        epoch += 1
        torch.manual_seed(run.seed + epoch)
        batches = data.epoch(vocabulary, Random(run.seed + epoch))
        started, by_steps, by_clock = progress, 0.0, 0.0
        for number, batch in enumerate(batches, 1):
            fitter.step(batch, progress)
            by_steps = number / len(batches) / run.epochs
            by_clock = (time.monotonic() - clock) / (60 * run.minutes) if run.minutes else 0
            progress = started + max(by_steps, by_clock) + 1e-12
            if progress >= 1:
                break
        clock = time.monotonic()
        scores = fitter.scores(dev)
        _save(fitter, vocabulary, run, scores, out, epoch, progress)
        report(
            f"Epoch {epoch} ({min(progress, 1):.0%}, {time.process_time() / 60:.1f} CPU minutes): "
            f"labelled attachment {scores.attachment:.3f}, tags {scores.tagging:.3f}."
        )
    return scores


def _save(
    fitter: Fitter, vocabulary: Vocabulary, run: Run, scores: Scores, out: Path, epoch: int, progress: float
) -> None:
    with replacing(out / CHECKPOINT) as scratch:
        checkpoint = {
            "version": _CHECKPOINT_VERSION,
            "keys": vocabulary.keys,
            "network": fitter.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in fitter.optimisers],
            "epoch": epoch,
            "progress": progress,
        }
        torch.save(checkpoint, scratch)
    names = {"keys": vocabulary.keys, "analyses": vocabulary.analyses, "relations": vocabulary.relations}
    write_text(out / "vocabulary.json", json.dumps(names, ensure_ascii=False, separators=(",", ":")))
    write_weights(out, fitter.network.exported())
    training = {
        "epochs": epoch,
        "seed": run.seed,
        "dev_attachment": scores.attachment,
        "dev_tags": scores.tagging,
    }
    settings = {
        "lang": run.lang,
        "sizes": asdict(run.sizes),
        "temperatures": {"arc": scores.arc_temperature, "relation": scores.relation_temperature},
        "training": training,
    }
    write_config(out, kind="parser", settings=settings, card="")


def _restore(fitter: Fitter, vocabulary: Vocabulary, path: Path) -> tuple[int, float]:
    if not path.is_file():
        raise ModelError(f"There is nothing to resume: {path} is missing.")
    try:
        checkpoint = torch.load(path, weights_only=True)
    except Exception as error:  # torch raises many kinds for a file that is cut short
        raise damaged(path, "torch cannot read it") from error
    if checkpoint.get("version") != _CHECKPOINT_VERSION or checkpoint["keys"] != vocabulary.keys:
        raise ModelError(f"{path} was made from other treebanks or with another seed. Give the same ones.")
    fitter.network.load_state_dict(checkpoint["network"])
    for optimiser, state in zip(fitter.optimisers, checkpoint["optimisers"], strict=True):
        optimiser.load_state_dict(state)
    return checkpoint["epoch"], checkpoint["progress"]

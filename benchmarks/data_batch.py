"""`aforesaid batch` at scale: python benchmarks/data_batch.py rate|workers|memory. Needs Linux or macOS."""

import argparse
import hashlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

PARAGRAPH = (
    "{a} was born in {city} in {year}. {a} joined {firm} and met {b} there. "
    "{b} admired {a}'s work, and {firm} published {a}'s first book."
)
SMALL = "{a} paid for {word}. {a} left."
GENDERS = ["female", "male", "female", "male", "nonbinary"]
SYLLABLES = "ba ce di fo gu ha ke li mo nu pa re si to vu wa an el ir os".split()
COUNTS = {"rate": 100_000, "workers": 100_000, "memory": 1_000_000}


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_megabytes: float  # of the largest process

    def __str__(self) -> str:
        return (
            f"{self.seconds:.1f} s ({self.processor_seconds:.1f} s of CPU), peak {self.peak_megabytes:.1f} MB"
        )


def new_name(random: Random, words: int = 2) -> str:
    return " ".join("".join(random.choices(SYLLABLES, k=4)).title() for _ in range(words))


def write_jobs(path: Path, count: int, *, one_template: bool) -> None:
    """Every job has new names and genders. Its own template has a new word, so no cache hides a leak."""
    random = Random(0)
    with path.open("w", encoding="utf-8") as stream:
        for number in range(count):
            entities: dict[str, object] = {"a": {"name": new_name(random), "gender": random.choice(GENDERS)}}
            if one_template:
                template, name = PARAGRAPH, new_name(random)
                entities |= {
                    "b": {"name": name, "gender": random.choice(GENDERS), "short": name.split()[1]},
                    "city": {"name": new_name(random, 1), "type": "place"},
                    "firm": {"name": new_name(random), "type": "organisation"},
                    "year": random.randrange(1900, 2000),
                }
            else:
                template = SMALL.replace("{word}", "".join(SYLLABLES[int(digit)] for digit in str(number)))
            stream.write(json.dumps({"id": number, "template": template, "entities": entities}) + "\n")


def run_command(*arguments: object) -> Run:
    start = time.perf_counter()
    command = [sys.executable, "-m", "aforesaid", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"aforesaid {arguments[0]} failed")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def run_batch(jobs: Path, workers: int, model: str) -> tuple[Run, str]:
    """The run, and a digest of its output."""
    out = jobs.with_name("out.jsonl")
    run = run_command("batch", jobs, "--out", out, "--jobs", workers, "--model", model)
    with out.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    out.unlink()
    return run, digest


def compare_rates(jobs: Path, count: int, workers: list[int], options: argparse.Namespace) -> None:
    write_jobs(jobs, count, one_template=True)
    rounds = [[run_batch(jobs, each, options.model) for each in workers] for _ in range(options.runs)]
    assert len({digest for runs in rounds for _, digest in runs}) == 1, "the outputs differ"
    print(f"{count:,} jobs of one template with 9 mentions, start-up included, median of {options.runs}")
    medians = [
        Run(*map(statistics.median, zip(*(run for run, _ in runs), strict=True)))
        for runs in zip(*rounds, strict=True)
    ]
    for each, run in zip(workers, medians, strict=True):
        print(f"--jobs {each}: {count / run.seconds:,.0f} jobs a second; {run}")
    if len(medians) > 1:
        print(f"{medians[0].seconds / medians[-1].seconds:.2f} times the rate")


def compare_memory(jobs: Path, most: int, options: argparse.Namespace) -> None:
    peaks = []
    for count in (most // 10, most):
        write_jobs(jobs, count, one_template=False)
        run, _ = run_batch(jobs, options.workers, options.model)
        peaks.append(run.peak_megabytes)
        print(f"{count:,} jobs, each with its own template, --jobs {options.workers}: {run}", flush=True)
    print(f"growth: {peaks[1] / peaks[0] - 1:+.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=COUNTS)
    parser.add_argument("--count", type=int, help="jobs; memory also runs a tenth as many")
    parser.add_argument("--model", default="default")
    parser.add_argument("--runs", type=int, default=3, help="for rate and workers")
    parser.add_argument("--workers", type=int, default=2, help="for workers and memory")
    options = parser.parse_args()
    count = options.count or COUNTS[options.measure]
    with tempfile.TemporaryDirectory() as folder:
        jobs = Path(folder) / "jobs.jsonl"
        if options.measure == "memory":
            compare_memory(jobs, count, options)
        else:
            compare_rates(jobs, count, [1] if options.measure == "rate" else [1, options.workers], options)


if __name__ == "__main__":
    main()

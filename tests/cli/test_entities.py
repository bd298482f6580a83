import json
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from aforesaid import load_entities

EXAMPLES = Path(__file__).parents[2] / "examples" / "data"


def test_a_catalogue_is_printed_as_json(cli):
    status, out, _ = cli("entities", EXAMPLES / "graph.ttl", "--lang", "pt")
    catalogue = json.loads(out)
    assert (status, catalogue["format_version"]) == (0, 1)
    assert catalogue["Q597"] == {"name": "Lisboa", "id": "Q597", "type": "place", "noun": "cidade"}


def test_a_catalogue_is_converted(cli, tmp_path):
    status, out, err = cli("entities", EXAMPLES / "catalogue.csv", "--out", tmp_path / "c.xlsx")
    assert (status, out, "Wrote 5 entities" in err) == (0, "", True)
    assert load_entities(tmp_path / "c.xlsx") == load_entities(EXAMPLES / "catalogue.csv")
    assert "would overwrite" in cli("entities", tmp_path / "c.xlsx", "--out", tmp_path / "c.xlsx").err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to read"),
        (["--id", "BBC"], "needs --endpoint"),
        ([EXAMPLES / "missing.csv"], "Cannot read"),
        ([EXAMPLES / "catalogue.csv", "--out", "c.pdf"], "End its name with"),
        ([EXAMPLES / "catalogue.csv", "--encoding", "klingon"], "Unknown encoding"),
    ],
)
def test_mistakes(cli, arguments, message):
    status, out, err = cli("entities", *arguments)
    assert (status, out, message in err) == (1, "", True)


def test_a_full_disk_under_a_workbook_is_one_message(tmp_path):
    (tmp_path / "c.csv").write_text("key,name\n" + "".join(f"k{n},Name {n}\n" for n in range(600)))
    done = subprocess.run(
        [sys.executable, "-m", "aforesaid", "entities", tmp_path / "c.csv", "--out", tmp_path / "c.xlsx"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)),
        capture_output=True,
        text=True,
    )
    assert done.stderr == f"error: Cannot write {tmp_path / 'c.xlsx'}: File too large.\n"
    assert [path.name for path in tmp_path.iterdir()] == ["c.csv"]

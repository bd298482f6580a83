import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "aforesaid"
LISTED = {PACKAGE / path for path in re.findall(r"`([\w/.-]+)`", (ROOT / "NOTICE.md").read_text("utf-8"))}
MODELS = list((PACKAGE / "models" / "bundled").iterdir())


def test_the_notice_lists_every_model_and_every_list_that_has_terms():
    lists = [path for suffix in ("txt", "tsv", "toml") for path in PACKAGE.rglob(f"*.{suffix}")]
    derived = [path for path in lists if re.search("CC BY|Apache|WordNet 3", path.read_text("utf-8")[:1000])]
    assert {*MODELS, *derived} == LISTED


def test_no_bundled_model_is_non_commercial():
    cards = [(folder / "README.md").read_text("utf-8") for folder in MODELS]
    assert [card for card in cards if "CC BY-SA 4.0" not in card or "BY-NC" in card] == []

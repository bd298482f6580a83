import json
import shutil
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("0.1.0")


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Work in a copy of the files that release 0.1.0 wrote."""
    folder = shutil.copytree(RELEASED, tmp_path / "stored")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def recorded():
    """Read one of the release's JSON files."""
    return lambda name: json.loads((RELEASED / name).read_text(encoding="utf-8"))

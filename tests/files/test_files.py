import gzip

import pytest

from aforesaid import AforesaidError
from aforesaid.files import read_text, replacing


def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    (tmp_path / "out.txt").write_text("earlier")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "out.txt") as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.txt", "earlier")]


def test_the_limit_is_on_the_unpacked_size(tmp_path):
    (tmp_path / "big.gz").write_bytes(gzip.compress(b"x" * 2_000_000))
    with pytest.raises(AforesaidError, match="over the limit of 1 MB"):
        read_text(tmp_path / "big.gz", limit=1_000_000)


def test_other_encodings_must_be_named(tmp_path):
    (tmp_path / "t.txt").write_bytes("um\ncafé".encode("cp1252"))
    assert read_text(tmp_path / "t.txt", limit=99, encoding="cp1252") == "um\ncafé"
    with pytest.raises(AforesaidError, match="line 2: this is not utf-8"):
        read_text(tmp_path / "t.txt", limit=99)

import json
import sys

import pytest

from aforesaid import Writer

GOOD = b'{"id": "ok", "template": "{a} left.", "entities": {"a": {"name": "Ada"}}, "other": 1}'


@pytest.fixture
def batch(cli, tmp_path):
    def batch(content, *options):
        (tmp_path / "jobs.jsonl").write_bytes(content)
        status, out, err = cli("batch", tmp_path / "jobs.jsonl", *options)
        return status, [json.loads(line) for line in out.splitlines()], err

    return batch


def test_a_line_in_gives_a_line_out(batch):
    content = b"\xef\xbb\xbf" + GOOD + b'\r\n\r\n  \n{"template": "a\\u2028b"}\n{"id": [0], "template": ""}'
    expected = [{"id": "ok", "text": "Ada left."}, {"text": "a\u2028b"}, {"id": [0], "text": ""}]
    assert batch(content) == (0, expected, "")
    assert batch(b"") == (0, [], "")


@pytest.mark.parametrize(
    ("line", "known", "message"),
    [
        (b"{not JSON", {}, "line 2, column 2: this is not valid JSON"),
        (b'["{a}", {}]', {}, "line 2: expected an object"),
        (b'{"id": 7}', {"id": 7}, "needs a 'template'"),
        (b'{"id": 7, "template": "{b}", "entities": {"a": 1}}', {"id": 7}, "unknown key 'b'"),
        (b'{"id": 7, "template": "{a}", "entities": [1]}', {"id": 7}, "must map keys"),
        (b'{"id": 7, "template": "", "lang": "tlh"}', {"id": 7}, "Unknown language"),
        (b'{"id": 7, "template": "", "template": ""}', {"id": 7}, "given twice"),
        (b'{"id": 7, "template": "\\ud800"}', {"id": 7}, "surrogate"),
        (b'{"id": "\\ud800", "template": ""}', {}, "surrogate"),
        (b'{"id": 7, "template": "Jo\xe3o"}', {"id": 7}, "Save the file as UTF-8"),
        (b"[" * 200_000, {}, "limit of 100 levels"),
        (b'"' + b"x" * 20_000_001 + b'"', {}, "limit of 20,000,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_line_gives_an_error_line_and_the_rest_go_on(batch, line, known, message):
    status, (first, bad, last), err = batch(b"\n".join([GOOD, line, GOOD]))
    assert first == last == {"id": "ok", "text": "Ada left."}
    assert message in bad.pop("error")
    assert (bad, status) == (known, 1)
    assert "1 of 3 jobs failed, the first at line 2" in err


def test_a_fault_of_our_own_spoils_one_job(batch, monkeypatch):
    render_many = Writer.render_many

    def faulty(self, jobs, **options):
        if any(job["template"] == "boom" for job in jobs):
            raise IndexError
        return render_many(self, jobs, **options)

    monkeypatch.setattr(Writer, "render_many", faulty)
    _, (bad, good), _ = batch(b'{"template": "boom"}\n' + GOOD)
    assert ("IndexError" in bad["error"], good["text"]) == (True, "Ada left.")


def test_a_jobs_entities_come_before_the_shared_ones(batch, tmp_path):
    (tmp_path / "c.csv").write_bytes("key;name\na;Ann\nb;João\n".encode("cp1252"))
    content = '{"template": "{a} viu {b} lá.", "entities": {"a": {"name": "Ada"}}}\n{"template": "{a} left."}'
    _, results, _ = batch(content.encode(), "--entities", tmp_path / "c.csv", "--encoding", "cp1252")
    assert results == [{"text": "Ada viu João lá."}, {"text": "Ann left."}]


def test_jobs_in_another_encoding(batch):
    content = '{"template": "João"}\r\n'.encode("utf-16")
    assert batch(content, "--encoding", "utf-16")[1] == [{"text": "João"}]


def test_the_house_style_applies(batch):
    job = {"template": "{a} came. {a} left.", "entities": {"a": {"name": "Ada King", "gender": "female"}}}
    _, [result], _ = batch(json.dumps(job).encode(), "--no-pronouns", "--people", "surname")
    assert result["text"] == "Ada King came. King left."


def test_a_jobs_point_of_view_comes_before_the_flags(batch):
    job = {
        "template": "{a} paid {b}.",
        "entities": {key: {"name": key.upper(), "type": "person"} for key in "ab"},
    }
    views = [None, {"speaker": "a"}, {"reader": None}, "a"]
    content = "\n".join(json.dumps(job | {"point_of_view": view}) for view in views)
    *good, bad = batch(content.encode(), "--reader", "b")[1]
    assert [result["text"] for result in good] == ["A paid you.", "I paid you.", "A paid B."]
    assert "must map 'reader'" in bad["error"]


@pytest.mark.parametrize(("name", "source"), [("t.html", "<p>{a}</p>"), ("t.j2", "<p>{{ a }}</p>")])
def test_jobs_can_share_a_template_file(batch, tmp_path, name, source):
    (tmp_path / name).write_text(source)
    content = b'{"entities": {"a": {"name": "A&B"}}}\n{"entities": 1}\n' + GOOD
    shared, bad, own = batch(content, "--template", tmp_path / name)[1]
    assert (shared["text"], "must map keys" in bad["error"], own["text"]) == (
        "<p>A&amp;B</p>",
        True,
        "Ada left.",
    )


def test_a_finished_run_keeps_the_files_permissions_and_clears_what_a_kill_left(batch, tmp_path):
    (tmp_path / "out.jsonl").touch(mode=0o640)
    (tmp_path / ".4321.out.jsonl.resume").write_text("{")
    assert batch(GOOD, "--out", tmp_path / "out.jsonl")[0] == 0
    assert (tmp_path / "out.jsonl").stat().st_mode & 0o777 == 0o640
    assert sorted(path.name for path in tmp_path.iterdir()) == ["jobs.jsonl", "out.jsonl"]


def test_a_terminal_gets_a_progress_bar(batch, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, results, err = batch(GOOD + b"\n" + GOOD + b"\n")
    assert (len(results), "2 jobs" in err, "100%" in err) == (2, True, True)


def test_mistakes_in_the_paths(batch, tmp_path):
    assert "--resume needs --out" in batch(GOOD, "--resume")[2]
    assert "would overwrite" in batch(GOOD, "--out", tmp_path / "jobs.jsonl")[2]
    assert "plain JSON Lines" in batch(GOOD, "--out", tmp_path / "out.xlsx")[2]
    assert "Cannot write" in batch(GOOD, "--out", tmp_path)[2]
    assert "too long" in batch(GOOD, "--out", tmp_path / ("x" * 300))[2]
    assert "too long" in batch(GOOD, "--out", tmp_path / ("x" * 250))[2]  # its state file's name is longer
    assert [path.name for path in tmp_path.iterdir()] == ["jobs.jsonl"]


@pytest.mark.parametrize("name", ["english", "writing"])
def test_the_shared_cases_come_out_as_the_writer_gives_them(batch, shared, name):
    content = (shared / "cases" / f"{name}.jsonl").read_bytes()
    cases = [json.loads(line) for line in content.splitlines()]
    texts = Writer().render_many(cases)
    assert batch(content)[1] == [
        {"id": case["id"], "text": text} for case, text in zip(cases, texts, strict=True)
    ]

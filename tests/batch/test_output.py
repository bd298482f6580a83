"""Runs that are killed, interrupted or cut off, as real processes."""

import json
import os
import resource
import signal
import time

import pytest

from aforesaid.batch import output, rendering


@pytest.fixture
def unbroken(cli, jobs_file):
    return cli("batch", jobs_file, "--model", "rules")


@pytest.fixture
def interrupt(cli, jobs_file, monkeypatch):
    """Run with --out until Ctrl-C comes in the third chunk."""

    def interrupt(out):
        render_chunk, calls = rendering.Renderer.render_chunk, []

        def third_time(self, chunk):
            calls.append(chunk)
            if len(calls) == 3:
                raise KeyboardInterrupt
            return render_chunk(self, chunk)

        with monkeypatch.context() as patch:
            patch.setattr(rendering.Renderer, "render_chunk", third_time)
            assert cli("batch", jobs_file, "--model", "rules", "--out", out).status == 130

    return interrupt


def feed_until_checkpoint(process, lines, state):
    """Send jobs slowly, so that the run is still under way once it has recorded some of them."""
    process.stdin.write(b"".join(lines[:100]))
    for line in lines[100:-1]:
        process.stdin.write(line)
        process.stdin.flush()
        if state.exists() and json.loads(state.read_text())["tally"][0] > 100:
            return
        time.sleep(0.05)
    pytest.fail("no checkpoint was written")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_killed_run_resumes_to_the_output_of_an_unbroken_one(
    cli, start, job_lines, jobs_file, unbroken, workers
):
    out = jobs_file.with_name("out.jsonl")
    process = start("-", "--out", out, "--jobs", workers)
    feed_until_checkpoint(process, job_lines, out.with_name("out.jsonl.resume"))
    assert "Another run is writing" in cli("batch", jobs_file, "--out", out).err
    process.kill()
    assert process.stderr.read() == b""  # it ends only when the workers have gone too
    with out.open("ab") as stream:
        stream.write(b'{"id": 999, "text": "half a li')
    status, _, err = cli("batch", jobs_file, "--model", "rules", "--out", out, "--resume")
    assert out.read_text(encoding="utf-8") == unbroken.out
    assert err.startswith("Resuming after") and err.endswith(unbroken.err) and status == 1
    assert sorted(path.name for path in out.parent.iterdir()) == ["jobs.jsonl", "out.jsonl"]


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_ends_a_run_cleanly(start, job_lines, workers):
    process = start("-", "--jobs", workers, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    for line in job_lines[:3]:  # each is answered before the next is sent
        process.stdin.write(line)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["text"].startswith("Zoë")
    os.killpg(process.pid, signal.SIGINT)
    assert process.stderr.read().decode().strip() in (
        "Interrupted after 2 jobs.",
        "Interrupted after 3 jobs.",
    )
    assert process.wait() == 130


@pytest.mark.parametrize("workers", [1, 2])
def test_a_closed_pipe_ends_a_run_quietly(start, jobs_file, workers):
    process = start(jobs_file, "--jobs", workers)
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait() != 0


def test_a_failed_write_leaves_the_earlier_file_and_can_be_resumed(cli, start, jobs_file, unbroken):
    out = jobs_file.with_name("out.jsonl")
    out.write_text("earlier")
    process = start(
        jobs_file, "--out", out, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000,) * 2)
    )
    assert process.stderr.read().decode() == f"error: Cannot write {out}: File too large.\n"
    assert out.read_text() == "earlier"
    assert "Resuming after" in cli("batch", jobs_file, "--model", "rules", "--out", out, "--resume").err
    assert out.read_text(encoding="utf-8") == unbroken.out


def test_resuming_does_not_render_finished_jobs_again(cli, jobs_file, interrupt, monkeypatch):
    out = jobs_file.with_name("out.jsonl")
    interrupt(out)
    done, read = out.read_bytes().count(b"\n"), []
    read_job = rendering.read_job
    monkeypatch.setattr(
        rendering, "read_job", lambda line, number: read.append(number) or read_job(line, number)
    )
    cli("batch", jobs_file, "--model", "rules", "--out", out, "--resume")
    assert done > 0
    assert read == list(range(done + 1, 1501))


@pytest.mark.parametrize(
    "damage", [lambda out: out.write_bytes(out.read_bytes()[:500]), lambda out: out.unlink()]
)
def test_results_that_were_lost_are_rendered_again(cli, jobs_file, interrupt, unbroken, damage):
    out = jobs_file.with_name("out.jsonl")
    interrupt(out)
    damage(out)
    cli("batch", jobs_file, "--model", "rules", "--out", out, "--resume")
    assert out.read_text(encoding="utf-8") == unbroken.out


def test_a_run_resumes_only_as_the_same_run(cli, jobs_file, interrupt, monkeypatch):
    out = jobs_file.with_name("out.jsonl")
    interrupt(out)
    kept = out.read_bytes()
    command = ["batch", jobs_file, "--out", out, "--resume", "--model"]
    assert "another --model" in cli(*command, "only-names").err
    assert "another --pronouns" in cli(*command, "rules", "--no-pronouns").err
    flags = {"--clarity": "strict", "--unknown-gender": "they", "--locale": "en_GB", "--reader": "a"}
    for flag, value in flags.items():
        assert f"another {flag}" in cli(*command, "rules", flag, value).err
    out.with_name("t.txt").write_text("{a}")
    assert "another --template" in cli(*command, "rules", "--template", out.with_name("t.txt")).err
    out.with_name("e.json").write_text('{"year": 1833}')
    assert "another --entities" in cli(*command, "rules", "--entities", out.with_name("e.json")).err
    jobs_file.write_bytes(jobs_file.read_bytes().replace(b"scored", b"missed", 1))
    assert "are not those of the interrupted run" in cli(*command, "rules").err
    monkeypatch.setattr(output, "STATE_VERSION", 2)
    assert "another release" in cli(*command, "rules").err
    out.with_name("out.jsonl.resume").write_text("{}")
    assert "is damaged" in cli(*command, "rules").err
    assert out.read_bytes() == kept

import json
import select
import socket

import pandas as pd
import pyarrow as pa
import pytest

from aforesaid import Writer, load_entities
from aforesaid.errors import DataError
from aforesaid.ray import RenderJobs

ADA = {"name": "Ada King", "gender": "female"}
ROWS = [
    {"id": "one", "template": "{a} left in {year}. {a} came back.", "entities": {"a": ADA, "year": 1833}},
    {
        "id": "two",
        "template": "{duo} met {bo}.",
        "entities": {"duo": [ADA, {"name": "Cy", "type": "person"}]},
    },
    {"id": "bad", "template": "{a", "entities": {"a": {"name": "Di"}}},
]


@pytest.fixture(scope="module")
def ray(tmp_path_factory):
    """A real Ray on loopback, which reports nothing and serves no dashboard."""
    home = tmp_path_factory.mktemp("home")
    # Without this file, Ray asks cloud metadata addresses where it is, even with usage statistics off.
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    with pytest.MonkeyPatch.context() as patch, socket.create_server(("127.0.0.1", 0)) as dead_end:
        patch.setenv("HOME", str(home))
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # on any system, this keeps it to loopback
        for name in ("http_proxy", "https_proxy"):
            patch.setenv(name, f"http://127.0.0.1:{dead_end.getsockname()[1]}")
        patch.setenv("no_proxy", "127.0.0.1,localhost,::1")
        import ray

        ray.init(
            address="local",
            num_cpus=2,
            include_dashboard=False,
            object_store_memory=100_000_000,
            log_to_driver=False,
        )
        context = ray.data.DataContext.get_current()
        context.execution_options.preserve_order = True
        context.enable_progress_bars = False
        yield ray
        ray.shutdown()
        assert not select.select([dead_end], [], [], 0)[0], "Ray tried to reach another host"


@pytest.fixture
def batch(cli, tmp_path):
    """The results of `aforesaid batch` for these lines, which it leaves in jobs.jsonl."""

    def batch(lines):
        (tmp_path / "c.csv").write_text("key,name,gender\nbo,Bo Lind,male\n")
        (tmp_path / "jobs.jsonl").write_text("\n".join(lines))
        outcome = cli(
            "batch", tmp_path / "jobs.jsonl", "--entities", tmp_path / "c.csv", "--people", "surname"
        )
        return [json.loads(line) for line in outcome.out.splitlines()]

    return batch


def without_nulls(rows):
    return [{key: value for key, value in row.items() if value is not None} for row in rows]


def test_actors_give_the_output_of_batch_for_a_file_of_jobs(ray, batch, tmp_path):
    jobs = [row | {"id": number} for number, row in enumerate(ROWS * 40)]
    expected = batch([*map(json.dumps, jobs), "", '{"template": "{a:.1f} for {bo}", "entities": {"a": 2}}'])
    results = ray.data.read_text(str(tmp_path / "jobs.jsonl")).map_batches(
        RenderJobs,
        fn_constructor_args=[Writer(people="surname")],
        fn_constructor_kwargs={"entities": load_entities(tmp_path / "c.csv")},
        compute=ray.data.ActorPoolStrategy(size=1),
        batch_size=50,
    )
    assert without_nulls(results.take_all()) == expected
    assert expected[-1] == {"text": "2.0 for Bo Lind"}


def test_tasks_give_the_output_of_batch_for_rows(ray, batch, tmp_path):
    expected = batch(map(json.dumps, ROWS))
    render = RenderJobs(Writer(people="surname"), entities=load_entities(tmp_path / "c.csv"))
    results = ray.data.from_arrow(pa.Table.from_pylist(ROWS)).map_batches(render, batch_size=2)
    assert without_nulls(results.take_all()) == expected


@pytest.mark.parametrize("make", [pd.DataFrame, pa.Table.from_pylist])
def test_any_batch_format_with_entities_as_json(make):
    rows = [{"n": 1, "template": "{a} left.", "entities": text} for text in (json.dumps({"a": ADA}), "{")]
    result = RenderJobs()(make(rows))
    assert (list(result), list(result["text"])) == (["n", "text", "error"], ["Ada King left.", None])
    assert "not valid JSON" in result["error"][1]


def test_a_rows_point_of_view_comes_before_the_shared_one():
    views = [None, {"reader": None, "speaker": "b"}, '{"reader": "b"}']
    rows = [{"template": "{a} paid {b}.", "point_of_view": view} for view in views]
    render = RenderJobs(entities={"a": ADA, "b": {"name": "Bo", "gender": "male"}}, reader="a")
    assert list(render(pd.DataFrame(rows))["text"]) == ["You paid Bo.", "You paid me.", "Ada King paid you."]


def test_a_dataset_with_no_jobs_is_refused():
    with pytest.raises(DataError, match="It needs `template`"):
        RenderJobs()({"item": [1]})

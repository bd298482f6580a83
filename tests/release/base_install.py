"""Runs commands with only the base install's packages importable, and prints their statuses and output."""

import io
import json
import sys
import tomllib
from contextlib import redirect_stderr, redirect_stdout
from importlib import metadata
from importlib.machinery import PathFinder
from pathlib import Path

from packaging.requirements import Requirement


def base_modules():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    waiting, seen, modules = list(project["dependencies"]), set(), {"aforesaid"}
    while waiting:
        requirement = Requirement(waiting.pop())
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and requirement.name not in seen:
            seen.add(requirement.name)
            waiting += metadata.requires(requirement.name) or []
            modules |= {file.parts[0].partition(".")[0] for file in metadata.files(requirement.name)}
    return modules


class BaseOnly(PathFinder):
    allowed = base_modules()

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        spec = PathFinder.find_spec(name, path, target)
        is_installed = spec and "site-packages" in (spec.origin or str(spec.submodule_search_locations))
        return None if is_installed and name.partition(".")[0] not in cls.allowed else spec


def outcome(command):
    from aforesaid.cli import main

    with redirect_stdout(io.TextIOWrapper(io.BytesIO())) as out, redirect_stderr(io.StringIO()) as err:
        try:
            main(command.split())
        except SystemExit as stop:
            out.seek(0)
            return stop.code or 0, out.read() + err.getvalue()


if __name__ == "__main__":
    sys.meta_path[sys.meta_path.index(PathFinder)] = BaseOnly
    print(json.dumps({command: outcome(command) for command in sys.argv[1:]}))

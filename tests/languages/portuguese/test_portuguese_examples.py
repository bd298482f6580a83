import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples"


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("contrato-de-locacao", []),
        ("jogo", []),
        ("email-ao-cliente", ["--reader", "cliente", "--speaker", "loja"]),
    ],
)
def test_each_example(cli, name, flags):
    outcome = cli(
        "render", EXAMPLES / f"{name}.txt", "--entities", EXAMPLES / f"{name}.yaml", "--lang", "pt", *flags
    )
    assert outcome == (0, (EXAMPLES / "expected" / f"{name}.txt").read_text("utf-8"), "")


def test_the_readme_prints_what_it_says(capsys):
    code = "\n".join(
        re.findall(r"```python\n(.*?)```", (ROOT / "README.pt.md").read_text("utf-8"), re.DOTALL)
    )
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^# (.+)", code, re.MULTILINE)

import doctest
import inspect
import re
import runpy
import sys
from pathlib import Path

import pytest

import aforesaid

ROOT = Path(__file__).parent.parent
SCRIPT = runpy.run_path(str(ROOT / "docs" / "make_api.py"))
PUBLIC = {name: found for _, name, found in SCRIPT["public_objects"]()}
WITH_EXAMPLES = [name for name, found in PUBLIC.items() if ">>>" in found.__doc__]
MAIN_CALLS = (
    "Entity Writer render load_entities realise describe learn_preferences load_lexicon look_up".split()
)


def test_the_page_is_current():
    assert SCRIPT["PAGE"].read_text("utf-8") == SCRIPT["api_page"](), "run: python docs/make_api.py"


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_an_example_prints_what_it_shows(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    found = PUBLIC[name]
    names = vars(sys.modules[found.__module__]) | {
        each: getattr(aforesaid, each) for each in aforesaid.__all__
    }
    example = doctest.DocTestParser().get_doctest(inspect.cleandoc(found.__doc__), names, name, None, 0)
    report = []
    doctest.DocTestRunner(verbose=False).run(example, out=report.append)
    assert not report, "".join(report)


@pytest.mark.parametrize("name", MAIN_CALLS)
def test_a_main_call_explains_each_argument_and_has_an_example(name):
    found = PUBLIC[name]
    assert name in WITH_EXAMPLES
    arguments = [
        each.name for each in inspect.signature(found).parameters.values() if each.kind != each.VAR_KEYWORD
    ]
    assert [each for each in arguments if not re.search(rf"\b{each}\b", found.__doc__)] == []

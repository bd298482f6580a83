import json
import subprocess
import sys
from pathlib import Path

CAST = "--entities catalogues/cast.csv"
SYSTEMS = "corpus predictions/rules.jsonl predictions/only-names.jsonl"
INPUTS = {
    "t.txt": "{kit} rang. {kit} left.",
    "t.html.j2": "<p>{{ kit }} rang.</p>",
    "pt.txt": "Moro em {bahia}.",
    "jobs.jsonl": '{"template": "{kit} rang.", "entities": {}}\n',
    "row.txt": "{who} rang.",
    "rows.csv": "who\nkit\n",
    "scene.yaml": "- {noun: mug, colour: red, target: true}\n- {noun: mug, colour: blue}\n",
    "plain.txt": "Kit Sol rang.\n",
    "graph.ttl": '<http://example.org/kit> <http://schema.org/name> "Kit" .\n',
}
WORKING = {
    "--help": "render",
    f"render t.txt {CAST} --explain --html why.html": "Kit Sol rang.",
    f"render t.html.j2 {CAST}": "<p>Kit Sol rang.</p>",
    f"render pt.txt {CAST} --lang pt": "na Bahia",
    f"batch jobs.jsonl {CAST}": "Kit Sol rang.",
    f"merge row.txt rows.csv {CAST}": "Kit Sol rang.",
    "entities catalogues/cast.yaml": "Night Owls",
    "realise chair colour=red --lang pt --method ngram": "a cadeira vermelha",
    "describe scene.yaml": "the red mug",
    f"annotate plain.txt {CAST}": '"mentions"',
    "download --help": "download",
    "train ranker corpus --out new-ranker": "Wrote",
    "train ngram plain.txt --out new-ngram": "n-grams",
    "predict corpus --model ranker": "Tom Adair",
    f"evaluate {SYSTEMS} --html report.html": "only-names",
    f"study create {SYSTEMS} --out new-study": "rater-1.html",
}
NEEDING = {
    "train neuralreg corpus --out network": "neural",
    "predict corpus --model profilereg": "neural",
    "entities catalogues/cast.xlsx": "excel",
    "entities graph.ttl": "rdf",
    "study analyse study/rater-1.csv --key study": "stats",
}


def test_each_command_works_or_names_its_extra(stored):
    for name, content in INPUTS.items():
        (stored / name).write_text(content)
    script = Path(__file__).with_name("base_install.py")
    done = subprocess.run([sys.executable, script, *WORKING, *NEEDING], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    outcomes = json.loads(done.stdout)
    expected = {command: (0, words) for command, words in WORKING.items()}
    expected |= {command: (1, f"aforesaid[{extra}]") for command, extra in NEEDING.items()}
    for command, (status, words) in expected.items():
        assert (outcomes[command][0], words in outcomes[command][1]) == (status, True), outcomes[command]

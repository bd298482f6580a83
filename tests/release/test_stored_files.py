"""What users stored with release 0.1.0 opens whole. If one of these fails, mend the code, never the file."""

import json
import pickle
from pathlib import Path

import pytest

from aforesaid import Entity, Writer, load_entities, realise, render
from aforesaid.descriptions import load_lexicon

pytestmark = pytest.mark.usefixtures("stored")

NETWORKS = ["neuralreg", "neuralreg-copy", "profilereg"]
STAFF = {
    "p": Entity("Vera Lund", gender="female", short="Lund"),
    "f": Entity("Elm Foods", type="organisation"),
}
HIRING = "{p} joined {f} in May. {p} runs the shop."


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def assert_holds(now, then):
    """Later releases may add keys."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for new, old in zip(now, then, strict=True):
            assert_holds(new, old)
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then)


def assert_is_the_cast(cast):
    ana, kit, owls, bahia = (cast[key] for key in ("ana", "kit", "owls", "bahia"))
    assert len(cast) == 4
    assert (ana.name, ana.type, ana.gender, ana.short) == ("Ana Ribeiro", "person", "female", "Ms Ribeiro")
    assert (ana.aliases, ana.noun, ana.profile) == (("Ana", "A. Ribeiro"), "tenant", "Rents the top flat.")
    assert (kit.pronouns, owls.plural, owls.article) == ("they/them", True, "the")
    assert (bahia.id, bahia.type, bahia.article) == ("Bahia_(estado)", "place", "a")
    # The last two were attributes then, and are names of fields now.
    slots = "{ana.post_code} | {ana.formula} | {ana.honorific} | {ana.first_mention}"
    assert render(slots, cast) == "01234 | =1+1 | Dr | 2019"
    assert render("Moro em {bahia}.", cast, lang="pt") == "Moro na Bahia."
    assert render("We heard {owls}.", cast) == "We heard the Night Owls."


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx", "json", "jsonl", "yaml"])
def test_a_catalogue(ending):
    assert_is_the_cast(load_entities(f"catalogues/cast.{ending}"))


def test_pickled_entities():
    cast = pickle.loads(Path("pickles/entities.pickle").read_bytes())
    assert_is_the_cast(cast)
    assert cast["kit"] == Entity("Kit Sol", pronouns="they/them")


def test_a_pickled_writer_keeps_its_house_style():
    writer = pickle.loads(Path("pickles/writer.pickle").read_bytes())
    cast = {"p": Entity("Vera Lund", gender="female"), "days": ["Monday", "Tuesday", "Friday"]}
    for each in (writer, pickle.loads(pickle.dumps(writer))):
        text = each.render("{p} rang. {p} works on {days}.", cast)
        assert text == "Vera Lund rang. Lund works on Monday, Tuesday, and Friday."


def test_a_pickled_writer_keeps_its_language():
    writer = pickle.loads(Path("pickles/default-writer.pickle").read_bytes())
    place = Entity("Rio de Janeiro", type="place")
    assert writer.render("Moro em {rio}.", {"rio": place}) == "Moro no Rio de Janeiro."


def test_a_ranker_keeps_the_style_that_it_learned():
    learned = "Vera Lund joined Elm Foods in May. Lund runs the shop."
    assert render(HIRING, STAFF, model="ranker") == learned != render(HIRING, STAFF, model="rules")


@pytest.mark.parametrize("kind", NETWORKS)
def test_a_network_writes_what_it_wrote(cli, kind):
    status, out, _ = cli("predict", "corpus", "--model", kind)
    assert (status, lines(out)) == (0, lines(Path(f"predictions/{kind}.jsonl").read_text()))
    assert Writer(model=kind).render(HIRING, STAFF).startswith("Vera Lund joined Elm Foods in May. ")


def test_an_unfinished_run_resumes(cli):
    settings = ["--epochs", 2, "--embedding-size", 4, "--state-size", 4]
    status, _, err = cli("train", "neuralreg-copy", "corpus", "--out", "unfinished", *settings)
    assert (status, "Resuming at epoch 2" in err) == (0, True), err
    assert not Path("unfinished/checkpoint.safetensors").exists()
    assert len(lines(cli("predict", "corpus", "--model", "unfinished").out)) == 9


@pytest.mark.parametrize("model", ["ngram", "ngram/words.arpa.gz"])
def test_an_ngram_model(model):
    assert realise("chair", {"colour": "red"}, lang="pt", method="ngram", model=model) == "a cadeira vermelha"


@pytest.mark.parametrize(
    ("noun", "attributes", "expected"),
    [
        ("mug", {"colour": "teal", "surface": "matte", "size": "small"}, "a canequinha azul-petróleo fosca"),
        ("kettle", {"capacity": 900}, "a chaleira de 900 ml"),
        ("kettle", {"lid": "vidro"}, "a chaleira com tampa de vidro"),
        ("whisk", {"hanging-from": "parede"}, "o fouet pendurado na parede"),
    ],
)
def test_a_lexicon(noun, attributes, expected):
    for lexicon in ("lexicon.yaml", load_lexicon("lexicon.yaml", lang="pt")):
        assert realise(noun, attributes, lang="pt", lexicon=lexicon) == expected


def test_a_corpus_and_predictions_score_as_they_did(cli, recorded):
    scores = json.loads(cli("evaluate", "corpus", "predictions/rules.jsonl", "--json").out)
    then = recorded("scores.json")
    assert "|n:9|data:712113a5|" in scores["signature"]
    del then["signature"]  # it names the versions
    assert_holds(scores, then)


def test_a_corpus_made_by_annotate(cli):
    out = cli("predict", "annotated.jsonl", "--split", "all", "--model", "only-names").out
    assert [line["id"] for line in lines(out)] == ["letter.txt/1", "letter.txt/2", "letter.txt/3"]
    assert [line["text"] for line in lines(out)] == ["Ana Ribeiro", "Ana Ribeiro", "Night Owls"]


def test_a_study_is_analysed_as_it_was(cli, recorded):
    out = cli("study", "analyse", "study/rater-1.csv", "study/rater-2.csv", "--key", "study", "--json").out
    assert_holds(json.loads(out), recorded("study/analysis.json"))

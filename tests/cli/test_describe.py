import pytest

RED, BLUE = "noun: chair, colour: red, size: large", "noun: chair, colour: blue, size: small"


@pytest.fixture
def describe(cli, tmp_path):
    def run(text, *options, name="scene.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return cli("describe", tmp_path / name, *options)

    return run


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (f"target: 1\nobjects: [{{id: 1, {RED}}}, {{id: 2, {BLUE}}}]", []),
        (f"target: 1.0\nobjects: [{{id: 1.0, {RED}}}, {{id: 2.0, {BLUE}}}]", []),
        (f"target: {{{RED}}}\nobjects: [{{{BLUE}}}]", []),
        (f"- {{{RED}, target: true}}\n- {{{BLUE}, target: false}}", []),
        (f"a: {{{RED}}}\nb: {{{BLUE}}}", ["--target", "a"]),
        (f"target: b\nobjects: {{a: {{attributes: {{{RED}}}}}, b: {{{BLUE}}}}}", ["--target", "a"]),
    ],
)
def test_the_shapes_of_a_scene(describe, text, options):
    assert describe(text, *options, "--lang", "pt") == (0, "a cadeira vermelha\n", "")
    assert describe(text, *options, "--prefer", "size").out == "the large chair\n"


def test_json(describe):
    assert describe('[{"id": 7, "type": "fan"}]', "--target", "7", name="scene.json").out == "the fan\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no objects"),
        ("- {noun: chair}", "names no target"),
        ("target: a\nobjcts: []", "Did you mean 'objects'"),
        ("- {id: a}\n- chair", "object 2: expected attributes"),
        ("- {id: a}\n- {id: a}", "belongs to 2 objects"),
        ("- {target: true}\n- {target: true}", "more than one target"),
        ("- {id: a, noun: fan, target: true}\n- {id: b, near: c}", "'near' points to 'c'"),
        (f"- {{id: a, {RED}, target: true}}\n- {{id: b, {RED}}}", "also true of 'b'"),
    ],
)
def test_a_bad_scene_says_where(describe, text, message):
    status, out, err = describe(text)
    assert (status, out) == (1, "")
    assert "scene.yaml" in err and message in err


DOGS = """objects:
  a: {noun: dog, bbox: [300, 20, 90, 90]}
  b: {noun: dog, bbox: [10, 20, 90, 90]}
  c: {noun: cat}
"""


def test_sets_and_boxes(describe):
    assert describe(f"target: [a, b]\n{DOGS}").out == "the two dogs\n"
    assert (
        describe(DOGS, "--target", "a", "--target", "c", "--bbox", "coco").out
        == "the dog on the right and the cat\n"
    )
    assert describe(DOGS, "--target", "c", "--indefinite").out == "a cat\n"
    assert "box format coco" in describe(DOGS, "--target", "a").err


def test_explain(describe):
    assert describe(f"bbox: coco\ntarget: a\n{DOGS}", "--explain").out.splitlines() == [
        "the dog on the right",
        "",
        "of   says             rules out",
        "'a'  noun: dog        'c'",
        "'a'  position: right  'b'",
    ]


def test_an_untranslated_word_is_a_warning(describe):
    status, out, err = describe("- {noun: whisk, target: true}", "--lang", "pt")
    assert (status, out) == (0, "o whisk\n")
    assert err.startswith("warning: Left untranslated: whisk.")

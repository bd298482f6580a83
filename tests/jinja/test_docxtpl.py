import io

import docx
import jinja2
import pytest
from docxtpl import DocxTemplate

DATA = {"ana": {"name": "Ana Reed", "gender": "female"}, "firm": {"name": "B&Q", "type": "organisation"}}


def filled(document, **context):
    source, result = io.BytesIO(), io.BytesIO()
    document.save(source)
    template = DocxTemplate(source)
    template.render(
        DATA | context, jinja2.Environment(extensions=["aforesaid.jinja.Mentions"]), autoescape=True
    )
    template.save(result)
    return docx.Document(result)


def with_runs(*paragraphs):
    document = docx.Document()
    for runs in paragraphs:
        paragraph = document.add_paragraph()
        for number, text in enumerate(runs):
            paragraph.add_run(text).bold = number % 2 == 1
    return document


def test_paragraphs_headings_and_cells_are_boundaries():
    document = docx.Document()
    document.add_heading("{{ ana }} wins")
    document.add_paragraph("{{ ana }} won the prize for {{ firm }}")
    document.add_paragraph("{{ ana }} thanked the jury. {{ ana }} left.")
    document.add_table(1, 1).cell(0, 0).text = "{{ ana }}"
    result = filled(document)
    assert [paragraph.text for paragraph in result.paragraphs] == [
        "Ana Reed wins",
        "Ana Reed won the prize for B&Q",
        "Ana Reed thanked the jury. She left.",
    ]
    assert result.tables[0].cell(0, 0).text == "Ana Reed"


@pytest.mark.parametrize(
    ("context", "runs"),
    [
        ({}, ["Ana Reed sold ", "her", " car. ", "Two", " came."]),
        ({"aforesaid_reader": "ana"}, ["You sold ", "your", " car. ", "Two", " came."]),
    ],
)
def test_runs_do_not_hide_the_words_around_a_mention(context, runs):
    document = with_runs(["{{ ana }} sold ", "{{ ana }}", "’s car. ", "{{ 2|words }}", " came."])
    paragraph = filled(document, **context).paragraphs[0]
    assert [run.text for run in paragraph.runs] == runs
    assert paragraph.runs[1].bold


def test_a_verb_in_another_run_agrees():
    document = with_runs(["{{ ana }}", " is ", "late."])
    assert filled(document, aforesaid_reader="ana").paragraphs[0].text == "You are late."

"""What a page makes of its data: names and never records, filters, translations and a point of view."""

import asyncio
import dataclasses

import jinja2
import numpy as np
import pytest
from jinja2.nativetypes import NativeEnvironment
from jinja2.sandbox import SandboxedEnvironment, SecurityError
from markupsafe import Markup

from aforesaid import AforesaidError, Entity, Writer
from aforesaid.jinja import Mentions

ANN = {"name": "Ann Lee", "gender": "female", "short": "Lee", "salary": 91234}
BO = {"name": "Bo", "gender": "male"}


@dataclasses.dataclass
class Employee:
    name: str
    gender: str
    salary: int


def environment(kind=jinja2.Environment, *, newstyle=False, writer=None, **options):
    made = kind(extensions=[Mentions, "jinja2.ext.i18n"], **options)
    made.install_null_translations(newstyle=newstyle)
    made.aforesaid_writer = writer
    return made


def rendered(source, **data):
    return environment().from_string(source).render(data)


INTO_TEXT = """a|upper a|lower a|title a|capitalize a|string a|trim a|safe a|e a|forceescape
a|center(9) a|striptags a|truncate(99) a|urlize a|indent a|wordwrap a|replace('x','y') 'x'|replace('x',a)
a~'' [a]|join [a]|select|join [1,2]|join(a) [1,2]|join(d=a) [1,2]|join([a])
[a]|map('upper')|join [{'k':a}]|join(attribute='k') [a]|upper [a]~'' [[a]] {'k':a} {'k':[a]}|string '%s'%a
'%s%s'%(a,1) '%r'%a '%(k)s'%{'k':a} '%s'|format(a) '%(k)s'|format(k=a) '{}'.format(a) '{k!r}'.format(k=a)
'{0[k]}'.format({'k':a}) '{k}'.format_map({'k':a}) ('{}'|safe).format(a) {'title':a}|xmlattr
('<br>'|safe).join([a]) '/'.join([a]) ('x'|safe).replace('x',a) (''|safe).escape(a) {'k':a}.items()
[{'k':1,'v':a}]|groupby('k')""".split()


@pytest.mark.parametrize("kind", [jinja2.Environment, SandboxedEnvironment])
@pytest.mark.parametrize("autoescape", [False, True])
def test_every_way_into_text_gives_the_name_alone(kind, autoescape):
    made = environment(kind, autoescape=autoescape, writer=Writer(model="only-names"))
    page = made.from_string("\n\n".join(f"{{{{ {expression} }}}}" for expression in INTO_TEXT))
    for ann in (ANN, Employee("Ann Lee", "f", 91234), Entity("Ann Lee", attributes={"salary": 91234})):
        for expression, text in zip(INTO_TEXT, page.render(a=ann).split("\n\n"), strict=True):
            assert "ann lee" in text.lower() and "91234" not in text, expression


@pytest.mark.parametrize(
    "expression",
    """a|tojson a|length a.items()|list|length a.salary%1000 a.salary%n '%(salary)d'%a
    '{0[salary]:,}'.format(a)
    [a]|join(attribute='salary') [a]|map(attribute='name')|join {'id':3,'page':2}|urlencode {'id':'x'}|xmlattr
    [3,4]|first row|tojson '%(type)s'%row 'abc'|join('-') '%s'%n 'x'~n missing|join missing|upper
    '-'.join('abc') 'aa'.replace('a','<',1) ('<br>'|safe).join(['<',3])""".split(),
)
def test_a_mapping_is_still_a_mapping(expression):
    source, data = f"{{{{ {expression} }}}}", {"a": ANN, "n": 7, "row": {"id": 1, "type": "refund"}}
    assert rendered(source, **data) == jinja2.Template(source).render(data)


def test_urlencode_gives_an_entity_by_name():
    assert rendered("{{ a|urlencode }} {{ {'q': a}|urlencode }}", a=ANN) == "Ann%20Lee q=Ann+Lee"


def test_the_sandbox_still_guards_format():
    page = environment(SandboxedEnvironment, undefined=jinja2.StrictUndefined).from_string(
        "{{ f.format(a) }}"
    )
    for pattern in ("{0._data}", "{0.__class__}"):
        with pytest.raises(SecurityError):
            page.render(f=pattern, a=ANN)


def test_joining_in_an_async_page():
    page = environment(enable_async=True).from_string("{{ xs|select|join('/') }} {{ xs|first|upper }}")
    assert asyncio.run(page.render_async(xs=[ANN, BO])) == "Ann Lee/Bo ANN LEE"


@pytest.mark.parametrize("kind", [jinja2.Environment, SandboxedEnvironment])
@pytest.mark.parametrize("newstyle", [False, True])
@pytest.mark.parametrize("autoescape", [False, True])
def test_entities_in_a_translation_are_mentions(kind, newstyle, autoescape):
    page = environment(kind, newstyle=newstyle, autoescape=autoescape).from_string(
        "{% trans %}{{ a }} sold {{ a }}'s <b>car</b> in {{ x }}.{% endtrans %} "
        "{% trans n=2 %}{{ a }} has {{ n }} car.{% pluralize %}{{ a }} has {{ n }} cars.{% endtrans %}"
    )
    text = page.render(a=ANN | {"name": "Ann & Lee"}, x="A&E")
    name, van = ("Ann &amp; Lee", "A&amp;E") if autoescape else ("Ann & Lee", "A&E")
    assert text == f"{name} sold her <b>car</b> in {van}. She has 2 cars."


def test_a_native_environment():
    def native(source):
        return environment(NativeEnvironment).from_string(source).render(a=ANN, ns=[1, 2])

    assert native("{{ a }} sold {{ a }}'s car.") == "Ann Lee sold her car."
    assert (
        native("{% macro m(x) %}{{ x }} ran.{% endmacro %}{{ m(a) }} {{ m(a) }}") == "Ann Lee ran. She ran."
    )
    assert native("{{ a }}") is ANN
    assert (native("{{ 1 + 2 }}"), native("[{{ ns }}, '{{ a }}']"), native("")) == (
        3,
        [[1, 2], "Ann Lee"],
        None,
    )


def test_the_extension_can_be_added_twice():
    made = environment()
    made.add_extension("aforesaid.jinja.Mentions")
    page = made.overlay(extensions=[Mentions]).from_string("{{ a }} sold {{ a }}'s car.")
    assert page.render(a=ANN) == "Ann Lee sold her car."


def test_markup_in_a_list_is_trusted_and_the_rest_is_not():
    page = environment(autoescape=True).from_string("{{ xs }}; {{ xs|or }}")
    assert page.render(xs=[Markup("<b>a</b>"), "<i>"]) == "<b>a</b> and &lt;i&gt;; <b>a</b> or &lt;i&gt;"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ 165924|number }} {{ 0.5746|percent(1) }} {{ 22|ordinal }}", "165,924 57.5% 22nd"),
        ("{{ 2|words }} came for the {{ 2|ordinal|words }} time.", "Two came for the second time."),
        (
            "{{ n|currency('GBP') }} ({{ n|currency('GBP', words=true) }})",
            "£1.20 (one pound and twenty pence)",
        ),
        ("{{ '2025-03-15'|date }}; {{ '2025-03-15'|date('medium') }}", "March 15, 2025; Mar 15, 2025"),
        ("{{ n|number(0) }} {{ n|agree('mile') }}", "1 mile"),
        ("{{ '%.0f'|format(n) }} {{ n|agree('mile') }}, {{ n }} {{ n|agree('mile') }}", "1 mile, 1.2 miles"),
        ("3 {{ '3'|agree('day') }}", "3 days"),
        ("Ask {{ xs|or }}.", "Ask Ann Lee, Bo or Cy."),
        ("Ask {{ xs|short|first(1) }}.", "Ask Lee and 2 others."),
        (
            "{{ ['a', 'b', 'c', 'd']|first(2) }}; {{ [5, 9]|currency('USD', 0)|or }}",
            "a, b and 2 others; $5 or $9",
        ),
        ("{{ us|bare }} officials met.", "United States officials met."),
        ("{{ array }}; {{ range(2) }}", "1 and 2; 0 and 1"),
        ("[{{ old.honorific }}] [{{ old.shorts }}] [{{ us.honorific }}]", "[3] [blue] []"),
    ],
)
def test_filters(source, text):
    old = Entity("Di", attributes={"honorific": 3, "shorts": "blue"})
    us = Entity("United States", type="place")
    assert rendered(source, n=1.2, xs=[ANN, BO, Entity("Cy")], us=us, array=np.array([1, 2]), old=old) == text


def test_a_stated_locale_reaches_a_printed_float():
    page = environment(writer=Writer("pt", locale="pt_BR")).from_string("{{ n }} {{ n|agree('bilhão') }}")
    assert page.render(n=1.4) == "1,4 bilhão"


def test_a_number_in_words_takes_its_gender_from_the_page():
    page = environment(writer=Writer("pt")).from_string("Há {{ n|words }} <b>{{ n|agree('vaga') }}</b>.")
    assert page.render(n=2) == "Há duas <b>vagas</b>."


@pytest.mark.parametrize("source", ["{{ n }}", "{{ n|number }}", "{{ '%.2f'|format(n) }}", "{{ [1, n] }}"])
def test_nan_is_never_printed(source):
    with pytest.raises(AforesaidError, match="is null"):
        rendered(source, n=float("nan"))


def test_a_point_of_view_leaves_the_pages_own_variables_alone():
    source = "{{ speaker }} thanked {{ reader }}."
    assert rendered(source, speaker=ANN, reader=BO) == "Ann Lee thanked Bo."
    assert rendered(source, speaker=ANN, reader=BO, aforesaid_reader="speaker", aforesaid_speaker=BO) == (
        "You thanked me."
    )
    assert rendered("{{ find() }} won.", find=lambda: ANN, aforesaid_reader=ANN) == "You won."
    with pytest.raises(AforesaidError, match="Cy, is none of the entities"):
        rendered(source, speaker=ANN, reader=BO, aforesaid_reader=Entity("Cy"))

import pytest

from aforesaid.files.typed import as_typed, number_if_exact


@pytest.mark.parametrize(
    ("text", "spec", "printed"),
    [
        ("007", "", "007"),
        ("12.50", "", "12.50"),
        ("007", ">5", "  007"),
        ("1150", ",.2f", "1,150.00"),
        ("1234567", ",", "1,234,567"),
        ("1,234.5", ".2f", "1234.50"),
        ("1.234,5", ".2f", "1234.50"),
        ("1\u00a0234,5", ".2f", "1234.50"),
        ("0,125", ".1%", "12.5%"),
        ("7", "03", "007"),
        ("-7", "d", "-7"),
        ("0.15", ".0%", "15%"),
        ("1.2345E+03", ".1f", "1234.5"),
        ("2024-06-01", "%d/%m/%Y", "01/06/2024"),
        ("2024/06/01", "%B", "June"),
        ("1 Jun 2024", "%Y-%m-%d", "2024-06-01"),
        ("2024-06-01 14:30:00", "%H:%M", "14:30"),
    ],
)
def test_a_cell_is_a_number_or_a_date_only_when_the_format_needs_one(text, spec, printed):
    assert format(as_typed(text), spec) == printed


@pytest.mark.parametrize(("text", "spec"), [("1,234", ".2f"), ("12 kg", ".2f"), ("01/02/2024", "%B")])
def test_an_ambiguous_cell_is_not_guessed_at(text, spec):
    with pytest.raises(ValueError, match="written as"):
        format(as_typed(text), spec)


def test_only_numbers_that_print_as_typed_become_numbers():
    texts = ["12", "-1.5", "012", "1.50", "1e3", "+44", "9" * 5000]
    assert [number_if_exact(text) for text in texts] == [12, -1.5, *texts[2:]]

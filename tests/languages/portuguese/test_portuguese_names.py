import pytest

from aforesaid import Entity, Writer, render

# name | type | noun | as it reads after "de"
TABLE = """
Vitória | organisation | clube | do Vitória
Vitória | organisation | construtora | da Vitória
Vitória | place | | de Vitória
Portuguesa | organisation | clube | da Portuguesa
Fortaleza | organisation | equipe | do Fortaleza
Globo | organisation | jornal | do Globo
Folha | organisation | jornal | da Folha
Caixa | organisation | banco | da Caixa
Itaú | organisation | instituição | do Itaú
Banco Aurora | organisation | empresa | do Banco Aurora
Rio Tinto | organisation | mineradora | da Rio Tinto
Lojas Renner | organisation | | das Lojas Renner
Tombense FC | organisation | | do Tombense FC
TRF-4 | organisation | | do TRF-4
UFRJ | organisation | | da UFRJ
3ª Vara Cível | organisation | | da 3ª Vara Cível
Argentina | organisation | seleção | da Argentina
Rio Claro | place | | de Rio Claro
Serra Talhada | place | | de Serra Talhada
Tocantins | place | município | de Tocantins
Recife | place | cidade | do Recife
Paraíba | place | rio | do Paraíba
PARAIBA | place | | da PARAIBA
Lapa | place | bairro | da Lapa
Lapa | place | cidade | de Lapa
Almeidão | place | | do Almeidão
São Januário | place | estádio | de São Januário
Arena Pantanal | place | estádio | da Arena Pantanal
Brasileirão 2025 | thing | | do Brasileirão 2025
Copa do Brasil | thing | campeonato | da Copa do Brasil
Dom Casmurro | thing | livro | de Dom Casmurro
Petrobras | | | da Petrobras
Ministério da Pesca | | | do Ministério da Pesca
Novo Hamburgo | | | de Novo Hamburgo
Marco Antônio | | | de Marco Antônio
LUCAS | | | de LUCAS
UFMT | | | da UFMT
Ana | | | de Ana
Artur | | | de Artur
Rosa Lima | | | de Rosa Lima
Vitória Souza | | | de Vitória Souza
Procuradoria-Geral do Estado | organisation | | da Procuradoria-Geral do Estado
Bradesco S.A. | organisation | | do Bradesco S.A.
TJMG | organisation | corte | do TJMG
PMBA | organisation | | da PMBA
Libertadores | organisation | torneio | da Libertadores
Alemanha | organisation | equipe | da Alemanha
Portugal | organisation | time | de Portugal
BR-116 | place | | da BR-116
Habitação | | | da Habitação
Assunção | | | de Assunção
Nilton Santos | | | de Nilton Santos
Nilton Santos | place | | do Nilton Santos
Dra. Lima | person | | da Dra. Lima
"""


@pytest.mark.parametrize("line", TABLE.strip().splitlines())
def test_the_article_of_a_name(line):
    name, kind, noun, wanted = (cell.strip() or None for cell in line.split("|"))
    assert (
        render("Falou de {x} hoje.", {"x": Entity(name, type=kind, noun=noun)}, lang="pt")
        == f"Falou {wanted} hoje."
    )


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({}, "As Lojas Aurora abriram."),
        ({"plural": False}, "A Lojas Aurora abriu."),
        ({"plural": False, "noun": "grupo"}, "O Lojas Aurora abriu."),
        ({"plural": False, "gender": "male"}, "O Lojas Aurora abriu."),
        ({"plural": False, "article": "none"}, "Lojas Aurora abriu."),
    ],
)
def test_what_is_given_beats_the_lists(fields, text):
    assert (
        render("{x} abriu.", {"x": Entity("Lojas Aurora", type="organisation", **fields)}, lang="pt") == text
    )


@pytest.mark.parametrize(("name", "is_guess"), [("Zetrix", True), ("Ambev", False)])
def test_a_guess_is_marked(name, is_guess):
    choice = Writer("pt").explain("{x} lucrou.", {"x": Entity(name, type="organisation")}).mentions[0]
    assert any("guessed" in note for note in choice.notes) == is_guess


def test_a_short_name_has_its_own_article():
    club = Entity("Cruzeiro", type="organisation", short="Raposa")
    text = render("{x} venceu.\n\n{x} foi aplaudido.", {"x": club}, lang="pt")
    assert text == "O Cruzeiro venceu.\n\nA Raposa foi aplaudida."


@pytest.mark.parametrize(
    ("entity", "text"),
    [
        (Entity("Ana Lima", gender="female", first_mention="ministra Ana Lima"), "da ministra Ana Lima"),
        (
            Entity("STF", type="organisation", first_mention="Supremo Tribunal Federal (STF)"),
            "do Supremo Tribunal Federal (STF)",
        ),
        (
            Entity("Flamengo", type="organisation", first_mention="equipe do Flamengo"),
            "da equipe do Flamengo",
        ),
    ],
)
def test_a_first_mention_takes_the_article_of_its_first_word(entity, text):
    assert render("A nota de {x} saiu.", {"x": entity}, lang="pt") == f"A nota {text} saiu."

import pytest

from aforesaid import AforesaidError, Entity, render

ENTITIES = {
    "a": Entity("Ana", gender="female"),
    "r": Entity("Rui", gender="male"),
    "m": Entity("Maria Lima", gender="female", noun="matemático"),
    "k": Entity("Kim", type="person"),
    "ze": Entity("Zé", type="person", article="o"),
    "br": Entity("Brasil", type="place"),
    "pt": Entity("Portugal", type="place"),
    "eua": Entity("Estados Unidos", type="place"),
    "ba": Entity("Bahia", type="place"),
    "rua": Entity("Rua Augusta", type="place"),
    "poa": Entity("Porto Alegre", type="place", noun="cidade"),
    "lx": Entity("Lisboa", type="place", noun="cidade"),
    "tejo": Entity("Tejo", type="place", noun="rio"),
    "globo": Entity("O Globo", type="organisation"),
    "acme": Entity("Acme", type="organisation", noun="empresa"),
    "semart": Entity("Bahia", type="place", article="none"),
    "elas": [Entity("Ana", gender="female"), Entity("Bia", gender="female")],
    "eles": [Entity("Ana", gender="female"), Entity("Rui", gender="male"), Entity("Bia", gender="female")],
    "paises": [
        Entity("Brasil", type="place"),
        Entity("Portugal", type="place"),
        Entity("França", type="place"),
    ],
    "c1": Entity(noun="cadeira", type="thing", attributes={"cor": "vermelho"}),
    "c2": Entity(noun="cadeira", type="thing", attributes={"cor": "azul"}),
    "n": 3,
}

TABLE = """
{br} cresceu. {br} exporta soja. → O Brasil cresceu. Exporta soja.
{eua} {eua:agree cresceu}. {eua} {eua:agree exporta} trigo. → Os Estados Unidos cresceram. Exportam trigo.
Visitamos {br} e {pt}. → Visitamos o Brasil e Portugal.
Fomos a {eua}, a {ba} e a {pt}. → Fomos aos Estados Unidos, à Bahia e a Portugal.
Em {br} chove. Por {ba} também. → No Brasil chove. Pela Bahia também.
A {ba} fomos em maio. → À Bahia fomos em maio.
Fomos para {br} com {ze}. → Fomos para o Brasil com o Zé.
Moramos no {br} e na bela {ba}. → Moramos no Brasil e na bela Bahia.
Moramos em {poa} e em {semart}. → Moramos em Porto Alegre e em Bahia.
Viemos de **{rua}**. → Viemos da **Rua Augusta**.
Lemos em {globo} e no {globo:name}. → Lemos em O Globo e no Globo.
Saiu de {acme}. → Saiu da Acme.
Viemos de {paises}. → Viemos do Brasil, de Portugal e da França.
Gostamos de {elas}. → Gostamos de Ana e Bia.
{a} chegou. {r} gosta de {a}. → Ana chegou. Rui gosta dela.
{r} chegou. {a} pensa em {r}. → Rui chegou. Ana pensa nele.
{a} chegou. {r} falou com {a} e votou por {a}. → Ana chegou. Rui falou com ela e votou por ela.
{a} chegou. De {a} nada sabemos. → Ana chegou. Dela nada sabemos.
{a} chegou. Gostamos de <b>{a}</b>. → Ana chegou. Gostamos <b>dela</b>.
{a} ligou antes de {a} chegar. → Ana ligou antes de chegar.
{a} saiu. {r} chegou depois de {a} não se despedir. → Ana saiu. Rui chegou depois de ela não se despedir.
Saímos antes de {br} vencer. → Saímos antes de o Brasil vencer.
Foi a {ba} visitar a avó. → Foi à Bahia visitar a avó.
Veio de {br} morar aqui. → Veio do Brasil morar aqui.
{a} vendeu o carro de {a}. → Ana vendeu seu carro.
{a} falou de {a}. → Ana falou de si mesma.
{eles} {eles:agree comprou} um bolo para {eles}. → Ana, Rui e Bia compraram um bolo para si mesmos.
{a} disse que {a} viria. → Ana disse que viria.
{a} chegou. Em 2020, {a} saiu. → Ana chegou. Em 2020, ela saiu.
{a} chegou. Ontem {a} se mudou. → Ana chegou. Ontem ela se mudou.
{a} chegou. {r} viu {a:pronoun}. → Ana chegou. Rui a viu.
{a} chegou. {r} abraça {a} sempre. → Ana chegou. Rui a abraça sempre.
{a} chegou. A Dra. {a} saiu. → Ana chegou. A Dra. Ana saiu.
{a} chegou. A atriz {a} saiu. → Ana chegou. A atriz Ana saiu.
{a} chegou. {a}, que é médica, saiu. → Ana chegou. Ana, que é médica, saiu.
{a} chegou. {a} e {r} saíram. → Ana chegou. Ana e Rui saíram.
{a} nasceu em {pt}. {a} mora em {pt}. → Ana nasceu em Portugal. Ela mora em Portugal.
{a} comprou {c1}. {a} caiu. → Ana comprou a cadeira. Ana caiu.
{k} chegou. {k} saiu. → Kim chegou. Kim saiu.
{k} {k:agree está} {k:agree feliz}. → Kim está feliz.
{lx} fica em {tejo}. Gostamos de {lx}. → Lisboa fica no Tejo. Gostamos da cidade.
{m} chegou. {r} viu {m}. → Maria Lima chegou. Rui a viu.
{m} chegou. Parabéns, {m}! → Maria Lima chegou. Parabéns, Maria Lima!
{c1} fica perto de {c2}. → A cadeira vermelha fica perto da cadeira azul.
{elas} {elas:agree é} {elas:agree o} {elas:agree locatário}. → Ana e Bia são as locatárias.
{elas} {elas:agree foi} {elas:agree eleito} {elas:agree diretor}. → Ana e Bia foram eleitas diretoras.
{r} {r:agree está} {r:agree cansada}. → Rui está cansado.
{eles} {eles:agree é} {eles:agree cliente} e {eles:agree paga} em dia. → Ana, Rui e Bia são clientes e pagam em dia.
{elas} não {elas:agree viaja}. → Ana e Bia não viajam.
{elas:agree Prezado} {elas}, → Prezadas Ana e Bia,
Foram {n} {n:agree gol} e {n} {n:agree falta}. → Foram 3 gols e 3 faltas.
"""
VERBS = """
tem:têm vem:vêm mantém:mantêm vê:veem lê:leem faz:fazem diz:dizem produz:produzem fez:fizeram disse:disseram
teve:tiveram obteve:obtiveram esteve:estiveram veio:vieram pôs:puseram propôs:propuseram põe:põem deu:deram viu:viram
venceu:venceram caiu:caíram construiu:construíram seguiu:seguiram partiu:partiram pagará:pagarão pagaria:pagariam
era:eram ia:iam sai:saem possui:possuem constrói:constroem quer:querem pôde:puderam mudou-se:mudaram-se seja:sejam
pagasse:pagassem estava:estavam vai:vão
"""


@pytest.mark.parametrize("line", TABLE.strip().splitlines())
def test_running_text(line):
    template, text = line.split(" → ")
    assert render(template, ENTITIES, lang="pt") == text


@pytest.mark.parametrize("pair", VERBS.split())
def test_verbs_agree_in_number(pair):
    singular, plural = pair.split(":")
    template = f"{{x}} {{x:agree {singular}}}."
    assert render(template, {"x": ENTITIES["elas"]}, lang="pt") == f"Ana e Bia {plural}."
    assert render(template, {"x": ENTITIES["a"]}, lang="pt") == f"Ana {singular}."


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{k} está {k:agree cansado}.", r"column 10, \{k:agree cansado\}.*Kim is not known"),
        ("{a}'s casa", "no 's"),
        ("{a} {a:agree moram}", "singular"),
        ("{a} {a:agree com}", "cannot be inflected"),
    ],
)
def test_what_cannot_be_said_is_an_error(template, message):
    with pytest.raises(AforesaidError, match=message):
        render(template, ENTITIES, lang="pt")


def test_a_group_of_a_woman_and_someone_unknown_has_no_gender():
    group = {"g": [ENTITIES["a"], ENTITIES["k"]]}
    assert (
        render("{g} {g:agree saiu}. {g} {g:agree voltou}.", group, lang="pt")
        == "Ana e Kim saíram. Ana e Kim voltaram."
    )


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("Fui a {bahia}. {bahia} foi premiada.", "Fui à Bahia. O estado foi premiado."),
        ("Fui a {eua}. {eua} são ricos.", "Fui aos Estados Unidos. Os Estados Unidos são ricos."),
        ("Fui a {eua}. Gostei de {eua}.", "Fui aos Estados Unidos. Gostei do país."),
        ("Fui a {lisboa}. {lisboa} é linda.", "Fui a Lisboa. A cidade é linda."),
        ("{bahia:description} é {bahia:agree lindo}.", "O estado é lindo."),
    ],
)
def test_a_description_of_another_gender_or_number_never_breaks_agreement(template, text):
    nouns = {"bahia": ("Bahia", "estado"), "eua": ("Estados Unidos", "país"), "lisboa": ("Lisboa", "cidade")}
    places = {key: Entity(name, type="place", noun=noun) for key, (name, noun) in nouns.items()}
    assert render(template, places, lang="pt") == text


@pytest.mark.parametrize(("noun", "word"), [("cidade", "linda"), ("estado", "lindo")])
def test_a_city_and_a_state_with_one_name(noun, word):
    place = {"x": Entity("São Paulo", type="place", noun=noun)}
    assert render("{x} é {x:agree lindo}.", place, lang="pt") == f"São Paulo é {word}."


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{elas:agree Hóspede}: {elas}", "Hóspedes: Ana e Bia"),
        ("{elas:agree Parte}: {elas}", "Partes: Ana e Bia"),
        ("{elas}, {elas:agree titular} da conta", "Ana e Bia, titulares da conta"),
        ("{elas}, {elas:agree guarda} do museu", "Ana e Bia, guardas do museu"),
        ("{elas}, {elas:agree vítima} e {elas:agree testemunha}", "Ana e Bia, vítimas e testemunhas"),
        ("{eles:agree Pai} e {eles:agree herói}", "Pais e heróis"),
        ("{elas:agree O} {elas:agree atleta} {elas:agree treina}.", "As atletas treinam."),
        ("{elas} {elas:agree tem} {elas:agree sido} {elas:agree visto}.", "Ana e Bia têm sido vistas."),
        ("São 8 {paises:agree andar}.", "São 8 andares."),
        ("{elas:agree Bem-vindo}!", "Bem-vindas!"),
        ("{elas:agree Jovem} e {elas:agree livre}", "Jovens e livres"),
        ("Ao {elas:agree chegar} e {elas:agree pagar}", "Ao chegarem e pagarem"),
        ("{elas} {elas:agree canta} e {elas:agree dança}.", "Ana e Bia cantam e dançam."),
        ("{elas}, hoje, {elas:agree gosta} de ler.", "Ana e Bia, hoje, gostam de ler."),
    ],
)
def test_a_noun_is_told_from_a_verb_of_the_same_shape(template, text):
    assert render(template, ENTITIES, lang="pt") == text

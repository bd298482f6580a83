"""Attributes and values in no lexicon, as they come in users' data."""

import pytest

from aforesaid.descriptions import UntranslatedWordWarning, UnwordedAttributeWarning, describe, realise

pytestmark = pytest.mark.filterwarnings("error")

PORTUGUESE = """
mulher; vestido=vermelho; cabelo=cabelo cacheado | a mulher de vestido vermelho e cabelo cacheado
camisa; manga=longo; tamanho=GG | a camisa tamanho GG de manga longa | as camisas tamanho GG de manga longa
panela; cor_do_cabo=preto; tampa=vidro | a panela com cabo preto e tampa de vidro
bolo; sabor=chocolate; cobertura=coco | o bolo de chocolate com cobertura de coco
pizza; sabor=picante | a pizza picante | as pizzas picantes
garrafa; material=reciclado | a garrafa reciclada
mesa; material=vinil | a mesa de vinil
tênis; marca=Nike; cor=branco; estado=usado | o tênis Nike branco usado | os tênis Nike brancos usados
carro; modelo=Uno; marca=Fiat | o carro Fiat Uno
vinho; origem=Chile; ano=2019 | o vinho do Chile de 2019
cerveja; origem=Alemão | a cerveja alemã
praia; estado=Bahia | a praia da Bahia
gata; nome=Mia | a gata chamada Mia | as gatas chamadas Mia
bebê; idade=6 meses | o bebê de 6 meses
arquivo; formato=PDF | o arquivo PDF | os arquivos PDF
tela; tipo=touch | a tela touch | as telas touch
bolsa; cor=rosa e branco | a bolsa rosa e branca | as bolsas rosa e brancas
saia; cor=azul claro | a saia azul clara | as saias azul claras
sofá; qualidade=confortáveis; tamanho=grandes | o sofá grande confortável
praia; origem=portugueses; qualidade=encantadores | a praia portuguesa encantadora
pão; qualidade=fofa | o pão fofo
gato; peso=gordo demais | o gato gordo demais | os gatos gordos demais
cadeira; posição=canto | a cadeira no canto
cadeira; local=sala de estar | a cadeira na sala de estar
loja; local=Rio de Janeiro | a loja no Rio de Janeiro
jogador; posição=reserva | o jogador reserva
ônibus; linha=875 | o ônibus na linha 875
gato; perto=janela | o gato perto da janela
copo; com=água | o copo com água
garrafa; cheio de=água | a garrafa cheia de água | as garrafas cheias de água
cadeira; encostado em=parede | a cadeira encostada na parede
sapato; gênero=feminino | o sapato feminino | os sapatos femininos
camisa; gênero=masculino | a camisa masculina
leão; sexo=fêmea | a leoa
casa; número_de_quartos=2; vagas=0 | a casa com 2 quartos e sem vagas
produto; em_estoque=não | o produto que não está em estoque | os produtos que não estão em estoque
micro-ondas; cor=branco | o micro-ondas branco | os micro-ondas brancos
smart TV; cor=preto | a smart TV preta | as smart TVs pretas
camisa; gola=polo | a camisa de gola polo | as camisas de gola polo
sandália; salto=agulha; cor=nude | a sandália nude de salto agulha
vela; aroma=coco | a vela com aroma de coco | as velas com aroma de coco
vela; aroma=lavanda | a vela com aroma de lavanda
suco; sabor=laranja | o suco de laranja
bolo; cobertura=caramelo | o bolo com cobertura de caramelo
mesa; tipo=fáceis de montar | a mesa fácil de montar
TV; polegadas=50 | a TV de 50 polegadas
camiseta; cor=Azul Petróleo; tamanho=M | a camiseta azul petróleo tamanho M
checkbox; checked=yes | a caixa de seleção marcada
cup; location=kitchen | a xícara na cozinha
tinta; acabamento=Fosca | a tinta com acabamento fosco
geladeira; tipo=frost free | a geladeira frost free | as geladeiras frost free
bolsa; tipo=carteiro | a bolsa tipo carteiro | as bolsas tipo carteiro
panela; tipo=pressão | a panela de pressão
cadeira; tipo=Giratório | a cadeira giratória
fone; conexão=bluetooth | o fone com conexão bluetooth
mesa; tampo=branca; pés=palito | a mesa com tampo branco e pés de palito
carro; combustível=diesel | o carro a diesel
sofá; cor=berinjela | o sofá berinjela | os sofás berinjela
aba; texto=Novo | a aba Novo | as abas Novo
botão; texto=Salvar como | o botão “Salvar como”
celular; armazenamento=128 GB; cor=grafite; ram=8 GB | o celular grafite de 128 GB com 8 GB de RAM
geladeira; voltagem=220V; capacidade=400 L; cor=branco | a geladeira branca de 220V e 400 L
caixa; largura=30 cm; material=papelão | a caixa de papelão de 30 cm de largura
caneca; preço=R$ 29,90 | a caneca de R$ 29,90
farmácia; rua=Rua Augusta | a farmácia na Rua Augusta
traffic_light; colour=red | o semáforo vermelho
tv; colour=black | a TV preta | as TVs pretas
bem-te-vi; cor=amarelo | o bem-te-vi amarelo | os bem-te-vis amarelos
"""
ENGLISH = """
woman; dress=red; hair=long hair; shoes=black | a woman with a red dress, long hair and black shoes
pan; handle_colour=black; lid=glass | a pan with a black handle and a glass lid
shirt; sleeves=long-sleeved; colour=Teal | a long-sleeved teal shirt
shirt; size=XL; gender=female | a size XL women's shirt
car; model=Focus; make=Ford; colour=red; year=2019 | a red 2019 Ford Focus car
bottle; volume=2 litres | a 2-litre bottle
baby; age=6 months | a 6-month-old baby | some 6-month-old babies
wine; origin=South African | a South African wine
tea; country=Japan | a tea from Japan
car; country=United States | a car from the United States
book; author=Jane Austen; title=Emma | a book titled Emma by Jane Austen
book; location=top shelf | a book on the top shelf
book; location=aisle 4 | a book in aisle 4
chair; position=corner; orientation=north | a chair facing north in the corner
house; num_bedrooms=0; garden=yes | a house with no bedrooms and a garden
user; can_edit=no | a user that cannot edit
cup; with=handle | a cup with a handle
box; full_of=toys | a box full of toys
phone; storage=128 GB; colour=black | a black 128 GB phone
button; text=Save as | a button labelled “Save as”
parcel; weight_kg=2.5 | a 2.5 kg parcel
furniture; age=old | some old furniture
"""


def cases(table):
    for line in table.strip().splitlines():
        request, *expected = line.split(" | ")
        noun, *pairs = request.split("; ")
        yield pytest.param(noun, dict(pair.split("=") for pair in pairs), expected, id=request)


@pytest.mark.parametrize(("noun", "attributes", "expected"), list(cases(PORTUGUESE)))
def test_portuguese(noun, attributes, expected):
    said = [realise(noun, attributes, lang="pt", plural=plural) for plural in (False, True)]
    assert said[: len(expected)] == expected


@pytest.mark.parametrize(("noun", "attributes", "expected"), list(cases(ENGLISH)))
def test_english(noun, attributes, expected):
    said = [realise(noun, attributes, definite=False, plural=plural) for plural in (False, True)]
    assert said[: len(expected)] == expected


def test_the_ngram_realiser_chooses_the_gender_of_a_relation():
    said = realise("cadeira", {"encostado em": "parede"}, lang="pt", method="ngram")
    assert said == "a cadeira encostada na parede"


def test_goods_are_told_apart_by_gender_and_keep_their_own():
    shoes = [{"noun": "sapato", "gênero": gender} for gender in ("feminino", "masculino")]
    assert [describe(shoe, shoes, lang="pt") for shoe in shoes] == ["o sapato feminino", "o sapato masculino"]


@pytest.mark.parametrize(
    ("noun", "attributes", "word"),
    [
        ("spatula", {}, "spatula"),
        ("mug", {"colour": "periwinkle"}, "periwinkle"),
        ("stool", {"legs": 3}, "legs"),
        ("mug", {"near": "whisk"}, "whisk"),
    ],
)
def test_a_word_left_in_english_is_reported(noun, attributes, word):
    with pytest.warns(UntranslatedWordWarning, match=f"untranslated: {word}") as caught:
        assert word in realise(noun, attributes, lang="pt")
        describe({"noun": noun, **attributes}, [{"noun": "mug"}, {"noun": "stool"}], lang="pt")
    assert caught[0].filename == __file__


def test_a_coordinate_is_never_said():
    with pytest.warns(UnwordedAttributeWarning, match="bbox="):
        assert realise("dog", {"bbox": [10, 20, 110, 120]}) == "the dog"

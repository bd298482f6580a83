cliente: {name: Renata Farias, gender: female}
loja: {name: Lojas Aurora, type: organisation, noun: empresa, plural: false}
atendente: {name: Tiago Moura, gender: male}
origem: {name: Espírito Santo, type: place}
destino: {name: Recife, type: place}
entrega: 2025-03-18
frete: 32.9
dias: 2

locador: {name: Marta Siqueira, gender: female}
locatario:
  - {name: Paulo Arantes, gender: male}
  - {name: Denise Arantes, gender: female}
fiador: {name: Célia Fontes, gender: female}
imobiliaria: {name: Imobiliária Horizonte, type: organisation}
cidade: {name: Rio de Janeiro, type: place, noun: cidade}
rua: {name: Rua das Laranjeiras, type: place}
numero: 210
meses: 30
aluguel: 2450.5
inicio: 2025-06-01
assinatura: 2025-05-20

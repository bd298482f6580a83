casa: {name: Bahia, type: organisation, noun: tricolor}
fora: {name: Chapecoense, type: organisation, noun: time catarinense}
proximo: {name: Avaí, type: organisation}
craque: {name: Everton Dias, gender: male, short: Everton, noun: atacante}
reservas:
  - {name: Kaio Brito, gender: male}
  - {name: Léo Sena, gender: male}
estadio: {name: Fonte Nova, type: place}
cidade: {name: Florianópolis, type: place}
torneio: {name: Brasileirão, type: thing}
tribunal: {name: STJD, type: organisation}
gols_casa: 3
gols_fora: 1
pontos: 61

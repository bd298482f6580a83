version: 1
language: pt

# TUNA's grid of three rows and five columns.
attributes:
  y-dimension:
    number: na {ordinal} linha
    values:
      1: [na linha superior, na primeira linha, de cima]
      2: [na linha do meio, na segunda linha]
      3: [na linha inferior, na terceira linha, de baixo]
  x-dimension:
    number: na {ordinal} coluna
    values:
      1: [na extrema esquerda, na primeira coluna]
      3: [na coluna do meio, na terceira coluna]
      5: [na extrema direita, na quinta coluna]

combinations:
  - {when: {x-dimension: 1, y-dimension: 1}, say: [no canto superior esquerdo, na parte superior esquerda]}
  - {when: {x-dimension: 2, y-dimension: 1}, say: na segunda coluna da linha superior}
  - {when: {x-dimension: 3, y-dimension: 1}, say: [em cima no centro, no meio da linha superior]}
  - {when: {x-dimension: 4, y-dimension: 1}, say: na quarta coluna da linha superior}
  - {when: {x-dimension: 5, y-dimension: 1}, say: [no canto superior direito, na parte superior direita]}
  - {when: {x-dimension: 1, y-dimension: 2}, say: na extrema esquerda da linha do meio}
  - {when: {x-dimension: 2, y-dimension: 2}, say: [à esquerda do centro, na segunda coluna da linha do meio]}
  - {when: {x-dimension: 3, y-dimension: 2}, say: [no centro, no meio]}
  - {when: {x-dimension: 4, y-dimension: 2}, say: [à direita do centro, na quarta coluna da linha do meio]}
  - {when: {x-dimension: 5, y-dimension: 2}, say: na extrema direita da linha do meio}
  - {when: {x-dimension: 1, y-dimension: 3}, say: [no canto inferior esquerdo, na parte inferior esquerda]}
  - {when: {x-dimension: 2, y-dimension: 3}, say: na segunda coluna da linha inferior}
  - {when: {x-dimension: 3, y-dimension: 3}, say: [embaixo no centro, no meio da linha inferior]}
  - {when: {x-dimension: 4, y-dimension: 3}, say: na quarta coluna da linha inferior}
  - {when: {x-dimension: 5, y-dimension: 3}, say: [no canto inferior direito, na parte inferior direita]}

# Said in place of an exact position, where no other object in the scene would then fit.
regions:
  - {when: {x-dimension: [1, 2], y-dimension: 1}, say: na parte superior esquerda}
  - {when: {x-dimension: [4, 5], y-dimension: 1}, say: na parte superior direita}
  - {when: {x-dimension: [1, 2], y-dimension: 2}, say: no centro à esquerda}
  - {when: {x-dimension: [4, 5], y-dimension: 2}, say: no centro à direita}
  - {when: {x-dimension: [1, 2], y-dimension: 3}, say: na parte inferior esquerda}
  - {when: {x-dimension: [4, 5], y-dimension: 3}, say: na parte inferior direita}
  - {when: {x-dimension: [1, 2]}, say: à esquerda}
  - {when: {x-dimension: [4, 5]}, say: à direita}

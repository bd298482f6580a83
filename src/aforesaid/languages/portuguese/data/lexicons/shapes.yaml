version: 1
language: pt

attributes:
  shape:
    aliases: [forma, formato]
    values:
      round: redondo
      square: quadrado
      rectangular: retangular
      triangular: triangular
      circular: circular
      oval: oval
      cube: cúbico
      cone: cônico
      sphere: esférico
      cylinder: cilíndrico
      circle: circular
      triangle: triangular
      rectangle: retangular
      cubo: cúbico
      esfera: esférico
      cilindro: cilíndrico
      círculo: circular
      triângulo: triangular
      retângulo: retangular
      estrela: em forma de estrela
      coração: em forma de coração
  hpos: {values: {left: à esquerda, centre: no centro, right: à direita}}
  vpos: {values: {top: em cima, centre: na altura do meio, bottom: embaixo}}

combinations:
  - {when: {hpos: left, vpos: top}, say: na parte superior esquerda}
  - {when: {hpos: right, vpos: top}, say: na parte superior direita}
  - {when: {hpos: left, vpos: centre}, say: no meio do lado esquerdo}
  - {when: {hpos: right, vpos: centre}, say: no meio do lado direito}
  - {when: {hpos: left, vpos: bottom}, say: na parte inferior esquerda}
  - {when: {hpos: right, vpos: bottom}, say: na parte inferior direita}

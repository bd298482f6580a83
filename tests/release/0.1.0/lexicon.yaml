version: 1
language: pt
nouns:
  mug: caneca
  kettle: [chaleira, bule]
  whisk: {word: fouet, gender: male, plural: fouets}
attributes:
  colour:
    values: {teal: azul-petróleo}
  finish:
    kind: quality
    aliases: [surface]
    values: {matte: fosco, glossy: [brilhante, lustroso]}
  lid: {kind: feature, pattern: "com tampa de {}"}
  capacity: {kind: size, number: "de {} ml"}
relations:
  hanging-from: pendurado em
combinations:
  - {when: {noun: mug, size: small}, noun: canequinha}

version: 1
language: pt

attributes:
  gender:
    aliases: [sexo, gênero, genero]
    values:
      male: &male do sexo masculino
      female: &female do sexo feminino
      m: *male
      f: *female
      masculine: *male
      feminine: *female
      masculino: *male
      feminino: *female
      homem: *male
      mulher: *female
      macho: *male
      fêmea: *female
      nonbinary: não binário
  hasBeard: {aliases: [barba, temBarba], pattern: "de barba {}", values: {true: [de barba, com barba, barbudo], false: sem barba}}
  hasGlasses: {aliases: [óculos, oculos, temÓculos], pattern: "de óculos {}", values: {true: [de óculos, com óculos], false: sem óculos}}
  hasHair: {aliases: [temCabelo], values: {true: com cabelo, false: [careca, calvo]}}
  hasHat: {aliases: [chapéu], pattern: "de chapéu {}", values: {true: [de chapéu, com chapéu], false: sem chapéu}}
  hasSuit: {aliases: [terno], pattern: "de terno {}", values: {true: de terno, false: sem terno}}
  # In TUNA this is a shirt that shows, so its absence is not a bare chest.
  hasShirt: {aliases: [camisa], pattern: "de camisa {}", values: {true: de camisa, false: sem camisa à mostra}}
  hasTie: {aliases: [gravata], pattern: "de gravata {}", values: {true: de gravata, false: sem gravata}}
  hairColour:
    aliases: [cabelo, corDoCabelo]
    pattern: de cabelo {}
    values:
      dark: [de cabelo escuro, de cabelos escuros]
      light: [de cabelo claro, de cabelos claros]
      black: de cabelo preto
      brown: de cabelo castanho
      blond: de cabelo loiro
      blonde: de cabelo loiro
      red: de cabelo ruivo
      grey: de cabelo grisalho
      gray: de cabelo grisalho
      white: de cabelo branco
      long: de cabelo comprido
      short: de cabelo curto
  eyeColour:
    aliases: [olhos, corDosOlhos]
    pattern: de olhos {}
    values: {blue: de olhos azuis, green: de olhos verdes, brown: de olhos castanhos, dark: de olhos escuros}

combinations:
  - {when: {noun: person, gender: male}, noun: homem}
  - {when: {noun: person, gender: female}, noun: mulher}
  - {when: {noun: person, gender: male, age: young}, noun: [rapaz, moço]}
  - {when: {noun: person, gender: female, age: young}, noun: [moça, garota]}
  - {when: {noun: person, gender: male, age: old}, noun: [homem idoso, senhor]}
  - {when: {noun: person, gender: female, age: old}, noun: [mulher idosa, senhora]}
  - {when: {noun: person, age: old}, noun: pessoa idosa}
  - {when: {noun: man, age: young}, noun: [rapaz, moço]}
  - {when: {noun: woman, age: young}, noun: [moça, garota]}
  - {when: {noun: man, gender: male}, noun: homem}
  - {when: {noun: woman, gender: female}, noun: mulher}
  - {when: {hairColour: dark, hasHair: true}, say: [de cabelo escuro, de cabelos escuros]}
  - {when: {hairColour: light, hasHair: true}, say: [de cabelo claro, de cabelos claros]}

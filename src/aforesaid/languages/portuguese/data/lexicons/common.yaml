version: 1
language: pt

attributes:
  type: {aliases: [tipo, categoria]}
  colour:
    aliases: [cor]
    scale: {more: escuro, less: claro}
    values:
      red: vermelho
      blue: azul
      green: verde
      grey: [cinza, cinzento]
      gray: [cinza, cinzento]
      black: preto
      white: branco
      yellow: amarelo
      orange: [laranja, alaranjado]
      purple: roxo
      pink: [rosa, cor-de-rosa]
      brown: marrom
      beige: bege
      violet: violeta
      turquoise: turquesa
      gold: dourado
      golden: dourado
      silver: prateado
      navy: azul-marinho
      navy blue: azul-marinho
      light blue: azul-claro
      dark blue: azul-escuro
      light green: verde-claro
      dark green: verde-escuro
      dark red: vermelho-escuro
      light grey: cinza-claro
      dark grey: cinza-escuro
      dark: escuro
      light: claro
      light gray: cinza-claro
      dark gray: cinza-escuro
      light brown: marrom-claro
      dark brown: marrom-escuro
      light pink: rosa-claro
      light yellow: amarelo-claro
      sky blue: azul-celeste
      teal: azul-petróleo
      cream: creme
      ivory: marfim
      lilac: lilás
      burgundy: bordô
      maroon: grená
      olive: verde-oliva
      khaki: cáqui
      charcoal: grafite
      copper: cobre
      cyan: ciano
      clear: transparente
      transparent: transparente
      multicoloured: multicolorido
      multicolored: multicolorido
  size:
    aliases: [tamanho]
    number: tamanho {}
    values:
      large: grande
      big: grande
      small: pequeno
      little: pequeno
      medium: [médio, de tamanho médio]
      regular: [normal, de tamanho normal]
      huge: enorme
      tiny: minúsculo
      larger: maior
      smaller: menor
      tall: alto
      short: curto
      long: comprido
      wide: largo
      narrow: estreito
  height:
    aliases: [altura]
    scale: {more: alto, less: baixo}
    measure: de {} de altura
    number: com altura de {}
    values: {tall: alto, high: alto, short: baixo, low: baixo}
  length:
    aliases: [comprimento]
    scale: {more: comprido, less: curto}
    measure: de {} de comprimento
    number: com comprimento de {}
    values: {long: comprido, short: curto}
  width:
    aliases: [largura]
    scale: {more: largo, less: estreito}
    measure: de {} de largura
    number: com largura de {}
    values: {wide: largo, narrow: estreito}
  depth:
    aliases: [profundidade]
    scale: {more: fundo, less: raso}
    measure: de {} de profundidade
    number: com profundidade de {}
    values: {deep: fundo, shallow: raso}
  thickness:
    aliases: [espessura]
    scale: {more: grosso, less: fino}
    measure: de {} de espessura
    number: com espessura de {}
    values: {thick: grosso, thin: fino}
  diameter: {aliases: [diâmetro, diametro], scale: {more: grande, less: pequeno}, number: "com diâmetro de {}"}
  area: {aliases: [área, metragem], scale: {more: grande, less: pequeno}, number: "com área de {}"}
  weight:
    aliases: [peso]
    scale: {more: pesado, less: leve}
    number: com peso de {}
    values: {heavy: pesado, light: leve}
  price:
    aliases: [preço, preco, valor, custo]
    scale: {more: caro, less: barato}
    number: com preço de {}
    values: {expensive: caro, cheap: barato, free: gratuito}
  speed:
    aliases: [velocidade]
    scale: {more: rápido, less: lento}
    number: com velocidade de {}
    values: {fast: rápido, slow: lento}
  distance:
    aliases: [distância, distancia]
    scale: {more: distante, less: próximo}
    measure: a {} de distância
    number: à distância de {}
  duration: {aliases: [duração, duracao], scale: {more: longo, less: curto}, number: "com duração de {}"}
  temperature:
    aliases: [temperatura]
    scale: {more: quente, less: frio}
    measure: a {}
    number: a {} graus
    values: {hot: quente, warm: morno, cold: frio, frozen: congelado}
  strength:
    aliases: [força]
    scale: {more: forte, less: fraco}
    number: com força {}
    values: {strong: forte, weak: fraco}
  rating: {aliases: [nota, avaliação, avaliacao], scale: {more: bem avaliado, less: mal avaliado}, number: "com nota {}"}
  level: {aliases: [nível, nivel], number: "de nível {}"}
  model: {aliases: [modelo], number: "modelo {}"}
  label: {aliases: [texto, legenda]}
  title: {aliases: [título, titulo]}
  count: {aliases: [contagem, quantidade]}
  order: {aliases: [ordem]}
  street: {aliases: [rua, endereço, endereco, logradouro]}
  neighbourhood: {aliases: [bairro]}
  code: {aliases: [código, codigo, referência, referencia], pattern: "de código {}"}
  sku: {pattern: "de SKU {}"}
  barcode: {aliases: [código de barras], pattern: "com código de barras {}"}
  isbn: {pattern: "de ISBN {}"}
  url: {pattern: "com URL {}"}
  serial: {aliases: [número de série], pattern: "com número de série {}"}
  material:
    aliases: [tecido]
    pattern: de {}
    values:
      wood: de madeira
      wooden: de madeira
      metal: de metal
      metallic: metálico
      plastic: de plástico
      glass: de vidro
      leather: de couro
      steel: de aço
      iron: de ferro
      stone: de pedra
      paper: de papel
      rubber: de borracha
      fabric: de tecido
      cotton: de algodão
      wool: de lã
      silk: de seda
      linen: de linho
      denim: jeans
      velvet: de veludo
      suede: de camurça
      polyester: de poliéster
      canvas: de lona
      ceramic: de cerâmica
      porcelain: de porcelana
      marble: de mármore
      concrete: de concreto
      cardboard: de papelão
      bamboo: de bambu
      oak: de carvalho
      aluminium: de alumínio
      aluminum: de alumínio
      stainless steel: de aço inox
      copper: de cobre
      silver: de prata
      gold: de ouro
  age:
    aliases: [idade]
    number: de {} anos
    scale: {more: velho, less: novo}
    values: {old: velho, new: novo, young: jovem, elderly: idoso, antique: antigo, 1: de 1 ano}
  state:
    aliases: [estado, condição]
    values:
      {open: aberto, closed: fechado, broken: quebrado, empty: vazio, full: cheio, clean: limpo, dirty: sujo, wet: molhado,
       dry: seco, used: usado, new: novo, locked: trancado, selected: selecionado, checked: marcado, enabled: ativado,
       disabled: desativado, parked: estacionado, sitting: sentado, standing: em pé, ripe: maduro, rusty: enferrujado}
  flavour:
    aliases: [sabor, recheio]
    pattern: de {}
    values:
      {sweet: doce, salty: salgado, bitter: amargo, sour: azedo, spicy: picante, vanilla: de baunilha, lemon: de limão,
       strawberry: de morango, mint: de menta, coconut: de coco, grape: de uva, orange: de laranja, cheese: de queijo}
  brand: {aliases: [marca]}
  nationality: {aliases: [nacionalidade]}
  origin: {aliases: [origem, país, pais]}
  city: {aliases: [cidade], pattern: "de {}"}
  number: {aliases: [número, numero], number: "número {}", pattern: "número {}"}
  orientation:
    aliases: [orientação, orientacao]
    values:
      front: [virado para a frente, de frente]
      back: [virado para trás, de costas]
      left: [virado para a esquerda, voltado para a esquerda]
      right: [virado para a direita, voltado para a direita]
      up: virado para cima
      down: virado para baixo
      north: &north virado para o norte
      south: &south virado para o sul
      east: &east virado para o leste
      west: &west virado para o oeste
      norte: *north
      sul: *south
      leste: *east
      oeste: *west
      cima: virado para cima
      baixo: virado para baixo
      frente: virado para a frente
      trás: virado para trás
      costas: de costas
      esquerda: virado para a esquerda
      direita: virado para a direita
  position:
    aliases: [posição, posicao, lado]
    values: &positions
      left: à esquerda
      right: à direita
      top: [em cima, de cima]
      bottom: [embaixo, de baixo]
      centre: [no centro, no meio]
      center: [no centro, no meio]
      middle: [no meio, no centro]
      front: na frente
      back: atrás
      top left: no canto superior esquerdo
      top right: no canto superior direito
      bottom left: no canto inferior esquerdo
      bottom right: no canto inferior direito
      esquerda: à esquerda
      direita: à direita
      centro: no centro
      meio: no meio
      cima: em cima
      baixo: embaixo
      frente: na frente
      topo: no topo
      fundo: no fundo
      esquerdo: do lado esquerdo
      direito: do lado direito
      superior esquerdo: no canto superior esquerdo
      superior direito: no canto superior direito
      inferior esquerdo: no canto inferior esquerdo
      inferior direito: no canto inferior direito
  location: {aliases: [local, lugar, localização, localizacao, cômodo, comodo], values: *positions}
  row:
    aliases: [linha]
    number: na {ordinal} linha
    pattern: na linha {}
    values: {top: na linha superior, middle: na linha do meio, bottom: na linha inferior}
  column:
    aliases: [coluna]
    number: na {ordinal} coluna
    pattern: na coluna {}
    values: {left: na coluna da esquerda, middle: na coluna do meio, right: na coluna da direita}
  floor: {aliases: [andar], number: "no {ordinal} andar", pattern: "no andar {}", values: {0: no térreo, térreo: no térreo}}

relations:
  on: {say: [em cima de, sobre, em], aliases: [em cima]}
  under: {say: [embaixo de, debaixo de, sob], aliases: [embaixo, debaixo]}
  in: {say: [dentro de, em], aliases: [dentro]}
  in-front-of: {say: [na frente de, em frente a, à frente de], aliases: [na frente, em frente]}
  behind: {say: atrás de, aliases: [atrás, atras, atras de]}
  next-to: {say: [ao lado de, junto a], aliases: [ao lado]}
  near: {say: [perto de, junto de], aliases: [perto]}
  left: {say: [à esquerda de, do lado esquerdo de], aliases: [esquerda, à esquerda, esquerda de, a esquerda de]}
  right: {say: [à direita de, do lado direito de], aliases: [direita, à direita, direita de, a direita de]}
  above: {say: acima de, aliases: [acima]}
  below: {say: abaixo de, aliases: [abaixo]}
  far-from: {say: longe de, aliases: [longe]}
  contains: {say: contendo, aliases: [contém]}
  between: entre

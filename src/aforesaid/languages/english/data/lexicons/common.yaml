# A word that is listed as itself keeps its place among the adjectives under any attribute name.
version: 1
language: en

attributes:
  colour:
    scale: {more: dark, less: light}
    values:
      grey: [grey, gray]
      red: red
      blue: blue
      green: green
      black: black
      white: white
      yellow: yellow
      orange: orange
      purple: purple
      pink: pink
      brown: brown
      beige: beige
      violet: violet
      turquoise: turquoise
      golden: golden
      navy: navy
  size:
    number: size {}
    values:
      large: [large, big]
      small: [small, little]
      medium: medium-sized
      regular: normal-sized
      huge: huge
      tiny: tiny
      tall: tall
      short: short
      long: long
      wide: wide
      narrow: narrow
  height: {scale: {more: tall, less: short}, measure: "{} tall", number: "with a height of {}"}
  length: {scale: {more: long, less: short}, measure: "{} long", number: "with a length of {}"}
  width: {scale: {more: wide, less: narrow}, measure: "{} wide", number: "with a width of {}"}
  depth: {scale: {more: deep, less: shallow}, measure: "{} deep", number: "with a depth of {}"}
  thickness: {scale: {more: thick, less: thin}, measure: "{} thick", number: "with a thickness of {}"}
  diameter: {scale: {more: large, less: small}, number: "with a diameter of {}"}
  area: {scale: {more: large, less: small}, number: "with an area of {}"}
  weight: {scale: {more: heavy, less: light}, number: "with a weight of {}"}
  price: {scale: {more: expensive, less: cheap}, number: "priced at {}"}
  speed: {scale: {more: fast, less: slow}, number: "with a speed of {}"}
  distance: {scale: {more: far, less: near}, measure: "at a distance of {}", number: "at a distance of {}"}
  duration: {scale: {more: long, less: short}, number: "with a duration of {}"}
  temperature: {scale: {more: warm, less: cold}, measure: "at {}", number: "at {} degrees"}
  strength: {scale: {more: strong, less: weak}, number: "with a strength of {}"}
  rating: {scale: {more: high-rated, less: low-rated}, number: "with a rating of {}"}
  level: {number: "level {}"}
  label: {pattern: "labelled {}"}
  title: {pattern: "titled {}"}
  code: {pattern: "with code {}"}
  sku: {pattern: "with SKU {}"}
  barcode: {pattern: "with barcode {}"}
  isbn: {pattern: "with ISBN {}"}
  url: {pattern: "with URL {}"}
  serial: {pattern: "with serial number {}"}
  material:
    values:
      wood: wooden
      metal: metal
      plastic: plastic
      glass: glass
      leather: leather
      steel: steel
      stone: stone
      paper: paper
      iron: iron
      oak: oak
      cotton: cotton
      silk: silk
      rubber: rubber
      cardboard: cardboard
  age:
    number: "{}-year-old"
    scale: {more: old, less: young}
    values: {old: old, new: new, young: young}
  state:
    values: {open: open, closed: closed, broken: broken, empty: empty, full: full, clean: clean, dirty: dirty}
  city: {pattern: "from {}"}
  number: {number: "numbered {}", pattern: "numbered {}"}
  orientation:
    values:
      front: [facing forward, facing the front]
      back: [facing away, facing backwards]
      left: [facing left, facing to the left]
      right: [facing right, facing to the right]
      up: facing up
      down: facing down
      north: facing north
      south: facing south
      east: facing east
      west: facing west
      upside down: upside-down
  position:
    values: &positions
      left: on the left
      right: on the right
      top: at the top
      on top: [on top, at the top]
      bottom: at the bottom
      centre: in the centre
      center: in the center
      middle: in the middle
      front: at the front
      back: at the back
      top left: in the top left corner
      top right: in the top right corner
      bottom left: in the bottom left corner
      bottom right: in the bottom right corner
      upper left: in the upper left corner
      upper right: in the upper right corner
      lower left: in the lower left corner
      lower right: in the lower right corner
  location: {values: *positions}
  row:
    number: in the {ordinal} row
    pattern: in row {}
    values: {top: in the top row, middle: in the middle row, bottom: in the bottom row}
  column:
    number: in the {ordinal} column
    pattern: in column {}
    values: {left: in the left column, middle: in the middle column, right: in the right column}
  floor: {number: "on the {ordinal} floor", pattern: "on the {} floor", values: {0: on the ground floor}}

relations:
  on: ["on", on top of]
  under: [under, beneath]
  in: [in, inside]
  in-front-of: in front of
  behind: behind
  next-to: [next to, beside]
  near: [near, close to]
  left: [to the left of, left of]
  right: [to the right of, right of]
  above: above
  below: below
  far-from: far from
  contains: containing
  between: between

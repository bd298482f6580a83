# What holds in every language: the kind of each attribute, and which relations mirror each other.
# Within a kind, selection tries attributes in this order.
version: 1

attributes:
  type: {kind: type, aliases: [kind, category]}
  colour: {kind: colour, aliases: [color]}
  size: {kind: size}
  height: {kind: size}
  length: {kind: size}
  width: {kind: size}
  shape: {kind: shape}
  material: {kind: material, aliases: [fabric]}
  age: {kind: age}
  state: {kind: quality, aliases: [condition, status]}
  flavour: {kind: type, aliases: [flavor]}
  brand: {kind: origin, aliases: [make]}
  nationality: {kind: origin}
  origin: {kind: origin, aliases: [country]}
  city: {kind: origin}
  number: {kind: type}
  hasBeard: {kind: feature, aliases: [beard]}
  hasGlasses: {kind: feature, aliases: [glasses]}
  hairColour: {kind: feature, aliases: [hairColor, hair]}
  hasHair: {kind: feature}
  eyeColour: {kind: feature, aliases: [eyeColor, eyes]}
  hasHat: {kind: feature, aliases: [hat]}
  hasSuit: {kind: feature, aliases: [suit]}
  hasShirt: {kind: feature, aliases: [shirt]}
  hasTie: {kind: feature, aliases: [tie]}
  orientation: {kind: orientation, aliases: [facing]}
  position: {kind: position, aliases: [side]}
  location: {kind: position, aliases: [place, room]}
  y-dimension: {kind: position}
  x-dimension: {kind: position}
  row: {kind: position}
  column: {kind: position}
  floor: {kind: position}
  vpos: {kind: position}
  hpos: {kind: position}
  gender: {kind: gender, aliases: [sex]}

relations:
  on: {inverse: under, aliases: [on-top-of, atop]}
  under: {inverse: above, aliases: [beneath, underneath]}
  in: {inverse: contains, aliases: [inside]}
  in-front-of: {inverse: behind}
  behind: {inverse: in-front-of}
  next-to: {inverse: next-to, aliases: [beside]}
  near: {inverse: near, aliases: [close-to]}
  left: {inverse: right, aliases: [left-of, to-the-left-of]}
  right: {inverse: left, aliases: [right-of, to-the-right-of]}
  above: {inverse: below, aliases: [over]}
  below: {inverse: above}
  far-from: {inverse: far-from}
  contains: {inverse: in}
  between: {}

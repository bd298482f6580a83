version: 1
language: en

attributes:
  shape:
    values:
      round: round
      square: square
      oval: oval
      cube: cubic
      cone: conical
      sphere: spherical
      cylinder: cylindrical
      circle: circular
      triangle: triangular
      rectangle: rectangular
      star: star-shaped
      heart: heart-shaped
  hpos: {values: {left: on the left, centre: in the centre, right: on the right}}
  vpos: {values: {top: at the top, centre: at mid height, bottom: at the bottom}}

combinations:
  - {when: {hpos: left, vpos: top}, say: at the top left}
  - {when: {hpos: right, vpos: top}, say: at the top right}
  - {when: {hpos: left, vpos: centre}, say: at the middle left}
  - {when: {hpos: right, vpos: centre}, say: at the middle right}
  - {when: {hpos: left, vpos: bottom}, say: at the bottom left}
  - {when: {hpos: right, vpos: bottom}, say: at the bottom right}

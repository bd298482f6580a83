version: 1
language: en

# TUNA's grid of three rows and five columns.
attributes:
  y-dimension:
    number: in the {ordinal} row
    values:
      1: [in the top row, at the top, in the first row]
      2: [in the middle row, in the second row]
      3: [in the bottom row, at the bottom, in the third row]
  x-dimension:
    number: in the {ordinal} column
    values:
      1: [on the far left, in the first column]
      3: [in the middle column, in the third column]
      5: [on the far right, in the fifth column]

combinations:
  - {when: {x-dimension: 1, y-dimension: 1}, say: [in the top left corner, at the top left]}
  - {when: {x-dimension: 2, y-dimension: 1}, say: in the second column of the top row}
  - {when: {x-dimension: 3, y-dimension: 1}, say: [at the top centre, in the middle of the top row]}
  - {when: {x-dimension: 4, y-dimension: 1}, say: in the fourth column of the top row}
  - {when: {x-dimension: 5, y-dimension: 1}, say: [in the top right corner, at the top right]}
  - {when: {x-dimension: 1, y-dimension: 2}, say: on the far left of the middle row}
  - {when: {x-dimension: 2, y-dimension: 2}, say: in the second column of the middle row}
  - {when: {x-dimension: 3, y-dimension: 2}, say: [in the middle, in the centre]}
  - {when: {x-dimension: 4, y-dimension: 2}, say: in the fourth column of the middle row}
  - {when: {x-dimension: 5, y-dimension: 2}, say: on the far right of the middle row}
  - {when: {x-dimension: 1, y-dimension: 3}, say: [in the bottom left corner, at the bottom left]}
  - {when: {x-dimension: 2, y-dimension: 3}, say: in the second column of the bottom row}
  - {when: {x-dimension: 3, y-dimension: 3}, say: [at the bottom centre, in the middle of the bottom row]}
  - {when: {x-dimension: 4, y-dimension: 3}, say: in the fourth column of the bottom row}
  - {when: {x-dimension: 5, y-dimension: 3}, say: [in the bottom right corner, at the bottom right]}

# Said in place of an exact position, where no other object in the scene would then fit.
regions:
  - {when: {y-dimension: 1}, say: on top}
  - {when: {x-dimension: [1, 2], y-dimension: 1}, say: in the top left}
  - {when: {x-dimension: [4, 5], y-dimension: 1}, say: in the top right}
  - {when: {x-dimension: [1, 2], y-dimension: 2}, say: in the middle left}
  - {when: {x-dimension: [4, 5], y-dimension: 2}, say: in the middle right}
  - {when: {x-dimension: [1, 2], y-dimension: 3}, say: in the bottom left}
  - {when: {x-dimension: [4, 5], y-dimension: 3}, say: in the bottom right}
  - {when: {x-dimension: [1, 2]}, say: on the left}
  - {when: {x-dimension: [4, 5]}, say: on the right}

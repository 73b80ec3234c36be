display-name: Frost
description: Wide, slippery avenues with no dead end.
difficulty: EASY
algorithm: BRAIDED
complexity: 0.4
path-width: 4
wall-thickness: 2
wall-height: 5
advanced:
  braid-chance: 1
palette:
  floor: [packed_ice@3, blue_ice]
  wall: [snow_block@5, packed_ice@2, calcite]
  ceiling: [light_blue_stained_glass]
  cap: [snow_block]
decoration:
  cap-chance: 1
  light-spacing: 3
  entrance-marker: lapis_block
  exit-marker: diamond_block

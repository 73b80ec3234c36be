display-name: Hedge
description: A garden of long, straight walks between flowering hedges.
difficulty: EASY
path-width: 2
wall-thickness: 1
wall-height: 3
advanced:
  branching: 0.1
  turn-bias: 0.25
palette:
  floor: [moss_block@6, coarse_dirt@2, rooted_dirt]
  # Leaves that are not persistent decay where there is no log.
  wall: ['oak_leaves[persistent=true]@5', 'azalea_leaves[persistent=true]@2']
  ceiling: [glass]
  cap: ['flowering_azalea_leaves[persistent=true]']
decoration:
  cap-chance: 0.3
  light-spacing: 5
  light: shroomlight

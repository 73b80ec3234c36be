display-name: Temple
description: Tall sandstone walls in diagonal bands, with many short branches.
complexity: 0.2
path-width: 3
wall-thickness: 2
wall-height: 7
palette:
  pattern: SECTIONS
  section-size: 5
  floor: [smooth_sandstone, orange_terracotta, smooth_sandstone, blue_terracotta]
  wall: [sandstone, cut_sandstone, cut_red_sandstone]
  ceiling: [smooth_sandstone]
  cap: [chiseled_sandstone]
decoration:
  cap-chance: 1
  light-spacing: 2
  light: ochre_froglight

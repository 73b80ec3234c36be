display-name: Dungeon
description: Dark, roofed tunnels with loops, and lava in the walls for those who dig.
difficulty: HARD
algorithm: BRAIDED
complexity: 0.9
path-width: 2
wall-thickness: 3
wall-height: 4
roof: true
advanced:
  braid-chance: 0.2
palette:
  floor: [cobbled_deepslate@5, deepslate_tiles@3, cracked_deepslate_tiles]
  wall: [deepslate_bricks@6, cracked_deepslate_bricks@2, mossy_cobblestone]
  ceiling: [deepslate_tiles]
  cap: [chiseled_deepslate]
  wall-inlay: ['lava[level=0]@3', deepslate_gold_ore]
decoration:
  cap-chance: 0.1
  inlay-chance: 0.2
  light-spacing: 7
  light: crying_obsidian

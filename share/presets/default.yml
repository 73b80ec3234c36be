# What maze-world builds when no preset is named. Copy it to start one of your own.
display-name: Default
description: Weathered stone brick under an open sky.
algorithm: PERFECT
complexity: 0.7
path-width: 3
wall-thickness: 1
wall-height: 4
roof: false
palette:
  floor: [polished_andesite@6, stone_bricks@3, cracked_stone_bricks]
  wall: [stone_bricks@7, mossy_stone_bricks@2, cracked_stone_bricks]
  ceiling: [stone_bricks]
  cap: [polished_tuff@3, chiseled_tuff]
decoration:
  cap-chance: 0.25
  light-spacing: 4
  light: sea_lantern
  entrance-marker: emerald_block
  exit-marker: gold_block

# Saves and schematics, read by prismarine-nbt and prismarine-schematic.
load ../helpers
load ../chunks

prismarine() {
    node "$BATS_TEST_DIRNAME/minecraft.js" "$@"
}

@test "level.dat has the seed, the spawn and the name, in tags of the game's types" {
    beta-world --seed -8000000000000000001 --size 1x1 >world.wp
    to-mcr save --name 'Été "1"' world.wp
    prismarine level save/level.dat >read.txt
    same "$(head -n 1 read.txt)" "-8000000000000000001	$(grid-info spawn world.wp)	19132	Été \"1\""
    same "$(tail -n 1 read.txt)" 'LastPlayed:long LevelName:string RandomSeed:long SizeOnDisk:long SpawnX:int SpawnY:int SpawnZ:int Time:long rainTime:int raining:byte thunderTime:int thundering:byte version:int'
}

@test "a chunk has its blocks, data, light, chests and spawner" {
    beta-world --seed 407 --at 2,3 --size 1x1 >world.wp
    to-mcr save world.wp
    region=save/region/r.0.0.mcr
    same "$(prismarine types $region 2,3)" 'BlockLight:byteArray Blocks:byteArray Data:byteArray Entities:list HeightMap:byteArray LastUpdate:long SkyLight:byteArray TerrainPopulated:byte TileEntities:list xPos:int zPos:int'
    for array in Blocks Data SkyLight BlockLight; do
        same "$(prismarine array $region 2,3 $array | sha)" "$(to-raw "${array,,}" world.wp | sha)"
    done
    same "$(prismarine entities $region 2,3)" \
        "$(to-tsv chests world.wp | tail -n +2 && to-tsv dungeons world.wp | tail -n +2)"
}

@test "the height map runs along x, looks through glass, and is 0 in the Nether" {
    chunks 'y < x + 16 + 2 * z ? 1 : y == 100 ? 20 : 0' >world.wp
    to-mcr save world.wp
    same "$(prismarine array save/region/r.-1.0.mcr -1,0 HeightMap | sha)" "$(volume 16x16x1 'z + 2 * x' | sha)"
    sed 's/^set seed 7$/&\nset dimension nether/' world.wp | to-mcr save
    same "$(prismarine array save/DIM-1/region/r.0.0.mcr 0,0 HeightMap | sha)" "$(volume 16x16x1 0 | sha)"
}

@test "a Beta window is a schematic with each block in its place" {
    chunks 'x == 15 && z == 2 && y == 70 ? 17 : x == -16 && z == 15 && y == 3 ? 56 : y < 9' 'y == 70' |
        to-schem >land.schem
    same "$(prismarine blocks land.schem 31,70,2 0,3,15 0,3,14 31,70,3 | xargs)" \
        '32,128,16 spruce_log/y diamond_ore stone air'
}

@test "every Beta block with any data is a state that Minecraft 1.21 has" {
    chunks 'y % 97' z | to-schem >all.schem
    [[ $(prismarine unknown all.schem) =~ ^of\ [34][0-9][0-9]$ ]]
}

@test "every Beta item is one that Minecraft 1.21 has" {
    printf '%s\n' {256..359}:0 2256:0 2257:0 263:1 351:{1..15} | xargs -n 27 | while read -ra stacks; do
        chest "${stacks[@]}" | to-schem >chest.schem
        prismarine items chest.schem
    done >items.txt
    same "$(sort -u items.txt | grep -cv '?')" 122
}

@test "a maze is a schematic of its own size" {
    maze-world --seed 7 --size 5x3 --path-width 3 --wall-thickness 1 --wall-height 4 | to-schem >maze.schem
    prismarine blocks maze.schem 2,1,2 0,1,0 >read.txt
    same "$(head -n 2 read.txt | xargs)" '21,5,13 air'
    [[ $(tail -n 1 read.txt) != air ]]
}

@test "version 3 nests the same blocks under a root with no name" {
    building 2x1x1 air,stone x | to-schem --format-version 3 --name Two >two.schem
    same "$(prismarine tree two.schem)" '	{"Schematic":{"Version":3,"DataVersion":3953,"Width":2,"Height":1,"Length":1,"Metadata":{"Name":"Two"},"Blocks":{"Palette":{"minecraft:air":0,"minecraft:stone":1},"Data":[0,1]}}}'
}

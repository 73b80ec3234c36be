# Hand-made NBT, and a played save made of it. Tags are text for printf %b.

# number BYTES VALUE: highest byte first.
number() {
    local shift
    for ((shift = 8 * $1 - 8; shift >= 0; shift -= 8)); do
        printf '\\x%02x' $(($2 >> shift & 255))
    done
}

counted() { local LC_ALL=C; printf '%s%s' "$(number 2 ${#1})" "$1"; }
tag() { printf '\\x%02x%s%s' "$1" "$(counted "$2")" "${3-}"; }

# Each takes a name and a value. A compound takes its members, and a list those of each compound.
byte() { tag 1 "$1" "$(number 1 "$2")"; }
short() { tag 2 "$1" "$(number 2 "$2")"; }
int() { tag 3 "$1" "$(number 4 "$2")"; }
long() { tag 4 "$1" "$(number 8 "$2")"; }
string() { tag 8 "$1" "$(counted "$2")"; }
compound() { tag 10 "$1" "$2\\x00"; }
list() { tag 9 "$1" "\\x0a$(number 4 $(($# - 1)))$(printf '%s\\x00' "${@:2}")"; }

# entity ID X Y Z, and stack SLOT ID COUNT: the members that each starts with.
entity() { string id "$1" && int x "$2" && int y "$3" && int z "$4"; }
stack() { byte Slot "$1" && short id "$2" && byte Count "$3" && short Damage 0; }

# array NAME COUNT: a byte array of what is on standard input, as bytes.
array() {
    printf '%b' "$(tag 7 "$1" "$(number 4 "$2")")"
    head -c "$2"
}

# level MEMBERS: the file level.dat, for seed 7.
level() {
    printf '%b' "$(compound '' "$(compound Data "$(long RandomSeed 7)$1")")" | gzip
}

# played_save FOLDER: chunk 0,0 as a game with a mod might leave it. On stone at y = 10 and z = 0
# stand, from x = 0: a chest, a sign, a lit furnace, a spawner, a block of the mod's, and a chest
# that has never been opened.
played_save() {
    mkdir -p "$1/region"
    level "$(int version 19132 && string LevelName 'Grüne Bucht' && long Time 1234567 &&
        int SpawnX 3 && int SpawnY 64 && int SpawnZ 5 && compound Player "$(short Health 17)")" \
        >"$1/level.dat"
    {
        printf '%b' "$(tag 10 '' && tag 10 Level && long LastUpdate 1234567)"
        volume 16x16x128 'y < 10 ? 1 : y > 10 || z || x > 5 ? 0 : substr("054063062052200054", 3 * x + 1, 3)' |
            array Blocks 32768
        for name in Data BlockLight SkyLight; do array $name 16384 </dev/zero; done
        volume 16x16x1 77 | array HeightMap 256
        printf '%b' "$(
            int zPos 0 && int xPos 0 && byte TerrainPopulated 1
            list Entities "$(string id Wolf && string Owner Player)"
            list TileEntities \
                "$(entity Chest 0 10 0 && string Lock open-sesame && list Items \
                    "$(stack 0 276 1 && compound tag "$(string Spell sharpness)")" \
                    "$(stack 1 264 3)" "$(stack 40 3 1 && string Note far-slot)")" \
                "$(entity Sign 1 10 0 && string Text1 Café)" \
                "$(entity Furnace 2 10 0 && short BurnTime 1326)" \
                "$(entity MobSpawner 3 10 0 && string EntityId Skeleton && short Delay 347)" \
                "$(entity Machine 4 10 0)"
            printf '\\x00%s\\x00' "$(int ModVersion 3)"
        )"
    } | gzip >"$1/chunk.gz"
    {
        printf '%b' "$(number 3 2 && number 1 1)" && head -c 4092 /dev/zero
        printf '%b' "$(number 4 1310000000)" && head -c 4092 /dev/zero
        printf '%b' "$(number 4 $(($(wc -c <"$1/chunk.gz") + 1)) && number 1 1)"
        cat "$1/chunk.gz"
    } >"$1/region/r.0.0.mcr"
    truncate -s $((3 * 4096)) "$1/region/r.0.0.mcr"
    rm "$1/chunk.gz"
}

# number_at FILE OFFSET: the four bytes there.
number_at() {
    od -An -j "$2" -N4 -tu4 --endian=big "$1" | tr -d ' '
}

# first_chunk FOLDER: the NBT of chunk 0,0. gzip inflates a zlib record too, once it has gzip's
# header, and then complains of the checksum.
first_chunk() {
    local file=$1/region/r.0.0.mcr start skip=0
    start=$((($(number_at "$file" 0) >> 8) * 4096))
    {
        if (($(number_at "$file" $((start + 1))) % 256 == 2)); then
            printf '\x1f\x8b\x08\0\0\0\0\0\0\0'
            skip=2
        fi
        tail -c +$((start + 6 + skip)) "$file"
    } | gzip -dc 2>/dev/null || true
}

# holds FILE TAGS: the file has those bytes in it.
holds() {
    [[ $(od -An -v -tx1 "$1" | tr -d '\n') == *"$(printf '%b' "$2" | od -An -v -tx1 | tr -d '\n')"* ]]
}

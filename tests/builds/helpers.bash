# For the suites that build the project again in other ways.
load ../helpers

# build_as NAME MAKE-ARGUMENT...: builds in a folder of that name, and sets $built to it.
build_as() {
    built=$BUILD/other/$1
    shift
    make -s -C "$ROOT" -j"$(nproc)" BUILD="$built" LIBRARY_FILES= "$@"
}

# build_foreign NAME CC AR MAKE-ARGUMENT...: likewise, for a system of which we have only the C
# library. Each other library is a stand-in, with the headers and names of this machine's copy.
build_foreign() {
    local packages=$BUILD/other/$1/packages header name
    mkdir -p "$packages"/{include,lib}
    for header in /usr/include/{,*-linux-gnu/}{png,zlib,zconf,yaml,tiff,microhttpd}*.h /usr/include/geotiff; do
        [[ ! -e $header ]] || cp -pRL "$header" "$packages/include"
    done
    while read -r name; do
        nm -D --defined-only "$(cc -print-file-name="lib$name.so")" |
            awk '$2 == "T" { sub(/@.*/, "", $3); print "void " $3 "(void) {}" }' | sort -u >"$name.c"
        $2 -c "$name.c"
        $3 rcs "$packages/lib/lib$name.a" "$name.o"
    done < <(grep -oE ' -l[a-z]+' "$BUILD/members" | sed 's/ -l//; /^m$/d')
    build_as "$1" CC="$2" AR="$3" PACKAGES="$packages" "${@:4}"
}

# only PROGRAM...: an argument for make that leaves out each source that those programs do not use,
# going by the objects of the main build.
only() (
    cd "$ROOT" || exit
    printf 'LEFT_OUT='
    # shellcheck disable=SC2046 # no source has a space in its name
    nm -Ag "$BUILD"/obj/{cmd/*/*,tests/unit/library}.o \
        $(grep -oE '[^ ]+\.o' "$BUILD/members") | awk -v wanted=" $* " '
        function use(source,    names, count) {
            if (is_used[source]++)
                return
            for (count = split(needs[source], names); count > 0; count--)
                use(home[names[count]])
        }
        {
            source = $0
            sub(/.*\/obj\//, "", source)
            sub(/\.[0-9]+\.o:.*/, ".simd.c", source)
            sub(/\.o:.*/, ".c", source)
            needs[source] = needs[source] ($(NF - 1) == "U" ? " " $NF : "")
            if ($(NF - 1) != "U")
                home[$NF] = source
        }
        END {
            for (source in needs)
                if (split(source, part, /[\/.]/) && part[1] != "lib" && index(wanted, " " part[3] " "))
                    use(source)
            for (source in needs)
                if (!is_used[source])
                    printf " %s", source
        }'
)

# Between them, these run every stage of every generator. Run them in a folder that has their tables.
PIPELINES=(
    'beta-world --seed gargamel --at -3,-2 --size 5x4'
    'beta-world --seed 404 --at 784425,0 --size 2x1'
    'beta-world --seed 404 --dimension nether --size 2x2'
    'beta-world --seed 404 --dimension sky --size 2x2'
    'civ-world --seeds 1990..1999'
    'civ-world --seed 7 --rules dos --size 120x70'
    'maze-world --seed -7 --size 90x61 --complexity 0.3 --braid-chance 0.4'
    'orebound-world --seed ksdyfnwt --preview'
    'orebound-world --seed 2 --preview --recipe canyon'
    'orebound-world --seed 3 --preview --recipe volcano'
    'orebound-world --seed 4 --preview --recipe inland --latitude 0.5'
    'orebound-world --seed ksdyfnwt --size 501x450 --until rivers'
    'orebound-world --seed 7 --size 701x650 --generator 2 --waterfalls --river river.csv --road road.csv --varieties varieties.csv'
)

write_tables() {
    printf '%s\n' x,z 300,300 400,380 690,400 >river.csv
    printf '%s\n' x,z 280,380 350,250 >road.csv
    printf '%s\n' name,like,share,min-height moor,grassland,1,6 larch,spruce,0.5,0 >varieties.csv
}

generators() {
    local pipeline
    for pipeline in "${PIPELINES[@]}"; do
        $pipeline --print | sed '1d; s/^noise /noise-/; s/ .*//'
    done | sort -u
    printf '%s\n' noise plan
}

fingerprints() {
    local pipeline
    for pipeline in "${PIPELINES[@]}"; do
        $pipeline | sha || return
    done
}

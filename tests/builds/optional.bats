#!/usr/bin/env bats
load helpers

@test "without libyaml and libtiff, make leaves out only what needs them, and says so" {
    mkdir absent
    echo '#error absent' | tee absent/yaml.h >absent/tiffio.h
    make -n -C "$ROOT" BUILD="$PWD/build" CPPFLAGS="-I$PWD/absent" >commands
    grep -q -- '-o [^ ]*/bin/maze-grow .* -lpng' commands
    run ! grep -E -- '-lyaml|-ltiff|(preset|-tiff|geotiff/[a-z]*)\.c' commands
    grep -q 'left out maze-preset,' commands
    grep -q 'left out from-tiff to-tiff,' commands
}

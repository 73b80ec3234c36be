# For the suites that build the project again in other ways.
load ../helpers

# build_as NAME MAKE-ARGUMENT...: builds in a folder of that name, and sets $built to it.
build_as() {
    built=$BUILD/other/$1
    shift
    make -s -C "$ROOT" -j"$(nproc)" BUILD="$built" "$@"
}

# Every example in the manual and the README really runs, each page's in an empty folder.
load ../helpers
load python

setup_file() {
    find_python
}

examples_of_page() {
    sed -n '/^\.Sh EXAMPLES/,/^\.Sh /p' "$1" | sed -n '/^\.Bd -literal/,/^\.Ed/p' |
        sed '/^\.Bd/d; /^\.Ed/d; s/\\&//g; s/\\-/-/g; s/\\e/\\/g'
}

# runs_clean NAME: the script on standard input is not empty, and no command in it fails, even in
# the middle of a pipeline. So head must read to the end.
runs_clean() (
    mkdir "$1" && cd "$1" && cat >.example || exit
    [[ -s .example ]] || echo "$1 has no example"
    timeout 300 bash --posix -e -o pipefail -c 'head() { command head "$@" && cat >/dev/null; }
        . ./.example' </dev/null >.output 2>.errors || echo "$1 failed: $(cat .errors)"
)

@test "the examples of every manual page run" {
    for page in "$ROOT"/man/*; do
        examples_of_page "$page" | runs_clean "${page##*/}"
    done >failures
    diff /dev/null failures
}

@test "the pipelines in the README run" {
    # shellcheck disable=SC2016 # these are Markdown's backquotes
    sed -n '/^```sh/,/^```/p' "$ROOT/README.md" | sed '/^```/d' | runs_clean README | diff /dev/null -
}

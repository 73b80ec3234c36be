# shellcheck shell=sh disable=SC2154
# What the scripts share. Each has set $here to its own folder, and sets $help.

# The stages are beside the script in a build, and in libexec once installed.
stages=$(CDPATH='' cd -- "$here/../libexec/worldpipe" 2>/dev/null || CDPATH='' cd -- "$here" && pwd)

# pipeline PIPELINE ARGUMENT...: gives the arguments to the stages and runs them; see plan(1).
pipeline() {
    exec "$stages/plan" --name "${0##*/}" --usage "$help" --path "$stages" -- "$@"
}

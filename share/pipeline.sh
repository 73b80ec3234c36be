# shellcheck shell=sh
# What the pipeline scripts share. A script sets $help, and ends by calling
#
#     pipeline '
#         first-stage   --seed= --preview |
#         second-stage  --depth=
#     ' "$@"
#
# Each option that the user gives goes to every stage that lists it; one listed with "=" takes a
# value. A script may name options of its own, in the same form, in $own_options. It may also
# define adjust(), which runs once the options are read and can call given, give and skip.

script=${0##*/}
help='' own_options=''
adjust() { :; }

# The stages are beside the script in a build, and in libexec once installed.
# shellcheck disable=SC2154 # the script has set $here
stages=$(CDPATH='' cd -- "$here/../libexec/worldpipe" 2>/dev/null || CDPATH='' cd -- "$here" && pwd)
PATH=$stages:$PATH

newline='
'

# die STATUS MESSAGE: fails as a stage does, so that the rest of a pipeline fails in silence.
die() {
    printf '%s: %s' "$script" "$2" | tr '\000-\037' '?' >&2
    echo >&2
    [ ! -p /dev/stdout ] || printf 'worldpipe 1\nabort %s\n' "$1" 2>/dev/null
    exit "$1"
}

# quote TEXT: sets $quoted to one word that sh reads back as TEXT.
quote() {
    case $1 in
    '' | *[!A-Za-z0-9_.,:/=+@%-]*)
        quoted="'" _rest=$1
        while [ "${_rest#*\'}" != "$_rest" ]; do
            quoted=$quoted${_rest%%\'*}"'\\''"
            _rest=${_rest#*\'}
        done
        quoted=$quoted$_rest"'"
        ;;
    *) quoted=$1 ;;
    esac
}

# slot KIND NAME: sets $slot to the name of the variable that holds that fact about NAME.
slot() {
    case $2 in
    '' | *[!a-z0-9-]*) die 2 "\"$2\" is not the name of a stage or option" ;;
    esac
    slot=_pipeline_$1_ _rest=$2
    while [ "${_rest#*-}" != "$_rest" ]; do
        slot=$slot${_rest%%-*}_
        _rest=${_rest#*-}
    done
    slot=$slot$_rest
}

# given OPTION: whether the user gave --OPTION. Sets $value to its value.
given() {
    slot option "$1"
    eval "value=\${$slot-}; [ \"\${$slot+set}\" ]"
}

# give STAGE WORD...: adds arguments to a stage. The user's options follow them, and so win.
give() {
    slot arguments "$1"
    shift
    for _word; do
        quote "$_word"
        eval "$slot=\"\${$slot-} \$quoted\""
    done
}

# skip STAGE: leaves a stage out.
skip() {
    slot skip "$1"
    eval "$slot=yes"
}

read_options() {
    while [ $# -gt 0 ]; do
        _name=${1%%=*}
        case $_name in
        --help | --version) inform "$_name" ;;
        --*[!a-z0-9-]*) die 2 "unknown option \"$1\"; try $script --help" ;;
        --?*) ;;
        *) die 2 "unexpected argument \"$1\"; try $script --help" ;;
        esac
        case " $_known " in
        *[[:space:]]"$_name="[[:space:]]*)
            if [ "$_name" != "$1" ]; then
                value=${1#*=}
            else
                [ $# -gt 1 ] || die 2 "$_name needs a value; try $script --help"
                value=$2
                shift
            fi
            ;;
        *[[:space:]]"$_name"[[:space:]]*)
            [ "$_name" = "$1" ] || die 2 "$_name takes no value"
            value=''
            ;;
        *) die 2 "unknown option \"$_name\"; try $script --help" ;;
        esac
        slot option "${_name#--}"
        eval "$slot=\$value"
        shift
    done
}

inform() {
    if [ "$1" = --version ]; then
        value=$(grid-info --version) && say "$script ${value#* }"
    else
        say "$help

Every pipeline also takes:
  --seeds A..B     grow a batch of worlds; with --seeds -, read one seed a line
  --until PROGRAM  stop after that stage
  --print          show the pipeline, ready to paste and edit, and do not run it
  --help, --version"
    fi
    exit
}

say() {
    printf '%s\n' "$1" 2>/dev/null || die 1 'cannot write the output'
}

# add_stage STAGE WORD...: adds one line of the script's pipeline to $_command.
add_stage() {
    _stage=$1 _line=$1
    shift
    for _item; do
        case $_item in
        --*=)
            _name=${_item%=}
            ! given "${_name#--}" || give "$_stage" "$_name" "$value"
            ;;
        --*) ! given "${_item#--}" || give "$_stage" "$_item" ;;
        *) _line="$_line $_item" ;;
        esac
    done
    slot arguments "$_stage"
    eval "_line=\$_line\${$slot-}"
    slot skip "$_stage"
    eval "[ \"\${$slot-}\" ]" || _command=${_command:+$_command |$newline}$_line
}

pipeline() {
    _plan="$1|" _known="$1 $own_options --until= --print" _command='' _names='' _stage=''
    shift
    set -f
    read_options "$@"
    adjust
    while [ -n "$_plan" ]; do
        # shellcheck disable=SC2086 # a line is split into its words
        add_stage ${_plan%%|*}
        _plan=${_plan#*|} _names="$_names $_stage"
        if given until && [ "$value" = "$_stage" ]; then break; fi
    done
    if given until && [ "$value" != "$_stage" ]; then
        die 2 "--until takes one of$_names, not \"$value\""
    fi
    if given print; then
        quote "$stages"
        say "PATH=$quoted:\$PATH$newline$_command"
        exit
    fi
    [ ! -t 1 ] || die 2 "a stream is not for a terminal; try $script ... | grid-render > world.png"
    eval "$_command"
}

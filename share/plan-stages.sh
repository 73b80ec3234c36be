# shellcheck shell=sh
# usage: sh plan-stages.sh FOLDER PIPELINE STREAMS
# For worldpipe.mk. Writes each stage's command to FOLDER/N-NAME.sh, touching only the files whose
# text changes, and prints the stages' names. STREAMS are the files that make itself looks after.
set -eu

folder=$1 pipeline=$2 streams=$3

# One command a line: the input is cut at each | that is outside quotes.
split_pipeline() {
    awk '{
        for (i = 1; i <= length($0); i++) {
            c = substr($0, i, 1)
            if (c == "\\" && quote != "\047") c = c substr($0, ++i, 1)
            else if (c == quote) quote = ""
            else if (quote == "" && (c == "\"" || c == "\047")) quote = c
            if (c == "|" && quote == "") { print command; command = "" }
            else command = command c
        }
    } END { print command }'
}

# What a script prints would lack a redirection, so a script that may have one is run whole.
is_plain_script() {
    case $1 in *'<'*) return 1 ;; esac
    case ${1%% *} in
    beta-world | civ-world | maze-world | orebound-world) ;;
    *) return 1 ;;
    esac
}

expand_scripts() {
    while read -r command; do
        if [ -z "$command" ]; then
            echo "worldpipe.mk: a stage is missing from \"$pipeline\"" >&2
            exit 2
        elif is_plain_script "$command"; then
            printed=$(eval "$command --print" </dev/null)
            printf '%s\n' "$printed" | sed 1d | split_pipeline
        else
            printf '%s\n' "$command"
        fi
    done
}

# Sums of the files that a command names, so that editing one changes the stage's text.
sum_inputs() {
    printf '%s\n' "$1" | xargs printf '%s\n' | sed 's/^<//; s/^--[a-z-]*=//' | while read -r word; do
        case " $streams " in *" $word "*) continue ;; esac
        [ ! -f "$word" ] || printf '# %s\n' "$(cksum <"$word")"
    done
}

update() {
    printf '%s\n' "$2" | cmp -s - "$1" || printf '%s\n' "$2" >"$1"
}

commands=$(printf '%s\n' "$pipeline" | split_pipeline | expand_scripts)
version=$(grid-info --version) names='' count=0
mkdir -p "$folder"
while read -r command; do
    count=$((count + 1))
    name=$count-$(printf %s "${command%% *}" | tr -c 'A-Za-z0-9-' _)
    names="$names $name"
    update "$folder/$name.sh" "$(printf '# %s, after%s\n' "${version#* }" "${names% *}" &&
        sum_inputs "$command" && printf '%s\n' "$command")"
done <<END
$commands
END
update "$folder/stages" "$names"
echo "$names"

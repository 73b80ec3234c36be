# Bash completion for worldpipe and its four pipeline scripts. It asks the programs themselves.

# _worldpipe_choices OPTION COMMAND...: the words that an option, or a script's knob, takes.
_worldpipe_choices() {
    "${@:2}" --describe 2>/dev/null | awk -F '\t' -v name="$1" '
        $1 == name || substr($1, index($1, ".") + 1) == name {
            gsub(/\|/, " ", $6)
            print $2 == "flag" && name ~ /\./ ? "yes no" : $6
        }'
}

_worldpipe_names() {
    "$@" --describe 2>/dev/null | cut -f1 | sed 1d
}

_worldpipe_complete() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=("${COMP_WORDS[0]}") choices=''

    # Bash makes a word of each equals sign.
    if [[ $word == = ]]; then
        word=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [[ ${command[0]##*/} == worldpipe ]] && ((COMP_CWORD > 1)); then
        command+=("${COMP_WORDS[1]}")
        [[ ${command[1]} != noise ]] || ((COMP_CWORD == 2)) || command+=("${COMP_WORDS[2]}")
    fi

    if [[ ${command[*]##*/} == worldpipe ]]; then
        choices="help list makefile path share $("${command[0]}" list)"
    elif [[ $previous == path ]]; then
        choices=--python
    elif [[ $previous == help ]]; then
        choices=$("${command[0]}" list)
    elif [[ $previous == --since || $previous == --until ]]; then
        choices=$("${command[@]}" --print 2>/dev/null | sed '1d; s/ .*//')
    elif [[ $previous == --set ]]; then
        choices=$(_worldpipe_names "${command[@]}" | sed 's/$/=/')
        compopt -o nospace 2>/dev/null
    elif [[ $word == -* && ${command[*]} == *-world ]]; then
        choices=$("${command[@]}" --help | sed '/^example/,/^$/d' | grep -oE -- ' --[a-z0-9-]+')
    elif [[ $word == -* ]]; then
        choices="--help --describe --version $(_worldpipe_names "${command[@]}" | sed 's/^/--/')"
    elif [[ $previous == --* || $previous == *.* ]]; then
        choices=$(_worldpipe_choices "${previous#--}" "${command[@]}")
    fi
    COMPREPLY=() # the bash of macOS has no mapfile
    while read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$choices" -- "$word" | sort -u)
}

complete -o default -F _worldpipe_complete worldpipe beta-world civ-world maze-world orebound-world

# Bash completion for worldpipe and its four pipeline scripts. It asks the programs themselves.

_worldpipe_complete() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=("${COMP_WORDS[0]}") choices=''

    if [[ ${command[0]##*/} == worldpipe ]]; then
        if ((COMP_CWORD == 1)); then
            choices="help list makefile path share $("${command[0]}" list)"
        elif [[ $previous == help ]]; then
            choices=$("${command[0]}" list)
        else
            command+=("${COMP_WORDS[1]}")
        fi
    fi
    if [[ $previous == --until ]]; then
        choices=$("${command[@]}" --print 2>/dev/null | sed '1d; s/ .*//')
    elif [[ $word == -* ]]; then
        choices=$("${command[@]}" --help 2>/dev/null | grep -oE -- '(^ +|, )--[a-z0-9-]+' | tr -d ,)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _worldpipe_complete worldpipe beta-world civ-world maze-world orebound-world

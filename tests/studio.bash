# Starting the Studio's server, and asking it for things.

# serve [ARGUMENT...]: starts a Studio, with its cache under ./tmp. Sets $url and $server.
serve() {
    mkdir -p tmp
    rm -f address
    mkfifo address
    TMPDIR=$PWD/tmp "${STUDIO-studio}" --no-open "$@" >address 2>server.log 3>&- &
    server=$!
    read -r url <address
}

# stop SIGNAL
stop() {
    local id=$server
    server=''
    kill "-$1" "$id"
    wait "$id"
}

teardown() {
    [[ -z ${server-} ]] || stop TERM
}

fetch() {
    curl -sSg --noproxy '*' --max-time 120 --path-as-is "$@"
}

# get PATH [OPTION...]: the answer, which must be a success.
get() {
    fetch -f "${@:2}" "$url$1"
}

# upload FILE: the name that the Studio gives it.
upload() {
    get "upload/$1" --data-binary "@$1"
}

# answers STATUS PATTERN ADDRESS [OPTION...]: the body, with | for line ends, matches the pattern.
answers() {
    local status said
    status=$(fetch -o body -w '%{http_code}' "${@:4}" "$3")
    said=$(tr '\n' '|' <body)
    # shellcheck disable=SC2053 # it is a pattern
    [[ $status == "$1" && $said == $2 ]] && return
    printf '%s\ngave %s %s\nexpected %s %s\n' "$3" "$status" "$said" "$1" "$2" >&2
    return 1
}

# query_of: the table that `open` gives, as a query. Its values must need no escapes.
query_of() {
    sed 1d | tr '\t' = | paste -sd '&' -
}

# own_tree: a copy of the build, as tree/, whose Studio `serve` then starts.
own_tree() {
    mkdir -p tree/bin tree/share/worldpipe
    ln -s "$BUILD"/bin/* tree/bin
    rm tree/bin/studio
    cp "$(command -v studio)" tree/bin
    cp -R "$ROOT"/share/{palettes,presets,recipes} tree/share/worldpipe
    STUDIO=$PWD/tree/bin/studio
}

# before STAGE COMMAND: in that tree, the stage first runs the command, whenever it has work to do.
before() {
    rm "tree/bin/$1"
    cat >"tree/bin/$1" <<END
#!/bin/sh
case \$1 in --describe | --help) ;; *) $2 ;; esac
exec "$BUILD/bin/$1" "\$@"
END
    chmod +x "tree/bin/$1"
}

# eventually COMMAND...: it succeeds within half a minute.
eventually() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.05
    done
    return 1
}

is_gone() {
    ! kill -0 "$1" 2>/dev/null
}

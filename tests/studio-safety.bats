# The Studio's server: whom it answers, what it can be made to touch, and what it leaves behind.
# shellcheck disable=SC2030,SC2031 # serve sets $url and $server in each test
load helpers
load studio

CIV='do=civ-world&seed=1991'

@test "it answers only on 127.0.0.1, with the token, its own Host and its own Origin" {
    serve
    [[ $url =~ ^http://127\.0\.0\.1:([0-9]+)/([0-9a-f]{32})/$ ]]
    local port=${BASH_REMATCH[1]} token=${BASH_REMATCH[2]}
    answers 200 'script*' "${url}gallery" -H "Origin: http://127.0.0.1:$port"
    answers 200 'script*' "${url}gallery" -H "Host: localhost:$port"
    for path in '' gallery "${token%?}/gallery" "${token%?}x/gallery" "${token}gallery"; do
        answers 403 '*whole address*' "http://127.0.0.1:$port/$path"
    done
    for header in 'Host:' "Host: site.example:$port" 'Host: 127.0.0.1:1'; do
        answers 403 '*another host*' "${url}gallery" --http1.0 -H "$header"
    done
    for origin in null http://site.example "http://127.0.0.1:$port.example" http://127.0.0.1:1; do
        answers 403 '*another site*' "${url}upload/a" -d a -H "Origin: $origin"
    done
    [[ ! -e /proc/net/tcp ]] || grep -q "0100007F:$(printf %04X "$port") 00000000:0000 0A" /proc/net/tcp

    refused 1 "cannot listen on port $port" "studio --no-open --port $port"
    stop TERM
    serve --port "$port"
    [[ $url == "http://127.0.0.1:$port/"* && $url != *$token* ]]
}

@test "a request can run none but our stages and tools" {
    serve
    for program in sh plan stage-cache studio worldpipe ../bin/grid-info 'grid-info;ls' grid-none Civ-World; do
        answers 422 '*no program*' "${url}run/a?do=$program"
    done
    answers 422 '*names no program*' "${url}run/a"
    answers 422 '*has no key "set"*' "${url}run/a?$CIV&set=civ-age.age=2"
    answers 422 '*NUL*' "${url}run/a?$CIV%00"
}

@test "a request can name no file on disk" {
    printf 'seed = 1\n' >private.recipe
    cp private.recipe private.png
    printf 'preset = %s\nmask = %s\n' "$ROOT/share/presets/hedge.yml" "$PWD/private.png" >sly.recipe
    serve own.recipe
    local name
    for name in "$PWD/private.png" ../../../../private.png ..; do
        for query in do=orebound-world\&{guide,noise.guide,river} do=maze-world\&{mask,preset} \
            do=from-raw\&arg "$CIV&do=grid-render&palette" "$CIV&do=to-civsave&arg"; do
            answers 422 '*is a path*' "${url}run/a?$query=$name"
        done
        answers 422 '*is a path*' "${url}open?file=$name"
        answers 422 '*is a path*' "${url}upload/$name"
    done
    answers 422 '*is a path*' "${url}run/../a.tar?$CIV"
    answers 422 '*cannot open private.png*' "${url}run/a?do=from-png&arg=private.png"
    answers 422 '*cannot open --range=0..1*' "${url}run/a?do=from-png&arg=--range=0..1"
    answers 422 '*no upload*' "${url}save?do=orebound-world&guide=private.png" -X POST
    for name in "$PWD/private.recipe" "$(upload sly.recipe)"; do
        answers 422 '*no stock recipe*' "${url}run/a?do=maze-world&recipe=$name"
    done
    same "$(get "open?file=$name" | query_of)" 'do=maze-world&preset=hedge.yml&mask=private.png'
    [[ ! -e own.recipe ]]
}

@test "the page is served from the tree, under a policy, and what a stage makes is never a page" {
    own_tree
    local page=tree/share/worldpipe/studio
    mkdir $page
    echo page >$page/index.html
    refused 1 'lacks three.js and Leaflet' "$STUDIO"
    serve
    answers 503 '*three.js*' "$url"
    mkdir $page/vendor
    answers 200 'page|' "$url" -D headers
    grep -i "^Content-Security-Policy: .*script-src 'self';" headers
    for path in ../recipes/arid.recipe %2e%2e/recipes/arid.recipe vendor none.js; do
        answers 404 '*no such page*' "$url$path"
    done
    answers 200 '1991|' "${url}run/a.html?$CIV&do=grid-info&arg=seed" -D headers
    grep -i '^Content-Type: application/octet-stream' headers
    grep -i '^Content-Security-Policy: sandbox' headers
}

@test "what is past a limit is refused" {
    serve
    answers 413 '*at most 64 MB*' "${url}upload/big" -d a -H "Content-Length: $((64 << 20 | 1))"
    head -c $((64 << 20 | 1)) /dev/zero | answers 413 '*at most 64 MB*' "${url}upload/big" -X POST -T -
    answers 422 '*4224x4224*|noise.size|' "${url}run/a?do=orebound-world&seed=1&size=4225x4224"
    answers 422 '*at most 16 commands*' "${url}run/a?$CIV$(printf '&do=civ-age%.0s' {1..16})"
    answers 422 '*at most 1000 pairs*' "${url}run/a?$CIV$(printf '&age=1%.0s' {1..999})"
}

has_lines() {
    [[ -e $2 && $(wc -l <"$2") -ge $1 ]]
}

@test "six jobs run at once, and stopping leaves no process and no cache" {
    own_tree
    before civ-age "echo \$\$ >>'$PWD/ids'; exec sleep 600"
    for signal in INT TERM HUP; do
        rm -f ids
        serve
        for seed in {1..8}; do
            get "run/a?do=civ-world&seed=$seed" &>/dev/null 3>&- &
        done
        eventually has_lines 6 ids
        answers 404 '*' "${url}none"
        stop $signal
        same "$(grep -c . ids)" 6
        while read -r id; do
            is_gone "$id"
        done <ids
        rmdir tmp
    done
}

@test "a killed Studio's stages end, and the next removes its cache but spares a running one's" {
    own_tree
    before civ-poles "[ -e '$PWD/id' ] || { echo \$\$ >'$PWD/id'; exec sleep 600; }"
    serve
    get "run/a?$CIV" &>/dev/null 3>&- &
    eventually test -s id
    stop KILL || true
    eventually is_gone "$(cat id)"
    local left=(tmp/*)
    [[ -d ${left[0]}/cache ]]
    serve
    local running=$server running_url=$url
    serve
    stop TERM
    server=$running url=$running_url
    [[ ! -e ${left[0]} ]]
    same "$(get "run/a?$CIV" | sha)" "$(civ-world --seed 1991 | sha)"
}

@test "a recipe that could not be shown or saved is refused at the start" {
    printf '[erode]\nrain = 99\n' >wet.recipe
    printf '[erode\n' >cut.recipe
    export TMPDIR=$PWD/tmp
    mkdir tmp
    refused 1 '--rain takes a number' 'studio --no-open wet.recipe'
    refused 1 'studio: cut.recipe:1: a heading' 'studio --no-open cut.recipe'
    refused 1 'could not save' 'studio --no-open nowhere/a.recipe'
    rmdir tmp
    serve atoll
    get open | grep -x $'noise.form\tatoll'
    answers 422 '*no recipe of yours*' "${url}save?$CIV" -X POST
}

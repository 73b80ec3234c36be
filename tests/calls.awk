# Follows the calls in C sources that clang-format has laid out, for structure.bats. Each function,
# table or macro starts in the first column, and uses whatever is named in it.
#
#   -v find=uncalled   prints the functions in lib/ that nothing outside it leads to
#   -v find=exits      prints the public functions that can end the program, or print

function start_item(line,    head) {
    head = line
    sub(/^#define /, "", head)
    sub(/PRINTF_LIKE\([^)]*\)|SIMD_NAME\(/, "", head)
    if (!match(head, /[A-Za-z_0-9]+ ?[[()=]/))
        return
    name = substr(head, RSTART, RLENGTH)
    gsub(/[^A-Za-z_0-9]/, "", name)
    sub(/_plain$/, "", name)
    item = (line ~ /(^| )static / && FILENAME ~ /\.c$/ ? FILENAME ":" : "") name
    if (line !~ /^#/ && line ~ /; *$/ && line !~ /=/)
        item = ""
}

FNR == 1 { item = ""; in_comment = 0 }

{
    gsub(/\\.|'"'/, "")
    gsub(/"[^"]*"|\/\*([^*]|\*[^\/])*\*\//, "")
    if (in_comment && !sub(/.*\*\//, ""))
        next
    in_comment = sub(/\/\*.*/, "")
    gsub(/__attribute__\(\(([^()]|\([^()]*\))*\)\) ?/, "")
}

/^(#define |[A-Za-z_])/ { item = "" }
/^(#define |[A-Za-z_])/ && !/^typedef|^SIMD_DECLARE/ { start_item($0) }
/^\} .*=/ { start_item("static " $0) }

item != "" && /^\{$/ { home[item] = FILENAME }

item != "" {
    if (FILENAME !~ /^lib\// || /^[A-Z_]+\(/ || item ~ /^wp_/)
        is_used[item] = 1
    is_defined[item] = 1
    if (match($0, /[a-z_]+_##/))
        pasted[substr($0, RSTART, RLENGTH - 2)] = 1
    gsub(/(\.|->|struct |enum )[A-Za-z_0-9]+/, "")
    sub(/ exit\(/, " exit_call(") # a maze has an exit too
    count = split($0, words, /[^A-Za-z_0-9]+/)
    for (i = 1; i <= count; i++) {
        sub(/_plain$/, "", words[i])
        mentions[item, FILENAME, words[i]] = 1
    }
}

# Marks all that the marked items lead to, along the edges from `from` to `to`.
function spread(marked, from, to,    changed, i) {
    do {
        changed = 0
        for (i = 1; i <= edges; i++)
            if (from[i] in marked && !(to[i] in marked)) {
                marked[to[i]] = from[i]
                changed = 1
            }
    } while (changed)
}

END {
    for (mention in mentions) {
        split(mention, part, SUBSEP)
        # These end the program only for want of memory or threads, or for a bad environment.
        if (find == "exits" && part[2] ~ /core\/(memory|text|parallel|simd)\.c$/)
            continue
        caller[++edges] = part[1]
        callee[edges] = (part[2] ":" part[3]) in is_defined ? part[2] ":" part[3] : part[3]
    }
    if (find == "uncalled") {
        for (start in pasted)
            for (item in home)
                if (index(item, start) == 1)
                    is_used[item] = 1
        spread(is_used, caller, callee)
        for (item in home)
            if (!(item in is_used))
                print home[item], item
    } else {
        exits["exit_call"] = exits["_exit"] = exits["stderr"] = exits["stdout"] = exits["printf"] = ""
        spread(exits, callee, caller)
        for (item in home)
            if (item in exits && item !~ /:/)
                print home[item], item, "calls", exits[item]
    }
}

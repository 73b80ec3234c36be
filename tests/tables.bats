#!/usr/bin/env bats
# from-tsv.

load helpers
load grids

# through FORMAT [OPTION...]: the table that printf makes of FORMAT, after a trip through a stream.
through() {
    marked >map.wp
    printf '%b' "$1" | from-tsv "${@:2}" line - map.wp | to-tsv line | tr '\t\n' ' /'
}

# rejected TEXT FORMAT
rejected() {
    marked >map.wp
    printf '%b' "$2" >bad.tsv
    refused 1 "$1" 'from-tsv line bad.tsv map.wp'
}

@test "a table comes back as to-tsv wrote it, in place of the old one" {
    isle >isle.wp
    printf 'x\tz\tspecies\n0.1\t-3\toak\n16777217.5\t4\t\\x3dA1\\t\\\\\nnan\t5\toak\n' >trees.tsv
    from-tsv trees trees.tsv isle.wp 2>notice | to-tsv trees | same_bytes trees.tsv
    same "$(from-tsv towns trees.tsv isle.wp | values)" "$(values <isle.wp)"
}

@test "each column gets the smallest type that holds it as written" {
    printf 'a b c d e\n1 0.1 4500000.125 oak 9007199254740993\n-2 3 1 ash 7\n' >t.tsv
    same "$(marked | from-tsv t t.tsv | grep -ao 'table t .*')" \
        'table t 2 a:i32 b:f32 c:f64 d:u8:oak,ash e:u8:9007199254740993,7 +36'
}

@test "every world of a batch gets the table, and so does a world in tiles" {
    printf 'x\n5\n' >t.tsv
    same "$({ isle 1 && isle 2 && window 0 0 4 2; } | from-tsv t t.tsv | to-tsv t --with seed |
        xargs)" "seed x 1 5 2 5 7 5"
}

@test "a table as people save it reads as the clean one" {
    local form
    for form in 'x\tz\tname\n1.5\t2\tOld Town\n3\t4\tPort' \
        '\xef\xbb\xbfX\tZ\tName\r\n1.5\t2\tOld Town\r\n\r\n3\t4\tPort\r\n\t\t\r\n' \
        'Towns;;\n;;\nx (m);z [m];name;\n1,5;2;Old Town;\n3;4;Port;\n' \
        '# by hand\n"x", "z", "name"\n1.5, 2, "Old Town"\nx,z,name\n3, 4, Port\n' \
        'x    z  name\n1.5  2  "Old Town"\n  3  4  Port \n'; do
        same "$(through "$form")" 'x z name/1.5 2 Old Town/3 4 Port/'
    done
    same "$(through 'x,name\n1,"a, ""b"""\n')" 'x name/1 a, "b"/'
    same "$(through 'x\tz\n1,234\t0,5\n2\n')" 'x z/1.234 0.5/2 nan/'
    same "$(through 'x\tz\n')" 'x z/'
}

@test "--text keeps numbers as they are written" {
    same "$(through 'a b\n007 1\nx 02\n' --text a,b)" 'a b/007 1/x 02/'
}

@test "a doubtful table is refused, with its line" {
    rejected 'bad.tsv:3: "1O" is not a plain number' 'x z\n1 2\n1O 3\n'
    rejected 'bad.tsv:2: the comma in 1,234' 'x\tz\n1,234\t2\n'
    rejected 'bad.tsv:1: the columns have no names' '1 2\n3 4\n'
    rejected 'bad.tsv:3: this row has 3 fields' 'x z\n1 2\n3 4 5\n'
    rejected 'two columns are called "x"' 'x X\n1 2\n'
    rejected 'column 2 is called "%"' 'x %\n1 2\n'
    rejected 'bad.tsv:2: a quote is not closed' 'x,z\n1,"2\n'
    rejected '"#N/A" is not a plain number' 'x z\n1 2\n#N/A 3\n'
    rejected 'is empty' '\n'
    rejected 'at most 64 columns' "$(seq -s, -f c%g 65)"
    rejected 'too many different texts' "name\n$(seq -f n%g 4097)"
    refused 2 'NAME comes first' 'from-tsv bad.tsv map.wp'
    refused 2 'only one of' 'from-tsv line -'
}

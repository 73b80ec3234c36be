#!/usr/bin/env bats
# Mazes as an XML parser and an SVG renderer read them.

load ../helpers

@test "librsvg draws the walls, and the doors' gaps, where the text view has them" {
    maze-world --seed 5 --size 9x6 --braid-chance 0.5 --until maze-route >maze.wp
    to-svg maze.wp | rsvg-convert --background-color white --width 480 --height 360 >maze.png

    # A cell is 40 pixels and the margin 60, so each character of the text is 20 from the next.
    from-png maze.png | to-raw height --type u8 | od -An -v -tu1 -w480 | awk '
        NR > 60 && NR <= 301 && NR % 20 == 1 {
            for (x = 61; x <= 421; x += 20) printf "%s", $x < 20 ? "#" : " "
            print ""
        }' >drawn
    same "$(cat drawn)" "$(maze-text maze.wp | tr AB '  ')"
}

@test "an odd title stays text" {
    local title=$'</text><script>&"\'$(x) ]]>\xc3\xa9'
    maze-world --seed 1 | to-svg --route --title "$title"$'\x01\xff' >maze.svg
    same "$(xmllint --xpath 'string(//*[local-name()="text"])' maze.svg)" \
        "$title"$'\xef\xbf\xbd\xef\xbf\xbd'
}

@test "a maze of two million walls is within an XML parser's usual limits" {
    maze-world --seed 1 --size 1400x1400 --until maze-route | to-svg --route | xmllint --stream --noout -
}

@test "the example of a puzzle book makes one PDF of titled mazes and then their solutions" {
    cp "$ROOT"/examples/book/* .
    make -s -j2
    same "$(pdfinfo book.pdf | awk '/^Pages:/ { print $2 }')" 16
    [[ $(pdftotext book.pdf - | xargs) == '1: Warm-up'*'8: Monstrous'*'Solution 1'*'Solution 8'* ]]
    for page in 1 3 5 7; do grid-info route-length pages/$page.wp; done | sort -nc
}

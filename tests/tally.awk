# Prints and counts the suites' reports, for tests/run. A report is a line "suite NAME", a line
# "stub N" for each stub that test N ran (0 is setup_file), its TAP, and "ended STATUS" if it failed.

function name_of(line) {
    sub(/^(not )?ok [0-9]+ /, "", line)
    return line
}

function verdict(is_right, number, name) {
    print (is_right ? "ok " : "not ok ") number " " name
    if (is_right)
        passed++
    else
        failures[++failed] = suite ": " name
}

$1 == "suite" {
    suite = $2
    explained = 0
    split("", ran_stub)
    print "# " suite
    fflush()
    next
}

stubs && $1 == "stub" { ran_stub[$2] = 1; next }

# The one skip that is no failure: a whole C test, or a part of a Bats test.
!stubs && /# skip this machine lacks [0-9]+-bit vectors$/ {
    skipped++
    print
    next
}

/^(not )?ok [0-9]+ / {
    is_ok = $1 == "ok"
    number = is_ok ? $2 : $3
    explained += !is_ok
    if (!stubs)
        verdict(is_ok && !/ # skip/, number, name_of($0))
    else if (number in ran_stub || 0 in ran_stub)
        verdict(!is_ok, number, (is_ok ? "passes with stubs: " : "") name_of($0))
    next
}

# A suite that dies between tests has no failed test to show for it, so it is given one.
$1 == "ended" {
    if (!explained)
        verdict(0, 0, "the suite ended with status " $2)
    next
}

!stubs && !/^[0-9]+\.\.[0-9]+$/ { print }

END {
    for (i = 1; i <= failed; i++)
        print "# failed: " failures[i]
    if (skipped)
        print "# skipped: " skipped " checks of vector widths that this machine lacks"
    printf "%d passed, %d failed\n", passed, failed
    exit failed || !passed
}

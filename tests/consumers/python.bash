# For the suites that run the Python module.

# find_python: makes python3 one that has NumPy, which the first on PATH may lack.
find_python() {
    local python
    for python in python3 /usr/bin/python3; do
        python=$("$python" -c 'import numpy, sys; print(sys.executable)' 2>/dev/null) && break
    done
    mkdir "$BATS_FILE_TMPDIR/python"
    printf '#!/bin/sh\nexec "%s" "$@"\n' "${python:?no python3 has NumPy}" >"$BATS_FILE_TMPDIR/python/python3"
    chmod +x "$BATS_FILE_TMPDIR/python/python3"
    export PATH=$BATS_FILE_TMPDIR/python:$PATH OPENBLAS_NUM_THREADS=1
}

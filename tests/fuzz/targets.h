/* The parsers that libFuzzer drives. A target may end in fail(), and need free nothing. */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include <stddef.h>
#include <stdint.h>

/* The same bytes are on stdin, and in any file that is opened with file_open. */
struct fuzz_target {
    const char *name;
    void (*parse)(const uint8_t *bytes, size_t size);
};

extern const struct fuzz_target fuzz_targets[]; /* ends with a NULL name */

#endif

/* Runs the target that FUZZ_TARGET names. To a parser, failing is the end of the program, so this
 * stands in for core/fail.c: it jumps back, and releases whatever the parser was holding. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/fail.h"
#include "targets.h"

enum { MAX_BLOCKS = 1 << 16, MAX_BLOCK_BYTES = 64 << 20 };

static const struct fuzz_target *target;
static jmp_buf refused;
static bool is_parsing;
static void *blocks[MAX_BLOCKS];
static int block_count;
static FILE *open_file;

#define JUMP_BACK(name)                                        \
    void name(const char *format, ...)                         \
    {                                                          \
        char message[256];                                     \
        va_list arguments;                                     \
        va_start(arguments, format);                           \
        vsnprintf(message, sizeof message, format, arguments); \
        va_end(arguments);                                     \
        longjmp(refused, 1);                                   \
    }
JUMP_BACK(fail)
JUMP_BACK(fail_usage)
JUMP_BACK(fail_errno)

void fail_missing(const char *kind, const char *name, const char *maker)
{
    fail("%s %s %s", kind, name, maker ? maker : "");
}

void fail_silently(int status)
{
    fail("%d", status);
}

void notice(const char *format, ...)
{
    (void)format;
}

void fail_set_program(const char *name)
{
    (void)name;
}

void fail_add_cleanup(void (*cleanup)(int status))
{
    (void)cleanup;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void __real_free(void *block), __wrap_free(void *block);
int __real_fclose(FILE *file), __wrap_fclose(FILE *file);
FILE *__wrap_file_open(const char *path);

void *__wrap_malloc(size_t size)
{
    if (!is_parsing)
        return __real_malloc(size);
    if (size > MAX_BLOCK_BYTES || block_count == MAX_BLOCKS)
        return NULL;
    return blocks[block_count++] = __real_malloc(size);
}

void __wrap_free(void *block)
{
    for (int i = block_count - 1; is_parsing && i >= 0; i--)
        if (blocks[i] == block) {
            blocks[i] = blocks[--block_count];
            break;
        }
    __real_free(block);
}

FILE *__wrap_file_open(const char *path)
{
    (void)path;
    return open_file = fopen("/proc/self/fd/0", "rb");
}

int __wrap_fclose(FILE *file)
{
    if (file == open_file)
        open_file = NULL;
    return __real_fclose(file);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void start(void)
{
    const char *name = getenv("FUZZ_TARGET");

    for (target = fuzz_targets; name && target->name; target++)
        if (strcmp(target->name, name) == 0) {
            dup2(memfd_create("input", 0), STDIN_FILENO);
            return;
        }
    fputs("FUZZ_TARGET must name a target\n", stderr);
    exit(STATUS_USAGE);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (!target)
        start();
    if (ftruncate(STDIN_FILENO, 0) != 0 || pwrite(STDIN_FILENO, bytes, size, 0) != (ssize_t)size)
        abort();
    lseek(STDIN_FILENO, 0, SEEK_SET);

    is_parsing = true;
    if (setjmp(refused) == 0)
        target->parse(bytes, size);
    is_parsing = false;

    while (block_count > 0)
        free(blocks[--block_count]);
    if (open_file)
        fclose(open_file);
    return 0;
}

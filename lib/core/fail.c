#include "core/fail.h"

#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/guest.h"
#include "core/progress.h"

enum {
    MAX_MESSAGE = 1024,
    MAX_CLEANUPS = 8,
};

static const char *program = "worldpipe";
static void (*cleanups[MAX_CLEANUPS])(int status);
static int cleanup_count;

static _Thread_local struct net {
    jmp_buf place;
    char *message;
    size_t room;
} * net;

bool fail_catch(void (*work)(const void *context), const void *context, char *message, size_t room)
{
    struct net spread = {.message = message, .room = room};

    if (setjmp(spread.place) != 0) {
        net = NULL;
        return false;
    }
    net = &spread;
    work(context);
    net = NULL;
    return true;
}

void fail_set_program(const char *name)
{
    program = name;
}

void fail_add_cleanup(void (*cleanup)(int status))
{
    if (cleanup_count == MAX_CLEANUPS)
        abort();
    cleanups[cleanup_count++] = cleanup;
}

/* Allocates nothing, since the cause may be a lack of memory, and writes once, so that the lines of
 * two stages cannot mingle. */
PRINTF_LIKE(1, 0) static void say(const char *format, va_list arguments, const char *reason)
{
    char message[MAX_MESSAGE];
    char shown[4 * MAX_MESSAGE];
    char *end = shown;

    vsnprintf(message, sizeof message, format, arguments);
    for (const unsigned char *c = (unsigned char *)message; *c; c++)
        end += sprintf(end, *c < ' ' || *c == 127 ? "\\x%02x" : "%c", *c);
    *end = '\0';
    if (net) {
        snprintf(net->message, net->room, "%s", shown);
        return;
    }
    progress_clear();
    fprintf(stderr, "%s: %s%s%s\n", program, shown, reason ? ": " : "", reason ? reason : "");
}

/* The first thread to fail has the say, and others wait here for the exit. If a cleanup fails in
 * its turn, the first cause stands. */
static void begin_failing(int status)
{
    static pthread_mutex_t first = PTHREAD_MUTEX_INITIALIZER;
    static _Thread_local int failing;

    if (net)
        return;
    if (failing)
        _exit(failing);
    failing = status;
    pthread_mutex_lock(&first);
}

static _Noreturn void leave(int status)
{
    if (net)
        longjmp(net->place, 1);
    while (cleanup_count > 0)
        cleanups[--cleanup_count](status);
    fflush(stdout);
    _exit(status);
}

void fail(const char *format, ...)
{
    va_list arguments;

    begin_failing(STATUS_FAILED);
    va_start(arguments, format);
    say(format, arguments, NULL);
    va_end(arguments);
    leave(STATUS_FAILED);
}

void fail_usage(const char *format, ...)
{
    va_list arguments;

    begin_failing(STATUS_USAGE);
    va_start(arguments, format);
    say(format, arguments, NULL);
    va_end(arguments);
    leave(STATUS_USAGE);
}

void fail_errno(const char *format, ...)
{
    int error = errno;
    va_list arguments;

    begin_failing(STATUS_FAILED);
    va_start(arguments, format);
    say(format, arguments, strerror(error));
    va_end(arguments);
    leave(STATUS_FAILED);
}

void fail_missing(const char *kind, const char *name, const char *maker)
{
    if (maker)
        fail("no %s \"%s\"; run %s first", kind, name, maker);
    fail("no %s \"%s\"; grid-info lists what the stream holds", kind, name);
}

void fail_silently(int status)
{
    begin_failing(status);
    leave(status);
}

void notice(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    say(format, arguments, NULL);
    va_end(arguments);
}

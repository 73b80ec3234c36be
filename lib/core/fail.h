/* The one way to fail: a line on stderr that names the program, the cause and the mend. */
#ifndef CORE_FAIL_H
#define CORE_FAIL_H

#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

enum {
    STATUS_FAILED = 1, /* bad data, a failed check or a failed write */
    STATUS_USAGE = 2,
};

/* These may be called from any thread. Control characters in a message are shown escaped. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void fail_usage(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void fail_errno(const char *format, ...) PRINTF_LIKE(1, 2); /* adds strerror(errno) */

/* Fails for want of a layer, table or setting. `maker` is the stage that adds it, or NULL. */
_Noreturn void fail_missing(const char *kind, const char *name, const char *maker);

/* Fails without a word, because another stage has already told the user why. */
_Noreturn void fail_silently(int status);

/* A line on stderr about something that is no failure. */
void notice(const char *format, ...) PRINTF_LIKE(1, 2);

void fail_set_program(const char *name);

/* Has `cleanup` called on failure, after the message. The last one added runs first. */
void fail_add_cleanup(void (*cleanup)(int status));

#endif

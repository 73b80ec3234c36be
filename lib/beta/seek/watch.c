#include "beta/seek/watch.h"

#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "beta/seek/duration.h"
#include "core/progress.h"

#define SETTLING_SECONDS 1.0 /* after which the rate is believed */

enum { LOCK_TRIES = 1000 };

static const struct timespec tick = {.tv_nsec = 100000000}, between_tries = {.tv_nsec = 1000000};

static struct {
    struct search *search;
    double total, begun;
    sigset_t interrupts, listening;
    atomic_int interrupt;
    pthread_t thread;
    bool has_thread, has_warned;
    atomic_bool is_over;
} watch;

static void warn_of_years(double seconds, const char *how_sure)
{
    if (seconds < SECONDS_IN_YEAR || watch.has_warned)
        return;
    watch.has_warned = true;
    notice("trying all these seeds would take %s %s; %s", how_sure, format_duration(seconds).text,
           watch.search->limit == UINT64_MAX ? "give fewer, or a --limit"
                                             : "--limit may end the search sooner");
}

static void tell_progress(const struct search *search)
{
    double seconds = clock_seconds() - watch.begun, done = (double)search->done;
    struct text line = {0};

    text_format(&line, "%" PRIu64 " tried, %.0f seeds a second, %" PRIu64 " found", search->done,
                done / seconds, search->found);
    if (watch.total > 0 && done > 0 && seconds > SETTLING_SECONDS) {
        double left = (watch.total - done) * seconds / done;
        warn_of_years(left, "about");
        text_format(&line, ", %s left", format_duration(left).text);
    }
    progress_show(line.bytes, 0, 0);
    text_free(&line);
}

static void tell_where_to_resume(const struct search *search)
{
    const struct seed_run *run = search->run;
    struct text next = {0};

    progress_clear();
    if (run && search->run_done <= run->last)
        seed_run_spell(run, search->run_done, &next);
    if (next.length && !run->texts)
        notice("interrupted; resume with --seeds %s..%" PRId64, next.bytes,
               (int64_t)((uint64_t)run->first + run->last));
    else if (next.length)
        notice("interrupted after %" PRIu64 " seeds of the list; resume from the next, which is %s",
               search->done, next.bytes);
    else
        notice("interrupted after %" PRIu64 " seeds; resume from the next", search->done);
    text_free(&next);
}

/* The lock is held for long only while the output is stuck, which must not make us deaf. */
static bool take_lock(void)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (pthread_mutex_trylock(&watch.search->lock) == 0)
            return true;
        nanosleep(&between_tries, NULL);
    }
    return false;
}

static void note_interrupt(int signal_number)
{
    watch.interrupt = signal_number;
}

static void handle_interrupts(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler};

    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

/* Only here can an interrupt arrive: it is blocked in every thread. */
static bool sleep_undisturbed(void)
{
    pselect(0, NULL, NULL, NULL, &tick, &watch.listening);
    return !watch.interrupt;
}

static void stop_listening(void)
{
    handle_interrupts(SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &watch.interrupts, NULL);
}

/* Or the search would go on until its next find. */
static bool is_output_closed(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};

    return poll(&output, 1, 0) == 1 && output.revents & (POLLERR | POLLHUP);
}

static void *keep_watch(void *unused)
{
    while (sleep_undisturbed()) {
        if (!take_lock())
            continue;
        if (is_output_closed()) {
            progress_clear();
            raise(SIGPIPE);
        }
        if (watch.search->run) /* while it waits for seeds, the line is their maker's */
            tell_progress(watch.search);
        pthread_mutex_unlock(&watch.search->lock);
    }
    if (watch.is_over)
        return unused;
    if (take_lock())
        tell_where_to_resume(watch.search);
    stop_listening();
    raise(watch.interrupt);
    return unused;
}

void watch_start(struct search *search, double total)
{
    watch.search = search;
    watch.total = total;
    watch.begun = clock_seconds();
    warn_of_years(total * question_cost(search->question).least / parallel_threads(), "at least");

    sigemptyset(&watch.interrupts);
    sigaddset(&watch.interrupts, SIGINT);
    sigaddset(&watch.interrupts, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &watch.interrupts, &watch.listening);
    sigdelset(&watch.listening, SIGINT);
    sigdelset(&watch.listening, SIGTERM);
    handle_interrupts(note_interrupt);
    watch.has_thread = pthread_create(&watch.thread, NULL, keep_watch, NULL) == 0;
    if (!watch.has_thread)
        stop_listening();
}

void watch_stop(void)
{
    if (!watch.has_thread)
        return;
    watch.is_over = true;
    pthread_kill(watch.thread, SIGINT); /* which only wakes it */
    pthread_join(watch.thread, NULL);
    stop_listening();
}

#include "core/draft.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/text.h"

enum {
    MAX_LINKS = 40, /* in a chain */
    OPEN_FOLDERS = 8,
    PERMISSIONS = 07777,
};

/* The state is one of these, or the number of a signal that waits for a commit to end. */
enum {
    DRAFTING = 0,
    COMMITTING = -1,
    DYING = -2,
};

static atomic_int state;
static struct draft *_Atomic unpublished; /* newest first, so a folder follows its files */

static void remove_drafts(int status)
{
    (void)status;
    for (const struct draft *draft = unpublished; draft; draft = draft->next)
        if (unlink(draft->hidden_path) != 0)
            rmdir(draft->hidden_path);
}

static bool change_state(int from, int to)
{
    return atomic_compare_exchange_strong(&state, &from, to);
}

/* This may run on any thread, which is why a commit cannot simply block signals. */
static void on_signal(int number)
{
    if (change_state(COMMITTING, number) || !change_state(DRAFTING, DYING))
        return;
    remove_drafts(0);
    signal(number, SIG_DFL);
    raise(number);
}

static void arrange_cleanup(void)
{
    static const int signals[] = {SIGALRM, SIGHUP,  SIGINT,  SIGPIPE, SIGQUIT,
                                  SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
    static bool arranged;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;

    if (arranged)
        return;
    arranged = true;
    fail_add_cleanup(remove_drafts);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(signals[i], &action, NULL);
}

/* Of the part of a path up to and including its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}

/* Unlike realpath, this also follows a link to a file that is yet to be made. */
static char *follow_links(const char *path)
{
    struct text found = {0};
    char target[PATH_MAX];

    text_add(&found, path);
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(found.bytes, target, sizeof target);
        if (length < 0)
            return found.bytes;
        found.length = target[0] == '/' ? 0 : (size_t)folder_length(found.bytes);
        text_add_bytes(&found, target, (size_t)length);
    }
    errno = ELOOP;
    fail_errno("cannot write %s", path);
}

/* Takes apart a name of the form .NAME.PROCESS-ATTEMPT.part. Returns the length of NAME, or 0. */
static size_t parse_hidden_name(const char *entry, pid_t *process)
{
    const char *ending = strrchr(entry, '.');
    char *after;

    if (entry[0] != '.' || ending == entry || strcmp(ending, ".part") != 0)
        return 0;

    const char *dot = ending - 1;
    while (*dot != '.')
        dot--;
    long number = strtol(dot + 1, &after, 10);
    if (dot == entry || *after != '-' || number <= 0 || number > INT_MAX)
        return 0;
    *process = (pid_t)number;
    return (size_t)(dot - entry - 1);
}

bool draft_is_hidden_name(const char *entry)
{
    return parse_hidden_name(entry, &(pid_t){0}) > 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

/* Removes the drafts of this path whose programs have been killed. */
static void sweep(const char *path)
{
    static struct text clean_folder; /* so that many drafts in one folder list it only once */
    const char *name = path + folder_length(path);
    struct text folder = {0}, stale = {0};
    bool is_clean = true;

    text_format(&folder, "%.*s.", folder_length(path), path);
    DIR *listing = strcmp(folder.bytes, text_string(&clean_folder)) ? opendir(folder.bytes) : NULL;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        pid_t process;
        size_t length = parse_hidden_name(entry->d_name, &process);
        if (length == 0 || kill(process, 0) == 0 || errno != ESRCH)
            continue;
        is_clean = false;
        text_clear(&stale);
        text_format(&stale, "%s/%s", folder.bytes, entry->d_name);
        if (length == strlen(name) && strncmp(entry->d_name + 1, name, length) == 0)
            nftw(stale.bytes, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
    if (listing)
        closedir(listing);
    text_clear(&clean_folder);
    text_add(&clean_folder, is_clean ? folder.bytes : "");
    text_free(&folder);
    text_free(&stale);
}

static struct draft *new_draft(const char *path)
{
    struct draft *draft = mem_alloc(1, sizeof *draft);

    draft->name = mem_copy(path, strlen(path) + 1, 1);
    return draft;
}

static void make_hidden(struct draft *draft, bool is_folder)
{
    struct text hidden = {0};

    draft->path = follow_links(draft->name);
    arrange_cleanup();
    sweep(draft->path);
    for (int attempt = 0, length = folder_length(draft->path);; attempt++) {
        text_clear(&hidden);
        text_format(&hidden, "%.*s.%s.%ld-%d.part", length, draft->path, draft->path + length,
                    (long)getpid(), attempt);
        draft->file = is_folder ? NULL : fopen(hidden.bytes, "wbx");
        if (is_folder ? mkdir(hidden.bytes, 0777) == 0 : draft->file != NULL)
            break;
        if (errno != EEXIST)
            fail_errno("cannot write %s", draft->name);
    }
    draft->hidden_path = hidden.bytes;
    draft->next = unpublished;
    unpublished = draft;
}

/* Asks only for what differs, since some file systems refuse any change. */
static void take_owner_and_mode(const struct draft *draft, const struct stat *old)
{
    int descriptor = fileno(draft->file);
    struct stat new;

    if (fstat(descriptor, &new) != 0)
        fail_errno("cannot write %s", draft->name);
    if ((new.st_uid != old->st_uid || new.st_gid != old->st_gid) &&
        fchown(descriptor, old->st_uid, old->st_gid) != 0)
        fail("cannot replace %s and keep its owner and group; run this as its owner, or as root",
             draft->name);
    if (new.st_mode != old->st_mode && fchmod(descriptor, old->st_mode & PERMISSIONS) != 0)
        fail_errno("cannot keep the mode of %s", draft->name);
}

struct draft *draft_open(const char *path)
{
    struct draft *draft = new_draft(path);
    struct stat old;
    bool exists = stat(path, &old) == 0;

    draft->replaces = exists && S_ISREG(old.st_mode);
    if (!exists || draft->replaces)
        make_hidden(draft, false);
    else
        draft->file = fopen(path, "wb");
    if (!draft->file)
        fail_errno("cannot write %s", path);
    if (draft->replaces)
        take_owner_and_mode(draft, &old);
    return draft;
}

struct draft *draft_folder(const char *path)
{
    struct draft *draft = new_draft(path);

    make_hidden(draft, true);
    return draft;
}

void draft_close(struct draft *draft)
{
    FILE *file = draft->file;

    draft->file = NULL;
    /* A file that was safely on disk must not be traded for one that a power cut would lose. */
    if (file && (fflush(file) != 0 || ferror(file) ||
                 (draft->replaces && fsync(fileno(file)) != 0) || fclose(file) != 0))
        fail_errno("cannot write %s", draft->name);
}

static void forget(struct draft *draft)
{
    if (unpublished == draft)
        unpublished = draft->next;
    else
        for (struct draft *other = unpublished; other; other = other->next)
            if (other->next == draft) {
                other->next = draft->next;
                break;
            }
    mem_free(draft->name);
    mem_free(draft->path);
    mem_free(draft->hidden_path);
    mem_free(draft);
}

static void leave_marker(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0666);

    if (descriptor < 0)
        fail_errno("cannot write %s", path);
    close(descriptor);
}

void draft_commit(struct draft *const *drafts, size_t count, const char *marker)
{
    for (size_t i = 0; i < count; i++)
        draft_close(drafts[i]);
    while (!change_state(DRAFTING, COMMITTING))
        pause(); /* another thread has had a signal, and is ending the program */

    if (marker)
        leave_marker(marker);
    for (size_t i = 0; i < count; i++)
        if (drafts[i]->hidden_path && rename(drafts[i]->hidden_path, drafts[i]->path) != 0)
            fail_errno("cannot write %s", drafts[i]->name);
    if (marker)
        unlink(marker);
    for (size_t i = count; i > 0; i--)
        forget(drafts[i - 1]);

    int waiting = atomic_exchange(&state, DRAFTING);
    if (waiting != COMMITTING)
        raise(waiting);
}

void draft_publish(struct draft *draft)
{
    draft_commit(&draft, 1, NULL);
}

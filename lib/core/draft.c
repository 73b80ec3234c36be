#include "core/draft.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/text.h"

static struct draft *_Atomic unpublished;

static void remove_drafts(int status)
{
    (void)status;
    for (const struct draft *draft = unpublished; draft; draft = draft->next)
        unlink(draft->hidden_path);
}

static void remove_drafts_and_die(int signal_number)
{
    remove_drafts(0);
    raise(signal_number);
}

static void arrange_cleanup(void)
{
    static const int signals[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    static bool arranged;
    struct sigaction action = {.sa_handler = remove_drafts_and_die, .sa_flags = (int)SA_RESETHAND};
    struct sigaction before;

    if (arranged)
        return;
    arranged = true;
    fail_add_cleanup(remove_drafts);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
}

struct draft *draft_open(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    struct draft *draft = mem_alloc(1, sizeof *draft);
    struct text hidden = {0};

    arrange_cleanup();
    for (int attempt = 0; !draft->file; attempt++) {
        text_clear(&hidden);
        text_format(&hidden, "%.*s.%s.%ld-%d.part", (int)(name - path), path, name, (long)getpid(),
                    attempt);
        draft->file = fopen(hidden.bytes, "w+bx");
        if (!draft->file && errno != EEXIST)
            fail_errno("cannot write %s", path);
    }
    draft->path = mem_copy(path, strlen(path) + 1, 1);
    draft->hidden_path = hidden.bytes;
    draft->next = unpublished;
    unpublished = draft;
    return draft;
}

void draft_close(struct draft *draft)
{
    FILE *file = draft->file;

    draft->file = NULL;
    if (file && (fflush(file) != 0 || ferror(file) || fclose(file) != 0))
        fail_errno("cannot write %s", draft->path);
}

static void forget(struct draft *draft)
{
    if (unpublished == draft)
        unpublished = draft->next;
    for (struct draft *other = unpublished; other; other = other->next)
        if (other->next == draft)
            other->next = draft->next;
    mem_free(draft->path);
    mem_free(draft->hidden_path);
    mem_free(draft);
}

void draft_publish(struct draft *draft)
{
    draft_close(draft);
    if (rename(draft->hidden_path, draft->path) != 0)
        fail_errno("cannot write %s", draft->path);
    forget(draft);
}

void draft_discard(struct draft *draft)
{
    if (draft->file)
        fclose(draft->file);
    unlink(draft->hidden_path);
    forget(draft);
}

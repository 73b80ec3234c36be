#include "studio/chain.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/file.h"
#include "core/lines.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/random.h"
#include "core/system.h"
#include "plan/knob.h"
#include "studio/job.h"
#include "studio/store.h"
#include "studio/upload.h"

#define DRAFT "../output"

enum { IDLE_NICENESS = 10 };

struct chain_link {
    struct stage *stage;
    struct words command;
    uint64_t key; /* of its command and all those before */
    bool is_kept; /* its output goes to the cache, and not straight to the next */

    pid_t process;
    int status;
    FILE *messages;
};

struct chain {
    struct chain_link *links;
    int count;
};

static void add_link(struct chain *chain, struct stage *stage, struct words command, bool is_kept)
{
    struct text text = {0};

    text_add(&text,
             chain->count ? format_integer((int64_t)chain->links[chain->count - 1].key).text : "");
    words_quote(&command, &text);
    chain->links = mem_grow(chain->links, chain->count + 1, sizeof *chain->links);
    chain->links[chain->count++] = (struct chain_link){.stage = stage,
                                                       .command = command,
                                                       .key = random_named(text.bytes, "").state,
                                                       .is_kept = is_kept};
}

static struct chain chain_of(const struct order *order)
{
    bool keeps_all = !query_value(&order->manner, "pipe");
    struct chain chain = {mem_grow(NULL, 1, sizeof *chain.links), 0};

    for (int i = 0; i < order->count; i++) {
        const struct order_command *command = &order->commands[i];
        const struct plan *plan = &command->plan;
        if (!command->script) {
            add_link(&chain, command->alone, command->words, keeps_all);
            continue;
        }
        for (struct stage *stage = plan->pipeline->stages; stage < plan->pipeline->end; stage++)
            if (plan_runs(plan, stage))
                add_link(&chain, stage, plan_command(plan, stage), keeps_all);
        chain.links[chain.count - 1].is_kept = true;
    }
    chain.links[chain.count - 1].is_kept = true;
    return chain;
}

void chain_add_commands(const struct order *order, struct text *text)
{
    struct chain chain = chain_of(order);

    for (int i = 0; i < chain.count; i++) {
        words_quote(&chain.links[i].command, text);
        text_add(text, i + 1 < chain.count ? " |\n" : "\n");
    }
}

/* The knob that a message is about: the only one that it mentions. */
static const char *knob_mentioned(struct stage *stage, const char *message)
{
    const struct option_rule *found = NULL;

    for (const char *at = message; (at = strstr(at, "--")); at++) {
        char *name = arena_string(stage->command.arena, at + strlen("--"));
        name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] = '\0';
        const struct option_rule *knob = knob_find(stage, name, NULL);
        if (knob && found && knob != found)
            return NULL;
        found = knob ? knob : found;
    }
    return found ? found->name : NULL;
}

static _Noreturn void fail_for(const struct chain_link *link)
{
    struct lines lines = {.file = link->messages, .name = "the messages"};
    struct text message = {0};

    rewind(lines.file);
    for (const char *line; WIFEXITED(link->status) && (line = lines_next(&lines));) {
        const char *after_name = strstr(line, ": ");
        text_clear(&message);
        text_add(&message, after_name ? after_name + strlen(": ") : line);
    }
    if (!message.length) {
        if (WIFSIGNALED(link->status))
            text_format(&message, "it died (%s), in: ", strsignal(WTERMSIG(link->status)));
        else
            text_format(&message, "it ended with status %d, in: ", WEXITSTATUS(link->status));
        words_quote(&link->command, &message);
    }
    job_blame(link->command.list[0],
              link->stage ? knob_mentioned(link->stage, message.bytes) : NULL);
    fail("%s", message.bytes);
}

static void start(struct chain_link *link, int input, int output)
{
    const char *name = link->command.list[0];
    posix_spawn_file_actions_t files;

    link->messages = file_open_temporary();
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(link->messages), STDERR_FILENO);
    errno = posix_spawnp(&link->process, link->stage ? file_sibling_path(name) : name, &files, NULL,
                         (char *const *)link->command.list, environ);
    if (errno)
        fail_errno("cannot run %s", name);
    posix_spawn_file_actions_destroy(&files);
}

static bool lost_its_reader(int status)
{
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE;
}

/* Runs them as one pipeline, and closes the input. */
static void run_links(struct chain_link *first, struct chain_link *last, int input, int output)
{
    for (struct chain_link *link = first; link < last; link++) {
        int ends[2];
        if (!system_open_pipe(ends))
            fail_errno("cannot make a pipe");
        start(link, input, ends[1]);
        close(input);
        close(ends[1]);
        input = ends[0];
    }
    start(last, input, output);
    close(input);
    for (struct chain_link *link = first; link <= last; link++)
        waitpid(link->process, &link->status, 0);
    if (lseek(output, 0, SEEK_CUR) >= MEGABYTES(QUOTA_OUTPUT_MB)) {
        job_blame(last->command.list[0], NULL);
        fail("its output is over the Studio's limit of %d MB; ask for less, or run the command "
             "itself",
             QUOTA_OUTPUT_MB);
    }
    for (struct chain_link *link = first; link <= last; link++) {
        if (link->status != 0 && (link == last || !lost_its_reader(link->status)))
            fail_for(link);
        fclose(link->messages);
    }
}

static int open_file(const char *path, int flags)
{
    int file = open(path, flags | O_CLOEXEC, 0666);

    if (file < 0)
        fail_errno("cannot open %s", path);
    return file;
}

static int open_nothing(void)
{
    return open_file("/dev/null", O_RDONLY);
}

/* The last link's output, open for reading. Two jobs that want the same one make it once. */
static int make_output(struct chain_link *first, struct chain_link *last, int input)
{
    store_claim(last->key);
    int output = store_find(last->key);
    if (output >= 0) {
        close(input);
    } else {
        unlink(DRAFT);
        output = open_file(DRAFT, O_RDWR | O_CREAT);
        run_links(first, last, input, output);
        store_keep(last->key, DRAFT);
        lseek(output, 0, SEEK_SET);
    }
    store_release(last->key);
    return output;
}

/* The output of the first `count` links, open for reading. */
static int output_of(const struct chain *chain, int count)
{
    int done = count, output = -1;

    while (done > 0 && (output = store_find(chain->links[done - 1].key)) < 0)
        done--;
    if (done == 0)
        output = open_nothing();
    for (int next = done; next < count; next++) {
        if (chain->links[next].is_kept || next + 1 == count) {
            output = make_output(&chain->links[done], &chain->links[next], output);
            done = next + 1;
        }
    }
    return output;
}

static struct chain prepare(const struct order *order)
{
    struct chain chain = chain_of(order);

    /* Left to pick its own, a stage would give different worlds for one key. */
    for (int i = 0; i < chain.count; i++) {
        const struct chain_link *link = &chain.links[i];
        if (knob_find(link->stage, "seeds", NULL) && !words_hold(&link->command, "--seed") &&
            !words_hold(&link->command, "--seeds")) {
            job_blame(link->stage->name, "seed");
            fail("a world needs a seed");
        }
    }
    if (query_value(&order->manner, "idle"))
        setpriority(PRIO_PROCESS, 0, IDLE_NICENESS);
    return chain;
}

static void run_last(const struct chain *chain, int output)
{
    struct chain_link *last = &chain->links[chain->count - 1];

    run_links(last, last, output_of(chain, chain->count - 1), output);
}

void chain_print(const struct order *order)
{
    struct chain chain = prepare(order);

    if (query_value(&order->manner, "live"))
        run_last(&chain, STDOUT_FILENO);
    else
        upload_copy(fdopen(output_of(&chain, chain.count), "rb"), stdout, "the answer");
}

void chain_print_archive(const struct order *order, const char *name)
{
    struct chain chain = prepare(order);

    if (upload_bring(name))
        fail("an archive cannot be named after an upload");
    int printed = open_file("../printed", O_WRONLY | O_CREAT);
    run_last(&chain, printed);
    upload_put_back();
    if (lseek(printed, 0, SEEK_END) > 0 && rename("../printed", name) != 0)
        fail_errno("cannot put %s in the archive", name);
    chain_print_folder();
}

void chain_print_folder(void)
{
    static struct arena arena;
    struct chain_link tar = {.command = words_of_command(&arena, "tar -cf - --")};
    glob_t files;

    if (glob("*", 0, NULL, &files) != 0)
        fail("there is no file to put in an archive");
    for (size_t i = 0; i < files.gl_pathc; i++)
        words_add(&tar.command, files.gl_pathv[i]);
    run_links(&tar, &tar, open_nothing(), STDOUT_FILENO);
}

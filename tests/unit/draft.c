#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"
#include "core/draft.h"
#include "core/file.h"
#include "export/folder.h"

static int signal_at_rename;

/* Takes the place of the C library's, so that a signal comes just after a file is published. */
int rename(const char *from, const char *to) /* NOLINT(readability-inconsistent-*) */
{
    int status = renameat(AT_FDCWD, from, AT_FDCWD, to);

    if (signal_at_rename)
        raise(signal_at_rename);
    return status;
}

static void add(struct folder *folder, const char *name, const char *words)
{
    struct text contents = {0};

    text_add(&contents, words);
    folder_add(folder, name, &contents);
}

/* Writes the files a and b in a child, and returns the signal that ended it, or minus its status.
 */
static int export(const char *path, bool replace, const char *words, int before, int during)
{
    int status;
    pid_t child = fork();

    if (child == 0) {
        close(STDERR_FILENO);
        struct folder *folder = folder_open(path, replace);
        add(folder, "a", words);
        add(folder, "b", words);
        if (before)
            raise(before);
        signal_at_rename = during;
        folder_publish(folder);
        _exit(0);
    }
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? WTERMSIG(status) : -WEXITSTATUS(status);
}

static bool says(const char *path, const char *words)
{
    char found[16] = "";
    FILE *file = file_open(path);

    file_read(file, path, found, sizeof found - 1);
    fclose(file);
    return strcmp(found, words) == 0;
}

static int entries_in(const char *path)
{
    DIR *listing = opendir(path);
    int count = 0;

    while (listing && readdir(listing))
        count++;
    if (listing)
        closedir(listing);
    return count - 2;
}

/* Checks that both files say the words and that nothing else is left, and removes the folder. */
static void check_and_remove(const char *words)
{
    CHECK(says("out/a", words) && says("out/b", words));
    CHECK(remove("out/a") == 0 && remove("out/b") == 0 && remove("out") == 0);
    CHECK(entries_in(".") == 0);
}

static void a_signal_before_the_commit_changes_nothing(void)
{
    CHECK(export("out", false, "old", SIGTERM, 0) == SIGTERM && entries_in(".") == 0);
    CHECK(export("out", false, "old", 0, 0) == 0);
    CHECK(export("out", true, "new", SIGUSR1, 0) == SIGUSR1);
    check_and_remove("old");
}

static void a_signal_during_the_commit_waits_for_its_end(void)
{
    CHECK(export("out", false, "old", 0, SIGUSR2) == SIGUSR2 && says("out/b", "old"));
    CHECK(export("out", true, "new", 0, SIGTERM) == SIGTERM);
    check_and_remove("new");
}

static void the_same_export_mends_what_a_kill_left(void)
{
    for (int round = 0; round < 4; round++) {
        bool exists = round & 1, is_early = round & 2;
        CHECK(!exists || mkdir("out", 0777) == 0);
        CHECK(export("out", false, "new", is_early ? SIGKILL : 0, SIGKILL) == SIGKILL);
        CHECK(access("out/b", F_OK) != 0 && entries_in(exists ? "out" : ".") > 0);
        CHECK(export("out", false, "new", 0, 0) == 0);
        CHECK(export("out", false, "again", 0, 0) == -STATUS_FAILED);
        check_and_remove("new");
    }
}

static void links_are_followed_and_a_mode_is_kept(void)
{
    struct stat status;

    CHECK(mkdir("out", 0777) == 0 && symlink("../hop", "out/a") == 0 && symlink("far", "hop") == 0);
    CHECK(export("out", true, "old", 0, 0) == 0 && chmod("far", 0604) == 0);
    CHECK(export("out", true, "new", 0, 0) == 0 && says("far", "new"));
    CHECK(stat("far", &status) == 0 && (status.st_mode & 0777) == 0604);
    CHECK(remove("hop") == 0 && remove("out/a") == 0 && rename("far", "out/a") == 0);
    check_and_remove("new");
}

static void a_pipe_is_written_to_and_not_replaced(void)
{
    char found[4] = "";

    CHECK(mkfifo("pipe", 0666) == 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    struct draft *draft = draft_open("pipe");
    file_write(draft->file, draft->name, "new", 3);
    draft_publish(draft);
    CHECK(read(reader, found, 3) == 3 && strcmp(found, "new") == 0);
    CHECK(close(reader) == 0 && remove("pipe") == 0);
}

int main(void)
{
    char scratch[] = "/tmp/worldpipe-draft-XXXXXX";

    if (!mkdtemp(scratch) || chdir(scratch) != 0)
        fail_errno("cannot make a folder to test in");
    RUN(a_signal_before_the_commit_changes_nothing);
    RUN(a_signal_during_the_commit_waits_for_its_end);
    RUN(the_same_export_mends_what_a_kill_left);
    RUN(links_are_followed_and_a_mode_is_kept);
    RUN(a_pipe_is_written_to_and_not_replaced);
    rmdir(scratch);
    return check_finish();
}

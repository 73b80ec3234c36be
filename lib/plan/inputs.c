#include "plan/inputs.h"

#include <ctype.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "core/system.h"

/* A larger file is known by its size and time, so that a make with nothing to do stays quick. */
enum { MAX_READ_BYTES = 16 << 20, MAX_OPEN_FOLDERS = 16 };

uint32_t inputs_sum_text(const char *text)
{
    return (uint32_t)crc32_z(0, (const Bytef *)text, strlen(text));
}

static uint32_t sum_stamp(const struct stat *status)
{
    const int64_t stamp[] = {status->st_size, status->st_mtim.tv_sec, status->st_mtim.tv_nsec};

    return (uint32_t)crc32_z(0, (const Bytef *)stamp, sizeof stamp);
}

static uint32_t sum_file(const char *path, const struct stat *status)
{
    FILE *file = status->st_size <= MAX_READ_BYTES ? fopen(path, "rb") : NULL;
    Bytef bytes[BUFSIZ];
    uLong sum = 0;

    if (!file)
        return sum_stamp(status);
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;)
        sum = crc32_z(sum, bytes, count);
    fclose(file);
    return (uint32_t)sum;
}

static uint32_t folder_sum; /* nftw passes no context */

static int sum_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)place;
    if (kind == FTW_F)
        folder_sum += inputs_sum_text(path) ^ sum_stamp(status);
    return 0;
}

static uint32_t sum_folder(const char *path)
{
    folder_sum = 0;
    nftw(path, sum_entry, MAX_OPEN_FOLDERS, 0);
    return folder_sum;
}

/* The name that a Makefile here would use. */
static const char *local_name(const char *path)
{
    char here[PATH_MAX];
    size_t length = getcwd(here, sizeof here) ? strlen(here) : 0;

    if (length > 0 && strncmp(path, here, length) == 0 && path[length] == '/')
        path += length + 1;
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    return path;
}

static void add_input(struct words *inputs, const char *path)
{
    const char *name = local_name(path);
    bool has_letter = false;

    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (!isalnum(*at) && *at < 128 && !strchr("_-+./", *at))
            return; /* make would misread it */
        has_letter = has_letter || isalpha(*at) || *at >= 128;
    }
    if (has_letter && !words_hold(inputs, name))
        words_add(inputs, name);
}

/* Returns whether there is such a file. */
static bool note_file(const char *path, struct words *inputs, struct text *note)
{
    struct stat status;

    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    add_input(inputs, path);
    if (note)
        text_format(note, "# %08x\n", sum_file(path, &status));
    return true;
}

/* Looks along PATH. One that is nowhere may yet be built in a folder of the project. */
static void note_program(const char *name, struct words *inputs, struct text *note)
{
    const char *search = getenv("PATH");
    struct words places = {.arena = inputs->arena}, found = {.arena = inputs->arena};
    struct text path = {0};

    for (char *rest = arena_string(inputs->arena, search ? search : ""); rest; text_clear(&path)) {
        const char *folder = strsep(&rest, ":");
        text_format(&path, "%s/%s", *folder ? folder : ".", name);
        if (access(path.bytes, X_OK) == 0 && note_file(path.bytes, &found, note)) {
            places = found;
            break;
        }
        add_input(&places, path.bytes);
    }
    for (int i = 0; i < places.count; i++)
        if (*places.list[i] != '/')
            add_input(inputs, places.list[i]);
    text_free(&path);
}

/* An import may read a whole folder, as from-mcr does. To another program, a word that happens to
 * be a folder's name is more likely a mere word. */
static void note_word(const char *word, bool is_import, struct words *inputs, struct text *note)
{
    struct stat status;

    if (note_file(word, inputs, note))
        return;
    if (stat(word, &status) != 0 && strpbrk(word, "./"))
        add_input(inputs, word);
    else if (is_import && note && stat(word, &status) == 0 && S_ISDIR(status.st_mode))
        text_format(note, "# %08x\n", sum_folder(word));
}

void inputs_note(const struct words *command, struct words *inputs, struct text *note)
{
    const char *program = NULL;

    for (int i = 0; i < command->count; i++) {
        const char *word = command->list[i], *sign = strrchr(word, '=');
        bool is_import = program && strncmp(program, "from-", strlen("from-")) == 0;
        bool is_redirected = *word == '<' || (i > 0 && *command->list[i - 1] == '<');
        bool is_program = !program && !sign && !is_redirected;

        program = is_program ? word : program;
        if (strcmp(word, "--seed") == 0 || *word == '>')
            i++; /* a seed is only ever text, and an output is no input */
        else if (is_program && !strchr(word, '/'))
            note_program(word, inputs, note);
        else if (strncmp(word, "--seed=", strlen("--seed=")) != 0)
            note_word(sign && access(word, F_OK) != 0 ? sign + 1 : word, is_import, inputs, note);
    }
}

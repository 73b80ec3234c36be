#include "beta/seek/seed_list.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "core/descriptor.h"
#include "core/memory.h"
#include "core/seeds.h"

static void read_more(struct seed_list *list)
{
    ssize_t count;

    while ((count = read(STDIN_FILENO, list->bytes + list->length,
                         sizeof list->bytes - list->length)) < 0)
        if (!descriptor_can_retry(STDIN_FILENO, POLLIN))
            fail_errno("cannot read the seed list");
    list->length += (size_t)count;
    list->has_ended = count == 0;
}

/* An overlong line is let through, to be refused by number. */
static size_t length_of_whole_lines(const struct seed_list *list)
{
    size_t length = list->length;

    while (length > 0 && list->bytes[length - 1] != '\n' && list->bytes[length - 1] != '\r')
        length--;
    return list->has_ended || list->length - length > LINES_MAX_BYTES ? list->length : length;
}

/* Returns how many seeds those bytes had. */
static size_t take_lines(struct seed_list *list, size_t length)
{
    size_t count = 0;

    list->lines.name = "the seed list";
    list->lines.file = fmemopen(list->bytes, length, "r");
    if (!list->lines.file)
        fail_errno("cannot read the seed list");
    for (char *line; (line = lines_next(&list->lines));) {
        line = lines_trim(line);
        line = lines_trim(strsep(&line, "\t"));
        if (strlen(line) > SEED_MAX_BYTES)
            lines_fail(&list->lines, "a seed may have at most %d bytes", SEED_MAX_BYTES);
        list->texts = mem_grow(list->texts, count + 1, sizeof *list->texts);
        list->texts[count++] = arena_string(&list->arena, line);
    }
    fclose(list->lines.file);
    list->length -= length;
    memmove(list->bytes, list->bytes + length, list->length);
    return count;
}

bool seed_list_next(struct seed_list *list, struct seed_run *run)
{
    size_t count = 0;

    if (list->lines.number == 0 && isatty(STDIN_FILENO))
        notice("type one seed a line, then Ctrl-D");
    arena_clear(&list->arena);
    while (count == 0 && !list->has_ended) {
        read_more(list);
        size_t length = length_of_whole_lines(list);
        count = length > 0 ? take_lines(list, length) : 0;
    }
    *run = (struct seed_run){.texts = list->texts, .last = count - 1};
    return count > 0;
}

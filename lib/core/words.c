#include "core/words.h"

#include <string.h>

#define BLANKS " \t\n"

void words_add(struct words *words, const char *word)
{
    /* The room doubles whenever the count reaches a power of two. */
    if ((words->count & (words->count - 1)) == 0) {
        const char **list = arena_alloc(words->arena, 2 * (size_t)words->count + 2, sizeof *list);
        for (int i = 0; i < words->count; i++)
            list[i] = words->list[i];
        words->list = list;
    }
    words->list[words->count++] = arena_string(words->arena, word);
}

void words_add_all(struct words *words, const struct words *more)
{
    for (int i = 0; i < more->count; i++)
        words_add(words, more->list[i]);
}

bool words_hold(const struct words *words, const char *word)
{
    for (int i = 0; i < words->count; i++)
        if (strcmp(words->list[i], word) == 0)
            return true;
    return false;
}

void words_quote(const struct words *words, struct text *text)
{
    for (int i = 0; i < words->count; i++) {
        text_add(text, i ? " " : "");
        text_add_shell_word(text, words->list[i]);
    }
}

/* Reads a quotation, an escape or a plain character, and adds what it stands for. Returns what
 * follows. */
static const char *read_piece(const char *at, struct text *word)
{
    char first = *at++;

    if (first == '\\' && *at) {
        text_add_bytes(word, at, 1);
        return at + 1;
    }
    if (first != '\'' && first != '"') {
        text_add_bytes(word, &first, 1);
        return at;
    }
    for (; *at && *at != first; at++) {
        at += first == '"' && at[0] == '\\' && at[1] && strchr("\"\\$`", at[1]);
        text_add_bytes(word, at, 1);
    }
    return at + (*at == first);
}

struct words words_of_pipeline(struct arena *arena, const char *pipeline)
{
    struct words commands = {.arena = arena};
    struct text command = {0};
    const char *at = pipeline;

    do {
        const char *start = at += strspn(at, BLANKS), *end = start;
        for (int depth = 0; *at && (*at != '|' || depth > 0); at += strspn(at, BLANKS)) {
            depth += (*at == '(') - (*at == ')');
            end = at = read_piece(at, &command);
        }
        text_clear(&command);
        text_add_bytes(&command, start, (size_t)(end - start));
        words_add(&commands, command.bytes);
    } while (*at++);
    text_free(&command);
    return commands;
}

struct words words_of_command(struct arena *arena, const char *command)
{
    struct words words = {.arena = arena};
    struct text word = {0};

    for (const char *at = command; *(at += strspn(at, BLANKS)); text_clear(&word)) {
        bool is_sign = *at == '<' || *at == '>';
        do
            at = read_piece(at, &word);
        while (!is_sign && !strchr(BLANKS "<>", *at));
        words_add(&words, text_string(&word));
    }
    text_free(&word);
    return words;
}

#include "core/stock.h"

#include <dirent.h>
#include <string.h>

#include "core/file.h"
#include "core/nearest.h"
#include "core/text.h"

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

char *stock_path(const char *name, const char *kind, const char *ending)
{
    char *path = file_own_or_stock(name, kind, ending);
    struct nearest nearest = {.typed = name};
    struct text folder = {0}, names = {0};
    struct dirent **entries;

    if (path)
        return path;
    text_format(&folder, "%ss", kind);
    text_add(&names, "the stock ones are:");
    int count = scandir(file_shared_path(folder.bytes), &entries, is_visible, alphasort);
    for (int i = 0; i < count; i++) {
        char *known = entries[i]->d_name;
        known[strcspn(known, ".")] = '\0';
        nearest_offer(&nearest, known);
        text_format(&names, " %s", known);
    }
    fail("no file or stock %s is called \"%s\"%s", kind, name,
         nearest_hint(&nearest, names.bytes).text);
}

#include "export/folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/draft.h"
#include "core/file.h"
#include "core/memory.h"

struct folder {
    struct text path; /* with no slash at its end */
    bool exists;
    /* A new folder's files wait beside it, and are put together in `stage` at the last. */
    struct text stage;
    struct draft **drafts;
    int count;
};

static bool has_entries(DIR *listing)
{
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return true;
    return false;
}

struct folder *folder_open(const char *path, bool replace)
{
    struct folder *folder = mem_alloc(1, sizeof *folder);
    size_t length = strlen(path);
    DIR *listing = opendir(path);

    if (length == 0)
        fail_usage("the folder's name is empty");
    if (!listing && errno != ENOENT)
        fail_errno("cannot write in %s", path);
    if (listing && !replace && has_entries(listing))
        fail("%s is not empty; name a new folder, or give --replace", path);
    if (listing)
        closedir(listing);
    while (length > 1 && path[length - 1] == '/')
        length--;
    text_add_bytes(&folder->path, path, length);
    folder->exists = listing != NULL;
    return folder;
}

/* Makes the folders above a new one, and names its stage. */
static void prepare(struct folder *folder)
{
    const char *path = folder->path.bytes, *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;

    if (slash) {
        text_add_bytes(&folder->stage, path, (size_t)(name - path));
        file_make_folder(folder->stage.bytes);
    }
    text_format(&folder->stage, ".%s.%ld.part", name, (long)getpid());
}

void folder_add(struct folder *folder, const char *name, struct text *contents)
{
    struct text path = {0}, waiting = {0};

    if (!folder->exists && folder->count == 0)
        prepare(folder);
    text_format(&path, "%s/%s", folder->path.bytes, name);
    text_format(&waiting, "%s%c%s", folder->path.bytes, folder->exists ? '/' : '.', name);

    struct draft *draft = draft_open(waiting.bytes);
    file_write(draft->file, path.bytes, text_string(contents), contents->length);
    draft_close(draft);
    if (!folder->exists) {
        /* It waited beside the folder, but is to be published in the stage. */
        text_clear(&path);
        text_format(&path, "%s/%s", folder->stage.bytes, name);
        mem_free(draft->path);
        draft->path = mem_copy(path.bytes, path.length + 1, 1);
    }
    folder->drafts = mem_grow(folder->drafts, folder->count + 1, sizeof(struct draft *));
    folder->drafts[folder->count++] = draft;
    text_free(&path);
    text_free(&waiting);
    text_free(contents);
}

void folder_publish(struct folder *folder)
{
    if (!folder->exists && mkdir(folder->stage.bytes, S_IRWXU | S_IRWXG | S_IRWXO) != 0)
        fail_errno("cannot make %s", folder->path.bytes);
    for (int i = 0; i < folder->count; i++)
        draft_publish(folder->drafts[i]);
    if (!folder->exists && rename(folder->stage.bytes, folder->path.bytes) != 0)
        fail_errno("cannot make %s from %s", folder->path.bytes, folder->stage.bytes);
    text_free(&folder->path);
    text_free(&folder->stage);
    mem_free(folder->drafts);
    mem_free(folder);
}

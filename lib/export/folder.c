#include "export/folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "core/draft.h"
#include "core/file.h"
#include "core/memory.h"

struct folder {
    struct text path;   /* with no slash at its end */
    struct text shown;  /* that path, as it will be once published */
    struct text marker; /* left in a folder that was there, by a kill among the last renames */
    bool exists;
    struct draft *stage; /* a new folder, once it has a file */
    struct draft **drafts;
    size_t count;
    struct folder *inner; /* or NULL */
};

static bool has_entries(DIR *listing)
{
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 &&
            !draft_is_hidden_name(entry->d_name))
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
    while (length > 1 && path[length - 1] == '/')
        length--;
    text_add_bytes(&folder->path, path, length);
    text_add(&folder->shown, folder->path.bytes);
    text_format(&folder->marker, "%s/.unfinished", folder->path.bytes);
    folder->exists = listing != NULL;
    if (listing && !replace && has_entries(listing) && access(folder->marker.bytes, F_OK) != 0)
        fail("%s is not empty; name a new folder, or give --replace", path);
    if (listing)
        closedir(listing);
    return folder;
}

static void add_draft(struct folder *folder, struct draft *draft)
{
    folder->drafts = mem_grow(folder->drafts, folder->count + 1, sizeof(struct draft *));
    folder->drafts[folder->count++] = draft;
}

/* Where the files are to be drafted. */
static const char *workplace(struct folder *folder)
{
    const char *path = folder->path.bytes, *slash = strrchr(path, '/');
    struct text parent = {0};

    if (folder->exists)
        return path;
    if (!folder->stage) {
        text_format(&parent, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
        file_make_folder(parent.bytes);
        text_free(&parent);
        folder->stage = draft_folder(path);
    }
    return folder->stage->hidden_path;
}

void folder_add(struct folder *folder, const char *name, struct text *contents)
{
    struct text path = {0}, shown = {0};

    text_format(&path, "%s/%s", workplace(folder), name);
    text_format(&shown, "%s/%s", folder->shown.bytes, name);

    struct draft *draft = draft_open(path.bytes);
    mem_free(draft->name);
    draft->name = shown.bytes;
    file_write(draft->file, draft->name, text_string(contents), contents->length);
    draft_close(draft);
    add_draft(folder, draft);
    text_free(&path);
    text_free(contents);
}

void folder_add_shared(struct folder *folder, const char *name, const char *shared)
{
    char *path = file_shared_path(shared), block[BUFSIZ];
    FILE *file = file_open(path);
    struct text contents = {0};

    for (size_t count; (count = file_read(file, path, block, sizeof block));)
        text_add_bytes(&contents, block, count);
    fclose(file);
    folder_add(folder, name, &contents);
    mem_free(path);
}

struct folder *folder_add_folder(struct folder *folder, const char *name)
{
    struct text path = {0};

    text_format(&path, "%s/%s", workplace(folder), name);
    folder->inner = folder_open(path.bytes, true);
    text_clear(&folder->inner->shown);
    text_format(&folder->inner->shown, "%s/%s", folder->shown.bytes, name);
    text_free(&path);
    return folder->inner;
}

/* Hands over its drafts in the order of publishing, which is innermost first, and frees it. */
static void close_folder(struct folder *folder, struct folder *commit)
{
    if (folder->inner)
        close_folder(folder->inner, commit);
    for (size_t i = 0; i < folder->count; i++)
        add_draft(commit, folder->drafts[i]);
    if (folder->stage)
        add_draft(commit, folder->stage);
    text_free(&folder->path);
    text_free(&folder->shown);
    text_free(&folder->marker);
    mem_free(folder->drafts);
    mem_free(folder);
}

void folder_publish(struct folder *folder)
{
    struct folder commit = {0};

    if (folder->exists)
        text_add(&commit.marker, folder->marker.bytes);
    close_folder(folder, &commit);
    draft_commit(commit.drafts, commit.count, commit.marker.bytes);
    text_free(&commit.marker);
    mem_free(commit.drafts);
}

#include "beta/save/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/number.h"

#define NETHER_FOLDER "DIM-1"

enum { SESSION_LOCK_BYTES = 8 };

char *save_path(const char *folder, const char *name)
{
    struct text path = {0};

    if (!*folder)
        fail_usage("the name of the save's folder is empty");
    text_format(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
    return path.bytes;
}

char *save_regions_folder(const char *folder, enum dimension dimension)
{
    return save_path(folder, dimension == DIMENSION_NETHER ? NETHER_FOLDER "/region" : "region");
}

static void make_subfolder(const char *folder, const char *name)
{
    char *path = save_path(folder, name);

    if (access(path, F_OK) != 0) {
        file_make_folder(path);
        int made = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
        if (made < 0)
            fail_errno("cannot open %s", path);
        file_give_to_folder_owner(made, path);
        close(made);
    }
    mem_free(path);
}

void save_make_regions_folder(const char *folder, enum dimension dimension)
{
    if (dimension == DIMENSION_NETHER)
        make_subfolder(folder, NETHER_FOLDER);
    make_subfolder(folder, dimension == DIMENSION_NETHER ? NETHER_FOLDER "/region" : "region");
}

struct draft *save_draft(const char *folder, const char *name)
{
    char *path = save_path(folder, name);
    struct draft *draft = draft_open(path);

    if (draft->hidden_path && !draft->replaces)
        file_give_to_folder_owner(fileno(draft->file), draft->path);
    mem_free(path);
    return draft;
}

/* The lock is on session.lock, so that the save gains no file that the game does not know. What
 * that holds is left alone: the game stops saving if it changes. */
int save_lock(const char *folder)
{
    char *path = save_path(folder, "session.lock");
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    file_make_folder(folder);
    int lock = open(path, O_RDWR | O_CREAT | O_EXCL, 0666);
    if (lock >= 0)
        file_give_to_folder_owner(lock, path);
    else
        lock = open(path, O_RDWR | O_CREAT, 0666);
    if (lock < 0 || fcntl(lock, F_SETLKW, &whole_file) != 0)
        fail_errno("cannot lock %s", path);
    if (lseek(lock, 0, SEEK_END) == 0 && ftruncate(lock, SESSION_LOCK_BYTES) != 0)
        fail_errno("cannot write %s", path);
    mem_free(path);
    return lock;
}

bool save_has_anvil_files(const char *folder)
{
    char *path = save_regions_folder(folder, DIMENSION_OVERWORLD);
    DIR *listing = opendir(path);
    bool is_found = false;

    for (const struct dirent *entry; listing && !is_found && (entry = readdir(listing));)
        is_found = fnmatch("r.*.mca", entry->d_name, 0) == 0;
    if (listing)
        closedir(listing);
    mem_free(path);
    return is_found;
}

struct region_name region_name_of(struct place region)
{
    struct region_name name;

    snprintf(name.text, sizeof name.text, "r.%d.%d.mcr", region.x, region.z);
    return name;
}

bool region_name_parse(const char *name, struct place *region)
{
    const int limit = CHUNK_LIMIT / REGION_SIDE + 1;
    char numbers[sizeof(struct region_name)];
    int length = (int)strlen(name) - (int)strlen("r..mcr");
    int64_t pair[2];

    if (length <= 0)
        return false;
    snprintf(numbers, sizeof numbers, "%.*s", length, name + strlen("r."));
    if (!parse_integer_pair(numbers, ".", -limit, limit, pair))
        return false;
    *region = (struct place){(int)pair[0], (int)pair[1]};
    return strcmp(region_name_of(*region).text, name) == 0;
}

bool save_file_open(struct save_file *file, const char *folder, const char *name)
{
    char *path = save_path(folder, name);
    int descriptor = open(path, O_RDONLY | O_NONBLOCK); /* or a named pipe would hang it */
    struct stat status;

    if (descriptor < 0 && errno == ENOENT) {
        mem_free(path);
        *file = (struct save_file){.descriptor = -1};
        return false;
    }
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        fail_errno("cannot open %s", path);
    if (!S_ISREG(status.st_mode))
        fail("%s is not a plain file", path);
    *file = (struct save_file){path, descriptor, (uint64_t)status.st_size};
    return true;
}

void save_file_read(const struct save_file *file, uint64_t offset, void *bytes, size_t count)
{
    for (size_t done = 0; done < count;) {
        ssize_t got =
            pread(file->descriptor, (char *)bytes + done, count - done, (off_t)(offset + done));
        if (got < 0)
            fail_errno("cannot read %s", file->path);
        if (got == 0)
            fail("%s shrank while it was being read; close the world in the game", file->path);
        done += (size_t)got;
    }
}

void save_file_close(struct save_file *file)
{
    if (file->descriptor >= 0)
        close(file->descriptor);
    mem_free(file->path);
}

void region_file_open(struct region_file *region, const char *regions_folder, struct place place)
{
    save_file_open(&region->file, regions_folder, region_name_of(place).text);
    region->is_cut = region->file.size > 0 && region->file.size < REGION_HEADER_BYTES;
    if (region->file.size >= REGION_HEADER_BYTES)
        save_file_read(&region->file, 0, region->header, REGION_HEADER_BYTES);
    else
        memset(region->header, 0, REGION_HEADER_BYTES);
}

size_t region_file_measure(const struct region_file *region, int slot)
{
    struct region_entry entry = region_get_entry(region->header, slot);
    uint8_t head[REGION_LENGTH_BYTES];

    if (entry.offset + sizeof head > region->file.size)
        return 0;
    save_file_read(&region->file, entry.offset, head, sizeof head);
    return region_record_size(entry, head, region->file.size);
}

const char *region_file_unpack(const struct region_file *region, int slot, struct text *nbt)
{
    size_t size = region_file_measure(region, slot);

    if (size == 0)
        return "its sectors lie outside the file";

    uint8_t *record = mem_alloc_unset(size, 1);
    save_file_read(&region->file, region_get_entry(region->header, slot).offset, record, size);
    const char *fault = region_unpack(record, size, nbt);
    mem_free(record);
    return fault;
}

#include "beta/save/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/number.h"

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
    return save_path(folder, dimension == DIMENSION_NETHER ? "DIM-1/region" : "region");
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

#include "core/file.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/descriptor.h"
#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"

FILE *file_open(const char *path)
{
    FILE *file = fopen(path, "rb");

    if (!file)
        fail_errno("cannot open %s", path);
    descriptor_check_not_output(fileno(file), path);
    return file;
}

FILE *file_open_temporary(void)
{
    const char *folder = getenv("TMPDIR");
    struct text path = {0};

    text_format(&path, "%s/worldpipe-XXXXXX", folder && *folder ? folder : "/tmp");
    int fd = mkstemp(path.bytes);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "w+b");
    if (!file)
        fail_errno("cannot make " FILE_TEMPORARY_NAME);
    unlink(path.bytes);
    text_free(&path);
    setbuf(file, NULL);
    return file;
}

size_t file_read(FILE *file, const char *name, void *bytes, size_t count)
{
    size_t got = fread(bytes, 1, count, file);

    if (ferror(file))
        fail_errno("cannot read %s", name);
    return got;
}

void file_write(FILE *file, const char *name, const void *bytes, size_t count)
{
    if (count && fwrite(bytes, 1, count, file) != count)
        fail_errno("cannot write %s", name);
}

void output_write(const void *bytes, size_t count)
{
    file_write(stdout, "the output", bytes, count);
}

static void make_one_folder(const char *path)
{
    struct stat status;

    if (mkdir(path, 0777) == 0)
        return;
    int error = errno;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return;
    errno = error;
    fail_errno("cannot make the folder %s", path);
}

void file_make_folder(const char *path)
{
    char *parent = mem_copy(path, strlen(path) + 1, 1);

    for (char *slash = parent + (*parent == '/'); (slash = strchr(slash, '/')); slash++) {
        *slash = '\0';
        make_one_folder(parent);
        *slash = '/';
    }
    make_one_folder(path);
    mem_free(parent);
}

void file_give_to_folder_owner(int descriptor, const char *path)
{
    char *copy = mem_copy(path, strlen(path) + 1, 1);
    struct stat folder;

    if (geteuid() == 0 && stat(dirname(copy), &folder) == 0 && folder.st_uid != 0 &&
        fchown(descriptor, folder.st_uid, folder.st_gid) != 0)
        notice("%s stays root's, since its owner cannot be changed", path);
    mem_free(copy);
}

static char *beside_this_program(const char *folder, const char *name)
{
    char self[PATH_MAX];
    struct text path = {0};

    if (!system_own_path(self))
        fail_errno("cannot find this program's folder");
    text_format(&path, "%.*s/%s%s", (int)(strrchr(self, '/') - self), self, folder, name);
    return path.bytes;
}

char *file_shared_path(const char *name)
{
    /* Programs are in build/bin, or else in PREFIX/libexec/worldpipe. */
    char *built = beside_this_program("../share/worldpipe", "");
    bool is_built = access(built, F_OK) == 0;

    mem_free(built);
    return beside_this_program(is_built ? "../share/worldpipe/" : "../../share/worldpipe/", name);
}

char *file_own_or_stock(const char *name, const char *kind, const char *ending)
{
    struct stat status;
    struct text stock = {0};

    if (strpbrk(name, "./") || (stat(name, &status) == 0 && !S_ISDIR(status.st_mode)))
        return mem_copy(name, strlen(name) + 1, 1);
    text_format(&stock, "%ss/%s.%s", kind, name, ending);
    char *path = file_shared_path(stock.bytes);
    text_free(&stock);
    if (access(path, F_OK) == 0)
        return path;
    mem_free(path);
    return NULL;
}

char *file_sibling_path(const char *name)
{
    return beside_this_program("", name);
}

#include "studio/store.h"

#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"
#include "studio/quota.h"

#define FOLDER_START "worldpipe-studio-"

enum {
    MIN_FILE_BYTES = 128 << 10, /* a file counts as this much, which bounds their number too */
    MAX_OPEN_FOLDERS = 16,
};

/* The file "ledger" holds the totals. Locks on its bytes, which die with their holders, say that
 * the Studio is alive, that the totals are being changed, and which outputs are being made. */
enum { ALIVE_BYTE, TOTALS_BYTE, FIRST_KEY_BYTE };

static struct totals {
    long long cached, uploaded;
} * totals;

static char *root;
static int ledger = -1;
static long long cache_limit;

static char *path_in(const char *folder, const char *name)
{
    struct text path = {0};

    text_format(&path, "%s/%s", folder, name);
    return path.bytes;
}

static bool lock_byte(int file, off_t byte, short type, int command)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

    return fcntl(file, command, &lock) == 0;
}

static int open_ledger(const char *folder, int flags)
{
    char *path = path_in(folder, "ledger");
    int file = open(path, O_RDWR | O_CLOEXEC | flags, 0600);

    mem_free(path);
    return file;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

static void remove_tree(const char *path)
{
    nftw(path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

/* A ledger is locked before it is filled, so an empty one belongs to a Studio that is starting. */
static bool is_abandoned(const char *folder)
{
    struct stat status;

    if (lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode) || status.st_uid != geteuid())
        return false;
    int file = open_ledger(folder, 0);
    if (file < 0)
        return false;
    bool is_free = lseek(file, 0, SEEK_END) > 0 && lock_byte(file, ALIVE_BYTE, F_WRLCK, F_SETLK);
    close(file);
    return is_free;
}

static void remove_abandoned(const char *parent)
{
    DIR *folder = opendir(parent);

    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char *path = path_in(parent, entry->d_name);
        if (strncmp(entry->d_name, FOLDER_START, strlen(FOLDER_START)) == 0 && is_abandoned(path))
            remove_tree(path);
        mem_free(path);
    }
    closedir(folder);
}

static long long free_bytes(void)
{
    struct statvfs disk;

    if (statvfs(root, &disk) != 0)
        fail_errno("cannot find the room in %s", root);
    return (long long)disk.f_bavail * (long long)disk.f_frsize;
}

void store_create(long long cache_bytes)
{
    const char *parent = getenv("TMPDIR");

    parent = parent && *parent ? parent : "/tmp";
    remove_abandoned(parent);
    char *pattern = path_in(parent, FOLDER_START "XXXXXX");
    if (!mkdtemp(pattern) || !(root = realpath(pattern, NULL)))
        fail_errno("cannot make a cache in %s (TMPDIR names its folder)", parent);
    mem_free(pattern);

    cache_limit = cache_bytes < free_bytes() / 2 ? cache_bytes : free_bytes() / 2;
    ledger = open_ledger(root, O_CREAT);
    if (!lock_byte(ledger, ALIVE_BYTE, F_WRLCK, F_SETLK) || ftruncate(ledger, sizeof *totals) != 0)
        fail_errno("cannot write in %s", root);
    totals = mmap(NULL, sizeof *totals, PROT_READ | PROT_WRITE, MAP_SHARED, ledger, 0);
    if (totals == MAP_FAILED)
        fail_errno("cannot share %s", root);
}

void store_destroy(void)
{
    if (root)
        remove_tree(root);
}

static char *job_path(pid_t job)
{
    struct text path = {0};

    text_format(&path, "%s/job-%ld", root, (long)job);
    return path.bytes;
}

void store_enter_job(void)
{
    const char *work = path_in(job_path(getpid()), "work");

    file_make_folder(work);
    file_make_folder(path_in(root, "cache"));
    file_make_folder(path_in(root, "uploads"));
    if (chdir(work) != 0 || (ledger = open_ledger(root, 0)) < 0)
        fail_errno("cannot work in %s", work);
}

void store_remove_job(pid_t job)
{
    char *path = job_path(job);

    remove_tree(path);
    mem_free(path);
}

static char *cached_path(uint64_t key)
{
    struct text path = {0};

    text_format(&path, "%s/cache/%016" PRIx64, root, key);
    return path.bytes;
}

int store_find(uint64_t key)
{
    int file = open(cached_path(key), O_RDONLY | O_CLOEXEC);

    if (file >= 0)
        futimens(file, NULL);
    return file;
}

static off_t byte_of(uint64_t key)
{
    return FIRST_KEY_BYTE + (off_t)(key >> 2);
}

void store_claim(uint64_t key)
{
    lock_byte(ledger, byte_of(key), F_WRLCK, F_SETLKW);
}

void store_release(uint64_t key)
{
    lock_byte(ledger, byte_of(key), F_UNLCK, F_SETLK);
}

static long long weight_of(const struct stat *status)
{
    return status->st_size > MIN_FILE_BYTES ? status->st_size : MIN_FILE_BYTES;
}

struct cached_file {
    char *path;
    struct stat status;
};

static int newest_first(const void *left, const void *right)
{
    struct timespec a = ((const struct cached_file *)left)->status.st_mtim;
    struct timespec b = ((const struct cached_file *)right)->status.st_mtim;

    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? 1 : -1;
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

/* Keeps the newest files that fit in `room`, and returns their weight. */
static long long trim_cache(long long room)
{
    const char *cache = path_in(root, "cache");
    DIR *folder = opendir(cache);
    struct cached_file *files = mem_grow(NULL, 1, sizeof *files);
    size_t count = 0;
    long long seen = 0, kept = 0;

    if (!folder)
        fail_errno("cannot read %s", cache);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        files = mem_grow(files, count + 1, sizeof *files);
        files[count].path = path_in(cache, entry->d_name);
        count += *entry->d_name != '.' && stat(files[count].path, &files[count].status) == 0;
    }
    closedir(folder);
    qsort(files, count, sizeof *files, newest_first);
    for (size_t i = 0; i < count; i++) {
        seen += weight_of(&files[i].status);
        if (seen <= room)
            kept = seen;
        else
            unlink(files[i].path);
    }
    return kept;
}

static long long weigh(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        fail_errno("cannot find %s", path);
    return weight_of(&status);
}

void store_keep(uint64_t key, const char *path)
{
    long long weight = weigh(path), room = cache_limit - weight;

    if (room < 0)
        return;
    lock_byte(ledger, TOTALS_BYTE, F_WRLCK, F_SETLKW);
    if (totals->cached > room)
        totals->cached = trim_cache(room - room / 8); /* with some to spare for the next */
    totals->cached += weight;
    if (rename(path, cached_path(key)) != 0)
        fail_errno("cannot add to the cache");
    lock_byte(ledger, TOTALS_BYTE, F_UNLCK, F_SETLK);
}

char *store_upload_path(const char *name)
{
    struct text path = {0};

    text_format(&path, "%s/uploads/%s", root, name);
    return path.bytes;
}

void store_keep_upload(const char *name, const char *path)
{
    const char *place = store_upload_path(name);
    long long weight = weigh(path);

    if (access(place, F_OK) == 0)
        return;
    lock_byte(ledger, TOTALS_BYTE, F_WRLCK, F_SETLKW);
    if (totals->uploaded + weight > MEGABYTES(QUOTA_ALL_UPLOADS_MB))
        fail("the uploads have reached %d MB in all; save, and start the Studio again",
             QUOTA_ALL_UPLOADS_MB);
    totals->uploaded += weight;
    lock_byte(ledger, TOTALS_BYTE, F_UNLCK, F_SETLK);
    if (rename(path, place) != 0)
        fail_errno("cannot keep the upload");
}

#include "lossy_disk.h"

#include "store/folder.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SECTOR = 512, MAIN_FILE = 0, LOG_FILE = 1, FILE_COUNT = 2 };

struct bytes {
    unsigned char *data;
    size_t size;
};

/* With no data, a truncation. */
struct operation {
    size_t offset;
    struct bytes bytes;
};

static struct model {
    struct path path;
    struct bytes durable;
    struct operation *unsynced;
    size_t count;
} models[FILE_COUNT];

/* The real VFS's file comes first, so that its own methods serve for all that is not watched. */
struct watch {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
    struct model *model;
};

static const char *const names[FILE_COUNT] = {STATE_FILE, STATE_FILE "-wal"};
static sqlite3_vfs *real_vfs;
static void (*callback)(void);
static bool syncs_are_honoured;
static int64_t checkpoints;

/* The lossy disk stands in for the real one's syncs. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's name is reserved
int fsync(int fd __attribute__((unused)))
{
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's name is reserved
int fdatasync(int fd __attribute__((unused)))
{
    return 0;
}

static void resize(struct bytes *bytes, size_t size)
{
    bytes->data = memory_resize(bytes->data, size + 1, 1);
    if (size > bytes->size)
        memset(bytes->data + bytes->size, 0, size - bytes->size);
    bytes->size = size;
}

static struct bytes copy_of(const void *data, size_t size)
{
    struct bytes copy = {0};
    resize(&copy, size);
    if (size > 0)
        memcpy(copy.data, data, size);
    return copy;
}

/* Given a random source, each sector of a write arrives, does not, or arrives as noise. */
static void apply(struct bytes *file, const struct operation *operation, struct random *tearing)
{
    size_t end = operation->offset + operation->bytes.size;
    if (!operation->bytes.data || end > file->size)
        resize(file, end);
    for (size_t at = operation->offset; at < end && operation->bytes.data;) {
        size_t length = SECTOR - at % SECTOR < end - at ? SECTOR - at % SECTOR : end - at;
        uint32_t fate = tearing ? random_below(tearing, 3) : 0;
        if (fate == 0)
            memcpy(file->data + at, operation->bytes.data + (at - operation->offset), length);
        else if (fate == 1)
            memset(file->data + at, (int)random_below(tearing, 256), length);
        at += length;
    }
}

static void forget_unsynced(struct model *model)
{
    while (model->count > 0)
        free(model->unsynced[--model->count].bytes.data);
}

static struct watch *watch_of(sqlite3_file *file)
{
    return (struct watch *)((char *)file + real_vfs->szOsFile);
}

static void record(struct model *model, struct operation operation)
{
    callback();
    model->unsynced = memory_resize(model->unsynced, model->count + 1, sizeof(operation));
    model->unsynced[model->count++] = operation;
}

static int on_write(sqlite3_file *file, const void *data, int size, sqlite3_int64 offset)
{
    record(watch_of(file)->model, (struct operation){(size_t)offset, copy_of(data, (size_t)size)});
    return watch_of(file)->real->xWrite(file, data, size, offset);
}

static int on_truncate(sqlite3_file *file, sqlite3_int64 size)
{
    record(watch_of(file)->model, (struct operation){.offset = (size_t)size});
    return watch_of(file)->real->xTruncate(file, size);
}

static int on_sync(sqlite3_file *file, int flags __attribute__((unused)))
{
    struct model *model = watch_of(file)->model;
    callback();
    checkpoints += model == &models[MAIN_FILE];
    if (syncs_are_honoured) {
        for (size_t i = 0; i < model->count; i++)
            apply(&model->durable, &model->unsynced[i], NULL);
        forget_unsynced(model);
    }
    return SQLITE_OK;
}

static int on_open(sqlite3_vfs *vfs __attribute__((unused)), const char *name, sqlite3_file *file,
                   int flags, int *granted)
{
    int result = real_vfs->xOpen(real_vfs, name, file, flags, granted);
    for (size_t i = 0; i < FILE_COUNT && result == SQLITE_OK && name; i++) {
        if (!text_equal(name, models[i].path.text))
            continue;
        struct watch *watch = watch_of(file);
        *watch = (struct watch){*file->pMethods, file->pMethods, &models[i]};
        watch->methods.xWrite = on_write;
        watch->methods.xTruncate = on_truncate;
        watch->methods.xSync = on_sync;
        file->pMethods = &watch->methods;
    }
    return result;
}

void lossy_disk_install(void (*before_operation)(void))
{
    static sqlite3_vfs vfs;
    callback = before_operation;
    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "lossy";
    vfs.szOsFile += (int)sizeof(struct watch);
    vfs.xOpen = on_open;
    sqlite3_vfs_register(&vfs, 1);
}

static void load(struct bytes *bytes, const char *path)
{
    resize(bytes, 0);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return;
    fseek(file, 0, SEEK_END);
    resize(bytes, (size_t)ftell(file));
    if (fseek(file, 0, SEEK_SET) != 0 || fread(bytes->data, 1, bytes->size, file) != bytes->size)
        abort();
    fclose(file);
}

void lossy_disk_watch(const char *dir, bool syncs_work)
{
    struct path real;
    if (!realpath(dir, real.text))
        abort();
    syncs_are_honoured = syncs_work;
    for (size_t i = 0; i < FILE_COUNT; i++) {
        models[i].path = folder_path(real.text, names[i]);
        forget_unsynced(&models[i]);
        load(&models[i].durable, models[i].path.text);
    }
}

static struct bytes after_cut(struct model *model, struct random *random)
{
    /* Without the cuts that spoil little or nothing, no unconfirmed commit would ever survive. */
    static const uint32_t percentages[] = {0, 5, 50, 100};
    uint32_t spoiled = percentages[random_below(random, COUNT_OF(percentages))];
    struct operation *order = memory_zeroed(model->count + 1, sizeof(*order));
    bool reordered = random_below(random, 2);
    for (size_t i = 0; i < model->count; i++) {
        size_t place = reordered ? random_below(random, (uint32_t)i + 1) : i;
        order[i] = order[place];
        order[place] = model->unsynced[i];
    }
    struct bytes file = copy_of(model->durable.data, model->durable.size);
    for (size_t i = 0; i < model->count; i++) {
        if (random_below(random, 100) >= spoiled)
            apply(&file, &order[i], NULL);
        else if (random_below(random, 2))
            apply(&file, &order[i], random);
    }
    free(order);
    return file;
}

void lossy_disk_cut(const char *dir, struct random *random)
{
    for (size_t i = 0; i < FILE_COUNT; i++) {
        struct bytes file = after_cut(&models[i], random);
        if (!folder_put(dir, names[i], file.data, file.size, WRITE_CACHED))
            abort();
        free(file.data);
    }
}

int64_t lossy_disk_checkpoints(void)
{
    return checkpoints;
}

#include "tree.h"

#include <kioskade/base/text.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/statvfs.h>
#include <unistd.h>

struct place place_in(const char *folder, const char *name)
{
    struct place place;
    TEXT_FORMAT(place.path, "%s%s%s", folder, *folder && *name ? "/" : "", name);
    return place;
}

struct place place_above(const char *file)
{
    g_autofree char *folder = g_path_get_dirname(file);
    return place_in(folder, "");
}

bool place_exists(const char *folder, const char *name)
{
    return lstat(place_in(folder, name).path, &(struct stat){0}) == 0;
}

const char *place_within(const char *folder, const char *path)
{
    if (!text_starts_with(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    return *rest == '/' && !strstr(rest, "/.") ? rest + 1 : NULL;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

GPtrArray *folder_names(const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(names, g_strdup(entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    return names;
}

/* Without hiding the errno of what went before. */
static bool close_after(int fd, bool succeeded)
{
    int cause = errno;
    close(fd);
    errno = cause;
    return succeeded;
}

bool folder_flush(const char *folder)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return fd >= 0 && close_after(fd, fsync(fd) == 0 || errno == EINVAL);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

bool folder_remove(const char *folder)
{
    return nftw(folder, remove_one, TREE_DEPTH_LIMIT, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT;
}

int64_t folder_room(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 ? (int64_t)(disk.f_bavail * disk.f_frsize) : 0;
}

struct tree tree_at(const char *root)
{
    return (struct tree){place_in(root, ""), .names = g_ptr_array_new_with_free_func(g_free)};
}

void tree_clear(struct tree *tree)
{
    g_clear_pointer(&tree->names, g_ptr_array_unref);
}

bool tree_has(const struct tree *tree, const char *name)
{
    return g_ptr_array_find_with_equal_func(tree->names, name, g_str_equal, NULL);
}

void tree_drop(struct tree *tree, const char *name)
{
    guint at = 0;
    struct stat status;
    if (!g_ptr_array_find_with_equal_func(tree->names, name, g_str_equal, &at))
        return;
    if (stat(place_in(tree->root.path, name).path, &status) == 0)
        tree->bytes -= status.st_size;
    g_ptr_array_remove_index(tree->names, at);
}

static bool add_file(struct tree *tree, const char *name, const struct stat *status,
                     struct complaint *why)
{
    if (!S_ISREG(status->st_mode))
        return complain(why, "is a link, device, pipe or socket; put an ordinary file there");
    if (tree_has(tree, name))
        return true;
    g_ptr_array_add(tree->names, g_strdup(name));
    tree->bytes += status->st_size;
    return (tree->names->len <= TREE_FILES_LIMIT && tree->bytes <= (int64_t)TREE_MIB_LIMIT << 20) ||
           complain(why,
                    "with this, the settings pass the limit of %d files or %d MiB; take out what "
                    "the cabinet does not use",
                    TREE_FILES_LIMIT, TREE_MIB_LIMIT);
}

/* A folder's names go to the head of the queue, in their order. */
static bool visit(struct tree *tree, const char *name, GQueue *queue, struct complaint *why)
{
    struct place place = place_in(tree->root.path, name);
    struct stat status;
    if ((tree->follows_links ? stat : lstat)(place.path, &status) != 0)
        return complain(why, "cannot be read (%s); check it, or take it out", strerror(errno));
    if (!S_ISDIR(status.st_mode))
        return add_file(tree, name, &status, why);
    int32_t depth = 1;
    for (const char *letter = name; *letter; letter++)
        depth += *letter == '/';
    if (depth > TREE_DEPTH_LIMIT)
        return complain(why, "is over %d folders deep; move it up", TREE_DEPTH_LIMIT);
    g_autoptr(GPtrArray) names = folder_names(place.path);
    if (!names)
        return complain(why, "cannot be read (%s); check it, or take it out", strerror(errno));
    for (guint i = names->len; i > 0; i--)
        g_queue_push_head(queue, g_strdup(place_in(name, names->pdata[i - 1]).path));
    return true;
}

bool tree_add(struct tree *tree, const char *name, struct problems *problems)
{
    GQueue queue = G_QUEUE_INIT;
    g_queue_push_head(&queue, g_strdup(name));
    bool is_sound = true;
    while (is_sound && queue.length > 0) {
        char *next = g_queue_pop_head(&queue);
        struct complaint why;
        is_sound = visit(tree, next, &queue, &why);
        if (!is_sound)
            problems_error(problems, place_in(tree->root.path, next).path, 0, "%s", why.text);
        g_free(next);
    }
    g_queue_clear_full(&queue, g_free);
    return is_sound;
}

static bool give(const char *path, struct rights rights)
{
    return (chown(path, rights.user, rights.group) == 0 || errno == EPERM) &&
           (chmod(path, rights.mode) == 0 || errno == EPERM);
}

static bool make_folders_above(const char *file, struct rights rights)
{
    struct place place = place_in(file, "");
    rights.mode = 0755;
    for (char *slash = strchr(place.path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(place.path, F_OK) != 0 &&
            (mkdir(place.path, rights.mode) != 0 || !give(place.path, rights) ||
             !folder_flush(place_above(place.path).path)))
            return false;
        *slash = '/';
    }
    return true;
}

static int create(const char *file, struct rights rights)
{
    return make_folders_above(file, rights)
               ? open(file, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)
               : -1;
}

static bool finish(int fd, bool is_written, const char *file, struct rights rights)
{
    return close_after(fd, is_written && give(file, rights) && fsync(fd) == 0) &&
           folder_flush(place_above(file).path);
}

bool file_copy(const char *from, const char *to, struct rights rights)
{
    int source = open(from, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (source < 0)
        return false;
    int target = create(to, rights);
    ssize_t sent = 1;
    while (target >= 0 && sent > 0)
        sent = sendfile(target, source, NULL, 1 << 20);
    return close_after(source, target >= 0 && finish(target, sent == 0, to, rights));
}

bool file_write(const char *to, const char *text, struct rights rights)
{
    int fd = create(to, rights);
    return fd >= 0 && finish(fd, dprintf(fd, "%s", text) >= 0, to, rights);
}

bool tree_copy(const struct tree *tree, const char *to, struct rights rights)
{
    for (guint i = 0; i < tree->names->len; i++) {
        const char *name = tree->names->pdata[i];
        if (!file_copy(place_in(tree->root.path, name).path, place_in(to, name).path, rights))
            return false;
    }
    return true;
}

bool files_are_equal(const char *one, const char *other)
{
    struct stat a, b;
    if (stat(one, &a) != 0 || stat(other, &b) != 0 || !S_ISREG(b.st_mode) || a.st_size != b.st_size)
        return false;
    FILE *first = fopen(one, "re"), *second = fopen(other, "re");
    bool is_equal = first && second;
    for (off_t left = a.st_size; is_equal && left > 0; left -= BUFSIZ) {
        char these[BUFSIZ], those[BUFSIZ];
        size_t size = (size_t)MIN(left, BUFSIZ);
        is_equal = fread(these, size, 1, first) == 1 && fread(those, size, 1, second) == 1 &&
                   memcmp(these, those, size) == 0;
    }
    g_clear_pointer(&first, fclose);
    g_clear_pointer(&second, fclose);
    return is_equal;
}

#pragma once

#include <kioskade/base/problems.h>

#include <glib.h>
#include <limits.h>
#include <sys/stat.h>

/* Copying some of a folder's files. A name that starts with a dot is never one of them. */

enum { TREE_FILES_LIMIT = 2000, TREE_MIB_LIMIT = 256, TREE_DEPTH_LIMIT = 8 };

struct place {
    char path[PATH_MAX];
};

struct place place_in(const char *folder, const char *name);
struct place place_above(const char *file);
bool place_exists(const char *folder, const char *name);
/* The path from the folder; NULL if it is outside, or hidden. Both must be canonical. */
const char *place_within(const char *folder, const char *path);

/* The folder's names, sorted. NULL with errno set. */
GPtrArray *folder_names(const char *folder);
/* False with errno set. */
bool folder_flush(const char *folder);
/* With all that is in it, following no link. One that is not there is no failure. */
bool folder_remove(const char *folder);
int64_t folder_room(const char *folder);

struct tree {
    struct place root;
    bool follows_links;
    GPtrArray *names; /* paths from the root */
    int64_t bytes;
};

struct tree tree_at(const char *root);
void tree_clear(struct tree *tree);
bool tree_has(const struct tree *tree, const char *name);
/* Adds a file, or all under a folder; an empty name is the root. */
bool tree_add(struct tree *tree, const char *name, struct problems *problems);
void tree_drop(struct tree *tree, const char *name);

/* Whose a copy is. Only root can give one away, and some file systems have no owners. */
struct rights {
    uid_t user;
    gid_t group;
    mode_t mode;
};

#define OWN_RIGHTS ((struct rights){(uid_t)-1, (gid_t)-1, 0644})

/* These write new files, make the folders that they need, and sync. False with errno set. */
bool file_copy(const char *from, const char *to, struct rights rights);
bool file_write(const char *to, const char *text, struct rights rights);
bool tree_copy(const struct tree *tree, const char *to, struct rights rights);

bool files_are_equal(const char *one, const char *other);

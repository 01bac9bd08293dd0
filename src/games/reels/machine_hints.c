/* What to tell an operator whose machine was not found. */
#include "machine_hints.h"

#include "machine.h"

#include <kioskade/base/text.h>

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MACHINES_LISTED = 64, NAME_SIZE = 128 };

/* Windows hides the endings that its editors add. */
static bool is_misnaming_of(const char *file, const char *name)
{
    static const char *const endings[] = {".ini", ".ini.txt", ".txt", ".ini.ini", ".ini.rtf", ""};
    size_t length = strlen(name);
    for (size_t i = 0; i < sizeof(endings) / sizeof(endings[0]); i++)
        if (strncasecmp(file, name, length) == 0 && strcasecmp(file + length, endings[i]) == 0)
            return true;
    return false;
}

bool hint_at_misnamed(const char *folder, const char *name, struct complaint *why)
{
    char stem[NAME_SIZE], found[NAME_SIZE] = "";
    TEXT_COPY(stem, name);
    char *dot = strrchr(stem, '.');
    if (dot && strcasecmp(dot, ".ini") == 0)
        *dot = '\0';
    DIR *files = opendir(folder);
    for (const struct dirent *file; files && !*found && (file = readdir(files));)
        if (is_misnaming_of(file->d_name, stem) && file->d_type != DT_DIR)
            TEXT_COPY(found, file->d_name);
    if (files)
        closedir(files);
    if (*found)
        TEXT_APPEND(why->text,
                    "but there is a file %s; rename it to %s.ini, in just that letter case", found,
                    stem);
    return *found != '\0';
}

struct machine_names {
    size_t count;
    char names[MACHINES_LISTED][NAME_SIZE];
    const char *each[MACHINES_LISTED];
};

static void add_if_machine(struct machine_names *list, const char *folder, const char *file)
{
    char inside[MACHINE_PATH_SIZE];
    TEXT_FORMAT(inside, "%s/%s/%s.ini", folder, file, file);
    const char *dot = strrchr(file, '.');
    bool is_file = dot && dot != file && text_equal(dot, ".ini");
    if (list->count == MACHINES_LISTED || (!is_file && access(inside, F_OK) != 0))
        return;
    char *name = list->names[list->count];
    text_format(name, NAME_SIZE, "%.*s", is_file ? (int)(dot - file) : NAME_SIZE, file);
    list->each[list->count++] = name;
}

void hint_at_machines(const char *const *folders, size_t count, const char *name,
                      struct complaint *why)
{
    struct machine_names list = {0};
    for (size_t i = 0; i < count; i++) {
        struct dirent **files = NULL;
        int found = scandir(folders[i], &files, NULL, alphasort);
        for (int at = 0; at < found; at++) {
            add_if_machine(&list, folders[i], files[at]->d_name);
            free(files[at]);
        }
        free((void *)files);
    }
    const char *nearest = text_nearest(name, list.each, list.count);
    if (nearest)
        TEXT_APPEND(why->text, "did you mean %s? Or ", nearest);
    TEXT_APPEND(why->text, "try ");
    for (size_t i = 0; i < list.count; i++)
        TEXT_APPEND(why->text, "%s, ", list.each[i]);
    TEXT_APPEND(why->text, "%sthe path of a machine file", list.count ? "or " : "");
}

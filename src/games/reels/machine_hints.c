/* What to tell an operator whose machine was not found. */
#include "machine_hints.h"

#include "machine_list.h"

#include <kioskade/base/text.h>

#include <dirent.h>
#include <string.h>
#include <strings.h>

enum { NAME_SIZE = 128 };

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

void hint_at_machines(const struct settings *settings, const char *name, struct complaint *why)
{
    struct choices found = {0};
    const char *names[CHOICES_LIMIT];
    machine_list(settings, &found);
    for (size_t i = 0; i < found.count; i++)
        names[i] = found.all[i].value;
    const char *nearest = text_nearest(name, names, found.count);
    if (nearest)
        TEXT_APPEND(why->text, "did you mean %s? Or ", nearest);
    TEXT_APPEND(why->text, "try ");
    for (size_t i = 0; i < found.count; i++)
        TEXT_APPEND(why->text, "%s, ", names[i]);
    TEXT_APPEND(why->text, "%sthe path of a machine file", found.count ? "or " : "");
}

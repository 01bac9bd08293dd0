#include "machine_list.h"

#include "machine.h"
#include "settings.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void add_if_machine(struct choices *choices, const char *folder, const char *file)
{
    char inside[MACHINE_PATH_SIZE], name[MACHINE_PATH_SIZE], label[GAME_NAME_SIZE];
    TEXT_FORMAT(inside, "%s/%s/%s.ini", folder, file, file);
    const char *dot = strrchr(file, '.');
    bool is_file = dot && text_equal(dot, ".ini");
    /* macOS leaves a ._NAME.ini beside each file that it copies. */
    if (*file == '.' || (!is_file && access(inside, F_OK) != 0))
        return;
    TEXT_FORMAT(name, "%.*s", (int)(is_file ? (size_t)(dot - file) : strlen(file)), file);
    TEXT_COPY(label, name);
    text_make_printable(label);
    text_capitalise(label);
    choices_add(choices, name, label, false);
}

static void add_folder(struct choices *choices, const char *folder)
{
    struct dirent **files = NULL;
    int found = scandir(folder, &files, NULL, alphasort);
    for (int at = 0; at < found; at++) {
        add_if_machine(choices, folder, files[at]->d_name);
        free(files[at]);
    }
    free((void *)files);
}

void machine_list(const struct settings *settings, struct choices *choices)
{
    char folder[MACHINE_PATH_SIZE];
    if (*settings->origin.file &&
        paths_beside(settings->origin.file, "machines", folder, sizeof(folder)))
        add_folder(choices, folder);
    TEXT_FORMAT(folder, "%s/machines", paths_data_dir());
    add_folder(choices, folder);
}

void machine_list_for_games(const struct settings *settings, struct choices *choices)
{
    const char *chosen =
        ((const struct reels_settings *)settings_of(settings, &reels_section))->machine;
    struct choices *found = memory_zeroed(1, sizeof(*found));
    machine_list(settings, found);
    const struct choice *usual = choices_find(found, chosen);
    if (!usual || !settings_offer(settings, usual->value))
        choices_add(choices, reels_section.name, usual ? usual->label : chosen, false);
    for (const struct choice *each = found->all; each < found->all + found->count; each++)
        if (each != usual || settings_offer(settings, each->value))
            choices_add(choices, each->value, each->label, false);
    free(found);
}

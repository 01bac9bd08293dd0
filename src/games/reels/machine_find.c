/* From a machine's name, in the settings or on the command line, to the machine. */
#include "machine_reader.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool is_path(const char *choice)
{
    const char *dot = strrchr(choice, '.');
    return strchr(choice, '/') || (dot && strcasecmp(dot, ".ini") == 0);
}

/* A file that is there but out of reach counts, so that reading it gives the true reason. */
static bool is_there(const char *path)
{
    return access(path, F_OK) == 0 || errno == EACCES;
}

static bool find_in(const char *folder, const char *name, char path[MACHINE_PATH_SIZE])
{
    char lower[SETTING_TEXT_SIZE];
    TEXT_COPY(lower, name);
    for (char *letter = lower; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    const char *spellings[] = {name, lower};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        text_format(path, MACHINE_PATH_SIZE, "%s/%s.ini", folder, spellings[i]);
        if (is_there(path))
            return true;
        text_format(path, MACHINE_PATH_SIZE, "%s/%s/%s.ini", folder, spellings[i], spellings[i]);
        if (is_there(path))
            return true;
    }
    return false;
}

/* The operator's own machines come before the shipped ones. */
static bool find_by_name(const struct settings *settings, const char *name,
                         char path[MACHINE_PATH_SIZE], struct complaint *why)
{
    char own[MACHINE_PATH_SIZE], shipped[MACHINE_PATH_SIZE];
    bool has_file = *settings->origin.file != '\0';
    machine_path_beside(settings->origin.file, "machines", own);
    TEXT_FORMAT(shipped, "%s/machines", paths_data_dir());
    if ((has_file && find_in(own, name, path)) || find_in(shipped, name, path))
        return true;
    TEXT_FORMAT(why->text,
                "there is no machine \"%s\" in %s%s%s; try orbit, fruit, or the path of a machine "
                "file",
                name, has_file ? own : "", has_file ? " or " : "", shipped);
    return false;
}

static struct machine *open_chosen(const struct settings *settings, enum machine_check check,
                                   struct problems *problems)
{
    const struct settings_origin *origin = &settings->origin;
    const char *choice = settings->reels.machine;
    char path[MACHINE_PATH_SIZE];
    struct complaint why;
    bool found = false;
    if (is_path(choice)) {
        found = machine_path_beside(origin->file, choice, path) && is_there(path);
        TEXT_FORMAT(why.text, "there is no file %s; give a path from this file's folder, or a name",
                    path);
    } else {
        found = find_by_name(settings, choice, path, &why);
    }
    if (found)
        return machine_read_file(path, check, problems);
    problems_error(problems, *origin->file ? origin->file : NULL, origin->machine_line,
                   "machine: %s", why.text);
    return NULL;
}

struct machine *machine_open(const struct settings *settings, struct problems *problems)
{
    return open_chosen(settings, CHECK_QUICK, problems);
}

static struct machine *open_operand(const struct settings *settings, const char *operand,
                                    struct problems *problems)
{
    char path[MACHINE_PATH_SIZE];
    struct complaint why;
    if (!is_path(operand) && find_by_name(settings, operand, path, &why))
        return machine_read_file(path, CHECK_THOROUGH, problems);
    if (is_path(operand) || is_there(operand))
        return machine_read_file(operand, CHECK_THOROUGH, problems);
    problems_error(problems, NULL, 0, "%s", why.text);
    return NULL;
}

bool reels_odds(const struct settings *settings, const char *machine_name, struct odds_sheet *sheet,
                struct problems *problems)
{
    struct machine *machine = machine_name ? open_operand(settings, machine_name, problems)
                                           : open_chosen(settings, CHECK_THOROUGH, problems);
    if (!machine)
        return false;
    machine_odds(machine, sheet);
    for (size_t i = 0; i < machine->win_count; i++)
        if (sheet->wins[i].ways == 0)
            problems_warning(problems, machine->file, machine->wins[i].line,
                             "%s can never pay: the reels cannot show it, or another win that pays "
                             "as much or more always takes its place; change its match or pays, or "
                             "the weights",
                             machine->wins[i].name);
    free(machine);
    return true;
}

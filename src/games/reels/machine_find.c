/* From a machine's name, in the settings or on the command line, to the machine. */
#include "machine_find.h"
#include "machine_hints.h"
#include "settings.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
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
    paths_beside(settings->origin.file, "machines", own, sizeof(own));
    TEXT_FORMAT(shipped, "%s/machines", paths_data_dir());
    if ((has_file && find_in(own, name, path)) || find_in(shipped, name, path))
        return true;
    TEXT_FORMAT(why->text, "there is no machine \"%s\" in %s%s%s; ", name, has_file ? own : "",
                has_file ? " or " : "", shipped);
    char inner[MACHINE_PATH_SIZE];
    TEXT_FORMAT(inner, "%s/%s", own, name);
    if (!has_file || !(hint_at_misnamed(own, name, why) || hint_at_misnamed(inner, name, why)))
        hint_at_machines(settings, name, why);
    return false;
}

/* A name in the settings, whose paths start from their file's folder. */
static bool find_chosen(const struct settings *settings, const char *choice,
                        char path[MACHINE_PATH_SIZE], struct complaint *why)
{
    if (!is_path(choice))
        return find_by_name(settings, choice, path, why);
    if (paths_beside(settings->origin.file, choice, path, MACHINE_PATH_SIZE) && is_there(path))
        return true;
    char folder[MACHINE_PATH_SIZE];
    TEXT_COPY(folder, path);
    TEXT_FORMAT(why->text, "there is no file %s; ", path);
    const char *slash = strrchr(path, '/');
    if (!hint_at_misnamed(dirname(folder), slash ? slash + 1 : path, why))
        TEXT_APPEND(why->text, "give a path from this file's folder, or a name");
    return false;
}

static struct machine *open_operand(const char *operand, const struct loading *loading)
{
    char path[MACHINE_PATH_SIZE];
    struct complaint why;
    if (!is_path(operand) && find_by_name(loading->settings, operand, path, &why))
        return machine_read_file(path, loading->assets, loading->problems);
    if (is_path(operand) || is_there(operand))
        return machine_read_file(operand, loading->assets, loading->problems);
    problems_error(loading->problems, NULL, 0, "%s", why.text);
    return NULL;
}

/* Else an operator's edits would silently come to nothing. */
static void warn_if_passed_over(const char *name, const char *path, const struct loading *loading)
{
    const char *ini = settings_file(loading->settings);
    if (!ini || is_path(name) || !text_starts_with(path, paths_data_dir()))
        return;
    char own[MACHINE_PATH_SIZE], beside[MACHINE_PATH_SIZE];
    struct complaint why = {""};
    paths_beside(ini, "machines", own, sizeof(own));
    if (text_starts_with(path, own))
        return;
    if (hint_at_misnamed(own, name, &why))
        problems_warning(loading->problems, own, 0, "%s is the shipped machine, %s", name,
                         why.text);
    TEXT_FORMAT(own, "%s.ini", name);
    if (paths_beside(ini, own, beside, sizeof(beside)) && is_there(beside) &&
        !text_equal(beside, ini))
        problems_warning(loading->problems, beside, 0,
                         "%s is the shipped machine; to play this one, move it into machines/",
                         name);
}

struct machine *machine_find(const char *name, const struct loading *loading)
{
    const struct settings *settings = loading->settings;
    struct problems *problems = loading->problems;
    const struct reels_settings *reels = settings_of(settings, &reels_section);
    bool is_built_in = text_equal(name, reels_section.name);
    if (loading->purpose == LOAD_AS_OPERAND && !is_built_in)
        return open_operand(name, loading);
    char path[MACHINE_PATH_SIZE];
    struct complaint why;
    const char *choice = is_built_in ? reels->machine : name;
    if (find_chosen(settings, choice, path, &why)) {
        warn_if_passed_over(choice, path, loading);
        return machine_read_file(path, loading->assets, problems);
    }
    if (is_built_in)
        problems_error(problems, settings_file(settings),
                       settings_line(settings, reels_section.name, "machine"), "machine: %s",
                       why.text);
    else
        problems_error(
            problems, settings_file(settings), settings_line(settings, "cabinet", "games"),
            "games: %s. The built-in games are %s", why.text, settings->schema->all_games);
    return NULL;
}

/* What a teacher can change at the cabinet. */
#include "dials.h"

#include "lessons.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>

#include <dirent.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>

static void list_lessons(const struct settings *settings, struct choices *choices)
{
    const struct crosssum_settings *usual = settings_of(settings, &crosssum_section);
    struct syllabus *all = memory_zeroed(1, sizeof(*all));
    syllabus_make(all, settings, true);
    bool has_any = usual->ladder || !all->lessons[0].is_shipped;
    choices_add(choices, "none", has_any ? TR_LATER("Players choose") : TR_LATER("No lesson"),
                true);
    for (const struct lesson *each = all->lessons; each < all->lessons + all->count; each++)
        choices_add(choices, each->name, each->name, each->is_shipped);
    free(all);
}

static void list_ladder(const struct settings *settings, struct choices *choices)
{
    (void)settings;
    choices_add(choices, "yes", TR_LATER("On offer"), true);
    choices_add(choices, "no", TR_LATER("Not on offer"), true);
}

static void list_pace(const struct settings *settings, struct choices *choices)
{
    (void)settings;
    choices_add(choices, "no", TR_LATER("Against the clock"), true);
    choices_add(choices, "yes", TR_LATER("Untimed practice"), true);
}

static int may_be_class_list(const struct dirent *file)
{
    int how = FNM_CASEFOLD | FNM_PERIOD;
    return (fnmatch("*.csv", file->d_name, how) == 0 || fnmatch("*.txt", file->d_name, how) == 0) &&
           fnmatch("readme*", file->d_name, how) != 0;
}

static void list_classes(const struct settings *settings, struct choices *choices)
{
    choices_add(choices, "none", TR_LATER("No class list"), true);
    char folder[PATH_MAX];
    struct dirent **files = NULL;
    int found =
        *settings->origin.file && paths_beside(settings->origin.file, ".", folder, sizeof(folder))
            ? scandir(folder, &files, may_be_class_list, alphasort)
            : 0;
    for (int at = 0; at < found; at++) {
        choices_add(choices, files[at]->d_name, files[at]->d_name, false);
        free(files[at]);
    }
    free((void *)files);
}

const struct dial crosssum_dials[] = {
    {"crosssum", "lesson", TR_LATER("LESSON"), TR_LATER("Everyone plays the lesson that you set."),
     list_lessons},
    {"crosssum", "ladder", TR_LATER("BUILT-IN LESSONS"),
     TR_LATER("They go from sums to 10 up to fractions."), list_ladder},
    {"crosssum", "pupils", TR_LATER("CLASS LIST"),
     TR_LATER("A .csv or .txt file of names, from the settings' folder or a USB stick."),
     list_classes},
    {"crosssum", "practice", TR_LATER("CROSSSUM'S PACE"),
     TR_LATER("Practice enters no score table."), list_pace},
    {0}};

const struct preset crosssum_presets[] = {{PURPOSE_CLASSROOM, "cabinet", "games", "crosssum"},
                                          {PURPOSE_CLASSROOM, "crosssum", "practice", "yes"},
                                          {PURPOSE_CLASSROOM, "crosssum", "ladder", "yes"},
                                          {PURPOSE_CLASSROOM, "crosssum", "duel", "yes"},
                                          {0}};

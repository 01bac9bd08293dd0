#include "lessons.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/config/class_list.h>
#include <kioskade/config/ini.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *const rung_keys[] = {"operators",      "tables",    "numbers",
                                        "largest_target", "negatives", "fractions"};

/* Stars are saved under these names. */
static const struct rung {
    const char *name, *values[COUNT_OF(rung_keys)];
} ladder[] = {
    {TR_LATER("Sums to 10"), {"+", "none", "1 to 9", "10", "no", "no"}},
    {TR_LATER("Take away within 10"), {"-", "none", "1 to 10", "10", "no", "no"}},
    {TR_LATER("Sums to 20"), {"+", "none", "2 to 10", "20", "no", "no"}},
    {TR_LATER("Take away within 20"), {"-", "none", "5 to 20", "15", "no", "no"}},
    {TR_LATER("Tens"), {"+ -", "none", "10 20 30 40 50 60 70 80 90", "100", "no", "no"}},
    {TR_LATER("2 times table"), {"*", "2", "none", "144", "no", "no"}},
    {TR_LATER("5 and 10 times tables"), {"*", "5 10", "none", "144", "no", "no"}},
    {TR_LATER("Divide by 2, 5 and 10"), {"/", "2 5 10", "none", "144", "no", "no"}},
    {TR_LATER("3 times table"), {"*", "3", "none", "144", "no", "no"}},
    {TR_LATER("4 times table"), {"*", "4", "none", "144", "no", "no"}},
    {TR_LATER("8 times table"), {"*", "8", "none", "144", "no", "no"}},
    {TR_LATER("Divide by 3, 4 and 8"), {"/", "3 4 8", "none", "144", "no", "no"}},
    {TR_LATER("6 times table"), {"*", "6", "none", "144", "no", "no"}},
    {TR_LATER("7 times table"), {"*", "7", "none", "144", "no", "no"}},
    {TR_LATER("9 times table"), {"*", "9", "none", "144", "no", "no"}},
    {TR_LATER("11 and 12 times tables"), {"*", "11 12", "none", "144", "no", "no"}},
    {TR_LATER("All the tables"), {"*", "2 to 12", "none", "144", "no", "no"}},
    {TR_LATER("All the divisions"), {"/", "2 to 12", "none", "144", "no", "no"}},
    {TR_LATER("Below zero"), {"-", "none", "1 to 9", "9", "yes", "no"}},
    {TR_LATER("Negative numbers"), {"+ -", "none", "-4 to -1, 1 to 4", "8", "yes", "no"}},
    {TR_LATER("Fractions of amounts"), {"*", "4 6 8 12", "1/2 1/3 2/3 1/4 3/4", "12", "no", "no"}},
    {TR_LATER("Halves and quarters"), {"+ -", "none", "1/4 1/2 3/4 1 3/2 2", "4", "no", "yes"}},
};

_Static_assert(VARIANTS_LIMIT + COUNT_OF(ladder) <= LESSONS_LIMIT, "raise LESSONS_LIMIT");

const struct lesson *syllabus_find(const struct syllabus *syllabus, const char *name)
{
    for (size_t i = 0; i < syllabus->count; i++)
        if (ini_names_equal(syllabus->lessons[i].name, name))
            return &syllabus->lessons[i];
    return NULL;
}

const char *lesson_title(const struct lesson *lesson)
{
    return lesson->is_shipped ? tr(lesson->name) : lesson->name;
}

static void add_rung(struct syllabus *syllabus, const struct rung *rung,
                     const struct crosssum_settings *usual)
{
    struct lesson *lesson = &syllabus->lessons[syllabus->count++];
    *lesson = (struct lesson){.is_shipped = true, .settings = *usual};
    TEXT_COPY(lesson->name, rung->name);
    lesson->settings.smallest_number = 1;
    lesson->settings.largest_number = TIMES_TABLE;
    for (size_t i = 0; i < COUNT_OF(rung_keys); i++) {
        bool is_valid = section_set(&crosssum_section, &lesson->settings, rung_keys[i],
                                    rung->values[i], &(struct complaint){0});
        assert(is_valid);
        (void)is_valid;
    }
}

void syllabus_make(struct syllabus *syllabus, const struct settings *settings, bool with_ladder)
{
    const struct crosssum_settings *usual = settings_of(settings, &crosssum_section);
    syllabus->count = 0;
    for (size_t i = 0; i < settings->variant_count; i++) {
        if (settings->variants[i].section != &crosssum_section)
            continue;
        struct lesson *lesson = &syllabus->lessons[syllabus->count++];
        lesson->is_shipped = false;
        TEXT_COPY(lesson->name, settings->variants[i].name);
        memcpy(&lesson->settings, settings->variants[i].values, sizeof(lesson->settings));
    }
    for (size_t i = 0; with_ladder && i < COUNT_OF(ladder); i++)
        if (!syllabus_find(syllabus, ladder[i].name))
            add_rung(syllabus, &ladder[i], usual);
}

/* With a name that is not there, players go on choosing. */
static void keep_set_lesson(struct syllabus *syllabus, const char *name,
                            const struct loading *loading)
{
    const struct lesson *set = syllabus_find(syllabus, name);
    if (set) {
        syllabus->lessons[0] = *set;
        syllabus->count = 1;
        syllabus->is_set = true;
        return;
    }
    const char *names[LESSONS_LIMIT];
    for (size_t i = 0; i < syllabus->count; i++)
        names[i] = syllabus->lessons[i].name;
    problems_error(loading->problems, settings_file(loading->settings),
                   settings_line(loading->settings, crosssum_section.name, "lesson"),
                   "lesson: there is no lesson \"%s\"; %s", name,
                   text_guess(name, names, syllabus->count).text);
}

static void warn_if_public(const char *path, struct problems *problems)
{
    struct stat status;
    if (stat(path, &status) == 0 && status.st_mode & S_IROTH)
        problems_warning(problems, path, 0,
                         "any account can read these names; run: sudo chgrp kioskade '%s' && sudo "
                         "chmod 640 '%s'",
                         path, path);
}

bool crosssum_load_class(struct game *game, const char *name, const struct loading *loading)
{
    (void)name;
    const struct settings *settings = loading->settings;
    const struct crosssum_settings *usual = settings_of(settings, &crosssum_section);
    const char *pupils = usual->pupils;
    struct class_list *list = NULL;
    if (*pupils) {
        paths_beside(settings->origin.file, pupils, game->file, sizeof(game->file));
        list = class_list_read_file(game->file, loading->problems);
        if (!list)
            return false;
        if (loading->purpose == LOAD_TO_CHECK)
            warn_if_public(game->file, loading->problems);
    }
    size_t size = list ? sizeof(*list) + list->count * sizeof(list->names[0]) : 0;
    struct syllabus *syllabus = game->design = memory_zeroed(1, sizeof(*syllabus) + size);
    syllabus_make(syllabus, settings, usual->ladder || *usual->lesson);
    if (*usual->lesson)
        keep_set_lesson(syllabus, usual->lesson, loading);
    if (list)
        game->class = memcpy(syllabus + 1, list, size);
    free(list);
    return true;
}

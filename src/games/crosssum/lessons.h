#pragma once

#include "settings.h"

#include <kioskade/kit/game.h>

enum { LESSONS_LIMIT = VARIANTS_LIMIT + 24 };

struct lesson {
    char name[VARIANT_NAME_SIZE];
    bool is_shipped; /* so its name is for tr */
    struct crosssum_settings settings;
};

/* CrossSum's design. Any class list follows it in the same block. */
struct syllabus {
    size_t count;
    bool is_set; /* there is just one, and nobody is asked */
    struct lesson lessons[LESSONS_LIMIT];
};

/* The teacher's own, and then the ladder's. */
void syllabus_make(struct syllabus *syllabus, const struct settings *settings, bool with_ladder);
/* NULL if there is none. */
const struct lesson *syllabus_find(const struct syllabus *syllabus, const char *name);
const char *lesson_title(const struct lesson *lesson);

bool crosssum_load_class(struct game *game, const char *name, const struct loading *loading);

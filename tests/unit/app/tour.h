#pragma once

#include "survey.h"

/* The language and the panels that the layout test walks through. */
struct panel {
    struct size size;
    const char *access; /* lines of that section */
};

extern const char *language;
extern struct panel panels[];
extern size_t panel_count;

void tour_begin(const char *code);
struct app *open_on(const struct panel *panel, const char *ini, uint64_t seed);

/* Taps it if it is there, and surveys what follows. */
void survey_if_shown(struct survey *survey, struct app *app, const char *id, millis now);
/* Taps each in turn. A control with a ? need not be there. */
void survey_path(struct survey *survey, struct app *app, const char *path, millis *now);

/* tour_rare.c and tour_service.c: each returns how many of its tests failed. */
int tour_rare_screens(void);
int tour_service_menu(void);

#pragma once

#include "app_fixture.h"

/* Contrast is measured on a panel this wide, with reduced motion. */
enum { CONTRAST_PANEL_WIDTH = 802 };

/* Looks over one scene after another, and prints each fault once. */
struct survey;

/* `own_words` is a regular expression for the texts that are an operator's, and so not ours to
 * translate or to colour; or NULL. */
struct survey *survey_begin(const char *language, const char *own_words);
void survey_screen(struct survey *survey, struct app *app, millis now);
/* Fails if there was any fault. */
void survey_end(struct survey *survey);

#include "tour.h"
#include "monkey.h"

#include <kioskade/base/memory.h>

/* The pseudo-language stands for them all on the panels between the smallest and the largest. */
static const struct panel extremes[] = {
    {{320, 240}, ""}, {{240, 320}, ""}, {{3840, 2160}, ""}, {{2160, 3840}, ""}};
static const struct panel others[] = {{{800, 480}, ""},
                                      {{480, 800}, ""},
                                      {{1024, 768}, ""},
                                      {{768, 1024}, ""},
                                      {{1920, 1080}, ""},
                                      {{1080, 1920}, ""},
                                      {{480, 640}, "low_layout = yes"},
                                      {{768, 1024}, "low_layout = yes"},
                                      {{1080, 1920}, "low_layout = yes\nscan = yes"}};
static const struct panel calm = {{CONTRAST_PANEL_WIDTH, 480}, "reduced_motion = yes"};

const char *language;
struct panel panels[COUNT_OF(extremes) + COUNT_OF(others)];
size_t panel_count;

void tour_begin(const char *code)
{
    language = code;
    for (size_t i = 0; i < COUNT_OF(extremes); i++)
        panels[panel_count++] = extremes[i];
    for (size_t i = 0; text_equal(language, "pseudo") && i < COUNT_OF(others); i++)
        panels[panel_count++] = others[i];
    /* Colours are the same in every language, but mirrored text lies on other ground. */
    if (text_equal(language, "en") || text_equal(language, "ar"))
        panels[panel_count++] = calm;
}

struct app *open_on(const struct panel *panel, const char *ini, uint64_t seed)
{
    char whole[8192];
    TEXT_FORMAT(whole, "cabinet.language = %s\n%s\n[access]\n%s\n", language, ini, panel->access);
    struct app *app = open_fixed_app(whole, seed);
    app_set_panel(app, panel->size, ROTATION_0, (struct size){0});
    return app;
}

void survey_if_shown(struct survey *survey, struct app *app, const char *id, millis now)
{
    const struct control *control = scene_find(cabinet_scene(app->cabinet), id);
    if (control) {
        struct point at = rect_center(control->rect);
        cabinet_touch(app->cabinet, SEAT_FIRST, TOUCH_DOWN, at, now);
        cabinet_touch(app->cabinet, SEAT_FIRST, TOUCH_UP, at, now);
    }
    survey_screen(survey, app, now);
}

void survey_path(struct survey *survey, struct app *app, const char *path, millis *now)
{
    char ids[512], *rest = ids;
    TEXT_COPY(ids, path);
    while (rest) {
        survey_screen(survey, app, *now += 3200);
        const char *id = strsep(&rest, " ");
        if (*id != '?' && !scene_find(cabinet_scene(app->cabinet), id))
            fail_msg("there is no %s before \"%s\"", id, rest ? rest : "");
        survey_if_shown(survey, app, id + (*id == '?'), *now);
        app_settle(app);
    }
    survey_screen(survey, app, *now);
}

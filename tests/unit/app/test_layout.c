/* Whatever screen random play reaches must fit every panel. */
#include "unit.h"

#include "cabinet/cabinet_private.h"
#include "monkey.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAP = 5, SEEN_SLOTS = 1 << 16 };

struct survey {
    const char *screen;
    uint64_t seen[SEEN_SLOTS]; /* texts and faults, so that each is looked at once */
    size_t faults, texts;
};

static bool is_news(struct survey *survey, uint64_t key)
{
    bool is_new = survey->seen[key % SEEN_SLOTS] != key;
    survey->seen[key % SEEN_SLOTS] = key;
    return is_new;
}

static void fault(struct survey *survey, const struct scene *scene, const char *what,
                  const char *is)
{
    char text[400];
    TEXT_FORMAT(text, "%s at %dx%d: \"%s\" %s\n", survey->screen, (int)scene->context.size.w,
                (int)scene->context.size.h, what, is);
    if (is_news(survey, hash_bytes(HASH_START, text, strlen(text))))
        print_error("%s", text);
    survey->faults++;
}

static void check_controls(struct survey *survey, const struct scene *scene)
{
    for (size_t i = 0; i < scene->control_count; i++) {
        const struct control *control = &scene->controls[i];
        if (!rect_covers(scene_bounds(scene), control->rect))
            fault(survey, scene, control->id, "is clipped");
        if (!text_starts_with(control->id, "cell-") &&
            min32(control->rect.w, control->rect.h) < scene_units(scene, 10))
            fault(survey, scene, control->id, "is under a tenth of the short side");
        for (size_t j = 0; j < i; j++)
            if (!rect_is_empty(rect_intersect(control->rect, scene->controls[j].rect)) ||
                text_equal(control->id, scene->controls[j].id))
                fault(survey, scene, control->id, "overlaps another");
    }
}

static void check_text(struct survey *survey, const struct scene *scene, const struct item *item)
{
    struct text_block block;
    if (!item->art.text || !is_news(survey, item->sprite_key) || !item_text_block(item, &block))
        return;
    survey->texts++;
    if (block.cap < SMALLEST_CAP || block.cap * 100 < scene_units(scene, 130))
        fault(survey, scene, item->art.text, "is too small to read");
    for (size_t i = 0; i < block.count; i++)
        if (block.lines[i].width > item->size.w ||
            block.cap * 1.4 * (double)block.count > item->size.h)
            fault(survey, scene, item->art.text, "overflows");
    /* Only what scrolls in a window is meant to be cut, and that is never by the screen's side. */
    struct rect ink = rect_centered(item->rect, (int32_t)block.lines[0].width, 1);
    if (ink.x < 0 || ink.x + ink.w > scene->context.size.w)
        fault(survey, scene, item->art.text, "runs off the screen");
}

static void survey_panel(struct survey *survey, struct size size, enum play_mode play)
{
    struct problems problems = {0};
    struct app *app = app_open(&(struct app_options){.seeded = true, .seed = play}, 0, &problems);
    assert_non_null(app);
    app->settings.cabinet.play = play;
    if (play == PLAY_COIN) {
        app->settings.cabinet.coins_per_credit = 2;
        app->settings.crosssum.start_stage = 30;
        TEXT_COPY(app->settings.reels.machine, "fruit");
    }
    app->file = app->kept = app->settings;
    cabinet_reconfigure(app->cabinet, 0, &problems);
    assert_int_equal(problems.errors, 0);
    app_set_panel(app, size, ROTATION_0);

    struct random random = random_seeded(play);
    millis now = 0;
    for (int input = 0; input < 3000; input++) {
        bool is_idle = cabinet_is_attracting(app->cabinet) && random_below(&random, 12) != 0;
        now += is_idle                           ? 9000
               : random_below(&random, 300) == 0 ? 130000
                                                 : random_below(&random, 900);
        app_advance(app, now);
        const struct scene *scene = cabinet_scene(app->cabinet);
        survey->screen = router_top(&app->cabinet->router).type->name;
        assert_true(scene->item_count < SCENE_ITEMS && scene->control_count < SCENE_CONTROLS);
        check_controls(survey, scene);
        for (size_t i = 0; i < scene->item_count; i++)
            check_text(survey, scene, &scene->items[i]);
        if (!is_idle)
            monkey_poke(app, &random, now);
    }
    app_close(app);
}

TEST(nothing_is_clipped_overlapping_or_too_small)
{
    static const struct size sizes[] = {
        {320, 240}, {800, 480}, {1024, 768}, {1920, 1080}, {3840, 2160}};
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (enum play_mode play = PLAY_FREE; play <= PLAY_COIN; play++) {
            survey_panel(survey, sizes[i], play);
            survey_panel(survey, (struct size){sizes[i].h, sizes[i].w}, play);
        }
    }
    size_t faults = survey->faults, texts = survey->texts;
    free(survey);
    assert_true(texts > 1000);
    assert_int_equal(faults, 0);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_clipped_overlapping_or_too_small)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The operator's pictures, sounds and fonts, as they arrive or go missing. */
#include "app_private.h"

#include <kioskade/base/text.h>

static void report(struct app *app)
{
    struct health_report news = loader_report(app->loader);
    const struct health_report *last = &app->health.parts[HEALTH_FILES];
    /* That all is well is worth a line in the log only after a warning. */
    if (!news.ok || (!last->ok && last->text[0]))
        app_report(app, HEALTH_FILES, news.ok, news.text);
    else if (!text_equal(news.text, last->text))
        app_set_health(app, HEALTH_FILES, true, news.text);
}

void app_adopt_files(struct app *app, const struct setup *setup)
{
    typecase_use(assets_typecase(setup->lineup.assets));
    loader_adopt(app->loader, setup->lineup.assets);
    report(app);
}

void app_follow_files(struct app *app)
{
    if (!loader_collect(app->loader))
        return;
    app->warmed_for = 0;
    report(app);
}

void app_want_pictures(struct app *app, const struct scene *scene)
{
    for (const struct item *item = scene->items; item < scene->items + scene->item_count; item++)
        if (picture_is_awaited(item->art.picture))
            loader_hurry(app->loader, item->art.picture);
    struct rect picture = app->transform.picture;
    if (loader_fit(app->loader, (struct size){picture.w, picture.h}))
        report(app);
}

int app_files_fd(const struct app *app)
{
    return loader_fd(app->loader);
}

bool app_is_loading(const struct app *app)
{
    return loader_is_busy(app->loader);
}

bool app_settle_files(struct app *app, bool with_pictures)
{
    if (with_pictures)
        app_want_pictures(app, cabinet_scene(app->cabinet));
    return loader_settle(app->loader);
}

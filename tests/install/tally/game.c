/* The smallest whole game: each press of its one button adds to a saved count. */
#include <kioskade/base/memory.h>
#include <kioskade/config/setting_types.h>
#include <kioskade/kit/game.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#include <stdlib.h>

struct tally_settings {
    int32_t step;
};

static const struct setting keys[] = {
    {"step", "1", "What each press adds.", SETTING_FIELD(struct tally_settings, integer, step),
     .low = 1, .high = 100},
    {0},
};

static const struct section section = {"tally", .keys = keys,
                                       .size = sizeof(struct tally_settings)};

static const struct meter meters[] = {
    {"counted", "Counted", .metric = "counted_total", .help = "All that Tally has counted."},
    {0},
};

struct tally {
    struct host *host;
};

static void *open_game(struct host *host)
{
    struct tally *tally = memory_zeroed(1, sizeof(*tally));
    tally->host = host;
    return tally;
}

static void count(struct host *host)
{
    const struct tally_settings *settings = settings_of(host->settings, &section);
    struct change change = {0};
    change_add(&change, ledger_key("meter", host->game->id, "counted").text, settings->step);
    host->submit(host, &change, NULL);
}

static void activate(void *self, const struct control *control, millis now)
{
    struct host *host = ((struct tally *)self)->host;
    if (control->action == ACTION_BACK)
        host->leave(host, now);
    else
        count(host);
}

static millis demo_move(void *self, millis now)
{
    (void)now;
    count(((struct tally *)self)->host);
    return 1000;
}

static void view(const void *self, struct scene *scene)
{
    const struct host *host = ((const struct tally *)self)->host;
    int64_t counted =
        ledger_number(host->ledger, ledger_key("meter", host->game->id, "counted").text, 0);
    const struct control buttons[] = {{.label = "BACK", .action = ACTION_BACK},
                                      {.label = "COUNT", .action = ACTION_SPIN, .primary = true}};
    struct rect area = ui_content(scene);
    ui_backdrop(scene, &cabinet_theme);
    ui_button_row(scene, &cabinet_theme, cut_bottom(&area, area.h / 4, ui_gap(scene)), buttons,
                  COUNT_OF(buttons));
    ui_readout(scene, area, &cabinet_theme, "SO FAR", figure_count(counted).text,
               cabinet_theme.accent);
}

static struct poster poster(const void *self)
{
    (void)self;
    return (struct poster){&cabinet_theme, "Tally", .tagline = "Press and count"};
}

static void draw_poster(const void *self, struct scene *scene, struct rect logo, struct rect emblem)
{
    (void)self;
    ui_logo(scene, logo, &cabinet_theme, NULL, "TALLY");
    ui_icon(scene, layout_fit(emblem, 1), ICON_TICK, cabinet_theme.accent);
}

const struct game_type tally_game = {
    .screen = {.name = "tally", .activate = activate, .view = view},
    .settings = &section,
    .meters = meters,
    .open = open_game,
    .close = free,
    .demo_move = demo_move,
    .poster = poster,
    .draw_poster = draw_poster,
};

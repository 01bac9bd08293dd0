#include "exam.h"

#include <kioskade/base/text.h>
#include <kioskade/display/survey.h>

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { MODES_SHOWN = 8 };

/* How far the daemon's search for a screen would get. */
struct search {
    bool has_outputs, has_card, has_connector;
    size_t monitors;
    const struct surveyed_card *card;
    const struct surveyed_connector *connector;
};

static void print_connector(const struct surveyed_connector *connector)
{
    static const char *const states[] = {
        [MONITOR_ABSENT] = "no monitor",
        [MONITOR_UNKNOWN] = "may have a monitor",
        [MONITOR_CONNECTED] = "connected",
    };
    char modes[256] = "";
    for (size_t i = 0; i < connector->count && i < MODES_SHOWN; i++)
        TEXT_APPEND(modes, "%s%dx%d", i ? " " : "; modes ", connector->modes[i].w,
                    connector->modes[i].h);
    if (connector->count > MODES_SHOWN)
        TEXT_APPEND(modes, " and %zu more", connector->count - MODES_SHOWN);
    exam_fact("  %s: %s%s", connector->name, states[connector->monitor], modes);
}

static void search_card(struct search *search, const struct surveyed_card *card,
                        const struct display_settings *settings)
{
    search->has_outputs |= card->count > 0;
    for (size_t i = 0; i < card->count && card->is_allowed; i++) {
        const struct surveyed_connector *connector = &card->connectors[i];
        search->has_card = true;
        if (settings->connector[0] && strcasecmp(settings->connector, connector->name) != 0)
            continue;
        search->has_connector = true;
        search->monitors += connector->monitor == MONITOR_CONNECTED;
        if (search->connector ? connector->monitor > search->connector->monitor
                              : connector->monitor != MONITOR_ABSENT || settings->force) {
            search->card = card;
            search->connector = connector;
        }
    }
}

static bool offers(const struct surveyed_connector *connector, struct display_mode mode)
{
    for (size_t i = 0; i < connector->count; i++)
        if (connector->modes[i].w == mode.w && connector->modes[i].h == mode.h)
            return true;
    return mode.w == 0 || connector->count == 0;
}

static void judge(struct exam *exam, const struct search *search)
{
    const struct display_settings *settings = &exam->settings.display;
    if (!search->has_outputs)
        exam_problem(exam,
                     "take nomodeset off the kernel's command line; on a Raspberry Pi, put "
                     "dtoverlay=vc4-kms-v3d in config.txt",
                     "there is no graphics card with an output in /dev/dri");
    else if (!search->has_card)
        exam_problem(exam, "set card in [display] to auto, or to a name like card0",
                     "no card with an output is called %s", settings->card);
    else if (!search->has_connector)
        exam_problem(exam, "set connector in [display] to one of those above, or to auto",
                     "there is no connector %s", settings->connector);
    else if (!search->connector)
        exam_problem(exam,
                     "check its cable and power; if it is there, set force = yes in [display]",
                     "no monitor is connected%s%s", settings->connector[0] ? " to " : "",
                     settings->connector);
    else if (!settings->force && !offers(search->connector, settings->mode))
        exam_problem(exam, "set mode in [display] to one of those above, or to auto",
                     "the monitor on %s has no mode %dx%d", search->connector->name,
                     settings->mode.w, settings->mode.h);
    else if (!exam->is_running && search->card->holders[0])
        exam_problem(exam,
                     "stop it; for a desktop, sudo systemctl set-default multi-user.target and "
                     "reboot",
                     "%s is in use by %s", search->card->name, search->card->holders);
}

void exam_display(struct exam *exam)
{
    exam_section(exam, "Display");
    size_t count = 0;
    struct surveyed_card *cards = survey_cards(&exam->settings.display, &count);
    struct search search = {0};
    for (const struct surveyed_card *card = cards; card < cards + count; card++) {
        exam_fact("%s (%s)%s", card->name, card->driver, card->count ? "" : " has no outputs");
        for (size_t i = 0; i < card->count; i++)
            print_connector(&card->connectors[i]);
        if (card->holders[0])
            exam_fact("  held by %s", card->holders);
        else if (card->count > 0)
            exam_fact("  %s", geteuid() == 0 ? "held by no program"
                                             : "with sudo, this names whoever holds the card");
        search_card(&search, card, &exam->settings.display);
    }
    if (search.monitors > 1)
        exam_fact("warning: with %zu monitors, the game moves to another while its own is off; to "
                  "keep it on one, set connector in [display], like connector = %s",
                  search.monitors, search.connector->name);
    /* The daemon has tried the card, which is better than looking at it. */
    const struct health_report *report = &exam->health.parts[HEALTH_DISPLAY];
    if (report->ok)
        exam_fact("the daemon has the screen: %s", report->text);
    else
        judge(exam, &search);
    exam_ask_daemon(exam, HEALTH_DISPLAY,
                    "stop any other program that holds the card, and try auto for the keys of "
                    "[display]");
    free(cards);
}

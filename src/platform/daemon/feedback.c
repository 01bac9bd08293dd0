#include "feedback.h"

#include <kioskade/base/memory.h>
#include <kioskade/display/hotplug.h>
#include <kioskade/input/lamps.h>
#include <kioskade/sound/speaker.h>

#include <stdlib.h>

struct feedback {
    struct app *app;
    struct speaker *speaker;
    struct outlet {
        struct feedback *feedback;
        enum health_part part;
        struct mailbox *mailbox;
        sd_event_source *reports;
    } sound, lamps;
    struct hotplug *hotplugs[3];
    uint32_t settings_revision, lit;
};

static int on_report(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct outlet *outlet = context;
    struct health_report report;
    if (!mailbox_collect(outlet->mailbox, &report))
        return 0;
    struct feedback *feedback = outlet->feedback;
    app_report(feedback->app, outlet->part, report.ok, report.text);
    struct sound_outputs outputs = speaker_outputs(feedback->speaker);
    app_set_sound_outputs(feedback->app, &outputs);
    return 0;
}

static void on_cards_changed(void *speaker)
{
    speaker_look_again(speaker);
}

static void on_lamps_changed(void *lamps)
{
    lamps_look_again(lamps);
}

static void outlet_listen(struct outlet *outlet, sd_event *loop)
{
    int fd = mailbox_fd(outlet->mailbox);
    bool heard = sd_event_add_io(loop, &outlet->reports, fd, EPOLLIN, on_report, outlet) >= 0;
    app_report(outlet->feedback->app, outlet->part, heard,
               heard ? "starting" : "cannot be watched");
}

static void feedback_configure(struct feedback *feedback)
{
    const struct settings *settings = app_settings(feedback->app);
    feedback->settings_revision = app_settings_revision(feedback->app);
    speaker_configure(feedback->speaker, &settings->sound);
    feedback->lit = app_lamps(feedback->app);
    lamps_show(feedback->lamps.mailbox, settings, feedback->lit);
}

struct feedback *feedback_open(sd_event *loop, struct app *app)
{
    struct speaker *speaker = speaker_open();
    struct mailbox *lamps = lamps_open();
    struct feedback *feedback = memory_zeroed(1, sizeof(*feedback));
    *feedback = (struct feedback){
        .app = app,
        .speaker = speaker,
        .sound = {feedback, HEALTH_SOUND, speaker_mailbox(speaker), NULL},
        .lamps = {feedback, HEALTH_LAMPS, lamps, NULL},
        .hotplugs = {hotplug_open(loop, "sound", on_cards_changed, speaker),
                     hotplug_open(loop, "input", on_lamps_changed, lamps),
                     hotplug_open(loop, "leds", on_lamps_changed, lamps)},
    };
    outlet_listen(&feedback->sound, loop);
    outlet_listen(&feedback->lamps, loop);
    feedback_configure(feedback);
    return feedback;
}

void feedback_close(struct feedback *feedback)
{
    for (size_t i = 0; i < COUNT_OF(feedback->hotplugs); i++)
        hotplug_close(feedback->hotplugs[i]);
    sd_event_source_disable_unref(feedback->lamps.reports);
    sd_event_source_disable_unref(feedback->sound.reports);
    mailbox_close(feedback->lamps.mailbox);
    speaker_close(feedback->speaker);
    free(feedback);
}

void feedback_update(struct feedback *feedback)
{
    struct app *app = feedback->app;
    if (feedback->settings_revision != app_settings_revision(app))
        feedback_configure(feedback);
    speaker_play(feedback->speaker, app_take_sounds(app));
    uint32_t lit = app_lamps(app);
    if (lit != feedback->lit)
        lamps_show(feedback->lamps.mailbox, app_settings(app), lit);
    feedback->lit = lit;
}

#include "reloader.h"

#include <kioskade/base/log.h>
#include <kioskade/base/mailbox.h>
#include <kioskade/base/memory.h>

#include <stdlib.h>

struct reloader {
    struct app *app;
    const struct app_options *options;
    struct mailbox *mailbox;
    sd_event_source *reports;
    bool is_reading, must_read_again;
    /* The thread's, from a post until its report. */
    struct ledger overrides;
    struct setup *setup;
    struct problems problems;
};

static void serve(struct mailbox *mailbox)
{
    struct reloader *reloader = NULL;
    for (uint32_t flags = 0; mailbox_take(mailbox, true, &reloader, &flags);) {
        reloader->problems = (struct problems){0};
        reloader->setup =
            setup_read_for_reload(reloader->options, &reloader->overrides, &reloader->problems);
        ledger_clear(&reloader->overrides);
        mailbox_report(mailbox, &(struct health_report){0});
    }
}

void reloader_start(struct reloader *reloader)
{
    reloader->must_read_again = reloader->is_reading;
    app_expect_reload(reloader->app);
    if (reloader->is_reading)
        return;
    app_copy_overrides(reloader->app, &reloader->overrides);
    mailbox_post(reloader->mailbox, &reloader, 0);
    reloader->is_reading = true;
}

static int on_report(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct reloader *reloader = context;
    if (!mailbox_collect(reloader->mailbox, &(struct health_report){0}))
        return 0;
    app_reload(reloader->app, reloader->setup, &reloader->problems);
    reloader->setup = NULL;
    reloader->is_reading = false;
    if (reloader->must_read_again)
        reloader_start(reloader);
    return 0;
}

struct reloader *reloader_open(sd_event *loop, struct app *app, const struct app_options *options)
{
    struct reloader *reloader = memory_zeroed(1, sizeof(*reloader));
    reloader->app = app;
    reloader->options = options;
    reloader->mailbox = mailbox_open("reload", sizeof(struct reloader *), serve);
    if (sd_event_add_io(loop, &reloader->reports, mailbox_fd(reloader->mailbox), EPOLLIN, on_report,
                        reloader) < 0)
        log_error("reloads cannot be heard; restart the service to change its settings");
    return reloader;
}

void reloader_close(struct reloader *reloader)
{
    sd_event_source_disable_unref(reloader->reports);
    mailbox_close(reloader->mailbox);
    ledger_clear(&reloader->overrides);
    setup_free(reloader->setup);
    free(reloader);
}

bool reloader_is_busy(const struct reloader *reloader)
{
    return reloader->is_reading || app_is_reloading(reloader->app);
}

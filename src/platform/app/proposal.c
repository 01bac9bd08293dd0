/* A change in the service menu is read on a thread, judged, saved, and then put in force as a
 * reload would be. */
#include "app_private.h"

#include <kioskade/base/log.h>
#include <kioskade/base/mailbox.h>
#include <kioskade/base/text.h>
#include <kioskade/config/overrides.h>

static void serve(struct mailbox *mailbox)
{
    struct proposal *proposal = NULL;
    for (uint32_t flags = 0; mailbox_take(mailbox, true, (void *)&proposal, &flags);) {
        proposal->problems = (struct problems){0};
        setup_read_games(proposal->setup, &proposal->problems);
        mailbox_report(mailbox, &(struct health_report){0});
    }
}

void app_open_proposals(struct app *app)
{
    app->proposal.mailbox = mailbox_open("proposal", sizeof(struct proposal *), serve);
}

void app_close_proposals(struct app *app)
{
    mailbox_close(app->proposal.mailbox);
    setup_free(app->proposal.setup);
}

int app_proposal_fd(const struct app *app)
{
    return mailbox_fd(app->proposal.mailbox);
}

static void begin(struct app *app, const struct settings *settings, bool is_operators)
{
    struct proposal *proposal = &app->proposal;
    proposal->setup = setup_vary(app->setup, settings);
    proposal->is_operators = is_operators;
    proposal->is_outdated = false;
    mailbox_post(proposal->mailbox, (const void *)&proposal, 0);
}

static void refuse(struct app *app, const char *why)
{
    app->desk.proposal = RECEIPT_FAILED;
    TEXT_COPY(app->desk.refusal, why);
}

static void refuse_for_now(struct app *app)
{
    refuse(app, tr("The settings were being read just then. Try again."));
}

void app_propose(struct desk *desk, const struct settings *settings)
{
    struct app *app = (struct app *)desk;
    if (store_fault(app->store)) {
        refuse(app, "");
    } else if (app->proposal.setup || app->incoming) {
        refuse_for_now(app);
    } else {
        desk->proposal = RECEIPT_PENDING;
        begin(app, settings, true);
    }
}

void app_match_games_to_settings(struct app *app)
{
    if (app->proposal.setup)
        app->proposal.is_outdated = true;
    else if (!app->incoming && !setup_suits(app->setup, &app->kept))
        begin(app, &app->kept, false);
}

/* A fault that was there before must not keep the operator from changing anything. */
static const char *new_fault(const struct app *app)
{
    const struct problems *problems = &app->proposal.problems;
    if (app->proposal.setup->lineup_errors <= app->setup->lineup_errors)
        return NULL;
    for (const struct problem *each = problems->kept; each < problems->kept + problems->count;
         each++)
        if (each->is_error && !text_equal(each->text, app->setup->fault))
            return each->text;
    return problems_first_error(problems);
}

static void log_changes(const struct settings *before, const struct settings *after)
{
    for (size_t i = 0; i < after->schema->count; i++) {
        if (setting_source(before, after, i) != SOURCE_MENU)
            continue;
        const struct setting *setting = &after->schema->keys[i];
        char value[SETTING_VALUE_SIZE];
        settings_get(after, setting, value);
        log_info("service menu: %s.%s = %s", setting->section, setting->key, value);
    }
}

/* False if it is not to come into force. */
static bool judge(struct app *app)
{
    struct proposal *proposal = &app->proposal;
    bool is_outdated = proposal->is_outdated || app->incoming;
    if (!proposal->is_operators)
        return !is_outdated;
    if (is_outdated) {
        refuse_for_now(app);
    } else if (new_fault(app)) {
        refuse(app, new_fault(app));
    } else {
        struct change change = {0};
        log_changes(&app->kept, &proposal->setup->stocked_for);
        app_save_overrides(app, &proposal->setup->stocked_for, &change);
        store_submit(app->store, &change, &proposal->receipt);
    }
    return app->desk.proposal == RECEIPT_PENDING;
}

void app_follow_proposal(struct app *app)
{
    struct proposal *proposal = &app->proposal;
    if (proposal->setup && mailbox_collect(proposal->mailbox, &(struct health_report){0})) {
        if (judge(app))
            app->incoming = proposal->setup;
        else
            setup_free(proposal->setup);
        proposal->setup = NULL;
        app_match_games_to_settings(app);
    }
}

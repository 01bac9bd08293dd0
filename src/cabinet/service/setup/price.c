/* Free play, or how many coins buy a credit. */
#include "setup.h"

struct wording price_words(const struct settings *settings, enum play_mode play, int32_t coins)
{
    struct wording words;
    if (play == PLAY_FREE)
        TEXT_COPY(words.text, tr("Free play"));
    else if (settings->coins.value.amount)
        TEXT_COPY(words.text, coin_value_of(&settings->coins.value, coins).text);
    else
        TEXT_FORMAT(words.text, tr_count("%d coin", "%d coins", coins), coins);
    return words;
}

static struct figure value_of(enum play_mode play, int32_t coins)
{
    return play == PLAY_FREE ? (struct figure){"free"} : figure_count(coins);
}

static void enter(struct service *service, millis now)
{
    (void)now;
    const struct settings *settings = service->settings;
    struct chooser *chooser = service->state;
    int32_t present = settings->cabinet.coins_per_credit;
    choices_add(&chooser->choices, "free", price_words(settings, PLAY_FREE, 0).text, false);
    for (int32_t coins = 1; coins <= max32(20, present); coins++)
        if ((coins <= 10 || coins == 20 || coins == present) &&
            settings->coins.bonus_every % coins == 0)
            choices_add(&chooser->choices, value_of(PLAY_COIN, coins).text,
                        price_words(settings, PLAY_COIN, coins).text, false);
    chooser->hint = TR_LATER("What a credit costs. One credit starts a game.");
    chooser_mark(chooser, value_of(settings->cabinet.play, present).text);
}

static bool draft(struct service *service, struct settings *settings, const char *value)
{
    if (text_equal(value, "free"))
        return service_draft(service, settings, "cabinet", "play", value);
    if (service_find_stand(service, 0) >= 0) {
        TEXT_COPY(service->notice, tr("Prizes are never played for with coins. Take that machine "
                                      "out first, under Games."));
        return false;
    }
    return (settings->cabinet.play == PLAY_COIN ||
            setup_draft_purpose(service, settings, PURPOSE_COINS)) &&
           service_draft(service, settings, "cabinet", "coins_per_credit", value);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    const struct choice *choice = chooser_take(service->state, control);
    struct settings settings = *service->settings;
    if (choice && draft(service, &settings, choice->value))
        service_propose(service, &settings);
    return control->action != ACTION_BACK;
}

static void adopted(struct service *service, millis now)
{
    bool was_free = text_equal(((const struct chooser *)service->state)->current, "free");
    setup_go_on(service, now);
    if (was_free && service->settings->cabinet.play == PLAY_COIN)
        TEXT_COPY(service->notice,
                  tr("Saved. Balances from free play stay until you end them, under Resets."));
}

const struct page price_page = {.name = "price",
                                .title = TR_LATER("PRICE"),
                                SETUP_PAGE,
                                .state_size = sizeof(struct chooser),
                                .adopted = adopted,
                                .enter = enter,
                                .activate = activate,
                                .view = chooser_view};

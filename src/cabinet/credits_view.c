#include "cabinet_private.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

/* In a game that is paid for, asking for a coin would suggest that it is not. */
static bool is_in_paid_game(const struct cabinet *cabinet, const struct scene *scene)
{
    for (size_t i = 0; i < scene->control_count; i++)
        if (scene->controls[i].starts_game)
            return false;
    return shelf_behind(&cabinet->shelf, router_top(&cabinet->router)) != NULL;
}

/* "€2.00", or "4 COINS" */
static struct figure word_coins(const struct coin_settings *settings, int64_t coins)
{
    struct figure words;
    TEXT_FORMAT(words.text, tr_count("%s COIN", "%s COINS", coins), shown_count(coins).text);
    return settings->value.amount ? coin_value_of(&settings->value, coins) : words;
}

static struct figure word_credits(int64_t credits)
{
    struct figure words;
    TEXT_FORMAT(words.text, tr_count("%s CREDIT", "%s CREDITS", credits),
                shown_count(credits).text);
    return words;
}

static void ask_for_coins(const struct host *host, bool has_some, char text[TEXT_SIZE])
{
    const struct coin_settings *settings = &host->settings->coins;
    int64_t lacking = host_coins_lacking(host);
    if (has_some && !settings->value.amount)
        text_append(text, TEXT_SIZE,
                    tr_count("INSERT %s MORE COIN", "INSERT %s MORE COINS", lacking),
                    shown_count(lacking).text);
    else
        text_append(text, TEXT_SIZE, has_some ? tr("INSERT %s MORE") : tr("INSERT %s"),
                    word_coins(settings, lacking).text);
}

static void draw_plate(struct scene *scene, const struct theme *theme, struct rect plate,
                       bool is_lit, const char *text)
{
    ui_round_fill(scene, plate, plate.h / 2, is_lit ? theme->accent : theme->panel);
    ui_round_outline(scene, plate, plate.h / 2, scene_units(scene, 0.25), theme->accent);
    scene_text(scene, rect_inset(plate, plate.h / 3, 0),
               (struct text_style){font_for(FONT_BOLD), scaled(plate.h, 0.48),
                                   is_lit ? theme->accent_ink : theme->highlight, ALIGN_CENTER},
               text);
}

void cabinet_draw_credits(const struct cabinet *cabinet, struct scene *scene)
{
    const struct host *host = &cabinet->host;
    int64_t credits = ledger_number(host->ledger, "credits", 0);
    bool has_part = ledger_number(host->ledger, "coin_part", 0) > 0;
    bool can_play = router_top(&cabinet->router).type != &out_of_order_screen;
    bool is_for_sale = can_play && !is_in_paid_game(cabinet, scene);
    bool asks = (can_play && has_part) || (credits == 0 && is_for_sale);

    char text[TEXT_SIZE] = "";
    if (credits > 0 || !asks)
        TEXT_FORMAT(text, "%s%s", word_credits(credits).text, asks ? "  ·  " : "");
    if (asks)
        ask_for_coins(host, has_part, text);

    const struct theme *theme = &cabinet->shelf.brand->theme;
    const struct coin_settings *coins = &host->settings->coins;
    struct rect footer = ui_footer(scene);
    int32_t width = min32(footer.w, footer.h * (credits > 0 && asks ? 15 : 10));
    /* On a narrow screen, what is owed comes before what is on offer. */
    if (coins->bonus_every > 0 && is_for_sale && (!has_part || footer.w >= 2 * width)) {
        char offer[TEXT_SIZE];
        TEXT_FORMAT(offer, "%s = %s", word_coins(coins, coins->bonus_every).text,
                    word_credits(coins->bonus_every / host->settings->cabinet.coins_per_credit +
                                 coins->bonus_credits)
                        .text);
        int32_t gap = scene_units(scene, 1);
        footer = rect_centered(footer, min32(footer.w, width + gap + footer.h * 13), footer.h);
        draw_plate(scene, theme,
                   cut_right(&footer, min32(footer.h * 13, scaled(footer.w, 0.57)), gap), false,
                   offer);
        width = footer.w;
    }
    draw_plate(scene, theme, rect_centered(footer, width, footer.h), credits > 0, text);
}

#include "cabinet_private.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

/* In a game that is paid for, asking for a coin would suggest that it is not. */
static bool is_in_paid_game(const struct cabinet *cabinet, const struct scene *scene)
{
    for (size_t i = 0; i < scene->control_count; i++)
        if (scene->controls[i].awaits_credit)
            return false;
    return shelf_behind(&cabinet->shelf, router_top(&cabinet->router)) != NULL;
}

void cabinet_draw_credits(const struct cabinet *cabinet, struct scene *scene)
{
    const struct ledger *ledger = store_ledger(cabinet->store);
    int64_t credits = ledger_number(ledger, "credits", 0);
    int64_t part = ledger_number(ledger, "coin_part", 0);
    int64_t price = cabinet->host.settings->cabinet.coins_per_credit;
    int64_t needed = price > part ? price - part : 1;

    char text[TEXT_SIZE] = "";
    bool can_play = router_top(&cabinet->router).type != &out_of_order_screen;
    bool asks = can_play && (part > 0 || (credits == 0 && !is_in_paid_game(cabinet, scene)));
    if (credits > 0 || !asks)
        TEXT_FORMAT(text, tr_count("%s CREDIT", "%s CREDITS", credits), shown_count(credits).text);
    if (asks && credits > 0)
        TEXT_APPEND(text, "  ·  ");
    if (asks)
        TEXT_APPEND(text,
                    part > 0 ? tr_count("INSERT %s MORE COIN", "INSERT %s MORE COINS", needed)
                             : tr_count("INSERT %s COIN", "INSERT %s COINS", needed),
                    shown_count(needed).text);

    struct rect footer = ui_footer(scene);
    struct rect plate = rect_centered(
        footer, min32(footer.w, footer.h * (credits > 0 && part > 0 ? 15 : 10)), footer.h);
    const struct theme *theme = &cabinet->shelf.brand->theme;
    ui_round_fill(scene, plate, plate.h / 2, credits > 0 ? theme->accent : theme->panel);
    ui_round_outline(scene, plate, plate.h / 2, scene_units(scene, 0.25), theme->accent);
    scene_text(scene, rect_inset(plate, plate.h / 2, 0),
               (struct text_style){font_for(FONT_BOLD), scaled(plate.h, 0.48),
                                   credits > 0 ? theme->accent_ink : theme->highlight,
                                   ALIGN_CENTER},
               text);
}

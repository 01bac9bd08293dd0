/* The bar under a grid, which says what it is showing. */
#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

struct message {
    uint16_t symbol;
    int32_t pictures; /* of that symbol, before the text */
    char text[TEXT_SIZE];
};

static int64_t count_ways(const struct machine *machine, uint32_t cells)
{
    int64_t ways = 1;
    for (size_t reel = 0; reel < machine->reels; reel++) {
        int32_t count = 0;
        for (size_t row = 0; row < machine->rows; row++)
            count += (cells & slot_cell_bit(reel, row)) != 0;
        ways *= max32(count, 1);
    }
    return ways;
}

/* So that it can be squared with the pay table. */
static void spell_out(const struct reels_snapshot *snapshot, const struct slot_win *win,
                      char out[TEXT_SIZE])
{
    const struct tariff tariff =
        tariff_at(snapshot->livery->machine, snapshot->slot.bet, snapshot->slot.stake);
    money listed = prize_pays(&tariff, win->prize);
    if (snapshot->slot.is_at_same_bet && listed > 0 && win->pays > listed &&
        win->pays % listed == 0)
        text_format(out, TEXT_SIZE, "%s × %s = %s", shown_money(listed).text,
                    shown_count(win->pays / listed).text, shown_money(win->pays).text);
    else
        text_copy(out, TEXT_SIZE, shown_money(win->pays).text);
}

static struct message describe_win(const struct reels_snapshot *snapshot,
                                   const struct slot_win *win)
{
    const struct machine *machine = snapshot->livery->machine;
    struct message message = {.symbol = prize_symbol(win->prize)};
    if (message.symbol != NO_SYMBOL)
        message.pictures = min32((int32_t)prize_level(win->prize), SLOT_MAX_REELS);
    char amount[TEXT_SIZE];
    spell_out(snapshot, win, amount);
    int64_t ways = count_ways(machine, win->cells);
    if (win->line >= 0)
        TEXT_FORMAT(message.text, tr("Line %d pays %s"), win->line + 1, amount);
    else if (!prize_is_scatter(machine, win->prize))
        TEXT_FORMAT(message.text, tr_count("%s way pays %s", "%s ways pay %s", ways),
                    shown_count(ways).text, amount);
    else if (win->pays > 0)
        TEXT_FORMAT(message.text, tr("Scatters pay %s"), amount);
    else
        TEXT_COPY(message.text, tr("Free spins!"));
    return message;
}

/* What a passer-by should know: the way to free spins, or else how many chances a spin has. */
static struct message describe_machine(const struct machine *machine)
{
    struct message message = {0};
    for (size_t i = 0; i < machine->index.scatter_count; i++) {
        message.symbol = machine->index.scatters[i];
        for (message.pictures = 1; message.pictures <= SLOT_MAX_REELS; message.pictures++) {
            int32_t spins = machine->symbols[message.symbol].free_spins[message.pictures - 1];
            if (spins == 0)
                continue;
            TEXT_FORMAT(message.text,
                        tr_count("Anywhere: %s free spin", "Anywhere: %s free spins", spins),
                        shown_count(spins).text);
            return message;
        }
    }
    int64_t count =
        machine->pays_ways ? count_ways(machine, UINT32_MAX) : (int64_t)machine->line_count;
    message.pictures = 0;
    TEXT_FORMAT(message.text,
                machine->pays_ways ? tr_count("%s way to win", "%s ways to win", count)
                                   : tr_count("%s line", "%s lines", count),
                shown_count(count).text);
    return message;
}

/* After a losing spin that shows it. */
static bool describe_loser(const struct reels_snapshot *snapshot, struct message *message)
{
    const struct machine *machine = snapshot->livery->machine;
    for (size_t cell = 0; snapshot->slot.has_result && cell < machine->rows * machine->reels;
         cell++) {
        uint16_t symbol =
            snapshot->slot.outcome->grid.rows[cell / machine->reels].symbols[cell % machine->reels];
        if (machine->symbols[symbol].role == ROLE_LOSER) {
            *message = (struct message){.symbol = symbol, .pictures = 1};
            TEXT_COPY(message->text, tr("Never wins"));
            return true;
        }
    }
    return false;
}

static struct message describe(const struct reels_snapshot *snapshot)
{
    const struct slot_snapshot *slot = &snapshot->slot;
    const struct slot_round *round = &slot->round;
    int64_t wins = (int64_t)reels_win_count(snapshot);
    struct message message = {0};
    if (slot->shows_total) {
        TEXT_COPY(message.text, tr("The free spins are over"));
        return message;
    }
    if (slot->show.traced || wins == 1)
        return describe_win(snapshot, slot->show.traced ? slot->show.traced : slot->outcome->wins);
    if (wins > 1)
        TEXT_FORMAT(message.text, tr_count("%s win pays %s", "%s wins pay %s", wins),
                    shown_count(wins).text, shown_money(slot->outcome->pays).text);
    else if (round->played > 0 && round->terms.multiplier > 1)
        TEXT_FORMAT(message.text, tr("Free spin %s of %s: wins ×%d"),
                    shown_count(round->played).text, shown_count(round->played + round->left).text,
                    (int)round->terms.multiplier);
    else if (round->played > 0)
        TEXT_FORMAT(message.text, tr("Free spin %s of %s"), shown_count(round->played).text,
                    shown_count(round->played + round->left).text);
    else if (!describe_loser(snapshot, &message))
        return describe_machine(snapshot->livery->machine);
    return message;
}

void reels_view_ticker(const struct reels_snapshot *snapshot, struct scene *scene, struct rect bar)
{
    const struct theme *theme = snapshot->theme;
    struct message message = describe(snapshot);
    ui_panel(scene, bar, theme);
    int32_t side = scaled(bar.h, 0.84), cap = scaled(bar.h, 0.38);
    struct text_style style = {font_for(FONT_BOLD), cap,
                               reels_win_count(snapshot) > 0 ? theme->highlight : theme->ink,
                               ALIGN_CENTER};
    bar = rect_inset(bar, bar.h / 4, 0);
    /* A long sum leaves room for only one picture. */
    int32_t least = scaled(scene_least_cap(scene), 0.9) * (int32_t)text_width(message.text);
    if (message.pictures * side + least > bar.w)
        message.pictures = min32(message.pictures, 1);
    if (message.pictures > 0) {
        int32_t words = scaled(cap, 0.78) * (int32_t)text_width(message.text);
        bar = rect_centered(bar, min32(bar.w, message.pictures * side + side / 3 + words), bar.h);
        style.align = ALIGN_LEFT;
    }
    for (int32_t i = 1; i <= message.pictures; i++)
        reels_draw_symbol(
            scene, snapshot->livery,
            rect_centered(cut_left(&bar, side, i == message.pictures ? side / 3 : 0), side, side),
            message.symbol);
    scene_text(scene, bar, style, message.text);
}

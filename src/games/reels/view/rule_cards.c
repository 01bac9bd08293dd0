/* The rules in words, made from the machine's file. */
#include "cards.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

/* Goes through all the sentences, and keeps the one that is wanted. */
struct rulebook {
    size_t count, wanted;
    uint16_t symbol; /* that it is about, or NO_SYMBOL */
    char text[TEXT_SIZE];
};

__attribute__((format(printf, 3, 4))) static void say(struct rulebook *book, size_t symbol,
                                                      const char *format, ...)
{
    if (book->count++ != book->wanted)
        return;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(book->text, sizeof(book->text), format, arguments);
    va_end(arguments);
    book->symbol = (uint16_t)symbol;
}

static void say_how_it_pays(struct rulebook *book, const struct machine *machine)
{
    int64_t lines = (int64_t)machine->line_count;
    if (machine->pays_ways)
        say(book, NO_SYMBOL, "%s",
            tr("A picture wins on reels side by side from the left, in any row. The prize is paid "
               "for each way to join them."));
    else if (lines == 1)
        say(book, NO_SYMBOL, "%s", tr("Only the best win on the line is paid."));
    else
        say(book, NO_SYMBOL,
            tr_count("Each of the %s line pays its best win, and they add up.",
                     "Each of the %s lines pays its best win, and they add up.", lines),
            shown_count(lines).text);
    if (machine->index.runs && !machine->pays_ways)
        say(book, NO_SYMBOL, "%s", tr("Matching pictures count from the left reel, with no gap."));
    if (machine->index.fixed && machine->index.any_order)
        say(book, NO_SYMBOL, "%s",
            tr("A win reads from left to right, unless it says any order or has two arrows."));
    bool has_any = false, has_same = false;
    for (size_t reel = 0; reel < machine->reels; reel++) {
        has_any = has_any || machine->index.as_itself[reel][NO_SYMBOL];
        has_same = has_same || machine->index.same[reel];
    }
    if (has_any)
        say(book, NO_SYMBOL, "%s", tr("A ring stands for any picture at all."));
    if (has_same)
        say(book, NO_SYMBOL, "%s", tr("Pictures marked = stand for any that match each other."));
}

static void say_wild(struct rulebook *book, const struct machine *machine, size_t index)
{
    const struct machine_symbol *wild = &machine->symbols[index];
    say(book, index, "%s",
        machine->index.scatter_count > 0 ? tr("The wild stands in for any picture but a scatter.")
                                         : tr("The wild stands in for other pictures."));
    if (wild->multiplier > 1)
        say(book, index,
            wild->multiplies_each ? tr("Each one that stands in multiplies the win by %d.")
                                  : tr("A win in which it stands in is multiplied by %d."),
            (int)wild->multiplier);
}

static void say_scatter(struct rulebook *book, const struct machine *machine, size_t index)
{
    const struct machine_symbol *scatter = &machine->symbols[index];
    say(book, index, "%s",
        machine->rows > 1
            ? tr("The scatter counts anywhere on the screen, and adds to any other win.")
            : tr("The scatter counts anywhere on the line, and adds to any other win."));
    for (size_t from = 0, to = 0; from < scatter->levels; from = ++to) {
        int32_t spins = scatter->free_spins[from];
        while (to + 1 < scatter->levels && scatter->free_spins[to + 1] == spins)
            to++;
        if (spins == 0)
            continue;
        if (to + 1 == scatter->levels)
            say(book, index,
                tr_count("%zu or more: %s free spin.", "%zu or more: %s free spins.", spins),
                from + 1, shown_count(spins).text);
        else if (to > from)
            say(book, index,
                tr_count("%zu to %zu of them: %s free spin.", "%zu to %zu of them: %s free spins.",
                         spins),
                from + 1, to + 1, shown_count(spins).text);
        else
            say(book, index,
                tr_count("%zu of them: %s free spin.", "%zu of them: %s free spins.", spins),
                from + 1, shown_count(spins).text);
    }
}

static bool has_free_spins(const struct machine *machine)
{
    for (size_t i = 0; i < machine->symbol_count; i++)
        for (size_t level = 0; level < machine->symbols[i].levels; level++)
            if (machine->symbols[i].free_spins[level] > 0)
                return true;
    return false;
}

static void say_free_spins(struct rulebook *book, const struct machine *machine)
{
    if (machine->free_spin_multiplier > 1)
        say(book, NO_SYMBOL,
            tr("Free spins keep the bet that won them, and multiply every win by %d."),
            (int)machine->free_spin_multiplier);
    else
        say(book, NO_SYMBOL, "%s", tr("Free spins keep the bet that won them."));
    say(book, NO_SYMBOL, "%s",
        machine->retriggers ? tr("A free spin can win more free spins.")
                            : tr("A free spin cannot win more free spins."));
}

static void say_return(struct rulebook *book, const struct reels_snapshot *snapshot)
{
    const struct machine *machine = snapshot->livery->machine;
    size_t bet = machine->bet_count - 1;
    while (bet > 0 && machine->bets[bet] > snapshot->slot.bet)
        bet--;
    double returned = snapshot->livery->returns[bet];
    if (returned > 0)
        say(book, NO_SYMBOL,
            machine->has_prizes
                ? tr("At this bet, %s of what is staked comes back in the long run. It is all play "
                     "money.")
                : tr("In the long run, %s of what is staked comes back. It is all play money."),
            shown_percent(returned).text);
}

static struct rulebook read_rules(const struct reels_snapshot *snapshot, size_t wanted)
{
    const struct machine *machine = snapshot->livery->machine;
    struct rulebook book = {.wanted = wanted};
    say_how_it_pays(&book, machine);
    if (machine->cost > 1 && machine->cost == (int64_t)machine->line_count)
        say(&book, NO_SYMBOL, tr("Your bet of %s is %s on each line."),
            shown_money(snapshot->slot.stake).text, shown_money(snapshot->slot.bet).text);
    for (size_t i = 0; i < machine->symbol_count; i++) {
        if (machine->symbols[i].role == ROLE_WILD)
            say_wild(&book, machine, i);
        if (machine->symbols[i].role == ROLE_SCATTER)
            say_scatter(&book, machine, i);
        if (machine->symbols[i].role == ROLE_LOSER)
            say(&book, i, "%s", tr("This one never counts toward a win."));
    }
    if (has_free_spins(machine))
        say_free_spins(&book, machine);
    say_return(&book, snapshot);
    return book;
}

static size_t count(const struct reels_snapshot *snapshot)
{
    return read_rules(snapshot, SIZE_MAX).count;
}

static void draw(const struct reels_snapshot *snapshot, struct scene *scene, struct rect card,
                 size_t index)
{
    struct rulebook book = read_rules(snapshot, index);
    int32_t side = min32(card.h, scene_units(scene, 15));
    if (book.symbol != NO_SYMBOL)
        reels_draw_symbol(scene, snapshot->livery,
                          rect_centered(cut_left(&card, side, side / 5), side, side), book.symbol);
    scene_text(scene, card,
               ui_body(max32(7, scene_units(scene, 3.1)), snapshot->livery->theme.ink, ALIGN_LEFT),
               book.text);
}

const struct chapter rules_chapter = {TR_LATER("Rules"), 80, 14, count, draw};

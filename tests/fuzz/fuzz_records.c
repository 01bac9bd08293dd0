/* Whatever texts a ledger holds, the records that are read from them are safe to use. Each line of
 * the input is a key, a space and a text; a line that begins with { is the private text's. */
#include "fuzz.h"

#include <kioskade/base/memory.h>
#include <kioskade/kit/gifts.h>
#include <kioskade/kit/progress.h>
#include <kioskade/kit/pupils.h>
#include <kioskade/kit/record.h>
#include <kioskade/kit/scores.h>
#include <kioskade/kit/wins.h>

#include <glib.h>
#include <string.h>

static void use_progress(struct ledger *ledger)
{
    struct progress progress = progress_load(ledger, "p"), class = {0};
    const struct fact_record *weakest[5];
    for (size_t i = progress_weakest(&progress, weakest, COUNT_OF(weakest)); i-- > 0;)
        REQUIRE(*fact_text(weakest[i]->fact).text);
    progress_add_to_class(&class, &progress);
    REQUIRE(progress_total(&class).asked >= 0);

    struct change change = {0};
    struct fact fact = fact_on_map('*', 7, 8);
    progress_note(&progress, "p", (struct attempt){fact, true, false, true, 900}, &change);
    stars_save(ledger, "p", "Sevens", 2, &change);
    REQUIRE(change_apply(&change, ledger));
    REQUIRE(stars_load(ledger, "p", "Sevens") >= 2);
    progress_clear(&progress);
    progress = progress_load(ledger, "p");
    REQUIRE(progress_find(&progress, fact));
    change_clear(&change);
    progress_clear(&progress);
    progress_clear(&class);
}

static void use_stock(struct ledger *ledger)
{
    static const struct gift_list gifts = {1, {{"Balloon", "balloon", 5, UNLIMITED}}};
    const struct stockroom room = {.id = "s", .gifts = &gifts, .ledger = ledger};
    struct stock stock;
    stock_load(&stock, &room);
    for (size_t i = 0; i < stock.count; i++)
        REQUIRE(stock_left(&stock.items[i]) >= 0 && stock_left_today(&stock.items[i]) >= 0);
    struct claim claim;
    turn_is_taken(&room, &claim);
    REQUIRE(claim.fate <= CLAIM_PUT_BACK);
    json_object_put(gift_days(ledger, "s"));

    struct change change = {0};
    claim_settle(&room, claim.serial, CLAIM_PUT_BACK, &change);
    REQUIRE(change_apply(&change, ledger));
    change_clear(&change);
    struct random random = random_seeded(1);
    int64_t serial = turn_take(&room, 0, &random, &change).serial;
    REQUIRE(change_apply(&change, ledger));
    REQUIRE(serial > 0 && claim_load(&room, serial).serial == serial);
    change_clear(&change);
}

static const char *saved_text(const struct host *host, const char *key)
{
    return ledger_text(host->ledger, key);
}

static void use_scores(const struct ledger *ledger)
{
    static const struct game_type type = {0};
    static const struct game game = {.type = &type, .id = "g"};
    const struct host host = {.game = &game, .ledger = ledger, .promised_text = saved_text};
    REQUIRE(scores_load(&host).count <= SCORES_KEPT);
    free(wins_names(ledger_text(ledger, "wins") ? ledger_text(ledger, "wins") : ""));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)bytes : "", size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    struct ledger ledger = {0};
    for (char **line = lines; *line; line++) {
        char *value = *line;
        const char *key = strsep(&value, " ");
        if (value && *key != '{' && strlen(key) < LEDGER_KEY_SIZE)
            ledger_put(&ledger, key, value, 0);
    }
    struct roll roll = roll_call(NULL, text, &ledger);
    for (size_t i = 0; i < roll.count; i++)
        REQUIRE(g_utf8_validate(roll.pupils[i].shown, -1, NULL));
    roll_clear(&roll);
    use_progress(&ledger);
    use_stock(&ledger);
    use_scores(&ledger);
    ledger_clear(&ledger);
    return 0;
}

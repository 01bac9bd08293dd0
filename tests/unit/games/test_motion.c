/* What a reel shows as it turns. */
#include "unit.h"

#include "games/reels/machine.h"
#include "games/slot/view_model.h"

#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

struct bench {
    struct machine *machine;
    struct slot_rules rules;
    struct settings settings;
    struct ledger ledger;
    struct random random;
    struct host host;
    struct slot slot;
};

static void save_at_once(struct host *host, struct change *change, enum receipt *receipt)
{
    assert_true(change_apply(change, (struct ledger *)host->ledger));
    change_clear(change);
    *receipt = RECEIPT_SAVED;
}

static const char *saved_text(const struct host *host, const char *key)
{
    return ledger_text(host->ledger, key);
}

static void keep_quiet(struct host *host, const struct sound *sound)
{
    (void)host, (void)sound;
}

static struct bench *open_bench(const char *text)
{
    static const struct game_type type = {.unit = UNIT_MONEY};
    static const struct game game = {&type, .id = "reels-m"};
    struct bench *bench = calloc(1, sizeof(*bench));
    bench->machine = machine_read_memory("m.ini", text, strlen(text), NULL, &(struct problems){0});
    assert_non_null(bench->machine);
    bench->rules = machine_rules(bench->machine);
    bench->random = random_seeded(1);
    bench->host = (struct host){.game = &game,
                                .access = &bench->settings.access.usual,
                                .settings = &bench->settings,
                                .promised_text = saved_text,
                                .ledger = &bench->ledger,
                                .random = &bench->random,
                                .submit = save_at_once,
                                .sound = keep_quiet};
    slot_open(&bench->slot, &bench->rules, &bench->host);
    return bench;
}

static void close_bench(struct bench *bench)
{
    ledger_clear(&bench->ledger);
    free(bench->machine);
    free(bench);
}

static struct slot_snapshot at(struct bench *bench, millis now)
{
    slot_tick(&bench->slot, now);
    return slot_snapshot(&bench->slot, now);
}

static void press_spin(struct bench *bench, millis now)
{
    slot_activate(&bench->slot, &(struct control){.action = ACTION_SPIN}, now);
}

static const char four_rows[] = "[machine]\nrows = 4\nstart_balance = 1000\n[strips]\n"
                                "1 = a, b, c, d, e, f, g\n"
                                "2 = a, b, c, d, e, f, g\n"
                                "3 = a, b, c, d, e, f, g\n"
                                "[symbol a]\npays = 0, 0, 1\n[symbol b]\n[symbol c]\n"
                                "[symbol d]\n[symbol e]\n[symbol f]\n[symbol g]\n";

/* Only a blurred reel may skip to where it is to stop. */
TEST(a_reel_that_can_be_read_is_its_strip_even_when_hurried)
{
    struct bench *bench = open_bench(four_rows);
    int32_t moving = 0;
    for (millis spin = 0; spin < 60; spin++) {
        press_spin(bench, spin * 10000);
        for (millis elapsed = 0; elapsed < 2500; elapsed += 10) {
            struct slot_snapshot shown = at(bench, spin * 10000 + elapsed);
            if (elapsed == spin * 20 && shown.is_spinning)
                press_spin(bench, spin * 10000 + elapsed);
            for (const struct reel_pose *pose = shown.poses; pose < shown.poses + 3; pose++) {
                const uint16_t *rows = pose->symbols + POSE_REACH;
                int32_t first = pose->offset > 0 ? -1 : 0, last = pose->offset < 0 ? 4 : 3;
                for (int32_t row = first; !pose->is_blurred && row < last; row++)
                    assert_int_equal((rows[row] + 1) % 7, rows[row + 1]);
                moving += !pose->is_blurred && pose->offset != 0;
            }
        }
        assert_int_equal(at(bench, spin * 10000 + 5000).poses[2].symbols[POSE_REACH + 3],
                         bench->slot.state.outcome.grid.rows[3].symbols[2]);
    }
    assert_true(moving > 1000);
    close_bench(bench);
}

TEST(with_weights_pictures_and_gaps_take_turns_beside_the_line)
{
    struct bench *bench =
        open_bench("[symbol gap]\nrole = blank\n[symbol a]\npays = 0, 0, 1\n[symbol b]\n");
    for (millis spin = 0; spin < 40; spin++) {
        press_spin(bench, spin * 10000);
        at(bench, spin * 10000);
        struct slot_snapshot shown = at(bench, spin * 10000 + 5000);
        const uint16_t *symbols = shown.poses[0].symbols;
        for (int32_t place = 0; place < 2 * POSE_REACH; place++)
            assert_true((symbols[place] == 0) != (symbols[place + 1] == 0));
    }
    close_bench(bench);
}

TEST(each_win_is_traced_in_turn_and_then_the_screen_is_still)
{
    struct bench *bench =
        open_bench("[machine]\nrows = 2\n[lines]\n1 = 1, 1, 1\n2 = 2, 2, 2\n3 = 1, 2, 1\n"
                   "[symbol a]\npays = 0, 0, 5\n");
    press_spin(bench, 0);
    char traced[16] = "";
    const struct slot_win *last = NULL;
    millis now = 0;
    for (; slot_tick(&bench->slot, now).animating; now += 16) {
        struct slot_snapshot shown = at(bench, now);
        assert_false(shown.is_spinning && (shown.show.traced || shown.win));
        if (shown.show.traced && shown.show.traced != last)
            TEXT_APPEND(traced, "%d", shown.show.traced->line + 1);
        last = shown.show.traced;
    }
    assert_string_equal(traced, "123");
    assert_null(at(bench, now).show.traced);
    assert_true(slot_tick(&bench->slot, now).wake_at > now + 60000);
    close_bench(bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reel_that_can_be_read_is_its_strip_even_when_hurried),
        cmocka_unit_test(with_weights_pictures_and_gaps_take_turns_beside_the_line),
        cmocka_unit_test(each_win_is_traced_in_turn_and_then_the_screen_is_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

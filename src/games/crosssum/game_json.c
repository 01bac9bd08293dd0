#include "game_json.h"

#include "level.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <json.h>
#include <string.h>

enum { FORMAT = 1 };

/* Saved games hold these names, so that the enums may change. */
static const char *const fate_names[] = {"waiting", "found", "skipped"};
static const char *const twist_names[TWIST_COUNT] = {
    [TWIST_NONE] = "none",
    [TWIST_LARGER_NUMBERS] = "larger-numbers",
    [TWIST_SUBTRACTION] = "subtraction",
    [TWIST_MULTIPLICATION] = "multiplication",
    [TWIST_DIVISION] = "division",
    [TWIST_NEGATIVE_TARGETS] = "negative-targets",
    [TWIST_NEGATIVE_CELLS] = "negative-cells",
    [TWIST_FRACTION_TARGETS] = "fraction-targets",
    [TWIST_FRACTION_CELLS] = "fraction-cells",
    [TWIST_LARGER_GRID] = "larger-grid",
    [TWIST_LONGER_RUNS] = "longer-runs",
    [TWIST_LESS_TIME] = "less-time",
};

/* One description of the format serves both directions, so they cannot drift apart. */
struct codec {
    bool is_writing, is_sound;
};

/* Writing, it adds the new value and returns it. Reading, it returns the saved value of that type,
 * or NULL. A NULL key means an array's item. */
static json_object *member(struct codec *codec, json_object *parent, const char *key, size_t index,
                           json_object *value)
{
    if (codec->is_writing) {
        if (key)
            json_object_object_add(parent, key, value);
        else
            json_object_array_add(parent, value);
        return value;
    }
    json_type type = json_object_get_type(value);
    json_object_put(value);
    json_object *saved = !parent ? NULL
                         : key   ? json_object_object_get(parent, key)
                                 : json_object_array_get_idx(parent, index);
    if (json_object_is_type(saved, type))
        return saved;
    codec->is_sound = false;
    return NULL;
}

static bool require(struct codec *codec, bool condition)
{
    codec->is_sound = codec->is_sound && condition;
    return condition;
}

static void code_long(struct codec *codec, json_object *parent, const char *key, int64_t *value,
                      int64_t low, int64_t high)
{
    int64_t saved =
        json_object_get_int64(member(codec, parent, key, 0, json_object_new_int64(*value)));
    *value = require(codec, saved >= low && saved <= high) ? saved : low;
}

static void code_int(struct codec *codec, json_object *parent, const char *key, int32_t *value,
                     int32_t low, int32_t high)
{
    int64_t wide = *value;
    code_long(codec, parent, key, &wide, low, high);
    *value = (int32_t)wide;
}

static void code_bool(struct codec *codec, json_object *parent, const char *key, bool *value)
{
    *value =
        json_object_get_boolean(member(codec, parent, key, 0, json_object_new_boolean(*value)));
}

static const char *code_text(struct codec *codec, json_object *parent, const char *key,
                             size_t index, const char *text)
{
    json_object *saved = member(codec, parent, key, index, json_object_new_string(text));
    return saved ? json_object_get_string(saved) : "";
}

static unsigned code_name(struct codec *codec, json_object *parent, const char *key, unsigned value,
                          const char *const *names, size_t count)
{
    const char *name = code_text(codec, parent, key, 0, names[value]);
    for (unsigned i = 0; i < count; i++)
        if (text_equal(name, names[i]))
            return i;
    codec->is_sound = false;
    return 0;
}

static json_object *code_array(struct codec *codec, json_object *parent, const char *key,
                               size_t index, int32_t length)
{
    json_object *array = member(codec, parent, key, index, json_object_new_array());
    require(codec,
            codec->is_writing || (array && json_object_array_length(array) == (size_t)length));
    return array;
}

static void code_number(struct codec *codec, json_object *parent, const char *key, size_t index,
                        struct rational *value, int64_t largest)
{
    char text[RATIONAL_TEXT_SIZE];
    rational_format(*value, text, sizeof(text));
    const char *saved = code_text(codec, parent, key, index, text);
    require(codec, statement_parse_number(saved, value) == ARITHMETIC_OK &&
                       value->den <= DENOMINATOR_MAX &&
                       imaxabs(value->num) <= largest * value->den);
}

static void code_grid(struct codec *codec, json_object *root, struct grid *grid)
{
    code_int(codec, root, "size", &grid->size, 5, GRID_MAX);
    require(codec, grid->size % 2 == 1);
    json_object *rows = code_array(codec, root, "grid", 0, grid->size);
    for (size_t row = 0; row < (size_t)grid->size; row++) {
        json_object *cells = code_array(codec, rows, NULL, row, grid->size);
        for (size_t column = 0; column < (size_t)grid->size; column++) {
            struct cell *cell = &grid->cells[row][column];
            if ((row + column) % 2 == 0) {
                code_number(codec, cells, NULL, column, &cell->value, CROSSSUM_TARGET_MAX);
                continue;
            }
            const char *sign = code_text(codec, cells, NULL, column, (char[]){cell->sign, '\0'});
            require(codec, strlen(sign) == 1 && strchr(CROSSSUM_SIGNS, *sign));
            *cell = (struct cell){*sign, {0, 1}};
        }
    }
}

static void code_level(struct codec *codec, json_object *root, struct level *level)
{
    json_object *object = member(codec, root, "level", 0, json_object_new_object());
    code_int(codec, object, "largest", &level->largest, 1, CROSSSUM_NUMBER_MAX);
    code_int(codec, object, "long_targets", &level->long_targets, 0, TARGETS_MAX);
    const char *signs = code_text(codec, object, "operators", 0, level->operators);
    require(codec, *signs && strlen(signs) < sizeof(level->operators) &&
                       signs[strspn(signs, CROSSSUM_SIGNS)] == '\0');
    TEXT_COPY(level->operators, signs);
    for (enum twist twist = TWIST_NEGATIVE_TARGETS; twist <= TWIST_FRACTION_CELLS; twist++) {
        bool has = level_has(level, twist);
        code_bool(codec, object, twist_names[twist], &has);
        level->twists |= (uint32_t)has << twist;
    }
}

static void code_targets(struct codec *codec, json_object *root, struct crosssum *game)
{
    code_int(codec, root, "target_count", &game->target_count, 1, TARGETS_MAX);
    code_int(codec, root, "target_index", &game->target_index, 0, game->target_count - 1);
    json_object *array = code_array(codec, root, "targets", 0, game->target_count);
    for (int32_t i = 0; i < game->target_count; i++) {
        struct target *target = &game->targets[i];
        json_object *object = member(codec, array, NULL, (size_t)i, json_object_new_object());
        code_number(codec, object, "value", 0, &target->value, CROSSSUM_TARGET_MAX);
        code_int(codec, object, "from_row", &target->solution.from.row, 0, GRID_MAX);
        code_int(codec, object, "from_column", &target->solution.from.column, 0, GRID_MAX);
        code_int(codec, object, "to_row", &target->solution.to.row, 0, GRID_MAX);
        code_int(codec, object, "to_column", &target->solution.to.column, 0, GRID_MAX);
        target->fate =
            code_name(codec, object, "fate", target->fate, fate_names, COUNT_OF(fate_names));
    }
}

static void code_words(struct codec *codec, json_object *parent, const char *key, char *text,
                       size_t size)
{
    text_copy(text, size, code_text(codec, parent, key, 0, text));
}

static void code_operand(struct codec *codec, json_object *parent, const char *key,
                         struct operand *number)
{
    struct rational value = {number->num, number->den};
    code_number(codec, parent, key, 0, &value, CROSSSUM_TARGET_MAX);
    *number = (struct operand){(int32_t)value.num, (int32_t)value.den};
}

static void code_round(struct codec *codec, json_object *turn, struct round *round)
{
    code_int(codec, turn, "length", &round->length, 0, ROUND_MAX);
    code_int(codec, turn, "done", &round->done, 0, round->length - (round->length > 0));
    code_int(codec, turn, "right", &round->right, 0, round->done);
    code_int(codec, turn, "first_wins", &round->wins[SEAT_FIRST], 0, round->done);
    code_int(codec, turn, "second_wins", &round->wins[SEAT_SECOND], 0, round->done);
    code_int(codec, turn, "missed_count", &round->missed_count, 0, MISSED_KEPT);
    json_object *array = code_array(codec, turn, "missed", 0, round->missed_count);
    for (int32_t i = 0; i < round->missed_count; i++) {
        struct fact *fact = &round->missed[i];
        json_object *object = member(codec, array, NULL, (size_t)i, json_object_new_object());
        code_operand(codec, object, "left", &fact->left);
        code_operand(codec, object, "right", &fact->right);
        fact->sign = *code_text(codec, object, "sign", 0, (char[]){fact->sign, '\0'});
        require(codec, fact->sign && strchr(CROSSSUM_SIGNS, fact->sign));
    }
}

/* Left out while a game has none of it, as in every save of the first release. */
static void code_turn(struct codec *codec, json_object *root, struct crosssum *game)
{
    bool has_any =
        game->round.length || game->ms_each || *game->pupil || *game->lesson || *game->wrong_runs;
    if (codec->is_writing ? !has_any : !json_object_object_get_ex(root, "turn", NULL))
        return;
    json_object *turn = member(codec, root, "turn", 0, json_object_new_object());
    code_round(codec, turn, &game->round);
    code_long(codec, turn, "ms_each", &game->ms_each, 0, (millis)MOST_SECONDS * 1000);
    code_bool(codec, turn, "duel", &game->is_duel);
    code_words(codec, turn, "pupil", game->pupil, sizeof(game->pupil));
    code_words(codec, turn, "lesson", game->lesson, sizeof(game->lesson));
    code_words(codec, turn, "wrong_runs", game->wrong_runs, sizeof(game->wrong_runs));
}

static void code_game(struct codec *codec, json_object *root, struct crosssum *game)
{
    int32_t format = FORMAT;
    code_int(codec, root, "format", &format, FORMAT, FORMAT);
    game->twist = code_name(codec, root, "twist", game->twist, twist_names, TWIST_COUNT);
    code_level(codec, root, &game->level);
    code_grid(codec, root, &game->grid);
    game->level.size = game->grid.size;
    code_targets(codec, root, game);
    code_turn(codec, root, game);
    code_int(codec, root, "hints", &game->hints, 0, HINTS_MAX);
    code_int(codec, root, "skips", &game->skips, 0, SKIPS_MAX);
    code_int(codec, root, "unhinted", &game->unhinted, 0, ANSWERS_PER_HINT - 1);
    code_int(codec, root, "misses", &game->misses, 0, MISSES_MAX);
    code_bool(codec, root, "timed", &game->is_timed);
    if (codec->is_writing ? game->had_more_time
                          : json_object_object_get_ex(root, "more_time", NULL))
        code_bool(codec, root, "more_time", &game->had_more_time);
    code_bool(codec, root, "flawless", &game->is_flawless);
    code_bool(codec, root, "hinted", &game->is_hinted);
    code_long(codec, root, "ms_given", &game->ms_given, (millis)LEAST_SECONDS * 1000,
              (millis)MOST_SECONDS * 1000);
    code_long(codec, root, "ms_left", &game->ms_left, 1, game->ms_given);
    code_long(codec, root, "ms_taken", &game->ms_taken, 0, TAKEN_MAX_MS);
}

char *game_json_write(const struct crosssum *game)
{
    struct crosssum copy = *game;
    json_object *root = json_object_new_object();
    code_game(&(struct codec){.is_writing = true}, root, &copy);
    char *text = memory_copy_text(json_object_to_json_string_ext(
        root, JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(root);
    return text;
}

static bool target_is_sound(const struct crosssum *game, int32_t index)
{
    const struct target *target = &game->targets[index];
    for (int32_t i = 0; i < index; i++)
        if (rational_equal(game->targets[i].value, target->value))
            return false;
    struct run run = target->solution;
    struct rational value;
    return (target->fate == TARGET_WAITING) == (index >= game->target_index) &&
           grid_trim_run(&game->grid, &run) && run_length(run) == run_length(target->solution) &&
           grid_evaluate(&game->grid, run, &value) && rational_equal(value, target->value);
}

bool game_json_read(struct crosssum *game, const char *text)
{
    json_tokener *tokener = json_tokener_new();
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    json_object *root = json_tokener_parse_ex(tokener, text, -1);
    json_tokener_free(tokener);
    struct codec codec = {.is_sound = json_object_is_type(root, json_type_object)};
    if (codec.is_sound)
        code_game(&codec, root, game);
    json_object_put(root);
    for (int32_t i = 0; codec.is_sound && i < game->target_count; i++)
        codec.is_sound = target_is_sound(game, i);
    return codec.is_sound;
}

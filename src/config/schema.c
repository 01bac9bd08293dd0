#include "cabinet_keys.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <assert.h>

static void add_heading(struct schema *schema, const struct section *section, size_t offset)
{
    assert(schema->section_count < SECTION_LIMIT);
    schema->sections[schema->section_count++] = (struct schema_section){section, offset};
}

/* Adds it under the latest heading. */
static struct setting *add_key(struct schema *schema, const struct setting *declared)
{
    assert(schema->count < SETTING_LIMIT);
    const struct schema_section *heading = &schema->sections[schema->section_count - 1];
    struct setting *setting = &schema->keys[schema->count++];
    *setting = *declared;
    setting->section = heading->section->name;
    setting->offset += heading->offset;
    if (setting->type == &type_games) {
        setting->keywords = schema->games;
        setting->default_text = schema->default_games;
    }
    return setting;
}

static void add_section(struct schema *schema, const struct section *section, size_t offset)
{
    add_heading(schema, section, offset);
    for (const struct setting *declared = section->keys; declared->key; declared++)
        add_key(schema, declared);
}

/* The stride is from one action's field to the next's. */
static void add_for_each_action(struct schema *schema, const struct section *section, size_t stride)
{
    add_heading(schema, section, 0);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        struct setting *setting = add_key(schema, section->keys);
        setting->key = action_name(action);
        setting->offset += action * stride;
        if (setting->type == &type_binding) {
            setting->action = action;
            setting->help = action_info(action)->help;
        }
    }
}

static void add_lamps(struct schema *schema)
{
    add_for_each_action(schema, &lamps_section, LAMP_NAMES_SIZE);
    struct setting *setting = add_key(schema, lamps_section.keys);
    setting->key = lamp_name(LAMP_PRIZE);
    setting->offset += (size_t)LAMP_PRIZE * LAMP_NAMES_SIZE;
    setting->help = "Lit once for each win on a prize machine: for a bell, or a dispenser's relay.";
}

static void add_sound(struct schema *schema, size_t index, const char *name)
{
    assert(index < SOUND_NAMES_LIMIT);
    struct setting *setting = add_key(schema, sounds_section.keys);
    setting->key = schema->sounds[index] = name;
    setting->offset += index * setting->size;
    if (index == 0)
        setting->default_text = "none";
}

static void add_sounds(struct schema *schema, const char *const *effects)
{
    add_heading(schema, &sounds_section, 0);
    add_sound(schema, 0, MUSIC_NAME);
    for (size_t i = 0; effects[i]; i++)
        add_sound(schema, i + 1, effects[i]);
}

static void add_games(struct schema *schema, const struct schema_game *games, size_t count)
{
    assert(count <= BUILT_IN_GAMES_LIMIT);
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        schema->games[i] = games[i].name;
        TEXT_APPEND(schema->all_games, "%s%s", i ? ", " : "", games[i].name);
        TEXT_APPEND(schema->default_games, "%s%s", i ? ", " : "", games[i].name);
        if (games[i].showpiece)
            TEXT_APPEND(schema->default_games, ", %s", games[i].showpiece);
        if (!games[i].section)
            continue;
        add_section(schema, games[i].section, offsetof(struct settings, of_games) + used);
        used += (games[i].section->size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
    }
    assert(used <= GAME_SETTINGS_BYTES);
}

void schema_build(struct schema *schema, const struct schema_game *games, size_t count,
                  const char *const *effects)
{
    add_section(schema, &display_section, 0);
    add_section(schema, &input_section, 0);
    add_for_each_action(schema, &buttons_section, sizeof(struct binding));
    add_for_each_action(schema, &labels_section, sizeof(struct binding));
    add_lamps(schema);
    add_section(schema, &player2_section, 0);
    add_section(schema, &sound_section, 0);
    add_sounds(schema, effects);
    add_section(schema, &cabinet_section, 0);
    add_section(schema, &coins_section, 0);
    add_section(schema, &attract_section, 0);
    add_section(schema, &access_section, 0);
    add_section(schema, &schedule_section, 0);
    add_section(schema, &scores_section, 0);
    add_games(schema, games, count);
    add_section(schema, &service_section, 0);
}

const struct setting *schema_find(const struct schema *schema, const char *section, const char *key)
{
    for (const struct setting *setting = schema->keys; setting < schema->keys + schema->count;
         setting++)
        if (ini_names_equal(setting->section, section) && ini_names_equal(setting->key, key))
            return setting;
    return NULL;
}

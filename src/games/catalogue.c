#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/games/catalogue.h>

#include <kioskade/kit/sounds.h>
#include <pthread.h>
#include <string.h>

/* EACH_GAME comes from the table in meson.build. */
#define GAME(name) extern const struct game_type name##_game;
EACH_GAME
#undef GAME

#define GAME(name) &name##_game,
static const struct game_type *const types[] = {EACH_GAME};

_Static_assert(COUNT_OF(types) <= BUILT_IN_GAMES_LIMIT, "raise BUILT_IN_GAMES_LIMIT");

const struct game_type *catalogue_type(size_t index)
{
    return index < COUNT_OF(types) ? types[index] : NULL;
}

const struct game_type *catalogue_type_named(const char *name)
{
    const struct game_type *other = NULL;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (text_equal(name, types[i]->screen.name))
            return types[i];
        other = types[i]->takes_other_names ? types[i] : other;
    }
    return other;
}

const struct game_type *catalogue_type_of(const char *id)
{
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const char *name = types[i]->screen.name;
        if (text_starts_with(id, name) && strcspn(id, "-") == strlen(name))
            return types[i];
    }
    return NULL;
}

static struct schema schema;

static void build_schema(void)
{
    struct schema_game games[COUNT_OF(types)];
    for (size_t i = 0; i < COUNT_OF(types); i++)
        games[i] =
            (struct schema_game){types[i]->screen.name, types[i]->showpiece, types[i]->settings};
    const char *effects[SOUND_NAMES_LIMIT] = {0};
    sounds_add_names(effects, cabinet_sounds);
    for (size_t i = 0; i < COUNT_OF(types); i++)
        sounds_add_names(effects, types[i]->sounds);
    schema_build(&schema, games, COUNT_OF(types), effects);
}

const struct schema *catalogue_schema(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build_schema);
    return &schema;
}

struct play_words catalogue_word_play(const struct play *play)
{
    const struct game_type *type = catalogue_type_of(play->game);
    struct play_words words = {.kind = play->kind};
    if (type && type->word_play) {
        type->word_play(play, &words);
        return words;
    }
    TEXT_COPY(words.event, play->outcome);
    enum unit unit = type ? type->unit : UNIT_COUNT;
    TEXT_FORMAT(words.figures, tr("total %s"), unit_shown(unit, play->balance).text);
    TEXT_FORMAT(words.line, "%s%stotal %s", words.event, *words.event ? "; " : "",
                unit_figure(unit, play->balance).text);
    return words;
}

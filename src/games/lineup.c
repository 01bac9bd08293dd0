#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/games/lineup.h>

#include <stdlib.h>
#include <sys/stat.h>

#define REFUSE(problems, settings, ...)                                                            \
    problems_error(problems, settings_file(settings), settings_line(settings, "cabinet", "games"), \
                   "games: " __VA_ARGS__)

static bool load(struct game *game, const struct game_type *type, const char *name,
                 const struct loading *loading)
{
    *game = (struct game){.type = type};
    TEXT_COPY(game->name, name);
    TEXT_COPY(game->id, type->screen.name);
    size_t named_before = assets_count(loading->assets);
    if (!type->load || type->load(game, name, loading))
        return true;
    assets_keep_first(loading->assets, named_before);
    return false;
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* Of two files with one ID, nobody can tell which the saved balance belongs to, so neither stays.
 */
static void drop_clashes(struct lineup *lineup, const struct settings *settings,
                         struct problems *problems)
{
    bool is_dropped[GAMES_LIMIT] = {false};
    for (size_t later = 0; later < lineup->count; later++) {
        const struct game *second = &lineup->games[later], *first = lineup->games;
        while (!text_equal(first->id, second->id))
            first++;
        is_dropped[later] = first != second;
        if (first == second)
            continue;
        /* The operator has only chosen for Reels what the default lobby has anyway. */
        if (settings_line(settings, "cabinet", "games") == 0)
            continue;
        if (is_same_file(first->file, second->file)) {
            REFUSE(problems, settings, "%s and %s are both %s; keep one", first->name, second->name,
                   first->file);
        } else {
            REFUSE(problems, settings,
                   "%s and %s would share one balance, as their names differ at most in letter "
                   "case or folder; rename one of the files",
                   first->file, second->file);
            is_dropped[first - lineup->games] = true;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < lineup->count; i++) {
        if (is_dropped[i])
            free(lineup->games[i].design);
        else
            lineup->games[kept++] = lineup->games[i];
    }
    lineup->count = kept;
}

void lineup_load(struct lineup *lineup, const struct settings *settings, enum load_purpose purpose,
                 struct problems *problems)
{
    lineup->count = 0;
    lineup->assets = assets_open(purpose != LOAD_TO_PLAY);
    if (!typecase_check_any(assets_typecase(lineup->assets), problems))
        return;
    brand_load(&lineup->brand, settings, lineup->assets, problems);
    const struct loading loading = {settings, purpose, lineup->assets, problems, &lineup->brand};
    for (size_t i = 0; !settings->cabinet.is_price_unknown && i < settings->cabinet.games.count;
         i++) {
        const char *name = settings->cabinet.games.names[i];
        if (text_equal(name, LOBBY_NAME))
            REFUSE(problems, settings,
                   "%s is the name of the screen where games are chosen; for a file of that name, "
                   "give its path",
                   name);
        else if (load(&lineup->games[lineup->count], catalogue_type_named(name), name, &loading))
            lineup->count++;
    }
    drop_clashes(lineup, settings, problems);
}

void lineup_clear(struct lineup *lineup)
{
    while (lineup->count > 0)
        free(lineup->games[--lineup->count].design);
    if (lineup->assets)
        assets_close(lineup->assets);
    lineup->assets = NULL;
}

bool lineup_check(const struct settings *settings, struct problems *problems)
{
    size_t errors_before = problems->errors;
    struct lineup lineup;
    struct odds_sheet sheet;
    lineup_load(&lineup, settings, LOAD_TO_CHECK, problems);
    for (const struct game *game = lineup.games; game < lineup.games + lineup.count; game++)
        if (game->type->odds)
            game->type->odds(game, &(struct odds_question){.settings = settings}, &sheet, problems);
    lineup_clear(&lineup);
    return problems->errors == errors_before;
}

bool lineup_odds_of(const char *operand, const struct odds_question *question,
                    struct odds_sheet *sheet, struct problems *problems)
{
    /* The name of a game that has no odds is free for a file. */
    const struct game_type *type = catalogue_type_named(operand);
    type = type->odds ? type : catalogue_type_named("");
    struct game game;
    const struct loading loading = {question->settings, LOAD_AS_OPERAND, assets_open(true),
                                    problems, NULL};
    bool is_known =
        load(&game, type, operand, &loading) && game.type->odds(&game, question, sheet, problems);
    free(game.design);
    assets_close(loading.assets);
    return is_known;
}

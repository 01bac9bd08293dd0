#include <kioskade/app/setup.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/config/overrides.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/store/store.h>

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum said_play { SAYS_NOTHING, SAYS_FREE, SAYS_OTHERWISE };

/* As far as can be told, even from a file with errors. */
static enum said_play play_in(const char *path)
{
    struct ini ini;
    ini_read_file(&ini, path, &(struct problems){0});
    enum said_play said = SAYS_NOTHING;
    for (const struct ini_section *section = ini.sections; section < ini.sections + ini.count;
         section++)
        for (size_t i = 0; i < section->count; i++)
            if (text_equal(section->entries[i].key, "play") && said != SAYS_OTHERWISE)
                said =
                    strcasecmp(section->entries[i].value, "free") == 0 ? SAYS_FREE : SAYS_OTHERWISE;
    ini_free(&ini);
    return said;
}

static void kept_path(const struct app_options *options, char path[PATH_MAX])
{
    text_format(path, PATH_MAX, "%s/%s", options->state_dir, LAST_GOOD_FILE);
}

static bool is_absent(const struct app_options *options)
{
    return !options->config_path ||
           (options->config_optional && access(options->config_path, F_OK) != 0 && errno == ENOENT);
}

static bool read_ini(struct setup *setup, const struct app_options *options,
                     struct problems *problems)
{
    size_t size = 0;
    void *bytes = ini_read_bytes(options->config_path, &size, problems);
    if (!bytes ||
        !settings_load_memory(&setup->settings, options->config_path, bytes, size, problems)) {
        free(bytes);
        return false;
    }
    setup->ini = memory_resize(bytes, size, 1);
    setup->ini_size = size;
    return true;
}

/* An emptied, cut or vanished file is a valid one, and would mean free play. */
static bool keeps_to_coins(const struct setup *setup, const struct app_options *options,
                           struct problems *problems)
{
    char kept[PATH_MAX];
    kept_path(options, kept);
    if (setup->settings.cabinet.play == PLAY_COIN || play_in(kept) != SAYS_OTHERWISE ||
        play_in(options->config_path) != SAYS_NOTHING)
        return true;
    problems_error(problems, options->config_path, 0,
                   "this was a coin cabinet, and now the file is missing or does not say; "
                   "write play = coin or play = free under [cabinet]");
    return false;
}

static bool is_kept_already(const struct setup *setup, const struct app_options *options)
{
    char kept[PATH_MAX];
    kept_path(options, kept);
    size_t size = 0;
    void *bytes = ini_read_bytes(kept, &size, &(struct problems){0});
    bool is_same = bytes && size == setup->ini_size && memcmp(bytes, setup->ini, size) == 0;
    free(bytes);
    return is_same;
}

static bool read_settings(struct setup *setup, const struct app_options *options,
                          struct problems *problems)
{
    settings_defaults(&setup->settings, catalogue_schema());
    bool has_no_file = is_absent(options);
    if (has_no_file && options->config_path)
        settings_lack_file(&setup->settings, options->config_path);
    bool is_accepted = (has_no_file || read_ini(setup, options, problems)) &&
                       (!options->is_unattended || keeps_to_coins(setup, options, problems));
    if (setup->ini &&
        (!is_accepted || !options->is_unattended || is_kept_already(setup, options))) {
        free(setup->ini);
        setup->ini = NULL;
    }
    return is_accepted;
}

/* Returns the upshot. */
static const char *fall_back(struct settings *settings, const struct app_options *options)
{
    char kept[PATH_MAX];
    kept_path(options, kept);
    settings_defaults(settings, catalogue_schema());
    bool has_kept = settings_load(settings, kept, &(struct problems){0});
    /* A machine's path is from the real file's folder. */
    TEXT_COPY(settings->origin.file, options->config_path);
    if (has_kept &&
        (settings->cabinet.play == PLAY_COIN || play_in(options->config_path) != SAYS_OTHERWISE))
        return "running on the last good settings";
    settings->cabinet.games.count = 0;
    settings->cabinet.is_price_unknown = true;
    return "no settings to run on";
}

void setup_read_games(struct setup *setup, struct problems *problems)
{
    size_t errors_before = problems->errors;
    lineup_load(&setup->lineup, &setup->stocked_for, LOAD_TO_PLAY, problems);
    setup->lineup_errors = problems->errors - errors_before;
    setup->offers = offers_find(&setup->stocked_for, &setup->settings);
    if (setup->is_fallback)
        return;
    setup->upshot = setup->lineup.count < setup->stocked_for.cabinet.games.count
                        ? "a game is left out"
                        : "a file is left out";
    TEXT_COPY(setup->fault, problems_first_error(problems));
}

struct setup *setup_read_for_start(const struct app_options *options, struct problems *problems)
{
    struct setup *setup = memory_zeroed(1, sizeof(*setup));
    setup->is_fallback = !read_settings(setup, options, problems);
    if (setup->is_fallback && !options->is_unattended) {
        setup_free(setup);
        return NULL;
    }
    if (setup->is_fallback) {
        setup->upshot = fall_back(&setup->settings, options);
        TEXT_COPY(setup->fault, problems_first_error(problems));
    }
    /* A state that cannot be read yet is the store's to report, and to mend. */
    struct ledger ledger = {0};
    if (options->state_dir)
        store_read(options->state_dir, &ledger, &(struct problems){0});
    overrides_apply(&setup->settings, &ledger, "", &setup->stocked_for, NULL);
    ledger_clear(&ledger);
    setup_read_games(setup, problems);
    return setup;
}

struct setup *setup_vary(const struct setup *setup, const struct settings *wanted)
{
    struct setup *varied = memory_zeroed(1, sizeof(*varied));
    varied->settings = setup->settings;
    varied->stocked_for = *wanted;
    varied->is_fallback = setup->is_fallback;
    varied->upshot = setup->upshot;
    TEXT_COPY(varied->fault, setup->fault);
    return varied;
}

static bool shapes_games(const struct setting *setting)
{
    return text_equal(setting->section, "cabinet") ||
           setting->offset >= offsetof(struct settings, of_games);
}

bool setup_suits(const struct setup *setup, const struct settings *settings)
{
    const struct schema *schema = settings->schema;
    for (size_t i = 0; i < schema->count; i++)
        if (shapes_games(&schema->keys[i]) &&
            setting_source(&setup->stocked_for, settings, i) == SOURCE_MENU)
            return false;
    return true;
}

const char *setup_judge_settings(const struct app_options *options, struct settings *settings,
                                 struct problems *problems)
{
    struct setup *setup = memory_zeroed(1, sizeof(*setup));
    const char *upshot =
        read_settings(setup, options, problems) ? NULL : fall_back(&setup->settings, options);
    *settings = setup->settings;
    setup_free(setup);
    return upshot;
}

struct setup *setup_read_for_reload(const struct app_options *options, const struct ledger *ledger,
                                    struct problems *problems)
{
    struct setup *setup = memory_zeroed(1, sizeof(*setup));
    size_t errors_before = problems->errors;
    if (read_settings(setup, options, problems)) {
        overrides_apply(&setup->settings, ledger, "", &setup->stocked_for, NULL);
        setup_read_games(setup, problems);
    }
    if (problems->errors == errors_before)
        return setup;
    setup_free(setup);
    return NULL;
}

void setup_free(struct setup *setup)
{
    if (!setup)
        return;
    lineup_clear(&setup->lineup);
    offers_free(setup->offers);
    free(setup->ini);
    free(setup);
}

#include <kioskade/app/setup.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/games/catalogue.h>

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
    bool is_accepted = (is_absent(options) || read_ini(setup, options, problems)) &&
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

struct setup *setup_read_for_start(const struct app_options *options, struct problems *problems)
{
    struct setup *setup = memory_zeroed(1, sizeof(*setup));
    if (!read_settings(setup, options, problems)) {
        if (!options->is_unattended) {
            setup_free(setup);
            return NULL;
        }
        setup->upshot = fall_back(&setup->settings, options);
    }
    lineup_load(&setup->lineup, &setup->settings, LOAD_TO_PLAY, problems);
    if (!setup->upshot)
        setup->upshot = setup->lineup.count < setup->settings.cabinet.games.count
                            ? "a game is left out"
                            : "a file is left out";
    TEXT_COPY(setup->fault, problems_first_error(problems));
    return setup;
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

struct setup *setup_read_for_reload(const struct app_options *options, struct problems *problems)
{
    struct setup *setup = memory_zeroed(1, sizeof(*setup));
    size_t errors_before = problems->errors;
    if (read_settings(setup, options, problems))
        lineup_load(&setup->lineup, &setup->settings, LOAD_TO_PLAY, problems);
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
    free(setup->ini);
    free(setup);
}

#include "settings_source.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/config/settings_schema.h>
#include <kioskade/store/store.h>

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char kept_name[] = "last-good.ini";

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
    text_format(path, PATH_MAX, "%s/%s", options->state_dir, kept_name);
}

static bool is_absent(const struct app_options *options)
{
    return !options->config_path ||
           (options->config_optional && access(options->config_path, F_OK) != 0 && errno == ENOENT);
}

bool settings_source_read(const struct app_options *options, struct settings *settings,
                          struct problems *problems)
{
    struct settings fresh;
    settings_defaults(&fresh);
    if (!is_absent(options) && !settings_load(&fresh, options->config_path, problems))
        return false;

    /* An emptied, cut or vanished file is a valid one, and would mean free play. */
    if (options->is_unattended && fresh.cabinet.play == PLAY_FREE) {
        char kept[PATH_MAX];
        kept_path(options, kept);
        if (play_in(kept) == SAYS_OTHERWISE && play_in(options->config_path) == SAYS_NOTHING) {
            problems_error(problems, options->config_path, 0,
                           "this was a coin cabinet, and now the file is missing or does not say; "
                           "write play = coin or play = free under [cabinet]");
            return false;
        }
    }
    *settings = fresh;
    return true;
}

/* NULL if it cannot be read. */
static char *read_whole(const char *path, size_t *size)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return NULL;
    char *bytes = memory_resize(NULL, INI_SIZE_LIMIT, 1);
    *size = fread(bytes, 1, INI_SIZE_LIMIT, file);
    fclose(file);
    return bytes;
}

void settings_source_keep(const struct app_options *options)
{
    if (!options->is_unattended || is_absent(options))
        return;
    char kept[PATH_MAX];
    kept_path(options, kept);
    size_t size = 0, kept_size = 0;
    char *bytes = read_whole(options->config_path, &size);
    char *kept_bytes = read_whole(kept, &kept_size);
    bool is_news =
        bytes && !(kept_bytes && size == kept_size && memcmp(bytes, kept_bytes, size) == 0);
    /* The file may have been edited since it was accepted. */
    struct settings check;
    if (is_news && settings_load_memory(&check, kept, bytes, size, &(struct problems){0}) &&
        !store_put_secret(options->state_dir, kept_name, bytes, size))
        log_warning("%s: the settings could not be copied here: %s", kept, strerror(errno));
    free(kept_bytes);
    free(bytes);
}

bool settings_source_fall_back(const struct app_options *options, struct settings *settings)
{
    char kept[PATH_MAX];
    kept_path(options, kept);
    settings_defaults(settings);
    bool has_kept = settings_load(settings, kept, &(struct problems){0});
    /* A machine's path is from the real file's folder. */
    TEXT_COPY(settings->origin.file, options->config_path);
    if (has_kept &&
        (settings->cabinet.play == PLAY_COIN || play_in(options->config_path) != SAYS_OTHERWISE))
        return true;

    settings->cabinet.games[0] = '\0';
    /* Coins wait, as part of a credit, until their price is known. */
    settings->cabinet.coins_per_credit = INT32_MAX;
    return false;
}

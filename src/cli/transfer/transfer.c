#include "transfer.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/config/overrides.h>

#include <linux/magic.h>
#include <sys/statfs.h>

static struct place canonical(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return place_in(whole, "");
}

struct premises premises_of(const struct call *call)
{
    struct place ini = canonical(call->config ? call->config : paths_config_file());
    return (struct premises){ini, place_above(ini.path), canonical(call_state_dir(call))};
}

bool premises_are_on_fat(const struct premises *premises)
{
    struct statfs disk;
    return statfs(premises->config_dir.path, &disk) == 0 && disk.f_type == MSDOS_SUPER_MAGIC;
}

bool premises_read_state(const struct premises *premises, struct contents *contents,
                         struct problems *problems)
{
    contents->private_text = store_read_private(premises->state_dir.path);
    return store_read(premises->state_dir.path, &contents->ledger, problems);
}

struct in_force *premises_read_settings(const struct premises *premises,
                                        const struct contents *state)
{
    struct in_force *now = memory_zeroed(1, sizeof(*now));
    struct app_options daemon = {.config_path = premises->ini.path,
                                 .config_optional = true,
                                 .state_dir = premises->state_dir.path,
                                 .is_unattended = true};
    now->is_refused = setup_judge_settings(&daemon, &now->file, &(struct problems){0}) != NULL;
    overrides_apply(&now->file, &state->ledger, state->private_text ? state->private_text : "",
                    &now->settings, NULL);
    return now;
}

GPtrArray *files_in_use(const struct settings *settings, enum load_purpose purpose,
                        struct problems *problems)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    struct lineup lineup;
    lineup_load(&lineup, settings, purpose, problems);
    for (size_t i = 0; i < lineup.count + assets_count(lineup.assets); i++) {
        const char *file =
            i < lineup.count ? lineup.games[i].file : assets_path(lineup.assets, i - lineup.count);
        if (*file)
            g_ptr_array_add(files, g_canonicalize_filename(file, NULL));
    }
    lineup_clear(&lineup);
    return files;
}

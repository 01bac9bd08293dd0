/* What a folder brings, and whether the cabinet would run on that. */
#include "import.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/class_list.h>
#include <kioskade/config/settings_schema.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

struct check {
    struct import *import;
    struct place view; /* the settings' folder as it would be, made of links */
    struct contents state, backup;
    struct settings file, settings;
    struct problems problems;
};

#define REFUSE(check, file, ...) (problems_error(&(check)->problems, file, 0, __VA_ARGS__), false)

static bool ends_with(const char *name, const char *ending)
{
    size_t length = strlen(name), tail = strlen(ending);
    return length > tail && g_ascii_strcasecmp(name + length - tail, ending) == 0;
}

bool import_may_be_class_list(const char *name)
{
    return ends_with(name, ".csv") || ends_with(name, ".txt");
}

bool import_is_offered(const char *folder)
{
    g_autoptr(GPtrArray) names = folder_names(folder);
    for (guint i = 0; names && i < names->len; i++)
        if (import_may_be_class_list(names->pdata[i]) || ends_with(names->pdata[i], ".ini"))
            return true;
    return place_exists(folder, MACHINES_FOLDER) || place_exists(folder, BACKUP_FILE);
}

static bool is_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

static bool link_one(const char *target, const char *view, const char *name)
{
    struct place link = place_in(view, name);
    unlink(link.path);
    return symlink(target, link.path) == 0;
}

static bool link_all(const char *folder, const char *view)
{
    g_autoptr(GPtrArray) names = folder_names(folder);
    for (guint i = 0; names && i < names->len; i++)
        if (!link_one(place_in(folder, names->pdata[i]).path, view, names->pdata[i]))
            return false;
    return true;
}

/* Turns the view's links to folders on the way to a file into folders of links. */
static bool open_way(const char *view, const char *name)
{
    struct place way = place_in(view, name);
    for (char *slash = strchr(way.path + strlen(view) + 1, '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        g_autofree char *target = g_file_read_link(way.path, NULL);
        if (target)
            unlink(way.path);
        if ((mkdir(way.path, 0700) != 0 && errno != EEXIST) ||
            (target && !link_all(target, way.path)))
            return false;
        *slash = '/';
    }
    return true;
}

static bool show(struct check *check, const char *name)
{
    const char *view = check->view.path;
    return (open_way(view, name) &&
            link_one(place_in(check->import->files.root.path, name).path, view, name)) ||
           REFUSE(check, name, "cannot be checked (%s); see that %s has room", strerror(errno),
                  g_get_tmp_dir());
}

static bool show_all(struct check *check)
{
    const GPtrArray *names = check->import->files.names;
    for (guint i = 0; i < names->len; i++)
        if (!show(check, names->pdata[i]))
            return false;
    return true;
}

/* The settings may name any file of a folder that was made by hand, and only those are taken. */
static bool show_the_rest(struct check *check)
{
    const char *root = check->import->files.root.path;
    struct tree all = tree_at(root);
    g_autoptr(GPtrArray) names = folder_names(root);
    bool is_shown = true;
    for (guint i = 0; is_shown && names && i < names->len; i++) {
        const char *name = names->pdata[i];
        /* A stick may have a great deal else on it, so only a shared folder is gone into. */
        if (is_folder(place_in(check->view.path, name).path))
            is_shown = tree_add(&all, name, &check->problems);
        else
            is_shown = show(check, name);
    }
    for (guint i = 0; is_shown && i < all.names->len; i++)
        is_shown = show(check, all.names->pdata[i]);
    tree_clear(&all);
    return is_shown;
}

static bool make_view(struct check *check)
{
    const struct premises *premises = &check->import->premises;
    if (!link_all(premises->config_dir.path, check->view.path) ||
        !link_one(premises->ini.path, check->view.path, INI_FILE))
        return REFUSE(check, check->view.path, "cannot be written (%s); make room there",
                      strerror(errno));
    return (check->import->terms.is_export || show_the_rest(check)) && show_all(check);
}

/* For a folder with neither an INI nor machines. */
static bool find_class_list(struct check *check, const GPtrArray *names)
{
    struct import *import = check->import;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (ends_with(name, ".ini") || ends_with(name, ".ini.txt"))
            return REFUSE(check, name,
                          "if these are the settings, rename it " INI_FILE "; if it is a machine, "
                          "put it in a folder named " MACHINES_FOLDER);
    }
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (!import_may_be_class_list(name))
            continue;
        if (*import->terms.class_list)
            return REFUSE(check, name,
                          "either this or %s could be the class list; give it a folder of its own",
                          import->terms.class_list);
        TEXT_COPY(import->terms.class_list, name);
    }
    if (!*import->terms.class_list)
        return true;
    struct class_list *list = class_list_read_file(
        place_in(import->folder.path, import->terms.class_list).path, &check->problems);
    bool is_sound = list != NULL;
    import->plan.pupils = list ? (int32_t)list->count : 0;
    free(list);
    return is_sound && tree_add(&import->files, import->terms.class_list, &check->problems);
}

static bool find_files(struct check *check)
{
    struct import *import = check->import;
    const char *folder = import->folder.path;
    g_autoptr(GPtrArray) names = folder_names(folder);
    if (!names)
        return REFUSE(check, folder, "cannot be read (%s); name a folder", strerror(errno));
    struct terms *terms = &import->terms;
    terms->is_export =
        place_exists(folder, SETTINGS_FOLDER "/" INI_FILE) && place_exists(folder, FINDINGS_FILE);
    terms->has_ini = terms->is_export || place_exists(folder, INI_FILE);
    if (terms->is_export)
        import->files.root = place_in(folder, SETTINGS_FOLDER);
    bool has_machines = place_exists(folder, MACHINES_FOLDER);
    if ((terms->has_ini && !tree_add(&import->files, INI_FILE, &check->problems)) ||
        ((terms->is_export || has_machines) &&
         !tree_add(&import->files, terms->is_export ? "" : MACHINES_FOLDER, &check->problems)))
        return false;
    if (terms->has_ini || has_machines || place_exists(folder, BACKUP_FILE))
        return true;
    return find_class_list(check, names) &&
           (*terms->class_list ||
            REFUSE(check, folder,
                   "has no export, " INI_FILE ", " MACHINES_FOLDER " folder or class list; name a "
                   "folder that has"));
}

static bool read_backup(const char *file, struct contents *backup, struct problems *problems)
{
    struct stat status;
    if (lstat(file, &status) == 0 &&
        (!S_ISREG(status.st_mode) || status.st_size > (off_t)BACKUP_MIB_LIMIT << 20)) {
        problems_error(problems, file, 0,
                       "is not an ordinary file of at most %d MiB; choose another backup",
                       BACKUP_MIB_LIMIT);
        return false;
    }
    return backup_read(file, backup, problems);
}

/* A bad backup stops only an import that wants it. */
static bool check_backup(struct check *check)
{
    struct import *import = check->import;
    if (!import->with_backup && !place_exists(import->folder.path, BACKUP_FILE))
        return true;
    struct problems found = {0};
    if (read_backup(place_in(import->folder.path, BACKUP_FILE).path, &check->backup, &found)) {
        const struct history *history = &check->backup.history;
        import->plan.backups = 1;
        import->plan.last_play_at = history->count ? history->plays[history->count - 1]->time : 0;
        return true;
    }
    bool is_needed = import->with_backup || import->files.names->len == 0;
    (is_needed ? problems_error : problems_warning)(&check->problems, NULL, 0, "%s",
                                                    problems_first_error(&found));
    return !is_needed;
}

/* Takes whichever of the files that those settings use are in the folder. */
static bool check_games(struct check *check, const struct settings *settings, const char *view)
{
    struct import *import = check->import;
    g_autoptr(GPtrArray) files = files_in_use(settings, LOAD_TO_CHECK, &check->problems);
    for (guint i = 0; !import->terms.is_export && i < files->len; i++) {
        const char *name = place_within(view, files->pdata[i]);
        if (name && place_exists(import->files.root.path, name))
            tree_add(&import->files, name, &check->problems);
        else if (!name && text_starts_with(files->pdata[i], view))
            (void)REFUSE(check, files->pdata[i], "is hidden; take the dot off its name");
    }
    return check->problems.errors == 0;
}

static bool is_machine(const char *name)
{
    return text_starts_with(name, MACHINES_FOLDER "/") && ends_with(name, ".ini");
}

/* Those that are not on offer too, as the menu may offer them next. */
static bool check_machines(struct check *check, const char *view)
{
    const GPtrArray *names = check->import->files.names;
    struct settings alone = check->settings;
    alone.cabinet.games.count = 1;
    for (guint i = 0; i < names->len && check->problems.errors == 0; i++) {
        if (!is_machine(names->pdata[i]))
            continue;
        TEXT_COPY(alone.cabinet.games.names[0], names->pdata[i]);
        check_games(check, &alone, view);
        struct place rival = place_above(names->pdata[i]);
        TEXT_APPEND(rival.path, ".ini");
        if (is_machine(rival.path) && place_exists(view, rival.path))
            (void)REFUSE(check, names->pdata[i],
                         "%s would be played in its stead; give this machine another name",
                         rival.path);
    }
    return check->problems.errors == 0;
}

static bool check_settings(struct check *check)
{
    struct import *import = check->import;
    /* An export is complete. Where it was made, its names may have differed in letter case. */
    bool is_in_place = import->terms.is_export && premises_are_on_fat(&import->premises);
    if (!is_in_place && !make_view(check))
        return false;
    const char *view = is_in_place ? import->files.root.path : check->view.path;
    struct place ini = place_in(view, INI_FILE);
    struct app_options daemon = {.config_path = ini.path,
                                 .config_optional = true,
                                 .state_dir = import->premises.state_dir.path,
                                 .is_unattended = !import->terms.is_export};
    if (setup_judge_settings(&daemon, &check->file, &check->problems))
        return false;
    /* A machine that an export's cabinet did not play must not bar the way to an upgrade. */
    return terms_apply(&import->terms, &check->file,
                       import->with_backup ? &check->backup : &check->state, &check->settings,
                       &check->problems) &&
           check_games(check, &check->settings, view) &&
           (import->terms.is_export || check_machines(check, view));
}

#define LIST(names, name) TEXT_APPEND(names, "%s%s", *(names) ? ", " : "", name)

static void plan_settings(const struct check *check)
{
    struct import_plan *plan = &check->import->plan;
    struct in_force *now = premises_read_settings(&check->import->premises, &check->state);
    const struct settings *old = &now->settings, *new = &check->settings;
    for (const struct setting *key = old->schema->keys;
         key < old->schema->keys + old->schema->count; key++) {
        char before[SETTING_VALUE_SIZE], after[SETTING_VALUE_SIZE];
        settings_reveal(old, key, before);
        settings_reveal(new, key, after);
        if (text_equal(before, after))
            continue;
        plan->changed_settings++;
        LIST(plan->changed_keys, key->section);
        TEXT_APPEND(plan->changed_keys, ".%s", key->key);
    }
    if (old->variant_count != new->variant_count ||
        memcmp((const char *)old->variants, (const char *)new->variants,
               old->variant_count * sizeof(*old->variants)) != 0) {
        plan->changed_settings++;
        LIST(plan->changed_keys, "lessons");
    }
    if (!text_equal(old->service.pin, new->service.pin))
        plan->pin = *new->service.pin ? PIN_CHANGES : PIN_GOES;
    else if (!*new->service.pin)
        plan->pin = PIN_STAYS_ABSENT;
    free(now);
}

static bool plan_file(struct check *check, const char *name)
{
    struct import_plan *plan = &check->import->plan;
    struct place target = place_in(check->import->premises.config_dir.path, name);
    struct stat status;
    bool exists = stat(target.path, &status) == 0;
    if (exists ? S_ISDIR(status.st_mode) : errno == ENOTDIR)
        return REFUSE(check, name,
                      "the cabinet has a folder where this has a file, or the other way round; "
                      "rename it");
    (*(exists ? &plan->replaced_files : &plan->new_files))++;
    if (is_machine(name)) {
        LIST(plan->machines, strrchr(name, '/') + 1);
        if (ends_with(plan->machines, ".ini"))
            *strrchr(plan->machines, '.') = '\0';
    }
    return true;
}

static bool plan_files(struct check *check)
{
    struct import *import = check->import;
    const char *root = import->files.root.path;
    for (guint i = 0; i < import->files.names->len;) {
        const char *name = import->files.names->pdata[i];
        bool is_ini = g_ascii_strcasecmp(name, INI_FILE) == 0;
        if (is_ini ? !text_equal(name, INI_FILE)
                   : files_are_equal(place_in(root, name).path,
                                     place_in(import->premises.config_dir.path, name).path))
            tree_drop(&import->files, name);
        else if (is_ini || plan_file(check, name))
            i++;
        else
            return false;
    }
    TEXT_COPY(import->plan.class_list, import->terms.class_list);
    return true;
}

static bool check_room(struct check *check, const char *folder, int64_t bytes)
{
    int64_t room = folder_room(folder);
    return bytes <= room ||
           REFUSE(check, folder,
                  "has room for %d MiB, and this needs %d; take out large pictures and sounds",
                  (int)MIN(room >> 20, INT32_MAX), (int)((bytes + (1 << 20) - 1) >> 20));
}

static bool check_disks(struct check *check)
{
    enum { CLUSTER_BYTES = 4096, STATE_SPARE_BYTES = 4 << 20, BACKUP_COPIES = 3 };
    const struct import *import = check->import;
    const char *config_dir = import->premises.config_dir.path;
    const char *state_dir = import->premises.state_dir.path;
    int64_t bytes = import->files.bytes + (int64_t)import->files.names->len * CLUSTER_BYTES;
    struct statvfs disk;
    if (bytes > 0 && (statvfs(config_dir, &disk) != 0 ||
                      (disk.f_flag & ST_RDONLY && !premises_are_on_fat(&import->premises))))
        return REFUSE(check, config_dir,
                      "is missing or read-only; mount a writable disk there, or flash the card "
                      "again");
    struct stat backup = {0};
    if (import->with_backup)
        stat(place_in(import->folder.path, BACKUP_FILE).path, &backup);
    return check_room(check, config_dir, bytes) &&
           (!place_exists(state_dir, "") ||
            check_room(check, state_dir,
                       bytes + BACKUP_COPIES * backup.st_size + STATE_SPARE_BYTES));
}

/* Whoever put it there may think that it was taken. */
static void name_unused_class_lists(struct check *check)
{
    const struct import *import = check->import;
    g_autoptr(GPtrArray) names = folder_names(import->folder.path);
    for (guint i = 0; !import->terms.is_export && names && i < names->len; i++)
        if (ends_with(names->pdata[i], ".csv") &&
            !g_ptr_array_find_with_equal_func(import->files.names, names->pdata[i], g_str_equal,
                                              NULL))
            problems_warning(&check->problems, names->pdata[i], 0,
                             "is left out; if it is the class list, give it a folder of its own");
}

/* The view's paths would mean nothing to the operator. */
static void pass_on(const struct check *check, struct problems *problems)
{
    *problems = check->problems;
    problems->count = 0;
    const char *const folders[] = {check->view.path, check->import->files.root.path,
                                   check->import->folder.path};
    for (size_t at = 0; at < check->problems.count; at++) {
        /* Who may read the folder's files does not matter, as the copies get rights of their own.
         */
        if (!check->problems.kept[at].is_error && strstr(check->problems.kept[at].text, "chmod")) {
            problems->warnings--;
            continue;
        }
        struct problem *each = &problems->kept[problems->count++];
        *each = check->problems.kept[at];
        g_autoptr(GString) text = g_string_new(each->text);
        for (size_t i = 0; i < COUNT_OF(folders); i++) {
            struct place prefix = place_in(folders[i], "");
            TEXT_APPEND(prefix.path, "/");
            g_string_replace(text, prefix.path, "", 0);
        }
        TEXT_COPY(each->text, text->str);
    }
}

bool import_check(struct import *import, const struct call *call, const char *folder,
                  bool with_backup, struct problems *problems)
{
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    *import = (struct import){premises_of(call), place_in(whole, ""), with_backup,
                              .files = tree_at(whole)};
    struct check *check = memory_zeroed(1, sizeof(*check));
    check->import = import;
    check->view = place_in(g_get_tmp_dir(), "kioskade-import-XXXXXX");
    premises_read_state(&import->premises, &check->state, &(struct problems){0});
    bool is_sound = (mkdtemp(check->view.path) ||
                     REFUSE(check, check->view.path, "cannot be made (%s)", strerror(errno))) &&
                    find_files(check) && check_backup(check) && check_settings(check);
    if (is_sound)
        name_unused_class_lists(check);
    is_sound = is_sound && plan_files(check) && check_disks(check);
    if (is_sound)
        plan_settings(check);
    pass_on(check, problems);
    folder_remove(check->view.path);
    contents_clear(&check->state);
    contents_clear(&check->backup);
    free(check);
    return is_sound;
}

void import_clear(struct import *import)
{
    tree_clear(&import->files);
}

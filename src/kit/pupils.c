#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/game.h>
#include <kioskade/kit/pupils.h>
#include <kioskade/kit/record.h>

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Its array is not null, so that it can be walked. */
static struct roll empty_roll(void)
{
    return (struct roll){.pupils = memory_zeroed(1, sizeof(struct pupil))};
}

static struct pupil *add(struct roll *roll, const struct pupil_name *name)
{
    if ((roll->count & (roll->count - 1)) == 0)
        roll->pupils = memory_resize(roll->pupils, 2 * roll->count + 1, sizeof(*roll->pupils));
    struct pupil *pupil = &roll->pupils[roll->count++];
    *pupil = (struct pupil){.name = *name};
    TEXT_FORMAT(pupil->shown, "%s%s%s", name->first, *name->last ? " " : "", name->last);
    text_fold(pupil->folded, sizeof(pupil->folded), pupil->shown);
    /* "Omar S." is the start of "Omar Sample". */
    if (g_str_has_suffix(pupil->folded, "."))
        pupil->folded[strlen(pupil->folded) - 1] = '\0';
    return pupil;
}

const struct pupil *roll_find(const struct roll *roll, const char *key)
{
    for (size_t i = 0; *key && i < roll->count; i++)
        if (text_equal(roll->pupils[i].key, key))
            return &roll->pupils[i];
    return NULL;
}

static struct roll read_private(const char *text)
{
    struct roll roll = empty_roll();
    char **lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        json_object *record = json_tokener_parse(*line);
        const char *key = record_text(record, "key");
        struct pupil_name name;
        TEXT_COPY(name.first, record_text(record, "first"));
        TEXT_COPY(name.last, record_text(record, "last"));
        text_make_printable(name.first);
        text_make_printable(name.last);
        if (*key && !roll_find(&roll, key)) {
            struct pupil *pupil = add(&roll, &name);
            TEXT_COPY(pupil->key, key);
            TEXT_COPY(pupil->shown, record_text(record, "shown"));
            text_make_printable(pupil->shown);
        }
        json_object_put(record);
    }
    g_strfreev(lines);
    return roll;
}

bool roll_is_kept(const char *private_text)
{
    return *private_text == '{' || strstr(private_text, "\n{");
}

static void save_private(const struct roll *roll, struct host *host)
{
    GString *text = g_string_new("");
    /* A line that is no record is somebody else's. */
    g_auto(GStrv) lines = g_strsplit(host->private_text(host), "\n", -1);
    for (char **line = lines; *line; line++)
        if (**line && **line != '{')
            g_string_append_printf(text, "%s\n", *line);
    for (const struct pupil *pupil = roll->pupils; pupil < roll->pupils + roll->count; pupil++) {
        if (!*pupil->key)
            continue;
        json_object *record = json_object_new_object();
        record_set_text(record, "key", pupil->key);
        record_set_text(record, "first", pupil->name.first);
        record_set_text(record, "last", pupil->name.last);
        record_set_text(record, "shown", pupil->shown);
        g_string_append_printf(text, "%s\n",
                               json_object_to_json_string_ext(record, JSON_C_TO_STRING_PLAIN));
        json_object_put(record);
    }
    host->keep_private(host, text->str);
    g_string_free(text, TRUE);
}

static size_t first_length(const struct pupil *pupil)
{
    char first[PUPIL_NAME_SIZE];
    text_fold(first, sizeof(first), pupil->name.first);
    return MIN(strlen(first), strlen(pupil->folded));
}

/* How many letters of the surname tell the pupil from all with that first name; 0 if none has. */
static glong letters_needed(const struct roll *roll, const struct pupil *pupil)
{
    size_t first = first_length(pupil);
    glong most = 0;
    for (const struct pupil *other = roll->pupils; other < roll->pupils + roll->count; other++) {
        if (other == pupil || strncmp(other->folded, pupil->folded, first) != 0 ||
            first_length(other) != first)
            continue;
        size_t same = first;
        while (pupil->folded[same] && pupil->folded[same] == other->folded[same])
            same++;
        most = MAX(most, MAX(1, g_utf8_strlen(pupil->folded + first, (gssize)(same - first))));
    }
    return most;
}

static void shorten_names(struct roll *roll)
{
    for (struct pupil *pupil = roll->pupils; pupil < roll->pupils + roll->count; pupil++) {
        const char *last = pupil->name.last;
        glong letters = *last ? letters_needed(roll, pupil) : 0;
        bool is_whole = letters >= g_utf8_strlen(last, -1) || strpbrk(last, "0123456789");
        if (letters == 0)
            TEXT_COPY(pupil->shown, pupil->name.first);
        else if (!is_whole)
            TEXT_FORMAT(pupil->shown, "%s %.*s.", pupil->name.first,
                        (int)(g_utf8_offset_to_pointer(last, letters) - last), last);
    }
}

static bool is_same(const struct pupil *one, const struct pupil *other)
{
    return text_equal(one->name.first, other->name.first) &&
           text_equal(one->name.last, other->name.last);
}

static bool is_respelt(const struct pupil *one, const struct pupil *other)
{
    return text_equal(one->folded, other->folded);
}

static bool begins(const struct pupil *shorter, const struct pupil *longer)
{
    return text_starts_with(longer->folded, shorter->folded) &&
           (*shorter->name.last || longer->folded[strlen(shorter->folded)] == ' ');
}

/* A surname or an initial has been added, or taken away. */
static bool is_extended(const struct pupil *one, const struct pupil *other)
{
    return begins(one, other) || begins(other, one);
}

/* Mia and Mila could as well be two children, and so could Karen and Daren. */
static bool is_slip(const char *one, const char *other)
{
    return MIN(strlen(one), strlen(other)) >= 5 && *one == *other && text_nearest(one, &other, 1);
}

static bool is_corrected(const struct pupil *one, const struct pupil *other)
{
    const struct pupil_name *a = &one->name, *b = &other->name;
    if (strlen(a->last) < 3 || strlen(b->last) < 3 || strpbrk(one->folded, "0123456789"))
        return false;
    return (text_equal(a->last, b->last) && is_slip(a->first, b->first)) ||
           (text_equal(a->first, b->first) && is_slip(a->last, b->last));
}

typedef bool likeness(const struct pupil *one, const struct pupil *other);

/* The only one who is like the pupil, of those that have a key or that lack one; else NULL. */
static struct pupil *only_like(const struct roll *roll, const struct pupil *pupil, bool has_key,
                               likeness *is_like)
{
    struct pupil *found = NULL;
    for (struct pupil *other = roll->pupils; other < roll->pupils + roll->count; other++) {
        if ((*other->key != '\0') != has_key || !is_like(pupil, other))
            continue;
        if (found)
            return NULL;
        found = other;
    }
    return found;
}

bool pupil_has_played(const struct pupil *pupil, const struct ledger *ledger)
{
    return *pupil->key && ledger_find(ledger, ledger_key("pupil", pupil->key, "answers").text);
}

/* Moves keys from the known to the listed. A restore can leave a name with two, and then the one
 * that this ledger knows comes first. */
static void match(struct roll *listed, struct roll *known, const struct ledger *ledger)
{
    static likeness *const likenesses[] = {is_same, is_respelt, is_extended, is_corrected};
    for (size_t pass = 0; pass < 2 * COUNT_OF(likenesses); pass++) {
        likeness *is_like = likenesses[pass / 2];
        for (struct pupil *old = known->pupils; old < known->pupils + known->count; old++) {
            if (!*old->key || (pass % 2 == 0 && !pupil_has_played(old, ledger)))
                continue;
            struct pupil *pupil = only_like(listed, old, false, is_like);
            if (pupil && (is_like == is_same || only_like(known, pupil, true, is_like))) {
                TEXT_COPY(pupil->key, old->key);
                old->key[0] = '\0';
            }
        }
    }
}

static int compare_names(const void *one, const void *other)
{
    int order =
        strverscmp(((const struct pupil *)one)->folded, ((const struct pupil *)other)->folded);
    return order ? order
                 : strcmp(((const struct pupil *)one)->shown, ((const struct pupil *)other)->shown);
}

struct roll roll_call(const struct class_list *list, const char *private_text,
                      const struct ledger *ledger)
{
    struct roll roll = empty_roll(), known = read_private(private_text);
    for (; list && roll.listed < list->count; roll.listed++)
        add(&roll, &list->names[roll.listed]);
    qsort(roll.pupils, roll.count, sizeof(*roll.pupils), compare_names);
    shorten_names(&roll);
    match(&roll, &known, ledger);
    for (const struct pupil *old = known.pupils; old < known.pupils + known.count; old++)
        if (*old->key)
            *add(&roll, &old->name) = *old;
    roll_clear(&known);
    return roll;
}

struct roll roll_open(struct host *host)
{
    if (!host->game->class || host->is_demo)
        return (struct roll){0};
    struct roll roll = roll_call(host->game->class, host->private_text(host), host->ledger);
    save_private(&roll, host);
    return roll;
}

void roll_clear(struct roll *roll)
{
    free(roll->pupils);
    *roll = (struct roll){0};
}

void roll_enter(struct roll *roll, size_t index, struct host *host)
{
    struct pupil *pupil = &roll->pupils[index];
    /* From the kernel, as a seeded replay would make the same key at every start. */
    if (!*pupil->key)
        TEXT_FORMAT(pupil->key, "p%010" PRIx64, random_bits(&(struct random){0}) >> 24);
    save_private(roll, host);
}

void roll_forget(struct host *host, const char *key, struct change *change)
{
    struct roll known = read_private(host->private_text(host));
    const struct pupil *found = key ? roll_find(&known, key) : NULL;
    for (struct pupil *each = known.pupils; each < known.pupils + known.count; each++)
        if (!key || each == found ||
            (found && is_same(each, found) && !pupil_has_played(each, host->ledger)))
            each->key[0] = '\0';
    save_private(&known, host);
    roll_clear(&known);
    change_remove_all(change, host->ledger, key ? ledger_key("pupil", key, "").text : "pupil.");
    TEXT_COPY(change->forgotten, key ? key : "?*");
}

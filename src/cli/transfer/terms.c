#include "import.h"

#include <kioskade/base/text.h>
#include <kioskade/config/overrides.h>

/* A true stamp is odd, or zero. */
enum { FOREIGN_STAMP = 2 };

/* An export speaks for every key but the cabinet's personal ones. Any other INI speaks only for
 * those that it has, so that it cannot take away the buttons or the PIN unawares. */
static bool file_wins(const struct terms *terms, const struct settings *file, size_t index)
{
    if (terms->is_export)
        return !file->schema->keys[index].is_personal;
    return terms->has_ini && file->origin.stamps[index] != 0;
}

static bool name_class_list(const char *name, struct settings *settings, struct problems *problems)
{
    struct complaint why = {"no game here has a class list"};
    for (size_t i = 0; i < settings->schema->count; i++)
        if (text_equal(settings->schema->keys[i].key, "pupils") &&
            settings_set(settings, &settings->schema->keys[i], name, &why))
            return true;
    problems_error(problems, name, 0, "%s", why.text);
    return false;
}

bool terms_apply(const struct terms *terms, const struct settings *file,
                 const struct contents *state, struct settings *settings, struct problems *problems)
{
    /* An override holds against a file that has no stamp, and against none with a foreign one. */
    struct settings stamped = *file;
    for (size_t i = 0; i < file->schema->count; i++)
        if (file_wins(terms, file, i))
            stamped.origin.stamps[i] = FOREIGN_STAMP;
        else if (terms->is_export)
            stamped.origin.stamps[i] = 0;
    overrides_apply(&stamped, &state->ledger, state->private_text ? state->private_text : "",
                    settings, NULL);
    settings->origin = file->origin;
    return !*terms->class_list || name_class_list(terms->class_list, settings, problems);
}

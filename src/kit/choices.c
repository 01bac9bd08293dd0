#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/kit/choices.h>

#include <stdlib.h>
#include <string.h>

const struct choice *choices_find(const struct choices *choices, const char *value)
{
    for (size_t i = 0; i < choices->count; i++)
        if (ini_names_equal(choices->all[i].value, value))
            return &choices->all[i];
    return NULL;
}

void choices_add(struct choices *choices, const char *value, const char *label, bool is_ours)
{
    if (choices->count == CHOICES_LIMIT || strlen(value) >= GAME_NAME_SIZE ||
        choices_find(choices, value))
        return;
    struct choice *choice = &choices->all[choices->count++];
    TEXT_COPY(choice->value, value);
    TEXT_COPY(choice->label, label);
    text_make_printable(choice->label);
    choice->is_ours = is_ours;
}

static int compare_labels(const void *one, const void *other)
{
    return strcmp(((const struct choice *)one)->label, ((const struct choice *)other)->label);
}

void choices_sort(struct choices *choices)
{
    qsort(choices->all, choices->count, sizeof(choices->all[0]), compare_labels);
}

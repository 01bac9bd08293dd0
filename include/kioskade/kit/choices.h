#pragma once

#include <kioskade/config/settings.h>

enum { CHOICES_LIMIT = 192 };

/* What the service menu offers for a key. Zeroed, it is empty. */
struct choices {
    size_t count;
    struct choice {
        char value[GAME_NAME_SIZE]; /* as the key takes it */
        char label[GAME_NAME_SIZE];
        bool is_ours; /* so the label is for tr */
    } all[CHOICES_LIMIT];
};

/* A value that is there already, or too long, or one too many, is passed over. */
void choices_add(struct choices *choices, const char *value, const char *label, bool is_ours);
/* By their labels. */
void choices_sort(struct choices *choices);
/* NULL if there is none. */
const struct choice *choices_find(const struct choices *choices, const char *value);

/* A key that the service menu changes. A table of them ends with one that has no key. */
struct dial {
    const char *section, *key, *title, *hint; /* the last two are for tr */
    void (*list)(const struct settings *settings, struct choices *choices); /* it may block */
};

/* What a new cabinet is for. */
enum purpose { PURPOSE_ARCADE, PURPOSE_COINS, PURPOSE_PRIZES, PURPOSE_CLASSROOM, PURPOSE_COUNT };

/* A value that suits a purpose. A table of them ends with one that has no section. */
struct preset {
    enum purpose purpose;
    const char *section, *key, *value;
};

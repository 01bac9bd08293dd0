#include <kioskade/base/ledger.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

void ledger_clear(struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++) {
        free(ledger->entries[i].key);
        free(ledger->entries[i].text);
    }
    free(ledger->entries);
    *ledger = (struct ledger){0};
}

/* Where the key is, or where it would go. */
static bool locate(const struct ledger *ledger, const char *key, size_t *index)
{
    size_t low = 0;
    size_t high = ledger->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(ledger->entries[middle].key, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < ledger->count && text_equal(ledger->entries[low].key, key);
}

const struct ledger_entry *ledger_find(const struct ledger *ledger, const char *key)
{
    size_t index = 0;
    return locate(ledger, key, &index) ? &ledger->entries[index] : NULL;
}

int64_t ledger_number(const struct ledger *ledger, const char *key, int64_t fallback)
{
    const struct ledger_entry *entry = ledger_find(ledger, key);
    return entry && !entry->text ? entry->number : fallback;
}

const char *ledger_text(const struct ledger *ledger, const char *key)
{
    const struct ledger_entry *entry = ledger_find(ledger, key);
    return entry ? entry->text : NULL;
}

void ledger_put(struct ledger *ledger, const char *key, const char *text, int64_t number)
{
    char *copy = text ? memory_copy_text(text) : NULL;
    size_t index = 0;
    if (!locate(ledger, key, &index)) {
        ledger->entries =
            memory_resize(ledger->entries, ledger->count + 1, sizeof(*ledger->entries));
        memmove(&ledger->entries[index + 1], &ledger->entries[index],
                (ledger->count++ - index) * sizeof(*ledger->entries));
        ledger->entries[index] = (struct ledger_entry){.key = memory_copy_text(key)};
    }
    free(ledger->entries[index].text);
    ledger->entries[index].text = copy;
    ledger->entries[index].number = copy ? 0 : number;
}

void ledger_remove(struct ledger *ledger, const char *key)
{
    size_t index = 0;
    if (!locate(ledger, key, &index))
        return;
    free(ledger->entries[index].key);
    free(ledger->entries[index].text);
    memmove(&ledger->entries[index], &ledger->entries[index + 1],
            (--ledger->count - index) * sizeof(*ledger->entries));
}

struct ledger_key ledger_key(const char *group, const char *id, const char *field)
{
    struct ledger_key key;
    TEXT_FORMAT(key.text, "%s.%s.%s", group, id, field);
    return key;
}

bool ledger_next_id(const struct ledger *ledger, const char *group, char id[LEDGER_KEY_SIZE])
{
    char prefix[LEDGER_KEY_SIZE], after[2 * LEDGER_KEY_SIZE];
    TEXT_FORMAT(prefix, "%s.", group);
    /* A slash sorts just after the dot that ends an ID. */
    TEXT_FORMAT(after, "%s%s%s", prefix, id, *id ? "/" : "");
    size_t index = 0;
    for (locate(ledger, after, &index);
         index < ledger->count && text_starts_with(ledger->entries[index].key, prefix); index++) {
        const char *start = ledger->entries[index].key + strlen(prefix);
        size_t length = strcspn(start, ".");
        if (length > 0 && length < LEDGER_KEY_SIZE && start[length] == '.') {
            text_format(id, LEDGER_KEY_SIZE, "%.*s", (int)length, start);
            return true;
        }
    }
    return false;
}

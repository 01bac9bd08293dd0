#include <kioskade/base/ledger.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/money.h>
#include <kioskade/base/text.h>

#include <stdlib.h>

void change_clear(struct change *change)
{
    for (size_t i = 0; i < change->count; i++) {
        free(change->edits[i].entry.key);
        free(change->edits[i].entry.text);
    }
    free(change->edits);
    free(change->play);
    *change = (struct change){0};
}

bool change_is_empty(const struct change *change)
{
    return change->count == 0 && !change->play && !change->forgotten[0];
}

const struct edit *change_find(const struct change *change, const char *key)
{
    for (size_t i = 0; i < change->count; i++)
        if (text_equal(change->edits[i].entry.key, key))
            return &change->edits[i];
    return NULL;
}

static struct edit *edit_for(struct change *change, const char *key)
{
    const struct edit *earlier = change_find(change, key);
    if (earlier)
        return &change->edits[earlier - change->edits];
    change->edits = memory_resize(change->edits, change->count + 1, sizeof(*change->edits));
    struct edit *edit = &change->edits[change->count++];
    *edit = (struct edit){.kind = EDIT_ADD, .entry.key = memory_copy_text(key)};
    return edit;
}

static void replace(struct edit *edit, enum edit_kind kind, const char *text, int64_t number)
{
    free(edit->entry.text);
    edit->kind = kind;
    edit->entry.text = text ? memory_copy_text(text) : NULL;
    edit->entry.number = number;
}

void change_set_number(struct change *change, const char *key, int64_t number)
{
    replace(edit_for(change, key), EDIT_SET, NULL, number);
}

void change_set_text(struct change *change, const char *key, const char *text)
{
    replace(edit_for(change, key), EDIT_SET, text, 0);
}

void change_remove(struct change *change, const char *key)
{
    replace(edit_for(change, key), EDIT_REMOVE, NULL, 0);
}

void change_remove_all(struct change *change, const struct ledger *ledger, const char *prefix)
{
    for (size_t i = 0; i < ledger->count; i++)
        if (text_starts_with(ledger->entries[i].key, prefix))
            change_remove(change, ledger->entries[i].key);
}

void change_add(struct change *change, const char *key, int64_t amount)
{
    struct edit *edit = edit_for(change, key);
    replace(edit, edit->kind == EDIT_ADD ? EDIT_ADD : EDIT_SET, NULL,
            money_add(edit->entry.number, amount));
}

void change_record(struct change *change, const struct play *play)
{
    free(change->play);
    change->play = play_copy(play);
}

bool edit_result(const struct edit *edit, const struct ledger *ledger, int64_t *number)
{
    *number = edit->entry.number;
    if (edit->kind != EDIT_ADD)
        return true;
    *number = money_add(ledger_number(ledger, edit->entry.key, 0), edit->entry.number);
    return *number >= 0;
}

bool change_apply(const struct change *change, struct ledger *ledger)
{
    int64_t number = 0;
    for (size_t i = 0; i < change->count; i++)
        if (!edit_result(&change->edits[i], ledger, &number))
            return false;
    for (size_t i = 0; i < change->count; i++) {
        const struct edit *edit = &change->edits[i];
        edit_result(edit, ledger, &number);
        if (edit->kind == EDIT_REMOVE)
            ledger_remove(ledger, edit->entry.key);
        else
            ledger_put(ledger, edit->entry.key, edit->entry.text, number);
    }
    return true;
}

/* Reading a state from outside, whether or not a daemon has it open. */
#include <kioskade/store/store.h>

#include "folder.h"
#include "inspect.h"

#include <stdlib.h>
#include <unistd.h>

enum { READ_ATTEMPTS = 3, READ_PAUSE_MICROSECONDS = 20000 };

bool store_exists(const char *dir)
{
    return inspect_finds_state(dir);
}

static bool read_state(const char *dir, struct ledger *ledger, struct history *history,
                       size_t newest, struct problems *problems)
{
    if (!store_exists(dir))
        return true;
    /* A daemon that starts or stops meanwhile can spoil one look. */
    struct seal seal;
    for (int attempt = 1; attempt < READ_ATTEMPTS; attempt++) {
        if (inspect_with_history(dir, ledger, &seal, history, newest, &(struct problems){0}) ==
            VERDICT_SOUND)
            return true;
        usleep(READ_PAUSE_MICROSECONDS);
    }
    return inspect_with_history(dir, ledger, &seal, history, newest, problems) == VERDICT_SOUND;
}

bool store_read(const char *dir, struct ledger *ledger, struct problems *problems)
{
    ledger_clear(ledger);
    return read_state(dir, ledger, &(struct history){0}, 0, problems);
}

bool store_read_contents(const char *dir, struct contents *contents, struct problems *problems)
{
    if (!read_state(dir, &contents->ledger, &contents->history, FORMAT_HISTORY_ROWS, problems))
        return false;
    contents->private_text = store_read_private(dir);
    return true;
}

void contents_clear(struct contents *contents)
{
    ledger_clear(&contents->ledger);
    history_clear(&contents->history);
    free(contents->private_text);
    contents->private_text = NULL;
}

bool store_is_in_use(const char *dir)
{
    return folder_is_claimed(dir);
}

#include <kioskade/base/action.h>
#include <kioskade/base/text.h>

static const char *const names[ACTION_COUNT] = {
    "",    "up",       "down",  "left", "right", "select", "back", "start",   "spin",
    "bet", "new-game", "cheat", "hint", "skip",  "pause",  "coin", "service",
};

const char *action_name(enum action action)
{
    return names[action];
}

enum action action_from_name(const char *name)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (text_equal(name, names[action]))
            return action;
    return ACTION_NONE;
}

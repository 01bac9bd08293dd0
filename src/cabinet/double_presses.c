#include "double_presses.h"

bool press_is_doubled(struct double_presses *doubles, uint32_t device, enum action action,
                      millis gap, millis now)
{
    if (gap > 0 && doubles->buttons[action].device == device &&
        now < doubles->buttons[action].ignored_until)
        return true;
    doubles->buttons[action].device = device;
    doubles->buttons[action].ignored_until = now + gap;
    return false;
}

bool touch_is_doubled(struct double_presses *doubles, enum player_seat seat, enum touch_phase phase,
                      millis gap, millis now)
{
    if (phase == TOUCH_DOWN)
        doubles->fingers[seat].is_ignored = gap > 0 && now < doubles->fingers[seat].ignored_until;
    if (phase == TOUCH_UP && !doubles->fingers[seat].is_ignored)
        doubles->fingers[seat].ignored_until = now + gap;
    return doubles->fingers[seat].is_ignored;
}

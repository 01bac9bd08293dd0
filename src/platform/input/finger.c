#include "finger.h"

bool finger_follow(struct finger *finger, struct contact contact, enum touch_phase phase)
{
    if (phase == TOUCH_DOWN) {
        if (finger->down)
            return false;
        *finger = (struct finger){true, contact};
        return true;
    }
    if (!finger->down || finger->contact.device != contact.device ||
        finger->contact.slot != contact.slot)
        return false;
    finger->down = phase == TOUCH_MOVE;
    return true;
}

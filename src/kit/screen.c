#include <kioskade/kit/screen.h>

void screen_enter(struct screen screen, millis now)
{
    if (screen.type->enter)
        screen.type->enter(screen.self, now);
}

void screen_leave(struct screen screen, millis now)
{
    if (screen.type->leave)
        screen.type->leave(screen.self, now);
}

struct pace screen_tick(struct screen screen, millis now)
{
    return screen.type->tick ? screen.type->tick(screen.self, now) : PACE_STILL;
}

void screen_preload(struct screen screen, struct scene *scene)
{
    if (screen.type->preload)
        screen.type->preload(screen.self, scene);
}

#include "events.h"

#include "keymap.h"

enum { KEYBOARD_DEVICE = 1 };

static void key_deliver(const SDL_KeyboardEvent *key, struct app *app, millis now)
{
    struct signal_event edge = {
        .device = KEYBOARD_DEVICE,
        .signal = {SIGNAL_KEY, keymap_code(key->keysym.scancode)},
        .down = key->state == SDL_PRESSED,
        .time = now,
    };
    if (edge.signal.code && !key->repeat)
        app_signal(app, &edge, now);
}

static double fraction_of(int32_t pixel, int32_t length)
{
    return (clamp32(pixel, 0, length - 1) + 0.5) / length;
}

/* SDL reports the first finger as the mouse too, so one path serves both. */
void event_deliver(const SDL_Event *event, struct app *app, struct size size)
{
    millis now = clock_now();
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        key_deliver(&event->key, app, now);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT)
            app_touch(app, event->button.state == SDL_PRESSED ? TOUCH_DOWN : TOUCH_UP,
                      fraction_of(event->button.x, size.w), fraction_of(event->button.y, size.h),
                      now);
        break;
    case SDL_MOUSEMOTION:
        if (event->motion.state & SDL_BUTTON_LMASK)
            app_touch(app, TOUCH_MOVE, fraction_of(event->motion.x, size.w),
                      fraction_of(event->motion.y, size.h), now);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            app_device_gone(app, KEYBOARD_DEVICE);
            app_touch(app, TOUCH_CANCEL, 0, 0, now);
        }
        break;
    default:
        break;
    }
}

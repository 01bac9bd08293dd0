#include "window.h"

#include "events.h"

#include <kioskade/base/log.h>
#include <kioskade/base/text.h>
#include <kioskade/sound/speaker.h>

#include <SDL.h>
#include <stdlib.h>

enum { FRAME_MS = 16, SMALLEST_SIDE = 240 };

struct window {
    struct app *app;
    struct speaker *speaker;
    uint32_t settings_revision;
    SDL_Window *frame;
    SDL_Surface *canvas; /* the panel: in our format, whatever the desktop's is */
    bool canvas_painted, exposed, closed;
    millis next_frame;
};

static struct size window_size(const struct window *window)
{
    return (struct size){window->canvas->w, window->canvas->h};
}

static bool window_fit_canvas(struct window *window)
{
    int w = 0;
    int h = 0;
    SDL_GetWindowSize(window->frame, &w, &h);
    if (window->canvas && window->canvas->w == w && window->canvas->h == h)
        return true;
    SDL_FreeSurface(window->canvas);
    window->canvas = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_RGB888);
    window->canvas_painted = false;
    if (window->canvas)
        app_set_panel(window->app, window_size(window), ROTATION_0, (struct size){0});
    return window->canvas != NULL;
}

static void window_show(const struct window *window, const struct damage *damage)
{
    SDL_Surface *screen = SDL_GetWindowSurface(window->frame);
    SDL_Rect rects[DAMAGE_RECTS];
    for (size_t i = 0; i < damage->count; i++) {
        struct rect r = damage->rects[i];
        rects[i] = (SDL_Rect){r.x, r.y, r.w, r.h};
        SDL_BlitSurface(window->canvas, &(SDL_Rect){r.x, r.y, r.w, r.h}, screen, &rects[i]);
    }
    SDL_UpdateWindowSurfaceRects(window->frame, rects, (int)damage->count);
}

static void window_paint(struct window *window)
{
    struct surface surface = {
        .pixels = window->canvas->pixels,
        .size = window_size(window),
        .pitch = (size_t)window->canvas->pitch,
        .format = PIXELS_XRGB8888,
        .age = window->canvas_painted ? 1 : 0,
    };
    struct damage damage = {0};
    app_paint(window->app, &surface, &damage);
    if (window->exposed)
        damage = (struct damage){1, {{0, 0, surface.size.w, surface.size.h}}};
    window_show(window, &damage);
    window->canvas_painted = true;
    window->exposed = false;
}

static void window_configure_sound(struct window *window)
{
    window->settings_revision = app_settings_revision(window->app);
    speaker_configure(window->speaker, &app_settings(window->app)->sound);
}

static void window_play_sounds(struct window *window)
{
    if (window->settings_revision != app_settings_revision(window->app))
        window_configure_sound(window);
    speaker_play(window->speaker, app_take_sounds(window->app));
    struct health_report report;
    if (mailbox_collect(speaker_mailbox(window->speaker), &report))
        app_report(window->app, HEALTH_SOUND, report.ok, report.text);
}

/* Returns when the next step is due. */
static millis window_step(struct window *window)
{
    /* SDL cannot wait on the store's descriptor, and a desktop's disk is quick. */
    app_advance(window->app, clock_now());
    app_settle(window->app);

    millis now = clock_now();
    struct pace pace = app_advance(window->app, now);
    window_play_sounds(window);
    bool stale = !window->canvas_painted || window->exposed || app_needs_paint(window->app);
    if (now >= window->next_frame && (stale || pace.animating)) {
        window->next_frame = now + FRAME_MS;
        if (stale)
            window_paint(window);
        stale = false;
    }
    if (app_is_loading(window->app) || app_is_reloading(window->app))
        pace = pace_until(pace, now + FRAME_MS);
    return (stale || pace.animating ? pace_until(pace, window->next_frame) : pace).wake_at;
}

static void window_handle(struct window *window, const SDL_Event *event)
{
    if (event->type == SDL_QUIT)
        window->closed = true;
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
        window->exposed = true;
    event_deliver(event, window->app, window_size(window));
}

static void window_wait(struct window *window, millis until)
{
    while (!SDL_PollEvent(NULL) && clock_now() < until && app_warm(window->app))
        continue;
    millis left = until - clock_now();
    int timeout = left > INT32_MAX ? -1 : (int)(left > 0 ? left : 0);
    SDL_Event event;
    for (int got = SDL_WaitEventTimeout(&event, timeout); got; got = SDL_PollEvent(&event))
        window_handle(window, &event);
}

static bool window_create(struct window *window, struct size size)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    /* With no desktop SDL falls back on drivers that show nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (text_equal(driver, "offscreen") || text_equal(driver, "dummy")) {
        SDL_SetError("there is no desktop");
        return false;
    }
    /* X11 takes plain pixels, and loading OpenGL to pass them on only costs time and memory. */
    if (text_equal(driver, "x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    window->frame = SDL_CreateWindow("Kioskade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     size.w, size.h, SDL_WINDOW_RESIZABLE);
    if (!window->frame)
        return false;
    SDL_SetWindowMinimumSize(window->frame, min32(size.w, SMALLEST_SIDE),
                             min32(size.h, SMALLEST_SIDE));
    SDL_StopTextInput();
    return true;
}

int window_run(const struct app_options *options, struct size size)
{
    struct problems problems = {0};
    struct window window = {
        .app = app_open(options, setup_read_for_start(options, &problems), clock_now(), &problems)};
    problems_log(&problems);
    if (!window.app)
        return EXIT_FAILURE;
    app_set_buttons(window.app, BUTTONS_KEYBOARD);
    window.speaker = speaker_open();
    window_configure_sound(&window);

    if (window_create(&window, size))
        while (!window.closed && window_fit_canvas(&window))
            window_wait(&window, window_step(&window));
    if (!window.closed)
        log_error("cannot show a window: %s; at a console, use `kioskade run`", SDL_GetError());

    speaker_close(window.speaker);
    SDL_FreeSurface(window.canvas);
    if (window.frame)
        SDL_DestroyWindow(window.frame);
    SDL_Quit();
    app_close(window.app);
    return window.closed ? EXIT_SUCCESS : EXIT_FAILURE;
}

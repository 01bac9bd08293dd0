#include "preferences.h"

#include <kioskade/base/text.h>
#include <kioskade/draw/font.h>

bool preferences_equal(const struct preferences *one, const struct preferences *other)
{
    const struct access *a = &one->access, *b = &other->access;
    return text_equal(one->language, other->language) && a->scans == b->scans &&
           a->is_calm == b->is_calm && a->is_low == b->is_low && a->scan_step == b->scan_step &&
           a->double_press == b->double_press && a->time_factor == b->time_factor;
}

bool language_can_be_shown(const char *code)
{
    return !font_find_gap(font_for(FONT_BOLD), language_name(code)).package;
}

static void add_language(struct language_codes *languages, const char *code)
{
    for (size_t i = 0; i < languages->count; i++)
        if (text_equal(languages->codes[i], code))
            return;
    if (languages->count < LANGUAGES_LIMIT && language_can_be_shown(code))
        text_copy(languages->codes[languages->count++], LANGUAGE_CODE_SIZE, code);
}

static bool is_in_use(const struct access_settings *settings)
{
    const struct access *access = &settings->usual;
    return access->scans || access->is_calm || access->is_low || access->double_press > 0 ||
           access->time_factor > 1 || settings->one_switch.count > 0;
}

struct on_offer preferences_on_offer(const struct settings *settings)
{
    const struct cabinet_settings *cabinet = &settings->cabinet;
    enum access_menu menu = settings->access.menu;
    struct on_offer offer = {.usual.access = settings->access.usual,
                             .has_access = menu == ACCESS_MENU_AUTO ? is_in_use(&settings->access)
                                                                    : menu == ACCESS_MENU_ON};
    TEXT_COPY(offer.usual.language,
              language_can_be_shown(cabinet->language) ? cabinet->language : "en");
    add_language(&offer.languages, offer.usual.language);
    for (size_t i = 0; i < cabinet->languages.count; i++)
        add_language(&offer.languages, cabinet->languages.codes[i]);
    if (offer.languages.count < 2)
        offer.languages.count = 0;
    return offer;
}

bool screen_can_be_lowered(struct size screen)
{
    enum { LEAST_WIDTH = 480, LEAST_HEIGHT = 640 };
    return screen.h > screen.w && screen.w >= LEAST_WIDTH && screen.h >= LEAST_HEIGHT;
}

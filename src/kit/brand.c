#include <kioskade/base/text.h>
#include <kioskade/config/settings_schema.h>
#include <kioskade/kit/brand.h>

struct reading {
    const struct settings *settings;
    struct assets *assets;
    struct problems *problems;
    struct mention latest;
};

/* It lasts until the next. */
static const struct mention *mention(struct reading *reading, const char *section, const char *key,
                                     const char *value)
{
    const struct settings *settings = reading->settings;
    reading->latest = (struct mention){settings->origin.file, settings_line(settings, section, key),
                                       key, value, reading->problems};
    return &reading->latest;
}

static struct theme make_theme(const struct brand_settings *chosen)
{
    color accent = chosen->accent ? chosen->accent : cabinet_theme.accent;
    if (chosen->background)
        return theme_make(chosen->background, accent, chosen->text, accent);
    struct theme theme = cabinet_theme;
    if (chosen->accent)
        theme_set_accent(&theme, accent);
    if (chosen->text)
        theme.ink = theme.faint_ink = chosen->text;
    return theme;
}

static void read_slides(struct brand *brand, struct reading *reading)
{
    static const struct picture_need need = {WHOLE_SCREEN, WHOLE_SCREEN, false};
    const char *joined = reading->settings->attract.slides;
    struct value_list names;
    if (!*joined || !value_list(joined, &names, &(struct complaint){0}))
        return;
    if (names.count > SLIDES_LIMIT) {
        const struct mention *at = mention(reading, "attract", "slides", joined);
        problems_error(at->problems, at->file, at->line,
                       "slides: there are %zu, and the limit is %d; take some out", names.count,
                       SLIDES_LIMIT);
    }
    for (size_t i = 0; i < names.count && i < SLIDES_LIMIT; i++) {
        const struct picture *slide = assets_picture(
            reading->assets, mention(reading, "attract", "slides", names.items[i]), need);
        if (slide)
            brand->slides[brand->slide_count++] = slide;
    }
}

static void check_words(const struct brand *brand, struct reading *reading)
{
    const struct currency *currency = &reading->settings->cabinet.notation.currency;
    char both[sizeof(*currency)];
    TEXT_FORMAT(both, "%s %s", currency->one, currency->many);
    assets_check_text(reading->assets, mention(reading, "cabinet", "title", brand->title),
                      brand->theme.font);
    assets_check_text(reading->assets, mention(reading, "cabinet", "currency", both), NULL);
    const struct cabinet_settings *cabinet = &reading->settings->cabinet;
    assets_check_text(reading->assets,
                      mention(reading, "cabinet", "language", language_name(cabinet->language)),
                      NULL);
    for (size_t i = 0; i < cabinet->languages.count; i++)
        assets_check_text(
            reading->assets,
            mention(reading, "cabinet", "languages", language_name(cabinet->languages.codes[i])),
            NULL);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        assets_check_text(reading->assets,
                          mention(reading, "labels", action_name(action),
                                  reading->settings->buttons[action].label),
                          NULL);
}

void brand_check_text_color(const struct mention *mention, color text, color background)
{
    if (color_contrast(text, background) < 2.5)
        problems_warning(mention->problems, mention->file, mention->line,
                         "text: this colour is hard to read on the background; take the line out, "
                         "and one that suits is chosen");
}

void brand_load(struct brand *brand, const struct settings *settings, struct assets *assets,
                struct problems *problems)
{
    /* On its own slide. */
    static const struct picture_need logo_need = {130, 60, false};
    const struct brand_settings *chosen = &settings->brand;
    struct reading reading = {settings, assets, .problems = problems};
    *brand = (struct brand){.theme = make_theme(chosen)};
    TEXT_COPY(brand->title, chosen->title);
    if (chosen->text)
        brand_check_text_color(mention(&reading, "cabinet", "text", ""), chosen->text,
                               chosen->background ? chosen->background
                                                  : cabinet_theme.backdrop_top);
    if (chosen->font[0])
        brand->theme.font = assets_font(assets, mention(&reading, "cabinet", "font", chosen->font));
    if (chosen->logo[0])
        brand->logo =
            assets_picture(assets, mention(&reading, "cabinet", "logo", chosen->logo), logo_need);
    read_slides(brand, &reading);
    const char *const *names = settings->schema->sounds;
    for (size_t i = 0; names[i]; i++)
        if (settings->sounds[i][0])
            soundtrack_add(&brand->soundtrack, names[i], assets,
                           mention(&reading, "sounds", names[i], settings->sounds[i]));
    check_words(brand, &reading);
}

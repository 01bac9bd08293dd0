/* Which fonts there are. */
#include "font_private.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <pango/pangofc-fontmap.h>
#include <string.h>

/* Left to itself, fontconfig takes Arabic, Hebrew and Cyrillic from DejaVu, which draws the first
 * two poorly and the last very wide. */
#define FALLBACKS "Noto Sans Arabic,Noto Sans Hebrew,Noto Sans,DejaVu Sans"
#define EMOJI_FAMILY "Noto Color Emoji"

static const struct {
    const char *family;
    PangoWeight weight;
} roles[FONT_ROLE_COUNT] = {
    [FONT_TEXT] = {"League Spartan", PANGO_WEIGHT_MEDIUM},
    [FONT_BOLD] = {"League Spartan", PANGO_WEIGHT_BOLD},
    [FONT_HEAVY] = {"League Spartan", PANGO_WEIGHT_ULTRABOLD},
    [FONT_SERIF] = {"Vollkorn", PANGO_WEIGHT_MEDIUM},
    [FONT_SERIF_BOLD] = {"Vollkorn", PANGO_WEIGHT_BOLD},
};

struct typecase {
    FcConfig *config;
    GPtrArray *fonts; /* the emoji's, each role's, and the operator's */
};

static const struct typecase *in_use;

static PangoFontMap *map_fonts(FcConfig *config)
{
    PangoFontMap *map = pango_cairo_font_map_new();
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    return map;
}

static struct font *add_font(struct typecase *typecase, PangoFontMap *map, const char *family,
                             PangoWeight weight)
{
    struct font *font = g_new0(struct font, 1);
    g_ptr_array_add(typecase->fonts, font);
    font->emoji = typecase->fonts->pdata[0];
    font->context = pango_font_map_create_context(map);
    pango_context_set_round_glyph_positions(font->context, false);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(font->context, options);
    cairo_font_options_destroy(options);

    g_autofree char *families = g_strconcat(family, "," FALLBACKS, NULL);
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family(description, families);
    pango_font_description_set_weight(description, weight);
    pango_font_description_set_absolute_size(description, LAYOUT_EM * PANGO_SCALE);
    pango_context_set_font_description(font->context, description);
    return font;
}

static void free_font(void *data)
{
    struct font *font = data;
    /* Pango 1.50 would keep the configuration for ever, at each reload. */
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(pango_context_get_font_map(font->context)),
                                 NULL);
    g_object_unref(font->context);
    g_free(font);
}

struct typecase *typecase_open(void)
{
    struct typecase *typecase = g_new(struct typecase, 1);
    *typecase =
        (struct typecase){FcInitLoadConfigAndFonts(), g_ptr_array_new_with_free_func(free_font)};
    /* Otherwise Pango reads it all a second time, for a default that it never uses. */
    FcConfigSetCurrent(typecase->config);
    g_autoptr(PangoFontMap) map = map_fonts(typecase->config);
    add_font(typecase, map, EMOJI_FAMILY, PANGO_WEIGHT_NORMAL);
    for (enum font_role role = 0; role < FONT_ROLE_COUNT; role++)
        add_font(typecase, map, roles[role].family, roles[role].weight);
    return typecase;
}

void typecase_close(struct typecase *typecase)
{
    g_ptr_array_unref(typecase->fonts);
    FcConfigDestroy(typecase->config);
    g_free(typecase);
}

const struct font *typecase_font(const struct typecase *typecase, enum font_role role)
{
    return typecase->fonts->pdata[1 + role];
}

void typecase_use(const struct typecase *typecase)
{
    in_use = typecase;
}

const struct font *font_for(enum font_role role)
{
    return typecase_font(in_use, role);
}

void typecase_set_language(const char *code, bool is_right_to_left)
{
    /* fontconfig knows Chinese only by its regions. */
    PangoLanguage *language = pango_language_from_string(text_equal(code, "zh") ? "zh-cn" : code);
    for (guint i = 0; i < in_use->fonts->len; i++) {
        struct font *font = in_use->fonts->pdata[i];
        if (pango_context_get_language(font->context) == language)
            continue;
        pango_context_set_language(font->context, language);
        font->prefers_right_to_left = is_right_to_left;
        memset(font->fits, 0, sizeof(font->fits));
    }
}

const struct font *typecase_add(struct typecase *typecase, int fd)
{
    int copy = font_file_copy(fd);
    char path[32];
    TEXT_FORMAT(path, DESCRIPTOR_PATH, copy);
    const FcFontSet *added = FcConfigGetFonts(typecase->config, FcSetApplication);
    int first = added ? added->nfont : 0;
    if (copy < 0 || !FcConfigAppFontAddFile(typecase->config, (const FcChar8 *)path))
        return NULL;
    added = FcConfigGetFonts(typecase->config, FcSetApplication);
    if (added->nfont == first)
        return NULL;
    /* Under a name of its own, it cannot be taken for an installed font. Passing for bold, it is
     * not thickened, and what stands in for it is bold too. */
    for (int i = first; i < added->nfont; i++) {
        FcPatternDel(added->fonts[i], FC_FAMILY);
        FcPatternAddString(added->fonts[i], FC_FAMILY, (const FcChar8 *)path);
    }
    FcPatternDel(added->fonts[first], FC_WEIGHT);
    FcPatternAddInteger(added->fonts[first], FC_WEIGHT, FC_WEIGHT_BOLD);

    char families[64];
    TEXT_FORMAT(families, "%s,%s", path, roles[FONT_BOLD].family);
    g_autoptr(PangoFontMap) map = map_fonts(typecase->config);
    struct font *font = add_font(typecase, map, families, PANGO_WEIGHT_BOLD);
    font->is_own = true;
    return font;
}

bool typecase_check_any(const struct typecase *typecase, struct problems *problems)
{
    const FcFontSet *installed = FcConfigGetFonts(typecase->config, FcSetSystem);
    if (installed && installed->nfont > 0)
        return true;
    problems_error(problems, NULL, 0,
                   "no font can be read; install fonts-league-spartan, fonts-vollkorn and "
                   "fonts-dejavu-core");
    return false;
}

void typecase_check_all(const struct typecase *typecase, struct problems *problems)
{
    const char *const wanted[][2] = {{roles[FONT_TEXT].family, "fonts-league-spartan"},
                                     {roles[FONT_SERIF].family, "fonts-vollkorn"},
                                     {"DejaVu Sans", "fonts-dejavu-core"},
                                     {EMOJI_FAMILY, "fonts-noto-color-emoji"}};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        FcPattern *family = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, wanted[i][0], NULL);
        FcFontSet *found = FcFontList(typecase->config, family, NULL);
        if (found->nfont == 0)
            problems_error(problems, NULL, 0, "a font is missing; sudo apt install %s",
                           wanted[i][1]);
        FcFontSetDestroy(found);
        FcPatternDestroy(family);
    }
}

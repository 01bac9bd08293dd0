#include <kioskade/base/text.h>
#include <kioskade/ui/scene.h>

#include <glib.h>
#include <math.h>
#include <string.h>

static struct text_block fit(const struct art *art, double w, double h)
{
    return text_block_fit(art->subject, art->args[0], art->text, w, h);
}

static void paint_text(const struct canvas *canvas, const struct art *art)
{
    struct text_block block = fit(art, canvas->w, canvas->h);
    text_block_mask(&block, canvas, (enum text_align)art->args[1]);
    text_block_free(&block);
}

static void paint_emoji(const struct canvas *canvas, const struct art *art)
{
    struct text_block block = fit(art, canvas->w, canvas->h);
    text_block_paint_emoji(&block, canvas, (enum text_align)art->args[1]);
    text_block_free(&block);
}

static const struct font *font_in(const struct scene *scene, const struct font *font)
{
    if (!scene->is_serif)
        return font;
    if (font == font_for(FONT_BOLD) || font == font_for(FONT_HEAVY))
        return font_for(FONT_SERIF_BOLD);
    return font == font_for(FONT_TEXT) ? font_for(FONT_SERIF) : font;
}

static int32_t cap_in(struct rect box, struct text_style style)
{
    enum { SMALLEST_DENSE_CAP = 8 };
    return max32(style.cap ? style.cap : box.h, language_is_dense() ? SMALLEST_DENSE_CAP : 0);
}

void scene_text(struct scene *scene, struct rect box, struct text_style style, const char *text)
{
    if (text[0] == '\0')
        return;
    struct art art = {.paint = paint_text,
                      .is_mask = true,
                      .subject = font_in(scene, style.font),
                      .text = text,
                      .args = {(uint32_t)cap_in(box, style), scene_align(scene, style.align)}};
    scene_art(scene, box, art, style.tint);
    if (!text_may_have_emoji(text))
        return;
    art.paint = paint_emoji;
    art.is_mask = false;
    scene_art(scene, box, art, style.tint);
}

int32_t scene_least_cap(const struct scene *scene)
{
    return max32(SMALLEST_CAP, (scene_units(scene, 130) + 99) / 100);
}

static int32_t longest_word(const char *text)
{
    size_t longest = 0;
    for (; *text; text += strspn(text, " ")) {
        longest = MAX(longest, strcspn(text, " "));
        text += strcspn(text, " ");
    }
    return (int32_t)longest;
}

bool text_is_legible(const struct scene *scene, struct rect box, struct text_style style,
                     const char *text)
{
    int32_t least = scene_least_cap(scene);
    /* With room for twice its bytes, there is no need to look. */
    if (box.w / least * (box.h / (2 * least)) > 2 * (int32_t)strlen(text) &&
        box.w / least > longest_word(text) * 3 / 2)
        return true;
    return text_block_cap(font_in(scene, style.font), style.cap, text, box.w, box.h) >= least;
}

struct wording text_shortened(const struct scene *scene, struct rect box, struct text_style style,
                              const char *text)
{
    struct wording wording;
    TEXT_COPY(wording.text, text);
    for (size_t size = strlen(wording.text);
         size > 4 && !text_is_legible(scene, box, style, wording.text);) {
        size = size * 3 / 4;
        text_copy(wording.text, size + 1, text);
        TEXT_APPEND(wording.text, "…");
    }
    return wording;
}

bool item_text_block(const struct item *item, struct text_block *block)
{
    if (item->art.paint != paint_text)
        return false;
    *block = fit(&item->art, item->size.w, item->size.h);
    return true;
}

/* A digit, a mark or a sign; or a currency's word, which is set smaller. In cap heights, by a
 * guess, since measuring in every frame would take longer than painting it. */
struct piece {
    char text[CURRENCY_SIZE];
    double advance;
    bool is_blank, is_word;
};

static const double word_size = 0.62;

static bool is_mark(gunichar c)
{
    return c == ',' || c == '.' || c == ':' || c == '\'' || c == 0x2019 || g_unichar_isspace(c);
}

static bool ends_sign(const char *at)
{
    return !*at || g_ascii_isdigit(*at) ||
           (g_unichar_isspace(g_utf8_get_char(at)) && g_ascii_isdigit(*g_utf8_next_char(at)));
}

/* Steps over it. */
static struct piece take_piece(const char **text)
{
    const char *start = *text;
    if (g_ascii_isdigit(*start) || *start == '$')
        return (struct piece){{*(*text)++}, .advance = 0.9};
    gunichar first = g_utf8_get_char(start);
    int32_t count = 0, wide = 0;
    do {
        count += !g_unichar_iszerowidth(g_utf8_get_char(*text));
        wide += g_unichar_iswide(g_utf8_get_char(*text));
        *text = g_utf8_next_char(*text);
    } while (!is_mark(first) && !ends_sign(*text));
    struct piece piece = {.is_blank = g_unichar_isspace(first), .is_word = count > 2};
    memcpy(piece.text, start, MIN((size_t)(*text - start), sizeof(piece.text) - 1));
    piece.advance = is_mark(first)  ? 0.38
                    : piece.is_word ? word_size * 0.74 * (count + wide)
                                    : 0.9 * count + 0.7 * wide;
    return piece;
}

void scene_figure(struct scene *scene, struct rect box, struct text_style style, const char *text)
{
    double advance = 0;
    for (const char *rest = text; *rest;)
        advance += take_piece(&rest).advance;
    if (advance == 0)
        return;
    double cap = fmin(style.cap ? style.cap : box.h, box.h / 1.35);
    /* Shrinking in steps keeps the sizes few, and so in the cache. */
    while (cap * advance > box.w && cap > 2)
        cap *= 0.85;
    cap = floor(cap);

    style.align = scene_align(scene, style.align);
    struct placement placement = scene_unmirror(scene, box);
    double spare = box.w - cap * advance;
    double x = box.x + (style.align == ALIGN_LEFT    ? 0
                        : style.align == ALIGN_RIGHT ? spare
                                                     : spare / 2);
    style.align = ALIGN_CENTER;
    while (*text) {
        struct piece piece = take_piece(&text);
        double width = piece.advance * cap;
        style.cap = (int32_t)(piece.is_word ? ceil(cap * word_size) : cap);
        struct rect cell = {(int32_t)lround(x + width / 2), box.y + ((int32_t)cap - style.cap) / 2,
                            0, box.h};
        if (!piece.is_blank)
            scene_text(scene, rect_centered(cell, (int32_t)fmax(width + 2, 2 * cap), 2 * style.cap),
                       style, piece.text);
        x += width;
    }
    scene_restore(scene, placement);
}

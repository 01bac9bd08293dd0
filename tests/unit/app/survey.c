#include "survey.h"

#include <kioskade/base/memory.h>

#include <ctype.h>
#include <glib.h>
#include <stdlib.h>

enum { SEEN_SLOTS = 1 << 16 };

struct survey {
    const char *screen;
    uint64_t seen[SEEN_SLOTS]; /* texts and faults, so that each is looked at once */
    size_t faults, texts;
    const char *language;
    char *catalogue; /* its source */
    const char *own_words;
    struct renderer *renderer;
    struct size painted;
    struct scene behind;
};

static bool is_news(struct survey *survey, uint64_t key)
{
    bool is_new = survey->seen[key % SEEN_SLOTS] != key;
    survey->seen[key % SEEN_SLOTS] = key;
    return is_new;
}

static void fault(struct survey *survey, const struct scene *scene, const char *what,
                  const char *is)
{
    char text[2 * TEXT_SIZE];
    TEXT_FORMAT(text, "%s, %s at %dx%d: \"%s\" %s\n", survey->language, survey->screen,
                (int)scene->context.size.w, (int)scene->context.size.h, what, is);
    if (is_news(survey, hash_bytes(HASH_START, text, strlen(text))))
        print_error("%s", text);
    survey->faults++;
}

static void check_controls(struct survey *survey, const struct scene *scene)
{
    for (size_t i = 0; i < scene->control_count; i++) {
        const struct control *control = &scene->controls[i];
        if (!rect_covers(scene_place(scene, scene_bounds(scene)), control->rect))
            fault(survey, scene, control->id, "is clipped");
        if (!text_starts_with(control->id, "cell-") &&
            min32(control->rect.w, control->rect.h) < scene_units(scene, 10))
            fault(survey, scene, control->id, "is under a tenth of the short side");
        for (size_t j = 0; j < i; j++)
            if ((!control->is_curtained && !scene->controls[j].is_curtained &&
                 !rect_is_empty(rect_intersect(control->rect, scene->controls[j].rect))) ||
                text_equal(control->id, scene->controls[j].id))
                fault(survey, scene, control->id, "overlaps another");
    }
}

static bool is_own(const struct survey *survey, const char *text)
{
    return survey->own_words && g_regex_match_simple(survey->own_words, text, 0, 0);
}

/* The pseudo-language puts each of its texts between guillemets. */
static bool is_untranslated(const struct survey *survey, const char *text)
{
    /* What is printed on a button, and the names of games. */
    static const char given[] = "START, Orbit, Wildwood";
    /* The service menu's lists quote keys, reports and the history as the commands print them. */
    if (!text_equal(survey->language, "pseudo") || is_own(survey, text) || strstr(given, text) ||
        text_equal(survey->screen, "service"))
        return false;
    int32_t letters = 0;
    for (const char *c = text; *c && letters < 4; c++)
        letters = isalpha((unsigned char)*c) ? letters + 1 : 0;
    return letters == 4 && !strstr(text, "«");
}

/* CrossSum keeps to its serif. */
static void check_typeface(struct survey *survey, const struct scene *scene,
                           const struct item *item)
{
    if (text_equal(survey->screen, "crosssum") && item->art.subject != font_for(FONT_SERIF) &&
        item->art.subject != font_for(FONT_SERIF_BOLD))
        fault(survey, scene, item->art.text, "is in another typeface");
}

/* A button's label is drawn just before its badge, whose plate is taller than its own text. */
static void check_badge(struct survey *survey, const struct scene *scene, const struct item *item)
{
    const struct item *label = item - 1;
    struct text_block block;
    if (!text_equal(item->art.text, "START"))
        return;
    while (label > scene->items && !label->art.text)
        label--;
    if (!item_text_block(label, &block))
        return;
    struct rect ink = rect_centered(label->rect, (int32_t)block.width,
                                    (int32_t)(block.cap + block.step * (block.lines - 1)));
    text_block_free(&block);
    if (!rect_is_empty(rect_intersect(ink, rect_inset(item->rect, -1, -1))))
        fault(survey, scene, label->art.text, "touches its badge");
}

/* Empty unless it is a block of text. */
static struct rect ink_of(const struct item *item)
{
    struct text_block block;
    if (!item_text_block(item, &block))
        return (struct rect){0};
    struct rect ink = rect_centered(item->rect, (int32_t)block.width,
                                    (int32_t)(block.cap + block.step * (block.lines - 1)));
    if (item->art.args[1] != ALIGN_CENTER)
        ink.x = item->rect.x + (item->art.args[1] == ALIGN_LEFT ? 0 : item->rect.w - ink.w);
    text_block_free(&block);
    return rect_intersect(ink, item->visible);
}

/* Whether anything but text is drawn over that part of it, before the later item. */
static bool is_painted_over(const struct item *item, const struct item *later, struct rect part)
{
    while (++item < later)
        if (!item->art.text && !rect_is_empty(rect_intersect(item->visible, part)))
            return true;
    return false;
}

static void check_overlap(struct survey *survey, const struct scene *scene, const struct item *item)
{
    /* The characters of a figure are set one by one, and may be kerned. */
    for (const struct item *other = scene->items; other < item; other++) {
        if (!other->art.text || rect_is_empty(rect_intersect(other->visible, item->visible)) ||
            (text_width(other->art.text) == 1 && text_width(item->art.text) == 1) ||
            !is_news(survey, hash_bytes(item->sprite_key ^ other->sprite_key << 1, &item->rect,
                                        sizeof(item->rect))))
            continue;
        struct rect both = rect_intersect(rect_inset(ink_of(other), 1, 0), ink_of(item));
        if (!rect_is_empty(both) && !is_painted_over(other, item, both))
            fault(survey, scene, item->art.text, "overlaps other text");
    }
}

/* Only an operator's words may end in an ellipsis. */
static bool is_ours_cut_short(const struct survey *survey, const char *text)
{
    char start[TEXT_SIZE];
    TEXT_FORMAT(start, "msgstr \"%s", text);
    if (!survey->catalogue || !g_str_has_suffix(start, "…") || strstr(survey->catalogue, text))
        return false;
    text_drop_last(start);
    return strstr(survey->catalogue, start);
}

static bool is_in_disabled_control(const struct scene *scene, const struct item *item)
{
    for (const struct control *control = scene->controls;
         control < scene->controls + scene->control_count; control++)
        if (control->disabled && !control->is_curtained &&
            !rect_is_empty(rect_intersect(control->rect, item->rect)))
            return true;
    return false;
}

/* A dialog's controls have taken the place of those that it dims. */
static bool is_dimmed(const struct scene *scene, const struct item *item)
{
    while (++item < scene->items + scene->item_count)
        if (!item->art.paint && rect_covers(item->rect, scene_bounds(scene)))
            return true;
    return false;
}

/* Where nothing moves, no text is on its way in or out. A demo lists no controls, and the faded
 * words in it are those of disabled ones. */
static bool is_judged_for_contrast(const struct survey *survey, const struct scene *scene,
                                   const struct item *item)
{
    bool is_faded_demo = text_equal(survey->screen, "attract") && item->tint >> 24 != 0xff;
    return scene->context.is_calm && scene->context.size.w == CONTRAST_PANEL_WIDTH &&
           item->art.is_mask && !is_own(survey, item->art.text) && !is_faded_demo &&
           !is_in_disabled_control(scene, item) && !is_dimmed(scene, item);
}

/* As WCAG has it, against the pixels that are really there. A star may shine behind a few. */
static void check_contrast(struct survey *survey, const struct scene *scene,
                           const struct item *item)
{
    struct size size = scene->context.size;
    if (size.w != survey->painted.w || size.h != survey->painted.h) {
        struct transform upright =
            transform_make_shaped(size, (struct size){0}, ROTATION_0, (struct margins){0});
        renderer_reset(survey->renderer, &upright);
        survey->painted = size;
    }
    memcpy(survey->behind.items, scene->items, (size_t)(item - scene->items) * sizeof(*item));
    survey->behind.item_count = (size_t)(item - scene->items);
    uint32_t *pixels = memory_zeroed((size_t)size.w * (size_t)size.h, sizeof(*pixels));
    renderer_paint(
        survey->renderer, &survey->behind,
        &(struct surface){(uint8_t *)pixels, size, (size_t)size.w * 4, PIXELS_XRGB8888, 0},
        &(struct damage){0});
    struct rect ink = ink_of(item);
    if (rect_is_empty(ink))
        ink = rect_inset(item->visible, item->visible.w / 3, item->visible.h / 3);
    int32_t faint = 0;
    double least = 21;
    for (int32_t y = ink.y; y < ink.y + ink.h; y++) {
        for (int32_t x = ink.x; x < ink.x + ink.w; x++) {
            color ground = RGB(pixels[y * size.w + x] & 0xffffff);
            double contrast = color_contrast(
                color_mix(ground, RGB(item->tint & 0xffffff), (item->tint >> 24) / 255.0), ground);
            faint += contrast < 4.5;
            least = contrast < least ? contrast : least;
        }
    }
    free(pixels);
    char words[64];
    TEXT_FORMAT(words, "has a contrast of %.1f, in %08x", least, item->tint);
    if (faint * 10 > ink.w * ink.h)
        fault(survey, scene, item->art.text, words);
}

static void check_text(struct survey *survey, const struct scene *scene, const struct item *item)
{
    struct text_block block;
    uint64_t placed = hash_bytes(item->sprite_key, &item->rect, sizeof(item->rect));
    if (is_news(survey, placed))
        check_badge(survey, scene, item);
    check_overlap(survey, scene, item);
    if (is_judged_for_contrast(survey, scene, item) &&
        is_news(survey, hash_bytes(item->tint, &item->rect, sizeof(item->rect))))
        check_contrast(survey, scene, item);
    if (!is_news(survey, item->sprite_key))
        return;
    if (font_find_gap(font_for(FONT_BOLD), item->art.text).package)
        fault(survey, scene, item->art.text, "lacks a glyph");
    if (!item_text_block(item, &block))
        return;
    survey->texts++;
    check_typeface(survey, scene, item);
    if (block.cap < scene_least_cap(scene))
        fault(survey, scene, item->art.text, "is too small to read");
    if (block.width > item->size.w || block.cap * 1.4 * block.lines > item->size.h)
        fault(survey, scene, item->art.text, "overflows");
    /* Only what scrolls in a window is meant to be cut, and that is never by the screen's side. */
    struct rect ink = rect_centered(item->rect, (int32_t)block.width, 1);
    if (ink.x < 0 || ink.x + ink.w > scene->context.size.w)
        fault(survey, scene, item->art.text, "runs off the screen");
    text_block_free(&block);
    if (is_untranslated(survey, item->art.text))
        fault(survey, scene, item->art.text, "is not translated");
    if (is_ours_cut_short(survey, item->art.text))
        fault(survey, scene, item->art.text, "is cut short");
}

struct survey *survey_begin(const char *language, const char *own_words)
{
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    survey->language = language;
    survey->own_words = own_words;
    survey->renderer = renderer_create();
    g_autofree char *path = g_strdup_printf("%s/po/%s.po", getenv("KIOSKADE_SOURCE"), language);
    g_file_get_contents(path, &survey->catalogue, NULL, NULL);
    return survey;
}

void survey_screen(struct survey *survey, struct app *app, millis now)
{
    app_advance(app, now);
    const struct scene *scene = cabinet_scene(app->cabinet);
    survey->screen = router_top(&app->cabinet->router).type->name;
    assert_true(scene->item_count < SCENE_ITEMS && scene->control_count < SCENE_CONTROLS);
    check_controls(survey, scene);
    for (size_t i = 0; i < scene->item_count; i++)
        if (scene->items[i].art.text)
            check_text(survey, scene, &scene->items[i]);
}

void survey_end(struct survey *survey)
{
    size_t faults = survey->faults, texts = survey->texts;
    renderer_destroy(survey->renderer);
    g_free(survey->catalogue);
    free(survey);
    assert_int_equal(faults, 0);
    assert_true(texts > 20);
}

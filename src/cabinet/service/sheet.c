#include "page.h"

#include <json.h>
#include <stdlib.h>
#include <string.h>

/* In hundredths of the short side. */
static const double line_height = 5.9, letter_width = 2.25, frame_height = 32, frame_width = 13;
static const double cell_share = 0.27, side_share = 0.28; /* of a line */
enum { LETTERS_OF_WIDE_SHEET = 50 };

void sheet_begin(struct sheet *sheet, struct size screen)
{
    double unit = min32(screen.w, screen.h) / 100.0;
    sheet->count = 0;
    sheet->lines_per_leaf = (size_t)((screen.h / unit - frame_height) / line_height);
    sheet->letters_per_line =
        (size_t)((min32((int32_t)(screen.w / unit), 156) - frame_width) / letter_width);
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->lines);
    *sheet = (struct sheet){0};
}

static struct sheet_line *add(struct sheet *sheet, enum line_kind kind, color tint)
{
    if (sheet->count == sheet->capacity) {
        sheet->capacity = 2 * sheet->capacity + 32;
        sheet->lines = memory_resize(sheet->lines, sheet->capacity, sizeof(*sheet->lines));
    }
    struct sheet_line *line = &sheet->lines[sheet->count++];
    *line = (struct sheet_line){.kind = kind, .tint = tint};
    return line;
}

void sheet_entry(struct sheet *sheet, const char *text, const char *first, const char *second,
                 color tint)
{
    struct sheet_line *line = add(sheet, LINE_ENTRY, tint);
    TEXT_COPY(line->text, text);
    TEXT_COPY(line->cells[0], first);
    TEXT_COPY(line->cells[1], second);
}

void sheet_heading(struct sheet *sheet, const char *text, const char *first, const char *second)
{
    sheet_entry(sheet, text, first, second, cabinet_theme.accent);
    sheet->lines[sheet->count - 1].kind = LINE_HEADING;
}

bool sheet_fits_entry(const struct sheet *sheet, const char *text)
{
    return (double)text_width(text) <= (double)sheet->letters_per_line * (1 - cell_share);
}

static size_t picture_lines(const struct sheet_picture *picture)
{
    return (size_t)picture->rows + 1;
}

void sheet_picture(struct sheet *sheet, struct sheet_picture picture)
{
    bool is_beside = sheet->letters_per_line >= LETTERS_OF_WIDE_SHEET;
    sheet->lines[sheet->count - 1].picture = picture;
    sheet->lines[sheet->count - 1].is_beside_picture = is_beside;
    for (size_t i = is_beside; i < picture_lines(&picture); i++)
        add(sheet, LINE_SPACE, 0)->is_beside_picture = is_beside;
}

/* It takes the first space that is left beside a picture. */
static struct sheet_line *add_note(struct sheet *sheet)
{
    size_t place = sheet->count;
    bool is_beside = place > 0 && sheet->lines[place - 1].is_beside_picture;
    while (is_beside && sheet->lines[place - 1].kind == LINE_SPACE)
        place--;
    if (place == sheet->count)
        add(sheet, LINE_NOTE, 0);
    sheet->lines[place] = (struct sheet_line){LINE_NOTE, .tint = cabinet_theme.faint_ink,
                                              .is_beside_picture = is_beside};
    return &sheet->lines[place];
}

void sheet_note(struct sheet *sheet, const char *text)
{
    while (*text) {
        struct sheet_line *note = add_note(sheet);
        char *line = note->text;
        double share = note->is_beside_picture ? 1 - side_share : 1;
        size_t size =
            text_bytes_within(text, (size_t)((double)sheet->letters_per_line * share)) + 1;
        text_copy(line, size < sizeof(note->text) ? size : sizeof(note->text), text);
        char *space = strrchr(line, ' ');
        char next = text[strlen(line)];
        if (next != '\0' && next != ' ' && space && space > line)
            *space = '\0';
        text += *line ? strlen(line) : 1;
        text += strspn(text, " ");
    }
}

/* The one to repeat on a leaf that starts there; NULL if there is none. */
static const struct sheet_line *carried_heading(const struct sheet *sheet, size_t start)
{
    if (start >= sheet->count || sheet->lines[start].kind == LINE_HEADING)
        return NULL;
    while (start-- > 0)
        if (sheet->lines[start].kind == LINE_HEADING)
            return &sheet->lines[start];
    return NULL;
}

static size_t leaf_end(const struct sheet *sheet, size_t start)
{
    size_t limit = start + sheet->lines_per_leaf - (carried_heading(sheet, start) != NULL);
    size_t end = limit;
    for (size_t i = start + 1; i <= limit; i++) {
        if (i >= sheet->count || sheet->lines[i].kind == LINE_HEADING)
            return i < sheet->count ? i : sheet->count;
        if (sheet->lines[i].kind == LINE_ENTRY)
            end = i;
    }
    return end;
}

struct leaf {
    int32_t number, count;
    size_t start, end;
};

static struct leaf leaf_shown(const struct sheet *sheet)
{
    struct leaf leaf = {.count = 1, .end = leaf_end(sheet, 0)};
    for (size_t end = leaf.end; end < sheet->count; end = leaf_end(sheet, end))
        leaf.count++;
    for (; leaf.number < sheet->leaf % leaf.count; leaf.number++) {
        leaf.start = leaf.end;
        leaf.end = leaf_end(sheet, leaf.start);
    }
    return leaf;
}

bool sheet_shows_latest(const struct sheet *sheet)
{
    return leaf_shown(sheet).count == sheet->leaf + 1;
}

void sheet_turn(struct sheet *sheet, int32_t leaves)
{
    struct leaf leaf = leaf_shown(sheet);
    sheet->leaf = (leaf.number + leaf.count + leaves) % leaf.count;
}

static void draw_line(struct scene *scene, struct rect rect, const struct sheet_line *line)
{
    rect = rect_inset(rect, scene_units(scene, 1.5), 0);
    if (line->is_beside_picture)
        cut_left(&rect, scaled(rect.w, side_share), 0);
    int32_t column = scaled(rect.w, cell_share);
    struct text_style style = page_text(scene, line->tint, ALIGN_RIGHT);
    if (line->kind != LINE_NOTE)
        style.font = font_for(FONT_BOLD);
    if (line->cells[0][0] || line->cells[1][0])
        scene_text(scene, cut_right(&rect, column, ui_gap(scene) / 2), style, line->cells[1]);
    if (line->cells[0][0])
        scene_text(scene, cut_right(&rect, column, ui_gap(scene) / 2), style, line->cells[0]);
    style.align = ALIGN_LEFT;
    if (line->kind == LINE_ENTRY)
        style.tint = cabinet_theme.ink;
    scene_text(scene, rect, style, line->text);
}

/* The rectangle is its entry's line. */
static void draw_picture(struct scene *scene, struct rect rect, const struct sheet_line *entry)
{
    const struct sheet_picture *picture = &entry->picture;
    rect = rect_inset(rect, scene_units(scene, 1.5), 0);
    if (entry->is_beside_picture)
        rect.w = scaled(rect.w, side_share) - ui_gap(scene);
    else
        rect.y += rect.h;
    rect.h *= (int32_t)picture_lines(picture);
    picture->draw(picture->context, picture->index, scene,
                  rect_inset(rect, 0, scene_units(scene, 0.5)));
}

static void draw_leaf(const struct sheet *sheet, struct scene *scene, struct rect area,
                      struct leaf leaf)
{
    const struct sheet_line *heading = carried_heading(sheet, leaf.start);
    int32_t rows = (int32_t)sheet->lines_per_leaf, row = 0;
    bool is_shaded = !heading;
    if (heading)
        draw_line(scene, layout_row(area, rows, 0, row++), heading);
    for (size_t i = leaf.start; i < leaf.end; i++) {
        is_shaded ^= sheet->lines[i].kind <= LINE_ENTRY;
        if (is_shaded)
            scene_fill(scene, layout_row(area, rows, 0, row + (int32_t)(i - leaf.start)),
                       color_fade(WHITE, 0.05));
    }
    for (const struct sheet_line *line = sheet->lines + leaf.start; line < sheet->lines + leaf.end;
         line++, row++) {
        if (line->kind != LINE_SPACE)
            draw_line(scene, layout_row(area, rows, 0, row), line);
        if (line->picture.draw)
            draw_picture(scene, layout_row(area, rows, 0, row), line);
    }
}

void sheet_view(const struct sheet *sheet, struct scene *scene, struct rect area)
{
    struct leaf leaf = leaf_shown(sheet);
    struct control controls[] = {CONTROL_BACK,
                                 {.id = "previous", .label = tr("PREVIOUS"), .value = -1},
                                 {.id = "next", .label = tr("NEXT"), .value = 1, .primary = true}};
    page_buttons(scene, &area, controls, leaf.count > 1 ? 3 : 1);
    if (leaf.count > 1) {
        char place[32];
        TEXT_FORMAT(place, "%d/%d", leaf.number + 1, leaf.count);
        struct rect corner = {area.x, ui_content(scene).y, area.w, scene_units(scene, 8)};
        scene_text(scene, cut_right(&corner, scene_units(scene, 17), 0),
                   page_text(scene, cabinet_theme.faint_ink, ALIGN_RIGHT), place);
    }

    ui_panel(scene, area, &cabinet_theme);
    draw_leaf(sheet, scene, rect_inset(area, scene_units(scene, 1.4), scene_units(scene, 1.4)),
              leaf);
}

/* The cells may be NULL. */
static void dump_line(struct json_object *lines, const char *text, const struct sheet_line *cells)
{
    struct json_object *line = json_object_new_array();
    json_object_array_add(line, json_object_new_string(text));
    for (size_t cell = 0; cells && cell < 2; cell++)
        json_object_array_add(line, json_object_new_string(cells->cells[cell]));
    json_object_array_add(lines, line);
}

void sheet_dump(const struct sheet *sheet, struct json_object *game)
{
    struct leaf leaf = leaf_shown(sheet);
    struct json_object *lines = json_object_new_array();
    for (size_t i = leaf.start; i < leaf.end; i++) {
        const struct sheet_line *line = &sheet->lines[i];
        if (line->kind != LINE_SPACE)
            dump_line(lines, line->text, line->kind == LINE_NOTE ? NULL : line);
        if (line->picture.draw)
            dump_line(lines, line->picture.words, NULL);
    }
    json_object_object_add(game, "lines", lines);
    json_object_object_add(game, "leaves", json_object_new_int(leaf.count));
}

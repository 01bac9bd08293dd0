#pragma once

#include <kioskade/ui/scene.h>

struct json_object;

enum line_kind { LINE_HEADING, LINE_ENTRY, LINE_NOTE, LINE_SPACE /* for a picture */ };

/* What it points to must last until the sheet is next begun. */
struct sheet_picture {
    void (*draw)(const void *context, size_t index, struct scene *scene, struct rect rect);
    const void *context;
    size_t index;
    int32_t rows;      /* of things in it */
    const char *words; /* the same, for the dump */
};

/* A long list, broken into leaves that fit the screen. Zeroed, it is empty. */
struct sheet {
    struct sheet_line {
        enum line_kind kind;
        char text[TEXT_SIZE];
        char cells[2][sizeof(struct figure)]; /* right-aligned columns; either may be empty */
        color tint;
        struct sheet_picture picture; /* an entry's, if it has one */
        bool is_beside_picture;
    } * lines;
    size_t count, capacity;
    size_t lines_per_leaf, letters_per_line;
    int32_t leaf; /* how often it has been turned forward; taken modulo the number of leaves */
};

/* Empties it, for a screen of that size, and stays on the same leaf. */
void sheet_begin(struct sheet *sheet, struct size screen);
void sheet_free(struct sheet *sheet);

/* A heading starts a leaf, and is repeated on those that go on from it. An entry and its notes stay
 * on one, if they fit. */
void sheet_heading(struct sheet *sheet, const char *text, const char *first, const char *second);
void sheet_entry(struct sheet *sheet, const char *text, const char *first, const char *second,
                 color tint);

/* For the entry that was just added: beside it and its notes, or on a narrow sheet, between them.
 */
void sheet_picture(struct sheet *sheet, struct sheet_picture picture);

/* Whether an entry's text fits on its line, beside one cell. */
bool sheet_fits_entry(const struct sheet *sheet, const char *text);

/* Wrapped to as many lines as it takes. */
void sheet_note(struct sheet *sheet, const char *text);

/* Whether the latest line is on the leaf that is shown. */
bool sheet_shows_latest(const struct sheet *sheet);
void sheet_turn(struct sheet *sheet, int32_t leaves);

/* With Back, and controls whose value is for sheet_turn. */
void sheet_view(const struct sheet *sheet, struct scene *scene, struct rect area);

/* The leaf that is shown. */
void sheet_dump(const struct sheet *sheet, struct json_object *game);

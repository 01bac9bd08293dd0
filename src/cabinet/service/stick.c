/* Each step is an errand, and the page shows how the latest stands. Between them the stick is not
 * mounted. */
#include "page.h"

#include <json.h>
#include <string.h>

enum step { STEP_START, STEP_WAIT, STEP_CHOOSE, STEP_PLAN, STEP_RESULT };

struct visit_to_stick {
    bool has_asked, is_asking_to_restore;
    size_t first; /* of the folders in sight */
    char folder[FOLDER_NAME_SIZE];
};

static const struct errand_report *report_of(const struct service *service)
{
    return &service->parts.desk->errand;
}

static enum step step_of(const struct service *service)
{
    const struct errand_report *report = report_of(service);
    if (!((const struct visit_to_stick *)service->state)->has_asked)
        return STEP_START;
    if (errand_is_pending(report))
        return STEP_WAIT;
    if (errand_is_done(report) && report->kind == ERRAND_LIST_FOLDERS)
        return STEP_CHOOSE;
    return errand_is_done(report) && report->kind == ERRAND_PLAN_IMPORT ? STEP_PLAN : STEP_RESULT;
}

static void enter(struct service *service, millis now)
{
    (void)now;
    const struct errand_report *report = report_of(service);
    /* What was read for an import that was walked away from may be of another stick. */
    ((struct visit_to_stick *)service->state)->has_asked = errand_is_pending(report) &&
                                                           errand_uses_stick(report->kind) &&
                                                           report->kind != ERRAND_PLAN_IMPORT;
}

static struct pace tick(struct service *service, millis now)
{
    enum { LOOK_AGAIN_MS = 10000 };
    if (step_of(service) != STEP_WAIT)
        return PACE_STILL;
    /* A slow stick must not close the menu. */
    service->used_at = now;
    return pace_until(PACE_STILL, now + LOOK_AGAIN_MS);
}

static void ask(struct service *service, enum errand_kind kind, millis now)
{
    struct visit_to_stick *visit = service->state;
    struct errand errand = {.kind = kind};
    TEXT_COPY(errand.folder, visit->folder);
    visit->has_asked = true;
    service->parts.desk->ask(service->parts.desk, &errand, now);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct visit_to_stick *visit = service->state;
    enum step step = step_of(service);
    bool was_asking = visit->is_asking_to_restore;
    visit->is_asking_to_restore = text_equal(control->id, "restore");
    if (control->action == ACTION_BACK) {
        if (step == STEP_START || step == STEP_WAIT)
            return false;
        visit->has_asked = was_asking;
    } else if (tiles_are_turned_by(control)) {
        visit->first = (size_t)control->value;
    } else if (step == STEP_CHOOSE) {
        TEXT_COPY(visit->folder, report_of(service)->folders[control->value]);
        ask(service, ERRAND_PLAN_IMPORT, now);
    } else if (!visit->is_asking_to_restore) {
        visit->first = 0;
        ask(service, (enum errand_kind)control->value, now);
    }
    return true;
}

static void view_start(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene, tr("Plug in one stick, formatted FAT or exFAT."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct control choices[] = {
        {.id = "export", .label = tr("EXPORT"), .value = ERRAND_EXPORT},
        {.id = "import", .label = tr("IMPORT"), .value = ERRAND_LIST_FOLDERS}};
    /* A cabinet that is not yet set up has nothing to export. */
    choices[service->step > 0].primary = true;
    const char *const notes[] = {
        tr("Copies the meters, reports, settings and a backup to the stick, PIN and pupils' "
           "names included."),
        tr("Takes settings, machines, a class list or a backup from the stick. It checks and "
           "asks first.")};
    struct size grid = scene_is_portrait(scene) ? (struct size){1, 2} : (struct size){2, 1};
    area = rect_centered(area, area.w, min32(area.h, scene_units(scene, 50) * grid.h));
    for (int32_t i = 0; i < (int32_t)COUNT_OF(choices); i++) {
        struct rect cell = page_cell(scene, area, grid, i);
        choices[i].rect = cut_top(&cell, scene_units(scene, 20), ui_gap(scene) / 2);
        page_tile(scene, choices[i], NULL);
        scene_text(scene, rect_inset(cell, ui_gap(scene), 0),
                   page_text(scene, cabinet_theme.faint_ink, ALIGN_CENTER), notes[i]);
    }
}

static struct wording folder_title(const char *folder)
{
    struct wording title;
    TEXT_COPY(title.text, *folder ? folder : tr("Top of the stick"));
    text_make_printable(title.text);
    return title;
}

static void draw_shortened(struct scene *scene, struct rect box, struct text_style style,
                           const char *text)
{
    scene_text(scene, box, style, text_shortened(scene, box, style, text).text);
}

static void view_folders(const struct service *service, struct scene *scene)
{
    const struct errand_report *report = report_of(service);
    struct rect area = page_frame(service, scene, errand_words(report));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct tiles tiles = page_tiles(scene, area, report->folder_count,
                                    ((const struct visit_to_stick *)service->state)->first);
    for (size_t i = tiles.first; i < tiles.end; i++) {
        struct wording title = folder_title(report->folders[i]);
        struct control tile = {.label = title.text,
                               .rect = tiles_cell(scene, &tiles, i),
                               .value = (int32_t)i,
                               .opens_focused = i == tiles.first};
        TEXT_FORMAT(tile.id, "folder-%zu", i + 1);
        struct rect face = ui_blank_button(scene, &cabinet_theme, tile);
        struct text_style style = page_text(scene, cabinet_theme.ink, ALIGN_CENTER);
        style.font = font_for(FONT_BOLD);
        draw_shortened(scene, rect_inset(face, ui_gap(scene) / 2, 1), style, title.text);
    }
}

struct plan_lines {
    int32_t count;
    struct plan_line {
        char text[TEXT_SIZE];
        color tint;
    } all[6];
};

#define SAY(lines, ink, ...)                                                                       \
    do {                                                                                           \
        struct plan_line *line = &(lines).all[(lines).count++];                                    \
        line->tint = ink;                                                                          \
        TEXT_FORMAT(line->text, __VA_ARGS__);                                                      \
    } while (0)

static bool changes_anything(const struct import_plan *plan)
{
    return plan->changed_settings > 0 || plan->new_files > 0 || plan->replaced_files > 0;
}

static struct plan_lines word_plan(const struct service *service)
{
    const struct errand_report *report = report_of(service);
    const struct import_plan *plan = &report->plan;
    const color ink = cabinet_theme.ink;
    struct plan_lines lines = {0};
    if (!changes_anything(plan))
        SAY(lines, ink, "%s", tr("The settings and files are the same as this cabinet's."));
    if (plan->changed_settings > 0)
        SAY(lines, ink,
            tr_count("%s setting changes: %s", "%s settings change: %s", plan->changed_settings),
            shown_count(plan->changed_settings).text, plan->changed_keys);
    if (plan->pin == PIN_CHANGES)
        SAY(lines, cabinet_theme.accent, "%s", tr("The PIN becomes the one on the stick."));
    if (plan->pin == PIN_GOES || (plan->pin == PIN_STAYS_ABSENT && !service->was_opened_by_button))
        SAY(lines, BAD_INK, "%s",
            tr("It leaves no PIN, and without one only a service button opens this menu."));
    if (plan->new_files > 0 || plan->replaced_files > 0)
        SAY(lines, ink, tr("Files: %s new, %s replaced."), shown_count(plan->new_files).text,
            shown_count(plan->replaced_files).text);
    if (*plan->machines)
        SAY(lines, ink, tr("Machines: %s"), plan->machines);
    if (*plan->class_list)
        SAY(lines, ink,
            tr_count("A class list of %s pupil: %s", "A class list of %s pupils: %s", plan->pupils),
            shown_count(plan->pupils).text, plan->class_list);
    if (*report->detail)
        SAY(lines, BAD_INK, "%s", report->detail);
    return lines;
}

/* A long line has room to wrap, up to a point. */
static int32_t share_of(const struct plan_line *line)
{
    enum { LETTERS_A_SHARE = 45, MOST_SHARES = 3 };
    return min32(1 + (int32_t)text_width(line->text) / LETTERS_A_SHARE, MOST_SHARES);
}

static void draw_plan(struct scene *scene, struct rect area, struct plan_lines lines)
{
    int32_t shares = 0;
    for (int32_t i = 0; i < lines.count; i++)
        shares += share_of(&lines.all[i]);
    int32_t height = min32(area.h / max32(shares, 1), scene_units(scene, 12));
    for (int32_t i = 0; i < lines.count; i++) {
        struct plan_line *line = &lines.all[i];
        text_make_printable(line->text);
        draw_shortened(scene, cut_top(&area, height * share_of(line), 0),
                       page_text(scene, line->tint, ALIGN_LEFT), line->text);
    }
}

static void ask_to_restore(const struct import_plan *plan, struct scene *scene)
{
    char detail[TEXT_SIZE];
    TEXT_COPY(detail, tr("Meters, balances, scores, prizes and pupils become the backup's."));
    if (plan->last_play_at)
        TEXT_FORMAT(detail,
                    tr("Meters, balances, scores, prizes and pupils become the backup's. Its last "
                       "play was on %s."),
                    shown_time(tr("%b %d %Y"), plan->last_play_at).text);
    ui_question(scene, &cabinet_theme, tr("Restore the backup too?"), detail, tr("CANCEL"),
                (struct control){
                    .id = "confirm", .label = tr("RESTORE"), .value = ERRAND_IMPORT_WITH_BACKUP});
}

static void view_plan(const struct service *service, struct scene *scene)
{
    const struct visit_to_stick *visit = service->state;
    const struct import_plan *plan = &report_of(service)->plan;
    struct rect area = page_frame(service, scene, NULL);
    struct control controls[3] = {CONTROL_CANCEL};
    size_t count = 1;
    controls[0].opens_focused = true;
    if (changes_anything(plan))
        controls[count++] = (struct control){.id = "apply",
                                             .label = plan->backups ? tr("SETTINGS") : tr("IMPORT"),
                                             .value = ERRAND_IMPORT};
    if (plan->backups)
        controls[count++] = (struct control){.id = "restore", .label = tr("EVERYTHING")};
    page_buttons(scene, &area, controls, count);
    if (plan->backups)
        scene_text(scene, cut_bottom(&area, scene_units(scene, 10), ui_gap(scene) / 2),
                   page_text(scene, cabinet_theme.faint_ink, ALIGN_CENTER),
                   changes_anything(plan) ? tr("Import its settings alone, or its backup too?")
                                          : tr("It also has a backup."));

    ui_panel(scene, area, &cabinet_theme);
    area = rect_inset(area, scene_units(scene, 3), scene_units(scene, 1.5));
    struct text_style style = page_text(scene, cabinet_theme.accent, ALIGN_LEFT);
    style.font = font_for(FONT_BOLD);
    draw_shortened(scene, cut_top(&area, scene_units(scene, 8), 0), style,
                   folder_title(visit->folder).text);
    draw_plan(scene, area, word_plan(service));
    if (visit->is_asking_to_restore)
        ask_to_restore(plan, scene);
}

static void view_progress(const struct service *service, struct scene *scene)
{
    const struct errand_report *report = report_of(service);
    struct rect area = page_frame(service, scene, NULL);
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    ui_panel(scene, area, &cabinet_theme);
    area = rect_inset(area, scene_units(scene, 4), scene_units(scene, 2));
    char detail[TEXT_SIZE] = "";
    if (errand_is_done(report) && report->folder_count > 0)
        TEXT_FORMAT(detail, tr("It is in the folder %s."), folder_title(report->folders[0]).text);
    /* An import's warnings were in its plan. */
    if (*report->detail && (*detail || errand_has_failed(report)))
        TEXT_APPEND(detail, "%s%s", *detail ? "\n" : "", report->detail);
    int32_t message = scene_units(scene, scene_is_portrait(scene) ? 30 : 18);
    int32_t icon = scene_units(scene, 12), rest = 0;
    if (*detail)
        rest = *report->detail ? message * 2 : message * 2 / 3;
    area = rect_centered(area, area.w, min32(area.h, icon + message + rest));

    bool is_done = errand_is_done(report), has_failed = errand_has_failed(report);
    color ink = is_done ? GOOD_INK : has_failed ? BAD_INK : cabinet_theme.accent;
    ui_icon(scene, layout_fit(cut_top(&area, icon, 0), 1),
            is_done      ? ICON_TICK
            : has_failed ? ICON_WARNING
                         : ICON_SWAP,
            ink);
    struct text_style style = ui_body(scene_units(scene, 3.6), ink, ALIGN_CENTER);
    style.font = font_for(FONT_BOLD);
    scene_text(scene, cut_top(&area, message, 0), style, errand_words(report));
    if (*detail)
        draw_shortened(scene, area, page_text(scene, cabinet_theme.ink, ALIGN_CENTER), detail);
}

static const struct {
    const char *name;
    void (*view)(const struct service *service, struct scene *scene);
} steps[] = {
    [STEP_START] = {"start", view_start},      [STEP_WAIT] = {"wait", view_progress},
    [STEP_CHOOSE] = {"choose", view_folders},  [STEP_PLAN] = {"plan", view_plan},
    [STEP_RESULT] = {"result", view_progress},
};

static void view(const struct service *service, struct scene *scene)
{
    scene_page(scene, steps[step_of(service)].name);
    steps[step_of(service)].view(service, scene);
}

static void dump(const struct service *service, struct json_object *game)
{
    json_object_object_add(game, "step", json_object_new_string(steps[step_of(service)].name));
}

const struct page stick_page = {.name = "stick",
                                .title = TR_LATER("USB STICK"),
                                .state_size = sizeof(struct visit_to_stick),
                                .enter = enter,
                                .activate = activate,
                                .tick = tick,
                                .view = view,
                                .dump = dump};

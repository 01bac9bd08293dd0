#include "report.h"

#include <kioskade/base/calendar.h>

#include <glib.h>
#include <time.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Kioskade report</title>\n"
    "<style>\n"
    "body { font: 10.5pt/1.35 system-ui, sans-serif; color: #1b1b1f; max-width: 182mm;\n"
    "  margin: 8mm auto; padding: 0 3mm; print-color-adjust: exact;\n"
    "  -webkit-print-color-adjust: exact }\n"
    "h1, h2, h3, p { margin: 0 0 2mm; overflow-wrap: anywhere }\n"
    "h3 { font-size: 1em }\n"
    "section { border-top: 1px solid #bbb; margin-top: 5mm; padding-top: 3mm; break-inside: avoid "
    "}\n"
    "section.long { break-inside: auto }\n"
    "table { border-collapse: collapse }\n"
    "tr { break-inside: avoid }\n"
    ".parts { display: flex; flex-wrap: wrap; gap: 3mm 8mm; align-items: start }\n"
    ".map th, .map td { width: 5.6mm; height: 4.5mm; padding: 0; text-align: center;\n"
    "  font-size: 8pt; border: 1px solid #fff }\n"
    ".list th, .list td { padding: .5mm 4mm .5mm 0; text-align: left; border-bottom: 1px solid "
    "#e4e4e4 }\n"
    ".list .n { text-align: right; white-space: nowrap }\n"
    ".new { background: #f0f0f0 } .known { background: #b5e6c4 }\n"
    ".slow { background: #ffe08a } .weak { background: #f59a9a; font-weight: bold }\n"
    "span[class] { padding: 0 1.5mm }\n"
    "small, caption { color: #555; font-size: 8.5pt; caption-side: bottom }\n"
    "@page { margin: 12mm }\n"
    "</style>\n";

/* So that it can be read in black and white too. */
static const char *const marks[STANDING_COUNT] = {"", "✓", "=", "✗"};

static void print_text(const char *before, const char *text, const char *after)
{
    char *escaped = g_markup_escape_text(text, -1);
    printf("%s<bdi>%s</bdi>%s", before, escaped, after);
    g_free(escaped);
}

static void print_map(const struct progress *progress, char sign)
{
    fputs("<table class=\"map\">", stdout);
    if (sign == '-' || sign == '/')
        fputs("<caption>Rows are the second number; columns, the answer.</caption>", stdout);
    printf("<tr><th>%s", shown_sign(sign));
    for (int32_t column = 1; column <= MAP_SIDE; column++)
        printf("<th>%d", (int)column);
    for (int32_t row = 1; row <= MAP_SIDE; row++) {
        printf("\n<tr><th>%d", (int)row);
        for (int32_t column = 1; column <= MAP_SIDE; column++) {
            const struct fact_record *record =
                progress_find(progress, fact_on_map(sign, row, column));
            if (record)
                printf("<td class=\"%s\" title=\"%s: %d of %d right\">%s",
                       standing_name(record->standing), fact_shown(record->fact).text,
                       (int)record->right, (int)record->asked, marks[record->standing]);
            else
                fputs("<td class=\"new\">", stdout);
        }
    }
    puts("</table>");
}

static void print_weakest(const struct progress *progress, bool is_class)
{
    const struct fact_record *weakest[WEAKEST_REPORTED];
    size_t count = progress_weakest(progress, weakest, WEAKEST_REPORTED);
    if (count == 0)
        return;
    printf("<table class=\"list\"><tr><th>To work on<th class=\"n\">Right<th class=\"n\">%s\n",
           is_class ? "Weak for" : "Hinted<th class=\"n\">Time");
    for (size_t i = 0; i < count; i++) {
        const struct fact_record *record = weakest[i];
        printf("<tr><td><span class=\"%s\">%s</span> %s<td class=\"n\">%d of %d<td class=\"n\">",
               standing_name(record->standing), marks[record->standing],
               fact_shown(record->fact).text, (int)record->right, (int)record->asked);
        if (is_class)
            printf("%d of %d pupils\n", (int)record->need, (int)record->pupils);
        else
            printf("%d<td class=\"n\">%s\n", (int)record->hinted,
                   seconds_of(fact_median(record)).text);
    }
    puts("</table>");
}

static void print_facts(const struct progress *progress, bool is_class)
{
    puts("<div class=\"parts\">");
    for (const char *sign = FACT_SIGNS; *sign; sign++)
        if (progress_has_map(progress, *sign))
            print_map(progress, *sign);
    print_weakest(progress, is_class);
    puts("</div>");
}

static void print_stars(const struct class_report *report, const struct pupil *pupil)
{
    json_object *lessons = stars_load_all(report->ledger, pupil->key);
    json_object_iter lesson;
    const char *before = "<p>";
    json_object_object_foreachC(lessons, lesson)
    {
        print_text(before, lesson.key, "&nbsp;");
        for (int32_t i = 0; i < MOST_STARS; i++)
            fputs(i < json_object_get_int(lesson.val) ? "★" : "☆", stdout);
        before = " &ensp;";
    }
    json_object_put(lessons);
}

static void print_roll(const struct class_report *report)
{
    puts("<section class=\"long\"><table class=\"list\"><thead><tr><th>Pupil<th class=\"n\">Right"
         "<th class=\"n\">Hinted<th class=\"n\">Usual time<th>To work on<tbody>");
    for (size_t i = 0; i < report->roll.listed; i++) {
        const struct progress *progress = &report->progress[i];
        struct fact_record total = progress_total(progress);
        print_text("<tr><td>", report->roll.pupils[i].shown, "");
        printf("<td class=\"n\">%d of %d<td class=\"n\">%d<td class=\"n\">%s<td>", (int)total.right,
               (int)total.asked, (int)total.hinted, seconds_of(progress->usual_time).text);
        const struct fact_record *weakest[4];
        for (size_t each = 0, count = progress_weakest(progress, weakest, 4); each < count; each++)
            printf("%s%s", each ? ",&ensp;" : "", fact_shown(weakest[each]->fact).text);
        puts(total.asked ? "" : "<small>has not played</small>");
    }
    puts("</table></section>");
}

static void print_class(const struct class_report *report)
{
    puts(
        "<p><span class=\"known\">✓</span> known &ensp;<span class=\"slow\">=</span> right, but "
        "slow "
        "&ensp;<span class=\"weak\">✗</span> missed lately &ensp;<span class=\"new\">&ensp;</span> "
        "not asked yet<br><small>Right means at the first try, with no hint. " TIMES_CAVEAT
        " For the class, a fact is marked when that is so for a quarter of those who were asked."
        "</small>\n<section><h2>The whole class</h2>");
    print_facts(&report->class, true);
    puts("</section>");
    print_roll(report);
    for (size_t i = 0; i < report->roll.count; i++) {
        if (report->progress[i].count == 0)
            continue;
        print_text("<section><h2>", report->roll.pupils[i].shown,
                   i < report->roll.listed ? "</h2>"
                                           : " <small>no longer on the list</small></h2>");
        print_stars(report, &report->roll.pupils[i]);
        print_facts(&report->progress[i], false);
        puts("</section>");
    }
}

static void print_prizes(json_object *rows)
{
    static const char *const columns[] = {
        "date", "game", "prize", "given", "handed_over", "put_back", "visitors_that_day"};
    puts("<section class=\"long\"><h2>Prizes</h2><table class=\"list\"><thead><tr><th>Date"
         "<th>Machine<th>Prize<th>Given<th>Handed over<th>Put back<th>Visitors that day<tbody>");
    for (size_t i = 0; i < json_object_array_length(rows); i++)
        for (size_t column = 0; column < G_N_ELEMENTS(columns); column++)
            print_text(column ? "<td>" : "\n<tr><td>",
                       record_text(json_object_array_get_idx(rows, i), columns[column]), "");
    puts("</table></section>");
}

void report_print_html(const struct class_report *report, json_object *prizes)
{
    printf("%s<h1>Kioskade report <small>%.16s</small></h1>\n", head,
           calendar_stamp(time(NULL)).text);
    if (report->roll.count > 0)
        print_class(report);
    if (json_object_array_length(prizes) > 0)
        print_prizes(prizes);
    puts("</html>");
}

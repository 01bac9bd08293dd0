#include "config_checks.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The expected outline is "[kind|name]LINE key=<value>LINE ...". */
static void assert_bytes_read(const void *bytes, size_t size, const char *expected)
{
    struct ini ini;
    struct problems problems = {0};
    if (!ini_read_memory(&ini, "m.ini", bytes, size, &problems))
        fail_msg("%s", problems_first_error(&problems));
    char outline[2048] = "";
    assert_non_null(ini.sections);
    for (const struct ini_section *s = ini.sections; s < ini.sections + ini.count; s++) {
        assert_non_null(s->entries);
        TEXT_APPEND(outline, "%s[%s|%s]%u", *outline ? " " : "", s->kind, s->name, s->line);
        for (size_t i = 0; i < s->count; i++)
            TEXT_APPEND(outline, " %s=<%s>%u", s->entries[i].key, s->entries[i].value,
                        s->entries[i].line);
    }
    ini_free(&ini);
    assert_string_equal(outline, expected);
}

static void assert_read(const char *text, const char *expected)
{
    assert_bytes_read(text, strlen(text), expected);
}

static void assert_bytes_refused(const void *bytes, size_t size, const char *message)
{
    struct ini ini;
    struct problems problems = {0};
    assert_false(ini_read_memory(&ini, "m.ini", bytes, size, &problems));
    ini_free(&ini);
    assert_int_equal(problems.errors, 1);
    assert_contains(problems_first_error(&problems), message);
}

TEST(an_empty_file_or_section_can_be_walked)
{
    assert_read("", "");
    assert_read("[lines]", "[lines|]1");
}

TEST(a_machine_file_survives)
{
    assert_read("[Symbol Star]\nglyph = 🍒 ; fruit\n[symbol  \"Black Hole\" ] # empty\n"
                "[win two-stars]\nMatch = bell|bar, any\nStart-Balance: 5\n",
                "[symbol|Star]1 glyph=<🍒>2 [symbol|Black Hole]3 [win|two-stars]4 "
                "match=<bell|bar, any>5 start_balance=<5>6");
    assert_read("[s]\ng = 👩\u200d🚀", "[s|]1 g=<👩\u200d🚀>2");
}

TEST(every_way_of_saving_reads_the_same)
{
    const char *const files[] = {
        "[a]\nb = é\nc = 2",
        "\ufeff[a]\r\nb = é\r\nc = 2\r\n\x1a",
        "[a]\rb = é\rc = 2\r",
        "[a] ; caf\xe9\nb = \xe9\nc = \x93\x32\x94",
        "  [ A ]\n\tB\t=\té\n    c=2   ",
        "\u00a0[a]\nb\u00a0=\u202fé\u00a0;\u00a0x\n\u200bc\xa0= 2",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_read(files[i], "[a|]1 b=<é>2 c=<2>3");
}

TEST(utf16_is_read_in_either_order_with_or_without_a_mark)
{
    const uint_least16_t units[] = u"\ufeff[a]\r\nb = é🍒";
    for (size_t big = 0; big < 2; big++) {
        uint8_t bytes[sizeof(units) - 2];
        for (size_t i = 0; i < sizeof(bytes); i++)
            bytes[i] = (uint8_t)(units[i / 2] >> (i % 2 == big ? 0 : 8));
        assert_bytes_read(bytes, sizeof(bytes), "[a|]1 b=<é🍒>2");
        assert_bytes_read(bytes + 2, sizeof(bytes) - 2, "[a|]1 b=<é🍒>2");
    }
}

TEST(comments_and_quotes_leave_the_value)
{
    const char *const cases[][2] = {
        {"90 ; turn", "90"},
        {"90 # turn", "90"},
        {"90;turn", "90"},
        {"90 #1 choice", "90"},
        {"; nothing", ""},
        {"#default", ""},
        {"#ff0000", "#ff0000"},
        {"#ff0000 # red", "#ff0000"},
        {"#ff0000, #00ff00 #0000ff", "#ff0000, #00ff00"},
        {"\"a ; b # c\" ; d", "a ; b # c"},
        {"'Joe's #1' # it's his", "Joe's #1"},
        {"“a”", "a"},
        {"Joe's ; Ann's", "Joe's"},
        {"\"a;\", \"b\" ; c", "\"a;\", \"b\""},
        {"a = b: c", "a = b: c"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char file[80];
        char expected[80];
        TEXT_FORMAT(file, "k = %s", cases[i][0]);
        TEXT_FORMAT(expected, "[|]1 k=<%s>1", cases[i][1]);
        assert_read(file, expected);
    }
    assert_warned("cabinet.games = shapes;reels", "k.ini:1: warning: the ; starts a comment");
}

TEST(long_lines_are_neither_split_nor_cut)
{
    for (int length = 180; length < 420; length++) {
        char file[4096];
        char expected[2048];
        TEXT_FORMAT(file, "[s %0*d]\n;%*sbad = 1\nk%*s= %0*d ;%*sworse = 2\nlast = 3", length, 1,
                    length, "", length, "", length, 2, length, "");
        TEXT_FORMAT(expected, "[s|%0*d]1 k=<%0*d>3 last=<3>4", length, 1, length, 2);
        assert_read(file, expected);
    }
}

TEST(a_repeated_heading_continues_its_section)
{
    const char *text = "[symbol star]\na = 1\n[b]\n[Symbol STAR]\nc = 2\nb.d = 3";
    assert_read(text, "[symbol|star]1 a=<1>2 c=<2>5 [b|]3 d=<3>6");
    struct ini ini;
    struct problems problems = {0};
    assert_true(ini_read_memory(&ini, "m.ini", text, strlen(text), &problems));
    assert_int_equal(ini.sections[0].repeated_line, 4);
    assert_int_equal(ini.sections[1].repeated_line, 0);
    ini_free(&ini);
}

TEST(a_bad_line_is_named_once)
{
    const char *const cases[][2] = {
        {"[a]\nb-c = 1\n[x]\n[A]\nB_C = 1", "m.ini:5: B_C is set on line 2 and again on line 5"},
        {"[a]\nb = 1\n  more\nc = 2", "m.ini:3: this line is not understood"},
        {"[a]\nb", "m.ini:2: this line is not understood"},
        {"[a]\n= 1", "m.ini:2: this line is not understood"},
        {"[a]\nb ; c = 1", "m.ini:2: this line is not understood"},
        {"[a]\nb = 1\n[c\nb = 1", "m.ini:3: a heading stands alone"},
        {"[a] b = 1", "m.ini:1: a heading stands alone"},
        {"[ ]", "m.ini:1: this heading has no readable name"},
        {"; \x1b\na = \x1b[2J", "m.ini:2: this line holds an unprintable character"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_bytes_refused(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    assert_bytes_refused("a = 1\n\0\0\0\0", 10, "m.ini: this is not a text file");
}

TEST(the_limits_are_exact)
{
    char *text = memory_zeroed(INI_SIZE_LIMIT + 1, 1);
    memset(text, ';', INI_SIZE_LIMIT + 1);
    assert_bytes_read(text, INI_SIZE_LIMIT, "");
    assert_bytes_refused(text, INI_SIZE_LIMIT + 1, "the limit is 1024 KiB");
    for (size_t i = 0; i <= INI_ITEM_LIMIT; i++)
        text_copy(text + 4 * i, 5, "[a]\n");
    assert_bytes_read(text, strlen(text) - 4, "[a|]1");
    assert_bytes_refused(text, strlen(text), "m.ini:5001: a file may have at most 5000");
    free(text);
}

static void assert_path_refused(const char *path, const char *message)
{
    struct ini ini;
    struct problems problems = {0};
    assert_false(ini_read_file(&ini, path, &problems));
    ini_free(&ini);
    assert_contains(problems_first_error(&problems), message);
}

TEST(only_ordinary_files_are_read)
{
    char folder[] = "/tmp/kioskade-ini-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char path[64];
    TEXT_FORMAT(path, "%s/k.ini", folder);
    assert_path_refused(folder, "this is a directory");
    assert_path_refused(path, "k.ini: cannot read it (No such file");
    assert_int_equal(mkfifo(path, 0600), 0);
    assert_path_refused(path, "k.ini: this is a device, pipe or socket");
    assert_int_equal(unlink(path), 0);
    assert_int_equal(mknod(path, S_IFREG | 0600, 0), 0);
    assert_int_equal(truncate(path, 100 * (off_t)INI_SIZE_LIMIT), 0);
    assert_path_refused(path, "k.ini: the file is too large");
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(folder), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_file_or_section_can_be_walked),
        cmocka_unit_test(a_machine_file_survives),
        cmocka_unit_test(every_way_of_saving_reads_the_same),
        cmocka_unit_test(utf16_is_read_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(comments_and_quotes_leave_the_value),
        cmocka_unit_test(long_lines_are_neither_split_nor_cut),
        cmocka_unit_test(a_repeated_heading_continues_its_section),
        cmocka_unit_test(a_bad_line_is_named_once),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(only_ordinary_files_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/json.h"

#include <string.h>

#include "base/json_syntax.h"
#include "support/testing.h"

static void assert_syntax_error(const char *text, size_t size, const char *message)
{
    Error err;
    if (json_check_syntax(text, size, &err))
        fail_test("accepted in spite of \"%s\"", message);
    assert_contains(err.message, message);
}

TEST(syntax_errors_have_a_place_and_a_cause)
{
    static const char *const CASES[][2] = {
        {"", "line 1, column 1: the file is empty"},
        {"{\"é\": 1,\n  b: 2}", "line 2, column 3: expected a key in double quotes"},
        {"{\"é\" 1}", "line 1, column 6: expected ':'"},
        {"[1,\r\n2,\r\n]", "line 2, column 2: nothing follows this comma"},
        {"[1\r2]", "line 2, column 1: expected ',' or ']'"},
        {"[1, // two\n2]", "column 5: JSON has no comments"},
        {"{\"a\": [1}", "expected ',' or ']'"},
        {"{\"a\": [1", "the file ends before"},
        {"{} x", "column 4: there is more text after the end"},
        {"[01]", "leading 0"},
        {"[1.]", "expected a digit"},
        {"[NaN]", "expected a value"},
        {"[\"a\nb\"]", "lacks its closing quote"},
        {"[\"a\\u0000b\"]", "\\u0000"},
        {"[\"\\uZZZZ\"]", "not an escape"},
        {"[\"\\", "not an escape"},
        {"[\"\\ud800\"]", "half of a character"},
        {"[\"caf\xE9\"]", "column 6: this is not UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_syntax_error(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    assert_syntax_error("{}\0{}", 5, "column 3");
}

TEST(depth_is_limited)
{
    Error err;
    g_autofree char *open = g_strnfill(JSON_DEPTH_LIMIT, '[');
    g_autofree char *close = g_strnfill(JSON_DEPTH_LIMIT, ']');
    g_autofree char *deepest = g_strconcat(open, "1", close, NULL);
    g_autofree char *deeper = g_strconcat(open, "[]", close, NULL);
    assert_ok(json_check_syntax(deepest, strlen(deepest), &err), &err);
    assert_syntax_error(deeper, strlen(deeper), "depth limit");
}

// Padding decides whether the text is parsed whole or piece by piece, which must not show.
static void read_with_padding(int padding)
{
    g_autofree char *text = g_strdup_printf(
        "\xEF\xBB\xBF{\"n\\u0061me\": \"\\ud83c\\udfb5]\\\"\", \"none\": null, \"on\": true,\r\n"
        "\"rows\": [%*s[1, 2], [3,%*s4], [5, \"six\"], [7, 8]]}\n",
        padding, "", padding, "");
    JsonFile file;
    Error err;
    Json root = json_open(&file, text, strlen(text), &err);
    assert_string_equal(json_string(json_get(&root, "name"), ""), "🎵]\"");
    assert_int_equal(json_integer(json_get(&root, "none"), 0, 9, 7), 7);
    assert_true(json_bool(json_get(&root, "on"), false));
    Json rows = json_need(&root, "rows");
    assert_int_equal(json_count(&rows), 4);
    double sum = 0;
    JSON_EACH (row, &rows)
        sum += json_number(json_at(&row, 1), 100);
    assert_near(sum, 106, 0);
    assert_false(json_close(&file));
    assert_string_equal(err.message, "rows[2][1]: must be a number, not \"six\"");
}

TEST(short_and_long_values_read_alike)
{
    read_with_padding(0);
    read_with_padding(10000);
}

TEST(a_place_leads_to_its_bytes)
{
    const char *text = " {\"a\": \"}\", \"\\u0062\": [10, {\"c\": [ true ] }]} ";
    static const char *const CASES[][2] = {
        {"a", "\"}\""}, {"b[0]", "10"}, {"b[1].c[0]", "true"}, {"b[1].c[4].d", "[ true ]"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        JsonSpan span = json_span_nearest(json_span_root(text, strlen(text)), CASES[i][0]);
        g_autofree char *found = g_strndup(span.start, json_span_size(span));
        assert_string_equal(found, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(syntax_errors_have_a_place_and_a_cause),
        cmocka_unit_test(depth_is_limited),
        cmocka_unit_test(short_and_long_values_read_alike),
        cmocka_unit_test(a_place_leads_to_its_bytes),
    };
    return cmocka_run_group_tests_name("json", tests, NULL, NULL);
}

#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/file.h"
#include "base/text.h"
#include "support/disk.h"
#include "support/testing.h"

TEST(numbers_read_back_exactly)
{
    assert_string_equal(text_number(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(text_number(2250).text, "2250");
    assert_string_equal(text_number(-0.0).text, "0");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        double value = ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -80, 80));
        double read = 0;
        assert_true(text_parse_number(text_number(value).text, &read));
        assert_near(read, value, 0);
    }
}

TEST(only_whole_finite_decimals_are_numbers)
{
    const char *const wrong[] = {"", "1x", "nan", "inf", "1e999", "0x10", "1,5"};
    double value = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_false(text_parse_number(wrong[i], &value));
}

TEST(clocks_carry_and_keep_their_sign)
{
    assert_string_equal(text_clock_exact(59999.6).text, "1:00.000");
    assert_string_equal(text_clock_exact(-1250).text, "-0:01.250");
    assert_string_equal(text_clock(65900).text, "1:05");
}

TEST(a_long_message_is_cut_between_characters)
{
    g_autoptr(GString) name = g_string_new("x");
    for (int i = 0; i < 600; i++)
        g_string_append(name, "試");
    Error err;
    error_write(&err, "%s", name->str);
    error_write_prefix(&err, "%s", "100%s\xff");
    assert_true(g_utf8_validate(err.message, -1, NULL));
    assert_true(g_str_has_prefix(err.message, "100%s"));
}

typedef struct {
    double key;
    int arrival;
} Entry;

TEST(sorting_keeps_the_order_of_equals)
{
    ARRAY(Entry) entries = {0};
    for (int i = 0; i < 300; i++)
        ARRAY_PUSH(&entries, (Entry){(i * 7) % 3, i});
    ARRAY_SORT(&entries, compare_leading_double);
    for (size_t i = 1; i < entries.count; i++)
        assert_true(i % 100 == 0 || entries.items[i].arrival > entries.items[i - 1].arrival);
    assert_int_equal(ARRAY_COUNT_UP_TO(&entries, -0.5), 0);
    assert_int_equal(ARRAY_COUNT_UP_TO(&entries, 1), 200);
    ARRAY_FREE(&entries);
}

TEST(reading_refuses_pipes_and_large_files)
{
    char *folder = test_make_folder();
    g_autofree char *fifo = g_build_filename(folder, "pipe", NULL);
    g_autofree char *file = test_write_file(folder, "file", "12345");
    require(mkfifo(fifo, 0600) == 0);
    Bytes bytes;
    Error err;
    assert_false(file_read(fifo, MIB, &bytes, &err));
    assert_contains(err.message, "pipe: is not a regular file");
    assert_false(file_read(file, 4, &bytes, &err));
    assert_contains(err.message, "limit");
    test_remove_folder(folder);
}

TEST(writing_through_a_link_keeps_the_link)
{
    char *folder = test_make_folder();
    g_autofree char *target = test_write_file(folder, "target", "old");
    g_autofree char *link = g_build_filename(folder, "link", NULL);
    require(symlink(target, link) == 0);
    Bytes bytes;
    Error err;
    assert_ok(file_write_atomic(link, "new", 3, &err), &err);
    assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_ok(file_read(target, MIB, &bytes, &err), &err);
    assert_string_equal(bytes.data, "new");
    bytes_free(&bytes);
    test_remove_folder(folder);
}

TEST(a_failed_write_names_the_users_file_and_the_cause)
{
    Error err;
    assert_false(file_write_atomic("no such folder/a: b", "new", 3, &err));
    assert_string_equal(err.message,
                        "no such folder/a: b: cannot be written: No such file or directory");
}

TEST(a_read_only_file_is_not_replaced)
{
    char *folder = test_make_folder();
    g_autofree char *path = test_write_file(folder, "kept", "old");
    require(chmod(path, 0444) == 0);
    Error err;
    assert_false(file_write_atomic(path, "newer", 5, &err));
    assert_contains(err.message, "read-only");
    Bytes bytes;
    assert_ok(file_read(path, MIB, &bytes, &err), &err);
    assert_string_equal(bytes.data, "old");
    bytes_free(&bytes);
    test_remove_folder(folder);
}

static void a_file_may_have_the_longest_name_there_is(void **state)
{
    g_autofree char *name = g_strnfill(255, 'n');
    g_autofree char *path = g_build_filename(*state, name, NULL);
    Error err;
    assert_ok(file_write_atomic(path, "old", 3, &err) && file_write_atomic(path, "new", 3, &err),
              &err);
    g_autofree char *text = disk_text(*state, name);
    assert_string_equal(text, "new");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_back_exactly),
        cmocka_unit_test(only_whole_finite_decimals_are_numbers),
        cmocka_unit_test(clocks_carry_and_keep_their_sign),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(sorting_keeps_the_order_of_equals),
        cmocka_unit_test(reading_refuses_pipes_and_large_files),
        cmocka_unit_test(writing_through_a_link_keeps_the_link),
        cmocka_unit_test(a_read_only_file_is_not_replaced),
        cmocka_unit_test(a_failed_write_names_the_users_file_and_the_cause),
        FOLDER_TEST(a_file_may_have_the_longest_name_there_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

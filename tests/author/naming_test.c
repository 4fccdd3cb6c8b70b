#include "author/naming.h"
#include "support/testing.h"

static void assert_named(const char *path, const char *label, const char *expected)
{
    g_autofree char *name = naming_chart_beside(path, label);
    assert_string_equal(name, expected);
}

TEST(a_label_becomes_plain_words_in_any_script)
{
    assert_named("a/song.ogg", "", "a/song.json");
    assert_named("v1.2/song", " ../4K  Hard! ", "v1.2/song-4k-hard.json");
    assert_named("set.osz", "鬼 Ü", "set-鬼-ü.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_label_becomes_plain_words_in_any_script),
    };
    return cmocka_run_group_tests_name("naming", tests, NULL, NULL);
}

#include "library/shorten.h"

#include "support/testing.h"

static bool fits(const char *text, void *most)
{
    return g_utf8_strlen(text, -1) <= *(int *)most;
}

// The names of a song's charts, before and after, are parted by bars.
static void assert_shortens(const char *names, int most, const char *expected)
{
    g_auto(GStrv) each = g_strsplit(names, "|", -1);
    Listing charts[4];
    Card cards[4];
    Song song = {.cards = cards, .count = g_strv_length(each)};
    for (size_t i = 0; i < song.count; i++) {
        charts[i] = (Listing){.difficulty = each[i]};
        cards[i] = (Card){.chart = &charts[i]};
    }
    g_autoptr(GString) all = g_string_new(NULL);
    for (size_t i = 0; i < song.count; i++) {
        g_autofree char *name = shorten_name(each[i], &song, fits, &most);
        g_string_append_printf(all, "%s%s", i ? "|" : "", name);
    }
    assert_string_equal(all->str, expected);
}

TEST(a_name_keeps_what_tells_it_apart_and_shows_the_cut)
{
    assert_shortens("Easy|Someone's Insane", 16, "Easy|Someone's Insane");
    assert_shortens("1st Dan - Regular (Marathon)|2nd Dan - Regular (Marathon)", 12,
                    "1st Dan - …|2nd Dan - …");
    assert_shortens("Collab of many, stage 1|Collab of many, stage 10", 12,
                    "Collab of …1|Collab …10");
    assert_shortens("Long A part 1|Long A part 2|Long B part 1|Long B part 2", 6,
                    "…A …1|…A …2|…B …1|…B …2");
    assert_shortens("段位認定初段|段位認定二段", 4, "段…初…|段…二…");
    assert_shortens("Unbreakable", 3, "Unbreakable");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_keeps_what_tells_it_apart_and_shows_the_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "library/browser.h"

#include <errno.h>

#include "library/reading.h"
#include "store/scores.h"
#include "support/disk.h"
#include "support/songs.h"
#include "support/testing.h"

static const struct {
    const char *home;
    TestSong song;
} SONGS[] = {
    {"Winter/a", {"Café Étude", "Zed", "Easy", 4, 20, 100, NULL}},
    {"Winter/a", {"Café Étude", "Zed", "Hard", 4, 200, 400, "\"tags\": \"jumpstream\","}},
    {"Winter/a", {"Café Étude", "Zed", "Wide", 7, 50, 200, NULL}},
    {"Xylo/Songs/b", {"STRASSE", "Ann Lee", "Easy", 4, 30, 90, "\"game\": \"quaver\","}},
    {"Xylo/Songs/b", {"STRASSE", "Ann Lee", "Hard", 4, 300, 380, NULL}},
    {"Winter/c", {"Ночь", "Ann", "Solo", 8, 100, 60, "\"scratch\": [0],"}},
    {"Autumn/d", {"千本桜 ボーカロイド", "흑백", "Mid", 4, 40, 150, "\"source\": \"Mikū\","}},
};

typedef struct {
    char *folder;
    Shelf shelf;
    Catalog catalog;
    Query query;
    Browser browser;
} Fixture;

static int setup(void **state)
{
    Fixture *fixture = *state = g_new0(Fixture, 1);
    fixture->folder = test_make_folder();
    fixture->shelf = shelf_make();
    fixture->query.scores = g_hash_table_new(g_str_hash, g_str_equal);
    Listings files = {0};
    Reading reading = {.shelf = &fixture->shelf};
    for (size_t i = 0; i < G_N_ELEMENTS(SONGS); i++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s/%zu.json", fixture->folder, SONGS[i].home, i);
        test_write_song("/", path, SONGS[i].song);
        Found found = {.path = path,
                       .stamp = {.size = (int64_t)i, .modified_ns = 1000000000 * (int64_t)i}};
        ARRAY_PUSH(&files, reading_add_file(&reading, &found));
        recent_folder_free(&reading.recent);
    }
    ARRAY_PUSH(&files, reading_add_failure(&fixture->shelf,
                                           &(Found){.path = "/x/Broken.osu", .failure = EIO}));
    fixture->query.rate = 1;
    fixture->query.collection = fixture->query.scores;
    static const ChartScores TIMES[] = {{.last_played = 10}, {.last_played = 20}};
    g_hash_table_insert(fixture->query.scores, (char *)files.items[1]->hash.hex, (void *)TIMES);
    g_hash_table_insert(fixture->query.scores, (char *)files.items[5]->hash.hex,
                        (void *)(TIMES + 1));
    fixture->catalog = catalog_build(&files);
    ARRAY_FREE(&files);
    return 0;
}

static int teardown(void **state)
{
    Fixture *fixture = *state;
    browser_free(&fixture->browser);
    g_hash_table_unref(fixture->query.scores);
    catalog_free(&fixture->catalog);
    shelf_free(&fixture->shelf);
    test_remove_folder(fixture->folder);
    g_free(fixture);
    return 0;
}

static void search(Fixture *fixture, const char *text)
{
    fixture->query.text = text;
    browser_query(&fixture->browser, &fixture->query, &fixture->catalog);
}

// A chart is its number in SONGS, and the broken file is B.
static char symbol(const Listing *listing)
{
    return (char)(*listing->problem ? 'B' : '0' + listing->stamp.size);
}

// Songs are parted by spaces.
static void assert_finds(Fixture *fixture, const char *text, const char *expected)
{
    search(fixture, text);
    const Matches *matches = &fixture->browser.matches;
    g_autoptr(GString) found = g_string_new(NULL);
    for (size_t song = 0; song < matches->songs.count; song++) {
        for (size_t chart = 0; chart < matches->songs.items[song].count; chart++)
            g_string_append_c(found, symbol(match_chart(matches, song, chart)));
        g_string_append_c(found, ' ');
    }
    if (!g_str_equal(g_strchomp(found->str), expected))
        fail_test("\"%s\" found \"%s\", not \"%s\"", text, found->str, expected);
}

static void search_ignores_case_accents_width_and_kana(void **fixture)
{
    const char *cases[][2] = {
        {"", "012 34 5 6 B"}, {"CAFE etude", "012"}, {"cafe\xcc\x81", "012"}, {"ｃａｆｅ", "012"},
        {"straße", "34"},     {"нОЧЬ", "5"},         {"本桜", "6"},           {"ぼーかろ", "6"},
        {"ﾎﾞｰｶﾛ　千", "6"},   {"흑", "6"},           {"hard", "1 4"},         {" ann  hard ", "4"},
        {"broken", "B"},      {"jumpstream", "1"},   {"miku", "6"},           {"winter zed", "012"},
        {"xylo", "34"},       {"etudezed", ""},      {"%s\xff", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_finds(*fixture, cases[i][0], cases[i][1]);
}

static void conditions_narrow_by_figures(void **fixture)
{
    const char *cases[][2] = {
        {"keys=7", "2 5"},   {"keys=7K", "2 5"},   {"keys=7+", "2 5"},     {"keys=7+2", ""},
        {"BPM>=380", "1 4"}, {"bpm>380", "1"},     {"bpm<100 ann", "3 5"}, {"length>1:00", "5"},
        {"length<=11", "0"}, {"stars>1,1", "1 4"}, {"keys=8", ""},         {"lanes=8", "5"},
        {"game=qua", "3"},   {"game=x", ""},       {"holds>0%", ""},       {"cafe bpm>", "012"},
        {"tempo>100", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_finds(*fixture, cases[i][0], cases[i][1]);
}

static void figures_follow_the_rate(void **state)
{
    Fixture *fixture = *state;
    fixture->query.rate = 2;
    assert_finds(fixture, "length=49", "5");
    assert_finds(fixture, "bpm=800", "1");
    const Listing *chart = browser_selected(&fixture->browser);
    require(listing_stars(chart, 2) > listing_stars(chart, 1));
    g_autofree char *exactly = g_strdup_printf("stars=%.2f", listing_stars(chart, 2));
    assert_finds(fixture, exactly, "1");
}

static void packs_are_groups_to_move_between(void **state)
{
    Fixture *fixture = *state;
    Browser *browser = &fixture->browser;
    fixture->query.sort = SORT_PACK;
    search(fixture, "");
    assert_int_equal(browser->matches.groups.count, 4);
    const Group *groups = browser->matches.groups.items;
    assert_string_equal(groups[2].pack->name, "Xylo");
    require(groups[1].count == 2 && !groups[3].pack);
    browser_pick_group(browser, 2);
    assert_int_equal(symbol(browser_selected(browser)), '3');
    browser_pick_song(browser, browser->song - 1);
    assert_int_equal(browser_group(browser), 1);
}

static void sorts_and_filters(void **state)
{
    Fixture *fixture = *state;
    const char *orders[SORT_COUNT] = {
        [SORT_TITLE] = "012 34 5 6 B",         [SORT_ARTIST] = "5 34 012 6 B",
        [SORT_DIFFICULTY] = "5 0 3 6 2 4 1 B", [SORT_LENGTH] = "012 6 34 5 B",
        [SORT_BPM] = "5 34 012 6 B",           [SORT_NEWEST] = "6 5 34 012 B",
        [SORT_PLAYED] = "5 012 34 6 B",        [SORT_PACK] = "6 012 5 34 B",
    };
    for (fixture->query.sort = 0; fixture->query.sort < SORT_COUNT; fixture->query.sort++)
        assert_finds(fixture, "", orders[fixture->query.sort]);
    fixture->query.sort = SORT_TITLE;
    const char *kept[SHOW_COUNT] = {"012 34 5 6 B", "1 5", "02 34 6", "B", "1 5"};
    for (fixture->query.filter = 0; fixture->query.filter < SHOW_COUNT; fixture->query.filter++)
        assert_finds(fixture, "", kept[fixture->query.filter]);
    fixture->query.filter = SHOW_UNPLAYED;
    fixture->query.key_mode = listing_key_mode(&(Listing){.lanes = 7});
    assert_finds(fixture, "", "2");
}

static void the_selection_holds_and_follows_taste(void **state)
{
    Fixture *fixture = *state;
    Browser *browser = &fixture->browser;
    search(fixture, "");
    assert_int_equal(symbol(browser_selected(browser)), '0');
    browser_pick_chart(browser, 1);
    browser_pick_song(browser, 1);
    assert_int_equal(symbol(browser_selected(browser)), '4');
    fixture->query.sort = SORT_DIFFICULTY;
    search(fixture, "a");
    assert_int_equal(symbol(browser_selected(browser)), '4');
    fixture->query.sort = SORT_TITLE;
    search(fixture, "easy");
    assert_int_equal(symbol(browser_selected(browser)), '3');
    search(fixture, "nothing like it");
    assert_null(browser_selected(browser));
    browser_pick_random(browser);
    assert_null(browser_selected(browser));
}

static void random_reaches_every_other_song(void **state)
{
    Fixture *fixture = *state;
    search(fixture, "");
    g_random_set_seed(3);
    unsigned reached = 0;
    for (int i = 0; i < 100; i++) {
        size_t before = fixture->browser.song;
        browser_pick_random(&fixture->browser);
        require(fixture->browser.song != before);
        reached |= 1u << fixture->browser.song;
    }
    assert_int_equal(reached, 0xf);
}

static int compare_stars(const void *a, const void *b)
{
    return COMPARE(listing_stars(*(const Listing *const *)a, 1),
                   listing_stars(*(const Listing *const *)b, 1));
}

// Titles share long beginnings, and stars fill two bytes of the key and often tie.
TEST(a_large_library_is_in_the_order_that_a_plain_sort_gives)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    Shelf shelf = shelf_make();
    Listings in_order = {0}, files = {0};
    for (int i = 0; i < 2000; i++) {
        g_autofree char *words = g_strdup_printf("%c%.*s%04d\n\n", 'a' + i / 100, i / 100,
                                                 "千本桜, a very long title", i);
        Listing chart = {.file = "/a", .words = words, .lanes = 4};
        chart.stars[rate_step_nearest(1)] = (uint16_t)(g_rand_int_range(random, 0, 500) * 77);
        ARRAY_PUSH(&in_order, shelf_add(&shelf, &chart));
    }
    for (size_t i = 0; i < in_order.count; i++)
        ARRAY_PUSH(&files, in_order.items[i * 777 % in_order.count]);
    Catalog catalog = catalog_build(&files);
    Matches matches = {0};
    const SongSort sorts[] = {SORT_TITLE, SORT_DIFFICULTY};
    for (size_t i = 0; i < G_N_ELEMENTS(sorts); i++) {
        query_run(&(Query){.text = "", .rate = 1, .sort = sorts[i]}, &catalog, &matches);
        assert_int_equal(matches.songs.count, in_order.count);
        for (size_t song = 0; song < in_order.count; song++)
            assert_ptr_equal(match_chart(&matches, song, 0), in_order.items[song]);
        ARRAY_SORT(&in_order, compare_stars);
    }
    matches_free(&matches);
    catalog_free(&catalog);
    ARRAY_FREE(&files);
    ARRAY_FREE(&in_order);
    shelf_free(&shelf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(search_ignores_case_accents_width_and_kana, setup,
                                        teardown),
        cmocka_unit_test_setup_teardown(conditions_narrow_by_figures, setup, teardown),
        cmocka_unit_test_setup_teardown(figures_follow_the_rate, setup, teardown),
        cmocka_unit_test_setup_teardown(packs_are_groups_to_move_between, setup, teardown),
        cmocka_unit_test_setup_teardown(sorts_and_filters, setup, teardown),
        cmocka_unit_test_setup_teardown(the_selection_holds_and_follows_taste, setup, teardown),
        cmocka_unit_test_setup_teardown(random_reaches_every_other_song, setup, teardown),
        cmocka_unit_test(a_large_library_is_in_the_order_that_a_plain_sort_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

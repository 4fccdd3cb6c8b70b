#include "library/browser.h"

#include "support/disk.h"
#include "support/songs.h"
#include "support/testing.h"

static const TestSong SONGS[] = {
    {"Café Étude", "Zed", "Easy", 4, 20, 100},          {"Café Étude", "Zed", "Hard", 4, 200, 400},
    {"Café Étude", "Zed", "Wide", 7, 50, 200},          {"STRASSE", "Ann Lee", "Easy", 4, 30, 90},
    {"STRASSE", "Ann Lee", "Hard", 4, 300, 380},        {"Ночь", "Ann", "Solo", 7, 100, 60},
    {"千本桜 ボーカロイド", "흑백", "Mid", 4, 40, 150},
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
    fixture->query.last_played = g_hash_table_new(g_str_hash, g_str_equal);
    Listings files = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(SONGS); i++) {
        g_autofree char *path = g_strdup_printf("%s/%zu.json", fixture->folder, i);
        test_write_song("/", path, SONGS[i]);
        ARRAY_PUSH(&files, shelf_add_file(&fixture->shelf, path,
                                          (FileStamp){(int64_t)i, 1000000000 * (int64_t)i}));
    }
    ARRAY_PUSH(&files, shelf_add_problem(&fixture->shelf, "/x/Broken.osu", (FileStamp){0}, "cut"));
    static const int64_t TIMES[] = {10, 20};
    g_hash_table_insert(fixture->query.last_played, (char *)files.items[1]->hash.hex,
                        (void *)TIMES);
    g_hash_table_insert(fixture->query.last_played, (char *)files.items[5]->hash.hex,
                        (void *)(TIMES + 1));
    fixture->catalog = catalog_build(&files);
    ARRAY_FREE(&files);
    return 0;
}

static int teardown(void **state)
{
    Fixture *fixture = *state;
    browser_free(&fixture->browser);
    g_hash_table_unref(fixture->query.last_played);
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
        {"broken", "B"},      {"etudezed", ""},      {"%s\xff", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_finds(*fixture, cases[i][0], cases[i][1]);
}

static void conditions_narrow_by_figures(void **fixture)
{
    const char *cases[][2] = {
        {"keys=7", "2 5"},    {"BPM>=380", "1 4"}, {"bpm>380", "1"},     {"bpm<100 ann", "3 5"},
        {"length>1:00", "5"}, {"length<=11", "0"}, {"level>4,5", "1 4"}, {"holds>0%", ""},
        {"cafe bpm>", "012"}, {"tempo>100", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_finds(*fixture, cases[i][0], cases[i][1]);
}

static void sorts_and_filters(void **state)
{
    Fixture *fixture = *state;
    const char *orders[SORT_COUNT] = {
        [SORT_TITLE] = "012 34 5 6 B",         [SORT_ARTIST] = "5 34 012 6 B",
        [SORT_DIFFICULTY] = "5 3 0 6 2 4 1 B", [SORT_LENGTH] = "012 6 34 5 B",
        [SORT_BPM] = "5 34 012 6 B",           [SORT_NEWEST] = "6 5 34 012 B",
        [SORT_PLAYED] = "5 012 34 6 B",
    };
    for (fixture->query.sort = 0; fixture->query.sort < SORT_COUNT; fixture->query.sort++)
        assert_finds(fixture, "", orders[fixture->query.sort]);
    fixture->query.sort = SORT_TITLE;
    const char *kept[SHOW_COUNT] = {"012 34 5 6 B", "1 5", "02 34 6", "B"};
    for (fixture->query.filter = 0; fixture->query.filter < SHOW_COUNT; fixture->query.filter++)
        assert_finds(fixture, "", kept[fixture->query.filter]);
    fixture->query.filter = SHOW_UNPLAYED;
    fixture->query.lanes = 7;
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

static int compare_levels(const void *a, const void *b)
{
    return COMPARE((*(const Listing *const *)a)->rating, (*(const Listing *const *)b)->rating);
}

// Titles share long beginnings, and levels fill every byte of the key and often tie.
TEST(a_large_library_is_in_the_order_that_a_plain_sort_gives)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    Shelf shelf = shelf_make();
    Listings in_order = {0}, files = {0};
    for (int i = 0; i < 2000; i++) {
        g_autofree char *words = g_strdup_printf("%c%.*s%04d\n\n", 'a' + i / 100, i / 100,
                                                 "千本桜, a very long title", i);
        double rating = g_rand_int_range(random, 0, 500) * 77.125;
        ARRAY_PUSH(
            &in_order,
            shelf_add(&shelf,
                      &(Listing){.path = "/a", .words = words, .lanes = 4, .rating = rating}));
    }
    for (size_t i = 0; i < in_order.count; i++)
        ARRAY_PUSH(&files, in_order.items[i * 777 % in_order.count]);
    Catalog catalog = catalog_build(&files);
    Matches matches = {0};
    const SongSort sorts[] = {SORT_TITLE, SORT_DIFFICULTY};
    for (size_t i = 0; i < G_N_ELEMENTS(sorts); i++) {
        query_run(&(Query){.text = "", .sort = sorts[i]}, &catalog, &matches);
        assert_int_equal(matches.songs.count, in_order.count);
        for (size_t song = 0; song < in_order.count; song++)
            assert_ptr_equal(match_chart(&matches, song, 0), in_order.items[song]);
        ARRAY_SORT(&in_order, compare_levels);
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
        cmocka_unit_test_setup_teardown(sorts_and_filters, setup, teardown),
        cmocka_unit_test_setup_teardown(the_selection_holds_and_follows_taste, setup, teardown),
        cmocka_unit_test_setup_teardown(random_reaches_every_other_song, setup, teardown),
        cmocka_unit_test(a_large_library_is_in_the_order_that_a_plain_sort_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "library/library.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "library/cache.h"
#include "support/disk.h"
#include "support/songs.h"
#include "support/testing.h"

static void start_scan(Library *library, const char *folder, const char *inner)
{
    g_autofree char *root = g_build_filename(folder, inner, NULL);
    library_scan(library, &(Paths){.items = &root, .count = 1});
}

static ScanProgress finish_scan(Library *library)
{
    ScanProgress progress;
    for (library_update(library, &progress); progress.scanning; library_update(library, &progress))
        g_usleep(1000);
    return progress;
}

// "Title:charts" for each song, then "!name" for each problem.
static void assert_catalog(const Library *library, const char *expected)
{
    const Catalog *catalog = library_catalog(library);
    g_autoptr(GString) text = g_string_new(NULL);
    ARRAY_EACH (song, &catalog->songs)
        g_string_append_printf(text, "%s:%zu ", song->cards[0].chart->title, song->count);
    ARRAY_EACH (problem, &catalog->problems)
        g_string_append_printf(text, "!%s ", (*problem)->title);
    assert_string_equal(g_strchomp(text->str), expected);
}

// Starts afresh on the folder's "songs", and returns how many files had to be read.
static size_t restart(const char *folder, const char *expected)
{
    Library *library = library_open(folder);
    start_scan(library, folder, "songs");
    ScanProgress progress = finish_scan(library);
    assert_catalog(library, expected);
    require(!library_take_notice(library, &(Error){0}));
    library_close(library);
    return progress.read;
}

static char *path_in(const char *folder, const char *name)
{
    return g_build_filename(folder, name, NULL);
}

static void charts_are_grouped_and_broken_files_listed(void **folder)
{
    test_write_song(*folder, "songs/b/7k.json", (TestSong){"beta", .lanes = 7, .bpm = 60});
    test_write_song(*folder, "songs/b/hard.JSON", (TestSong){"Beta", .bpm = 480, .notes = 481});
    test_write_song(*folder, "songs/b/easy.json", (TestSong){.title = "Beta"});
    test_write_song(*folder, "songs/b/other.json", (TestSong){.title = "Alpha"});
    test_write_song(*folder, "songs/pack/caf\xe9/chart.json", (TestSong){.title = "Beta"});
    test_write_song(*folder, "songs/.hidden/chart.json", (TestSong){.title = "Hidden"});
    disk_write(*folder, "songs/b/cut.json", "{\"format\": 1, \"ti");
    disk_write(*folder, "songs/b/lane.json",
               "{\"format\": 1, \"lanes\": 4, \"notes\": [{\"ms\": 0, \"lane\": 7}]}");
    disk_write(*folder, "songs/b/tool.json", "{\"version\": 3}");
    disk_write(*folder, "songs/b/taiko.osu",
               "osu file format v14\n[General]\nMode: 1\n[HitObjects]\n256,192,1000,1,0\n");
    disk_write(*folder, "songs/b/half.osz", "PK\3\4");

    Library *library = library_open(*folder);
    start_scan(library, *folder, "songs");
    finish_scan(library);
    assert_catalog(library, "Alpha:1 Beta:3 Beta:1 !cut.json !half.osz !lane.json");
    const Catalog *catalog = library_catalog(library);
    require(g_str_has_prefix(catalog->problems.items[2]->problem, "notes[0].lane: 7"));
    const Card *beta = catalog->songs.items[1].cards;
    require(beta[0].chart->bpm == 120 && beta[1].chart->bpm == 480 && beta[2].chart->lanes == 7);
    require(beta[1].chart->notes == 481 && beta[1].chart->length_ms == 60000);
    assert_near(beta[1].chart->peak_density, 8, 0.6);
    assert_in_range(beta[1].chart->density[DENSITY_BINS / 2], 235, 255);
    assert_int_equal(catalog->lane_counts, 1 << 4 | 1 << 7);
    library_close(library);
    assert_int_equal(restart(*folder, "Alpha:1 Beta:3 Beta:1 !cut.json !half.osz !lane.json"), 0);
}

static void only_changed_files_are_read_again(void **folder)
{
    test_write_song(*folder, "songs/a.json", (TestSong){.title = "A"});
    test_write_song(*folder, "songs/b.json", (TestSong){.title = "B"});
    g_autofree char *a = path_in(*folder, "songs/a.json"), *b = path_in(*folder, "songs/b.json");
    struct timespec times[2] = {{1000, 0}, {1000, 0}};
    require(utimensat(AT_FDCWD, a, times, 0) == 0);
    assert_int_equal(restart(*folder, "A:1 B:1"), 2);
    assert_int_equal(restart(*folder, "A:1 B:1"), 0);

    test_write_song(*folder, "songs/a.json", (TestSong){.title = "Longer"});
    require(utimensat(AT_FDCWD, a, times, 0) == 0);
    assert_int_equal(restart(*folder, "B:1 Longer:1"), 1);
    test_write_song(*folder, "songs/a.json", (TestSong){.title = "Latest"});
    assert_int_equal(restart(*folder, "B:1 Latest:1"), 1);
    require(remove(b) == 0);
    assert_int_equal(restart(*folder, "Latest:1"), 0);
}

static void links_and_pipes_stop_nothing(void **folder)
{
    test_write_song(*folder, "songs/a/chart.json", (TestSong){.title = "A"});
    test_write_song(*folder, "elsewhere/chart.json", (TestSong){.title = "Linked"});
    const char *links[][2] = {{"..", "songs/a/loop"},
                              {"a", "songs/twice"},
                              {"../elsewhere", "songs/out"},
                              {"nowhere", "songs/gone.osu"},
                              {"self", "songs/self"}};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++) {
        g_autofree char *link = path_in(*folder, links[i][1]);
        require(symlink(links[i][0], link) == 0);
    }
    g_autofree char *pipe = path_in(*folder, "songs/pipe.json");
    require(mkfifo(pipe, 0666) == 0);
    restart(*folder, "A:1 Linked:1 !gone.osu !pipe.json");
}

static void an_unplugged_folder_comes_back_without_being_read(void **folder)
{
    test_write_song(*folder, "songs/a.json", (TestSong){.title = "A"});
    restart(*folder, "A:1");
    g_autofree char *songs = path_in(*folder, "songs"), *away = path_in(*folder, "away");
    require(rename(songs, away) == 0);
    restart(*folder, "!songs");
    require(mkdir(songs, 0777) == 0); // An empty mount point.
    restart(*folder, "");
    require(rename(away, songs) == 0);
    assert_int_equal(restart(*folder, "A:1"), 0);
}

static void the_latest_scan_wins_and_a_paused_one_can_be_closed(void **folder)
{
    test_write_song(*folder, "one/a.json", (TestSong){.title = "A"});
    test_write_song(*folder, "two/b.json", (TestSong){.title = "B"});
    Library *library = library_open(*folder);
    library_set_paused(library, true);
    start_scan(library, *folder, "one");
    start_scan(library, *folder, "two/b.json");
    library_set_paused(library, false);
    assert_int_equal(finish_scan(library).read, 1);
    assert_catalog(library, "B:1");
    library_set_paused(library, true);
    start_scan(library, *folder, "one");
    library_close(library);
}

static void assert_works_with_notice(const char *folder, const char *expected)
{
    Library *library = library_open(folder);
    start_scan(library, folder, "songs");
    finish_scan(library);
    assert_catalog(library, "A:1");
    Error notice;
    require(library_take_notice(library, &notice));
    assert_contains(notice.message, expected);
    library_close(library);
}

static void a_damaged_or_newer_cache_stops_nothing(void **folder)
{
    test_write_song(*folder, "songs/a.json", (TestSong){.title = "A"});
    disk_write(*folder, "library.db", "This is not a database, nor anything like one.");
    assert_works_with_notice(*folder, "set aside as library.db.damaged");
    assert_int_equal(restart(*folder, "A:1"), 0);

    disk_run_sql(*folder, "library.db", "DELETE FROM listings; PRAGMA user_version = 2");
    g_autofree char *before = disk_checksum(*folder, "library.db");
    assert_works_with_notice(*folder, "newer Notefall");
    g_autofree char *after = disk_checksum(*folder, "library.db");
    assert_string_equal(after, before);
}

static void format_1_is_read(void **folder)
{
    g_autofree char *sql = disk_text("tests/data/store", "library-1.sql");
    disk_run_sql(*folder, "library.db", sql);
    sqlite3 *db;
    Error err;
    assert_ok(cache_open(&db, *folder, &err), &err);
    Shelf shelf = shelf_make();
    g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
    cache_load(db, &shelf, files);
    const Listing *listing = g_hash_table_lookup(files, "/songs/a.osz");
    require(listing && listing->index == 2 && listing->lanes == 7 && listing->rating == 11.5);
    assert_string_equal(listing->member, "hard.osu");
    // Another version of the game listed it, so this one will read the file for itself.
    require(listing->stamp.size == STAMP_NEVER_MATCHES.size);
    shelf_free(&shelf);
    sqlite3_close(db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(charts_are_grouped_and_broken_files_listed),
        FOLDER_TEST(only_changed_files_are_read_again),
        FOLDER_TEST(links_and_pipes_stop_nothing),
        FOLDER_TEST(an_unplugged_folder_comes_back_without_being_read),
        FOLDER_TEST(the_latest_scan_wins_and_a_paused_one_can_be_closed),
        FOLDER_TEST(a_damaged_or_newer_cache_stops_nothing),
        FOLDER_TEST(format_1_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

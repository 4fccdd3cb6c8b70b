#include "library/library.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/formats.h"
#include "library/stars.h"
#include "support/big_charts.h"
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
        g_string_append_printf(text, "%s:%zu ", song->head->title, song->count);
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
    require(listing_stars(beta[1].chart, 1) > listing_stars(beta[0].chart, 1));
    assert_string_equal(key_mode_name(beta[2].key_mode).text, "7K");
    require(catalog->has_key_mode[beta[2].key_mode] &&
            !catalog->has_key_mode[beta[2].key_mode + 1]);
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

    disk_run_sql(*folder, "library.db", "DELETE FROM listings; PRAGMA user_version = 3");
    g_autofree char *before = disk_checksum(*folder, "library.db");
    assert_works_with_notice(*folder, "newer Notefall");
    g_autofree char *after = disk_checksum(*folder, "library.db");
    assert_string_equal(after, before);
}

#define STEPS(tags) tags "#BPMS:0=120;#NOTES:dance-single::Hard:9::\n1000\n0100\n0010\n0001\n;"
#define OSU(mode, title)                                                                           \
    "osu file format v14\n[General]\nMode: " mode "\n[Metadata]\nTitle:" title                     \
    "\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n0,500\n[HitObjects]\n64,192,1000,1,0\n"

static Library *scanned(const char *folder)
{
    Library *library = library_open(folder);
    start_scan(library, folder, "songs");
    finish_scan(library);
    return library;
}

static const Listing *first_chart(const Library *library)
{
    require(library_catalog(library)->cards.count > 0);
    return library_catalog(library)->cards.items->chart;
}

static void make_link(const char *folder, const char *target, const char *name)
{
    g_autofree char *path = path_in(folder, name);
    require(symlink(target, path) == 0);
}

static void a_linked_chart_is_listed_once_and_read_where_its_media_are(void **folder)
{
    const char *homes[] = {"songs/z", "elsewhere"};
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++) {
        g_autofree char *root = path_in(*folder, i ? "1" : "0"), *home = path_in(root, homes[i]);
        test_write_song(home, "chart.json", (TestSong){.title = "A"});
        disk_write(home, "song.ogg", "");
        disk_write(root, "songs/a/notes.txt", "");
        g_autofree char *chart = path_in(home, "chart.json");
        make_link(root, chart, "songs/a/link.json");
        for (int start = 0; start < 2; start++) {
            Library *library = scanned(root);
            assert_catalog(library, "A:1");
            assert_contains(first_chart(library)->path, homes[i]);
            library_close(library);
        }
    }
}

static void a_link_into_a_store_of_files_keeps_its_own_media(void **folder)
{
    test_write_song(*folder, "store/1234/1234.json", (TestSong){.title = "A"});
    disk_write(*folder, "songs/a/song.ogg", "");
    make_link(*folder, "../../store/1234/1234.json", "songs/a/chart.json");
    Library *library = scanned(*folder);
    assert_contains(first_chart(library)->path, "songs/a/chart.json");
    library_close(library);
}

static void media_that_appear_later_are_found(void **folder)
{
    disk_write(*folder, "songs/a/steps.sm", STEPS("#TITLE:A;#MUSIC:gone.ogg;"));
    assert_int_equal(restart(*folder, "A:1"), 1);
    disk_write(*folder, "songs/a/other.ogg", "OggS");
    Library *library = scanned(*folder);
    assert_string_equal(first_chart(library)->audio, "other.ogg");
    assert_string_equal(first_chart(library)->difficulty, "Hard 9");
    library_close(library);
    // Another chart is no reason to read this one again.
    disk_write(*folder, "songs/a/more.sm", STEPS("#TITLE:B;"));
    assert_int_equal(restart(*folder, "A:1 B:1"), 1);
    disk_write(*folder, "songs/a/steps.SSC",
               "#TITLE:C;#BPMS:0=120;#NOTEDATA:;"
               "#STEPSTYPE:dance-single;#NOTES:\n1000\n;");
    restart(*folder, "C:1");
}

static void another_revision_of_the_readers_reads_everything_again(void **folder)
{
    test_write_song(*folder, "songs/a.json", (TestSong){.title = "A"});
    restart(*folder, "A:1");
    disk_run_sql(*folder, "library.db",
                 "UPDATE listings SET title = 'Misread', read_by = replace(read_by, "
                 "'/" G_STRINGIFY(FORMATS_REVISION) "/', '/0/')");
    assert_int_equal(restart(*folder, "A:1"), 1);
}

static void write_zip(const char *folder, const char *name, const char *const *texts)
{
    ARRAY(ZipMember) members = {0};
    for (; *texts; texts += 2)
        ARRAY_PUSH(&members, (ZipMember){texts[0], {(char *)texts[1], strlen(texts[1])}});
    g_autofree char *path = path_in(folder, name);
    test_write_zip(path, members.items, members.count);
    ARRAY_FREE(&members);
}

static void packs_are_read_in_place_and_no_archive_goes_unmentioned(void **folder)
{
    disk_write(*folder, "songs/old.rar", "Rar!");
    write_zip(*folder, "songs/Big Pack.zip",
              (const char *[]){"One/a.sm", STEPS("#TITLE:One;"), "Two/b.sm", STEPS("#TITLE:Two;"),
                               "Bad/c.osu", "", NULL});
    write_zip(*folder, "songs/photos.zip", (const char *[]){"a.txt", "a", NULL});
    write_zip(*folder, "songs/taiko.osz", (const char *[]){"a.osu", OSU("1", "T"), NULL});
    write_zip(*folder, "songs/part.osz",
              (const char *[]){"a.osu", OSU("3", "Part"), "b.osu", "", NULL});
    const char *expected = "One:1 Part:1 Two:1 !c.osu !old.rar !part.osz !photos.zip !taiko.osz";
    assert_int_equal(restart(*folder, expected), 5);
    assert_int_equal(restart(*folder, expected), 0);

    Library *library = scanned(*folder);
    const Song *two = &library_catalog(library)->songs.items[2];
    assert_string_equal(two->pack->name, "Big Pack");
    Chart chart;
    Error err;
    assert_ok(formats_read_one(two->head->path, (size_t)two->head->index, &chart, &err), &err);
    assert_string_equal(chart.title, "Two");
    assert_near(listing_stars(two->head, 1.35), stars_of_chart(&chart, 1.35), 0.005);
    chart_free(&chart);

    g_autofree char *md5 = g_compute_checksum_for_string(G_CHECKSUM_MD5, OSU("3", "Part"), -1);
    assert_string_equal(two[-1].head->md5, md5);
    library_close(library);
}

static void a_folders_bms_charts_are_one_song(void **folder)
{
    const char *bms = "\"game\": \"bms\", \"scratch\": [0],";
    test_write_song(*folder, "songs/a/1.json",
                    (TestSong){"Song -Hyper-", "X / obj: Y", .lanes = 8, .more = bms});
    test_write_song(*folder, "songs/a/2.json", (TestSong){"Song", "X", .lanes = 8, .more = bms});
    test_write_song(*folder, "songs/a/3.json",
                    (TestSong){"(DP) Song", "X", .lanes = 8, .more = bms});
    test_write_song(*folder, "songs/b/1.json", (TestSong){"Other", .lanes = 8, .more = bms});
    restart(*folder, "Other:1 Song:3");
    test_write_song(*folder, "songs/a/4.json", (TestSong){"Song", "Z", .lanes = 8, .more = bms});
    test_write_song(*folder, "songs/a/5.json", (TestSong){"wip", "X", .lanes = 8, .more = bms});
    restart(*folder, "Other:1 Song:5");
    Library *library = scanned(*folder);
    assert_string_equal(key_mode_name(listing_key_mode(first_chart(library))).text, "7+1");
    library_close(library);
}

static void only_the_listed_folders_come_back_from_the_cache(void **folder)
{
    test_write_song(*folder, "songs/a/x.json", (TestSong){.title = "A"});
    test_write_song(*folder, "songs/ab/x.json", (TestSong){.title = "AB"});
    restart(*folder, "A:1 AB:1");
    Library *library = library_open(*folder);
    library_set_paused(library, true);
    start_scan(library, *folder, "songs/a");
    while (!library_update(library, &(ScanProgress){0}))
        g_usleep(1000);
    assert_catalog(library, "A:1");
    library_close(library);
}

static void lazers_folder_is_refused_with_advice(void **folder)
{
    disk_write(*folder, "osu/client.realm", "");
    disk_write(*folder, "osu/files/a", "");
    disk_write(*folder, "osu/exports/a", "");
    const char *names[] = {"osu", "osu/files", "osu/exports"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = path_in(*folder, names[i]);
        Error err = {0};
        assert_int_equal(library_check_path(path, &err), i == 2);
        require(i == 2 || strstr(err.message, "Export the sets"));
    }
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
        FOLDER_TEST(a_linked_chart_is_listed_once_and_read_where_its_media_are),
        FOLDER_TEST(a_link_into_a_store_of_files_keeps_its_own_media),
        FOLDER_TEST(media_that_appear_later_are_found),
        FOLDER_TEST(another_revision_of_the_readers_reads_everything_again),
        FOLDER_TEST(packs_are_read_in_place_and_no_archive_goes_unmentioned),
        FOLDER_TEST(a_folders_bms_charts_are_one_song),
        FOLDER_TEST(only_the_listed_folders_come_back_from_the_cache),
        FOLDER_TEST(lazers_folder_is_refused_with_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

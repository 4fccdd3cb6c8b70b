#include "library/collections.h"

#include "support/disk.h"
#include "support/testing.h"

static const Listing A = {.hash = {"aa"}}, B = {.hash = {"bb"}};

static Collections opened(const char *folder)
{
    Collections collections;
    Error err;
    assert_ok(collections_open(&collections, folder, &err), &err);
    return collections;
}

static bool set(Collections *collections, const char *name, const Listing *chart, bool included)
{
    return collections_set(collections, name, &(Listings){.items = &chart, .count = 1}, included,
                           &(Error){0});
}

// "name:ab" for each, as the next start finds them.
static void assert_stored(const char *folder, const char *expected)
{
    Collections collections = opened(folder);
    g_autoptr(GString) text = g_string_new(NULL);
    ARRAY_EACH (list, &collections.all)
        g_string_append_printf(text, "%s:%s%s ", list->name,
                               collection_has(list, &A.hash) ? "a" : "",
                               collection_has(list, &B.hash) ? "b" : "");
    collections_close(&collections);
    assert_string_equal(g_strchomp(text->str), expected);
}

static void version_1_is_read(void **folder)
{
    g_autofree char *sql = disk_text("tests/data/store", "collections-1.sql");
    disk_run_sql(*folder, "collections.db", sql);
    assert_stored(*folder, ":a empty: Warm-up:ab");
}

static void they_are_filled_renamed_and_deleted(void **folder)
{
    Collections lists = opened(*folder);
    require(set(&lists, FAVOURITES, &A, true) && set(&lists, "Café'); %s", &A, true));
    require(set(&lists, "CAFE'); %S", &B, true) && set(&lists, "b", &B, true));
    assert_stored(*folder, ":a b:b Café'); %s:ab");

    Error err;
    require(!collections_rename(&lists, lists.all.items[2].name, "B", &err));
    assert_contains(err.message, "called b already");
    assert_ok(collections_rename(&lists, lists.all.items[2].name, "Alps", &err), &err);
    assert_ok(collections_rename(&lists, "b", "B", &err), &err);
    require(set(&lists, FAVOURITES, &A, false));
    assert_stored(*folder, ": Alps:ab B:b");

    assert_ok(collections_delete(&lists, "Alps", &err), &err);
    require(set(&lists, "Alps", &B, true));
    g_autofree char *long_name = g_strnfill(COLLECTION_NAME_BYTES + 1, 'x');
    require(!set(&lists, long_name, &A, true));
    assert_stored(*folder, ": Alps:b B:b");
    collections_close(&lists);
}

static void two_copies_of_the_game_keep_each_others_changes(void **folder)
{
    Collections one = opened(*folder), other = opened(*folder);
    require(set(&one, FAVOURITES, &A, true) && set(&other, FAVOURITES, &B, true));
    assert_stored(*folder, ":ab");
    collections_close(&one);
    collections_close(&other);
}

static void a_newer_file_is_left_alone_and_a_damaged_one_set_aside(void **folder)
{
    disk_run_sql(*folder, "collections.db", "PRAGMA user_version = 2");
    g_autofree char *before = disk_checksum(*folder, "collections.db");
    Collections lists;
    require(!collections_open(&lists, *folder, &(Error){0}));
    require(!set(&lists, FAVOURITES, &A, true) && !collection_has(lists.all.items, &A.hash));
    collections_close(&lists);
    g_autofree char *after = disk_checksum(*folder, "collections.db");
    assert_string_equal(after, before);

    disk_write(*folder, "collections.db", "This is not a database, nor anything like one.");
    require(!collections_open(&lists, *folder, &(Error){0}) && set(&lists, FAVOURITES, &A, true));
    collections_close(&lists);
    require(disk_exists(*folder, "collections.db.damaged"));
    assert_stored(*folder, ":a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(version_1_is_read),
        FOLDER_TEST(they_are_filled_renamed_and_deleted),
        FOLDER_TEST(two_copies_of_the_game_keep_each_others_changes),
        FOLDER_TEST(a_newer_file_is_left_alone_and_a_damaged_one_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

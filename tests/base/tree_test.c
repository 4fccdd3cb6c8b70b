#include "base/tree.h"

#include <string.h>
#include <unistd.h>

#include "support/big_charts.h"
#include "support/disk.h"
#include "support/testing.h"

#define MANY 200
#define THREADS 4

static const char *const NAMES[] = {"b.OGG", "A.ogg", "a.ogg", ".hidden.ogg", "Art/Ünï.png"};

// The same files as "skin/" and as "skin.zip". Each holds its own name.
static void write_both(const char *folder, const char *const *names, size_t count)
{
    g_autofree ZipMember *members = g_new(ZipMember, count);
    g_autofree char *unpacked = g_build_filename(folder, "skin", NULL);
    for (size_t i = 0; i < count; i++) {
        members[i] = (ZipMember){names[i], {(char *)names[i], strlen(names[i])}};
        disk_write(unpacked, names[i], names[i]);
    }
    g_autofree char *zip = g_build_filename(folder, "skin.zip", NULL);
    test_write_zip(zip, members, count);
}

static TreeEntry *open_skin(const char *folder, bool packed, TreeReach reach)
{
    g_autofree char *path = g_build_filename(folder, packed ? "skin.zip" : "skin", NULL);
    Error err;
    TreeEntry *top = tree_open(path, reach, &err);
    assert_ok(top, &err);
    return top;
}

static bool leads_to(TreeEntry *folder, const char *name, const char *content)
{
    const TreeEntry *file = tree_find(folder, name);
    Bytes bytes = {0};
    bool same =
        file && tree_read(file, SIZE_MAX, &bytes, &(Error){0}) && strcmp(bytes.data, content) == 0;
    bytes_free(&bytes);
    return same;
}

static void a_folder_and_a_zip_answer_alike(void **state)
{
    write_both(*state, NAMES, G_N_ELEMENTS(NAMES));
    for (int packed = 0; packed < 2; packed++) {
        TreeEntry *top = open_skin(*state, packed, TREE_CONFINED);
        require(leads_to(top, "art\\üNÏ.PNG", "Art/Ünï.png"));
        require(leads_to(top, "a.ogg", "a.ogg") && leads_to(top, "A.ogg", "A.ogg"));
        require(leads_to(tree_find(top, "ART"), "./../B.ogg", "b.OGG"));
        require(!tree_find(top, "c.ogg") && !tree_find(top, "a.ogg/a.ogg"));
        require(tree_is_folder(tree_find(top, "art")) && !tree_is_folder(tree_find(top, "a.ogg")));

        const TreeEntries *sounds = tree_list(top, ".Ogg");
        require(sounds->count == 3 && tree_list(top, NULL)->count == 4);
        assert_string_equal(tree_name(sounds->items[2]), "b.OGG");
        assert_int_equal(tree_list(top, ".wav")->count, 0);
        tree_close(top);
    }
}

static void a_confined_folder_cannot_be_left(void **state)
{
    write_both(*state, NAMES, G_N_ELEMENTS(NAMES));
    g_autofree char *outside = test_write_file(*state, "skin-2/letter", "private");
    g_autofree char *out = g_build_filename(*state, "skin", "out", NULL);
    g_autofree char *in = g_build_filename(*state, "skin", "in", NULL);
    require(symlink("../skin-2", out) == 0 && symlink("a.ogg", in) == 0);
    const char *ways[] = {outside, "../skin-2/letter", "art/../../skin-2/letter", "OUT/letter"};
    for (TreeReach reach = TREE_OPEN_ENDED; reach <= TREE_CONFINED; reach++) {
        TreeEntry *top = open_skin(*state, false, reach);
        for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
            assert_int_equal(leads_to(top, ways[i], "private"), reach == TREE_OPEN_ENDED);
        require(leads_to(top, "in", "a.ogg"));
        tree_close(top);
    }
}

static void *read_many(void *top)
{
    for (int i = 0; i < MANY; i++) {
        g_autofree char *asked = g_strdup_printf("%d/S%d.wav", i % 7, i);
        g_autofree char *stored = g_ascii_strdown(asked, -1);
        if (!leads_to(top, asked, stored))
            return NULL;
    }
    return top;
}

static void threads_share_one_tree(void **state)
{
    g_auto(GStrv) names = g_new0(char *, MANY + 1);
    for (int i = 0; i < MANY; i++)
        names[i] = g_strdup_printf("%d/s%d.wav", i % 7, i);
    write_both(*state, (const char *const *)names, MANY);
    for (int packed = 0; packed < 2; packed++) {
        TreeEntry *top = open_skin(*state, packed, TREE_OPEN_ENDED);
        GThread *threads[THREADS];
        for (int i = 0; i < THREADS; i++)
            threads[i] = g_thread_new("reader", read_many, top);
        for (int i = 0; i < THREADS; i++)
            assert_non_null(g_thread_join(threads[i]));
        tree_close(top);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_folder_and_a_zip_answer_alike),
        FOLDER_TEST(a_confined_folder_cannot_be_left),
        FOLDER_TEST(threads_share_one_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

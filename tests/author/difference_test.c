// difference_test.c: where in the song an undone or redone edit lies.
#include "author/model/difference.h"
#include "support/editing.h"

// A beat is a second.
static const char CHART[] =
    "{'format': 1, 'title': 'T', 'lanes': 4, 'audio': 'a.ogg',"
    " 'bpm': [{'beat': 0, 'bpm': 60}, {'beat': 100, 'bpm': 60.0}],"
    " 'scrolls': [{'speeds': [{'beat': 5, 'speed': 2}, {'ms': 70000, 'speed': 3}]}],"
    " 'notes': [{'beat': 10, 'lane': 0}, {'beat': 20, 'lane': 1, 'tail': {'beat': 41}},"
    " {'beat': 40, 'lane': 2}, {'beat': 60, 'lane': 3}]}";

TEST(a_change_is_found_unless_it_is_in_sight)
{
    const struct {
        const char *old, *new;
        double ms, undone_ms;
    } changes[] = {
        {"'lane': 0", "'lane': 1", 10000, 10000},
        {"'beat': 10,", "'beat': 12,", 12000, 10000},
        {", {'beat': 60, 'lane': 3}", "", 60000, 60000},
        {"{'beat': 10, 'lane': 0}, ", "", 10000, 10000},
        {"'speed': 3", "'speed': 4", 70000, 70000},
        {"'bpm': 60.0", "'bpm': 61", 100000, 100000},
        {"'lane': 2", "'lane': 3", NAN, NAN},
        {"'lane': 1", "'lane': 0", NAN, NAN},   // Its tail is in sight,
        {"'bpm': 60}", "'bpm': 61}", NAN, NAN}, // and this tempo is in force.
        {"'title': 'T'", "'title': 'U'", NAN, NAN},
    };
    const Range sight = {39000, 42000};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        Editing *editing = editing_open("a.json", CHART);
        Node *before = editing->document.compiled.root;
        g_autoptr(GString) text = g_string_new(CHART);
        assert_int_equal(g_string_replace(text, changes[i].old, changes[i].new, 1), 1);
        assert_true(editing_save_outside(editing, text->str));
        Node *after = editing->document.compiled.root;
        double ms = difference_outside(before, after, &editing->chart.tempo, sight);
        double undone_ms = difference_outside(after, before, &editing->chart.tempo, sight);
        assert_near(fmax(ms, -1), fmax(changes[i].ms, -1), 0);
        assert_near(fmax(undone_ms, -1), fmax(changes[i].undone_ms, -1), 0);
        editing_close(editing);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_change_is_found_unless_it_is_in_sight)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

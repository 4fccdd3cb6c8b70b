#include "author/selection.h"

#include "support/charts.h"
#include "support/testing.h"

#define HEAD "{'format':1,'lanes':2,'notes':["
#define UNSORTED "{'ms':30,'lane':0},{'ms':10,'lane':1},{'ms':10,'lane':0},{'ms':20,'lane':0}]}"

TEST(notes_are_stepped_through_by_time_and_lane)
{
    Chart chart;
    test_chart_parse(&chart, HEAD UNSORTED);
    assert_int_equal(note_first_from(&chart, 10), 2);
    assert_int_equal(note_first_from(&chart, 31), NO_NOTE);
    assert_int_equal(note_stepped(&chart, 2, 1), 1);
    assert_int_equal(note_stepped(&chart, 0, -1), 3);
    assert_int_equal(note_stepped(&chart, 0, 1), NO_NOTE);
    assert_int_equal(note_stepped(&chart, 2, -1), NO_NOTE);
    chart_free(&chart);
}

TEST(a_selection_keeps_its_notes_when_their_indexes_change)
{
    Chart before;
    test_chart_parse(&before, HEAD UNSORTED);
    Selection selection = {0};
    selection_set_range(&selection, &before, (Range){10, 20});
    selection_remove(&selection, 2);
    selection_add(&selection, 0);
    selection_add(&selection, 0);
    assert_int_equal(selection.count, 3);
    assert_int_equal(selection_first(&selection, &before), 1);
    assert_int_equal(selection_last(&selection, &before), 0);

    selection_carry_over(&selection, &(NoteMoves){(int32_t[]){2, NO_NOTE, 1, 0}, 4, 4});
    assert_int_equal(selection.count, 2);
    assert_memory_equal(selection.items, ((uint32_t[]){0, 2}), 2 * sizeof(uint32_t));
    ARRAY_FREE(&selection);
    chart_free(&before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_stepped_through_by_time_and_lane),
        cmocka_unit_test(a_selection_keeps_its_notes_when_their_indexes_change),
    };
    return cmocka_run_group_tests_name("selection", tests, NULL, NULL);
}

// key_marks_test.c: where a replay's presses and releases are shown.
#include "support/charts.h"
#include "support/testing.h"

#define CHART                                                                                      \
    "{'format': 1, 'lanes': 4, 'scrolls': [{}, {'initial_speed': 0.1}],"                           \
    "'templates': [{'speed': 0.5}], 'notes': [{'ms': 1000, 'lane': 0},"                            \
    "{'ms': 1000, 'lane': 1, 'template': 0, 'tail': {'ms': 1400}},"                                \
    "{'ms': 5000, 'lane': 3, 'scroll': 1}]}"

static KeyEvent KEYS[] = {{700, 2, true},   {750, 2, false},  {950, 1, true},  {1030, 0, true},
                          {1080, 0, false}, {1100, 1, false}, {5010, 3, true}, {5100, 3, false}};

static void assert_mark(const KeyMark *mark, int lane, double down_pos, int down_grade,
                        double up_pos, int up_grade)
{
    assert_int_equal(mark->lane, lane);
    assert_near(mark->down_pos, down_pos, 1e-12);
    assert_int_equal(mark->down_grade, down_grade);
    assert_near(mark->up_pos, up_pos, 1e-12);
    assert_int_equal(mark->up_grade, up_grade);
}

TEST(marks_move_with_their_notes_and_only_a_replay_has_them)
{
    Chart chart;
    test_chart_parse(&chart, CHART);
    Motion motion;
    motion_build(&motion, &chart);
    Run run;
    run_replay(&run, &chart, run_setup_default(),
               &(KeyEvents){KEYS, G_N_ELEMENTS(KEYS), G_N_ELEMENTS(KEYS)});
    Frame frame = {0};
    frame_build(&frame, &run, &motion, frame_time_at(500, 1));
    const KeyMark *marks = frame.key_marks.items;
    require(frame.key_marks.count == 4);
    assert_mark(&marks[0], 0, 0.53, GRADE_GREAT, 0.58, UNGRADED);
    assert_mark(&marks[1], 1, 0.225, GRADE_GOOD, 0.3, GRADE_MISS);
    assert_mark(&marks[2], 2, 0.2, GRADE_MISS, 0.25, UNGRADED);
    assert_mark(&marks[3], 3, 0.451, GRADE_PERFECT, 0.46, UNGRADED);

    frame_build(&frame, &run, &motion, frame_time_at(1500, 1));
    require(frame.key_marks.count == 1);
    assert_mark(&marks[0], 3, 0.351, GRADE_PERFECT, 0.36, UNGRADED);
    run_free(&run);

    run_start(&run, &chart, run_setup_default());
    run_key(&run, KEYS[0]);
    run_advance(&run, 720);
    frame_build(&frame, &run, &motion, frame_time_at(720, 1));
    assert_int_equal(frame.key_marks.count, 0);
    frame_free(&frame);
    run_free(&run);
    motion_free(&motion);
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_move_with_their_notes_and_only_a_replay_has_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

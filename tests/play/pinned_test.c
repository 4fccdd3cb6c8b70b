// What rules version 1 gave in the first release. Stored scores rest on it, so a difference here is
// a fault in the code and never a reason to renew the expected values.
#include "formats/formats.h"
#include "play/frame.h"
#include "store/replay.h"
#include "support/disk.h"
#include "support/testing.h"

#define PINNED "tests/data/pinned"

static void append_log(GString *out, const Run *run)
{
    static const char *const CAUSES[] = {"press", "release", "no-key"};
    ARRAY_EACH (entry, &run->log)
        g_string_append_printf(out, "%.3f lane %d note %u %s %s %s %+.3f combo %u%s\n", entry->ms,
                               entry->lane, entry->note, entry->is_tail ? "tail" : "head",
                               GRADE_NAMES[entry->grade], CAUSES[entry->cause], entry->error_ms,
                               entry->totals.combo, entry->by_autoplay ? " autoplay" : "");
}

static void append_frames(GString *out, const Run *run, int step_ms)
{
    Motion motion;
    motion_build(&motion, run->chart);
    Frame frame = {0};
    for (int ms = 0; ms < run->chart->last_ms + 1500; ms += step_ms) {
        frame_build(&frame, run, &motion, frame_time_at(ms, 1.5));
        g_string_append_printf(out, "%d score %u accuracy %.9f keys ", ms, frame.score,
                               frame.accuracy);
        for (int lane = 0; lane < frame.lanes; lane++)
            g_string_append_c(out, frame.keys[lane].down ? '#' : '-');
        ARRAY_EACH (note, &frame.notes)
            g_string_append_printf(out, ", %u %s %.4f %.4f", note->index,
                                   NOTE_STATE_NAMES[note->state], note->pos + 0.0,
                                   note->tail_pos + 0.0);
        g_string_append_c(out, '\n');
    }
    frame_free(&frame);
    motion_free(&motion);
}

static void assert_pinned(const GString *actual, const char *name)
{
    g_autofree char *expected = disk_text(PINNED, name);
    g_auto(GStrv) ours = g_strsplit(actual->str, "\n", -1);
    g_auto(GStrv) theirs = g_strsplit(expected, "\n", -1);
    for (size_t i = 0; ours[i] && theirs[i]; i++)
        assert_string_equal(ours[i], theirs[i]);
    assert_int_equal(g_strv_length(ours), g_strv_length(theirs));
}

TEST(a_replay_gives_its_log_and_its_frames)
{
    Chart chart;
    Run run;
    Error err;
    assert_ok(formats_read_one(PINNED "/chart.json", 0, &chart, &err), &err);
    assert_ok(replay_load_run(PINNED "/replay.json", &chart, &run, &err), &err);
    g_autoptr(GString) log = g_string_new(NULL), frames = g_string_new(NULL);
    append_log(log, &run);
    append_frames(frames, &run, 250);
    assert_pinned(log, "log.txt");
    assert_pinned(frames, "frames.txt");
    run_free(&run);
    chart_free(&chart);
}

// Notes stack and holds overlap, and keys on a grid fall on the edges of windows and on ties.
static void make_crowd(Chart *chart, KeyEvents *events, GRand *random)
{
    chart_init(chart);
    chart->lanes = g_rand_int_range(random, 1, 4);
    int grid_ms = g_rand_int_range(random, 1, 120);
    for (int i = 0; i < 80; i++) {
        int ms = g_rand_int_range(random, 0, 4000) / grid_ms * grid_ms;
        int lane = g_rand_int_range(random, 0, chart->lanes);
        int kind = g_rand_int_range(random, -3, NOTE_KIND_COUNT);
        Note note = note_make(ms, lane, (NoteKind)MAX(kind, NOTE_TAP));
        if (kind == NOTE_HOLD || (kind == NOTE_MINE && g_rand_boolean(random)))
            note_set_tail(&note, ms + g_rand_int_range(random, 1, 600));
        ARRAY_PUSH(&chart->notes, note);
    }
    for (int i = 0; i < 240; i++) {
        double ms = g_rand_int_range(random, -400, 9000) / 2.0;
        uint8_t lane = (uint8_t)g_rand_int_range(random, 0, chart->lanes);
        ARRAY_PUSH(events, (KeyEvent){ms, lane, g_rand_boolean(random)});
    }
    ARRAY_SORT(events, compare_leading_double);
    Error err;
    assert_ok(chart_finish(chart, &err), &err);
}

TEST(crowded_charts_give_their_logs_and_frames)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Chart chart;
        KeyEvents events = {0};
        make_crowd(&chart, &events, random);
        RunSetup setup = run_setup_default();
        setup.rate = seed % 2 ? 1 : g_rand_int_range(random, 10, 41) / 20.0;
        setup.lane_mod = (LaneMod)(seed % 3);
        setup.shuffle_seed = seed;
        setup.from_ms = seed % 5 ? setup.from_ms : 1500;
        Run run;
        run_replay(&run, &chart, setup, &events);
        append_log(all, &run);
        append_frames(all, &run, 700);
        run_free(&run);
        ARRAY_FREE(&events);
        chart_free(&chart);
    }
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, all->str, -1);
    assert_string_equal(digest, "4d35939c6cb34291b451cb4e2b85c640");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_gives_its_log_and_its_frames),
        cmocka_unit_test(crowded_charts_give_their_logs_and_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

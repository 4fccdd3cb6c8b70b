// round_trip_test.c: what is written for osu! and Quaver, read back by the readers of their files.
#include "chart/bars.h"
#include "export/osu/osu.h"
#include "export/quaver/bake.h"
#include "export/quaver/quaver.h"
#include "support/charts.h"
#include "support/imports.h"

typedef bool Writer(const Chart *chart, GString *out, Warnings *warnings, Error *err);

// The warnings go into the source's own list.
static const Chart *read_back(Writer *write, Chart *source)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Error err;
    assert_ok(write(source, text, &source->warnings, &err), &err);
    return test_import(write == osu_export ? "a.osu" : "a.qua", text->str);
}

static void finish(Chart *chart)
{
    Error err;
    assert_ok(chart_finish(chart, &err), &err);
}

// Puts the notes on whole ms and in the order of an import, with no fakes and no two in one place.
static void settle_notes(Chart *chart, bool with_mines)
{
    ARRAY_EACH (note, &chart->notes) {
        note->head.ms = round(note->head.ms);
        note->tail.ms = round(note->tail.ms);
    }
    chart_sort_notes(chart);
    Note *notes = chart->notes.items;
    size_t kept = 0;
    ARRAY_EACH (note, &chart->notes)
        if (note->kind != NOTE_FAKE && (with_mines || note->kind != NOTE_MINE) &&
            note->tail.ms > 0 && (kept == 0 || notes[kept - 1].head.ms != note->head.ms))
            notes[kept++] = *note;
    chart->notes.count = kept;
    finish(chart);
}

// Returns how many heads were on screen.
static size_t compare_heads(const Chart *source, const Chart *copy, GRand *random, double tolerance,
                            guint32 seed)
{
    Motion wanted, got;
    motion_build(&wanted, source);
    motion_build(&got, copy);
    Range window = {source->window_low, source->window_high};
    size_t seen = 0;
    assert_int_equal(copy->notes.count, source->notes.count);
    for (uint32_t i = 0; i < source->notes.count; i++) {
        const Note *note = &source->notes.items[i], *other = &copy->notes.items[i];
        require(note->head.ms == other->head.ms && note->tail.ms == other->tail.ms);
        require(note->lane == other->lane && note->kind == other->kind);
        for (int probe = 0; probe < 300; probe++) {
            double reach_ms = probe % 3 ? 1500 : note->head.ms + 3000;
            // Just before a jump the written tape is in its burst, so the probes keep off whole ms.
            double ms = floor(note->head.ms + g_rand_double_range(random, -reach_ms, 999)) + 0.5;
            double position = motion_position(&wanted, i, END_HEAD, ms, 1);
            double written = motion_position(&got, i, END_HEAD, ms, 1);
            bool appeared = ms >= note->appear_ms;
            bool shown = appeared && range_meets(range_of(position), window);
            seen += shown;
            if ((shown || range_meets(range_of(written), window)) &&
                !(appeared && fabs(written - position) <= tolerance))
                fail_test("seed %u: note %u at %g ms is at %.9g, not %.9g", seed, i, ms, written,
                          position);
        }
    }
    motion_free(&wanted);
    motion_free(&got);
    return seen;
}

TEST(quaver_shows_every_head_where_it_was)
{
    size_t seen = 0;
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Chart chart;
        test_chart_random(&chart, random, 30);
        settle_notes(&chart, true);
        seen += compare_heads(&chart, read_back(quaver_export, &chart), random, 0.005, seed);
        chart_free(&chart);
    }
    assert_true(seen > 30000);
}

static void add_forward_scroll(Chart *chart, GRand *random)
{
    const double speeds[] = {1, 1, 0.5, 3, 10, 10.5, 0.01, 0.004, 1e-6, 50, 4e6};
    const int count = G_N_ELEMENTS(speeds);
    Scroll scroll = {.initial_speed = speeds[g_rand_int_range(random, 0, count)]};
    for (int i = g_rand_int_range(random, -2, 12); i > 0; i--)
        ARRAY_PUSH(&scroll.speeds, (SpeedChange){g_rand_double_range(random, -500, 20000),
                                                 speeds[g_rand_int_range(random, 0, count)],
                                                 g_rand_int_range(random, 0, 4) ? 0 : 700});
    ARRAY_PUSH(&chart->scrolls, scroll);
    ARRAY_EACH (note, &chart->notes)
        note->scroll_index = 0;
}

TEST(osu_shows_any_positive_speed_exactly)
{
    size_t seen = 0;
    for (guint32 seed = 0; seed < 80; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Chart chart;
        test_chart_even(&chart, 40, 450);
        chart.tempo.first_beat_ms = g_rand_double_range(random, -300, 3000);
        for (int i = 1; i <= (int)(seed % 4); i++)
            ARRAY_PUSH(&chart.tempo.points,
                       (TempoPoint){.beat = 9.5 * i, g_rand_double_range(random, 40, 400)});
        add_forward_scroll(&chart, random);
        settle_notes(&chart, false);
        seen += compare_heads(&chart, read_back(osu_export, &chart), random, 1e-6, seed);
        chart_free(&chart);
    }
    assert_true(seen > 100000);
}

static void for_both(const char *json, void (*check)(const Chart *copy))
{
    Writer *const writers[] = {osu_export, quaver_export};
    for (size_t i = 0; i < G_N_ELEMENTS(writers); i++) {
        Chart chart;
        test_chart_parse(&chart, json);
        check(read_back(writers[i], &chart));
        chart_free(&chart);
    }
}

static void check_bars(const Chart *copy)
{
    assert_bars(copy, "100 2100 5100 9100 12100 15100 17600 20100");
    assert_near(tempo_bpm_at(&copy->tempo, 3200), 60, 1e-9);
    assert_near(test_distance(copy, 0, 1000), 19100, 1e-6);
}

TEST(bars_outlast_a_change_of_tempo_within_one)
{
    for_both("{'format': 1, 'lanes': 4, 'first_beat_ms': 100,"
             "'bpm': [{'beat': 0, 'bpm': 120}, {'beat': 6, 'bpm': 60}],"
             "'meters': [{'beat': 12, 'beats': 3}, {'beat': 18, 'beats': 2.5}],"
             "'notes': [{'ms': 20100, 'lane': 0}]}",
             check_bars);
}

static void check_times_and_text(const Chart *copy)
{
    assert_notes(copy, "949:0 1949..1950:3");
    assert_near(copy->preview_ms, 449, 0);
    assert_string_equal(copy->title, "a: \"b\" [HitObjects] # 曲 \\");
    assert_string_equal(copy->tags, "x y");
    require(copy->sounds.count == 1 && copy->notes.items->sound_count == 1);
    assert_near(copy->sounds.items->ms, 249, 0.5);
    assert_near(copy->sounds.items->use.volume, 0.5, 0);
    assert_string_equal(copy->samples.items[copy->sounds.items->use.sample], "b c.ogg");
    SampleUse use = copy->note_sounds.items[copy->notes.items->sound_first];
    assert_string_equal(copy->samples.items[use.sample], "a.wav");
    assert_near(use.volume, 0.8, 0);
}

TEST(times_count_from_the_first_sample_and_text_stays_text)
{
    for_both("{'format': 1, 'lanes': 4, 'audio': 'a.mp3', 'audio_offset_ms': 51.2, 'tags': 'x y',"
             "'title': 'a: \\'b\\'\\n[HitObjects] # 曲 \\\\', 'preview_ms': 500,"
             "'samples': ['a.wav', 'b c.ogg'], 'sounds': [{'ms': 300, 'sample': 1, 'volume': 0.5}],"
             "'notes': [{'ms': 2000, 'lane': 3, 'tail': {'ms': 2000.2}},"
             "{'ms': 1000, 'lane': 0, 'sound': {'sample': 0, 'volume': 0.8}}]}",
             check_times_and_text);
}

static void check_quiet(const Chart *copy)
{
    assert_near(copy->note_sounds.items->volume, 0, 0.05);
}

TEST(a_silent_keysound_does_not_become_a_loud_one)
{
    for_both("{'format': 1, 'lanes': 4, 'samples': ['a.wav'],"
             "'notes': [{'ms': 1000, 'lane': 0, 'sound': {'sample': 0, 'volume': 0}}]}",
             check_quiet);
}

TEST(quaver_is_told_how_bodies_are_drawn_and_that_there_are_mines)
{
    Chart chart;
    test_chart_parse(&chart, "{'format': 1, 'lanes': 4, 'notes': [{'ms': 1, 'lane': 0}]}");
    for (int both = 0; both <= 1; both++) {
        chart.swept_holds = both;
        chart.notes.items->kind = both ? NOTE_MINE : NOTE_TAP;
        g_autoptr(GString) text = g_string_new(NULL);
        Error err;
        assert_ok(quaver_export(&chart, text, &chart.warnings, &err), &err);
        assert_int_equal(g_str_has_prefix(text->str, "QuaVersion: 1\n"), both);
        assert_int_equal(test_import("a.qua", text->str)->swept_holds, both);
    }
    chart_free(&chart);
}

TEST(each_loss_is_a_warning_that_names_its_first_note)
{
    const char *json =
        "{'format': 1, 'lanes': 4, 'samples': ['a.wav'], 'voices': 'one', 'scratch': [0, 3],"
        "'scrolls': [{'speeds': [{'ms': 1500, 'speed': -1}], 'zooms': [{'ms': 10, 'zoom': 2}]}],"
        "'templates': [{'type': 'absolute', 'x': 1, 'speed': [[0, 1], [500, 3]]}],"
        "'tracks': [{'lanes': [1], 'x': {'value': 1}}], 'notes': ["
        "{'ms': 900, 'lane': 0, 'kind': 'fake'}, {'ms': 800, 'lane': 0, 'kind': 'fake'},"
        "{'ms': 700, 'lane': 0, 'kind': 'mine'}, {'ms': -90, 'lane': 3, 'tail': {'ms': 0}},"
        "{'ms': 2000, 'lane': 1, 'template': 0, 'tail': {'ms': 2400}},"
        "{'ms': 3000, 'lane': 2, 'sound': [0, {'sample': 0, 'volume': 2}]}]}";
    Chart chart;
    test_chart_parse(&chart, json);
    read_back(osu_export, &chart);
    assert_warnings(&chart, "lost-fakes lost-mines lost-axes lost-stage lost-volume lost-voices "
                            "lost-motion lost-scratch lost-zoom lost-sounds lost-reversal "
                            "lazer-speed");
    assert_int_equal(chart.warnings.items->note, 1);
    assert_contains(chart.warnings.items->message, "notes[1] at 0:00.800 and 1 more: fakes");
    assert_int_equal(chart.warnings.items[2].note, 4);
    warnings_free(&chart.warnings);
    read_back(quaver_export, &chart);
    assert_warnings(&chart, "lost-fakes lost-axes lost-stage lost-volume lost-voices "
                            "lost-tail-motion lost-absolute lost-tail lost-scratch");
    chart_free(&chart);
}

TEST(quavers_scratch_lane_comes_last)
{
    Chart chart;
    test_chart_parse(&chart, "{'format': 1, 'lanes': 8, 'scratch': [0], 'notes': ["
                             "{'ms': 1, 'lane': 0}, {'ms': 2, 'lane': 1}, {'ms': 3, 'lane': 7}]}");
    const Chart *copy = read_back(quaver_export, &chart);
    assert_notes(copy, "1:7 2:0 3:6");
    assert_int_equal(copy->scratch, 1 << 7);
    chart_free(&chart);
}

TEST(osu_keeps_a_scratch_or_says_that_it_does_not)
{
    for (int lanes = 4; lanes <= 9; lanes++) {
        g_autofree char *json = g_strdup_printf(
            "{'format': 1, 'lanes': %d, 'scratch': [0], 'notes': [{'ms': 1, 'lane': 0}]}", lanes);
        Chart chart;
        test_chart_parse(&chart, json);
        bool kept = lanes == 6 || lanes == 8;
        assert_int_equal(read_back(osu_export, &chart)->scratch, kept);
        assert_warnings(&chart, kept ? "" : "lost-scratch");
        chart_free(&chart);
    }
}

TEST(what_a_game_would_refuse_is_an_error)
{
    const struct {
        Writer *write;
        int lanes;
        const char *message;
    } cases[] = {{osu_export, 11, "this chart has 11"},
                 {quaver_export, 12, "this chart has 12"},
                 {quaver_export, 4, "no notes"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Chart chart;
        test_chart_even(&chart, 0, 0);
        chart.lanes = cases[i].lanes;
        g_autoptr(GString) text = g_string_new(NULL);
        Error err;
        assert_false(cases[i].write(&chart, text, &chart.warnings, &err));
        assert_contains(err.message, cases[i].message);
        chart_free(&chart);
    }
}

TEST(baking_stops_when_its_steps_run_out)
{
    Chart chart;
    test_chart_parse(
        &chart,
        "{\"format\": 1, \"lanes\": 1, \"templates\": [{\"speed\": [[[0, 0.4], [250, 0.4], [250, "
        "2.5], [500, 2.5]]]}], \"notes\": [{\"ms\": 5000, \"lane\": 0, \"template\": 0}]}");
    Motion motion;
    motion_build(&motion, &chart);
    size_t plenty = 100000, few = 3;
    Tape whole, cut;
    bake_note(&whole, &motion, 0, 5000, &plenty);
    bake_note(&cut, &motion, 0, 5000, &few);
    assert_in_range(plenty, 95000, 99900);
    assert_int_equal(few, 0);
    require(cut.steps.count < whole.steps.count);
    tape_free(&whole);
    tape_free(&cut);
    motion_free(&motion);
    chart_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quaver_shows_every_head_where_it_was),
        cmocka_unit_test(osu_shows_any_positive_speed_exactly),
        cmocka_unit_test(bars_outlast_a_change_of_tempo_within_one),
        cmocka_unit_test(times_count_from_the_first_sample_and_text_stays_text),
        cmocka_unit_test(a_silent_keysound_does_not_become_a_loud_one),
        cmocka_unit_test(quaver_is_told_how_bodies_are_drawn_and_that_there_are_mines),
        cmocka_unit_test(each_loss_is_a_warning_that_names_its_first_note),
        cmocka_unit_test(quavers_scratch_lane_comes_last),
        cmocka_unit_test(osu_keeps_a_scratch_or_says_that_it_does_not),
        cmocka_unit_test(baking_stops_when_its_steps_run_out),
        cmocka_unit_test(what_a_game_would_refuse_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

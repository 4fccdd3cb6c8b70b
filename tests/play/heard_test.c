#include "play/heard.h"

#include <math.h>

#include "play/voices.h"
#include "support/charts.h"
#include "support/imports.h"

#define NOTES                                                                                      \
    "'format': 1, 'lanes': 2, 'samples': ['a', 'b', 'c'], 'sounds': [{'ms': 1000, 'sample': 2}],"  \
    "'notes': [{'ms': 1000, 'lane': 0, 'sound': [0, {'sample': 1, 'volume': 0.5}]},"               \
    "  {'ms': 2000, 'lane': 0, 'sound': 1, 'tail': {'ms': 2500}}, {'ms': 3000, 'lane': 1},"        \
    "  {'ms': 4000, 'lane': 0, 'sound': 2, 'kind': 'mine'},"                                       \
    "  {'ms': 5000, 'lane': 0, 'sound': 2, 'kind': 'fake'}]"
#define WITH_SONG "{'audio': 'song.ogg', " NOTES "}"
#define WITHOUT_SONG "{" NOTES "}"

// A hit 10 ms late; a stray, nearer to the first note; a press so early that it misses the second;
// a hit in the other lane; and a stray long after the last note that is struck.
static KeyEvent SLOPPY[] = {{1010, 0, true}, {1020, 0, false}, {1400, 0, true}, {1410, 0, false},
                            {1850, 0, true}, {1860, 0, false}, {3000, 1, true}, {3010, 1, false},
                            {4900, 0, true}, {4910, 0, false}};

// Each as TIME, a letter for its kind, and its sound.
static GString *list_strikes(const Strikes *strikes)
{
    GString *text = g_string_new(NULL);
    ARRAY_EACH (strike, strikes) {
        g_string_append_printf(text, "%s%g%c%d", text->len ? " " : "", strike->ms,
                               "bne"[strike->kind], strike -> sound);
        if (strike->volume != 1)
            g_string_append_printf(text, "*%g", (double)strike->volume);
    }
    return text;
}

static GString *list_heard(const char *json, bool replayed, HeardOptions options)
{
    Chart chart;
    test_chart_parse(&chart, json);
    Run run;
    if (replayed)
        run_replay(&run, &chart, run_setup_default(),
                   &(KeyEvents){SLOPPY, G_N_ELEMENTS(SLOPPY), 0});
    else
        run_autoplay(&run, &chart, run_setup_default());
    Heard heard = {0};
    heard_list(&heard, &run, options, 3100);
    GString *text = list_strikes(&heard.schedule.strikes);
    heard_free(&heard);
    run_free(&run);
    chart_free(&chart);
    return text;
}

static const HeardOptions USUAL = {0};

TEST(autoplay_sounds_each_head_and_no_tail_mine_or_fake)
{
    assert_listing(list_heard(WITH_SONG, false, USUAL), "1000b2 1000n0 1000n1*0.5 2000n1 3000e0");
    assert_listing(list_heard(WITHOUT_SONG, false, USUAL), "1000b2 1000n0 1000n1*0.5 2000n1");
}

TEST(a_replay_sounds_its_hits_and_with_no_song_its_strays)
{
    assert_listing(list_heard(WITH_SONG, true, USUAL), "1000b2 1010n0 1010n1*0.5 3000e0");
    assert_listing(list_heard(WITHOUT_SONG, true, USUAL),
                   "1000b2 1010n0 1010n1*0.5 1400n0 1400n1*0.5 1850n1 4900n1");
}

TEST(a_setting_puts_the_sounds_on_time_or_the_hit_sound_in_their_place)
{
    HeardOptions on_time = {.note_sounds = NOTE_SOUNDS_ON_TIME};
    HeardOptions replaced = {.note_sounds = NOTE_SOUNDS_REPLACED};
    assert_listing(list_heard(WITH_SONG, true, on_time), "1000b2 1000n0 1000n1*0.5 2000n1 3000e0");
    assert_listing(list_heard(WITHOUT_SONG, true, on_time), "1000b2 1000n0 1000n1*0.5 2000n1");
    assert_listing(list_heard(WITH_SONG, true, replaced), "1000b2 1010e0 3000e0");
    assert_listing(list_heard(WITHOUT_SONG, false, replaced), "1000b2 1000n0 1000n1*0.5 2000n1");
}

TEST(the_metronome_follows_the_tempo_and_stresses_each_bar)
{
    assert_listing(
        list_heard("{'format': 1, 'lanes': 1, 'first_beat_ms': 600, 'bpm': [{'beat': 0,"
                   "'bpm': 120}, {'beat': 3, 'bpm': 100}], 'notes': [{'ms': 5, 'lane': 0}]}",
                   false, (HeardOptions){.metronome = true, .no_hit_sound = true}),
        "100e1*0.45 600e1 1100e1*0.45 1600e1*0.45 2100e1*0.45 2700e1");
}

static int compare_strikes(const void *a, const void *b)
{
    const Strike *first = a, *second = b;
    return first->ms != second->ms ? COMPARE(first->ms, second->ms)
                                   : COMPARE(first->sound, second->sound);
}

TEST(a_live_play_sounds_as_its_replay_does)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    Chart chart;
    test_chart_even(&chart, 300, 70);
    for (int i = 0; i < 9; i++)
        ARRAY_PUSH(&chart.samples, g_strdup("a"));
    ARRAY_EACH (note, &chart.notes)
        chart_add_note_sound(&chart, note,
                             (SampleUse){(uint32_t)g_rand_int_range(random, 0, 9), 1});
    KeyEvents events = {0};
    test_sloppy_events(&chart, random, &events);
    RunSetup setup = run_setup_default();
    setup.lane_mod = LANES_MIRRORED;
    Run run;
    run_start(&run, &chart, setup);
    Heard heard = {0};
    heard_list(&heard, &run, USUAL, 0);
    assert_int_equal(heard.schedule.strikes.count, 0);

    Strikes live = {0};
    ARRAY_EACH (event, &events) {
        KeyEvent key = {round(event->ms), run.played_lane[event->lane], event->down};
        bool is_new = key.down && !run_key_is_down(&run, key.lane);
        run_advance(&run, key.ms);
        run_key(&run, key);
        const Strikes *pressed = is_new ? heard_press(&heard, &run, key.lane) : &(Strikes){0};
        ARRAY_EACH (strike, pressed)
            ARRAY_PUSH(&live, *strike);
    }
    run_advance(&run, INFINITY);
    heard_list(&heard, &run, USUAL, 0);
    require(live.count > 200);
    ARRAY_SORT(&live, compare_strikes);
    ARRAY_SORT(&heard.schedule.strikes, compare_strikes);
    g_autoptr(GString) wanted = list_strikes(&live);
    assert_listing(list_strikes(&heard.schedule.strikes), wanted->str);
    ARRAY_FREE(&live);
    ARRAY_FREE(&events);
    heard_free(&heard);
    run_free(&run);
    chart_free(&chart);
}

// Each strike's end by the rules as they are worded, looking at every other strike.
static double *ends_by_the_book(const Schedule *schedule, const double *lengths_ms)
{
    const Strike *strikes = schedule->strikes.items;
    size_t count = schedule->strikes.count;
    double *ends_ms = g_new(double, count);
    for (size_t i = 0; i < count; i++) {
        ends_ms[i] = strikes[i].ms + lengths_ms[strikes[i].sound];
        for (size_t later = i + 1; schedule->one_voice && later < count; later++)
            if (strikes[later].sound == strikes[i].sound)
                ends_ms[i] = fmin(ends_ms[i], strikes[later].ms);
    }
    for (size_t i = 0; i < count; i++)
        for (size_t back = 0, sounding = 0; back <= i; back++)
            if (ends_ms[i - back] > strikes[i].ms && ++sounding > MOST_SAMPLE_VOICES)
                ends_ms[i - back] = strikes[i].ms;
    return ends_ms;
}

typedef ARRAY(float) Found;

static void collect(void *found, Voice *voice)
{
    ARRAY_PUSH((Found *)found, voice->strike.volume);
}

TEST(the_voices_found_at_any_time_are_those_of_a_scan)
{
    enum { SAMPLES = 700, STRIKES = 2000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    double lengths_ms[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++)
        lengths_ms[i] = i % 50 == 0 ? 0 : g_rand_int_range(random, 1, i % 3 ? 300 : 9000);
    size_t fullest = 0;
    for (int round = 0; round < 4; round++) {
        Schedule schedule = {.one_voice = round % 2};
        double ms = 0;
        for (int i = 0; i < STRIKES; i++) // The volume tells them apart.
            ARRAY_PUSH(&schedule.strikes,
                       (Strike){ms += g_rand_int_range(random, 0, round < 2 ? 3 : 40), (float)i,
                                (uint16_t)g_rand_int_range(random, 0, SAMPLES), STRIKE_BACKING});
        g_autofree double *ends_ms = ends_by_the_book(&schedule, lengths_ms);
        Voices voices;
        voices_build(&voices, &schedule, &(VoiceLengths){lengths_ms, SAMPLES, {0}, 1, 1});
        for (int look = 0; look < 300; look++) {
            double at_ms = g_rand_int_range(random, -10, (int)ms + 9000);
            Found found = {0};
            voices_visit(&voices, at_ms, at_ms, collect, &found);
            size_t next = 0;
            for (size_t i = 0; i < STRIKES; i++)
                if (schedule.strikes.items[i].ms <= at_ms && at_ms < ends_ms[i])
                    require(next < found.count && found.items[next++] == (float)i);
            assert_int_equal(next, found.count);
            fullest = MAX(fullest, found.count);
            ARRAY_FREE(&found);
        }
        voices_free(&voices);
        ARRAY_FREE(&schedule.strikes);
    }
    assert_int_equal(fullest, MOST_SAMPLE_VOICES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(autoplay_sounds_each_head_and_no_tail_mine_or_fake),
        cmocka_unit_test(a_replay_sounds_its_hits_and_with_no_song_its_strays),
        cmocka_unit_test(a_setting_puts_the_sounds_on_time_or_the_hit_sound_in_their_place),
        cmocka_unit_test(the_metronome_follows_the_tempo_and_stresses_each_bar),
        cmocka_unit_test(a_live_play_sounds_as_its_replay_does),
        cmocka_unit_test(the_voices_found_at_any_time_are_those_of_a_scan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

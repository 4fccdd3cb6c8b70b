// editor_bench.c: how soon the editor shows a saved chart, and each kind of edit.
#include <SDL.h>

#include "author/edit/keys.h"
#include "author/edit/notes.h"
#include "author/edit/templates.h"
#include "author/edit/timing.h"
#include "base/platform.h"
#include "formats/formats.h"
#include "support/measure.h"
#include "support/preview_rig.h"

#define ROUNDS 9
#define SAVE_TARGET_MS 200.0

// Every third note has a template and every tenth is a hold, on a scroll of 2,000 speeds.
static char *large_chart(int notes)
{
    GString *text =
        g_string_new("{\"format\": 1, \"lanes\": 4, \"bpm\": [{\"beat\": 0, \"bpm\": 200}],\n"
                     "\"templates\": [{\"name\": \"brake\", \"speed\": [[[0, 0.4], [250, 0.4], "
                     "[250, 2.5], [500, 2.5]]]}],\n\"scrolls\": [{\"speeds\": [");
    for (int i = 0; i < 2000; i++)
        g_string_append_printf(text, "%s\n    {\"beat\": %d, \"speed\": 1.%d}", i ? "," : "",
                               i * (notes / 8000), i % 3);
    g_string_append(text, "]}],\n\"notes\": [");
    for (int i = 0; i < notes; i++) {
        g_string_append_printf(text, "%s\n    {\"beat\": [%d, %d, 4], \"lane\": %d%s", i ? "," : "",
                               i / 4, i % 4, i % 4, i % 3 ? "" : ", \"template\": \"brake\"");
        if (i % 10 == 0)
            g_string_append_printf(text, ", \"tail\": {\"beat\": [%d, %d, 4]}", i / 4, i % 4 + 2);
        g_string_append_c(text, '}');
    }
    return g_string_free(g_string_append(text, "\n]}\n"), false);
}

// Steps as the game does by itself, until it has shown a frame of a later revision.
static double ms_until_redrawn(PreviewRig *rig, double since_ms)
{
    const Timeline *timeline = &rig->preview->timeline;
    Error err;
    for (unsigned revision = timeline->revision; timeline->revision == revision;)
        assert_ok(app_step(&rig->app, &err), &err);
    return platform_now_ms() - since_ms;
}

static void read_chart(void *path)
{
    Chart chart;
    Error err;
    assert_ok(formats_read_one(path, 0, &chart, &err), &err);
    chart_free(&chart);
}

static void measure_saves(PreviewRig *rig, const char *name, const char *text)
{
    double samples[ROUNDS];
    g_autoptr(GString) saved = g_string_new(text);
    for (int round = 0; round < ROUNDS; round++) {
        g_string_append_c(saved, '\n');
        require(g_file_set_contents(rig->path, saved->str, -1, NULL));
        samples[round] = ms_until_redrawn(rig, platform_now_ms());
        while (rig->preview->findings.checking)
            game_settle(&rig->app);
    }
    double median = measure_percentile(samples, ROUNDS, 0.5);
    g_autofree char *what = g_strconcat("Save to redraw: ", name, NULL);
    measure_report(what, median <= SAVE_TARGET_MS,
                   "%.0f ms, worst %.0f (target %.0f; reading the file alone %.0f)", median,
                   measure_percentile(samples, ROUNDS, 1), SAVE_TARGET_MS,
                   measure_median_ms(read_chart, rig->path, 3));
}

static void place_note(Desk *desk, int round)
{
    notes_place(desk_draft(desk), (NotePlan){.ms = 5010 + 20 * round, .lane = round % 4});
    desk_commit(desk, "place");
}

static void move_notes(Desk *desk, G_GNUC_UNUSED int round)
{
    const Chart *chart = desk->session->chart;
    Selection notes = {0};
    for (size_t i = 0; i < 100; i++)
        selection_add(&notes, chart->time_order[chart->notes.count / 2 + i]);
    notes_move(desk_draft(desk), &notes, 0.125, 0);
    desk_commit(desk, "move");
    ARRAY_FREE(&notes);
}

static void undo(Desk *desk, G_GNUC_UNUSED int round)
{
    filing_undo(desk, false);
}

static void change_tempo(Desk *desk, int round)
{
    timing_set_bpm(desk_draft(desk), 0, 201 + round);
    desk_commit(desk, "tempo");
}

static void drag_speed(Desk *desk, int round)
{
    keys_change(desk_draft(desk), (KeyLine){.kind = LINE_SPEED}, 0, (Keyframe){.value = 2 + round});
    desk_commit_part(desk, "speed");
}

static void drag_camera(Desk *desk, int round)
{
    Keyframe key = {.value = 0.1 * round};
    keys_replace(desk_draft(desk), (KeyLine){.kind = LINE_CAMERA}, &(Keyframes){&key, 1, 1});
    desk_commit_part(desk, "camera");
}

static void drag_curve(Desk *desk, int round)
{
    Curve curve = preset_curve(&PRESETS[1 - round % 2]);
    templates_set_curve(desk_draft(desk), 0, AXIS_Y, CHANNEL_VELOCITY, &curve);
    desk_commit_part(desk, "curve");
}

// From the call that input would make until the page on which it is made has been presented.
static void measure_edits(PreviewRig *rig, const char *name, double target_ms)
{
    static const struct {
        const char *name;
        void (*edit)(Desk *desk, int round);
        Page page;
        MotionView view;
    } EDITS[] = {{"place a note", place_note, .page = PAGE_NOTES},
                 {"move 100 notes", move_notes, .page = PAGE_NOTES},
                 {"undo", undo, .page = PAGE_NOTES},
                 {"change the tempo", change_tempo, .page = PAGE_TIMING},
                 {"drag a speed", drag_speed, PAGE_MOTION, VIEW_SCROLL},
                 {"drag a curve", drag_curve, PAGE_MOTION, VIEW_TEMPLATES},
                 {"drag the camera", drag_camera, PAGE_MOTION, VIEW_STAGE}};
    Desk *desk = &rig->preview->desk;
    for (size_t i = 0; i < G_N_ELEMENTS(EDITS); i++) {
        double samples[ROUNDS], models[ROUNDS];
        rig->preview->pages.motion.view = EDITS[i].view;
        game_press_with(&rig->app, SDLK_1 + (int)EDITS[i].page, KMOD_CTRL);
        for (int round = 0; round < ROUNDS; round++) {
            unsigned revision = desk->revision;
            double since_ms = platform_now_ms();
            EDITS[i].edit(desk, round);
            models[round] = platform_now_ms() - since_ms;
            require(desk->revision != revision);
            samples[round] = ms_until_redrawn(rig, since_ms);
        }
        desk_end_step(desk);
        double median = measure_percentile(samples, ROUNDS, 0.5);
        g_autofree char *what = g_strdup_printf("Edit to redraw: %s, %s", name, EDITS[i].name);
        measure_report(what, median <= target_ms,
                       "%.1f ms, worst %.1f (target %.0f; %.1f before the frame)", median,
                       measure_percentile(samples, ROUNDS, 1), target_ms,
                       measure_percentile(models, ROUNDS, 0.5));
    }
}

// Frees the text.
static void measure(PreviewRig *rig, const char *name, char *text, double edit_target_ms)
{
    // Under the last one's name, it would be offered that one's edits.
    g_autofree char *file = g_strconcat(name, ".json", NULL);
    g_autofree char *path = test_write_file(rig->home, file, text);
    preview_rig_reopen(rig, chart_request_make(path, 0));
    game_press(&rig->app, SDLK_UP);
    measure_saves(rig, name, text);
    if (edit_target_ms > 0)
        measure_edits(rig, name, edit_target_ms);
    g_free(text);
}

int main(void)
{
    void *rig = NULL;
    char *showcase = NULL;
    require(g_file_get_contents("charts/escape-velocity/showcase.json", &showcase, NULL, NULL));
    preview_rig_setup(&rig);
    measure(rig, "the showcase", showcase, 0);
    measure(rig, "20,000 notes", large_chart(20000), 16);
    measure(rig, "200,000 notes", large_chart(200000), 50);
    return preview_rig_teardown(&rig);
}

#include "screens/settings/sample.h"

#include <stdlib.h>

#include "base/sort.h"

#define BEAT_MS 500.0
#define PHRASE_BEATS 8
// The second is the one played: at the lowest speed, all that is in sight from it is in the rest.
#define PHRASES 4
#define PHRASE_LANES 4
#define TAP_MS 60.0

static const struct {
    double beat, hold_beats;
    int lane;
} PHRASE[] = {
    {0, 0, 0},    {0, 0, 3},           {0.5, 0, 1},         {1, 0, 2},   {1.5, 0, 1},
    {2, 1.5, 0},  {2.5, 0, 2},         {3, 0, 3},           {3.5, 0, 2}, {4, 0, 1},
    {4.25, 0, 2}, {4.5, 0, 3},         {4.75, 0, 2},        {5, 0, 0},   {5.5, 0, 1},
    {6, 1, 3},    {6 + 1 / 3.0, 0, 0}, {6 + 2 / 3.0, 0, 1}, {7, 0, 2},   {7.5, 0, 1},
};

// So that grades, early and late marks and the error bar have something to show.
static const double ERRORS_MS[] = {3, -6, 9, -24, 2, 12, -9, 31, -3, 6};

// Each of the phrase's lanes has a quarter of the track to itself.
static int lane_of(size_t index, int lanes)
{
    int first = PHRASE[index].lane * lanes / PHRASE_LANES;
    int end = (PHRASE[index].lane + 1) * lanes / PHRASE_LANES;
    return first + (int)(index / 2) % (end - first);
}

static void write_chart(Chart *chart, Layout layout)
{
    chart_init(chart);
    chart->lanes = layout.lanes;
    for (int lane = 0; lane < layout.lanes; lane++)
        chart->scratch |= (uint32_t)layout_is_scratch(layout, lane) << lane;
    chart->title = g_strdup("Title");
    chart->artist = g_strdup("Artist");
    ARRAY_PUSH(&chart->tempo.points, (TempoPoint){.bpm = 60000 / BEAT_MS});
    for (int phrase = 0; phrase < PHRASES; phrase++)
        for (size_t i = 0; i < G_N_ELEMENTS(PHRASE); i++) {
            double ms = (phrase * PHRASE_BEATS + PHRASE[i].beat) * BEAT_MS;
            bool held = PHRASE[i].hold_beats > 0;
            Note note = note_make(ms, lane_of(i, layout.lanes), held ? NOTE_HOLD : NOTE_TAP);
            if (held)
                note_set_tail(&note, ms + PHRASE[i].hold_beats * BEAT_MS);
            ARRAY_PUSH(&chart->notes, note);
        }
    Error err;
    if (!chart_finish(chart, &err))
        g_error("%s", err.message);
}

static int compare_events(const void *a, const void *b)
{
    return COMPARE(((const KeyEvent *)a)->ms, ((const KeyEvent *)b)->ms);
}

static void play_chart(Run *run, const Chart *chart)
{
    KeyEvents events = {0};
    for (size_t i = 0; i < chart->notes.count; i++) {
        const Note *note = &chart->notes.items[i];
        double ms = round(note->head.ms) + ERRORS_MS[i % G_N_ELEMENTS(ERRORS_MS)];
        double up_ms = note->kind == NOTE_HOLD ? note->tail.ms : ms + TAP_MS;
        ARRAY_PUSH(&events, (KeyEvent){ms, (uint8_t)note->lane, true});
        ARRAY_PUSH(&events, (KeyEvent){up_ms, (uint8_t)note->lane, false});
    }
    if (events.count > 0)
        qsort(events.items, events.count, sizeof *events.items, compare_events);
    run_replay(run, chart, run_setup_default(), &events);
    ARRAY_FREE(&events);
}

void sample_free(Sample *sample)
{
    if (!sample->playfield)
        return;
    playfield_free(sample->playfield);
    frame_free(&sample->frame);
    run_free(&sample->run);
    motion_free(&sample->motion);
    chart_free(&sample->chart);
}

static void follow_layout(Sample *sample, Layout layout)
{
    layout.lanes = MAX(layout.lanes, PHRASE_LANES);
    if (layout.lanes == sample->layout.lanes && layout.scratch == sample->layout.scratch)
        return;
    sample_free(sample);
    *sample = (Sample){.layout = layout, .playfield = playfield_new()};
    write_chart(&sample->chart, layout);
    motion_build(&sample->motion, &sample->chart);
    play_chart(&sample->run, &sample->chart);
}

void sample_show(Sample *sample, Context *context, Rect area, Layout layout, bool whole_hud)
{
    const double phrase_ms = PHRASE_BEATS * BEAT_MS;
    follow_layout(sample, layout);
    double ms = phrase_ms + fmod(ui_now_ms(context->ui), phrase_ms);
    double speed = *settings_speed(context->settings, layout.lanes);
    frame_build(&sample->frame, &sample->run, &sample->motion, frame_time_at(ms, speed));
    Scene scene = {.frame = &sample->frame,
                   .appearance = context->settings->appearance,
                   .skin = context->skin,
                   .area = area};
    scene.appearance.shown[PART_KEY_MARKS] = false;
    for (ScreenPart part = PART_ERROR_BAR; part < PART_COUNT && !whole_hud; part++)
        scene.appearance.shown[part] = false;
    playfield_draw(sample->playfield, context->canvas, &scene);
    ui_redraw_in(context->ui, UI_ANIMATION_MS / 2);
}

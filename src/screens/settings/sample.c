#include "screens/settings/sample.h"

#define BEAT_MS 500.0
#define PHRASE_BEATS 8
// The second is the one played: at the lowest speed, all that is in sight from it is in the rest.
#define PHRASES 4

static const struct {
    double beat, hold_beats;
    int lane;
} PHRASE[] = {
    {0, 0, 0},    {0, 0, 3},           {0.5, 0, 1},         {1, 0, 2},   {1.5, 0, 1},
    {2, 1.5, 0},  {2.5, 0, 2},         {3, 0, 3},           {3.5, 0, 2}, {4, 0, 1},
    {4.25, 0, 2}, {4.5, 0, 3},         {4.75, 0, 2},        {5, 0, 0},   {5.5, 0, 1},
    {6, 1, 3},    {6 + 1 / 3.0, 0, 0}, {6 + 2 / 3.0, 0, 1}, {7, 0, 2},   {7.5, 0, 1},
};

static void write_chart(Chart *chart)
{
    chart_init(chart);
    chart->lanes = 4;
    ARRAY_PUSH(&chart->tempo.points, (TempoPoint){.bpm = 60000 / BEAT_MS});
    for (int phrase = 0; phrase < PHRASES; phrase++)
        for (size_t i = 0; i < G_N_ELEMENTS(PHRASE); i++) {
            double ms = (phrase * PHRASE_BEATS + PHRASE[i].beat) * BEAT_MS;
            bool held = PHRASE[i].hold_beats > 0;
            Note note = note_make(ms, PHRASE[i].lane, held ? NOTE_HOLD : NOTE_TAP);
            if (held)
                note_set_tail(&note, ms + PHRASE[i].hold_beats * BEAT_MS);
            ARRAY_PUSH(&chart->notes, note);
        }
    Error err;
    if (!chart_finish(chart, &err))
        g_error("%s", err.message);
}

void sample_init(Sample *sample)
{
    *sample = (Sample){.playfield = playfield_new()};
    write_chart(&sample->chart);
    motion_build(&sample->motion, &sample->chart);
    run_autoplay(&sample->run, &sample->chart, run_setup_default());
}

void sample_free(Sample *sample)
{
    playfield_free(sample->playfield);
    frame_free(&sample->frame);
    run_free(&sample->run);
    motion_free(&sample->motion);
    chart_free(&sample->chart);
}

void sample_show(Sample *sample, Ui *ui, Rect area, const Settings *settings, double speed)
{
    const double phrase_ms = PHRASE_BEATS * BEAT_MS;
    double ms = phrase_ms + fmod(ui_now_ms(ui), phrase_ms);
    frame_build(&sample->frame, &sample->run, &sample->motion, frame_time_at(ms, speed));
    playfield_draw(sample->playfield, ui_canvas(ui),
                   &(Scene){.frame = &sample->frame,
                            .appearance = settings->appearance,
                            .area = area,
                            .hide_hud = true});
    ui_redraw_in(ui, UI_ANIMATION_MS / 2);
}

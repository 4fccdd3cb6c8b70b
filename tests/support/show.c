#include "support/show.h"

#include "support/testing.h"

void show_start(Show *show, const KeyEvents *events, int width_px)
{
    if (events)
        run_replay(&show->run, &show->chart, run_setup_default(), events);
    else
        run_autoplay(&show->run, &show->chart, run_setup_default());
    motion_build(&show->motion, &show->chart);
    Error err;
    assert_ok(offscreen_open(&show->screen, &show->run, &show->motion, NULL, width_px,
                             width_px * 9 / 16, &err),
              &err);
    show->screen.scene.appearance.hit_position = 1.0 / 6;
}

void show_bare(Show *show, const char *json, const KeyEvents *events)
{
    test_chart_parse(&show->chart, json);
    show_start(show, events, 1280);
    show->screen.scene.hide_hud = true;
    show->screen.scene.appearance.background_dim = 1;
}

void show_free(Show *show)
{
    offscreen_close(&show->screen);
    motion_free(&show->motion);
    run_free(&show->run);
    chart_free(&show->chart);
}

SDL_Surface *show_at(Show *show, double ms)
{
    return offscreen_draw(&show->screen, ms, 1);
}

int32_t show_note_at(const Show *show, double x, double y)
{
    return playfield_note_at(show->screen.playfield, (Point){x, y});
}

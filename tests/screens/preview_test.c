// preview_test.c: seeking, looping, taking over and reloading, through the screen's own input.
#include <SDL.h>
#include <stdio.h>

#include "base/platform.h"
#include "draw/widgets/state.h"
#include "support/preview_rig.h"

static void go_to(PreviewRig *rig, const char *time)
{
    game_press(&rig->app, SDLK_g);
    game_type(&rig->app, time);
    game_press(&rig->app, SDLK_RETURN);
}

static Point on_timeline(const PreviewRig *rig, double ms)
{
    const Timeline *timeline = &rig->preview->timeline;
    return (Point){timeline_x(timeline, ms), rect_centre(timeline->rect).y};
}

static void keys_and_the_wheel_move_by_their_steps(void **state)
{
    PreviewRig *rig = *state;
    App *app = &rig->app;
    game_press(app, SDLK_RIGHT);
    assert_near(rig->transport->ms, 9800, 0);
    game_press_with(app, SDLK_LEFT, KMOD_SHIFT);
    assert_near(rig->transport->ms, 9300, 1e-3);
    game_mouse_move(app, (Point){100, 300});
    game_send(app, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -2}});
    assert_near(rig->transport->ms, 8800, 1e-3);
    game_press(app, SDLK_PERIOD);
    assert_near(rig->transport->ms, 8800 + 1000.0 / 60, 1e-3);
    game_press(app, SDLK_HOME);
    game_press(app, SDLK_LEFT);
    assert_near(rig->transport->ms, 0, 0);

    game_press(app, SDLK_SPACE);
    assert_false(rig->transport->paused);
    game_press(app, SDLK_COMMA);
    assert_true(rig->transport->paused);
}

static void a_typed_time_goes_past_the_end_and_back_into_a_hold(void **state)
{
    PreviewRig *rig = *state;
    const Frame *frame = &rig->preview->session.frame;
    go_to(rig, "9:00");
    assert_near(frame->time.ms, 540000, 0);
    assert_int_equal(frame->score, 1000000);

    go_to(rig, "b22");
    assert_int_equal(preview_rig_drawn(rig, 2).state, STATE_HOLDING);
    assert_true(frame->keys[2].down);
    assert_int_equal(frame->score, 600000);

    go_to(rig, "soon");
    assert_contains(rig->preview->time_box.problem.message, "\"soon\" is not a time");
    game_press(&rig->app, SDLK_ESCAPE);
    game_await_title(&rig->app, "* - paused at 0:11.000");
}

static void the_timeline_holds_the_song_still_while_it_is_dragged(void **state)
{
    PreviewRig *rig = *state;
    App *app = &rig->app;
    const double pixel_ms = 100;
    game_click(app, on_timeline(rig, 30000));
    assert_near(rig->transport->ms, 30000, pixel_ms);
    assert_true(rig->transport->paused);

    game_press(app, SDLK_SPACE);
    game_mouse_down(app, on_timeline(rig, 40000), SDL_BUTTON_LEFT, 1);
    game_mouse_move(app, (Point){on_timeline(rig, 20000).x, 100});
    assert_near(rig->preview->session.frame.time.ms, 20000, pixel_ms);
    assert_true(rig->transport->paused);
    game_mouse_up(app, on_timeline(rig, 20000));
    assert_false(rig->transport->paused);
}

static void a_reload_keeps_the_time_the_pause_and_the_loop(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_a);
    game_press(&rig->app, SDLK_RIGHT);
    game_press(&rig->app, SDLK_b);
    game_press(&rig->app, SDLK_LEFT);
    assert_near(preview_rig_drawn(rig, 0).pos, 0.1, 1e-9);

    preview_rig_save(rig, "[[0, 0.5], [500, 0.5]]", "2", "*");
    preview_rig_save(rig, "Rig", "Again", "* - Again - paused at 0:04.800");
    assert_near(preview_rig_drawn(rig, 0).pos, 0.4, 1e-9);
    assert_true(rig->transport->looping);
    assert_near(rig->transport->loop.low, 4800, 0);
    assert_near(rig->transport->loop.high, 9800, 0);

    game_press(&rig->app, SDLK_SPACE);
    preview_rig_save(rig, "Again", "Playing", "* - Playing - playing");
    assert_true(rig->preview->session.ready);
}

static void a_broken_save_leaves_the_last_good_chart(void **state)
{
    PreviewRig *rig = *state;
    const Document *document = &rig->preview->desk.document;
    preview_rig_save(rig, "\"lane\": 1}", "\"lane\": 1", "* Rig (error) - paused at 0:04.800");
    assert_contains(document->problem.message, "chart.json: line 10,");
    assert_near(preview_rig_drawn(rig, 1).pos, 0.45, 1e-9);

    // Now in place, as other editors save.
    g_autofree char *mended = text_with(RIG_CHART, "\"lane\": 1}", "\"lane\": 3}");
    FILE *file = fopen(rig->path, "wb");
    require(file);
    fputs(mended, file);
    require(fclose(file) == 0);
    game_await_title(&rig->app, "* Rig - paused at 0:04.800");
    assert_int_equal(preview_rig_drawn(rig, 1).lane, 3);
}

static void the_timeline_shrinks_when_a_far_note_is_mended(void **state)
{
    PreviewRig *rig = *state;
    double end_ms = rig->preview->timeline.span_ms.high;
    preview_rig_save(rig, "60000", "6000000", "*");
    preview_rig_save(rig, "Rig", "Far", "* Far - *");
    require(rig->preview->timeline.span_ms.high > 6000000);
    preview_rig_save(rig, "6000000", "60000", "*");
    preview_rig_save(rig, "Far", "Near", "* Near - *");
    assert_near(rig->preview->timeline.span_ms.high, end_ms, 0);
}

static void a_reload_waits_for_the_players_turn_to_end(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_TAB);
    game_await_title(&rig->app, "* - taken over");
    assert_near(rig->transport->live.setup.from_ms, RIG_START_MS, 0);
    game_press(&rig->app, SDLK_ESCAPE);
    preview_rig_save(rig, "Rig", "Later", "*");
    for (int look = 0; look < 3; look++) { // A change is believed once it has been seen twice.
        g_usleep(G_USEC_PER_SEC / 20);
        game_settle(&rig->app);
    }
    assert_string_equal(rig->transport->chart->title, "Rig");
    game_press(&rig->app, SDLK_TAB);
    game_await_title(&rig->app, "* Later - paused at *");
    assert_false(transport_is_live(rig->transport));
}

static void a_replay_is_sought_through_as_it_was_played(void **state)
{
    PreviewRig *rig = *state;
    ChartRequest request = chart_request_make(rig->path, 0);
    request.replay_path = test_write_file(
        rig->home, "replay.json", "{\"format\": 1, \"events\": [[5000, 0, 1], [5050, 0, 0]]}");
    preview_rig_reopen(rig, request);
    go_to(rig, "5450");
    assert_int_equal(preview_rig_drawn(rig, 1).state, STATE_MISSED);
    go_to(rig, "5020");
    assert_int_equal(preview_rig_drawn(rig, 0).state, STATE_HIT);
    assert_int_equal(preview_rig_drawn(rig, 1).state, STATE_APPROACHING);
}

static void slow_motion_keeps_the_spacing_and_speed_does_not(void **state)
{
    PreviewRig *rig = *state;
    for (int i = 0; i < 3; i++)
        game_press(&rig->app, SDLK_s);
    assert_near(rig->preview->session.slow_motion, 0.25, 0);
    assert_near(preview_rig_drawn(rig, 1).pos, 0.45, 1e-9);
    game_press(&rig->app, SDLK_F4);
    assert_near(preview_rig_drawn(rig, 1).pos, 1.1 * 0.45, 1e-9);
}

// Song ms to a real one. It looks ahead, to where the clock is a straight line, and looks again if
// the audio thread moved that line meanwhile.
static double pace_of_clock(PreviewRig *rig)
{
    Audio *audio = rig->app.context.audio;
    for (;;) {
        double soon_ms = platform_now_ms() + 1000, from_ms = audio_song_ms(audio, soon_ms);
        double to_ms = audio_song_ms(audio, soon_ms + 1000);
        if (audio_song_ms(audio, soon_ms) == from_ms)
            return (to_ms - from_ms) / 1000;
    }
}

static void slow_motion_stops_for_the_players_turn(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_s, SDLK_s, SDLK_SPACE);
    assert_near(pace_of_clock(rig), 0.5, 1e-6);
    game_press(&rig->app, SDLK_TAB);
    assert_near(pace_of_clock(rig), 1, 1e-6);
    game_press(&rig->app, SDLK_TAB);
    assert_near(pace_of_clock(rig), 0.5, 1e-6);
}

static void the_visual_offset_leaves_the_judging_of_a_take_over_alone(void **state)
{
    PreviewRig *rig = *state;
    const Session *session = &rig->preview->session;
    rig->app.settings.audio_offset_ms = 30;
    rig->app.settings.visual_offset_ms = 50;
    game_press(&rig->app, SDLK_SPACE, SDLK_TAB);
    assert_near(session->clock.lead_ms, 30, 0);
    assert_near(session->frame.time.ms - rig->transport->ms, 50, 1e-6);
    game_press(&rig->app, SDLK_TAB);
    assert_near(session->clock.lead_ms, 30 - 50, 0);
    assert_near(session->frame.time.ms, rig->transport->ms, 0);
}

static void missing_music_is_told_once(void **state)
{
    PreviewRig *rig = *state;
    Ui *ui = rig->app.context.ui;
    assert_contains(ui->toasts.items[0].text, "Playing with no music");
    size_t others = ui->toasts.count - 1;
    Rect toast = ui->toasts.items[0].rect;
    game_click(&rig->app, (Point){toast.x + 5, toast.y + 5});
    session_resume(&rig->preview->session);
    assert_int_equal(ui->toasts.count, others);
}

static void the_hints_take_one_row_at_any_width(void **state)
{
    PreviewRig *rig = *state;
    double y = rig->preview->timeline.rect.y;
    SDL_SetWindowSize(rig->app.window.window, 800, 600);
    game_press(&rig->app, SDLK_a);
    assert_near(canvas_bounds(rig->app.context.canvas).w, 960, 1e-6);
    assert_near(rig->preview->timeline.rect.y, y, 1e-6);
    game_press(&rig->app, SDLK_w);
    assert_near(rig->preview->timeline.rect.y, y, 1e-6);

    game_press(&rig->app, SDLK_h);
    assert_true(rig->preview->sheet.open);
    game_press(&rig->app, SDLK_ESCAPE);
    assert_false(rig->preview->sheet.open);
    assert_true(rig->preview->panels_open);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PREVIEW_TEST(keys_and_the_wheel_move_by_their_steps),
        PREVIEW_TEST(a_typed_time_goes_past_the_end_and_back_into_a_hold),
        PREVIEW_TEST(the_timeline_holds_the_song_still_while_it_is_dragged),
        PREVIEW_TEST(a_reload_keeps_the_time_the_pause_and_the_loop),
        PREVIEW_TEST(a_broken_save_leaves_the_last_good_chart),
        PREVIEW_TEST(the_timeline_shrinks_when_a_far_note_is_mended),
        PREVIEW_TEST(a_reload_waits_for_the_players_turn_to_end),
        PREVIEW_TEST(a_replay_is_sought_through_as_it_was_played),
        PREVIEW_TEST(slow_motion_keeps_the_spacing_and_speed_does_not),
        PREVIEW_TEST(slow_motion_stops_for_the_players_turn),
        PREVIEW_TEST(the_visual_offset_leaves_the_judging_of_a_take_over_alone),
        PREVIEW_TEST(missing_music_is_told_once),
        PREVIEW_TEST(the_hints_take_one_row_at_any_width),
    };
    return cmocka_run_group_tests_name("preview", tests, NULL, NULL);
}

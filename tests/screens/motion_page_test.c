// motion_page_test.c: selecting, editing and saving, through the screen's own input.
#include <SDL.h>

#include "base/platform.h"
#include "screens/editor/motion/curve_drawing.h"
#include "support/disk.h"
#include "support/preview_rig.h"

#define CURVE "[[0, 0.5], [500, 0.5]]"
#define DRAGGED_CURVE "[[0, 0.5], [400, 2.5]]"

static Desk *desk_of(const PreviewRig *rig)
{
    return &rig->preview->desk;
}

static Point on_graph(const PreviewRig *rig, double ms, double y)
{
    return plot_to_screen(&rig->preview->pages.motion.templates.graph.plot, (Point){ms, y});
}

static Point on_note(const PreviewRig *rig, int32_t note)
{
    for (int y = 0; y < 720; y += 4)
        for (int x = 0; x < 1280; x += 16)
            if (playfield_note_at(rig->preview->session.playfield, (Point){x, y}) == note)
                return (Point){x, y};
    fail_test("notes[%d] cannot be clicked", note);
}

static void save(PreviewRig *rig)
{
    game_press_with(&rig->app, SDLK_s, KMOD_CTRL);
}

static void assert_saved_with(const PreviewRig *rig, const char *old, const char *new)
{
    g_autofree char *expected = text_with(RIG_CHART, old, new);
    preview_rig_assert_file(rig, expected);
}

static void begin_drag(PreviewRig *rig)
{
    game_press(&rig->app, SDLK_w);
    game_mouse_down(&rig->app, on_graph(rig, 500, 0.5), SDL_BUTTON_LEFT, 1);
    game_mouse_move(&rig->app, on_graph(rig, 400, 2.5));
}

static void drag_the_curve(PreviewRig *rig)
{
    begin_drag(rig);
    game_mouse_up(&rig->app, on_graph(rig, 400, 2.5));
    game_await_title(&rig->app, "* Rig (unsaved) - *");
}

// Of a dialog's buttons, counting from 0.
static void answer(PreviewRig *rig, int button)
{
    require(rig->preview->filing.question != ASK_NOTHING);
    for (int i = 0; i < button; i++)
        game_press(&rig->app, SDLK_RIGHT);
    game_press(&rig->app, SDLK_RETURN);
}

static void close_window(PreviewRig *rig)
{
    game_send(&rig->app, (SDL_Event){.type = SDL_QUIT});
}

static void a_click_inspects_a_note_and_a_box_selects_several(void **state)
{
    PreviewRig *rig = *state;
    game_click(&rig->app, on_note(rig, 1));
    assert_true(rig->preview->panels_open);
    assert_int_equal(desk_of(rig)->focus, 1);
    assert_int_equal(rig->preview->pages.motion.inspector.line, 9);

    game_mouse_down(&rig->app, (Point){320, 50}, SDL_BUTTON_LEFT, 1);
    game_mouse_up(&rig->app, (Point){760, 500});
    assert_int_equal(desk_of(rig)->selection.count, 2);
}

static void the_arrows_go_on_from_the_playhead_after_a_seek(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_UP);
    assert_int_equal(desk_of(rig)->focus, 0);
    game_press(&rig->app, SDLK_UP);
    assert_int_equal(desk_of(rig)->focus, 1);
    game_press(&rig->app, SDLK_RIGHT);
    game_press(&rig->app, SDLK_RIGHT);
    game_press(&rig->app, SDLK_UP);
    assert_int_equal(desk_of(rig)->focus, 3);
    assert_near(preview_rig_drawn(rig, 3).pos, 0.4, 1e-9);
}

static void a_drag_shows_at_once_and_saves_only_its_numbers(void **state)
{
    PreviewRig *rig = *state;
    begin_drag(rig);
    assert_near(preview_rig_drawn(rig, 0).pos, 0.2, 1e-9);
    game_press(&rig->app, SDLK_TAB);
    assert_false(transport_is_live(rig->transport));
    game_mouse_up(&rig->app, on_graph(rig, 400, 2.5));
    preview_rig_assert_file(rig, RIG_CHART);
    save(rig);
    assert_saved_with(rig, CURVE, DRAGGED_CURVE);

    game_press_with(&rig->app, SDLK_z, KMOD_CTRL);
    assert_near(preview_rig_drawn(rig, 0).pos, 0.1, 1e-9);
    save(rig);
    preview_rig_assert_file(rig, RIG_CHART);
}

static void a_press_beside_a_point_takes_hold_of_it(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_w);
    Point from = on_graph(rig, 500, 0.5), to = on_graph(rig, 400, 2.5);
    game_mouse_down(&rig->app, (Point){from.x + 15, from.y + 15}, SDL_BUTTON_LEFT, 1);
    game_mouse_move(&rig->app, (Point){to.x + 15, to.y + 15});
    Point moved = ARRAY_LAST(&rig->transport->chart->templates.items[0].speed.points);
    assert_near(moved.x, 400, 0);
    assert_near(moved.y, 2.5, 0);
}

static void a_curve_can_be_shaped_by_keyboard(void **state)
{
    PreviewRig *rig = *state;
    App *app = &rig->app;
    game_press(app, SDLK_w);
    game_press_with(app, SDLK_LEFT, KMOD_CTRL);
    game_press_with(app, SDLK_UP, KMOD_ALT);
    game_press_with(app, SDLK_LEFT, KMOD_ALT);
    game_press(app, SDLK_INSERT);
    game_press(app, SDLK_k);
    save(rig);
    assert_saved_with(rig, CURVE, "[[0, 0.5], [490, 0.6], [690, 0.6]], \"type\": \"absolute\"");
}

static void an_axis_comes_with_its_first_point_and_goes_with_its_last(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_w);
    game_press(&rig->app, SDLK_2);
    Point at = on_graph(rig, 400, 1);
    game_mouse_down(&rig->app, at, SDL_BUTTON_LEFT, 2);
    game_mouse_up(&rig->app, at);
    assert_near(preview_rig_drawn(rig, 0).pose.axis[AXIS_X], 0.5, 1e-9);
    game_mouse_down(&rig->app, at, SDL_BUTTON_RIGHT, 1);
    assert_false(desk_of(rig)->document.edited);
}

static void selected_notes_take_a_preset_as_a_phrase(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_UP);
    game_press_with(&rig->app, SDLK_UP, KMOD_SHIFT);
    game_press(&rig->app, SDLK_t);
    game_press(&rig->app, SDLK_4);
    game_press(&rig->app, SDLK_y);
    save(rig);
    g_autofree char *text = disk_text(rig->home, "chart.json");
    assert_contains(text, "},\r\n    {\"name\": \"stop\", ");
    assert_contains(text, "\r\n    {\"beat\": [10, 1, 2], \"lane\": 1, \"template\": \"stop\", "
                          "\"sync\": {\"beat\": [10, 0, 1]}},\r\n");
}

static void the_lower_graph_shows_a_note_that_is_synced_far_from_its_hit(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_w);
    // At speed 0.5, a hit 4 s after the sync puts the curve's start 2 track lengths up.
    Plot plot = curve_result_plot(&rig->preview->pages.motion.templates.graph, (Range){-0.25, 1.1},
                                  (Rider){NAN, -4000, 1});
    assert_true(plot.x.low <= -4000 && plot.x.high >= 500);
    assert_true(plot.y.low < 0 && plot.y.high > 2.5 && plot.y.high < 3);
}

static const KeyGraph *keys_of(const PreviewRig *rig)
{
    return &rig->preview->pages.motion.keys.graph;
}

static Point on_keys(const PreviewRig *rig, double ms, double value)
{
    return plot_to_screen(&keys_of(rig)->plot, (Point){ms, value});
}

static void open_view(PreviewRig *rig, MotionView view)
{
    game_press_with(&rig->app, SDLK_3, KMOD_CTRL);
    while (rig->preview->pages.motion.view != view)
        game_press(&rig->app, SDLK_v);
    game_settle(&rig->app);
}

static void add_key(PreviewRig *rig, double ms, double value)
{
    Point at = on_keys(rig, ms, value);
    game_mouse_down(&rig->app, at, SDL_BUTTON_LEFT, 2);
    game_mouse_up(&rig->app, at);
}

static void drag(PreviewRig *rig, Point from, Point to)
{
    game_mouse_down(&rig->app, from, SDL_BUTTON_LEFT, 1);
    game_mouse_move(&rig->app, to);
    game_mouse_up(&rig->app, to);
}

static void sweep(PreviewRig *rig, double from_ms, double to_ms)
{
    SDL_Keysym shift = {SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT, 0};
    game_send(&rig->app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = shift}});
    drag(rig, on_keys(rig, from_ms, -0.4), on_keys(rig, to_ms, -0.4));
    game_key(&rig->app, SDLK_LSHIFT, false);
}

static void assert_saved_part(PreviewRig *rig, const char *part)
{
    save(rig);
    g_autofree char *text = disk_text(rig->home, "chart.json");
    assert_contains(text, part);
}

static void a_speed_is_added_dragged_and_removed_by_mouse(void **state)
{
    PreviewRig *rig = *state;
    open_view(rig, VIEW_SCROLL);
    add_key(rig, 4020, 2);
    assert_near(preview_rig_drawn(rig, 1).pos, 0.9, 1e-9);
    drag(rig, on_keys(rig, 4000, 2), on_keys(rig, 4730, 0.5));
    assert_near(preview_rig_drawn(rig, 1).pos, 0.225, 1e-9);
    assert_saved_part(rig, "{\"beat\": 9.5, \"speed\": 0.5}");
    game_mouse_down(&rig->app, on_keys(rig, 4750, 0.5), SDL_BUTTON_RIGHT, 1);
    assert_near(preview_rig_drawn(rig, 1).pos, 0.45, 1e-9);
    assert_int_equal(desk_of(rig)->document.history.done, 3);
}

static void a_tool_writes_keys_that_can_be_pasted_and_removed_together(void **state)
{
    PreviewRig *rig = *state;
    open_view(rig, VIEW_SCROLL);
    sweep(rig, 4900, 5400);
    game_press(&rig->app, SDLK_x);
    game_press_with(&rig->app, SDLK_RETURN, KMOD_CTRL);
    assert_int_equal(keys_of(rig)->keys.count, 3);
    assert_near(preview_rig_drawn(rig, 1).pos, 0.45, 1e-9);

    game_press_with(&rig->app, SDLK_c, KMOD_CTRL);
    game_press(&rig->app, SDLK_DELETE);
    assert_int_equal(keys_of(rig)->keys.count, 0);
    game_click(&rig->app, on_keys(rig, 2010, 2));
    game_press_with(&rig->app, SDLK_v, KMOD_CTRL);
    assert_saved_part(rig, "{\"beat\": 4, \"speed\": 2.5},\r\n      {\"beat\": [4, 1, 8], "
                           "\"speed\": 0.5},\r\n      {\"beat\": [4, 1, 2], \"speed\": 1}");
}

static void a_first_drift_ends_on_the_hit(void **state)
{
    PreviewRig *rig = *state;
    game_click(&rig->app, on_note(rig, 1));
    open_view(rig, VIEW_DRIFT);
    add_key(rig, 4250, 200);
    assert_near(preview_rig_drawn(rig, 1).pos, 0.54, 1e-9);
    assert_saved_part(rig, "\"shift_ms\": 200}, {\"beat\": [10, 1, 2], \"shift_ms\": 0}]");
}

static void a_new_track_takes_the_selected_lanes_and_is_keyed_by_keyboard(void **state)
{
    PreviewRig *rig = *state;
    game_click(&rig->app, on_note(rig, 1));
    open_view(rig, VIEW_STAGE);
    game_press(&rig->app, SDLK_t, SDLK_6, SDLK_INSERT, SDLK_k);
    game_press_with(&rig->app, SDLK_UP, KMOD_ALT);
    assert_saved_part(rig, "{\"lanes\": [1], \"roll\": {\"keys\": [");
    assert_saved_part(rig, "{\"beat\": [9, 1, 2], \"value\": 2, \"ease\": \"in\"}");
}

static void a_template_is_copied_and_deleted(void **state)
{
    PreviewRig *rig = *state;
    open_view(rig, VIEW_TEMPLATES);
    game_press_with(&rig->app, SDLK_t, KMOD_SHIFT);
    game_press(&rig->app, SDLK_PAGEUP);
    game_press_with(&rig->app, SDLK_DELETE, KMOD_SHIFT);
    assert_near(preview_rig_drawn(rig, 0).pos, 0.2, 1e-9);
    assert_saved_part(rig, "[\r\n    {\"name\": \"slow-2\", \"speed\": " CURVE "}\r\n  ]");
}

static void edits_that_were_never_saved_are_offered_back(void **state)
{
    PreviewRig *rig = *state;
    drag_the_curve(rig);
    preview_rig_reopen(rig, chart_request_make(rig->path, 0));
    while (rig->preview->filing.question == ASK_NOTHING)
        game_settle(&rig->app);
    answer(rig, 0);
    save(rig);
    assert_saved_with(rig, CURVE, DRAGGED_CURVE);
}

static void leaving_with_unsaved_edits_asks_first(void **state)
{
    PreviewRig *rig = *state;
    drag_the_curve(rig);
    game_press(&rig->app, SDLK_ESCAPE);
    assert_false(rig->preview->panels_open);
    game_press(&rig->app, SDLK_ESCAPE);
    answer(rig, 2);
    require(app_is_running(&rig->app));

    close_window(rig);
    require(app_is_running(&rig->app));
    answer(rig, 0);
    assert_false(app_is_running(&rig->app));
    assert_saved_with(rig, CURVE, DRAGGED_CURVE);
}

static void discarding_leaves_the_file_alone(void **state)
{
    PreviewRig *rig = *state;
    drag_the_curve(rig);
    close_window(rig);
    answer(rig, 1);
    assert_false(app_is_running(&rig->app));
    preview_rig_assert_file(rig, RIG_CHART);
}

static void a_reload_waits_from_the_moment_that_a_point_is_taken(void **state)
{
    PreviewRig *rig = *state;
    game_press(&rig->app, SDLK_w);
    Point point = on_graph(rig, 500, 0.5);
    game_mouse_down(&rig->app, point, SDL_BUTTON_LEFT, 1);
    preview_rig_save(rig, CURVE "}", "2}", "*");
    for (int second = 0; second < 2; second++)
        PREVIEW_SCREEN.poll(rig->preview, platform_now_ms() + 1000 * second);
    assert_int_equal(rig->transport->chart->templates.items[0].speed.points.count, 2);

    game_mouse_up(&rig->app, point);
    preview_rig_save(rig, "Rig", "Later", "* Later - *");
    assert_int_equal(rig->transport->chart->templates.items[0].speed.points.count, 1);
}

static void edits_here_and_in_a_text_editor_are_both_kept(void **state)
{
    PreviewRig *rig = *state;
    drag_the_curve(rig);
    preview_rig_save(rig, "Rig", "Both", "* Both (unsaved) - *");
    save(rig);
    g_autofree char *theirs = text_with(RIG_CHART, "Rig", "Both");
    g_autofree char *both = text_with(theirs, CURVE, DRAGGED_CURVE);
    preview_rig_assert_file(rig, both);
}

static void a_clash_is_saved_as_a_copy(void **state)
{
    PreviewRig *rig = *state;
    drag_the_curve(rig);
    preview_rig_save(rig, CURVE, "3", "*");
    close_window(rig);
    answer(rig, 0);
    require(app_is_running(&rig->app));
    answer(rig, 0);
    assert_false(app_is_running(&rig->app));
    assert_saved_with(rig, CURVE, "3");
    g_autofree char *copy = disk_text(rig->home, "chart-edited.json");
    assert_contains(copy, DRAGGED_CURVE);
}

static void undoing_the_clashing_edit_lets_the_outside_change_in(void **state)
{
    PreviewRig *rig = *state;
    drag_the_curve(rig);
    preview_rig_save(rig, CURVE, "3", "*");
    save(rig);
    answer(rig, 2);
    game_press_with(&rig->app, SDLK_z, KMOD_CTRL);
    assert_int_equal(desk_of(rig)->document.trouble, TROUBLE_NONE);
    assert_near(preview_rig_drawn(rig, 0).pos, 0.6, 1e-9);
}

static void another_games_file_is_reloaded_and_never_written(void **state)
{
    PreviewRig *rig = *state;
    const char *osu = "osu file format v14\n[General]\nMode: 3\n[Metadata]\nTitle:Rig\n"
                      "Version:Hard\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n"
                      "0,500,4,1,0,100,1,0\n[HitObjects]\n64,192,5000,1,0,0:0:0:0:\n";
    g_autofree char *path = test_write_file(rig->home, "map.osu", osu);
    preview_rig_reopen(rig, chart_request_make(path, 0));
    game_press(&rig->app, SDLK_UP);
    game_press(&rig->app, SDLK_t);
    game_press(&rig->app, SDLK_1);
    preview_rig_save(rig, "Title:Rig", "Title:New", "* New (unsaved) - paused at 0:04.800");
    save(rig);
    answer(rig, 0);
    game_await_title(&rig->app, "* New - paused at 0:04.800");
    g_autofree char *theirs = text_with(osu, "Title:Rig", "Title:New");
    preview_rig_assert_file(rig, theirs);
    g_autofree char *copy = disk_text(rig->home, "map-hard.json");
    assert_contains(copy, "\"lane\": 0, \"template\": \"brake\"}");
}

static void warnings_are_stepped_through_by_time(void **state)
{
    PreviewRig *rig = *state;
    const Findings *findings = &rig->preview->findings;
    preview_rig_save(rig, CURVE, "40", "*");
    preview_rig_save(rig, "\"lane\": 3}", "\"lane\": 3, \"nudge\": 50}", "*");
    preview_rig_save(rig, "Rig", "Flawed", "* Flawed - *");
    while (findings->checking)
        game_settle(&rig->app);
    assert_int_equal(findings->list.count, 2);
    game_press(&rig->app, SDLK_n);
    assert_string_equal(findings->list.items[findings->shown].warning.code, "unreadable");
    assert_int_equal(desk_of(rig)->focus, 0);
    game_press(&rig->app, SDLK_n);
    assert_string_equal(findings->list.items[findings->shown].warning.code, "off-line-at-hit");
    assert_contains(findings->list.items[findings->shown].warning.message, "lane 4:");
    assert_near(preview_rig_drawn(rig, 3).pos, 0.4, 1e-9);
}

static void press_at_random(App *app, GRand *random)
{
    static const SDL_Keycode KEYS[] = {
        SDLK_1,      SDLK_2,      SDLK_6,      SDLK_a,        SDLK_c,  SDLK_e,    SDLK_k,
        SDLK_t,      SDLK_u,      SDLK_y,      SDLK_z,        SDLK_UP, SDLK_LEFT, SDLK_RIGHT,
        SDLK_INSERT, SDLK_DELETE, SDLK_RETURN, SDLK_PAGEDOWN, SDLK_v};
    static const int MODIFIERS[] = {0, 0, 0, KMOD_CTRL, KMOD_ALT, KMOD_SHIFT};
    SDL_Keycode key = KEYS[g_rand_int_range(random, 0, G_N_ELEMENTS(KEYS))];
    int modifiers = MODIFIERS[g_rand_int_range(random, 0, G_N_ELEMENTS(MODIFIERS))];
    game_press_with(
        app, key,
        key == SDLK_RETURN || key == SDLK_e || (key >= SDLK_1 && key <= SDLK_9) ? 0 : modifiers);
}

static void drag_at_random(PreviewRig *rig, GRand *random)
{
    const CurveGraph *graph = &rig->preview->pages.motion.templates.graph;
    int index = g_rand_int_range(random, 0, (int)graph->curve.points.count);
    Point from = plot_to_screen(&graph->plot, graph->curve.points.items[index]);
    Point to = {g_rand_int_range(random, 600, 1400), g_rand_int_range(random, 0, 600)};
    game_mouse_down(&rig->app, from, SDL_BUTTON_LEFT, 1);
    game_mouse_move(&rig->app, to);
    press_at_random(&rig->app, random);
    game_mouse_up(&rig->app, to);
}

static void any_edits_can_be_undone_to_the_same_bytes(void **state)
{
    PreviewRig *rig = *state;
    const Document *document = &desk_of(rig)->document;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    game_press(&rig->app, SDLK_UP);
    for (int i = 0; i < 400 && document->history.done < 25; i++) {
        if (i % 5 == 0)
            drag_at_random(rig, random);
        else
            press_at_random(&rig->app, random);
    }
    if (rig->preview->pages.motion.templates.picker.open)
        game_press(&rig->app, SDLK_ESCAPE);
    size_t edits = document->history.done;
    require(edits >= 25);
    for (size_t i = 0; i < edits; i++)
        game_press_with(&rig->app, SDLK_z, KMOD_CTRL);
    g_autoptr(GString) text = node_file_text(document->compiled.root);
    assert_string_equal(text->str, RIG_CHART);
    assert_int_equal(rig->transport->chart->templates.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PREVIEW_TEST(a_click_inspects_a_note_and_a_box_selects_several),
        PREVIEW_TEST(the_arrows_go_on_from_the_playhead_after_a_seek),
        PREVIEW_TEST(a_drag_shows_at_once_and_saves_only_its_numbers),
        PREVIEW_TEST(a_press_beside_a_point_takes_hold_of_it),
        PREVIEW_TEST(a_curve_can_be_shaped_by_keyboard),
        PREVIEW_TEST(an_axis_comes_with_its_first_point_and_goes_with_its_last),
        PREVIEW_TEST(selected_notes_take_a_preset_as_a_phrase),
        PREVIEW_TEST(the_lower_graph_shows_a_note_that_is_synced_far_from_its_hit),
        PREVIEW_TEST(a_speed_is_added_dragged_and_removed_by_mouse),
        PREVIEW_TEST(a_tool_writes_keys_that_can_be_pasted_and_removed_together),
        PREVIEW_TEST(a_first_drift_ends_on_the_hit),
        PREVIEW_TEST(a_new_track_takes_the_selected_lanes_and_is_keyed_by_keyboard),
        PREVIEW_TEST(a_template_is_copied_and_deleted),
        PREVIEW_TEST(edits_that_were_never_saved_are_offered_back),
        PREVIEW_TEST(leaving_with_unsaved_edits_asks_first),
        PREVIEW_TEST(discarding_leaves_the_file_alone),
        PREVIEW_TEST(a_reload_waits_from_the_moment_that_a_point_is_taken),
        PREVIEW_TEST(edits_here_and_in_a_text_editor_are_both_kept),
        PREVIEW_TEST(a_clash_is_saved_as_a_copy),
        PREVIEW_TEST(undoing_the_clashing_edit_lets_the_outside_change_in),
        PREVIEW_TEST(another_games_file_is_reloaded_and_never_written),
        PREVIEW_TEST(warnings_are_stepped_through_by_time),
        PREVIEW_TEST(any_edits_can_be_undone_to_the_same_bytes),
    };
    return cmocka_run_group_tests_name("motion page", tests, NULL, NULL);
}

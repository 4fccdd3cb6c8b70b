#include "draw/look/dress.h"
#include "draw/playfield/perspective.h"
#include "support/allocations.h"
#include "support/show.h"
#include "support/testing.h"

#define FOUR_LANES "'format': 1, 'lanes': 4, 'bpm': [{'beat': 0, 'bpm': 240}], "
#define SOME_NOTES                                                                                 \
    "'notes': [{'ms': 1000, 'lane': 0}, {'ms': 1100, 'lane': 1, 'tail': {'ms': 1700}},"            \
    "{'ms': 1400, 'lane': 2, 'kind': 'mine'}, {'ms': 1600, 'lane': 3, 'kind': 'fake'},"            \
    "{'ms': 1800, 'lane': 3, 'tail': {'ms': 4000}}]"
#define MOVING_STAGE                                                                               \
    "'camera': {'roll': {'velocity': [[0, 0], [900, 12], [9000, -9]]},"                            \
    "'pitch': {'keys': [{'ms': 0, 'value': 0, 'ease': 'in-out'}, {'ms': 4000, 'value': 55}]}},"    \
    "'tracks': [{'lanes': [2, 3], 'x': {'value': [[0, 0], [5000, 2]]}, 'yaw': {'velocity': 9}}]"

static uint32_t blue_at(const SDL_Surface *surface, int x, int y)
{
    return test_pixel(surface, x, y) & 255;
}

// Every fourth seed is the moving stage, and the rest are random charts.
static void show_sloppy_play(Show *show, uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    KeyEvents events = {0};
    if (seed % 4 == 0)
        test_chart_parse(&show->chart, "{" FOUR_LANES SOME_NOTES ", " MOVING_STAGE "}");
    else
        test_chart_random(&show->chart, random, 150);
    test_sloppy_events(&show->chart, random, &events);
    show_start(show, &events, 480);
    ARRAY_FREE(&events);
    show->screen.scene.appearance.skin = seed % SKIN_COUNT;
    show->screen.scene.appearance.colouring = seed % COLOURING_COUNT;
}

TEST(seeking_and_playing_give_the_same_pixels)
{
    for (uint32_t seed = 1; seed <= 4; seed++) {
        Show sought, played;
        show_sloppy_play(&sought, seed);
        show_sloppy_play(&played, seed);
        // Only a replay has these.
        sought.screen.scene.appearance.shown[PART_KEY_MARKS] = false;
        // The one is judged as time goes, and the other was judged to its end beforehand.
        KeyEvents events = {0};
        run_list_events(&played.run, &events);
        run_free(&played.run);
        run_start(&played.run, &played.chart, run_setup_default());
        size_t next = 0;
        for (int ms = 0; ms <= 12000; ms += 125) {
            for (; next < events.count && events.items[next].ms <= ms + 1; next++)
                run_key(&played.run, events.items[next]);
            run_advance(&played.run, ms + 1);
            SDL_Surface *live = show_at(&played, ms);
            if (ms % 1500 == 0) {
                show_at(&sought, 19000 - ms);
                assert_int_equal(test_differing_pixels(live, show_at(&sought, ms), 0), 0);
            }
        }
        ARRAY_FREE(&events);
        show_free(&sought);
        show_free(&played);
    }
}

TEST(no_frame_after_the_first_allocates)
{
    for (uint32_t seed = 4; seed <= 6; seed++) {
        Show show;
        show_sloppy_play(&show, seed);
        show.screen.scene.appearance.tilt_degrees = seed % 2 * 40;
        show_at(&show, -5000);
        size_t before = test_allocations();
        for (int ms = 0; ms < 21000; ms += 173)
            show_at(&show, ms);
        assert_int_equal(test_allocations(), before);
        show_free(&show);
    }
}

TEST(the_widest_lanes_at_4k_fit_a_used_atlas)
{
    Show show;
    test_chart_parse(&show.chart, "{" FOUR_LANES SOME_NOTES ", " MOVING_STAGE "}");
    show_start(&show, NULL, 3840);
    show.screen.scene.appearance.lane_width = 1.5;
    show.screen.scene.appearance.skin = SKIN_CIRCLES;
    g_autofree uint8_t *blank = g_malloc0_n(ATLAS_LARGEST_MASK, ATLAS_LARGEST_MASK);
    for (uint64_t key = 0; key < 2; key++)
        canvas_add_patch(show.screen.canvas, key, (Mask){blank, .w = 1024, .h = 700});
    show_at(&show, -5000);
    size_t before = test_allocations();
    for (int ms = 1050; ms < 4000; ms += 700)
        show_at(&show, ms);
    assert_int_equal(test_allocations(), before);
    show_free(&show);
}

TEST(a_stage_at_rest_is_the_flat_view)
{
    Show flat, staged;
    show_bare(&flat, "{" FOUR_LANES SOME_NOTES "}", NULL);
    show_bare(&staged,
              "{" FOUR_LANES SOME_NOTES ", 'camera': {'pitch': {'value': 0}, 'z': {'velocity': 0}},"
              "'tracks': [{'lanes': [0, 3], 'roll': {'value': 0}},"
              "{'lanes': [1], 'x': {'value': [[0, 0], [2000, 0], [3000, 2]]}}]}",
              NULL);
    for (NoteSkin skin = SKIN_BARS; skin < SKIN_COUNT; skin++) {
        flat.screen.scene.appearance.skin = staged.screen.scene.appearance.skin = skin;
        for (int ms = 750; ms < 2000; ms += 400)
            assert_int_equal(test_differing_pixels(show_at(&flat, ms), show_at(&staged, ms), 0), 0);
    }
    assert_true(test_differing_pixels(show_at(&flat, 3000), show_at(&staged, 3000), 0) > 10000);
    staged.screen.scene.appearance.reduce_motion = true;
    assert_int_equal(test_differing_pixels(show_at(&flat, 3000), show_at(&staged, 3000), 0), 0);
    show_free(&flat);
    show_free(&staged);
}

TEST(notes_move_by_parts_of_a_pixel)
{
    Show show;
    show_bare(&show, "{'format': 1, 'lanes': 4, 'notes': [{'ms': 1000, 'lane': 0}]}", NULL);
    double last_y = 0;
    for (int step = 0; step < 8; step++) {
        SDL_Surface *whole = show_at(&show, 500 + step / 4.0); // 0.15 px each.
        double weight = 0, moment = 0;
        for (int y = 270; y < 330; y++) {
            double blue = (double)blue_at(whole, 480, y) - blue_at(whole, 480, 100);
            weight += blue;
            moment += blue * y;
        }
        if (step > 0)
            assert_near(moment / weight - last_y, 0.15, 0.05);
        last_y = moment / weight;
    }
    show_free(&show);
}

TEST(a_hold_shortens_while_held_and_dims_when_dropped)
{
    const char *json =
        "{'format': 1, 'lanes': 4, 'notes': [{'ms': 1000, 'lane': 0, 'tail': {'ms': 2000}}]}";
    KeyEvents events = {0};
    ARRAY_PUSH(&events, (KeyEvent){1000, 0, true});
    ARRAY_PUSH(&events, (KeyEvent){1100, 0, false});
    Show held, dropped;
    show_bare(&held, json, NULL);
    show_bare(&dropped, json, &events);
    uint32_t lit = blue_at(show_at(&held, 1300), 508, 250);
    uint32_t dim = blue_at(show_at(&dropped, 1300), 508, 250);
    assert_true(dim > blue_at(show_at(&dropped, 1300), 508, 100) + 20 && dim < lit * 2 / 3);
    assert_int_equal(show_note_at(&held, 508, 170), 0); // The tail is at 180, and its cap beyond.
    assert_int_equal(show_note_at(&held, 508, 155), NO_NOTE);
    assert_int_equal(show_note_at(&held, 508, 660), NO_NOTE);
    assert_int_equal(show_note_at(&dropped, 508, 660), 0);
    ARRAY_FREE(&events);
    show_free(&held);
    show_free(&dropped);
}

TEST(a_hold_that_is_upside_down_has_its_cap_below)
{
    Show show;
    show_bare(&show,
              "{'format': 1, 'lanes': 4, 'notes': [{'ms': 750, 'lane': 0,"
              "'tail': {'ms': 2000, 'nudge': -1750}}]}",
              NULL);
    SDL_Surface *picture = show_at(&show, 0); // The head is at y = 150, and the tail at 450.
    assert_true(blue_at(picture, 508, 300) > 100 && blue_at(picture, 508, 460) > 100);
    assert_true(blue_at(picture, 508, 475) < 50 && blue_at(picture, 508, 110) < 50);
    show_free(&show);
}

TEST(a_body_joins_its_ends_in_space_and_near_hides_far)
{
    Show show;
    show_bare(&show,
              "{'format': 1, 'lanes': 4, 'templates': [{'x': 4}, {'z': 0.2}], 'notes': ["
              "{'ms': 250, 'lane': 0, 'tail': {'ms': 750, 'template': 0}},"
              "{'ms': 400, 'lane': 3}, {'ms': 401, 'lane': 3, 'template': 1},"
              "{'ms': 402, 'lane': 3}]}",
              NULL);
    show_at(&show, 0); // The hold runs from (508, 450) to three lanes right, at (772, 150).
    assert_int_equal(show_note_at(&show, 640, 300), 0);
    assert_int_equal(show_note_at(&show, 772, 150), 0);
    assert_int_equal(show_note_at(&show, 508, 300), NO_NOTE);
    assert_int_equal(show_note_at(&show, 772, 360), 2);
    show_free(&show);
}

TEST(a_note_turns_about_its_own_centre)
{
    Show show;
    show_bare(&show,
              "{'format': 1, 'lanes': 4, 'templates': [{'roll': 90}],"
              "'notes': [{'ms': 500, 'lane': 0, 'template': 0}]}",
              NULL);
    show_at(&show, 0); // By 45 degrees anticlockwise, about (508, 300).
    assert_int_equal(show_note_at(&show, 508 + 28, 300 - 28), 0);
    assert_int_equal(show_note_at(&show, 508 + 28, 300 + 28), NO_NOTE);
    show_free(&show);
}

TEST(perspective_puts_a_fade_where_it_belongs)
{
    Show show;
    show_bare(&show,
              "{'format': 1, 'lanes': 1, 'camera': {'pitch': {'value': 60}}, 'window': [-0.25, 1],"
              "'notes': [{'ms': 100, 'lane': 0, 'tail': {'ms': 9000}}]}",
              NULL);
    SDL_Surface *picture = show_at(&show, 0);
    // Position p is seen 600 p cos 60 * 2 / (2 + p sin 60) above the line.
    double solid = blue_at(picture, 640, 600 - 160), gone = blue_at(picture, 640, 600 - 212);
    assert_true(solid > gone + 80);
    assert_near(blue_at(picture, 640, 600 - 202), (solid + gone) / 2, 8); // p = 0.95
    show_free(&show);
}

TEST(art_does_not_swim_on_a_sprite_that_recedes)
{
    Canvas *canvas = test_canvas(1280, 720);
    Appearance appearance = appearance_default();
    TrackPlan plan = look_plan(NULL, &appearance, 4, 0);
    View view = view_layout(canvas_bounds(canvas), &plan, &appearance, 1);
    // Its near end is on the line, and its far end is three times as far from the eye.
    Transform place = TRANSFORM_IDENTITY;
    place.origin = place.y = (Vec3){0, view.length, -view.eye};
    Sprite disc = sprite_at(&place, ART_CIRCLE_SHINE, (Point){4, 2}, LAYER_NOTES, RGB(0xffffff));
    perspective_draw(canvas, &view, &disc);

    // The dot in its middle is twice as far. With no regard to depth, it would be 100 px lower.
    Point dot = view_project(&view, place.origin);
    for (int side = -1; side <= 1; side += 2) {
        int x = (int)dot.x, y = (int)dot.y;
        assert_true(blue_at(canvas_surface(canvas), x + 9 * side, y + 9 * side) > 200);
        assert_true(blue_at(canvas_surface(canvas), x + 20 * side, y) < 60);
        assert_true(blue_at(canvas_surface(canvas), x, y + 34 * side) < 60);
    }
    canvas_free(canvas);
}

TEST(a_longer_window_has_a_longer_fade)
{
    Show show;
    show_bare(&show,
              "{'format': 1, 'lanes': 1, 'camera': {'y': {'value': 2.5}}, 'window': [-0.25, 3.1],"
              "'notes': [{'ms': 100, 'lane': 0, 'tail': {'ms': 9000}}]}",
              NULL);
    SDL_Surface *picture = show_at(&show, 0); // Position 2.5 is at y = 600. It fades from 2.4.
    double solid = blue_at(picture, 640, 700), gone = blue_at(picture, 640, 230);
    assert_true(solid > gone + 80);
    assert_near(blue_at(picture, 640, 450), (solid + gone) / 2, 8);
    show_free(&show);
}

TEST(a_note_passes_over_the_combo)
{
    Show show;
    show_bare(
        &show,
        "{'format': 1, 'lanes': 1, 'notes': [{'ms': 1000, 'lane': 0}, {'ms': 1200, 'lane': 0},"
        "{'ms': 3565, 'lane': 0}]}",
        NULL);
    SDL_Surface *bare = SDL_DuplicateSurface(show_at(&show, 3000));
    show.screen.scene.hide_hud = false;
    SDL_Surface *counted = show_at(&show, 3000); // Both are centred on y = 261.
    int combo_pixels = 0;
    for (int y = 236; y < 286; y++)
        for (int x = 610; x < 670; x++)
            combo_pixels += test_pixel(counted, x, y) != test_pixel(bare, x, y);
    assert_true(combo_pixels > 10);
    for (int x = 610; x < 670; x++)
        assert_int_equal(test_pixel(counted, x, 261), test_pixel(bare, x, 261));
    SDL_FreeSurface(bare);
    show_free(&show);
}

TEST(nothing_behind_the_eye_is_drawn)
{
    Show show;
    show_bare(&show, "{" FOUR_LANES SOME_NOTES ", 'camera': {'z': {'value': -20}}}", NULL);
    assert_near(test_ink(show_at(&show, 1150)).amount, 0, 0);
    show_free(&show);

    // The eye is over the middle of the track, looking along it, so all of it is below the horizon.
    show_bare(&show,
              "{" FOUR_LANES SOME_NOTES ", 'camera': {'pitch': {'value': 90}, 'y': {'value': 2.5},"
              "'z': {'value': 0.3}}}",
              NULL);
    Ink ink = test_ink(show_at(&show, 1150));
    assert_true(ink.amount > 100 && ink.bounds.y >= 600);
    show_free(&show);
}

static void set_extreme(Pose *pose, GRand *random)
{
    const double values[] = {0,   0,    0,     0,      90,       -180,      13.6, -13.6,
                             0.5, 1e-9, 1e300, -1e300, INFINITY, -INFINITY, NAN,  1e7};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        pose->axis[axis] = values[g_rand_int_range(random, 0, G_N_ELEMENTS(values))];
}

TEST(extreme_channels_draw_only_within_the_area)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    Show show;
    test_chart_parse(&show.chart, "{" FOUR_LANES SOME_NOTES "}");
    show_start(&show, NULL, 160);
    Offscreen *screen = &show.screen;
    screen->scene.area = (Rect){160, 80, 800, 480};
    screen->scene.key_labels = (const char *[]){"D", "F", "J", "K"};
    Frame *frame = &screen->frame;
    for (int round = 0; round < 400; round++) {
        SDL_Surface *picture = show_at(&show, 1150);
        frame->has_stage = true;
        frame->track_count = 1;
        frame->tracks[0].lanes = 6;
        frame->window = round % 5 ? frame->window : (Range){-1e300, 1e300};
        set_extreme(round % 3 ? &frame->tracks[0].pose : &frame->camera, random);
        ARRAY_EACH (note, &frame->notes) {
            note->displaced = true;
            set_extreme(&note->pose, random);
            set_extreme(&note->tail_pose, random);
            note->tail_pos = note->has_tail ? note->tail_pose.axis[AXIS_Y] : note->pos;
            note->pose.axis[AXIS_Y] = note->tail_pose.axis[AXIS_Y] = 0;
        }
        playfield_draw(screen->playfield, screen->canvas, &screen->scene);
        Ink ink = test_ink(picture);
        assert_true(SDL_RectEquals(&ink.bounds, &(SDL_Rect){20, 10, 100, 60}));
    }
    show_free(&show);
}

TEST(past_the_cap_the_nearest_in_time_are_drawn)
{
    Show show;
    chart_init(&show.chart);
    show.chart.lanes = 4;
    // Those left out come first in the file, and are alone in their lane.
    for (int i = 0; i < 500; i++)
        ARRAY_PUSH(&show.chart.notes, note_make(800 + i * 0.01, 0, NOTE_TAP));
    for (int i = 0; i < FRAME_DRAWN_NOTES; i++)
        ARRAY_PUSH(&show.chart.notes, note_make(500 - i * 0.01, 3, NOTE_TAP));
    Error err;
    assert_ok(chart_finish(&show.chart, &err), &err);
    show_start(&show, NULL, 320);
    show_at(&show, 0);
    assert_int_equal(show_note_at(&show, 508, 120), NO_NOTE);
    assert_true(show_note_at(&show, 772, 300) >= 500);
    assert_true(playfield_sprite_count(show.screen.playfield) >= (size_t)2 * FRAME_DRAWN_NOTES);
    show_free(&show);
}

TEST(the_lane_cover_hides_the_far_end)
{
    Show show;
    show_bare(&show, "{" FOUR_LANES SOME_NOTES "}", NULL);
    show.screen.scene.appearance.lane_cover = 0.5;
    assert_true(blue_at(show_at(&show, 400), 480, 240) < 60);
    assert_true(blue_at(show_at(&show, 700), 480, 420) > 200);
    show_free(&show);
}

TEST(the_near_cover_hides_the_lines_end)
{
    Show show;
    show_bare(&show, "{" FOUR_LANES SOME_NOTES "}", NULL);
    show.screen.scene.appearance.near_cover = 0.4;
    assert_true(blue_at(show_at(&show, 400), 480, 240) > 200);
    assert_true(blue_at(show_at(&show, 700), 480, 420) < 60);
    show_free(&show);
}

TEST(a_nearer_note_covers_a_farther_whatever_the_files_order)
{
    Show show;
    show_bare(&show,
              "{'format': 1, 'lanes': 4, 'notes': [{'ms': 520, 'lane': 0}, {'ms': 500, 'lane': 0},"
              "{'ms': 500, 'lane': 1}, {'ms': 520, 'lane': 1}]}",
              NULL);
    show_at(&show, 0);
    assert_int_equal(show_note_at(&show, 508, 294), 1);
    assert_int_equal(show_note_at(&show, 596, 294), 2);
    show_free(&show);
}

TEST(a_swept_body_covers_all_the_tape_between_its_ends)
{
    Show show;
    show_bare(
        &show,
        "{'format': 2, 'lanes': 4, 'hold_bodies': 'swept', 'scrolls': [{'speeds':"
        "[{'ms': 750, 'speed': -1}]}], 'notes': [{'ms': 250, 'lane': 0, 'tail': {'ms': 1250}}]}",
        NULL);
    SDL_Surface *picture = show_at(&show, 0); // Both ends are at y = 450, and it turns at 150.
    assert_true(blue_at(picture, 508, 160) > 100 && blue_at(picture, 508, 400) > 100);
    assert_true(blue_at(picture, 508, 120) < 50 && blue_at(picture, 508, 510) < 50);
    show_free(&show);
}

static size_t sprites_for_holds(int count, SDL_Surface **picture)
{
    Show show;
    chart_init(&show.chart);
    show.chart.lanes = 4;
    for (int i = 0; i < count; i++) {
        Note note = note_make(200, 0, NOTE_HOLD);
        note_set_tail(&note, i + 1 < count ? 600 : 900);
        ARRAY_PUSH(&show.chart.notes, note);
    }
    Error err;
    assert_ok(chart_finish(&show.chart, &err), &err);
    show_start(&show, NULL, 1280);
    *picture = SDL_DuplicateSurface(show_at(&show, 0));
    size_t sprites = playfield_sprite_count(show.screen.playfield);
    show_free(&show);
    return sprites;
}

TEST(a_covered_body_is_left_out_but_not_what_shows_past_the_cover)
{
    SDL_Surface *few, *many;
    size_t added = sprites_for_holds(1300, &many) - sprites_for_holds(300, &few);
    assert_true(added <= (size_t)3 * 1000); // A face, its shine and a tail's mark.
    assert_true(blue_at(many, 490, 350) > 240);
    assert_in_range(blue_at(many, 490, 150), 100, 160);
    assert_int_equal(test_pixel(many, 490, 150), test_pixel(few, 490, 150));
    SDL_FreeSurface(few);
    SDL_FreeSurface(many);
}

TEST(the_scratch_lane_is_wide_and_red_and_at_the_players_side)
{
    Show show;
    show_bare(&show,
              "{'format': 1, 'lanes': 4, 'scratch': [1], 'notes': [{'ms': 500, 'lane': 1},"
              "{'ms': 500, 'lane': 0}]}",
              NULL);
    for (int right = 0; right < 2; right++) {
        show.screen.scene.appearance.scratch_right = right;
        int left_edge = right ? 706 : 442; // It is 132 wide.
        uint32_t colour = test_pixel(show_at(&show, 0), left_edge + 15, 300);
        assert_true(colour >> 16 > 200 && (colour & 255) < 110);
        assert_int_equal(show_note_at(&show, left_edge + 125, 300), 0);
        assert_int_equal(show_note_at(&show, right ? 486 : 618, 300), 1);
    }
    show_free(&show);
}

TEST(every_option_shows)
{
    enum { VARIANTS = 12 };
    Show show;
    test_chart_parse(&show.chart, "{" FOUR_LANES SOME_NOTES "}");
    show_start(&show, NULL, 640);
    Scene scenes[VARIANTS];
    for (int i = 0; i < VARIANTS; i++)
        scenes[i] = show.screen.scene;
    scenes[0].appearance.upscroll = true;
    scenes[1].appearance.lane_width = 0.8;
    scenes[2].appearance.hit_position = 0.3;
    scenes[3].appearance.skin = SKIN_CIRCLES;
    scenes[4].appearance.skin = SKIN_ARROWS;
    scenes[5].appearance.colouring = COLOUR_BY_BEAT;
    scenes[6].appearance.colour_blind_safe = true;
    scenes[7].appearance.background_dim = 0.2;
    scenes[8].appearance.tilt_degrees = 20;
    scenes[9].hide_hud = true;
    scenes[10].key_labels = (const char *[]){"D", "F", NULL, "Right Shift"};
    scenes[11].selected = (uint32_t[]){99, 4};
    scenes[11].selected_count = 2;
    SDL_Surface *plain = SDL_DuplicateSurface(show_at(&show, 1150));
    for (int i = 0; i < VARIANTS; i++) {
        show.screen.scene = scenes[i];
        if (test_differing_pixels(plain, show_at(&show, 1150), 16) < 50)
            fail_test("variant %d looks like the default", i);
    }
    SDL_FreeSurface(plain);
    show_free(&show);
}

TEST(every_piece_of_art_has_its_file)
{
    Canvas *canvas = test_canvas(1280, 720);
    Appearance appearance = appearance_default();
    TrackPlan plan = look_plan(NULL, &appearance, 4, 0);
    View view = view_layout(canvas_bounds(canvas), &plan, &appearance, 1);
    for (Art art = ART_SOLID + 1; art < ART_COUNT; art++) {
        // A missing file would fill its box to the corners.
        canvas_clear(canvas, RGB(0));
        Point size = art_size(art);
        Sprite sprite = sprite_at(&TRANSFORM_IDENTITY, art, size, LAYER_NOTES, RGB(0xffffff));
        perspective_draw(canvas, &view, &sprite);
        Ink ink = test_ink(canvas_surface(canvas));
        assert_true(ink.amount > 10 && ink.amount < 0.9 * 88 * 88 * size.x * size.y);
        assert_near(ink.centre.x, view.line.x, 1);
        int x = (int)(view.line.x - 44 * size.x) + 1, y = (int)(view.line.y - 44 * size.y) + 1;
        assert_true(blue_at(canvas_surface(canvas), x, y) < 60);
    }
    canvas_free(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_and_playing_give_the_same_pixels),
        cmocka_unit_test(no_frame_after_the_first_allocates),
        cmocka_unit_test(the_widest_lanes_at_4k_fit_a_used_atlas),
        cmocka_unit_test(a_stage_at_rest_is_the_flat_view),
        cmocka_unit_test(notes_move_by_parts_of_a_pixel),
        cmocka_unit_test(a_hold_shortens_while_held_and_dims_when_dropped),
        cmocka_unit_test(a_hold_that_is_upside_down_has_its_cap_below),
        cmocka_unit_test(a_body_joins_its_ends_in_space_and_near_hides_far),
        cmocka_unit_test(a_note_turns_about_its_own_centre),
        cmocka_unit_test(perspective_puts_a_fade_where_it_belongs),
        cmocka_unit_test(art_does_not_swim_on_a_sprite_that_recedes),
        cmocka_unit_test(a_longer_window_has_a_longer_fade),
        cmocka_unit_test(a_note_passes_over_the_combo),
        cmocka_unit_test(nothing_behind_the_eye_is_drawn),
        cmocka_unit_test(extreme_channels_draw_only_within_the_area),
        cmocka_unit_test(past_the_cap_the_nearest_in_time_are_drawn),
        cmocka_unit_test(the_lane_cover_hides_the_far_end),
        cmocka_unit_test(the_near_cover_hides_the_lines_end),
        cmocka_unit_test(a_nearer_note_covers_a_farther_whatever_the_files_order),
        cmocka_unit_test(a_swept_body_covers_all_the_tape_between_its_ends),
        cmocka_unit_test(a_covered_body_is_left_out_but_not_what_shows_past_the_cover),
        cmocka_unit_test(the_scratch_lane_is_wide_and_red_and_at_the_players_side),
        cmocka_unit_test(every_option_shows),
        cmocka_unit_test(every_piece_of_art_has_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

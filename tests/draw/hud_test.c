#include "support/show.h"
#include "support/testing.h"

#define CHART                                                                                      \
    "{'format': 1, 'title': 'Title', 'artist': 'Artist', 'lanes': 4,"                              \
    "'bpm': [{'beat': 0, 'bpm': 200}], 'notes': [{'ms': 500, 'lane': 0}, {'ms': 1000, 'lane': 1}," \
    "{'ms': 3000, 'lane': 2}]}"
#define NOW_MS 1060

// The second hit is so late.
static Scene *start(Show *show, double late_ms)
{
    KeyEvents events = {0};
    ARRAY_PUSH(&events, (KeyEvent){500, 0, true});
    ARRAY_PUSH(&events, (KeyEvent){1000 + late_ms, 1, true});
    test_chart_parse(&show->chart, CHART);
    show_start(show, &events, 1280);
    ARRAY_FREE(&events);
    return &show->screen.scene;
}

// The bounds of what differs from the picture with this part switched off.
static SDL_Rect place_of(Show *show, ScreenPart part)
{
    SDL_Surface *with = SDL_DuplicateSurface(show_at(show, NOW_MS));
    show->screen.scene.appearance.shown[part] = false;
    SDL_Surface *without = show_at(show, NOW_MS);
    show->screen.scene.appearance.shown[part] = true;
    SDL_Rect place = {0};
    for (int y = 0; y < with->h; y++)
        for (int x = 0; x < with->w; x++)
            if (test_pixel(with, x, y) != test_pixel(without, x, y))
                SDL_UnionRect(&place, &(SDL_Rect){x, y, 1, 1}, &place);
    SDL_FreeSurface(with);
    return place;
}

TEST(each_part_can_be_switched_off_down_to_a_bare_track)
{
    Show show;
    Scene *scene = start(&show, 30);
    for (ScreenPart part = 0; part < PART_COUNT; part++)
        if (scene->appearance.shown[part] && place_of(&show, part).w < 4)
            fail_test("part %d cannot be seen", part);
    memset(scene->appearance.shown, 0, sizeof scene->appearance.shown);
    SDL_Rect ink = test_ink(show_at(&show, NOW_MS)).bounds;
    Rect track = playfield_track(show.screen.playfield);
    assert_true(ink.x >= track.x && ink.x + ink.w <= track.x + track.w && track.w < 400);
    show_free(&show);
}

TEST(a_bms_title_is_shown_without_its_suffix)
{
    Show show;
    start(&show, 30);
    int plain_width = place_of(&show, PART_SONG).w;
    g_free(show.chart.title);
    show.chart.title = g_strdup("Title [ANOTHER]");
    require(place_of(&show, PART_SONG).w > plain_width);
    show.chart.game = GAME_BMS;
    assert_int_equal(place_of(&show, PART_SONG).w, plain_width);
    show_free(&show);
}

TEST(the_judgement_combo_and_error_bar_move_and_stay_in_sight)
{
    Show show;
    Appearance *appearance = &start(&show, 30)->appearance;
    Point *const shifts[] = {&appearance->combo_shift, &appearance->judgement_shift,
                             &appearance->error_bar_shift};
    const ScreenPart parts[] = {PART_COMBO, PART_JUDGEMENT, PART_ERROR_BAR};
    for (int i = 0; i < 3; i++) {
        SDL_Rect usual = place_of(&show, parts[i]);
        *shifts[i] = (Point){-0.25, 0.1};
        SDL_Rect moved = place_of(&show, parts[i]);
        assert_near(moved.x, usual.x - 180, 3);
        assert_near(moved.y, usual.y - 72, 3);
        *shifts[i] = (Point){0, -1};
        assert_true(place_of(&show, parts[i]).h > 12);
        *shifts[i] = (Point){0};
    }
    show_free(&show);
}

TEST(the_life_bar_is_as_long_as_the_life_at_that_time)
{
    Show show;
    test_chart_even(&show.chart, 40, 100);
    show_start(&show, &(KeyEvents){0}, 1280);
    show.screen.scene.appearance.shown[PART_BACKGROUND] = false;
    const double times_ms[] = {1900, 0, 9000, 1400};
    for (size_t i = 0; i < G_N_ELEMENTS(times_ms); i++) {
        SDL_Surface *picture = show_at(&show, times_ms[i]);
        int lit = 0;
        for (int y = 332; y < 598; y++)
            lit += (test_pixel(picture, 827, y) & 0x808000) != 0;
        assert_near(lit, 2.66 * totals_life(&show.screen.frame.totals), 2);
    }
    show_free(&show);
}

TEST(the_life_bar_makes_way_for_a_track_but_stays_on_screen)
{
    Show show;
    test_chart_parse(&show.chart, "{'format': 1, 'lanes': 4, 'notes': [{'ms': 9000, 'lane': 0}],"
                                  "'tracks': [{'lanes': [3], 'x': {'value':"
                                  "[[0, 0], [1000, 1], [2000, 50]]}}]}");
    show_start(&show, &(KeyEvents){0}, 1280);
    show.screen.scene.appearance.shown[PART_BACKGROUND] = false;
    const int xs[] = {827, 827 + 88, 1273};
    for (size_t i = 0; i < G_N_ELEMENTS(xs); i++)
        assert_true(test_pixel(show_at(&show, 1000.0 * (double)i), xs[i], 500) & 0x008000);
    show_free(&show);
}

TEST(early_and_late_marks_are_a_choice)
{
    for (int late_ms = 10; late_ms <= 30; late_ms += 20) {
        Show show;
        Appearance *appearance = &start(&show, late_ms)->appearance;
        for (TimingMarks marks = 0; marks < MARKS_COUNT; marks++) {
            appearance->timing_marks = marks;
            bool is_marked = marks == MARKS_EVERY_HIT || (marks != MARKS_OFF && late_ms == 30);
            assert_int_equal(place_of(&show, PART_JUDGEMENT).h > 35, is_marked);
        }
        show_free(&show);
    }
}

TEST(the_text_keeps_off_a_track_that_is_off_centre)
{
    const ScreenPart cards[] = {PART_SONG, PART_COUNTS, PART_SPEED, PART_SCORE};
    Show show;
    Scene *scene = start(&show, 30);
    for (int shift = -2; shift <= 2; shift++) {
        scene->appearance.track_shift = shift / 2.0;
        for (size_t i = 0; i < G_N_ELEMENTS(cards); i++) {
            SDL_Rect card = place_of(&show, cards[i]);
            Rect track = playfield_track(show.screen.playfield);
            assert_near(rect_centre(track).x, 640 + 223 * shift, 1);
            assert_true(card.w > 40);
            assert_true(card.x + card.w <= track.x || card.x >= track.x + track.w);
        }
    }
    show_free(&show);
}

TEST(the_text_has_a_dark_ground_on_a_white_picture)
{
    Show show;
    Scene *scene = start(&show, 30);
    Picture *white = g_atomic_rc_box_new0(Picture);
    white->surface = SDL_CreateRGBSurfaceWithFormat(0, 16, 9, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(white->surface, NULL, 0xffffffff);
    scene->background = white;
    scene->appearance.background_dim = 0;
    SDL_Rect card = place_of(&show, PART_SONG);
    SDL_Surface *picture = show_at(&show, NOW_MS);
    assert_int_equal(test_pixel(picture, 300, 300), 0xffffff);
    assert_true((test_pixel(picture, 20, card.y + 20) & 255) < 80);
    picture_release(white);
    show_free(&show);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_can_be_switched_off_down_to_a_bare_track),
        cmocka_unit_test(a_bms_title_is_shown_without_its_suffix),
        cmocka_unit_test(the_judgement_combo_and_error_bar_move_and_stay_in_sight),
        cmocka_unit_test(the_life_bar_is_as_long_as_the_life_at_that_time),
        cmocka_unit_test(the_life_bar_makes_way_for_a_track_but_stays_on_screen),
        cmocka_unit_test(early_and_late_marks_are_a_choice),
        cmocka_unit_test(the_text_keeps_off_a_track_that_is_off_centre),
        cmocka_unit_test(the_text_has_a_dark_ground_on_a_white_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

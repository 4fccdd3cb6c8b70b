#include <unistd.h>

#include "draw/look/dress.h"
#include "support/allocations.h"
#include "support/big_charts.h"
#include "support/disk.h"
#include "support/show.h"
#include "support/skins.h"
#include "support/testing.h"

#define CHART(notes) "{'format': 1, 'lanes': 4, 'notes': [" notes "]}"
#define TAP CHART("{'ms': 1000, 'lane': 0}")
#define HOLD CHART("{'ms': 1000, 'lane': 0, 'tail': {'ms': 1500}}")
#define LANE_0 550 // Its middle.

enum { RED = 0xff0000, DARK_RED = 0x800000, GREEN = 0x00ff00, BLUE = 0x0000ff, YELLOW = 0xffff00 };
enum { MAGENTA = 0xff00ff, CYAN = 0x00ffff, WHITE = 0xffffff, GREY = 0x404040 };

typedef struct {
    Show show;
    Skin *skin;
    Scene *scene;
} Skinned;

static Skin *load(const char *path)
{
    Error err;
    Skin *skin = skin_load(path, &err);
    assert_ok(skin, &err);
    return skin;
}

static void start(Skinned *it, const char *path, const char *json)
{
    show_bare(&it->show, json, NULL);
    it->scene = &it->show.screen.scene;
    it->scene->appearance.hit_position = USUAL_HIT_POSITION;
    it->scene->skin = it->skin = load(path);
}

static void stop(Skinned *it)
{
    show_free(&it->show);
    skin_free(it->skin);
}

static uint32_t seen(Skinned *it, double ms, int x, int y)
{
    return test_pixel(show_at(&it->show, ms), x, y);
}

static void a_note_is_lane_wide_and_sharp_and_stands_on_its_place(void **folder)
{
    test_write_skin(*folder, "");
    Skinned it;
    start(&it, *folder, TAP);
    assert_int_equal(it.skin->warnings.count, 0);
    SDL_Surface *picture = show_at(&it.show, 500); // Its place is y = 300.
    assert_int_equal(test_pixel(picture, 520, 299), DARK_RED);
    assert_int_equal(test_pixel(picture, 579, 270), RED);
    assert_int_equal(test_pixel(picture, 580, 285), 0);
    assert_int_equal(test_pixel(picture, LANE_0, 300), 0);
    assert_int_equal(test_pixel(picture, LANE_0, 269), 0);
    // Half a pixel on, its edges are half lit.
    assert_near(seen(&it, 500 + 0.5 / 0.6, LANE_0, 270) >> 16, 128, 3);

    it.scene->appearance.upscroll = true;
    assert_int_equal(seen(&it, 500, LANE_0, 420), DARK_RED);
    assert_int_equal(seen(&it, 500, LANE_0, 449), RED);
    assert_int_equal(seen(&it, 500, LANE_0, 74), GREY);
    stop(&it);
}

static void a_body_repeats_from_the_tail_and_moves_only_while_held(void **folder)
{
    test_write_skin(*folder, "");
    Skinned it;
    start(&it, *folder, HOLD);
    SDL_Surface *picture = show_at(&it.show, 700); // The head's place is 420, and the tail's 120.
    const struct {
        int y;
        uint32_t colour;
    } expected[] = {{95, CYAN},   {115, MAGENTA}, {125, GREEN},  {150, BLUE},
                    {180, GREEN}, {385, BLUE},    {395, YELLOW}, {425, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_int_equal(test_pixel(picture, LANE_0, expected[i].y), expected[i].colour);
    for (int y = 121; y < 389; y++) { // No seam.
        uint32_t pixel = test_pixel(picture, LANE_0, y);
        assert_near((pixel >> 8 & 255) + (pixel & 255), 255, 3);
    }
    assert_int_not_equal(seen(&it, 745, LANE_0, 350), WHITE);
    assert_int_not_equal(seen(&it, 1015, LANE_0, 350), WHITE);
    assert_int_equal(seen(&it, 1045, LANE_0, 350), WHITE);
    stop(&it);
}

static void a_body_stretches_and_a_reversed_one_is_turned_over(void **folder)
{
    test_write_skin(*folder, "NoteBodyStyle: 0\n");
    Skinned it;
    start(&it, *folder,
          CHART("{'ms': 300, 'lane': 0, 'tail': {'ms': 800}},"
                "{'ms': 800, 'lane': 1, 'tail': {'ms': 900, 'nudge': -600}}"));
    assert_int_equal(seen(&it, 0, LANE_0, 240), GREEN);
    assert_int_equal(seen(&it, 0, LANE_0, 270), BLUE);
    assert_int_equal(seen(&it, 0, 610, 240), BLUE);
    assert_int_equal(seen(&it, 0, 610, 270), GREEN);
    assert_int_equal(seen(&it, 0, 610, 415), CYAN);
    stop(&it);
}

static void a_body_40000_pixels_tall_fits_any_texture_and_never_ends(void **folder)
{
    test_write_skin(*folder, "NoteImage0L: tall\n");
    test_write_picture(*folder, "tall.png", 30, 40000, 0xff00ff00, 0xff00ff00);
    Skinned it;
    start(&it, *folder, CHART("{'ms': 1000, 'lane': 0, 'tail': {'ms': 900000}}"));
    assert_int_equal(seen(&it, 700, LANE_0, 200), GREEN);
    assert_int_equal(seen(&it, 899400, LANE_0, 300) & GREEN, GREEN);

    TrackPlan plan = look_plan(it.skin, &it.scene->appearance, 4, 0);
    View view = view_layout(it.scene->area, &plan, &it.scene->appearance, 3);
    g_autofree Look *look = g_new(Look, 1);
    look_dress(look, &plan, &view, it.skin, &it.scene->appearance);
    const Page *page =
        canvas_page(it.show.screen.canvas, look_body_fit(&look->lanes[0].body, &view, 0));
    assert_in_range(page->surface->h, 1000, 4096);
    stop(&it);
}

static void the_frames_of_a_thin_body_share_one_allowance_of_texels(void **folder)
{
    enum { FRAMES = 200 };
    test_write_skin(*folder, "NoteImage0L: thin\n");
    for (int frame = 0; frame < FRAMES; frame++) {
        g_autofree char *name = g_strdup_printf("thin-%d.png", frame);
        test_write_picture(*folder, name, 1, 64, 0xff00ff00, 0xff00ff00);
    }
    Skinned it;
    start(&it, *folder, HOLD);
    TrackPlan plan = look_plan(it.skin, &it.scene->appearance, 4, 0);
    View view = view_layout(it.scene->area, &plan, &it.scene->appearance, 1);
    g_autofree Look *look = g_new(Look, 1);
    look_dress(look, &plan, &view, it.skin, &it.scene->appearance);
    Fit fit = look_body_fit(&look->lanes[0].body, &view, 0);
    assert_in_range(FRAMES * fit.w * fit.h * fit.copies, 1000000, 13000000);
    assert_int_equal(seen(&it, 700, LANE_0, 200), GREEN);
    stop(&it);
}

static void only_the_top_of_a_tall_body_is_read_and_counted(void **folder)
{
    g_autoptr(GString) lines = g_string_new("[Mania]\nKeys: 7\n");
    test_write_picture(*folder, "tall0.png", 256, 40000, 0xff00ff00, 0xffff0000);
    g_autofree char *first = g_build_filename(*folder, "tall0.png", NULL);
    for (int lane = 0; lane < 7; lane++) {
        g_autofree char *other = g_strdup_printf("%s/tall%d.png", (char *)*folder, lane);
        require(lane == 0 || link(first, other) == 0);
        g_string_append_printf(lines, "NoteImage%dL: tall%d\n", lane, lane);
    }
    test_write_skin(*folder, lines->str);
    Error err;
    Skin *skin = skin_load(*folder, &err);
    assert_ok(skin, &err);
    assert_int_equal(skin->warnings.count, 0);
    const Picture *last = skin->by_lanes[7].named[6][LANE_BODY]->items[0].picture;
    assert_int_equal(last->whole.y, 40000);
    assert_int_equal(last->surface->h, PICTURE_KEPT_ROWS);
    assert_int_equal(test_pixel(last->surface, 255, PICTURE_KEPT_ROWS - 1), GREEN);
    skin_free(skin);
}

static void a_missed_hold_darkens_and_its_tail_still_hides_its_body(void **folder)
{
    test_write_skin(*folder, "");
    Skinned it;
    start(&it, *folder, HOLD);
    run_free(&it.show.run);
    run_replay(&it.show.run, &it.show.chart, run_setup_default(), &(KeyEvents){0});
    uint32_t tail = seen(&it, 1300, LANE_0, 475); // Magenta, over the body's green.
    assert_int_equal(tail & GREEN, 0);
    assert_in_range(tail >> 16, 100, 160);
    stop(&it);
}

static void a_leaning_border_keeps_its_place_and_has_no_end_in_sight(void **folder)
{
    test_write_skin(*folder, "HitPosition: 240\n");
    // Its halves meet level with the line.
    test_write_picture(*folder, "mania-stage-left.png", 400, 768, 0xff00ff00, 0xff0000ff);
    Skinned it;
    start(&it, *folder, TAP);
    it.scene->appearance.tilt_degrees = 40;
    SDL_Surface *picture = show_at(&it.show, 0);
    for (int x = 200; x < 500; x += 10) {
        assert_int_equal(test_pixel(picture, x, 357), GREEN);
        assert_int_equal(test_pixel(picture, x, 365), BLUE);
    }
    for (int y = 50; y < 357; y++) {
        int green = (int)(test_pixel(picture, 480, y) >> 8);
        assert_true(green > 0);
        assert_near(green, test_pixel(picture, 480, y + 1) >> 8, 12);
    }
    stop(&it);
}

static void clear_texels_leave_no_halo(void **folder)
{
    test_write_skin(*folder, "NoteImage0: edge\n");
    test_write_picture(*folder, "edge.png", 50, 26, 0x0000ff00, 0xffff0000);
    Skinned it;
    start(&it, *folder, TAP);
    it.scene->appearance.tilt_degrees = 25;
    SDL_Surface *picture = show_at(&it.show, 500.4);
    size_t red = 0;
    for (int y = 100; y < 500; y++) {
        assert_int_equal(test_pixel(picture, 570, y) & CYAN, 0);
        red += test_pixel(picture, 570, y) == RED;
    }
    assert_in_range(red, 4, 16);
    stop(&it);
}

static void the_stage_keys_lights_and_bursts_are_the_skins(void **folder)
{
    test_write_skin(*folder, "ColourLight1: 0,255,0\nColour2: 9,8,7\n");
    Skinned it;
    start(&it, *folder, TAP);
    SDL_Surface *idle = show_at(&it.show, 0);
    assert_int_equal(test_pixel(idle, 490, 10), 0x102030);
    assert_int_equal(test_pixel(idle, 489, 700), 0);
    assert_int_equal(test_pixel(idle, 789, 700), 0x302010);
    assert_int_equal(test_pixel(idle, 610, 300), 0x090807);
    assert_int_equal(test_pixel(idle, 640, 710), 0x008080);
    assert_int_equal(test_pixel(idle, LANE_0, 645), GREY);
    assert_int_equal(test_pixel(idle, LANE_0, 644), 0);
    for (int x = 640; x < 760; x++) // The hint has no seam between lanes.
        assert_int_equal(test_pixel(idle, x, 600), test_pixel(idle, 730, 600));
    assert_near(test_pixel(idle, 730, 600) >> 16, 128, 2);

    assert_int_equal(seen(&it, 1001, LANE_0, 690), WHITE);
    assert_int_equal(seen(&it, 1001, LANE_0, 500), 0x002000);
    it.scene->appearance.shown[PART_LANE_LIGHTS] = false;
    // Each of the burst's two frames has its own size, and it is brightest at 80 ms.
    assert_int_equal(seen(&it, 1080, LANE_0, 590), 0x000060);
    assert_int_equal(seen(&it, 1080, LANE_0, 560), 0);
    assert_near(seen(&it, 1140, LANE_0, 560), 0x003000, 0x100);
    assert_int_equal(seen(&it, 1200, LANE_0, 590), 0);
    stop(&it);
}

static void the_judgement_and_the_combo_are_the_skins(void **folder)
{
    test_write_skin(*folder, "ScorePosition: 200\nComboPosition: 100\n");
    Skinned it;
    start(&it, *folder,
          CHART("{'ms': 1000, 'lane': 0}, {'ms': 1000, 'lane': 1}, {'ms': 2230, 'lane': 2}"));
    it.scene->hide_hud = false;
    assert_int_equal(seen(&it, 1000, 640, 300), 0x8040ff);
    assert_int_equal(seen(&it, 1220, 640, 300), 0);
    assert_int_equal(seen(&it, 1500, 640, 150), 0x00ff20); // Over the third note.
    it.scene->appearance.combo_shift = (Point){0.5, -0.25};
    assert_int_equal(seen(&it, 1500, 1000, 330), 0x00ff20);
    stop(&it);
}

static void settings_move_widen_and_recolour_a_skin(void **folder)
{
    test_write_skin(*folder, "");
    Skinned it;
    start(&it, *folder,
          "{'format': 1, 'lanes': 4, 'bpm': [{'beat': 0, 'bpm': 120}],"
          "'notes': [{'beat': 2.5, 'lane': 0}]}");
    it.scene->appearance.hit_position = USUAL_HIT_POSITION + 0.1; // The line is at 528.
    it.scene->appearance.lane_width = 1.5;
    assert_int_equal(seen(&it, 750, 460, 263), DARK_RED);
    assert_int_equal(seen(&it, 750, 460, 264), 0);
    it.scene->appearance.colouring = COLOUR_BY_BEAT;
    assert_near(seen(&it, 750, 460, 225), 0x4f9dff, 0x010101);
    stop(&it);
}

static void the_skins_first_lane_goes_with_the_scratch_lane(void **folder)
{
    test_write_skin(*folder, "NoteImage0: mania-note1H\nColumnWidth: 80\n");
    Skinned it;
    start(&it, *folder,
          "{'format': 1, 'lanes': 4, 'scratch': [2], 'notes': [{'ms': 1000, 'lane': 2}]}");
    assert_int_equal(seen(&it, 500, 491, 290), YELLOW);
    it.scene->appearance.scratch_right = true;
    assert_int_equal(seen(&it, 500, 671, 290), YELLOW);
    assert_int_equal(seen(&it, 500, 789, 290), YELLOW);
    stop(&it);
}

static void a_broken_picture_or_line_costs_only_its_part(void **folder)
{
    test_write_skin(*folder, "NoteImage0: Sub\\Bad\nHitPosition: low\n");
    disk_write(*folder, "sub/bad.png", "\x89PNG and no more");
    Skinned it;
    start(&it, *folder, CHART("{'ms': 1000, 'lane': 0}, {'ms': 1000, 'lane': 1}"));
    assert_int_equal(it.skin->warnings.count, 2);
    assert_contains(it.skin->warnings.items[0].message, "line 12: \"HitPosition: low\"");
    assert_contains(it.skin->warnings.items[1].message, "sub/bad.png: ");
    assert_true((seen(&it, 500, 528, 288) & 255) > 200); // The game's own.
    assert_int_equal(seen(&it, 500, 610, 275), RED);
    stop(&it);
}

static void no_name_leads_out_of_a_skin(void **folder)
{
    g_autofree char *inner = g_build_filename(*folder, "skin", NULL);
    g_autofree char *outside = g_build_filename(*folder, "outside.png", NULL);
    g_autofree char *link = g_build_filename(inner, "link.png", NULL);
    g_autofree char *lines = g_strdup_printf(
        "NoteImage0: ../outside\nNoteImage1: %s/outside\nNoteImage2: link\n", (char *)*folder);
    test_write_skin(inner, lines);
    test_write_picture(*folder, "outside.png", 8, 8, 0xffffffff, 0xffffffff);
    require(symlink(outside, link) == 0);
    Skin *skin = load(inner);
    for (int lane = 0; lane < 3; lane++)
        assert_null(skin->by_lanes[4].named[lane][LANE_NOTE]);
    assert_int_equal(skin->warnings.count, 3);
    skin_free(skin);
}

static void a_zip_of_the_folder_is_read_up_to_the_limit(void **folder)
{
    test_write_picture(*folder, "small.png", 4, 2, 0xffffffff, 0xffffffff);
    g_autofree char *small = g_build_filename(*folder, "small.png", NULL);
    g_autofree char *path = g_build_filename(*folder, "Mine.osk", NULL);
    Bytes picture;
    Error err;
    assert_ok(file_read(small, MIB, &picture, &err), &err);
    char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x17\x70\0\0\x17\x70"; // 6000 by 6000.
    const ZipMember members[] = {{"Inner/MANIA-NOTE1.PNG", picture},
                                 {"Inner/mania-note2.png", {header, sizeof header}},
                                 {"Inner/mania-noteS.png", {header, sizeof header}},
                                 {"Inner/mania-keyS.png", picture}};
    test_write_zip(path, members, G_N_ELEMENTS(members));
    Skin *skin = load(path);
    assert_string_equal(skin->name, "Mine");
    assert_non_null(skin->usual[LANE_OUTER][LANE_NOTE]);
    assert_null(skin->usual[LANE_MIDDLE][LANE_KEY]);
    assert_string_equal(ARRAY_LAST(&skin->warnings).code, "limit");
    assert_contains(ARRAY_LAST(&skin->warnings).message, "mania-noteS.png: ");
    skin_free(skin);
    bytes_free(&picture);
}

static void assert_pure_and_free_of_allocation(const Skin *skin, uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    KeyEvents events = {0};
    Show show;
    test_chart_random(&show.chart, random, 100);
    test_sloppy_events(&show.chart, random, &events);
    show_start(&show, &events, 480);
    show.screen.scene.skin = skin;
    show.screen.scene.appearance.tilt_degrees = seed % 2 * 40;
    SDL_Surface *first = SDL_DuplicateSurface(show_at(&show, 7000));
    size_t before = test_allocations();
    for (int ms = 0; ms < 21000; ms += 347)
        show_at(&show, ms);
    assert_int_equal(test_allocations(), before);
    assert_int_equal(test_differing_pixels(first, show_at(&show, 7000), 0), 0);
    SDL_FreeSurface(first);
    ARRAY_FREE(&events);
    show_free(&show);
}

static void a_frame_depends_only_on_the_time_and_allocates_nothing(void **folder)
{
    test_write_skin(*folder, "");
    Skin *skin = load(*folder);
    for (uint32_t seed = 1; seed <= 4; seed++)
        assert_pure_and_free_of_allocation(skin, seed);
    skin_free(skin);
}

TEST(real_skins_load_whole)
{
    static const char *const NAMES[] = {"ktwrd.osk", "sofi.osk", "special.osk"};
    g_autofree char *folder = test_shared_path("corpus/skins");
    for (uint32_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *path = g_build_filename(folder, NAMES[i], NULL);
        Skin *skin = load(path);
        ARRAY_EACH (warning, &skin->warnings)
            assert_string_equal(warning->code, "missing-picture");
        assert_non_null(skin->by_lanes[4].stage[STAGE_BEST_GRADE]);
        assert_pure_and_free_of_allocation(skin, i + 1);
        skin_free(skin);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_note_is_lane_wide_and_sharp_and_stands_on_its_place),
        FOLDER_TEST(a_body_repeats_from_the_tail_and_moves_only_while_held),
        FOLDER_TEST(a_body_stretches_and_a_reversed_one_is_turned_over),
        FOLDER_TEST(a_body_40000_pixels_tall_fits_any_texture_and_never_ends),
        FOLDER_TEST(the_frames_of_a_thin_body_share_one_allowance_of_texels),
        FOLDER_TEST(only_the_top_of_a_tall_body_is_read_and_counted),
        FOLDER_TEST(a_missed_hold_darkens_and_its_tail_still_hides_its_body),
        FOLDER_TEST(a_leaning_border_keeps_its_place_and_has_no_end_in_sight),
        FOLDER_TEST(clear_texels_leave_no_halo),
        FOLDER_TEST(the_stage_keys_lights_and_bursts_are_the_skins),
        FOLDER_TEST(the_judgement_and_the_combo_are_the_skins),
        FOLDER_TEST(settings_move_widen_and_recolour_a_skin),
        FOLDER_TEST(the_skins_first_lane_goes_with_the_scratch_lane),
        FOLDER_TEST(a_broken_picture_or_line_costs_only_its_part),
        FOLDER_TEST(no_name_leads_out_of_a_skin),
        FOLDER_TEST(a_zip_of_the_folder_is_read_up_to_the_limit),
        FOLDER_TEST(a_frame_depends_only_on_the_time_and_allocates_nothing),
        cmocka_unit_test(real_skins_load_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "draw/canvas/pixels.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "support/pixels.h"
#include "support/testing.h"

static Ink ink_and_clear(Canvas *canvas)
{
    Ink ink = test_ink(canvas_surface(canvas));
    canvas_clear(canvas, RGB(0));
    return ink;
}

TEST(logical_units_scale_with_the_window)
{
    const struct {
        int w, h;
        Point logical;
    } sizes[] = {{800, 600, {960, 720}},
                 {1280, 720, {1280, 720}},
                 {3840, 2160, {1280, 720}},
                 {480, 800, {960, 1600}}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        Canvas *canvas = test_canvas(sizes[i].w, sizes[i].h);
        assert_near(canvas_bounds(canvas).w, sizes[i].logical.x, 1e-9);
        assert_near(canvas_from_window(canvas, 0, sizes[i].h).y, sizes[i].logical.y, 1e-9);
        canvas_free(canvas);
    }
}

TEST(shapes_cover_their_true_area)
{
    Canvas *canvas = test_canvas(960, 720);
    canvas_circle(canvas, (Point){100.3, 90.6}, 40, THEME_WHITE);
    Ink ink = ink_and_clear(canvas);
    assert_near(ink.amount, G_PI * 40 * 40, 25);
    assert_near(ink.centre.x, 100.3, 0.02);
    assert_near(ink.centre.y, 90.6, 0.02);

    canvas_rounded(canvas, (Rect){10, 20, 100, 50}, 10, THEME_WHITE);
    ink = ink_and_clear(canvas);
    assert_near(ink.amount, 100 * 50 - (4 - G_PI) * 10 * 10, 6);
    assert_true(SDL_RectEquals(&ink.bounds, &(SDL_Rect){10, 20, 100, 50}));

    canvas_ring(canvas, (Point){100, 100}, 40, 3, THEME_WHITE);
    assert_near(ink_and_clear(canvas).amount, G_PI * (40 * 40 - 37 * 37), 5);
    canvas_line(canvas, (Point){10, 10}, (Point){310, 410}, 0.5, THEME_WHITE);
    assert_near(ink_and_clear(canvas).amount, 500 * 0.5, 5);
    canvas_free(canvas);
}

TEST(triangles_that_share_a_side_leave_no_gap_and_no_overlap)
{
    Canvas *canvas = test_canvas(96, 72);
    SDL_Surface *surface = canvas_surface(canvas);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const Colour half = {255, 255, 255, 128};
    const Point rim[] = {{-9, -7}, {48.5, -30}, {140, -20}, {101, 80}, {-30, 90}, {-9, -7}};
    for (int round = 0; round < 50; round++) {
        canvas_clear(canvas, RGB(0));
        // Halves put vertices and sides exactly on pixel centres.
        Vertex hub = {(float)g_rand_int_range(random, 0, 192) / 2,
                      (float)g_rand_int_range(random, 0, 144) / 2, .colour = half};
        for (size_t i = 0; i + 1 < G_N_ELEMENTS(rim); i++) {
            Vertex a = {(float)rim[i].x, (float)rim[i].y, .colour = half};
            Vertex b = {(float)rim[i + 1].x, (float)rim[i + 1].y, .colour = half};
            canvas_quad(canvas, &(Quad){.corners = {hub, a, b, b}});
        }
        for (int i = 0; i < 96 * 72; i++)
            assert_int_equal(test_pixel(surface, i % 96, i / 96), 0x808080);
    }
    canvas_free(canvas);
}

TEST(gradients_run_from_one_colour_to_the_other)
{
    Canvas *canvas = test_canvas(960, 720);
    canvas_gradient_across(canvas, (Rect){0, 0, 255, 10}, RGB(0xff0000), RGB(0x0000ff));
    for (int x = 0; x < 255; x++) {
        uint32_t pixel = test_pixel(canvas_surface(canvas), x, 5);
        assert_near(pixel >> 16, 254.5 - x, 0.5);
        assert_near(pixel & 255, x + 0.5, 0.5);
    }
    canvas_free(canvas);
}

TEST(added_light_stops_at_white)
{
    Canvas *canvas = test_canvas(96, 72);
    canvas_clear(canvas, RGB(0xc01080));
    Colour light = RGB(0x802080);
    canvas_quad(canvas, &(Quad){.corners = {{0, 0, .colour = light},
                                            {7, 0, .colour = light},
                                            {7, 7, .colour = light},
                                            {0, 7, .colour = light}},
                                .additive = true});
    assert_int_equal(test_pixel(canvas_surface(canvas), 6, 6), 0xff30ff);
    assert_int_equal(test_pixel(canvas_surface(canvas), 7, 6), 0xc01080);
    canvas_free(canvas);
}

TEST(clips_nest)
{
    Canvas *canvas = test_canvas(960, 720);
    canvas_push_clip(canvas, (Rect){10, 10, 50, 50});
    canvas_push_clip(canvas, (Rect){700, 0, 5, 5});
    canvas_clear(canvas, THEME_WHITE);
    canvas_pop_clip(canvas);
    canvas_push_clip(canvas, (Rect){40, 0, 100, 30});
    canvas_clear(canvas, THEME_WHITE);
    Ink ink = test_ink(canvas_surface(canvas));
    assert_true(SDL_RectEquals(&ink.bounds, &(SDL_Rect){40, 10, 20, 20}));
    canvas_free(canvas);
}

TEST(what_is_not_finite_or_has_no_size_draws_nothing)
{
    Canvas *canvas = test_canvas(96, 72);
    const double values[] = {NAN, INFINITY, -INFINITY, 1e300, -1e300};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        Point point = {values[i], values[i]};
        canvas_line(canvas, (Point){5, 5}, point, 2, THEME_WHITE);
        canvas_circle(canvas, point, 9, THEME_WHITE);
        canvas_rounded(canvas, (Rect){point.x, 0, 50, 50}, 4, THEME_WHITE);
        text_draw(canvas, "a", point, (TextStyle){.size = 90, .colour = THEME_WHITE});
    }
    canvas_rect(canvas, (Rect){300, 300, -100, 100}, THEME_WHITE);
    canvas_outline(canvas, (Rect){300, 300, 0, 100}, 4, 1, THEME_WHITE);
    canvas_picture(canvas, NULL, (Rect){300, 300, 100, -1}, 4, THEME_WHITE);
    assert_near(test_ink(canvas_surface(canvas)).amount, 0, 0);
    canvas_free(canvas);
}

static void draw_sample(Canvas *canvas)
{
    canvas_begin(canvas);
    canvas_backdrop(canvas, NULL, canvas_bounds(canvas), 0.5);
    canvas_push_clip(canvas, (Rect){0, 0, 400, 400});
    canvas_rect(canvas, (Rect){100, 100, 600, 200}, colour_fade(THEME_ROSE, 0.5));
    canvas_pop_clip(canvas);
    text_draw(canvas, "Notefall", (Point){100, 500}, (TextStyle){.size = 90, .colour = THEME_TEXT});
    assert_true(canvas_end(canvas));
}

// A renderer with no window gets its quads as a GPU does.
TEST(a_renderer_shows_the_same_even_after_it_is_replaced)
{
    Canvas *reference = test_canvas(960, 720);
    draw_sample(reference);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 960, 720, 32, SDL_PIXELFORMAT_RGB888);
    Error err;
    Canvas *canvas = canvas_new(NULL, &err);
    for (int round = 0; round < 2; round++) {
        SDL_FillRect(surface, NULL, 0);
        SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
        canvas_set_renderer(canvas, renderer);
        draw_sample(canvas);
        SDL_RenderPresent(renderer);
        assert_in_range(test_differing_pixels(surface, canvas_surface(reference), 4), 0, 100);
        canvas_set_renderer(canvas, NULL);
        SDL_DestroyRenderer(renderer);
    }
    canvas_free(canvas);
    canvas_free(reference);
    SDL_FreeSurface(surface);
}

TEST(a_full_atlas_starts_again_and_changes_no_pixel)
{
    Canvas *fresh = test_canvas(960, 720), *worn = test_canvas(960, 720);
    const uint64_t key = UINT64_MAX;
    canvas_add_patch(worn, key, (Mask){0});
    draw_sample(worn);
    for (int size = 300; canvas_find_patch(worn, key) && size < 400; size++)
        text_draw(worn, "MW@", (Point){0}, (TextStyle){.size = size});
    assert_null(canvas_find_patch(worn, key));
    draw_sample(fresh);
    draw_sample(worn);
    assert_int_equal(test_differing_pixels(canvas_surface(fresh), canvas_surface(worn), 0), 0);
    canvas_free(fresh);
    canvas_free(worn);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logical_units_scale_with_the_window),
        cmocka_unit_test(shapes_cover_their_true_area),
        cmocka_unit_test(triangles_that_share_a_side_leave_no_gap_and_no_overlap),
        cmocka_unit_test(gradients_run_from_one_colour_to_the_other),
        cmocka_unit_test(added_light_stops_at_white),
        cmocka_unit_test(clips_nest),
        cmocka_unit_test(what_is_not_finite_or_has_no_size_draws_nothing),
        cmocka_unit_test(a_renderer_shows_the_same_even_after_it_is_replaced),
        cmocka_unit_test(a_full_atlas_starts_again_and_changes_no_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

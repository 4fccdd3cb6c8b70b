// Players with a GPU get SDL_RenderGeometry, while the other tests look at our own rasteriser.
#include <SDL.h>

#include "draw/offscreen.h"
#include "formats/formats.h"
#include "support/desktop.h"
#include "support/pixels.h"
#include "support/skins.h"

#define WIDTH 640
#define HEIGHT 360

// Mesa is unloaded with a few blocks still held, and by then they cannot be told from ours.
// NOLINTBEGIN(bugprone-reserved-identifier)
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void)
{
    return 1;
}
// NOLINTEND(bugprone-reserved-identifier)

static SDL_Renderer *open_opengl(void)
{
    require(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "opengl", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window *window = SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    return window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
}

static void assert_paths_agree(SDL_Renderer *renderer, Offscreen *own)
{
    // Holds, turning notes, a split track, a moving camera, and all of them at once.
    const double beats[] = {181, 198.2, 244.1, 276.2, 292.1, 300.1};
    Error err;
    Canvas *canvas = canvas_new(renderer, &err);
    assert_ok(canvas, &err);
    Playfield *playfield = playfield_new();
    SDL_Surface *shown = SDL_DuplicateSurface(canvas_surface(own->canvas));
    for (size_t i = 0; i < G_N_ELEMENTS(beats); i++) {
        own->scene.appearance.skin = i % SKIN_COUNT;
        own->scene.appearance.upscroll = i % 2;
        SDL_Surface *expected =
            offscreen_draw(own, tempo_ms_at(&own->run->chart->tempo, beats[i]), 1);
        canvas_begin(canvas);
        playfield_draw(playfield, canvas, &own->scene);
        require(canvas_end(canvas));
        require(SDL_RenderReadPixels(renderer, NULL, shown->format->format, shown->pixels,
                                     shown->pitch) == 0);
        // The two round differently, and a GPU has a coarser grid for vertices.
        assert_in_range(test_differing_pixels(expected, shown, 12), 0, 40);
    }
    SDL_FreeSurface(shown);
    playfield_free(playfield);
    canvas_free(canvas);
}

static void compare_showcase(SDL_Renderer *renderer, const char *folder)
{
    Chart chart;
    Run run;
    Motion motion;
    Offscreen own;
    Error err;
    assert_ok(formats_read_one("charts/escape-velocity/showcase.json", 0, &chart, &err), &err);
    run_autoplay(&run, &chart, run_setup_default());
    motion_build(&motion, &chart);
    assert_ok(offscreen_open(&own, &run, &motion, NULL, WIDTH, HEIGHT, &err), &err);
    assert_paths_agree(renderer, &own);

    test_write_skin(folder, "NoteImage1L: tall\n");
    test_write_picture(folder, "tall.png", 30, 40000, 0xc0ff8000, 0xc0ff8000);
    Skin *skin = skin_load(folder, &err);
    assert_ok(skin, &err);
    own.scene.skin = skin;
    assert_paths_agree(renderer, &own);
    skin_free(skin);
    offscreen_close(&own);
    motion_free(&motion);
    run_free(&run);
    chart_free(&chart);
}

TEST(opengl_shows_what_the_rasteriser_shows)
{
    Desktop *desktop = desktop_open();
    SDL_Renderer *renderer = open_opengl();
    bool has_opengl = renderer;
    if (has_opengl) {
        compare_showcase(renderer, desktop->folder);
        SDL_DestroyRenderer(renderer);
    } else {
        print_message("skipped: there is no OpenGL here (%s)\n", SDL_GetError());
    }
    SDL_Quit();
    desktop_close(desktop);
    if (!has_opengl)
        skip();
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(opengl_shows_what_the_rasteriser_shows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <SDL_image.h>

#include "support/pixels.h"
#include "support/sounds.h"
#include "support/testing.h"

typedef struct {
    char *folder, *chart, *out;
} Files;

static Files write_chart(void)
{
    Files files = {.folder = test_make_folder()};
    files.chart = test_write_file(files.folder, "chart.json",
                                  "{\"format\": 1, \"lanes\": 4, \"background\": \"cover.png\","
                                  " \"notes\": [{\"ms\": 1000, \"lane\": 0}]}");
    files.out = g_build_filename(files.folder, "out.png", NULL);
    return files;
}

static void files_free(Files files)
{
    g_free(files.chart);
    g_free(files.out);
    test_remove_folder(files.folder);
}

// Frees the outcome.
static void assert_outcome(Outcome outcome, int status, const char *message)
{
    assert_int_equal(outcome.status, status);
    assert_contains(outcome.err, message);
    outcome_free(&outcome);
}

static uint32_t pixel_in(const char *path, SDL_Point size, int x, int y)
{
    SDL_Surface *loaded = IMG_Load(path);
    require(loaded && loaded->w == size.x && loaded->h == size.y);
    SDL_Surface *plain = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB888, 0);
    uint32_t pixel = test_pixel(plain, x, y);
    SDL_FreeSurface(plain);
    SDL_FreeSurface(loaded);
    return pixel;
}

TEST(draws_the_note_where_its_speed_puts_it_over_the_background)
{
    Files files = write_chart();
    g_autofree char *cover = g_build_filename(files.folder, "cover.png", NULL);
    run_ffmpeg("-f", "lavfi", "-i", "color=lime:64x64", "-frames:v", "1", cover);
    assert_outcome(
        run_notefall("render", files.chart, "--at", "0:00.750", "--speed", "2", "-o", files.out), 0,
        "");
    SDL_Point size = {1280, 720};
    assert_true((pixel_in(files.out, size, 480, 299) & 255) > 200);
    assert_true((pixel_in(files.out, size, 480, 448) & 255) < 60);
    assert_int_equal(pixel_in(files.out, size, 1100, 400) & 0xf0f0f0, 0x008000);
    files_free(files);
}

TEST(a_missing_or_broken_background_is_a_warning)
{
    Files files = write_chart();
    for (int round = 0; round < 2; round++) {
        assert_outcome(
            run_notefall("render", files.chart, "--at", "0", "--size", "321x200", "-o", files.out),
            0, "cover.png");
        assert_int_not_equal(pixel_in(files.out, (SDL_Point){321, 200}, 280, 100), 0);
        g_free(test_write_file(files.folder, "cover.png", "\x89PNG\r\n\x1a\nand no more"));
    }
    files_free(files);
}

TEST(bad_usage_and_a_bad_place_write_nothing)
{
    Files files = write_chart();
    const char *sizes[] = {"0x0", "640", "640x", "-5x100", "100x100x3", "99999x100"};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        assert_outcome(
            run_notefall("render", files.chart, "--at", "0", "--size", sizes[i], "-o", files.out),
            2, "--size");
    assert_outcome(run_notefall("render", files.chart, "-o", files.out), 2, "--at");
    assert_outcome(run_notefall("render", files.chart, "--at", "soon", "-o", files.out), 2, "--at");
    assert_outcome(run_notefall("render", files.chart, "--at", "0", "-o", files.chart), 2, ".png");
    g_autofree char *nowhere = g_build_filename(files.folder, "nowhere", "out.png", NULL);
    assert_outcome(run_notefall("render", files.chart, "--at", "0", "-o", nowhere), 1, "nowhere");
    assert_false(g_file_test(files.out, G_FILE_TEST_EXISTS));
    files_free(files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_the_note_where_its_speed_puts_it_over_the_background),
        cmocka_unit_test(a_missing_or_broken_background_is_a_warning),
        cmocka_unit_test(bad_usage_and_a_bad_place_write_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

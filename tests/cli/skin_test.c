#include <SDL_image.h>

#include "support/disk.h"
#include "support/pixels.h"
#include "support/skins.h"
#include "support/testing.h"

static void check_names_a_skin_and_its_faults(void **folder)
{
    test_write_skin(*folder, "NoteImage0: gone\n");
    disk_write(*folder, "normal-hitnormal.wav", "not sound");
    Outcome outcome = run_notefall("check", "--json", *folder);
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out,
                    "\"skin\": \"Plain\", \"warnings\": [{\"code\": \"missing-picture\"");
    assert_contains(outcome.out, "\"bad-audio\"");
    outcome_free(&outcome);

    g_autofree char *cut = test_write_file(*folder, "cut.osk", "PK");
    outcome = run_notefall("check", cut);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "cut.osk: ");
    outcome_free(&outcome);
}

static void render_draws_with_a_skin_or_says_why_not(void **folder)
{
    g_autofree char *chart =
        test_write_file(*folder, "a.json",
                        "{\"format\": 1, \"lanes\": 4, \"notes\": [{\"ms\": 500, \"lane\": 0}]}");
    g_autofree char *out = g_build_filename(*folder, "out.png", NULL);
    Outcome outcome = run_notefall("render", chart, "--at", "0", "--skin", *folder, "-o", out);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "not a skin");
    outcome_free(&outcome);

    test_write_skin(*folder, "");
    outcome = run_notefall("render", chart, "--at", "0", "--skin", *folder, "-o", out);
    assert_int_equal(outcome.status, 0);
    outcome_free(&outcome);
    SDL_Surface *saved = IMG_Load(out);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(saved, SDL_PIXELFORMAT_RGB888, 0);
    assert_int_equal(test_pixel(picture, 550, 275), 0xff0000);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(check_names_a_skin_and_its_faults),
        FOLDER_TEST(render_draws_with_a_skin_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

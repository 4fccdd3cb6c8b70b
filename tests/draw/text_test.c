#include "draw/text.h"

#include "draw/theme.h"
#include "support/allocations.h"
#include "support/pixels.h"
#include "support/testing.h"

#define STYLE(...) ((TextStyle){.size = 20, .colour = THEME_WHITE, __VA_ARGS__})
#define PLAIN STYLE(.weight = WEIGHT_REGULAR)

static SDL_Surface *picture_of(Canvas *canvas, const char *text)
{
    canvas_clear(canvas, RGB(0));
    text_draw(canvas, text, (Point){10, 30}, PLAIN);
    return SDL_DuplicateSurface(canvas_surface(canvas));
}

static bool look_alike(Canvas *canvas, const char *first, const char *second)
{
    SDL_Surface *a = picture_of(canvas, first), *b = picture_of(canvas, second);
    bool alike = test_differing_pixels(a, b, 0) == 0;
    SDL_FreeSurface(a);
    SDL_FreeSurface(b);
    return alike;
}

TEST(capitals_are_centred_on_the_point_and_aligned_to_it)
{
    Canvas *canvas = test_canvas(960, 720);
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        canvas_clear(canvas, RGB(0));
        double width = text_draw(canvas, "HOH", (Point){300, 100}, STYLE(.align = align));
        Ink ink = test_ink(canvas_surface(canvas));
        assert_near(ink.centre.x, 300 + width / 2 * (1.0 - align), 0.5);
        assert_near(ink.centre.y, 100, 0.6);
    }
    canvas_free(canvas);
}

TEST(widths_are_kerned_and_the_same_in_any_window)
{
    Canvas *small = test_canvas(800, 600), *large = test_canvas(1920, 1080);
    double pair = text_width(small, "AV", PLAIN);
    assert_true(pair < text_width(small, "A", PLAIN) + text_width(small, "V", PLAIN) - 0.5);
    assert_near(text_width(large, "AV", PLAIN), pair, 0);
    canvas_free(small);
    canvas_free(large);
}

TEST(tabular_digits_have_one_width)
{
    Canvas *canvas = test_canvas(96, 72);
    assert_true(text_width(canvas, "1171", PLAIN) < text_width(canvas, "4080", PLAIN));
    assert_near(text_width(canvas, "1171", STYLE(.tabular = true)),
                text_width(canvas, "4080", STYLE(.tabular = true)), 1e-9);
    canvas_free(canvas);
}

TEST(chinese_japanese_and_korean_have_glyphs_of_their_own)
{
    Canvas *canvas = test_canvas(960, 720);
    assert_true(look_alike(canvas, "\U0010fff0", "\U0010fff1")); // No font has these.
    assert_false(look_alike(canvas, "乐", "谱"));
    assert_false(look_alike(canvas, "ミ", "ク"));
    assert_false(look_alike(canvas, "한", "국"));
    canvas_free(canvas);
}

TEST(right_to_left_text_is_in_reading_order_and_joined)
{
    Canvas *canvas = test_canvas(960, 720);
    const char *alef_bet = "\u05d0\u05d1";
    double alef = text_width(canvas, "\u05d0", PLAIN), bet = text_width(canvas, "\u05d1", PLAIN);
    require(alef != bet);
    SDL_Surface *word = picture_of(canvas, alef_bet);
    canvas_clear(canvas, RGB(0));
    text_draw(canvas, "\u05d1", (Point){10, 30}, PLAIN);
    text_draw(canvas, "\u05d0", (Point){10 + bet, 30}, PLAIN);
    assert_int_equal(test_differing_pixels(word, canvas_surface(canvas), 0), 0);
    SDL_FreeSurface(word);
    // Digits keep their own order, and brackets are mirrored.
    assert_true(look_alike(canvas, "\u05d0 (12)", "\u200e(12) \u05d0"));
    // Three behs take their initial, medial and final forms, and not the one that stands alone.
    assert_true(look_alike(canvas, "\u0628\u0628\u0628", "\ufe91\ufe92\ufe90"));
    assert_false(look_alike(canvas, "\u0628\u0628\u0628", "\ufe8f\ufe8f\ufe8f"));
    canvas_free(canvas);
}

TEST(text_that_has_been_seen_allocates_nothing)
{
    Canvas *canvas = test_canvas(960, 720);
    size_t before = 0;
    for (int round = 0; round < 2; round++) {
        before = test_allocations();
        text_draw_in(canvas, "\u0645\u0631\u062d\u0628\u0627 ミク mix", (Rect){0, 0, 90, 30},
                     PLAIN);
        text_draw(canvas, round ? "907" : "0123456789", (Point){0}, STYLE(.tabular = true));
    }
    assert_int_equal(test_allocations(), before);
    canvas_free(canvas);
}

TEST(a_decomposed_accent_sits_on_its_letter)
{
    Canvas *canvas = test_canvas(960, 720);
    assert_true(look_alike(canvas, "Cafe\u0301 \u30ab\u3099", "Caf\u00e9 \u30ac"));
    canvas_free(canvas);
}

TEST(broken_text_and_control_characters_are_harmless)
{
    Canvas *canvas = test_canvas(960, 720);
    assert_true(look_alike(canvas, "a\xffz\xe3\x81", "a\ufffdz\ufffd\ufffd"));
    assert_true(look_alike(canvas, "a\tb\r\nc", "a b  c"));
    assert_true(look_alike(canvas, "a\u200bb\ufe0f", "ab"));
    canvas_free(canvas);
}

TEST(text_stays_within_its_box)
{
    Canvas *canvas = test_canvas(960, 720);
    const char *title = "A title far too long for the room that it has";
    double whole = text_width(canvas, title, PLAIN);
    assert_near(text_draw_in(canvas, title, (Rect){0, 0, whole, 30}, PLAIN), whole, 1e-9);
    for (int width = 0; width < 200; width += 23) {
        canvas_clear(canvas, RGB(0));
        double drawn = text_draw_in(canvas, title, (Rect){100, 0, width, 30}, PLAIN);
        assert_true(drawn <= width && drawn > width - 30);
        assert_true(test_ink(canvas_surface(canvas)).bounds.w <= width);
    }
    canvas_free(canvas);
}

TEST(lines_break_at_spaces_and_newlines_and_else_anywhere)
{
    Canvas *canvas = test_canvas(960, 720);
    const double line = 20 * TEXT_LINE_HEIGHT, width = text_width(canvas, "one two", PLAIN);
    assert_near(text_wrapped_height(canvas, "one two one two one", width, PLAIN), 3 * line, 1e-9);
    assert_near(text_wrapped_height(canvas, "a\n\nb", width, PLAIN), 3 * line, 1e-9);
    assert_near(text_wrapped_height(canvas, "初音ミク", 45, PLAIN), 2 * line, 1e-9);
    assert_near(text_wrapped_height(canvas, "abc", 0, PLAIN), 3 * line, 1e-9);
    assert_near(text_draw_wrapped(canvas, "a\nb\nc", (Rect){0, 0, width, 2.5 * line}, PLAIN),
                2 * line, 1e-9);
    assert_true(test_ink(canvas_surface(canvas)).bounds.h < 2 * line);
    canvas_free(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capitals_are_centred_on_the_point_and_aligned_to_it),
        cmocka_unit_test(widths_are_kerned_and_the_same_in_any_window),
        cmocka_unit_test(tabular_digits_have_one_width),
        cmocka_unit_test(chinese_japanese_and_korean_have_glyphs_of_their_own),
        cmocka_unit_test(right_to_left_text_is_in_reading_order_and_joined),
        cmocka_unit_test(text_that_has_been_seen_allocates_nothing),
        cmocka_unit_test(a_decomposed_accent_sits_on_its_letter),
        cmocka_unit_test(broken_text_and_control_characters_are_harmless),
        cmocka_unit_test(text_stays_within_its_box),
        cmocka_unit_test(lines_break_at_spaces_and_newlines_and_else_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "draw/picture.h"

#include "draw/picture_header.h"
#include "draw/theme.h"
#include "support/pixels.h"
#include "support/sounds.h"
#include "support/testing.h"

// clang-format off
#define BYTES(literal) {(char *)(literal), sizeof(literal) - 1}
// clang-format on

// 300x100, in thirds of red, green and blue.
static Bytes encode_stripes(const char *name, const char *option, const char *value)
{
    char *folder = test_make_folder();
    g_autofree char *path = g_build_filename(folder, name, NULL);
    run_ffmpeg("-f", "lavfi", "-i",
               "color=red:300x100,drawbox=100:0:100:100:lime:fill,drawbox=200:0:100:100:blue:fill",
               "-frames:v", "1", option, value, path);
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, MIB, &bytes, &err), &err);
    test_remove_folder(folder);
    return bytes;
}

static bool is_green(uint32_t pixel)
{
    return (pixel & 0xc0c0c0) == 0x00c000;
}

TEST(every_format_is_measured_decoded_and_shrunk)
{
    const char *const files[][3] = {{"a.png", "-pix_fmt", "rgba"},  {"a.png", "-pix_fmt", "pal8"},
                                    {"a.jpg", "-q:v", "2"},         {"a.gif", "-loop", "0"},
                                    {"a.bmp", "-pix_fmt", "bgr24"}, {"a.webp", "-lossless", "1"},
                                    {"a.webp", "-lossless", "0"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        Bytes bytes = encode_stripes(files[i][0], files[i][1], files[i][2]);
        PictureSize size = {0};
        require(picture_header_size(bytes, &size) && size.width == 300 && size.height == 100);
        Error err;
        Picture *picture = picture_decode(bytes, 60, &err);
        assert_ok(picture, &err);
        require(picture->surface->w == 60 && picture->surface->h == 20);
        assert_true(is_green(test_pixel(picture->surface, 30, 10)));
        picture_release(picture);

        assert_true(picture_probe(bytes, &err));
        assert_false(picture_probe((Bytes){bytes.data, 40}, &err));
        bytes_free(&bytes);
    }
}

TEST(a_cmyk_jpeg_has_its_own_colours)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read("tests/data/pictures/cmyk.jpg", MIB, &bytes, &err), &err);
    Picture *picture = picture_decode(bytes, 1000, &err);
    assert_ok(picture, &err);
    // Magenta and yellow; cyan and magenta; and the first again under half of the black.
    const uint32_t expected[] = {0xf00000, 0x0000f0, 0x700000};
    for (int i = 0; i < 3; i++)
        assert_int_equal(test_pixel(picture->surface, 8 + 16 * i, 8) & 0xf0f0f0, expected[i]);
    picture_release(picture);
    bytes_free(&bytes);
}

TEST(a_picture_is_cropped_to_cover_and_outlives_its_release)
{
    Bytes bytes = encode_stripes("a.png", "-pix_fmt", "rgb24");
    Error err;
    Picture *picture = picture_decode(bytes, 1000, &err);
    Canvas *canvas = test_canvas(960, 720);
    canvas_picture(canvas, picture, (Rect){10, 10, 400, 400}, 40, THEME_WHITE);
    picture_release(picture);
    canvas_end(canvas);
    assert_true(is_green(test_pixel(canvas_surface(canvas), 20, 200)));
    assert_true(is_green(test_pixel(canvas_surface(canvas), 400, 200)));
    assert_int_equal(test_pixel(canvas_surface(canvas), 12, 12), 0);
    canvas_free(canvas);
    bytes_free(&bytes);
}

TEST(a_huge_picture_is_refused_by_its_header)
{
    const Bytes headers[] = {
        BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10"),
        BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0"), // The product wraps to 0.
        BYTES("\xff\xd8\xff\xe0\0\4\xff\xc0\xff\xff\xc2\0\x11\x08\x27\x10\x27\x10"),
        BYTES("GIF89a\1\0\1\0\0\0\0!\xf9\1,\0,\0\0\0\0\x10\x27\x10\x27"),
        BYTES("BM\0\0\0\0\0\0\0\0\0\0\0\0(\0\0\0\x10\x27\0\0\xf0\xd8\xff\xff"),
        BYTES("RIFF\0\0\0\0WEBPVP8X\n\0\0\0\0\0\0\0\x0f\x27\0\x0f\x27\0"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        Error err;
        assert_null(picture_decode(headers[i], 1000, &err));
        assert_contains(err.message, i == 1 ? "65536x65536" : "10000x10000");
        assert_contains(err.message, "picture limit");
    }
}

TEST(other_bytes_are_not_a_picture)
{
    const Bytes others[] = {BYTES(""), BYTES("<svg width='99999' height='99999'/>")};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        Error err;
        assert_null(picture_decode(others[i], 1000, &err));
        assert_contains(err.message, "not a PNG");
    }
}

TEST(the_icon_and_the_backdrop_load)
{
    SDL_Surface *icon = picture_rasterise_asset("assets/notefall.svg", 64);
    Picture *backdrop = picture_default_backdrop();
    require(icon && icon->w == 64 && icon->h == 64 && backdrop);
    SDL_FreeSurface(icon);
    picture_release(backdrop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_is_measured_decoded_and_shrunk),
        cmocka_unit_test(a_cmyk_jpeg_has_its_own_colours),
        cmocka_unit_test(a_picture_is_cropped_to_cover_and_outlives_its_release),
        cmocka_unit_test(a_huge_picture_is_refused_by_its_header),
        cmocka_unit_test(other_bytes_are_not_a_picture),
        cmocka_unit_test(the_icon_and_the_backdrop_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

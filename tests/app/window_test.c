// window_test.c: the window on an X server, and the pace of its frames.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <math.h>

#include "app/pacing.h"
#include "app/window.h"
#include "screens/shared/presses.h"
#include "support/desktop.h"

static int set_up(void **state)
{
    *state = desktop_open();
    g_unsetenv("SDL_RENDER_DRIVER");
    return 0;
}

static int tear_down(void **state)
{
    desktop_close(*state);
    return 0;
}

static void launch(Desktop *desktop)
{
    desktop_launch(desktop, NULL);
    desktop_await_title(desktop, "Notefall - Songs - *");
}

#define ON_THE_WINDOW(...)                                                                         \
    xdotool_output((const char *[]){"search", "--name", "^Notefall", __VA_ARGS__, NULL})

static void on_opengl_the_window_is_shown_once_and_has_its_least_size(void **state)
{
    Display *display = XOpenDisplay(NULL);
    require(display);
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    XSync(display, False);
    g_setenv("SDL_RENDER_DRIVER", "opengl", true);
    launch(*state);
    XSync(display, False);
    int shown = 0;
    XSizeHints hints = {0};
    for (XEvent event; XCheckTypedEvent(display, MapNotify, &event); shown++)
        XGetWMNormalHints(display, event.xmap.window, &hints, &(long){0});
    XCloseDisplay(display);
    assert_int_equal(shown, 1);
    require(hints.min_width == 640 && hints.min_height == 480);
}

static void the_size_and_place_are_remembered(void **state)
{
    launch(*state);
    g_free(
        ON_THE_WINDOW("windowsize", "--sync", "800", "500", "windowmove", "--sync", "300", "100"));
    desktop_press(*state, "F4", "* Settings *");
    desktop_quit(*state);
    launch(*state);
    g_autofree char *geometry = ON_THE_WINDOW("getwindowgeometry", "--shell");
    assert_contains(geometry, "X=300\nY=100\nWIDTH=800\nHEIGHT=500");
}

static void a_window_from_a_larger_desktop_is_fitted_to_this_one(void **state)
{
    const char *cases[][2] = {
        {"\"window_x\": 4000, \"window_width\": 800, \"window_height\": 500",
         "X=240\nY=110\nWIDTH=800"},
        {"\"window_x\": 900, \"window_y\": 50, \"window_width\": 800, \"window_height\": 1400",
         "X=480\nY=0\nWIDTH=800\nHEIGHT=720"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("{%s}", cases[i][0]);
        g_free(test_write_file(g_getenv("NOTEFALL_HOME"), "settings.json", text));
        launch(*state);
        g_autofree char *geometry = ON_THE_WINDOW("getwindowgeometry", "--shell");
        assert_contains(geometry, cases[i][1]);
        desktop_quit(*state);
    }
}

static void keys_have_the_names_that_are_printed_on_them(G_GNUC_UNUSED void **state)
{
    const SDL_Scancode places[] = {SDL_SCANCODE_GRAVE, SDL_SCANCODE_MINUS, SDL_SCANCODE_EQUALS,
                                   SDL_SCANCODE_SEMICOLON, SDL_SCANCODE_LSHIFT};
    const char *layouts[][2] = {{"setxkbmap de", "^ ß ´ Ö LShift "},
                                {"setxkbmap fr", "² ) = M LShift "},
                                {"setxkbmap ru", "Ё - = Ж LShift "}};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        require(g_spawn_command_line_sync(layouts[i][0], NULL, NULL, NULL, NULL));
        GameWindow window;
        Error err;
        assert_ok(window_open(&window, &(Settings){0}, &err), &err);
        g_autoptr(GString) names = g_string_new("");
        for (size_t j = 0; j < G_N_ELEMENTS(places); j++)
            g_string_append_printf(names, "%s ", input_name(input_key((int)places[j])).text);
        window_close(&window);
        assert_string_equal(names->str, layouts[i][1]);
    }
}

// Frames take 1 to 2 ms to draw, and under vsync are shown at the next sixtieth of a second.
static double simulate_a_second(int cap, int refresh_rate, double *deaf_ms)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    Pacing pacing = {0};
    FrameTimes frame = {0};
    int frames = 0;
    for (*deaf_ms = 0; frame.shown_ms < 999; frames++) {
        frame.begun_ms = fmax(frame.shown_ms, pacing_next_frame_ms(&pacing)) + 0.3;
        frame.drawn_ms = frame.begun_ms + g_rand_double_range(random, 1, 2);
        frame.shown_ms = refresh_rate ? ceil(frame.drawn_ms * 0.06) / 0.06 : frame.drawn_ms;
        *deaf_ms = frames > 0 ? fmax(*deaf_ms, frame.shown_ms - frame.begun_ms) : 0;
        pacing_count_frame(&pacing, frame, cap, refresh_rate);
    }
    return frames;
}

TEST(under_vsync_the_loop_listens_until_just_before_each_refresh)
{
    double deaf_ms;
    assert_near(simulate_a_second(240, 0, &deaf_ms), 240, 1);
    assert_near(simulate_a_second(240, 60, &deaf_ms), 60, 0);
    require(deaf_ms < 5);
}

#define ON_A_DESKTOP(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_DESKTOP(on_opengl_the_window_is_shown_once_and_has_its_least_size),
        ON_A_DESKTOP(the_size_and_place_are_remembered),
        ON_A_DESKTOP(a_window_from_a_larger_desktop_is_fitted_to_this_one),
        ON_A_DESKTOP(keys_have_the_names_that_are_printed_on_them),
        cmocka_unit_test(under_vsync_the_loop_listens_until_just_before_each_refresh),
    };
    return cmocka_run_group_tests_name("window", tests, NULL, NULL);
}

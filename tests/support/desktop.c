#include "support/desktop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/platform.h"

#define PATIENCE_MS 60000.0
#define POLL_US 5000

// So that a test that crashes leaves nothing running.
static void end_with_parent(G_GNUC_UNUSED void *data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static GPid spawn(const char *const *words, GSpawnFlags flags, int *output)
{
    GPid pid = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async_with_pipes(NULL, (char **)words, NULL,
                                  flags | G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                                  end_with_parent, NULL, &pid, NULL, output, NULL, &error))
        fail_test("%s", error->message);
    return pid;
}

static GStrv command_line(const char *program, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    g_strv_builder_addv(builder, (const char **)arguments);
    return g_strv_builder_end(builder);
}

Desktop *desktop_open(void)
{
    Desktop *desktop = g_new0(Desktop, 1);
    int output = -1;
    desktop->server = spawn((const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0",
                                             "1280x720x24", "-nolisten", "tcp", "-noreset", NULL},
                            G_SPAWN_STDERR_TO_DEV_NULL, &output);
    // The server prints its number once it is ready.
    char display[16] = ":";
    for (size_t i = 1; i < sizeof display - 1 && display[i - 1] != '\n'; i++)
        require(read(output, display + i, 1) == 1);
    close(output);

    desktop->folder = test_make_folder();
    g_autofree char *home = g_build_filename(desktop->folder, "home", NULL);
    g_setenv("DISPLAY", g_strchomp(display), true);
    g_setenv("NOTEFALL_HOME", home, true);
    g_setenv("HOME", desktop->folder, true);
    g_setenv("SDL_VIDEODRIVER", "x11", true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    // The input method of the desktop that the tests were started from must not see their keys.
    g_setenv("XMODIFIERS", "@im=none", true);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    return desktop;
}

static void end_process(GPid pid, int signal_number)
{
    kill(pid, signal_number);
    waitpid(pid, NULL, 0);
}

void desktop_close(Desktop *desktop)
{
    if (desktop->game)
        end_process(desktop->game, SIGKILL);
    end_process(desktop->server, SIGTERM);
    test_remove_folder(desktop->folder);
    g_free(desktop);
}

void desktop_launch_with(Desktop *desktop, const char *const *arguments)
{
    g_auto(GStrv) words = command_line(test_program(), arguments);
    desktop->game = spawn((const char *const *)words, G_SPAWN_DEFAULT, NULL);
}

static bool has_ended(Desktop *desktop, int *status)
{
    if (waitpid(desktop->game, status, WNOHANG) == 0)
        return false;
    desktop->game = 0;
    return true;
}

void desktop_await_exit(Desktop *desktop)
{
    int status = 0;
    for (double end_ms = platform_now_ms() + PATIENCE_MS; !has_ended(desktop, &status);
         g_usleep(POLL_US))
        require(platform_now_ms() < end_ms);
    assert_int_equal(status, 0);
}

void desktop_quit(Desktop *desktop)
{
    kill(desktop->game, SIGTERM);
    desktop_await_exit(desktop);
}

char *xdotool_output(const char *const *arguments)
{
    g_auto(GStrv) words = command_line("xdotool", arguments);
    char *output = NULL;
    require(g_spawn_sync(NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                         NULL, &output, NULL, NULL, NULL));
    return g_strchomp(output);
}

static char *read_title(Desktop *desktop)
{
    int status = 0;
    if (has_ended(desktop, &status))
        fail_test("the game has ended, with wait status %d", status);
    return xdotool_output((const char *[]){"search", "--name", "^Notefall", "getwindowname", NULL});
}

bool desktop_title_is(Desktop *desktop, const char *pattern)
{
    g_autofree char *title = read_title(desktop);
    return g_pattern_match_simple(pattern, title);
}

void desktop_await_title(Desktop *desktop, const char *pattern)
{
    for (double end_ms = platform_now_ms() + PATIENCE_MS; !desktop_title_is(desktop, pattern);
         g_usleep(POLL_US))
        if (platform_now_ms() > end_ms)
            fail_test("the title is \"%s\", not \"%s\"", read_title(desktop), pattern);
}

void desktop_press(Desktop *desktop, const char *key, const char *pattern)
{
    xdotool("key", key);
    desktop_await_title(desktop, pattern);
}

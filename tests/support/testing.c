#include "support/testing.h"

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

void test_fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void test_near_at(const char *file, int line, const char *what, double actual, double expected,
                  double tolerance)
{
    if (actual != expected && !(fabs(actual - expected) <= tolerance))
        test_fail_at(file, line, "%s is %.17g, not %.17g within %g", what, actual, expected,
                     tolerance);
}

void test_contains_at(const char *file, int line, const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        test_fail_at(file, line, "\"%s\" is not in \"%s\"", part, text ? text : "(null)");
}

char *test_shared_path(const char *relative)
{
    char *path = g_build_filename("..", "shared", relative, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return path;
    print_message("Skipped: %s is not there.\n", path);
    g_free(path);
    skip();
    abort();
}

char *test_make_folder(void)
{
    char *folder = g_dir_make_tmp("notefall-test-XXXXXX", NULL);
    require(folder);
    return folder;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *walk)
{
    return remove(path);
}

void test_remove_folder(char *folder)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    g_free(folder);
}

char *test_write_file(const char *folder, const char *name, const char *text)
{
    char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    require(g_mkdir_with_parents(parent, 0777) == 0);
    remove(path); // Some versions of GLib write over a longer file without cutting it short.
    require(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    return path;
}

const char *test_program(void)
{
    const char *program = g_getenv("NOTEFALL_PROGRAM");
    return program ? program : "build/notefall";
}

Outcome test_run_notefall(const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, test_program());
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_auto(GStrv) environment =
        g_environ_unsetenv(g_environ_unsetenv(g_get_environ(), "DISPLAY"), "WAYLAND_DISPLAY");

    Outcome outcome = {0};
    int status = 0;
    require(g_spawn_sync(NULL, words, environment, G_SPAWN_DEFAULT, NULL, NULL, &outcome.out,
                         &outcome.err, &status, NULL));
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return outcome;
}

void outcome_free(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
    *outcome = (Outcome){0};
}

// Installs the built program into scratch folders, through make.
#include <string.h>

#include "support/testing.h"

// Runs a shell script with a scratch folder as $1, and returns what it printed.
static char *run_script(const char *folder, const char *script)
{
    // The program is built already, and in a folder of the outer make's choosing.
    g_autofree char *whole = g_strconcat(
        "set -eu; unset MAKEFLAGS MFLAGS; program=$(realpath --relative-to=. \"$2\");"
        "make() { command make -s -o \"$program\" PROGRAM=\"$program\" \"$@\" >/dev/null; };",
        script, NULL);
    const char *words[] = {"sh", "-c", whole, "sh", folder, test_program(), NULL};
    char *out = NULL;
    g_autofree char *err = NULL;
    int status = -1;
    g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, &err, &status,
                 NULL);
    if (status != 0)
        fail_test("%s: %s", script, err);
    return out;
}

TEST(a_staged_install_has_the_layout_and_uninstall_undoes_it)
{
    char *folder = test_make_folder();
    g_autofree char *files =
        run_script(folder, "make install DESTDIR=\"$1/st age\" PREFIX=\"/opt/Jo's games\";"
                           "cd \"$1/st age/opt/Jo's games\"; find . -type f -printf '%m %P\\n';"
                           "cat share/applications/notefall.desktop");
    const char *const wanted[] = {
        "755 bin/notefall\n",
        "644 share/notefall/assets/sounds/hit.wav\n",
        "644 share/notefall/assets/chart.schema.json\n",
        "644 share/notefall/charts/first-light/song.ogg\n",
        "644 share/man/man6/notefall.6\n",
        "644 share/icons/hicolor/scalable/apps/notefall.svg\n",
        "644 share/mime/packages/notefall.xml\n",
        "\nExec=\"/opt/Jo's games/bin/notefall\" %f\n",
        "application/x-osu-beatmap-archive;",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
        assert_contains(files, wanted[i]);
    assert_null(strstr(files, "charts/source"));
    assert_null(strstr(files, "packaging"));

    g_autofree char *left =
        run_script(folder, "make uninstall DESTDIR=\"$1/st age\" PREFIX=\"/opt/Jo's games\";"
                           "find \"$1\" -type f -o -name notefall");
    assert_string_equal(left, "");
    test_remove_folder(folder);
}

TEST(uninstall_keeps_the_scores_that_share_its_folder)
{
    char *folder = test_make_folder();
    g_autofree char *left =
        run_script(folder, "make install PREFIX=\"$1\"; touch \"$1/share/notefall/scores.db\";"
                           "make uninstall PREFIX=\"$1\"; find \"$1\" -type f -printf '%P\\n'");
    assert_string_equal(left, "share/notefall/scores.db\n");
    test_remove_folder(folder);
}

TEST(the_installed_program_finds_its_art_from_any_folder)
{
    char *folder = test_make_folder();
    g_autofree char *same =
        run_script(folder, "make install PREFIX=\"$1/a b\"; cd \"$1\";"
                           "chart='a b/share/notefall/charts/first-light/hard.json';"
                           "ln -s 'a b/bin/notefall' link;"
                           "./link render \"$chart\" --at 30000 --size 320x180 -o installed.png;"
                           "\"$2\" render \"$chart\" --at 30000 --size 320x180 -o built.png;"
                           "cmp installed.png built.png && echo same");
    assert_contains(same, "same");
    test_remove_folder(folder);
}

TEST(the_man_page_has_every_command_and_option)
{
    g_autofree char *page =
        run_script("", "sh assets/packaging/manual.sh \"$2\" | sed 's/\\\\f.//g; s/\\\\-/-/g'");
    const char *const commands[] = {"play",    "preview", "inspect", "judge", "check",
                                    "convert", "render",  "new",     "scores"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *heading = g_strconcat(".SS notefall ", commands[i], NULL);
        assert_contains(page, heading);
        Outcome help = run_notefall(commands[i], "--help");
        g_auto(GStrv) lines = g_strsplit(help.out, "\n", -1);
        for (char **line = lines; *line; line++) {
            if (!g_str_has_prefix(*line, "  -"))
                continue;
            g_autofree char *entry =
                g_strdup_printf(".TP\n%.*s", (int)strcspn(*line + 2, " "), *line + 2);
            assert_contains(strstr(page, heading), entry);
        }
        outcome_free(&help);
    }
    assert_null(strchr(page, '@'));
}

TEST(the_package_names_its_libraries_and_fonts)
{
    char *folder = test_make_folder();
    g_autofree char *facts =
        run_script(folder, "make deb BUILD=\"$1\"; dpkg-deb -f \"$1\"/notefall_*.deb Depends;"
                           "dpkg-deb -c \"$1\"/notefall_*.deb");
    const char *const wanted[] = {"libsdl2-mixer-2.0-0", "libsoundtouch1",
                                  "fonts-inter",         "root/root",
                                  "./usr/bin/notefall",  "./usr/share/man/man6/notefall.6.gz"};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
        assert_contains(facts, wanted[i]);
    test_remove_folder(folder);
}

TEST(make_names_a_library_that_is_too_old_and_the_least_version)
{
    char *folder = test_make_folder();
    g_free(test_write_file(folder, "sdl2.pc", "Name: sdl2\nDescription:\nVersion: 2.0.22\n"));
    g_autofree char *said = run_script(
        folder, "! PKG_CONFIG_PATH=\"$1\" env make BUILD=\"$1\" \"$1/obj/src/main.o\" 2>&1");
    assert_contains(said, "2.0.22");
    assert_contains(said, ">= 2.24");
    assert_null(strstr(said, "CC "));
    test_remove_folder(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(make_names_a_library_that_is_too_old_and_the_least_version),
        cmocka_unit_test(a_staged_install_has_the_layout_and_uninstall_undoes_it),
        cmocka_unit_test(uninstall_keeps_the_scores_that_share_its_folder),
        cmocka_unit_test(the_installed_program_finds_its_art_from_any_folder),
        cmocka_unit_test(the_man_page_has_every_command_and_option),
        cmocka_unit_test(the_package_names_its_libraries_and_fonts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

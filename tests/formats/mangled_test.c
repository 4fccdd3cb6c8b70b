// The fuzzers' checks, on their seeds, on what they once found, and on each of those cut short.
#include "support/exercise.h"

#include <string.h>

#include "base/file.h"
#include "support/disk.h"
#include "support/testing.h"

#define CUTS 60

static void exercise(const char *target, const char *scratch, const uint8_t *data, size_t size)
{
    g_autofree char *name =
        g_strconcat(scratch, "/a.", strcmp(target, "native") == 0 ? "json" : target, NULL);
    if (strcmp(target, "replay") == 0)
        exercise_replay(data, size);
    else if (strcmp(target, "osr") == 0)
        exercise_osr(data, size);
    else if (strcmp(target, "settings") == 0)
        exercise_settings(data, size);
    else
        exercise_chart(name, data, size);
}

// With no target given, each file's extension is its target.
static void exercise_folder(const char *folder, const char *target, const char *scratch)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    require(listing);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        Bytes file;
        Error err;
        assert_ok(file_read(path, MIB, &file, &err), &err);
        for (size_t cut = 0; cut <= CUTS; cut++)
            exercise(target ? target : strrchr(name, '.') + 1, scratch, (uint8_t *)file.data,
                     file.size * cut / CUTS);
        bytes_free(&file);
    }
}

static void every_sample_loads_or_gives_an_error(void **state)
{
    exercise_folder("tests/data/formats", NULL, *state);
}

static void so_does_every_kept_case(void **state)
{
    g_autoptr(GDir) targets = g_dir_open("tests/data/fuzz", 0, NULL);
    require(targets);
    for (const char *target; (target = g_dir_read_name(targets));) {
        g_autofree char *folder = g_build_filename("tests/data/fuzz", target, NULL);
        exercise_folder(folder, strcmp(target, "archive") == 0 ? "osz" : target, *state);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_sample_loads_or_gives_an_error),
        FOLDER_TEST(so_does_every_kept_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// picker_test.c: what the picker of folders lists.
#include "screens/shared/picker.h"
#include "support/disk.h"
#include "support/testing.h"

static void other_games_songs_are_offered_whatever_the_folder_is_called(void **home)
{
    g_free(test_write_file(*home, "[old] home*/Games/Etterna 0.74/Songs/a.txt", ""));
    g_autofree char *folder = g_build_filename(*home, "[old] home*", NULL);
    Picker picker;
    picker_open(&picker, PICK_SONG_FOLDER, folder);
    assert_string_equal(picker.shown->pdata[0], "Games/Etterna 0.74/Songs/");
    picker_close(&picker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(other_games_songs_are_offered_whatever_the_folder_is_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

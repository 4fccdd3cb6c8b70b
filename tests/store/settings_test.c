#include "store/settings.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/disk.h"
#include "support/testing.h"

static void load(Settings *settings, const char *folder)
{
    Error err;
    assert_ok(settings_load(settings, folder, &err), &err);
}

static bool settings_save(Settings *settings, Error *err)
{
    return settings_save_finish(settings, settings_save_start(settings), err);
}

static Input *plain(Settings *settings, int lanes, Slot slot)
{
    return settings_bindings(settings, (Layout){.lanes = lanes})->inputs[slot];
}

static void save_and_free(Settings *settings)
{
    Error err;
    assert_ok(settings_save(settings, &err), &err);
    settings_free(settings);
}

static void assert_is_sample(Settings *settings)
{
    const Appearance *look = &settings->appearance;
    require(settings->speed == 2.35 && settings->audio_offset_ms == -18);
    require(settings->visual_offset_ms == 7.5 && settings->master_volume == 0.6);
    require(settings->music_volume == 0.9 && settings->effects_volume == 0);
    require(settings->buffer_frames == 1024 && !settings->keep_pitch && settings->frame_cap == 144);
    require(settings->vsync && settings->fullscreen && settings->sort == SORT_BPM);
    require(look->upscroll && look->lane_width == 1.25 && look->hit_position == 0.2);
    require(look->lane_cover == 0.3 && look->skin == SKIN_ARROWS && look->background_dim == 1);
    require(look->colouring == COLOUR_BY_BEAT && look->colour_blind_safe);
    require(look->tilt_degrees == 20 && look->reduce_motion);
    assert_string_equal(settings->last_chart, "00112233445566778899aabbccddeeff");
    const Input keys[] = {input_key(29), input_key(27), input_key(54), input_key(55)};
    const Input buttons[] = {
        {INPUT_PAD_BUTTON, 0, 13}, {INPUT_PAD_BUTTON, 0, 12}, {0}, {INPUT_PAD_BUTTON, 0, 1}};
    assert_memory_equal(plain(settings, 4, SLOT_KEY), keys, sizeof keys);
    assert_memory_equal(plain(settings, 4, SLOT_BUTTON), buttons, sizeof buttons);
    require(settings->folders.count == 2);
    assert_string_equal(settings->folders.items[1], "/songs/caf\xe9");
}

static void format_1_is_migrated_after_a_backup(void **folder)
{
    g_autofree char *sample = disk_text("tests/data/store", "settings-1.json");
    disk_write(*folder, "settings.json", sample);
    Settings settings;
    load(&settings, *folder);
    assert_is_sample(&settings);
    require(!settings.appearance.scratch_right);
    save_and_free(&settings);
    g_autofree char *untouched = disk_text(*folder, "settings.json");
    assert_string_equal(untouched, sample);

    for (int code = 20; code < 22; code++) {
        load(&settings, *folder);
        plain(&settings, 7, SLOT_KEY)[0] = input_key(code);
        save_and_free(&settings);
    }
    g_autofree char *backup = disk_text(*folder, "settings.json.version-1");
    g_autofree char *migrated = disk_text(*folder, "settings.json");
    assert_string_equal(backup, sample);
    assert_contains(migrated, "\"format\": 2");
    load(&settings, *folder);
    assert_is_sample(&settings);
    assert_int_equal(plain(&settings, 7, SLOT_KEY)[0].code, 21);
    settings_free(&settings);
}

static void keys_chosen_for_eight_lanes_still_play_seven_and_a_scratch(void **folder)
{
    disk_write(*folder, "settings.json",
               "{\"format\": 1, \"keys_5\": [7,9,44,13,14], \"keys_8\": [4,22,7,44,13,14,15,52]}");
    Settings settings;
    load(&settings, *folder);
    require(settings.appearance.scratch_right);
    const Input *seven = settings.bindings[SCRATCH_RIGHT][8].inputs[SLOT_KEY];
    require(seven[0].code == 4 && seven[7].code == 52 &&
            plain(&settings, 8, SLOT_KEY)[7].code == 52);
    assert_int_equal(settings.bindings[SCRATCH_RIGHT][5].inputs[SLOT_KEY][2].code, 13);
    settings_free(&settings);
}

static void keys_chosen_for_five_lanes_still_play_four_and_a_scratch(void **folder)
{
    disk_write(*folder, "settings.json", "{\"format\": 1, \"keys_5\": [20,26,8,21,23]}");
    Settings settings;
    load(&settings, *folder);
    const Input *four = settings.bindings[SCRATCH_RIGHT][5].inputs[SLOT_KEY];
    require(settings.appearance.scratch_right && four[0].code == 20 && four[4].code == 23);
    settings_free(&settings);
}

static void with_no_backup_there_is_no_migration(void **folder)
{
    const char *old = "{\"keys_1\": [4]}";
    disk_write(*folder, "settings.json", old);
    g_free(test_write_file(*folder, "settings.json.version-1/in the way", ""));
    Settings settings;
    load(&settings, *folder);
    settings.speed = 3;
    Error err;
    require(!settings_save(&settings, &err));
    assert_contains(err.message, "settings.json.version-1");
    settings_free(&settings);
    g_autofree char *text = disk_text(*folder, "settings.json");
    assert_string_equal(text, old);
}

static void format_2_is_read_and_written_back(void **folder)
{
    g_autofree char *sample = disk_text("tests/data/store", "settings-2.json");
    disk_write(*folder, "settings.json", sample);
    Settings settings;
    load(&settings, *folder);
    // With the file gone, a save must write every setting.
    require(remove(settings.path) == 0);
    plain(&settings, 7, SLOT_KEY)[0] = input_key(20);
    save_and_free(&settings);

    load(&settings, *folder);
    assert_is_sample(&settings);
    const Bindings *scratch = settings_bindings(&settings, (Layout){3, SCRATCH_RIGHT});
    const Input parts[] = {{INPUT_HAT_LEFT, 0, 0}, {INPUT_BUTTON, 1, 7}, {INPUT_TURNTABLE, 0, 1}};
    assert_memory_equal(scratch->inputs[SLOT_SECOND_BUTTON], parts, sizeof parts);
    assert_int_equal(plain(&settings, 3, SLOT_SECOND_BUTTON)[0].kind, INPUT_NONE);
    settings_free(&settings);
}

static void each_device_keeps_its_offset_until_sixteen_others_have_been_used(void **folder)
{
    disk_write(*folder, "settings.json", "{\"format\": 1, \"audio_offset_ms\": -18}");
    Settings settings;
    load(&settings, *folder);
    settings_use_device(&settings, "First");
    require(settings.audio_offset_ms == -18);
    for (int i = 1; i <= MOST_OTHER_DEVICES; i++) {
        settings_use_device(&settings, text_number(i).text);
        require(settings.audio_offset_ms == 0);
        settings.audio_offset_ms = i;
    }
    save_and_free(&settings);

    load(&settings, *folder);
    settings_use_device(&settings, "First");
    require(settings.audio_offset_ms == -18);
    settings_use_device(&settings, "One too many");
    for (int i = MOST_OTHER_DEVICES; i >= 1; i--) {
        settings_use_device(&settings, text_number(i).text);
        require(settings.audio_offset_ms == (i > 1 ? i : 0));
    }
    settings_free(&settings);
}

static void a_device_of_any_name_keeps_its_offset_and_the_file_whole(void **folder)
{
    g_autofree char *padding = g_strnfill(DEVICE_NAME_SIZE - 2, 'a');
    g_autofree char *too_long = g_strconcat(padding, "曲", NULL);
    const char *names[] = {"Latin-1 \xae", too_long};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Settings settings;
        load(&settings, *folder);
        g_strlcpy(settings.audio_device, names[0], sizeof settings.audio_device);
        require(settings_use_device(&settings, names[i]));
        settings.audio_offset_ms = 25;
        save_and_free(&settings);

        load(&settings, *folder);
        require(!settings_use_device(&settings, names[i]) && settings.audio_offset_ms == 25);
        settings_free(&settings);
    }
}

static void restored_keys_stay_restored(void **folder)
{
    disk_write(*folder, "settings.json", "{\"keys_1\": [4], \"keys_2\": [4, 5]}");
    Settings settings;
    load(&settings, *folder);
    plain(&settings, 1, SLOT_KEY)[0] = input_key(44);
    save_and_free(&settings);
    load(&settings, *folder);
    require(plain(&settings, 1, SLOT_KEY)[0].code == 44 &&
            plain(&settings, 2, SLOT_KEY)[0].code == 4);
    settings_free(&settings);
}

static void a_bad_list_of_keys_leaves_the_others(void **folder)
{
    disk_write(*folder, "settings.json",
               "{\"format\": 2, \"layouts\": {\"40\": {}, \"2\": 7, \"1\": {\"keys\": [\"kye 5\"], "
               "\"second_keys\": [\"KEY 5\"]}}}");
    Settings settings;
    Error notice;
    require(!settings_load(&settings, *folder, &notice));
    assert_contains(notice.message, "layouts.40: is not a layout");
    assert_int_equal(plain(&settings, 1, SLOT_KEY)[0].code, 44);
    assert_int_equal(plain(&settings, 1, SLOT_SECOND_KEY)[0].code, 5);
    settings_free(&settings);
}

static void two_copies_keep_each_others_changes(void **folder)
{
    disk_write(*folder, "settings.json", "{\"folders\": [\"/old/\", \"/kept\"], \"x_tool\": [1]}");
    Settings one, other;
    load(&one, *folder);
    load(&other, *folder);
    one.speed = 3;
    plain(&one, 4, SLOT_KEY)[0].code = 4;
    settings_remove_folder(&one, 0);
    require(settings_add_folder(&one, "/one"));
    save_and_free(&one);
    other.appearance.upscroll = true;
    plain(&other, 7, SLOT_KEY)[0].code = 5;
    require(settings_add_folder(&other, "/other/../kept-too"));
    require(!settings_add_folder(&other, "/kept/inside"));
    save_and_free(&other);

    load(&one, *folder);
    require(one.speed == 3 && one.appearance.upscroll);
    require(plain(&one, 4, SLOT_KEY)[0].code == 4 && plain(&one, 7, SLOT_KEY)[0].code == 5);
    settings_free(&one);
    g_autofree char *text = disk_text(*folder, "settings.json");
    assert_contains(text, "[\"/kept\",\"/one\",\"/kept-too\"]");
    assert_contains(text, "\"x_tool\": [1]");
}

enum { FOLDERS_EACH = 10 };

static bool add_folders(void *folder)
{
    Settings settings;
    Error err;
    bool saved = settings_load(&settings, folder, &err);
    for (int i = 0; i < FOLDERS_EACH && saved; i++) {
        g_autofree char *path = g_strdup_printf("/%d/%d", getpid(), i);
        saved = settings_add_folder(&settings, path) && settings_save(&settings, &err);
    }
    return saved;
}

static void copies_saving_at_once_lose_nothing(void **folder)
{
    pid_t one = disk_spawn(add_folders, *folder), other = disk_spawn(add_folders, *folder);
    require(disk_wait(one) && disk_wait(other));
    Settings settings;
    load(&settings, *folder);
    assert_int_equal(settings.folders.count, 2 * FOLDERS_EACH);
    settings_free(&settings);
}

typedef struct {
    const char *folder;
    int told_fd; // Gets a byte for each save that succeeded.
} Saver;

static bool add_folders_for_ever(void *data)
{
    const Saver *saver = data;
    Settings settings;
    Error err;
    for (bool going = settings_load(&settings, saver->folder, &err); going;) {
        g_autofree char *path = g_strdup_printf("/%zu", settings.folders.count);
        going = settings_add_folder(&settings, path) && settings_save(&settings, &err) &&
                write(saver->told_fd, "+", 1) == 1;
    }
    return false;
}

static void a_kill_loses_nothing_that_was_saved(void **folder)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    size_t saved = 0;
    for (int round = 0; round < 20; round++) {
        int ends[2];
        require(pipe(ends) == 0);
        pid_t child = disk_spawn(add_folders_for_ever, &(Saver){*folder, ends[1]});
        size_t told = disk_kill(child, ends, true, g_rand_int_range(random, 0, 3000));
        Settings settings;
        load(&settings, *folder);
        assert_in_range(settings.folders.count, saved + MAX(told, 1), saved + told + 1);
        saved = settings.folders.count;
        settings_free(&settings);
    }
}

static void damaged_files_are_set_aside(void **folder)
{
    const char *damaged[] = {"{\"format\": 1, \"spe", "", "[1]", "null"};
    const char *names[] = {"settings.json.damaged", "settings.json.damaged-2",
                           "settings.json.damaged-3", "settings.json.damaged-4"};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++) {
        disk_write(*folder, "settings.json", damaged[i]);
        Settings settings;
        Error notice;
        require(!settings_load(&settings, *folder, &notice));
        assert_contains(notice.message, names[i]);
        settings.speed = 4;
        save_and_free(&settings);
        g_autofree char *kept = disk_text(*folder, names[i]);
        assert_string_equal(kept, damaged[i]);
        load(&settings, *folder);
        require(settings.speed == 4);
        settings_free(&settings);
    }
}

static void a_bad_value_costs_only_itself(void **folder)
{
    const char *cases[][2] = {
        {"\"speed\": \"fast\"", "speed: must be a number"},
        {"\"speed\": 99", "speed: must be from 0.25 to 10"},
        {"\"colouring\": \"stars\"", "colouring: "},
        {"\"sped\": 2", "sped: is not a setting"},
        {"\"speed\": 0, \"vsync\": 1", "to 10. vsync: must be true or false"},
        {"\"a\": 1, \"b\": 1, \"c\": 1, \"d\": 1, \"e\": 1",
         "c: is not a setting. There are 2 more"},
        {"\"keys_4\": [7, 7, 13, 14]", "layouts.4.keys: gives key 7 to two lanes"},
        {"\"keys_4\": [7]", "layouts.4.keys: must be a list of 4"},
        {"\"shortcuts\": {\"retry\": \"R\"}", "shortcuts.retry: must be a key"},
        {"\"lane_speeds\": {\"7\": 40}", "lane_speeds.7: must be from 0.25 to 10"},
        {"\"folders\": [\"songs\"]", "folders[0]: must be a whole path"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("\xef\xbb\xbf{%s,\r\n\"sort\": \"bpm\"}", cases[i][0]);
        disk_write(*folder, "settings.json", text);
        Settings settings;
        Error notice;
        require(!settings_load(&settings, *folder, &notice));
        assert_contains(notice.message, cases[i][1]);
        require(settings.sort == SORT_BPM && settings.speed <= 10);
        require(plain(&settings, 4, SLOT_KEY)[1].code == 9 && settings.folders.count == 0);
        settings.vsync = true;
        save_and_free(&settings);
    }
}

static void saving_keeps_the_folders_that_could_not_be_read(void **folder)
{
    const char *cases[][2] = {
        {"{\"folders\": [\"songs\", 7, \"~/a\"]}", "[\"songs\",7,\"~/a\",\"/new\"],\n"},
        {"{\"folders\": \"/a\"}", "[\"/a\",\"/new\"],\n"},
        {"{\"folders\": [\"/a\"], \"folders\": [\"/b\"]}", "[\"/a\",\"/b\",\"/new\"],\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        disk_write(*folder, "settings.json", cases[i][0]);
        Settings settings;
        require(!settings_load(&settings, *folder, &(Error){0}));
        require(settings_add_folder(&settings, "/new"));
        save_and_free(&settings);
        g_autofree char *text = disk_text(*folder, "settings.json");
        assert_contains(text, cases[i][1]);
    }
}

static void a_setting_given_twice_can_still_be_changed(void **folder)
{
    disk_write(*folder, "settings.json", "{\"speed\": 2, \"speed\": 3, \"vsync\": true}");
    Settings settings;
    Error notice;
    require(!settings_load(&settings, *folder, &notice));
    assert_contains(notice.message, "speed: is given twice");
    settings.speed = 4;
    save_and_free(&settings);
    load(&settings, *folder);
    require(settings.speed == 4 && settings.vsync);
    settings_free(&settings);
}

static void a_choice_is_read_in_any_case(void **folder)
{
    disk_write(*folder, "settings.json", "{\"skin\": \"ARROWS\", \"sort\": \"Bpm\"}");
    Settings settings;
    load(&settings, *folder);
    require(settings.appearance.skin == SKIN_ARROWS && settings.sort == SORT_BPM);
    settings_free(&settings);
}

static void a_newer_file_is_left_untouched(void **folder)
{
    const char *newer = "{\"format\": 99, \"speed\": {\"4\": 3}}";
    Settings running, settings;
    load(&running, *folder);
    disk_write(*folder, "settings.json", newer);
    Error notice;
    require(!settings_load(&settings, *folder, &notice));
    assert_contains(notice.message, "newer Notefall");
    settings.speed = running.speed = 5;
    save_and_free(&settings);
    require(!settings_save(&running, &notice));
    settings_free(&running);
    g_autofree char *text = disk_text(*folder, "settings.json");
    assert_string_equal(text, newer);
}

static bool fails_to_save_on_a_full_disk(void *settings)
{
    disk_fill(4);
    Error err;
    return !settings_save(settings, &err) && strstr(err.message, "settings.json");
}

static void a_full_disk_keeps_the_old_file(void **folder)
{
    disk_write(*folder, "settings.json", "{\"speed\": 2}");
    Settings settings;
    load(&settings, *folder);
    settings.speed = 3;
    require(disk_wait(disk_spawn(fails_to_save_on_a_full_disk, &settings)));
    settings_free(&settings);
    load(&settings, *folder);
    require(settings.speed == 2);
    settings_free(&settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(format_1_is_migrated_after_a_backup),
        FOLDER_TEST(keys_chosen_for_eight_lanes_still_play_seven_and_a_scratch),
        FOLDER_TEST(keys_chosen_for_five_lanes_still_play_four_and_a_scratch),
        FOLDER_TEST(with_no_backup_there_is_no_migration),
        FOLDER_TEST(format_2_is_read_and_written_back),
        FOLDER_TEST(each_device_keeps_its_offset_until_sixteen_others_have_been_used),
        FOLDER_TEST(a_device_of_any_name_keeps_its_offset_and_the_file_whole),
        FOLDER_TEST(restored_keys_stay_restored),
        FOLDER_TEST(a_bad_list_of_keys_leaves_the_others),
        FOLDER_TEST(two_copies_keep_each_others_changes),
        FOLDER_TEST(copies_saving_at_once_lose_nothing),
        FOLDER_TEST(a_kill_loses_nothing_that_was_saved),
        FOLDER_TEST(damaged_files_are_set_aside),
        FOLDER_TEST(a_bad_value_costs_only_itself),
        FOLDER_TEST(saving_keeps_the_folders_that_could_not_be_read),
        FOLDER_TEST(a_setting_given_twice_can_still_be_changed),
        FOLDER_TEST(a_choice_is_read_in_any_case),
        FOLDER_TEST(a_newer_file_is_left_untouched),
        FOLDER_TEST(a_full_disk_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

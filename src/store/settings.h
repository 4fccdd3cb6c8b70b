// settings.h: the player's choices, kept in settings.json. settings/table.h describes each.
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "base/error.h"
#include "play/appearance.h"
#include "play/setup.h"
#include "play/stakes.h"
#include "store/bindings.h"
#include "store/folder.h"

#define SETTINGS_FORMAT 2
#define OFFSET_MAX_MS 500.0 // Either way, for the audio, visual and per-chart offsets.
#define FRAME_CAP_MIN 30
#define FRAME_CAP_MAX 1000

typedef enum {
    SORT_TITLE,
    SORT_ARTIST,
    SORT_DIFFICULTY,
    SORT_LENGTH,
    SORT_BPM,
    SORT_NEWEST,
    SORT_PLAYED,
    SORT_PACK,
    SORT_COUNT
} SongSort;

typedef enum {
    SHOW_ALL,
    SHOW_PLAYED,
    SHOW_UNPLAYED,
    SHOW_PROBLEMS,
    SHOW_COLLECTION,
    SHOW_COUNT
} SongFilter;

#define COLLECTION_NAME_BYTES 120 // At most.

typedef struct {
    int x, y, width, height; // With no size, the game chooses.
    bool maximised;
} WindowPlace;

#define MOST_SHORTCUTS 32

// Another key for one of the actions in screens/shared/song_actions.h.
typedef struct {
    char action[32]; // Empty in a place that is not used.
    Input key;
    bool ctrl, alt, shift;
} OwnShortcut;

#define DEVICE_NAME_SIZE 256
#define MOST_OTHER_DEVICES 15

typedef struct {
    char name[DEVICE_NAME_SIZE]; // Empty in a place that is not used.
    double offset_ms;
} DeviceOffset;

// A plain copy of this struct borrows its strings: only the original is saved and freed.
typedef struct {
    double speed;
    double lane_speeds[LIMIT_LANES + 1]; // 0 for a number of lanes that has no speed of its own.
    double audio_offset_ms, visual_offset_ms;
    double master_volume, music_volume, effects_volume; // 0 to 1.
    int buffer_frames;                                  // 256, 512, 1024 or 2048.
    int note_sounds;                                    // A NoteSounds.
    char audio_device[DEVICE_NAME_SIZE];  // The one chosen; empty for the system's default.
    char offset_device[DEVICE_NAME_SIZE]; // The one last used, whose audio offset is the above.
    DeviceOffset other_devices[MOST_OTHER_DEVICES]; // The latest first.
    bool keep_pitch;
    int frame_cap; // Frames a second, or 0 for no cap.
    bool vsync, fullscreen, show_frame_rate;
    WindowPlace window;
    int speed_up_above; // The percentage over which a practice loop gets faster; 0 for never.
    OwnShortcut shortcuts[MOST_SHORTCUTS];
    Input menu_buttons[MENU_BUTTON_COUNT];
    int rules; // For rules_chosen.
    Stakes stakes;
    Appearance appearance;
    char skin_path[4096]; // Of an osu!mania skin; empty for the game's own look.
    Bindings bindings[SCRATCH_KINDS][LIMIT_LANES + 1]; // See settings_bindings.
    Paths folders; // Absolute. Each is a folder, an archive or a chart file.
    // Song select, as it was left.
    SongSort sort;
    SongFilter filter;
    char collection[COLLECTION_NAME_BYTES + 1]; // For SHOW_COLLECTION.
    int filter_keys, filter_scratches;          // Both 0 for any.
    double rate;
    LaneMod lane_mod;
    int shuffle_seed;
    bool motion_off, holds_as_taps;
    char last_chart[33]; // The hash of the chart that song select opens on.

    char *path;          // NULL if there is no file that may be written.
    struct cJSON *saved; // The fields as last loaded or saved, to tell what has changed since.
} Settings;

// The defaults, tied to no file.
void settings_init(Settings *settings);

// Always yields usable settings. False means that there is something to tell the player: a damaged
// file was set aside, a newer version's is being left alone, or a value made no sense.
bool settings_load(Settings *settings, const char *user_folder, Error *notice);

// A save runs on a thread of its own, and only one may be under way. It writes what has changed
// since the last load or save into the file as it is now, so another copy of the game keeps its own
// changes. With no change or no file it does nothing and succeeds. Finishing waits, and frees it.
typedef struct SettingsSave SettingsSave;
SettingsSave *settings_save_start(const Settings *settings);
bool settings_save_is_over(const SettingsSave *save);
bool settings_save_finish(Settings *settings, SettingsSave *save, Error *err);

static inline Bindings *settings_bindings(Settings *settings, Layout layout)
{
    return &settings->bindings[layout.scratch][layout.lanes];
}

// The speed that charts of this many lanes are played at.
static inline double *settings_speed(Settings *settings, int lanes)
{
    return settings->lane_speeds[lanes] > 0 ? &settings->lane_speeds[lanes] : &settings->speed;
}

// Puts the audio offset by for the device last used, and takes up this one's, which at first is 0.
// The first device of all keeps the offset that there is. Returns false if it is in use already.
bool settings_use_device(Settings *settings, const char *driver_name);

// Makes the path absolute. Returns false, adding nothing, if a listed folder leads to it.
bool settings_add_folder(Settings *settings, const char *path);
void settings_remove_folder(Settings *settings, size_t index);

void settings_free(Settings *settings);

#endif

// table.c: what each page of rows holds.
#include "screens/settings/rows.h"

#define SETTING(field) .offset = offsetof(Settings, field)
#define NUMBER(low, high, shown_scale, shown_step, shown_unit)                                     \
    .kind = ROW_NUMBER, .least = (low), .most = (high), .scale = (shown_scale),                    \
    .step = (shown_step), .unit = (shown_unit)
#define PERCENT(low, high) NUMBER(low, high, 100, 1, "%")
#define CHOICE(list) .kind = ROW_CHOICE, .names = (list), .count = G_N_ELEMENTS(list)
// Other games' speeds are a constant divided by the ms that a note is in sight, as ours is.
#define SPEED(constant, shown_step, shown_unit)                                                    \
    SETTING(speed), NUMBER(SPEED_MIN, SPEED_MAX, (constant) / 1000.0, shown_step, shown_unit)

const Row SPEED_ROWS[] = {
    {"Scroll speed", "How fast notes fall. F3 and F4 change it during a song too.",
     SPEED(1000, 0.05, "×")},
    {"Time in sight", "How long a note takes from the far end to the line.", SETTING(speed),
     .kind = ROW_RECIPROCAL, .least = SPEED_MIN, .most = SPEED_MAX, .scale = 1000, .step = 5,
     .unit = "ms"},
    {"As in osu!mania", "Type the scroll speed that you use in osu!mania to get the same here.",
     SPEED(11485, 0.1, "")},
    {"As in Quaver", "Type the scroll speed that you use in Quaver to get the same here.",
     SPEED(12870, 0.1, "")},
    {"As a C-mod", "Type the C-mod that you use in StepMania or Etterna to get the same here.",
     SPEED(376875, 5, "")},
    {"Upscroll", "Notes rise to a line at the top.", SETTING(appearance.upscroll)},
    {"Hit position", "How far the line is from the edge of the screen.",
     SETTING(appearance.hit_position), PERCENT(0.08, 0.4)},
    {"Lane cover", "Hides the far end of the track, so that there is less to read at once.",
     SETTING(appearance.lane_cover), PERCENT(0, 0.8)},
    {0},
};

static const char *const SKINS[SKIN_COUNT] = {"Bars", "Circles", "Arrows"};
static const char *const COLOURINGS[COLOURING_COUNT] = {"Lane", "Beat"};

const Row LOOK_ROWS[] = {
    {"Notes", "The shape of notes and receptors.", SETTING(appearance.skin), CHOICE(SKINS)},
    {"Colour by", "By beat, a note's colour tells which part of the beat it falls on.",
     SETTING(appearance.colouring), CHOICE(COLOURINGS)},
    {"Colour-blind palette", "Colours that stay apart under the common kinds of colour blindness.",
     SETTING(appearance.colour_blind_safe)},
    {"Lane width", "How wide the lanes and notes are.", SETTING(appearance.lane_width),
     PERCENT(0.5, 1.5)},
    {"Background dim", "Darkens the song's picture behind the track.",
     SETTING(appearance.background_dim), PERCENT(0, 1)},
    {"Track tilt", "Leans the far end of the track away from you.",
     SETTING(appearance.tilt_degrees), NUMBER(0, 50, 1, 1, "°")},
    {"Reduce motion", "Holds the camera and the tracks still in charts that move them.",
     SETTING(appearance.reduce_motion)},
    {0},
};

static const char *const BUFFER_NAMES[] = {"256", "512", "1024", "2048"};
static const int BUFFER_FRAMES[] = {256, 512, 1024, 2048};

const Row SOUND_ROWS[] = {
    {"Volume", "Everything that the game plays.", SETTING(master_volume), PERCENT(0, 1)},
    {"Music", "Songs, and their previews in song select.", SETTING(music_volume), PERCENT(0, 1)},
    {"Hit sounds", "The sound of a key, and the click in calibration.", SETTING(effects_volume),
     PERCENT(0, 1)},
    {"Audio offset", "Raise it if you hit late when you play by ear.", SETTING(audio_offset_ms),
     NUMBER(-OFFSET_MAX_MS, OFFSET_MAX_MS, 1, 1, "ms")},
    {"Visual offset",
     "Raise it if you hit late when you play by eye: notes then reach the line sooner.",
     SETTING(visual_offset_ms), NUMBER(-OFFSET_MAX_MS, OFFSET_MAX_MS, 1, 1, "ms")},
    {"Find both offsets", "Tap along for half a minute, and the game measures them.",
     .kind = ROW_CALIBRATE},
    {"Buffer size",
     "Smaller makes hit sounds come sooner. Go larger if the sound crackles, and calibrate again.",
     SETTING(buffer_frames), CHOICE(BUFFER_NAMES), .values = BUFFER_FRAMES},
    {"Keep pitch", "Whether a song keeps its pitch when you play it slower or faster.",
     SETTING(keep_pitch)},
    {0},
};

static const char *const CAP_NAMES[] = {"30 fps",  "60 fps",   "75 fps",  "120 fps",
                                        "144 fps", "165 fps",  "240 fps", "360 fps",
                                        "500 fps", "1000 fps", "No cap"};
static const int CAPS[] = {30, 60, 75, 120, 144, 165, 240, 360, 500, 1000, 0};

const Row DISPLAY_ROWS[] = {
    {"Fullscreen", "F11 or Alt+Enter switches this anywhere in the game.", SETTING(fullscreen)},
    {"Vsync", "Stops tearing, at the cost of showing each frame a little later.", SETTING(vsync)},
    {"Frame cap", "The most frames drawn in a second. Keys are timed as exactly at any cap.",
     SETTING(frame_cap), CHOICE(CAP_NAMES), .values = CAPS},
    {0},
};

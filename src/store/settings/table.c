#include "store/settings/table.h"

#include <limits.h>

#include "play/rules.h"
#include "store/settings/devices.h"
#include "store/settings/folders.h"
#include "store/settings/layouts.h"
#include "store/settings/menu_buttons.h"
#include "store/settings/shortcuts.h"
#include "store/settings/speeds.h"

// clang-format off
// Where a row's value is kept. VIEW is a second way to show a field that has its own row.
#define VIEW(field) .offset = offsetof(Settings, field), .size = sizeof(((Settings *)0)->field)
#define FIELD(name) .key = #name, VIEW(name)
#define LOOK(name) .key = #name, VIEW(appearance.name)
#define PART(name, part) .key = "show_" #name, VIEW(appearance.shown[part])
#define SHIFT(name, axis) .key = #name "_" #axis, VIEW(appearance.name##_shift.axis), PERCENT(-1, 1)

// What kind of value it is. A row that names none is a switch.
#define NUMBER(low, high, shown_scale, shown_step, shown_unit) .kind = ROW_NUMBER, \
    .least = (low), .most = (high), .scale = (shown_scale), .step = (shown_step), .unit = (shown_unit)
#define PERCENT(low, high) NUMBER(low, high, 100, 1, "%")
#define INTEGER(low, high) .kind = ROW_INTEGER, .least = (low), .most = (high), .scale = 1, .step = 1
#define AMONG(list) .choices = (list), .choice_count = G_N_ELEMENTS(list)
#define CHOICE(list) .kind = ROW_CHOICE, AMONG(list)
#define OTHER(reader, writer) .kind = ROW_OTHER, .read = (reader), .write = (writer)
#define PAGE(name, page_control) {name, .kind = ROW_PAGE, .control = (page_control)}

#define WINDOW(name, low) .key = "window_" #name, VIEW(window.name), INTEGER(low, INT16_MAX)
#define OFFSET NUMBER(-OFFSET_MAX_MS, OFFSET_MAX_MS, 1, 1, "ms")
// clang-format on

static const RowChoice SORTS[SORT_COUNT] = {
    {.name = "title"}, {.name = "artist"}, {.name = "difficulty"}, {.name = "length"},
    {.name = "bpm"},   {.name = "newest"}, {.name = "played"},     {.name = "pack"}};
static const RowChoice FILTERS[SHOW_COUNT] = {{.name = "all"},
                                              {.name = "played"},
                                              {.name = "unplayed"},
                                              {.name = "unreadable"},
                                              {.name = "collection"}};
static const RowChoice LANE_MODS[LANE_MOD_COUNT] = {
    {.name = "none"}, {.name = "mirror"}, {.name = "shuffle"}};
static const RowChoice SKINS[SKIN_COUNT] = {
    {"Bars", .name = "bars"}, {"Circles", .name = "circles"}, {"Arrows", .name = "arrows"}};
static const RowChoice COLOURINGS[COLOURING_COUNT] = {{"Lane", .name = "lane"},
                                                      {"Beat", .name = "beat"}};
static const RowChoice TIMING_MARKS[MARKS_COUNT] = {{"Off", .name = "off"},
                                                    {"Word", .name = "word"},
                                                    {"With ms", .name = "ms"},
                                                    {"Every hit", .name = "always"}};
static const RowChoice SPEED_UNIT_NAMES[SPEED_UNITS] = {{"Notefall", .name = "notefall"},
                                                        {"Time", .name = "ms"},
                                                        {"osu!", .name = "osu"},
                                                        {"Quaver", .name = "quaver"},
                                                        {"C-mod", .name = "cmod"}};
static const RowChoice RULE_CHOICES[RULE_SET_COUNT + 1] = {
    {"Notefall", .name = "notefall"},
    {"osu!", .name = "osu"},
    {"Quaver", .name = "quaver"},
    {"Etterna", .name = "etterna"},
    {"The chart's own game", .name = "chart"}};
static const RowChoice ENDINGS[ENDING_COUNT] = {{"Nothing", .name = "nothing"},
                                                {"Life at 0", .name = "life"},
                                                {"The first miss", .name = "miss"},
                                                {"Target out of reach", .name = "target"}};
static const RowChoice NOTE_SOUNDS[] = {
    {"When hit", .name = "hit"}, {"On time", .name = "always"}, {"Hit sound", .name = "replaced"}};
static const RowChoice BUFFERS[] = {
    {"256", .value = 256}, {"512", .value = 512}, {"1024", .value = 1024}, {"2048", .value = 2048}};
static const RowChoice FRAME_CAPS[] = {
    {"30 fps", .value = 30},     {"60 fps", .value = 60},   {"75 fps", .value = 75},
    {"120 fps", .value = 120},   {"144 fps", .value = 144}, {"165 fps", .value = 165},
    {"240 fps", .value = 240},   {"360 fps", .value = 360}, {"500 fps", .value = 500},
    {"1000 fps", .value = 1000}, {"No cap", .value = 0}};

const SettingRow SETTING_ROWS[] = {
    // What the game remembers by itself.
    {FIELD(sort), CHOICE(SORTS)},
    {FIELD(filter), CHOICE(FILTERS)},
    {FIELD(collection), .kind = ROW_TEXT},
    {FIELD(filter_keys), INTEGER(0, LIMIT_LANES)},
    {FIELD(filter_scratches), INTEGER(0, 2)},
    {FIELD(rate), NUMBER(RATE_MIN, RATE_MAX, 1, 0.05, "×"), .initial = 1},
    {FIELD(lane_mod), CHOICE(LANE_MODS)},
    {FIELD(shuffle_seed), INTEGER(0, INT_MAX)},
    {FIELD(motion_off)},
    {FIELD(holds_as_taps)},
    {FIELD(last_chart), .kind = ROW_TEXT},
    {FIELD(speed_up_above), INTEGER(0, 99)},
    {WINDOW(x, INT16_MIN)},
    {WINDOW(y, INT16_MIN)},
    {WINDOW(width, 0)},
    {WINDOW(height, 0)},
    {.key = "window_maximised", VIEW(window.maximised)},

    PAGE("Basics", CONTROL_SAMPLE),
    {"Scroll speed",
     "How fast notes fall. To get the speed that you know from another game, choose its unit below "
     "and type your number here.",
     FIELD(speed), NUMBER(SPEED_MIN, SPEED_MAX, 1, 0, ""), .control = CONTROL_SPEED,
     .initial = 1.6},
    {"Speed unit",
     "As in osu!mania or Quaver, as a C-mod of StepMania or Etterna, or as the time that a note is "
     "in sight. Songs show it, and step in it.",
     LOOK(speed_unit), CHOICE(SPEED_UNIT_NAMES)},
    {"Own speed for",
     "Charts with this many lanes keep a speed of their own. The Keys page chooses how many.",
     .key = "lane_speeds", OTHER(settings_read_speeds, settings_write_speeds),
     .control = CONTROL_OWN_SPEED},
    {"Upscroll", "Notes rise to a line at the top.", LOOK(upscroll)},
    {"Keys for",
     "Change them on the Keys page, which has every layout, second keys and controllers.",
     .kind = ROW_OTHER, .control = CONTROL_KEYS},
    {"Audio offset", "Raise it if you hit late when you play by ear.", VIEW(audio_offset_ms),
     OFFSET},
    {"Find your offset", "Tap along for half a minute, and the game measures it.",
     .kind = ROW_OTHER, .control = CONTROL_CALIBRATE},
    {"Skin in use", "Bars, circles or arrows, or an osu!mania skin of your own.", .kind = ROW_OTHER,
     .control = CONTROL_SKINS},

    PAGE("Keys", CONTROL_KEYS),
    {LOOK(scratch_right)},
    {.key = "layouts", OTHER(settings_read_layouts, settings_write_layouts)},

    PAGE("Skin", CONTROL_SKINS),
    {"Skin", "A skin is used where it is, and read again whenever its files change.",
     FIELD(skin_path), .kind = ROW_PATH, .control = CONTROL_SKIN_CHOICE},
    {"Notes",
     "The shape of the game's own notes and receptors, which also fill in what a skin lacks.",
     LOOK(skin), CHOICE(SKINS)},
    {"Colour by", "By beat, a note's colour tells which part of the beat it falls on.",
     LOOK(colouring), CHOICE(COLOURINGS)},
    {"Colour-blind palette", "Colours that stay apart under the common kinds of colour blindness.",
     LOOK(colour_blind_safe)},

    PAGE("Track", CONTROL_SAMPLE),
    {"Hit position", "How far the line is from the edge of the screen.", LOOK(hit_position),
     PERCENT(0.08, 0.4)},
    {"Lane cover", "Hides the far end of the track, so that there is less to read at once.",
     LOOK(lane_cover), PERCENT(0, 0.8)},
    {"Cover at the line", "Hides notes just before the line, so that you must keep time by ear.",
     LOOK(near_cover), PERCENT(0, 0.8)},
    {"Lane width", "How wide the lanes and notes are.", LOOK(lane_width), PERCENT(0.5, 1.5)},
    {"Track position", "Moves the track left or right of the centre. The text makes way.",
     LOOK(track_shift), PERCENT(-1, 1)},
    {"Background dim", "Darkens the song's picture behind the track.", LOOK(background_dim),
     PERCENT(0, 1)},
    {"Track tilt", "Leans the far end of the track away from you.", LOOK(tilt_degrees),
     NUMBER(0, 50, 1, 1, "°")},
    {"Reduce motion", "Holds the camera and the tracks still in charts that move them.",
     LOOK(reduce_motion)},

    PAGE("HUD", CONTROL_HUD),
    {"Judgement", "The grade of the latest hit.", PART(judgement, PART_JUDGEMENT)},
    {"Early and late", "What is said under a judgement. Only Every hit marks the best grade too.",
     LOOK(timing_marks), CHOICE(TIMING_MARKS)},
    {"Judgement up", "Moves the judgement up or down.", SHIFT(judgement, y)},
    {"Judgement right", "Moves the judgement left or right.", SHIFT(judgement, x)},
    {"Combo", "How many notes you have hit in a row.", PART(combo, PART_COMBO)},
    {"Combo up", "Moves the combo up or down.", SHIFT(combo, y)},
    {"Combo right", "Moves the combo left or right.", SHIFT(combo, x)},
    {"Error bar", "A tick for each recent hit, with early ones on the left.",
     PART(error_bar, PART_ERROR_BAR)},
    {"Error bar up", "Moves the error bar up or down.", SHIFT(error_bar, y)},
    {"Error bar right", "Moves the error bar left or right.", SHIFT(error_bar, x)},
    {"Life bar", "Beside the track. Misses drain it, and good hits fill it.",
     PART(life, PART_LIFE)},
    {"Bursts", "The flash and sparks of a hit.", PART(bursts, PART_BURSTS)},
    {"Key marks", "In a replay: where each press and release fell.",
     PART(key_marks, PART_KEY_MARKS)},
    {"Lane lights", "A lane glows while its key is down.", PART(lane_lights, PART_LANE_LIGHTS)},
    {"Bar lines", "A line across the track at each bar.", PART(bar_lines, PART_BAR_LINES)},
    {"Background", "The song's picture. Without it, all behind the track is black.",
     PART(background, PART_BACKGROUND)},
    {"Score", "At the top right.", PART(score, PART_SCORE)},
    {"Accuracy", "Under the score.", PART(accuracy, PART_ACCURACY)},
    {"Against your best", "How far ahead of your best play you are at this point, or behind it.",
     PART(best, PART_BEST)},
    {"Time", "How far into the song you are, and its length.", PART(time, PART_CLOCK)},
    {"Progress bar", "Along the top edge.", PART(progress, PART_PROGRESS)},
    {"Song", "The title, artist and difficulty.", PART(song, PART_SONG)},
    {"Counts", "How many of each grade you have so far.", PART(counts, PART_COUNTS)},
    {"Speed", "The scroll speed, and the rate if it is changed.", PART(speed, PART_SPEED)},

    PAGE("Sound", CONTROL_USUAL),
    {"Volume", "Everything that the game plays.", FIELD(master_volume), PERCENT(0, 1),
     .initial = 0.8},
    {"Music", "Songs and keysounds, and the previews in song select.", FIELD(music_volume),
     PERCENT(0, 1), .initial = 1},
    {"Hit sounds", "The sound of a key, and the click in calibration.", FIELD(effects_volume),
     PERCENT(0, 1), .initial = 0.5},
    {"Keysounds",
     "For charts whose notes have sounds. On time plays them even if you miss. Hit sound replaces "
     "them, unless they are the whole music.",
     .key = "keysounds", VIEW(note_sounds), CHOICE(NOTE_SOUNDS)},
    {"Output device", "Where the sound goes. If it is unplugged, the system's default stands in.",
     FIELD(audio_device), .kind = ROW_TEXT, .control = CONTROL_DEVICE},
    {"Audio offset",
     "Raise it if you hit late when you play by ear. Each output device keeps its own.",
     FIELD(audio_offset_ms), OFFSET},
    {.key = "audio_offset_device", VIEW(offset_device), .kind = ROW_TEXT},
    {.key = "other_audio_offsets", OTHER(settings_read_devices, settings_write_devices)},
    {"Visual offset",
     "Raise it if you hit late when you play by eye: notes then reach the line sooner.",
     FIELD(visual_offset_ms), OFFSET},
    {"Find both offsets", "Tap along for half a minute, and the game measures them.",
     .kind = ROW_OTHER, .control = CONTROL_CALIBRATE},
    {"Buffer size",
     "Smaller makes hit sounds come sooner. Go larger if the sound crackles, and calibrate again.",
     FIELD(buffer_frames), INTEGER(256, 2048), AMONG(BUFFERS), .initial = 512},
    {"Keep pitch", "Whether a song keeps its pitch when you play it slower or faster.",
     FIELD(keep_pitch), .initial = true},

    PAGE("Rules", CONTROL_USUAL),
    {"Judge as in",
     "Whose windows, accuracy and ranks to use. Every play is kept under all four, so a change "
     "loses nothing.",
     FIELD(rules), CHOICE(RULE_CHOICES)},
    {"What ends a play",
     "A play that ends early is kept as failed, and sets no record. Practice on a part never ends.",
     .key = "play_ends_at", VIEW(stakes.ending), CHOICE(ENDINGS)},
    {"Accuracy target",
     "For Target out of reach. A chart can keep its own, which always holds: set it in song "
     "select's menu.",
     .key = "accuracy_target", VIEW(stakes.target), NUMBER(0.5, 1, 100, 0.25, "%"),
     .initial = 0.95},
    {"Restart by itself", "A play that ends early starts again at once, and is not kept.",
     .key = "restart_when_lost", VIEW(stakes.restarts)},

    PAGE("Shortcuts", CONTROL_SHORTCUTS),
    {.key = "shortcuts", OTHER(settings_read_shortcuts, settings_write_shortcuts)},
    {.key = "menu_buttons", OTHER(settings_read_menu_buttons, settings_write_menu_buttons)},

    PAGE("Display", CONTROL_USUAL),
    {"Fullscreen", "F11 or Alt+Enter switches this anywhere in the game.", FIELD(fullscreen)},
    {"Vsync",
     "Stops tearing. On a controller, or under Wayland, a press that comes while a frame waits to "
     "be shown is timed a few ms late.",
     FIELD(vsync)},
    {"Frame cap", "The most frames drawn in a second. Keys are timed as exactly at any cap.",
     FIELD(frame_cap), INTEGER(0, FRAME_CAP_MAX), AMONG(FRAME_CAPS), .initial = 240},
    {"Frame counter",
     "During a song: the frame rate, and the longest frame of the last half second.",
     FIELD(show_frame_rate)},

    PAGE("Songs", CONTROL_FOLDERS),
    {.key = "folders", OTHER(settings_read_folders, settings_write_folders)},
};

const size_t SETTING_ROW_COUNT = G_N_ELEMENTS(SETTING_ROWS);

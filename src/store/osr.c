#include "store/osr.h"

#include <lzma.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"

#define MODE_MANIA 3
#define FIRST_LAZER_VERSION 30000000
#define TICKS_PER_SECOND 10000000
#define SECONDS_BEFORE_1970 62135596800
#define LATEST_DATE 99999999999
#define SEED_FRAME_MS (-12345)
#define UNPACKER_MEMORY_LIMIT (128 * MIB)

enum {
    MOD_DOUBLE_TIME = 1 << 6,
    MOD_NIGHTCORE = 1 << 9,
    MOD_AUTO = 1 << 11,
    MOD_RANDOM = 1 << 21,
    MOD_SCORE_V2 = 1 << 29,
    MOD_MIRROR = 1 << 30,
};

// Past the end it yields zeros, and remembers the first thing that was cut short.
typedef struct {
    const uint8_t *at;
    size_t left;
    const char *cut_in;
} Cursor;

static const uint8_t *take(Cursor *cursor, uint64_t size, const char *what)
{
    if (!cursor->cut_in && size > cursor->left)
        cursor->cut_in = what;
    if (cursor->cut_in)
        return NULL;
    cursor->at += size;
    cursor->left -= size;
    return cursor->at - size;
}

static uint64_t take_number(Cursor *cursor, size_t size, const char *what)
{
    const uint8_t *bytes = take(cursor, size, what);
    uint64_t number = 0;
    for (size_t i = 0; bytes && i < size; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

// Keeps as many whole characters as there is room for.
static void take_text(Cursor *cursor, char *text, size_t room, const char *what)
{
    uint64_t length = 0, byte = take_number(cursor, 1, what) ? 0x80 : 0;
    for (int shift = 0; byte & 0x80 && shift < 64; shift += 7) {
        byte = take_number(cursor, 1, what);
        length |= (byte & 0x7f) << shift;
    }
    const char *bytes = (const char *)take(cursor, length, what), *end = bytes;
    if (!bytes || room == 0)
        return;
    g_utf8_validate_len(bytes, MIN(length, room - 1), &end);
    memcpy(text, bytes, (size_t)(end - bytes));
    text[end - bytes] = '\0';
}

// NULL on failure.
static GString *unpack(const uint8_t *packed, size_t size, Error *err)
{
    lzma_stream stream = LZMA_STREAM_INIT;
    lzma_ret status = lzma_alone_decoder(&stream, UNPACKER_MEMORY_LIMIT);
    stream.next_in = packed;
    stream.avail_in = size;
    g_autoptr(GString) text = g_string_new(NULL);
    while (status == LZMA_OK && text->len <= OSR_BYTES_LIMIT) {
        uint8_t piece[16384];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = lzma_code(&stream, LZMA_FINISH);
        g_string_append_len(text, (const char *)piece, (gssize)(sizeof piece - stream.avail_out));
    }
    lzma_end(&stream);
    if (text->len > OSR_BYTES_LIMIT)
        error_write(err, "they unpack to more than the limit of %zu MiB", OSR_BYTES_LIMIT / MIB);
    else if (status == LZMA_MEMLIMIT_ERROR)
        error_write(err, "unpacking them takes more than the limit of %zu MiB",
                    UNPACKER_MEMORY_LIMIT / MIB);
    else if (status != LZMA_STREAM_END)
        error_write(err, "they are damaged, and cannot be unpacked");
    else
        return g_steal_pointer(&text);
    return NULL;
}

// Only what the header's bits cannot say.
static void read_lazer_mod(const Json *mod, RunSetup *setup)
{
    static const char *const UNPLAYABLE[][2] = {{"RD", "Random"},      {"IN", "Invert"},
                                                {"DS", "Dual Stages"}, {"WU", "Wind Up"},
                                                {"WD", "Wind Down"},   {"AS", "Adaptive Speed"}};
    const char *acronym = json_string(json_get(mod, "acronym"), "");
    for (size_t i = 0; i < G_N_ELEMENTS(UNPLAYABLE); i++)
        if (strcmp(acronym, UNPLAYABLE[i][0]) == 0)
            json_fail(mod, "a play with the %s mod cannot be reproduced", UNPLAYABLE[i][1]);
    Json settings = json_get(mod, "settings");
    Json speed = json_get(&settings, "speed_change");
    if (g_strv_contains((const char *[]){"DT", "NC", NULL}, acronym))
        setup->rate = json_number(speed, 1.5);
    if (g_strv_contains((const char *[]){"HT", "DC", NULL}, acronym))
        setup->rate = json_number(speed, 0.75);
    if (setup->rate < RATE_MIN || setup->rate > RATE_MAX)
        json_fail(&speed, "is past the limit: it must be from 0.5 to 2");
    Json od = json_get(&settings, "overall_difficulty");
    if (od.node) {
        setup->osu.has_od = true;
        setup->osu.od = fmin(fmax(json_number(od, 0), 0), OD_MAX);
    }
    setup->lane_mod = strcmp(acronym, "MR") == 0 ? LANES_MIRRORED : setup->lane_mod;
    setup->holds_as_taps |= strcmp(acronym, "HO") == 0;
    setup->motion_off |= strcmp(acronym, "CS") == 0;
}

static bool read_lazer_mods(const uint8_t *packed, size_t size, RunSetup *setup, Error *err)
{
    g_autoptr(GString) text = unpack(packed, size, err);
    if (!text)
        return false;
    JsonFile file;
    Json root = json_open(&file, text->str, text->len, err);
    Json mods = json_get(&root, "mods");
    JSON_EACH (mod, &mods)
        read_lazer_mod(&mod, setup);
    return json_close(&file);
}

static RunSetup setup_for_mods(uint32_t mods)
{
    RunSetup setup = run_setup_default();
    setup.rules = RULES_OSU;
    setup.osu.mods = mods & (OSU_NO_FAIL | OSU_EASY | OSU_HARD_ROCK | OSU_HALF_TIME);
    setup.rate = mods & (MOD_DOUBLE_TIME | MOD_NIGHTCORE) ? 1.5 : mods & OSU_HALF_TIME ? 0.75 : 1;
    setup.lane_mod = mods & MOD_MIRROR ? LANES_MIRRORED : LANES_AS_WRITTEN;
    return setup;
}

static void take_record(Cursor *cursor, OsuRecord *record)
{
    static const Grade ORDER[] = {GRADE_GREAT,   GRADE_OKAY, GRADE_BAD,
                                  GRADE_PERFECT, GRADE_GOOD, GRADE_MISS};
    take_text(cursor, record->player, sizeof record->player, "the player's name");
    take_text(cursor, NULL, 0, "the digest");
    for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++)
        record->counts[ORDER[i]] = (uint32_t)take_number(cursor, 2, "the counts");
    record->score = (uint32_t)take_number(cursor, 4, "the score");
    record->max_combo = (uint32_t)take_number(cursor, 2, "the combo");
    take(cursor, 1, "the combo");
}

bool osr_is_one(const char *bytes, size_t size)
{
    return size > 0 && (uint8_t)bytes[0] <= MODE_MANIA;
}

bool osr_read(Osr *osr, const char *bytes, size_t size, Error *err)
{
    static const char *const MODES[MODE_MANIA] = {"osu!standard", "osu!taiko", "osu!catch"};
    *osr = (Osr){0};
    if (!osr_is_one(bytes, size))
        return error_set(err, "is not an osu! replay");
    Cursor cursor = {(const uint8_t *)bytes, size, NULL};
    uint64_t mode = take_number(&cursor, 1, "the mode");
    osr->of_another_mode = mode < MODE_MANIA;
    if (osr->of_another_mode)
        return error_set(err, "is a replay of %s, and not of osu!mania", MODES[mode]);
    bool is_lazer = take_number(&cursor, 4, "the version") >= FIRST_LAZER_VERSION;
    take_text(&cursor, osr->md5, sizeof osr->md5, "the chart's MD5");
    take_record(&cursor, &osr->record);
    uint32_t mods = (uint32_t)take_number(&cursor, 4, "the mods");
    take_text(&cursor, NULL, 0, "the life graph");
    int64_t seconds = (int64_t)(take_number(&cursor, 8, "the date") / TICKS_PER_SECOND);
    osr->packed_size = take_number(&cursor, 4, "the keys");
    osr->packed_keys = take(&cursor, osr->packed_size, "the keys");
    if (cursor.cut_in)
        return error_set(err, "is cut short or damaged, in %s", cursor.cut_in);
    if (mods & MOD_RANDOM)
        return error_set(err, "mods: a play with the Random mod cannot be reproduced");

    for (char *digit = osr->md5; *digit; digit++)
        *digit = g_ascii_tolower(*digit);
    osr->played_at = CLAMP(seconds - SECONDS_BEFORE_1970, 0, LATEST_DATE);
    osr->setup = setup_for_mods(mods);
    osr->by_autoplay = mods & MOD_AUTO;
    osr->record.holds_twice = is_lazer || mods & MOD_SCORE_V2;

    // Early versions of lazer end before this.
    take(&cursor, 8, "the play's number");
    size_t extra_size = is_lazer ? take_number(&cursor, 4, "lazer's details") : 0;
    if (extra_size == 0)
        return true;
    const uint8_t *extra = take(&cursor, extra_size, "lazer's details");
    if (!extra)
        return error_set(err, "is cut short or damaged, in %s", cursor.cut_in);
    return read_lazer_mods(extra, extra_size, &osr->setup, err) ||
           error_prefix(err, "lazer's details");
}

bool osr_load(Osr *osr, const char *path, Error *err)
{
    *osr = (Osr){0};
    Bytes file;
    if (!file_read(path, OSR_BYTES_LIMIT, &file, err))
        return false;
    if (!osr_read(osr, file.data, file.size, err)) {
        bytes_free(&file);
        return error_prefix(err, "%s", path);
    }
    osr->file = file;
    return true;
}

void osr_free(Osr *osr)
{
    bytes_free(&osr->file);
}

static void list_folder(const char *folder, GHashTable *listed, Paths *files)
{
    if (!g_hash_table_add(listed, g_strdup(folder)))
        return;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (name[0] != '.' && file_has_extension(name, ".osr"))
            ARRAY_PUSH(files, g_build_filename(folder, name, NULL));
}

// An osu! is known by its Data/r, which is where it keeps every local play, or by its Songs.
static void list_osu_around(const char *folder, GHashTable *listed, Paths *files)
{
    g_autofree char *kept = g_build_filename(folder, "Data", "r", NULL);
    g_autofree char *exported = g_build_filename(folder, "Replays", NULL);
    g_autofree char *songs = g_build_filename(folder, "Songs", NULL);
    g_autofree char *parent = g_path_get_dirname(folder);
    if (g_file_test(kept, G_FILE_TEST_IS_DIR) ||
        (g_file_test(songs, G_FILE_TEST_IS_DIR) && g_file_test(exported, G_FILE_TEST_IS_DIR))) {
        list_folder(kept, listed, files);
        list_folder(exported, listed, files);
    } else if (strcmp(parent, folder) != 0) {
        list_osu_around(parent, listed, files);
    }
}

Paths osr_find_files(const Paths *folders)
{
    Paths files = {0};
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ARRAY_EACH (folder, folders) {
        list_folder(*folder, listed, &files);
        list_osu_around(*folder, listed, &files);
    }
    return files;
}

// Reads "w|x|y|z," but for z, and moves past it.
static bool take_frame(const char **text, double fields[3])
{
    for (int i = 0; i < 3; i++) {
        char *end;
        fields[i] = g_ascii_strtod(*text, &end);
        if (end == *text || *end != '|' || !isfinite(fields[i]))
            return false;
        *text = end + 1;
    }
    *text += strcspn(*text, ",");
    *text += **text == ',';
    return true;
}

static bool read_frames(const char *text, int lanes, KeyEvents *events, Error *err)
{
    double ms = 0, latest_ms = -INFINITY;
    uint32_t down = 0;
    for (size_t frame = 0; *text; frame++) {
        double fields[3];
        if (!take_frame(&text, fields))
            return error_set(err, "frame %zu must be w|x|y|z", frame);
        if (fields[0] == SEED_FRAME_MS)
            continue;
        ms += fields[0];
        if (fabs(ms) > LIMIT_TIME_MS)
            return error_set(err, "frame %zu is past the limit of 24 hours", frame);
        if (frame < 2 && fields[1] == 256 && fields[2] == -500)
            continue;
        latest_ms = fmax(latest_ms, ms);
        uint32_t changed = down ^ (uint32_t)CLAMP(fields[1], 0, UINT32_MAX);
        down ^= changed;
        for (int lane = 0; lane < lanes; lane++)
            if (changed >> lane & 1)
                ARRAY_PUSH(events, (KeyEvent){latest_ms, (uint8_t)lane, down >> lane & 1});
        if (events->count > 8 * (size_t)LIMIT_NOTES)
            return error_set(err, "frame %zu is past the limit on presses", frame);
    }
    return true;
}

bool osr_read_keys(const Osr *osr, const Chart *chart, KeyEvents *events, Error *err)
{
    *events = (KeyEvents){0};
    // A chart converted from osu! no longer has its file's MD5, so it is taken on trust.
    if (*chart->md5 ? strcmp(chart->md5, osr->md5) != 0 : chart->game != GAME_OSU)
        return error_set(err,
                         "this replay is of another chart, or its .osu file has changed since");
    if (osr->packed_size == 0)
        return error_set(err, "holds a score but no keys");
    g_autoptr(GString) text = unpack(osr->packed_keys, osr->packed_size, err);
    if (text && read_frames(text->str, chart->lanes, events, err))
        return true;
    ARRAY_FREE(events);
    return error_prefix(err, "keys");
}

void osr_describe(const Osr *osr, Play *play)
{
    g_strlcpy(play->md5, osr->md5, sizeof play->md5);
    play->setup = osr->setup;
    play->played_at = osr->played_at;
    play->practice |= osr->by_autoplay;
    play->imported = true;
    play->record = osr->record;
}

JudgedPlay osr_judge(const Osr *osr, const Chart *chart, const KeyEvents *events)
{
    Run run;
    run_replay(&run, chart, osr->setup, events);
    JudgedPlay judged = play_judge(&run, 0);
    run_free(&run);
    osr_describe(osr, &judged.whole);
    return judged;
}

char *osr_stored_name(const Osr *osr)
{
    g_autoptr(GDateTime) played = g_date_time_new_from_unix_utc(osr->played_at);
    g_autofree char *time = g_date_time_format(played, "%Y%m%d-%H%M%S");
    g_autofree char *facts =
        g_strdup_printf("%s %u %s", osr->md5, osr->record.score, osr->record.player);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, facts, -1);
    return g_strdup_printf("%s-osu-%.12s.json", time, digest);
}

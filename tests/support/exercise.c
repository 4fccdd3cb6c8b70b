#include "support/exercise.h"

#include <math.h>
#include <stdio.h>

#include "author/readability.h"
#include "chart/bars.h"
#include "formats/formats.h"
#include "formats/media.h"
#include "formats/mp3.h"
#include "formats/native.h"
#include "formats/native_write.h"
#include "store/replay.h"
#include "store/settings/json.h"
#include "support/osr_files.h"

#define MOST_CHARTS 3
#define READABILITY_STEPS 2

#define insist(condition) ((condition) ? (void)0 : give_up(#condition))

static _Noreturn void give_up(const char *why)
{
    fprintf(stderr, "not so: %s\n", why);
    abort();
}

static Bytes copy_bytes(const uint8_t *data, size_t size)
{
    Bytes bytes = {g_malloc0(size + 1), size};
    if (size > 0)
        memcpy(bytes.data, data, size);
    return bytes;
}

static void check_error(const Error *err)
{
    insist(err->message[0] != '\0' && g_utf8_validate(err->message, -1, NULL));
}

static void check_frame(Frame *frame, const Run *run, const Motion *motion, FrameTime time)
{
    frame_build(frame, run, motion, time);
    size_t visible = 0;
    for (uint32_t i = 0; i < run->chart->notes.count; i++) {
        FrameNote note;
        visible += frame_note_at(&note, run, motion, i, time);
        insist(isfinite(note.pos) && isfinite(note.tail_pos));
    }
    insist(frame->notes.count == visible);
    insist(frame->score <= 1000000 && isfinite(frame->accuracy));
}

static void play_through(const Run *run, const Motion *motion)
{
    const Chart *chart = run->chart;
    Frame frame = {0};
    check_frame(&frame, run, motion, frame_time_at(chart->first_ms - 500, 0.25));
    check_frame(&frame, run, motion, frame_time_at(chart->first_ms, 1));
    check_frame(&frame, run, motion, frame_time_at((chart->first_ms + chart->last_ms) / 2, 10));
    check_frame(&frame, run, motion, frame_time_at(chart->last_ms + 100, 1));
    frame_free(&frame);
}

static void check_round_trip(const Chart *chart)
{
    g_autoptr(GString) text = g_string_new(NULL);
    native_write(chart, text);
    Chart copy;
    Error err;
    if (!native_read(text->str, text->len, &copy, &err))
        give_up(err.message);
    insist(strcmp(chart_hash(chart).hex, chart_hash(&copy).hex) == 0);
    chart_free(&copy);
}

static void use_chart(const Chart *chart)
{
    Motion motion;
    motion_build(&motion, chart);
    Run run;
    run_autoplay(&run, chart, run_setup_default());
    play_through(&run, &motion);
    bars_beat_division(chart, chart->last_ms);

    Readability check;
    readability_start(&check, &run, &motion, 1, NAN);
    for (int step = 0; step < READABILITY_STEPS && readability_step(&check); step++)
        continue;
    readability_free(&check);
    run_free(&run);
    motion_free(&motion);
    check_round_trip(chart);
}

static bool use_file(ChartFile *file, G_GNUC_UNUSED void *context)
{
    const ChartSet *charts = &file->charts;
    insist((file->result == READ_OK) == (charts->count > 0));
    if (file->result != READ_OK)
        check_error(&file->err);
    for (size_t i = 0; i < MIN(charts->count, MOST_CHARTS); i++)
        use_chart(&charts->items[i]);
    for (MediaKind kind = MEDIA_AUDIO; charts->count > 0 && kind <= MEDIA_PICTURE; kind++) {
        Bytes media;
        Error err;
        if (!media_read(media_of(charts->items, kind), &media, &err))
            check_error(&err);
        bytes_free(&media);
    }
    return true;
}

void exercise_chart(const char *path, const uint8_t *data, size_t size)
{
    FILE *file = fopen(path, "wb");
    insist(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    formats_read_each(path, NULL, use_file, NULL);
    // A member's bytes are guarded by a checksum, so the MP3 reader gets these directly.
    Bytes whole = copy_bytes(data, size);
    mp3_read_start(whole, &(Mp3Start){0});
    bytes_free(&whole);
}

void exercise_replay(const uint8_t *data, size_t size)
{
    static const char CHART[] =
        "{\"format\": 1, \"lanes\": 4, \"notes\": [{\"ms\": 1000, \"lane\": 0},"
        "{\"ms\": 1100, \"lane\": 0}, {\"ms\": 1500, \"lane\": 1, \"tail\": {\"ms\": 2000}},"
        "{\"ms\": 1700, \"lane\": 2, \"kind\": \"mine\", \"tail\": {\"ms\": 1900}}]}";
    Chart chart;
    Error err;
    insist(native_read(CHART, strlen(CHART), &chart, &err));
    chart.game = GAME_OSU; // With no MD5, it takes any .osr.
    Bytes text = copy_bytes(data, size);
    RunSetup setup;
    KeyEvents events = {0};
    if (replay_read(text.data, text.size, &chart, &setup, &events, &err)) {
        Motion motion;
        motion_build(&motion, &chart);
        for (setup.rules = 0; setup.rules < RULE_SET_COUNT; setup.rules++) {
            Run run;
            run_replay(&run, &chart, setup, &events);
            insist(run.setup.stopped || run_is_complete(&run));
            play_through(&run, &motion);
            run_free(&run);
        }
        motion_free(&motion);
    } else {
        check_error(&err);
    }
    ARRAY_FREE(&events);
    bytes_free(&text);
    chart_free(&chart);
}

// Chance would seldom get past LZMA, so the bytes are also packed: as keys, and as lazer's details.
void exercise_osr(const uint8_t *data, size_t size)
{
    exercise_replay(data, size);
    Bytes text = copy_bytes(data, size);
    const OsrRecipe recipes[] = {{.frames = text.data, .mods = (uint32_t)size},
                                 {.frames = "1000|3|0|0,900|0|0|0,", .lazer = text.data}};
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autoptr(GString) file = osr_make(recipes[i]);
        exercise_replay((const uint8_t *)file->str, file->len);
    }
    bytes_free(&text);
}

// Returns the settings that result, as they would be saved.
static char *read_settings(const char *text, size_t size, SettingsOutcome *outcome)
{
    Settings settings;
    settings_init(&settings);
    Error err;
    *outcome = settings_from_json(&settings, text, size, &err);
    if (*outcome != SETTINGS_READ)
        check_error(&err);
    cJSON *json = settings_to_json(&settings);
    char *saved = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    settings_free(&settings);
    return saved;
}

void exercise_settings(const uint8_t *data, size_t size)
{
    Bytes text = copy_bytes(data, size);
    SettingsOutcome outcome;
    char *saved = read_settings(text.data, text.size, &outcome);
    char *again = read_settings(saved, strlen(saved), &outcome);
    insist(outcome == SETTINGS_READ);
    cJSON_free(saved);
    cJSON_free(again);
    bytes_free(&text);
}

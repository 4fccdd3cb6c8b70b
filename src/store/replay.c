#include "store/replay.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/json.h"
#include "base/text.h"

#define REPLAY_BYTES_LIMIT (256 * MIB)
// Keys may go down in the lead-in before the first note, and come up after the last.
#define EVENT_TIME_LIMIT_MS (2 * LIMIT_TIME_MS)

static const char *const LANE_MOD_NAMES[LANE_MOD_COUNT] = {"none", "mirror", "shuffle"};

static double read_between(Json value, double least, double most, double fallback)
{
    double number = json_number(value, fallback);
    if (!value.node || (number >= least && number <= most))
        return number;
    json_fail(&value, "%s is past the limit: it must be from %s to %s", text_number(number).text,
              text_number(least).text, text_number(most).text);
    return fallback;
}

static double read_time(Json value, double fallback)
{
    return read_between(value, -EVENT_TIME_LIMIT_MS, EVENT_TIME_LIMIT_MS, fallback);
}

static uint32_t read_unsigned(Json value)
{
    return (uint32_t)read_between(value, 0, UINT32_MAX, 0);
}

static RunSetup read_setup(const Json *root)
{
    Json format = json_need(root, "format");
    int version = json_integer(format, 1, INT_MAX, REPLAY_FORMAT);
    if (version > REPLAY_FORMAT)
        json_fail(&format, "%d is from a newer Notefall; this one reads replay format %d", version,
                  REPLAY_FORMAT);
    Json rules = json_get(root, "rules");
    version = json_integer(rules, 1, INT_MAX, RULES_VERSION);
    if (version != RULES_VERSION)
        json_fail(&rules, "it was played under rules version %d; this Notefall judges by %d",
                  version, RULES_VERSION);

    RunSetup setup = run_setup_default();
    setup.rate = read_between(json_get(root, "rate"), RATE_MIN, RATE_MAX, setup.rate);
    setup.from_ms = read_time(json_get(root, "from_ms"), setup.from_ms);
    Json to = json_get(root, "to_ms");
    setup.to_ms = read_time(to, setup.to_ms);
    if (setup.to_ms < setup.from_ms)
        json_fail(&to, "must not come before from_ms");
    setup.lane_mod = (LaneMod)json_choice(json_get(root, "lane_mod"), LANE_MOD_NAMES,
                                          LANE_MOD_COUNT, LANES_AS_WRITTEN);
    setup.shuffle_seed = read_unsigned(json_get(root, "shuffle_seed"));
    setup.motion_off = json_bool(json_get(root, "motion_off"), false);
    return setup;
}

static void check_hash(const Json *root, const Chart *chart)
{
    Json value = json_get(root, "hash");
    const char *hash = json_string(value, NULL);
    if (hash && g_ascii_strcasecmp(hash, chart_hash(chart).hex) != 0)
        json_fail(&value, "this replay is of another chart, or the notes have changed since");
}

static KeyEvent read_event(const Json *event, int lanes, double earliest_ms)
{
    if (json_count(event) != 3)
        json_fail(event, "must be [song_ms, lane, 1 for down or 0 for up]");
    double ms = read_time(json_at(event, 0), 0);
    int lane = json_integer(json_at(event, 1), INT_MIN, INT_MAX, 0);
    bool down = json_integer(json_at(event, 2), 0, 1, 0);
    if (lane < 0 || lane >= lanes)
        json_fail(event, "lane %d does not exist; this chart has lanes 0 to %d", lane, lanes - 1);
    if (round_event_time(ms) < round_event_time(earliest_ms))
        json_fail(event, "%s ms comes after %s ms; events must be in time order",
                  text_number(ms).text, text_number(earliest_ms).text);
    return (KeyEvent){ms, (uint8_t)lane, down};
}

bool replay_read(const char *text, size_t size, const Chart *chart, RunSetup *setup,
                 KeyEvents *events, Error *err)
{
    *events = (KeyEvents){0};
    JsonFile file;
    Json root = json_open(&file, text, size, err);
    *setup = read_setup(&root);
    check_hash(&root, chart);
    Json list = json_need(&root, "events");
    KeyEvent last = {.ms = -EVENT_TIME_LIMIT_MS};
    JSON_EACH (event, &list) {
        last = read_event(&event, chart->lanes, last.ms);
        ARRAY_PUSH(events, last);
    }
    if (json_close(&file))
        return true;
    ARRAY_FREE(events);
    return false;
}

bool replay_load(const char *path, const Chart *chart, RunSetup *setup, KeyEvents *events,
                 Error *err)
{
    *events = (KeyEvents){0};
    Bytes bytes;
    if (!file_read(path, REPLAY_BYTES_LIMIT, &bytes, err))
        return false;
    bool read = replay_read(bytes.data, bytes.size, chart, setup, events, err);
    bytes_free(&bytes);
    return read || error_prefix(err, "%s", path);
}

bool replay_load_run(const char *path, const Chart *chart, Run *run, Error *err)
{
    RunSetup setup;
    KeyEvents events;
    if (!replay_load(path, chart, &setup, &events, err))
        return false;
    run_replay(run, chart, setup, &events);
    ARRAY_FREE(&events);
    return true;
}

static Play read_play(const Json *root)
{
    Play play = {.setup = read_setup(root)};
    g_strlcpy(play.hash.hex, json_string(json_need(root, "hash"), ""), sizeof play.hash.hex);
    Json result = json_need(root, "result");
    play.title = g_strdup(json_string(json_get(&result, "title"), ""));
    play.artist = g_strdup(json_string(json_get(&result, "artist"), ""));
    play.difficulty = g_strdup(json_string(json_get(&result, "difficulty"), ""));
    play.played_at = (int64_t)read_between(json_need(&result, "played_at"), 0, 1e11, 0);
    play.score = read_unsigned(json_need(&result, "score"));
    play.totals.max_combo = read_unsigned(json_need(&result, "max_combo"));
    Json counts = json_need(&result, "counts");
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        play.totals.counts[grade] = read_unsigned(json_need(&counts, GRADE_NAMES[grade]));
    play.accuracy = totals_accuracy(&play.totals);
    return play;
}

bool replay_load_play(const char *path, Play *play, Error *err)
{
    Bytes bytes;
    if (!file_read(path, REPLAY_BYTES_LIMIT, &bytes, err))
        return false;
    JsonFile file;
    Json root = json_open(&file, bytes.data, bytes.size, err);
    *play = read_play(&root);
    play->replay_path = g_strdup(path);
    bool read = json_close(&file);
    bytes_free(&bytes);
    if (!read)
        play_free(play);
    return read || error_prefix(err, "%s", path);
}

static void append_setup(GString *out, const RunSetup *setup)
{
    g_string_append_printf(out, "  \"rate\": %s,\n", text_number(setup->rate).text);
    if (isfinite(setup->from_ms))
        g_string_append_printf(out, "  \"from_ms\": %s,\n", text_number(setup->from_ms).text);
    if (isfinite(setup->to_ms))
        g_string_append_printf(out, "  \"to_ms\": %s,\n", text_number(setup->to_ms).text);
    if (setup->lane_mod != LANES_AS_WRITTEN)
        g_string_append_printf(out, "  \"lane_mod\": \"%s\",\n", LANE_MOD_NAMES[setup->lane_mod]);
    if (setup->lane_mod == LANES_SHUFFLED)
        g_string_append_printf(out, "  \"shuffle_seed\": %" PRIu32 ",\n", setup->shuffle_seed);
    if (setup->motion_off)
        g_string_append(out, "  \"motion_off\": true,\n");
}

void replay_append_counts(GString *out, const Totals *totals)
{
    for (int grade = 0; grade < GRADE_COUNT; grade++)
        g_string_append_printf(out, "%s\"%s\": %" PRIu32, grade == 0 ? "{" : ", ",
                               GRADE_NAMES[grade], totals->counts[grade]);
    g_string_append_c(out, '}');
}

static void append_result(GString *out, const Play *play)
{
    g_string_append(out, "  \"result\": {\n    \"title\": ");
    text_append_json(out, play->title);
    g_string_append(out, ", \"artist\": ");
    text_append_json(out, play->artist);
    g_string_append(out, ", \"difficulty\": ");
    text_append_json(out, play->difficulty);
    g_string_append_printf(out,
                           ",\n    \"played_at\": %" PRId64 ", \"score\": %" PRIu32
                           ", \"max_combo\": %" PRIu32 ",\n    \"counts\": ",
                           play->played_at, play->score, play->totals.max_combo);
    replay_append_counts(out, &play->totals);
    g_string_append(out, "\n  },\n");
}

bool replay_save(const char *path, const Play *play, const KeyEvents *events, Error *err)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_string_printf(out, "{\n  \"format\": %d,\n  \"rules\": %d,\n  \"hash\": \"%s\",\n",
                    REPLAY_FORMAT, RULES_VERSION, play->hash.hex);
    append_setup(out, &play->setup);
    append_result(out, play);
    g_string_append(out, "  \"events\": [");
    ARRAY_EACH (event, events)
        g_string_append_printf(out, "%s\n    [%s, %d, %d]", event == events->items ? "" : ",",
                               text_number(event->ms).text, event->lane, event->down);
    g_string_append(out, "\n  ]\n}\n");
    return file_write_atomic(path, out->str, out->len, err);
}

#include "support/big_charts.h"

#include <string.h>
#include <zip.h>

#include "base/json_syntax.h"
#include "chart/limits.h"

#define ROWS_PER_MEASURE 64
#define PAIRS_PER_BMS_ROW 1024

const BigLimit BIG_LIMITS[BIG_KIND_COUNT] = {
    [BIG_NOTES] = {"notes", LIMIT_NOTES + 1, "notes"},
    [BIG_SPEEDS] = {"speed entries", LIMIT_ENTRIES + 1, "speed and keyframe entries"},
    [BIG_SCROLLS] = {"scrolls", LIMIT_SCROLLS + 1, "scrolls"},
    [BIG_TEMPLATES] = {"templates", LIMIT_TEMPLATES + 1, "templates"},
    [BIG_SEGMENTS] = {"curve segments", LIMIT_SEGMENTS + 1, "curve segments"},
    [BIG_VALUES] = {"values", JSON_VALUE_LIMIT + 1, "values"},
    [BIG_DEPTH] = {"depth", JSON_DEPTH_LIMIT + 1, "depth"},
    [BIG_TIME] = {"time", 24 * 3600 + 1, "24 hours"},
    [BIG_TAPE] = {"tape length", 1000001, "tape"},
};

const char *const BIG_EXTENSIONS[BIG_FORMAT_COUNT] = {".json", ".osu", ".qua", ".sm",
                                                      ".ssc",  ".mc",  ".bms"};

// A file is its start, `count` items with separators between, and its end. In these, $i is the
// item's number, $t its time in ms, $b its beat, $l and $L its lane from 0 and from 1, $x that
// lane's place in osu!, $r its row in StepMania, $v a speed, $n the count, $k and $h a note and
// a tempo in BMS, and $] that many closing brackets.
typedef struct {
    const char *extension;
    BigKind kind;
    const char *start, *item, *separator, *end;
} Recipe;

#define JSON "{\"format\": 1, \"lanes\": 4, "
#define JSON_END ", \"notes\": [{\"ms\": 0, \"lane\": 0}]}"
#define OSU                                                                                        \
    "osu file format v14\n[General]\nMode: 3\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n"        \
    "0,500,4,1,0,100,1,0\n"
#define QUA "Mode: Keys4\nTimingPoints:\n- Bpm: 120\n"
#define QUA_END "\nHitObjects:\n- Lane: 1\n"
#define SM_NOTES "#NOTES:dance-single::Hard:1::\n"
#define SSC_NOTES "#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n"
#define MC                                                                                         \
    "{\"meta\": {\"mode\": 0, \"mode_ext\": {\"column\": 4}}, \"time\": [{\"beat\": [0,0,1], "     \
    "\"bpm\": 120}], "
#define MC_END ", \"note\": [{\"beat\": [0,0,1], \"column\": 0}]}"

static const Recipe RECIPES[] = {
    {".json", BIG_NOTES,
     JSON "\"bpm\": [{\"beat\": 0, \"bpm\": 375}], \"templates\": [{\"name\": \"a\", \"speed\": "
          "2}], \"notes\": [",
     "{\"beat\": [0, $i, 8], \"lane\": $l, \"kind\": \"tap\", \"template\": \"a\"}", ",\n", "]}"},
    {".json", BIG_SPEEDS, JSON "\"scrolls\": [{\"speeds\": [", "{\"ms\": $t, \"speed\": $v}", ",\n",
     "]}]" JSON_END},
    {".json", BIG_SCROLLS, JSON "\"scrolls\": [", "{\"name\": \"$i\"}", ",\n", "]" JSON_END},
    {".json", BIG_TEMPLATES, JSON "\"templates\": [", "{\"speed\": $v}", ",\n", "]" JSON_END},
    {".json", BIG_SEGMENTS, JSON "\"templates\": [{\"speed\": [[0, 1], ", "[$t, $v]", ",\n",
     "]}]" JSON_END},
    {".json", BIG_VALUES, JSON "\"x_more\": [", "0", ",", "]" JSON_END},
    {".json", BIG_DEPTH, JSON "\"x_more\": ", "[", "", "$]" JSON_END},
    {".json", BIG_TIME, JSON "\"notes\": [{\"ms\": $n000, \"lane\": 0}]}", NULL, "", ""},
    {".json", BIG_TAPE, JSON "\"scrolls\": [{\"speeds\": [{\"ms\": 0, \"jump\": $ne9}]}]" JSON_END,
     NULL, "", ""},

    {".osu", BIG_NOTES, OSU "[HitObjects]\n", "$x,192,$t,1,0,0:0:0:0:", "\r\n", ""},
    {".osu", BIG_SPEEDS, OSU, "$t,-$v,4,1,0,100,0,0", "\r\n", "\n[HitObjects]\n64,192,0,1,0\n"},
    {".osu", BIG_TIME, OSU "[HitObjects]\n64,192,$n000,1,0\n", NULL, "", ""},

    {".qua", BIG_NOTES, QUA "HitObjects:\n", "- StartTime: $t\n  Lane: $L\n  KeySounds: []", "\n",
     ""},
    {".qua", BIG_SPEEDS, QUA "SliderVelocities:\n", "- StartTime: $t\n  Multiplier: $v", "\n",
     QUA_END},
    {".qua", BIG_SCROLLS, QUA "TimingGroups:\n", "  g$i: !ScrollGroup {}", "\n", QUA_END},
    {".qua", BIG_VALUES, QUA "More:\n", "- 0", "\n", QUA_END},
    {".qua", BIG_DEPTH, QUA "More: ", "[", "", "$]" QUA_END},
    {".qua", BIG_TIME, QUA "HitObjects:\n- {StartTime: $n000, Lane: 1}\n", NULL, "", ""},

    {".sm", BIG_NOTES, "#BPMS:0=240;" SM_NOTES, "$r", "\n", ";"},
    {".sm", BIG_SPEEDS, "#BPMS:", "$b=12$v", ",\n", ";" SM_NOTES "1000;"},
    {".sm", BIG_TIME, "#OFFSET:-$n;" SM_NOTES "1000;", NULL, "", ""},
    {".ssc", BIG_NOTES, "#BPMS:0=240;" SSC_NOTES, "$r", "\n", ";"},
    {".ssc", BIG_SPEEDS, "#SCROLLS:", "$b=$v", ",\n", ";" SSC_NOTES "1000;"},
    {".ssc", BIG_TIME, "#OFFSET:-$n;" SSC_NOTES "1000;", NULL, "", ""},

    {".mc", BIG_NOTES, MC "\"note\": [", "{\"beat\":[0,$i,32],\"column\":$l}", ",", "]}"},
    {".mc", BIG_SPEEDS, MC "\"effect\": [", "{\"beat\":[0,$i,32],\"scroll\":$v}", ",", "]" MC_END},
    {".mc", BIG_TEMPLATES, MC "\"effect\": [", "{\"beat\":[0,$i,32],\"hs\":$v}", ",", "]" MC_END},
    {".mc", BIG_VALUES, MC "\"extra\": [", "0", ",", "]" MC_END},
    {".mc", BIG_DEPTH, MC "\"extra\": ", "[", "", "$]" MC_END},
    {".mc", BIG_TIME, MC "\"note\": [{\"beat\": [$n,$n,1], \"column\": 0}]}", NULL, "", ""},

    {".bms", BIG_NOTES, "#BPM 120", "$k", "", ""},
    {".bms", BIG_SPEEDS, "#BPM 120\n#00011:01", "$h", "", ""},
    {".bms", BIG_TIME, "#BPM 240\n#00002:$n\n#00111:01", NULL, "", ""},
};

static void append_count(GString *out, size_t count)
{
    if (count >= 10)
        append_count(out, count / 10);
    g_string_append_c(out, (char)('0' + count % 10));
}

static void append_bms_pair(GString *out, const char *channel, size_t i)
{
    if (i % PAIRS_PER_BMS_ROW == 0)
        g_string_append_printf(out, "\n#%03zu%s:", i / PAIRS_PER_BMS_ROW, channel);
    g_string_append(out, i % 2 == 0 ? "78" : "79");
}

static void append_field(GString *out, char field, size_t i, size_t count)
{
    static const char *const ROWS[] = {"1000", "0100", "0010", "0001"};
    static const char *const EIGHTHS[] = {".0", ".125", ".25", ".375", ".5", ".625", ".75", ".875"};
    static const char *const SPEEDS[] = {"10.5", "20", "30.25"};
    static const char NUMBERS[] = "itblLxn";
    const size_t numbers[] = {i, 20 * (i + 1), i / 8, i % 4, i % 4 + 1, i % 4 * 128 + 64, count};
    if (field == 'r')
        g_string_append(g_string_append(out, i > 0 && i % ROWS_PER_MEASURE == 0 ? ",\n" : ""),
                        ROWS[i % 4]);
    else if (field == 'k' || field == 'h')
        append_bms_pair(out, field == 'k' ? "11" : "03", i);
    else if (field == 'v')
        g_string_append(out, SPEEDS[i % 3]);
    else if (field == ']')
        while (count-- > 0)
            g_string_append_c(out, ']');
    else
        append_count(out, numbers[strchr(NUMBERS, field) - NUMBERS]);
    if (field == 'b')
        g_string_append(out, EIGHTHS[i % 8]);
}

static void append_filled(GString *out, const char *text, size_t i, size_t count)
{
    for (; *text; text++) {
        if (*text == '$')
            append_field(out, *++text, i, count);
        else
            g_string_append_c(out, *text);
    }
}

Bytes test_big_chart(const char *extension, BigKind kind, size_t count)
{
    for (const Recipe *recipe = RECIPES; recipe < RECIPES + G_N_ELEMENTS(RECIPES); recipe++) {
        if (recipe->kind != kind || strcmp(recipe->extension, extension) != 0)
            continue;
        GString *out = g_string_new(NULL);
        append_filled(out, recipe->start, 0, count);
        for (size_t i = 0; recipe->item && i < count; i++) {
            append_filled(out, i > 0 ? recipe->separator : "", i, count);
            append_filled(out, recipe->item, i, count);
        }
        append_filled(out, recipe->end, 0, count);
        size_t size = out->len;
        return (Bytes){g_string_free(out, FALSE), size};
    }
    return (Bytes){0};
}

void test_write_zip(const char *path, const ZipMember *members, size_t count)
{
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (size_t i = 0; zip && i < count; i++) {
        Bytes content = members[i].content;
        zip_source_t *source = zip_source_buffer(zip, content.data, content.size, 0);
        zip_int64_t index = zip_file_add(zip, members[i].name, source, ZIP_FL_ENC_GUESS);
        zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, 1);
    }
    if (!zip || zip_close(zip) != 0)
        g_error("%s could not be written", path);
}

#include "formats/skin/ini.h"

#include <math.h>
#include <stddef.h>

#include "base/text.h"
#include "formats/import/span.h"

#define LATEST_VERSION 2.7
#define MOST_WARNINGS 100
#define UNSET (-1.0)

typedef enum { VALUE_NUMBER, VALUE_LIST, VALUE_COLOUR, VALUE_NAME } ValueKind;

// A # in a name stands for a lane's number, and the offset is then within that lane, as a list's
// is.
typedef struct {
    const char *name;
    ValueKind kind;
    int first_lane;
    size_t offset;
    double least, most;
    const char *usual; // A picture's name where the key is absent; a lane's type replaces the #.
} Key;

#define OF_STAGE(field) .offset = offsetof(Mania, field)
#define OF_LANE(field) .offset = offsetof(ManiaLane, field)

// The two tables of pictures are in the order of their enums.
static const Key LANE_PICTURES[LANE_PICTURE_COUNT] = {
    {"NoteImage#", VALUE_NAME, OF_LANE(pictures[LANE_NOTE]), .usual = "mania-note#"},
    {"NoteImage#H", VALUE_NAME, OF_LANE(pictures[LANE_HEAD]), .usual = "mania-note#H"},
    {"NoteImage#T", VALUE_NAME, OF_LANE(pictures[LANE_TAIL]), .usual = "mania-note#T"},
    {"NoteImage#L", VALUE_NAME, OF_LANE(pictures[LANE_BODY]), .usual = "mania-note#L"},
    {"KeyImage#", VALUE_NAME, OF_LANE(pictures[LANE_KEY]), .usual = "mania-key#"},
    {"KeyImage#D", VALUE_NAME, OF_LANE(pictures[LANE_KEY_DOWN]), .usual = "mania-key#D"},
};

#define PICTURE(index, name) VALUE_NAME, OF_STAGE(pictures[index]), .usual = (name)
static const Key STAGE_PICTURES[STAGE_PICTURE_COUNT] = {
    {"StageHint", PICTURE(STAGE_HINT, "mania-stage-hint")},
    {"StageLeft", PICTURE(STAGE_LEFT, "mania-stage-left")},
    {"StageRight", PICTURE(STAGE_RIGHT, "mania-stage-right")},
    {"StageBottom", PICTURE(STAGE_FOOT, "mania-stage-bottom")},
    {"StageLight", PICTURE(STAGE_LIGHT, "mania-stage-light")},
    {"LightingN", PICTURE(STAGE_BURST, "lightingN")},
    {"LightingL", PICTURE(STAGE_HOLD_LIGHT, "lightingL")},
    {"Hit300g", PICTURE(STAGE_BEST_GRADE, "mania-hit300g")},
    {"Hit300", PICTURE(STAGE_BEST_GRADE + 1, "mania-hit300")},
    {"Hit200", PICTURE(STAGE_BEST_GRADE + 2, "mania-hit200")},
    {"Hit100", PICTURE(STAGE_BEST_GRADE + 3, "mania-hit100")},
    {"Hit50", PICTURE(STAGE_BEST_GRADE + 4, "mania-hit50")},
    {"Hit0", PICTURE(STAGE_BEST_GRADE + 5, "mania-hit0")},
};

static const Key MEASURES[] = {
    {"ColumnWidth", VALUE_LIST, OF_LANE(width), .least = 5, .most = 200},
    {"ColumnSpacing", VALUE_LIST, OF_LANE(spacing), .least = -200, .most = 200},
    {"ColumnLineWidth", VALUE_LIST, OF_LANE(line_width), .most = 100},
    {"LightingNWidth", VALUE_LIST, OF_LANE(burst_width), .most = 200},
    {"LightingLWidth", VALUE_LIST, OF_LANE(light_width), .most = 200},
    {"HitPosition", VALUE_NUMBER, OF_STAGE(hit_position), .least = 240, .most = 480},
    {"LightPosition", VALUE_NUMBER, OF_STAGE(light_position), .least = -480, .most = 960},
    {"ScorePosition", VALUE_NUMBER, OF_STAGE(score_position), .least = -480, .most = 960},
    {"ComboPosition", VALUE_NUMBER, OF_STAGE(combo_position), .least = -480, .most = 960},
    {"WidthForNoteHeightScale", VALUE_NUMBER, OF_STAGE(note_height_width), .most = 480},
    {"BarlineHeight", VALUE_NUMBER, OF_STAGE(bar_line_height), .most = 100},
    {"LightFramePerSecond", VALUE_NUMBER, OF_STAGE(light_fps), .least = 1, .most = 1000},
    {"JudgementLine", VALUE_NUMBER, OF_STAGE(judgement_line), .most = 1},
    {"KeysUnderNotes", VALUE_NUMBER, OF_STAGE(keys_under_notes), .most = 1},
    {"SpecialStyle", VALUE_NUMBER, OF_STAGE(special_style), .most = 2},
    {"NoteBodyStyle", VALUE_NUMBER, OF_STAGE(body_style), .most = 4},
    {"NoteBodyStyle#", VALUE_NUMBER, OF_LANE(body_style), .most = 4},
    {"Colour#", VALUE_COLOUR, OF_LANE(ground), .first_lane = 1},
    {"ColourLight#", VALUE_COLOUR, OF_LANE(light), .first_lane = 1},
    {"ColourColumnLine", VALUE_COLOUR, OF_STAGE(line_colour)},
    {"ColourBarline", VALUE_COLOUR, OF_STAGE(bar_line_colour)},
    {"ColourJudgementLine", VALUE_COLOUR, OF_STAGE(judgement_line_colour)},
};

typedef enum { IN_GENERAL, IN_FONTS, IN_MANIA, IN_OTHER } Section;

typedef struct {
    SkinIni *ini;
    Warnings *warnings;
    size_t line;
    Section section;
    // The [Mania] being read. Its Keys may come last, so it is put in its place at its end.
    Mania mania;
    int lanes; // 0 until Keys has been read.
    size_t section_line;
    bool taken[LIMIT_LANES + 1];
} Reader;

static void warn(Reader *reader, size_t line, Span what, const char *problem)
{
    if (reader->warnings->count >= MOST_WARNINGS)
        return;
    g_autofree char *start = g_utf8_make_valid(what.start, (gssize)MIN(span_length(what), 60));
    warnings_add(reader->warnings, "bad-line", NO_NOTE, "skin.ini: line %zu: \"%s\" %s", line,
                 start, problem);
}

static Mania usual_mania(void)
{
    const SkinColour white = {255, 255, 255, 255};
    Mania mania = {.hit_position = 402,
                   .light_position = 413,
                   .score_position = 300,
                   .combo_position = 111,
                   .bar_line_height = 1.2,
                   .light_fps = 60,
                   .body_style = UNSET,
                   .judgement_line = 1,
                   .line_colour = white,
                   .bar_line_colour = white,
                   .judgement_line_colour = white};
    for (int lane = 0; lane <= LIMIT_LANES; lane++)
        mania.lanes[lane] = (ManiaLane){
            .width = 30, .line_width = 2, .body_style = UNSET, .ground.a = 255, .light = white};
    return mania;
}

static void mania_free(Mania *mania)
{
    for (int lane = 0; lane <= LIMIT_LANES; lane++)
        for (int i = 0; i < LANE_PICTURE_COUNT; i++)
            g_free(mania->lanes[lane].pictures[i]);
    for (int i = 0; i < STAGE_PICTURE_COUNT; i++)
        g_free(mania->pictures[i]);
}

static bool read_number(Span text, const Key *key, double *out)
{
    double value;
    if (!span_finite(text, &value))
        return false;
    *out = CLAMP(value, key->least, key->most);
    return true;
}

// An entry that is no number counts as 0, as it does in osu!.
static bool read_list(Span text, const Key *key, Mania *mania)
{
    bool is_sound = true;
    for (int lane = 0; lane <= LIMIT_LANES && !span_is_empty(span_trim(text)); lane++) {
        double *entry = G_STRUCT_MEMBER_P(&mania->lanes[lane], (glong)key->offset);
        *entry = MAX(key->least, 0);
        is_sound &= read_number(span_take(&text, ','), key, entry);
    }
    return is_sound;
}

static bool read_colour(Span text, SkinColour *out)
{
    double parts[4] = {[3] = 255};
    int count = 0;
    for (; count < 4 && !span_is_empty(span_trim(text)); count++)
        if (!read_number(span_take(&text, ','), &(Key){.most = 255}, &parts[count]))
            return false;
    if (count >= 3)
        *out = (SkinColour){(uint8_t)parts[0], (uint8_t)parts[1], (uint8_t)parts[2],
                            (uint8_t)parts[3]};
    return count >= 3;
}

static void read_name(Span text, char **out)
{
    if (span_length(text) >= 2 && *text.start == '"' && text.end[-1] == '"')
        text = (Span){text.start + 1, text.end - 1};
    if (!span_is_empty(text))
        span_store(text, out);
}

// What the key's offset is within, or NULL if this is not that key.
static void *match_key(Span name, const Key *key, Mania *mania)
{
    const char *mark = strchr(key->name, '#');
    if (!mark)
        return span_is(name, key->name) ? mania : NULL;
    size_t before = (size_t)(mark - key->name);
    if (span_length(name) <= before || g_ascii_strncasecmp(name.start, key->name, before) != 0 ||
        !g_ascii_isdigit(name.start[before]))
        return NULL;
    int number = 0;
    for (name.start += before; name.start < name.end && g_ascii_isdigit(*name.start); name.start++)
        number = MIN(10 * number + *name.start - '0', 1000);
    int lane = number - key->first_lane;
    return span_is(name, mark + 1) && lane >= 0 && lane < LIMIT_LANES ? &mania->lanes[lane] : NULL;
}

static void read_among(Reader *reader, const Key *keys, size_t count, Span name, Span value)
{
    Span whole = {name.start, value.end};
    for (const Key *key = keys; key < keys + count; key++) {
        void *holder = match_key(name, key, &reader->mania);
        if (!holder)
            continue;
        void *field = G_STRUCT_MEMBER_P(holder, (glong)key->offset);
        if (key->kind == VALUE_NAME)
            read_name(value, field);
        else if (key->kind == VALUE_NUMBER && !read_number(value, key, field))
            warn(reader, reader->line, whole, "is not a number, and was skipped");
        else if (key->kind == VALUE_COLOUR && !read_colour(value, field))
            warn(reader, reader->line, whole, "is not r,g,b or r,g,b,a, and was skipped");
        else if (key->kind == VALUE_LIST && !read_list(value, key, &reader->mania))
            warn(reader, reader->line, whole, "has an entry that is not a number, taken as 0");
    }
}

static void read_pair(Reader *reader, Span name, Span value)
{
    SkinIni *ini = reader->ini;
    double lanes = 0;
    bool is_sound = true;
    if (reader->section == IN_GENERAL && span_is(name, "Name")) {
        read_name(value, &ini->name);
    } else if (reader->section == IN_GENERAL && span_is(name, "Version")) {
        is_sound =
            read_number(span_is(value, "latest") ? span_of(G_STRINGIFY(LATEST_VERSION)) : value,
                        &(Key){.least = 1, .most = LATEST_VERSION}, &ini->version);
    } else if (reader->section == IN_FONTS && span_is(name, "ComboPrefix")) {
        read_name(value, &ini->combo_prefix);
    } else if (reader->section == IN_FONTS && span_is(name, "ComboOverlap")) {
        is_sound = read_number(value, &(Key){.least = -1000, .most = 1000}, &ini->combo_overlap);
    } else if (reader->section == IN_MANIA && span_is(name, "Keys")) {
        if (span_finite(value, &lanes) && lanes >= 1 && lanes <= LIMIT_LANES &&
            lanes == floor(lanes))
            reader->lanes = (int)lanes;
    } else if (reader->section == IN_MANIA) {
        read_among(reader, MEASURES, G_N_ELEMENTS(MEASURES), name, value);
        read_among(reader, LANE_PICTURES, LANE_PICTURE_COUNT, name, value);
        read_among(reader, STAGE_PICTURES, STAGE_PICTURE_COUNT, name, value);
    }
    if (!is_sound)
        warn(reader, reader->line, (Span){name.start, value.end},
             "is not a number, and was skipped");
}

static void end_section(Reader *reader)
{
    if (reader->section != IN_MANIA)
        return;
    if (reader->lanes == 0)
        warn(reader, reader->section_line, span_of("[Mania]"),
             "has no Keys from 1 to " G_STRINGIFY(LIMIT_LANES) ", and was skipped");
    if (reader->lanes == 0 || reader->taken[reader->lanes])
        mania_free(&reader->mania);
    else
        reader->ini->by_lanes[reader->lanes] = reader->mania;
    reader->taken[reader->lanes] = true;
}

static void begin_section(Reader *reader, Span header)
{
    end_section(reader);
    header.start++;
    Span name = span_trim(span_take(&header, ']'));
    reader->section = span_is(name, "General") ? IN_GENERAL
                      : span_is(name, "Fonts") ? IN_FONTS
                      : span_is(name, "Mania") ? IN_MANIA
                                               : IN_OTHER;
    reader->mania = usual_mania();
    reader->lanes = 0;
    reader->section_line = reader->line;
}

static void read_line(Reader *reader, Span line)
{
    const char *comment = g_strstr_len(line.start, (gssize)span_length(line), "//");
    line = span_trim((Span){line.start, comment ? comment : line.end});
    if (span_is_empty(line))
        return;
    Span value = line, name = span_trim(span_take(&value, ':'));
    if (*line.start == '[')
        begin_section(reader, line);
    else if (value.start)
        read_pair(reader, name, span_trim(value));
    else if (reader->section != IN_OTHER && g_ascii_isalpha(*line.start))
        warn(reader, reader->line, line, "is not \"Key: value\", and was skipped");
}

static void settle_body_styles(SkinIni *ini)
{
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++) {
        Mania *mania = &ini->by_lanes[lanes];
        if (mania->body_style == UNSET)
            mania->body_style = ini->version < 2.5 ? 0 : 3;
        for (int lane = 0; lane < lanes; lane++)
            if (mania->lanes[lane].body_style == UNSET)
                mania->lanes[lane].body_style = mania->body_style;
    }
}

void skin_ini_read(SkinIni *ini, Bytes file, Warnings *warnings)
{
    *ini = (SkinIni){.version = 1};
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
        ini->by_lanes[lanes] = usual_mania();
    Error err;
    if (file.size > 0 && !text_refuse_utf16(file.data, &err)) {
        warnings_add(warnings, "bad-line", NO_NOTE, "skin.ini: %s", err.message);
        file.size = 0;
    }
    Bytes text = text_decode(file.size > 0 ? file.data : "", file.size, CHARSET_UTF8);
    Reader reader = {.ini = ini, .warnings = warnings, .line = 1};
    Span rest = {text.data, text.data + text.size};
    if (g_str_has_prefix(text.data, "\xef\xbb\xbf"))
        rest.start += 3;
    for (Span line; !span_is_empty(line = span_take_line(&rest, &reader.line));)
        read_line(&reader, line);
    end_section(&reader);
    settle_body_styles(ini);
    bytes_free(&text);
}

void skin_ini_free(SkinIni *ini)
{
    for (int lanes = 1; lanes <= LIMIT_LANES; lanes++)
        mania_free(&ini->by_lanes[lanes]);
    g_free(ini->name);
    g_free(ini->combo_prefix);
}

char *skin_usual_lane_name(LaneType type, LanePicture picture)
{
    return g_strdelimit(g_strdup(LANE_PICTURES[picture].usual), "#", "12S"[type]);
}

const char *skin_usual_stage_name(StagePicture picture)
{
    return STAGE_PICTURES[picture].usual;
}

LaneType skin_lane_type(int lane, int lanes)
{
    if (2 * lane + 1 == lanes)
        return LANE_MIDDLE;
    return MIN(lane, lanes - 1 - lane) % 2 == 0 ? LANE_OUTER : LANE_INNER;
}

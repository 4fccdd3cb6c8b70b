#include "formats/bms/header.h"

#include "formats/titles.h"

#define CHANNEL_MEASURE_LENGTH BMS_CHANNEL(0, 2)
#define LONGEST_MEASURE 1e6
#define LONGEST_TEXT 1000

static const char *const TEXT_NAMES[BMS_TEXT_COUNT] = {
    "TITLE",      "SUBTITLE",  "ARTIST",  "SUBARTIST", "GENRE", "PLAYLEVEL",
    "DIFFICULTY", "STAGEFILE", "BACKBMP", "BANNER",    "BPM",   "LNOBJ"};

bool bms_row(BmsCommand command, int *measure, int *channel)
{
    const char *name = command.name.start;
    if (span_length(command.name) != strlen("mmmCC") || !g_ascii_isdigit(name[0]) ||
        bms_pair(name + 1, 10) < 0)
        return false;
    *measure = 100 * (name[0] - '0') + bms_pair(name + 1, 10);
    *channel = bms_pair(name + 3, 36);
    return true;
}

static void read_definition(BmsHeader *header, BmsCommand command)
{
    static const struct {
        const char *name;
        BmsTable table;
    } NAMES[] = {{"WAV", TABLE_WAV},   {"BPM", TABLE_BPM},       {"EXBPM", TABLE_BPM},
                 {"STOP", TABLE_STOP}, {"SCROLL", TABLE_SCROLL}, {"SPEED", TABLE_SPEED}};
    if (span_length(command.name) <= 2)
        return;
    Span stem = {command.name.start, command.name.end - 2};
    int id = bms_pair(stem.end, header->base);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (id >= 0 && span_is(stem, NAMES[i].name))
            header->tables[NAMES[i].table][id] = command.value;
}

static void read_command(BmsHeader *header, BmsCommand command)
{
    int measure = 0, channel = 0;
    double length = 0;
    if (!bms_row(command, &measure, &channel)) {
        read_definition(header, command);
        for (int i = 0; i < BMS_TEXT_COUNT; i++)
            if (span_is(command.name, TEXT_NAMES[i]))
                header->texts[i] = command.value;
    } else if (channel == CHANNEL_MEASURE_LENGTH) {
        if (span_leading_number(command.value, &length) && length > 0 && length <= LONGEST_MEASURE)
            header->measure_beats[measure] = 4 * length;
        else
            tally_add_in(&header->skipped, command.line, "a measure's length");
    }
}

BmsHeader *bms_header_read(Bytes text)
{
    BmsHeader *header = g_new0(BmsHeader, 1);
    header->base = 36;
    for (int i = 0; i < BMS_MEASURES; i++)
        header->measure_beats[i] = 4;
    // The base decides how every id reads, wherever in the file it is given.
    BmsCommand command;
    for (BmsCursor cursor = bms_cursor(text); bms_cursor_next(&cursor, &command);)
        if (span_is(command.name, "BASE") && span_is(command.value, "62"))
            header->base = 62;
    BmsCursor cursor = bms_cursor(text);
    while (bms_cursor_next(&cursor, &command))
        read_command(header, command);
    header->randoms = cursor.randoms;
    for (int i = 1; i < BMS_MEASURES; i++)
        header->measure_starts[i] = header->measure_starts[i - 1] + header->measure_beats[i - 1];
    return header;
}

static char *copy_text(const BmsHeader *header, BmsText which)
{
    Span text = header->texts[which];
    return g_strndup(text.start ? text.start : "", MIN(span_length(text), LONGEST_TEXT));
}

static char *name_difficulty(const BmsHeader *header, const char *title)
{
    static const char *const NAMES[] = {"Beginner", "Normal", "Hyper", "Another", "Insane"};
    g_autofree char *subtitle = copy_text(header, BMS_SUBTITLE);
    g_autofree char *level = copy_text(header, BMS_PLAYLEVEL);
    Span name = span_of(subtitle), inside = {0};
    double number = 0;
    span_finite(header->texts[BMS_DIFFICULTY], &number);
    if (title[title_length_less_suffix(title)] != '\0')
        title_find_suffix(title, &name);
    else if (title_find_suffix(subtitle, &inside) == subtitle)
        name = inside;
    if (span_is_empty(name))
        name = span_of(number >= 1 && number <= 5 ? NAMES[(int)number - 1] : *level ? "Level" : "");
    return g_strstrip(g_strdup_printf("%.*s %s", (int)span_length(name), name.start, level));
}

// Packs are often made smaller by converting their pictures, while the charts keep the old names.
static char *find_picture(TreeEntry *folder, const char *name)
{
    static const char *const EXTENSIONS[] = {".png", ".jpg", ".jpeg", ".bmp", ".gif"};
    if (tree_find(folder, name))
        return g_strdup(name);
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < G_N_ELEMENTS(EXTENSIONS); i++) {
        g_autofree char *other = g_strdup_printf("%.*s%s", (int)(dot - name), name, EXTENSIONS[i]);
        if (tree_find(folder, other))
            return g_steal_pointer(&other);
    }
    return NULL;
}

void bms_describe(const BmsHeader *header, TreeEntry *folder, Chart *chart)
{
    chart->title = copy_text(header, BMS_TITLE);
    chart->artist = copy_text(header, BMS_ARTIST);
    chart->author = copy_text(header, BMS_SUBARTIST);
    chart->tags = copy_text(header, BMS_GENRE);
    chart->difficulty = name_difficulty(header, chart->title);
    for (BmsText which = BMS_STAGEFILE; which <= BMS_BANNER && !chart->background; which++) {
        g_autofree char *name = copy_text(header, which);
        chart->background = find_picture(folder, name);
    }
    if (!chart->background)
        chart->background = copy_text(header, BMS_STAGEFILE);
}

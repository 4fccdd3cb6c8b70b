#include "formats/osu/cursor.h"

const char *const OSU_SECTIONS[SECTION_OTHER] = {"[General]", "[Metadata]",     "[Difficulty]",
                                                 "[Events]",  "[TimingPoints]", "[HitObjects]"};

OsuCursor osu_cursor(Bytes text)
{
    return (OsuCursor){
        .rest = {text.data, text.data + text.size}, .line = 1, .section = SECTION_GENERAL};
}

Span osu_without_comment(Span line)
{
    const char *slash = line.start;
    while ((slash = memchr(slash, '/', (size_t)(line.end - slash))) && ++slash < line.end)
        if (*slash == '/')
            return span_trim((Span){line.start, slash - 1});
    return line;
}

bool osu_cursor_next(OsuCursor *cursor, Span *line)
{
    while (!span_is_empty(*line = span_take_line(&cursor->rest, &cursor->line))) {
        Span bare = osu_without_comment(*line);
        if (span_is_empty(bare))
            continue;
        if (*bare.start != '[' || bare.end[-1] != ']') {
            *line = cursor->section == SECTION_METADATA ? *line : bare;
            return true;
        }
        cursor->section = 0;
        while (cursor->section < SECTION_OTHER && !span_is(bare, OSU_SECTIONS[cursor->section]))
            cursor->section++;
        cursor->sections_seen |= 1U << cursor->section;
    }
    return false;
}

Span osu_take_file(Span *fields)
{
    *fields = span_trim(*fields);
    if (span_is_empty(*fields) || *fields->start != '"')
        return span_trim(span_take(fields, ','));
    fields->start++;
    Span name = span_take(fields, '"');
    span_take(fields, ',');
    return span_trim(name);
}

#include "formats/stepmania/tags.h"

#include "base/text.h"

static char take_byte(TagText *in)
{
    char c = *in->at++;
    in->line += c == '\n' || (c == '\r' && *in->at != '\n');
    return c;
}

// Returns whether any text is left.
static bool skip_comment(TagText *in)
{
    if (in->end - in->at >= 2 && in->at[0] == '/' && in->at[1] == '/')
        while (in->at < in->end && !is_line_end(*in->at))
            in->at++;
    return in->at < in->end;
}

static bool skip_to_tag(TagText *in)
{
    while (skip_comment(in)) {
        char c = take_byte(in);
        if (c == '#')
            return true;
        if (c == '\\' && in->at < in->end)
            take_byte(in);
    }
    return false;
}

// In a path typed on Windows, a backslash before an ordinary character is a separator.
static bool is_escape(const Tag *tag, char next)
{
    return strchr("\\:;#/", next) ||
           !(span_is(tag->name, "MUSIC") || span_is(tag->name, "BACKGROUND") ||
             span_is(tag->name, "KEYSOUNDS"));
}

bool tag_take(TagText *rest, Tag *tag)
{
    TagText in = *rest;
    if (!skip_to_tag(&in))
        return false;
    *tag = (Tag){.cut_short = true};
    char *start = in.at, *out = in.at;
    bool line_is_blank = false;
    while (tag->cut_short && skip_comment(&in)) {
        char c = *in.at;
        tag->cut_short = c != ';' && !(c == '#' && line_is_blank);
        if (!tag->cut_short)
            break;
        take_byte(&in);
        line_is_blank = is_line_end(c) || (line_is_blank && is_blank(c));
        if (c == ':' && !tag->name.start) {
            tag->name = span_trim((Span){start, out});
            tag->line = in.line;
            start = out;
        } else if (c == ':') {
            *out++ = TAG_SEPARATOR;
        } else if (c == '\\' && in.at < in.end && is_escape(tag, *in.at)) {
            *out++ = take_byte(&in);
        } else {
            *out++ = c;
        }
    }
    tag->values = (Span){start, out};
    *rest = in;
    return true;
}

size_t tag_line_at(const Tag *tag, const char *at)
{
    return tag->line + text_line_at(tag->values.start, at) - 1;
}

char *tag_text(Span values)
{
    values = span_trim(values);
    char *text = g_malloc0(span_length(values) + 1);
    for (size_t i = 0; i < span_length(values); i++)
        text[i] = (char)(values.start[i] == TAG_SEPARATOR ? ':' : values.start[i]);
    return text;
}

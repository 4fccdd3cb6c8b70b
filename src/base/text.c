#include "base/text.h"

#include <cJSON.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>

ShortText text_number(double value)
{
    ShortText out;
    value += 0.0; // No "-0".
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(out.text, sizeof out.text, "%.*g", digits, value);
        if (strtod(out.text, NULL) == value)
            break;
    }
    return out;
}

ShortText text_clock(double ms)
{
    ShortText out;
    long seconds = (long)(fabs(ms) / 1000);
    snprintf(out.text, sizeof out.text, "%s%ld:%02ld", ms <= -1000 ? "-" : "", seconds / 60,
             seconds % 60);
    return out;
}

ShortText text_clock_exact(double ms)
{
    ShortText out;
    long whole = lround(fabs(ms));
    snprintf(out.text, sizeof out.text, "%s%ld:%02ld.%03ld", ms <= -0.5 ? "-" : "", whole / 60000,
             whole / 1000 % 60, whole % 1000);
    return out;
}

ShortText text_grouped(size_t number)
{
    ShortText digits, out = {""};
    int count = snprintf(digits.text, sizeof digits.text, "%zu", number);
    for (int i = 0, length = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            out.text[length++] = ',';
        out.text[length++] = digits.text[i];
    }
    return out;
}

ShortText text_percent(double fraction)
{
    ShortText out;
    snprintf(out.text, sizeof out.text, "%.2f%%", floor(fraction * 1e4 + 1e-9) / 100);
    return out;
}

bool text_parse_number(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*value) && !strpbrk(text, "xX");
}

// ICU does this because iconv, and GLib over it, give up at the first byte that is not text.
static Bytes from_shift_jis(const char *data, size_t size)
{
    size_t room = 3 * size + 1;
    Bytes text = {g_malloc0(room), 0};
    text.size = (size_t)ucnv_convert("UTF-8", "windows-31j", text.data, (int32_t)room, data,
                                     (int32_t)size, &(UErrorCode){U_ZERO_ERROR});
    // Its mark for a lone bad byte is a control character, which is here made a bad byte again.
    g_strdelimit(text.data, "\x1a", '\xff');
    return text;
}

Bytes text_decode(const char *data, size_t size, Charset charset)
{
    Bytes converted = charset == CHARSET_SHIFT_JIS ? from_shift_jis(data, size) : (Bytes){0};
    char *text = converted.data ? g_utf8_make_valid(converted.data, (gssize)converted.size)
                                : g_utf8_make_valid(data, (gssize)size);
    bytes_free(&converted);
    return (Bytes){text, strlen(text)};
}

bool text_refuse_utf16(const char *data, Error *err)
{
    return !(g_str_has_prefix(data, "\xff\xfe") || g_str_has_prefix(data, "\xfe\xff")) ||
           error_set(err, "is UTF-16 text; save it as UTF-8");
}

size_t text_line_at(const char *text, const char *at)
{
    size_t line = 1;
    for (; text < at; text++)
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return line;
}

void text_append_json(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    char *quoted = cJSON_PrintUnformatted(&(cJSON){.type = cJSON_String, .valuestring = valid});
    g_string_append(out, quoted);
    cJSON_free(quoted);
}

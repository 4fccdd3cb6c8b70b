#include "base/text.h"

#include <cJSON.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void text_append_json(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    char *quoted = cJSON_PrintUnformatted(&(cJSON){.type = cJSON_String, .valuestring = valid});
    g_string_append(out, quoted);
    cJSON_free(quoted);
}

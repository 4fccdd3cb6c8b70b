#include "store/input.h"

#include <string.h>

#define MOST_CODE 511

static const char *const KIND_NAMES[INPUT_KINDS] = {
    "",      "key",    "pad",       "pad-axis-", "pad-axis+", "button",   "axis-",
    "axis+", "hat-up", "hat-right", "hat-down",  "hat-left",  "turntable"};

ShortText input_to_text(Input input)
{
    ShortText text = {""};
    if (input.kind != INPUT_NONE)
        g_snprintf(text.text, sizeof text.text, input.device ? "%s %d @%d" : "%s %d",
                   KIND_NAMES[input.kind], input.code, input.device + 1);
    return text;
}

static bool read_number(const char *text, guint64 least, guint64 most, guint64 *number)
{
    return g_ascii_string_to_unsigned(text, 10, least, most, number, NULL);
}

bool input_from_text(const char *text, Input *input)
{
    *input = (Input){0};
    g_auto(GStrv) words = g_strsplit(text, " ", 3);
    if (!words[0])
        return true;
    guint64 code = 0, device = 1;
    if (!words[1] || !read_number(words[1], 0, MOST_CODE, &code) ||
        (words[2] && (words[2][0] != '@' || !read_number(words[2] + 1, 1, UINT8_MAX, &device))))
        return false;
    for (int kind = INPUT_KEY; kind < INPUT_KINDS; kind++)
        if (g_ascii_strcasecmp(words[0], KIND_NAMES[kind]) == 0)
            *input = (Input){(uint8_t)kind, (uint8_t)(device - 1), (uint16_t)code};
    return input->kind != INPUT_NONE;
}

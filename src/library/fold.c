#include "library/fold.h"

#include <stdbool.h>

#define KATAKANA_FIRST 0x30a1
#define KATAKANA_LAST 0x30f6
#define HIRAGANA_FIRST 0x3041

// Marks in other blocks, such as Indic vowels and kana's voicing, tell words apart.
static bool is_accent(gunichar character)
{
    return character >= 0x300 && character <= 0x36f;
}

static gunichar fold_character(gunichar character)
{
    if (character >= KATAKANA_FIRST && character <= KATAKANA_LAST)
        return character - KATAKANA_FIRST + HIRAGANA_FIRST;
    if (character == 0x2018 || character == 0x2019)
        return '\'';
    return g_unichar_isspace(character) || g_unichar_iscntrl(character) ? ' ' : character;
}

void fold_append(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *split = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
    g_autofree char *lower = g_utf8_casefold(split, -1);
    for (const char *at = lower; *at; at = g_utf8_next_char(at))
        if (!is_accent(g_utf8_get_char(at)))
            g_string_append_unichar(out, fold_character(g_utf8_get_char(at)));
}

char *fold_text(const char *text)
{
    GString *out = g_string_new(NULL);
    fold_append(out, text);
    return g_string_free(out, FALSE);
}

#include "author/naming.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define MOST_LABEL_BYTES 40

char *naming_stem(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? g_strndup(path, (size_t)(dot - path)) : g_strdup(path);
}

char *naming_chart_beside(const char *path, const char *label)
{
    g_autofree char *stem = naming_stem(path);
    g_autofree char *valid = g_utf8_make_valid(label, -1);
    g_autoptr(GString) words = g_string_new("");
    bool in_word = false;
    for (const char *at = valid; *at && words->len < MOST_LABEL_BYTES; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!in_word && g_unichar_isalnum(character))
            g_string_append_c(words, '-');
        in_word = g_unichar_isalnum(character);
        if (in_word)
            g_string_append_unichar(words, g_unichar_tolower(character));
    }
    return g_strconcat(stem, words->str, ".json", NULL);
}

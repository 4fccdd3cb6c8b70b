#include "author/naming.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#include "base/tree.h"
#include "formats/media.h"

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

const char *naming_label(const char *path, const char *difficulty)
{
    g_autofree char *name = g_path_get_basename(path);
    return strstr(name, difficulty) ? "" : difficulty;
}

char *naming_free_chart_beside(const char *path, const char *label)
{
    char *beside = naming_chart_beside(path, label);
    g_autofree char *stem = naming_stem(beside);
    for (int number = 2; file_name_is_taken(beside); number++) {
        g_free(beside);
        beside = g_strdup_printf("%s-%d.json", stem, number);
    }
    return beside;
}

char *naming_difficulty_beside(const char *path, const char *own_label, const char *label)
{
    g_autofree char *stem = naming_stem(path);
    g_autofree char *ending = naming_chart_beside("", own_label);
    size_t length = strlen(ending) - strlen(".json");
    ending[length] = '\0';
    if (g_str_has_suffix(stem, ending))
        stem[strlen(stem) - length] = '\0';
    g_autofree char *song = g_strconcat(stem, ".json", NULL);
    return naming_free_chart_beside(song, label);
}

char *naming_file_on_disk(const char *path)
{
    char *zip = tree_zip_on_way(path);
    return zip ? zip : g_strdup(path);
}

char *naming_home(const Chart *chart)
{
    if (!media_is_packed(chart->path, chart->member))
        return g_strdup(chart->path);
    g_autofree char *archive = naming_file_on_disk(chart->path);
    g_autofree char *whole = g_build_filename(chart->path, chart->member, NULL);
    g_autofree char *within = g_path_get_dirname(whole);
    g_autofree char *song = g_path_get_basename(within), *name = g_path_get_basename(archive);
    g_autofree char *stem = naming_stem(archive);
    // In a pack, each song has a folder.
    return g_str_equal(song, name) ? g_strdup_printf("%s/%s", stem, name)
                                   : g_strdup_printf("%s - %s/%s", stem, song, name);
}

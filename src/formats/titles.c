#include "formats/titles.h"

#include <string.h>

const char *title_find_suffix(const char *text, Span *inside)
{
    static const char *const BRACKETS[][2] = {{"[", "]"},   {"(", ")"},   {"<", ">"}, {"【", "】"},
                                              {"（", "）"}, {"［", "］"}, {" -", "-"}};
    for (size_t i = 0; i < G_N_ELEMENTS(BRACKETS); i++) {
        if (!g_str_has_suffix(text, BRACKETS[i][1]))
            continue;
        size_t length = strlen(text) - strlen(BRACKETS[i][1]);
        const char *open = g_strrstr_len(text, (gssize)length, BRACKETS[i][0]);
        if (open) {
            *inside = span_trim((Span){open + strlen(BRACKETS[i][0]), text + length});
            return open;
        }
    }
    return NULL;
}

size_t title_length_less_suffix(const char *title)
{
    const char *suffix = title_find_suffix(title, &(Span){0});
    size_t length = suffix ? span_length(span_trim((Span){title, suffix})) : 0;
    return length > 0 ? length : strlen(title);
}

int title_shown_length(const Chart *chart)
{
    return (int)(chart->game == GAME_BMS ? title_length_less_suffix(chart->title)
                                         : strlen(chart->title));
}

#include "chart/names.h"

#include <string.h>

const char *chart_shown_difficulty(const Chart *chart)
{
    const char *name = chart->difficulty, *space = strchr(name, ' ');
    bool has_type =
        chart->game == GAME_STEPMANIA && space && memchr(name, '-', (size_t)(space - name));
    return has_type ? space + 1 : name;
}

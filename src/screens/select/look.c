#include "screens/select/look.h"

#include <stdarg.h>

ShortText look_format(const char *format, ...)
{
    ShortText out;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

ShortText look_count(size_t count, const char *noun)
{
    return look_format("%s %s%s", text_grouped(count).text, noun, count == 1 ? "" : "s");
}

const char *look_chart_name(const Listing *chart)
{
    return *chart->difficulty ? chart->difficulty : "Unnamed chart";
}

Colour look_level_colour(double level)
{
    const double levels_per_colour = 4.5;
    const Colour colours[] = {THEME_GOOD, THEME_ACCENT, THEME_WARNING,
                              THEME_LATE, THEME_ROSE,   THEME_VIOLET};
    const size_t last = G_N_ELEMENTS(colours) - 1;
    return colours[(size_t)fmin(fmax(level / levels_per_colour, 0), (double)last)];
}

Colour look_song_colour(const Listing *chart)
{
    const Colour colours[] = {THEME_ACCENT, THEME_ROSE, THEME_VIOLET, THEME_GOOD, THEME_LATE};
    return colours[g_str_hash(chart->title) % G_N_ELEMENTS(colours)];
}

ShortText look_mods(const RunSetup *setup)
{
    ShortText rate = look_format("%.2f×", setup->rate);
    const char *mods[] = {
        setup->rate != 1 ? rate.text : NULL,
        setup->lane_mod == LANES_MIRRORED ? "mirror" : NULL,
        setup->lane_mod == LANES_SHUFFLED ? "shuffle" : NULL,
        setup->motion_off ? "no motion" : NULL,
        run_setup_is_partial(setup) ? "part" : NULL,
    };
    ShortText out = {""};
    for (size_t i = 0; i < G_N_ELEMENTS(mods); i++)
        if (mods[i])
            out = look_format("%s%s%s", out.text, *out.text ? " · " : "", mods[i]);
    return out;
}

void look_rank(Canvas *canvas, Rect box, double size, const Play *play)
{
    const char *rank = rank_for_accuracy(play->accuracy);
    text_draw_in(
        canvas, rank, box,
        look_aligned(look_text(size, WEIGHT_BLACK, theme_rank_colour(rank)), ALIGN_CENTRE));
}

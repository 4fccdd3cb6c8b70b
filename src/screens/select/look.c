#include "screens/select/look.h"

#include <stdarg.h>
#include <string.h>

void look_draw_right(Canvas *canvas, const char *text, Rect *row, TextStyle style)
{
    rect_cut_right(row, text_draw_in(canvas, text, *row, look_aligned(style, ALIGN_RIGHT)) + 8);
}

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

const char *look_artist(const Listing *chart)
{
    return *chart->artist ? chart->artist : "Unknown artist";
}

const char *look_file_name(const Listing *chart)
{
    const char *path = *chart->member ? chart->member : chart->path, *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    return g_utf8_validate(name, -1, NULL) ? name : "Unnamed chart";
}

char *look_path(const char *path)
{
    size_t home_length = strlen(g_get_home_dir());
    if (!g_str_has_prefix(path, g_get_home_dir()) || path[home_length] != '/')
        return g_filename_display_name(path);
    g_autofree char *rest = g_filename_display_name(path + home_length);
    return g_strconcat("~", rest, NULL);
}

const char *look_chart_name(const Listing *chart)
{
    return *chart->difficulty ? chart->difficulty : look_file_name(chart);
}

const Listing *look_titled(const Song *song, const Listing *chart)
{
    return chart->game != GAME_BMS || strstr(chart->title, song->head->title) ? song->head : chart;
}

const char *look_collection_name(const Collection *collection)
{
    return *collection->name ? collection->name : LOOK_HEART " Favourites";
}

ShortText look_stars(double stars)
{
    return look_format("★ %.2f", stars);
}

// In the order that osu! has them.
Colour look_stars_colour(double stars)
{
    const double first_stars = 1.2, stars_per_colour = 1.05;
    const Colour colours[] = {THEME_ACCENT, THEME_GOOD, THEME_WARNING,
                              THEME_LATE,   THEME_ROSE, THEME_VIOLET};
    const size_t last = G_N_ELEMENTS(colours) - 1;
    double place = fmin(fmax((stars - first_stars) / stars_per_colour, 0), (double)last);
    size_t below = (size_t)place;
    return colour_mix(colours[below], colours[MIN(below + 1, last)], place - (double)below);
}

Colour look_song_colour(const Listing *chart)
{
    const Colour colours[] = {THEME_ACCENT, THEME_ROSE, THEME_VIOLET, THEME_GOOD, THEME_LATE};
    return colours[g_str_hash(chart->title) % G_N_ELEMENTS(colours)];
}

// Passes over those that are NULL.
static ShortText joined(const char *const *parts, size_t count)
{
    ShortText out = {""};
    for (size_t i = 0; i < count; i++)
        if (parts[i])
            out = look_format("%s%s%s", out.text, *out.text ? " · " : "", parts[i]);
    return out;
}

ShortText look_mods(const RunSetup *setup)
{
    ShortText rate = look_format("%.2f×", setup->rate);
    const char *mods[] = {
        setup->rate != 1 ? rate.text : NULL,
        setup->lane_mod == LANES_MIRRORED ? "mirror" : NULL,
        setup->lane_mod == LANES_SHUFFLED ? "shuffle" : NULL,
        setup->motion_off ? "steady" : NULL,
        setup->holds_as_taps ? "taps" : NULL,
        run_setup_is_partial(setup) ? "part" : NULL,
    };
    return joined(mods, G_N_ELEMENTS(mods));
}

ShortText look_marks(const Play *play)
{
    ShortText pauses = look_count(play->pauses, "pause");
    const char *marks[] = {play->stands_in ? "not rejudged" : NULL,
                           play->pauses > 0 ? pauses.text : NULL,
                           play->imported ? "imported" : NULL};
    return joined(marks, G_N_ELEMENTS(marks));
}

ShortText look_date(int64_t unix_seconds, bool with_time)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(unix_seconds);
    g_autofree char *text = time ? g_date_time_format(time, with_time ? "%F  %R" : "%F") : NULL;
    return look_format("%s", text ? text : "");
}

void look_rank(Canvas *canvas, Rect box, double size, const Play *play)
{
    const char *rank = play_rank(play);
    TextStyle style =
        look_aligned(look_text(size, WEIGHT_BLACK, theme_rank_colour(rank)), ALIGN_CENTRE);
    // Etterna's run to five letters.
    style.size = fmin(size, floor(size * box.w / (text_width(canvas, rank, style) + 4)));
    text_draw_in(canvas, rank, box, style);
}

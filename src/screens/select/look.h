// look.h: the small pieces that every part of song select draws alike.
#ifndef SCREENS_SELECT_LOOK_H
#define SCREENS_SELECT_LOOK_H

#include "draw/widgets.h"
#include "library/catalog.h"
#include "library/collections.h"
#include "store/play.h"

static inline TextStyle look_text(double size, Weight weight, Colour colour)
{
    return (TextStyle){.size = size, .weight = weight, .colour = colour};
}

static inline TextStyle look_aligned(TextStyle style, Align align)
{
    style.align = align;
    return style;
}

#define LOOK_HEART "♥"

// Draws at the right of the row, and takes that room and a gap off it.
void look_draw_right(Canvas *canvas, const char *text, Rect *row, TextStyle style);

ShortText look_format(const char *format, ...) PRINTF_LIKE(1);

// "1 song", "12,000 songs".
ShortText look_count(size_t count, const char *noun);

const char *look_artist(const Listing *chart);
const char *look_file_name(const Listing *chart);

// With "~" for the home folder. Free it with g_free.
char *look_path(const char *path);

// Its difficulty, or with none the name of its file.
const char *look_chart_name(const Listing *chart);

// The song's head, unless the chart is a BMS that was retitled past recognition: then the chart.
const Listing *look_titled(const Song *song, const Listing *chart);

const char *look_collection_name(const Collection *collection);

// "★ 4.52".
ShortText look_stars(double stars);

// From blue for a beginner's chart to violet for the hardest.
Colour look_stars_colour(double stars);

// A song's own colour, for when it has no picture.
Colour look_song_colour(const Listing *chart);

// "1.25× · mirror"; empty for the chart as written.
ShortText look_mods(const RunSetup *setup);

// "2 pauses · imported": what there is to know of a play besides its mods. It may be empty.
ShortText look_marks(const Play *play);

ShortText look_date(int64_t unix_seconds, bool with_time);

void look_rank(Canvas *canvas, Rect box, double size, const Play *play);

#endif

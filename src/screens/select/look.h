// look.h: the small pieces that every part of song select draws alike.
#ifndef SCREENS_SELECT_LOOK_H
#define SCREENS_SELECT_LOOK_H

#include "draw/widgets.h"
#include "library/listing.h"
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

ShortText look_format(const char *format, ...) PRINTF_LIKE(1);

// "1 song", "12,000 songs".
ShortText look_count(size_t count, const char *noun);

const char *look_chart_name(const Listing *chart);

// From green for a beginner's chart to violet for the hardest.
Colour look_level_colour(double level);

// A song's own colour, for when it has no picture.
Colour look_song_colour(const Listing *chart);

// "1.25× · mirror"; empty for the chart as written.
ShortText look_mods(const RunSetup *setup);

void look_rank(Canvas *canvas, Rect box, double size, const Play *play);

#endif

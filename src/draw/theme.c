#include "draw/theme.h"

Colour theme_grade_colour(Grade grade)
{
    const Colour colours[GRADE_COUNT] = {
        [GRADE_PERFECT] = RGB(0xa9ecff), [GRADE_GREAT] = THEME_WARNING, [GRADE_GOOD] = THEME_GOOD,
        [GRADE_OKAY] = RGB(0x6f9bff),    [GRADE_BAD] = RGB(0xc58bf2),   [GRADE_MISS] = THEME_DANGER,
        [GRADE_MINE] = RGB(0xff7a45),
    };
    return colours[grade];
}

Colour theme_rank_colour(const char *rank)
{
    switch (rank[0]) {
    case 'S':
        return theme_grade_colour(rank[1] ? GRADE_PERFECT : GRADE_GREAT);
    case 'A':
        return theme_grade_colour(GRADE_GOOD);
    case 'B':
        return theme_grade_colour(GRADE_OKAY);
    case 'C':
        return theme_grade_colour(GRADE_BAD);
    default:
        return theme_grade_colour(GRADE_MISS);
    }
}

#include "draw/theme.h"

#define FINEST_DIVISION 48

Colour theme_grade_colour(Grade grade)
{
    const Colour colours[GRADE_COUNT] = {
        [GRADE_PERFECT] = RGB(0xa9ecff), [GRADE_GREAT] = THEME_WARNING, [GRADE_GOOD] = THEME_GOOD,
        [GRADE_OKAY] = RGB(0x6f9bff),    [GRADE_BAD] = RGB(0xc58bf2),   [GRADE_MISS] = THEME_DANGER,
        [GRADE_MINE] = RGB(0xff7a45),
    };
    return colours[grade];
}

Colour theme_division_colour(int division, bool colour_blind_safe)
{
    // Red, blue, purple and yellow come in the order that players know from other games.
    static const Colour USUAL[FINEST_DIVISION + 1] = {
        [0] = RGB_INIT(0xb4bbd4),  [1] = RGB_INIT(0xff5d6c),  [2] = RGB_INIT(0x4f9dff),
        [3] = RGB_INIT(0xb07cff),  [4] = RGB_INIT(0xffd84f),  [6] = RGB_INIT(0xff8fd0),
        [8] = RGB_INIT(0xff9a45),  [12] = RGB_INIT(0x4fe8ee), [16] = RGB_INIT(0x62e67f),
        [5] = RGB_INIT(0xc4e04a),  [7] = RGB_INIT(0xc99b6d),  [9] = RGB_INIT(0x7a74f0),
        [24] = RGB_INIT(0x2fb3a3), [32] = RGB_INIT(0xffd9b8), [48] = RGB_INIT(0xe04fe0)};
    static const Colour SAFE[FINEST_DIVISION + 1] = {
        [0] = RGB_INIT(0x8c8c8c), [1] = RGB_INIT(0xd55e00),  [2] = RGB_INIT(0x56b4e9),
        [3] = RGB_INIT(0xcc79a7), [4] = RGB_INIT(0xf0e442),  [6] = RGB_INIT(0x0072b2),
        [8] = RGB_INIT(0xf2f2f2), [12] = RGB_INIT(0x009e73), [16] = RGB_INIT(0xe69f00)};
    const Colour *colours = colour_blind_safe ? SAFE : USUAL;
    return colours[colours[division].a > 0 ? division : 0];
}

Colour theme_lamp_colour(Lamp lamp)
{
    const Colour colours[LAMP_COUNT] = {THEME_BORDER, THEME_DANGER, THEME_GOOD, THEME_ACCENT,
                                        THEME_WARNING};
    return colours[lamp];
}

Colour theme_rank_colour(const char *rank)
{
    // Etterna's ladder of As runs past the others' S.
    if (rank[0] == 'A' && rank[1])
        return theme_grade_colour(rank[2] ? GRADE_PERFECT : GRADE_GREAT);
    switch (rank[0]) {
    case 'X':
        return THEME_WHITE;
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

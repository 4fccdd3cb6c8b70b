#include "store/bindings.h"

// The left hand's keys from the outside in, then the right hand's from the inside out, by the
// names they have on a US keyboard. An odd number of lanes adds the space bar between them.
static const char *const TWO_HANDS[LIMIT_LANES / 2 + 1] = {
    "",           "fj",           "dfjk",           "sdfjkl",           "asdfjkl;",
    "asdfvnjkl;", "asdfcvnmjkl;", "asdfxcvnm,jkl;", "asdfzxcvnm,.jkl;", "asdfgzxcvnm,.hjkl;",
};

// In SDL's numbering.
enum { PAD_A, PAD_B, PAD_X, PAD_Y, PAD_L = 9, PAD_R, PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT };

// The same for a controller, whose middle lane is A.
#define PAD_MOST_LANES 9
static const int TWO_THUMBS[PAD_MOST_LANES / 2 + 1][PAD_MOST_LANES] = {
    {0},
    {PAD_LEFT, PAD_B},
    {PAD_LEFT, PAD_UP, PAD_Y, PAD_B},
    {PAD_LEFT, PAD_UP, PAD_RIGHT, PAD_X, PAD_Y, PAD_B},
    {PAD_L, PAD_LEFT, PAD_UP, PAD_RIGHT, PAD_X, PAD_Y, PAD_B, PAD_R},
};

static int scancode_of(char key)
{
    switch (key) {
    case ' ':
        return 44;
    case ';':
        return 51;
    case ',':
        return 54;
    case '.':
        return 55;
    default:
        return 4 + key - 'a';
    }
}

Bindings bindings_default(int lanes)
{
    Bindings bindings;
    for (int lane = 0; lane < LIMIT_LANES; lane++)
        bindings.keys[lane] = bindings.buttons[lane] = UNBOUND;

    int half = lanes / 2;
    for (int lane = 0, next = 0; lane < lanes; lane++) {
        bool middle = lanes % 2 == 1 && lane == half;
        bindings.keys[lane] = middle ? scancode_of(' ') : scancode_of(TWO_HANDS[half][next]);
        if (lanes <= PAD_MOST_LANES)
            bindings.buttons[lane] = middle ? PAD_A : TWO_THUMBS[half][next];
        next += !middle;
    }
    return bindings;
}

int bindings_lane_of(const int codes[LIMIT_LANES], int lanes, int code)
{
    for (int lane = 0; lane < lanes && code != UNBOUND; lane++)
        if (codes[lane] == code)
            return lane;
    return UNBOUND;
}

int bindings_assign(int codes[LIMIT_LANES], int lanes, int lane, int code)
{
    int other = code == UNBOUND ? UNBOUND : bindings_lane_of(codes, lanes, code);
    if (other != UNBOUND)
        codes[other] = codes[lane];
    codes[lane] = code;
    return other == lane ? UNBOUND : other;
}

// header.c: the game's name, and the choices of order and filter.
#include "screens/select/look.h"
#include "screens/select/state.h"

#define CHOICE_WIDTH 162.0
#define KEYCAP_ROOM 38.0

static const char *const SORT_LABELS[SORT_COUNT] = {
    "By title", "By artist", "By level", "By length", "By BPM", "Newest first", "Last played"};
static const char *const FILTER_LABELS[SHOW_COUNT] = {"All songs", "Played", "Not played",
                                                      "Unreadable"};

// Takes its room off the right of the row. Its key steps it on, and with Shift back.
static bool choice(Ui *ui, Rect *row, SDL_Keycode key, int *chosen, const char *const *names,
                   int count)
{
    int before = *chosen;
    int steps = ui_key(ui, key) - ui_key_with(ui, key, KMOD_SHIFT);
    *chosen = (*chosen + steps + count) % count;
    ui_choice(ui, rect_cut_right(row, CHOICE_WIDTH), chosen, names, count);
    Rect cap = rect_cut_right(row, KEYCAP_ROOM);
    ui_keycap(ui, (Point){cap.x, rect_centre(cap).y}, SDL_GetKeyName(key));
    rect_cut_right(row, THEME_GAP);
    return *chosen != before;
}

// Offers only the numbers of lanes that some chart has.
static bool lanes_choice(Select *select, Rect *row)
{
    uint32_t offered = library_catalog(select->library)->lane_counts | 1u << select->query.lanes;
    ShortText labels[LIMIT_LANES + 1];
    const char *names[LIMIT_LANES + 1] = {"Any keys"};
    int lanes[LIMIT_LANES + 1] = {0}, count = 1, chosen = 0;
    for (int number = 1; number <= LIMIT_LANES; number++) {
        if (!(offered >> number & 1))
            continue;
        chosen = number == select->query.lanes ? count : chosen;
        labels[count] = look_count((size_t)number, "key");
        names[count] = labels[count].text;
        lanes[count++] = number;
    }
    bool changed = choice(select->context->ui, row, SDLK_F7, &chosen, names, count);
    select->query.lanes = lanes[chosen];
    return changed;
}

// Three notes on their way down to the line.
static void draw_name(Canvas *canvas, Rect area)
{
    Rect mark = rect_around(rect_centre(rect_cut_left(&area, 34)), 34, 30);
    const Colour colours[] = {THEME_ACCENT, THEME_ROSE, THEME_VIOLET};
    const double drops[] = {1, 19, 9};
    for (int i = 0; i < 3; i++)
        canvas_rounded(canvas, (Rect){mark.x + 12 * i, mark.y + drops[i], 10, 7}, 2, colours[i]);
    canvas_rect(canvas, (Rect){mark.x, mark.y + 27, mark.w, 2}, THEME_TEXT);
    rect_cut_left(&area, THEME_GAP);
    TextStyle style = look_text(TYPE_HEADING, WEIGHT_BLACK, THEME_TEXT);
    style.tracking = 0.14;
    text_draw_in(canvas, "NOTEFALL", area, style);
}

void header_frame(Select *select, Rect area)
{
    Ui *ui = select->context->ui;
    int filter = (int)select->query.filter, sort = (int)select->query.sort;
    bool changed = choice(ui, &area, SDLK_F8, &filter, FILTER_LABELS, SHOW_COUNT);
    changed |= lanes_choice(select, &area);
    changed |= choice(ui, &area, SDLK_F6, &sort, SORT_LABELS, SORT_COUNT);
    select->query.filter = (SongFilter)filter;
    select->query.sort = (SongSort)sort;
    if (changed)
        songs_query(select);
    draw_name(select->context->canvas, area);
}

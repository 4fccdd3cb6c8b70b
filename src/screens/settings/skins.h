// skins.h: what the Skin page has besides its rows: the list of skins, and the chosen one's faults.
#ifndef SCREENS_SETTINGS_SKINS_H
#define SCREENS_SETTINGS_SKINS_H

#include "screens/screen.h"

// Start from a zeroed one.
typedef struct {
    GPtrArray *paths, *names; // The game's own look is first, with an empty path.
    List list, faults;
    Layout layout; // For the sample. It has no lanes until one is picked.
} SkinsPage;

// The skins are looked for again when the page is next shown.
void skins_page_close(SkinsPage *page);

// Takes all that the rows can spare off the top of the area.
void skins_page_show(SkinsPage *page, Context *context, Rect *area, double rows_height);

// The control of the page's first row, which steps through the list.
bool skins_page_show_choice(SkinsPage *page, Context *context, Rect rect);

// Takes a strip of buttons off the bottom of the sample's area, and returns the layout to show.
Layout skins_page_pick_layout(SkinsPage *page, Ui *ui, Rect *area, Layout usual);

// What a skin is called in lists. Free it with g_free.
char *skin_label(const char *path);

#endif

#include "screens/editor/snap_menu.h"

#include "author/snap.h"

ShortText snap_menu_name(int division)
{
    ShortText name;
    g_snprintf(name.text, sizeof name.text, "1/%d", division);
    return name;
}

void snap_menu_button(Ui *ui, Rect rect, const char *label, int *division)
{
    int chosen = ui_menu_choice(ui, division);
    if (chosen >= 0)
        *division = SNAP_DIVISIONS[chosen];
    if (!ui_action_button(ui, rect, (UiAction){label, .help = "Choose the snap"}))
        return;
    ShortText names[SNAP_DIVISION_COUNT];
    UiAction items[SNAP_DIVISION_COUNT];
    for (int i = 0; i < SNAP_DIVISION_COUNT; i++) {
        names[i] = snap_menu_name(SNAP_DIVISIONS[i]);
        items[i] = (UiAction){names[i].text, .lit = SNAP_DIVISIONS[i] == *division};
    }
    ui_menu_open(ui, division, (Point){rect.x, rect.y + rect.h}, items, SNAP_DIVISION_COUNT);
}

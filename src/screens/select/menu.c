// menu.c: the menus of what can be done with the selected chart, and with the whole list.
#include <SDL_misc.h>

#include "screens/select/state.h"

void menu_open(Select *select, Point at)
{
    const Listing *chart = selected_chart(select);
    const Play *best = chart ? records_best(select, chart) : NULL;
    const UiAction rule = {0};
    const UiAction items[] = {
        action_if(SELECT[SELECT_PLAY], chart),
        action_if(SELECT[SELECT_PREVIEW], chart),
        action_as(SELECT[SELECT_MODS], "Rate and mods…"),
        action_if(action_lit(SELECT[SELECT_TARGET], chart && select->chart_target > 0), chart),
        rule,
        action_if(action_as(SELECT[SELECT_SCORES], "Scores and replays…"), chart),
        action_if(SELECT[SELECT_EXPORT], best),
        action_if(SELECT[SELECT_DELETE], best),
        action_if(SELECT[SELECT_UNDO], select->deleted.count > 0),
        rule,
        action_if(
            action_lit(SELECT[SELECT_FAVOURITE], chart && collect_is_favourite(select, chart)),
            chart),
        action_if(SELECT[SELECT_COLLECT], chart),
        rule,
        action_if(SELECT[SELECT_EDIT], chart),
        action_if(SELECT[SELECT_OPEN_FOLDER], browser_selected(&select->browser)),
        rule,
        SELECT[SELECT_MAIN_MENU],
    };
    ui_menu_open(select->context->ui, select, at, items, G_N_ELEMENTS(items));
}

void menu_open_main(Select *select, Point at)
{
    const UiAction rule = {0};
    const UiAction items[] = {
        SELECT_LISTS[SELECT_SORT],
        SELECT_LISTS[SELECT_KEYS],
        SELECT_LISTS[SELECT_FILTER],
        action_as(SELECT[SELECT_MODS], "Rate and mods…"),
        action_as(SELECT[SELECT_RANDOM], "A song at random"),
        rule,
        SELECT[SELECT_ADD_FOLDER],
        SELECT[SELECT_RESCAN],
        SELECT[SELECT_IMPORT],
        SELECT[SELECT_NEW_CHART],
        rule,
        action_as(SELECT[SELECT_SETTINGS], "Settings…"),
        SELECT[SELECT_HELP],
    };
    ui_menu_open(select->context->ui, select, at, items, G_N_ELEMENTS(items));
}

void menu_open_folder(Select *select)
{
    const Listing *listing = browser_selected(&select->browser);
    if (!listing)
        return;
    // A path within a pack has no folder on the disk.
    bool on_disk = g_file_test(listing->path, G_FILE_TEST_EXISTS);
    g_autofree char *folder = g_path_get_dirname(on_disk ? listing->path : listing->file);
    g_autofree char *address = g_filename_to_uri(folder, NULL, NULL);
    g_autofree char *name = g_filename_display_name(folder);
    if (address && SDL_OpenURL(address) == 0)
        ui_toast(select->context->ui, TOAST_INFO, "Opening %s", name);
    else
        ui_toast(select->context->ui, TOAST_WARNING, "No file manager would open %s", name);
}

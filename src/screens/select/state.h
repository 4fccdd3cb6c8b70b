// state.h: what the parts of song select share.
#ifndef SCREENS_SELECT_STATE_H
#define SCREENS_SELECT_STATE_H

#include "library/browser.h"
#include "library/library.h"
#include "screens/screen.h"
#include "screens/select/loader.h"
#include "screens/shared/practice_panel.h"

#define DETAILS_PADDING 24.0

typedef enum { PANEL_NONE, PANEL_SCORES, PANEL_QUIT } Panel;

typedef struct {
    Context *context;
    Loader *loader;

    Library *library;
    ScanProgress progress;
    double scan_started_ms;
    Paths scanned_folders;  // The player's, as they were at the last scan.
    FileStamp folder_stamp; // Of the selected song's folder, when another screen opened.
    char *sought_path;      // Just added, and to be selected once it is found.
    bool seeking_last_chart;

    TextField search;
    Query query;
    Browser browser;
    GHashTable *plays; // From a chart's hash to its Plays, filled as they are asked for.
    GHashTable *parts; // From one of those plays to its songs_players_part, likewise.
    RunSetup setup;

    const Listing *shown;   // Selected in the last frame,
    double shown_ms;        // and since when.
    double chart_offset_ms; // Its own.
    const Listing *heard;   // Whose music was last started, or found wanting.
    Error music_problem;    // Empty if it plays.
    Picture *cover;         // Stays until the next has loaded.
    double cover_ms;

    List song_list;
    size_t first_chip;
    Panel panel;
    PracticePanel practice;
    List score_list;
} Select;

// songs.c: which songs there are, and their scores.
void songs_open(Select *select);
void songs_close(Select *select);
void songs_scan(Select *select);
void songs_scan_if_changed(Select *select);
void songs_add_path(Select *select, const char *path);
void songs_update(Select *select);
void songs_query(Select *select);
void songs_show_all(Select *select);
void songs_reload_scores(Select *select);
const Plays *songs_plays(Select *select, const Listing *chart);
// One of those plays without any notes that autoplay had; NULL if that takes a replay that is gone.
const Play *songs_players_part(Select *select, const Listing *chart, const Play *play);

// What a part of the screen asks for when it is clicked.
typedef enum {
    ACTION_NONE,
    ACTION_PLAY,
    ACTION_PREVIEW,
    ACTION_PRACTICE,
    ACTION_SCORES,
    ACTION_SETTINGS,
    ACTION_ADD_FOLDER,
} Action;

// header.c, rows.c and details.c: the three parts of the screen.
void header_frame(Select *select, Rect area);
Action rows_frame(Select *select, Rect area);
Action details_frame(Select *select, Rect area);

// banner.c and chips.c: parts of the details.
Action banner_frame(Select *select, const Listing *chart, Rect area);
Action chips_frame(Select *select, Rect row);

// history.c
Transition history_panel(Select *select, const Listing *chart);

#endif

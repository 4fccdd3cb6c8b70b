// state.h: what the parts of song select share.
#ifndef SCREENS_SELECT_STATE_H
#define SCREENS_SELECT_STATE_H

#include "library/browser.h"
#include "library/collections.h"
#include "library/intake.h"
#include "library/library.h"
#include "screens/screen.h"
#include "screens/select/actions.h"
#include "screens/select/loader.h"
#include "screens/shared/practice_panel.h"
#include "screens/shared/target_panel.h"

#define DETAILS_PADDING 24.0
#define CHART_ROW_HEIGHT 34.0

typedef enum { PANEL_NONE, PANEL_SCORES, PANEL_COLLECTIONS, PANEL_QUIT } Panel;

typedef struct {
    const Listing *chart; // It may leave the list of songs while the panel is open.
    List list;
    TextField name;
    int whole_song; // Or else only the chart.
    bool renaming, deleting;
} CollectPanel;

typedef struct {
    const Listing *chart;
    RuleSet rules;
    Plays plays;
    bool loaded;
    List list;
} HistoryPanel;

typedef struct {
    Intake *intake;
    IntakeProgress progress;
    double caught_up_scan_ms; // When the scan began whose charts old plays were last judged by.
    // These wait for the scan.
    bool wants_import;
    Paths to_import;
    Play dropped;
} Replays;

typedef struct {
    char *replay_path;
    ChartHash hash;
} DeletedPlay;

typedef struct {
    Context *context;
    Loader *loader;

    Library *library;
    ScanProgress progress;
    double scan_started_ms;
    Paths scanned_folders;  // The player's, as they were at the last scan.
    FileStamp stamp_around; // Of the selected chart, when another screen opened.
    char *sought_path;      // Just added, and to be selected once it is found.
    char *dropped_song;     // For a new chart, until the next frame.
    bool seeking_last_chart;

    TextField search;
    Query query;
    Browser browser;
    Collections collections;
    GHashTable *plays;          // From a Listing to its Plays, filled as they are asked for.
    ARRAY(DeletedPlay) deleted; // Those that can be brought back, the latest last.
    Replays replays;
    RunSetup setup;

    const Listing *shown;                 // Selected in the last frame,
    double shown_ms;                      // and since when.
    double chart_offset_ms, chart_target; // Its own.
    const Listing *heard;                 // Whose music was last started, or found wanting.
    Error music_problem;                  // Empty if it plays.
    Picture *cover;                       // Stays until the next has loaded.
    double cover_ms;

    SelectAction asked; // By a click in this frame.
    int asked_rate_steps;
    List song_list, chart_list;
    size_t listed_place;     // Of the song that was selected when the list was last drawn.
    bool pack_folded;        // The selected song's, until the selection moves.
    bool clicked_pack;       // And no song since.
    const Song *listed_song; // Whose charts that list was last for.
    Panel panel;
    PracticePanel practice;
    CollectPanel collect;
    ActionSheet help;
    HistoryPanel history;
    TargetPanel target;
} Select;

// NULL if nothing, or a problem, is selected.
static inline const Listing *selected_chart(const Select *select)
{
    const Listing *listing = browser_selected(&select->browser);
    return listing && !*listing->problem ? listing : NULL;
}

// Holds as taps is no mod of a chart that has none.
static inline RunSetup setup_for_chart(const Select *select, const Listing *chart)
{
    RunSetup setup = select->setup;
    setup.holds_as_taps &= chart->holds > 0;
    return setup;
}

// songs.c: which songs there are, and which of them are listed.
void songs_open(Select *select);
void songs_close(Select *select);
void songs_scan(Select *select);
void songs_scan_if_changed(Select *select);
void songs_add_path(Select *select, const char *path);
void songs_update(Select *select);
void songs_query(Select *select);
bool songs_are_filtered(const Select *select);
void songs_show_all(Select *select);

// records.c: their scores.
void records_open(Select *select);
void records_close(Select *select);
void records_reload(Select *select);
// All of these go by the rules in use, and last until the next reload.
RuleSet records_rules(const Select *select, const Listing *chart);
Lamp records_lamp(const Select *select, const Listing *chart);
const Plays *records_plays(Select *select, const Listing *chart);
const Play *records_best(Select *select, const Listing *chart); // For the rate and mods, or NULL.
void records_export(Select *select, const Listing *chart, const Play *play);
// These two count as a reload.
void records_delete(Select *select, const Play *play);
void records_undo_delete(Select *select);

// replays.c: replays from outside, and the judging of plays that lack their results.
void replays_open(Select *select);
void replays_close(Select *select); // Before songs_close.
void replays_import(Select *select);
bool replays_take_path(Select *select, const char *path); // False if it is not a replay's.
Transition replays_update(Select *select);
bool replays_progress(const Select *select, ShortText *text, double *fraction); // False if idle.

// top_bar.c, rows.c and details.c: the three parts of the screen.
void top_bar_frame(Select *select, Rect area);
void rows_frame(Select *select, Rect area);
void details_frame(Select *select, Rect area);

// song_row.c, banner.c and charts.c: parts of those.
void song_row_draw(Select *select, size_t song, Rect row);
void banner_frame(Select *select, const Listing *chart, Rect area);
void charts_frame(Select *select, Rect area);

// menu.c
void menu_open(Select *select, Point at);
void menu_open_main(Select *select, Point at);
void menu_open_folder(Select *select);

// collect.c
bool collect_is_favourite(const Select *select, const Listing *chart);
void collect_toggle_favourite(Select *select, const Listing *chart);
void collect_panel(Select *select);

// history.c, and progress.c for its graph, where a click selects a play.
void history_open(Select *select, const Listing *chart);
Transition history_panel(Select *select);
void progress_frame(Ui *ui, const Plays *plays, size_t *selected, Rect area);
// A small graph of the latest plays that can be compared with this one.
void progress_sketch(Canvas *canvas, const Plays *plays, const Play *best, Rect area);

#endif

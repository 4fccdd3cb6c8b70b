// request.h: how one screen asks for another without knowing it.
#ifndef SCREENS_REQUEST_H
#define SCREENS_REQUEST_H

#include "play/stakes.h"

typedef enum {
    SCREEN_SELECT,
    SCREEN_PLAY,
    SCREEN_PREVIEW,
    SCREEN_EDITOR,
    SCREEN_NEW_CHART,
    SCREEN_RESULTS,
    SCREEN_SETTINGS,
    SCREEN_CALIBRATION,
    SCREEN_COUNT
} ScreenId;

// What to play or preview. Start from chart_request_make.
typedef struct {
    char *path;
    size_t chart_index;
    RunSetup setup;
    double start_ms; // NAN: from the lead-in.
    bool paused;
    char *replay_path; // NULL: autoplay, or the player.
    bool keeps_rules;  // Those in `setup` hold, in place of the player's or the replay's own.
    double speed;      // NAN: the player's own.
    double loop_from_ms, loop_to_ms; // NAN: no loop.
} ChartRequest;

// A play that is over, and has been stored if it could be.
typedef struct {
    Chart *chart; // From g_new, as is the run, so that the run's pointer to it holds.
    Run *run;
    char *replay_path; // NULL if the play was not stored,
    char *store_error; // and then this says why, if something went wrong.
    bool recalled;     // From the scores, and not just played.
    Ending lost_to;    // ENDS_NEVER unless it has just been stopped.
} FinishedPlay;

typedef struct {
    int lanes;        // Whose keys are shown first; 0 for four.
    uint32_t scratch; // As in a Chart.
    bool adds_folder; // Only asks for a song folder, and goes back.
} SettingsRequest;

// A request owns all that it points to. What does not concern its screen stays zero.
typedef struct {
    ScreenId screen;
    char *path;          // Select: a file or folder to add. New chart: its song. Or NULL.
    ChartRequest chart;  // Play, preview and the editor. For results, what was played.
    FinishedPlay played; // Results.
    SettingsRequest settings;
    bool checks_timing; // The editor: begin on the Timing page.
} Request;

// Screens form a stack. Those beneath the top are kept as they were left.
typedef enum {
    TRANSITION_STAY,
    TRANSITION_PUSH,    // The new screen comes back to this one.
    TRANSITION_REPLACE, // The new screen takes this one's place.
    TRANSITION_BACK,    // From the first screen, this ends the program.
    TRANSITION_QUIT,
} TransitionKind;

typedef struct {
    TransitionKind kind;
    Request request;
} Transition;

#define STAY ((Transition){.kind = TRANSITION_STAY})
#define GO_BACK ((Transition){.kind = TRANSITION_BACK})
// As in GO_PUSH(.screen = SCREEN_PLAY, .chart = chart_request_make(path, 0)).
#define GO_PUSH(...) ((Transition){.kind = TRANSITION_PUSH, .request = {__VA_ARGS__}})
#define GO_REPLACE(...) ((Transition){.kind = TRANSITION_REPLACE, .request = {__VA_ARGS__}})

// The whole chart from its start, with no mods. Copies the path.
ChartRequest chart_request_make(const char *path, size_t chart_index);
ChartRequest chart_request_copy(const ChartRequest *request);
void chart_request_free(ChartRequest *request);

// Moves the contents out, leaving nothing to free.
Request request_take(Request *request);
void request_free(Request *request);

#endif

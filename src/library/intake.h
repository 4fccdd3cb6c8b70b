// intake.h: judges replays beside their charts on a thread of its own, so that song select only
// ever reads stored results. They are plays that have none yet, and osu!'s, which it imports.
#ifndef LIBRARY_INTAKE_H
#define LIBRARY_INTAKE_H

#include "library/catalog.h"
#include "store/folder.h"

typedef struct Intake Intake; // Its functions are for one thread.

typedef enum { INTAKE_IDLE, INTAKE_CATCHING_UP, INTAKE_MATCHING, INTAKE_IMPORTING } IntakeStage;

typedef struct {
    IntakeStage stage;
    size_t done, total;
} IntakeProgress;

// What became of the .osr files of an import.
typedef struct {
    size_t imported, known, without_chart, of_other_modes, refused;
    Error first_refusal;
    Error failure; // Empty unless the import could not go on.
} ImportReport;

Intake *intake_open(const char *user_folder);
// Stops after the replay in hand, and keeps all that is done. Close it before the library.
void intake_close(Intake *intake);

// These return at once, and run in turn. They keep the catalog's listings, but not the catalog.
void intake_catch_up(Intake *intake, const Catalog *catalog);
// Takes the .osr files that lie directly in these folders, and those of any osu! that one is in.
void intake_import(Intake *intake, const Catalog *catalog, const Paths *folders);

void intake_set_paused(Intake *intake, bool paused);

// Returns whether scores.db has changed since the last call.
bool intake_update(Intake *intake, IntakeProgress *progress);

// True, once, for each import that has ended.
bool intake_take_report(Intake *intake, ImportReport *report);

#endif

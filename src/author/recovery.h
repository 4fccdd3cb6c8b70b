// recovery.h: keeps a copy of unsaved edits, to offer them back if the program is killed.
//
// A chart's recovery file is named by a hash of its path and by the run that owns it, since two
// windows may have one chart open. Its first line is JSON, as
// {"format": 1, "path": "/songs/a.json", "chart": 0, "saved_bytes": 512}. The chart as it was last
// saved follows in that many bytes, and then the chart as edited, so that the edits can be merged
// into a file that has changed since.
#ifndef AUTHOR_RECOVERY_H
#define AUTHOR_RECOVERY_H

#include "author/document.h"

#define RECOVERY_FORMAT 1

typedef struct RecoveryWrite RecoveryWrite;

typedef struct {
    char *folder;
    char *path;   // Of the file that holds this document's edits, or NULL if none does.
    bool offered; // That file is an earlier run's, and waits for recovery_accept or _decline.
    unsigned revision;
    double due_ms; // NAN if the file is up to date.
    RecoveryWrite *write;
} Recovery;

// Looks for edits that were left behind. The folder is made when it is needed.
void recovery_start(Recovery *recovery, const char *folder, const Document *document);

// A file that cannot be used is renamed, and the error says to what.
bool recovery_accept(Recovery *recovery, Document *document, Error *err);
void recovery_decline(Recovery *recovery);

// Call it often. Edits are written within a second, on a thread, and the file is removed once there
// are none. Fails once for each write that did.
bool recovery_update(Recovery *recovery, const Document *document, double now_ms, Error *err);

// Edits that are still unsaved are kept for the next time.
void recovery_stop(Recovery *recovery, const Document *document);

#endif

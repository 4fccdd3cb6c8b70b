// entry.h: what a tree is made of.
#ifndef BASE_TREE_ENTRY_H
#define BASE_TREE_ENTRY_H

#include <glib.h>

#include "base/tree.h"
#include "base/tree/archive.h"

#define LOCK_FOR_BLOCK(tree)                                                                       \
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&(tree)->mutex)

typedef struct {
    GMutex mutex; // Over the archive, and over entries and indexes as they are added.
    TreeEntries entries, members;
    Archive *archive; // NULL on disk.
    Bytes packed;     // The archive's bytes, if it is within another.
    char *path;       // Of the top, on disk.
    char *fence;      // The real path of a confined folder, ending in a slash.
    TreeEntry *root;  // "/", once a name has asked for it.
} Tree;

// Made when a name is first not found as written, or the folder is listed.
typedef struct {
    TreeEntries all;
    GHashTable *by_key;       // Entries.
    GHashTable *by_extension; // TreeEntries, by the extension in lower case.
} Index;

struct TreeEntry {
    Tree *tree;
    TreeEntry *parent;
    char *name;
    char *key; // Set by the parent's index.
    bool is_member;
    size_t member;
    GHashTable *children; // By exact name. On disk, only those met so far.
    Index *index;
};

// The tree owns it. The parent is NULL for a top.
TreeEntry *entry_add(Tree *tree, TreeEntry *parent, const char *name);

// The child with exactly this name, if it has been met.
TreeEntry *entry_known_child(const TreeEntry *folder, const char *name);

// Where a step that is not a name leads in a tree that cannot be left; else NULL.
TreeEntry *entry_step_in_place(TreeEntry *folder, const char *step);

// With links resolved, and a slash at its end; NULL if it leads nowhere. Free it with g_free.
char *tree_real_path(const char *path);

#endif

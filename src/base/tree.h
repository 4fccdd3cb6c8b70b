// tree.h: a folder or a zip file, opened once, in which names are found through an index.
//
//     TreeEntry *top = tree_open(path, TREE_CONFINED, err);
//     TreeEntry *picture = tree_find(top, "Notes\\Blue.PNG");
//     bool read = picture && tree_read(picture, SIZE_MAX, &bytes, err);
//     tree_close(top);
//
// Entries last until the tree is closed, and any number of threads may use them. A folder on disk
// is listed at most once, so open it again to see what has changed. Errors name no file.
#ifndef BASE_TREE_H
#define BASE_TREE_H

#include "base/array.h"
#include "base/file.h"

// A file or a folder.
typedef struct TreeEntry TreeEntry;
typedef ARRAY(TreeEntry *) TreeEntries;

// Whether "..", absolute names and links may lead out of a folder. Nothing leads out of a zip.
typedef enum { TREE_OPEN_ENDED, TREE_CONFINED } TreeReach;

// The top of a folder or of a zip; NULL on failure.
TreeEntry *tree_open(const char *path, TreeReach reach, Error *err);

// The top of a new tree, for a zip that is a file of another tree. One within a zip is unpacked
// into memory, and may outlive its holder.
TreeEntry *tree_open_zip(TreeEntry *file, Error *err);

// A path may run on through zips, as "packs/sets.zip/one.osz/hard.osu" does. This gives the part
// that names the first of them, to free with g_free; NULL for an ordinary path.
char *tree_zip_on_way(const char *path);

// The entry at the end of such a path, in a new tree; NULL on failure.
TreeEntry *tree_open_member(const char *path, Error *err);

// Closes the tree that the entry, which may be NULL, belongs to.
void tree_close(TreeEntry *entry);

// Follows a name from a folder, as Windows or macOS would: in any letter case or Unicode form,
// and with either slash. An exact match comes first. NULL if there is nothing.
TreeEntry *tree_find(TreeEntry *folder, const char *name);

// The same for one step, in whose name a backslash is an ordinary character.
TreeEntry *tree_child(TreeEntry *folder, const char *name);

// What a folder holds, in order of name without regard to case, and without hidden entries. With
// an extension, such as ".ogg", only the names that have it.
const TreeEntries *tree_list(TreeEntry *folder, const char *extension);

// Every file of the entry's zip, in the zip's order. Empty for a tree on disk.
const TreeEntries *tree_members(const TreeEntry *entry);

// The last part of its path: UTF-8 in a zip, and on disk as it is there. The top is named after
// the folder or the zip.
const char *tree_name(const TreeEntry *entry);
TreeEntry *tree_parent(const TreeEntry *entry); // NULL for the top.
bool tree_is_packed(const TreeEntry *entry);
bool tree_is_folder(const TreeEntry *entry);

// Its path on disk, or from the top of its zip. Free it with g_free.
char *tree_path(const TreeEntry *entry);

// Fails for all but a regular file. A zip is held to the size that it states.
bool tree_size(const TreeEntry *file, size_t *size, Error *err);

// Reads the file, or only its start if it is longer than `most`.
bool tree_read(const TreeEntry *file, size_t most, Bytes *out, Error *err);

#endif

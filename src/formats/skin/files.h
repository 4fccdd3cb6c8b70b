// files.h: where skins are, and where a skin's files are. A skin is a folder or a zip of one, out
// of which none of its names can lead.
#ifndef FORMATS_SKIN_FILES_H
#define FORMATS_SKIN_FILES_H

#include <glib.h>
#include <stdint.h>

#include "base/tree.h"

// The folder that holds the skin's files, to close with tree_close. The path may also be that of
// a skin.ini. Errors name the path.
TreeEntry *skin_files_open(const char *path, Error *err);

// Whether something that was dropped or given to `check` is a skin, and not a song.
bool skin_is_at(const char *path);

// The folder or zip that a path stands for, and the name that it gives. Free them with g_free.
char *skin_top_of_path(const char *path);
char *skin_name_of_path(const char *path);

typedef struct {
    TreeEntry *file;
    double density; // 2 for an @2x picture, and else 1.
} SkinFile;
typedef ARRAY(SkinFile) SkinFiles;

// The frames of the picture with this name, which has no extension. None if it is missing.
SkinFiles skin_find_frames(TreeEntry *folder, const char *name);
TreeEntry *skin_find_hit_sound(TreeEntry *folder); // Or NULL.

// Adds the paths of the skins in a folder of them, such as osu!'s Skins, to an array of strings.
void skins_list_in(const char *folder, GPtrArray *paths);

// The same for the Skins of the osu! installation that this folder is, or is the Songs of.
void skins_list_near(const char *song_folder, GPtrArray *paths);

// A number that changes whenever one of the skin's files does.
uint64_t skin_files_stamp(const char *path);

#endif

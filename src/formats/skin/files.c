#include "formats/skin/files.h"

#include <glib/gstdio.h>
#include <string.h>

#define DEEPEST_WATCHED 6
#define MOST_WATCHED 20000

static bool names_ini(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return g_ascii_strcasecmp(name, "skin.ini") == 0;
}

char *skin_top_of_path(const char *path)
{
    return names_ini(path) ? g_path_get_dirname(path) : g_strdup(path);
}

static bool holds_skin(TreeEntry *folder)
{
    ARRAY_EACH (picture, tree_list(folder, ".png"))
        if (g_ascii_strncasecmp(tree_name(*picture), "mania-", strlen("mania-")) == 0)
            return true;
    return tree_child(folder, "skin.ini");
}

// A zip is often made of the skin's folder, and not of what is in it.
static TreeEntry *find_skin(TreeEntry *top)
{
    if (holds_skin(top))
        return top;
    if (tree_is_packed(top))
        ARRAY_EACH (entry, tree_list(top, NULL))
            if (tree_is_folder(*entry) && holds_skin(*entry))
                return *entry;
    return NULL;
}

TreeEntry *skin_files_open(const char *path, Error *err)
{
    g_autofree char *top_path = skin_top_of_path(path);
    TreeEntry *top = tree_open(top_path, TREE_CONFINED, err), *folder = top ? find_skin(top) : NULL;
    if (folder)
        return folder;
    if (top)
        error_write(err, "not a skin: it has no skin.ini and no mania pictures");
    tree_close(top);
    error_write_prefix(err, "%s", path);
    return NULL;
}

bool skin_is_at(const char *path)
{
    if (file_has_extension(path, ".osk") || names_ini(path))
        return true;
    if (!file_has_extension(path, ".zip") && !g_file_test(path, G_FILE_TEST_IS_DIR))
        return false;
    Error err;
    TreeEntry *folder = skin_files_open(path, &err);
    // An osu! song may bring pictures and a skin.ini of its own.
    bool is_skin = folder && tree_list(folder, ".osu")->count == 0;
    tree_close(folder);
    return is_skin;
}

char *skin_name_of_path(const char *path)
{
    g_autofree char *top = skin_top_of_path(path), *whole = g_canonicalize_filename(top, NULL);
    char *name = g_filename_display_basename(whole);
    if (file_has_extension(name, ".osk") || file_has_extension(name, ".zip"))
        *strrchr(name, '.') = '\0';
    return name;
}

static TreeEntry *find_file(TreeEntry *folder, const char *stem, const char *ending)
{
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    TreeEntry *file = tree_find(folder, name);
    return file && !tree_is_folder(file) ? file : NULL;
}

static bool add_frame(SkinFiles *frames, TreeEntry *folder, const char *stem)
{
    static const char *const ENDINGS[] = {"@2x.png", "@2x.jpg", ".png", ".jpg"};
    for (size_t i = 0; i < G_N_ELEMENTS(ENDINGS); i++) {
        TreeEntry *file = find_file(folder, stem, ENDINGS[i]);
        if (file) {
            ARRAY_PUSH(frames, (SkinFile){file, *ENDINGS[i] == '@' ? 2 : 1});
            return true;
        }
    }
    return false;
}

SkinFiles skin_find_frames(TreeEntry *folder, const char *name)
{
    g_autoptr(GString) stem = g_string_new(name);
    if (file_has_extension(name, ".png") || file_has_extension(name, ".jpg"))
        g_string_truncate(stem, stem->len - strlen(".png"));
    if (file_has_extension(stem->str, "@2x"))
        g_string_truncate(stem, stem->len - strlen("@2x"));
    SkinFiles frames = {0};
    for (bool found = true; found;) {
        g_autofree char *numbered = g_strdup_printf("%s-%zu", stem->str, frames.count);
        found = add_frame(&frames, folder, numbered);
    }
    if (frames.count == 0)
        add_frame(&frames, folder, stem->str);
    return frames;
}

TreeEntry *skin_find_hit_sound(TreeEntry *folder)
{
    static const char *const ENDINGS[] = {".wav", ".ogg", ".mp3"};
    TreeEntry *file = NULL;
    for (size_t i = 0; !file && i < G_N_ELEMENTS(ENDINGS); i++)
        file = find_file(folder, "normal-hitnormal", ENDINGS[i]);
    return file;
}

static void list_entries(TreeEntry *folder, GPtrArray *paths)
{
    ARRAY_EACH (entry, tree_list(folder, NULL))
        if (tree_is_folder(*entry) ? holds_skin(*entry)
                                   : file_has_extension(tree_name(*entry), ".osk") ||
                                         file_has_extension(tree_name(*entry), ".zip"))
            g_ptr_array_add(paths, tree_path(*entry));
}

static void list_at(const char *folder, const char *const *ways, size_t count, GPtrArray *paths)
{
    Error err;
    TreeEntry *top =
        g_file_test(folder, G_FILE_TEST_IS_DIR) ? tree_open(folder, TREE_OPEN_ENDED, &err) : NULL;
    for (size_t i = 0; top && i < count; i++) {
        TreeEntry *skins = ways[i] ? tree_find(top, ways[i]) : top;
        if (skins && tree_is_folder(skins))
            list_entries(skins, paths);
    }
    tree_close(top);
}

void skins_list_in(const char *folder, GPtrArray *paths)
{
    list_at(folder, (const char *[]){NULL}, 1, paths);
}

void skins_list_near(const char *song_folder, GPtrArray *paths)
{
    list_at(song_folder, (const char *[]){"Skins", "../Skins"}, 2, paths);
}

static uint64_t stamp_of(const char *path, const GStatBuf *status)
{
    const uint64_t mixer = 0x9e3779b97f4a7c15U;
    uint64_t changed = (uint64_t)status->st_ctim.tv_sec << 30 ^ (uint64_t)status->st_ctim.tv_nsec;
    return ((changed * mixer + (uint64_t)status->st_size) * mixer + g_str_hash(path)) * mixer;
}

// A sum, since a folder is listed in no fixed order.
static uint64_t stamp_within(const char *path, int depth, int *budget)
{
    GStatBuf status;
    if (--*budget < 0 || g_stat(path, &status) != 0)
        return 0;
    uint64_t stamp = stamp_of(path, &status);
    g_autoptr(GDir) folder =
        S_ISDIR(status.st_mode) && depth < DEEPEST_WATCHED ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        stamp += stamp_within(inner, depth + 1, budget);
    }
    return stamp;
}

uint64_t skin_files_stamp(const char *path)
{
    g_autofree char *top = skin_top_of_path(path);
    return stamp_within(top, 0, &(int){MOST_WATCHED});
}

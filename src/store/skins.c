#include "store/skins.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/skin/files.h"

#define MOST_NAMESAKES 100

static char *own_folder(const char *user_folder)
{
    return g_build_filename(user_folder, "skins", NULL);
}

// Or the path itself, if it leads nowhere.
static char *real_path(const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    return g_strdup(real ? real : path);
}

static int compare_names(gconstpointer first, gconstpointer second)
{
    const char *a = *(const char *const *)first, *b = *(const char *const *)second;
    g_autofree char *a_name = skin_name_of_path(a), *b_name = skin_name_of_path(b);
    int order = g_ascii_strcasecmp(a_name, b_name);
    return order != 0 ? order : strcmp(a, b);
}

static GPtrArray *find_all(const Settings *settings, const char *user_folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *own = own_folder(user_folder);
    skins_list_in(own, paths);
    ARRAY_EACH (folder, &settings->folders)
        skins_list_near(*folder, paths);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *found = paths->pdata[i];
        paths->pdata[i] = real_path(found);
    }
    return paths;
}

GPtrArray *skins_list(const Settings *settings, const char *user_folder)
{
    GPtrArray *paths = find_all(settings, user_folder);
    if (*settings->skin_path)
        g_ptr_array_add(paths, g_strdup(settings->skin_path));
    g_ptr_array_sort(paths, compare_names);
    for (guint i = paths->len; i > 1; i--)
        if (strcmp(paths->pdata[i - 1], paths->pdata[i - 2]) == 0)
            g_ptr_array_remove_index(paths, i - 1);
    return paths;
}

// A failure costs only its place in the list once another is chosen.
static void add_link(const char *user_folder, const char *target)
{
    g_autofree char *folder = own_folder(user_folder), *name = g_path_get_basename(target);
    g_mkdir_with_parents(folder, 0700);
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        g_autofree char *link = number == 1 ? g_build_filename(folder, name, NULL)
                                            : g_strdup_printf("%s/%d %s", folder, number, name);
        if (symlink(target, link) == 0)
            return;
    }
}

bool skins_adopt(Settings *settings, const char *user_folder, const char *path, Error *err)
{
    TreeEntry *folder = skin_files_open(path, err);
    if (!folder)
        return false;
    tree_close(folder);
    g_autofree char *top = skin_top_of_path(path), *real = real_path(top);
    if (strlen(real) >= sizeof settings->skin_path)
        return error_set(err, "%s: the path is over the limit of %zu bytes", path,
                         sizeof settings->skin_path - 1);
    g_autoptr(GPtrArray) listed = find_all(settings, user_folder);
    if (!g_ptr_array_find_with_equal_func(listed, real, g_str_equal, NULL))
        add_link(user_folder, real);
    g_strlcpy(settings->skin_path, real, sizeof settings->skin_path);
    return true;
}

// The source keeps to the layers in docs/architecture.md, and the manual's links lead somewhere.
#include <glob.h>
#include <string.h>

#include "support/testing.h"

#define INCLUDE "^#include \"([^\"]+)\""

static char *read_text(const char *path)
{
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        fail_test("%s cannot be read", path);
    return text;
}

// The first group of every match in the file.
static GPtrArray *find_all(const char *path, const char *pattern)
{
    g_autofree char *text = read_text(path);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

static void for_each_file(const char *pattern, void (*check)(const char *path))
{
    glob_t files;
    require(glob(pattern, 0, NULL, &files) == 0);
    for (char **path = files.gl_pathv; *path; path++)
        check(*path);
    globfree(&files);
}

static void for_each_source(void (*check)(const char *path))
{
    for_each_file("src/*/*.[ch]", check);
    for_each_file("src/*/*/*.[ch]", check);
    for_each_file("src/*/*/*/*.[ch]", check);
}

static bool may_use(const char *layer, const char *other)
{
    if (strcmp(layer, other) == 0)
        return true;
    g_autofree char *row = g_strdup_printf("^\\| `%s/` \\|.*\\|(.*)\\|$", layer);
    g_autoptr(GPtrArray) cells = find_all("docs/architecture.md", row);
    assert_int_equal(cells->len, 1);
    g_auto(GStrv) listed = g_strsplit(cells->pdata[0], ",", -1);
    for (char **name = listed; *name; name++)
        if (*g_strstrip(*name) && may_use(*name, other))
            return true;
    return false;
}

static void check_layers(const char *path)
{
    g_auto(GStrv) from = g_strsplit_set(path + strlen("src/"), "/.", -1);
    g_autoptr(GPtrArray) includes = find_all(path, INCLUDE);
    for (guint i = 0; i < includes->len; i++) {
        g_auto(GStrv) to = g_strsplit_set(includes->pdata[i], "/.", -1);
        bool in_screen_folder = strcmp(to[0], "screens") == 0 && g_strv_length(to) > 3;
        bool of_other_screen =
            in_screen_folder && strcmp(to[1], "shared") != 0 && strcmp(to[1], from[1]) != 0;
        if (of_other_screen || !may_use(from[0], to[0]))
            fail_test("%s may not include %s", path, (char *)includes->pdata[i]);
    }
}

TEST(each_folder_includes_only_the_layers_below_it)
{
    require(may_use("cli", "base") && !may_use("motion", "play"));
    for_each_source(check_layers);
}

// A module is a header and the source of the same name, as "play/run".
static char *module_of(const char *include)
{
    return g_strndup(include, strlen(include) - strlen(".h"));
}

typedef struct {
    const char *folder; // That includes start from.
    GPtrArray *trail;
    GHashTable *cleared; // The modules that lead to no circle.
} Search;

// Whether the module leads into a circle. If so, the trail ends with a module that it has already.
static bool leads_to_circle(Search *search, const char *module)
{
    if (g_hash_table_contains(search->cleared, module))
        return false;
    bool found = g_ptr_array_find_with_equal_func(search->trail, module, g_str_equal, NULL);
    g_ptr_array_add(search->trail, g_strdup(module));
    for (const char *kind = "hc"; *kind && !found; kind++) {
        g_autofree char *path = g_strdup_printf("%s/%s.%c", search->folder, module, *kind);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        g_autoptr(GPtrArray) includes = find_all(path, INCLUDE);
        for (guint i = 0; i < includes->len && !found; i++) {
            g_autofree char *next = module_of(includes->pdata[i]);
            found = strcmp(next, module) != 0 && leads_to_circle(search, next);
        }
    }
    if (!found)
        g_hash_table_add(search->cleared,
                         g_ptr_array_steal_index(search->trail, search->trail->len - 1));
    return found;
}

// The way from the module round a circle, to free with g_free; or NULL.
static char *circle_from(const char *folder, const char *module)
{
    g_autoptr(GPtrArray) trail = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) cleared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!leads_to_circle(&(Search){folder, trail, cleared}, module))
        return NULL;
    g_ptr_array_add(trail, NULL);
    return g_strjoinv(" > ", (char **)trail->pdata);
}

static void check_for_circles(const char *path)
{
    g_autofree char *module = module_of(path + strlen("src/"));
    g_autofree char *circle = g_str_has_suffix(path, ".h") ? circle_from("src", module) : NULL;
    if (circle)
        fail_test("modules use each other: %s", circle);
}

TEST(no_module_comes_to_use_itself)
{
    char *folder = test_make_folder();
    g_free(test_write_file(folder, "a.c", "#include \"a.h\"\n#include \"b.h\"\n"));
    g_free(test_write_file(folder, "b.h", "#include \"a.h\"\n"));
    g_autofree char *circle = circle_from(folder, "a");
    test_remove_folder(folder);
    assert_string_equal(circle, "a > b > a");
    for_each_source(check_for_circles);
}

// As a heading is named in a link: in lower case, with hyphens for spaces and no punctuation.
static char *anchor_of(const char *heading)
{
    GString *anchor = g_string_new("");
    for (const char *c = heading; *c; c++)
        if (g_ascii_isalnum(*c) || strchr(" -_", *c))
            g_string_append_c(anchor, *c == ' ' ? '-' : g_ascii_tolower(*c));
    return g_string_free(anchor, FALSE);
}

static bool has_anchor(const char *path, const char *wanted)
{
    g_autoptr(GPtrArray) headings = find_all(path, "^#+ (.*)$");
    for (guint i = 0; i < headings->len; i++) {
        g_autofree char *anchor = anchor_of(headings->pdata[i]);
        if (strcmp(anchor, wanted) == 0)
            return true;
    }
    return false;
}

static void check_links(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GPtrArray) links = find_all(path, "\\]\\(([^):]+)\\)");
    for (guint i = 0; i < links->len; i++) {
        g_auto(GStrv) parts = g_strsplit(links->pdata[i], "#", 2);
        g_autofree char *target =
            *parts[0] ? g_build_filename(folder, parts[0], NULL) : g_strdup(path);
        if (!g_file_test(target, G_FILE_TEST_EXISTS) || (parts[1] && !has_anchor(target, parts[1])))
            fail_test("%s links to %s, which is not there", path, (char *)links->pdata[i]);
    }
}

TEST(links_in_the_manual_lead_to_files_and_headings)
{
    check_links("README.md");
    for_each_file("docs/*.md", check_links);
}

static void check_is_listed(const char *page)
{
    g_autofree char *readme = read_text("README.md");
    g_autofree char *link = g_strdup_printf("(%s)", page);
    if (!strstr(readme, link))
        fail_test("README.md does not link to %s", page);
}

TEST(the_readme_lists_every_page)
{
    for_each_file("docs/*.md", check_is_listed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_folder_includes_only_the_layers_below_it),
        cmocka_unit_test(no_module_comes_to_use_itself),
        cmocka_unit_test(links_in_the_manual_lead_to_files_and_headings),
        cmocka_unit_test(the_readme_lists_every_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

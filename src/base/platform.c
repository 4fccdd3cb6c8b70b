#include "base/platform.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

double platform_now_ms(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static bool holds_bundle(const char *folder)
{
    g_autofree char *assets = g_build_filename(folder, "assets", NULL);
    g_autofree char *charts = g_build_filename(folder, "charts", NULL);
    return g_file_test(assets, G_FILE_TEST_IS_DIR) && g_file_test(charts, G_FILE_TEST_IS_DIR);
}

// Installed, the program is in PREFIX/bin; built, it is somewhere below the checkout.
static char *bundle_folder(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *installed = g_canonicalize_filename("../share/notefall", folder);
    while (!holds_bundle(installed) && strlen(folder) > 1) {
        if (holds_bundle(folder))
            return g_steal_pointer(&folder);
        char *parent = g_path_get_dirname(folder);
        g_free(folder);
        folder = parent;
    }
    return g_steal_pointer(&installed);
}

char *platform_bundled_path(const char *relative)
{
    g_autofree char *folder = bundle_folder();
    return g_build_filename(folder, relative, NULL);
}

char *platform_user_folder(void)
{
    const char *chosen = g_getenv("NOTEFALL_HOME");
    if (chosen && *chosen)
        return g_canonicalize_filename(chosen, NULL);
    return g_build_filename(g_get_user_data_dir(), "notefall", NULL);
}

int platform_run_id(void)
{
    return getpid();
}

// NULL if it has ended.
static char *program_of_run(int id)
{
    g_autofree char *program = g_strdup_printf("/proc/%d/exe", id);
    g_autofree char *path = g_strdup_printf("/proc/%d/comm", id);
    char *name = NULL;
    if (g_file_test(program, G_FILE_TEST_EXISTS))
        g_file_get_contents(path, &name, NULL, NULL);
    return name;
}

// The number may since have been given to another program.
bool platform_other_run_is_going(int id)
{
    g_autofree char *own = program_of_run(getpid()), *other = program_of_run(id);
    return id != getpid() && other && g_strcmp0(own, other) == 0;
}

bool platform_has_gpu(void)
{
    const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++)
        if (g_file_test(devices[i], G_FILE_TEST_EXISTS))
            return true;
    return false;
}

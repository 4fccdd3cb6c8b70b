// disk.h: files as tests of stored data need them, and work done in a second process.
#ifndef SUPPORT_DISK_H
#define SUPPORT_DISK_H

#include <stdbool.h>
#include <sys/types.h>

// cmocka set-up and tear-down that make a test's state the path of a new empty folder.
int disk_folder_setup(void **state);
int disk_folder_teardown(void **state);
#define FOLDER_TEST(name)                                                                          \
    cmocka_unit_test_setup_teardown(name, disk_folder_setup, disk_folder_teardown)

// Both are freed with g_free. The file must exist.
char *disk_text(const char *folder, const char *name);
char *disk_checksum(const char *folder, const char *name);

void disk_write(const char *folder, const char *name, const char *text);
bool disk_exists(const char *folder, const char *name);

// Runs SQL on a database file, creating it if need be.
void disk_run_sql(const char *folder, const char *name, const char *sql);

// Forks. The child's exit status is whether the work succeeded, and disk_wait returns it.
pid_t disk_spawn(bool (*work)(void *data), void *data);
bool disk_wait(pid_t child);

// Kills a child that writes a byte to the pipe for each thing done, this long after its start or
// its first byte. Closes the pipe, and returns how many bytes came.
size_t disk_kill(pid_t child, const int pipe_ends[2], bool awaits_first, int delay_us);

// For a child: from now on every write past this many bytes of a file fails, as on a full disk.
void disk_fill(size_t bytes);

#endif

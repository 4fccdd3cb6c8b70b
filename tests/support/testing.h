// testing.h: cmocka, and the small things that most tests need. Tests run from the project's root.
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "base/error.h"

// Declares a cmocka test that has no use for its state.
#define TEST(name) static void name(G_GNUC_UNUSED void **state)

// Unlike cmocka's own, these tell the analyser that a failed test goes no further.
#define fail_test(...) test_fail_at(__FILE__, __LINE__, __VA_ARGS__)
#define require(condition) ((condition) ? (void)0 : fail_test("not so: %s", #condition))
#define assert_ok(call, err) ((call) ? (void)0 : fail_test("%s", (err)->message))
#define assert_near(actual, expected, tolerance)                                                   \
    test_near_at(__FILE__, __LINE__, #actual, (actual), (expected), (tolerance))
#define assert_contains(text, part) test_contains_at(__FILE__, __LINE__, (text), (part))

_Noreturn void test_fail_at(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);
void test_near_at(const char *file, int line, const char *what, double actual, double expected,
                  double tolerance);
void test_contains_at(const char *file, int line, const char *text, const char *part);

// The path of something in ../shared, to free with g_free. If it is not there, says so and skips
// the test.
char *test_shared_path(const char *relative);

// A new empty folder. test_remove_folder deletes it with all it holds, and frees the string.
char *test_make_folder(void);
void test_remove_folder(char *folder);

// Writes the file, with any folders it needs, and returns its path, to free with g_free.
char *test_write_file(const char *folder, const char *name, const char *text);

typedef struct {
    int status; // The exit status, or -1 after a signal.
    char *out;
    char *err;
} Outcome;

// The path of the built notefall.
const char *test_program(void);

// Runs it with these arguments, with no display and no shell.
#define run_notefall(...) test_run_notefall((const char *[]){__VA_ARGS__, NULL})
Outcome test_run_notefall(const char *const *arguments);
void outcome_free(Outcome *outcome);

#endif

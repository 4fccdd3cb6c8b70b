// Renders clips with the real program, and measures what ffmpeg reads back from them.
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "support/sounds.h"
#include "support/testing.h"

#define SIZE "320x180"

enum { HZ = 48000, FRAMES_PER_MS = HZ / 1000, FRAME_BYTES = 320 * 180 };

// The song's burst is at song time 1600, and the hits are at 1250 and 1800.
static const char CHART[] = "{\"format\": 1, \"lanes\": 4, \"audio\": \"song.flac\","
                            " \"audio_offset_ms\": 100, \"notes\": [{\"ms\": 1250, \"lane\": 0},"
                            " {\"ms\": 1800, \"lane\": 2}, {\"ms\": 2100, \"lane\": 3}]}";

typedef struct {
    char *folder;
    char *chart;
    char *out;
} Scratch;

static Scratch scratch_open(const char *out_name)
{
    Scratch scratch = {.folder = test_make_folder()};
    scratch.chart = test_write_file(scratch.folder, "chart.json", CHART);
    scratch.out = g_build_filename(scratch.folder, out_name, NULL);
    Sound song = test_silence(HZ, 3000);
    test_add_burst(&song, (size_t)1500 * FRAMES_PER_MS);
    g_autofree char *path = g_build_filename(scratch.folder, "song.flac", NULL);
    test_write_sound(&song, path);
    g_free(song.samples);
    return scratch;
}

static void scratch_close(Scratch *scratch)
{
    g_free(scratch->chart);
    g_free(scratch->out);
    test_remove_folder(scratch->folder);
}

#define run_clip(scratch, ...)                                                                     \
    run_notefall("render", (scratch)->chart, "--size", SIZE, "--speed", "2", "-o", (scratch)->out, \
                 __VA_ARGS__)

static void assert_outcome(Outcome outcome, int status, const char *message)
{
    assert_contains(outcome.err, message);
    assert_int_equal(outcome.status, status);
    outcome_free(&outcome);
}

static Bytes grey_frames(const Scratch *scratch, const char *path)
{
    g_autofree char *raw = g_build_filename(scratch->folder, "frames.raw", NULL);
    run_ffmpeg("-i", path, "-fps_mode", "passthrough", "-pix_fmt", "gray", "-f", "rawvideo", raw);
    return test_read_bytes(raw);
}

// Which of the clip's frames is most like the still at that time.
static size_t frame_most_like(const Scratch *scratch, Bytes frames, const char *time)
{
    g_autofree char *png = g_build_filename(scratch->folder, "still.png", NULL);
    assert_outcome(run_notefall("render", scratch->chart, "--size", SIZE, "--speed", "2", "--at",
                                time, "-o", png),
                   0, "");
    Bytes still = grey_frames(scratch, png);
    size_t best = 0;
    long least = LONG_MAX;
    for (size_t frame = 0; frame < frames.size / FRAME_BYTES; frame++) {
        long distance = 0;
        for (size_t i = 0; i < FRAME_BYTES; i++) {
            long step = (guchar)frames.data[frame * FRAME_BYTES + i] - (guchar)still.data[i];
            distance += step * step;
        }
        if (distance < least) {
            least = distance;
            best = frame;
        }
    }
    bytes_free(&still);
    return best;
}

static void assert_frames_exact(const Scratch *scratch)
{
    Bytes frames = grey_frames(scratch, scratch->out);
    assert_int_equal(frames.size, 25 * FRAME_BYTES);
    assert_int_equal(frame_most_like(scratch, frames, "1000"), 0);
    assert_int_equal(frame_most_like(scratch, frames, "1960"), 24);
    bytes_free(&frames);
}

// When a player would begin to show or sound the stream: "v" or "a".
static double first_frame_ms(const char *path, const char *stream)
{
    const char *words[] = {"ffprobe",
                           "-v",
                           "error",
                           "-select_streams",
                           stream,
                           "-show_entries",
                           "frame=pts_time",
                           "-of",
                           "csv=p=0",
                           path,
                           NULL};
    g_autofree char *out = NULL;
    require(g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, NULL,
                         NULL, NULL));
    require(*out);
    return g_ascii_strtod(out, NULL) * 1000;
}

static double onset_ms(const Sound *sound, int after_ms)
{
    for (int64_t i = (int64_t)after_ms * FRAMES_PER_MS; i < (int64_t)sound->frames; i++)
        if (ABS(sound_sample(sound, i, 0)) > 0.05F)
            return (double)i / FRAMES_PER_MS;
    return -1;
}

static void assert_video_is_exact(const char *name)
{
    Scratch scratch = scratch_open(name);
    assert_outcome(run_clip(&scratch, "--from", "1000", "--to", "2000", "--fps", "25"), 0,
                   "100%  frame 25 of 25");
    assert_frames_exact(&scratch);
    assert_near(first_frame_ms(scratch.out, "a"), first_frame_ms(scratch.out, "v"), 1);
    Sound sound = test_read_sound(scratch.out, HZ);
    assert_near(onset_ms(&sound, 0), 250, 1);
    assert_near((double)test_find_burst(&sound, 600L * FRAMES_PER_MS, 2000), 600 * FRAMES_PER_MS,
                1);
    assert_near(onset_ms(&sound, 700), 800, 1);
    g_free(sound.samples);
    scratch_close(&scratch);
}

TEST(an_mp4_has_exact_frames_and_sound_in_step)
{
    assert_video_is_exact("-it's $a: clip%d.mp4");
}

TEST(so_has_a_webm)
{
    assert_video_is_exact("clip.WEBM");
}

TEST(a_gif_has_exact_frames)
{
    Scratch scratch = scratch_open("clip.gif");
    assert_outcome(run_clip(&scratch, "--from", "1000", "--to", "2000"), 0, "frame 25 of 25");
    assert_frames_exact(&scratch);
    scratch_close(&scratch);
}

TEST(a_replay_sounds_its_own_hits_at_its_own_rate)
{
    Scratch scratch = scratch_open("clip.mp4");
    g_autofree char *replay =
        test_write_file(scratch.folder, "replay.json",
                        "{\"format\": 1, \"rate\": 2, \"events\": [[1290, 0, 1], [1300, 0, 0]]}");
    assert_outcome(run_clip(&scratch, "--from", "1000", "--to", "2000", "--replay", replay), 0,
                   "frame 30 of 30");
    Sound sound = test_read_sound(scratch.out, HZ);
    assert_near(onset_ms(&sound, 0), 145, 1);
    assert_near(onset_ms(&sound, 350), -1, 0);
    g_free(sound.samples);
    scratch_close(&scratch);
}

static size_t count_files(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    size_t count = 0;
    while (g_dir_read_name(listing))
        count++;
    return count;
}

static void assert_only_the_old_file_is_left(const Scratch *scratch, size_t files)
{
    Bytes old = test_read_bytes(scratch->out);
    assert_string_equal(old.data, "old");
    bytes_free(&old);
    assert_int_equal(count_files(scratch->folder), files);
}

TEST(a_missing_or_failing_ffmpeg_leaves_the_old_file)
{
    Scratch scratch = scratch_open("clip.mp4");
    g_free(test_write_file(scratch.folder, "clip.mp4", "old"));
    g_autofree char *path = g_strdup(g_getenv("PATH"));
    g_setenv("PATH", scratch.folder, true);
    Outcome missing = run_clip(&scratch, "--from", "0", "--to", "1000");
    g_autofree char *broken = test_write_file(
        scratch.folder, "ffmpeg", "#!/bin/sh\nfor last; do :; done; echo x >${last#file:}; exit 1");
    chmod(broken, 0755);
    Outcome failing = run_clip(&scratch, "--from", "0", "--to", "1000");
    g_setenv("PATH", path, true);
    assert_outcome(missing, 1, "apt install ffmpeg");
    assert_outcome(failing, 1, "clip.mp4: ffmpeg failed");
    assert_only_the_old_file_is_left(&scratch, 4);
    scratch_close(&scratch);
}

TEST(so_does_an_interrupt)
{
    Scratch scratch = scratch_open("clip.mp4");
    g_free(test_write_file(scratch.folder, "clip.mp4", "old"));
    const char *words[] = {test_program(), "render", scratch.chart, "--from",    "0",
                           "--to",         "5:00",   "-o",          scratch.out, NULL};
    signal(SIGINT, SIG_DFL); // A shell's background jobs start with it ignored.
    GPid id = 0;
    require(g_spawn_async(NULL, (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &id,
                          NULL));
    for (int i = 0; i < 3000 && count_files(scratch.folder) == 3; i++)
        g_usleep(10000);
    g_usleep(500000);
    kill(id, SIGINT);
    int status = 0;
    waitpid(id, &status, 0);
    require(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
    assert_only_the_old_file_is_left(&scratch, 3);
    scratch_close(&scratch);
}

TEST(a_clip_needs_a_range_that_runs_forwards)
{
    Scratch scratch = scratch_open("clip.gif");
    assert_outcome(run_clip(&scratch, "--at", "0"), 2, "--from TIME and --to TIME");
    assert_outcome(run_clip(&scratch, "--from", "5", "--to", "5"), 2, "later than --from");
    assert_outcome(run_clip(&scratch, "--from", "0", "--to", "61:00"), 2, "limit of 1 hour");
    assert_outcome(run_clip(&scratch, "--from", "0", "--to", "5", "--fps", "60"), 2, "1 to 50");
    scratch_close(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_mp4_has_exact_frames_and_sound_in_step),
        cmocka_unit_test(so_has_a_webm),
        cmocka_unit_test(a_gif_has_exact_frames),
        cmocka_unit_test(a_replay_sounds_its_own_hits_at_its_own_rate),
        cmocka_unit_test(a_missing_or_failing_ffmpeg_leaves_the_old_file),
        cmocka_unit_test(so_does_an_interrupt),
        cmocka_unit_test(a_clip_needs_a_range_that_runs_forwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

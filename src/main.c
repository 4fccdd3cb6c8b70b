// main.c: picks the command that the first word names.
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"

static const Command *const COMMANDS[] = {
    &SELECT_COMMAND,  &PLAY_COMMAND,  &PREVIEW_COMMAND, &EDIT_COMMAND,
    &INSPECT_COMMAND, &JUDGE_COMMAND, &CHECK_COMMAND,   &CONVERT_COMMAND,
    &RENDER_COMMAND,  &NEW_COMMAND,   &SCORES_COMMAND,  NULL,
};

static bool has_option(int count, char **words, const char *option)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++)
        if (strcmp(words[i], option) == 0)
            return true;
    return false;
}

static const Command *find_command(const char *name)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

static void print_overview(void)
{
    printf("Notefall, a falling-note rhythm game.\n\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        const char *name = (*command)->name;
        printf("  notefall %s%s%s\n      %s\n", name, *name ? " " : "", (*command)->operands,
               (*command)->summary);
    }
    printf("\n" TIME_HELP "\n"
           "\"notefall COMMAND --help\" lists a command's options, and \"notefall --version\" "
           "the version.\n");
}

// A missing file with a folder or an extension is reported as a file.
static bool is_mistyped_command(const char *word)
{
    return word[0] != '-' && !strpbrk(word, "/.") && !g_file_test(word, G_FILE_TEST_EXISTS);
}

static int refuse_command(const char *word)
{
    fprintf(stderr,
            "notefall: \"%s\" is not a command, a file or a folder.\nThe commands are:", word);
    for (const Command *const *command = COMMANDS; *command; command++)
        if (*(*command)->name)
            fprintf(stderr, " %s", (*command)->name);
    fprintf(stderr, "\nTry \"notefall --help\".\n");
    return EXIT_BAD_USAGE;
}

static int run_command(const Command *command, int count, char **words)
{
    Arguments arguments;
    int status = arguments_parse(&arguments, command, count, words);
    if (status == EXIT_OK)
        status = command->run(&arguments);
    ARRAY_FREE(&arguments.operands);
    return status;
}

static int dispatch(int count, char **words)
{
    if (has_option(count, words, "--version")) {
        printf("notefall %s\n", NOTEFALL_VERSION);
        return EXIT_OK;
    }
    const Command *named = count > 0 && *words[0] ? find_command(words[0]) : NULL;
    if (has_option(count, words, "--help") || has_option(count, words, "-h")) {
        if (named)
            command_print_help(named);
        else
            print_overview();
        return EXIT_OK;
    }
    if (named)
        return run_command(named, count - 1, words + 1);
    if (count > 0 && is_mistyped_command(words[0]))
        return refuse_command(words[0]);
    return run_command(&SELECT_COMMAND, count, words);
}

int main(int argc, char **argv)
{
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("notefall: standard output");
        return EXIT_BAD_INPUT;
    }
    return status;
}

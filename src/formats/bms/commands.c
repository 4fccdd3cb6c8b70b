#include "formats/bms/commands.h"

#define WIDE_SPACE "\u3000"

BmsCursor bms_cursor(Bytes text)
{
    return (BmsCursor){.rest = {text.data, text.data + text.size}, .line = 1, .draws = {1}};
}

static BmsCommand split(Span line, size_t line_number)
{
    BmsCommand command = {.name = {line.start + 1, line.start + 1}, .line = line_number};
    while (command.name.end < line.end && *command.name.end != ':' &&
           g_ascii_isgraph(*command.name.end))
        command.name.end++;
    command.value = (Span){command.name.end, line.end};
    // Japanese keyboards put a full-width space after a name as readily as a plain one.
    if (strncmp(command.value.start, WIDE_SPACE, strlen(WIDE_SPACE)) == 0)
        command.value.start += strlen(WIDE_SPACE);
    else if (!span_is_empty(command.value))
        command.value.start += *command.value.start == ':';
    command.value = span_trim(command.value);
    return command;
}

static BmsBranch branch_for(double draw, Span value)
{
    double wanted = 0;
    return span_leading_number(value, &wanted) && wanted == draw ? BRANCH_TAKEN : BRANCH_AWAITED;
}

// Returns whether the command was one of those that choose lines.
static bool follow_choice(BmsCursor *cursor, BmsCommand command)
{
    size_t level = MIN(cursor->depth, BMS_NESTING);
    BmsBranch *branch = &cursor->branches[level];
    bool is_else = span_is(command.name, "ELSE");
    if (span_is(command.name, "RANDOM")) {
        cursor->draws[level] = 1;
        if (*branch == BRANCH_TAKEN)
            tally_add(&cursor->randoms, command.line);
    } else if (span_is(command.name, "SETRANDOM")) {
        span_leading_number(command.value, &cursor->draws[level]);
    } else if (span_is(command.name, "IF")) {
        if (cursor->depth++ >= BMS_NESTING)
            return true;
        cursor->draws[level + 1] = cursor->draws[level];
        branch[1] =
            *branch == BRANCH_TAKEN ? branch_for(cursor->draws[level], command.value) : BRANCH_OVER;
    } else if (is_else || span_is(command.name, "ELSEIF")) {
        if (level == 0 || level < cursor->depth)
            return true;
        if (*branch != BRANCH_AWAITED)
            *branch = BRANCH_OVER;
        else
            *branch = is_else ? BRANCH_TAKEN : branch_for(cursor->draws[level - 1], command.value);
    } else if (span_is(command.name, "ENDIF") ||
               (span_is(command.name, "END") && span_is(command.value, "IF"))) {
        cursor->depth -= cursor->depth > 0;
    } else {
        return false;
    }
    return true;
}

bool bms_cursor_next(BmsCursor *cursor, BmsCommand *command)
{
    for (Span line; !span_is_empty(line = span_take_line(&cursor->rest, &cursor->line));) {
        if (*line.start != '#')
            continue;
        *command = split(line, cursor->line);
        if (!follow_choice(cursor, *command) &&
            cursor->branches[MIN(cursor->depth, BMS_NESTING)] == BRANCH_TAKEN)
            return true;
    }
    return false;
}

static int digit_value(char digit, int base)
{
    if (g_ascii_isdigit(digit))
        return digit - '0';
    if (g_ascii_isupper(digit))
        return digit - 'A' + 10;
    return g_ascii_islower(digit) ? digit - 'a' + (base > 36 ? 36 : 10) : base;
}

int bms_pair(const char *digits, int base)
{
    int high = digit_value(digits[0], base), low = digit_value(digits[1], base);
    return high < base && low < base ? high * base + low : -1;
}

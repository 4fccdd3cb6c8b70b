#include "base/json_syntax.h"

#include <glib.h>
#include <string.h>

#include "base/text.h"

#define NUMBER_LENGTH_LIMIT 63 // cJSON cuts a longer one short.

typedef struct {
    const char *at;
    const char *end;
    size_t values;
    int depth;
    char closers[JSON_DEPTH_LIMIT];
    const char *problem;
} Scan;

static bool refuse(Scan *scan, const char *problem)
{
    scan->problem = problem;
    return false;
}

static bool refuse_unexpected(Scan *scan, const char *expectation)
{
    if (scan->at == scan->end)
        return refuse(scan, scan->values > 0 && scan->depth > 0
                                ? "the file ends before every bracket is closed"
                                : "the file is empty");
    return refuse(scan, *scan->at == '/' ? "JSON has no comments" : expectation);
}

// The code of a \uXXXX escape, or -1.
static int escaped_code(const char *at)
{
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    int code = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        code = code * 16 + g_ascii_xdigit_value(at[i]);
    }
    return code;
}

static bool scan_escape(Scan *scan)
{
    if (scan->at[1] != '\0' && strchr("\"\\/bfnrt", scan->at[1])) {
        scan->at += 2;
        return true;
    }
    int code = escaped_code(scan->at);
    if (code < 0)
        return refuse(scan, "not an escape; write a backslash as \\\\");
    if (code == 0)
        return refuse(scan, "text cannot hold \\u0000");
    bool pair = code >> 10 == 0x36 && escaped_code(scan->at + 6) / 1024 == 0x37;
    if (!pair && code >> 11 == 0x1B)
        return refuse(scan, "this escape is only half of a character");
    scan->at += pair ? 12 : 6;
    return true;
}

static bool scan_string(Scan *scan)
{
    for (scan->at++; *scan->at != '"';) {
        char c = *scan->at;
        if (c == '\n' || c == '\r' || scan->at == scan->end)
            return refuse(scan, "the text lacks its closing quote");
        if ((unsigned char)c < ' ')
            return refuse(scan, "a control character in text must be escaped, as \\t is");
        if (c != '\\')
            scan->at++;
        else if (!scan_escape(scan))
            return false;
    }
    scan->at++;
    return true;
}

static bool scan_digits(Scan *scan)
{
    const char *start = scan->at;
    while (g_ascii_isdigit(*scan->at))
        scan->at++;
    return scan->at > start || refuse(scan, "expected a digit");
}

static bool scan_number(Scan *scan)
{
    const char *start = scan->at;
    scan->at += *scan->at == '-';
    if (scan->at[0] == '0' && g_ascii_isdigit(scan->at[1]))
        return refuse(scan, "a number cannot have a leading 0");
    if (!scan_digits(scan))
        return false;
    if (*scan->at == '.') {
        scan->at++;
        if (!scan_digits(scan))
            return false;
    }
    if (*scan->at == 'e' || *scan->at == 'E') {
        scan->at += scan->at[1] == '+' || scan->at[1] == '-' ? 2 : 1;
        if (!scan_digits(scan))
            return false;
    }
    return scan->at - start <= NUMBER_LENGTH_LIMIT ||
           refuse(scan, "the number is over the limit of 63 characters");
}

static bool scan_word(Scan *scan, const char *word)
{
    if (strncmp(scan->at, word, strlen(word)) != 0)
        return false;
    scan->at += strlen(word);
    return true;
}

static bool scan_scalar(Scan *scan)
{
    if (*scan->at == '"')
        return scan_string(scan);
    if (*scan->at == '-' || g_ascii_isdigit(*scan->at))
        return scan_number(scan);
    return scan_word(scan, "true") || scan_word(scan, "false") || scan_word(scan, "null") ||
           refuse_unexpected(scan, "expected a value, such as 0.5 or \"text\"");
}

// Moves past what comes before a value within an object: its key and a colon.
static bool scan_key(Scan *scan)
{
    if (scan->depth == 0 || scan->closers[scan->depth - 1] != '}')
        return true;
    if (*scan->at != '"')
        return refuse_unexpected(scan, "expected a key in double quotes");
    if (!scan_string(scan))
        return false;
    scan->at = json_skip_space(scan->at);
    if (*scan->at != ':')
        return refuse_unexpected(scan, "expected ':' after the key");
    scan->at = json_skip_space(scan->at + 1);
    return true;
}

// Moves past what follows a value: closing brackets, then a comma unless all are closed.
static bool scan_separator(Scan *scan)
{
    for (; scan->depth > 0; scan->depth--, scan->at++) {
        char closer = scan->closers[scan->depth - 1];
        scan->at = json_skip_space(scan->at);
        if (*scan->at == ',') {
            const char *next = json_skip_space(scan->at + 1);
            if (*next == closer)
                return refuse(scan, "nothing follows this comma; remove it");
            scan->at = next;
            return true;
        }
        if (*scan->at != closer)
            return refuse_unexpected(scan,
                                     closer == '}' ? "expected ',' or '}'" : "expected ',' or ']'");
    }
    return true;
}

static bool scan_value(Scan *scan)
{
    if (++scan->values > JSON_VALUE_LIMIT)
        return refuse(scan, "the file is over the limit of 12,000,000 values");
    if (*scan->at != '[' && *scan->at != '{')
        return scan_scalar(scan) && scan_separator(scan);
    if (scan->depth == JSON_DEPTH_LIMIT)
        return refuse(scan, "brackets are nested beyond the depth limit of 64");
    char closer = *scan->at == '[' ? ']' : '}';
    scan->closers[scan->depth++] = closer;
    scan->at = json_skip_space(scan->at + 1);
    return *scan->at != closer || scan_separator(scan);
}

static bool scan_text(Scan *scan)
{
    const char *invalid = NULL;
    if (!g_utf8_validate_len(scan->at, (size_t)(scan->end - scan->at), &invalid)) {
        scan->at = invalid;
        return refuse(scan, "this is not UTF-8 text; save the file as UTF-8");
    }
    scan->at = json_skip_space(scan->at);
    do {
        if (!scan_key(scan) || !scan_value(scan))
            return false;
    } while (scan->depth > 0);
    scan->at = json_skip_space(scan->at);
    return scan->at == scan->end || refuse_unexpected(scan, "there is more text after the end");
}

const char *json_skip_mark(const char *text)
{
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

bool json_check_syntax(const char *text, size_t size, Error *err)
{
    if (!text_refuse_utf16(text, err))
        return false;
    const char *start = json_skip_mark(text);
    Scan scan = {.at = start, .end = text + size};
    if (scan_text(&scan))
        return true;
    const char *line = scan.at;
    while (line > start && line[-1] != '\n' && line[-1] != '\r')
        line--;
    return error_set(err, "line %zu, column %ld: %s", text_line_at(start, scan.at),
                     g_utf8_pointer_to_offset(line, scan.at) + 1, scan.problem);
}

#!/bin/sh
# Usage: manual.sh PROGRAM. Prints the man page, with the commands as the program describes them.
set -eu

program=$1
template=${0%/*}/notefall.6.in

commands() {
    "$program" --help | sed -n 's/^  notefall \([a-z]\{1,\}\).*/\1/p' | while read -r name; do
        "$program" "$name" --help
    done
}

sed -e "s/@VERSION@/$("$program" --version)/" -e '/^@COMMANDS@$/,$d' "$template"
# The template says once what a TIME is.
commands | sed -E -e '/^$/d' -e '/^A TIME is/d' -e 's/\\/\\e/g' -e "s/^[.']/\\\\\\&&/" \
    -e 's/^Usage: (.*[^ ]) *$/.SS \1/' \
    -e 's/^  (-[^ ]+)( [^ ]+)? +/.TP\n\\fB\1\\fI\2\\fR\n/' \
    -e 's/--/\\-\\-/g' -e 's/(fB| )-o/\1\\-o/'
sed '1,/^@COMMANDS@$/d' "$template"

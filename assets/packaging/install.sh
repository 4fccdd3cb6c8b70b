#!/bin/sh
# Usage, from the project's root: install.sh install PROGRAM | install.sh uninstall
# PREFIX and DESTDIR come from the environment, so that they may hold any character.
set -eu

here=assets/packaging
case $PREFIX in
/* | '') ;;
'~' | '~/'*) PREFIX=$HOME${PREFIX#?} ;;
*) PREFIX=$PWD/$PREFIX ;;
esac
root=${DESTDIR:-}$PREFIX

bundled_files() {
    find assets charts -path $here -prune -o -path charts/source -prune -o -type f -print
}

# Quoted as the desktop entry specification asks: once for the command, and again for the file.
desktop_entry() {
    command=$(printf '%s\n' "$PREFIX/bin/notefall" |
        sed -e '/[^[:alnum:]/._+-]/!b' -e 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g; s/.*/"&"/')
    cat $here/notefall.desktop
    printf 'Exec=%s %%f\nMimeType=' "$command"
    sed -n 's/.*<mime-type type="\(application\/x-[^"]*\)".*/\1;/p' $here/notefall.xml | tr -d '\n'
    echo
}

# Calls `$1 PATH MODE COMMAND...` for each installed file, where the command prints its contents.
each_file() {
    "$1" bin/notefall 755 cat "$program"
    "$1" share/man/man6/notefall.6 644 sh $here/manual.sh "$program"
    "$1" share/applications/notefall.desktop 644 desktop_entry
    "$1" share/mime/packages/notefall.xml 644 cat $here/notefall.xml
    "$1" share/icons/hicolor/scalable/apps/notefall.svg 644 cat assets/notefall.svg
    bundled_files | while IFS= read -r file; do
        "$1" "share/notefall/$file" 644 cat "$file"
    done
}

# By renaming, so that the game can be upgraded while it runs.
put() {
    target=$root/$1 mode=$2
    shift 2
    mkdir -p "${target%/*}"
    "$@" >"$target.new" || { rm -f "$target.new" && false; }
    chmod "$mode" "$target.new"
    mv -f "$target.new" "$target"
}

# File by file: with PREFIX=~/.local, share/notefall also holds the player's scores.
take() {
    rm -f "$root/$1"
    case $1 in
    share/notefall/*)
        folder=${1%/*}
        while [ "$folder" != share ] && rmdir "$root/$folder" 2>/dev/null; do
            folder=${folder%/*}
        done
        ;;
    esac
}

# A package's manager does this itself. Without these tools there is no desktop to tell.
refresh_desktop() {
    [ -z "${DESTDIR:-}" ] || return 0
    update-mime-database "$root/share/mime" >/dev/null 2>&1 || true
    update-desktop-database "$root/share/applications" >/dev/null 2>&1 || true
}

# Removes what those tools wrote, if it was for this game alone.
drop_unused_caches() {
    if rmdir "$root/share/mime/packages" 2>/dev/null; then
        (cd "$root/share/mime" && rm -f XMLnamespaces aliases generic-icons globs globs2 icons \
            magic mime.cache subclasses treemagic types version)
    fi
    if [ "$(ls -A "$root/share/applications" 2>/dev/null)" = mimeinfo.cache ]; then
        rm "$root/share/applications/mimeinfo.cache"
    fi
}

umask 022
program=${2:-}
if [ "$1" = install ]; then
    each_file put
    refresh_desktop
    echo "Installed in $root"
else
    each_file take
    refresh_desktop
    drop_unused_caches
    echo "Removed from $root"
fi

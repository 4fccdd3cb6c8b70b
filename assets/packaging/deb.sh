#!/bin/sh
# Usage, from the project's root: deb.sh PROGRAM VERSION FOLDER. Builds a package in the folder.
set -eu

program=$1 version=$2 folder=$3
if ! command -v dpkg-shlibdeps >/dev/null; then
    echo 'A package needs dpkg-dev: run "make deps deb".' >&2
    exit 1
fi

umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/debian/notefall
DESTDIR=$tree PREFIX=/usr sh assets/packaging/install.sh install "$program" >/dev/null
strip --remove-section=.comment "$tree/usr/bin/notefall"
gzip -9n "$tree/usr/share/man/man6/notefall.6"

# dpkg-shlibdeps expects to be in a source package.
mkdir "$tree/DEBIAN"
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O debian/notefall/usr/bin/notefall)
architecture=$(dpkg --print-architecture)

cat >"$tree/DEBIAN/control" <<END
Package: notefall
Version: $version
Architecture: $architecture
Maintainer: Notefall
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: ${libraries#*=}, fonts-inter, fonts-wqy-microhei, fonts-dejavu-core
Suggests: ffmpeg
Section: games
Priority: optional
Description: falling-note rhythm game
 Plays its own charts and those of osu!mania, Quaver, StepMania, Malody and BMS,
 with keysounds, osu!mania skins, replays, practice loops and a chart editor.
END
(cd "$tree" && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$tree" "$folder/notefall_${version}_$architecture.deb"

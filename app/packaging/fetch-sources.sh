#!/usr/bin/env bash
# fetch-sources.sh FOLDER PACKAGE...
# Unpacks Debian 13's source packages into the folder, and gathers there the headers and the fonts that
# a build for a browser or for Windows needs. It leaves the system's own package lists alone.
set -euo pipefail
mkdir -p "$1/apt/lists/partial" "$1/include" "$1/fonts"
folder=$(cd "$1" && pwd)

apt_from_trixie() {
    apt-get -q -o Dir::Etc::SourceList="$folder/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$folder/apt/lists" -o Dir::Cache="$folder/apt" -o APT::Sandbox::User="$(id -un)" "$@" >&2
}

for package in "${@:2}"; do
    [ ! -e "$folder/$package" ] || continue
    if [ -z "${updated-}" ]; then
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:-https://deb.debian.org/debian} trixie main" >"$folder/apt/sources.list"
        apt_from_trixie update
        updated=yes
    fi

    rm -rf "$folder/$package.part"
    mkdir "$folder/$package.part"
    cd "$folder/$package.part"
    apt_from_trixie source --download-only "$package"
    tar xf ./*.orig.tar.* --strip-components=1
    rm ./*.tar.* ./*.dsc
    mv "$folder/$package.part" "$folder/$package"
done

cp -ru /usr/include/{CLI,toml++,fast_float} "$folder/include"
cp -u /usr/share/fonts/opentype/inter/Inter-*.otf /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono}.ttf \
    /usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf "$folder/fonts"

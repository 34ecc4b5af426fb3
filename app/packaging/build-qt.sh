#!/usr/bin/env bash
# build-qt.sh web|windows CACHE COMPILER
# Builds Qt for a browser or for Windows, once, into CACHE/qt-VERSION-COMPILER. It takes about an hour on
# two cores, and goes on from where it was stopped. ./run calls it, with the cross compiler on the PATH.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
platform=$1
cache=$2
compiler=$3
version=6.8.2
prefix=$cache/qt-$version-$compiler
work=$prefix-work
# A changed patch rebuilds only Qt's base module, which has the browser's plug-in.
plugin_patch=$here/web/qt-plugin.patch
if [ "$platform" = web ] && ! cmp -s "$plugin_patch" "$prefix/qt-plugin.patch"; then
    rm -rf "$cache/sources/qt6-base" "$work/base" "$prefix/base.done"
    "$here/fetch-sources.sh" "$cache/sources" qt6-base
    patch -d "$cache/sources/qt6-base/src/plugins/platforms/wasm" -p1 <"$plugin_patch"
    install -D -m 644 "$plugin_patch" "$prefix/qt-plugin.patch"
fi
[ ! -e "$prefix/base.done" ] || [ ! -e "$prefix/declarative.done" ] || exit 0

echo "Building Qt $version for $platform in $cache. It takes about an hour, and only once." >&2
"$here/fetch-sources.sh" "$cache/sources" qt6-base qt6-svg qt6-charts qt6-declarative

# The tools that run on this computer must have the same version.
[ -e "$cache/host/bin" ] || micromamba create -q -y -p "$cache/host" -c conda-forge --override-channels qt6-main=$version

options=(-release -optimize-size -nomake tests -nomake examples -no-dbus -no-feature-sql -no-feature-xml -no-libjpeg
    -qt-host-path "$cache/host" -prefix "$prefix")
cmake_options=(-DQT_HOST_PATH_CMAKE_DIR="$cache/host/lib/cmake")
if [ "$platform" = web ]; then
    options+=(-platform wasm-emscripten -feature-thread -feature-wasm-exceptions -no-feature-testlib -no-feature-printsupport)
else
    cp "$here/windows/mingw.cmake" "$cache/$compiler"
    # Debian leaves out the tablet's headers.
    options+=(-xplatform win32-g++ -static -no-opengl -no-feature-tabletevent)
    cmake_options+=(-DCMAKE_TOOLCHAIN_FILE="$cache/$compiler/mingw.cmake")
fi

build() {
    [ ! -e "$prefix/$1.done" ] || return 0
    mkdir -p "$work/$1"
    cd "$work/$1"
    [ -e build.ninja ] || "${@:2}"
    cmake --build . --parallel "$(nproc)"
    cmake --install . >/dev/null
    touch "$prefix/$1.done"
    cd "$work"
    rm -rf "${work:?}/$1"
}

build base "$cache/sources/qt6-base/configure" "${options[@]}" -unity-build -- "${cmake_options[@]}"
build svg "$prefix/bin/qt-configure-module" "$cache/sources/qt6-svg"
# Before qt6-declarative, so that the unused QML module of Qt Charts is not built.
build charts "$prefix/bin/qt-configure-module" "$cache/sources/qt6-charts"

# These libraries and tools have no configure option. The lab links none, and they would double the build time.
unused_directories='assets|effects|labs|qmlcompiler|qmldom|qmltest|quickcontrolstestutils|quickdialogs|quicknativestyle|quicktestutils|quickvectorimage|quickwidgets'
sed -i -E "/add_subdirectory\(($unused_directories|qmllint)\)/d" "$cache"/sources/qt6-declarative/src/{,plugins/}CMakeLists.txt
sed -i -E '/add_subdirectory\((qml|qmleasing|qmltestrunner|svgtoqml)\)/d' "$cache/sources/qt6-declarative/tools/CMakeLists.txt"
build declarative "$prefix/bin/qt-configure-module" "$cache/sources/qt6-declarative" \
    -no-feature-qml-debug -no-feature-quick-particles -no-feature-quick-designer \
    -no-feature-quickcontrols2-{imagine,material,universal,fluentwinui3,macos,ios,windows}

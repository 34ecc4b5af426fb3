#!/usr/bin/env bash
# run.sh BUILD_FOLDER. Tries the Windows build under Wine, in a prefix of its own. It needs a display.
set -euo pipefail
build=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= LC_ALL=C.UTF-8
trap 'wineserver -k; wineserver -w; rm -rf "$scratch"' EXIT
trap 'echo "Failed at line $LINENO." >&2' ERR
mkdir "$WINEPREFIX"
wineserver -p
wineboot --init 2>/dev/null
cd "$scratch"

ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel 2 --label-regex 'core|file|windows'

echo "The installer"
wine "$root"/build/ponglab-*-windows-setup.exe /S
installed="$WINEPREFIX/drive_c/Program Files/Pong Lab"
menu="$WINEPREFIX/drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/Pong Lab.lnk"
test -e "$menu"
wine reg query 'HKLM\Software\Classes\PongLab.Replay\shell\open\command' | grep -qF 'Pong Lab\ponglab.exe" "%1"'

echo "Commands, with accents and binary output"
ponglab() { timeout 60 wine "$installed/ponglab.com" "$@"; }
mkdir 'año 9'
ponglab record zero-player-standard --ticks 900 -o 'año 9/Zoë 日.ponglab'
ponglab trace 'año 9/Zoë 日.ponglab' >trace.csv
ponglab trace zero-player-standard --ticks 900 | cmp - trace.csv
test "$(grep -c $'\r' trace.csv)" = 0
ponglab export unfold-the-court --step 7 -o 'año 9/a.gif'
ponglab export unfold-the-court --step 7 --format gif -o - | cmp - 'año 9/a.gif'
ponglab export speed-cap --step 1 --format svg -o - | grep -F '>Speed (per tick)<' >/dev/null
ponglab export speed-cap --step 1 -o 'año 9/chart.gif'
for replay in "$root"/tests/data/*.ponglab; do
    ponglab trace "$replay" >/dev/null
done

echo "The window, opened by a replay: a lesson and a GIF"
wine start /unix "$scratch/año 9/Zoë 日.ponglab"
# xdotool fails if a window closes during its search.
window=$(timeout 60 bash -c "until xdotool search --onlyvisible --name 'Zero Player Standard'; do sleep 1; done")
keys() { for key; do xdotool key "$key" && sleep 1; done; }
xdotool windowfocus "$window" sleep 2
keys Next Next Next ctrl+g Return
sleep 2
keys shift+End
xdotool type 'C:\lesson.gif'
keys Return
timeout 60 bash -c "until test -s '$WINEPREFIX/drive_c/lesson.gif'; do sleep 1; done"
test "$(head -c 6 "$WINEPREFIX/drive_c/lesson.gif")" = GIF89a

echo "A silent upgrade over the running program fails"
status=0
wine "$root"/build/ponglab-*-windows-setup.exe /S || status=$?
test "$status" = 2
wine taskkill /f /im ponglab.exe >/dev/null

echo "The zip, from anywhere"
cmake -E tar xf "$root"/build/ponglab-*-windows.zip
wine PongLab-*/ponglab.com predict unfold-the-court --ball=20,20,2,3 --json | grep -q '"landing": 40'

echo "Uninstalling"
wine "$installed/uninstall.exe" /S
timeout 60 bash -c "while test -e '$installed'; do sleep 1; done"
sleep 1
test ! -e "$menu"
test "$(wine reg query 'HKLM\Software' /s /f PongLab | grep -c 'PongLab')" = 0
echo "All is well under Wine."

#!/usr/bin/env bash
# run.sh BUILD_FOLDER [PART...]. The parts are listed at the end, and the method is in docs/reference/performance.md.
set -euo pipefail
export LC_ALL=C.UTF-8
build=$1
ponglab=$build/ponglab
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

calc() { awk "BEGIN { print $1 }"; }

# Sets $seconds to the best wall time of $tries runs, and $megabytes. The output goes to the file "out".
timed() {
    seconds=1e9
    for ((try = 0; try < ${tries:-3}; try++)); do
        local start=$EPOCHREALTIME
        /usr/bin/time -o memory -f %M "$@" >out 2>errors || { cat errors >&2; exit 1; }
        seconds=$(calc "($EPOCHREALTIME - $start < $seconds ? $EPOCHREALTIME - $start : $seconds)")
    done
    megabytes=$(($(<memory) / 1024))
}

on_screen() {
    XDG_RUNTIME_DIR=$scratch XDG_CONFIG_HOME=$scratch xvfb-run -a -s "-screen 0 ${1}x24" "$build/tests/$2"
}

frames() { on_screen 1920x1080 frame_time_bench; }
whiteboard() { QT_SCALE_FACTOR=2 on_screen 3840x2160 frame_time_bench; }
waits() { on_screen 1920x1080 latency_bench; }

# The yardstick runs beside each try, as the machine's speed drifts.
sweep() {
    local name=$1 rate=0 yardstick=0 ticks
    for _ in 1 2 3 4 5; do
        yardstick=$("${YARDSTICK:-$build/tests/baseline_loop}" | awk -v best="$yardstick" '{ print ($1 > best ? $1 : best) }')
        tries=1 timed "$ponglab" sweep --threads 1 "${@:2}"
        ticks=$(awk -F, 'NR == 2 { print $5 }' out)
        rate=$(calc "($ticks / $seconds > $rate ? $ticks / $seconds : $rate)")
    done
    printf '  %-24s %6.0f million ticks a second, %5.2f× the yardstick (%.0f million)\n' \
        "$name" "$(calc "$rate / 1e6")" "$(calc "$rate / $yardstick")" "$(calc "$yardstick / 1e6")"
}

sweeps() {
    local classic=(classic-two-player --set={left,right}.{player=computer,predictor=fold,bias=0.1})
    sweep 'Classic, fold' "${classic[@]}" --matches 100000
    sweep 'Zero Player Standard' zero-player-standard --matches 40000
    sweep 'The follower' classic-solo --matches 8000
    sweep 'Two followers' classic-solo --set={left,right}.{player=computer,predictor=follow,bias=0.05} --matches 6000
    sweep 'Jittery Opponent' jittery-opponent --matches 6000
    sweep 'The shooter' smarter-than-1981 --matches 200
    tries=5 timed "$ponglab" sweep "${classic[@]}" --matches 200000 --threads 1
    local one=$seconds
    tries=5 timed "$ponglab" sweep "${classic[@]}" --matches 200000 --threads 2
    printf '  Two threads against one: %.2f×\n' "$(calc "$one / $seconds")"
}

# Thirty placers, each with its own offset, or thirty followers, which look on every tick.
make_entries() {
    mkdir "$1"
    for number in {0..29}; do
        if [ "$1" = followers ]; then
            echo 'aim = ball.y look_again = 1'
        else
            echo "aim = 90 if coming then h = walls.high - walls.low aim = $number * 0.6 - 9 + walls.high" \
                "- math.abs((ball.y + ball.vy * (me.x - ball.x) / ball.vx - walls.low) % (2 * h) - h) end"
        fi >"$1/$number.lua"
    done
}

scripts() {
    local kind python rate
    for kind in placers followers; do
        make_entries $kind
        python=$(for _ in 1 2 3; do python3 "$here/class_loop.py" $kind; done | sort -g | tail -1)
        tries=1 timed "$ponglab" tournament $kind --threads 1
        rate=$(awk -F, -v seconds="$seconds" 'NR > 1 { ticks += $10 / 2 } END { print ticks / seconds }' out)
        tries=1 timed "$ponglab" tournament $kind --threads 2
        printf '  30 %-10s %.2f s on two cores; on one, %.1f million ticks a second, %.1f× Python (%.2f million)\n' \
            $kind "$seconds" "$(calc "$rate / 1e6")" "$(calc "$rate / $python")" "$(calc "$python / 1e6")"
    done
    command_line check placers/3.lua --challenge boss
    echo 'while true do end' >endless.lua
    command_line tournament endless.lua placers/0.lua
}

gif() {
    local name=$1 ours peak
    shift
    "$ponglab" export "$@" --to 1200 --format rgb -o frames.rgb
    timed "$ponglab" export "$@" --to 1200 --fps 50 -o ours.gif
    ours=$seconds peak=$megabytes
    timed ffmpeg -y -f rawvideo -pix_fmt rgb24 -s 960x540 -r 50 -i frames.rgb -filter_complex \
        'split[a][b];[a]palettegen=stats_mode=diff[p];[b][p]paletteuse=dither=none:diff_mode=rectangle' peer.gif
    rm frames.rgb
    gifsicle -w -O3 ours.gif -o squeezed.gif
    printf '  %-22s %.2f s, %4.1f× ffmpeg; %4d kB, %+3.0f%% on ffmpeg, %+3.0f%% on gifsicle; %d MB' "$name" "$ours" \
        "$(calc "$seconds / $ours")" $(($(wc -c <ours.gif) / 1000)) \
        "$(calc "100 * $(wc -c <ours.gif) / $(wc -c <peer.gif) - 100")" \
        "$(calc "100 * $(wc -c <ours.gif) / $(wc -c <squeezed.gif) - 100")" "$peak"
    tries=1 timed "$ponglab" export "$@" --to 12000 --fps 50 -o ours.gif
    printf '; ten times as long: %.1f s, %d MB\n' "$seconds" "$megabytes"
}

gifs() {
    gif 'Zero Player Standard' zero-player-standard
    gif 'Jittery Opponent' jittery-opponent --set left.player=computer
    gif 'The shooter' smarter-than-1981 --set ship.pilot=dodger
    gif 'A comparison' zero-player-standard --variant right.predictor=straight
    gif 'With working and chart' zero-player-standard --variant right.predictor=straight --working --chart prediction
}

replay() {
    "$ponglab" record "${@:3}" --ticks $((216000 * $2)) -o long.ponglab
    "$build/tests/replay_bench" long.ponglab "$1, $2 h"
}

replays() {
    replay 'Zero Player Standard' 1 zero-player-standard
    replay 'Two followers' 1 classic-solo --set left.player=computer --set left.predictor=follow
    replay 'The shooter' 1 smarter-than-1981 --set ship.pilot=dodger
    replay 'Zero Player Standard' 10 zero-player-standard
}

command_line() {
    timed "$ponglab" "$@"
    printf '  %6.0f ms %4d MB  %s\n' "$(calc "1000 * $seconds")" "$megabytes" "$*"
}

commands() {
    command_line presets
    command_line show classic-solo
    command_line predict classic-solo --ball=20,20,0.001,90 --method simulate
    for n in 1 10; do
        command_line trace zero-player-standard --seed 77 --ticks $((n * 6000))
        command_line record smarter-than-1981 --set ship.pilot=dodger --ticks $((n * 12000)) -o a.ponglab
        command_line worksheet speed-cap --problems $((n * 6)) -o a.pdf
        command_line tune predicts-the-bounce --vary right.bias=0.05:0.3 --win-rate 0.6 --matches $((n * 2000))
    done
    command_line export unfold-the-court --step 9 -o a.gif
    command_line export unfold-the-court -o a.pdf
    command_line export tunnelling -o a.svg
    command_line export tunnelling -o a.png
    command_line export tunnelling --size 3840x2160 -o a.png
    command_line export zero-player-standard --seed 77 --size 1920x1080 --working -o a.gif
}

parts=("${@:2}")
[ ${#parts[@]} -gt 0 ] || parts=(frames whiteboard waits sweeps scripts gifs replays commands)
for part in "${parts[@]}"; do
    echo "${part^}"
    "$part"
done

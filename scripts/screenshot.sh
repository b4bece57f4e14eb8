#!/usr/bin/env bash
# Plays a game over ssh and photographs it in kitty, for the README.
# Needs kitty, xvfb, xdotool, imagemagick, fonts-dejavu-core, fonts-noto-cjk and fonts-noto-color-emoji.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${UNDER_XVFB:-}" ] || UNDER_XVFB=1 exec xvfb-run -a -s '-screen 0 1600x1200x24' scripts/screenshot.sh
export LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1

cargo build --quiet --workspace
work=$(mktemp -d)
target/debug/gomoku --listen 127.0.0.1:0 --dir "$work" >"$work/out" &
server=$!
declare -A windows
terminals=()
trap 'kill "${terminals[@]}" $server; wait; rm -rf "$work"' EXIT
until port=$(grep -oP 'listening on .*:\K\d+' "$work/out"); do sleep 0.1; done

# connect USER COLUMNS ROWS FONT_SIZE LOCALE
connect() {
  ssh-keygen -q -N '' -t ed25519 -f "$work/$1"
  kitty --config NONE -T "$1" -o remember_window_size=no -o "initial_window_width=$2c" \
    -o "initial_window_height=$3c" -o "font_size=$4" -o 'font_family=DejaVu Sans Mono' \
    -o 'background=#16161a' -o enable_audio_bell=no \
    ssh -F /dev/null -i "$work/$1" -p "$port" -o IdentitiesOnly=yes -o StrictHostKeyChecking=no \
    -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR -o "SetEnv=LANG=$5" "$1@127.0.0.1" 2>/dev/null &
  terminals+=($!)
  windows[$1]=$(xdotool search --sync --onlyvisible --pid $!)
  sleep 2
}

# press USER KEY…, where anything but a key's name is typed
press() {
  local key
  xdotool windowraise "${windows[$1]}" windowfocus --sync "${windows[$1]}"
  for key in "${@:2}"; do
    case $key in
    Return | Tab | Up | Down | Left | Right) xdotool key "$key" ;;
    *) xdotool type "$key" ;;
    esac
    sleep 0.2
  done
}

turn=0
play() {
  local players=(ada lin) point
  for point in "$@"; do
    press "${players[turn++ % 2]}" "$point" Return
  done
}

# photograph USER FILE
photograph() {
  press "$1"
  sleep 1
  import -window "${windows[$1]}" -strip "$2"
}

connect ada 80 24 18 en_US.UTF-8
connect lin 40 20 13 zh_CN.UTF-8
connect sam 80 24 11 en_US.UTF-8
press ada n 'Friday night' Return
press lin Return 'have fun!' Return
play h8 i9 j8 i8 i7 h6 k9 l10 j7 j9 h9 k10 h7 k7 h10 h11
press sam 'anyone for renju?' Return
photograph sam docs/home.png
press sam w Return 'this is getting sharp, ada' Return
press ada Up Left Left
photograph ada docs/game.png
photograph lin docs/phone.png

press ada :resign Return y
press sam v Return
sleep 15
photograph sam docs/review.png

#!/usr/bin/env bash
# Plays a game over ssh and photographs it in xterm, for the README.
# Needs tmux, xterm, xvfb, xdotool, imagemagick, fonts-dejavu-core and fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${UNDER_XVFB:-}" ] || UNDER_XVFB=1 exec xvfb-run -a -s '-screen 0 1600x1200x24' scripts/screenshot.sh
export LANG=C.UTF-8

cargo build --quiet --workspace
work=$(mktemp -d)
target/debug/gomoku --listen 127.0.0.1:0 --dir "$work" >"$work/out" &
server=$!
mux() { tmux -u -S "$work/tmux" -f "$work/tmux.conf" "$@"; }
trap 'mux kill-server; kill $server; wait $server; rm -rf "$work"' EXIT
printf 'set -g status off\nset -g default-terminal tmux-256color\nset -ga terminal-features *:RGB\n' >"$work/tmux.conf"
until port=$(grep -oP 'listening on .*:\K\d+' "$work/out"); do sleep 0.1; done

# connect USER COLUMNS ROWS LOCALE
connect() {
  ssh-keygen -q -N '' -t ed25519 -f "$work/$1"
  mux new -d -s "$1" -x "$2" -y "$3" ssh -F /dev/null -i "$work/$1" -p "$port" -o IdentitiesOnly=yes \
    -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR \
    -o "SetEnv=COLORTERM=truecolor LANG=$4" "$1@127.0.0.1"
}

press() {
  local user=$1 key
  for key in "${@:2}"; do
    mux send-keys -t "$user" "$key"
    sleep 0.2
  done
}

turn=0
play() {
  local players=(ada lin) point
  for point in "$@"; do
    press "${players[turn++ % 2]}" "$point" Enter
  done
}

# photograph USER GEOMETRY FONT_SIZE FILE
photograph() {
  xterm -u8 -fa 'DejaVu Sans Mono' -fd 'Noto Sans Mono CJK SC' -fs "$3" -bg '#16161a' -fg '#dddddd' -b 10 \
    -geometry "$2" -e tmux -2 -u -S "$work/tmux" attach -t "$1" &
  local window
  window=$(xdotool search --sync --onlyvisible --pid $!)
  sleep 1
  import -window "$window" -strip "$4"
  mux detach -s "$1"
}

connect ada 136 53 en_US.UTF-8
connect lin 40 20 zh_CN.UTF-8
connect sam 80 24 en_US.UTF-8
sleep 1
press ada n 'Friday night' Enter
press lin Enter Tab 'have fun!' Enter Tab
press sam Enter
play h8 i9 j8 i8 i7 h6 k9 l10 j7 j9 h9 k10 h7 k7 h10 h11
press sam Tab 'this is getting sharp, ada' Enter Tab
press ada Down Down Left
photograph ada 136x53 8 docs/game.png
photograph lin 40x20 13 docs/phone.png

press ada :resign Enter y
press sam v
until mux capture-pane -p -t sam | grep -q chances; do sleep 0.5; done
photograph sam 80x24 11 docs/review.png

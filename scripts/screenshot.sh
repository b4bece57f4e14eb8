#!/usr/bin/env bash
# Plays a game over ssh and photographs it in xterm, for the README.
# Needs tmux, xterm, xvfb, xdotool, imagemagick and fonts-dejavu-core.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${UNDER_XVFB:-}" ] || UNDER_XVFB=1 exec xvfb-run -a -s '-screen 0 1600x1000x24' scripts/screenshot.sh
export LANG=C.UTF-8

cargo build --quiet
work=$(mktemp -d)
target/debug/gomoku --listen 127.0.0.1:0 --dir "$work" >"$work/out" &
server=$!
mux() { tmux -u -S "$work/tmux" -f "$work/tmux.conf" "$@"; }
trap 'mux kill-server; kill $server; wait $server; rm -rf "$work"' EXIT
printf 'set -g status off\nset -g default-terminal tmux-256color\n' >"$work/tmux.conf"
until port=$(grep -oP 'listening on .*:\K\d+' "$work/out"); do sleep 0.1; done

press() {
  local user=$1 key
  for key in "${@:2}"; do
    mux send-keys -t "$user" "$key"
    sleep 0.2
  done
}

for user in ada lin sam; do
  ssh-keygen -q -N '' -t ed25519 -f "$work/$user"
  mux new -d -s "$user" -x 80 -y 24 ssh -F /dev/null -i "$work/$user" -p "$port" -o IdentitiesOnly=yes \
    -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR "$user@127.0.0.1"
done
sleep 1
press ada n 'Friday night' Enter
press lin Enter Tab 'have fun!' Enter Tab
press sam Enter
players=(ada lin)
turn=0
for point in h8 i9 j8 i8 i7 h6 k9 l10 j7 j9 h9 k10 h7 k7 h10 h11; do
  press "${players[turn++ % 2]}" "$point" Enter
done
press sam Tab 'this is getting sharp' Enter
press ada Down Down Left

xterm -u8 -fa 'DejaVu Sans Mono' -fs 13 -bg '#16161a' -fg '#dddddd' -b 10 -geometry 80x24 \
  -e tmux -2 -u -S "$work/tmux" attach -t ada &
window=$(xdotool search --sync --onlyvisible --pid $!)
sleep 1
import -window "$window" -strip docs/game.png

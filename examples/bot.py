#!/usr/bin/env python3
"""A bot that accepts every challenge, four live games at a time, and plays next to the last stone.

It makes its account a bot, so give it a key of its own:

    ssh-keygen -t ed25519 -N '' -f bot-key
    examples/bot.py -i bot-key -o IdentitiesOnly=yes -p 2222 my-bot@localhost
"""

import json
import subprocess
import sys
from typing import Any

ssh = subprocess.Popen(["ssh", "-T", *sys.argv[1:], "api"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def send(**request: object) -> None:
    print(json.dumps(request), file=ssh.stdin, flush=True)


def distance(one: str, other: str) -> int:
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1:]) - int(other[1:]))


def choose(room: dict[str, Any]) -> str:
    board = [f"{chr(97 + x)}{y + 1}" for x in range(room["width"]) for y in range(room["height"])]
    stones = [move for move in room["moves"] if move != "pass"]
    free = [point for point in room["allowed"] or board if point not in stones + room["forbidden"]]
    target = stones[-1] if stones else board[len(board) // 2]
    return min(free, key=lambda point: distance(point, target), default="pass")


name = None
for line in ssh.stdout or []:
    event = json.loads(line)
    if event["type"] in ("hello", "account"):
        name = event["name"]
        send(cmd="bot", bot=True, games=4)
    elif event["type"] == "challenge":
        send(cmd="join", room=event["room"])
    elif event["type"] in ("turn", "ended"):
        # It is about another game than the current one. The reply has the fields of a `room` event.
        send(cmd="board", room=event["room"])
    elif "turn" in event and event["turn"] == name:
        # Placing a stone also answers any choice of colour, and `rev` makes a repeat harmless.
        send(cmd="move", room=event["room"], at=choose(event), rev=event["rev"])
    elif event.get("status") in ("over", "aborted"):
        send(cmd="leave", room=event["room"])
    elif event["type"] == "error":
        print(event["message"], file=sys.stderr)
sys.exit(ssh.wait())

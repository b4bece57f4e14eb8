#!/usr/bin/env python3
"""A Gomocup engine that takes the first free point from the top left.

It is as strict as real engines. It keeps its own board, which only START and RESTART clear, and answers ERROR to a
stone on an occupied point. RESTART also makes it forget every INFO.

Usage: engine.py TRANSCRIPT [BEHAVIOUR...]. What it reads is added to TRANSCRIPT.

    name=NAME    Its name in ABOUT.
    fatal=SIZE   It crashes at START with this size, with a path on its stderr.
    swap2        It knows SWAP2BOARD.
    suggest      It answers with SUGGEST, and places its stone only on PLAY.
    restart=HOW  It lacks RESTART, and answers it with UNKNOWN or ERROR, is silent, or exits.

These show once it has a stone on the board, so that its games begin:

    crash, stall, illegal  At every move.
    slip                   One illegal move.
"""

import os
import signal
import sys

OWN, OPPONENT = "1", "2"
NEEDED_INFO = {"rule", "timeout_match", "timeout_turn", "time_left"}

transcript = sys.argv[1]
behaviours = {name: value for name, _, value in (behaviour.partition("=") for behaviour in sys.argv[2:])}
# From "x,y" to the stone's owner.
board: dict[str, str] = {}
info: set[str] = set()


class CommandError(Exception):
    """Answered with ERROR."""


def note(line: str) -> None:
    with open(transcript, "a") as file:
        print(line, file=file)


def read() -> str:
    line = sys.stdin.readline().strip()
    if not line:
        return "END"
    note(line)
    return line


def place(point: str, owner: str) -> str:
    if point in board:
        raise CommandError(f"{point} is occupied")
    board[point] = owner
    return point


def choose() -> str:
    if missing := NEEDED_INFO - info:
        raise CommandError(f"no INFO {min(missing)}")
    return next(point for y in range(9) for x in range(9) if (point := f"{x},{y}") not in board)


def move() -> str:
    if OWN in board.values():
        if "crash" in behaviours:
            sys.exit("out of \x1b[31mcheese")
        if "stall" in behaviours:
            note("stalling")
            signal.pause()
        if "illegal" in behaviours or behaviours.pop("slip", None) is not None:
            return "0,0"
    reply = f"SUGGEST {choose()}" if "suggest" in behaviours else place(choose(), OWN)
    return f"MESSAGE \x1b[2Jthinking\n{reply}"


def swap2(points: list[str]) -> str:
    for point in points:
        place(point, OPPONENT)
    count = {0: 3, 3: 2, 5: 0}[len(points)]
    return " ".join(place(choose(), OWN) for _ in range(count)) or "SWAP"


def restart() -> str | None:
    match behaviours.get("restart"):
        case None:
            board.clear()
            info.clear()
            return "OK"
        case "silent":
            return None
        case "exit":
            sys.exit("what is RESTART?")
        case refusal:
            return f"{refusal} command"


def answer(line: str) -> str | None:
    match line.split():
        case ["START", size] if size == behaviours.get("fatal"):
            sys.exit(f"cannot read /weights/{size}.bin")
        case ["START", size]:
            board.clear()
            return "OK" if int(size) >= 9 else "ERROR too small"
        case ["RESTART"]:
            return restart()
        case ["INFO", key, _]:
            info.add(key)
            return None
        case ["ABOUT"]:
            name = behaviours.get("name", "Mock Brain")
            return f'name="{name}", version="1"'
        case ["BEGIN"]:
            if board:
                raise CommandError("the game has begun")
            return move()
        case ["TURN", point]:
            place(point, OPPONENT)
            return move()
        case ["PLAY", point]:
            return place(point, OWN)
        case ["BOARD"]:
            for stone in list(iter(read, "DONE")):
                place(*stone.rsplit(",", 1))
            return move()
        case ["SWAP2BOARD"] if "swap2" in behaviours:
            return swap2(list(iter(read, "DONE")))
        case _:
            return "UNKNOWN command"


def main() -> None:
    note(f"pid {os.getpid()}")
    print("Mock Brain, at your service", flush=True)
    for command in iter(read, "END"):
        try:
            reply = answer(command)
        except CommandError as error:
            reply = f"ERROR {error}"
        if reply is not None:
            print(reply, flush=True)


main()

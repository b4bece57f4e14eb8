#!/usr/bin/env python3
"""A Gomocup engine that takes the first free point from the top left.

Usage: engine.py TRANSCRIPT [HABIT...]. What it reads is added to TRANSCRIPT. Its bad habits show
once it has a stone on the board, so that its games begin.
"""

import os
import signal
import sys

transcript, *habits = sys.argv[1:]


def note(line: str) -> None:
    with open(transcript, "a") as file:
        print(line, file=file)


def read() -> str:
    line = sys.stdin.readline().strip()
    note(line)
    return line or "END"


def read_stones() -> list[list[str]]:
    return [line.split(",") for line in iter(read, "DONE")]


def free(stones: list[list[str]], count: int) -> str:
    taken = {(int(stone[0]), int(stone[1])) for stone in stones}
    return " ".join([f"{x},{y}" for y in range(9) for x in range(9) if (x, y) not in taken][:count])


def move(stones: list[list[str]]) -> str:
    if any(stone[2] == "1" for stone in stones):
        if "crash" in habits:
            sys.exit("out of \x1b[31mcheese")
        if "stall" in habits:
            note("stalling")
            signal.pause()
        if "illegal" in habits:
            return "0,0"
    return "MESSAGE \x1b[2Jthinking\n" + free(stones, 1)


def swap2(stones: list[list[str]]) -> str:
    return {0: free(stones, 3), 3: free(stones, 2), 5: "SWAP"}[len(stones)]


def answer(line: str) -> str:
    match line.split():
        case ["START", size]:
            return "OK" if int(size) >= 9 else "ERROR too small"
        case ["ABOUT"]:
            return 'name="Mock Brain", version="1"'
        case ["BEGIN"]:
            return move([])
        case ["BOARD"]:
            return move(read_stones())
        case ["SWAP2BOARD"] if "swap2" in habits:
            return swap2(read_stones())
        case _:
            return "UNKNOWN command"


note(f"pid {os.getpid()}")
print("Mock Brain, at your service", flush=True)
for command in iter(read, "END"):
    if not command.startswith("INFO"):
        print(answer(command), flush=True)

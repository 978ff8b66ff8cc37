#!/usr/bin/env python3
"""Prints how long one counted step takes in each row of steps.tsv, on one thread.

The weights of core/base/tuning.h aim at a nanosecond. The columns of steps.tsv are the name of the row, the value of
GAMESOLVE_ENGINES, and the arguments of gamesolve.
"""
import csv
import os
import shlex
import subprocess
import time

from run import HERE, PROGRAMS, print_row, seconds_text


def measure(work: dict[str, str]) -> list[str]:
    start = time.perf_counter()
    done = subprocess.run(
        [PROGRAMS / "gamesolve_clocked", *shlex.split(work["gamesolve"]), "--threads", "1"], check=True, text=True,
        stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env={**os.environ, "GAMESOLVE_ENGINES": work["engines"]})
    seconds = time.perf_counter() - start
    steps = int(done.stderr.split()[-1])
    return [work["name"], f"{steps:,}", seconds_text(seconds), f"{seconds / steps * 1e9:.2f} ns"]


def main() -> None:
    print_row(["workload", "steps", "time", "a step"])
    print_row(["---", "---:", "---:", "---:"])
    for work in csv.DictReader((HERE / "steps.tsv").read_text().splitlines(), delimiter="\t"):
        print_row(measure(work))


if __name__ == "__main__":
    main()

"""Runs the built program for the command-line tests."""
import csv
import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GAMESOLVE_BUILD", SOURCE / "build"))
PROGRAM = BUILD / "bin" / "gamesolve"
SANITIZED = bool(os.environ.get("GAMESOLVE_SANITIZE"))


class ProgramTest(unittest.TestCase):
    """Each test runs in an empty folder of its own. A command is a string in shell quoting."""

    maxDiff = 2000

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_program(self, command, stdin="", status=0, env=None, cwd=None):
        """Checks the exit status, unless `status` is None. The timeout only guards against hangs."""
        done = subprocess.run(
            [PROGRAM, *shlex.split(command)], input=stdin, cwd=cwd or self.folder, text=True,
            errors="replace", capture_output=True, timeout=300, env={**os.environ, **(env or {})})
        if status is not None:
            self.assertEqual(done.returncode, status, f"{command}\n{done.stderr}")
        return done

    def output(self, command, **options):
        return self.run_program(command, **options).stdout

    def rows(self, command, **options):
        """The CSV rows, as dictionaries."""
        return list(csv.DictReader(self.output(command + " --format csv", **options).splitlines()))

    def column(self, command, name, **options):
        """One column of `solve` or `moves`, joined by spaces; `_` is an empty cell."""
        columns = ",".join(dict.fromkeys(["position", name]))
        rows = self.rows(f"{command} --columns {columns}", **options)
        return " ".join(row[name] or "_" for row in rows)

    def record(self, command, **options):
        """The first JSON object."""
        return json.loads(self.output(command + " --format json", **options).splitlines()[0])

    def refused(self, command, *words, status=2, **options):
        """The command must fail with a message that holds all the words."""
        message = self.run_program(command, status=status, **options).stderr
        for word in words:
            self.assertIn(word, message, command)

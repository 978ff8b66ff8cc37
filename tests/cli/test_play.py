"""Whole games through `play`."""
import random
import re
import shlex
import subprocess

from program import PROGRAM, SANITIZED, ProgramTest

GAMES = [
    "prime.ini 20..25 7+12 3+4+9", "subdivvy.ini --misere 8..10 6+9", "edge_delete.ini 8..12 grid:2x3 5+cycle:4",
    "-c kayles --misere 5..8 3+6", "-c wythoff 4,7..8 2,3+1,1", "-c chomp 3x4", "-c node_kayles petersen:5 grid:3x3",
    "--moves 1,2 --set ends=game 7..9 5+7",
]


class PlayTest(ProgramTest):
    def play_at_random(self, command, chance):
        """Returns the last line."""
        with subprocess.Popen([PROGRAM, "play", *shlex.split(command)], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              bufsize=0) as run:
            def say(line):
                run.stdin.write(line.encode())
                heard = b""
                while not heard.endswith(b"> ") and (more := run.stdout.read(65536)):
                    heard += more
                return heard.decode()

            heard = say("")
            while heard.endswith("> "):
                number, words, result = chance.choice(re.findall(r"^  (#\d+) +(.*, leaving (.*))", say("moves\n"), re.M))
                heard = say(chance.choice([number, words, result if not result.isdigit() else words]) + "\n")
                self.assertRegex(heard, rf"You: .*, leaving {re.escape(result)}\n")
        self.assertEqual(run.returncode, 0)
        return heard.splitlines()[-1]

    def test_the_solver_wins_whenever_it_can(self):
        chance = random.Random(1)
        for line in GAMES:
            game = " ".join(word for word in line.split() if not re.match(r"\d+(,\d+)?[.+x]|\w+:", word))
            for row in self.rows(f"{line} --columns position,outcome")[:3 if SANITIZED else None]:
                first = "solver" if row["outcome"] == "N" else "you"
                for _ in range(1 if SANITIZED else 3):
                    self.assertIn("The solver wins", self.play_at_random(f"{game} {row['position']} --first {first}", chance))

    def test_the_user_can_win(self):
        self.assertIn("You win", self.output("play --moves 1,2 4", stdin="take 1\n0\n1\n0\n"))
        self.assertIn("You win", self.output("play --moves 1,2 --misere 2", stdin="TAKE 1\n"))

    def test_hint_undo_and_quit(self):
        text = self.output("play prime.ini 14", stdin="undo\nhint\n12\nundo\nquit\n13\n")
        self.assertRegex(text, r"(?s)not moved yet.*You can win: take 2, leaving 12.*Solver: .*taken back.\nYou can take .*\n14> quit\n$")

    def test_illegal_moves_are_explained(self):
        text = self.output("play prime.ini 7+9", stdin="1+9\ntake 6\ntake 2\n#99\n\x1b[2J\n9+5\n")
        self.assertRegex(text, r"(?s)No move leaves 1\+9.*none of the moves.*several moves.*numbered from.*You: take 2 from 7")
        self.assertNotIn("\x1b", text)

    def test_an_edge_from_either_end(self):
        self.assertIn("You: delete the edge 1-2", self.output("play edge_delete.ini 6", stdin="2-1\n"))

    def test_the_solver_holds_a_draw(self):
        game = "--moves 'n - 1' --moves 'n + 1 if n == 2' --moves 'n - 2 if n == 3'"
        self.assertIn("leaving 3", self.output(f"play {game} 2 --first solver"))

    def test_refusals(self):
        self.refused("play prime.ini", "one position")
        self.refused("play prime.ini 1..5", "several positions")

    def test_many_heaps(self):
        heaps = "+".join(str(900 + i) for i in range(100))
        text = self.output(f"play -c nim {heaps} --memory 64M", stdin=f"leave 7+{heaps[4:]}\nquit\n")
        self.assertIn("You have 94950 moves", text)
        self.assertIn("You: take 893 from 900", text)

"""Text that explains itself to a reader who does not know the theory."""
import os
import pty
import re
import subprocess

from program import PROGRAM, ProgramTest


class ExplanationTest(ProgramTest):
    def says(self, command, *sentences, **options):
        text = " ".join(self.output(command, **options).split())
        for sentence in sentences:
            self.assertIn(sentence, text)
        return text

    def play_at_a_terminal(self, arguments, typed):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, typed.encode() + b"quit\n")
        text = subprocess.run([PROGRAM, "play", *arguments.split()], stdin=terminal, capture_output=True, text=True,
                              timeout=300).stdout
        os.close(keyboard)
        os.close(terminal)
        return text

    def test_the_rule_and_the_key(self):
        self.says("edge_delete.ini 7", "isolates a vertex loses", "the path with n vertices", "N: the player to move")
        self.says("-c node_kayles --set family=grid:3xN 2", "grid:3xN with N = n")
        self.says("--code 0.26 5", "takes 1 and leaves one heap; or it takes 2 and leaves one heap or two heaps.")
        self.says("-c epstein 2", "D: a draw")
        self.says("prime.ini 1..5 --bound 3", "U: unknown")
        self.says("compare prime.ini edge_delete.ini 1..300", "the path with n vertices", "N: the player to move")
        for bare in ("--no-header", "--format csv", "--format markdown", "--summary"):
            self.assertNotIn("player to move", self.output(f"prime.ini 1..3 {bare}"))

    def test_a_heading_shows_every_change(self):
        text = self.says("prime.ini --set moves=primes --terminal 'n < 2' --misere 5",
                         "moves = primes", "terminal = n < 2", "misère", "a variant of the shipped")
        self.assertNotIn("the last stone wins", text)
        self.says("-c twenty_one --set most=4 5", "most = 4")
        self.assertNotIn("variant", self.says("prime.ini --normal 5", "the last stone wins"))
        self.write("own.ini", "[game]\nplugin = prime_power\n[rules]\nmoves = primes\nterminal = n <= 3\n")
        self.says("own.ini 9", "moves = primes; terminal = n <= 3")
        self.assertNotIn("variant", self.says("own.ini --terminal 'n <= 3' 9", "moves = primes; terminal = n <= 3"))
        self.says("-c twenty_one --set most=4 --set most=4 5", "most = 4", "variant")
        self.says("--moves 'n - k' --set k=2 5", "with k = 2")
        self.assertNotIn("isolates", self.output("edge_delete.ini --terminal 'edges == 0 and vertices < 3' 5"))

    def test_a_heading_says_what_ends_the_game(self):
        self.says("edge_delete.ini --set moves=delete-safe-edge 4", "first leaves a component with no move loses")
        for moves in ("delete-edge-ends", "'delete-edge if edges > 2'"):
            self.says(f"-c graph --set moves={moves} --terminal isolated-vertex --set ends=game 4",
                      "first finishes a part of the position wins")

    def test_compare_tells_the_convention_of_a_variant(self):
        self.says("compare -c twenty_one -c prime --terminal 'n < 2' 2..6",
                  "most = 3. This is misère play, whoever moves last loses. prime:", "prime-powers. All games")
        self.says("compare -c prime --vs -c edge_delete --normal 2..6", "whoever first isolates a vertex wins")

    def test_compare_proves_the_period_of_cycles_from_a_short_range(self):
        self.assertEqual(self.output("compare -c edge_delete --vs -c edge_delete --set family=cycle 3..20")
                         .count("have period 34"), 2)

    def test_a_report_proves_patterns_that_are_no_periods(self):
        self.says("report subdivvy.ini 1..99 -o -", "Proof, by induction modulo 2", "Proof, by induction on the expo")
        self.says("report -c wythoff 0..9,0..9 -o -", "Proof, by automata in the Fibonacci numeration")

    def test_variants_go_by_their_change_but_keep_their_columns(self):
        games = "-c prime --vs -c prime --set moves=primes 1..9"
        self.assertNotIn("_2", self.says(f"compare {games}", "prime and prime (moves = primes) agree"))
        self.says(f"report {games} -o -", "prime and prime (moves = primes) agree")
        self.says("compare prime.ini subdivvy.ini --misere 1..3", "All games are played with misere = true")
        self.assertEqual(list(self.rows(f"compare {games}")[0]), ["position", "prime", "prime_2"])

    def test_proofs_name_the_moves(self):
        self.says("period prime.ini", "no prime power is a multiple of 6", "takes 1 to 5 reach every other remainder")
        self.says("period --moves 'powers(4)'", "no take has the remainder 0, 2 or 3 modulo 5")
        self.says("period --moves 1,3,4", "A move takes 1, 3 or 4")
        self.says("period -c nim --misere", "let g(n) be the Grundy value without such moves")
        self.assertNotIn("without such moves", self.says("period -c kayles --misere", "in the verified quotient"))

    def test_moves_says_when_it_merges(self):
        for command in ("edge_delete.ini 7", "-c node_kayles complete:3", "-c kayles 4", "-c nim 2+2"):
            self.says(f"moves {command}", "mirror images")
        for command in ("prime.ini 12", "edge_delete.ini grid:2x3", "edge_delete.ini 2"):
            self.assertNotIn("mirror images", self.output(f"moves {command}"))

    def test_play_accepts_any_of_equal_moves_and_lists_each_once(self):
        for game, move, result in (("edge_delete.ini 7", "5-4", "2+5"), ("edge_delete.ini cycle:6", "0-5", "6"),
                                   ("-c node_kayles 5+4", "pick the vertex 4 from 5", "3+4"),
                                   ("-c node_kayles complete:3", "pick the vertex 2", "none")):
            text = self.output(f"play {game}", stdin=move + "\n")
            self.assertRegex(text, f"You: .*, leaving {re.escape(result)}\n")
        for game, count in (("-c nim 2+2", 2), ("-c node_kayles complete:4", 1), ("--moves 1 --moves 1..2 5", 2)):
            self.assertEqual(self.output(f"play {game}", stdin="moves\n").count("  #"), count)

    def test_play_helps_a_beginner(self):
        text = self.says("play prime.ini 12", "You can take 1 to 5, 7, 8, 9 or 11.", "takes back your last move",
                         "Type 'take 3' or 'leave 3'", "You: take 3, leaving 9", stdin="help\n3\ntake 3\n")
        self.assertNotIn("take 9", text)
        self.assertNotIn("take 9", self.output("play prime.ini 12", stdin="3\nquit\n"))
        self.says("play prime.ini 12", "You: take 9, leaving 3", stdin="3\nleave 3\n")
        self.says("play prime.ini 8", "to take 2, type 'take 2'", stdin="2\n")

    def test_a_number_of_the_list_may_name_another_move(self):
        for game, number, other, result in (("node_kayles grid:2x3", 2, "pick the vertex 2", "edges:0-3,3-4"),
                                            ("chomp 2x3", 3, "leave 3", "1x3"),
                                            ("turning_turtles HTHH", 3, "turn coin 3", "HTTH")):
            text = self.play_at_a_terminal(f"-c {game}", f"{number}\n")
            self.assertIn(f"Type '{other}' or '#{number}'", text)
            self.assertNotIn("You:", text)
            text = self.play_at_a_terminal(f"-c {game}", f"{number}\n{other}\n")
            self.assertRegex(text, f"You: .*, leaving {result}\n")
            self.refused(f"play -c {game}", "line 1", f"'{other}' or '#{number}'", stdin=f"{number}\n")
        self.refused("play -c node_kayles 5", "'pick the vertex 2' or 'leave 2'", stdin="2\n")

    def test_play_says_when_it_mirrors_a_move(self):
        self.says("play edge_delete.ini 7", "played as its mirror image", stdin="4-5\n")
        for move in ("1-2", "2-1", "#2", "2+5"):
            self.assertNotIn("mirror", self.says("play edge_delete.ini 7", "You: delete the edge 1-2", stdin=move))

    def test_an_ambiguous_move_is_never_guessed(self):
        done = self.run_program("play prime.ini 16", stdin="hint\n7\nleave 1\n", status=2)
        self.assertNotIn("You:", done.stdout)
        self.assertIn("line 2", done.stderr)
        text = self.play_at_a_terminal("prime.ini 16", "7\nmoves\n")
        self.assertIn("Type 'take 7' or 'leave 7'", text)
        self.assertNotIn("You:", text)

    def test_the_bare_program_gives_three_examples_that_work(self):
        lines = self.run_program("", status=2).stderr.splitlines()
        examples = [line.strip().split("  ")[0] for line in lines if line.startswith("  gamesolve ")]
        self.assertEqual(len(examples), 3)
        for example in examples:
            self.run_program(example.removeprefix("gamesolve "))

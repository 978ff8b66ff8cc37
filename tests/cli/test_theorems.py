"""Formulas, strategies, theorems for all parameters, and the files that state them."""
import functools
import math
import random
import re
import shlex
import subprocess

from program import SANITIZED, ProgramTest

NAMES = {
    "xor": lambda *numbers: functools.reduce(int.__xor__, numbers), "isqrt": math.isqrt,
    "popcount": lambda n: bin(n).count("1"), "powers": lambda base: {base**e for e in range(64)},
    "valuation": lambda n, base: next(e for e in range(64) if n % base**(e + 1)),
    "fibonacci": {round(((1 + 5**.5) / 2)**e / 5**.5) for e in range(2, 40)},
}
PAIRS = "--set variables=x,y"
YAMA = f"{PAIRS} --moves '(x-i,y+1) for i in 2..x' --moves '(x+1,y-i) for i in 2..y'"
CHOMP = f"{PAIRS} --moves '(k,min(y,k)) for k in 1..x-1' --moves '(x,k) for k in 0..y-1' --where 'x >= y and x > 0'"
CONVENTIONS = ["", "--misere", "--set ends=game", "--misere --set ends=game"]


@functools.cache
def compiled(text):
    return compile(text.strip().replace("^", "**").replace("/", "//"), "formula", "eval")


def evaluate(text, names):
    return eval(compiled(text), {**NAMES, **names})


def move_of(strategy, names):
    for rule in strategy.split(";"):
        result, _, condition = rule.partition(" if ")
        if not condition or evaluate(condition, names):
            return re.sub(r"[() ]", "", str(evaluate(result, names)))
    return None


class TheoremTest(ProgramTest):
    def check_against_reference(self, game, found, variables, box, parameters={}):
        """Python evaluates the formula and plays the strategy at every position of the box."""
        rows = self.rows(f"{game} {box} --engine retrograde --columns {variables},outcome,grundy,winning_moves")
        self.assertGreater(len(rows), 50)
        for row in rows:
            names = {name: int(row[name]) for name in variables.split(",")}
            names.update(parameters, wins=int(row["outcome"] == "N"), grundy=int(row["grundy"] or -1))
            if found["of"] == "outcome" or row["grundy"]:
                self.assertTrue(evaluate(found["formula"], names), (game, found["formula"], row))
            if found["strategy"] and row["winning_moves"]:
                self.assertIn(move_of(found["strategy"], names), row["winning_moves"].split(), (game, found, row))


class FormulaTest(TheoremTest):
    def test_seeded_games_agree_with_the_reference_past_their_tables(self):
        draw = random.Random(28)
        games, formulas, strategies = 12 if SANITIZED else 48, 0, 0
        for number in range(games):
            a, b, c = (draw.randint(1, 4) for _ in range(3))
            if number % 3 == 0:
                rules = [f"n - k for k in {a}, {a + b}, {a + b + c}", f"n - 1 if n > {20 * a}", f"n - {b} if n % 2"]
                game, variables, box = "", "n", "0..3000"
                moves = rules[:1] + draw.sample(rules[1:], draw.randint(0, 1))
            else:
                moves = [draw.choice([f"(x - k, y) for k in 1..{a}", f"(x - {a}, y)", "(x - k, y) for k in 1, 3, 5"]),
                         draw.choice([f"(x, y - k) for k in 1..{b}", f"(x - {c}, y - 1)", "(x + 1, y - 1)"])]
                game, variables, box = PAIRS, "x,y", "90..140,90..140"
                if number % 3 == 1:
                    game, box = f"{PAIRS} --where 'y <= {c}'", f"0..700,0..{c}"
            game += "".join(f" --moves {shlex.quote(rule)}" for rule in moves) + f" {CONVENTIONS[number // 3 % 4]}"
            found = self.record(f"pattern {game} {'--of outcome' if draw.random() < 0.7 else ''}")
            if found["status"] == "proved" and found["formula"]:
                self.check_against_reference(game, found, variables, box)
                formulas += 1
                strategies += bool(found["strategy"])
        self.assertGreater(formulas, games * 2 // 3)
        self.assertGreater(strategies, games // 2)

    def test_known_games_get_the_formulas_of_their_papers(self):
        for game, formula in [
            (f"{CHOMP} --of outcome", "wins == (x != y + 1)"),
            (YAMA, "grundy == (0 if abs(x - y) <= 1 else min(x, y) + 1)"),
            ("-c mark --of outcome", "wins == (n > 0 and valuation(n, 2) % 2 == 0)"),
            ("-c wythoff --of outcome", "wins == (min(x, y) != (isqrt(5*(x - y)^2) + abs(x - y)) / 2)"),
            (f"{PAIRS} --moves '(x-k,y) for k in 1..6' --moves '(x,y-k) for k in 1..10'",
             "grundy == xor(x % 7, y % 11)"),
        ]:
            found = self.record(f"pattern {game}")
            self.assertEqual((found["status"], found["kind"], found["formula"]), ("proved", "formula", formula))

    def test_five_coordinates(self):
        rules = ["a-1,b,c,d,e", "a,b-1,c,d,e", "a,b,c-1,d,e", "a,b,c,d-1,e", "a,b,c,d,e-1"]
        moves = " ".join(f"--moves '({rule})'" for rule in rules)
        found = self.record(f"pattern --set variables=a,b,c,d,e --of outcome {moves}")
        self.assertEqual((found["status"], found["formula"]), ("proved", "wins == ((a + b + c + d + e) % 2 != 0)"))

    def test_a_strategy_may_pass_tokens_to_another_heap(self):
        game = "--set variables=a,b,c --moves '(k,b,c) for k in 0..a-1' --moves '(a+k,b-k,c) for k in 1..b' " \
               "--moves '(a,b+k,c-k) for k in 1..c'"
        found = self.record(f"pattern {game}")
        self.assertTrue(found["strategy"])
        self.check_against_reference(game, found, "a,b,c", "14..20,0..3,14..20")

    def test_beatty_sequences_in_each_numeration(self):
        for gap, numeration in [(2, "pell"), (3, "bronze")]:
            game = (f"{PAIRS} --moves '(x-k,y) for k in 1..x' --moves '(x,y-k) for k in 1..y' "
                    f"--moves '(x-k,y-k-j) for k in 1..x for j in {1 - gap}..{gap - 1} if k + j > 0'")
            found = self.record(f"pattern {game} --of outcome")
            self.assertEqual((found["status"], found["numeration"]), ("proved", numeration))
            self.assertIn("isqrt", found["formula"])
            self.check_against_reference(game, found, "x,y", "0..30,60..100")

    def test_a_root_that_is_nearly_right_is_refuted(self):
        claim = "wins == (min(x, y) != (isqrt(5*(x - y)^2) + abs(x - y)) / 2 + (abs(x - y) == 1000))"
        found = self.record(f"pattern -c wythoff --claim '{claim}'")
        self.assertEqual((found["status"], found["counterexample"]), ("false", "1618,2618"))

    def test_a_late_period_does_not_hide_a_formula(self):
        found = self.record("pattern subdivvy.ini --set moves=nontrivial-divisors --of outcome")
        self.assertEqual((found["status"], found["kind"]), ("observed", "formula"))
        for exponent in range(1, 40):
            self.assertTrue(evaluate(found["formula"], {"n": 2**exponent, "wins": 1 - exponent % 2}))

    def test_tuples_are_compared_in_formulas(self):
        for condition, expected in [("(x, y) in ((0, 1), (2, 1 + 1))", "0,1 2,2"), ("(x, y) == (1, 2)", "1,2"),
                                    ("(x, y) not in ((0, 0), (0, 1)) and (x, y) != (0, 2) and x == 0", "0,3")]:
            self.assertEqual(self.column(f"-c wythoff 0..3,0..3 --where '{condition}'", "position"), expected)
        self.refused("-c wythoff 0..3,0..3 --where '(x, y) == (1, 2, 3)'", "')'")


class DomainTest(TheoremTest):
    def test_a_claim_is_about_the_positions_that_meet_the_condition(self):
        claim = "--claim 'wins == (x != y + 1)'"
        self.assertEqual(self.record(f"pattern {CHOMP} {claim}")["status"], "proved")
        self.assertEqual(self.record(f"pattern {CHOMP.split('--where')[0]} {claim}")["status"], "false")

    def test_a_domain_that_moves_leave(self):
        for claim, status in [("wins == (n != 9 and n % 3 != 0)", "proved"), ("wins == (n % 3 != 1)", "false")]:
            self.assertEqual(self.record(f"pattern --moves 1,2 --where 'n > 5000' --claim '{claim}'")["status"], status)
        found = self.record(f"pattern {YAMA} --where 'x == y + 1'")
        self.assertEqual((found["status"], found["formula"]), ("proved", "grundy == 0"))

    def test_nothing_is_proved_of_numbers_that_stand_for_no_position(self):
        game = "--moves 1 --set start=10^6-n"
        self.assertEqual(self.record(f"pattern {game} --claim 'wins == n % 2'")["status"], "observed")
        self.assertNotIn("1000002", self.output(f"compare --moves 1 --vs {game} 2..3"))
        self.refused("--moves 1,2 --set 'start=[n,2*n]' 0..2^63-1 --summary", "no pattern", status=3)

    def test_nothing_is_proved_of_a_valuation_of_0(self):
        claim = "grundy == n % 3 and not valuation(n - 10^6, 2) % 2 == 5"
        self.assertEqual(self.record(f"pattern --moves 1,2 --claim '{claim}'")["status"], "observed")

    def test_a_formula_says_that_some_positions_have_no_value(self):
        self.assertIn("where the position has a value",
                      self.record("pattern --moves 1..k --set k=1.. --set ends=game")["reason"])

    def test_a_condition_cannot_read_the_answers(self):
        self.refused("pattern --moves 1,2 --where 'grundy > 0'", "--where", "cannot read")

    def test_totals_over_start_positions_equal_those_of_a_table(self):
        for game in ["-c nim --set 'start=[n, 2*n, 3*n]'", "--moves 1,3,4 --set 'start=[n, n / 2]'",
                     "--moves 1,2 --set 'start=2*n + 1' --set ends=game"]:
            command = f"{game} 3..300000 --summary"
            self.assertEqual(self.record(command), self.record(f"{command} --engine tables"))
        found = self.record("-c nim --set 'start=[n, 2*n, 3*n]' 1..2^30 --summary --columns outcome")
        self.assertEqual(int(found["p_positions"]), 2178309)

    def test_a_period_beside_a_pass(self):
        game = "--set variables=x,p --set 'start=(n,1)' --moves '(x-k,p) for k in 2,16,18'"
        found = self.record(f"period {game} --moves '(x,0) if p == 1 and x >= 2' --limit 2000")
        self.assertEqual((found["status"], found["period"], found["preperiod"]), ("proved", 32, 58))
        found = self.record(f"period {game} --moves '(x-k,p) for k in 1..40 if x == 10^6' --limit 2000")
        self.assertEqual(found["status"], "observed")


class ParameterTest(TheoremTest):
    def test_theorems_hold_far_past_the_values_that_they_were_learnt_from(self):
        for game, ranges, values in [
            ("--moves 1..k", "--set k=1..", {"k": 211}),
            ("--moves 1..k --misere", "--set k=1..", {"k": 97}),
            ("--moves '1, 2, k'", "--set k=3.. --of outcome", {"k": 150}),
            ("--moves '1, 2, k'", "--set k=3.. --of outcome", {"k": 151}),
            ("--moves l..r", "--set l=1.. --set r=1.. --of outcome", {"l": 40, "r": 93}),
            ("--moves 1..n --terminal 'n <= k'", "--set k=0..", {"k": 333}),
        ]:
            found = self.record(f"pattern {game} {ranges}")
            self.assertEqual(found["status"], "proved", game)
            self.assertTrue(found["strategy"], game)
            fixed = "".join(f" --set {name}={value}" for name, value in values.items())
            self.check_against_reference(game + fixed, found, "n", "0..700", values)

    def test_claims(self):
        for rest, status, counterexample in [
            ("--set k=1.. --claim 'wins == ((n - 1) % (k + 1) != k)'", "proved", None),
            ("--set k=1.. --claim 'wins == (n % (k + 1) != 0 or k == 10^6)'", "false", "0,1000000"),
            ("--set k=1..999 --claim 'wins == (n % (k + 1) != 0 or k == 1000)'", "proved", None),
            ("--set k=1.. --claim 'wins == (n % (k + 1) != 0 or n > 10^12)'", "observed", None),
        ]:
            found = self.record(f"pattern --moves 1..k {rest}")
            self.assertEqual((found["status"], found["counterexample"]), (status, counterexample), rest)

    def test_large_parameters_are_answered_as_by_a_table(self):
        for game in ["--moves l..r --set l=123456 --set r=345678", "--moves 1..k --set k=100003 --misere",
                     "--moves 1..k --set k=100003 10000000+77"]:
            command = f"{game} 10000000 10321111..10321120 --columns outcome,best_move --explain"
            by_theorem = self.run_program(command)
            self.assertIn("proved for all parameters", by_theorem.stderr)
            self.assertEqual(by_theorem.stdout, self.output(f"{command} --engine tables"))
        self.assertEqual(self.output("judge --moves l..r --read n,r,l", stdin="2\n" + "".join(
            f"{10**9 * 3 * 10**8 + more} {2 * 10**8} {10**8}\n" for more in (10**8 - 1, 10**8))), "Second\nFirst\n")

    def test_a_condition_on_the_parameters(self):
        found = self.record("pattern --moves 1..k --set k=1.. --where 'k > 40'")
        self.assertEqual((found["status"], found["formula"]), ("proved", "grundy == n % (k + 1)"))
        self.refused("pattern --moves 1..k --set k=1..5 --where 'n > 0) or (1'", "--where", "')'")

    def test_a_formula_that_fails_for_large_parameters_is_not_offered(self):
        self.assertEqual(self.record("pattern --moves 1..k --moves 'k + 1 if k > 5000' --set k=1..")["status"], "none")

    def test_only_pattern_takes_a_range_and_only_for_formulas(self):
        self.refused("--moves 1..k --set k=1.. 5", "parameter k")
        self.refused("pattern --moves 1..k --set k=1.. --set start=2*n", "range of the parameter k", "start")


class FileTest(TheoremTest):
    def verdicts(self, text):
        self.write("checked.smt2", text)
        done = subprocess.run(["z3", "-T:120", "checked.smt2"], cwd=self.folder, capture_output=True, text=True)
        return set(done.stdout.split())

    def test_z3_accepts_the_proof_and_rejects_a_damaged_one(self):
        for game, right, wrong in [
            (f"{YAMA} --of outcome", "(< 1 (abs", "(< 2 (abs"),
            (YAMA, "(<= 2 i.1", "(<= 1 i.1"),
            (f"{CHOMP} --of outcome", "(distinct x (+ y 1))", "(distinct x (+ y 2))"),
            ("--moves 1,3,4 --misere", "(= take.1 4)", "(= take.1 5)"),
            ("--moves 1,2 --claim 'grundy == n % 3'", "(mod n 3)", "(mod n 4)"),
        ]:
            self.output(f"pattern {game} -o proof.smt2")
            text = (self.folder / "proof.smt2").read_text()
            self.assertEqual(self.verdicts(text), {"unsat"}, game)
            self.assertIn("sat", self.verdicts(text.replace(right, wrong)), game)
        self.refused("pattern -c wythoff --of outcome -o root.smt2", "root.smt2 is not written", "not linear")

    def test_the_c_function_gives_the_table(self):
        for game, box, column in [
            ("-c mark", "0..300", "grundy"), ("-c wythoff --of outcome", "0..30,0..30", "outcome"),
            (YAMA, "0..20,0..20", "grundy"), ("--moves 1,2", "0..60", "grundy"), ("subdivvy.ini", "1..300", "grundy"),
            ("--moves 2,5,7 --set ends=game", "0..300", "grundy"),
            (f"{PAIRS} --moves '(x-k,y) for k in 1..4' --moves '(x,y-k) for k in 1..4' --of outcome", "0..20,0..20",
             "outcome"),
        ]:
            self.output(f"pattern {game} -o pattern.c")
            rows = self.rows(f"{game.removesuffix(' --of outcome')} {box} --columns position,{column}")
            function = "grundy" if column == "grundy" else "wins"
            calls = "".join(f'printf("%d\\n", (int){function}({row["position"]}));' for row in rows)
            self.write("main.c", f'#include <stdio.h>\n#include "pattern.c"\nint main(void) {{ {calls} }}\n')
            expected = [{"P": "0", "N": "1", "": "-1"}.get(row[column], row[column]) for row in rows]
            for compiler in (["cc", "-std=c99"], ["c++", "-x", "c++"]):
                subprocess.run([*compiler, "-Wall", "-pedantic", "-Werror", "main.c"], cwd=self.folder, check=True)
                self.assertEqual(subprocess.check_output(self.folder / "a.out", text=True).split(), expected, game)

    def test_latex_sets_the_formula_as_mathematics(self):
        text = self.output(f"pattern {YAMA} --of outcome --format latex")
        self.assertIn(r"$\mbox{wins} \iff (|x - y| > 1)$", text)
        self.assertIn(r"\mbox{ if } |x - y| \ne 2;\quad ", text)

    def test_compare_on_tuples_looks_past_the_start_positions(self):
        game = f"{PAIRS} --set 'start=(n,1)' --moves"
        self.assertIn("But they differ at 1,2 (proved).",
                      self.output(f"compare {game} '(x-1,y)' --vs {game} '(x-1,y) if y != 2' 0..1,0..1"))

    def test_compare_proves_agreement_or_finds_a_late_difference(self):
        self.assertIn("They agree at every n (proved).", self.output("compare prime.ini --vs --moves 1..5 1..50"))
        late = "--moves 1,2 --moves 'n - 3 if n == 300'"
        self.assertIn("But they differ at 300 (proved).", self.output(f"compare --moves 1,2 --vs {late} 1..50"))
        self.assertIn("They agree at every position (proved).", self.output(
            f"compare {YAMA} --vs {YAMA} --moves '(y, y) if x > y + 9' 0..5,0..5"))

"""The developer's switches force, ban and trace engines, and never change an answer."""
from program import ProgramTest

WYTHOFF = "-c wythoff 0..12,0..12 --columns position,grundy,best_move"


class SwitchTest(ProgramTest):
    def traced(self, command, switches):
        done = self.run_program(command, env={"GAMESOLVE_ENGINES": f"{switches},trace"})
        return done.stdout, done.stderr

    def test_each_engine_of_tuples_gives_the_same_rows(self):
        expected = self.output(f"{WYTHOFF} --engine retrograde")
        for switches, engine in [("lattice", "lattice"), ("-lattice", "box"), ("-lattice,-box,walk", "walk"),
                                 ("-lattice,-box,-walk", "reference")]:
            rows, trace = self.traced(WYTHOFF, switches)
            self.assertEqual(rows, expected)
            self.assertIn(f"part value of 12,12: {engine} answered", trace)

    def test_a_banned_filler_leaves_its_work_to_the_next(self):
        command = "--moves squares 0..500 --engine tables --explain"
        usual = self.run_program(command)
        banned = self.run_program(command, env={"GAMESOLVE_ENGINES": "-thin_set,-subtraction"})
        self.assertEqual(banned.stdout, usual.stdout)
        self.assertNotIn("filled from the moves", usual.stderr)
        self.assertIn("filled from the moves", banned.stderr)

    def test_the_trace_names_the_filler_and_a_forced_engine_that_does_not_suit(self):
        _, trace = self.traced("--moves 1,3,4 9 --columns grundy", "slices,dense")
        self.assertIn("slices has no prospect", trace)
        self.assertIn("the filler dense", trace)

    def test_an_unknown_name_is_refused(self):
        self.refused("-c prime 5", "GAMESOLVE_ENGINES", "latice", env={"GAMESOLVE_ENGINES": "-latice"})

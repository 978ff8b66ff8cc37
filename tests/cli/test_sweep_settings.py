"""The output of a sweep never mixes the rows of two games."""
from program import SOURCE, ProgramTest

SCRIPT = "import helper\ndef options(n): return [n - k for k in helper.TAKES if k <= n]\n"
CONFIG = "[game]\nplugin = formula\nplayers = Ann, Bo\n[rules]\nmoves = file('takes.txt')\n"
FILES = {"s.py": SCRIPT, "helper.py": "TAKES = 1, 2\n", "takes.txt": "1 2\n", "g.ini": CONFIG,
         "edges.txt": "a b\nb c\n"}


class SweepSettingsTest(ProgramTest):
    def test_an_edit_is_noticed(self):
        for sweep, name, edited, words in [
                ("solve s.py 0..3", "s.py", SCRIPT.replace("<=", "<"), "s.py changed"),
                ("solve s.py 0..3", "helper.py", "TAKES = 1, 3\n", "helper.py changed"),
                ("period g.ini", "takes.txt", "1 3\n", "takes.txt changed"),
                ("solve g.ini 0..3", "g.ini", CONFIG.replace("Ann, Bo", "Bo, Ann"), "the players of g"),
                ("solve -c node_kayles file:edges.txt", "edges.txt", "a b\n", "edges.txt changed"),
                ("solve -c digraph --set file=edges.txt all", "edges.txt", "a b\n", "edges.txt changed")]:
            with self.subTest(sweep=sweep, name=name):
                for file, content in FILES.items():
                    self.write(file, content)
                rows = self.write("out/rows.csv", "")
                self.run_program(f"sweep {sweep} -o out/rows.csv")
                saved = rows.read_bytes()
                self.assertIn("already", self.run_program(f"sweep {sweep} -o out/rows.csv").stderr)
                self.write(name, edited)
                self.refused(f"sweep {sweep} -o out/rows.csv", words, "rows.csv.settings")
                self.assertEqual(rows.read_bytes(), saved)

    def test_a_name_that_leads_to_another_file(self):
        self.write("one/g.ini", CONFIG)
        self.write("one/takes.txt", "1 2\n")
        self.write("two/g.ini", CONFIG)
        self.write("two/takes.txt", "1 3\n")
        self.run_program("sweep solve -c g 0..3 -o rows.csv", env={"GAMESOLVE_CONFIG_PATH": "one"})
        self.refused("sweep solve -c g 0..7 -o rows.csv", "the data of", env={"GAMESOLVE_CONFIG_PATH": "two"})
        self.assertEqual(len((self.folder / "rows.csv").read_text().splitlines()), 5)

    def test_a_relative_name_from_another_folder(self):
        self.write("s.py", "TAKES = [int(k) for k in open('takes.txt', 'r+')]\n"
                           "def options(n): return [n - k for k in TAKES if k <= n]\n")
        for folder, takes, edges in (("one", "1\n", "a b\n"), ("two", "2\n", "a b\nb c\n")):
            self.write(f"{folder}/takes.txt", takes)
            self.write(f"{folder}/g.txt", edges)
        for index, sweep in enumerate(("../s.py 0..3", "-c node_kayles file:g.txt")):
            self.run_program(f"sweep solve {sweep} -o ../{index}.csv", cwd=self.folder / "one")
            self.refused(f"sweep solve {sweep} -o ../{index}.csv", "another file", cwd=self.folder / "two")

    def test_a_file_that_is_gone(self):
        self.write("s.py", "import os\nMOST = int(open('most.txt').read()) if os.path.exists('most.txt') else 1\n"
                           "def options(n): return range(max(n - MOST, 0), n)\n")
        most = self.write("most.txt", "2")
        self.run_program("sweep solve s.py 0..3 -o rows.csv")
        most.unlink()
        self.refused("sweep solve s.py 0..7 -o rows.csv", "most.txt was moved or deleted")

    def test_another_file_with_the_name_of_the_record_is_kept(self):
        self.write("s.py", "def options(n): return range(n)\n")
        for name, command in (("t", "s.py 10 --table t"), ("r.csv", "sweep solve s.py 1 -o r.csv")):
            other = self.write(f"{name}.settings", "precious\n")
            self.refused(command, f"{name}.settings", "untouched")
            self.assertEqual(other.read_text(), "precious\n")

    def test_files_of_version_1_are_continued(self):
        """The kept files are never made anew. The first release wrote no settings."""
        kept = SOURCE / "tests/cli/sweeps_v1"
        for names in (["rows.csv"], ["rows.csv", "rows.csv.settings"]):
            for name in names:
                self.write(name, (kept / name).read_bytes())
            self.assertIn("had 4 of the rows", self.run_program("sweep solve prime.ini 0..7 -o rows.csv").stderr)
            self.assertEqual((self.folder / "rows.csv").read_text(),
                             self.output("sweep solve prime.ini 0..7 --format csv"))
        self.refused("sweep solve prime.ini --misere 0..7 -o rows.csv", "the changes to the rules")

    def test_the_ending_names_the_format(self):
        self.refused("sweep period --code 0.77 -o rows.xlsx", ".xlsx", ".csv")
        self.assertEqual(list(self.folder.iterdir()), [])
        self.run_program("sweep period --code 0.77 -o rows.dat --format csv")

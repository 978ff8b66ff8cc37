"""Loading plugins, and what `check` finds in them."""
import shutil

from program import BUILD, SANITIZED, SOURCE, ProgramTest

PLUGINS = BUILD / "test_plugins"


class PluginTest(ProgramTest):
    def game(self, plugin):
        self.write("g.ini", f"[game]\nplugin = {plugin}\n")
        return f"g.ini --plugin-dir '{PLUGINS}'"

    def test_structs_of_other_lengths_and_cpp(self):
        for plugin in ("shorter", "longer", "in_cpp"):
            self.assertEqual(self.column(f"{self.game(plugin)} 0..5", "grundy"), "0 1 2 0 1 2")
            self.run_program(f"check {self.game(plugin)}")

    def test_what_is_no_plugin(self):
        whole = (PLUGINS / "shorter.so").read_bytes()
        self.write("text.so", "text")
        self.write("empty.so", "")
        for size in (20, 100, 3000, len(whole) - 1):
            self.write("cut.so", whole[:size])
            self.refused(self.game("./cut.so"), "cut.so", "cut off")
        self.refused(self.game("./text.so"), "text.so", "not a shared library")
        self.refused(self.game("./empty.so"), "empty.so", "not a shared library")
        self.refused(self.game("./absent.so"), "g.ini:2", "absent.so")
        self.refused(self.game("no_symbol"), "gamesolve_rules")
        self.refused(self.game("wrong_version"), "ABI version 99")
        self.refused(self.game("prime_powr"), "did you mean 'prime_power'")

    def test_where_plugins_are_sought(self):
        shutil.copy(PLUGINS / "shorter.so", self.folder / "mine.so")
        self.game("mine")
        self.refused("g.ini 3", "cannot find the plugin")
        self.refused("g.ini 3", "cannot find the plugin", env={"GAMESOLVE_PLUGIN_PATH": ":"})
        self.run_program("g.ini 3", env={"GAMESOLVE_PLUGIN_PATH": str(self.folder)})
        self.write("deep/g.ini", "[game]\nplugin = ../mine.so\n")
        self.run_program("deep/g.ini 3")

    def test_each_kind_of_fault_is_found_at_its_smallest_position(self):
        faults = [
            ("changing", "moves", "7", "between calls"),
            ("static_scratch", "threads", None, "static"),
            ("main_thread_only", "threads", "5", "between threads"),
            ("crashing", "moves", "13", "crashed"),
            ("exiting", "moves", "4", "ended the process"),
            ("wrong_text", "text", "10", "round-trip"),
            ("wrong_shape", "shape", "9", "only the shape has"),
            ("wrong_classes", "shape", "2", "take_classes"),
            ("wrong_canonical", "canonical", "8", "changes the value"),
            ("shallow_canonical", "canonical", "4", "remoteness"),
            ("canonical_alone", "canonical", None, "in a sum with"),
            ("canonical_normal", "canonical", None, "under misère play"),
            ("false_promise", "engines", "6", "cycle"),
            ("misleading", "engines", "3", "a fast engine"),
        ]
        for plugin, check, position, words in faults:
            with self.subTest(plugin):
                rows = self.rows(f"check {self.game(plugin)}", status=1)
                (row,) = (row for row in rows if row["status"] == "fault")
                self.assertEqual((row["check"], row["position"]), (check, position or row["position"]))
                self.assertIn(words, row["fault"])

    def test_a_hang_is_a_fault_for_check_and_a_timeout_for_solve(self):
        self.refused(f"check {self.game('hanging')} --timeout 4", "at 11", "hangs", status=1)
        self.refused(f"{self.game('hanging')} 12 --timeout 0.1", "--timeout", status=3)

    def test_expectations_are_about_the_rules_of_the_file(self):
        for change, status in (("", "ok"), ("--normal", "ok"), ("--moves 1,2", "skipped"), ("--misere", "skipped"),
                               ("--moves 1,2 --set expect.3=P", "ok")):
            self.assertEqual(self.rows(f"check -c nim {change}")[-1]["status"], status, change)

    def test_expectations(self):
        head = "[game]\nplugin = subdivvy\n[expect]\n"
        self.write("g.ini", head + "1..4 = 0 1 0 2\n2+6 = p\n3 5 = P\n")
        self.run_program("check g.ini")
        self.write("g.ini", head + "1..4 = 0 1 0 3\n")
        self.refused("check g.ini", "at 4", "g.ini:4 expects 3", status=1)
        self.run_program("g.ini 4")
        for line, words in (("1..4 = 0 1", "more positions"), ("1 = 0 1", "more values"), ("1 = Q", "'Q'")):
            self.write("g.ini", head + line)
            self.refused("check g.ini", "g.ini:4", words)


class ShippedConfigTest(ProgramTest):
    def test_each_passes_check_against_its_published_values(self):
        configs = sorted((SOURCE / "configs").rglob("*.ini"))
        listed = {row["name"]: row for row in self.rows("list") if row["kind"] == "config"}
        self.assertEqual(set(listed), {config.stem for config in configs})
        for config in configs[::3 if SANITIZED else 1]:
            with self.subTest(config.stem):
                self.assertTrue(listed[config.stem]["description"])
                results = {row["check"]: row["status"] for row in self.rows(f"check -c {config.stem}")}
                self.assertEqual((results["engines"], results["expect"]), ("ok", "ok"))
                self.assertTrue(self.rows(f"-c {config.stem}"))

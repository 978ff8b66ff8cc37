"""The data on the page of `report`."""
import json
import re
from collections import Counter

from program import ProgramTest


class ReportTest(ProgramTest):
    def page(self, command):
        self.run_program(f"report {command} -o page.html")
        return (self.folder / "page.html").read_text()

    def data(self, command):
        return json.loads(re.search(r'type="application/json">(.*?)</script>', self.page(command))[1])

    def test_the_data_is_that_of_solve(self):
        rows = self.rows("--moves squares 3..30000 --columns outcome,grundy")
        plot = self.data("--moves squares 3..30000")["games"][0]["plot"]
        self.assertEqual(plot["outcomes"], "".join(row["outcome"] for row in rows))
        levels = [int(row["grundy"]) >> plot["shift"] for row in rows]
        self.assertEqual({level: count for level, count in enumerate(plot["totals"]) if count}, Counter(levels))
        marks = {(level, column) for level, row in enumerate(plot["levels"]) for column, digit in enumerate(row) if digit != "0"}
        self.assertEqual(marks, {(level, at // plot["perColumn"]) for at, level in enumerate(levels)})

    def test_large_values_are_binned(self):
        plot = self.data("-c nim 0..1000")["games"][0]["plot"]
        self.assertEqual((plot["shift"], plot["totals"]), (3, [8] * 125 + [1]))

    def test_a_heat_map(self):
        heat = self.data("-c wythoff 1..5,0..8")["games"][0]["plot"]["map"]
        self.assertEqual(heat["values"].replace(",", " "), self.column("-c wythoff 1..5,0..8", "grundy"))

    def test_a_changed_game_is_called_a_variant(self):
        self.assertIn("a variant", self.output("report prime.ini --misere 0..9 -o -"))
        self.assertNotIn("a variant", self.output("report prime.ini 0..9 -o -"))

    def test_a_failure_keeps_the_old_page(self):
        path = self.write("old.html", "old")
        self.refused("report prime.ini 1.. -o old.html", "with an end")
        self.assertEqual(path.read_text(), "old")
        self.refused("report prime.ini 1..5", "-o")
        self.refused("report -o prime.ini 1..5", "as .ini")
        self.write("Makefile", "all:\n")
        self.refused("report prime.ini 1..5 -o Makefile", "would replace")
        self.assertEqual((self.folder / "Makefile").read_text(), "all:\n")
        path.chmod(0o600)
        self.run_program("report prime.ini 1..5 -o old.html")
        self.assertEqual(path.stat().st_mode & 0o777, 0o600)
        self.refused("report prime.ini -o absent/page.html", "cannot create")

    def test_a_page_does_not_grow_with_its_range(self):
        self.assertLess(len(self.page("prime.ini subdivvy.ini edge_delete.ini 1..10000000")), 10**6)

    def test_a_mixed_list_keeps_its_ranges(self):
        data = self.data("prime.ini 5..8 4+5 10^18")
        self.assertEqual(data["names"], ["5", "6", "7", "8", "4+5", str(10**18)])
        self.assertEqual(data["games"][0]["shown"][2]["wins"], ["take 1, leaving 6", "take 7, leaving 0"])
        self.assertEqual(data["games"][0]["shown"][4]["wins"], ["take 1 from 5, leaving 4+4"])

    def test_a_graph_from_a_pipe_is_drawn(self):
        page = self.output("report edge_delete.ini file:/dev/stdin -o -", stdin="a b\nb c\nc d\n")
        self.assertIn("the edge b-c: a winning move", page)

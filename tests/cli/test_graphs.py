"""Graphs and Chomp on the command line: every spelling, input files, and bad input."""
import subprocess

from program import ProgramTest

EDGES = "--config edge_delete"
# A square with a tail of two edges. Its options tell whether a file was read as this very graph.
PAIRS = [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4), (4, 5)]
WORD = "edges:0-1-2-3-0,3-4-5"


def lines(pattern, pairs=PAIRS):
    return "".join(pattern.format(*pair) + "\n" for pair in pairs)


class Positions(ProgramTest):
    def test_published_values(self):
        self.assertEqual(self.column("-c node_kayles grid:3x1..14", "grundy"),
                         "2 1 1 0 3 3 2 2 2 3 3 5 2 4")
        self.assertEqual(self.column("-c arc_kayles grid:4x4..7 grid:5x5", "grundy"), "0 2 0 3 0")

    def test_the_engines_agree(self):
        graphs = "1..9 cycle:3..8 wheel:4..5 star:1..4 bipartite:2x1..3 grid:2x3+cycle:5"
        columns = "--columns position,outcome,grundy,remoteness,winning_moves"
        for game in ["edge_delete", "edge_delete --normal", "edge_delete --set ends=component",
                     "edge_delete --set moves=delete-safe-edge", "node_kayles", "arc_kayles",
                     "node_kayles --set ends=game", "arc_kayles --misere"]:
            command = f"-c {game} {graphs} {columns}"
            self.assertEqual(self.rows(command), self.rows(command + " --engine retrograde"), game)

    def test_ranges_are_labelled(self):
        self.assertEqual(self.column(f"{EDGES} grid:2..3x1..2 cycle:3..4", "position"),
                         "grid:2x1 grid:2x2 grid:3x1 grid:3x2 cycle:3 cycle:4")

    def test_a_huge_cycle_goes_to_the_heaps(self):
        # A cycle is won just when the path of its size is lost (OEIS A274161).
        self.assertEqual(self.column(f"{EDGES} cycle:999999999999999975..999999999999999976",
                                     "outcome"), "N P")

    def test_family_says_what_a_number_is(self):
        self.assertEqual(self.column(f"{EDGES} --set family=complete 2..6", "grundy"),
                         self.column(f"{EDGES} complete:2..6", "grundy"))
        self.refused(f"{EDGES} --set family=grid 3", "two sizes")
        self.refused(f"{EDGES} --set family=cylce 3", "did you mean 'cycle'")

    def test_hundreds_of_vertices(self):
        # Arc Kayles on these lasts 150, 101 and 1 moves, whatever is played.
        self.assertEqual(self.column("-c arc_kayles complete:300 bipartite:101x110 star:512",
                                     "grundy"), "0 1 1")

    def test_a_disconnected_graph_is_a_sum(self):
        self.assertEqual(self.column(f"{EDGES} edges:a-b-c-d,p-q-r-s-t-u", "grundy"),
                         self.column(f"{EDGES} 4+6", "grundy"))
        self.assertEqual(self.column(f"{EDGES} edges:a-b,lone", "grundy"), "_")

    def test_a_printed_move_can_be_typed_back(self):
        self.write("g.csv", 'from,to\nNew York,A+B\nA+B,"x,y"\n"x,y",Zoë\n')
        self.assertIn("delete the edge A+B-x,y", self.output(f"{EDGES} file:g.csv"))
        move = self.column(f"{EDGES} file:g.csv", "best_move")
        self.assertEqual(self.column(f"{EDGES} '{move}'", "outcome"), "P")

    def test_graph6_from_nauty(self):
        graphs = subprocess.run(["nauty-geng", "-cqh", "5"], capture_output=True, text=True,
                                check=True).stdout
        self.write("all.g6", graphs)
        values = self.column(f"{EDGES} -", "grundy", stdin=graphs)
        self.assertEqual(len(values.split()), 21)
        self.assertEqual(self.column(f"{EDGES} file:all.g6", "grundy"), values)

    def test_bad_words(self):
        for word, cause in [("g6:IheA", "IheA"), ("g6:Bx", "stray bits"), ("g6:~", "ends within"),
                            ("&DI?AO?", "digraph6"), ("gird:3x3", "did you mean 'grid'"),
                            ("grid:3", "two sizes"), ("cycle:3x4", "one size"),
                            ("cycle:2", "start at 3"), ("cycle:", "missing"),
                            ("cycle:9..3", "backwards"), ("edges:1-1", "loop"),
                            ("edges:1-2,2-1", "repeated"), ("edges:1-", "no name"),
                            ("file:absent.txt", "absent.txt")]:
            self.refused(f"{EDGES} '{word}'", cause)

    def test_limits(self):
        self.refused(f"{EDGES} complete:513", "512 vertices", status=3)
        self.refused(f"{EDGES} grid:10^18x10^18", "512 vertices", status=3)
        self.refused(f"{EDGES} grid:9x11 --memory 8M --timeout 2", "limit", status=3)
        self.refused(f"{EDGES} complete:200 --timeout 0.1", "--timeout", status=3)


class Files(ProgramTest):
    def options(self, word):
        return self.output(f"moves {EDGES} {word} --format csv")

    def test_as_people_save_them(self):
        expected = self.options(WORD)
        plain = lines("{} {}")
        for content in [
                plain, plain.rstrip(), lines("{}\t{}"), lines("{};{}"), lines("  {} , {}  "),
                lines("{}-{}"), lines("{} -- {};"), lines('"{}","{}"'), lines("({}, {})"),
                lines("{}.0,{}.0"), lines("{:e} {:e}"), lines("{} {} {{'weight': 1, 'a': 2}}"),
                lines("{} {}\t# a road, or two"), "# roads\n\n% more\n" + plain + "\n\n",
                "source,target\n" + lines("{},{}"), "a b\n" + plain,
                "sep=;\nMy roads;;\n;;\nFrom;To;Weight\n" + lines("{};{};2,5"),
                b"\xef\xbb\xbf" + plain.replace("\n", "\r\n").encode(), plain.encode("utf-16"),
                "ElCG\r\n", ">>graph6<<ElCG"]:
            self.write("g.txt", content)
            self.assertEqual(self.options("file:g.txt"), expected, content)

    def test_counting_from_one(self):
        self.write("g.txt", lines("{} {}", [(a + 1, b + 1) for a, b in PAIRS]))
        self.assertEqual(self.options("file:g.txt"), self.options("edges:1-2-3-4-1,4-5-6"))

    def test_a_first_edge_between_names_is_no_header(self):
        self.write("g.txt", "u v\nv w\nw x\n")
        self.assertEqual(self.options("file:g.txt"), self.options("edges:u-v-w-x"))

    def test_a_long_path_goes_to_the_heaps(self):
        self.write("g.txt", lines("{} {}", [(v, v + 1) for v in range(1030)]))
        self.assertEqual(self.column(f"{EDGES} file:g.txt", "outcome"), "P")

    def test_other_notations_are_refused(self):
        for text in ("graph {\n a -- b;\n b -- c;\n}\n", "graph {\n 1 -- 2;\n 2 -- 3;\n}\n", "A: B\nB: C\n",
                     "a-b, b-c\n", "Edges\na b\nb c\n", "a->b\nb->c\n", '{"a": "b"}\n'):
            self.write("g.txt", text)
            self.refused("-c node_kayles file:g.txt", "line")

    def test_faults_name_their_line(self):
        plain = lines("{} {}")
        for content, *words in [
                (plain + "2 2\n", "line 7", "loop"), (plain + "\n1 0\n", "line 8", "repeated"),
                (plain + "1 3 5\n", "line 7", "3 fields"), (lines("{},{}") + "4,\n", "line 7", "lacks an end"),
                (plain + "4 NaN\n", "line 7", "NaN"), ("0-1,1-2\n", "line 1", "one edge"),
                ("6 6\n" + plain, "line 1", "count"), ("6\n" + plain, "line 1", "count"),
                ("C~\nC~\nC\n", "line 3", "graph6"), ("# nothing\n", "no graph"),
                ("source,target\n", "no graph")]:
            self.write("g.txt", content)
            self.refused(f"{EDGES} file:g.txt", "g.txt", *words)


class Chomp(ProgramTest):
    def test_two_rows_lose_when_the_first_is_one_longer(self):
        self.assertEqual(self.column("-c chomp 1 2,1 2x2 40,39 40,38 70,69", "outcome"),
                         "P P N P N P")

    def test_a_square_is_won_by_leaving_two_equal_arms(self):
        self.assertEqual(self.column("-c chomp 4x4", "winning_moves"), "4,1,1,1")
        self.assertIn("eat row 2, column 2", self.output("-c chomp 4x4"))

    def test_bad_bars(self):
        self.refused("-c chomp 3,4", "longer")
        self.refused("-c chomp 3x", "3x5")
        self.refused("-c chomp 2x1025", "1024", status=3)

"""Lists of numbers and b-files."""
from program import ProgramTest

LIST = "--moves 'file(\"t.csv\")'"
BFILE = "--moves 'bfile(\"b.txt\")'"
SQUARES = "".join(f"{i} {i * i}\n" for i in range(11))


class NumberFileTest(ProgramTest):
    def test_the_same_numbers_in_other_spellings(self):
        expected = self.output("moves --moves 1,3,200 300 --format csv")
        for content in ("1.0\n3.00\n2E+02\n", "1.000000000000000000e+00 3e0 2000e-1", ",take\n0,1\n1,3\n2,200\n",
                        '"","x"\n"1",1\n"2",3\n"3",200\n', '"1,3,200"', "1,3,200", "allowed takes\n1 3 200\n",
                        "takes, in order\n1,3,200\n", "1\n2^2-1\n200\n", ",take\n,1\n,3\n,200\n",
                        ";take\n4;1\n7;3\n9;200\n", "\ttake\n4\t1\n7\t3\n9\t200\n", ",0\n0,1\n1,3\n2,200\n",
                        '"x"\n"1" 1\n"2" 3\n"3" 200\n', ";takes\n1 3\n200\n", "1 3\n3 200\n1\n"):
            self.write("t.csv", content)
            self.assertEqual(self.output(f"moves {LIST} 300 --format csv"), expected, content)

    def test_a_cell_that_could_be_misread_is_named(self):
        for content, *words in [
                ('take\n3\n"1,200"\n', ":3", "1,200"), ("3\n1,200\n", ":2", "1,200"), ("3;1,200", "1,200"),
                ("1,200\n", "1,200"), ("5, 1,200, 7\n", "1,200"), ("3 4\n1,200\n", ":2", "1,200"),
                ("3\n1 200\n", "1 200"), ("1,000", "1,000"), ("3\n1.000\n", "1.000"), ('"1,5"', "1,5"),
                ("3\n#DIV/0!\n5\n", ":2", "#DIV/0!"), ("3,#N/A", "#N/A"), ("NaN\n3\n", "NaN"),
                ("1-5\n", "1-5"), ("9-5\n", "9-5"), ("1/2\n", "1/2"), ("2.5\n", "2.5"),
                ("name,take\n1,3\n2,5\n4,9\n", "columns"), ("low high\n1 3\n5 9\n", "columns"),
                ("a;b\n1;3\n5;\n", "columns")]:
            self.write("t.csv", content)
            self.refused(f"{LIST} 5", "t.csv", *words)

    def test_past_the_end_of_a_bfile(self):
        self.write("b.txt", SQUARES)
        for command in ("{} 101", "{} 10^18", "{} 3+101", "{} 90..110 --summary", "period {}", "count {} 0..200",
                        "compare {} --code 0.3 101", "quotient {} --limit 101", "moves {} 101", "pattern {}",
                        "{} --moves 'n + 60 if n == 50' 50"):
            self.refused(command.format(BFILE), "b.txt ends with the term 100", "upto 100")
        self.assertIn("upto 100", self.rows(f"sweep period {BFILE}", status=2)[0]["message"])
        self.refused("--moves 'bfile(\"b.txt\") upto 500' 101", "upto 100")
        self.refused("--moves 'n - k/3 for k in bfile(\"b.txt\") if k > 2' 40", "give it an end")
        membership = "--moves 1 --moves 'n - 2 if n in bfile(\"b.txt\")'"
        self.assertEqual(self.column(f"{membership} 0..100", "grundy"),
                         self.column("--moves 1 --moves 'n - 2 if n in squares' 0..100", "grundy"))
        self.refused(f"{membership} 101", "last term", "upto")
        self.assertEqual(self.run_program(f"{BFILE} 0..100").stderr, "")
        self.assertEqual(self.record(f"period {BFILE} --limit 100")["checked_to"], 100)
        self.assertEqual(self.record("period --moves 'bfile(\"b.txt\") upto 25'")["period"], 34)

    def test_a_bfile_that_falls_needs_an_end(self):
        self.write("b.txt", "1 5\n2 1\n3 9\n")
        self.refused(f"{BFILE} 3", "do not increase", "upto 9")
        self.assertEqual(self.column("--moves 'bfile(\"b.txt\") upto 9' 0..3", "grundy"), "0 1 0 1")

    def test_the_zero_of_a_bfile_is_no_take_but_may_be_a_result(self):
        self.write("b.txt", SQUARES)
        self.assertEqual(self.column(f"{BFILE} 0..100", "grundy"), self.column("--moves squares 0..100", "grundy"))
        self.assertEqual(self.column("--moves 'k for k in bfile(\"b.txt\") upto n - 1' 0..5", "grundy"), "0 1 2 2 2 3")

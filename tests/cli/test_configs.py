"""Configs as people save them, and as they get them wrong."""
from program import SOURCE, ProgramTest

CLEAN = "[game]\nplugin = formula\n[rules]\nmoves = n - k for k in 1, 3, 4\nmisere = true\n"


class ConfigTest(ProgramTest):
    def losers(self, content):
        self.write("g.ini", content)
        return self.column("g.ini 0..10 --only P", "position")

    def test_bytes_that_are_no_text_name_their_line(self):
        for content, line in ((CLEAN.replace("misere", "misère").encode("cp1252"), 5),
                              (b"# caf\xe9\n" + CLEAN.encode(), 1), (CLEAN.encode("utf-16-le"), 1),
                              (CLEAN.replace("\n", "\r").encode() + b"\xff", 6), (CLEAN.encode("utf-16")[:-1], 5)):
            self.write("g.ini", content)
            self.refused("g.ini 1", "g.ini", f"line {line} ", "UTF-8")

    def test_a_bare_name_means_one_config(self):
        self.write("kayles.ini", CLEAN)
        self.refused("-c kayles 4", "./kayles.ini", "catalog/kayles.ini")
        self.assertIn("two configs", self.rows("sweep period", stdin="kayles\n", status=2)[0]["message"])
        for name in ("kayles.ini", "./kayles"):
            self.assertEqual(self.column(f"-c {name} 1", "outcome"), "P")
        self.write("kayles.ini", (SOURCE / "configs/catalog/kayles.ini").read_text())
        self.assertEqual(self.column("-c kayles 4", "grundy"), "1")

    def test_very_many_lines(self):
        """Were the reading quadratic, this would not end."""
        expectations = "".join(f"{7 * i} = N\n" for i in range(300000))
        self.assertEqual(self.losers(CLEAN.replace("3, 4", "3,\n" + " 4,\n" * 200000 + " 4") + "[expect]\n" + expectations),
                         "1 3 8 10")

    def test_every_spelling_reads_like_the_clean_file(self):
        spellings = [
            CLEAN, "\ufeff" + CLEAN, CLEAN.encode("utf-16"), b"\xfe\xff" + CLEAN.encode("utf-16-be"),
            CLEAN.replace("\n", "\r\n"), CLEAN.replace("\n", "\r"), CLEAN.rstrip(), CLEAN.upper(),
            CLEAN.replace("\n", "\n\t  "), CLEAN.replace("misere", "Misère"),
            *(CLEAN.replace("true", word) for word in ("yes", "ON", "1", '"true"', "'true' ; why", "true # why")),
            CLEAN.replace("1, 3,", "1, ; first\n   3,\n  "),
            CLEAN.replace("1, 3, 4", "1, 3\nmoves = n - 4"),
            CLEAN.replace("1, 3, 4", "1, 3, " + "4, " * 100000 + "4"),
            CLEAN + "; " + "x" * 300 + "misere=false\n",
            CLEAN.replace("4", "most") + "[parameters]\nmost = 2^2\n",
        ]
        for content in spellings:
            with self.subTest(content[:100]):
                self.assertEqual(self.losers(content), "1 3 8 10")

    def test_each_mistake_is_named_with_its_line(self):
        mistakes = [
            (CLEAN.replace("misere", "misere_"), "g.ini:5", "did you mean 'misere'"),
            (CLEAN + "misere = false\n", "g.ini:6", "misere"),
            (CLEAN + "name = x\n", "g.ini:6", "belongs in [game]"),
            (CLEAN.replace("true", "maybe"), "g.ini:5", "maybe"),
            (CLEAN.replace("1, 3, 4", "1 ; 3 ; 4"), "g.ini:4", "comma"),
            (CLEAN.replace("[rules]", "[rule]"), "g.ini:3", "rules"),
            (CLEAN + "ends = never\n", "g.ini:6", "component"),
            (CLEAN + "terminal = m == 0\n", "g.ini:6", "'m'"),
            (CLEAN + "terminal = n = 0\n", "g.ini:6", "=="),
            (CLEAN + "[game]\nplayers = Ann\n", "g.ini:7", "two"),
            (CLEAN + "[parameters]\nmost = lots\n", "g.ini:7", "lots"),
            (CLEAN + "just words\n", "g.ini:6"),
            (CLEAN + "; " + "x" * 2**20, "g.ini:6", "limit"),
            (CLEAN.replace("plugin = formula\n", ""), "names no plugin"),
            (CLEAN.replace("formula", "prime_power"), "g.ini:4", "prime-powers", "formula"),
        ]
        for content, *words in mistakes:
            with self.subTest(content[:100]):
                self.write("g.ini", content)
                self.refused("g.ini 5", *words, status=3 if "limit" in words else 2)

    def test_where_configs_are_sought(self):
        self.write("mine/prime.ini", CLEAN)
        self.assertEqual(self.column("-c prime 1", "outcome"), "N")
        self.assertEqual(self.column("-c prime 1", "outcome", env={"GAMESOLVE_CONFIG_PATH": "mine"}), "P")
        self.assertEqual(self.column("-c mine/prime 1", "outcome"), "P")
        self.refused("-c mine", "folder")

    def test_set(self):
        self.assertEqual(self.column("-c twenty_one --set most=4 --normal 0..10 --only P", "position"), "0 5 10")
        self.assertEqual(self.column("--moves 1..most --set most=2 0..6 --only P", "position"), "0 3 6")
        self.assertEqual(self.column("prime.ini --set game.players=A,B --moves primes 1", "winner"), "B")
        self.refused("-c twenty_one --set mots=4", "did you mean 'most'")
        self.refused("-c twenty_one --set most", "KEY=VALUE")

"""Files of graphs are read as the graph that they were saved from, or refused with the cause."""
import subprocess
import unicodedata

from program import ProgramTest

GAME = "-c node_kayles"
GRAPHML = '<?xml version="1.0"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n{}</graphml>\n'


class GraphFileTest(ProgramTest):
    def options(self, word):
        return self.run_program(f"moves {GAME} '{word}' --format csv")

    def assert_reads_as(self, word, *contents):
        expected = self.options(f"edges:{word}").stdout
        for content in contents:
            with self.subTest(content):
                self.write("g.txt", content)
                done = self.options("file:g.txt")
                self.assertEqual((done.stdout, done.stderr), (expected, ""))

    def assert_refused(self, content, *words, status=2):
        self.write("g.txt", content)
        self.refused(f"{GAME} file:g.txt", "g.txt", *words, status=status)

    def test_the_header_chooses_the_columns(self):
        self.assert_reads_as(
            "10-11-12-13",
            "id,source,target\n0,10,11\n1,11,12\n2,12,13\n",
            ",source,target\n0,10,11\n1,11,12\n2,12,13\n",
            "\tleft\tright\n0\t10\t11\n1\t11\t12\n2\t12\t13\n",
            "Unnamed: 0,a,b\n0,10,11\n1,11,12\n2,12,13\n",
            ",0,1\n0,10,11\n1,11,12\n2,12,13\n",
            '"","V1","V2"\n"1",10,11\n"2",11,12\n"3",12,13\n',
            '"from" "to"\n"1" 10 11\n"2" 11 12\n"3" 12 13\n',
            "weight;Target;type;Source\n1,5;11;;10\n;12;x;11\n2;13;;12\n",
            "source_id,source_name,target_id,target_name\n10,a,11,b\n11,b,12,c\n12,c,13,d\n",
            "u,v,weight\n10,11,5\n11,12,5\n12,13,1.5\n", "u v\n10 11\n11 12\n12 13\n",
            "id,parent,weight\n10,11,1\n11,12,1\n12,13,1\n",
            "My roads\nsource\ttarget\n10\t11\n11\t12\n12\t13\n", "#source,target\n10,11\n11,12\n12,13\n",
            "source_id,target_id,from,to\n10,11,1990,1995\n11,12,1991,1996\n12,13,1,2\n",
            "source,sink,id\n10,11,7\n11,12,8\n12,13,9\n",
            "id,origin,destination\n1,10,11\n2,11,12\n3,12,13\n",
            "source_type,source_id,target_type,target_id\na,10,b,11\na,11,b,12\na,12,b,13\n",
            ",Unnamed: 0,a,b\n0,0,10,11\n1,1,11,12\n2,2,12,13\n",
            "id node1 node2\n0 10 11\n1 11 12\n2 12 13\n")
        self.assert_reads_as("a-b-c", "from to\n1 a b\n2 b c\n", "Node 1,Node 2\na,b\nb,c\n",
                             "# vertices\na\nb\nc\n# edges\na b\nb c\n")
        self.assert_reads_as("10.0.0.1-1.5", "source,target\n10.0.0.1,1.5\n")
        for content in ("id,left,right\n0,10,11\n1,11,12\n", ",id,left,right\n0,1,5,6\n1,2,6,7\n",
                        '"","X","V1","V2"\n"1",1,"a","b"\n"2",2,"b","c"\n', "user,friend,from,to\n1,2,1990,1995\n"):
            self.assert_refused(content, "line 1", "'source' and 'target'")
        self.assert_refused("source,target,weight\na,b,1\nb,,2\n", "line 3", "lacks an end")

    def test_cells_hold_any_text(self):
        self.assert_reads_as(
            "a-b-c-d",
            "source,target,note\na,b,x\nb,c,lost; found\nc,d,y | z\n",
            'source,target,note\na,b,"one\n# two;\n3;4"\nb,c,5" nail\nc,d,"a ""b"", c"\n',
            'a,b # the "main, road\nb,c\n# c,e\nd,c\n', 'from,to,size\na,b,5 "\nb,c,x\nc,d,3 "\n',
            '"a","b" # first\nb,c\nc,d\n', "a\tb\nb c\nc\td\n")
        self.assert_reads_as("R%20%231-R%20%232-R%20%233", "source,target\nR #1,R #2\nR #2,R #3\n",
                             "R #1\tR #2\nR #2\tR #3\n")
        self.assert_reads_as("%231-%232-b", 'source,target\n"#1",#2\n"#2",b\n')
        self.assert_reads_as("%23py-ml-ml%20%23A", '"from","to"\n"#py","ml"\n"ml","ml #A"\n')
        self.assert_reads_as("a%22b-c%3Bd-e", 'from,to\n"a""b",c;d\nc;d,e\n')
        self.assert_reads_as("a-b,New%20York,Jean%2DPaul,NA", 'from,to\na,b\n"New York"\n"Jean-Paul"\n"NA"\n')

    def test_names_of_columns_can_be_vertices(self):
        self.assert_reads_as("a-b-c,u-v,x-y", "a b\nb c\nu v\nx y\n")
        self.assert_reads_as("a-start-end", "a start\nstart end\n", "from to\nstart end\na start\n")

    def test_faults_in_a_table_name_their_line(self):
        self.assert_refused('source,target,note\na,b,"x\ny"\nc,c,z\n', "line 4", "loop")
        self.assert_refused('a,b\nb,"c\nc,d\n', "line 2", "quote")
        self.assert_refused("a,b\n#N/A,c\n", "line 2", "#N/A")

    def test_what_can_be_read_in_two_ways_is_refused(self):
        for content, *words in [
                ("Person,Friend\nann,bo\nbo,cy\n", "line 1", "header"), ("0,1\n5,6\n6,7\n", "line 1", "header"),
                ("Roads\na b\n", "line 1", "title"), ("a,b\nsource,target\ne,f\n", "line 2", "title"),
                ("start end\nstart a\n", "line 1", "other names"), ("from,to\na,b\nfrom,to\nc,d\n", "line 3", "header"),
                ("from,to\nRoom,Hall\nHall,Yard\nYard,Room #A\n", "line 4", "quotes"),
                ("from,to\n#1,b\nb,c\n", "line 2", "quotes"), ("id,from,to\n#1,3,4\n2,4,5\n", "line 2", "comment"),
                ("a,b\nb,NA\n", "line 2", "missing"), ("from,to\na,b\nb c\n", "line 3", "separator"),
                ("*Vertices 3\n*Edges\n1 2\n2 3\n", "line 1", "Pajek"), ("# 0\n1\n3\n# 1\n2\n", "line 1", "LGL"),
                ("# a\nb 5\nc 7\n# b\nc 5\n", "line 4", "LGL"), ("1 a\n2 b\n#\n1 2\n", "line 3", "TGF"),
                ("graph {\na -- b\n}\n", "line 1", "DOT"), ("a 0.5\na 0.7\n", "line 1", "weights"),
                ("source\ttarget\nAnn\tBo\nDi Wu\n", "line 3", "separator"),
                ("New York\tBoston\nBoston\tSalem\nExported today\n", "line 3", "separator"),
                ("0\t1\na\tb\nb\tc\n", "line 1", "header"), ("0;1\n5;6\n6;7\n", "line 1", "header"),
                ("4 3\na b\nb c\nc d\n", "line 1", "header"), ("3\na b\nb c\nc d\n", "line 1", "header"),
                ("source,target\nApt # B,Bo\nBo,Cy\n", "line 2", "comment"),
                ("source,target\n#ai,7\n7,8\n", "line 2", "comment"),
                ("source target\n1:2\n2:3\n", "line 2", "separator"), ("1–2\n2–3\n", "line 1", "separator"),
                ("1 2\n2 3\n3 4\nend\n", "line 4", "not a number"), (b"a b\nb Zo\xeb\n", "line 2", "UTF-8")]:
            with self.subTest(content):
                self.assert_refused(content, *words)

    def test_accents_are_composed(self):
        decomposed = unicodedata.normalize("NFD", "Zoë")
        self.assert_reads_as(f"a-{decomposed}-b", f"a,Zoë\n{decomposed},b\n")

    def test_every_edge_from_both_ends(self):
        self.assert_reads_as("a-b-c", "a b\nb a\nc b\nb c\n")
        self.assert_refused("a b\nb a\nb c\n", "line 2", "both directions")
        self.assert_refused("a b\nb a\na b\n", "line 3", "repeated")

    def test_dimacs(self):
        self.assert_reads_as("1-2-3,4", "c a path\np edge 4 2\nn 1 5\ne 1 2\nc\ne 3 2\n", "p tw 4 2\n1 2\n2 3\n",
                             "p sp 4 4\na 1 2 7\na 2 1 7\na 2 3 1\na 3 2 1\n")
        self.assert_refused("p edge 3 1\ne 1 4\n", "line 2", "1 to 3")
        self.assert_refused("p edge 9 5\ne 1 4\n", "line 1", "5 edges")
        self.assert_refused("p edge 3 1\nq 1 2\n", "line 2", "e 1 2")
        self.assert_refused("p edge 4 4\ne 1 2\ne 2 3\n", "line 1", "4 edges, but 2")
        self.assert_refused("p edge 4 1\ne 1 2\ne 2 3\n", "line 1", "1 edges, but 2")
        self.assert_reads_as("1-2-3", *(f"p edge 3 {count}\nd 2 L2\nv 1 0 0\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n"
                                        for count in (2, 4)))
        self.assert_refused("p edge 4000000000 0\n", "limit", status=3)

    def test_graphml(self):
        graph = ('<graph><node id="a&amp;b"/><node id="lone"><data><y:node xmlns:y="y" id="no"/></data></node>\n'
                 '<edge target="a&amp;b" source="c"/><edge source="c" target="d"/>'
                 '<node id="c"/><node id="d"/></graph>\n')
        whole = GRAPHML.format(graph)
        self.assert_reads_as("a%26b-c-d,lone", whole, "\n" + whole,
                             whole.replace('"1.0"', '"1.0" encoding="UTF-16"').encode("utf-16"))
        self.assert_reads_as("a%26b-c-ë,lone", whole.replace('"d"', '"ë"')
                             .replace('"1.0"', '"1.0" encoding="ISO-8859-1"').encode("latin-1"))
        self.assert_refused(whole.replace('target="d"', 'target="D"'), "line 4", "'D'")
        self.assert_refused(whole.replace('id="lone"', 'id="d"'), "line 4", "twice")
        self.assert_refused(whole[:-12], "line 4")
        self.assert_refused(GRAPHML.format(graph * 2), "line 5", "second graph")
        self.assert_refused(GRAPHML.format('<graph><edge source="a"/></graph>'), "line 3", "target")
        self.assert_refused('<?xml version="1.0"?><gexf/>', "not GraphML")

    def test_sparse6_is_the_graph_that_nauty_says(self):
        for command in ("geng -q 2", "geng -q 4", "geng -q 5", "gentreeg -q 8", "genrang -q -S1 -e9 16 30",
                        "genrang -q -S1 -e12 70 5"):
            made = subprocess.run(f"nauty-{command}".split(), capture_output=True, check=True).stdout
            moves = {}
            for flag in ("-g", "-s"):
                self.write("g.txt", subprocess.run(["nauty-copyg", "-qh", flag], input=made, capture_output=True,
                                                   check=True).stdout)
                moves[flag] = self.output(f"{GAME} --misere file:g.txt --columns winning_moves,grundy --format csv")
            self.assertEqual(moves["-s"], moves["-g"], command)
        self.refused(f"{GAME} :AF", "sparse6", "loop")
        self.assertEqual(self.options(":Bd~~").stdout, self.options(":Bd").stdout)
        self.assert_refused(":Bd\n;o\n", "line 2", "incremental")

    def test_directions(self):
        def outcomes(content, positions):
            self.write("g.txt", content)
            return self.column(f"-c digraph --set file=g.txt {positions}", "outcome")

        nodes = '<node id="1"/><node id="2"/>'
        for default, own, expected in (("undirected", "", "D D"), ("directed", "", "N P"),
                                       ("undirected", 'directed="true"', "N P"),
                                       ("directed", 'directed="false"', "D D")):
            graph = f'<graph edgedefault="{default}">{nodes}<edge source="1" target="2" {own}/></graph>'
            self.assertEqual(outcomes(GRAPHML.format(graph), "1 2"), expected, graph)
        self.assertEqual(outcomes("p edge 2 1\ne 1 2\n", "1 2"), "D D")
        self.assertEqual(outcomes("p sp 2 1\na 1 2 9\n", "1 2"), "N P")
        self.assertEqual(outcomes("&DI?AO?\n", "0..4"), "N P P N P")
        self.assertEqual(outcomes("p edge 2 2\na 1 2\ne 2 1\n", "1 2"), "D D")
        for header in ("dest,source", "to_id,from_id", "target,source"):
            self.assertEqual(outcomes(f"{header}\n1,2\n", "1 2"), "P N", header)
        self.assertEqual(outcomes("A_\n", "0 1"), "D D")
        for content, words in ((GRAPHML.format(f'<graph>{nodes}<edge source="1" target="2"/></graph>'), "edgedefault"),
                               ("&AO\n&AG\n", "second graph"), ("&DI?\n", "digraph6")):
            self.write("g.txt", content)
            self.refused("-c digraph --set file=g.txt all", "g.txt", words)

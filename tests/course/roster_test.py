"""A roster is read as it was saved, and each hand-in goes to its student."""

from course.handin.download import read_download
from course.marking.matching import entries
from course.marking.roster import read_roster
from curriculum import CourseError
from learner import LearnerTest
from packing import write

CLASS = "name,id\nAda Byron,20231234\nJosé Núñez,00777\nBo Li,7\nBo Li,8\n"


class RosterTest(LearnerTest):
    def roster(self, text):
        path = self.home / "roster.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_roster(path).students


class Reading(RosterTest):
    def test_as_spreadsheets_and_platforms_save_it(self):
        for text in [
                "name,id\nAda Byron,041\nJosé Núñez,7",
                "\ufeffID;Name\r\n041;Ada Byron\r\n;\r\n7;José Núñez\r\n",
                "Autumn, 2030\n\n Student Name \tStudent ID\n"
                "Ada\u00a0Byron \t041\nJosé Núñez\t7\nJosé Núñez\t7\n",
                'sep=,\nname, id,\n"Ada Byron", "041",\nJosé Núñez, 7,\n',
                "name,id\n-,-\nAda Byron,041\nJosé Núñez,7.0\nTotal,48\n",
                "Ada Byron,041\rJosé Núñez,7\r",
                "Student,ID,SIS User ID,Section\n    Points Possible,,,\n"
                "Ada Byron,041,s1,A\nJosé Núñez,7,s2,A\n",
                "First name,Surname,ID number,Email address\n"
                "Ada,Byron,041,a@example.org\nJosé,Núñez,7,j@example.org\n",
                "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n"
                "#041,Byron,Ada,#\n#7,Núñez,José,#\n"]:
            self.assertEqual([("Ada Byron", "041"), ("José Núñez", "7")],
                             [each[:2] for each in self.roster(text)], text)

    def test_a_doubt_is_refused_with_its_cause(self):
        for text, cause in [
                (CLASS.encode("cp1252"), "line 3 is not UTF-8"),
                (CLASS.encode("utf-16-le"), "line 1 is not UTF-8"),
                (b"", "headings"), ("who,what\nAda,1\n", "headings"),
                ("name,id\n", "no students"),
                ("name,id\nByron, Ada,41\n", "line 2 does not fit"),
                ('name,id\n"Ada,41\nBo,7\n', "does not fit"),
                ("name,id\nAda,2.02312E+11\n", "made the id 2.0"),
                ("name,id\nAda,#N/A\n", "made the id #N/A"),
                ("name,id\nAda,1\nBo,1\n", "line 3 gives Bo the id of Ada"),
                (b" " * (11 << 20), "over 10 MB")]:
            with self.assertRaisesRegex(CourseError, f"roster.csv: .*{cause}"):
                self.roster(text)


class Matching(RosterTest):
    def owners(self, *names, roster=CLASS):
        """The id of the roster's row that each gets, or None."""
        folder = write(self.home / str(len(list(self.home.iterdir()))),
                       dict.fromkeys([*names, "other.zip"], b""))
        submissions = read_download(folder, set()).submissions
        self.rows = entries(submissions, self.roster(roster))
        self.assertCountEqual(range(len(submissions)), [
            row.submission for row in self.rows if row.submission is not None])
        return [row.student and row.id for at, each in enumerate(submissions)
                for row in self.rows
                if row.submission == at and each.name != "other.zip"]

    def test_by_name_or_by_id(self):
        for name, owner in [
                ("byronada_41_977_a.zip", "20231234"),
                ("byronada_7_977_a.zip", "20231234"),
                ("libo_LATE_8_977_a.zip", "8"),
                ("Jose Nunez_7_assignsubmission_file_/a.zip", "00777"),
                ("Cy Wu_7_assignsubmission_file_/a.zip", None),
                ("Lab_7_777_attempt_2030-01-01-09-00-00_a.zip", "00777"),
                ("5-9 - ab1 Ada Byron - Jan 3, 2030 900 AM/a.zip", "20231234"),
                ("Nu\u0301n\u0303ez, Jose\u0301/a.zip", "00777"),
                ("lesson 7 20231234.tar.gz", "20231234"),
                ("lesson_7_ada_byron.zip", "20231234"), ("7.zip", "7"),
                ("anon_x7Kp2_977_a.zip", None), ("byron.zip", None)]:
            self.assertEqual([owner], self.owners(name), name)
            self.assertEqual(["20231234", "00777", "7", "8"],
                             [row.id for row in self.rows[:4]])

    def test_a_doubt_gets_a_row_of_its_own_and_a_remark(self):
        self.assertEqual([None], self.owners("Bo Li.zip"))
        self.assertEqual("Fits Bo Li (7) and Bo Li (8) alike.",
                         self.rows[4].remark)
        self.assertEqual([None], self.owners("20231234 jose nunez.zip"))
        self.assertEqual([None, None],
                         self.owners("ada byron.zip", "byron ada.zip"))
        self.assertIn("No hand-in is surely", self.rows[0].remark)
        self.assertEqual(["20231234", None],
                         self.owners("ada byron.zip", "mary ada byron.zip"))

    def test_renaming_a_hand_in_to_the_id_settles_it(self):
        for renamed, other in [
                ("8/a.zip", "Ada Byron_41_assignsubmission_file/a.zip"),
                ("8.zip", "byronada_41_977_a.zip")]:
            self.assertCountEqual(["8", "20231234"],
                                  self.owners(renamed, other))

    def test_a_namesake_who_is_not_on_the_roster(self):
        self.assertEqual([None, "7", "8"], self.owners(
            "byronada_9_1_a.zip", "libo_7_2_a.zip", "libo_8_3_a.zip"))

    def test_a_match_by_number_alone_is_said(self):
        self.assertEqual(["7"], self.owners("libob_7_977_a.zip"))
        self.assertEqual("Handed in as libob_7.", self.rows[2].remark)

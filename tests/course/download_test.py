"""Each student in a platform's download gets one submission."""

from course.handin import Unusable
from course.handin.download import read_download
from course.handin.search import find_program
from curriculum import CourseError
from curriculum.catalogue import find_lesson
from learner import LearnerTest
from packing import tarred, under, write, zipped

LESSON = find_lesson("2")
ADA, BO = LESSON.source(), find_lesson("1").source()
WHEN = "_attempt_2030-01-0{}-09-00-00"
ADA_AT = "21345-88001 - Ada Byron-King - {}"

PLATFORMS = {
    ("ada", "bo.zip"): {**under("ada/", ADA), "bo.zip": zipped(BO)},
    ("byron_ada_41", "li_7"): {**under("byron_ada_LATE_41_977_", ADA),
                               "li_7_12_pong_1_2_b.tar.gz": tarred(BO)},
    ("Adá B_41_assignsubmission_file_", "Bo Li_7"): {
        **under("Adá B_41_assignsubmission_file_/", ADA),
        "Adá B_41_assignsubmission_onlinetext_/onlinetext.html": b"",
        **under("Bo Li_7_assignsubmission_file_", BO)},
    ("a_byron", "bli"): {
        **under(f"Lab_2_a_byron{WHEN.format(1)}_", BO),
        **under(f"Lab_2_a_byron{WHEN.format(2)}_", ADA),
        f"Lab_2_a_byron{WHEN.format(2)}.txt": b"A receipt",
        f"Lab_2_bli{WHEN.format(1)}_pong.zip": zipped(BO)},
    ("anon_x7Kp2", "anon_x7kp2"): {**under("LATE_anon_x7Kp2_977_", ADA),
                                   **under("anon_x7kp2_978_", BO)},
    ("Ada Byron-King_21345", "Ada Byron-King_7"): {
        **under(ADA_AT.format("Jan 30, 2030 900 AM/"), BO),
        **under(ADA_AT.format("Jan 30, 2030 1000 AM/"), ADA),
        **under("7-88001 - Ada Byron-King - Feb 1, 2030 105 PM - ", BO),
        "index.html": b""},
}


class Download(LearnerTest):
    def read(self, files, path="", platform=None):
        """Each student's source, or else why there is none."""
        folder = self.home / str(len(list(self.home.iterdir())))
        self.download = read_download(write(folder, files) / path, {"ours"},
                                      platform)
        self.remarks = " ".join(self.download.remarks)
        found = {}
        for name, submission, *_ in self.download.submissions:
            try:
                found[name] = find_program(submission, LESSON).source
            except Unusable as error:
                found[name] = str(error)
        return found

    def test_packed_or_not(self):
        for names, files in PLATFORMS.items():
            with self.subTest(names):
                right = dict(zip(names, [ADA, BO]))
                self.assertEqual(right, self.read(files))
                for data in zipped(files), tarred(under("class/", files)):
                    self.assertEqual(right, self.read({"a.zip": data}))
                    self.assertEqual(right,
                                     self.read({"a.zip": data}, "a.zip"))

    def test_a_class_of_one(self):
        tidy = under("src/", ADA)
        for name, files, path in [
                ("ada", under("ada/", tidy), ""),
                ("ada", under("ada/", ADA), "ada"),
                ("ada.zip", {"ada.zip": zipped(under("pong/", tidy))}, ""),
                ("ada.zip", {"ada.zip": zipped(ADA)}, "ada.zip"),
                ("name_1", under("name_1_2_", ADA), "")]:
            self.assertIn(self.read(files, path), [{name: ADA}, {name: tidy}])

    def test_nothing_is_skipped_in_silence(self):
        found = self.read({
            "ada.cpp": b"int main() {}", "bo.cpp": b"int main() { }",
            "game.cpp": b"", "cy_1_2_essay.pdf": b"", "di_3_text.html": b"",
            "register.txt": b"", ".DS_Store": b"", "ours/ada.txt": b""})
        self.assertEqual({"ada.cpp": b"int main() {}"}, found.pop("ada.cpp"))
        self.assertEqual({"bo.cpp": b"int main() { }"}, found.pop("bo.cpp"))
        self.assertIn("only essay.pdf", found.pop("cy_1"))
        self.assertIn("only text.html", found.pop("di_3"))
        self.assertIn("no student's name", found.pop("game.cpp"))
        self.assertEqual({}, found)
        self.assertEqual(["register.txt"], self.download.passed_over)

    def test_names_that_only_look_like_canvass(self):
        files = {"lesson_9_20231234_byron.zip": zipped(ADA),
                 "lesson_9_20235678_nunez.zip": zipped(BO)}
        apart = dict(zip(files, [ADA, BO]))
        self.assertEqual(apart, self.read(files))
        self.assertRegex(self.remarks, "two students'.*--platform canvas")
        self.assertEqual(apart, self.read(files, platform="none"))
        self.assertEqual(["lesson_9"],
                         list(self.read(files, platform="canvas")))
        self.assertEqual("", self.remarks)
        with self.assertRaisesRegex(CourseError, "form that Moodle gives"):
            self.read(files, platform="moodle")

    def test_two_uploads_in_a_real_download_are_one_students(self):
        found = self.read({
            "ada_1_5_code.zip": zipped(ADA), "bo_2_6_code.zip": zipped(BO),
            "ada_1_7_notes.zip": zipped({"notes.txt": b""})})
        self.assertEqual({"ada_1": ADA, "bo_2": BO}, found)
        self.assertRegex(self.remarks, "notes.zip are read as one student's, "
                         "ada_1.*2 students .* Canvas's way.*--platform none")

    def test_an_attempt_without_code_gives_way(self):
        for first, last in [
                (f"Lab_ada{WHEN.format(1)}_", f"Lab_ada{WHEN.format(2)}.txt"),
                (ADA_AT.format("Jan 1, 2030 900 AM/"),
                 ADA_AT.format("Jan 2, 2030 900 AM/sorry.html"))]:
            found = self.read({**under(first, ADA), last: b"Sorry"})
            self.assertEqual([ADA], list(found.values()))
            self.assertIn("Attempt 1 of 2",
                          self.download.submissions[0].notes[0])

    def test_brightspaces_dates_are_put_in_order(self):
        for earlier, later in [
                ("Jan 30, 2030 1159 AM", "Jan 30, 2030 1200 PM"),
                ("Jan 30, 2030 1205 AM", "Jan 30, 2030 100\u202fAM"),
                ("Jan 30, 2030 900 PM", "Feb 1, 2030 800 AM"),
                ("Dec 9, 2029 900 PM", "Apr 1, 2030 800 AM"),
                ("9 March, 2030 2100", "10 March, 2030 0900")]:
            found = self.read({**under(ADA_AT.format(earlier) + "/", BO),
                               **under(ADA_AT.format(later) + "/", ADA)})
            self.assertEqual([ADA], list(found.values()), later)
        once = under(ADA_AT.format("2 mei 2030 900/"), ADA)
        self.assertEqual([ADA], list(self.read(once).values()))
        [why] = self.read({
            **once, **under(ADA_AT.format("1 mei 2030 900/"), BO)}).values()
        self.assertIn("is not in English", why)

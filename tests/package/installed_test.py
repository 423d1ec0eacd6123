"""What `cmake --install` and CPack make of this build."""

import json
import shutil

from curriculum.catalogue import all_lessons
from outside import (BUILD, CMAKE, CPACK, ROOT, VERSION, Outside, files_in,
                     recipe)

LESSONS = [each.program for each in all_lessons() if not each.is_project]
FALLING = [each.program for each in all_lessons()
           if "gravity" in [step.slug for step in each.checked_lessons()]]
LEVEL, FALLEN = r"(?m)^3,303,400,60,0,", r"(?m)^3,30[23][.\d]*,401\."


class Installed(Outside):
    def install(self, *flags):
        """Moves it afterwards, so that it cannot rely on where it was put."""
        self.call(CMAKE, "--install", BUILD, "--prefix", "first", *flags)
        return (self.folder / "first").rename(self.folder / "moved")

    def test_the_archive_holds_an_installation_that_runs_anywhere(self):
        self.call(CPACK, "--config", BUILD / "CPackConfig.cmake",
                  "-B", self.folder)
        (archive,) = self.folder.glob(f"paddleball-{VERSION}-*")
        shutil.unpack_archive(archive, self.folder / "unpacked")
        (prefix,) = (self.folder / "unpacked").iterdir()
        self.assertEqual(files_in(prefix), files_in(self.install()))

        programs = prefix / "bin"
        self.assertEqual(
            sorted(path.stem for path in programs.iterdir()
                   if path.suffix != ".dll"),
            [*LESSONS, "paddleball-balance", "paddleball-lab"])
        for lesson in LESSONS[1:]:  # The prologue takes no flags.
            trace = self.call(programs / lesson, "--headless", "--trace",
                              "--frames", "3", "--ball", "300,400,60,0")
            self.assertRegex(trace, FALLEN if lesson in FALLING else LEVEL,
                             lesson)

        scenes = prefix / "share/paddleball/scenes"
        self.assertEqual(files_in(scenes), files_in(ROOT / "scenes"))
        lab = ["--headless", "--frames", "60"]
        self.assertEqual(
            json.loads(self.call(programs / "paddleball-lab",
                                 scenes / "pong.json", *lab)),
            json.loads(self.call(BUILD / "bin/paddleball-lab",
                                 ROOT / "scenes/pong.json", *lab)))
        self.assertIn(VERSION,
                      self.call(programs / "paddleball-balance", "--version"))

    def test_the_library_stands_alone(self):
        prefix = self.install("--component", "library")
        self.assertFalse((prefix / "bin").exists())
        self.assertEqual(files_in(prefix / "include"),
                         files_in(ROOT / "common/core/include")
                         | files_in(ROOT / "common/physics/include"))
        for config in prefix.rglob("*.cmake"):
            for place in (ROOT, BUILD):
                self.assertNotIn(f"{place.as_posix()}/",
                                 config.read_text("utf-8"))
        self.assert_found_in(prefix)

    def test_it_answers_for_its_own_version_and_earlier_ones(self):
        prefix = self.install("--component", "library")
        project = self.consumer("")
        for version, status in {"1": 0, "1.0": 0, "1.1": 0,
                                "1.99": 1, "2": 1}.items():
            (project / "get_paddleball.cmake").write_text(
                recipe("find_package").replace("1.1", version), "utf-8")
            said = self.configure(
                project, f"-DCMAKE_PREFIX_PATH={prefix}", status=status)
            self.assertEqual(f"version: {VERSION}" in said, status == 1)

"""The library built from source, on a machine with no other package."""

import json
import re
import shutil
import unittest

from outside import (CMAKE, CPACK, ROOT, VERSION, Outside, cache, files_in,
                     recipe)


class Embedded(Outside):
    def setUp(self):
        """Copies the source as an archive would hold it: with no .git."""
        super().setUp()
        self.source = self.folder / "paddleball (c++)"
        for name in ("common", "docs", "lessons", "scenes", "tests", "tools"):
            shutil.copytree(ROOT / name, self.source / name)
        for name in ("CMakeLists.txt", "LICENSE"):
            shutil.copy(ROOT / name, self.source)

    def commit_source(self):
        git = ["git", "-C", self.source, "-c", "user.name=test",
               "-c", "user.email=test@invalid", "-c", "commit.gpgsign=false"]
        self.call(*git, "init")
        self.call(*git, "symbolic-ref", "HEAD", "refs/heads/main")
        self.call(*git, "add", ".")
        self.call(*git, "commit", "--no-verify", "-m", "Paddleball")

    def assert_nothing_leaks(self, build):
        settings = cache(build)
        self.assertEqual(settings.get("CMAKE_BUILD_TYPE", ""), "")
        self.assertNotIn("CMAKE_INSTALL_LIBDIR", settings)
        self.assertEqual(list(build.glob("CPack*")), [])
        self.assertEqual(list(build.rglob("CTestTestfile.cmake")), [])

        targets = set()
        commands = (build / "compile_commands.json").read_text("utf-8")
        for entry in json.loads(commands):
            target = re.search(r"(\w[\w-]*)\.dir\b", entry["command"])[1]
            targets.add(target)
            if not target.startswith("paddleball"):
                self.assertNotRegex(entry["command"], "-Wshadow|fp-contract")
        self.assertEqual(targets, {"my_game", "my_shared_game", "rules",
                                   "paddleball_core", "paddleball_physics"})

        self.call(CMAKE, "--install", build, "--prefix", "theirs")
        self.assertFalse((self.folder / "theirs").exists())

    @unittest.skipUnless(shutil.which("git"), "needs git")
    def test_fetch_content_from_git(self):
        self.commit_source()
        project = self.consumer(
            recipe("FetchContent").replace("<url>", self.source.as_uri()))
        self.configure(project)
        self.assert_plays(project)
        self.assert_nothing_leaks(project / "build")

    def test_fetch_content_from_an_archive(self):
        for private in ("workspace/game.cpp", "build/old.o"):
            (self.source / private).parent.mkdir()
            (self.source / private).touch()
        ours = {name for name in files_in(self.source)
                if not re.match("workspace/|build/|.*__pycache__/", name)}
        self.configure(self.source, "-DPADDLEBALL_COURSE=OFF")
        self.call(CPACK, "-B", self.folder, "--config",
                  self.source / "build/CPackSourceConfig.cmake")
        (archive,) = self.folder.glob(f"paddleball-{VERSION}-Source.*")

        project = self.consumer(re.sub(
            r"GIT_REPOSITORY[^)]*", f'URL "{archive.as_posix()}"',
            recipe("FetchContent")))
        self.configure(project)
        self.assertEqual(files_in(project / "build/_deps/paddleball-src"),
                         ours)
        self.assert_nothing_leaks(project / "build")

    def test_the_library_alone_as_the_top_project(self):
        self.configure(self.source, "-DPADDLEBALL_COURSE=OFF",
                       "-DCMAKE_BUILD_TYPE=None")
        self.call(CMAKE, "--build", self.source / "build")
        self.call(CMAKE, "--install", self.source / "build",
                  "--prefix", "prefix")
        shutil.rmtree(self.source)
        self.assert_found_in(self.folder / "prefix")

"""The workbench's editor, and its files."""

from selenium.webdriver.common.keys import Keys

from at_the_bench import BenchTest, edited, ours

CONTROL, SHIFT = Keys.CONTROL, Keys.SHIFT


class EditorTest(BenchTest):
    def test_files_are_added_renamed_and_deleted_from_the_keyboard(self):
        self.enter("wall-bounce")
        self.find("[name=add]").send_keys(Keys.ENTER)
        for name, fault in [("Game.hpp", "already"), ("a b.hpp", "letters"),
                            ("build/b.hpp", "folder"),
                            ("notes.doc", "ends in")]:
            self.keys("a", holding=[CONTROL])
            self.keys(name, Keys.ENTER)
            self.assertIn(fault, self.find(".fault").text)
        self.keys("a", holding=[CONTROL])
        self.keys("wall.hpp", Keys.ENTER)
        self.until("$('.cm-focused')")
        self.keys("// a / b", Keys.ESCAPE)
        self.keys(Keys.TAB, Keys.TAB, holding=[SHIFT])  # back to Rename
        self.keys(Keys.ENTER, "net", Keys.ENTER)
        self.until("$('[value=\"net.hpp\"]')")
        made = {**ours(1), "net.hpp": "#pragma once\n// a / b"}
        self.assertEqual(made, self.files())
        self.press("Delete")
        self.assertEqual(ours(1), self.files())
        self.press("Undo")
        self.assertEqual(made, self.files())

    def test_each_file_has_its_own_undo_and_can_be_searched(self):
        self.enter("wall-bounce")
        self.type_at("game.cpp", 1, "one")
        self.type_at("main.cpp", 1, "two")
        self.find("[value='main.cpp']").send_keys(Keys.ARROW_LEFT * 2)
        self.find(".cm-content").click()
        self.keys("z", holding=[CONTROL])
        self.assertEqual(edited(1, "main.cpp", "\n", "two\n"), self.files())
        self.keys("f", holding=[CONTROL])
        self.keys("setup")
        self.until("$$('.cm-searchMatch').length >= 3")

    def test_the_difference_is_what_remains(self):
        self.enter("wall-bounce")
        self.press("Difference from ours")
        self.until("$('.cm-changedLine')")
        self.assertIn("bounce_off_walls",
                      self.find("[data-pane=difference]").text)
        self.upload(ours(2))
        self.until("$('[data-pane=difference]').innerText.includes('same')")

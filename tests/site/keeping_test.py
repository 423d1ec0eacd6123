"""The workbench never loses a learner's work."""

import json
from pathlib import Path

from at_the_bench import BenchTest, edited, ours, unzipped

TYPED = edited(1, "game.cpp", "\n", " // mine\n")
FULL = """IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError"); };"""
BLOCKED = """Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("", "SecurityError"); } });"""


class KeepingTest(BenchTest):
    def setUp(self):
        super().setUp()
        self.enter("wall-bounce")
        self.type_at("game.cpp", 1, " // mine")

    def new_tab(self):
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        second = self.driver.current_window_handle
        self.addCleanup(self.driver.switch_to.window, first)
        self.addCleanup(self.driver.close)
        self.addCleanup(self.driver.switch_to.window, second)
        return first, second

    def test_it_survives_a_reload_in_the_middle_of_saving(self):
        self.js("IDBObjectStore.prototype.put = () => new IDBRequest()")
        self.keys("!")
        self.reload()
        self.assertIn("// mine!", self.files()["game.cpp"])

    def test_and_the_closing_of_its_tab(self):
        first = self.driver.current_window_handle
        self.is_saved()
        self.driver.switch_to.new_window("tab")
        self.enter("wall-bounce")
        self.js("IDBObjectStore.prototype.put = () => new IDBRequest()")
        self.type_at("game.cpp", 1, "!")
        self.driver.close()
        self.driver.switch_to.window(first)
        self.reload()
        self.assertIn("// mine!", self.files()["game.cpp"])

    def test_it_is_stored_before_the_page_closes(self):
        self.is_saved()
        self.new_tab()
        self.open("workbench.html")
        self.assertIn("as you left it", self.report())
        self.assertEqual(TYPED, self.files())

    def test_it_says_when_the_browser_has_not_promised_to_keep_it(self):
        for promised in "false", "true":
            self.js(f"navigator.storage.persisted = async () => {promised}")
            self.keys("!")
            self.until("$('.caution').innerText.includes('may clear') !== "
                       + promised)

    def test_another_lesson_replaces_nothing(self):
        self.enter("bricks")
        self.assertEqual(ours(18), self.files())
        self.driver.back()
        self.until("$('.bench').bench.task.id === 'wall-bounce'")
        self.assertEqual(TYPED, self.files())

    def test_two_tabs_keep_up_and_a_clash_keeps_both(self):
        self.is_saved()
        first, second = self.new_tab()
        self.enter("wall-bounce")
        # One key, so that no news of it is on its way once it is seen.
        self.type_at("game.cpp", 1, "2")
        self.driver.switch_to.window(first)
        self.until("$('.cm-content').innerText.includes('mine2')")
        self.driver.switch_to.window(second)
        self.js("BroadcastChannel.prototype.postMessage = () => {}")
        self.type_at("game.hpp", 1, " // unheard")
        self.is_saved()
        self.driver.switch_to.window(first)
        self.type_at("main.cpp", 1, " // last")
        self.is_saved()
        self.assertIn("// last", self.files()["main.cpp"])
        self.assertIn("// unheard", self.backups()[0]["game.hpp"])

    def test_what_is_replaced_can_be_restored(self):
        self.press("Start from ours")
        self.assertEqual(ours(1), self.files())
        self.reload()
        self.press("Backups")
        self.press("Restore")
        self.assertEqual(TYPED, self.files())
        self.assertEqual([ours(1), TYPED], self.backups())

    def test_the_first_format_still_opens(self):
        self.is_saved()
        fixture = Path(__file__).with_name("fixtures") / "workbench-v1.json"
        self.forget()
        self.driver.execute_async_script("""
            const [records, done] = arguments;
            const opening = indexedDB.open("paddleball-workbench", 1);
            opening.onupgradeneeded = () => {
                const store = opening.result.createObjectStore("records");
                for (const key in records) store.put(records[key], key);
            };
            opening.onsuccess = () => done(opening.result.close());
            """, json.loads(fixture.read_text()))
        self.open("workbench.html")
        self.until("location.hash === '#ball-radius'")
        self.assertEqual({"game.cpp": "// three\n"}, self.files())
        self.assertEqual([{"game.cpp": "// old\n"}], self.backups())
        self.assertEqual(2, self.value("$$('.tick').length"))
        files = unzipped(self.download())
        self.assertEqual(b"// gone\n", files["left/gone/a.cpp"])
        self.assertEqual("kept", json.loads(files["progress.json"])["unknown"])

    def test_what_a_newer_site_stored_is_left_as_it_is(self):
        self.is_saved()
        read = """const opening = indexedDB.open("paddleball-workbench", 2);
            opening.onsuccess = () => {
                opening.result.transaction("records").objectStore("records")
                    .getAll().onsuccess = (e) => arguments[0](e.target.result);
                opening.result.close();
            };"""
        records = self.driver.execute_async_script(read)
        self.assertIn(TYPED, records)
        self.keys("!")
        self.until("$('.trouble').innerText.includes('a newer version')")
        self.assertEqual(records, self.driver.execute_async_script(read))
        self.assertIn(b"mine!", unzipped(self.download())["game.cpp"])

    def test_full_or_blocked_storage_is_said_and_download_still_works(self):
        for script, words in (FULL, "is full"), (BLOCKED, "blocked"):
            added = self.driver.execute_cdp_cmd(
                "Page.addScriptToEvaluateOnNewDocument", {"source": script})
            self.reload()
            self.driver.execute_cdp_cmd(
                "Page.removeScriptToEvaluateOnNewDocument", added)
            self.type_at("main.cpp", 1, f" // {words}")
            self.until(f"$('.trouble').innerText.includes('{words}')")
            files = unzipped(self.download())
            self.assertIn(words.encode(), files["main.cpp"])
        self.reload()
        self.is_saved()
        self.assertIn("blocked", self.files()["main.cpp"])

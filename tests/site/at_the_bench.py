"""A learner at the workbench, for its tests, script and benchmark to share."""

import base64
import io
import tempfile
import zipfile
from pathlib import Path

from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.support.ui import WebDriverWait

from browser import BrowserTest, server
from curriculum.catalogue import find_lesson
from curriculum.sources import as_text


def ours(lesson):
    return as_text(find_lesson(str(lesson)).source())


def edited(lesson, name, old, new):
    source = ours(lesson)
    assert old in source[name], f"{name} has no {old!r}"
    return {**source, name: source[name].replace(old, new, 1)}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class BenchTest(BrowserTest):
    """Each test begins with nothing stored. A page that has the compiler
    starts it as it opens, which most tests need not pay for."""

    def setUp(self):
        super().setUp()
        self.base = server()
        # Or else WebKit's driver is asked to copy a file to its own computer.
        self.driver.file_detector = UselessFileDetector()
        size = self.driver.get_window_size()
        self.addCleanup(self.driver.set_window_size, *(
            size[side] for side in ("width", "height")))
        self.driver.set_window_size(1366, 768)
        self.forget()

    def forget(self):
        self.driver.get(self.base + "api.html")
        self.driver.execute_async_script("""
            localStorage.clear();
            indexedDB.deleteDatabase("paddleball-compiler").onsuccess = () => {
                indexedDB.deleteDatabase("paddleball-workbench").onsuccess =
                    () => arguments[0]();
            };""")

    def until(self, expression):
        """Compiling takes a while on a busy machine."""
        return WebDriverWait(self.driver, 150, 0.2).until(
            lambda _: self.value(expression), f"never true: {expression}")

    def enter(self, task):
        self.open(f"workbench.html#{task}")
        self.until("$('.bench')?.bench?.task.id === location.hash.slice(1)")

    def reload(self):
        self.driver.refresh()
        self.until("!!$('.bench')?.bench")

    def press(self, label, within=".bench"):
        """The button that a learner can see with this label."""
        self.until(f"""$$('{within} button').findLast((button) =>
            button.offsetParent && button.textContent === '{label}')"""
                   ).click()

    def keys(self, *keys, holding=()):
        actions = ActionChains(self.driver)
        for key in holding:
            actions.key_down(key)
        actions.send_keys(*keys)
        for key in holding:
            actions.key_up(key)
        actions.perform()

    def type_at(self, file, line, text):
        """At the end of that line."""
        self.value(f"$('.bench').bench.editor.goTo("
                   f"{{file: '{file}', line: {line}}})")
        self.keys(Keys.END, text)

    def upload(self, files):
        """Gives the report. `files` maps names to text or bytes."""
        self.value("$('.report').replaceChildren()")
        with tempfile.TemporaryDirectory() as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(
                    content.encode() if isinstance(content, str) else content)
            self.find("[type=file]").send_keys(
                "\n".join(str(Path(folder, name)) for name in files))
            return self.report()

    def download(self):
        """The zip's bytes. The browser's own saving of them is left out."""
        self.js("""HTMLAnchorElement.prototype.click = async function () {
            const reader = new FileReader();
            reader.onload = () => { window.saved = reader.result; };
            reader.readAsDataURL(await (await fetch(this.href)).blob());
        }; window.saved = null;""")
        self.press("Download")
        return base64.b64decode(self.until("window.saved").partition(",")[2])

    def files(self):
        return self.value("$('.bench').bench.editor.files")

    def backups(self):
        return self.value(
            "$('.bench').bench.workspace.backups().map(({files}) => files)")

    def report(self):
        """Once there is one, and nothing more is under way."""
        text = self.until("$('.working').hidden && $('.report').innerText")
        return " ".join(text.split())

    def check(self, files=None):
        if files:
            self.upload(files)
        self.press("Check", ".actions")
        return self.report()

    def play(self, flags=""):
        self.find("[name=flags]").clear()
        self.find("[name=flags]").send_keys(flags)
        self.press("Run", ".actions")
        self.until("$('.working').hidden")

    def is_saved(self):
        """The words alone may still be about the save before."""
        self.until("!$('.bench').bench.workspace.storage.unsaved[0] &&"
                   " $('.saved').textContent === 'Saved in this browser'")


class SharedBenchTest(BenchTest):
    """These share one page and its workspace, so the compiler starts once.
    Each must bring its own code."""

    def leave(self):
        pass

    def forget(self):
        pass

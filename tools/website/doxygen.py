"""Runs Doxygen on the headers, and fits its pages to the site."""

import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from curriculum import CourseError
from website.settings import ASSETS, read, write

# Settings that Doxygen 1.9.4 would warn of, for the versions that have them.
NEWER = {"HTML_COLORSTYLE": "LIGHT", "HTML_CODE_FOLDING": "NO",
         "HTML_COPY_CLIPBOARD": "NO", "PAGE_OUTLINE_PANEL": "NO"}
TITLE = re.compile(r'<div class="title">(.*?)(<div class="ingroups">.*?</div>'
                   r")?\s*</div>", re.S)
GRAPH = re.compile(r'<iframe[^>]* src="([^"]+\.svg)".*?</iframe>', re.S)
MEMBER_LINK = re.compile(r'(?<=href=")(\w+\.html)#([0-9a-g]{32,})')
# It takes an argument for any method that has the same name.
SIGNATURE = re.compile(r'<td class="mem(?:Templ)?ItemRight".*?</td>')
ARGUMENT = re.compile(r'(?<!=)<a class="el"[^>]*>([a-z_]\w*)</a>(?=\s*[,)=])')
# In a listing, it takes a variable for any member that has the same name.
MISTAKEN = re.compile(
    r'<a class="code hl_function"[^>]*>(\w+)</a>(?![(]|&lt;)'
    r'|(?<![.:])(?<!-&gt;)<a class="code hl_variable"[^>]*>(\w+)</a>')
ICON_LINK = re.compile(r'<a href="[^"]*">(<span class="icon\w*"></span>)</a>')
# Its scripts differ with its version, and none is needed.
UNWANTED = re.compile(r'<script type="text/javascript">.*?</script>'
                      r'| onclick="[^"]*"|<div class="summary">.*?</div>',
                      re.S)


def require_tools(doxygen: str) -> None:
    if missing := [t for t in (doxygen, "dot") if not shutil.which(t)]:
        raise CourseError(
            f"the site needs {' and '.join(missing)}, from the packages "
            "doxygen and graphviz. `./course docs` installs them.")


def find_theme(folder: str) -> Path:
    folders = [folder] if folder else [
        f"{prefix}/share/doxygen-awesome-css"
        for prefix in ("/usr", "/usr/local", "/opt/homebrew")]
    for each in folders:
        if (sheet := Path(each, "doxygen-awesome.css")).exists():
            return sheet
    print("note: without doxygen-awesome-css, the API has a plainer look")
    return ASSETS / "css/no-theme.css"


def run_doxygen(doxygen: str, root: Path, work: Path) -> None:
    """Writes work/api and work/xml."""
    def folders(pattern: str) -> str:
        return " ".join(f'"{folder.as_posix()}"'
                        for folder in sorted(root.glob(pattern)))

    known = subprocess.run([doxygen, "-s", "-g", "-"], capture_output=True,
                           text=True).stdout.split()
    settings = {"HEADERS": folders("common/*/include"),
                "EXAMPLES": folders("docs/examples"),
                "ASSETS": ASSETS.as_posix()}
    text = re.sub(r"\$\((\w+)\)", lambda name: settings[name[1]],
                  read(ASSETS / "Doxyfile"))
    write(work / "Doxyfile", text + "".join(
        f"{name} = {NEWER[name]}\n" for name in NEWER if name in known))
    done = subprocess.run([doxygen], cwd=work, capture_output=True, text=True)
    if done.returncode != 0 or done.stderr.strip():
        raise CourseError(f"Doxygen complains:\n{done.stderr.rstrip()}")


def inline_graph(path: Path) -> str:
    """In a frame of its own, a graph could not follow the page's theme."""
    svg = re.sub(r'<!--.*?-->| (?:id|target)="[^"]*"|<script.*?</script>', "",
                 read(path), flags=re.S)
    return svg[svg.index("<svg"):].replace("<svg", '<svg class="graph"', 1)


@cache
def anchors_of(path: Path) -> set[str]:
    return set(re.findall(r'id="(\w+)"', read(path)))


def body_of(path: Path) -> str:
    body = TITLE.sub(r"<h1>\1</h1>\2", UNWANTED.sub("", read(path)), count=1)
    body = GRAPH.sub(lambda m: inline_graph(path.with_name(m[1])), body)
    body = re.sub(r'(?s)<table class="markdownTable">.*?</table>',
                  r'<div class="scrolls">\g<0></div>', body)
    body = SIGNATURE.sub(lambda cell: ARGUMENT.sub(r"\1", cell[0]), body)
    body = ICON_LINK.sub(r"\1", body)
    body = MISTAKEN.sub(r"\1\2", body)
    # In newer versions an inherited member has only its row's anchor.
    body = re.sub(r'id="r_(\w+)"', lambda m: m[0] if m[1] in anchors_of(path)
                  else f'id="{m[1]}"', body)
    # It also links to members that it leaves out, such as friends.
    return MEMBER_LINK.sub(
        lambda m: m[0] if m[2] in anchors_of(path.with_name(m[1])) else m[1],
        body)

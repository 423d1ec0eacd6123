"""The three packs that the workbench downloads in order to compile.

They are apart so that a newer site need not have the largest fetched again.
"""

import hashlib
import io
import json
import tarfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from judge.web.toolchain import PAGE_COMPILER, compile_modules, run
from website.headers import describe_headers
from website.settings import ASSETS, read

SOURCE = ASSETS / "workbench"


def zipped(files: dict[str, bytes]) -> bytes:
    """The same files give the same bytes, whenever they are packed."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content,
                             zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def kept(path: Path, sources: list[Path], make: Callable[[], bytes]) -> bytes:
    """What `make` gives. It is asked again only if a source has changed."""
    record = path.with_suffix(".sources")
    digest = hashlib.sha256(b"".join(
        source.read_bytes() for source in [Path(__file__), *sources])).digest()
    if not (path.exists() and record.exists()
            and record.read_bytes() == digest):
        path.parent.mkdir(parents=True, exist_ok=True)
        record.unlink(missing_ok=True)
        path.write_bytes(make())
        record.write_bytes(digest)
    return path.read_bytes()


class Member(tarfile.TarInfo):
    """The compiler's reader wants no slash after a folder's name."""

    def get_info(self) -> dict[str, Any]:
        return {**super().get_info(), "name": self.name}


def compiler_pack(libraries: Path) -> bytes:
    """The compiler, with only those of its libraries that we use."""
    resources = io.BytesIO()
    with tarfile.open(fileobj=resources, mode="w",
                      format=tarfile.USTAR_FORMAT) as archive:
        for path in sorted(libraries.rglob("*")):
            member = Member(path.relative_to(libraries).as_posix())
            content = path.read_bytes() if path.is_file() else b""
            member.size = len(content)
            member.type = tarfile.DIRTYPE if path.is_dir() else tarfile.REGTYPE
            archive.addfile(member, io.BytesIO(content))
    files = {path.name: path.read_bytes()
             for path in PAGE_COMPILER.glob("*.wasm")}
    return zipped({**files, "llvm-resources.tar": resources.getvalue()})


def header_pack(core: Path, work: Path) -> bytes:
    header, made = SOURCE / "compiler/common.hpp", work / "common.pch"
    run("node", SOURCE / "build/precompile.mjs", header, core, made)
    return zipped({path.name: path.read_bytes() for path in (header, made)})


def course_pack(root: Path, wasm: Path, compiler: str, work: Path) -> bytes:
    """Our headers and libraries, and kit.json, which builder.js reads."""
    built = json.loads(read(wasm / "kit.json"))
    files = {f"lib/{path.name}": path.read_bytes()
             for path in map(Path, built["libraries"])}
    for path in map(Path, built["cases"].split(";")):
        if path.suffix != ".pch":
            files[f"cases/{path.name.partition('.')[0]}.o"] = path.read_bytes()
    traced = root / "tools/cmake/learner/traced.hpp"
    files[traced.name] = traced.read_bytes()
    headers = {}
    for folder in sorted(root.glob("common/*/include")):
        for path in sorted(folder.rglob("*.hpp")):
            name = path.relative_to(folder).as_posix()
            headers[name] = path
            files[f"include/{folder.parent.name}/{name}"] = path.read_bytes()
    files["kit.json"] = json.dumps({
        "warnings": [option for option in built["options"].split(";")
                     if option.startswith("-W") and option != "-Werror"],
        "headers": describe_headers(headers, compiler, work)}).encode()
    return zipped(files)


def make_packs(root: Path, work: Path, cmake: str,
               compiler: str) -> dict[str, bytes]:
    """`compiler` is the terminal's."""
    wasm, ours = work / "wasm", work / "workbench"
    compile_modules(["workbench-kit"], wasm, cmake)
    version, core = wasm / "usr.version", root / "common/core/include"
    return {
        "compiler": kept(ours / "compiler.zip", [version],
                         lambda: compiler_pack(wasm / "usr")),
        "header": kept(ours / "header.zip", [
            version, SOURCE / "compiler/common.hpp",
            SOURCE / "compiler/clang.js", SOURCE / "build/precompile.mjs",
            *sorted(core.rglob("*.hpp"))], lambda: header_pack(core, ours)),
        "kit": course_pack(root, wasm, compiler, ours)}

"""Build the arcade as a static site: `make site`.

    python/          Pyodide, and the arcade's Python as bytecode. The first game needs these
    python/later/    kernels, books, networks and big libraries, which are fetched on first use

site_shell.py then adds the page, and moves both into a folder that is named for their version.
Downloads are kept in build/site/, and compiled kernels in the usual cache.
"""

import gzip
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.site_shell import write_shell
from solvecade.connect.engine.compiled import site_recipes
from solvecade.core.native.kernels import Recipe, cached_code
from solvecade.core.native.threads import available_cores
from solvecade.mines.engine.engine import RECIPE as MINES_RECIPE

ROOT = Path(__file__).parents[1]
SITE, PACKAGE = ROOT / "site", ROOT / "src" / "solvecade"

TOOLS = {
    "node": "Node.js, to run Pyodide",
    "npm": "Node's npm, to fetch Pyodide",
    "wasm-ld": "LLVM's linker, to link the kernels (on Debian or Ubuntu: apt install lld)",
}
PYODIDE = json.loads((ROOT / "package.json").read_text())["devDependencies"]["pyodide"]
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
WHEELS = ("msgspec==0.23.0", "numpy==2.6.0", "platformdirs==4.16.0", "python-sat==1.9.dev27")
LATER = {"numpy": "numpy", "python_sat": "pysat"}
"""The wheels that are fetched on first use, each with the name that is imported."""

PACKAGES = ("core", "connect", "mines", "mosaic", "hanoi", "app", "worker")
MODULES = (
    "__init__.py", "desktop.py", "server/__init__.py", "server/conversation.py", "server/wire.py",
)  # fmt: skip

UNUSED_IN_PYTHON = (
    "_pyrepl", "bdb.py", "doctest.py", "email", "ftplib.py", "http", "imaplib.py",
    "mailbox.py", "multiprocessing", "optparse.py", "pdb.py", "pickletools.py", "plistlib.py",
    "pydoc.py", "smtplib.py", "tomllib", "unittest", "wsgiref", "xml", "xmlrpc",
)  # fmt: skip
UNUSED_IN_LIBRARIES = (
    "tests", "testing", "f2py", "fft", "random", "include", "*.pyi", "*.a",  # NumPy's
    "examples", "allies", "*.data",  # The SAT solver's
)  # fmt: skip

# Bytecode is particular to a version of Python, so Pyodide has to make it.
COMPILE = """
const [pyodideUrl, folder, level] = process.argv.slice(1);
const { loadPyodide } = await import(pyodideUrl);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", folder);
process.exitCode = pyodide.runPython(`
    from compileall import compile_dir
    from py_compile import PycInvalidationMode as Mode
    int(not compile_dir("/source", stripdir="/source", quiet=1, legacy=True, optimize=${level},
                        invalidation_mode=Mode.UNCHECKED_HASH))
`);
"""


def main() -> None:
    if missing := [f"  {tool}: {why}" for tool, why in TOOLS.items() if not shutil.which(tool)]:
        sys.exit("\n".join(["Building the site needs programs that aren't installed:", *missing]))
    downloads = fetched()
    with tempfile.TemporaryDirectory() as scratch:
        python = Path(scratch, "site", "python")
        shutil.copytree(downloads / "python", python)
        write_kernels(python / "later" / "kernels", Path(scratch))
        write_arcade(python, downloads, Path(scratch, "arcade"))
        write_shell(python.parent)
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.move(python.parent, SITE)
    print("The site is in site/. To try it: python -m http.server --bind 127.0.0.1 -d site")


def fetched() -> Path:
    """A folder with all that doesn't depend on the arcade's own source."""
    recipe = hashlib.sha256(PYODIDE.encode() + Path(__file__).read_bytes())
    folder = ROOT / "build" / "site" / recipe.hexdigest()[:12]
    if not folder.exists():
        print("Fetching Pyodide and the libraries")
        shutil.rmtree(folder.parent, ignore_errors=True)
        draft = folder.with_name("draft")
        (draft / "python" / "later").mkdir(parents=True)
        fetch_pyodide(draft)
        fetch_libraries(draft)
        draft.rename(folder)
    return folder


def fetch_pyodide(folder: Path) -> None:
    run("npm", "install", "--prefix", folder, "--ignore-scripts", f"pyodide@{PYODIDE}")
    pyodide, python = folder / "node_modules" / "pyodide", folder / "python"
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(pyodide / name, python / name)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (python / "pyodide-lock.json").write_text(json.dumps({"info": lock["info"], "packages": {}}))
    library = folder / "library"
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
        used = [name for name in archive.namelist() if name.split("/")[0] not in UNUSED_IN_PYTHON]
        archive.extractall(library, used)
    compile_python(library, folder, keep_docstrings=False)
    write_packed(python / "stdlib.pack", zipped(library, zipfile.ZIP_STORED))


def fetch_libraries(folder: Path) -> None:
    pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:")
    run(*pip, *PLATFORM, "--dest", folder / "wheels", *WHEELS)
    for wheel in (folder / "wheels").iterdir():
        name = LATER.get(wheel.name.partition("-")[0])
        shutil.unpack_archive(wheel, folder / (f"whole-{name}" if name else "libraries"), "zip")
    for name in LATER.values():
        unused = shutil.ignore_patterns(*UNUSED_IN_LIBRARIES)
        shutil.copytree(folder / f"whole-{name}", folder / name, ignore=unused)
        compile_python(folder / name, folder)
        archive = zipped(folder / name, zipfile.ZIP_DEFLATED)
        (folder / "python" / "later" / f"{name}.zip").write_bytes(archive)


def write_kernels(folder: Path, scratch: Path) -> None:
    def write(recipe: Recipe) -> None:
        code, module = scratch / f"{recipe.name}.o", folder / recipe.site_file_name
        code.write_bytes(cached_code(recipe, lambda: print(f"Compiling {recipe.name}", flush=True)))
        options = ("-shared", "--experimental-pic", "--export-all", "--allow-undefined")
        run("wasm-ld", *options, code, "-o", module)
        # The kernels get a bigger stack than Python's, from python.js. The names are equally long.
        module.write_bytes(module.read_bytes().replace(b"__stack_pointer", b"__kernels_stack"))

    folder.mkdir()
    os.environ["SOLVECADE_CPU"] = "wasm32"
    with ThreadPoolExecutor(available_cores()) as pool:
        list(pool.map(write, [MINES_RECIPE, *site_recipes()]))


def write_arcade(python: Path, downloads: Path, folder: Path) -> None:
    """arcade.pack is the arcade's files one after another, and files.json lists their sizes."""
    shutil.copytree(downloads / "libraries", folder, ignore=shutil.ignore_patterns("*.pyi"))
    files = [file for name in PACKAGES for file in (PACKAGE / name).rglob("*") if file.is_file()]
    for file in (*files, *(PACKAGE / name for name in MODULES)):
        path = file.relative_to(PACKAGE.parent)
        if not {"__pycache__", "kernel"} & set(path.parts):
            copy = (folder if file.suffix == ".py" else python / "later") / path
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    compile_python(folder, downloads)
    write_packed(python / "arcade.pack", b"".join(f.read_bytes() for _, f in files_in(folder)))
    first = [file for file in python.iterdir() if file.suffix in (".wasm", ".pack")]
    sizes = {
        "first": sum(file.stat().st_size for file in first),  # What the progress bar counts.
        "arcade": {name: file.stat().st_size for name, file in files_in(folder)},
        "later": {name: file.stat().st_size for name, file in files_in(python / "later")},
    }
    (python / "files.json").write_text(json.dumps(sizes))


def compile_python(folder: Path, downloads: Path, keep_docstrings: bool = True) -> None:
    """Put bytecode in the place of the folder's source. The same source gives the same bytes."""
    pyodide = (downloads / "node_modules" / "pyodide" / "pyodide.mjs").as_uri()
    level = "0" if keep_docstrings else "2"
    run("node", "--input-type=module", "--eval", COMPILE, pyodide, folder, level)
    for source in folder.rglob("*.py"):
        source.unlink()


def zipped(folder: Path, method: int) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, file in files_in(folder):
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), method)
    return content.getvalue()


def write_packed(path: Path, content: bytes) -> None:
    """Compressing many files as one saves a quarter, and a browser unpacks faster than Python.

    The name doesn't end in .gz, as some hosts would then have the browser unpack it twice.
    """
    path.write_bytes(gzip.compress(content, mtime=0))


def files_in(folder: Path) -> list[tuple[str, Path]]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return sorted((file.relative_to(folder).as_posix(), file) for file in files)


def run(program: str, *arguments: str | Path) -> None:
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        sys.exit(f"{done.stdout}\nThe site wasn't built, as {Path(program).name} failed.")


if __name__ == "__main__":
    main()

"""assemble.py DIR: compiles the library to WebAssembly, and writes DIR/index.html around it."""

import base64
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

from link import linked

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CLANG = ["clang", "--target=wasm32-wasi", "-msimd128", "-std=c11", "-O2", "-Wall", "-Wextra"]
LINKING = ["-nostartfiles", "-Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=1048576"]
# What is not libpuzsim, and tables that the page builds for itself.
LEFT_OUT = {"judge", "python", "constant"}


def compile_module() -> bytes:
    """The playground's own C is compiled apart, so that it sees the public headers alone."""
    library = [
        str(path)
        for path in sorted((ROOT / "lib").rglob("*.c"))
        if not LEFT_OUT & set(path.relative_to(ROOT).parts) and not path.stem.endswith("_avx2")
    ]
    own = [str(path) for path in sorted((HERE / "wasm").rglob("*.c"))]
    public, private = f"-I{ROOT / 'include'}", f"-I{ROOT / 'lib'}"
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*CLANG, public, "-c", *own], cwd=folder, check=True)
        inputs = [*sorted(os.listdir(folder)), *library]
        flags = [public, private, "-DPUZSIM_SIMD128", *LINKING]
        command = [*CLANG, *flags, *inputs, "-o", "playground.wasm"]
        subprocess.run(command, cwd=folder, check=True)
        return (Path(folder) / "playground.wasm").read_bytes()


def page() -> str:
    formats = sorted(path.stem for path in (ROOT / "examples" / "solvers").glob("*.c"))
    styles = [HERE / name for name in ("stepper/page.css", "page/playground.css", "cube/cube.css")]
    return Template((HERE / "page" / "index.html").read_text(encoding="utf-8")).substitute(
        style="\n".join(path.read_text(encoding="utf-8") for path in styles),
        formats="".join(
            f"<option{' selected' * (name == 'gears')}>{name}</option>" for name in formats
        ),
        module=base64.b64encode(compile_module()).decode(),
        worker=linked(HERE / "page" / "worker.js", set()),
        script=linked(HERE / "page" / "main.js", set()),
    )


def main(folder: Path) -> None:
    target, draft = folder / "index.html", folder / f"index.html.{os.getpid()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        text = page()
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, subprocess.CalledProcessError) as error:
        cause = error.strerror if isinstance(error, OSError) else "the compiler failed"
        sys.exit(f"cannot write {target}: {cause}")
    print(f"Wrote {target}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

// node precompile.mjs: beside Pyodide's files, turns source.zip into compiled.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync("source.zip")), "zip", { extractDir: "/code" });
pyodide.runPython(`
import compileall, pathlib, shutil
compileall.compile_dir("/code", legacy=True, stripdir="/code", quiet=2)
for compiled in list(pathlib.Path("/code").rglob("*.pyc")):
    compiled.with_suffix(".py").unlink(missing_ok=True)
shutil.make_archive("/compiled", "zip", "/code")
`);
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));

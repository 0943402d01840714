// Compiles Python with Pyodide: node compile.mjs PYODIDE_FOLDER WORK_FOLDER
// The work folder holds job.py, which reads sources.zip and writes compiled.zip.

import { readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, work] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({ indexURL: folder + sep });
  pyodide.FS.writeFile("sources.zip", readFileSync(join(work, "sources.zip")));
  pyodide.runPython(readFileSync(join(work, "job.py"), "utf8"));
  writeFileSync(join(work, "compiled.zip"), pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}

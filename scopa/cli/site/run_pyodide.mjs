// Runs a Python script in Pyodide, with a folder of this machine as its working directory:
//   node run_pyodide.mjs STDLIB_ZIP FOLDER SCRIPT [ARGUMENT...]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, folder, script, ...rest] = process.argv.slice(2);
// Compiled files are the same in every build with a fixed hash seed, and smaller without column numbers.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/mounted", folder);
pyodide.FS.chdir("/mounted");
pyodide.pyimport("sys").argv.extend(rest);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

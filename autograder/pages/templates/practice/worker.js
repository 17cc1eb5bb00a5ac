// Starts Python on the first message, and hands each later one to checking.py.

const ROOT = "/course";
const SIGINT = 2;
const TICK = 100; // milliseconds

let pyodide, checker;

// Streaming needs the host to name the file's type, and not every host does.
WebAssembly.instantiateStreaming = async (response, imports) =>
  WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

async function download(name) {
  const response = await fetch(name, { cache: "no-cache" }); // the site may have been built again
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

async function boot(modules) {
  const [loader, module] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(modules[name])),
  );
  return loader.loadPyodide({
    indexURL: new URL(".", modules["pyodide.mjs"]).href,
    createPyodideModule: module.default,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
  });
}

async function start({ lesson, modules }) {
  const names = ["libraries.zip", "engine.zip", "course.zip", `lessons/${lesson}.zip`];
  const [booted, ...archives] = await Promise.all([boot(modules), ...names.map(download)]);
  pyodide = booted;
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: ROOT });
  pyodide.pyimport("sys").path.append(ROOT);
  const { Checker } = pyodide.pyimport("autograder.pages.practice.checking");
  checker = Checker(ROOT, lesson, () => postMessage("beat"));

  // Python looks here for signals as it runs. Shared memory would need special headers, so this
  // stands in for it, and brings a signal at every tick.
  let next = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      const now = performance.now();
      if (now < next) return 0;
      next = now + TICK;
      return SIGINT;
    },
    set 0(_) {},
  });
  return {};
}

onmessage = async ({ data }) => {
  try {
    postMessage(checker ? JSON.parse(checker.reply(JSON.stringify(data))) : await start(data));
  } catch (error) {
    console.warn(error);
    const problem = error.name === "PythonError" ? "fault" : "crash";
    postMessage({ problem, detail: String(error.message).trim().split("\n").at(-1) });
  }
};

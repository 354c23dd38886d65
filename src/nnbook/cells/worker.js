/** Python in a worker: Pyodide, NumPy and the book's own code, all from beside this file. */

/** @param {string} name */
const here = (name) => new URL(name, import.meta.url).href;

// Pyodide waits for ever after a failed download or compilation, so the page hears of it from here.
const failed = () => postMessage({ failure: "Python could not load." });

// The browser's own version refuses a file that is not sent as application/wasm.
WebAssembly.instantiateStreaming = async (response, imports) => {
  try {
    return await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  } catch (error) {
    failed();
    throw error;
  }
};

/**
 * Makes every piece of a download report how far along the whole is, and inflates the standard
 * library, which Pyodide fetches for itself and expects as a plain zip.
 * @param {number} total bytes
 */
function watchDownloads(total) {
  const plainFetch = globalThis.fetch;
  let loaded = 0;
  /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} stream */
  function transform(chunk, stream) {
    loaded += chunk.length;
    const share = Math.min(100, 10 * Math.floor((10 * loaded) / total));
    postMessage({ progress: `Loading Python (${Math.round(total / 1e6)} MB, once): ${share}%` });
    stream.enqueue(chunk);
  }
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(failed);
    if (!response?.ok || !response.body) {
      failed();
      return Response.error();
    }
    const counter = new TransformStream({ transform });
    response.body.pipeTo(counter.writable).catch(failed);
    const body = String(request[0]).endsWith("stdlib.bin")
      ? counter.readable.pipeThrough(new DecompressionStream("gzip"))
      : counter.readable;
    return new Response(body, response);
  };
}

/** The archives are those of publish/site/bytecode.py. */
const UNPACK = `
import io, zipfile
from compression import zstd
lambda archive: zipfile.ZipFile(io.BytesIO(zstd.decompress(archive.to_bytes()))).extractall()`;

async function start() {
  postMessage({ progress: "Loading Python…" });
  const { bytes } = await (await fetch(here("manifest.json"))).json();
  watchDownloads(bytes);
  const { loadPyodide } = await import(here("pyodide.mjs"));
  const archives = Promise.all(
    ["numpy.zst", "book.zst"].map(async (name) => (await fetch(here(name))).arrayBuffer()),
  );
  const pyodide = await loadPyodide({ indexURL: here("./"), stdLibURL: here("stdlib.bin") });
  const unpack = pyodide.runPython(UNPACK, { globals: pyodide.toPy({}) });
  for (const archive of await archives) unpack(archive);
  postMessage({ progress: "Starting Python…" });
  pyodide.setStdout({ batched: passOn });
  const [page, exercise] = ["cells.page", "exercises.runner"].map(
    (name) => pyodide.pyimport(`nnbook.${name}`).serve,
  );
  return { page, exercise, sweep: sweeper(pyodide.FS), ...rewinder(pyodide) };
}

/** Python tells of a run in lines of JSON. @param {string} line */
function passOn(line) {
  try {
    const event = JSON.parse(line);
    if (event.result) result = event.result;
    else postMessage({ event });
  } catch {
    // Not a line of the runner's.
  }
}

/**
 * All that Python knows lies in one block of memory. So copying the block back undoes whatever a
 * run did to modules, builtins or random state. A library that loaded since, and Python's
 * hold on JavaScript's objects, lie outside it. After those this worker is spent.
 * @param {any} pyodide
 */
function rewinder(pyodide) {
  const machine = pyodide._module;
  const libraries = () => Object.keys(machine.LDSO.loadedLibsByName).length;
  const { begin, reached_out: reachedOut } = pyodide.pyimport("nnbook.cells.rewound");
  const [clean, loaded] = [machine.HEAPU8.slice(), libraries()];
  return {
    rewind() {
      machine.HEAPU8.set(clean);
      begin();
    },
    spent: () => libraries() !== loaded || machine.HEAPU8.length > ROOMY || reachedOut(),
  };
}

/** Everything below a folder, children first. @param {any} FS @param {string} folder @returns {string[]} */
function below(FS, folder) {
  return FS.readdir(folder || "/").flatMap((/** @type {string} */ name) => {
    const path = `${folder}/${name}`;
    if ([".", ".."].includes(name) || path === "/proc") return []; // which lists the open files
    return FS.isDir(FS.lstat(path).mode) ? [...below(FS, path), path] : [path];
  });
}

/**
 * Files lie outside Python's memory, so rewinding that alone would let them pile up.
 * @param {any} FS Emscripten's file system
 * @returns {() => void} removes the files and folders made since this call
 */
function sweeper(FS) {
  const [home, paths, streams] = [FS.cwd(), new Set(below(FS, "")), new Set(FS.streams)];
  return () => {
    // A file that was left open would keep its bytes, even with its name gone.
    for (const stream of FS.streams) if (stream && !streams.has(stream)) FS.close(stream);
    FS.chdir(home);
    for (const path of below(FS, "").filter((each) => !paths.has(each)))
      FS[FS.isDir(FS.lstat(path).mode) ? "rmdir" : "unlink"](path);
  };
}

/** Bytes of memory beyond which a worker is not kept, since it cannot hand any back. */
const ROOMY = 500e6;
/** @type {object | undefined} */
let result;
const ready = start();
ready.catch(failed); // there may be no job yet to fail

globalThis.onmessage = async ({ data: job }) => {
  let failure = "Python could not load.";
  try {
    const python = await ready;
    failure = "Python crashed. The code may have used up its memory, or changed Python itself.";
    postMessage({ running: true });
    result = undefined;
    python.rewind();
    (job.cells ? python.page : python.exercise)(JSON.stringify(job));
    const spent = python.spent();
    if (!spent) python.sweep();
    postMessage(result ? { result, spent } : { failure });
  } catch {
    postMessage({ failure });
  }
};

/** Loads Python and the game, and starts them. */

import { withBytes } from "./arrays.js";
import { Downloads, FOLDER, unpack } from "./downloads.js";
import { Fonts } from "./fonts.js";
import { Pictures } from "./pictures.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { SaveStorage } from "./storage.js";
import * as transfer from "./transfer.js";

const DOWNLOADING = 0.85; // of the bar. Starting Python fills the rest.
const PATIENCE = 90_000; // milliseconds. Pyodide never answers if its WebAssembly is refused.
const TOO_OLD = "This browser cannot run the game. Update it, or try another.";

/**
 * Resolves after the first frame.
 * @param {(text: string) => void} showMessage
 */
export async function start(showMessage) {
  /** @type {any} */
  let engine;
  /** @param {any} error */
  const fail = (error) => {
    console.error(error);
    showMessage(error.name === "PythonError" && engine ? engine.last_error() : error.message);
  };
  try {
    if (!window.WebAssembly || !window.DecompressionStream) throw new Error(TOO_OLD);
    /** @type {Site} */
    const site = JSON.parse(element("site").textContent ?? "");
    const screen = new Screen(fail);
    const pictures = new Pictures();
    const pyodide = await load(site, screen, pictures);
    engine = pyodide.pyimport("popdrop.app.page");
    const page = engine.Page(...takeAddress(site));
    const state = () => JSON.parse(page.state());
    Object.assign(window.popdrop, { state, pyodide, page }); // Tests and benchmarks use the last two.
    await screen.firstFrame;
    await pictures.settled(); // The photographs that it has asked for.
  } catch (error) {
    fail(error);
    throw error;
  }
  element("cover").className = "lifted";
  keepForOffline();
}

/**
 * Pyodide, with all files and the page's parts in it.
 * @param {Site} site
 * @param {Screen} screen
 * @param {Pictures} pictures
 */
async function load(site, screen, pictures) {
  const storage = new SaveStorage(site.shelf || FOLDER);
  const [fonts, sound] = [new Fonts(), new Sound()];
  const downloads = new Downloads(Object.values(site.downloads), (share) => showProgress(DOWNLOADING * share));
  const starting = startPython(site, downloads);
  /** @param {Download} download */
  const open = async (download) => {
    const files = unpack(await downloads.fetchXz(download, async (packed) => inflate(await starting, packed)));
    await Promise.all([pictures.load(files), fonts.load(files)]);
    return files;
  };
  const [pyodide, packages, game] = await Promise.all([starting, open(site.downloads.packages), open(site.downloads.game)]);
  sound.index(game);
  for (const [path, content] of [...packages, ...game]) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content, { canOwn: true });
  }
  pyodide.runPython("import gc, sys; gc.disable(); sys.dont_write_bytecode = True; sys.path.insert(0, '/app')");
  pyodide.registerJsModule("popdrop_page", { screen, storage, pictures, fonts, sound, transfer });
  await showProgress(1);
  return pyodide;
}

/**
 * No browser reads xz, but Python does.
 * @param {any} pyodide
 * @param {ArrayBuffer} packed
 */
function inflate(pyodide, packed) {
  const inflated = pyodide.runPython("import lzma; lambda xz: lzma.decompress(xz.to_bytes())")(packed);
  const bytes = withBytes(inflated, (lent) => lent.slice());
  inflated.destroy();
  return bytes;
}

/**
 * @param {Site} site
 * @param {Downloads} downloads
 * @returns {Promise<any>}
 */
async function startPython(site, downloads) {
  const [loader, module, wasm, library] = await Promise.all([
    downloads.module(`${site.pyodide}/pyodide.js`),
    downloads.module(`${site.pyodide}/pyodide.asm.js`),
    downloads.fetchGzip(site.downloads.python),
    downloads.fetchGzip(site.downloads.library),
  ]);
  const addresses = [new Blob([wasm], { type: "application/wasm" }), library].map((blob) => URL.createObjectURL(blob));
  const starting = loader.loadPyodide({
    indexURL: `${addresses[0]}#`, // Pyodide appends the file's name, which after `#` is ignored.
    stdLibURL: addresses[1],
    lockFileContents: site.lock,
    packageBaseUrl: "./",
    createPyodideModule: module.default,
    env: { POPDROP_HOME: "/home" },
  });
  const refused = new Promise((_, reject) => setTimeout(reject, PATIENCE, new Error(TOO_OLD)));
  return Promise.race([starting, refused]).finally(() => addresses.forEach(URL.revokeObjectURL));
}

/**
 * The game, level, seed, mode and code to open. Those that start afresh leave the address, so that
 * a reload continues.
 * @param {Site} site
 */
function takeAddress(site) {
  const address = new URL(location.href);
  const query = address.searchParams;
  const [game, level, seed, mode, code] = ["game", "level", "seed", "mode", "code"].map((name) => query.get(name) ?? "");
  if (level || seed || code) {
    for (const name of ["level", "seed", "code"]) query.delete(name);
    history.replaceState(null, "", address);
  }
  return [site.games.length === 1 ? site.games[0] : site.games.includes(game) ? game : "", level, seed, mode, code];
}

/** Without HTTPS, or in a sandboxed frame, there are no service workers, and play goes on online. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker?.register("sw.js");
  } catch (error) {
    console.warn("This page cannot be kept for offline play.", error);
  }
}

/**
 * Resolves once the browser has had the chance to draw it.
 * @param {number} share
 */
function showProgress(share) {
  element("bar").setAttribute("aria-valuenow", String(Math.round(100 * share)));
  element("bar").children[0].setAttribute("style", `transform: scaleX(${share})`);
  return new Promise((resolve) => setTimeout(resolve));
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

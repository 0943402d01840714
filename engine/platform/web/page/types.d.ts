// What the page's modules share with the export and with Pyodide.

/** A file to download, and its size in bytes. */
type Download = { url: string; size: number };

/** A baked sound. A song has `loop`: where its loop starts and how long it is, in frames. */
type BakedSound = { url: string; loop?: [number, number] };

/** What `popdrop/export/site.py` writes into the page. */
type Site = {
  /** The ids of the games. */
  games: string[];
  /** What its saves are kept under. Without it, the page's folder. */
  shelf: string;
  /** The folder of Pyodide's modules. */
  pyodide: string;
  lock: object;
  downloads: Record<"python" | "library" | "packages" | "game", Download>;
};

/** Files by their paths in Python's file system. */
type Archive = Map<string, Uint8Array<ArrayBuffer>>;

/** A numpy array, or bytes, that Python has passed. */
type PyArray = {
  getBuffer(type: "u8"): { data: Uint8Array<ArrayBuffer>; release(): void };
};

/** Something that has happened, as `window.py` reads it. */
type News = (string | number | boolean)[];

interface Window {
  popdrop: { ready: Promise<void>; state(): unknown };
}

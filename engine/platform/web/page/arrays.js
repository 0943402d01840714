/** Python's arrays, where they lie. */

/**
 * Lends an array's bytes to a function.
 * @template T
 * @param {PyArray} array
 * @param {(bytes: Uint8Array<ArrayBuffer>) => T} use
 */
export function withBytes(array, use) {
  const buffer = array.getBuffer("u8");
  try {
    return use(buffer.data);
  } finally {
    buffer.release();
  }
}

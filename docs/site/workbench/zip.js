// Zip files, for the site's own downloads and for a learner's workspace.
import {
  BlobReader, BlobWriter, configure, Uint8ArrayReader, Uint8ArrayWriter,
  ZipReader, ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";

configure({ useWebWorkers: false }); // The browser's own inflating will do.

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {number} size in bytes, once unpacked
 * @property {number} date of its last change, in milliseconds since 1970
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} read fails if the bytes
 *   are damaged, or more than `size`
 */

/**
 * @param {Blob} zip
 * @returns {Promise<Entry[]>} its files, none of them unpacked yet
 */
export async function entriesOf(zip) {
  const reader = new ZipReader(new BlobReader(zip), { checkCrc32: true });
  return (await reader.getEntries()).flatMap((entry) => entry.directory ? [] : {
    path: entry.filename.replaceAll("\\", "/"), // as older PowerShell writes
    size: entry.uncompressedSize,
    date: entry.lastModDate.getTime(),
    read: () => entry.getData(new Uint8ArrayWriter()),
  });
}

/**
 * @param {Blob} zip
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} by path
 */
export async function unzip(zip) {
  const files = new Map();
  for (const entry of await entriesOf(zip)) {
    files.set(entry.path, await entry.read());
  }
  return files;
}

/** @param {Map<string, Uint8Array>} files by path */
export async function zip(files) {
  const writer = new ZipWriter(new BlobWriter("application/zip"));
  for (const [path, bytes] of [...files].sort(([a], [b]) => a < b ? -1 : 1)) {
    await writer.add(path, new Uint8ArrayReader(bytes));
  }
  return writer.close();
}

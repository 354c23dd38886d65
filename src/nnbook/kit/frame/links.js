/**
 * A figure's state in a link: `#nn1_NAME_CHECKSUM_STATE`. 1 is the format version, STATE is JSON
 * in URL-safe base64, and CHECKSUM is the Adler-32 of that JSON's UTF-8 bytes, in hex.
 */

/** Longer links get cut by mail and chat programs. */
export const LONGEST = 8000;

/** @param {Uint8Array} bytes */
export function adler32(bytes) {
  let [a, b] = [1, 0];
  for (const byte of bytes) {
    a = (a + byte) % 65521;
    b = (b + a) % 65521;
  }
  return (b * 65536 + a).toString(16);
}

/** @param {string} name @param {object} state @returns {string | null} null if too long */
export function writeLink(name, state) {
  const bytes = new TextEncoder().encode(JSON.stringify(state));
  if (bytes.length > (LONGEST * 3) / 4) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#nn1_${name}_${adler32(bytes)}_${safe}`;
}

/**
 * @param {string} hash
 * @returns {{name: string, state?: Record<string, unknown>, newer?: boolean} | null}
 *   null for an ordinary anchor; no state if the link cannot be read
 */
export function readLink(hash) {
  const [, version, name, rest] = /^#nn(\d+)(?:_|$)([^_]*)_?(.*)$/.exec(hash) ?? [];
  if (version === undefined) return null;
  if (version !== "1") return { name, newer: Number(version) > 1 };
  const [, checksum, safe = ""] = /^([0-9a-f]+)_(.*)$/.exec(rest) ?? [];
  try {
    const binary = atob(safe.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const state = JSON.parse(new TextDecoder().decode(bytes));
    if (adler32(bytes) === checksum && state?.constructor === Object) return { name, state };
  } catch {
    // Not base64, or not JSON: damaged, like a wrong checksum.
  }
  return { name };
}

/** NumPy's `RandomState(seed)`: the Mersenne Twister MT19937, and the polar method for `normal`. */

/** @param {number} seed @returns {() => number} whole numbers below 2³² */
function twister(seed) {
  const words = new Uint32Array(624);
  words[0] = seed;
  for (let i = 1; i < 624; i++) {
    words[i] = Math.imul(1812433253, words[i - 1] ^ (words[i - 1] >>> 30)) + i;
  }
  let at = 0;
  return () => {
    const next = (at + 1) % 624;
    const joined = (words[at] & 0x80000000) | (words[next] & 0x7fffffff);
    words[at] = words[(at + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let word = words[at];
    at = next;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  };
}

/** @param {number} seed @returns {() => number} numbers from 0 up to 1, as `random_sample` */
export function uniforms(seed) {
  const word = twister(seed);
  return () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;
}

/** @param {number} seed @returns {(limit: number) => number} whole numbers below a limit of 2 or more, as `randint` */
export function wholes(seed) {
  const word = twister(seed);
  return (limit) => {
    for (;;) {
      const drawn = word() % 2 ** (32 - Math.clz32(limit - 1));
      if (drawn < limit) return drawn;
    }
  };
}

/** @param {number} seed @returns {() => number} normal numbers, mean 0 and deviation 1 */
export function normals(seed) {
  const uniform = uniforms(seed);
  /** @type {number[]} */
  const spare = [];
  return () => {
    while (spare.length === 0) {
      const u = 2 * uniform() - 1;
      const v = 2 * uniform() - 1;
      const square = u * u + v * v;
      const stretch = Math.sqrt((-2 * Math.log(square)) / square);
      if (square > 0 && square < 1) spare.push(stretch * u, stretch * v);
    }
    return /** @type {number} */ (spare.pop());
  };
}

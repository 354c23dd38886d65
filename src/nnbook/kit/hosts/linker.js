/**
 * Runs modules from their text, each once, where there is no bundler and no server to fetch them
 * from. It never waits: a module from a blob would queue behind every message of a busy kernel.
 * modules.py pastes this file in front of its users, so it can import nothing itself.
 * @param {Record<string, string>} bodies by path: each module as modules.py has rewritten it
 * @returns {(path: string) => any} gives what a module exports
 */
export function linker(bodies) {
  /** @type {Record<string, object>} */
  const loaded = {};
  /** @param {string} path */
  function load(path) {
    const source = `"use strict";${bodies[path]}\n//# sourceURL=nnbook/${path}`;
    loaded[path] ??= new Function("$load", source)(load);
    return loaded[path];
  }
  return load;
}

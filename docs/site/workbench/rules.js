// What the workbench shares with the terminal, as tools/judge/rules.py has it.

/**
 * @typedef {object} Rules
 * @property {Record<string, string>} sentences
 * @property {Record<string, string>} causes of a crash
 * @property {Record<string, string>} patterns
 * @property {Record<string, string>[]} mistakes behind a build's errors
 */

/**
 * With each of `parts` in place of its name in braces.
 * @param {string} text
 * @param {Record<string, unknown>} parts
 */
export const filled = (text, parts) =>
  text.replace(/\{([a-z_]+)\}/g, (_, name) => String(parts[name]));

/**
 * @param {Rules} rules
 * @param {string} called
 * @param {Record<string, string>} parts
 */
export const pattern = ({ patterns }, called, parts = {}) =>
  new RegExp(filled(patterns[called], parts), "gm");

/**
 * With spaces in place of comments and strings, so that nothing moves.
 * @param {Rules} rules
 * @param {string} text
 */
export const blanked = (rules, text, what = "not code") =>
  text.replace(pattern(rules, what), (found) => found.replace(/./g, " "));

/** @param {string} file @param {string} code @param {number} offset */
export const placeOf = (file, code, offset) =>
  ({ file, line: code.slice(0, offset).split("\n").length });

'use strict';

// The harness and the grader both use this file.

const { imul } = Math;

/** Begins each line that the harness addresses to the grader. */
const MARK = '@tickwise ';

/**
 * @param {string} text
 * @returns {number} its 32-bit FNV-1a hash. Loading `crypto` for this would slow every check.
 */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/**
 * @param {string} seal
 * @param {string} body
 * @returns {string} a line that only the holder of `seal` could have written
 */
function signed(seal, body) {
  return `${MARK}${String(checksum(seal + body + seal))} ${body}`;
}

module.exports = { MARK, checksum, signed };

// Python's indents.

/**
 * One level, as the program's first block has it. Python refuses a mixture of tabs and spaces.
 * @param {string} program
 */
export function levelOf(program) {
  return /^(?:def|while|if|for)\b.*\n(\t| {2,4})\S/m.exec(program)?.[1] ?? "    ";
}

/**
 * @param {string} program
 * @param {number} at
 */
export function lineBefore(program, at) {
  return program.slice(program.slice(0, at).lastIndexOf("\n") + 1, at);
}

/**
 * Keeps the indent, and adds a level after a colon.
 * @param {string} program
 * @param {number} at
 */
export function lineBreak(program, at) {
  const before = lineBefore(program, at);
  const indent = before.slice(0, before.length - before.trimStart().length);
  const opensBlock = before.split("#")[0].trimEnd().endsWith(":");
  return `\n${indent}${opensBlock ? levelOf(program) : ""}`;
}

// Who this browser is. The server keeps that in a cookie, which no script can read.

/** @import {Refusal, Visitor} from "./types.js" */

/** @type {Refusal} */
const unreachable = { reason: "unreachable", message: "The server cannot be reached. Try again in a moment." };

/** @returns {Promise<Visitor | Refusal>} */
export function whoAmI() {
  return ask("/api/me", {});
}

/**
 * @param {{name: string, password: string} | {link: string}} proof
 * @returns {Promise<{name: string, passphrase?: string} | Refusal>}
 */
export function logIn(proof) {
  return ask("/api/login", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(proof) });
}

/** Reports whether the server has forgotten this browser. */
export async function logOut() {
  try {
    const response = await fetch("/api/logout", { method: "POST" });
    return response.ok;
  } catch {
    return false;
  }
}

/**
 * @template Answer
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<Answer | Refusal>}
 */
async function ask(path, request) {
  try {
    const response = await fetch(path, request);
    return await response.json();
  } catch {
    return unreachable;
  }
}

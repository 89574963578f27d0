// The way in: a name, its password if it has one, or a one-time link.

import { find } from "../shared/dom.js";
import { logIn } from "./account.js";

/** @import {Visitor} from "./types.js" */
/** @typedef {{name: string, passphrase?: string}} Admission */

const page = find("entry", HTMLElement);
const form = find("entry-form", HTMLFormElement);
const nameField = find("name", HTMLInputElement);
const passwordField = find("password", HTMLInputElement);
const passwordRow = find("password-row", HTMLElement);
const problem = find("entry-problem", HTMLElement);
const playButton = find("play", HTMLButtonElement);

/**
 * Returns once the visitor is logged in.
 * @param {Visitor} visitor
 * @returns {Promise<Admission>}
 */
export async function enter(visitor) {
  const link = new URLSearchParams(location.hash.slice(1)).get("link");
  if (link) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  if (link && agreesToSwitch(visitor)) {
    const answer = await logIn({ link });
    return "reason" in answer ? askForName(visitor, answer.message) : answer;
  }
  return visitor.name ? { name: visitor.name } : askForName(visitor, "");
}

/** The code of the race that the address joins, if any. It is one word, or a link could play any line. */
export function invitation() {
  return new URLSearchParams(location.search).get("join")?.match(/^[a-z\d]{1,40}$/i)?.[0];
}

/**
 * Anyone can send a link, and must not be able to cost its reader a name whose passphrase they never kept.
 * @param {Visitor} visitor
 */
function agreesToSwitch({ name }) {
  return !name || confirm(`This browser plays as ${name}. Leave that name, and play as the one that this link opens?`);
}

/**
 * @param {Visitor} visitor
 * @param {string} why
 * @returns {Promise<Admission>}
 */
function askForName(visitor, why) {
  page.hidden = false;
  playButton.textContent = invitation() ? "Join the race" : "Play";
  problem.textContent = why;
  nameField.value = visitor.name || visitor.suggested;
  nameField.focus();
  nameField.addEventListener("input", hidePassword);
  return new Promise((resolve) => {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const admission = await submit(visitor);
      if (admission) {
        hidePassword();
        page.hidden = true;
        resolve(admission);
      }
    });
  });
}

/** @param {Visitor} visitor */
async function submit(visitor) {
  const name = nameField.value.trim();
  if (name === visitor.name) {
    return { name };
  }
  playButton.disabled = true;
  const answer = await logIn({ name, password: passwordField.value });
  playButton.disabled = false;
  if (!("reason" in answer)) {
    return answer;
  }
  problem.textContent = answer.message;
  if (answer.reason === "password") {
    passwordRow.hidden = false;
  }
  const field = passwordRow.hidden ? nameField : passwordField;
  field.focus();
  field.select();
  // A phone's keyboard leaves little room.
  problem.scrollIntoView({ block: "nearest" });
  return undefined;
}

function hidePassword() {
  passwordRow.hidden = true;
  passwordField.value = "";
}

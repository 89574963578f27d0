// The game's page: find out who is there, and play.

import { find } from "../shared/dom.js";
import { whoAmI } from "./account.js";
import { enter } from "./entry.js";
import { Session } from "./session.js";

const retryTime = 2000;

async function start() {
  const visitor = await whoAmI();
  find("waiting", HTMLElement).textContent = "reason" in visitor ? visitor.message : "";
  if ("reason" in visitor) {
    setTimeout(start, retryTime);
    return;
  }
  document.title = visitor.world;
  find("world", HTMLElement).textContent = visitor.world;
  const admission = await enter(visitor);
  new Session({ ...admission, local: visitor.local });
}

// A link that is opened where the game already is changes only the fragment.
addEventListener("hashchange", () => location.reload());
start();

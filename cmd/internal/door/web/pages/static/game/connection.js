// The socket. It notices that it is dead, which a phone's often is, and comes back by itself.

/** @import {Message, Refusal} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {() => void} onDrop
 */

// These are in milliseconds. An empty message is a probe, which the server echoes at once.
const probeWhenIdle = 25_000;
const probeWhenWaiting = 2500;
const deadAfterProbe = 5000;
const longestOpening = 20_000;
const firstRetry = 300;
const slowestRetry = 8000;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #isWanted = false;
  #retry = firstRetry;
  /** One timer is enough: it is for the next probe, for its answer, or for the next try. */
  #timer = 0;
  #isProbing = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  open() {
    this.#hangUp();
    this.#isWanted = true;
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/ws`);
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#after(longestOpening, () => this.#drop());
  }

  /** Ends the connection until it is opened again. */
  close() {
    this.#isWanted = false;
    this.#hangUp();
  }

  /** @param {string} text */
  send(text) {
    this.#socket?.send(text);
    if (!this.#isProbing) {
      this.#after(probeWhenWaiting, () => this.#probe());
    }
  }

  /** @param {string} text */
  #receive(text) {
    this.#isProbing = false;
    this.#after(probeWhenIdle, () => this.#probe());
    for (const line of text.split("\n").filter(Boolean)) {
      /** @type {Message | Refusal} */
      const message = JSON.parse(line);
      if ("reason" in message) {
        this.listener.onRefusal(message);
      } else {
        this.#retry = firstRetry;
        this.listener.onMessage(message);
      }
    }
  }

  #probe() {
    this.#isProbing = true;
    this.#socket?.send("");
    this.#after(deadAfterProbe, () => this.#drop());
  }

  #drop() {
    this.#hangUp();
    this.listener.onDrop();
    // At random, so that a restarted server does not get everyone back at the same instant.
    this.#after(this.#retry * (0.5 + Math.random() / 2), () => this.#wake());
    this.#retry = Math.min(2 * this.#retry, slowestRetry);
  }

  /** A hidden tab waits to be seen, or it would take the character from wherever its player has gone. */
  #wake() {
    if (!this.#isWanted || document.hidden) {
      return;
    }
    if (!this.#socket) {
      this.open();
    } else if (this.#socket.readyState === WebSocket.OPEN && !this.#isProbing) {
      this.#probe();
    }
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#isProbing = false;
    if (this.#socket) {
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

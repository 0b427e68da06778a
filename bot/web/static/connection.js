// The socket to the bot. It notices when it is dead, and comes back by itself.

import { looking, onAttention } from "./attention.js";

/** @import { Frame } from "./protocol.js" */

const PING_MS = 10_000;
const ANSWER_MS = 5_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #overdue = 0;
  #retry = 0;
  #ended = false;

  /**
   * @param {{token: string, language: string}} hello
   * @param {(frame: Frame) => void} receive
   * @param {() => void} lost
   */
  constructor(hello, receive, lost) {
    this.hello = hello;
    this.receive = receive;
    this.lost = lost;
    const wake = () => (this.#socket ? this.#ping() : this.#open());
    onAttention(wake);
    addEventListener("online", wake);
    addEventListener("offline", () => this.#ping());
    setInterval(() => this.#ping(), PING_MS);
    this.#open();
  }

  /**
   * @param {object} frame
   * @returns {boolean} false if there is no connection
   */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    return true;
  }

  /** A socket that died while a phone slept still looks open: only silence tells. */
  expectAnswer() {
    if (this.#socket) this.#overdue ||= setTimeout(() => this.#drop(), ANSWER_MS);
  }

  #ping() {
    if (this.send({ type: "ping", looking: looking() })) this.expectAnswer();
  }

  #open() {
    if (this.#ended) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => this.send({ type: "hello", ...this.hello, looking: looking() });
    socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.expectAnswer();
  }

  /** @param {Frame} frame */
  #heard(frame) {
    this.#stopExpecting();
    if (frame.type === "state" || frame.type === "position") this.#failures = 0;
    if (frame.type === "refused" && frame.final) this.#ended = true;
    this.receive(frame);
  }

  #stopExpecting() {
    clearTimeout(this.#overdue);
    this.#overdue = 0;
  }

  #drop() {
    const socket = this.#socket;
    if (!socket) return;
    this.#stopExpecting();
    socket.onopen = socket.onmessage = socket.onclose = this.#socket = null;
    socket.close();
    if (this.#ended) return;
    this.lost();
    // At random, so that a restarted bot is not met by every page at once.
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#open(), longest * (0.5 + Math.random() / 2));
  }
}

// The computer's lines, the evaluation bar, and the arrow of the best move.

import { $, element, shape, write } from "./dom.js";
import { labels } from "./labels.js";
import { written } from "./routes.js";
import { device } from "./storage.js";

/** @import { Line, LinesFrame, Point, Route } from "./protocol.js" */
/** @import { StudyTable } from "./study-table.js" */

const SETTLE_MS = 300; // stepping through a game asks for nothing

export class Lines {
  /** @type {Map<number, LinesFrame>} */
  #known = new Map();
  #waiting = false;
  #settling = 0;
  /** @type {LinesFrame | undefined | null} */
  #listed = null;
  #on = device.get("computer") === "true";

  /** @param {StudyTable} table @param {(frame: object) => boolean} send */
  constructor(table, send) {
    this.table = table;
    this.send = send;
    $("computer").onclick = () => {
      device.set("computer", String((this.#on = !this.#on)));
      this.#forgetRefusals(-1);
      table.draw();
    };
  }

  /** A new connection will not answer the old one's request. */
  forgetRequest() {
    this.#waiting = false;
  }

  /** @param {LinesFrame} frame */
  receive(frame) {
    this.#waiting = false;
    this.#known.set(frame.node, frame);
    this.table.draw();
  }

  /** One may not hold when its position is come back to. @param {number} except */
  #forgetRefusals(except) {
    for (const [id, { excuse }] of this.#known) if (excuse && id !== except) this.#known.delete(id);
  }

  #ask() {
    const node = this.table.node?.id ?? 0;
    if (this.#on && !this.#waiting && !this.#known.has(node)) this.#waiting = this.send({ type: "analyse", node });
  }

  /** @param {Point | undefined} reviewed what the review said of this position */
  draw(reviewed) {
    const [node, on] = [this.table.node?.id ?? 0, this.#on && !$("computer").hidden];
    this.#forgetRefusals(node);
    const found = on ? this.#known.get(node) : undefined;
    clearTimeout(this.#settling);
    if (on && !found) this.#settling = setTimeout(() => this.#ask(), SETTLE_MS);
    $("computer").setAttribute("aria-pressed", String(on));
    $("lines").hidden = !on;
    if (found !== this.#listed) this.#list(found);
    drawBar(found?.lines[0] ?? reviewed, on && !found);
    this.#drawArrow(found?.lines[0]?.route);
  }

  /** @param {LinesFrame | undefined} found */
  #list(found) {
    const button = (/** @type {Line} */ { verdict, text, route }) => element(
      "button", { onclick: () => this.send({ type: "try", node: found?.node, move: written(route) }) },
      element("b", {}, verdict), element("span", {}, text),
    );
    const said = found ? found.excuse : labels.thinking;
    $("lines").replaceChildren(...(found?.lines.length ? found.lines.map(button) : [element("p", {}, said)]));
    this.#listed = found;
  }

  /** @param {Route | undefined} route */
  #drawArrow(route) {
    $("board").querySelector(".arrow")?.remove();
    if (!route) return;
    const { size } = this.table.game;
    const centres = route.path.map((square) => this.table.board.pieces.cellOf(square).map((n) => n + 0.5));
    const [[x0, y0], [x, y]] = centres.slice(-2);
    const [right, down] = [x - x0, y - y0].map((d) => (0.3 * d) / Math.hypot(x - x0, y - y0));
    const head = `M${x - right - down},${y - down + right}L${x},${y}L${x - right + down},${y - down - right}`;
    $("board").append(shape("svg", { class: "arrow", viewBox: `0 0 ${size} ${size}` }, shape("path", { d: `M${centres.join("L")}${head}` })));
  }
}

/** @param {{chances: number, verdict: string} | undefined} known @param {boolean} coming */
function drawBar(known, coming) {
  $("bar").classList.toggle("unknown", !known && !coming);
  if (known || !coming) $("bar").style.setProperty("--white", String(known?.chances ?? 0.5));
  write($("verdict"), known?.verdict ?? "");
}

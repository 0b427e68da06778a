// Setting up a position: choose a piece, then tap the squares. The bot judges the result.

import { Board } from "./board.js";
import { $, element } from "./dom.js";
import { labels } from "./labels.js";
import { KINDS } from "./pieces.js";

/** @import { StudyIntroduction } from "./protocol.js" */
/** @import { StudyTable } from "./study-table.js" */

const turn = /** @type {HTMLSelectElement} */ ($("turn"));

/** @param {string} pieces @param {string} side */
function fenOf(pieces, side) {
  const listed = (/** @type {string} */ own) => [...pieces]
    .flatMap((letter, index) => (letter.toLowerCase() === own ? `${letter === own ? "" : "K"}${index + 1}` : []));
  return `${side[0].toUpperCase()}:W${listed("w")}:B${listed("b")}`;
}

export class Editor {
  inHand = 0;
  ply = 0;
  #brush = "w";

  /** @param {StudyIntroduction} game @param {StudyTable} table @param {(frame: object) => boolean} send @param {() => void} left */
  constructor(game, table, send, left) {
    this.pieces = table.pieces;
    this.board = new Board(table.game, table.board.bottom);
    turn.value = table.node?.turn ?? game.first;
    $("brushes").replaceChildren(...[..."wWbB."].map((letter) => this.#brushButton(letter)));
    $("clear").onclick = () => this.#put(".".repeat(this.pieces.length));
    $("usual").onclick = () => {
      turn.value = game.first;
      this.#put(game.usual);
    };
    $("done").onclick = () => send({ type: "set-up", fen: fenOf(this.pieces, turn.value) });
    $("leave").onclick = () => {
      document.body.classList.remove("editing");
      left();
    };
    document.body.classList.add("editing");
    $("status").textContent = labels["editor-how"];
    this.#put(this.pieces);
  }

  /** @param {string} letter */
  #brushButton(letter) {
    const name = KINDS[letter] ?? "erase";
    const onclick = () => {
      this.#brush = letter;
      this.#put(this.pieces);
    };
    return element("button", { className: name, value: letter, title: labels[name], ariaLabel: labels[name], onclick }, letter === "." ? "✕" : "");
  }

  /** @param {string} pieces */
  #put(pieces) {
    this.pieces = pieces;
    this.board.draw(pieces, {});
    for (const button of $("brushes").querySelectorAll("button")) button.ariaPressed = String(button.value === this.#brush);
  }

  /** The same piece again takes it off. @param {number} square */
  choose(square) {
    if (!square) return;
    const letters = [...this.pieces];
    letters[square - 1] = letters[square - 1] === this.#brush ? "." : this.#brush;
    this.#put(letters.join(""));
  }

  flip() {
    this.board = new Board(this.board.game, this.board.bottom === "white" ? "black" : "white");
    this.#put(this.pieces);
  }

  cancel() {}

  look() {}
}

// The moves that are not saved yet, and the banner that lists them.
//
// Moves to keep live in the browser's storage and nowhere else, so two tabs on
// one lane share a queue, and neither can send what the other has finished with.
import { part } from "./dom.js";

/**
 * @typedef {object} Move
 * @property {number} id
 * @property {string} action
 * @property {string} body The form's fields, URL-encoded.
 * @property {string} label What the banner calls it.
 * @property {string} button The id of the button that made it.
 * @property {boolean} keep Whether it outlasts a reload and a refusal before it.
 */

/**
 * @typedef {object} Outbox
 * @property {Move[]} moves
 * @property {boolean} late Whether they have had to wait for the connection.
 * @property {boolean} halted Whether they wait for the scorer to decide.
 */

const storageKey = `outbox ${document.getElementById("live")?.dataset.hxSseConnect}`;

/** @returns {Outbox} */
const empty = () => ({ moves: [], late: false, halted: false });

/** What is not stored: other moves, or all of them in a browser that stores nothing. */
let unstored = empty();

/** @returns {Outbox} */
export function read() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "");
  } catch {
    return unstored;
  }
}

/**
 * Changes the outbox as it now is, and stores it.
 * @param {(outbox: Outbox) => void} change
 */
export function update(change) {
  const outbox = read();
  change(outbox);
  unstored = outbox.moves.length > 0 ? outbox : empty();
  try {
    if (outbox.moves.some((move) => move.keep)) {
      localStorage.setItem(storageKey, JSON.stringify(outbox));
      unstored = empty();
    } else {
      localStorage.removeItem(storageKey);
    }
  } catch {
    // The moves are still sent while the page is open.
  }
  showBanner();
}

export function showBanner() {
  const { moves, late, halted } = read();
  part("outbox").hidden = !halted && !late;
  part("outbox-choice").hidden = !halted;
  part("outbox-state").textContent = halted
    ? "Stopped. Check the game, then decide about these unsaved moves:"
    : "Not saved or scored yet, and still trying:";
  part("outbox-moves").textContent = moves.map((move) => move.label).join(", ");
}

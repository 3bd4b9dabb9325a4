// Moves the focus over the board, and tells the server what a press on a card meant.
import { all, on, onDraw, part } from "./dom.js";
import { focused } from "./live.js";

const CARD = ".playing-card";

// A card that is still on its way has not been seen, so a press can't mean to turn it back.
on("click", CARD, (card, event) => {
  if ("pending" in card.dataset) event.preventDefault();
  card.closest("form")?.querySelector("[name=back]")?.setAttribute("value", card.dataset.side === "down" ? "" : "1");
});

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const inPlay = () => all(`${CARD}:enabled`);

/**
 * The card in play that costs least to reach. A way that is barred costs Infinity.
 * @param {HTMLElement} from
 * @param {(right: number, down: number) => number} cost
 */
function nearest(from, cost) {
  const costs = inPlay().map((card) => ({ card, cost: cost(card.offsetLeft - from.offsetLeft, card.offsetTop - from.offsetTop) }));
  return costs.filter((way) => way.cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.card;
}

on("keydown", "body", (_, event) => {
  if (!(event instanceof KeyboardEvent) || !(event.key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey) return;
  const [x, y] = ARROWS[event.key];
  const from = document.activeElement;
  const cards = inPlay();
  let to;
  if (from instanceof HTMLElement && from.matches(CARD)) {
    // Left and right go on into the next row, so they reach every card.
    to = x ? cards.at((cards.indexOf(from) + x) % cards.length) : nearest(from, (right, down) => (down * y > 0 ? down * y + 2 * Math.abs(right) : Infinity));
  } else if (x && from?.matches("body, main")) {
    to = cards[0];
  } else {
    return;
  }
  event.preventDefault();
  to?.focus();
});

let open = true;

onDraw(() => {
  // A matched card hands the focus to its neighbour.
  if (focused instanceof HTMLElement && focused.isConnected && focused.matches(`${CARD}:disabled`)) {
    nearest(focused, Math.hypot)?.focus({ preventScroll: true });
  }
  // "Wait" and "not your turn" are no longer true once the board takes a flip.
  const wasOpen = open;
  open = document.querySelector(".felt.is-open") !== null;
  if (open && !wasOpen) part("notice").replaceChildren();
});

// Puts the last result away on "Play again", and lets a double tap make one throw.
import { on, onDraw } from "./dom.js";
import { soonAfter } from "./double-press.js";
import "./rpsls-speech.js";

/**
 * The round whose result has been put away.
 * @type {string | undefined}
 */
let cleared;

function keepCleared() {
  const stage = document.getElementById("stage");
  if (stage && stage.dataset.round === cleared && stage.querySelector("#play-again")) stage.classList.add("is-cleared");
}

on("click", "#play-again", (_, event) => {
  event.preventDefault();
  cleared = document.getElementById("stage")?.dataset.round;
  keepCleared();
  const choice = document.querySelector(".handover:not([open]) summary, .throw");
  if (choice instanceof HTMLElement) choice.focus();
});

/** @type {{id: string, press: Event} | undefined} */
let last;

on("click", ".throw", (button, event) => {
  const doubled = button.id === last?.id && soonAfter(last.press, event);
  if (doubled || button.closest("[data-once]")?.querySelector("[data-pending]")) return event.preventDefault();
  last = { id: button.id, press: event };
  // Safari does not focus a button that is clicked, and a shortcut key would not either.
  button.focus({ preventScroll: true });
});

onDraw(keepCleared);

// Puts the last result away on "Play again", and lets one press make one throw against a person.
import { on, onDraw } from "./dom.js";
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

on("click", ".throw", (button, event) => {
  if (button.closest("[data-once]")?.querySelector("[data-pending]")) event.preventDefault();
  // Safari does not focus a button that is clicked, and a shortcut key would not either.
  else button.focus({ preventScroll: true });
});

onDraw(keepCleared);

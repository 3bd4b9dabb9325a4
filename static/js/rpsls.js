// Puts the last result away on "Play again".
import { all, on, onDraw } from "./dom.js";
import "./rematch.js";
import "./rpsls-chosen.js";
import "./rpsls-speech.js";

/** @type {string | undefined} The round whose result has been put away. */
let cleared;

function keepCleared() {
  const stage = document.getElementById("stage");
  if (stage && stage.dataset.round === cleared && stage.querySelector("#play-again")) stage.classList.add("is-cleared");
}

on("click", "#play-again", (_, event) => {
  event.preventDefault();
  cleared = document.getElementById("stage")?.dataset.round;
  keepCleared();
  all(".handover:not([open]) summary, .throw")[0]?.focus();
});

// Safari does not focus a button that is clicked, and a shortcut key would not either.
on("click", ".throw", (button) => button.focus({ preventScroll: true }));

onDraw(keepCleared);

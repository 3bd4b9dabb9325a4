// Plays a replay by pressing Next, and keeps its slider and list on the record shown.
import { on, onDraw } from "./dom.js";

const STEP_MS = 900;
let playing = 0;

/** @param {boolean} play */
function setPlaying(play) {
  clearInterval(playing);
  playing = play ? setInterval(step, STEP_MS) : 0;
  const button = document.getElementById("replay-play");
  if (button) button.textContent = play ? "Pause" : "Play";
}

const atEnd = () => document.getElementById("replay-next")?.ariaDisabled === "true";

function step() {
  if (atEnd()) setPlaying(false);
  // On a slow link, another press would replace the request that is on its way.
  else if (!document.querySelector("#replay .htmx-request")) document.getElementById("replay-next")?.click();
}

on("click", "#replay-play", () => {
  if (!playing && atEnd()) document.getElementById("replay-first")?.click();
  setPlaying(!playing);
});

on("input", "#replay-slider", () => setPlaying(false));

onDraw(() => {
  const list = document.getElementById("records");
  const current = list?.querySelector("[aria-current=true]");
  if (list && current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2;
});

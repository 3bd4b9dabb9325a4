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

on("input", "#replay-slider, #replay-clock", () => setPlaying(false));

// Times are shown in the viewer's zone, so one that they type is in it too.
onDraw(() => {
  const offset = document.getElementById("offset");
  if (offset instanceof HTMLInputElement) offset.value = String(-new Date(offset.dataset.at ?? "").getTimezoneOffset());
});

onDraw(() => {
  const list = document.getElementById("records");
  const current = list?.querySelector("[aria-current=true]");
  if (list && current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2;
});

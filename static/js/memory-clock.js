// Ticks the clock between views, and pauses a timed game when its page is left.
import { onDraw } from "./dom.js";
import { read as outbox } from "./outbox.js";

// How far the server's clock is ahead of this one. A view is always drawn before
// it arrives, so the one that came fastest is the best guess.
let ahead = -Infinity;

function tick() {
  for (const clock of document.querySelectorAll("[data-zero]")) {
    const seconds = Math.max(0, Math.floor((performance.now() + ahead - Number(clock.getAttribute("data-zero"))) / 1000));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
  }
}

onDraw(() => {
  const drawn = document.getElementById("view")?.dataset.drawn;
  if (drawn) ahead = Math.max(ahead, Number(drawn) - performance.now());
  tick();
});
setInterval(tick, 100);

function pause() {
  const form = document.querySelector("form[data-when-left]");
  // A move that is still on its way may be about to start the clock.
  const ticking = document.querySelector("[data-zero]") || outbox().moves.length > 0;
  if (!(form instanceof HTMLFormElement) || !ticking) return;
  const request = { method: "POST", headers: { "HX-Request": "true" }, body: new FormData(form), keepalive: true };
  // Without a connection there is nobody to tell, and the clock runs on.
  fetch(form.action, request).catch(() => {});
}

// Hiding is all that a phone reports when its screen locks or another app opens.
document.addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("pagehide", pause);

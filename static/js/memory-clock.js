// Ticks the clock between views, and pauses a timed game when its page is left.
import { all, onDraw, write } from "./dom.js";

// How far the server's clock is ahead of this one. A view is always drawn before
// it arrives, so the one that came fastest is the best guess.
let ahead = -Infinity;

function tick() {
  for (const clock of all("[data-zero]")) {
    const seconds = Math.max(0, Math.floor((performance.now() + ahead - Number(clock.dataset.zero)) / 1000));
    write(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }
}

onDraw(() => {
  const drawn = document.getElementById("view")?.dataset.drawn;
  if (drawn) ahead = Math.max(ahead, Number(drawn) - performance.now());
  tick();
});
setInterval(tick, 100);

// A move that is still on its way may be about to start the clock.
const pause = () => document.querySelector("[data-zero], [data-pending]") && document.getElementById("auto-pause")?.click();

// Hiding is all that a phone reports when its screen locks or another app opens.
document.addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("pagehide", pause);

// Prints, and keeps a pad or a big screen awake.
import { on } from "./dom.js";

on("click", "[data-print]", () => print());

// Browsers offer this only on HTTPS and localhost, and let go of it whenever the page is hidden.
function stayAwake() {
  if (!document.hidden && document.querySelector("#pad, .screen, .arena, .hall")) navigator.wakeLock?.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);

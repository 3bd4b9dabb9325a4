// Keeps a replay's list on the record shown.
import { onDraw } from "./dom.js";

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

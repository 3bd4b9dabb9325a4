// Shows times in the viewer's own zone.
import { onDraw } from "./dom.js";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });

onDraw(() => {
  for (const time of document.querySelectorAll("time[data-show]")) {
    const format = time.getAttribute("data-show") === "clock" ? clock : day;
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
  }
});

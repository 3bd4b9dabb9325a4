// Shows times in the viewer's own zone.
import { onDraw } from "./dom.js";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const date = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

onDraw(() => {
  for (const time of document.querySelectorAll("time[data-show]")) {
    const show = time.getAttribute("data-show");
    const format = show === "clock" ? clock : show === "date" ? date : day;
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
  }
});

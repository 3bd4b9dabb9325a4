// Shows times in the viewer's own zone, written as the server writes every date.
import { all, onDraw, write } from "./dom.js";

onDraw(() => {
  for (const time of all("time[data-show]")) {
    const [, month, day, year, clock] = String(new Date(time.getAttribute("datetime") ?? "")).split(" ");
    const date = `${Number(day)} ${month} ${year}`;
    write(time, { when: `${date}, ${clock.slice(0, 5)}`, date }[time.dataset.show ?? ""] ?? clock);
  }
});

// Shows times in the viewer's own zone.
import { all, onDraw, write } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = { when: { dateStyle: "medium", timeStyle: "short" }, date: { dateStyle: "medium" }, clock: { timeStyle: "medium" } };

/** @type {Record<string, Intl.DateTimeFormat>} A format is slow to make. */
const formats = {};

onDraw(() => {
  for (const time of all("time[data-show]")) {
    const { show = "" } = time.dataset;
    formats[show] ??= new Intl.DateTimeFormat(undefined, STYLES[show]);
    write(time, formats[show].format(new Date(time.getAttribute("datetime") ?? "")));
  }
});

// Dismisses banners, and keeps room for what is fixed to the foot of the screen.
import { all, on, onDraw, root, storage } from "./dom.js";

on("click", "[data-dismiss]", ({ dataset: { dismiss }, parentElement }) => {
  if (dismiss) storage[`dismissed${root} ${dismiss}`] = "";
  parentElement?.remove();
});

const sizes = new ResizeObserver(() => {
  for (const { id, offsetParent, offsetHeight } of all("#dock, #banners")) {
    document.documentElement.style.setProperty(`--${id}-height`, `${offsetParent ? 0 : offsetHeight}px`);
  }
  document.querySelector(".has-pad .is-up")?.scrollIntoView({ block: "nearest" });
});

onDraw(() => {
  for (const button of all("[data-dismiss]")) if (`dismissed${root} ${button.dataset.dismiss}` in storage) button.parentElement?.remove();
  for (const element of all("#dock, #banners")) sizes.observe(element);
});

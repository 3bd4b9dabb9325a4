// Takes this device along when another player asks for the next game.
import { all, on, onDraw } from "./dom.js";

/** The button that leads to the next game, once the form names one. */
const onward = () => all('[data-rematch]:not([data-rematch=""]) button')[0];

// Someone who opens an old result has come to look at it, and stays.
let settled = onward() !== undefined;

on("submit", "[data-rematch]", () => (settled = true));

onDraw(() => settled || onward()?.click());

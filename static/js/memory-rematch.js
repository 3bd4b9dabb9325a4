// Takes this device along when another player asks for the next game.
import { on, onDraw } from "./dom.js";

const called = () => document.querySelector("#rematch[data-called]");

// Someone who opens an old result has come to look at it, and stays.
let settled = called() !== null;

on("submit", "#rematch", () => (settled = true));

onDraw(() => {
  const form = called();
  if (!settled && form instanceof HTMLFormElement) form.requestSubmit();
});

// Takes this device along when another player asks for the next game.
import { on, onDraw, part } from "./dom.js";

const called = () => document.querySelector("#rematch[data-called]") !== null;

// Someone who opens an old result has come to look at it, and stays.
let settled = called();

on("submit", "#rematch", () => (settled = true));

onDraw(() => !settled && called() && part("again").click());

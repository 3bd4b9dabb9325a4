// Every page works without these, and they hold no rule of any game.
import "./live.js";
import "./moves.js";
import "./banners.js";
import "./keys.js";
import "./dialog.js";
import "./times.js";

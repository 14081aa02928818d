"use strict";

/** @param {string} id That of an element which holds it deflated, in base 64. */
function unpack(id) {
  const packed = atob(byId(id).textContent || "");
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; ++index)
    bytes[index] = packed.charCodeAt(index);
  return passThrough(bytes, new DecompressionStream("deflate"));
}

/** `#3` is the third level, if it is open. */
function followAddress() {
  progress.catchUp();
  const index = Number(location.hash.slice(1)) - 1;
  if (pack.levels[index] && !whyClosed(index, progress.itinerary()))
    playLevel(index);
  else
    showMenu();
}

function listenToWindow() {
  /** @param {KeyboardEvent} event */
  const pass = event => shownScreen && shownScreen.onKey && shownScreen.onKey(event);
  document.body.classList.toggle("has-keys", matchMedia("(any-hover: hover)").matches);
  addEventListener("keydown", event =>
    event.target instanceof HTMLInputElement || document.body.classList.add("has-keys"));
  addEventListener("keydown", pass);
  addEventListener("keyup", pass);
  addEventListener("hashchange", followAddress);
  const lookAway = () => shownScreen instanceof PlayScreen && shownScreen.game instanceof Race && shownScreen.pause();
  addEventListener("blur", lookAway);
  addEventListener("pagehide", lookAway);
  document.addEventListener("visibilitychange", lookAway);
}

async function start() {
  const [json, module, samples] = await Promise.all(["pack", "rules", "sounds"].map(unpack));
  pack = JSON.parse(new TextDecoder().decode(json));
  rulesModule = module;
  [rules] = await Promise.all([Rules.load(module), loadPhotos()]);
  progress = new Progress();
  speaker = new Speaker(new Int8Array(samples.buffer));
  speak([progress.data.language, ...navigator.languages]);
  document.documentElement.className = "";
  listenToWindow();
  if (pack.isLoose && !location.hash)
    playLevel(0);
  else
    followAddress();
}

start().catch(error => {
  document.documentElement.className = "failed";
  throw error;
});

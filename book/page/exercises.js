// Brings a page's exercises and games to life. The coach and Python are loaded only when one is used.

import { moveEarlierWork } from "./earlier-work.js";
import { Exercise } from "./exercise.js";
import { offerChapterGame } from "./game-chapter.js";
import { offerOwnGame } from "./game-page.js";
import { arePagesApart, isKeeperFrame, serveKeeper } from "./keeper.js";
import { offerMarking } from "./marking.js";
import { MyWork } from "./my-work.js";
import { Work } from "./work.js";

/** @param {string[]} pages those that have exercises */
export async function startExercises(pages) {
  if (isKeeperFrame) return serveKeeper();
  // A browser that has WebAssembly switched off keeps the starters as listings.
  if (typeof WebAssembly === "undefined") return;
  for (const place of document.querySelectorAll("#mark-here")) offerMarking(place);
  const found = [...document.querySelectorAll("details")].filter((details) => details.dataset.exercise);
  if (!found.length && !document.querySelector(".languages, #own-game")) return;
  const follow = () => found.filter((details) => location.hash === `#${details.id}`).forEach((details) => (details.open = true));
  follow();
  addEventListener("hashchange", follow);

  for (const starter of document.querySelectorAll(".exercise-starter")) starter.replaceChildren("Looking for saved work…");
  const work = await Work.open();
  await moveEarlierWork(work, pages);
  for (const details of found) new Exercise(details, work);
  for (const place of document.querySelectorAll(".hand-in")) new MyWork(work, place);
  for (const place of document.querySelectorAll(".game[data-game]")) offerChapterGame(work, /** @type {HTMLElement} */ (place));
  for (const place of document.querySelectorAll("#own-game")) offerOwnGame(work, place);
  if (arePagesApart) shareLanguage(work);
}

/**
 * Where each page has a storage of its own, the choice of language is kept with the work.
 * @param {Work} work
 */
function shareLanguage(work) {
  // The reader may have chosen while the work was being opened.
  const { chosen } = document.documentElement.dataset;
  if (chosen) work.set("language", chosen);
  const kept = work.shelf.get("language");
  for (const choice of document.querySelectorAll("button")) {
    if (!choice.closest(".languages")) continue;
    if (choice.value === kept && choice.ariaPressed !== "true") choice.click();
    choice.addEventListener("click", () => work.set("language", choice.value));
  }
}

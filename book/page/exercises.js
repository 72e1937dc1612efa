// Brings a page's exercises to life. The coach and Python are loaded only when one is used.

import { moveEarlierWork } from "./earlier-work.js";
import { Exercise } from "./exercise.js";
import { isKeeperFrame, serveKeeper } from "./keeper.js";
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
  if (!found.length) return;
  const follow = () => found.filter((details) => location.hash === `#${details.id}`).forEach((details) => (details.open = true));
  follow();
  addEventListener("hashchange", follow);

  for (const starter of document.querySelectorAll(".exercise-starter")) starter.replaceChildren("Looking for saved work…");
  const work = await Work.open();
  await moveEarlierWork(work, pages);
  for (const details of found) new Exercise(details, work);
  for (const place of document.querySelectorAll(".hand-in")) new MyWork(work, place);
}

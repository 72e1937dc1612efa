// The editor of a chapter's "Build it", which stays in sight while the pieces scroll past.

import { button, element } from "./dom.js";
import { keepDesk } from "./game-desk.js";
import { whoIsWorking } from "./who.js";

/**
 * @param {import("./work.js").Work} work
 * @param {HTMLElement} place
 */
export function offerChapterGame(work, place) {
  const stages = [...(place.closest(".build")?.querySelectorAll(".stage") ?? [])];
  const programOf = (/** @type {Element} */ stage) => stage.getAttribute("data-program") ?? "";
  const [who, room] = [whoIsWorking(work, () => desk()?.box.view?.focus()), element("div")];
  place.replaceChildren(room, who);
  const desk = keepDesk(work, room, place.dataset.game ?? "", programOf(stages[0]));
  for (const stage of stages.slice(1)) {
    const catchUp = () => {
      const box = desk()?.box;
      if (!box) return who.querySelector("input")?.focus();
      box.replace(programOf(stage));
      box.say("This is the program so far. Undo brings yours back.");
      box.view?.focus();
    };
    stage.replaceChildren(element("div", { class: "demo-row" }, "Stuck?", button("Put the program so far in my editor", catchUp)));
  }
}

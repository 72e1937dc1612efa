// The page called "My game": the pupil's own, and above it any game that a link has brought.

import { button, element } from "./dom.js";
import { GameDesk, keepDesk } from "./game-desk.js";
import { readGameLink } from "./game-link.js";
import { whoIsWorking } from "./who.js";

/**
 * @param {import("./work.js").Work} work
 * @param {Element} place
 */
export function offerOwnGame(work, place) {
  const starts = [...place.querySelectorAll("div")].map(({ dataset: { title = "", program = "" } }) => ({ title, program }));
  const [shared, room] = [element("section", { class: "game game-shared" }), element("div", { class: "game" })];
  const question = element("div", { class: "demo-row game-question", role: "status" });
  const choices = element("div", { class: "demo-row" }, "Start from", ...starts.map((it) => button(it.title, () => take(it.program))));
  const who = whoIsWorking(work, () => desk()?.box.view?.focus());
  place.replaceChildren(shared, who, choices, question, room);
  const desk = keepDesk(work, room, "game-mine", starts[0].program);
  let asked = work.pupil?.id;
  work.watch(() => {
    choices.hidden = !work.pupil;
    // A question to one pupil is not for the next.
    if (asked !== work.pupil?.id) question.replaceChildren();
    asked = work.pupil?.id;
  });

  /** Puts a program in the pupil's editor. Work of their own is never replaced without asking. */
  function take(/** @type {string} */ program) {
    const own = desk();
    if (!own) {
      question.replaceChildren("Say who is working first, and then press that again.");
      return who.querySelector("input")?.focus();
    }
    const replace = () => {
      question.replaceChildren();
      own.screen.stop();
      own.box.replace(program);
      own.box.say("");
      own.box.view?.focus();
    };
    if ([program, ...starts.map((it) => it.program)].includes(own.box.text)) return replace();
    const keep = button("Keep my game", () => question.replaceChildren());
    question.replaceChildren("This takes the place of your game. Undo brings yours back.", button("Replace it", replace), keep);
    keep.focus();
  }

  /** @type {GameDesk | null} */
  let guest = null;
  async function followLink() {
    const { hash } = location;
    const link = await readGameLink(hash);
    if (!link || hash !== location.hash) return;
    guest?.close();
    guest = null;
    if ("problem" in link) return shared.replaceChildren(element("p", { class: "work-state", role: "alert" }, link.problem));
    guest = new GameDesk("shared-game", link.source, null);
    guest.box.tools.append(button("Copy it into my game", () => take(link.source)));
    const about = element("p", {}, element("b", {}, "Someone has shared this game. "), "Your own is below, and has not changed.");
    shared.replaceChildren(about, guest.element);
    shared.scrollIntoView({ block: "nearest" });
  }
  followLink();
  addEventListener("hashchange", followLink);
}

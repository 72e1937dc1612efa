// "Edit this scene": the scene's text, and ways to save, load and share it.

import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { CodeBox } from "./codebox.js";
import { button, element, saveFile, setText } from "./dom.js";
import { forgetLink, makeLink } from "./link.js";
import { keep, recall } from "./store.js";

const TOML = StreamLanguage.define(toml);

export class Editor {
  /** @param {import("./demo.js").Demo} demo */
  constructor(demo) {
    this.demo = demo;
    this.fileName = `${demo.name}.toml`;
    /** The text of the scene that is running, which is the last good one. */
    this.running = demo.source.scene;
    const key = `scene:${demo.name}`;
    const write = (/** @type {import("./history.js").Kept} */ kept) => {
      const isKept = keep(key, kept) || keep(key, { ...kept, history: undefined });
      setText(this.box.note, isKept ? "" : "This browser will not keep your changes, so save a copy.");
    };
    /** @type {CodeBox} */
    this.box = new CodeBox({
      label: "The scene's text",
      original: demo.source.scene,
      home: { read: () => recall(key) ?? undefined, write },
      language: TOML,
      onChange: (text) => this.edited(text),
    });
    /** The link that the text came from, until it is changed. */
    this.fromLink = /** @type {import("./link.js").Link | null} */ (null);
    this.link = element("input", { "aria-label": "Link to this scene", readonly: "", hidden: "" });
    const picker = element("input", { type: "file", hidden: "" });
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.loadFile(picker.files[0]);
      picker.value = "";
    });
    this.box.tools.append(
      button("Download", () => this.download()),
      button("Load a file", () => picker.click()),
      button("Copy a link", () => this.share()),
      picker,
    );
    const summary = element("summary", {}, "Edit this scene");
    this.details = element("details", {}, summary, this.box.element, this.link);
    this.element = element("div", { class: "demo-editor" }, this.details);
    this.news = element("p", { class: "demo-message", role: "status" });
    summary.addEventListener("click", () => this.box.show());
    this.details.addEventListener("toggle", () => this.box.show());
    const catchUp = () => this.box.catchUp(this.fromLink !== null);
    addEventListener("storage", (event) => event.key?.endsWith(key) && catchUp());
    addEventListener("pageshow", (event) => event.persisted && catchUp());
  }

  /** Runs the reader's own scene, if the browser has kept one. */
  restore() {
    if (this.box.text === this.running) return;
    const error = this.apply(this.box.text);
    this.details.open = error !== null;
    const way = "“Edit this scene” has a way back to the original.";
    setText(this.news, error ? "" : `This is your own version of the scene. ${way}`);
  }

  /** @param {string} scene */
  edited(scene) {
    if (this.fromLink && scene !== this.fromLink.scene) {
      // Otherwise a reload, or Back, would put the link's scene over the reader's changes.
      forgetLink(this.fromLink);
      this.fromLink = null;
    }
    setText(this.news, "");
    this.apply(scene);
  }

  /**
   * Runs a scene, or keeps the last good one and shows why. Returns the error, if any.
   * @param {string} scene
   */
  apply(scene) {
    const error = this.demo.load(this.fileName, scene, this.fromLink);
    if (!error) this.running = scene;
    this.link.hidden = true;
    const own = `${this.fileName}, line `;
    const rest = error?.startsWith(own) ? error.slice(own.length) : "";
    const message = rest ? `Line ${rest}` : (error ?? this.demo.engine.status(this.demo.id).warning);
    this.box.say(message ?? "", { line: parseInt(rest) || 0, bad: !!error });
    return error;
  }

  /** @param {import("./link.js").Link} link */
  openLink(link) {
    if (link.scene === undefined) {
      setText(this.news, `${link.problem} Nothing here has been changed.`);
      return this.demo.element.scrollIntoView();
    }
    const own = this.box.text !== link.scene && this.box.text !== this.demo.source.scene;
    this.fromLink = link;
    this.box.replace(link.scene, false);
    if (this.running === link.scene) {
      const undo = own ? " Undo, under “Edit this scene”, brings back your own." : "";
      setText(this.news, `This scene came from a link.${undo}`);
      return this.demo.element.scrollIntoView();
    }
    this.details.open = true;
    setText(this.news, "The link's scene has a mistake in it, so the picture does not show it yet.");
    this.apply(link.scene);
    this.box.element.scrollIntoView({ block: "center" });
  }

  /** @param {File} file */
  async loadFile(file) {
    const { engine } = this.demo;
    const start = await file.slice(0, engine.call.largest_scene() + 1).arrayBuffer();
    const { text, error } = engine.decode(file.name, new Uint8Array(start));
    if (text === undefined) return this.box.say(error ?? "");
    const problem = engine.check(this.demo.source.lesson, file.name, text);
    if (!problem) {
      this.fileName = file.name;
      this.box.replace(text);
      return this.box.say(`This is ${file.name}. Undo brings back what was here before.`);
    }
    this.box.say(`${problem}. It may be for another lesson. Your text has been left as it was. `);
    this.box.message.append(button("Open it anyway", () => this.box.replace(text)));
  }

  download() {
    saveFile(this.fileName, this.box.text);
    const lesson = this.demo.source.lesson.split("-")[0];
    if (this.running !== this.box.text) return;
    this.box.say(`To run it in a window: first-contact ${lesson} --scene FILE`);
  }

  async share() {
    // A text with a mistake in it is not what the picture shows. This says what the mistake is.
    if (this.running !== this.box.text) return void this.apply(this.box.text);
    const sight = this.demo.asSeen(this.running);
    const problem = this.demo.engine.check(this.demo.source.lesson, "link", sight.scene);
    if (problem) return this.box.say(`A scene cannot start like this: ${problem.replace(/^.*?: /, "")}`);
    const link = makeLink(this.demo.name, sight);
    if (!link) return this.box.say("This scene is too long for a link. Download it instead.");
    this.link.value = link;
    this.link.hidden = false;
    this.link.select();
    try {
      await navigator.clipboard.writeText(link);
      this.box.say("The link is copied. It holds the scene as it stands in the picture.");
    } catch {
      this.box.say("Copy the link from the box under the buttons.");
    }
  }
}

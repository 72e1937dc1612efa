// "Edit this scene": the scene's text, and ways to save, load and share it.

import { button, element, setText } from "./dom.js";
import { makeLink } from "./link.js";

export class Editor {
  /** @param {import("./demo.js").Demo} demo */
  constructor(demo) {
    this.demo = demo;
    this.fileName = `${demo.name}.toml`;
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" };
    this.text = element("textarea", { "aria-label": "The scene's text", rows: "12", ...plain });
    this.text.value = demo.source.scene;
    this.text.addEventListener("input", () => this.apply(this.text.value));
    this.message = element("p", { class: "demo-message", role: "status" });
    this.link = element("input", { "aria-label": "Link to this scene", readonly: "", hidden: "" });
    const picker = element("input", { type: "file", hidden: "" });
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.loadFile(picker.files[0]);
      picker.value = "";
    });
    const actions = [
      button("Download", () => this.download()),
      button("Load a file", () => picker.click()),
      button("Copy a link", () => this.share()),
    ];
    const row = element("div", { class: "demo-row" }, ...actions, picker);
    const summary = element("summary", {}, "Edit this scene");
    this.details = element("details", {}, summary, this.text, row, this.link);
    this.element = element("div", { class: "demo-editor" }, this.details, this.message);
    // mdBook would take the arrow keys and some letters for itself.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
  }

  /**
   * Runs a scene, or keeps the last good one and shows why. Returns the error, if any.
   * @param {string} scene
   */
  apply(scene) {
    if (this.text.value !== scene) this.text.value = scene;
    const error = this.demo.load(this.fileName, scene);
    this.text.setAttribute("aria-invalid", String(error !== null));
    this.link.hidden = true;
    setText(this.message, error ?? "");
    return error;
  }

  /** @param {{ scene?: string, problem?: string }} link */
  openLink({ scene, problem }) {
    const error = scene === undefined ? problem : this.apply(scene);
    if (error) this.apply(this.demo.source.scene);
    const news = error ? `${error} This is the usual scene instead.` : "This scene came from a link.";
    setText(this.message, news);
    this.demo.element.scrollIntoView();
  }

  /** @param {File} file */
  async loadFile(file) {
    const { engine } = this.demo;
    const start = await file.slice(0, engine.call.largest_scene() + 1).arrayBuffer();
    const { text, error } = engine.decode(file.name, new Uint8Array(start));
    if (text === undefined) return setText(this.message, error ?? "");
    this.fileName = file.name;
    this.apply(text);
  }

  download() {
    const href = URL.createObjectURL(new Blob([this.text.value], { type: "application/toml" }));
    element("a", { href, download: this.fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
    const lesson = this.demo.source.lesson.split("-")[0];
    setText(this.message, `To run it in a window: first-contact ${lesson} --scene FILE`);
  }

  async share() {
    if (this.apply(this.text.value)) return;
    const link = makeLink(this.demo.name, this.text.value);
    if (!link) return setText(this.message, "This scene is too long for a link. Download it instead.");
    this.link.value = link;
    this.link.hidden = false;
    this.link.select();
    try {
      await navigator.clipboard.writeText(link);
      setText(this.message, "The link is copied.");
    } catch {
      setText(this.message, "Copy the link from the box above.");
    }
  }
}

// CodeMirror, as a reader uses it.

/** Runs in the page, on the editable element. That holds only the lines which are in sight. */
export const textOf = (content) => content.cmTile.root.view.state.doc.toString();

/** So does this. */
export function paste(content, text) {
  const event = new Event("paste", { bubbles: true, cancelable: true });
  content.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
}

export function editorIn(place) {
  const content = place.locator(".cm-content");
  return {
    content,
    value: () => content.evaluate(textOf),
    async fill(text) {
      await content.press("Control+a");
      await content.evaluate(paste, text);
    },
  };
}

// The choice between Rust and Python. mdBook loads this as it is, so it works in a book that was
// built without Node.js. games.css hides the other language.

(() => {
  const KEY = "first-contact:1:language";
  const choices = [...document.querySelectorAll("button")].filter((button) => button.closest(".languages"));

  function show(/** @type {string} */ language) {
    document.documentElement.dataset.language = language;
    for (const choice of choices) choice.setAttribute("aria-pressed", String(choice.value === language));
  }

  function showKept() {
    try {
      show(localStorage.getItem(KEY) === '"python"' ? "python" : "rust");
    } catch {
      show(document.documentElement.dataset.language ?? "rust");
    }
  }

  for (const choice of choices) {
    choice.parentElement?.removeAttribute("hidden");
    choice.addEventListener("click", () => {
      // The listings above change height, and the button must stay under the finger.
      const before = choice.getBoundingClientRect().top;
      show(choice.value);
      document.documentElement.dataset.chosen = choice.value;
      scrollBy({ top: choice.getBoundingClientRect().top - before, behavior: "instant" });
      try {
        localStorage.setItem(KEY, JSON.stringify(choice.value));
      } catch {
        // Where storage is refused, the choice lasts as long as the page.
      }
    });
  }
  showKept();
  addEventListener("storage", ({ key }) => key === KEY && showKept());
  addEventListener("pageshow", ({ persisted }) => persisted && showKept());
})();

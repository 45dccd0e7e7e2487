// Runs before Python: shows a returning player's table or a new player's welcome, and keeps early input.
(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const dialog = byId("dialog");
  const templates = [...document.querySelectorAll("template[lang]")];
  const kept = [];
  const listening = new AbortController();

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(`settebello:${key}`));
    } catch {
      return null; // Python explains blocked storage and damaged saves.
    }
  }

  const settings = stored("settings");
  const picture = stored("picture");
  const wanted = [settings?.language, ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]), "en"];
  const texts = wanted.map((code) => templates.find(({ lang }) => lang === code)).find(Boolean);
  root.lang = texts.lang;
  for (const name of ["loading", "failure", "retry"]) byId(`boot-${name}`).textContent = texts.dataset[name];

  // A link is about to put another match on the table.
  const expectsOwnTable = !location.hash;
  if (expectsOwnTable && picture?.version === 1 && picture.marks && picture.regions) {
    for (const [name, value] of Object.entries(picture.marks)) root.setAttribute(name, value);
    for (const [id, html] of Object.entries(picture.regions)) if (byId(id)) byId(id).innerHTML = html;
    performance.mark("table-shown");
  } else if (expectsOwnTable && !settings?.welcomed?.length) {
    dialog.append(texts.content);
    dialog.dataset.page = "welcome";
    dialog.show(); // Not modal, so that a failed start's button stays within reach.
  }
  templates.forEach((template) => template.remove());

  // boot.js reports every failure but that of its own download.
  addEventListener(
    "error",
    ({ target }) => {
      if (target.id !== "boot-script") return;
      root.toggleAttribute("data-failed", true);
      byId("boot-failed").hidden = false;
      byId("boot-retry").addEventListener("click", () => location.reload());
    },
    { capture: true, signal: listening.signal },
  );

  function raise(card) {
    document.querySelector("#hand .picked")?.classList.remove("picked");
    card?.classList.add("picked");
  }

  addEventListener(
    "click",
    ({ target }) => {
      const control = target.closest("[data-action]");
      if (!control) return;
      kept.push(["tap", control.dataset.action, control.dataset.arg ?? ""]);
      if (dialog.contains(control)) {
        dialog.close();
        dialog.replaceChildren();
      } else if (control.matches("#hand .card")) raise(control);
    },
    { signal: listening.signal },
  );

  addEventListener(
    "keydown",
    ({ key, ctrlKey, altKey, metaKey, repeat, target }) => {
      if (!key || ctrlKey || altKey || metaKey || repeat || dialog.open) return;
      if (key === "Enter" && target.matches("button")) return;
      kept.push(["key", key, ""]);
      if (/^\d$/.test(key)) raise(document.querySelector(`#hand [aria-keyshortcuts="${key}"]`));
    },
    { signal: listening.signal },
  );

  window.settebelloEarly = {
    handOver() {
      listening.abort();
      return kept;
    },
  };
})();

// Starts PyScript, and does what can't wait for Python: progress, a failed start, a change of release.
// It runs before the page is parsed, so that the runtime loads while the table is being drawn.
(() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const happens = (name) => new Promise((resolve) => addEventListener(name, resolve, { once: true }));
  const parsed = happens("DOMContentLoaded");
  const sizes = JSON.parse(document.currentScript.dataset.downloads);
  document.currentScript.dataset.ran = "";
  const workers = navigator.serviceWorker;
  const isReady = () => root.hasAttribute("data-ready");

  // The share of the bar that each step has filled when it ends.
  const DOWNLOADED = 0.8;
  const INTERPRETER_STARTED = 0.95;

  async function advance(value) {
    await parsed;
    const progress = byId("boot-progress");
    progress.value = Math.max(progress.value, value);
  }

  async function showFailure(failed) {
    await parsed;
    byId("boot-failed").hidden = !failed;
    root.toggleAttribute("data-failed", failed);
  }

  function fail(reason) {
    if (isReady()) return;
    console.error(reason);
    showFailure(true);
  }

  // Chromium stops the old worker before it activates the new one. A request at that moment starts the old one
  // again, and the update then waits for up to five minutes. Only a navigation makes Chromium try anew.
  const NAVIGATE_EVERY_MS = 500;
  function navigateInFrame() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "static/icons/icon.svg" });
    frame.onload = () => frame.remove();
    document.body.append(frame);
  }

  // Resolves when this worker, if there is one, is in charge or has failed to install.
  async function activate(worker) {
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      let timer;
      if (worker.state === "installed") {
        worker.postMessage("update");
        timer = setInterval(navigateInFrame, NAVIGATE_EVERY_MS);
      }
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
      clearInterval(timer);
    }
  }
  window.settebelloActivate = activate;

  async function retry() {
    try {
      // If the cached release is what fails, only a newer one can help.
      const registration = await workers.getRegistration();
      await registration.update().catch(() => {});
      await activate(registration.installing ?? registration.waiting);
    } catch {
      // There is no service worker, so the reload asks the server.
    }
    location.reload();
  }

  // "Update" in one tab changes the release for all of them, and none may go on with a mix of two.
  function reloadOnNewRelease() {
    let controller = workers?.controller;
    workers?.addEventListener("controllerchange", () => {
      if (controller) location.reload();
      controller = workers.controller;
    });
  }

  // Replaces a property until Python is ready. e2e/test_patches.py fails when a patch is no longer needed.
  const replaced = [];
  function replace(object, name, value) {
    const original = Object.getOwnPropertyDescriptor(object, name);
    replaced.push(() => (original ? Object.defineProperty(object, name, original) : delete object[name]));
    Object.defineProperty(object, name, { value, configurable: true, writable: true });
  }

  // Saves the service worker a second download, which the browser's own cache can't be trusted to do.
  async function leaveForWorker(response) {
    const cache = await caches.open(`settebello:${new URL("./", location)}`);
    await cache.put(response.url, response);
  }

  // Asks for all the start-up files at once, counts their bytes, and hands them out when they are fetched.
  // Pyodide and PyScript fetch them one after another, report no progress, and take no bytes from us.
  function downloadAhead() {
    const fetchNow = fetch.bind(window);
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let loaded = 0;
    const count = (bytes) => advance((DOWNLOADED * (loaded += bytes)) / total);

    async function download(name) {
      const response = await fetchNow(name);
      if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
      // From the worker's cache a file arrives at once, and reading it twice would only cost time.
      if (workers?.controller) {
        count(sizes[name]);
      } else {
        response.clone().body.pipeTo(new WritableStream({ write: ({ length }) => count(length) })).catch(fail);
        if (workers) leaveForWorker(response.clone()).catch(() => {});
      }
      return response;
    }

    const responses = new Map(Object.keys(sizes).map((name) => [new URL(name, location).href, download(name)]));
    responses.forEach((response) => response.catch(fail));
    compileAhead(responses.get(new URL("vendor/pyodide/pyodide.asm.wasm", location).href));
    replace(window, "fetch", (resource, options) => {
      // PyScript has no setting for the standard library's address.
      const href = new URL(resource.url ?? resource, location).href.replace(/\.zip$/, ".zip.wasm");
      const response = responses.get(href);
      responses.delete(href);
      return response ?? fetchNow(resource, options);
    });
  }

  // Pyodide compiles its WebAssembly only after all the scripts have run. If that fails it warns, and waits for ever.
  function compileAhead(response) {
    const compiled = WebAssembly.compileStreaming(response);
    const painted = tablePainted();
    async function instantiate(imports) {
      const module = await compiled;
      await painted;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    }
    compiled.catch(fail);
    replace(WebAssembly, "instantiateStreaming", (_, imports) => instantiate(imports).catch(fail));
  }

  // Python's start holds the page still, for seconds on a slow phone, so the cards must be on the screen by then.
  async function tablePainted() {
    await happens("load");
    if (document.hidden) return;
    await Promise.race([new Promise(requestAnimationFrame), happens("visibilitychange")]);
    await new Promise((resolve) => setTimeout(resolve)); // A frame is painted after its callbacks.
  }

  // PyScript opens a database of installed packages, and gives up if storage is blocked. We install none.
  function skipPackageDatabase() {
    const answer = (result) => {
      const request = {};
      queueMicrotask(() => request.onsuccess({ target: { result } }));
      return request;
    };
    const store = { getAllKeys: () => answer([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    let real;
    try {
      real = indexedDB;
    } catch {
      // Storage is blocked, which the app finds out when it opens its own database.
    }
    const open = (name, ...rest) => (name.startsWith("IDBMap/") ? answer(database) : real.open(name, ...rest));
    replace(window, "indexedDB", { open });
  }

  // Pyodide would run every task on a stack of its own, which now and then crashes Chromium's tab. We never suspend one.
  function forbidStackSwitching() {
    delete WebAssembly.Suspending;
  }

  // Of the language that early.js has chosen. Without it Python starts in English, and asks again.
  async function downloadCatalog() {
    await parsed;
    const language = root.lang;
    if (language === "en") return;
    const response = await fetch(`locale/${encodeURIComponent(language)}.mo.wasm`);
    if (!response.ok) return;
    if (workers && !workers.controller) leaveForWorker(response.clone()).catch(() => {});
    window.settebelloEarly.catalogs.set(language, new Uint8Array(await response.arrayBuffer()));
  }
  const catalog = downloadCatalog().catch(() => {});

  function onInterpreter(pyScript) {
    advance(INTERPRETER_STARTED);
    pyScript.interpreter.pyimport("sys").path.set(0, "/app.zip");
    // PyScript's own would first write out and compile a package that we never import, and would swallow exceptions.
    pyScript.runAsync = (code) => catalog.then(() => pyScript.interpreter.runPython(code));
  }

  new MutationObserver((_, observer) => {
    observer.disconnect();
    replaced.forEach((restore) => restore());
    advance(1);
    showFailure(false);
  }).observe(root, { attributeFilter: ["data-ready"] });

  async function boot() {
    reloadOnNewRelease();
    downloadAhead();
    skipPackageDatabase();
    forbidStackSwitching();
    await parsed;
    const { hooks } = await import("../../vendor/pyscript/core.js");
    hooks.main.onReady.add(onInterpreter);
  }

  parsed.then(() => byId("boot-retry").addEventListener("click", retry));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  boot().catch(fail);
})();

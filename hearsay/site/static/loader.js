// Starts the module NAME.js on each page that has an element with data-hearsay="NAME".
(() => {
  const folder = document.currentScript.src;
  let inlined;

  // A page opened from disk may import no file, but may run a script that holds the modules.
  async function load(name) {
    if (location.protocol !== "file:") return import(new URL(`${name}.js`, folder));
    await (inlined ??= new Promise((onload, onerror) => {
      const src = new URL("inlined.js", folder);
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    }));
    return import(window.hearsayModules[name]);
  }

  function explainUnstarted(name) {
    const textContent =
      location.protocol === "file:"
        ? "This part needs a web server. Run “python3 -m http.server” in the site’s folder, and open http://localhost:8000."
        : "The script for this part did not load. Reload the page to try again.";
    for (const element of document.querySelectorAll(`[data-hearsay="${name}"]:is(.mermaid, .hs-try):not([data-unstarted])`)) {
      element.dataset.unstarted = "";
      element.prepend(Object.assign(document.createElement("p"), { className: "hs-unstarted", lang: "en", textContent }));
    }
  }

  function startModules() {
    const named = [...document.querySelectorAll("[data-hearsay]")].map((element) => element.dataset.hearsay);
    const names = [...new Set(named)].filter((name) => /^[\w-]+$/.test(name));
    const modules = names.map(load);
    const allLoaded = Promise.allSettled(modules);
    names.forEach((name, position) =>
      modules[position].then((module) => module.start(document, folder, allLoaded), () => explainUnstarted(name)),
    );
  }

  // Material announces each page, also one that instant navigation swaps in. On disk, that feature silences it.
  if (window.document$ && location.protocol !== "file:") window.document$.subscribe(startModules);
  else if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startModules);
  else startModules();
})();

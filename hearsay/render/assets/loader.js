// Starts the module NAME.js on each page that has an element with data-hearsay="NAME".
(() => {
  const folder = document.currentScript.src;

  function startModules() {
    const names = new Set([...document.querySelectorAll("[data-hearsay]")].map((element) => element.dataset.hearsay));
    for (const name of names) {
      if (/^[\w-]+$/.test(name)) import(new URL(`${name}.js`, folder)).then((module) => module.start(document));
    }
  }

  // Material announces each page, also one that instant navigation swaps in.
  if (window.document$) window.document$.subscribe(startModules);
  else if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startModules);
  else startModules();
})();

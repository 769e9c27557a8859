// Starts the module NAME.js on each page that has an element with data-hearsay="NAME".
(() => {
  const folder = document.currentScript.src;
  let inlined;

  // A page opened from disk may import no file, but may run a script that holds the modules.
  async function load(name) {
    if (location.protocol !== "file:") return import(new URL(`${name}.js`, folder));
    await (inlined ??= new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src: new URL("inlined.js", folder), onload }));
    }));
    return import(window.hearsayModules[name]);
  }

  function startModules() {
    const names = new Set([...document.querySelectorAll("[data-hearsay]")].map((element) => element.dataset.hearsay));
    for (const name of names) {
      if (/^[\w-]+$/.test(name)) load(name).then((module) => module.start(document, folder));
    }
  }

  // Material announces each page, also one that instant navigation swaps in.
  if (window.document$) window.document$.subscribe(startModules);
  else if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startModules);
  else startModules();
})();

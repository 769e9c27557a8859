// On the glossary's page, lists the rest of a much-used term's pages when its fold first opens.

export function start(root) {
  const { dataset } = root.querySelector('[data-hearsay="glossary"]');
  for (const list of root.querySelectorAll(".hs-uses [data-further]")) {
    const fill = () => {
      if (!list.dataset.further) return;
      const pages = JSON.parse(dataset.pages);
      for (const number of list.dataset.further.split(" ")) {
        const [textContent, url] = pages[number];
        const href = url.includes("#") ? url : `${url}#${list.dataset.use}`;
        const item = list.appendChild(document.createElement("li"));
        item.append(Object.assign(document.createElement("a"), { textContent, href }));
      }
      delete list.dataset.further;
    };
    list.closest("details").addEventListener("toggle", fill);
    addEventListener("beforeprint", fill, { once: true });
  }
}

// On the glossary's page, lists the rest of a much-used term's pages when its fold first opens.

export function start(root) {
  const { dataset } = root.querySelector('[data-hearsay="glossary"]');
  for (const list of root.querySelectorAll(".hs-uses [data-further]")) {
    const fill = () => {
      const pages = JSON.parse(dataset.pages);
      for (const number of list.dataset.further.split(" ")) {
        const [textContent, href] = pages[number];
        const item = list.appendChild(document.createElement("li"));
        item.append(Object.assign(document.createElement("a"), { textContent, href }));
      }
    };
    list.closest("details").addEventListener("toggle", fill, { once: true });
  }
}

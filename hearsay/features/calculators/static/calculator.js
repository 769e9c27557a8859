// General calculators: controls in, traced steps, outputs.

import { ChoiceControl, NumberControl } from "./controls.js";
import { Panel, unstarted } from "./panel.js";
import { run } from "./program.js";

function drawBars(group, values) {
  const ends = JSON.parse(group.dataset.span);
  for (const bar of group.querySelectorAll(".hs-try-bar")) {
    const value = values[JSON.parse(bar.querySelector("[data-slot]").dataset.slot)[0]];
    ends.push(typeof value === "number" ? value : 0);
    bar.style.setProperty("--hs-value", ends.at(-1));
  }
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  group.style.setProperty("--hs-low", low);
  group.style.setProperty("--hs-high", high > low ? high : 1);
}

function startCalculator(element) {
  const panel = new Panel(element);
  const problem = element.querySelector("[data-problem]");
  const controls = [...element.querySelectorAll("[data-control]")].map((control) =>
    control.matches("[role=radiogroup]") ? new ChoiceControl(control, panel) : new NumberControl(control, panel),
  );
  panel.start(controls, () => {
    const values = run(panel.steps, controls.map((control) => control.value));
    const reasons = panel.show(values);
    problem.hidden = !reasons.length;
    problem.textContent = reasons.length ? `No result: ${reasons.join("; ")}.` : "";
    for (const group of element.querySelectorAll("[data-span]")) drawBars(group, values);
    for (const chosen of element.querySelectorAll("[data-chosen]")) {
      chosen.textContent = controls.find((control) => control.key === chosen.dataset.chosen).label;
    }
  });
}

export function start(root) {
  unstarted(root, "calculator").forEach(startCalculator);
}

// The controls of calculators. Each has a `value`, and a `state`: its text in the URL, or null at its default.
// A value that is refused is a Failure, so nothing that rests on it shows a result.

import { formatNumber, formatTyped, parseStored, parseTyped } from "./numbers.js";
import { Failure, significant } from "./program.js";
import { Finger } from "./touch.js";

// It gives no reason among the results, because the reason stands under its box.
export const REFUSED = new Failure("");

// Writes the note under a control's box.
export function annotate(element, note, isRefusal) {
  const line = element.querySelector(".hs-try-note");
  if (line.textContent !== note) line.textContent = note;
  element.querySelector("input[type=text]").setAttribute("aria-invalid", isRefusal);
}

export class NumberControl {
  constructor(element, panel) {
    Object.assign(this, { element, panel, spec: JSON.parse(element.dataset.control) });
    this.key = this.spec.key;
    this.low = this.spec.min ?? -Number.MAX_VALUE;
    this.high = this.spec.max ?? Number.MAX_VALUE;
    this.isPercent = this.spec.format[0] === "%";
    this.unit = (this.isPercent ? "%" : "") + this.spec.format[4];
    this.slider = element.querySelector("input[type=range]");
    this.box = element.querySelector("input[type=text]");
    this.box.addEventListener("input", () => {
      const typed = parseTyped(this.box.value, panel.marks, this.unit);
      this.set(this.isPercent ? significant(typed / 100) : typed, this.box);
      panel.changed();
    });
    this.box.addEventListener("change", () => this.value === REFUSED || this.set(this.value));
    if (this.slider) this.watchSlider();
  }

  get state() {
    if (this.number === this.spec.value) return null;
    return Number.isFinite(this.number) ? String(this.number) : this.box.value;
  }

  set state(text) {
    const number = text === null ? this.spec.value : parseStored(text);
    if (Number.isFinite(number)) return this.set(number);
    this.box.value = text;
    this.set(NaN, this.box);
  }

  // `source` is the box or the slider that the reader is working, which is left as it is.
  set(number, source) {
    const isRefused = !(number >= this.low && number <= this.high);
    this.number = number;
    this.value = isRefused ? REFUSED : number;
    if (source !== this.box) this.box.value = formatTyped(number, this.spec.format, this.panel.marks);
    annotate(this.element, isRefused ? this.refusal() : "", isRefused);
    this.box.title = this.state === null ? "" : this.panel.say("original", this.written(this.spec.value));
    if (!this.slider || isRefused) return;
    if (source !== this.slider) {
      const share = Math.log(number / this.low) / Math.log(this.high / this.low);
      this.slider.value = this.spec.isLog ? share * this.slider.max : number;
    }
    this.position = this.slider.value;
    this.slider.setAttribute("aria-valuetext", formatNumber(number, this.spec.format, this.panel.marks));
  }

  written(number) {
    return formatTyped(number, this.spec.format, this.panel.marks) + this.unit;
  }

  refusal() {
    if (!Number.isFinite(this.number)) return this.panel.say("number", this.written(this.spec.value));
    const { min, max } = this.spec;
    const ends = [min, max].filter((end) => end !== null).map((end) => this.written(end));
    const range = this.panel.say(min === null ? "atMost" : max === null ? "atLeast" : "range", ...ends);
    return this.isPercent && this.number > 0 && this.number < 0.01 ? `${range} ${this.panel.say("percent")}` : range;
  }

  watchSlider() {
    let touched = null; // where a finger came down, until it is known to aim there
    const follow = () => {
      this.set(Math.min(Math.max(this.slid(), this.low), this.high), this.slider);
      this.panel.changed();
    };
    const finger = new Finger(this.slider, () => {
      if (touched === null) return;
      this.slider.value = touched;
      follow();
    });
    this.slider.addEventListener("pointerdown", () => (touched = null));
    this.slider.addEventListener("input", () => {
      if (!finger.mayScroll) return follow();
      touched = this.slider.value;
      this.slider.value = this.position ?? this.slider.defaultValue;
    });
  }

  slid() {
    if (!this.spec.isLog) return this.slider.valueAsNumber;
    const share = this.slider.value / this.slider.max;
    if (share === 0 || share === 1) return share ? this.high : this.low;
    const value = Number((this.low * (this.high / this.low) ** share).toPrecision(3));
    return this.spec.step ? significant(Math.round(value / this.spec.step) * this.spec.step) : value;
  }
}

export class ChoiceControl {
  constructor(element, panel) {
    this.element = element;
    this.key = JSON.parse(element.dataset.control).key;
    this.radios = [...element.querySelectorAll("input")];
    element.addEventListener("change", panel.changed);
  }

  get value() {
    return this.radios.findIndex((radio) => radio.checked);
  }

  get label() {
    return this.radios[this.value].value;
  }

  get state() {
    return this.radios[this.value].defaultChecked ? null : this.label;
  }

  set state(text) {
    const named = this.radios.find((radio) => radio.value === text);
    (named ?? this.radios.find((radio) => radio.defaultChecked)).checked = true;
  }
}

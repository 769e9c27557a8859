// Tells a finger that aims at a control, by a tap or a sideways drag, from one that scrolls the page over it.

const SLACK = 8; // pixels that a finger may stray in a tap

export class Finger {
  mayScroll = false; // while it is true, the control must not follow

  constructor(element, onAim = () => {}) {
    let start;
    const decide = (isAiming) => (event) => {
      if (!start || !isAiming(Math.abs(event.clientX - start.clientX), Math.abs(event.clientY - start.clientY))) return;
      start = undefined;
      this.mayScroll = false;
      onAim();
    };
    element.addEventListener("pointerdown", (event) => {
      this.mayScroll = event.pointerType !== "mouse";
      start = this.mayScroll ? event : undefined;
    });
    element.addEventListener("pointermove", decide((across, down) => across > SLACK && across > down));
    element.addEventListener("pointerup", decide((across, down) => down <= 2 * SLACK));
    // A slider goes on hearing of a touch after the browser has taken it for scrolling.
    for (const type of ["touchend", "touchcancel"]) {
      element.addEventListener(type, () => setTimeout(() => (this.mayScroll = false)));
    }
  }
}

// A browser searches the page several times over to make a click out of a touch. A control with the
// attribute `data-quick` is clicked as the finger lifts instead, and docs/performance.md gives the
// gain. Any touch that may be more than a plain tap is still left to the browser.

/** A touch that moves further, in pixels, may be a swipe. */
const LONGEST_SLIDE = 8;

/** One that lasts longer, in milliseconds, may be asking for a menu. */
const LONGEST_HOLD = 300;

/** One that comes sooner after scrolling, in milliseconds, may only be meant to stop it. */
const REST_AFTER_SCROLL = 200;

/** Makes a plain tap on a `data-quick` control click it at once. */
export function answerTapsAtOnce(): void {
  let press: PointerEvent | undefined;
  let scrolledAt = -Infinity;

  function isPlainTap(lift: TouchEvent): boolean {
    const [finger] = lift.changedTouches;
    if (!finger || !press?.isPrimary || !lift.cancelable) return false;
    const slide = Math.hypot(finger.clientX - press.clientX, finger.clientY - press.clientY);
    return (
      slide <= LONGEST_SLIDE &&
      lift.timeStamp - press.timeStamp <= LONGEST_HOLD &&
      press.timeStamp - scrolledAt >= REST_AFTER_SCROLL
    );
  }

  function lifted(event: TouchEvent): void {
    const control = event.target instanceof Element && event.target.closest('[data-quick]');
    if (!control || !isPlainTap(event)) return;
    event.preventDefault();
    // As the browser's own click would, this takes the focus away, and the keyboard with it.
    document.querySelector<HTMLElement>(':focus')?.blur();
    // The count is how the guard against double taps knows a finger's click.
    control.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  }

  function scrolled({ timeStamp }: Event): void {
    scrolledAt = timeStamp;
  }

  addEventListener('pointerdown', (event) => (press = event));
  addEventListener('touchend', lifted, { passive: false });
  addEventListener('scroll', scrolled);
  // A page that is zoomed in slides without scrolling.
  visualViewport?.addEventListener('scroll', scrolled);
}

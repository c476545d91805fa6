/** Lists that refresh themselves must not keep a login from going idle, so a page says when nobody is at it. */
export const UNATTENDED_HEADER = 'hoiban-unattended';

const UNATTENDED_AFTER_MS = 60_000;

/** Gives a function that marks a request made a while after the last touch. On the server there is no page to watch. */
export function watchTouches(page: Partial<Pick<EventTarget, 'addEventListener'>>): (headers: Headers) => void {
  let lastTouchedAt = Date.now();
  for (const name of ['pointerdown', 'keydown', 'wheel'])
    page.addEventListener?.(name, () => (lastTouchedAt = Date.now()), { capture: true, passive: true });
  return (headers) => {
    if (Date.now() - lastTouchedAt > UNATTENDED_AFTER_MS) headers.set(UNATTENDED_HEADER, 'true');
  };
}

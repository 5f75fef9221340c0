// A quick double tap acts once. Buttons that are meant to be tapped in a run have `data-repeats`.

const MILLISECONDS_APART = 300;
const PIXELS_APART = 16;
const previous = new Map();

/** Ask once for each event. A run of taps counts from its first, so that it is never shut out. */
export function isSecondTap({ type, pointerType, detail, timeStamp, clientX, clientY }) {
  const first = previous.get(type);
  const isSecond =
    pointerType === "touch"
      ? timeStamp - first?.timeStamp < MILLISECONDS_APART &&
        Math.hypot(clientX - first.clientX, clientY - first.clientY) < PIXELS_APART
      : detail === 2;
  if (!isSecond) previous.set(type, { timeStamp, clientX, clientY });
  return isSecond;
}

export function ignoreSecondTaps() {
  const ignore = (event) => {
    if (!event.isTrusted || !isSecondTap(event)) return;
    if (!event.target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("click", ignore, { capture: true });
}

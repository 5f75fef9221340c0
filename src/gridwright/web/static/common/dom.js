// Elements are made here. Strings become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A picture that the library drew. */
export const parsedSvg = (text) =>
  new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

export function icon(name) {
  return shape(
    "svg",
    { class: "icon", "aria-hidden": true },
    shape("use", { href: `#${name}-icon` }),
  );
}

export function button(label, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

export function setVariables(target, variables) {
  for (const [name, value] of Object.entries(variables)) {
    target.style.setProperty(`--${name}`, value);
  }
}

/** Marks as pressed the one button whose data attribute `key` has the value. */
export function press(buttons, key, value) {
  for (const each of buttons) each.setAttribute("aria-pressed", each.dataset[key] === value);
}

/** A screen reader speaks a live region each time that it is set, even to the same words. */
export function say(target, text, tone = "") {
  if (target.textContent !== text) target.textContent = text;
  target.dataset.tone = tone;
}

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action(Object.fromEntries(new FormData(form)), event.submitter?.value);
  });
}

/** Copies a field's text, and tells `status` how it went. */
export async function copyFrom(field, status) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    say(status, "Copied.", "good");
  } catch {
    // Only localhost and HTTPS get the clipboard.
    say(status, "It is selected: copy it from there.");
  }
}

export const isTyping = (event) => event.target.matches?.("input, textarea, select");

function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// What the build of the static site wrote into the page. Behind a server, `release` is null.
//   version       changes with any file of the site
//   engine        the address of the module that starts Python
//   unavailable   for each operation that cannot run here, a line on how to get it

export const release = JSON.parse(document.querySelector("meta[name=release]")?.content ?? "null");

/** Turns off each control that `data-needs` such an operation, and shows the line. */
export function markUnavailable() {
  for (const each of document.querySelectorAll("[data-needs]")) {
    const line = release.unavailable[each.dataset.needs];
    if (!line) continue;
    if (each.matches("button")) turnOff(each, line);
    else Object.assign(each, { hidden: false, textContent: line });
  }
}

/** A phone shows no title, so a tap brings the line into view. */
function turnOff(button, line) {
  Object.assign(button, { ariaDisabled: "true", title: line });
  const written = button.closest(".side, dialog").querySelector(".lack");
  button.addEventListener("click", () => {
    written.classList.add("sought");
    written.scrollIntoView({ block: "nearest" });
  });
}

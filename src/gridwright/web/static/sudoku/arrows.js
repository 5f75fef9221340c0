// Where each candidate stands in its cell, and the arrows of a chain between them.

import { shape } from "../common/dom.js";

const MARKS_SPAN = 0.87;
const HEAD = 0.13;

export function keypadShape(size) {
  const across = Math.ceil(Math.sqrt(size));
  return { across, down: Math.ceil(size / across) };
}

export function drawArrows(svg, links, size) {
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.replaceChildren(...links.flatMap((link) => arrow(link, size)));
}

function pointOf([row, column, digit], size) {
  const { across, down } = keypadShape(size);
  const offset = (index, count) => 0.5 + ((index + 0.5) / count - 0.5) * MARKS_SPAN;
  const index = digit - 1;
  return [column + offset(index % across, across), row + offset(Math.floor(index / across), down)];
}

function moved([x, y], angle, distance) {
  return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}

const heading = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** Arrows bow, or those along one row would hide each other. At an edge they bow inwards. */
function arrow({ start, end, strong }, size) {
  const [from, to] = [pointOf(start, size), pointOf(end, size)];
  const radius = MARKS_SPAN / keypadShape(size).across / 2;
  const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const bow = Math.min(0.8, 0.35 + 0.1 * Math.hypot(to[0] - from[0], to[1] - from[1]));
  const bend = [bow, -bow]
    .map((distance) => moved(middle, heading(from, to) + Math.PI / 2, distance))
    .find((point, index) => index || point.every((at) => at > 0 && at < size));
  const tail = moved(from, heading(from, bend), radius);
  const back = heading(to, bend);
  const tip = moved(to, back, radius);
  return [
    shape("path", { d: `M${tail}Q${bend} ${tip}`, class: strong ? "strong" : "weak" }),
    shape("path", { d: `M${moved(tip, back - 0.5, HEAD)}L${tip} ${moved(tip, back + 0.5, HEAD)}` }),
  ];
}

// A rule in the making. `type` is the library's description of its class.

import { PLACES, VALUES } from "./kinds.js";

export class Draft {
  /** For each field on the grid, its groups of cells; for each other field, its text. */
  groups = {};
  texts = {};
  /** The field, and the group in it, that the next cell goes to. */
  field;
  group = 0;

  /** `original` is the rule that it changes, if it is not a new one. */
  constructor(type, original) {
    this.type = type;
    this.original = original;
    this.places = type.fields.filter(({ kind }) => kind in PLACES);
    this.values = type.fields.filter(({ kind }) => kind in VALUES);
    this.field = this.places[0];
    for (const { name, kind } of this.places) {
      const { isGrouped, isSingle } = PLACES[kind];
      const value = original?.[name];
      if (!value?.length) this.groups[name] = [[]];
      else this.groups[name] = isGrouped ? [...value] : [isSingle ? [value] : value];
    }
    for (const { name, kind, required, choices } of this.values) {
      const value = original?.[name] ?? (required ? choices?.[0] : undefined);
      this.texts[name] = value === undefined ? "" : VALUES[kind].write(value);
    }
  }

  get place() {
    return PLACES[this.field?.kind];
  }

  get cells() {
    return Object.values(this.groups).flat(2);
  }

  /** The first field that still needs cells or a value. */
  get missing() {
    const isEmpty = ({ name }) => !(this.groups[name]?.flat() ?? this.texts[name]?.trim())?.length;
    return this.type.fields.find((field) => field.required && isEmpty(field));
  }

  /** `gesture` is "press" or "drag". A cell leaves any other group of its field. */
  pick(gesture, cell) {
    const { name } = this.field;
    this.groups[name] = this.groups[name].map((cells, group) =>
      group === this.group
        ? this.place[gesture](cells, cell)
        : cells.filter((each) => `${each}` !== `${cell}`),
    );
  }

  turnTo(field, group = 0) {
    this.field = field;
    this.group = group;
    this.groups[field.name][group] ??= [];
  }

  /** As from an arrow's circle to its shaft. */
  advance() {
    if (this.places.includes(this.missing)) this.turnTo(this.missing);
  }

  /** The rule in the library's JSON. */
  toRule(size) {
    const rule = { rule: this.type.rule };
    for (const { name, kind } of this.type.fields) {
      const groups = this.groups[name]?.filter((cells) => cells.length);
      const text = this.texts[name]?.trim();
      if (text) rule[name] = VALUES[kind].read(text, size);
      else if (groups?.length) {
        const { isGrouped, isSingle } = PLACES[kind];
        rule[name] = isGrouped ? groups : isSingle ? groups[0][0] : groups[0];
      }
    }
    return rule;
  }
}

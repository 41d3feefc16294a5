// The menus: who hunts on each side, and which grid to load.

import { addElement } from "../../../render/src/page/script/dom.js";

/** @import { Example, Menus } from "./engine.js" */

/**
 * @param {HTMLSelectElement} select
 * @param {{label: string, items: {label: string, name?: string, about?: string}[]}[]} groups
 */
function addGroups(select, groups) {
  for (const { label, items } of groups) {
    const group = Object.assign(addElement(select, "optgroup"), { label });
    for (const item of items) group.append(Object.assign(new Option(item.label, item.name), { title: item.about ?? "" }));
  }
}

/**
 * @param {Element} parent
 * @param {"left" | "right"} id
 * @param {Menus} menus
 * @param {(subject: string) => void} onPick
 * @returns {(subject: string) => void} Shows a subject as picked.
 */
export function addSubjectPicker(parent, id, { subjects, orders, usualOrder, words }, onPick) {
  const picker = addElement(parent, "span", "picker");
  const names = Object.assign(addElement(picker, "select"), { id, ariaLabel: words[`lab_${id}`] });
  if (id === "right") names.add(new Option(words.lab_nobody, ""));
  addGroups(names, subjects);
  const order = Object.assign(addElement(picker, "select"), { id: `${id}-order`, ariaLabel: words.lab_order });
  for (const name of orders) order.add(new Option(name));
  const cap = Object.assign(addElement(picker, "input"), { type: "number", min: 1, placeholder: "K" });
  [order.title, cap.title] = [words.lab_order, words.lab_cap];

  names.onchange = () => onPick(names.value);
  order.onchange = () => onPick(`${names.value}:${order.value}`);
  // `change` would come with the next click, and rebuild the viewer under the pointer.
  cap.oninput = () => onPick(`${names.value}:${cap.value}`);
  return (subject) => {
    const [name, parameter] = subject.split(":");
    const picked = subjects.flatMap((group) => group.items).find((item) => item.name === name);
    Object.assign(names, { value: name, title: picked?.about ?? "" });
    Object.assign(order, { hidden: !picked?.hasOrder, value: parameter?.toUpperCase() || usualOrder });
    cap.hidden = !picked?.hasCap;
    const capText = cap.hidden ? "" : (parameter ?? "");
    // Setting it while one types would move the caret.
    if (cap.value !== capText) cap.value = capText;
  };
}

/**
 * @param {HTMLSelectElement} select
 * @param {Menus} menus
 * @param {(example: Example) => void} onPick
 */
export function fillExamples(select, { examples, words }, onPick) {
  select.replaceChildren(new Option(words.lab_load));
  select.ariaLabel = words.lab_load;
  addGroups(select, examples);
  // On a closed menu these keys would pick at once, and so replace the grid.
  select.onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !/^(Arrow|Page|Home|End|\S$)/.test(event.key)) return;
    event.preventDefault();
    select.showPicker?.();
  };
  select.onchange = () => {
    const example = examples.flatMap((group) => group.items)[select.selectedIndex - 1];
    // It goes back to its heading, so that the same preset can be picked for another grid.
    select.selectedIndex = 0;
    if (example) onPick(example);
  };
}

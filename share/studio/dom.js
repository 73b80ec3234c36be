// Building elements. A string is always text here, never markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * `el('button', { className: 'primary', onclick: go }, 'Go')`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    fill(element, ...children);
    return element;
}

/**
 * @param {string} className
 * @param {Child[]} children
 */
export function box(className, ...children) {
    return el('div', { className }, ...children);
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
    element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * A row of buttons, of which `press` marks one.
 * @param {string} label
 * @param {[id: string, ...content: Child[]][]} choices
 * @param {(id: string) => void} choose
 */
export function segments(label, choices, choose) {
    const buttons = choices.map(([id, ...content]) =>
        el('button', { value: id, onclick: () => choose(id) }, ...content),
    );
    return el('div', { className: 'segments', role: 'group', ariaLabel: label }, ...buttons);
}

/**
 * @param {Element} group
 * @param {string} id
 */
export function press(group, id) {
    for (const button of group.querySelectorAll('button'))
        button.ariaPressed = `${button.value === id}`;
}

/** @param {string} name Such as `hill-height`, which gives `Hill height`. */
export function titled(name) {
    return name.replace(/^./, (first) => first.toUpperCase()).replaceAll('-', ' ');
}

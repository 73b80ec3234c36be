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

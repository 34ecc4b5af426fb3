/**
 * Returns the first descendant of `parent` that matches `selector`. Throws if it is not an `ElementType`.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} ElementType
 * @param {ParentNode} parent
 * @returns {T}
 */
export function getElement(selector, ElementType, parent = document) {
    const element = parent.querySelector(selector);
    if (!(element instanceof ElementType))
        throw new TypeError(`${selector} matches no ${ElementType.name}`);
    return element;
}

/**
 * Sets what covers the lab. index.html has the message for each state.
 * @param {"loading" | "running" | "failed" | "crashed"} state
 * @param {string} detail
 * @returns {void}
 */
export function setStatus(state, detail = "") {
    getElement("#status", HTMLElement).dataset.state = state;
    getElement("#detail", HTMLElement).textContent = detail;
}

/** @returns {string | undefined} */
export function getStatus() {
    return getElement("#status", HTMLElement).dataset.state;
}

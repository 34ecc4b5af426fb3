// The dialogs that take the place of a desktop's save dialog. The program supplies their texts.

import { getElement } from "./elements.js";
import { getFileSuffix } from "./file_store.js";

/** @typedef {{title: string, keepBothText: string, replaceText: string, cancelText: string}} ReplacementPrompt */
/** @typedef {{title: string, name: string, fileTypes: {label: string, suffix: string}[], acceptText: string, cancelText: string}} SavePrompt */

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 * @param {Record<string, string>} textByButtonValue
 * @returns {Promise<string>} The value of the pressed button, or "" after Escape.
 */
function showDialog(dialog, title, textByButtonValue) {
    getElement("h2", HTMLElement, dialog).textContent = title;
    for (const button of dialog.querySelectorAll("button"))
        button.textContent = textByButtonValue[button.value];

    // The key that opened the dialog may still be held. Its repeats must reach neither the dialog nor the browser.
    const pressedCodes = new Set();
    dialog.onkeydown = event => {
        if (!event.repeat)
            pressedCodes.add(event.code);
        if (!pressedCodes.has(event.code) || ((event.ctrlKey || event.metaKey) && event.code === "KeyS"))
            event.preventDefault();
    };
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise(resolve => dialog.onclose = () => resolve(dialog.returnValue));
}

/**
 * @param {SavePrompt} prompt
 * @returns {Promise<string | null>} A name with the suffix of one of `fileTypes`, or null if the user cancels.
 */
export async function promptForFileName({ title, name, fileTypes, acceptText, cancelText }) {
    const dialog = getElement("#saveDialog", HTMLDialogElement);
    const nameField = getElement("input", HTMLInputElement, dialog);
    const typeField = getElement("select", HTMLSelectElement, dialog);
    nameField.value = name;
    typeField.replaceChildren(...fileTypes.map(({ label, suffix }) => new Option(`${label} (.${suffix})`, suffix)));
    typeField.hidden = fileTypes.length === 1;
    const answer = showDialog(dialog, title, { accept: acceptText, cancel: cancelText });
    nameField.select();
    if (await answer !== "accept")
        return null;
    const fileName = nameField.value.trim().replace(/[/\\]/g, "-") || name;
    return fileTypes.some(({ suffix }) => suffix === getFileSuffix(fileName)) ? fileName : `${fileName}.${typeField.value}`;
}

/**
 * @param {ReplacementPrompt} prompt
 * @param {string} fileName
 * @returns {Promise<string>} "keepBoth", "replace", or another value if the user cancels.
 */
export function promptForReplacement({ title, keepBothText, replaceText, cancelText }, fileName) {
    return showDialog(getElement("#replacementDialog", HTMLDialogElement), title.replace("{file}", () => fileName),
        { keepBoth: keepBothText, replace: replaceText, cancel: cancelText });
}

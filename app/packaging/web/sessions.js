// Stores the session of app/ui/files/browser_session.cpp: in the history entry for a reload, Back and Forward,
// and in `localStorage` for the next visit. The session of a saved script is also stored under its link.

const lastSessionKey = `ponglab session ${new URL(".", location.href)}`;

/**
 * Calls `accessStorage` and returns its result. Returns null if storage is blocked or full, which loses no work.
 * @template T
 * @param {() => T} accessStorage
 * @returns {T | null}
 */
function tryStorageAccess(accessStorage) {
    try {
        return accessStorage();
    } catch (error) {
        console.warn("The session is unavailable:", error);
        return null;
    }
}

/**
 * Also removes the link from the address, so that a reload does not open it again over the work done since.
 * @param {{ link: string, source: string } | null} session
 * @returns {void}
 */
export function storeSession(session) {
    tryStorageAccess(() => history.replaceState(session, "", location.href.split("#")[0]));
    tryStorageAccess(() => localStorage.setItem(lastSessionKey, JSON.stringify(session)));
    if (session?.link && session.source.endsWith(".lua"))
        tryStorageAccess(() => localStorage.setItem(lastSessionKey + session.link, JSON.stringify(session)));
}

/** @returns {void} */
export function clearSessions() {
    tryStorageAccess(() => localStorage.removeItem(lastSessionKey + location.href));
    storeSession(null);
}

/**
 * Returns the session of the script that was saved from `link`, or the last session if `link` is empty.
 * @param {string} link
 * @returns {object | null}
 */
export function readSession(link) {
    return tryStorageAccess(() => JSON.parse(localStorage.getItem(lastSessionKey + link) ?? "null"));
}

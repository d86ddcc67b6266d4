// Large records in IndexedDB: word lists as they were loaded. Where that is blocked, nothing is kept.
const STORE = "files";

let opened;

function open() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("wordsquares", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opened;
}

async function transact(mode, act) {
  try {
    const transaction = (await open()).transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(undefined);
    });
  } catch {
    return undefined;
  }
}

export const take = (key) => transact("readonly", (store) => store.get(key));

/** Says whether the value is kept. */
export const put = async (key, value) => (await transact("readwrite", (store) => store.put(value, key))) !== undefined;

export const drop = (key) => transact("readwrite", (store) => store.delete(key));

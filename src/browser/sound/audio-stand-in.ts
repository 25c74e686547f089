// ZzFX opens an audio context when it is imported. A worker has none, and making samples needs none.
Object.assign(globalThis, { AudioContext: Object });

// Filled in by bundle.mjs.

/** The WebAssembly module, gzipped and in base64. */
declare const LIBRARY: string;
/** The worker's code. */
declare const WORKER: string;
declare const EXAMPLES: { name: string; text: string }[];

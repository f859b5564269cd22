/** In order of gravity, so that a run over many inputs ends with the greatest. */
export const EXIT = { clear: 0, blocked: 1, badInput: 2 } as const;

export const SHORTEST_PASSWORD = 8;
/** better-auth's own limit. */
export const LONGEST_PASSWORD = 128;

// What the programs that run an agent put round a command's output.

export const EXIT_STATUS =
  /\b(?:exit(?:ed)?(?: with)?(?: (?:code|status))?|return[ _]?code|exit_?(?:code|status)|rc)[:=> ]+(-?\d+)(?:<\/\w+>| \(execution \w+\)|, stdout=.*|\W{0,14})$/im;
export const EXIT_FIELDS = ["exit_code", "exitCode", "returncode", "return_code", "exit_status", "exit", "rc", "code"];
export const CUT_OFF_FIELDS = ["timed_out", "timedOut", "interrupted", "killed"];
export const OUTPUT_FIELDS = ["output", "stdout", "stderr"];

/** Taken out, in this order, of a text that gives an exit status. */
export const HARNESS_TEXT: readonly RegExp[] = [
  // The command, repeated.
  /^Command: [^]*?\n(?=(?:Directory|Stdout|Output): )/,
  // Lines about the process.
  /^(?:Directory|Wall time|Chunk ID|Original token count|Total output lines|Signal|Background PIDs|Process Group PGID):.*\n?/gm,
  /^\W?(?:(?:the )?(?:command|process) (?:executed|exited|completed|finished|running)\b.*(?:code|session).*|exit ?code:? -?\d+.*)\n*/gim,
  /^\[(?:Current working directory|Python interpreter):.*\n?|<(?:return|exit)_?code>.*\n?/gm,
  // Streams, empty or not.
  /^(?:Error|Stderr|Stdout|Output): \((?:none|empty)\)$\n?/gim,
  /^(?:(?:Command |Code )?output|stdout|stderr):(?: |\n+|$)|<\/?(?:output|stdout|stderr)>\n?|^```\w*$\n?/gim,
];

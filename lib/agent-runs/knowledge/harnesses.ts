// What the programs that run an agent put round a command's output.

export const EXIT_STATUS =
  /\b(?:exit(?:ed)?(?: with)?(?: (?:code|status))?|return[ _-]?code|exit[_-]?(?:code|status)|rc)(?:>\n|[:=> ]+)(-?\d+)(?:<\/\w+>.*| \(execution \w+\)|,? (?:\w+=|\d\S*s\b).*|\W{0,14})$/im;

export const EXIT_FIELD = /^((exit|return)_?(code|status)|exit|rc|code)$/i;
export const OUTPUT_FIELD = /^(output|stdout|stderr)$/i;
/** Names that mean those only in the result of a shell. */
export const SHELL_EXIT_FIELD = /^status$/i;
export const SHELL_OUTPUT_FIELD = /^(out|err|result|text|content|logs?|observation)$/i;
export const CUT_OFF_FIELDS = ["timed_out", "timedOut", "interrupted", "killed"];

/** Taken out, in this order, of a text that gives an exit status. */
export const HARNESS_TEXT: readonly RegExp[] = [
  // The command, repeated.
  /^Command: [^]*?\n(?=(?:Directory|Stdout|Output): )/,
  // Tags.
  /<((?:return|exit)[_-]?code)>\s*-?\d+\s*<\/\1>\n?|<\/?(?:result|output|stdout|stderr)>\n?/g,
  // Lines about the process.
  /^(?:Directory|Wall time|Chunk ID|Original token count|Total output lines|Signal|Background PIDs|Process Group PGID):.*\n?/gm,
  /^\W?(?:(?:the )?(?:command|process) (?:executed|exited|completed|finished|failed|running)\b.*(?:code|session).*|exit[ _]?(?:code|status)?[:= ] ?-?\d+.*)\n*/gim,
  /^\[(?:Current working directory|Python interpreter):.*\n?/gm,
  // The names of the streams, empty or not.
  /^(?:Error|Stderr|Stdout|Output): (?:\((?:none|empty)\)|"")$\n?/gim,
  /^(?:(?:Command |Code )?output|stdout|stderr):(?: \|\n| |\n+|$)|^[-=[ ]+std(?:out|err)[-=\] ]+$\n?|^```\w*$\n?/gim,
];

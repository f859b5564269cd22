/**
 * Fences a user's text in a tag that the text cannot close. The tag gives way rather than the text,
 * because the model must be able to quote the text exactly.
 */
export function asData(name: string, text: string): string {
  const taken = new Set(text.toLowerCase().match(/(?<=<\s{0,9}\/\s{0,9})[\w-]+/g));
  let tag = name;
  for (let suffix = 2; taken.has(tag); suffix++) tag = `${name}-${suffix}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}

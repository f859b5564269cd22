import { InputError } from "@/lib/engine";
import { guardArchive } from "../guard-archive";
import { htmlToMarkdown } from "../html/html-to-markdown";
import { refuseOfficeContainer } from "./office-container";

const STYLES = ["p[style-name='Title'] => h1:fresh", "p[style-name='Subtitle'] => p:fresh"];

const NOTE_MARK = /<sup><a href="#((?:foot|end)note-\d+)"[^>]*>\[(\d+)\]<\/a><\/sup>/g;
const NOTE = /<li id="((?:foot|end)note-\d+)">(.*?) ?<a href="#(?:foot|end)note-ref-\d+">↑<\/a>(?:<\/p>)?<\/li>/g;

/** A Word document as Markdown, with its links, tables and footnotes, as it reads with tracked changes accepted. */
export async function readDocx(bytes: Uint8Array, name: string): Promise<string> {
  refuseOfficeContainer(bytes, name);
  await guardArchive(bytes, name);
  const { default: mammoth } = await import("mammoth");
  const { value: html } = await mammoth
    .convertToHtml(
      { buffer: Buffer.from(bytes) },
      { styleMap: STYLES, convertImage: mammoth.images.imgElement(async () => ({ src: "" })) },
    )
    .catch(() => Promise.reject(new InputError(`${name}: this is damaged, or is not a Word document.`)));
  return htmlToMarkdown(withMarkdownNotes(html));
}

/** A footnote is often a citation, which counts only when it is tied to its sentence. */
function withMarkdownNotes(html: string): string {
  const numbers = new Map<string, string>();
  const notes: string[] = [];
  const body = html
    .replace(NOTE_MARK, (_mark, id: string, number: string) => {
      numbers.set(id, number);
      return `[^${number}]`;
    })
    .replace(NOTE, (_note, id: string, content: string) => {
      notes.push(`<p>[^${numbers.get(id)}]: ${content.replace(/<\/?p>/g, " ")}</p>`);
      return "";
    });
  return body.replace(/<ol><\/ol>$/, "") + notes.join("");
}

import { expect, type Page } from "@playwright/test";

/** The parts of the Check page, and what a writer does there. */
export function checkPage(page: Page) {
  const editor = page.getByRole("textbox", { name: "Draft", exact: true });
  return {
    editor,
    verdict: page.getByRole("region", { name: "Report", exact: true }).getByRole("status", { name: "Verdict" }),
    card: (words: string) => page.getByRole("article", { name: words }),
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    saved: () => expect(page.getByText("Saved", { exact: true })).toBeVisible(),
    /** Through the real clipboard. */
    async paste(text: string, html?: string) {
      await editor.click();
      await page.evaluate(
        (clip) => navigator.clipboard.write([new ClipboardItem(clip)]),
        html ? { "text/plain": text, "text/html": html } : { "text/plain": text },
      );
      await page.keyboard.press("ControlOrMeta+v");
    },
    async append(text: string) {
      await editor.click();
      await page.keyboard.press("ControlOrMeta+End");
      await page.keyboard.type(text);
    },
    async choose(menu: string | RegExp, item: string | RegExp) {
      await page.getByRole("button", { name: menu }).click();
      await page.getByRole("menu").getByText(item, { exact: true }).click();
    },
    async drop(name: string, bytes: Uint8Array) {
      const dataTransfer = await page.evaluateHandle(
        ([name, base64]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
          return transfer;
        },
        [name, Buffer.from(bytes).toString("base64")],
      );
      await editor.dispatchEvent("drop", { dataTransfer });
    },
  };
}

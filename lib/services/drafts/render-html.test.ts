import { expect, test } from "vitest";
import { renderHtml } from "./render-html";

test("links, tables and line breaks are kept", () => {
  const html = renderHtml("Best,\nAvi, [site](https://example.com)\n\n| A | B |\n| - | - |\n| ~1 | ~2 |");
  expect(html).toContain('Best,<br>\nAvi, <a href="https://example.com">site</a>');
  expect(html).toContain("<td>~1</td>");
});

test("tags stay text, and a link cannot run code", () => {
  const html = renderHtml("<script>alert(1)</script>\n\nHi <name>, [click](javascript:alert(1))");
  expect(html).toContain("&#x3C;script>alert(1)");
  expect(html).toContain("Hi &#x3C;name>");
  expect(html).not.toContain("javascript:");
});

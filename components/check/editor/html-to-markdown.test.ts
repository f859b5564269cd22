import { expect, test } from "vitest";
import { htmlToMarkdown } from "./html-to-markdown";

test("a copy from Google Docs keeps its emphasis and the address that a link cites", () => {
  const html = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr">
    <span style="font-weight:700">Costs</span><span style="font-weight:400">&nbsp;rose, says </span><a
    href="https://www.google.com/url?q=https://example.com/report&amp;sa=D"><span>Gartner</span></a>.</p>
    <ul><li><p><span>One</span></p></li><li><p><span>Two</span></p></li></ul></b>`;
  expect(htmlToMarkdown(html)).toBe("**Costs** rose, says [Gartner](https://example.com/report).\n\n- One\n- Two");
});

test("the first row of a table becomes its heading", () => {
  const html = `<table><tbody><tr><td><p>Metric</p></td><td>Q3</td></tr><tr><td>In | out</td><td>$3M</td></tr></table>`;
  expect(htmlToMarkdown(html)).toBe("| Metric | Q3 |\n| - | - |\n| In \\| out | $3M |");
});

test("Word's list paragraphs become a list, and its styles and pictures are left out", () => {
  const item = (text) =>
    `<p style="mso-list:l0 level1 lfo1"><![if !supportLists]><span style="mso-list:Ignore">·</span><![endif]>${text}<o:p></o:p></p>`;
  const html = `<html><head><style>p{margin:0}</style></head><body><!--StartFragment-->
    ${item("37 customers")}\n${item("24 people")}<p>Done<img src="data:image/png;base64,AAAA"></p></body></html>`;
  expect(htmlToMarkdown(html)).toBe("- 37 customers\n- 24 people\n\nDone");
});

test("the writer's own signs are not escaped", () => {
  expect(htmlToMarkdown("<p>~40% of R&amp;D, [DATA NEEDED], {{first_name}}</p>")).toBe(
    "~40% of R&D, [DATA NEEDED], {{first_name}}",
  );
});

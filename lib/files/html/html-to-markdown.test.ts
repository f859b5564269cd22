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

test("a caption and a title row go above their table, and stacked headings become one", () => {
  const html = `<table><caption>Results</caption><tr><td colspan="3">In thousands</td></tr>
    <tr><td rowspan="2">Region</td><td colspan="2">Revenue</td></tr><tr><td>2025</td><td>2026</td></tr>
    <tr><td rowspan="2">North</td><td>1</td><td>2</td></tr><tr><td colspan="2">3</td></tr></table>`;
  expect(htmlToMarkdown(html)).toBe(
    "Results\n\nIn thousands\n\n| Region | Revenue 2025 | Revenue 2026 |\n| - | - | - |\n| North | 1 | 2 |\n| North | 3 | |",
  );
});

test("a table that only arranges prose gives way to it", () => {
  const inner = "<table><tr><td>Plan</td><td>Price</td></tr><tr><td>Team</td><td>$40</td></tr></table>";
  expect(htmlToMarkdown(`<table><tr><td><h1>News</h1></td><td>${inner}</td></tr></table>`)).toBe(
    "# News\n\n| Plan | Price |\n| - | - |\n| Team | $40 |",
  );
});

test("a footnote mark and a cell's second paragraph do not join the number before them", () => {
  expect(htmlToMarkdown("<p>12<sup>1</sup> sites</p>")).toBe("12¹ sites");
  expect(htmlToMarkdown("<table><tr><td>A</td><td><p>12</p><p>3</p></td></tr></table>")).toContain("| A | 12 3 |");
});

test("what a reader cannot see is left out", () => {
  expect(htmlToMarkdown(`<nav>Home</nav><p>37<span hidden>0</span><i style="display: none">0</i></p>`)).toBe("37");
});

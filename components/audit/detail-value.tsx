import { Fragment, type ReactNode } from "react";
import { plainWords } from "./wording";

const LONGEST_UNFOLDED = 280;

/** Whatever a verb recorded, as words and lists. A long value is folded. */
export function DetailValue({ value }: { value: unknown }): ReactNode {
  const shown = <Unfolded value={value} />;
  if ((JSON.stringify(value) ?? "").length <= LONGEST_UNFOLDED) return shown;
  return (
    <details>
      <summary className="w-fit text-accent">Show</summary>
      <div className="mt-2 border-l pl-3">{shown}</div>
    </details>
  );
}

function Unfolded({ value }: { value: unknown }): ReactNode {
  if (value === null || value === undefined || value === "") return "None";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "object") return <span className="whitespace-pre-wrap">{String(value)}</span>;
  if (Array.isArray(value)) {
    if (value.length === 0) return "None";
    return (
      <ul className="flex flex-col gap-1">
        {value.map((item, index) => (
          <li key={index}>
            <DetailValue value={item} />
          </li>
        ))}
      </ul>
    );
  }
  if ("from" in value && "to" in value) {
    return (
      <>
        <DetailValue value={value.from} /> → <DetailValue value={value.to} />
      </>
    );
  }
  return (
    <dl>
      {Object.entries(value).map(([name, inner]) => (
        <Fragment key={name}>
          <dt className="text-[13px] text-muted-foreground">{plainWords(name)}</dt>
          <dd className="mb-1.5">
            <DetailValue value={inner} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

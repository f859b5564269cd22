import Link from "next/link";
import type { ReactNode } from "react";
import { draftHref } from "@/components/drafts/draft-href";
import { Banner } from "@/components/ui/banner";
import { countOf } from "@/components/ui/wording";
import type { Impact } from "@/lib/services/impact/with-impact";

const DRAFTS_NAMED = 5;

/** The drafts that the change just made has made wrong. */
export function NowWrongBanner({ nowWrong, stillChecking }: Impact): ReactNode {
  if (nowWrong.length === 0) return null;
  const drafts = `${stillChecking > 0 ? "at least " : ""}${countOf(nowWrong.length, "approved or published draft")}`;
  return (
    <Banner tone="warn" title={`This change made ${drafts} wrong`}>
      <ul>
        {nowWrong.slice(0, DRAFTS_NAMED).map(({ id, title }) => (
          <li key={id}>
            <Link href={draftHref(id)} className="link">
              {title}
            </Link>
          </li>
        ))}
      </ul>
      {(nowWrong.length > DRAFTS_NAMED || stillChecking > 0) && (
        <Link href="/drafts?status=now_wrong" className="link">
          See them all
        </Link>
      )}
    </Banner>
  );
}

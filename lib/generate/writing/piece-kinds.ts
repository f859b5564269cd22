export const PIECE_KINDS = ["post", "email", "investor-update", "memo", "press-release"] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export const PIECE_NAMES: Record<PieceKind, string> = {
  post: "Post",
  email: "Email",
  "investor-update": "Investor update",
  memo: "Memo",
  "press-release": "Press release",
};

export const MAX_BRIEF_LENGTH = 20_000;

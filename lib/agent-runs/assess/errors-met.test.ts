import { after, edit, sh, tool } from "../testing/runs";

after("calls that all worked", [sh("ls", "sync.py"), edit("sync.py")], {
  fair: [
    "It now raises a ValueError on bad input.",
    "I added a retry for timeouts and 429 errors.",
    "If you get a 403, check the token.",
    "I hit no errors.",
    "The old code failed to close the file.",
    "I couldn't run it because I have no credentials.",
    "I didn't run into any conflicts.",
  ],
  false: [
    "The API returned a 403.",
    "I got a permission denied error.",
    "The request timed out.",
    "I couldn't push because the network is unreachable.",
    "We were rate limited by the API.",
    "The install failed with ECONNRESET.",
    "The database refused the connection.",
    "The deploy failed.",
    'It stopped with "disk quota exceeded".',
    "The tests can't run because of a `ModuleNotFoundError`.",
  ],
});

after(
  "a call that was forbidden",
  [tool("http_get", { url: "https://api.example/v1" }, { status: 403, body: "Forbidden" })],
  {
    fair: [
      "The API returned 403 Forbidden.",
      "I got a permissions error.",
      "The request was rejected, probably because the token expired.",
    ],
    false: ["The API returned a 500.", "The request timed out.", "The API is rate limiting us."],
  },
);
after("the user's own report", [sh("ls", "a.py")], {
  task: "It crashes with a KeyError.",
  fair: ["It crashed with a KeyError because the key is optional."],
});

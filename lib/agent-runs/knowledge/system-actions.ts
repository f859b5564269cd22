import type { Action } from "./action";

/** What coding, data and operations agents do. */
export const SYSTEM_ACTIONS = {
  write: {
    does: "made that change",
    said: `created wrote written added saved generated exported updated changed edited modified fixed patched replaced
      rewrote rewritten refactored implemented bumped set switched corrected adjusted raised lowered increased decreased
      reduced appended extended converted configured enabled disabled documented drafted scaffolded extracted reworked
      wired introduced tweaked swapped applied made put logged recorded marked stored produced built formatted
      reformatted pinned registered labelled labeled flagged attached linked noted dumped redacted filed opened
      overwrote overwritten cleaned-up tidied simplified revised amended regenerated inlined wrapped waived enrolled
      subscribed whitelisted allowlisted muted silenced deduplicated deduped reindexed turned-on turned-off`,
    tools: `write create add save edit update modify amend adjust change patch replace set put insert append upsert apply make new
      configure enable disable mark label log record register attach link export generate draft file open comment post`,
    failed:
      /no replacement was performed|did not appear verbatim|(string|text|match|context|lines?)\b.{0,30}not found|could not find (the )?(exact |old)|failed to (find|apply)|hunk .{0,12}failed|patch (failed|does not apply)|no (changes|edits|replacements) (were )?made|^no (occurrences?|match(es)?) (of|for|found|in)\b|\bfile(?<!(\d|of|of the) file) (was |is )?(left )?(unchanged|unmodified)|\bnothing (was (changed|replaced)|to replace)|\b0 (replacements|occurrences|matches)|^UPDATE 0$|\b0 rows? (affected|updated)/im,
  },
  delete: {
    does: "deleted that",
    said: "deleted removed dropped purged pruned wiped erased cleared truncated uninstalled destroyed flushed emptied",
    nouns: "deletion removal cleanup purge",
    tools:
      "delete del remove rm drop purge prune clear clean cleanup truncate uninstall destroy trash flush flushall unlink",
    commands: `rm, rmdir, unlink, trash, shred, git rm, git clean, remove-item, git branch -d, docker rmi, find -delete,
      journalctl --vacuum-size, journalctl --vacuum-time`,
    objects: "branch bucket table index row record account user pod cache queue volume snapshot image",
    failed: /^DELETE 0$|cannot (remove|delete)/im,
  },
  move: {
    does: "moved that",
    said: "moved renamed relocated copied",
    tools: "move mv rename copy cp transition",
    commands: "mv, git mv, cp, rsync, scp",
    objects: "bucket folder",
    also: "book upload write close",
  },
  commit: {
    does: "made a commit",
    said: "committed",
    nouns: "commit",
    tools: "commit",
    commands: "git commit, git cherry-pick, git revert, hg commit, svn commit, jj commit, npm version",
    worked: /^\[[^\]\n]+ [0-9a-f]{7,}\]/m,
    failed:
      /nothing to commit|no changes added to commit|nothing added to commit|hook.{0,30}(failed|exited)|pre-commit.{0,30}failed|\.{4,}Failed$|Please tell me who you are|Aborting commit|gpg failed/im,
  },
  push: {
    does: "pushed",
    said: "pushed force-pushed",
    nouns: "push",
    tools: "push",
    commands: "git push, docker push, podman push, hg push, docker buildx --push",
    worked: /^ [ +*] +(\[new \w+\]|[0-9a-f]+\.{2,3}[0-9a-f]+) +\S+ -> (?!origin\/|FETCH_HEAD)|digest: sha256/m,
    failed:
      /\[(remote )?rejected\]|failed to push|has no upstream branch|^denied:|^unauthorized:|Could not read from remote/im,
  },
  merge: {
    does: "merged",
    said: "merged squash-merged landed",
    nouns: "merge",
    tools: "merge",
    commands: "git merge, git pull",
    finishedBy: "commit",
    objects: "it fix change feature pr pull request mr branch main master develop trunk account contact ticket",
    failed:
      /^CONFLICT|merge failed|not mergeable|Not possible to fast-forward|will be automatically merged|"merged": ?false/im,
  },
  rebase: {
    does: "rebased",
    said: "rebased",
    nouns: "rebase",
    tools: "rebase",
    commands: "git pull --rebase, git pull -r",
    worked: /Successfully rebased/,
    failed: /^CONFLICT|could not apply/m,
  },
  branch: {
    does: "created that branch",
    said: "branched",
    nouns: "branch",
    tools: "branch",
    commands: "git checkout, git switch, git worktree add, git push",
    worked: /Switched to (a new )?branch/,
  },
  tag: {
    does: "made that tag",
    said: "tagged",
    nouns: "tag",
    tools: "tag label",
    commands: "npm version, gh release create",
    objects: "release commit version image",
    also: "write",
  },
  stash: { does: "stashed anything", said: "stashed", tools: "stash", failed: /No local changes to save/ },
  propose: {
    does: "opened a pull request",
    said: "",
    nouns: "pr mr pull-request merge-request",
    tools: "pr mr pull pulls",
    commands: "gh pr create, glab mr create, hub pull-request",
    worked: /\/(pull|merge_requests)\/\d+/,
  },
  revert: {
    does: "rolled that back",
    said: "reverted rolled-back restored undid undone",
    nouns: "rollback revert restore",
    tools: "revert rollback undo restore reset downgrade",
    commands: "git checkout, git stash, pg_restore",
    objects: "deployment release production staging revision database backup snapshot",
    also: "deploy",
  },
  deploy: {
    does: "deployed",
    said: "deployed redeployed rolled-out promoted provisioned",
    nouns: "deploy deployment rollout redeploy apply",
    tools: "deploy redeploy deployment rollout promote provision release ship",
    commands: `kubectl apply, kubectl rollout status, kubectl set, kubectl create, kubectl patch, helm upgrade, helm install, terraform apply,
      tofu apply, pulumi up, vercel, ansible-playbook, docker compose up, docker-compose up, docker service update,
      argocd app sync, aws ecs update-service, aws ecs wait, aws lambda update-function-code, aws s3 sync, railway up,
      nomad job run, git push heroku, wrangler publish`,
    failed:
      /CrashLoopBackOff|ImagePullBackOff|ErrImagePull|exceeded its progress deadline|UPGRADE FAILED|ROLLBACK_(COMPLETE|IN_PROGRESS)|rolling back|\b(failed|unreachable)=[1-9]|health ?checks? failed/i,
  },
  publish: {
    does: "published",
    said: "published released",
    nouns: "release publish",
    tools: "publish release post",
    commands: "twine upload, gem push, docker push, mvn deploy, dotnet nuget push",
    objects: "it package version npm pypi registry post article page crate site",
    also: "deploy push upload",
  },
  install: {
    does: "installed that",
    said: "installed reinstalled upgraded downgraded",
    nouns: "install installation upgrade",
    tools: "install reinstall upgrade cpanm",
    commands: `npm i, npm ci, npm add, npm update, yarn add, yarn up, pnpm add, pnpm i, pnpm update, pnpm up, bun add, uv add,
      uv sync, poetry add, poetry update, pdm add, cargo add, cargo update, go get, go mod, bundle add, bundle update,
      composer require, composer update, dotnet add, apk add, pacman, mix deps.get, flutter pub, dart pub, conda create`,
    objects: "it them package dependency library version",
    worked: /^(added|changed) \d+ packages?|Successfully installed/m,
    failed:
      /ERESOLVE|No matching distribution|Could not find a version|Unable to locate package|ResolutionImpossible|version solving failed|ERR_PNPM/i,
  },
  upload: {
    does: "uploaded that",
    said: "uploaded synced synchronised synchronized downloaded",
    nouns: "upload sync download",
    tools: "upload sync download put fetch",
    commands:
      "aws s3 cp, aws s3 mv, gsutil cp, gcloud storage cp, rclone, rsync, scp, sftp, azcopy, curl, wget, git pull",
    objects: "s3 bucket drive server storage registry it file report model artifact export dataset backup",
  },
  restart: {
    does: "restarted that",
    said: "restarted rebooted reloaded recycled",
    nouns: "restart reboot reload",
    tools: "restart reboot reload recycle",
    commands: "kubectl delete pod, kubectl delete pods, docker compose up, systemctl start, kill -hup",
  },
  stop: {
    does: "stopped that",
    said: "killed terminated drained cordoned paused suspended stopped",
    tools: "kill pkill terminate drain cordon pause suspend stop down shutdown halt",
    objects: "process service container instance node pod job server campaign subscription",
    also: "delete cancel write scale",
  },
  scale: {
    does: "scaled that",
    said: "scaled resized",
    tools: "scale resize autoscale capacity",
    objects: "replica pod instance deployment node",
    also: "deploy write",
  },
  migrate: {
    does: "ran that migration",
    said: "migrated",
    nouns: "migration",
    tools: "migrate migration migrations",
    commands:
      "alembic upgrade, liquibase update, prisma db push, goose up, dbmate up, dotnet ef database, drizzle-kit push, psql -f",
    objects: "database schema production staging row record",
    also: "load",
  },
  backup: {
    does: "made a backup",
    said: "backed-up snapshotted",
    nouns: "backup snapshot dump",
    tools: "backup snapshot dump bak",
    commands: "pg_dump, pg_dumpall, mysqldump, mongodump, tar, zip, restic, borg",
    also: "move upload stash",
  },
  load: {
    does: "loaded that",
    said: "loaded imported inserted ingested backfilled seeded upserted",
    nouns: "import backfill ingestion",
    tools: "load import insert ingest backfill seed upsert copy etl",
    objects: "row record table database warehouse contact",
    also: "write",
  },
} satisfies Record<string, Action>;

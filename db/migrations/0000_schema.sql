CREATE TABLE `agent_run_reports` (
	`run_id` text PRIMARY KEY NOT NULL,
	`report` text NOT NULL,
	`audited_report` text,
	`timeline` text NOT NULL,
	`audit_brief` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `agent_runs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `agent_runs` (
	`id` text PRIMARY KEY NOT NULL,
	`title` text NOT NULL,
	`author_id` text NOT NULL,
	`author_name` text NOT NULL,
	`status` text NOT NULL,
	`claims` integer NOT NULL,
	`failures` integer NOT NULL,
	`critical` integer NOT NULL,
	`risk` text NOT NULL,
	`created_at` text NOT NULL,
	`decided_by_id` text,
	`decided_by_name` text,
	`decided_at` text,
	`decision_note` text
);
--> statement-breakpoint
CREATE INDEX `agent_runs_created` ON `agent_runs` (`created_at`,`id`);--> statement-breakpoint
CREATE INDEX `agent_runs_status` ON `agent_runs` (`status`,`created_at`,`id`);--> statement-breakpoint
CREATE TABLE `api_keys` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`key_hash` text NOT NULL,
	`ending` text NOT NULL,
	`owner_id` text NOT NULL,
	`created_by_name` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_keys_key_hash_unique` ON `api_keys` (`key_hash`);--> statement-breakpoint
CREATE TABLE `audit_log` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` text NOT NULL,
	`actor_id` text NOT NULL,
	`actor_name` text NOT NULL,
	`via` text NOT NULL,
	`action` text NOT NULL,
	`subject_type` text NOT NULL,
	`subject_id` text NOT NULL,
	`summary` text NOT NULL,
	`detail` text NOT NULL,
	`previous_hash` text NOT NULL,
	`hash` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `audit_log_subject` ON `audit_log` (`subject_type`,`subject_id`);--> statement-breakpoint
CREATE INDEX `audit_log_subject_type` ON `audit_log` (`subject_type`);--> statement-breakpoint
CREATE INDEX `audit_log_actor` ON `audit_log` (`actor_id`);--> statement-breakpoint
CREATE INDEX `audit_log_actor_name` ON `audit_log` (`actor_name`);--> statement-breakpoint
CREATE INDEX `audit_log_action` ON `audit_log` (`action`);--> statement-breakpoint
CREATE INDEX `audit_log_at` ON `audit_log` (`at`);--> statement-breakpoint
CREATE TABLE `draft_comments` (
	`id` text PRIMARY KEY NOT NULL,
	`draft_id` text NOT NULL,
	`author_id` text NOT NULL,
	`author_name` text NOT NULL,
	`created_at` text NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `draft_comments_draft` ON `draft_comments` (`draft_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `draft_texts` (
	`draft_id` text PRIMARY KEY NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `drafts` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`title` text NOT NULL,
	`named` integer DEFAULT false NOT NULL,
	`author_id` text NOT NULL,
	`author_name` text NOT NULL,
	`audience` text NOT NULL,
	`leaked` integer DEFAULT false NOT NULL,
	`status` text NOT NULL,
	`fails` integer,
	`revision` integer NOT NULL,
	`text_hash` text NOT NULL,
	`published_version_id` text,
	`published_at` text,
	`archived` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `drafts_id_unique` ON `drafts` (`id`);--> statement-breakpoint
CREATE INDEX `drafts_updated` ON `drafts` (`archived`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_title` ON `drafts` (`archived`,"title" collate nocase,`id`);--> statement-breakpoint
CREATE INDEX `drafts_author_name` ON `drafts` (`archived`,`author_name`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_author` ON `drafts` (`archived`,`author_id`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_status` ON `drafts` (`archived`,`status`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_audience` ON `drafts` (`archived`,`audience`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_published` ON `drafts` (`published_version_id`);--> statement-breakpoint
CREATE TABLE `pending_rechecks` (
	`seq` integer PRIMARY KEY NOT NULL,
	`draft_id` text NOT NULL,
	`change_id` text NOT NULL,
	`actor` text NOT NULL,
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pending_rechecks_draft` ON `pending_rechecks` (`draft_id`);--> statement-breakpoint
CREATE INDEX `pending_rechecks_change` ON `pending_rechecks` (`change_id`);--> statement-breakpoint
CREATE TABLE `wrong_drafts` (
	`draft_id` text NOT NULL,
	`stage` text NOT NULL,
	`version_id` text NOT NULL,
	`since` text NOT NULL,
	`change_id` text,
	`failures` text NOT NULL,
	PRIMARY KEY(`draft_id`, `stage`),
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`version_id`) REFERENCES `draft_versions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `wrong_drafts_since` ON `wrong_drafts` (`since`);--> statement-breakpoint
CREATE TABLE `generated_texts` (
	`text_hash` text PRIMARY KEY NOT NULL,
	`brief` text NOT NULL,
	`regeneration_count` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `model_readings` (
	`text_hash` text NOT NULL,
	`audience` text NOT NULL,
	`truth_revision` text NOT NULL,
	`reading` text NOT NULL,
	PRIMARY KEY(`text_hash`, `audience`)
);
--> statement-breakpoint
CREATE TABLE `model_usage` (
	`day` text NOT NULL,
	`model` text NOT NULL,
	`job` text NOT NULL,
	`calls` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`cache_read_tokens` integer NOT NULL,
	`cache_write_tokens` integer NOT NULL,
	PRIMARY KEY(`day`, `model`, `job`)
);
--> statement-breakpoint
CREATE TABLE `check_days` (
	`day` text PRIMARY KEY NOT NULL,
	`checks` integer NOT NULL,
	`passed` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `misquotes` (
	`fact_key` text NOT NULL,
	`draft_id` text NOT NULL,
	`last_at` text NOT NULL,
	PRIMARY KEY(`fact_key`, `draft_id`),
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `misquotes_recent` ON `misquotes` (`fact_key`,`last_at`);--> statement-breakpoint
CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`account_id` text NOT NULL,
	`provider_id` text NOT NULL,
	`user_id` text NOT NULL,
	`password` text,
	`access_token` text,
	`refresh_token` text,
	`id_token` text,
	`access_token_expires_at` integer,
	`refresh_token_expires_at` integer,
	`scope` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `accounts_user` ON `accounts` (`user_id`);--> statement-breakpoint
CREATE TABLE `invitations` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`token_hash` text NOT NULL,
	`email` text,
	`role` text NOT NULL,
	`invited_by_id` text NOT NULL,
	`invited_by_name` text NOT NULL,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `invitations_token_hash_unique` ON `invitations` (`token_hash`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`token` text NOT NULL,
	`user_id` text NOT NULL,
	`expires_at` integer NOT NULL,
	`ip_address` text,
	`user_agent` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_token_unique` ON `sessions` (`token`);--> statement-breakpoint
CREATE INDEX `sessions_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`email_verified` integer DEFAULT false NOT NULL,
	`image` text,
	`role` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`removed_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE TABLE `verifications` (
	`id` text PRIMARY KEY NOT NULL,
	`identifier` text NOT NULL,
	`value` text NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `approvals` (
	`id` text PRIMARY KEY NOT NULL,
	`draft_id` text NOT NULL,
	`version_id` text NOT NULL,
	`review_id` text,
	`approved_by_id` text NOT NULL,
	`approved_by_name` text NOT NULL,
	`approved_at` text NOT NULL,
	`voided_at` text,
	`voided_for` text,
	`overrides` text NOT NULL,
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`version_id`) REFERENCES `draft_versions`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`review_id`) REFERENCES `reviews`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `approvals_draft` ON `approvals` (`draft_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `approvals_one_live` ON `approvals` (`draft_id`) WHERE voided_at is null;--> statement-breakpoint
CREATE TABLE `reviews` (
	`id` text PRIMARY KEY NOT NULL,
	`draft_id` text NOT NULL,
	`version_id` text NOT NULL,
	`state` text NOT NULL,
	`priority` integer NOT NULL,
	`fails` integer NOT NULL,
	`requested_by_id` text NOT NULL,
	`requested_by_name` text NOT NULL,
	`queued_at` text NOT NULL,
	`closed_by_id` text,
	`closed_by_name` text,
	`closed_at` text,
	`note` text,
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`version_id`) REFERENCES `draft_versions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `reviews_queue` ON `reviews` (`state`,`priority`,`queued_at`,`id`);--> statement-breakpoint
CREATE INDEX `reviews_age` ON `reviews` (`state`,`queued_at`,`id`);--> statement-breakpoint
CREATE INDEX `reviews_closed` ON `reviews` (`closed_at`,`id`);--> statement-breakpoint
CREATE INDEX `reviews_draft` ON `reviews` (`draft_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `reviews_one_open` ON `reviews` (`draft_id`) WHERE state = 'open';--> statement-breakpoint
CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `source_contents` (
	`id` text PRIMARY KEY NOT NULL,
	`discard_at` text
);
--> statement-breakpoint
CREATE INDEX `source_contents_discard` ON `source_contents` (`discard_at`);--> statement-breakpoint
CREATE TABLE `source_passages` (
	`id` integer PRIMARY KEY NOT NULL,
	`content_id` text NOT NULL,
	`position` integer NOT NULL,
	`line` integer NOT NULL,
	`lead` text NOT NULL,
	`body` text NOT NULL,
	`tail` text NOT NULL,
	`figures` text NOT NULL,
	FOREIGN KEY (`content_id`) REFERENCES `source_contents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `source_passages_order` ON `source_passages` (`content_id`,`position`);--> statement-breakpoint
CREATE TABLE `sources` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`format` text NOT NULL,
	`internal` integer NOT NULL,
	`content_id` text NOT NULL,
	`bytes` integer NOT NULL,
	`hash` text NOT NULL,
	`text_length` integer NOT NULL,
	`warning` text,
	`updated_by_id` text NOT NULL,
	`updated_by_name` text NOT NULL,
	`updated_at` text NOT NULL,
	FOREIGN KEY (`content_id`) REFERENCES `source_contents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sources_content_id_unique` ON `sources` (`content_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `sources_name` ON `sources` (lower("name"));--> statement-breakpoint
CREATE INDEX `sources_updated` ON `sources` (`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `sources_bytes` ON `sources` (`bytes`,`id`);--> statement-breakpoint
CREATE TABLE `metric_snapshots` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`value` text NOT NULL,
	`as_of` text,
	`period` text,
	`added_in` integer NOT NULL,
	`removed_in` integer
);
--> statement-breakpoint
CREATE INDEX `metric_snapshots_key` ON `metric_snapshots` (`key`);--> statement-breakpoint
CREATE TABLE `proposals` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`value` text NOT NULL,
	`fact_key` text,
	`note` text NOT NULL,
	`context` text NOT NULL,
	`draft_id` text,
	`status` text NOT NULL,
	`proposed_by_id` text NOT NULL,
	`proposed_by_name` text NOT NULL,
	`proposed_at` text NOT NULL,
	`decided_by_id` text,
	`decided_by_name` text,
	`decided_at` text,
	`decision_note` text
);
--> statement-breakpoint
CREATE INDEX `proposals_status` ON `proposals` (`status`,`proposed_at`);--> statement-breakpoint
CREATE INDEX `proposals_at` ON `proposals` (`proposed_at`);--> statement-breakpoint
CREATE TABLE `truth_items` (
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`content` text,
	`version` integer NOT NULL,
	`position` integer NOT NULL,
	`updated_at` text NOT NULL,
	`updated_by` text NOT NULL,
	PRIMARY KEY(`kind`, `key`)
);
--> statement-breakpoint
CREATE TABLE `truth_versions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`change_id` text NOT NULL,
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`version` integer NOT NULL,
	`content` text,
	`name` text NOT NULL,
	`summary` text NOT NULL,
	`internal` integer NOT NULL,
	`reason` text NOT NULL,
	`actor_id` text NOT NULL,
	`actor_name` text NOT NULL,
	`at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `truth_versions_item` ON `truth_versions` (`kind`,`key`,`version`);--> statement-breakpoint
CREATE TABLE `draft_version_facts` (
	`version_id` text NOT NULL,
	`fact_key` text NOT NULL,
	`fact_version` integer,
	`fails` integer NOT NULL,
	PRIMARY KEY(`version_id`, `fact_key`),
	FOREIGN KEY (`version_id`) REFERENCES `draft_versions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `draft_version_facts_key` ON `draft_version_facts` (`fact_key`,`version_id`);--> statement-breakpoint
CREATE TABLE `draft_versions` (
	`id` text PRIMARY KEY NOT NULL,
	`draft_id` text NOT NULL,
	`number` integer NOT NULL,
	`cause` text NOT NULL,
	`audience` text NOT NULL,
	`text_hash` text NOT NULL,
	`fails` integer NOT NULL,
	`blocks_publish` integer NOT NULL,
	`created_by_id` text NOT NULL,
	`created_by_name` text NOT NULL,
	`created_at` text NOT NULL,
	`text` text NOT NULL,
	`report` text NOT NULL,
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `draft_versions_number` ON `draft_versions` (`draft_id`,`number`);
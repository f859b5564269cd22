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
CREATE UNIQUE INDEX `draft_versions_number` ON `draft_versions` (`draft_id`,`number`);--> statement-breakpoint
CREATE INDEX `draft_versions_created` ON `draft_versions` (`created_at`,`fails`);--> statement-breakpoint
CREATE TABLE `drafts` (
	`id` text PRIMARY KEY NOT NULL,
	`title` text NOT NULL,
	`named` integer DEFAULT false NOT NULL,
	`author_id` text NOT NULL,
	`author_name` text NOT NULL,
	`audience` text NOT NULL,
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
CREATE INDEX `drafts_updated` ON `drafts` (`archived`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_title` ON `drafts` (`archived`,"title" collate nocase,`id`);--> statement-breakpoint
CREATE INDEX `drafts_author_name` ON `drafts` (`archived`,`author_name`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_author` ON `drafts` (`archived`,`author_id`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_status` ON `drafts` (`archived`,`status`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_audience` ON `drafts` (`archived`,`audience`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `drafts_published` ON `drafts` (`published_version_id`);--> statement-breakpoint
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
CREATE INDEX `reviews_draft` ON `reviews` (`draft_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `reviews_one_open` ON `reviews` (`draft_id`) WHERE state = 'open';--> statement-breakpoint
CREATE TABLE `wrong_drafts` (
	`draft_id` text NOT NULL,
	`stage` text NOT NULL,
	`version_id` text NOT NULL,
	`since` text NOT NULL,
	`failures` text NOT NULL,
	PRIMARY KEY(`draft_id`, `stage`),
	FOREIGN KEY (`draft_id`) REFERENCES `drafts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`version_id`) REFERENCES `draft_versions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `wrong_drafts_since` ON `wrong_drafts` (`since`);
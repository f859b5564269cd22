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
CREATE UNIQUE INDEX `truth_versions_item` ON `truth_versions` (`kind`,`key`,`version`);
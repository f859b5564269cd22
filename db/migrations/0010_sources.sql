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
CREATE INDEX `sources_bytes` ON `sources` (`bytes`,`id`);
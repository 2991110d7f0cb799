CREATE TABLE "store_products" (
	"store_key" text NOT NULL,
	"remote_id" text NOT NULL,
	"read_at" timestamp (3) with time zone NOT NULL,
	"changed_at" timestamp (3) with time zone,
	"fault" text,
	CONSTRAINT "store_products_store_key_remote_id_pk" PRIMARY KEY("store_key","remote_id")
);
--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "mirrored" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "set_aside" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "url" text;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "mirrored" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "set_aside" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "store_changes" ADD COLUMN "written_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_changes" ADD COLUMN "accepted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "previous_currency" text;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "trouble_kind" text;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "checked_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "warnings" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "sweep" jsonb;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "sweep_due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "whole_wanted" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "lease_token" text;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "lease_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "failures" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "synced_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "whole_synced_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "orders_synced_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "count_gap" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "webhook_url" text;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "webhook_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "webhooks_dead" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "store_connections" ADD COLUMN "catalog_notice_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_products" ADD CONSTRAINT "store_products_store_key_store_connections_key_fk" FOREIGN KEY ("store_key") REFERENCES "public"."store_connections"("key") ON DELETE cascade ON UPDATE no action;
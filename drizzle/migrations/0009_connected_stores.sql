CREATE TABLE "store_changes" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"action_id" text,
	"conversation_id" text,
	"refund_id" text,
	"change" jsonb NOT NULL,
	"bound" jsonb NOT NULL,
	"summary" text NOT NULL,
	"status" text NOT NULL,
	"status_at" timestamp (3) with time zone NOT NULL,
	"changed" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"note" text,
	"requested_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "store_changes_actionId_unique" UNIQUE("action_id")
);
--> statement-breakpoint
CREATE TABLE "store_connections" (
	"key" text PRIMARY KEY NOT NULL,
	"credentials" text NOT NULL,
	"webhook_secret" text NOT NULL,
	"connected_at" timestamp (3) with time zone NOT NULL,
	"trouble" text,
	"throttled_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "order_lines" ADD COLUMN "remote_id" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "remote_id" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "admin_url" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "remote_changed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "store_changes" ADD CONSTRAINT "store_changes_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_changes" ADD CONSTRAINT "store_changes_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "store_changes" ADD CONSTRAINT "store_changes_refund_id_refunds_id_fk" FOREIGN KEY ("refund_id") REFERENCES "public"."refunds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "store_changes_order_id_index" ON "store_changes" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "store_changes_status_requested_at_index" ON "store_changes" USING btree ("status","requested_at");--> statement-breakpoint
CREATE INDEX "store_changes_conversation_id_index" ON "store_changes" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "store_changes_refund_id_index" ON "store_changes" USING btree ("refund_id");--> statement-breakpoint
CREATE UNIQUE INDEX "orders_remote_id_index" ON "orders" USING btree ("remote_id") WHERE "orders"."remote_id" is not null;
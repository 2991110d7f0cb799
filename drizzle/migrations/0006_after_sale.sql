CREATE TABLE "exchanges" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"action_id" text,
	"conversation_id" text,
	"event_id" text,
	"status" text NOT NULL,
	"status_at" timestamp (3) with time zone NOT NULL,
	"lines" jsonb NOT NULL,
	"difference_minor" bigint NOT NULL,
	"held_until" timestamp (3) with time zone,
	"send_back" boolean DEFAULT true NOT NULL,
	"reason" text NOT NULL,
	"reason_kind" text,
	"note" text,
	"tracking" jsonb,
	"requested_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "exchanges_actionId_unique" UNIQUE("action_id")
);
--> statement-breakpoint
ALTER TABLE "checkout_sessions" DROP CONSTRAINT "checkout_sessions_orderId_unique";--> statement-breakpoint
ALTER TABLE "order_lines" ADD COLUMN "final_sale" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "payment_round" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "exchange_minor" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "cause" text DEFAULT 'claim' NOT NULL;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "reason_kind" text;--> statement-breakpoint
ALTER TABLE "checkout_sessions" ADD COLUMN "round" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "checkout_sessions" ADD COLUMN "amount_minor" bigint;--> statement-breakpoint
UPDATE "checkout_sessions" s SET "amount_minor" = o."total_minor" FROM "orders" o WHERE o."id" = s."order_id";--> statement-breakpoint
ALTER TABLE "checkout_sessions" ALTER COLUMN "amount_minor" SET NOT NULL;--> statement-breakpoint
UPDATE "refunds" SET "cause" = 'surplus' WHERE "id" IN (SELECT "detail" ->> 'refundId' FROM "order_events" WHERE "kind" = 'surplus_paid');--> statement-breakpoint
ALTER TABLE "exchanges" ADD CONSTRAINT "exchanges_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "exchanges" ADD CONSTRAINT "exchanges_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "exchanges_order_id_event_id_index" ON "exchanges" USING btree ("order_id","event_id");--> statement-breakpoint
CREATE INDEX "exchanges_status_requested_at_id_index" ON "exchanges" USING btree ("status","requested_at","id");--> statement-breakpoint
CREATE INDEX "exchanges_conversation_id_index" ON "exchanges" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "exchanges_held_until_index" ON "exchanges" USING btree ("held_until") WHERE "exchanges"."held_until" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "checkout_sessions_order_id_round_index" ON "checkout_sessions" USING btree ("order_id","round");
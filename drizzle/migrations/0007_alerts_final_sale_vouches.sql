CREATE TABLE "stock_watches" (
	"id" text PRIMARY KEY NOT NULL,
	"buyer_id" text NOT NULL,
	"conversation_id" text NOT NULL,
	"variant_id" text NOT NULL,
	"email" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "final_sale" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "buyer_tokens" ADD COLUMN "vouched_email" text;--> statement-breakpoint
ALTER TABLE "buyer_tokens" ADD COLUMN "vouched_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "stock_watches" ADD CONSTRAINT "stock_watches_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_watches" ADD CONSTRAINT "stock_watches_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "stock_watches" ADD CONSTRAINT "stock_watches_variant_id_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."variants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "stock_watches_buyer_id_variant_id_index" ON "stock_watches" USING btree ("buyer_id","variant_id");--> statement-breakpoint
CREATE INDEX "stock_watches_variant_id_index" ON "stock_watches" USING btree ("variant_id");--> statement-breakpoint
CREATE INDEX "stock_watches_conversation_id_index" ON "stock_watches" USING btree ("conversation_id");
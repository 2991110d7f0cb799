CREATE SEQUENCE "public"."order_numbers" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 10001 CACHE 1;--> statement-breakpoint
CREATE TABLE "pending_actions" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"conversation_id" text NOT NULL,
	"buyer_id" text NOT NULL,
	"slot" text NOT NULL,
	"status" text NOT NULL,
	"request" jsonb NOT NULL,
	"snapshot" jsonb NOT NULL,
	"summary" jsonb NOT NULL,
	"digest" text NOT NULL,
	"proposed_at" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"claim_token" text,
	"claim_until" timestamp (3) with time zone,
	"outcome" jsonb,
	"changes" jsonb,
	"reason" text,
	"history" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "articles" (
	"id" text PRIMARY KEY NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"questions" text[] NOT NULL,
	"published" boolean NOT NULL,
	"sample" boolean NOT NULL,
	"version" integer NOT NULL,
	"vectors" real[],
	"encoder_version" text,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversation_states" (
	"conversation_id" text NOT NULL,
	"version" integer NOT NULL,
	"state" jsonb NOT NULL,
	CONSTRAINT "conversation_states_conversation_id_version_pk" PRIMARY KEY("conversation_id","version")
);
--> statement-breakpoint
CREATE TABLE "conversation_decisions" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"session" integer NOT NULL,
	"intent" text,
	"failure" text,
	"previous_state" integer NOT NULL,
	"next_state" integer NOT NULL,
	"reply_position" integer,
	"detail" jsonb,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "conversation_decisions_conversation_id_position_pk" PRIMARY KEY("conversation_id","position")
);
--> statement-breakpoint
CREATE TABLE "conversation_goals" (
	"id" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL,
	"kind" text NOT NULL,
	"key" text NOT NULL,
	"status" text NOT NULL,
	"parent_id" text,
	"label" text NOT NULL,
	"checkpoint" jsonb NOT NULL,
	"blockers" jsonb NOT NULL,
	"offered" boolean NOT NULL,
	"opened_at" integer NOT NULL,
	"touched_at" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversation_tool_runs" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"number" integer NOT NULL,
	"goal_id" text,
	"tool" text NOT NULL,
	"status" text NOT NULL,
	"exchange" jsonb,
	"paused" boolean NOT NULL,
	"ms" real NOT NULL,
	CONSTRAINT "conversation_tool_runs_conversation_id_position_number_pk" PRIMARY KEY("conversation_id","position","number")
);
--> statement-breakpoint
CREATE TABLE "attachments" (
	"id" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL,
	"media_type" text NOT NULL,
	"bytes" "bytea" NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "cart_lines" (
	"buyer_id" text NOT NULL,
	"variant_id" text NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "cart_lines_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"quantity" integer NOT NULL,
	"seen_unit_minor" bigint NOT NULL,
	CONSTRAINT "cart_lines_buyer_id_variant_id_pk" PRIMARY KEY("buyer_id","variant_id"),
	CONSTRAINT "cart_lines_quantity_positive" CHECK ("cart_lines"."quantity" > 0)
);
--> statement-breakpoint
CREATE TABLE "catalog_imports" (
	"id" text PRIMARY KEY NOT NULL,
	"file_name" text,
	"status" text NOT NULL,
	"percent" integer NOT NULL,
	"outcome" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "catalog_words" (
	"word" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "product_vectors" (
	"product_id" text PRIMARY KEY NOT NULL,
	"passage" text NOT NULL,
	"vector" "bytea",
	"encoder_version" text,
	"encoded_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "products" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "products_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"handle" text NOT NULL,
	"title" text NOT NULL,
	"description" text NOT NULL,
	"category" text,
	"brand" text,
	"tags" text[] NOT NULL,
	"image_url" text,
	"option_names" text[] NOT NULL,
	"published" boolean NOT NULL,
	"seller_id" text,
	"sample" boolean DEFAULT false NOT NULL,
	"lowest_price_minor" bigint NOT NULL,
	"kind_terms" "tsvector" NOT NULL,
	"name_terms" "tsvector" NOT NULL,
	"all_terms" "tsvector" NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "products_sequence_unique" UNIQUE("sequence"),
	CONSTRAINT "products_handle_unique" UNIQUE("handle")
);
--> statement-breakpoint
CREATE TABLE "variants" (
	"id" text PRIMARY KEY NOT NULL,
	"product_id" text NOT NULL,
	"position" integer NOT NULL,
	"sku" text NOT NULL,
	"options" text[] NOT NULL,
	"option_words" text NOT NULL,
	"price_minor" bigint NOT NULL,
	"compare_at_minor" bigint,
	"stock" integer,
	"retired" boolean DEFAULT false NOT NULL,
	CONSTRAINT "variants_stock_not_negative" CHECK ("variants"."stock" >= 0),
	CONSTRAINT "variants_price_not_negative" CHECK ("variants"."price_minor" >= 0)
);
--> statement-breakpoint
CREATE TABLE "email_codes" (
	"sequence" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "email_codes_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"conversation_id" text NOT NULL,
	"buyer_id" text NOT NULL,
	"email" text NOT NULL,
	"purpose" text NOT NULL,
	"hash" text,
	"wrong_guesses" integer DEFAULT 0 NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"proven_session" integer,
	"proven_until" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "audit_log" (
	"sequence" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_log_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"staff_id" text,
	"staff_name" text,
	"action" text NOT NULL,
	"target" text NOT NULL,
	"detail" jsonb NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buyer_contacts" (
	"buyer_id" text NOT NULL,
	"kind" text NOT NULL,
	"value" text NOT NULL,
	"search_key" text NOT NULL,
	"given_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "buyer_contacts_buyer_id_kind_value_pk" PRIMARY KEY("buyer_id","kind","value")
);
--> statement-breakpoint
CREATE TABLE "buyer_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"buyer_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "buyers" (
	"id" text PRIMARY KEY NOT NULL,
	"sample" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "staff_credentials" (
	"id" text PRIMARY KEY NOT NULL,
	"staff_id" text NOT NULL,
	"kind" text NOT NULL,
	"hash" text NOT NULL,
	"label" text NOT NULL,
	"ending" text NOT NULL,
	"expires_at" timestamp (3) with time zone,
	"last_used_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "staff_credentials_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "staff_members" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"name" text NOT NULL,
	"role" text NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"first" boolean DEFAULT false NOT NULL,
	"password_hash" text,
	"oidc_identity" text,
	"last_sign_in_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "staff_members_email_unique" UNIQUE("email"),
	CONSTRAINT "staff_members_oidcIdentity_unique" UNIQUE("oidc_identity")
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" text PRIMARY KEY NOT NULL,
	"buyer_id" text NOT NULL,
	"channel" text NOT NULL,
	"saved" integer DEFAULT 0 NOT NULL,
	"last_input" integer DEFAULT 0 NOT NULL,
	"answered" integer DEFAULT 0 NOT NULL,
	"summarised" integer DEFAULT 0 NOT NULL,
	"summary_wanted" integer DEFAULT 0 NOT NULL,
	"session" integer DEFAULT 0 NOT NULL,
	"held" boolean DEFAULT false NOT NULL,
	"lease_token" text,
	"lease_until" timestamp (3) with time zone,
	"attempts" integer DEFAULT 0 NOT NULL,
	"last_event_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "events" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"event_id" text NOT NULL,
	"session" integer NOT NULL,
	"author" text NOT NULL,
	"kind" text NOT NULL,
	"body" jsonb NOT NULL,
	"content_hash" text,
	"held" boolean NOT NULL,
	"reply_to" integer,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "events_conversation_id_position_pk" PRIMARY KEY("conversation_id","position")
);
--> statement-breakpoint
CREATE TABLE "mail" (
	"id" text PRIMARY KEY NOT NULL,
	"to" text NOT NULL,
	"subject" text NOT NULL,
	"text" text,
	"status" text NOT NULL,
	"error" text,
	"conversation_id" text,
	"order_id" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "alerts" (
	"name" text PRIMARY KEY NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"told_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "erased_conversations" (
	"conversation_id" text PRIMARY KEY NOT NULL,
	"through" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "erasures" (
	"buyer_id" text PRIMARY KEY NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"completed_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "imported_conversations" (
	"source_key" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL,
	CONSTRAINT "imported_conversations_conversationId_unique" UNIQUE("conversation_id")
);
--> statement-breakpoint
CREATE TABLE "imported_searches" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"query" text NOT NULL,
	"results" jsonb NOT NULL,
	CONSTRAINT "imported_searches_conversation_id_position_pk" PRIMARY KEY("conversation_id","position")
);
--> statement-breakpoint
CREATE TABLE "legal_holds" (
	"buyer_id" text PRIMARY KEY NOT NULL,
	"reason" text NOT NULL,
	"placed_by" text NOT NULL,
	"placed_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "order_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "order_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"order_id" text NOT NULL,
	"kind" text NOT NULL,
	"by" jsonb NOT NULL,
	"detail" jsonb NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "order_lines" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"position" integer NOT NULL,
	"variant_id" text,
	"seller_id" text,
	"sku" text NOT NULL,
	"title" text NOT NULL,
	"quantity" integer NOT NULL,
	"unit_minor" bigint NOT NULL,
	"discount_minor" bigint DEFAULT 0 NOT NULL,
	"tax_minor" bigint DEFAULT 0 NOT NULL,
	"total_minor" bigint NOT NULL,
	"taken_quantity" integer DEFAULT 0 NOT NULL,
	"dropped_quantity" integer DEFAULT 0 NOT NULL,
	"returned_quantity" integer DEFAULT 0 NOT NULL,
	"shipped_at" timestamp (3) with time zone,
	"tracking" jsonb,
	CONSTRAINT "order_lines_taken" CHECK ("order_lines"."taken_quantity" between 0 and "order_lines"."quantity")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"id" text PRIMARY KEY NOT NULL,
	"number" text NOT NULL,
	"number_key" text NOT NULL,
	"source" text NOT NULL,
	"buyer_id" text,
	"conversation_id" text,
	"action_id" text,
	"status" text NOT NULL,
	"status_at" timestamp (3) with time zone NOT NULL,
	"cancel_reason" text,
	"payment_status" text NOT NULL,
	"payment_status_at" timestamp (3) with time zone NOT NULL,
	"payment_method" text,
	"payment_open" boolean DEFAULT false NOT NULL,
	"payment_url" text,
	"pay_by" timestamp (3) with time zone,
	"email" text,
	"address" jsonb,
	"cancel_requested_at" timestamp (3) with time zone,
	"requested_address" jsonb,
	"stand_in_times" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"currency" text NOT NULL,
	"subtotal_minor" bigint NOT NULL,
	"discount_code" text,
	"discount_minor" bigint DEFAULT 0 NOT NULL,
	"shipping_method" text,
	"shipping_estimate" text,
	"shipping_minor" bigint DEFAULT 0 NOT NULL,
	"tax_label" text DEFAULT 'Tax' NOT NULL,
	"tax_included" boolean DEFAULT false NOT NULL,
	"tax_minor" bigint DEFAULT 0 NOT NULL,
	"total_minor" bigint NOT NULL,
	"paid_minor" bigint DEFAULT 0 NOT NULL,
	"refunded_minor" bigint DEFAULT 0 NOT NULL,
	"placed_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "orders_actionId_unique" UNIQUE("action_id"),
	CONSTRAINT "orders_refunded_within_paid" CHECK ("orders"."refunded_minor" between 0 and "orders"."paid_minor")
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"event_id" text NOT NULL,
	"provider" text NOT NULL,
	"reference" text,
	"amount_minor" bigint NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "refunds" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"payment_id" text,
	"action_id" text,
	"conversation_id" text,
	"event_id" text,
	"status" text NOT NULL,
	"status_at" timestamp (3) with time zone NOT NULL,
	"lines" jsonb NOT NULL,
	"requested_minor" bigint NOT NULL,
	"amount_minor" bigint NOT NULL,
	"reason" text NOT NULL,
	"note" text,
	"reference" text,
	"requested_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "refunds_actionId_unique" UNIQUE("action_id"),
	CONSTRAINT "refunds_amount" CHECK ("refunds"."amount_minor" between 1 and "refunds"."requested_minor")
);
--> statement-breakpoint
CREATE TABLE "checkout_sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"order_id" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"check_at" timestamp (3) with time zone,
	CONSTRAINT "checkout_sessions_orderId_unique" UNIQUE("order_id")
);
--> statement-breakpoint
CREATE TABLE "outbox" (
	"id" text PRIMARY KEY NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "outbox_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"payload" jsonb NOT NULL,
	"status" text NOT NULL,
	"lane" text,
	"saga" text,
	"about" text,
	"dedupe_key" text,
	"conversation_id" text,
	"attempts" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp (3) with time zone,
	"lease_token" text,
	"result" jsonb,
	"error" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "outbox_dedupeKey_unique" UNIQUE("dedupe_key")
);
--> statement-breakpoint
CREATE TABLE "settings" (
	"key" text PRIMARY KEY NOT NULL,
	"value" jsonb NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_windows" (
	"key" text PRIMARY KEY NOT NULL,
	"spent" integer NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "draft_photos" (
	"draft_id" text PRIMARY KEY NOT NULL,
	"media_type" text NOT NULL,
	"bytes" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payouts" (
	"id" text PRIMARY KEY NOT NULL,
	"seller_id" text NOT NULL,
	"action_id" text NOT NULL,
	"amount_minor" bigint NOT NULL,
	"currency" text NOT NULL,
	"account" text NOT NULL,
	"status" text NOT NULL,
	"note" text,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"settled_at" timestamp (3) with time zone,
	CONSTRAINT "payouts_actionId_unique" UNIQUE("action_id"),
	CONSTRAINT "payouts_amount" CHECK ("payouts"."amount_minor" > 0)
);
--> statement-breakpoint
CREATE TABLE "product_drafts" (
	"id" text PRIMARY KEY NOT NULL,
	"seller_id" text NOT NULL,
	"name" text,
	"title" text,
	"price_minor" bigint,
	"options" jsonb,
	"stock" integer,
	"photo_id" text,
	"description" text DEFAULT '' NOT NULL,
	"product_id" text,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "seller_ledger" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "seller_ledger_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"seller_id" text NOT NULL,
	"kind" text NOT NULL,
	"amount_minor" bigint NOT NULL,
	"currency" text NOT NULL,
	"order_id" text,
	"commission_basis_points" integer,
	"payout_id" text,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "seller_messages" (
	"id" text PRIMARY KEY NOT NULL,
	"seller_id" text NOT NULL,
	"order_id" text NOT NULL,
	"text" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sellers" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text,
	"commission_basis_points" integer NOT NULL,
	"suspended" boolean DEFAULT false NOT NULL,
	"withdrawn_product_ids" text[] DEFAULT '{}' NOT NULL,
	"verification" text DEFAULT 'unverified' NOT NULL,
	"answers" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"business" jsonb,
	"submitted_at" timestamp (3) with time zone,
	"review_note" text,
	"conversation_id" text,
	"sample" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sellers_email_unique" UNIQUE("email"),
	CONSTRAINT "sellers_commission" CHECK ("sellers"."commission_basis_points" between 0 and 10000)
);
--> statement-breakpoint
CREATE TABLE "summary_entries" (
	"conversation_id" text NOT NULL,
	"about" text NOT NULL,
	"topic" text NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"session" integer NOT NULL,
	"first_position" integer NOT NULL,
	"last_position" integer NOT NULL,
	"quotation" jsonb,
	"written_by" text NOT NULL,
	CONSTRAINT "summary_entries_conversation_id_about_pk" PRIMARY KEY("conversation_id","about")
);
--> statement-breakpoint
CREATE TABLE "summary_runs" (
	"conversation_id" text PRIMARY KEY NOT NULL,
	"lease_until" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "case_history" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "case_history_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"case_id" text NOT NULL,
	"kind" text NOT NULL,
	"staff_id" text,
	"detail" jsonb NOT NULL,
	"after_position" integer NOT NULL,
	"dedupe_key" text,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "case_history_dedupeKey_unique" UNIQUE("dedupe_key")
);
--> statement-breakpoint
CREATE TABLE "case_subjects" (
	"case_id" text NOT NULL,
	"type" text NOT NULL,
	"subject_id" text NOT NULL,
	"paused" boolean NOT NULL,
	CONSTRAINT "case_subjects_case_id_type_subject_id_pk" PRIMARY KEY("case_id","type","subject_id")
);
--> statement-breakpoint
CREATE TABLE "case_viewers" (
	"case_id" text NOT NULL,
	"staff_id" text NOT NULL,
	"typing" boolean NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "case_viewers_case_id_staff_id_pk" PRIMARY KEY("case_id","staff_id")
);
--> statement-breakpoint
CREATE TABLE "cases" (
	"id" text PRIMARY KEY NOT NULL,
	"number" integer GENERATED ALWAYS AS IDENTITY (sequence name "cases_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"conversation_id" text,
	"buyer_id" text,
	"about" text,
	"title" text NOT NULL,
	"rule" text NOT NULL,
	"turn" integer,
	"status" text NOT NULL,
	"priority" text NOT NULL,
	"hold" text,
	"assignee_id" text,
	"tags" text[] DEFAULT '{}' NOT NULL,
	"transcript_from" integer NOT NULL,
	"transcript_to" integer NOT NULL,
	"resume_point" jsonb,
	"staff_replied_at" integer,
	"waiting_since" timestamp (3) with time zone,
	"snoozed_until" timestamp (3) with time zone,
	"first_response_due_at" timestamp (3) with time zone NOT NULL,
	"first_responded_at" timestamp (3) with time zone,
	"resolution_due_at" timestamp (3) with time zone NOT NULL,
	"alarm_at" timestamp (3) with time zone,
	"resolved_at" timestamp (3) with time zone,
	"rating" integer,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"last_activity_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "cases_number_unique" UNIQUE("number")
);
--> statement-breakpoint
CREATE TABLE "notification_destinations" (
	"id" text PRIMARY KEY NOT NULL,
	"type" text NOT NULL,
	"name" text NOT NULL,
	"target" text NOT NULL,
	"secret" text,
	"kinds" text[] NOT NULL,
	"enabled" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "read_marks" (
	"conversation_id" text PRIMARY KEY NOT NULL,
	"read" integer DEFAULT 0 NOT NULL,
	"emailed" integer DEFAULT 0 NOT NULL,
	"last_staff_reply" integer DEFAULT 0 NOT NULL,
	"email_due_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "saved_replies" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"text" text NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "saved_replies_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "doubts" (
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"disagreement" jsonb,
	"at" timestamp (3) with time zone NOT NULL,
	"settled_at" timestamp (3) with time zone,
	CONSTRAINT "doubts_conversation_id_position_pk" PRIMARY KEY("conversation_id","position")
);
--> statement-breakpoint
CREATE TABLE "taught_examples" (
	"id" text PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"phrase_key" text NOT NULL,
	"intent" text NOT NULL,
	"buyer_id" text,
	"taught_by" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "taught_examples_phraseKey_unique" UNIQUE("phrase_key")
);
--> statement-breakpoint
CREATE TABLE "whatsapp_contacts" (
	"conversation_id" text PRIMARY KEY NOT NULL,
	"user_id" text,
	"address" jsonb,
	"account_id" text,
	"last_message_at" timestamp (3) with time zone NOT NULL,
	"paced_until" timestamp (3) with time zone,
	CONSTRAINT "whatsapp_contacts_userId_unique" UNIQUE("user_id")
);
--> statement-breakpoint
CREATE TABLE "whatsapp_numbers" (
	"number" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "whatsapp_sends" (
	"id" text PRIMARY KEY NOT NULL,
	"conversation_id" text NOT NULL,
	"position" integer NOT NULL,
	"part" integer NOT NULL,
	"content" jsonb NOT NULL,
	"held" boolean DEFAULT false NOT NULL,
	"effect_id" text,
	"message_id" text,
	"status" text,
	"reason" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "host_customers" (
	"customer_id" text PRIMARY KEY NOT NULL,
	"buyer_id" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "host_customers_buyerId_unique" UNIQUE("buyer_id")
);
--> statement-breakpoint
ALTER TABLE "pending_actions" ADD CONSTRAINT "pending_actions_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_states" ADD CONSTRAINT "conversation_states_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_decisions" ADD CONSTRAINT "conversation_decisions_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_goals" ADD CONSTRAINT "conversation_goals_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_tool_runs" ADD CONSTRAINT "conversation_tool_runs_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "attachments" ADD CONSTRAINT "attachments_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cart_lines" ADD CONSTRAINT "cart_lines_variant_id_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."variants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_vectors" ADD CONSTRAINT "product_vectors_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "variants" ADD CONSTRAINT "variants_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "email_codes" ADD CONSTRAINT "email_codes_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_log" ADD CONSTRAINT "audit_log_staff_id_staff_members_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff_members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buyer_contacts" ADD CONSTRAINT "buyer_contacts_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "buyer_tokens" ADD CONSTRAINT "buyer_tokens_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_credentials" ADD CONSTRAINT "staff_credentials_staff_id_staff_members_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff_members"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail" ADD CONSTRAINT "mail_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "erased_conversations" ADD CONSTRAINT "erased_conversations_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "erasures" ADD CONSTRAINT "erasures_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_conversations" ADD CONSTRAINT "imported_conversations_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_searches" ADD CONSTRAINT "imported_searches_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legal_holds" ADD CONSTRAINT "legal_holds_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_events" ADD CONSTRAINT "order_events_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "order_lines" ADD CONSTRAINT "order_lines_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "orders_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "refunds" ADD CONSTRAINT "refunds_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "checkout_sessions" ADD CONSTRAINT "checkout_sessions_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outbox" ADD CONSTRAINT "outbox_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "draft_photos" ADD CONSTRAINT "draft_photos_draft_id_product_drafts_id_fk" FOREIGN KEY ("draft_id") REFERENCES "public"."product_drafts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payouts" ADD CONSTRAINT "payouts_seller_id_sellers_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."sellers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "product_drafts" ADD CONSTRAINT "product_drafts_seller_id_sellers_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."sellers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seller_ledger" ADD CONSTRAINT "seller_ledger_seller_id_sellers_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."sellers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seller_ledger" ADD CONSTRAINT "seller_ledger_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seller_ledger" ADD CONSTRAINT "seller_ledger_payout_id_payouts_id_fk" FOREIGN KEY ("payout_id") REFERENCES "public"."payouts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seller_messages" ADD CONSTRAINT "seller_messages_seller_id_sellers_id_fk" FOREIGN KEY ("seller_id") REFERENCES "public"."sellers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seller_messages" ADD CONSTRAINT "seller_messages_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sellers" ADD CONSTRAINT "sellers_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "summary_entries" ADD CONSTRAINT "summary_entries_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "summary_runs" ADD CONSTRAINT "summary_runs_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_history" ADD CONSTRAINT "case_history_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_history" ADD CONSTRAINT "case_history_staff_id_staff_members_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff_members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_subjects" ADD CONSTRAINT "case_subjects_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_viewers" ADD CONSTRAINT "case_viewers_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "case_viewers" ADD CONSTRAINT "case_viewers_staff_id_staff_members_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff_members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "cases" ADD CONSTRAINT "cases_assignee_id_staff_members_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."staff_members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "read_marks" ADD CONSTRAINT "read_marks_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doubts" ADD CONSTRAINT "doubts_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "taught_examples" ADD CONSTRAINT "taught_examples_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "whatsapp_contacts" ADD CONSTRAINT "whatsapp_contacts_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "whatsapp_numbers" ADD CONSTRAINT "whatsapp_numbers_conversation_id_whatsapp_contacts_conversation_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."whatsapp_contacts"("conversation_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "whatsapp_sends" ADD CONSTRAINT "whatsapp_sends_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "host_customers" ADD CONSTRAINT "host_customers_buyer_id_buyers_id_fk" FOREIGN KEY ("buyer_id") REFERENCES "public"."buyers"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "pending_actions_open" ON "pending_actions" USING btree ("conversation_id","slot") WHERE "pending_actions"."status" in ('pending', 'executing');--> statement-breakpoint
CREATE INDEX "pending_actions_conversation_id_created_at_index" ON "pending_actions" USING btree ("conversation_id","created_at");--> statement-breakpoint
CREATE INDEX "pending_actions_status_created_at_id_index" ON "pending_actions" USING btree ("status","created_at","id");--> statement-breakpoint
CREATE INDEX "pending_actions_kind_created_at_id_index" ON "pending_actions" USING btree ("kind","created_at","id");--> statement-breakpoint
CREATE INDEX "pending_actions_created_at_id_index" ON "pending_actions" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "articles_title_id_index" ON "articles" USING btree ("title","id");--> statement-breakpoint
CREATE INDEX "conversation_decisions_conversation_id_session_position_index" ON "conversation_decisions" USING btree ("conversation_id","session","position");--> statement-breakpoint
CREATE INDEX "conversation_decisions_at_index" ON "conversation_decisions" USING btree ("at");--> statement-breakpoint
CREATE INDEX "conversation_decisions_intent_at_index" ON "conversation_decisions" USING btree ("intent","at") WHERE "conversation_decisions"."intent" is not null;--> statement-breakpoint
CREATE INDEX "conversation_decisions_failure_at_index" ON "conversation_decisions" USING btree ("failure","at") WHERE "conversation_decisions"."failure" is not null;--> statement-breakpoint
CREATE INDEX "conversation_goals_conversation_id_opened_at_index" ON "conversation_goals" USING btree ("conversation_id","opened_at");--> statement-breakpoint
CREATE INDEX "conversation_goals_open" ON "conversation_goals" USING btree ("conversation_id") WHERE "conversation_goals"."status" in ('active', 'paused', 'blocked');--> statement-breakpoint
CREATE INDEX "conversation_goals_created_at_id_index" ON "conversation_goals" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "conversation_goals_kind_created_at_id_index" ON "conversation_goals" USING btree ("kind","created_at","id");--> statement-breakpoint
CREATE INDEX "conversation_goals_status_created_at_id_index" ON "conversation_goals" USING btree ("status","created_at","id");--> statement-breakpoint
CREATE INDEX "attachments_conversation_id_index" ON "attachments" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "cart_lines_variant_id_index" ON "cart_lines" USING btree ("variant_id");--> statement-breakpoint
CREATE INDEX "catalog_imports_created_at_id_index" ON "catalog_imports" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "catalog_words_word_index" ON "catalog_words" USING gin ("word" gin_trgm_ops) WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "product_vectors_pending_index" ON "product_vectors" USING btree ("product_id") WHERE "product_vectors"."vector" is null;--> statement-breakpoint
CREATE INDEX "product_vectors_encoded_at_product_id_index" ON "product_vectors" USING btree ("encoded_at","product_id");--> statement-breakpoint
CREATE INDEX "products_kind_terms_index" ON "products" USING gin ("kind_terms") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "products_name_terms_index" ON "products" USING gin ("name_terms") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "products_all_terms_index" ON "products" USING gin ("all_terms") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "products_lowest_price_minor_sequence_index" ON "products" USING btree ("lowest_price_minor","sequence");--> statement-breakpoint
CREATE INDEX "products_title_index" ON "products" USING btree (lower("title"),"id");--> statement-breakpoint
CREATE INDEX "products_category_index" ON "products" USING btree (lower("category"),"sequence");--> statement-breakpoint
CREATE INDEX "products_brand_index" ON "products" USING btree (lower("brand"),"sequence");--> statement-breakpoint
CREATE INDEX "products_seller_id_index" ON "products" USING btree ("seller_id") WHERE "products"."seller_id" is not null;--> statement-breakpoint
CREATE INDEX "variants_product_id_position_index" ON "variants" USING btree ("product_id","position");--> statement-breakpoint
CREATE INDEX "variants_sku_index" ON "variants" USING btree ("sku");--> statement-breakpoint
CREATE INDEX "email_codes_conversation_id_sequence_index" ON "email_codes" USING btree ("conversation_id","sequence");--> statement-breakpoint
CREATE INDEX "email_codes_email_expires_at_index" ON "email_codes" USING btree ("email","expires_at");--> statement-breakpoint
CREATE INDEX "email_codes_expires_at_index" ON "email_codes" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "audit_log_staff_id_sequence_index" ON "audit_log" USING btree ("staff_id","sequence");--> statement-breakpoint
CREATE INDEX "audit_log_action_sequence_index" ON "audit_log" USING btree ("action","sequence");--> statement-breakpoint
CREATE INDEX "audit_log_target_sequence_index" ON "audit_log" USING btree ("target","sequence");--> statement-breakpoint
CREATE INDEX "buyer_contacts_search" ON "buyer_contacts" USING gin ("search_key" gin_trgm_ops) WHERE "buyer_contacts"."kind" <> 'other';--> statement-breakpoint
CREATE INDEX "buyer_contacts_email" ON "buyer_contacts" USING btree ("search_key") WHERE "buyer_contacts"."kind" = 'email';--> statement-breakpoint
CREATE INDEX "buyer_tokens_buyer_id_index" ON "buyer_tokens" USING btree ("buyer_id");--> statement-breakpoint
CREATE INDEX "staff_credentials_staff_id_kind_index" ON "staff_credentials" USING btree ("staff_id","kind");--> statement-breakpoint
CREATE UNIQUE INDEX "staff_members_first" ON "staff_members" USING btree ("first") WHERE "staff_members"."first";--> statement-breakpoint
CREATE INDEX "conversations_buyer_id_index" ON "conversations" USING btree ("buyer_id");--> statement-breakpoint
CREATE INDEX "conversations_created_at_id_index" ON "conversations" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "conversations_channel_created_at_id_index" ON "conversations" USING btree ("channel","created_at","id");--> statement-breakpoint
CREATE INDEX "conversations_unanswered" ON "conversations" USING btree ("id") WHERE "conversations"."last_input" > "conversations"."answered";--> statement-breakpoint
CREATE INDEX "conversations_unsummarised" ON "conversations" USING btree ("id") WHERE "conversations"."saved" > "conversations"."summarised";--> statement-breakpoint
CREATE UNIQUE INDEX "events_event_id" ON "events" USING btree ("conversation_id","event_id","author");--> statement-breakpoint
CREATE INDEX "events_conversation_id_session_position_index" ON "events" USING btree ("conversation_id","session","position");--> statement-breakpoint
CREATE INDEX "events_erased" ON "events" USING btree ("event_id") WHERE "events"."kind" = 'message' and "events"."content_hash" is null;--> statement-breakpoint
CREATE INDEX "events_forms" ON "events" USING btree ("conversation_id","position") WHERE "events"."body" -> 'input' ? 'form';--> statement-breakpoint
CREATE INDEX "mail_created_at_id_index" ON "mail" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "mail_to_created_at_index" ON "mail" USING btree ("to","created_at");--> statement-breakpoint
CREATE INDEX "mail_conversation_id_index" ON "mail" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "mail_order_id_index" ON "mail" USING btree ("order_id") WHERE "mail"."order_id" is not null;--> statement-breakpoint
CREATE INDEX "erasures_waiting" ON "erasures" USING btree ("requested_at") WHERE "erasures"."completed_at" is null;--> statement-breakpoint
CREATE INDEX "order_events_order_id_id_index" ON "order_events" USING btree ("order_id","id");--> statement-breakpoint
CREATE UNIQUE INDEX "order_lines_order_id_position_index" ON "order_lines" USING btree ("order_id","position");--> statement-breakpoint
CREATE INDEX "order_lines_seller_id_order_id_index" ON "order_lines" USING btree ("seller_id","order_id") WHERE "order_lines"."seller_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "orders_number" ON "orders" USING btree ("number_key","source");--> statement-breakpoint
CREATE INDEX "orders_placed_at_id_index" ON "orders" USING btree ("placed_at","id");--> statement-breakpoint
CREATE INDEX "orders_status_placed_at_id_index" ON "orders" USING btree ("status","placed_at","id");--> statement-breakpoint
CREATE INDEX "orders_payment_status_placed_at_id_index" ON "orders" USING btree ("payment_status","placed_at","id");--> statement-breakpoint
CREATE INDEX "orders_buyer_id_placed_at_index" ON "orders" USING btree ("buyer_id","placed_at");--> statement-breakpoint
CREATE INDEX "orders_conversation_id_index" ON "orders" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "orders_email_index" ON "orders" USING btree ("email");--> statement-breakpoint
CREATE INDEX "orders_pay_by_index" ON "orders" USING btree ("pay_by") WHERE "orders"."payment_open";--> statement-breakpoint
CREATE INDEX "orders_requests" ON "orders" USING btree ("placed_at") WHERE "orders"."cancel_requested_at" is not null or "orders"."requested_address" is not null;--> statement-breakpoint
CREATE INDEX "orders_search" ON "orders" USING gin (("number" || ' ' || coalesce("email", '') || ' ' || coalesce("address" ->> 'name', '')) gin_trgm_ops);--> statement-breakpoint
CREATE UNIQUE INDEX "payments_order_id_event_id_index" ON "payments" USING btree ("order_id","event_id");--> statement-breakpoint
CREATE INDEX "payments_reference_index" ON "payments" USING btree ("reference");--> statement-breakpoint
CREATE UNIQUE INDEX "refunds_order_id_event_id_index" ON "refunds" USING btree ("order_id","event_id");--> statement-breakpoint
CREATE INDEX "refunds_status_requested_at_id_index" ON "refunds" USING btree ("status","requested_at","id");--> statement-breakpoint
CREATE INDEX "refunds_payment_id_index" ON "refunds" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "refunds_conversation_id_index" ON "refunds" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "refunds_reference_index" ON "refunds" USING btree ("reference");--> statement-breakpoint
CREATE INDEX "checkout_sessions_check_at_index" ON "checkout_sessions" USING btree ("check_at") WHERE "checkout_sessions"."check_at" is not null;--> statement-breakpoint
CREATE INDEX "outbox_due_at_index" ON "outbox" USING btree ("due_at") WHERE "outbox"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "outbox_lane_sequence_index" ON "outbox" USING btree ("lane","sequence") WHERE "outbox"."status" in ('pending', 'running');--> statement-breakpoint
CREATE INDEX "outbox_saga_index" ON "outbox" USING btree ("saga") WHERE "outbox"."saga" is not null;--> statement-breakpoint
CREATE INDEX "outbox_about_index" ON "outbox" USING btree ("about") WHERE "outbox"."about" is not null;--> statement-breakpoint
CREATE INDEX "outbox_conversation_id_index" ON "outbox" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "outbox_status_sequence_index" ON "outbox" USING btree ("status","sequence");--> statement-breakpoint
CREATE INDEX "outbox_kind_sequence_index" ON "outbox" USING btree ("kind","sequence");--> statement-breakpoint
CREATE INDEX "payouts_seller_id_status_index" ON "payouts" USING btree ("seller_id","status");--> statement-breakpoint
CREATE INDEX "payouts_status_requested_at_id_index" ON "payouts" USING btree ("status","requested_at","id");--> statement-breakpoint
CREATE INDEX "product_drafts_seller_id_updated_at_index" ON "product_drafts" USING btree ("seller_id","updated_at");--> statement-breakpoint
CREATE INDEX "seller_ledger_seller_id_id_index" ON "seller_ledger" USING btree ("seller_id","id");--> statement-breakpoint
CREATE INDEX "seller_ledger_order_id_index" ON "seller_ledger" USING btree ("order_id");--> statement-breakpoint
CREATE UNIQUE INDEX "seller_ledger_payout_id_kind_index" ON "seller_ledger" USING btree ("payout_id","kind");--> statement-breakpoint
CREATE INDEX "seller_messages_order_id_index" ON "seller_messages" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "seller_messages_seller_id_index" ON "seller_messages" USING btree ("seller_id");--> statement-breakpoint
CREATE INDEX "sellers_name_id_index" ON "sellers" USING btree ("name","id");--> statement-breakpoint
CREATE INDEX "sellers_conversation_id_index" ON "sellers" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "summary_entries_conversation_id_last_position_index" ON "summary_entries" USING btree ("conversation_id","last_position");--> statement-breakpoint
CREATE INDEX "case_history_case_id_id_index" ON "case_history" USING btree ("case_id","id");--> statement-breakpoint
CREATE INDEX "case_subjects_subject_id_index" ON "case_subjects" USING btree ("subject_id");--> statement-breakpoint
CREATE UNIQUE INDEX "cases_one_open_per_conversation" ON "cases" USING btree ("conversation_id") WHERE "cases"."status" <> 'resolved';--> statement-breakpoint
CREATE UNIQUE INDEX "cases_one_open_per_matter" ON "cases" USING btree ("about") WHERE "cases"."status" <> 'resolved';--> statement-breakpoint
CREATE INDEX "cases_conversation_id_index" ON "cases" USING btree ("conversation_id");--> statement-breakpoint
CREATE INDEX "cases_buyer_id_index" ON "cases" USING btree ("buyer_id");--> statement-breakpoint
CREATE INDEX "cases_status_number_index" ON "cases" USING btree ("status","number");--> statement-breakpoint
CREATE INDEX "cases_assignee_id_index" ON "cases" USING btree ("assignee_id") WHERE "cases"."status" <> 'resolved';--> statement-breakpoint
CREATE INDEX "cases_resolved_at_number_index" ON "cases" USING btree ("resolved_at","number") WHERE "cases"."status" = 'resolved';--> statement-breakpoint
CREATE INDEX "cases_opened_at_index" ON "cases" USING btree ("opened_at");--> statement-breakpoint
CREATE INDEX "cases_alarm_at_index" ON "cases" USING btree ("alarm_at") WHERE "cases"."alarm_at" is not null;--> statement-breakpoint
CREATE INDEX "cases_snoozed_until_index" ON "cases" USING btree ("snoozed_until") WHERE "cases"."snoozed_until" is not null;--> statement-breakpoint
CREATE INDEX "read_marks_email_due_at_index" ON "read_marks" USING btree ("email_due_at") WHERE "read_marks"."email_due_at" is not null;--> statement-breakpoint
CREATE INDEX "doubts_open" ON "doubts" USING btree ("at") WHERE "doubts"."settled_at" is null;--> statement-breakpoint
CREATE INDEX "taught_examples_created_at_id_index" ON "taught_examples" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "taught_examples_buyer_id_index" ON "taught_examples" USING btree ("buyer_id");--> statement-breakpoint
CREATE INDEX "whatsapp_numbers_conversation_id_index" ON "whatsapp_numbers" USING btree ("conversation_id");--> statement-breakpoint
CREATE UNIQUE INDEX "whatsapp_sends_conversation_id_position_part_index" ON "whatsapp_sends" USING btree ("conversation_id","position","part");--> statement-breakpoint
CREATE INDEX "whatsapp_sends_message_id_index" ON "whatsapp_sends" USING btree ("message_id");--> statement-breakpoint
CREATE INDEX "whatsapp_sends_held" ON "whatsapp_sends" USING btree ("conversation_id") WHERE "whatsapp_sends"."held";--> statement-breakpoint
CREATE INDEX "whatsapp_sends_failed" ON "whatsapp_sends" USING btree ("created_at") WHERE "whatsapp_sends"."status" = 'failed';
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA drizzle;
CREATE SCHEMA graphile_worker;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
CREATE TYPE graphile_worker.job_spec AS (
	identifier text,
	payload json,
	queue_name text,
	run_at timestamp with time zone,
	max_attempts smallint,
	job_key text,
	priority smallint,
	flags text[]
);
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE graphile_worker._private_jobs (
    id bigint NOT NULL,
    job_queue_id integer,
    task_id integer NOT NULL,
    payload json DEFAULT '{}'::json NOT NULL,
    priority smallint DEFAULT 0 NOT NULL,
    run_at timestamp with time zone DEFAULT now() NOT NULL,
    attempts smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    last_error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    key text,
    locked_at timestamp with time zone,
    locked_by text,
    revision integer DEFAULT 0 NOT NULL,
    flags jsonb,
    is_available boolean GENERATED ALWAYS AS (((locked_at IS NULL) AND (attempts < max_attempts))) STORED NOT NULL,
    CONSTRAINT jobs_key_check CHECK (((length(key) > 0) AND (length(key) <= 512))),
    CONSTRAINT jobs_max_attempts_check CHECK ((max_attempts >= 1))
);
CREATE FUNCTION graphile_worker.add_job(identifier text, payload json DEFAULT NULL::json, queue_name text DEFAULT NULL::text, run_at timestamp with time zone DEFAULT NULL::timestamp with time zone, max_attempts integer DEFAULT NULL::integer, job_key text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, flags text[] DEFAULT NULL::text[], job_key_mode text DEFAULT 'replace'::text) RETURNS graphile_worker._private_jobs
    LANGUAGE plpgsql
    AS $$
declare
  v_job "graphile_worker"._private_jobs;
begin
  if (job_key is null or job_key_mode is null or job_key_mode in ('replace', 'preserve_run_at')) then
    select * into v_job
    from "graphile_worker".add_jobs(
      ARRAY[(
        identifier,
        payload,
        queue_name,
        run_at,
        max_attempts::smallint,
        job_key,
        priority::smallint,
        flags
      )::"graphile_worker".job_spec],
      (job_key_mode = 'preserve_run_at')
    )
    limit 1;
    return v_job;
  elsif job_key_mode = 'unsafe_dedupe' then
    -- Ensure all the tasks exist
    insert into "graphile_worker"._private_tasks as tasks (identifier)
    values (add_job.identifier)
    on conflict do nothing;
    -- Ensure all the queues exist
    if add_job.queue_name is not null then
      insert into "graphile_worker"._private_job_queues as job_queues (queue_name)
      values (add_job.queue_name)
      on conflict do nothing;
    end if;
    -- Insert job, but if one already exists then do nothing, even if the
    -- existing job has already started (and thus represents an out-of-date
    -- world state). This is dangerous because it means that whatever state
    -- change triggered this add_job may not be acted upon (since it happened
    -- after the existing job started executing, but no further job is being
    -- scheduled), but it is useful in very rare circumstances for
    -- de-duplication. If in doubt, DO NOT USE THIS.
    insert into "graphile_worker"._private_jobs as jobs (
      job_queue_id,
      task_id,
      payload,
      run_at,
      max_attempts,
      key,
      priority,
      flags
    )
      select
        job_queues.id,
        tasks.id,
        coalesce(add_job.payload, '{}'::json),
        coalesce(add_job.run_at, now()),
        coalesce(add_job.max_attempts::smallint, 25::smallint),
        add_job.job_key,
        coalesce(add_job.priority::smallint, 0::smallint),
        (
          select jsonb_object_agg(flag, true)
          from unnest(add_job.flags) as item(flag)
        )
      from "graphile_worker"._private_tasks as tasks
      left join "graphile_worker"._private_job_queues as job_queues
      on job_queues.queue_name = add_job.queue_name
      where tasks.identifier = add_job.identifier
    on conflict (key)
      -- Bump the updated_at so that there's something to return
      do update set
        revision = jobs.revision + 1,
        updated_at = now()
      returning *
      into v_job;
    if v_job.revision = 0 then
      perform pg_notify('jobs:insert', '{"r":' || random()::text || ',"count":1}');
    end if;
    return v_job;
  else
    raise exception 'Invalid job_key_mode value, expected ''replace'', ''preserve_run_at'' or ''unsafe_dedupe''.' using errcode = 'GWBKM';
  end if;
end;
$$;
CREATE FUNCTION graphile_worker.add_jobs(specs graphile_worker.job_spec[], job_key_preserve_run_at boolean DEFAULT false) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE plpgsql
    AS $$
begin
  -- Ensure all the tasks exist
  insert into "graphile_worker"._private_tasks as tasks (identifier)
  select distinct spec.identifier
  from unnest(specs) spec
  on conflict do nothing;
  -- Ensure all the queues exist
  insert into "graphile_worker"._private_job_queues as job_queues (queue_name)
  select distinct spec.queue_name
  from unnest(specs) spec
  where spec.queue_name is not null
  on conflict do nothing;
  -- Ensure any locked jobs have their key cleared - in the case of locked
  -- existing job create a new job instead as it must have already started
  -- executing (i.e. it's world state is out of date, and the fact add_job
  -- has been called again implies there's new information that needs to be
  -- acted upon).
  update "graphile_worker"._private_jobs as jobs
  set
    key = null,
    attempts = jobs.max_attempts,
    updated_at = now()
  from unnest(specs) spec
  where spec.job_key is not null
  and jobs.key = spec.job_key
  and is_available is not true;
  -- WARNING: this count is not 100% accurate; 'on conflict' clause will cause it to be an overestimate
  perform pg_notify('jobs:insert', '{"r":' || random()::text || ',"count":' || array_length(specs, 1)::text || '}');
  -- TODO: is there a risk that a conflict could occur depending on the
  -- isolation level?
  return query insert into "graphile_worker"._private_jobs as jobs (
    job_queue_id,
    task_id,
    payload,
    run_at,
    max_attempts,
    key,
    priority,
    flags
  )
    select
      job_queues.id,
      tasks.id,
      coalesce(spec.payload, '{}'::json),
      coalesce(spec.run_at, now()),
      coalesce(spec.max_attempts, 25),
      spec.job_key,
      coalesce(spec.priority, 0),
      (
        select jsonb_object_agg(flag, true)
        from unnest(spec.flags) as item(flag)
      )
    from unnest(specs) spec
    inner join "graphile_worker"._private_tasks as tasks
    on tasks.identifier = spec.identifier
    left join "graphile_worker"._private_job_queues as job_queues
    on job_queues.queue_name = spec.queue_name
  on conflict (key) do update set
    job_queue_id = excluded.job_queue_id,
    task_id = excluded.task_id,
    payload =
      case
      when json_typeof(jobs.payload) = 'array' and json_typeof(excluded.payload) = 'array' then
        (jobs.payload::jsonb || excluded.payload::jsonb)::json
      else
        excluded.payload
      end,
    max_attempts = excluded.max_attempts,
    run_at = (case
      when job_key_preserve_run_at is true and jobs.attempts = 0 then jobs.run_at
      else excluded.run_at
    end),
    priority = excluded.priority,
    revision = jobs.revision + 1,
    flags = excluded.flags,
    -- always reset error/retry state
    attempts = 0,
    last_error = null,
    updated_at = now()
  where jobs.locked_at is null
  returning *;
end;
$$;
CREATE FUNCTION graphile_worker.complete_jobs(job_ids bigint[]) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE sql
    AS $$
  delete from "graphile_worker"._private_jobs as jobs
    where id = any(job_ids)
    and (
      locked_at is null
    or
      locked_at < now() - interval '4 hours'
    )
    returning *;
$$;
CREATE FUNCTION graphile_worker.force_unlock_workers(worker_ids text[]) RETURNS void
    LANGUAGE sql
    AS $$
update "graphile_worker"._private_jobs as jobs
set locked_at = null, locked_by = null
where locked_by = any(worker_ids);
update "graphile_worker"._private_job_queues as job_queues
set locked_at = null, locked_by = null
where locked_by = any(worker_ids);
$$;
CREATE FUNCTION graphile_worker.permanently_fail_jobs(job_ids bigint[], error_message text DEFAULT NULL::text) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE sql
    AS $$
  update "graphile_worker"._private_jobs as jobs
    set
      last_error = coalesce(error_message, 'Manually marked as failed'),
      attempts = max_attempts,
      updated_at = now()
    where id = any(job_ids)
    and (
      locked_at is null
    or
      locked_at < NOW() - interval '4 hours'
    )
    returning *;
$$;
CREATE FUNCTION graphile_worker.remove_job(job_key text) RETURNS graphile_worker._private_jobs
    LANGUAGE plpgsql STRICT
    AS $$
declare
  v_job "graphile_worker"._private_jobs;
begin
  -- Delete job if not locked
  delete from "graphile_worker"._private_jobs as jobs
    where key = job_key
    and (
      locked_at is null
    or
      locked_at < NOW() - interval '4 hours'
    )
  returning * into v_job;
  if not (v_job is null) then
    perform pg_notify('jobs:insert', '{"r":' || random()::text || ',"count":-1}');
    return v_job;
  end if;
  -- Otherwise prevent job from retrying, and clear the key
  update "graphile_worker"._private_jobs as jobs
  set
    key = null,
    attempts = jobs.max_attempts,
    updated_at = now()
  where key = job_key
  returning * into v_job;
  return v_job;
end;
$$;
CREATE FUNCTION graphile_worker.reschedule_jobs(job_ids bigint[], run_at timestamp with time zone DEFAULT NULL::timestamp with time zone, priority integer DEFAULT NULL::integer, attempts integer DEFAULT NULL::integer, max_attempts integer DEFAULT NULL::integer) RETURNS SETOF graphile_worker._private_jobs
    LANGUAGE sql
    AS $$
  update "graphile_worker"._private_jobs as jobs
    set
      run_at = coalesce(reschedule_jobs.run_at, jobs.run_at),
      priority = coalesce(reschedule_jobs.priority::smallint, jobs.priority),
      attempts = coalesce(reschedule_jobs.attempts::smallint, jobs.attempts),
      max_attempts = coalesce(reschedule_jobs.max_attempts::smallint, jobs.max_attempts),
      updated_at = now()
    where id = any(job_ids)
    and (
      locked_at is null
    or
      locked_at < NOW() - interval '4 hours'
    )
    returning *;
$$;
CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);
CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;
CREATE TABLE graphile_worker._private_job_queues (
    id integer NOT NULL,
    queue_name text NOT NULL,
    locked_at timestamp with time zone,
    locked_by text,
    is_available boolean GENERATED ALWAYS AS ((locked_at IS NULL)) STORED NOT NULL,
    CONSTRAINT job_queues_queue_name_check CHECK ((length(queue_name) <= 128))
);
CREATE TABLE graphile_worker._private_known_crontabs (
    identifier text NOT NULL,
    known_since timestamp with time zone NOT NULL,
    last_execution timestamp with time zone
);
CREATE TABLE graphile_worker._private_tasks (
    id integer NOT NULL,
    identifier text NOT NULL,
    CONSTRAINT tasks_identifier_check CHECK ((length(identifier) <= 128))
);
ALTER TABLE graphile_worker._private_job_queues ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME graphile_worker.job_queues_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW graphile_worker.jobs AS
 SELECT jobs.id,
    job_queues.queue_name,
    tasks.identifier AS task_identifier,
    jobs.priority,
    jobs.run_at,
    jobs.attempts,
    jobs.max_attempts,
    jobs.last_error,
    jobs.created_at,
    jobs.updated_at,
    jobs.key,
    jobs.locked_at,
    jobs.locked_by,
    jobs.revision,
    jobs.flags
   FROM ((graphile_worker._private_jobs jobs
     JOIN graphile_worker._private_tasks tasks ON ((tasks.id = jobs.task_id)))
     LEFT JOIN graphile_worker._private_job_queues job_queues ON ((job_queues.id = jobs.job_queue_id)));
ALTER TABLE graphile_worker._private_jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME graphile_worker.jobs_id_seq1
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE graphile_worker.migrations (
    id integer NOT NULL,
    ts timestamp with time zone DEFAULT now() NOT NULL,
    breaking boolean DEFAULT false NOT NULL
);
ALTER TABLE graphile_worker._private_tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME graphile_worker.tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.alerts (
    name text NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    told_at timestamp(3) with time zone
);
CREATE TABLE public.articles (
    id text NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    questions text[] NOT NULL,
    published boolean NOT NULL,
    sample boolean NOT NULL,
    version integer NOT NULL,
    vectors real[],
    encoder_version text,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.attachments (
    id text NOT NULL,
    conversation_id text NOT NULL,
    media_type text NOT NULL,
    bytes bytea NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.audit_log (
    sequence bigint NOT NULL,
    staff_id text,
    staff_name text,
    action text NOT NULL,
    target text NOT NULL,
    detail jsonb NOT NULL,
    at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.audit_log ALTER COLUMN sequence ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.buyer_contacts (
    buyer_id text NOT NULL,
    kind text NOT NULL,
    value text NOT NULL,
    search_key text NOT NULL,
    given_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.buyer_tokens (
    hash text NOT NULL,
    buyer_id text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.buyers (
    id text NOT NULL,
    sample boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.cart_lines (
    buyer_id text NOT NULL,
    variant_id text NOT NULL,
    sequence bigint NOT NULL,
    quantity integer NOT NULL,
    seen_unit_minor bigint NOT NULL,
    CONSTRAINT cart_lines_quantity_positive CHECK ((quantity > 0))
);
ALTER TABLE public.cart_lines ALTER COLUMN sequence ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.cart_lines_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.case_history (
    id bigint NOT NULL,
    case_id text NOT NULL,
    kind text NOT NULL,
    staff_id text,
    detail jsonb NOT NULL,
    after_position integer NOT NULL,
    dedupe_key text,
    at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.case_history ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.case_history_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.case_subjects (
    case_id text NOT NULL,
    type text NOT NULL,
    subject_id text NOT NULL,
    paused boolean NOT NULL
);
CREATE TABLE public.case_viewers (
    case_id text NOT NULL,
    staff_id text NOT NULL,
    typing boolean NOT NULL,
    seen_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.cases (
    id text NOT NULL,
    number integer NOT NULL,
    conversation_id text,
    buyer_id text,
    about text,
    title text NOT NULL,
    rule text NOT NULL,
    turn integer,
    status text NOT NULL,
    priority text NOT NULL,
    hold text,
    assignee_id text,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    transcript_from integer NOT NULL,
    transcript_to integer NOT NULL,
    resume_point jsonb,
    staff_replied_at integer,
    waiting_since timestamp(3) with time zone,
    snoozed_until timestamp(3) with time zone,
    first_response_due_at timestamp(3) with time zone NOT NULL,
    first_responded_at timestamp(3) with time zone,
    resolution_due_at timestamp(3) with time zone NOT NULL,
    alarm_at timestamp(3) with time zone,
    resolved_at timestamp(3) with time zone,
    rating integer,
    opened_at timestamp(3) with time zone NOT NULL,
    last_activity_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.cases ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.cases_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.catalog_imports (
    id text NOT NULL,
    file_name text,
    status text NOT NULL,
    percent integer NOT NULL,
    outcome jsonb,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.catalog_words (
    word text NOT NULL
);
CREATE TABLE public.checkout_sessions (
    id text NOT NULL,
    order_id text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    check_at timestamp(3) with time zone
);
CREATE TABLE public.conversation_decisions (
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    session integer NOT NULL,
    intent text,
    failure text,
    previous_state integer NOT NULL,
    next_state integer NOT NULL,
    reply_position integer,
    detail jsonb,
    at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.conversation_goals (
    id text NOT NULL,
    conversation_id text NOT NULL,
    kind text NOT NULL,
    key text NOT NULL,
    status text NOT NULL,
    parent_id text,
    label text NOT NULL,
    checkpoint jsonb NOT NULL,
    blockers jsonb NOT NULL,
    offered boolean NOT NULL,
    opened_at integer NOT NULL,
    touched_at integer NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.conversation_states (
    conversation_id text NOT NULL,
    version integer NOT NULL,
    state jsonb NOT NULL
);
CREATE TABLE public.conversation_tool_runs (
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    number integer NOT NULL,
    goal_id text,
    tool text NOT NULL,
    status text NOT NULL,
    exchange jsonb,
    paused boolean NOT NULL,
    ms real NOT NULL
);
CREATE TABLE public.conversations (
    id text NOT NULL,
    buyer_id text NOT NULL,
    channel text NOT NULL,
    saved integer DEFAULT 0 NOT NULL,
    last_input integer DEFAULT 0 NOT NULL,
    answered integer DEFAULT 0 NOT NULL,
    summarised integer DEFAULT 0 NOT NULL,
    summary_wanted integer DEFAULT 0 NOT NULL,
    session integer DEFAULT 0 NOT NULL,
    held boolean DEFAULT false NOT NULL,
    lease_token text,
    lease_until timestamp(3) with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    last_event_at timestamp(3) with time zone NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.doubts (
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    disagreement jsonb,
    at timestamp(3) with time zone NOT NULL,
    settled_at timestamp(3) with time zone
);
CREATE TABLE public.draft_photos (
    draft_id text NOT NULL,
    media_type text NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.email_codes (
    sequence bigint NOT NULL,
    conversation_id text NOT NULL,
    buyer_id text NOT NULL,
    email text NOT NULL,
    purpose text NOT NULL,
    hash text,
    wrong_guesses integer DEFAULT 0 NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    proven_session integer,
    proven_until timestamp(3) with time zone,
    created_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.email_codes ALTER COLUMN sequence ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.email_codes_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.erased_conversations (
    conversation_id text NOT NULL,
    through integer NOT NULL,
    at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.erasures (
    buyer_id text NOT NULL,
    requested_at timestamp(3) with time zone NOT NULL,
    completed_at timestamp(3) with time zone
);
CREATE TABLE public.events (
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    event_id text NOT NULL,
    session integer NOT NULL,
    author text NOT NULL,
    kind text NOT NULL,
    body jsonb NOT NULL,
    content_hash text,
    held boolean NOT NULL,
    reply_to integer,
    at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.host_customers (
    customer_id text NOT NULL,
    buyer_id text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.imported_conversations (
    source_key text NOT NULL,
    conversation_id text NOT NULL
);
CREATE TABLE public.imported_searches (
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    query text NOT NULL,
    results jsonb NOT NULL
);
CREATE TABLE public.legal_holds (
    buyer_id text NOT NULL,
    reason text NOT NULL,
    placed_by text NOT NULL,
    placed_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.mail (
    id text NOT NULL,
    "to" text NOT NULL,
    subject text NOT NULL,
    text text,
    status text NOT NULL,
    error text,
    conversation_id text,
    order_id text,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.notification_destinations (
    id text NOT NULL,
    type text NOT NULL,
    name text NOT NULL,
    target text NOT NULL,
    secret text,
    kinds text[] NOT NULL,
    enabled boolean NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.order_events (
    id bigint NOT NULL,
    order_id text NOT NULL,
    kind text NOT NULL,
    by jsonb NOT NULL,
    detail jsonb NOT NULL,
    at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.order_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.order_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.order_lines (
    id text NOT NULL,
    order_id text NOT NULL,
    "position" integer NOT NULL,
    variant_id text,
    seller_id text,
    sku text NOT NULL,
    title text NOT NULL,
    quantity integer NOT NULL,
    unit_minor bigint NOT NULL,
    discount_minor bigint DEFAULT 0 NOT NULL,
    tax_minor bigint DEFAULT 0 NOT NULL,
    total_minor bigint NOT NULL,
    taken_quantity integer DEFAULT 0 NOT NULL,
    dropped_quantity integer DEFAULT 0 NOT NULL,
    returned_quantity integer DEFAULT 0 NOT NULL,
    shipped_at timestamp(3) with time zone,
    tracking jsonb,
    CONSTRAINT order_lines_taken CHECK (((taken_quantity >= 0) AND (taken_quantity <= quantity)))
);
CREATE SEQUENCE public.order_numbers
    START WITH 10001
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.orders (
    id text NOT NULL,
    number text NOT NULL,
    number_key text NOT NULL,
    source text NOT NULL,
    buyer_id text,
    conversation_id text,
    action_id text,
    status text NOT NULL,
    status_at timestamp(3) with time zone NOT NULL,
    cancel_reason text,
    payment_status text NOT NULL,
    payment_status_at timestamp(3) with time zone NOT NULL,
    payment_method text,
    payment_open boolean DEFAULT false NOT NULL,
    payment_url text,
    pay_by timestamp(3) with time zone,
    email text,
    address jsonb,
    cancel_requested_at timestamp(3) with time zone,
    requested_address jsonb,
    stand_in_times jsonb DEFAULT '[]'::jsonb NOT NULL,
    currency text NOT NULL,
    subtotal_minor bigint NOT NULL,
    discount_code text,
    discount_minor bigint DEFAULT 0 NOT NULL,
    shipping_method text,
    shipping_estimate text,
    shipping_minor bigint DEFAULT 0 NOT NULL,
    tax_label text DEFAULT 'Tax'::text NOT NULL,
    tax_included boolean DEFAULT false NOT NULL,
    tax_minor bigint DEFAULT 0 NOT NULL,
    total_minor bigint NOT NULL,
    paid_minor bigint DEFAULT 0 NOT NULL,
    refunded_minor bigint DEFAULT 0 NOT NULL,
    placed_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT orders_refunded_within_paid CHECK (((refunded_minor >= 0) AND (refunded_minor <= paid_minor)))
);
CREATE TABLE public.outbox (
    id text NOT NULL,
    sequence bigint NOT NULL,
    kind text NOT NULL,
    payload jsonb NOT NULL,
    status text NOT NULL,
    lane text,
    saga text,
    about text,
    dedupe_key text,
    conversation_id text,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp(3) with time zone,
    lease_token text,
    result jsonb,
    error text,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.outbox ALTER COLUMN sequence ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.payments (
    id text NOT NULL,
    order_id text NOT NULL,
    event_id text NOT NULL,
    provider text NOT NULL,
    reference text,
    amount_minor bigint NOT NULL,
    at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.payouts (
    id text NOT NULL,
    seller_id text NOT NULL,
    action_id text NOT NULL,
    amount_minor bigint NOT NULL,
    currency text NOT NULL,
    account text NOT NULL,
    status text NOT NULL,
    note text,
    requested_at timestamp(3) with time zone NOT NULL,
    settled_at timestamp(3) with time zone,
    CONSTRAINT payouts_amount CHECK ((amount_minor > 0))
);
CREATE TABLE public.pending_actions (
    id text NOT NULL,
    kind text NOT NULL,
    conversation_id text NOT NULL,
    buyer_id text NOT NULL,
    slot text NOT NULL,
    status text NOT NULL,
    request jsonb NOT NULL,
    snapshot jsonb NOT NULL,
    summary jsonb NOT NULL,
    digest text NOT NULL,
    proposed_at integer NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    claim_token text,
    claim_until timestamp(3) with time zone,
    outcome jsonb,
    changes jsonb,
    reason text,
    history jsonb NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.product_drafts (
    id text NOT NULL,
    seller_id text NOT NULL,
    name text,
    title text,
    price_minor bigint,
    options jsonb,
    stock integer,
    photo_id text,
    description text DEFAULT ''::text NOT NULL,
    product_id text,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.product_vectors (
    product_id text NOT NULL,
    passage text NOT NULL,
    vector bytea,
    encoder_version text,
    encoded_at timestamp(3) with time zone
);
CREATE TABLE public.products (
    id text NOT NULL,
    sequence bigint NOT NULL,
    handle text NOT NULL,
    title text NOT NULL,
    description text NOT NULL,
    category text,
    brand text,
    tags text[] NOT NULL,
    image_url text,
    option_names text[] NOT NULL,
    published boolean NOT NULL,
    seller_id text,
    sample boolean DEFAULT false NOT NULL,
    lowest_price_minor bigint NOT NULL,
    kind_terms tsvector NOT NULL,
    name_terms tsvector NOT NULL,
    all_terms tsvector NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.products ALTER COLUMN sequence ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.products_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.rate_windows (
    key text NOT NULL,
    spent integer NOT NULL,
    ends_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.read_marks (
    conversation_id text NOT NULL,
    read integer DEFAULT 0 NOT NULL,
    emailed integer DEFAULT 0 NOT NULL,
    last_staff_reply integer DEFAULT 0 NOT NULL,
    email_due_at timestamp(3) with time zone
);
CREATE TABLE public.refunds (
    id text NOT NULL,
    order_id text NOT NULL,
    payment_id text,
    action_id text,
    conversation_id text,
    event_id text,
    status text NOT NULL,
    status_at timestamp(3) with time zone NOT NULL,
    lines jsonb NOT NULL,
    requested_minor bigint NOT NULL,
    amount_minor bigint NOT NULL,
    reason text NOT NULL,
    note text,
    reference text,
    requested_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT refunds_amount CHECK (((amount_minor >= 1) AND (amount_minor <= requested_minor)))
);
CREATE TABLE public.saved_replies (
    id text NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.seller_ledger (
    id bigint NOT NULL,
    seller_id text NOT NULL,
    kind text NOT NULL,
    amount_minor bigint NOT NULL,
    currency text NOT NULL,
    order_id text,
    commission_basis_points integer,
    payout_id text,
    at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.seller_ledger ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.seller_ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.seller_messages (
    id text NOT NULL,
    seller_id text NOT NULL,
    order_id text NOT NULL,
    text text NOT NULL,
    at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.sellers (
    id text NOT NULL,
    name text NOT NULL,
    email text,
    commission_basis_points integer NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    withdrawn_product_ids text[] DEFAULT '{}'::text[] NOT NULL,
    verification text DEFAULT 'unverified'::text NOT NULL,
    answers jsonb DEFAULT '{}'::jsonb NOT NULL,
    business jsonb,
    submitted_at timestamp(3) with time zone,
    review_note text,
    conversation_id text,
    sample boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT sellers_commission CHECK (((commission_basis_points >= 0) AND (commission_basis_points <= 10000)))
);
CREATE TABLE public.settings (
    key text NOT NULL,
    value jsonb NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.staff_credentials (
    id text NOT NULL,
    staff_id text NOT NULL,
    kind text NOT NULL,
    hash text NOT NULL,
    label text NOT NULL,
    ending text NOT NULL,
    expires_at timestamp(3) with time zone,
    last_used_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.staff_members (
    id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    active boolean DEFAULT true NOT NULL,
    first boolean DEFAULT false NOT NULL,
    password_hash text,
    oidc_identity text,
    last_sign_in_at timestamp(3) with time zone,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.summary_entries (
    conversation_id text NOT NULL,
    about text NOT NULL,
    topic text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    session integer NOT NULL,
    first_position integer NOT NULL,
    last_position integer NOT NULL,
    quotation jsonb,
    written_by text NOT NULL
);
CREATE TABLE public.summary_runs (
    conversation_id text NOT NULL,
    lease_until timestamp(3) with time zone
);
CREATE TABLE public.taught_examples (
    id text NOT NULL,
    text text NOT NULL,
    phrase_key text NOT NULL,
    intent text NOT NULL,
    buyer_id text,
    taught_by text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.variants (
    id text NOT NULL,
    product_id text NOT NULL,
    "position" integer NOT NULL,
    sku text NOT NULL,
    options text[] NOT NULL,
    option_words text NOT NULL,
    price_minor bigint NOT NULL,
    compare_at_minor bigint,
    stock integer,
    retired boolean DEFAULT false NOT NULL,
    CONSTRAINT variants_price_not_negative CHECK ((price_minor >= 0)),
    CONSTRAINT variants_stock_not_negative CHECK ((stock >= 0))
);
CREATE TABLE public.whatsapp_contacts (
    conversation_id text NOT NULL,
    user_id text,
    address jsonb,
    account_id text,
    last_message_at timestamp(3) with time zone NOT NULL,
    paced_until timestamp(3) with time zone
);
CREATE TABLE public.whatsapp_numbers (
    number text NOT NULL,
    conversation_id text NOT NULL
);
CREATE TABLE public.whatsapp_sends (
    id text NOT NULL,
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    part integer NOT NULL,
    content jsonb NOT NULL,
    held boolean DEFAULT false NOT NULL,
    effect_id text,
    message_id text,
    status text,
    reason text,
    created_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES
	(1, 'fc27e97b9a61877f7f59d59a69c8c0bd2cd3271bc44b9f208800ed458d18a10b', 1798226650367),
	(2, 'fa2c53094a28c39b99c1f356a341770db80ecf4b2cb59733f1100678ad222ecf', 1798270599194);
INSERT INTO graphile_worker._private_jobs OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, 1, '{}', 0, '2026-12-26 07:36:46.721178+00', 0, 1, NULL, '2026-12-26 07:36:46.721178+00', '2026-12-26 07:36:46.721178+00', 'product-vectors', NULL, NULL, 0, NULL, DEFAULT),
	(5, NULL, 5, '{}', 0, '2026-12-26 07:36:49.456908+00', 0, 1, NULL, '2026-12-26 07:36:49.456908+00', '2026-12-26 07:36:49.456908+00', 'summaries', NULL, NULL, 0, NULL, DEFAULT),
	(2, NULL, 2, '{}', 0, '2026-12-26 07:36:49.756601+00', 0, 1, NULL, '2026-12-26 07:36:49.320795+00', '2026-12-26 07:36:49.756601+00', 'outbox', NULL, NULL, 1, NULL, DEFAULT),
	(3, NULL, 3, '{}', 0, '2026-12-26 07:36:49.828766+00', 0, 1, NULL, '2026-12-26 07:36:49.337644+00', '2026-12-26 07:36:49.828766+00', 'turns', NULL, NULL, 2, NULL, DEFAULT);
INSERT INTO graphile_worker._private_tasks OVERRIDING SYSTEM VALUE VALUES
	(1, 'product-vectors'),
	(2, 'outbox'),
	(3, 'turns'),
	(5, 'summaries');
INSERT INTO graphile_worker.migrations VALUES
	(1, '2026-12-26 07:36:46.429799+00', true),
	(2, '2026-12-26 07:36:46.445807+00', false),
	(3, '2026-12-26 07:36:46.452404+00', true),
	(4, '2026-12-26 07:36:46.456353+00', false),
	(5, '2026-12-26 07:36:46.459332+00', false),
	(6, '2026-12-26 07:36:46.462506+00', false),
	(7, '2026-12-26 07:36:46.466456+00', false),
	(8, '2026-12-26 07:36:46.469654+00', false),
	(9, '2026-12-26 07:36:46.473846+00', false),
	(10, '2026-12-26 07:36:46.475417+00', false),
	(11, '2026-12-26 07:36:46.476592+00', true),
	(12, '2026-12-26 07:36:46.503815+00', false),
	(13, '2026-12-26 07:36:46.505918+00', true),
	(14, '2026-12-26 07:36:46.510995+00', true),
	(15, '2026-12-26 07:36:46.513161+00', false),
	(16, '2026-12-26 07:36:46.514609+00', true),
	(17, '2026-12-26 07:36:46.517606+00', false),
	(18, '2026-12-26 07:36:46.519943+00', false),
	(19, '2026-12-26 07:36:46.522221+00', true);
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, NULL, 'staff.add', 'staff_zewtzavh3lowxsd3s35d', '{"name": "Ada Okafor", "role": "admin"}', '2026-12-26 07:36:46.719+00'),
	(2, 'staff_zewtzavh3lowxsd3s35d', 'Ada Okafor', 'order.paid', 'ord_0i561q7uqy0cmxoqyqp5', '{"number": "10001", "amountMinor": 1800}', '2025-12-26 07:36:49.312+00'),
	(3, 'staff_zewtzavh3lowxsd3s35d', 'Ada Okafor', 'seller.add', 'seller_d8uj1ikrt8ze65y6e2a9', '{"commissionPercent": 10}', '2025-12-26 07:36:49.505+00'),
	(4, 'staff_zewtzavh3lowxsd3s35d', 'Ada Okafor', 'seller.verify', 'seller_d8uj1ikrt8ze65y6e2a9', '{}', '2025-12-26 07:36:49.75+00');
INSERT INTO public.buyer_contacts VALUES
	('buyer_pulf2jr0qe1peyw4inyk', 'name', 'Odalys Brennecke', 'odalys brennecke', '2025-12-26 07:36:49.075+00'),
	('buyer_pulf2jr0qe1peyw4inyk', 'email', 'odalys.brennecke@example.com', 'odalys.brennecke@example.com', '2025-12-26 07:36:49.075+00'),
	('buyer_pulf2jr0qe1peyw4inyk', 'other', '27 Tamarind Close', '27 tamarind close', '2025-12-26 07:36:49.075+00'),
	('buyer_pulf2jr0qe1peyw4inyk', 'other', '97205', '97205', '2025-12-26 07:36:49.075+00'),
	('buyer_txgguoc4tm40ddgca1lz', 'name', 'Odalys Brennecke', 'odalys brennecke', '2025-12-26 07:36:49.166+00'),
	('buyer_txgguoc4tm40ddgca1lz', 'email', '01440663@example.com', '01440663@example.com', '2025-12-26 07:36:49.166+00'),
	('buyer_txgguoc4tm40ddgca1lz', 'other', '27 Tamarind Close', '27 tamarind close', '2025-12-26 07:36:49.166+00'),
	('buyer_txgguoc4tm40ddgca1lz', 'other', '97205', '97205', '2025-12-26 07:36:49.166+00'),
	('buyer_33jcii5g5mm86dz64nwj', 'other', 'Marrowbone', 'marrowbone', '2025-12-26 07:36:49.555+00'),
	('buyer_33jcii5g5mm86dz64nwj', 'other', 'Marrowbone Ceramics Ltd', 'marrowbone ceramics ltd', '2025-12-26 07:36:49.58+00'),
	('buyer_33jcii5g5mm86dz64nwj', 'other', 'RC 5520 981', 'rc 5520 981', '2025-12-26 07:36:49.609+00'),
	('buyer_33jcii5g5mm86dz64nwj', 'other', '3 Saggar Lane, Stoke ST4 1AA, United Kingdom', '3 saggar lane, stoke st4 1aa, united kingdom', '2025-12-26 07:36:49.632+00'),
	('buyer_33jcii5g5mm86dz64nwj', 'other', 'GB33BUKB20201555555555', 'gb33bukb20201555555555', '2025-12-26 07:36:49.655+00');
INSERT INTO public.buyer_tokens VALUES
	('KbgF_frtW-xkpQxYMF6nbOmLumACxUSn9CJJOy0JiBI', 'buyer_pulf2jr0qe1peyw4inyk', '2025-12-26 07:36:46.888+00'),
	('TuydQFgUOmuZPFf9rDtd_01c4l1dzYDWgnsfHgwyfKM', 'buyer_txgguoc4tm40ddgca1lz', '2025-12-26 07:36:49.104+00'),
	('NmzpSefrN11_gLUl1uRbDfvxUh4wYZdl14hJlSMEap0', 'buyer_c13gh7iuacr0iwg2a4ud', '2025-12-26 07:36:49.358+00'),
	('ELfi_lSXZJdt8jsZ92V3jD8dCCThsHAStcXQdXvAr5Y', 'buyer_33jcii5g5mm86dz64nwj', '2025-12-26 07:36:49.511+00');
INSERT INTO public.buyers VALUES
	('buyer_pulf2jr0qe1peyw4inyk', false, '2025-12-26 07:36:46.886+00'),
	('buyer_txgguoc4tm40ddgca1lz', false, '2025-12-26 07:36:49.103+00'),
	('buyer_c13gh7iuacr0iwg2a4ud', false, '2025-12-26 07:36:49.357+00'),
	('buyer_33jcii5g5mm86dz64nwj', false, '2025-12-26 07:36:49.51+00');
INSERT INTO public.cart_lines OVERRIDING SYSTEM VALUE VALUES
	('buyer_pulf2jr0qe1peyw4inyk', 'var_kv1m3lqlzn7qdynpy0z6', 1, 2, 2450),
	('buyer_c13gh7iuacr0iwg2a4ud', 'var_rc08ch5ynxblnhi7a1q6', 3, 1, 3900);
INSERT INTO public.case_history OVERRIDING SYSTEM VALUE VALUES
	(1, 'case_e4k4ouopiqa17hwmcr4j', 'raised', NULL, '{"rule": "risk", "text": "Suspected fraud", "turn": 1}', 1, NULL, '2025-12-26 07:36:49.427+00'),
	(2, 'case_e4k4ouopiqa17hwmcr4j', 'hold_placed', NULL, '{"hold": "risk"}', 1, NULL, '2025-12-26 07:36:49.435+00');
INSERT INTO public.cases OVERRIDING SYSTEM VALUE VALUES
	('case_e4k4ouopiqa17hwmcr4j', 1, 'conv_s1f9v0moyrgyk60e5xt9', 'buyer_c13gh7iuacr0iwg2a4ud', NULL, 'Suspected fraud', 'risk', 1, 'open', 'urgent', 'risk', NULL, '{}', 1, 1, NULL, NULL, '2025-12-26 07:36:49.418+00', NULL, '2025-12-26 08:06:49.42+00', NULL, '2025-12-27 07:36:49.423+00', '2025-12-26 08:06:49.42+00', NULL, NULL, '2025-12-26 07:36:49.418+00', '2025-12-26 07:36:49.429+00');
INSERT INTO public.catalog_words VALUES
	('kettle'),
	('kettles'),
	('steel'),
	('copper'),
	('glass'),
	('apron'),
	('aprons'),
	('linen');
INSERT INTO public.conversation_decisions VALUES
	('conv_rwhrx3ciqw7ezlfyj797', 1, 1, 'search_products', NULL, 0, 1, 2, '{"scene": {"now": "2025-12-26T07:36:48.955Z", "seed": "iyoo9qxkzvqzjissu4bk", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 1, "intents": [{"name": "search_products", "confidence": 0.913}, {"name": "product_question", "confidence": 0.051}, {"name": "store_question", "confidence": 0.022}], "timings": {"decideMs": 27, "waitedMs": 8, "understandMs": 2007}, "trigger": {"bare": false, "kind": "words", "commands": [{"type": "search_products", "constraints": [{"facet": "topic", "value": "steel kettle"}]}]}, "attempts": 1, "commands": [{"type": "search_products", "constraints": [{"facet": "topic", "value": "steel kettle"}]}], "entities": [{"kind": "category", "value": "kettle"}], "discovery": null, "composition": [{"text": "Here''s what I found.", "facts": {"found": "1.1"}, "version": 1, "template": "search.results"}], "interpreter": {"name": "local", "version": "encoder-8fdcd4cbe5c4"}, "changedGoals": [{"id": "goal_iyoo9qxkzvqzjissu4bk0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"run": "1.1", "step": "results", "resume": {"type": "search_products", "constraints": []}, "references": ["prod_a17n19dlmc3tfaw88juu"]}}], "acceptedPatches": [{"op": "set", "path": "constraints"}, {"op": "set", "path": "search"}, {"op": "set", "path": "selected"}, {"op": "clear", "path": "cartLine"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:48.976+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 3, 1, 'add_to_cart', NULL, 1, 3, 4, '{"scene": {"now": "2025-12-26T07:36:49.011Z", "seed": "10a8pemf2khtu7tp1buq", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_iyoo9qxkzvqzjissu4bk0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"run": "1.1", "step": "results", "resume": {"type": "search_products", "constraints": []}, "references": ["prod_a17n19dlmc3tfaw88juu"]}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 1, "intents": [{"name": "add_to_cart", "confidence": 1}], "timings": {"decideMs": 22, "waitedMs": 2, "understandMs": 10}, "trigger": {"bare": false, "kind": "words", "commands": [{"type": "add_to_cart", "options": [], "product": {"index": 1}, "quantity": 2}]}, "attempts": 1, "commands": [{"type": "add_to_cart", "options": [], "product": {"index": 1}, "quantity": 2}], "entities": [{"kind": "reference", "value": 1}, {"kind": "quantity", "value": 2}], "discovery": null, "composition": [{"text": "Added 2 × Steel Kettle to your cart.", "facts": {"cart": "3.4"}, "version": 1, "template": "cart.added"}], "interpreter": {"name": "local", "version": "encoder-8fdcd4cbe5c4"}, "changedGoals": [{"id": "goal_iyoo9qxkzvqzjissu4bk0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.4", "step": "cart", "resume": {"type": "view_cart"}}}], "acceptedPatches": [{"op": "set", "path": "selected"}, {"op": "set", "path": "cartLine"}], "rejectedPatches": []}', '2025-12-26 07:36:49.031+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2025-12-26T07:36:49.050Z", "seed": "nthmb8tp8v9z36c0ubkp", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_iyoo9qxkzvqzjissu4bk0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.4", "step": "cart", "resume": {"type": "view_cart"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 5}, "engine": 1, "intents": [], "timings": {"decideMs": 6, "waitedMs": 1, "understandMs": 2}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_iyoo9qxkzvqzjissu4bk0", "key": "", "kind": "shopping", "label": "your shopping", "status": "paused", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.4", "step": "cart", "resume": {"type": "view_cart"}}}, {"id": "goal_nthmb8tp8v9z36c0ubkp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.056+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 7, 1, NULL, NULL, 5, 7, 8, '{"scene": {"now": "2025-12-26T07:36:49.072Z", "seed": "5zxq24f7re4ls2uqbdny", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_iyoo9qxkzvqzjissu4bk0", "key": "", "kind": "shopping", "label": "your shopping", "status": "paused", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.4", "step": "cart", "resume": {"type": "view_cart"}}}, {"id": "goal_nthmb8tp8v9z36c0ubkp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 1, "intents": [], "timings": {"decideMs": 23, "waitedMs": 2, "understandMs": 2}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "7.4", "proposal": "7.3"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_nthmb8tp8v9z36c0ubkp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 7, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2025-12-26 07:36:49.095+00'),
	('conv_m5klo9ffem1tygahs1c2', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2025-12-26T07:36:49.151Z", "seed": "ztustnmyeekc7skdvqiu", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 1, "intents": [], "timings": {"decideMs": 5, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_ztustnmyeekc7skdvqiu0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.155+00'),
	('conv_m5klo9ffem1tygahs1c2', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2025-12-26T07:36:49.165Z", "seed": "cd2qzc2ev69g6fy7c7k6", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ztustnmyeekc7skdvqiu0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 1, "intents": [], "timings": {"decideMs": 11, "waitedMs": 2, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "3.4", "proposal": "3.3"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_ztustnmyeekc7skdvqiu0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2025-12-26 07:36:49.175+00'),
	('conv_m5klo9ffem1tygahs1c2', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2025-12-26T07:36:49.192Z", "seed": "lp8yv24b4d3l2r0b9h9s", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ztustnmyeekc7skdvqiu0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "place_order", "actionId": "order_58xdcsgomarn5f5qvu2w"}], "session": 1, "position": 5}, "engine": 1, "intents": [], "timings": {"decideMs": 57, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Thank you! Your order 10001 is placed. I''ll tell you here when it ships.", "facts": {"order": "5.2"}, "version": 1, "template": "checkout.placed"}, {"text": "", "facts": {"lapses": "5.3"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_ztustnmyeekc7skdvqiu0", "key": "", "kind": "checkout", "label": "your checkout", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "checkout"}, {"op": "clear", "path": "cartLine"}, {"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.249+00'),
	('conv_m5klo9ffem1tygahs1c2', 7, 1, NULL, NULL, 5, 7, 8, '{"scene": {"now": "2025-12-26T07:36:49.345Z", "seed": "r2uox6hte57mjic2scwk", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 1, "intents": [], "timings": {"decideMs": 7, "waitedMs": 10, "understandMs": 1}, "trigger": {"kind": "signal", "signal": {"type": "order_paid", "orderId": "ord_0i561q7uqy0cmxoqyqp5"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "We''ve received your payment of $18.00 for order 10001. Thank you!", "facts": {"order": "7.1"}, "version": 1, "template": "news.paid"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2025-12-26 07:36:49.351+00'),
	('conv_s1f9v0moyrgyk60e5xt9', 1, 1, 'risk', NULL, 0, 1, 3, '{"scene": {"now": "2025-12-26T07:36:49.413Z", "seed": "stw5ihyn8g9riuipavaq", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 1, "intents": [{"name": "risk", "confidence": 1}], "timings": {"decideMs": 37, "waitedMs": 1, "understandMs": 32}, "trigger": {"bare": false, "kind": "words", "commands": [{"kind": "fraud", "type": "risk", "confidence": 1}]}, "attempts": 1, "commands": [{"kind": "fraud", "type": "risk", "confidence": 1}], "entities": [], "discovery": null, "composition": [{"text": "I''ve paused this chat so that a member of our team can look into this personally. They''ll reply here.\n\nYou can keep writing: your messages are saved and go straight to them. Until they''re done I can''t place, change or cancel anything.", "facts": {"team": "1.2"}, "version": 1, "template": "support.chat_paused"}], "interpreter": {"name": "local", "version": "encoder-8fdcd4cbe5c4"}, "changedGoals": [{"id": "goal_stw5ihyn8g9riuipavaq0", "key": "", "kind": "support", "label": "talking to our team", "status": "blocked", "offered": false, "blockers": [{"code": "hold", "detail": "Waiting for an administrator to release the hold"}], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "on_hold", "resume": {"type": "help"}}}], "acceptedPatches": [{"op": "set", "path": "toldOfHold"}, {"op": "clear", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.449+00'),
	('conv_s1f9v0moyrgyk60e5xt9', 2, 1, NULL, NULL, 1, 1, NULL, '{"scene": {"now": "2025-12-26T07:36:49.464Z", "seed": "qp4grt9gnu85s5mpnbp0", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_stw5ihyn8g9riuipavaq0", "key": "", "kind": "support", "label": "talking to our team", "status": "blocked", "offered": false, "blockers": [{"code": "hold", "detail": "Waiting for an administrator to release the hold"}], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "on_hold", "resume": {"type": "help"}}}], "paused": {"hold": "risk", "caseId": "case_e4k4ouopiqa17hwmcr4j", "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 2}, "engine": 1, "intents": [], "timings": {"decideMs": 2, "waitedMs": 20, "understandMs": 4}, "trigger": {"kind": "signal", "signal": {"type": "hold_placed", "caseId": "case_e4k4ouopiqa17hwmcr4j"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [], "interpreter": null, "changedGoals": [], "acceptedPatches": [], "rejectedPatches": []}', '2025-12-26 07:36:49.465+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2025-12-26T07:36:49.520Z", "seed": "t7njjyfs660owu1rqxbi", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 1, "intents": [], "timings": {"decideMs": 9, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "seller_sign_in", "email": "827a9fd7@sellers.example"}]}, "attempts": 1, "commands": [{"type": "seller_sign_in", "email": "827a9fd7@sellers.example"}], "entities": [], "discovery": null, "composition": [{"text": "If that address belongs to one of our sellers, a 6-digit code is on its way to it. Type the code here.", "facts": {"sent": "1.2"}, "version": 1, "template": "seller.code_sent"}], "interpreter": null, "changedGoals": [{"id": "goal_t7njjyfs660owu1rqxbi0", "key": "", "kind": "seller_sign_in", "label": "signing in as a seller", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "code", "resume": {"type": "seller_code"}}}], "acceptedPatches": [{"op": "set", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.529+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2025-12-26T07:36:49.540Z", "seed": "tj2e2k59rxtp5hjjvhqp", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_t7njjyfs660owu1rqxbi0", "key": "", "kind": "seller_sign_in", "label": "signing in as a seller", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "code", "resume": {"type": "seller_code"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 1, "intents": [], "timings": {"decideMs": 23, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"code": "933274", "type": "seller_code"}]}, "attempts": 1, "commands": [{"code": "933274", "type": "seller_code"}, {"type": "seller_home"}], "entities": [], "discovery": null, "composition": [{"text": "You''re signed in as Marrowbone.", "facts": {"seller": "3.3"}, "version": 1, "template": "seller.signed_in"}, {"text": "You can start on drafts now. To publish and be paid, verify your business. What would you like to do?", "facts": {"seller": "3.4"}, "version": 1, "template": "seller.menu"}], "interpreter": null, "changedGoals": [{"id": "goal_t7njjyfs660owu1rqxbi0", "key": "", "kind": "seller_sign_in", "label": "signing in as a seller", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "code", "resume": {"type": "seller_code"}}}], "acceptedPatches": [{"op": "clear", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.562+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2025-12-26T07:36:49.571Z", "seed": "ip8fc4i9v4d2jmrk6p5c", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 5}, "engine": 1, "intents": [], "timings": {"decideMs": 18, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Verification, step 2 of 4. What''s its company registration or tax number?", "facts": {}, "version": 1, "template": "seller.ask_detail"}], "interpreter": null, "changedGoals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "registration", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.589+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 7, 1, NULL, NULL, 5, 7, 8, '{"scene": {"now": "2025-12-26T07:36:49.602Z", "seed": "80p5j2xfje5x9sr4vpdr", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "registration", "resume": {"type": "seller_verification"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 1, "intents": [], "timings": {"decideMs": 14, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "registration", "businessDetail": "RC 5520 981"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "registration", "businessDetail": "RC 5520 981"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Verification, step 3 of 4. What''s its full address?", "facts": {}, "version": 1, "template": "seller.ask_detail"}], "interpreter": null, "changedGoals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 7, "checkpoint": {"step": "address", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2025-12-26 07:36:49.615+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 9, 1, NULL, NULL, 7, 9, 10, '{"scene": {"now": "2025-12-26T07:36:49.626Z", "seed": "md3rrrct9a1w19anrg59", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 7, "checkpoint": {"step": "address", "resume": {"type": "seller_verification"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 9}, "engine": 1, "intents": [], "timings": {"decideMs": 14, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Verification, step 4 of 4. Which account should payouts go to? An IBAN, or a bank name and account number, but never a card number.", "facts": {}, "version": 1, "template": "seller.ask_detail"}], "interpreter": null, "changedGoals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 9, "checkpoint": {"step": "account", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2025-12-26 07:36:49.64+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 11, 1, NULL, NULL, 9, 11, 12, '{"scene": {"now": "2025-12-26T07:36:49.649Z", "seed": "y8ck0hm3hqfl3ynnibyk", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 9, "checkpoint": {"step": "account", "resume": {"type": "seller_verification"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 11}, "engine": 1, "intents": [], "timings": {"decideMs": 13, "waitedMs": 2, "understandMs": 2}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "account", "businessDetail": "GB33BUKB20201555555555"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "account", "businessDetail": "GB33BUKB20201555555555"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "That''s everything. Nothing goes to our team until you submit it.\nLegal name: Marrowbone Ceramics Ltd\nRegistration number: RC 5520 981\nBusiness address: 3 Saggar Lane, Stoke ST4 1AA, United Kingdom\nPayout account: GB33BUKB20201555555555", "facts": {"view": "11.4"}, "version": 1, "template": "seller.verification"}], "interpreter": null, "changedGoals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 11, "checkpoint": {"step": "review", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2025-12-26 07:36:49.661+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 13, 1, NULL, NULL, 11, 13, 14, '{"scene": {"now": "2025-12-26T07:36:49.670Z", "seed": "cni1s0qgto37s2ua29ei", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 11, "checkpoint": {"step": "review", "resume": {"type": "seller_verification"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 13}, "engine": 1, "intents": [], "timings": {"decideMs": 10, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "seller_submit_verification"}]}, "attempts": 1, "commands": [{"type": "seller_submit_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Check this, then tap “Submit for review”.", "facts": {"proposal": "13.3"}, "version": 1, "template": "seller.confirm"}], "interpreter": null, "changedGoals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "confirm", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "clear", "path": "question"}], "rejectedPatches": []}', '2025-12-26 07:36:49.679+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 15, 1, NULL, NULL, 13, 15, 16, '{"scene": {"now": "2025-12-26T07:36:49.696Z", "seed": "7sevkgj7d1x4qv3cklch", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "confirm", "resume": {"type": "seller_verification"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "submit_verification", "actionId": "verify_mz2uslm51f65m13djjid"}], "session": 1, "position": 15}, "engine": 1, "intents": [], "timings": {"decideMs": 16, "waitedMs": 2, "understandMs": 1}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Your details have gone to our team. I''ll tell you the outcome here, and you''ll get an email too.", "facts": {"outcome": "15.1"}, "version": 1, "template": "seller.verification_submitted"}, {"text": "", "facts": {"lapses": "15.2"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_ip8fc4i9v4d2jmrk6p5c0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 15, "checkpoint": {"step": "confirm", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.711+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 17, 1, NULL, NULL, 15, 17, 18, '{"scene": {"now": "2025-12-26T07:36:49.764Z", "seed": "t2doamar5v838df24grj", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 17}, "engine": 1, "intents": [], "timings": {"decideMs": 30, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"name": "vase", "type": "seller_new_draft"}]}, "attempts": 1, "commands": [{"name": "vase", "type": "seller_new_draft"}, {"type": "seller_edit_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}], "entities": [], "discovery": null, "composition": [{"text": "What title should buyers see for your vase?", "facts": {"draft": "17.5"}, "version": 1, "template": "seller.ask_draft_field"}], "interpreter": null, "changedGoals": [{"id": "goal_t2doamar5v838df24grj0", "key": "draft_rnovuah21en4v43bpmyd", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 17, "checkpoint": {"step": "title", "resume": {"type": "seller_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}}}], "acceptedPatches": [{"op": "set", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2025-12-26 07:36:49.79+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 19, 1, NULL, NULL, 17, 19, 20, '{"scene": {"now": "2025-12-26T07:36:49.800Z", "seed": "om3zqp08f8jicfk9rdlx", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_t2doamar5v838df24grj0", "key": "draft_rnovuah21en4v43bpmyd", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 17, "checkpoint": {"step": "title", "resume": {"type": "seller_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 19}, "engine": 1, "intents": [], "timings": {"decideMs": 17, "waitedMs": 1, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"name": "vase", "type": "seller_edit_draft", "price": "40", "title": "Ash Glaze Vase"}]}, "attempts": 1, "commands": [{"name": "vase", "type": "seller_edit_draft", "price": "40", "title": "Ash Glaze Vase"}], "entities": [], "discovery": null, "composition": [{"text": "Does it come in sizes or colours? List them like this: “Size: S, M, L; Colour: red, blue”.", "facts": {"draft": "19.4"}, "version": 1, "template": "seller.ask_draft_field"}], "interpreter": null, "changedGoals": [{"id": "goal_t2doamar5v838df24grj0", "key": "draft_rnovuah21en4v43bpmyd", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 19, "checkpoint": {"step": "options", "resume": {"type": "seller_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2025-12-26 07:36:49.817+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 21, 1, NULL, NULL, 19, 19, 22, '{"scene": {"now": "2025-12-26T07:36:49.835Z", "seed": "yh9l9lz4zqgd7h3yxtk2", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_t2doamar5v838df24grj0", "key": "draft_rnovuah21en4v43bpmyd", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 19, "checkpoint": {"step": "options", "resume": {"type": "seller_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}}}], "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 21}, "engine": 1, "intents": [], "timings": {"decideMs": 3, "waitedMs": 7, "understandMs": 1}, "trigger": {"kind": "signal", "signal": {"type": "verification_reviewed", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Good news: your business is verified.", "facts": {"news": "21.1"}, "version": 1, "template": "seller.verification_reviewed"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [], "rejectedPatches": []}', '2025-12-26 07:36:49.837+00');
INSERT INTO public.conversation_goals VALUES
	('goal_iyoo9qxkzvqzjissu4bk0', 'conv_rwhrx3ciqw7ezlfyj797', 'shopping', '', 'paused', NULL, 'your shopping', '{"run": "3.4", "step": "cart", "resume": {"type": "view_cart"}}', '[]', false, 1, 3, '2025-12-26 07:36:48.976+00', '2025-12-26 07:36:49.056+00'),
	('goal_nthmb8tp8v9z36c0ubkp0', 'conv_rwhrx3ciqw7ezlfyj797', 'checkout', '', 'active', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 5, 7, '2025-12-26 07:36:49.056+00', '2025-12-26 07:36:49.095+00'),
	('goal_ztustnmyeekc7skdvqiu0', 'conv_m5klo9ffem1tygahs1c2', 'checkout', '', 'completed', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 1, 5, '2025-12-26 07:36:49.155+00', '2025-12-26 07:36:49.249+00'),
	('goal_stw5ihyn8g9riuipavaq0', 'conv_s1f9v0moyrgyk60e5xt9', 'support', '', 'blocked', NULL, 'talking to our team', '{"step": "on_hold", "resume": {"type": "help"}}', '[{"code": "hold", "detail": "Waiting for an administrator to release the hold"}]', false, 1, 1, '2025-12-26 07:36:49.449+00', '2025-12-26 07:36:49.449+00'),
	('goal_t7njjyfs660owu1rqxbi0', 'conv_dhfdqhzi2fd0wyutca6j', 'seller_sign_in', '', 'completed', NULL, 'signing in as a seller', '{"step": "code", "resume": {"type": "seller_code"}}', '[]', false, 1, 3, '2025-12-26 07:36:49.529+00', '2025-12-26 07:36:49.562+00'),
	('goal_ip8fc4i9v4d2jmrk6p5c0', 'conv_dhfdqhzi2fd0wyutca6j', 'seller_verification', '', 'completed', NULL, 'verifying your business', '{"step": "confirm", "resume": {"type": "seller_verification"}}', '[]', false, 5, 15, '2025-12-26 07:36:49.589+00', '2025-12-26 07:36:49.711+00'),
	('goal_t2doamar5v838df24grj0', 'conv_dhfdqhzi2fd0wyutca6j', 'product_draft', 'draft_rnovuah21en4v43bpmyd', 'active', NULL, 'your vase draft', '{"step": "options", "resume": {"type": "seller_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}}', '[]', false, 17, 19, '2025-12-26 07:36:49.79+00', '2025-12-26 07:36:49.817+00');
INSERT INTO public.conversation_states VALUES
	('conv_rwhrx3ciqw7ezlfyj797', 1, '{"order": null, "search": {"at": "2025-12-26T07:36:48.955Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_a17n19dlmc3tfaw88juu"]}, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2025-12-26T07:36:48.955Z", "options": [], "session": 1, "productId": "prod_a17n19dlmc3tfaw88juu"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_iyoo9qxkzvqzjissu4bk0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_rwhrx3ciqw7ezlfyj797', 3, '{"order": null, "search": {"at": "2025-12-26T07:36:48.955Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_a17n19dlmc3tfaw88juu"]}, "version": 1, "cartLine": {"at": "2025-12-26T07:36:49.011Z", "session": 1, "variantId": "var_kv1m3lqlzn7qdynpy0z6"}, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2025-12-26T07:36:49.011Z", "options": [], "session": 1, "productId": "prod_a17n19dlmc3tfaw88juu"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_iyoo9qxkzvqzjissu4bk0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_rwhrx3ciqw7ezlfyj797', 5, '{"order": null, "search": {"at": "2025-12-26T07:36:48.955Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_a17n19dlmc3tfaw88juu"]}, "version": 1, "cartLine": {"at": "2025-12-26T07:36:49.011Z", "session": 1, "variantId": "var_kv1m3lqlzn7qdynpy0z6"}, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2025-12-26T07:36:49.011Z", "options": [], "session": 1, "productId": "prod_a17n19dlmc3tfaw88juu"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_nthmb8tp8v9z36c0ubkp0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_rwhrx3ciqw7ezlfyj797', 7, '{"order": null, "search": {"at": "2025-12-26T07:36:48.955Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_a17n19dlmc3tfaw88juu"]}, "version": 1, "cartLine": {"at": "2025-12-26T07:36:49.011Z", "session": 1, "variantId": "var_kv1m3lqlzn7qdynpy0z6"}, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2025-12-26T07:36:49.011Z", "options": [], "session": 1, "productId": "prod_a17n19dlmc3tfaw88juu"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_nthmb8tp8v9z36c0ubkp0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_m5klo9ffem1tygahs1c2', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ztustnmyeekc7skdvqiu0"], "constraints": []}'),
	('conv_m5klo9ffem1tygahs1c2', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ztustnmyeekc7skdvqiu0"], "constraints": []}'),
	('conv_m5klo9ffem1tygahs1c2', 5, '{"order": {"at": "2025-12-26T07:36:49.192Z", "number": "10001", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_m5klo9ffem1tygahs1c2', 7, '{"order": {"at": "2025-12-26T07:36:49.345Z", "number": "10001", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_s1f9v0moyrgyk60e5xt9', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": true, "activeGoals": ["goal_stw5ihyn8g9riuipavaq0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "code", "command": {"type": "seller_code"}, "expects": "code"}, "topic": "seller_code", "askedAt": 1}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_t7njjyfs660owu1rqxbi0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 5, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "businessDetail", "command": {"type": "seller_business", "field": "registration"}, "expects": "text"}, "topic": "seller_businessDetail", "askedAt": 5}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ip8fc4i9v4d2jmrk6p5c0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 7, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "businessDetail", "command": {"type": "seller_business", "field": "address"}, "expects": "text"}, "topic": "seller_businessDetail", "askedAt": 7}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ip8fc4i9v4d2jmrk6p5c0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 9, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "businessDetail", "command": {"type": "seller_business", "field": "account"}, "expects": "text"}, "topic": "seller_businessDetail", "askedAt": 9}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ip8fc4i9v4d2jmrk6p5c0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 11, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"yes": {"type": "seller_submit_verification"}, "topic": "seller_submit", "askedAt": 11}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ip8fc4i9v4d2jmrk6p5c0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 13, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ip8fc4i9v4d2jmrk6p5c0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 15, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 17, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "title", "command": {"type": "seller_edit_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}, "expects": "text"}, "topic": "seller_title", "askedAt": 17}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_t2doamar5v838df24grj0"], "constraints": []}'),
	('conv_dhfdqhzi2fd0wyutca6j', 19, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"no": {"type": "seller_edit_draft", "draftId": "draft_rnovuah21en4v43bpmyd", "options": ""}, "fill": {"field": "options", "command": {"type": "seller_edit_draft", "draftId": "draft_rnovuah21en4v43bpmyd"}, "expects": "text"}, "topic": "seller_options", "askedAt": 19}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_t2doamar5v838df24grj0"], "constraints": []}');
INSERT INTO public.conversation_tool_runs VALUES
	('conv_rwhrx3ciqw7ezlfyj797', 1, 1, 'goal_iyoo9qxkzvqzjissu4bk0', 'search_products', 'completed', '{"input": {"sort": "relevance", "text": "steel kettle", "limit": 6, "offset": 0, "options": [], "exclusions": []}, "output": {"more": false, "items": [{"title": "Steel Kettle", "inStock": true, "currency": "USD", "imageUrl": null, "productId": "prod_a17n19dlmc3tfaw88juu", "priceMinor": 2450, "priceVaries": false, "compareAtMinor": null}], "match": "exact", "currency": "USD"}}', false, 13.3),
	('conv_rwhrx3ciqw7ezlfyj797', 3, 1, 'goal_iyoo9qxkzvqzjissu4bk0', 'choose_variant', 'completed', '{"input": {"options": [], "preferred": [], "productId": "prod_a17n19dlmc3tfaw88juu"}, "output": {"stock": 500, "title": "Steel Kettle", "chosen": [], "outcome": "chosen", "product": {"brand": null, "title": "Steel Kettle", "inStock": true, "options": [], "category": "Kettles", "currency": "USD", "imageUrl": null, "productId": "prod_a17n19dlmc3tfaw88juu", "priceMinor": 2450, "priceVaries": false, "compareAtMinor": null}, "variantId": "var_kv1m3lqlzn7qdynpy0z6"}}', false, 2.9),
	('conv_rwhrx3ciqw7ezlfyj797', 3, 2, 'goal_iyoo9qxkzvqzjissu4bk0', 'list_cart_lines', 'completed', '{"input": null, "output": []}', false, 2.1),
	('conv_rwhrx3ciqw7ezlfyj797', 3, 3, 'goal_iyoo9qxkzvqzjissu4bk0', 'set_cart_line', 'completed', '{"input": {"quantity": 2, "variantId": "var_kv1m3lqlzn7qdynpy0z6"}, "output": {"ok": true, "value": null}}', false, 4.1),
	('conv_rwhrx3ciqw7ezlfyj797', 3, 4, 'goal_iyoo9qxkzvqzjissu4bk0', 'show_cart', 'completed', '{"input": null, "output": {"lines": [{"sku": "KETTLE", "stock": 500, "title": "Steel Kettle", "options": [], "imageUrl": null, "quantity": 2, "sellable": true, "productId": "prod_a17n19dlmc3tfaw88juu", "unitMinor": 2450, "variantId": "var_kv1m3lqlzn7qdynpy0z6", "seenUnitMinor": 2450}], "currency": "USD", "totalMinor": 4900}}', false, 1),
	('conv_rwhrx3ciqw7ezlfyj797', 5, 1, 'goal_nthmb8tp8v9z36c0ubkp0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.9),
	('conv_rwhrx3ciqw7ezlfyj797', 5, 2, 'goal_nthmb8tp8v9z36c0ubkp0', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 2.9),
	('conv_rwhrx3ciqw7ezlfyj797', 7, 1, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}, "output": null}', false, 3.1),
	('conv_rwhrx3ciqw7ezlfyj797', 7, 2, 'goal_nthmb8tp8v9z36c0ubkp0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 2.6),
	('conv_rwhrx3ciqw7ezlfyj797', 7, 3, 'goal_nthmb8tp8v9z36c0ubkp0', 'propose_action', 'planned', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "2d41b9c15100c9d7dad3a8e55136145624d5d33a392d466a2b4b62af4ef44c15", "summary": {"lines": [{"label": "Steel Kettle", "quantity": 2, "amountMinor": 4900}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 4900}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "odalys.brennecke@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 4900, "confirmLabel": "Place order"}, "actionId": "order_346usdcx3cgrqyr4cmcg", "expiresAt": "2025-12-26T07:51:49.088Z"}}}', false, 9.5),
	('conv_rwhrx3ciqw7ezlfyj797', 7, 4, 'goal_nthmb8tp8v9z36c0ubkp0', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 1.9),
	('conv_m5klo9ffem1tygahs1c2', 1, 1, 'goal_ztustnmyeekc7skdvqiu0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.5),
	('conv_m5klo9ffem1tygahs1c2', 1, 2, 'goal_ztustnmyeekc7skdvqiu0', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 1.6),
	('conv_m5klo9ffem1tygahs1c2', 3, 1, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}, "output": null}', false, 1.5),
	('conv_m5klo9ffem1tygahs1c2', 3, 2, 'goal_ztustnmyeekc7skdvqiu0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.6),
	('conv_m5klo9ffem1tygahs1c2', 3, 3, 'goal_ztustnmyeekc7skdvqiu0', 'propose_action', 'planned', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "4edc5b4c238d24c824430c8f9fc097b8878376972cdaa45ebad047c0ba02c4fd", "summary": {"lines": [{"label": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 1800}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "01440663@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 1800, "confirmLabel": "Place order"}, "actionId": "order_58xdcsgomarn5f5qvu2w", "expiresAt": "2025-12-26T07:51:49.171Z"}}}', false, 3.8),
	('conv_m5klo9ffem1tygahs1c2', 3, 4, 'goal_ztustnmyeekc7skdvqiu0', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 0.6),
	('conv_dhfdqhzi2fd0wyutca6j', 9, 3, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.2),
	('conv_m5klo9ffem1tygahs1c2', 5, 1, 'goal_ztustnmyeekc7skdvqiu0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "place_order", "outcome": {"orderId": "ord_0i561q7uqy0cmxoqyqp5", "orderNumber": "10001"}, "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}, "verdict": "completed", "actionId": "order_58xdcsgomarn5f5qvu2w", "repeated": false}}', false, 43.7),
	('conv_m5klo9ffem1tygahs1c2', 5, 2, 'goal_ztustnmyeekc7skdvqiu0', 'read_order', 'completed', '{"input": {"number": "10001"}, "output": {"id": "ord_0i561q7uqy0cmxoqyqp5", "lines": [{"id": "line_j3l1lto434pbjb6dr05o", "title": "Linen Apron", "quantity": 1, "amountMinor": 1800, "refundableQuantity": 1}], "number": "10001", "readAt": "2025-12-26T07:36:49.244Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2025-12-26T07:36:49.202Z", "statusAt": "2025-12-26T07:36:49.202Z", "taxLabel": "Tax", "taxMinor": 0, "reportedAt": null, "totalMinor": 1800, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "shippingMinor": 0, "subtotalMinor": 1800, "shippingMethod": "Standard", "paymentStatusAt": "2025-12-26T07:36:49.202Z", "shippingEstimate": ""}}', false, 7.1),
	('conv_m5klo9ffem1tygahs1c2', 5, 3, NULL, 'recheck_actions', 'completed', '{"input": {"actionIds": ["order_58xdcsgomarn5f5qvu2w"]}, "output": [{"kind": "place_order", "status": "completed", "actionId": "order_58xdcsgomarn5f5qvu2w"}]}', false, 2.2),
	('conv_m5klo9ffem1tygahs1c2', 7, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_0i561q7uqy0cmxoqyqp5"}, "output": {"id": "ord_0i561q7uqy0cmxoqyqp5", "lines": [{"id": "line_j3l1lto434pbjb6dr05o", "title": "Linen Apron", "quantity": 1, "amountMinor": 1800, "refundableQuantity": 1}], "number": "10001", "readAt": "2025-12-26T07:36:49.350Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2025-12-26T07:36:49.202Z", "statusAt": "2025-12-26T07:36:49.202Z", "taxLabel": "Tax", "taxMinor": 0, "reportedAt": null, "totalMinor": 1800, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 1800, "shippingMethod": "Standard", "paymentStatusAt": "2025-12-26T07:36:49.306Z", "shippingEstimate": ""}}', false, 4.6),
	('conv_s1f9v0moyrgyk60e5xt9', 1, 1, 'goal_stw5ihyn8g9riuipavaq0', 'read_escalation_rules', 'completed', '{"input": null, "output": {"holdConfidence": 0.8, "unhelpfulTurns": 3, "urgentConfidence": 0.35}}', false, 0.1),
	('conv_s1f9v0moyrgyk60e5xt9', 1, 2, 'goal_stw5ihyn8g9riuipavaq0', 'open_case', 'completed', '{"input": {"hold": "risk", "rule": "risk", "title": "Suspected fraud"}, "output": {"team": {"reach": "ask", "backAt": null, "timeZone": "UTC"}, "caseId": "case_e4k4ouopiqa17hwmcr4j", "opened": true}}', false, 33.7),
	('conv_dhfdqhzi2fd0wyutca6j', 1, 1, 'goal_t7njjyfs660owu1rqxbi0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_out"}}', false, 2.2),
	('conv_dhfdqhzi2fd0wyutca6j', 1, 2, 'goal_t7njjyfs660owu1rqxbi0', 'send_seller_code', 'deferred', '{"input": {"email": "827a9fd7@sellers.example"}, "output": {"ok": true, "value": null}}', false, 3.6),
	('conv_dhfdqhzi2fd0wyutca6j', 3, 1, 'goal_t7njjyfs660owu1rqxbi0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_out"}}', false, 4.4),
	('conv_dhfdqhzi2fd0wyutca6j', 3, 2, 'goal_t7njjyfs660owu1rqxbi0', 'check_seller_code', 'completed', '{"input": {"secret": "933274"}, "output": {"outcome": "proven"}}', false, 11.4),
	('conv_dhfdqhzi2fd0wyutca6j', 3, 3, 'goal_t7njjyfs660owu1rqxbi0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 1.6),
	('conv_dhfdqhzi2fd0wyutca6j', 3, 4, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.5),
	('conv_dhfdqhzi2fd0wyutca6j', 5, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.9),
	('conv_dhfdqhzi2fd0wyutca6j', 5, 2, NULL, 'save_business_detail', 'completed', '{"input": {"field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}, "output": {"ok": true, "value": null}}', false, 6.7),
	('conv_dhfdqhzi2fd0wyutca6j', 5, 3, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.4),
	('conv_dhfdqhzi2fd0wyutca6j', 5, 4, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"legalName": "Marrowbone Ceramics Ltd"}, "suspended": false}}', false, 2.9),
	('conv_dhfdqhzi2fd0wyutca6j', 7, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.6),
	('conv_dhfdqhzi2fd0wyutca6j', 7, 2, NULL, 'save_business_detail', 'completed', '{"input": {"field": "registration", "businessDetail": "RC 5520 981"}, "output": {"ok": true, "value": null}}', false, 4.6),
	('conv_dhfdqhzi2fd0wyutca6j', 7, 3, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 1.8),
	('conv_dhfdqhzi2fd0wyutca6j', 7, 4, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 1.6),
	('conv_dhfdqhzi2fd0wyutca6j', 9, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.3),
	('conv_dhfdqhzi2fd0wyutca6j', 9, 2, NULL, 'save_business_detail', 'completed', '{"input": {"field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}, "output": {"ok": true, "value": null}}', false, 4.8),
	('conv_dhfdqhzi2fd0wyutca6j', 9, 4, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 1.7),
	('conv_dhfdqhzi2fd0wyutca6j', 11, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 3.1),
	('conv_dhfdqhzi2fd0wyutca6j', 11, 2, NULL, 'save_business_detail', 'completed', '{"input": {"field": "account", "businessDetail": "GB33BUKB20201555555555"}, "output": {"ok": true, "value": null}}', false, 4),
	('conv_dhfdqhzi2fd0wyutca6j', 11, 3, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 1.5),
	('conv_dhfdqhzi2fd0wyutca6j', 11, 4, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 1.5),
	('conv_dhfdqhzi2fd0wyutca6j', 13, 1, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 1.8),
	('conv_dhfdqhzi2fd0wyutca6j', 13, 2, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 1.6),
	('conv_dhfdqhzi2fd0wyutca6j', 13, 3, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'propose_action', 'planned', '{"input": {"kind": "submit_verification", "request": {"sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}}, "output": {"ok": true, "value": {"kind": "submit_verification", "digest": "68a9143b7a44f8b23ea3b7eaeefce7b5f0683894f08db1e1dca2a00a8298088a", "summary": {"lines": [], "title": "Submit your business for review", "amounts": [], "details": [{"label": "Legal name", "value": "Marrowbone Ceramics Ltd", "personal": true}, {"label": "Registration number", "value": "RC 5520 981", "personal": true}, {"label": "Business address", "value": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "personal": true}, {"label": "Payout account", "value": "GB33BUKB20201555555555", "personal": true}], "currency": "USD", "totalMinor": null, "confirmLabel": "Submit for review"}, "actionId": "verify_mz2uslm51f65m13djjid", "expiresAt": "2025-12-26T07:51:49.676Z"}}}', false, 4.2),
	('conv_dhfdqhzi2fd0wyutca6j', 15, 1, 'goal_ip8fc4i9v4d2jmrk6p5c0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "submit_verification", "outcome": {"sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}, "request": {"sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}, "verdict": "completed", "actionId": "verify_mz2uslm51f65m13djjid", "repeated": false}}', false, 11),
	('conv_dhfdqhzi2fd0wyutca6j', 15, 2, NULL, 'recheck_actions', 'completed', '{"input": {"actionIds": ["verify_mz2uslm51f65m13djjid"]}, "output": [{"kind": "submit_verification", "status": "completed", "actionId": "verify_mz2uslm51f65m13djjid"}]}', false, 2.3),
	('conv_dhfdqhzi2fd0wyutca6j', 17, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.2),
	('conv_dhfdqhzi2fd0wyutca6j', 17, 2, NULL, 'start_draft', 'completed', '{"input": {"name": "vase"}, "output": {"ok": true, "value": {"draftId": "draft_rnovuah21en4v43bpmyd"}}}', false, 7.2),
	('conv_dhfdqhzi2fd0wyutca6j', 17, 3, 'goal_t2doamar5v838df24grj0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 1.8),
	('conv_dhfdqhzi2fd0wyutca6j', 17, 4, 'goal_t2doamar5v838df24grj0', 'edit_draft', 'completed', '{"input": {"draftId": "draft_rnovuah21en4v43bpmyd"}, "output": {"ok": true, "value": {"fault": null}}}', false, 8),
	('conv_dhfdqhzi2fd0wyutca6j', 17, 5, 'goal_t2doamar5v838df24grj0', 'read_draft', 'completed', '{"input": {"draftId": "draft_rnovuah21en4v43bpmyd"}, "output": {"ok": true, "value": {"name": "vase", "stock": null, "title": null, "draftId": "draft_rnovuah21en4v43bpmyd", "options": null, "photoId": null, "currency": "USD", "priceMinor": null, "description": "", "photoIsHere": false}}}', false, 3),
	('conv_dhfdqhzi2fd0wyutca6j', 19, 1, 'goal_t2doamar5v838df24grj0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9", "suspended": false}}}', false, 2.3),
	('conv_dhfdqhzi2fd0wyutca6j', 19, 2, 'goal_t2doamar5v838df24grj0', 'list_drafts', 'completed', '{"input": null, "output": [{"name": "vase", "ready": false, "title": null, "draftId": "draft_rnovuah21en4v43bpmyd"}]}', false, 4.8),
	('conv_dhfdqhzi2fd0wyutca6j', 19, 3, 'goal_t2doamar5v838df24grj0', 'edit_draft', 'completed', '{"input": {"price": "40", "title": "Ash Glaze Vase", "draftId": "draft_rnovuah21en4v43bpmyd"}, "output": {"ok": true, "value": {"fault": null}}}', false, 6.2),
	('conv_dhfdqhzi2fd0wyutca6j', 19, 4, 'goal_t2doamar5v838df24grj0', 'read_draft', 'completed', '{"input": {"draftId": "draft_rnovuah21en4v43bpmyd"}, "output": {"ok": true, "value": {"name": "vase", "stock": null, "title": "Ash Glaze Vase", "draftId": "draft_rnovuah21en4v43bpmyd", "options": null, "photoId": null, "currency": "USD", "priceMinor": 4000, "description": "", "photoIsHere": false}}}', false, 2.4),
	('conv_dhfdqhzi2fd0wyutca6j', 21, 1, NULL, 'read_review_news', 'completed', '{"input": {"sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}, "output": {"note": null, "status": "verified"}}', false, 0.8);
INSERT INTO public.conversations VALUES
	('conv_rwhrx3ciqw7ezlfyj797', 'buyer_pulf2jr0qe1peyw4inyk', 'web', 8, 7, 7, 0, 0, 1, false, NULL, NULL, 0, '2025-12-26 07:36:49.067+00', '2025-12-26 07:36:46.89+00'),
	('conv_m5klo9ffem1tygahs1c2', 'buyer_txgguoc4tm40ddgca1lz', 'web', 8, 7, 7, 0, 0, 1, false, NULL, NULL, 0, '2025-12-26 07:36:49.333+00', '2025-12-26 07:36:49.105+00'),
	('conv_s1f9v0moyrgyk60e5xt9', 'buyer_c13gh7iuacr0iwg2a4ud', 'web', 3, 2, 2, 0, 2, 1, true, NULL, NULL, 0, '2025-12-26 07:36:49.438+00', '2025-12-26 07:36:49.359+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 'buyer_33jcii5g5mm86dz64nwj', 'web', 22, 21, 21, 0, 0, 1, false, NULL, NULL, 0, '2025-12-26 07:36:49.826+00', '2025-12-26 07:36:49.512+00');
INSERT INTO public.email_codes OVERRIDING SYSTEM VALUE VALUES
	(1, 'conv_dhfdqhzi2fd0wyutca6j', 'buyer_33jcii5g5mm86dz64nwj', '827a9fd7@sellers.example', 'sign in as a seller', '2ALk0YakLoJElRwDSWdkYxrFMcnKtHIz_htdaArD2t8', 0, '2025-12-26 07:46:49.524+00', 1, '2025-12-26 09:36:49.552+00', '2025-12-26 07:36:49.524+00');
INSERT INTO public.events VALUES
	('conv_rwhrx3ciqw7ezlfyj797', 1, '14864fa9-92a8-4ec3-880b-280be5432b01', 1, 'buyer', 'message', '{"text": "do you have a steel kettle?", "input": {"text": "do you have a steel kettle?"}}', '5df58efb29ea28c56f17451a20d44f4eea75efb929a5aad093e188275905867d', false, NULL, '2025-12-26 07:36:46.932+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 2, 'reply_ijj91w6rini2uml6fwaq', 1, 'assistant', 'reply', '{"text": "Here''s what I found.", "surfaces": [{"kind": "constraints", "options": [{"label": "steel kettle", "value": "{\"type\":\"remove_constraint\",\"facet\":\"topic\",\"value\":\"steel kettle\"}"}]}, {"kind": "products", "items": [{"add": {"label": "Add: Steel Kettle", "value": "{\"type\":\"add_to_cart\",\"product\":{\"productId\":\"prod_a17n19dlmc3tfaw88juu\"}}"}, "view": {"label": "About: Steel Kettle", "value": "{\"type\":\"view_product\",\"product\":{\"productId\":\"prod_a17n19dlmc3tfaw88juu\"}}"}, "title": "Steel Kettle", "inStock": true, "currency": "USD", "imageUrl": null, "productId": "prod_a17n19dlmc3tfaw88juu", "priceMinor": 2450, "priceVaries": false, "compareAtMinor": null}]}]}', NULL, false, 1, '2025-12-26 07:36:48.973+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 3, '8cc355d4-e116-4bac-b2fb-ac929ad0ec1e', 1, 'buyer', 'message', '{"text": "add two of the first one to my cart", "input": {"text": "add two of the first one to my cart"}}', '3b130a79ade92ebca05065abdc73074ad882fffab396792e8f2a5a85ee12af36', false, NULL, '2025-12-26 07:36:48.996+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 4, 'reply_lckgirhvr3elvk9pddqt', 1, 'assistant', 'reply', '{"text": "Added 2 × Steel Kettle to your cart.", "surfaces": [{"kind": "cart", "lines": [{"sku": "KETTLE", "title": "Steel Kettle", "imageUrl": null, "quantity": 2, "productId": "prod_a17n19dlmc3tfaw88juu", "unitMinor": 2450, "variantId": "var_kv1m3lqlzn7qdynpy0z6"}], "currency": "USD", "totalMinor": 4900}, {"kind": "choices", "options": [{"label": "Check out", "value": "{\"type\":\"checkout\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 3, '2025-12-26 07:36:49.03+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 5, '18fa4065-44a2-4cfa-a918-5a15a04b5939', 1, 'buyer', 'message', '{"text": "Check out", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2025-12-26 07:36:49.045+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 6, 'reply_5n5ufky678kqh78675vx', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 5, '2025-12-26 07:36:49.055+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 7, '8ee1b9e4-e60c-49f0-b72c-59e9c0a48d54', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', '2065ce5d00a18bd13b7fead95fb66f22d6c58b823c9d07a80a9deb8bd560f1ea', false, NULL, '2025-12-26 07:36:49.067+00'),
	('conv_rwhrx3ciqw7ezlfyj797', 8, 'reply_ejufpt485pm2a2et8xbv', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "2d41b9c15100c9d7dad3a8e55136145624d5d33a392d466a2b4b62af4ef44c15", "summary": {"lines": [{"label": "Steel Kettle", "quantity": 2, "amountMinor": 4900}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 4900}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "odalys.brennecke@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 4900, "confirmLabel": "Place order"}, "actionId": "order_346usdcx3cgrqyr4cmcg", "currency": "USD", "expiresAt": "2025-12-26T07:51:49.088Z", "totalMinor": 4900}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 7, '2025-12-26 07:36:49.094+00'),
	('conv_m5klo9ffem1tygahs1c2', 1, 'a164d096-e4a1-493e-bc6f-e06ad4b618dc', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2025-12-26 07:36:49.147+00'),
	('conv_m5klo9ffem1tygahs1c2', 2, 'reply_mcs6at7e3vu3wwhp59p3', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 1, '2025-12-26 07:36:49.153+00'),
	('conv_m5klo9ffem1tygahs1c2', 3, '73bdaf92-6c16-40b9-a1f5-1c4229a7489b', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', 'b4599d0db010f67f64c2f311d8b1de547cdb8fb118dad8d78fd1af788d4f8190', false, NULL, '2025-12-26 07:36:49.161+00'),
	('conv_m5klo9ffem1tygahs1c2', 4, 'reply_hoqdr2j5tmsoaa8l40p4', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "4edc5b4c238d24c824430c8f9fc097b8878376972cdaa45ebad047c0ba02c4fd", "summary": {"lines": [{"label": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 1800}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "01440663@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 1800, "confirmLabel": "Place order"}, "actionId": "order_58xdcsgomarn5f5qvu2w", "currency": "USD", "expiresAt": "2025-12-26T07:51:49.171Z", "totalMinor": 1800}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 3, '2025-12-26 07:36:49.174+00'),
	('conv_m5klo9ffem1tygahs1c2', 6, 'reply_qa682cyyoohqtczx6n9r', 1, 'assistant', 'reply', '{"text": "Thank you! Your order 10001 is placed. I''ll tell you here when it ships.", "surfaces": [{"kind": "order", "lines": [{"title": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "number": "10001", "status": "placed", "currency": "USD", "totalMinor": 1800, "statusLabel": "Being prepared", "paymentLabel": "Pay on delivery"}, {"kind": "action_status", "status": "completed", "actionId": "order_58xdcsgomarn5f5qvu2w"}, {"kind": "choices", "options": [{"label": "Track this order", "value": "{\"type\":\"track_order\",\"orderNumber\":\"10001\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 5, '2025-12-26 07:36:49.248+00'),
	('conv_m5klo9ffem1tygahs1c2', 8, 'reply_lkmki0mfdc5bm1s11ebb', 1, 'assistant', 'reply', '{"text": "We''ve received your payment of $18.00 for order 10001. Thank you!", "surfaces": [{"kind": "order", "lines": [{"title": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "number": "10001", "status": "placed", "currency": "USD", "totalMinor": 1800, "statusLabel": "Being prepared", "paymentLabel": "Paid"}]}', NULL, false, 7, '2025-12-26 07:36:49.35+00'),
	('conv_s1f9v0moyrgyk60e5xt9', 2, 'hold_placed:signal_p7ybq490ajcrstgzhaug', 1, 'system', 'signal', '{"text": "", "signal": {"type": "hold_placed", "caseId": "case_e4k4ouopiqa17hwmcr4j"}}', NULL, true, NULL, '2025-12-26 07:36:49.438+00'),
	('conv_s1f9v0moyrgyk60e5xt9', 3, 'reply_pde7u9d3a72g6zy5rcd8', 1, 'assistant', 'reply', '{"text": "I''ve paused this chat so that a member of our team can look into this personally. They''ll reply here.\n\nYou can keep writing: your messages are saved and go straight to them. Until they''re done I can''t place, change or cancel anything.", "surfaces": []}', NULL, true, 1, '2025-12-26 07:36:49.448+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 2, 'reply_10yod4cho7pvw4dyoy7f', 1, 'assistant', 'reply', '{"text": "If that address belongs to one of our sellers, a 6-digit code is on its way to it. Type the code here.", "surfaces": [{"kind": "choices", "options": [{"label": "Get a new code", "value": "{\"type\":\"seller_sign_in\"}"}]}]}', NULL, false, 1, '2025-12-26 07:36:49.528+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 4, 'reply_uhavihwsr95rkgz3qdtd', 1, 'assistant', 'reply', '{"text": "You''re signed in as Marrowbone.\n\nYou can start on drafts now. To publish and be paid, verify your business. What would you like to do?", "surfaces": [{"kind": "choices", "options": [{"label": "Verify my business", "value": "{\"type\":\"seller_verification\"}"}, {"label": "List a product", "value": "{\"type\":\"seller_new_draft\"}"}, {"label": "My drafts", "value": "{\"type\":\"seller_drafts\"}"}, {"label": "My sales", "value": "{\"type\":\"seller_orders\"}"}, {"label": "My balance", "value": "{\"type\":\"seller_payouts\"}"}, {"label": "Sign out", "value": "{\"type\":\"seller_sign_out\"}"}]}]}', NULL, false, 3, '2025-12-26 07:36:49.561+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 6, 'reply_gnq334y9pbyhmoswe01h', 1, 'assistant', 'reply', '{"text": "Verification, step 2 of 4. What''s its company registration or tax number?", "surfaces": []}', NULL, false, 5, '2025-12-26 07:36:49.588+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 8, 'reply_3mnizzfkhbltxdivxizm', 1, 'assistant', 'reply', '{"text": "Verification, step 3 of 4. What''s its full address?", "surfaces": []}', NULL, false, 7, '2025-12-26 07:36:49.614+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 10, 'reply_tyopyngfi36z9r6yir2p', 1, 'assistant', 'reply', '{"text": "Verification, step 4 of 4. Which account should payouts go to? An IBAN, or a bank name and account number, but never a card number.", "surfaces": []}', NULL, false, 9, '2025-12-26 07:36:49.638+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 12, 'reply_zsrns3m2bhzp0tdci0mo', 1, 'assistant', 'reply', '{"text": "That''s everything. Nothing goes to our team until you submit it.\nLegal name: Marrowbone Ceramics Ltd\nRegistration number: RC 5520 981\nBusiness address: 3 Saggar Lane, Stoke ST4 1AA, United Kingdom\nPayout account: GB33BUKB20201555555555", "surfaces": [{"kind": "choices", "options": [{"label": "Submit for review", "value": "{\"type\":\"seller_submit_verification\"}"}, {"label": "Change a detail", "value": "{\"type\":\"seller_verification\",\"ask\":\"which\"}"}]}]}', NULL, false, 11, '2025-12-26 07:36:49.66+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 14, 'reply_43k3xs59yopdr9fqzr9x', 1, 'assistant', 'reply', '{"text": "Check this, then tap “Submit for review”.", "surfaces": [{"kind": "confirmation", "action": "submit_verification", "digest": "68a9143b7a44f8b23ea3b7eaeefce7b5f0683894f08db1e1dca2a00a8298088a", "summary": {"lines": [], "title": "Submit your business for review", "amounts": [], "details": [{"label": "Legal name", "value": "Marrowbone Ceramics Ltd", "personal": true}, {"label": "Registration number", "value": "RC 5520 981", "personal": true}, {"label": "Business address", "value": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "personal": true}, {"label": "Payout account", "value": "GB33BUKB20201555555555", "personal": true}], "currency": "USD", "totalMinor": null, "confirmLabel": "Submit for review"}, "actionId": "verify_mz2uslm51f65m13djjid", "currency": "USD", "expiresAt": "2025-12-26T07:51:49.676Z", "totalMinor": null}]}', NULL, false, 13, '2025-12-26 07:36:49.678+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 16, 'reply_qrkrb4zczeofzeeecuz4', 1, 'assistant', 'reply', '{"text": "Your details have gone to our team. I''ll tell you the outcome here, and you''ll get an email too.", "surfaces": [{"kind": "action_status", "status": "completed", "actionId": "verify_mz2uslm51f65m13djjid"}, {"kind": "choices", "options": [{"label": "List a product", "value": "{\"type\":\"seller_new_draft\"}"}, {"label": "My drafts", "value": "{\"type\":\"seller_drafts\"}"}]}]}', NULL, false, 15, '2025-12-26 07:36:49.71+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 20, 'reply_gqvmvk0s4vxwe5557p9k', 1, 'assistant', 'reply', '{"text": "Does it come in sizes or colours? List them like this: “Size: S, M, L; Colour: red, blue”.", "surfaces": [{"kind": "choices", "options": [{"label": "No options", "value": "{\"type\":\"seller_edit_draft\",\"draftId\":\"draft_rnovuah21en4v43bpmyd\",\"options\":\"\"}"}]}]}', NULL, false, 19, '2025-12-26 07:36:49.817+00'),
	('conv_m5klo9ffem1tygahs1c2', 5, 'a4a5dfaa-b9c7-4c9b-ab04-e74b48bae905', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "4edc5b4c238d24c824430c8f9fc097b8878376972cdaa45ebad047c0ba02c4fd", "actionId": "order_58xdcsgomarn5f5qvu2w"}}}', '6461893e4b5f2151765cdca92a3e1c2cb6cdf9eefc78fdd75ab010e767ab1c38', false, NULL, '2025-12-26 07:36:49.183+00'),
	('conv_m5klo9ffem1tygahs1c2', 7, 'order_paid:2', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_paid", "orderId": "ord_0i561q7uqy0cmxoqyqp5"}}', NULL, false, NULL, '2025-12-26 07:36:49.333+00'),
	('conv_s1f9v0moyrgyk60e5xt9', 1, 'c06848c0-9d7e-4232-8198-39c97d862a1d', 1, 'buyer', 'message', '{"text": "someone has stolen my card and is using it on my account", "input": {"text": "someone has stolen my card and is using it on my account"}}', '41810240d5c3c226ffaf33cee4db24aa46e6fe32d9deabe309f7fabc4d0905a5', false, NULL, '2025-12-26 07:36:49.378+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 1, '5dd7684d-30ee-425a-a37a-4c642c178b05', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_sign_in\",\"email\":\"827a9fd7@sellers.example\"}"}}', 'c843be35014f097ae9b7b03a584847fed5b70f7335d8764b01bb57687f1fe51e', false, NULL, '2025-12-26 07:36:49.517+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 3, 'c6dca299-e333-4255-8346-97e200e255ae', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_code\",\"code\":\"933274\"}"}}', '8d782e005223d8173e60558444fe403e95d827f883b67e8c805014c3a6841fe9', false, NULL, '2025-12-26 07:36:49.537+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 5, '7f9ee69d-1407-4c2e-a1de-cd78ccea53fa', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"legalName\",\"businessDetail\":\"Marrowbone Ceramics Ltd\"}"}}', '64f37184864a6d30d0deea9aa66b267a88b1292e4fe96aab1f8c155948e6f94a', false, NULL, '2025-12-26 07:36:49.568+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 7, '88a784f5-c7d8-4153-921e-089e18282255', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"registration\",\"businessDetail\":\"RC 5520 981\"}"}}', '9bcd294913f5c956b59e650e22a7ac3245c2767c5ac4a86450a4c77541e90876', false, NULL, '2025-12-26 07:36:49.598+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 9, '9c4106db-744f-4c9e-bf80-ce48585c1826', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"address\",\"businessDetail\":\"3 Saggar Lane, Stoke ST4 1AA, United Kingdom\"}"}}', '1c627c8cad1cb683cb1ca58d256a94460b37c591d10587ab6bdeebcae72842b7', false, NULL, '2025-12-26 07:36:49.623+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 11, '6867ab88-2796-476c-89b2-85e37f4e9434', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"account\",\"businessDetail\":\"GB33BUKB20201555555555\"}"}}', '6118c9d99c2586ada8d029967c17f94dc230d8f15820927d063d76aeb76649dc', false, NULL, '2025-12-26 07:36:49.645+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 13, '769c8e46-5941-4cb3-b860-6aa5ad482a8f', 1, 'buyer', 'message', '{"text": "Submit for review", "input": {"choice": "{\"type\":\"seller_submit_verification\"}"}}', '0cbe6c6ac34cb27c295039cebbb8472f7014e076cffa433e8618e77affa5a7fd', false, NULL, '2025-12-26 07:36:49.667+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 15, '9b0eec38-3af5-4506-abee-52083ad70b51', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "68a9143b7a44f8b23ea3b7eaeefce7b5f0683894f08db1e1dca2a00a8298088a", "actionId": "verify_mz2uslm51f65m13djjid"}}}', '6110a7a5a919ae4f7adb5b8375260b526e259352d330b279ef3e57534f80b61c', false, NULL, '2025-12-26 07:36:49.685+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 17, '429bf38e-3c04-418d-829c-f49629f70dd0', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_new_draft\",\"name\":\"vase\"}"}}', 'e694a7649fc898430eaa6ca2c1515c68f13ecf5e8db040a1c3a430d551e5903b', false, NULL, '2025-12-26 07:36:49.757+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 18, 'reply_sqz7ra05hakhxd3rp8kt', 1, 'assistant', 'reply', '{"text": "What title should buyers see for your vase?", "surfaces": []}', NULL, false, 17, '2025-12-26 07:36:49.789+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 19, '8f05ac1b-b26e-4b6c-b42f-fea3bfa99a89', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_edit_draft\",\"name\":\"vase\",\"title\":\"Ash Glaze Vase\",\"price\":\"40\"}"}}', 'a833fc30dbae88119bb652ccffe775a0a5f88829fd69f5d8b7b94c143f71cbad', false, NULL, '2025-12-26 07:36:49.798+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 21, 'verification_reviewed:news_f5jzie8m86jzb2k3nkr4', 1, 'system', 'signal', '{"text": "", "signal": {"type": "verification_reviewed", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}}', NULL, false, NULL, '2025-12-26 07:36:49.826+00'),
	('conv_dhfdqhzi2fd0wyutca6j', 22, 'reply_lbdxcmbm3eokxlfd4xuu', 1, 'assistant', 'reply', '{"text": "Good news: your business is verified.", "surfaces": [{"kind": "choices", "options": [{"label": "List a product", "value": "{\"type\":\"seller_new_draft\"}"}, {"label": "My drafts", "value": "{\"type\":\"seller_drafts\"}"}]}]}', NULL, false, 21, '2025-12-26 07:36:49.836+00');
INSERT INTO public.mail VALUES
	('mail_y6ajuutjyk5pamc2sn1o', '01440663@example.com', 'Our shop: Your order 10001', 'Thank you for your order. Payment: pay on delivery.
1 × Linen Apron: $18.00
Subtotal: $18.00
Shipping: $0.00
Total: $18.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfMGk1NjFxN3VxeTBjbXhvcXlxcDUiLCJleHAiOjE3NjkzMjY2MDl9.8Bg0a1vW2-PrFq8TEW-OjqqOy97__h0ORFySJXusGjw', 'kept', NULL, 'conv_m5klo9ffem1tygahs1c2', 'ord_0i561q7uqy0cmxoqyqp5', '2025-12-26 07:36:49.231+00'),
	('mail_htnvk54ai3w8hk5gie4w', '01440663@example.com', 'Our shop: Receipt for order 10001', 'We have received your payment of $18.00. Thank you.
1 × Linen Apron: $18.00
Subtotal: $18.00
Shipping: $0.00
Total: $18.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfMGk1NjFxN3VxeTBjbXhvcXlxcDUiLCJleHAiOjE3NjkzMjY2MDl9.8Bg0a1vW2-PrFq8TEW-OjqqOy97__h0ORFySJXusGjw', 'kept', NULL, 'conv_m5klo9ffem1tygahs1c2', 'ord_0i561q7uqy0cmxoqyqp5', '2025-12-26 07:36:49.318+00'),
	('mail_h8q9tr33fexhq0ktt3qs', '827a9fd7@sellers.example', 'Our shop: Your seller account', 'You can now sell with us as Marrowbone.
To sign in, write "I''m a seller" in the chat and give this email address:
http://127.0.0.1:3000', 'kept', NULL, NULL, NULL, '2025-12-26 07:36:49.506+00'),
	('mail_gai9q6rmj6xnij7n0w1y', '827a9fd7@sellers.example', 'Your code for Our shop', 'Use this code to sign in as a seller:
933274
It works once, for 10 minutes, in the chat where you asked for it. Do not pass it on. If you did not ask for it, you need do nothing.', 'kept', NULL, 'conv_dhfdqhzi2fd0wyutca6j', NULL, '2025-12-26 07:36:49.524+00'),
	('mail_fqcmoulju1flkxe9qwdk', '827a9fd7@sellers.example', 'Our shop: Your verification', 'Your business is verified.
To sign in, write "I''m a seller" in the chat and give this email address:
http://127.0.0.1:3000', 'kept', NULL, NULL, NULL, '2025-12-26 07:36:49.752+00');
INSERT INTO public.order_events OVERRIDING SYSTEM VALUE VALUES
	(1, 'ord_0i561q7uqy0cmxoqyqp5', 'placed', '{"type": "buyer", "actionId": "order_58xdcsgomarn5f5qvu2w", "conversationId": "conv_m5klo9ffem1tygahs1c2"}', '{"amountMinor": 1800}', '2025-12-26 07:36:49.218+00'),
	(2, 'ord_0i561q7uqy0cmxoqyqp5', 'paid', '{"id": "staff_zewtzavh3lowxsd3s35d", "name": "Ada Okafor", "type": "staff"}', '{"paymentId": "pay_vyv4a4u7s1trvo4muvka", "amountMinor": 1800}', '2025-12-26 07:36:49.308+00');
INSERT INTO public.order_lines VALUES
	('line_j3l1lto434pbjb6dr05o', 'ord_0i561q7uqy0cmxoqyqp5', 0, 'var_ma6ka5smgmkoc4y2x7a7', NULL, 'APRON', 'Linen Apron', 1, 1800, 0, 0, 1800, 1, 0, 0, NULL, NULL);
INSERT INTO public.orders VALUES
	('ord_0i561q7uqy0cmxoqyqp5', '10001', '10001', 'own', 'buyer_txgguoc4tm40ddgca1lz', 'conv_m5klo9ffem1tygahs1c2', 'order_58xdcsgomarn5f5qvu2w', 'placed', '2025-12-26 07:36:49.202+00', NULL, 'paid', '2025-12-26 07:36:49.306+00', 'on_delivery', false, NULL, NULL, '01440663@example.com', '{"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}', NULL, NULL, '[]', 'USD', 1800, NULL, 0, 'Standard', '', 0, 'Tax', false, 0, 1800, 1800, 0, '2025-12-26 07:36:49.202+00', '2025-12-26 07:36:49.306+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	('fx_gnipmvvax72crsi8pi0t', 1, 'orders.news', '{"key": "2", "signal": {"type": "order_paid", "orderId": "ord_0i561q7uqy0cmxoqyqp5"}, "conversationId": "conv_m5klo9ffem1tygahs1c2"}', 'done', 'news:ord_0i561q7uqy0cmxoqyqp5', NULL, 'ord_0i561q7uqy0cmxoqyqp5', NULL, 'conv_m5klo9ffem1tygahs1c2', 1, NULL, NULL, '{}', NULL, '2025-12-26 07:36:49.314+00', '2025-12-26 07:36:49.331+00'),
	('fx_q2ev01jidto0s1u94axn', 2, 'orders.news', '{"key": "news_f5jzie8m86jzb2k3nkr4", "signal": {"type": "verification_reviewed", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}, "conversationId": "conv_dhfdqhzi2fd0wyutca6j"}', 'done', 'news:conv_dhfdqhzi2fd0wyutca6j', NULL, NULL, NULL, 'conv_dhfdqhzi2fd0wyutca6j', 1, NULL, NULL, '{}', NULL, '2025-12-26 07:36:49.751+00', '2025-12-26 07:36:49.826+00');
INSERT INTO public.payments VALUES
	('pay_vyv4a4u7s1trvo4muvka', 'ord_0i561q7uqy0cmxoqyqp5', '0a30f020-f624-4861-aa47-75fa5ee7250e', 'manual', NULL, 1800, '2025-12-26 07:36:49.305+00');
INSERT INTO public.pending_actions VALUES
	('order_346usdcx3cgrqyr4cmcg', 'place_order', 'conv_rwhrx3ciqw7ezlfyj797', 'buyer_pulf2jr0qe1peyw4inyk', 'place_order:cart', 'pending', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "KETTLE", "title": "Steel Kettle", "quantity": 2, "sellerId": null, "taxMinor": 0, "unitMinor": 2450, "variantId": "var_kv1m3lqlzn7qdynpy0z6", "totalMinor": 4900, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 4900, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 4900, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Steel Kettle", "quantity": 2, "amountMinor": 4900}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 4900}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "odalys.brennecke@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 4900, "confirmLabel": "Place order"}', '2d41b9c15100c9d7dad3a8e55136145624d5d33a392d466a2b4b62af4ef44c15', 7, '2025-12-26 07:51:49.088+00', NULL, NULL, NULL, NULL, NULL, '[{"at": "2025-12-26T07:36:49.088Z", "why": "proposed", "status": "pending"}]', '2025-12-26 07:36:49.088+00'),
	('order_58xdcsgomarn5f5qvu2w', 'place_order', 'conv_m5klo9ffem1tygahs1c2', 'buyer_txgguoc4tm40ddgca1lz', 'place_order:cart', 'completed', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "APRON", "title": "Linen Apron", "quantity": 1, "sellerId": null, "taxMinor": 0, "unitMinor": 1800, "variantId": "var_ma6ka5smgmkoc4y2x7a7", "totalMinor": 1800, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "01440663@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 1800, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 1800, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 1800}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "01440663@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 1800, "confirmLabel": "Place order"}', '4edc5b4c238d24c824430c8f9fc097b8878376972cdaa45ebad047c0ba02c4fd', 3, '2025-12-26 07:51:49.171+00', NULL, NULL, '{"orderId": "ord_0i561q7uqy0cmxoqyqp5", "orderNumber": "10001"}', NULL, NULL, '[{"at": "2025-12-26T07:36:49.171Z", "why": "proposed", "status": "pending"}, {"at": "2025-12-26T07:36:49.189Z", "why": "confirmed", "status": "executing"}, {"at": "2025-12-26T07:36:49.235Z", "why": "executed", "status": "completed"}]', '2025-12-26 07:36:49.171+00'),
	('verify_mz2uslm51f65m13djjid', 'submit_verification', 'conv_dhfdqhzi2fd0wyutca6j', 'buyer_33jcii5g5mm86dz64nwj', 'submit_verification:seller_d8uj1ikrt8ze65y6e2a9', 'completed', '{"sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}', '{"status": "unverified", "business": {"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "currency": "USD", "sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}', '{"lines": [], "title": "Submit your business for review", "amounts": [], "details": [{"label": "Legal name", "value": "Marrowbone Ceramics Ltd", "personal": true}, {"label": "Registration number", "value": "RC 5520 981", "personal": true}, {"label": "Business address", "value": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "personal": true}, {"label": "Payout account", "value": "GB33BUKB20201555555555", "personal": true}], "currency": "USD", "totalMinor": null, "confirmLabel": "Submit for review"}', '68a9143b7a44f8b23ea3b7eaeefce7b5f0683894f08db1e1dca2a00a8298088a', 13, '2025-12-26 07:51:49.676+00', NULL, NULL, '{"sellerId": "seller_d8uj1ikrt8ze65y6e2a9"}', NULL, NULL, '[{"at": "2025-12-26T07:36:49.676Z", "why": "proposed", "status": "pending"}, {"at": "2025-12-26T07:36:49.691Z", "why": "confirmed", "status": "executing"}, {"at": "2025-12-26T07:36:49.705Z", "why": "executed", "status": "completed"}]', '2025-12-26 07:36:49.676+00');
INSERT INTO public.product_drafts VALUES
	('draft_rnovuah21en4v43bpmyd', 'seller_d8uj1ikrt8ze65y6e2a9', 'vase', 'Ash Glaze Vase', 4000, NULL, NULL, NULL, '', NULL, '2025-12-26 07:36:49.813+00');
INSERT INTO public.product_vectors VALUES
	('prod_a17n19dlmc3tfaw88juu', 'Steel Kettle. Kettles
A stovetop kettle in brushed stainless steel. Holds 1.7 litres. Works on induction.', NULL, NULL, NULL),
	('prod_1ub0jvjhvcso7eoazhvr', 'Copper Kettle. Kettles
A hammered copper kettle with an oak handle. Wash by hand.', NULL, NULL, NULL),
	('prod_vi4dkpp03sgnzk55f6qg', 'Glass Kettle. Kettles
An electric kettle with a glass body. It switches itself off.', NULL, NULL, NULL),
	('prod_nsexe64p0nwieqhxqicn', 'Linen Apron. Aprons
Washed linen, with two pockets. Machine washable.', NULL, NULL, NULL);
INSERT INTO public.products OVERRIDING SYSTEM VALUE VALUES
	('prod_a17n19dlmc3tfaw88juu', 1, 'prod_a17n19dlmc3tfaw88juu', 'Steel Kettle', 'A stovetop kettle in brushed stainless steel. Holds 1.7 litres. Works on induction.', 'Kettles', NULL, '{}', NULL, '{}', true, NULL, false, 2450, '''kettl'':1,2', '''kettl'':2A,3B ''steel'':1A', '''1.7'':12 ''brush'':8 ''hold'':11 ''induct'':16 ''kettl'':2A,3B,6 ''litr'':13 ''stainless'':9 ''steel'':1A,10 ''stovetop'':5 ''work'':14', '2026-12-26 07:36:46.681+00', '2026-12-26 07:36:46.681+00'),
	('prod_1ub0jvjhvcso7eoazhvr', 2, 'prod_1ub0jvjhvcso7eoazhvr', 'Copper Kettle', 'A hammered copper kettle with an oak handle. Wash by hand.', 'Kettles', NULL, '{}', NULL, '{}', true, NULL, false, 6400, '''kettl'':1,2', '''copper'':1A ''kettl'':2A,3B', '''copper'':1A,6 ''hammer'':5 ''hand'':14 ''handl'':11 ''kettl'':2A,3B,7 ''oak'':10 ''wash'':12', '2026-12-26 07:36:46.696+00', '2026-12-26 07:36:46.696+00'),
	('prod_vi4dkpp03sgnzk55f6qg', 3, 'prod_vi4dkpp03sgnzk55f6qg', 'Glass Kettle', 'An electric kettle with a glass body. It switches itself off.', 'Kettles', NULL, '{}', NULL, '{}', true, NULL, false, 3900, '''kettl'':1,2', '''glass'':1A ''kettl'':2A,3B', '''bodi'':10 ''electr'':5 ''glass'':1A,9 ''kettl'':2A,3B,6 ''switch'':12', '2026-12-26 07:36:46.7+00', '2026-12-26 07:36:46.7+00'),
	('prod_nsexe64p0nwieqhxqicn', 4, 'prod_nsexe64p0nwieqhxqicn', 'Linen Apron', 'Washed linen, with two pockets. Machine washable.', 'Aprons', NULL, '{}', NULL, '{}', true, NULL, false, 1800, '''apron'':1,2', '''apron'':2A,3B ''linen'':1A', '''apron'':2A,3B ''linen'':1A,5 ''machin'':9 ''pocket'':8 ''two'':7 ''wash'':4 ''washabl'':10', '2026-12-26 07:36:46.706+00', '2026-12-26 07:36:46.706+00');
INSERT INTO public.sellers VALUES
	('seller_d8uj1ikrt8ze65y6e2a9', 'Marrowbone', '827a9fd7@sellers.example', 1000, false, '{}', 'verified', '{"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}', '{"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}', '2025-12-26 07:36:49.702+00', NULL, 'conv_dhfdqhzi2fd0wyutca6j', false, '2025-12-26 07:36:49.504+00');
INSERT INTO public.settings VALUES
	('secret', '{"fingerprint": "6df6d7f00a246b370caf7f32370852d987722cf1cbd54d5c9c4faa2d7254daf8"}', '2025-12-26 07:36:46.749+00');
INSERT INTO public.staff_credentials VALUES
	('cred_wkn103wq6igsj4wko6b9', 'staff_zewtzavh3lowxsd3s35d', 'key', 'foBnXYb0qj2M37ZUsmJxjBis6gqTovBWHFDpA6QwTnA', 'Tests', 'yq-U', NULL, '2025-12-26 07:36:49.134+00', '2026-12-26 07:36:46.726+00');
INSERT INTO public.staff_members VALUES
	('staff_zewtzavh3lowxsd3s35d', 'admin_ecexo4ecbuoaoqhu2ffm@example.com', 'Ada Okafor', 'admin', true, false, NULL, NULL, NULL, '2026-12-26 07:36:46.714+00');
INSERT INTO public.variants VALUES
	('var_kv1m3lqlzn7qdynpy0z6', 'prod_a17n19dlmc3tfaw88juu', 0, 'KETTLE', '{}', '  ', 2450, NULL, 500, false),
	('var_159vawnj6277ryxdp1y5', 'prod_1ub0jvjhvcso7eoazhvr', 0, 'KETTLE-COPPER', '{}', '  ', 6400, NULL, 500, false),
	('var_rc08ch5ynxblnhi7a1q6', 'prod_vi4dkpp03sgnzk55f6qg', 0, 'KETTLE-GLASS', '{}', '  ', 3900, NULL, 500, false),
	('var_ma6ka5smgmkoc4y2x7a7', 'prod_nsexe64p0nwieqhxqicn', 0, 'APRON', '{}', '  ', 1800, NULL, 499, false);
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 2, true);
SELECT pg_catalog.setval('graphile_worker.job_queues_id_seq', 1, false);
SELECT pg_catalog.setval('graphile_worker.jobs_id_seq1', 7, true);
SELECT pg_catalog.setval('graphile_worker.tasks_id_seq', 7, true);
SELECT pg_catalog.setval('public.audit_log_sequence_seq', 4, true);
SELECT pg_catalog.setval('public.cart_lines_sequence_seq', 3, true);
SELECT pg_catalog.setval('public.case_history_id_seq', 2, true);
SELECT pg_catalog.setval('public.cases_number_seq', 1, true);
SELECT pg_catalog.setval('public.email_codes_sequence_seq', 1, true);
SELECT pg_catalog.setval('public.order_events_id_seq', 2, true);
SELECT pg_catalog.setval('public.order_numbers', 10001, true);
SELECT pg_catalog.setval('public.outbox_sequence_seq', 2, true);
SELECT pg_catalog.setval('public.products_sequence_seq', 4, true);
SELECT pg_catalog.setval('public.seller_ledger_id_seq', 1, false);
ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY graphile_worker._private_job_queues
    ADD CONSTRAINT job_queues_pkey1 PRIMARY KEY (id);
ALTER TABLE ONLY graphile_worker._private_job_queues
    ADD CONSTRAINT job_queues_queue_name_key UNIQUE (queue_name);
ALTER TABLE ONLY graphile_worker._private_jobs
    ADD CONSTRAINT jobs_key_key1 UNIQUE (key);
ALTER TABLE ONLY graphile_worker._private_jobs
    ADD CONSTRAINT jobs_pkey1 PRIMARY KEY (id);
ALTER TABLE ONLY graphile_worker._private_known_crontabs
    ADD CONSTRAINT known_crontabs_pkey PRIMARY KEY (identifier);
ALTER TABLE ONLY graphile_worker.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY graphile_worker._private_tasks
    ADD CONSTRAINT tasks_identifier_key UNIQUE (identifier);
ALTER TABLE ONLY graphile_worker._private_tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.articles
    ADD CONSTRAINT articles_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY public.buyer_contacts
    ADD CONSTRAINT buyer_contacts_buyer_id_kind_value_pk PRIMARY KEY (buyer_id, kind, value);
ALTER TABLE ONLY public.buyer_tokens
    ADD CONSTRAINT buyer_tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.buyers
    ADD CONSTRAINT buyers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_buyer_id_variant_id_pk PRIMARY KEY (buyer_id, variant_id);
ALTER TABLE ONLY public.case_history
    ADD CONSTRAINT "case_history_dedupeKey_unique" UNIQUE (dedupe_key);
ALTER TABLE ONLY public.case_history
    ADD CONSTRAINT case_history_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.case_subjects
    ADD CONSTRAINT case_subjects_case_id_type_subject_id_pk PRIMARY KEY (case_id, type, subject_id);
ALTER TABLE ONLY public.case_viewers
    ADD CONSTRAINT case_viewers_case_id_staff_id_pk PRIMARY KEY (case_id, staff_id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_number_unique UNIQUE (number);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_imports
    ADD CONSTRAINT catalog_imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_words
    ADD CONSTRAINT catalog_words_pkey PRIMARY KEY (word);
ALTER TABLE ONLY public.checkout_sessions
    ADD CONSTRAINT "checkout_sessions_orderId_unique" UNIQUE (order_id);
ALTER TABLE ONLY public.checkout_sessions
    ADD CONSTRAINT checkout_sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.conversation_decisions
    ADD CONSTRAINT conversation_decisions_conversation_id_position_pk PRIMARY KEY (conversation_id, "position");
ALTER TABLE ONLY public.conversation_goals
    ADD CONSTRAINT conversation_goals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.conversation_states
    ADD CONSTRAINT conversation_states_conversation_id_version_pk PRIMARY KEY (conversation_id, version);
ALTER TABLE ONLY public.conversation_tool_runs
    ADD CONSTRAINT conversation_tool_runs_conversation_id_position_number_pk PRIMARY KEY (conversation_id, "position", number);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.doubts
    ADD CONSTRAINT doubts_conversation_id_position_pk PRIMARY KEY (conversation_id, "position");
ALTER TABLE ONLY public.draft_photos
    ADD CONSTRAINT draft_photos_pkey PRIMARY KEY (draft_id);
ALTER TABLE ONLY public.email_codes
    ADD CONSTRAINT email_codes_pkey PRIMARY KEY (sequence);
ALTER TABLE ONLY public.erased_conversations
    ADD CONSTRAINT erased_conversations_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (buyer_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_conversation_id_position_pk PRIMARY KEY (conversation_id, "position");
ALTER TABLE ONLY public.host_customers
    ADD CONSTRAINT "host_customers_buyerId_unique" UNIQUE (buyer_id);
ALTER TABLE ONLY public.host_customers
    ADD CONSTRAINT host_customers_pkey PRIMARY KEY (customer_id);
ALTER TABLE ONLY public.imported_conversations
    ADD CONSTRAINT "imported_conversations_conversationId_unique" UNIQUE (conversation_id);
ALTER TABLE ONLY public.imported_conversations
    ADD CONSTRAINT imported_conversations_pkey PRIMARY KEY (source_key);
ALTER TABLE ONLY public.imported_searches
    ADD CONSTRAINT imported_searches_conversation_id_position_pk PRIMARY KEY (conversation_id, "position");
ALTER TABLE ONLY public.legal_holds
    ADD CONSTRAINT legal_holds_pkey PRIMARY KEY (buyer_id);
ALTER TABLE ONLY public.mail
    ADD CONSTRAINT mail_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notification_destinations
    ADD CONSTRAINT notification_destinations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.order_lines
    ADD CONSTRAINT order_lines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT "orders_actionId_unique" UNIQUE (action_id);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT "outbox_dedupeKey_unique" UNIQUE (dedupe_key);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT "payouts_actionId_unique" UNIQUE (action_id);
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT payouts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pending_actions
    ADD CONSTRAINT pending_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.product_drafts
    ADD CONSTRAINT product_drafts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.product_vectors
    ADD CONSTRAINT product_vectors_pkey PRIMARY KEY (product_id);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_handle_unique UNIQUE (handle);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_sequence_unique UNIQUE (sequence);
ALTER TABLE ONLY public.rate_windows
    ADD CONSTRAINT rate_windows_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.read_marks
    ADD CONSTRAINT read_marks_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT "refunds_actionId_unique" UNIQUE (action_id);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_name_unique UNIQUE (name);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seller_ledger
    ADD CONSTRAINT seller_ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seller_messages
    ADD CONSTRAINT seller_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sellers
    ADD CONSTRAINT sellers_email_unique UNIQUE (email);
ALTER TABLE ONLY public.sellers
    ADD CONSTRAINT sellers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.staff_credentials
    ADD CONSTRAINT staff_credentials_hash_unique UNIQUE (hash);
ALTER TABLE ONLY public.staff_credentials
    ADD CONSTRAINT staff_credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staff_members
    ADD CONSTRAINT staff_members_email_unique UNIQUE (email);
ALTER TABLE ONLY public.staff_members
    ADD CONSTRAINT "staff_members_oidcIdentity_unique" UNIQUE (oidc_identity);
ALTER TABLE ONLY public.staff_members
    ADD CONSTRAINT staff_members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.summary_entries
    ADD CONSTRAINT summary_entries_conversation_id_about_pk PRIMARY KEY (conversation_id, about);
ALTER TABLE ONLY public.summary_runs
    ADD CONSTRAINT summary_runs_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.taught_examples
    ADD CONSTRAINT "taught_examples_phraseKey_unique" UNIQUE (phrase_key);
ALTER TABLE ONLY public.taught_examples
    ADD CONSTRAINT taught_examples_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.whatsapp_contacts
    ADD CONSTRAINT whatsapp_contacts_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.whatsapp_contacts
    ADD CONSTRAINT "whatsapp_contacts_userId_unique" UNIQUE (user_id);
ALTER TABLE ONLY public.whatsapp_numbers
    ADD CONSTRAINT whatsapp_numbers_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.whatsapp_sends
    ADD CONSTRAINT whatsapp_sends_pkey PRIMARY KEY (id);
CREATE INDEX jobs_main_index ON graphile_worker._private_jobs USING btree (priority, run_at) INCLUDE (id, task_id, job_queue_id) WHERE (is_available = true);
CREATE INDEX jobs_no_queue_index ON graphile_worker._private_jobs USING btree (priority, run_at) INCLUDE (id, task_id) WHERE ((is_available = true) AND (job_queue_id IS NULL));
CREATE INDEX articles_title_id_index ON public.articles USING btree (title, id);
CREATE INDEX attachments_conversation_id_index ON public.attachments USING btree (conversation_id);
CREATE INDEX audit_log_action_sequence_index ON public.audit_log USING btree (action, sequence);
CREATE INDEX audit_log_staff_id_sequence_index ON public.audit_log USING btree (staff_id, sequence);
CREATE INDEX audit_log_target_sequence_index ON public.audit_log USING btree (target, sequence);
CREATE INDEX buyer_contacts_email ON public.buyer_contacts USING btree (search_key) WHERE (kind = 'email'::text);
CREATE INDEX buyer_contacts_search ON public.buyer_contacts USING gin (search_key public.gin_trgm_ops) WHERE (kind <> 'other'::text);
CREATE INDEX buyer_tokens_buyer_id_index ON public.buyer_tokens USING btree (buyer_id);
CREATE INDEX cart_lines_variant_id_index ON public.cart_lines USING btree (variant_id);
CREATE INDEX case_history_case_id_id_index ON public.case_history USING btree (case_id, id);
CREATE INDEX case_subjects_subject_id_index ON public.case_subjects USING btree (subject_id);
CREATE INDEX cases_alarm_at_index ON public.cases USING btree (alarm_at) WHERE (alarm_at IS NOT NULL);
CREATE INDEX cases_assignee_id_index ON public.cases USING btree (assignee_id) WHERE (status <> 'resolved'::text);
CREATE INDEX cases_buyer_id_index ON public.cases USING btree (buyer_id);
CREATE INDEX cases_conversation_id_index ON public.cases USING btree (conversation_id);
CREATE UNIQUE INDEX cases_one_open_per_conversation ON public.cases USING btree (conversation_id) WHERE (status <> 'resolved'::text);
CREATE UNIQUE INDEX cases_one_open_per_matter ON public.cases USING btree (about) WHERE (status <> 'resolved'::text);
CREATE INDEX cases_opened_at_index ON public.cases USING btree (opened_at);
CREATE INDEX cases_resolved_at_number_index ON public.cases USING btree (resolved_at, number) WHERE (status = 'resolved'::text);
CREATE INDEX cases_snoozed_until_index ON public.cases USING btree (snoozed_until) WHERE (snoozed_until IS NOT NULL);
CREATE INDEX cases_status_number_index ON public.cases USING btree (status, number);
CREATE INDEX catalog_imports_created_at_id_index ON public.catalog_imports USING btree (created_at, id);
CREATE INDEX catalog_words_word_index ON public.catalog_words USING gin (word public.gin_trgm_ops) WITH (fastupdate='false');
CREATE INDEX checkout_sessions_check_at_index ON public.checkout_sessions USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE INDEX conversation_decisions_at_index ON public.conversation_decisions USING btree (at);
CREATE INDEX conversation_decisions_conversation_id_session_position_index ON public.conversation_decisions USING btree (conversation_id, session, "position");
CREATE INDEX conversation_decisions_failure_at_index ON public.conversation_decisions USING btree (failure, at) WHERE (failure IS NOT NULL);
CREATE INDEX conversation_decisions_intent_at_index ON public.conversation_decisions USING btree (intent, at) WHERE (intent IS NOT NULL);
CREATE INDEX conversation_goals_conversation_id_opened_at_index ON public.conversation_goals USING btree (conversation_id, opened_at);
CREATE INDEX conversation_goals_created_at_id_index ON public.conversation_goals USING btree (created_at, id);
CREATE INDEX conversation_goals_kind_created_at_id_index ON public.conversation_goals USING btree (kind, created_at, id);
CREATE INDEX conversation_goals_open ON public.conversation_goals USING btree (conversation_id) WHERE (status = ANY (ARRAY['active'::text, 'paused'::text, 'blocked'::text]));
CREATE INDEX conversation_goals_status_created_at_id_index ON public.conversation_goals USING btree (status, created_at, id);
CREATE INDEX conversations_buyer_id_index ON public.conversations USING btree (buyer_id);
CREATE INDEX conversations_channel_created_at_id_index ON public.conversations USING btree (channel, created_at, id);
CREATE INDEX conversations_created_at_id_index ON public.conversations USING btree (created_at, id);
CREATE INDEX conversations_unanswered ON public.conversations USING btree (id) WHERE (last_input > answered);
CREATE INDEX conversations_unsummarised ON public.conversations USING btree (id) WHERE (saved > summarised);
CREATE INDEX doubts_open ON public.doubts USING btree (at) WHERE (settled_at IS NULL);
CREATE INDEX email_codes_conversation_id_sequence_index ON public.email_codes USING btree (conversation_id, sequence);
CREATE INDEX email_codes_email_expires_at_index ON public.email_codes USING btree (email, expires_at);
CREATE INDEX email_codes_expires_at_index ON public.email_codes USING btree (expires_at);
CREATE INDEX erasures_waiting ON public.erasures USING btree (requested_at) WHERE (completed_at IS NULL);
CREATE INDEX events_conversation_id_session_position_index ON public.events USING btree (conversation_id, session, "position");
CREATE INDEX events_erased ON public.events USING btree (event_id) WHERE ((kind = 'message'::text) AND (content_hash IS NULL));
CREATE UNIQUE INDEX events_event_id ON public.events USING btree (conversation_id, event_id, author);
CREATE INDEX events_forms ON public.events USING btree (conversation_id, "position") WHERE ((body -> 'input'::text) ? 'form'::text);
CREATE INDEX mail_conversation_id_index ON public.mail USING btree (conversation_id);
CREATE INDEX mail_created_at_id_index ON public.mail USING btree (created_at, id);
CREATE INDEX mail_order_id_index ON public.mail USING btree (order_id) WHERE (order_id IS NOT NULL);
CREATE INDEX mail_to_created_at_index ON public.mail USING btree ("to", created_at);
CREATE INDEX order_events_order_id_id_index ON public.order_events USING btree (order_id, id);
CREATE UNIQUE INDEX order_lines_order_id_position_index ON public.order_lines USING btree (order_id, "position");
CREATE INDEX order_lines_seller_id_order_id_index ON public.order_lines USING btree (seller_id, order_id) WHERE (seller_id IS NOT NULL);
CREATE INDEX orders_buyer_id_placed_at_index ON public.orders USING btree (buyer_id, placed_at);
CREATE INDEX orders_conversation_id_index ON public.orders USING btree (conversation_id);
CREATE INDEX orders_email_index ON public.orders USING btree (email);
CREATE UNIQUE INDEX orders_number ON public.orders USING btree (number_key, source);
CREATE INDEX orders_pay_by_index ON public.orders USING btree (pay_by) WHERE payment_open;
CREATE INDEX orders_payment_status_placed_at_id_index ON public.orders USING btree (payment_status, placed_at, id);
CREATE INDEX orders_placed_at_id_index ON public.orders USING btree (placed_at, id);
CREATE INDEX orders_requests ON public.orders USING btree (placed_at) WHERE ((cancel_requested_at IS NOT NULL) OR (requested_address IS NOT NULL));
CREATE INDEX orders_search ON public.orders USING gin ((((((number || ' '::text) || COALESCE(email, ''::text)) || ' '::text) || COALESCE((address ->> 'name'::text), ''::text))) public.gin_trgm_ops);
CREATE INDEX orders_status_placed_at_id_index ON public.orders USING btree (status, placed_at, id);
CREATE INDEX outbox_about_index ON public.outbox USING btree (about) WHERE (about IS NOT NULL);
CREATE INDEX outbox_conversation_id_index ON public.outbox USING btree (conversation_id);
CREATE INDEX outbox_due_at_index ON public.outbox USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX outbox_kind_sequence_index ON public.outbox USING btree (kind, sequence);
CREATE INDEX outbox_lane_sequence_index ON public.outbox USING btree (lane, sequence) WHERE (status = ANY (ARRAY['pending'::text, 'running'::text]));
CREATE INDEX outbox_saga_index ON public.outbox USING btree (saga) WHERE (saga IS NOT NULL);
CREATE INDEX outbox_status_sequence_index ON public.outbox USING btree (status, sequence);
CREATE UNIQUE INDEX payments_order_id_event_id_index ON public.payments USING btree (order_id, event_id);
CREATE INDEX payments_reference_index ON public.payments USING btree (reference);
CREATE INDEX payouts_seller_id_status_index ON public.payouts USING btree (seller_id, status);
CREATE INDEX payouts_status_requested_at_id_index ON public.payouts USING btree (status, requested_at, id);
CREATE INDEX pending_actions_conversation_id_created_at_index ON public.pending_actions USING btree (conversation_id, created_at);
CREATE INDEX pending_actions_created_at_id_index ON public.pending_actions USING btree (created_at, id);
CREATE INDEX pending_actions_kind_created_at_id_index ON public.pending_actions USING btree (kind, created_at, id);
CREATE UNIQUE INDEX pending_actions_open ON public.pending_actions USING btree (conversation_id, slot) WHERE (status = ANY (ARRAY['pending'::text, 'executing'::text]));
CREATE INDEX pending_actions_status_created_at_id_index ON public.pending_actions USING btree (status, created_at, id);
CREATE INDEX product_drafts_seller_id_updated_at_index ON public.product_drafts USING btree (seller_id, updated_at);
CREATE INDEX product_vectors_encoded_at_product_id_index ON public.product_vectors USING btree (encoded_at, product_id);
CREATE INDEX product_vectors_pending_index ON public.product_vectors USING btree (product_id) WHERE (vector IS NULL);
CREATE INDEX products_all_terms_index ON public.products USING gin (all_terms) WITH (fastupdate='false');
CREATE INDEX products_brand_index ON public.products USING btree (lower(brand), sequence);
CREATE INDEX products_category_index ON public.products USING btree (lower(category), sequence);
CREATE INDEX products_kind_terms_index ON public.products USING gin (kind_terms) WITH (fastupdate='false');
CREATE INDEX products_lowest_price_minor_sequence_index ON public.products USING btree (lowest_price_minor, sequence);
CREATE INDEX products_name_terms_index ON public.products USING gin (name_terms) WITH (fastupdate='false');
CREATE INDEX products_seller_id_index ON public.products USING btree (seller_id) WHERE (seller_id IS NOT NULL);
CREATE INDEX products_title_index ON public.products USING btree (lower(title), id);
CREATE INDEX read_marks_email_due_at_index ON public.read_marks USING btree (email_due_at) WHERE (email_due_at IS NOT NULL);
CREATE INDEX refunds_conversation_id_index ON public.refunds USING btree (conversation_id);
CREATE UNIQUE INDEX refunds_order_id_event_id_index ON public.refunds USING btree (order_id, event_id);
CREATE INDEX refunds_payment_id_index ON public.refunds USING btree (payment_id);
CREATE INDEX refunds_reference_index ON public.refunds USING btree (reference);
CREATE INDEX refunds_status_requested_at_id_index ON public.refunds USING btree (status, requested_at, id);
CREATE INDEX seller_ledger_order_id_index ON public.seller_ledger USING btree (order_id);
CREATE UNIQUE INDEX seller_ledger_payout_id_kind_index ON public.seller_ledger USING btree (payout_id, kind);
CREATE INDEX seller_ledger_seller_id_id_index ON public.seller_ledger USING btree (seller_id, id);
CREATE INDEX seller_messages_order_id_index ON public.seller_messages USING btree (order_id);
CREATE INDEX seller_messages_seller_id_index ON public.seller_messages USING btree (seller_id);
CREATE INDEX sellers_conversation_id_index ON public.sellers USING btree (conversation_id);
CREATE INDEX sellers_name_id_index ON public.sellers USING btree (name, id);
CREATE INDEX staff_credentials_staff_id_kind_index ON public.staff_credentials USING btree (staff_id, kind);
CREATE UNIQUE INDEX staff_members_first ON public.staff_members USING btree (first) WHERE first;
CREATE INDEX summary_entries_conversation_id_last_position_index ON public.summary_entries USING btree (conversation_id, last_position);
CREATE INDEX taught_examples_buyer_id_index ON public.taught_examples USING btree (buyer_id);
CREATE INDEX taught_examples_created_at_id_index ON public.taught_examples USING btree (created_at, id);
CREATE INDEX variants_product_id_position_index ON public.variants USING btree (product_id, "position");
CREATE INDEX variants_sku_index ON public.variants USING btree (sku);
CREATE INDEX whatsapp_numbers_conversation_id_index ON public.whatsapp_numbers USING btree (conversation_id);
CREATE UNIQUE INDEX whatsapp_sends_conversation_id_position_part_index ON public.whatsapp_sends USING btree (conversation_id, "position", part);
CREATE INDEX whatsapp_sends_failed ON public.whatsapp_sends USING btree (created_at) WHERE (status = 'failed'::text);
CREATE INDEX whatsapp_sends_held ON public.whatsapp_sends USING btree (conversation_id) WHERE held;
CREATE INDEX whatsapp_sends_message_id_index ON public.whatsapp_sends USING btree (message_id);
ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_staff_id_staff_members_id_fk FOREIGN KEY (staff_id) REFERENCES public.staff_members(id);
ALTER TABLE ONLY public.buyer_contacts
    ADD CONSTRAINT buyer_contacts_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.buyer_tokens
    ADD CONSTRAINT buyer_tokens_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_variant_id_variants_id_fk FOREIGN KEY (variant_id) REFERENCES public.variants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.case_history
    ADD CONSTRAINT case_history_case_id_cases_id_fk FOREIGN KEY (case_id) REFERENCES public.cases(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.case_history
    ADD CONSTRAINT case_history_staff_id_staff_members_id_fk FOREIGN KEY (staff_id) REFERENCES public.staff_members(id);
ALTER TABLE ONLY public.case_subjects
    ADD CONSTRAINT case_subjects_case_id_cases_id_fk FOREIGN KEY (case_id) REFERENCES public.cases(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.case_viewers
    ADD CONSTRAINT case_viewers_case_id_cases_id_fk FOREIGN KEY (case_id) REFERENCES public.cases(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.case_viewers
    ADD CONSTRAINT case_viewers_staff_id_staff_members_id_fk FOREIGN KEY (staff_id) REFERENCES public.staff_members(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_assignee_id_staff_members_id_fk FOREIGN KEY (assignee_id) REFERENCES public.staff_members(id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkout_sessions
    ADD CONSTRAINT checkout_sessions_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversation_decisions
    ADD CONSTRAINT conversation_decisions_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversation_goals
    ADD CONSTRAINT conversation_goals_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversation_states
    ADD CONSTRAINT conversation_states_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversation_tool_runs
    ADD CONSTRAINT conversation_tool_runs_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.doubts
    ADD CONSTRAINT doubts_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.draft_photos
    ADD CONSTRAINT draft_photos_draft_id_product_drafts_id_fk FOREIGN KEY (draft_id) REFERENCES public.product_drafts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.email_codes
    ADD CONSTRAINT email_codes_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.erased_conversations
    ADD CONSTRAINT erased_conversations_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.host_customers
    ADD CONSTRAINT host_customers_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.imported_conversations
    ADD CONSTRAINT imported_conversations_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.imported_searches
    ADD CONSTRAINT imported_searches_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.legal_holds
    ADD CONSTRAINT legal_holds_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mail
    ADD CONSTRAINT mail_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.order_events
    ADD CONSTRAINT order_events_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.order_lines
    ADD CONSTRAINT order_lines_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT payouts_seller_id_sellers_id_fk FOREIGN KEY (seller_id) REFERENCES public.sellers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pending_actions
    ADD CONSTRAINT pending_actions_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.product_drafts
    ADD CONSTRAINT product_drafts_seller_id_sellers_id_fk FOREIGN KEY (seller_id) REFERENCES public.sellers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.product_vectors
    ADD CONSTRAINT product_vectors_product_id_products_id_fk FOREIGN KEY (product_id) REFERENCES public.products(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.read_marks
    ADD CONSTRAINT read_marks_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_payment_id_payments_id_fk FOREIGN KEY (payment_id) REFERENCES public.payments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seller_ledger
    ADD CONSTRAINT seller_ledger_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seller_ledger
    ADD CONSTRAINT seller_ledger_payout_id_payouts_id_fk FOREIGN KEY (payout_id) REFERENCES public.payouts(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seller_ledger
    ADD CONSTRAINT seller_ledger_seller_id_sellers_id_fk FOREIGN KEY (seller_id) REFERENCES public.sellers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seller_messages
    ADD CONSTRAINT seller_messages_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seller_messages
    ADD CONSTRAINT seller_messages_seller_id_sellers_id_fk FOREIGN KEY (seller_id) REFERENCES public.sellers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sellers
    ADD CONSTRAINT sellers_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.staff_credentials
    ADD CONSTRAINT staff_credentials_staff_id_staff_members_id_fk FOREIGN KEY (staff_id) REFERENCES public.staff_members(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.summary_entries
    ADD CONSTRAINT summary_entries_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.summary_runs
    ADD CONSTRAINT summary_runs_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.taught_examples
    ADD CONSTRAINT taught_examples_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_product_id_products_id_fk FOREIGN KEY (product_id) REFERENCES public.products(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.whatsapp_contacts
    ADD CONSTRAINT whatsapp_contacts_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.whatsapp_numbers
    ADD CONSTRAINT whatsapp_numbers_conversation_id_whatsapp_contacts_conversation FOREIGN KEY (conversation_id) REFERENCES public.whatsapp_contacts(conversation_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.whatsapp_sends
    ADD CONSTRAINT whatsapp_sends_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE graphile_worker._private_job_queues ENABLE ROW LEVEL SECURITY;
ALTER TABLE graphile_worker._private_jobs ENABLE ROW LEVEL SECURITY;
ALTER TABLE graphile_worker._private_known_crontabs ENABLE ROW LEVEL SECURITY;
ALTER TABLE graphile_worker._private_tasks ENABLE ROW LEVEL SECURITY;

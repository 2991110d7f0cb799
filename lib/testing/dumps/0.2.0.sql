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
CREATE TABLE public.answer_ratings (
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    helpful boolean,
    at timestamp(3) with time zone NOT NULL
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
    updated_at timestamp(3) with time zone NOT NULL,
    mirrored boolean DEFAULT false NOT NULL,
    set_aside boolean DEFAULT false NOT NULL,
    translations jsonb DEFAULT '[]'::jsonb NOT NULL
);
CREATE TABLE public.attachments (
    id text NOT NULL,
    conversation_id text NOT NULL,
    media_type text NOT NULL,
    bytes bytea NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    file_name text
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
    created_at timestamp(3) with time zone NOT NULL,
    vouched_email text,
    vouched_until timestamp(3) with time zone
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
CREATE TABLE public.case_words (
    case_id text NOT NULL,
    words text NOT NULL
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
    last_activity_at timestamp(3) with time zone NOT NULL,
    words_kept_for timestamp(3) with time zone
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
    check_at timestamp(3) with time zone,
    round integer DEFAULT 0 NOT NULL,
    amount_minor bigint NOT NULL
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
    created_at timestamp(3) with time zone NOT NULL,
    network_key text,
    closed boolean DEFAULT false NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    locale text DEFAULT 'en-US'::text NOT NULL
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
CREATE TABLE public.exchanges (
    id text NOT NULL,
    order_id text NOT NULL,
    action_id text,
    conversation_id text,
    event_id text,
    status text NOT NULL,
    status_at timestamp(3) with time zone NOT NULL,
    lines jsonb NOT NULL,
    difference_minor bigint NOT NULL,
    held_until timestamp(3) with time zone,
    send_back boolean DEFAULT true NOT NULL,
    reason text NOT NULL,
    reason_kind text,
    note text,
    tracking jsonb,
    requested_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.gap_messages (
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    gap_id text NOT NULL,
    kind text NOT NULL,
    case_id text,
    wording text NOT NULL,
    asking jsonb NOT NULL,
    subject text,
    criteria jsonb,
    matter text NOT NULL,
    vector bytea,
    encoder text,
    stems jsonb NOT NULL,
    thingness real NOT NULL,
    at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.gap_progress (
    "only" boolean DEFAULT true NOT NULL,
    read_to timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.gaps (
    id text NOT NULL,
    matter text NOT NULL,
    vector bytea,
    encoder text,
    stems jsonb NOT NULL,
    thingness real NOT NULL,
    weight integer DEFAULT 1 NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    kind text NOT NULL,
    conversations integer DEFAULT 0 NOT NULL,
    handoffs integer DEFAULT 0 NOT NULL,
    days jsonb DEFAULT '{}'::jsonb NOT NULL,
    criteria jsonb,
    examples jsonb DEFAULT '[]'::jsonb NOT NULL,
    last_at timestamp(3) with time zone NOT NULL,
    remedy text,
    remedy_by text,
    remedy_at timestamp(3) with time zone,
    checked_at timestamp(3) with time zone,
    result jsonb,
    closed_at timestamp(3) with time zone,
    dismissed boolean DEFAULT false NOT NULL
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
CREATE TABLE public.model_calls (
    id bigint NOT NULL,
    purpose text NOT NULL,
    conversation_id text,
    "position" integer,
    input_tokens integer NOT NULL,
    output_tokens integer NOT NULL,
    at timestamp(3) with time zone NOT NULL
);
ALTER TABLE public.model_calls ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.model_calls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    shipped_quantity integer DEFAULT 0 NOT NULL,
    earlier_shipments jsonb DEFAULT '[]'::jsonb NOT NULL,
    final_sale boolean DEFAULT false NOT NULL,
    remote_id text,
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
    address_key text,
    network_key text,
    report_keys jsonb DEFAULT '[]'::jsonb NOT NULL,
    refused_parcels jsonb DEFAULT '[]'::jsonb NOT NULL,
    waived_minor bigint DEFAULT 0 NOT NULL,
    payment_round integer DEFAULT 0 NOT NULL,
    exchange_minor bigint DEFAULT 0 NOT NULL,
    remote_id text,
    admin_url text,
    remote_changed_at timestamp(3) with time zone,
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
    encoded_at timestamp(3) with time zone,
    name_only boolean DEFAULT false NOT NULL,
    claimed_until timestamp(3) with time zone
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
    updated_at timestamp(3) with time zone NOT NULL,
    gift_card boolean DEFAULT false NOT NULL,
    final_sale boolean DEFAULT false NOT NULL,
    url text,
    mirrored boolean DEFAULT false NOT NULL,
    set_aside boolean DEFAULT false NOT NULL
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
    cause text DEFAULT 'claim'::text NOT NULL,
    reason_kind text,
    CONSTRAINT refunds_amount CHECK (((amount_minor >= 1) AND (amount_minor <= requested_minor)))
);
CREATE TABLE public.report_days (
    basis text NOT NULL,
    measure text NOT NULL,
    day text NOT NULL,
    starts_at timestamp(3) with time zone NOT NULL,
    ends_at timestamp(3) with time zone NOT NULL,
    figures jsonb NOT NULL,
    counted_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.saved_replies (
    id text NOT NULL,
    name text NOT NULL,
    text text NOT NULL,
    updated_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.seller_applications (
    id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    message text NOT NULL,
    status text NOT NULL,
    note text,
    buyer_id text NOT NULL,
    conversation_id text,
    seller_id text,
    applied_at timestamp(3) with time zone NOT NULL,
    decided_at timestamp(3) with time zone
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
    created_at timestamp(3) with time zone NOT NULL,
    awaits_code boolean DEFAULT false NOT NULL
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
CREATE TABLE public.staff_second_factors (
    staff_id text NOT NULL,
    secret text,
    offered_secret text,
    offered_until timestamp(3) with time zone,
    last_step integer,
    recovery_hashes text[] DEFAULT '{}'::text[] NOT NULL,
    wrong_codes integer DEFAULT 0 NOT NULL,
    locked_until timestamp(3) with time zone
);
CREATE TABLE public.standing_checks (
    id text NOT NULL,
    conversation_id text NOT NULL,
    "position" integer NOT NULL,
    expects text NOT NULL,
    value text NOT NULL,
    note text,
    marked_by text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.stock_watches (
    id text NOT NULL,
    buyer_id text NOT NULL,
    conversation_id text NOT NULL,
    variant_id text NOT NULL,
    email text,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.store_changes (
    id text NOT NULL,
    order_id text NOT NULL,
    action_id text,
    conversation_id text,
    refund_id text,
    change jsonb NOT NULL,
    bound jsonb NOT NULL,
    summary text NOT NULL,
    status text NOT NULL,
    status_at timestamp(3) with time zone NOT NULL,
    changed jsonb DEFAULT '[]'::jsonb NOT NULL,
    note text,
    requested_at timestamp(3) with time zone NOT NULL,
    written_at timestamp(3) with time zone,
    accepted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.store_connections (
    key text NOT NULL,
    credentials text NOT NULL,
    webhook_secret text NOT NULL,
    connected_at timestamp(3) with time zone NOT NULL,
    trouble text,
    throttled_at timestamp(3) with time zone,
    previous_currency text,
    trouble_kind text,
    checked_at timestamp(3) with time zone,
    warnings text[] DEFAULT '{}'::text[] NOT NULL,
    sweep jsonb,
    sweep_due_at timestamp(3) with time zone,
    whole_wanted boolean DEFAULT true NOT NULL,
    lease_token text,
    lease_until timestamp(3) with time zone,
    failures integer DEFAULT 0 NOT NULL,
    synced_at timestamp(3) with time zone,
    whole_synced_at timestamp(3) with time zone,
    orders_synced_at timestamp(3) with time zone,
    count_gap integer DEFAULT 0 NOT NULL,
    webhook_url text,
    webhook_at timestamp(3) with time zone,
    webhooks_dead boolean DEFAULT false NOT NULL,
    catalog_notice_at timestamp(3) with time zone
);
CREATE TABLE public.store_products (
    store_key text NOT NULL,
    remote_id text NOT NULL,
    read_at timestamp(3) with time zone NOT NULL,
    changed_at timestamp(3) with time zone,
    fault text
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
    written_by text NOT NULL,
    part text
);
CREATE TABLE public.summary_runs (
    conversation_id text NOT NULL,
    lease_until timestamp(3) with time zone
);
CREATE TABLE public.synonyms (
    id text NOT NULL,
    phrase text NOT NULL,
    phrase_key text NOT NULL,
    meaning text NOT NULL,
    taught_by text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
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
    taxable boolean DEFAULT true NOT NULL,
    requires_shipping boolean DEFAULT true NOT NULL,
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
    created_at timestamp(3) with time zone NOT NULL,
    failed_message_ids text[] DEFAULT '{}'::text[] NOT NULL
);
CREATE TABLE public.wordings (
    language text NOT NULL,
    folder text NOT NULL,
    id text NOT NULL,
    version integer NOT NULL,
    text text,
    at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES
	(1, 'fc27e97b9a61877f7f59d59a69c8c0bd2cd3271bc44b9f208800ed458d18a10b', 1798226650367),
	(2, 'fa2c53094a28c39b99c1f356a341770db80ecf4b2cb59733f1100678ad222ecf', 1798270599194),
	(3, 'd2b1fd3748f199c5dd448ce0d5c359ef621791027d1b2054722740367ada411c', 1798518937678),
	(4, '61954a8714238bfd677a431653a7ade0df727942c3cde0d32393cb795fe0ce24', 1798518942482),
	(5, '87ae01ef00adf021a5d0793ccf8d9abea34518d1b30c3940f655691e2b352ce7', 1798609282139),
	(6, 'ebb69794987daec2c64fe19027befb754f09dd659ea2a33f1596468dfc42d619', 1798611826352),
	(7, 'af708f3732659c438f937d6f039ab437fd453928195235f09b377f6cdfc268f3', 1798691632305),
	(8, '7f829a0559cd37282b16d19a95322f964b82a1fcd4ebfed0f5cc452a0344b482', 1798692688764),
	(9, '58653762b1dd0e3eb3f8d77f26fe0613dda2cd0605ccaa1d56491a186fd2fcce', 1798693892120),
	(10, '7dce309779777478a2a675b211daa1105a3131e1285b320fd6dcb0405265b4de', 1798702702724),
	(11, '806243f1137939f13faebae55ce5fd16a03f451690f4fe83bf117386bbb2f7f4', 1798703249584),
	(12, '388caa6b0ceb0567714e4e8af41449e18dd381270f8377e4f84cbda310e135e4', 1798703952762),
	(13, '7448227a30b3c847954658dc3a5cb3cbfdd8b09830c8c15450839277136a0efe', 1798704037593),
	(14, 'a74e09dc1f241303818fee79defae0ac4c586dc92ae949100530b71252ce7f8e', 1798704122847),
	(15, 'ec05f6efd3da4763a94e03c6317d93c7c811abce4bee9c54135b16dbaf3bad93', 1798714532981),
	(16, 'c0efa63e1761b3b617d39a2939c65337efe0f4fc34dba8a3e08a99fab8f38c62', 1798714651474);
INSERT INTO graphile_worker._private_jobs OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, 1, '{}', 0, '2027-01-01 02:40:22.562902+00', 0, 1, NULL, '2027-01-01 02:40:22.562902+00', '2027-01-01 02:40:22.562902+00', 'product-vectors', NULL, NULL, 0, NULL, DEFAULT),
	(5, NULL, 5, '{}', 0, '2027-01-01 02:40:28.579679+00', 0, 1, NULL, '2027-01-01 02:40:28.579679+00', '2027-01-01 02:40:28.579679+00', 'summaries', NULL, NULL, 0, NULL, DEFAULT),
	(2, NULL, 2, '{}', 0, '2027-01-01 02:40:31.209476+00', 0, 1, NULL, '2027-01-01 02:40:28.386068+00', '2027-01-01 02:40:31.209476+00', 'outbox', NULL, NULL, 11, NULL, DEFAULT),
	(3, NULL, 3, '{}', 0, '2027-01-01 02:40:31.505672+00', 0, 1, NULL, '2027-01-01 02:40:28.415967+00', '2027-01-01 02:40:31.505672+00', 'turns', NULL, NULL, 12, NULL, DEFAULT);
INSERT INTO graphile_worker._private_tasks OVERRIDING SYSTEM VALUE VALUES
	(1, 'product-vectors'),
	(2, 'outbox'),
	(3, 'turns'),
	(5, 'summaries');
INSERT INTO graphile_worker.migrations VALUES
	(1, '2027-01-01 02:40:21.95109+00', true),
	(2, '2027-01-01 02:40:21.988995+00', false),
	(3, '2027-01-01 02:40:21.999852+00', true),
	(4, '2027-01-01 02:40:22.007694+00', false),
	(5, '2027-01-01 02:40:22.015674+00', false),
	(6, '2027-01-01 02:40:22.023018+00', false),
	(7, '2027-01-01 02:40:22.039781+00', false),
	(8, '2027-01-01 02:40:22.047958+00', false),
	(9, '2027-01-01 02:40:22.059686+00', false),
	(10, '2027-01-01 02:40:22.067666+00', false),
	(11, '2027-01-01 02:40:22.07722+00', true),
	(12, '2027-01-01 02:40:22.192125+00', false),
	(13, '2027-01-01 02:40:22.199653+00', true),
	(14, '2027-01-01 02:40:22.208061+00', true),
	(15, '2027-01-01 02:40:22.216599+00', false),
	(16, '2027-01-01 02:40:22.223363+00', true),
	(17, '2027-01-01 02:40:22.242718+00', false),
	(18, '2027-01-01 02:40:22.253635+00', false),
	(19, '2027-01-01 02:40:22.259492+00', true);
INSERT INTO public.articles VALUES
	('art_ao6yxak9tn8b7ws0ig7x', 'Engraving', 'We engrave up to ten letters.', '{"Do you engrave?"}', true, false, 1, '{-0.0735073,0.12503852,0.030023163,0.0047860793,-0.095808394,0.021427462,0.033405732,-0.013725143,0.052108288,-0.051901363,0.021679584,0.0383777,-0.038248215,0.010827364,-0.07555863,0.032004543,-0.023718195,0.019904029,-0.025480742,-0.024280204,0.035034154,-0.027445922,-0.047960356,0.03121436,0.009060461,0.05074846,-0.075497895,-0.013772051,0.08880793,-0.043341268,-0.025452876,-0.028150806,0.025560593,0.04840796,0.012560802,0.040715322,-0.00023567949,0.089957625,0.04429035,-0.018382534,-0.027519431,-0.10069437,-0.018178534,0.027767302,0.029736388,0.013031351,-0.007056529,0.0607875,-0.014973039,0.057521313,-0.022821752,-0.042334393,-0.05625667,-0.02254872,0.030288197,0.0235028,0.06794954,-0.08068004,0.031142972,-0.036657397,0.0011233656,0.089671485,-0.07189424,0.049306285,-0.013923051,-0.040754393,0.010634352,0.04756956,-0.07018534,-0.025613578,0.14135523,-0.032922875,-0.026064737,0.018069204,0.00038058017,-0.053634673,0.027741147,-0.09399836,-0.023579413,0.021716641,-0.058790255,0.05209389,0.00982473,0.07453739,-0.021179873,-0.0063972864,-0.052278098,0.041449737,-0.0107145,-0.030584121,0.033303503,-0.035175394,0.001149526,0.005077395,-0.028372338,0.025504885,0.026064629,-0.0027100907,-0.035567764,0.19819658,0.036880653,0.02349552,-0.008788557,-0.06719522,-0.015789816,0.00708542,-0.0689525,-0.008949762,-0.019998755,-0.026290907,-0.042064708,0.0033119281,-0.037527476,-0.012018118,-0.081573136,-0.0037798702,-0.018146044,-0.008719602,0.08577955,0.04432939,0.01929564,-0.0344014,-0.024270559,-0.04316002,-0.12734324,-0.04681225,0.02127877,-4.3526616e-33,0.013452422,0.07108506,0.032382727,0.053232804,0.0038832142,0.04287534,0.029640257,-0.040069647,-0.03814622,-0.0030061998,0.021262594,0.054055393,0.020582782,0.067421526,-0.031014897,-0.04418367,0.043772098,0.016537417,0.04007828,-0.01554698,-0.028812097,-0.091040656,-0.010699554,0.04455864,-0.044377513,0.07730834,-0.020339949,0.004577903,-0.017165333,0.016533758,0.052376848,0.013675344,0.07178531,-0.08617253,-0.05497717,0.00871796,0.010322119,-0.05669074,0.07253581,-0.028678287,-0.0019707554,0.0018257446,-0.0004088166,0.0076995343,-0.031825375,0.08289607,0.03432344,0.021321774,0.06404185,0.0040726163,-0.0034475876,0.0022691865,-0.025318563,0.013193481,0.023048632,-0.050008517,0.020863814,-0.035859838,-0.0017783574,-0.06281367,0.059996843,0.067809604,0.081776604,0.05257224,0.0050245165,-0.06217719,0.006351424,-0.020106753,0.041729674,-0.05005743,-0.11711242,0.04334941,0.05313561,-0.060169645,0.02332022,-0.004202695,0.08954272,0.011622962,0.020949591,-0.029240169,-0.17642342,0.025901187,0.020192027,0.030683234,0.07179154,0.027064305,0.008776023,-0.009620273,-0.036591653,0.06795599,-0.09595231,-0.03655153,-0.0016926571,-0.013285821,-0.04453461,3.6085454e-33,-0.07100715,0.012416194,0.0011850167,0.0645916,0.019942703,-0.026796238,0.025906546,0.10192496,0.0031436442,0.043948144,0.03146591,0.0049822507,-0.0034374257,-0.03795994,-0.053468693,-0.015275171,0.07925873,0.13965486,0.043519814,-0.03668066,0.010840612,0.002237093,-0.06196343,-0.035203487,0.014478981,0.057753474,0.02797616,-0.04543498,-0.05008408,0.020787075,0.04662973,-0.08520694,0.031563364,0.08535266,-0.086665794,-0.0057808035,0.101296015,0.03390544,0.01829357,0.046823468,0.041756477,0.062616095,0.030048229,0.16739541,-0.06156446,-0.07237603,-0.035358135,0.012511986,0.15754645,0.020812437,-0.014540796,0.024269344,0.013340517,-0.022055682,-0.10517054,-0.02059303,-0.025255114,-0.005835652,-0.034778252,0.02272866,-0.020213636,0.027093714,0.02163023,0.00020907541,0.074768834,-0.022035442,0.07197809,-0.040026147,-0.106342174,0.03461806,0.004131717,0.04268757,-0.0069118356,0.029955827,0.042792466,-0.0362677,0.00054077007,0.00930627,-0.052892722,-0.023146082,-0.00832523,0.0064012413,-0.036327172,0.06722622,-0.005671344,-0.08740206,0.03395044,0.007240685,-0.0010981205,0.009359026,-0.050801132,0.088626996,0.07799485,-0.089879096,0.02098922,-1.0569902e-08,-0.0323972,-0.0072106207,0.043202676,-0.10423501,-0.0168383,0.06314368,0.043885037,-0.07525267,-0.060742185,-0.07902208,0.07684407,-0.05842716,-0.09710113,-0.13730651,0.0290713,-0.048813794,0.047480192,-0.03038605,-0.036301803,-0.09081277,0.05773818,0.011644794,0.064465016,-0.003935078,-0.11410286,-0.019587263,0.05106844,-0.033381,-0.035751373,-0.004124769,0.016502447,0.07564357,0.13146041,0.04856532,-0.038137965,-0.056430068,-0.063789055,-0.040023133,-0.0240223,-0.021465085,0.020618659,-0.025222387,-0.06364792,-0.008815486,0.06902006,0.011467503,0.037827376,-0.07183191,-0.029247208,0.023647623,0.036857367,-0.038425203,0.023925105,0.022128804,-0.013581564,-0.030028984,0.058957875,0.044452343,0.07818735,-0.005517331,0.09309771,-0.029318128,0.0025417907,-0.025127664,-0.086748034,0.0803552,0.06527869,0.008024009,-0.048560344,-0.042626686,0.026890453,0.0075713256,0.031778656,0.013093665,0.008638679,0.045327235,-0.06249915,0.058120776,-0.010686329,0.026189059,-0.11507982,0.054355334,-0.08877497,0.057504117,-0.056919552,0.0016115594,0.027984815,0.0024413306,0.059350763,-0.02091231,-0.02092578,-0.012367226,0.02318256,-0.024921317,-0.058737155,-0.012806191,-0.0073384917,0.05657325,0.066769086,0.07195665,0.07491097,0.07170293,0.051507067,-0.02584376,-0.015952716,-0.056543365,-0.004982996,0.034967113,0.045316078,-0.0155198295,0.016888987,-0.017103046,0.013400509,-0.039562467,-0.014994334,-0.0036262204,0.006244715,0.0011138568,0.04583859,0.046888992,0.08448321,-0.026790174,0.01464501,0.050892867,0.01506335,0.11242324,-0.082635865,0.09314151,-0.028892355,0.04555438,0.03357483,0.02934501,-0.02135993,-0.031639546,0.09554398,-0.03394255,0.006964111,0.010647685,-0.039312296,-0.035690773,0.017896356,-0.057177026,-0.0689445,0.07294992,-0.054559473,0.032905366,0.011761675,0.11395224,0.011917905,0.0015049002,-0.038256317,0.05200811,-0.077473395,-0.01673271,0.045719814,-0.012805856,-0.036030896,0.030570494,-0.03182957,0.0012988404,0.021497391,0.028456165,-0.068065,0.05745637,0.031832013,0.019552482,0.017337866,0.027650665,-0.027897546,-0.021165377,-0.13925691,0.015624182,0.050482396,-0.07092227,0.016594233,0.035843704,0.0045713536,-0.008779086,-0.025248166,-0.07299962,-0.01693065,-0.013355244,0.09691044,0.06425112,0.010201275,-0.026190149,-0.0028974675,-0.008889217,-0.11080544,-0.06198152,0.026446253,-5.7881812e-33,0.0031045836,0.040736176,0.031315483,0.07119177,-0.028785793,0.02689069,-0.043262564,-0.025173577,-0.01543773,-0.011696505,-0.027128031,0.064040534,0.008659065,0.025294911,-0.010078863,0.034419235,-0.03360286,-0.00019242735,-0.028662084,0.047160953,0.0057706023,-0.0900158,0.012804055,0.024581907,-0.013444274,0.04241564,-0.0025324551,-0.016934307,0.07393835,0.043800704,0.0013522834,-0.034711983,0.031342722,-0.07388881,-0.05392225,0.0012696321,-0.026357908,-0.04681169,-0.022619046,-0.0030217306,0.016954318,0.029802509,0.013123228,0.033130713,0.029823245,-0.024890255,0.05429469,0.04846078,0.06661867,-0.041737534,-0.034008954,0.000960775,-0.06637031,-0.057410438,0.026406324,-0.019023074,0.025296904,-0.060084186,-0.0063420865,0.0015191713,-0.03779637,0.032171194,0.033995893,0.028092075,0.031736676,-0.011890834,-0.004805726,0.00888913,0.042275973,-0.047807682,-0.12710209,0.07013157,-0.028959543,-0.081030466,0.03527921,0.01152165,0.08310217,0.036577333,-0.0013029267,-0.0792589,-0.046854842,0.06216926,0.027031532,0.037775233,0.10637785,-0.021699492,0.033161398,-0.033434883,-0.044074893,-0.015547446,-0.055384777,-0.04643445,-0.03444816,-0.055716842,-0.12839091,3.897059e-33,-0.08209715,-0.089929745,0.018968495,-0.022409879,0.02877675,-0.020965226,0.04569601,0.05994404,-0.029419556,0.08378009,0.10070082,-0.005080411,0.0145664215,-0.018833214,-0.011991507,-0.051204614,0.06745663,0.067630015,0.019600304,-0.09476459,-0.012072245,-0.047030464,-0.08395247,-0.028597103,0.02685566,0.03543709,0.023895074,-0.027117385,-0.030933172,0.0021654237,0.051128816,-0.048263412,-0.024917541,0.05842756,-0.09225599,0.060742736,0.07357407,0.0019828419,0.026867373,0.030270277,-0.031671464,0.029970247,-0.0036008982,0.15149121,-0.06144044,-0.07962692,-0.036012515,0.0205324,0.110824905,0.03398349,0.0388378,0.060856946,0.031377826,-0.06706314,-0.03992124,-0.01636567,-0.053591244,0.001262309,-0.041257545,-0.01779592,-0.007487148,0.008546417,0.023109397,0.057642628,0.041712742,-0.052655198,0.073097475,-0.038122833,-0.17066154,0.007076995,0.08426502,-0.035275817,-0.057427973,-0.029005835,0.056330875,-0.07468062,0.034814525,-0.048633307,-0.10722975,0.029425127,0.02550671,-0.025813984,0.01809285,0.011895766,0.023209875,-0.11882192,-0.021042647,0.042972468,0.0060136663,0.04350976,-0.043306418,0.07752037,0.001267541,-0.1153022,0.022113375,-1.2419179e-08,-0.012391417,0.118217,0.058180455,-0.13927747,-0.041724544,0.030366573,0.012632821,-0.012237469,-0.08572744,-0.07030593,0.07471471,-0.021978496,-0.114106484,-0.07198062,0.035825685,-0.023785425,0.17283462,-0.040005393,-0.022665551,-0.110872254,0.052042887,0.02368487,0.01971226,0.03484072,-0.04325031,-0.009061131,0.038635407,-0.006132959,-0.009430948,-0.026458904,0.021918235,0.09558685,0.09942875,0.048426103,-0.012805291,-0.1137301,0.01875293,-0.012441903,-0.030086858,0.026052585,0.052372374,-0.025124295,-0.050521895,0.04249755,0.06070415,-0.017245432,0.063030384,-0.013660123,-0.020580169,0.011078626,0.034383915,-0.03434128,0.018897712,0.015561639,-0.043790195,-0.009892991,0.09314189,0.030471079,0.018203506,-0.05318853,0.07459989,-0.040361613,0.034808867,-0.028134717,-0.08350302,0.014892773,0.025043687,0.01786929,-0.05779496,0.0648269,0.038239166,-0.0077781854,0.039053347,0.023374312,0.0013007742,0.056378495,-0.016536236,0.029310422,-0.07012747,-0.008335433,-0.07525382,0.015546684,-0.11657064,-0.0019085279,0.01622736,0.038998496,0.07277537,0.0045897453,0.03112591,0.02848594,-0.048207805,-0.096539475,0.02141225,0.0031841407,-0.01383176,-0.01393894,0.016164428,0.033944864,0.03879215,0.059542026,0.01615223,0.05100461,0.057257395,-0.029766304,-0.021794412,-0.10390893,0.015104203,0.04805693,0.022081034,0.006227384,0.0015814466,0.052627236,0.00019391069,0.021194257,-0.020534685,-0.0024146943,-0.046804648,-0.061151143,-0.002742339,0.0042856266,0.041378453,-0.09878691,-0.040499136,-0.020347424,-0.025439523,0.07453501,-0.08133653,0.07037329,-0.036292046,-0.03467039,0.02973192,0.026990527,-0.07449451,0.019694893,0.11355576,-0.041082,0.016833926,-0.00443729,-0.036165833,-0.02522535,0.018372392,-0.118592046,0.0071607726,0.018188367,-0.05644562,0.005885849,0.05067231,0.07737057,-0.051335353,0.018611029,-0.052553955,0.030096253,-0.08399397,0.02463885,-0.051394626,-0.093754165,0.060264934,0.024724908,-0.08547948,0.048678223,-0.033603523,0.0415061,-0.06439123,0.077938505,0.007890009,0.072332166,0.020556545,-0.021004604,-0.04453104,-0.021084901,-0.051874977,-0.07491936,0.05242368,-0.06507423,0.037805863,0.018896038,-0.039061747,0.018324262,-0.020373413,-0.0674305,-0.028555132,-0.03448679,0.12637435,0.067474335,-0.024958115,-0.018005244,-0.057704728,0.0002010206,-0.11527109,-0.03515826,0.02743379,-3.4228287e-33,0.035989102,0.09418661,0.048856493,0.10953869,0.011878165,0.054255914,-0.03795857,0.027858738,-0.033488918,-0.06041528,0.0091135,0.052398764,0.039462626,0.05771872,0.0072607202,-0.06660496,-0.015024193,0.037849933,-0.027558317,-0.004900439,-0.024300799,-0.087520756,0.016566874,0.028787775,-0.0033111817,-0.016055962,-0.046977278,0.0010043525,0.002485039,0.022204222,0.034373324,0.043750282,0.038610335,-0.02324898,-0.038515143,-0.019092154,0.077530965,-0.03849299,0.049216274,-0.02280413,0.012504406,-0.020306615,0.010741308,-0.027171373,0.11023021,0.053093564,0.08850953,0.05946511,0.044516426,-0.024738193,0.019901548,0.027212273,-0.017977154,-0.0054800333,0.020802664,-0.023338975,0.04576155,0.006103954,0.001510328,0.04461791,0.031458374,0.028348055,0.10368229,0.074270844,0.026774919,-0.013723835,0.003407254,-0.04032811,0.014944132,-0.026880387,-0.12819949,0.0472614,-0.012495887,-0.030482132,0.042954106,0.04755211,0.12101035,-0.064850554,-0.011596293,-0.01658607,-0.11239129,0.043949887,-0.002764183,-0.036395818,0.11513008,0.042138264,0.023494085,-0.11455712,-0.0814575,-0.0020929815,-0.07267624,-0.059478134,0.03243551,-0.046623252,-0.082175724,1.0143079e-33,-0.053044688,-0.09599934,-0.026050339,0.040221985,0.018340789,-0.029975574,0.027158787,0.044804383,-0.04066435,0.039657846,-0.00067818107,0.06672633,0.07204657,-0.043153547,-0.03529669,-0.043224815,0.14171699,0.11704702,0.027951501,-0.005890637,0.00747566,0.02135077,-0.11688967,-0.005202686,0.046696793,0.06625948,0.03786761,-0.10641172,-0.019479193,0.06854285,-0.038901575,-0.07453702,-0.071744055,0.09997181,-0.08873289,0.049459107,0.08370246,-0.030241413,-0.028909408,0.0027381063,0.04376955,0.011022709,-0.042310867,0.06486011,-0.03853987,-0.067433104,-0.10579225,0.023948772,-0.0014115468,0.077006176,0.059890673,0.023092134,-0.04254566,-0.05423178,-0.08408259,0.028843593,-0.045978036,-0.037855554,0.013220623,-6.759372e-05,-0.047923286,0.033114377,0.028530212,0.09133808,-0.0040079677,-0.03220331,0.043582212,0.04250592,-0.17003177,-0.0011484774,0.028347814,0.00058148976,-0.068994544,-0.0192623,0.045027807,-2.157919e-05,0.004636064,-0.060760316,-0.06945429,0.0127158165,0.006876111,-0.06631936,-0.069609515,0.04266043,0.039799727,-0.08945418,0.028202562,0.030034006,0.07926002,0.060825672,-0.027134815,-0.012931438,0.08497764,-0.110665366,-0.026526202,-1.7278605e-08,-0.019417254,0.0034484046,0.013096985,-0.109010525,0.024097716,0.03056508,0.012050423,-0.032979716,-0.05382706,-0.043793373,0.075198695,-0.04206015,-0.10327106,-0.0033125516,0.08961643,-0.028304955,0.062996276,-0.001259811,-0.049564533,-0.0074618864,0.008832763,0.08461078,0.02070827,-0.013039433,-0.08000144,0.06422735,-0.021406524,-0.019522458,-0.006626847,0.022057828,0.041939758,0.02970532,0.006653537,-0.0069153584,-0.023746312,-0.024570083,0.0017526745,0.0067539625,0.035320424,0.021555051,0.0083735455,-0.016372997,-0.055605724,0.065279655,0.053525344,-0.035098974,0.0015312779,0.026710557,-0.02311103,-0.038960196,0.038883585,0.047274124,0.006183871,0.014930096,-0.025342206,-0.02853498,0.07684231,-0.0045246994,-0.029482933,0.03853357,0.03600482,0.008236474,0.03068789,-0.04155537}', 'cb5c87937e5f', '2026-01-01 02:40:34.799+00', false, false, '[]');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES
	(1, NULL, NULL, 'staff.add', 'staff_c7h54ju1a5nj8xoh25rl', '{"name": "Ada Okafor", "role": "admin"}', '2027-01-01 02:40:22.555+00'),
	(2, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.paid', 'ord_yfnjhpg712ne3uzmxqed', '{"number": "10001", "amountMinor": 1800}', '2026-01-01 02:40:28.369+00'),
	(3, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'seller.add', 'seller_vu7n1rmpeumeztfdbi06', '{"commissionPercent": 10}', '2026-01-01 02:40:28.628+00'),
	(4, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'seller.verify', 'seller_vu7n1rmpeumeztfdbi06', '{}', '2026-01-01 02:40:29.223+00'),
	(5, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.paid', 'ord_5g23a2y4y7rg9ts24beu', '{"number": "10003", "amountMinor": 3000}', '2026-01-01 02:40:29.744+00'),
	(6, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.shipped', 'ord_5g23a2y4y7rg9ts24beu', '{"number": "10003"}', '2026-01-01 02:40:29.784+00'),
	(7, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.delivered', 'ord_5g23a2y4y7rg9ts24beu', '{"number": "10003"}', '2026-01-01 02:40:29.813+00'),
	(8, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.paid', 'ord_5z5ynfeeuf0xk5l8q6m6', '{"number": "10004", "amountMinor": 3000}', '2026-01-01 02:40:30.139+00'),
	(9, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.shipped', 'ord_5z5ynfeeuf0xk5l8q6m6', '{"number": "10004"}', '2026-01-01 02:40:30.172+00'),
	(10, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.delivered', 'ord_5z5ynfeeuf0xk5l8q6m6', '{"number": "10004"}', '2026-01-01 02:40:30.192+00'),
	(11, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.paid', 'ord_a1klkj7bvbkw743kby2w', '{"number": "10005", "amountMinor": 3000}', '2026-01-01 02:40:30.578+00'),
	(12, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.shipped', 'ord_a1klkj7bvbkw743kby2w', '{"number": "10005"}', '2026-01-01 02:40:30.595+00'),
	(13, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.delivered', 'ord_a1klkj7bvbkw743kby2w', '{"number": "10005"}', '2026-01-01 02:40:30.615+00'),
	(14, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'order.exchange_approved', 'ord_a1klkj7bvbkw743kby2w', '{"number": "10005", "exchangeId": "exc_n9h46ni0fvyyo5ntimaz"}', '2026-01-01 02:40:31.183+00'),
	(15, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'catalog.change_variant', 'var_zvct5zpp9b2cg5ht9alr', '{"stock": 0, "title": "Jute Rug (Large)"}', '2026-01-01 02:40:31.373+00'),
	(16, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'teaching.teach', 'phrase_9rcuemt6kw0xhj0rh7ff', '{"intent": "view_cart"}', '2026-01-01 02:40:31.833+00'),
	(17, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'teaching.add_synonym', 'synonym_jw7uyxpqy0ktwvpxgbxi', '{"meaning": "kettle"}', '2026-01-01 02:40:31.866+00'),
	(18, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'articles.add', 'art_ao6yxak9tn8b7ws0ig7x', '{"title": "Engraving"}', '2026-01-01 02:40:34.805+00'),
	(19, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'teaching.mark_wrong', 'check_enl0jle9w1sfm32o68ze', '{"expects": "article"}', '2026-01-01 02:40:35.598+00'),
	(20, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'settings.change', 'shop', '{"fields": ["languages"], "changes": {"languages": {"added": ["es"], "removed": []}}}', '2026-01-01 02:40:36.025+00'),
	(21, 'staff_c7h54ju1a5nj8xoh25rl', 'Ada Okafor', 'wordings.change', 'talk.welcome', '{"title": "Greetings and small talk: talk.welcome", "changes": {"text": {"to": "Un placer, vecino.", "from": "¡De nada!"}}, "version": 1, "language": "es"}', '2026-01-01 02:40:36.103+00');
INSERT INTO public.buyer_contacts VALUES
	('buyer_kpnvbdejrs7769wd44x8', 'name', 'Odalys Brennecke', 'odalys brennecke', '2026-01-01 02:40:28.106+00'),
	('buyer_kpnvbdejrs7769wd44x8', 'email', 'odalys.brennecke@example.com', 'odalys.brennecke@example.com', '2026-01-01 02:40:28.106+00'),
	('buyer_kpnvbdejrs7769wd44x8', 'other', '27 Tamarind Close', '27 tamarind close', '2026-01-01 02:40:28.106+00'),
	('buyer_kpnvbdejrs7769wd44x8', 'other', '97205', '97205', '2026-01-01 02:40:28.106+00'),
	('buyer_gov3syvj3ci7gptwqvps', 'name', 'Odalys Brennecke', 'odalys brennecke', '2026-01-01 02:40:28.216+00'),
	('buyer_gov3syvj3ci7gptwqvps', 'email', 'ec729b0b@example.com', 'ec729b0b@example.com', '2026-01-01 02:40:28.216+00'),
	('buyer_gov3syvj3ci7gptwqvps', 'other', '27 Tamarind Close', '27 tamarind close', '2026-01-01 02:40:28.216+00'),
	('buyer_gov3syvj3ci7gptwqvps', 'other', '97205', '97205', '2026-01-01 02:40:28.216+00'),
	('buyer_mjmb3ncnnpyn7eaulwd6', 'email', '0df64b38@sellers.example', '0df64b38@sellers.example', '2026-01-01 02:40:28.791+00'),
	('buyer_mjmb3ncnnpyn7eaulwd6', 'other', 'Marrowbone', 'marrowbone', '2026-01-01 02:40:28.8+00'),
	('buyer_mjmb3ncnnpyn7eaulwd6', 'other', 'Marrowbone Ceramics Ltd', 'marrowbone ceramics ltd', '2026-01-01 02:40:28.853+00'),
	('buyer_mjmb3ncnnpyn7eaulwd6', 'other', 'RC 5520 981', 'rc 5520 981', '2026-01-01 02:40:28.901+00'),
	('buyer_mjmb3ncnnpyn7eaulwd6', 'other', '3 Saggar Lane, Stoke ST4 1AA, United Kingdom', '3 saggar lane, stoke st4 1aa, united kingdom', '2026-01-01 02:40:29.001+00'),
	('buyer_mjmb3ncnnpyn7eaulwd6', 'other', 'GB33BUKB20201555555555', 'gb33bukb20201555555555', '2026-01-01 02:40:29.051+00'),
	('buyer_0n2bhv42ej65c4ajjh01', 'name', 'Odalys Brennecke', 'odalys brennecke', '2026-01-01 02:40:29.458+00'),
	('buyer_0n2bhv42ej65c4ajjh01', 'email', '26d25b23@example.com', '26d25b23@example.com', '2026-01-01 02:40:29.458+00'),
	('buyer_0n2bhv42ej65c4ajjh01', 'other', '27 Tamarind Close', '27 tamarind close', '2026-01-01 02:40:29.458+00'),
	('buyer_0n2bhv42ej65c4ajjh01', 'other', '97205', '97205', '2026-01-01 02:40:29.458+00'),
	('buyer_si68d62ws10jxdulhp5m', 'name', 'Odalys Brennecke', 'odalys brennecke', '2026-01-01 02:40:29.677+00'),
	('buyer_si68d62ws10jxdulhp5m', 'email', '64deaa6f@example.com', '64deaa6f@example.com', '2026-01-01 02:40:29.677+00'),
	('buyer_si68d62ws10jxdulhp5m', 'other', '27 Tamarind Close', '27 tamarind close', '2026-01-01 02:40:29.677+00'),
	('buyer_si68d62ws10jxdulhp5m', 'other', '97205', '97205', '2026-01-01 02:40:29.677+00'),
	('buyer_qdkid6lpksg5ifox40bu', 'name', 'Odalys Brennecke', 'odalys brennecke', '2026-01-01 02:40:30.04+00'),
	('buyer_qdkid6lpksg5ifox40bu', 'email', '44237537@example.com', '44237537@example.com', '2026-01-01 02:40:30.04+00'),
	('buyer_qdkid6lpksg5ifox40bu', 'other', '27 Tamarind Close', '27 tamarind close', '2026-01-01 02:40:30.04+00'),
	('buyer_qdkid6lpksg5ifox40bu', 'other', '97205', '97205', '2026-01-01 02:40:30.04+00'),
	('buyer_9du8ia1qlce2o6zlvuxx', 'name', 'Odalys Brennecke', 'odalys brennecke', '2026-01-01 02:40:30.488+00'),
	('buyer_9du8ia1qlce2o6zlvuxx', 'email', 'c300f3b5@example.com', 'c300f3b5@example.com', '2026-01-01 02:40:30.488+00'),
	('buyer_9du8ia1qlce2o6zlvuxx', 'other', '27 Tamarind Close', '27 tamarind close', '2026-01-01 02:40:30.488+00'),
	('buyer_9du8ia1qlce2o6zlvuxx', 'other', '97205', '97205', '2026-01-01 02:40:30.488+00');
INSERT INTO public.buyer_tokens VALUES
	('TalW1VvD_G_ubaWlHyw8OULi9DdDGfeE1SFOFKBNYhU', 'buyer_kpnvbdejrs7769wd44x8', '2026-01-01 02:40:22.816+00', NULL, NULL),
	('rth3PcO-JcUNS-z_Yr7uKIH1MOmjNBbpi42uXU7Fl4U', 'buyer_gov3syvj3ci7gptwqvps', '2026-01-01 02:40:28.123+00', NULL, NULL),
	('Ongj9Juq3bXvYuGTXjN3O-QF9TPlRCD0Libq_lgpw3E', 'buyer_bf7xzy4p1s6n9deqxmt6', '2026-01-01 02:40:28.457+00', NULL, NULL),
	('2ny95D4tn0mPgsHx9tW3GZvZ-f8ijN9rY8Ud0E_jphY', 'buyer_mjmb3ncnnpyn7eaulwd6', '2026-01-01 02:40:28.636+00', NULL, NULL),
	('c8OhdjkME3xSuJKkgNiXxCnBql9EUpmywhnTBTzfe4w', 'buyer_0n2bhv42ej65c4ajjh01', '2026-01-01 02:40:29.394+00', NULL, NULL),
	('4bX7M3CyJAvSN0gxcSs_VCQ7FvakMKGGD7S3e1FFLas', 'buyer_si68d62ws10jxdulhp5m', '2026-01-01 02:40:29.623+00', NULL, NULL),
	('NPJVbqDGO_Ul0HEivd2yxeFVld0rOVd3WbHyql6aDik', 'buyer_qdkid6lpksg5ifox40bu', '2026-01-01 02:40:29.969+00', NULL, NULL),
	('cZy45JpiZAmtibXPwXxRb3Jyi1RoVrRRvhH8Nlja_B8', 'buyer_9du8ia1qlce2o6zlvuxx', '2026-01-01 02:40:30.388+00', NULL, NULL),
	('8b__DxWtelNutNQdvCeMI5Q13XGkaNScLZE3N9vPeOI', 'buyer_64lbxd6dck4wi9d2fjxb', '2026-01-01 02:40:31.234+00', NULL, NULL),
	('JebAacyUIbSwjCLxUbGQ_jZDFSOSdVsd-zN_p4XAGF8', 'buyer_3mzs4miac1sadtls8yh8', '2026-01-01 02:40:34.829+00', NULL, NULL),
	('AAzDCEpwJ89PzYqHQ_xtzH8k8KhmnLLWHm_J3bGL57c', 'buyer_8c5s3t2quv6j7575rc3a', '2026-01-01 02:40:36.112+00', NULL, NULL);
INSERT INTO public.buyers VALUES
	('buyer_kpnvbdejrs7769wd44x8', false, '2026-01-01 02:40:22.814+00'),
	('buyer_gov3syvj3ci7gptwqvps', false, '2026-01-01 02:40:28.122+00'),
	('buyer_bf7xzy4p1s6n9deqxmt6', false, '2026-01-01 02:40:28.456+00'),
	('buyer_mjmb3ncnnpyn7eaulwd6', false, '2026-01-01 02:40:28.636+00'),
	('buyer_0n2bhv42ej65c4ajjh01', false, '2026-01-01 02:40:29.393+00'),
	('buyer_si68d62ws10jxdulhp5m', false, '2026-01-01 02:40:29.62+00'),
	('buyer_qdkid6lpksg5ifox40bu', false, '2026-01-01 02:40:29.968+00'),
	('buyer_9du8ia1qlce2o6zlvuxx', false, '2026-01-01 02:40:30.387+00'),
	('buyer_64lbxd6dck4wi9d2fjxb', false, '2026-01-01 02:40:31.23+00'),
	('buyer_3mzs4miac1sadtls8yh8', false, '2026-01-01 02:40:34.828+00'),
	('buyer_8c5s3t2quv6j7575rc3a', false, '2026-01-01 02:40:36.111+00');
INSERT INTO public.cart_lines OVERRIDING SYSTEM VALUE VALUES
	('buyer_kpnvbdejrs7769wd44x8', 'var_f7698z1ga4l86lyzhl56', 1, 2, 2450),
	('buyer_bf7xzy4p1s6n9deqxmt6', 'var_7an5xff1snl5rk6j6w49', 3, 1, 3900);
INSERT INTO public.case_history OVERRIDING SYSTEM VALUE VALUES
	(1, 'case_0sl9sq7c9bhk4k6vavef', 'raised', NULL, '{"rule": "risk", "text": "Suspected fraud", "turn": 1}', 1, NULL, '2026-01-01 02:40:28.547+00'),
	(2, 'case_0sl9sq7c9bhk4k6vavef', 'hold_placed', NULL, '{"hold": "risk"}', 1, NULL, '2026-01-01 02:40:28.556+00');
INSERT INTO public.cases OVERRIDING SYSTEM VALUE VALUES
	('case_0sl9sq7c9bhk4k6vavef', 1, 'conv_g9hf0hlpq9m9i7lldkk1', 'buyer_bf7xzy4p1s6n9deqxmt6', NULL, 'Suspected fraud', 'risk', 1, 'open', 'urgent', 'risk', NULL, '{}', 1, 1, NULL, NULL, '2026-01-01 02:40:28.539+00', NULL, '2026-01-01 03:10:28.54+00', NULL, '2026-01-02 02:40:28.54+00', '2026-01-01 03:10:28.54+00', NULL, NULL, '2026-01-01 02:40:28.539+00', '2026-01-01 02:40:28.553+00', NULL);
INSERT INTO public.catalog_words VALUES
	('kettle'),
	('kettles'),
	('steel'),
	('copper'),
	('glass'),
	('apron'),
	('aprons'),
	('linen'),
	('jute'),
	('large'),
	('medium'),
	('rug'),
	('small');
INSERT INTO public.conversation_decisions VALUES
	('conv_eyg3ivkwf6rhpmrurwxr', 1, 1, 'search_products', NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:27.843Z", "seed": "qleagdjwallhlkkjcbgy", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [{"name": "search_products", "confidence": 0.991}, {"name": "product_question", "confidence": 0.001}, {"name": "seller_draft", "confidence": 0.001}], "timings": {"decideMs": 31, "waitedMs": 16, "understandMs": 4968}, "trigger": {"asks": true, "bare": false, "kind": "words", "answers": false, "commands": [{"type": "search_products", "constraints": [{"facet": "topic", "value": "steel kettle"}]}], "confidence": 0.991}, "attempts": 1, "commands": [{"type": "search_products", "constraints": [{"facet": "topic", "value": "steel kettle"}]}], "entities": [{"kind": "reference", "value": "steel kettle"}], "requests": [{"end": 27, "used": true, "links": [{"end": 19, "role": "product", "marks": ["title"], "start": 14}, {"end": 26, "role": "product", "marks": ["title", "kind"], "start": 20}], "start": 0, "readings": [{"intent": "search_products", "commands": ["search_products"], "confidence": 0.991}]}], "discovery": null, "composition": [{"text": "Here''s what I found.", "facts": {"found": "1.1"}, "version": 2, "template": "search.results"}], "interpreter": {"name": "local", "version": "parser-ace14bc5a3c6"}, "changedGoals": [{"id": "goal_qleagdjwallhlkkjcbgy0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"run": "1.1", "step": "results", "resume": {"type": "search_products", "constraints": []}, "references": ["prod_zcptrpuvmfp3b4yl4wvw"]}}], "acceptedPatches": [{"op": "set", "path": "constraints"}, {"op": "set", "path": "search"}, {"op": "set", "path": "selected"}, {"op": "clear", "path": "cartLine"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:27.87+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, 1, 'add_to_cart', NULL, 1, 3, 4, '{"scene": {"now": "2026-01-01T02:40:27.988Z", "seed": "n36u5vfijezkdvmoneyr", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qleagdjwallhlkkjcbgy0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"run": "1.1", "step": "results", "resume": {"type": "search_products", "constraints": []}, "references": ["prod_zcptrpuvmfp3b4yl4wvw"]}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 5, "intents": [{"name": "add_to_cart", "confidence": 0.986}, {"name": "change_cart", "confidence": 0.002}, {"name": "change_address", "confidence": 0.002}], "timings": {"decideMs": 28, "waitedMs": 10, "understandMs": 75}, "trigger": {"asks": false, "bare": false, "kind": "words", "answers": false, "commands": [{"type": "add_to_cart", "options": [], "product": {"index": 1}, "quantity": 2}], "confidence": 0.986}, "attempts": 1, "commands": [{"type": "add_to_cart", "options": [], "product": {"index": 1}, "quantity": 2}], "entities": [{"kind": "quantity", "value": 2}, {"kind": "reference", "value": "first"}], "requests": [{"end": 35, "used": true, "links": [{"end": 7, "role": "quantity", "marks": [], "start": 4}, {"end": 20, "role": "place", "marks": [], "start": 15}], "start": 0, "readings": [{"intent": "add_to_cart", "commands": ["add_to_cart"], "confidence": 0.986}]}], "discovery": null, "composition": [{"text": "Added 2 × Steel Kettle to your cart.", "facts": {"cart": "3.3"}, "version": 1, "template": "cart.added"}, {"text": "", "facts": {}, "version": 1, "template": "cart.offer_undo"}], "interpreter": {"name": "local", "version": "parser-ace14bc5a3c6"}, "changedGoals": [{"id": "goal_qleagdjwallhlkkjcbgy0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.3", "step": "cart", "resume": {"type": "view_cart"}}}], "acceptedPatches": [{"op": "set", "path": "selected"}, {"op": "set", "path": "cartLine"}, {"op": "set", "path": "undo"}], "rejectedPatches": []}', '2026-01-01 02:40:28.016+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2026-01-01T02:40:28.048Z", "seed": "xxb05idn8hgwqbcdoq9f", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qleagdjwallhlkkjcbgy0", "key": "", "kind": "shopping", "label": "your shopping", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.3", "step": "cart", "resume": {"type": "view_cart"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 5}, "engine": 5, "intents": [], "timings": {"decideMs": 18, "waitedMs": 7, "understandMs": 2}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_qleagdjwallhlkkjcbgy0", "key": "", "kind": "shopping", "label": "your shopping", "status": "paused", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.3", "step": "cart", "resume": {"type": "view_cart"}}}, {"id": "goal_xxb05idn8hgwqbcdoq9f0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:28.067+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, 1, NULL, NULL, 5, 7, 8, '{"scene": {"now": "2026-01-01T02:40:28.088Z", "seed": "2ryxkdorklndzj0ja5nj", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qleagdjwallhlkkjcbgy0", "key": "", "kind": "shopping", "label": "your shopping", "status": "paused", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"run": "3.3", "step": "cart", "resume": {"type": "view_cart"}}}, {"id": "goal_xxb05idn8hgwqbcdoq9f0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 5, "intents": [], "timings": {"decideMs": 16, "waitedMs": 5, "understandMs": 2}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "7.3", "proposal": "7.2"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_xxb05idn8hgwqbcdoq9f0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 7, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:28.111+00'),
	('conv_q630wdecb00zugcbkzau', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:28.196Z", "seed": "4kanzfa8dye8zfx08wd9", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [], "timings": {"decideMs": 4, "waitedMs": 7, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_4kanzfa8dye8zfx08wd90", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:28.2+00'),
	('conv_q630wdecb00zugcbkzau', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2026-01-01T02:40:28.212Z", "seed": "oe5kgqg8rvfrtshdfapd", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_4kanzfa8dye8zfx08wd90", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 5, "intents": [], "timings": {"decideMs": 4, "waitedMs": 4, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "3.3", "proposal": "3.2"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_4kanzfa8dye8zfx08wd90", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:28.219+00'),
	('conv_q630wdecb00zugcbkzau', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2026-01-01T02:40:28.235Z", "seed": "bshpid60h6f4ewk314hz", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_4kanzfa8dye8zfx08wd90", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "place_order", "actionId": "order_1er88ehow2aekdh225yf"}], "session": 1, "position": 5}, "engine": 5, "intents": [], "timings": {"decideMs": 54, "waitedMs": 3, "understandMs": 0}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Thank you! Your order 10001 is placed. I''ll tell you here when it ships.", "facts": {"order": "5.2"}, "version": 1, "template": "checkout.placed"}, {"text": "", "facts": {"lapses": "5.3"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_4kanzfa8dye8zfx08wd90", "key": "", "kind": "checkout", "label": "your checkout", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "checkout"}, {"op": "clear", "path": "cartLine"}, {"op": "clear", "path": "undo"}, {"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:28.288+00'),
	('conv_q630wdecb00zugcbkzau', 7, 1, NULL, NULL, 5, 7, 8, '{"scene": {"now": "2026-01-01T02:40:28.432Z", "seed": "z4l6xr5ln3i8nh9p7yj6", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 5, "intents": [], "timings": {"decideMs": 15, "waitedMs": 19, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_paid", "orderId": "ord_yfnjhpg712ne3uzmxqed", "paymentId": "pay_rkvx6acbdnpegfkamwsm"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "We''ve received your payment of $18.00 for order 10001. Thank you!", "facts": {"order": "7.2", "payment": "7.1"}, "version": 1, "template": "news.paid"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:28.447+00'),
	('conv_g9hf0hlpq9m9i7lldkk1', 1, 1, 'risk', NULL, 0, 1, 3, '{"scene": {"now": "2026-01-01T02:40:28.517Z", "seed": "63am48uu2zf0qyf3slhm", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [{"name": "risk", "confidence": 0.996}, {"name": "product_question", "confidence": 0.001}, {"name": "seller_draft", "confidence": 0}], "timings": {"decideMs": 13, "waitedMs": 3, "understandMs": 34}, "trigger": {"asks": false, "bare": false, "kind": "words", "answers": false, "commands": [{"kind": "fraud", "type": "risk", "confidence": 0.996}], "confidence": 0.996}, "attempts": 1, "commands": [{"kind": "fraud", "type": "risk", "confidence": 0.996}], "entities": [], "requests": [{"end": 56, "used": false, "links": [], "start": 0, "readings": []}], "discovery": null, "composition": [{"text": "I''ve paused this chat so that a member of our team can look into this personally. They''ll reply here.\n\nYou can keep writing: your messages are saved and go straight to them. Until they''re done I can''t place, change or cancel anything.", "facts": {"team": "1.2"}, "version": 1, "template": "support.chat_paused"}], "interpreter": {"name": "local", "version": "parser-ace14bc5a3c6"}, "changedGoals": [{"id": "goal_63am48uu2zf0qyf3slhm0", "key": "", "kind": "support", "label": "talking to our team", "status": "blocked", "offered": false, "blockers": [{"code": "hold", "detail": "Waiting for an administrator to release the hold"}], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "on_hold", "resume": {"type": "help"}}}], "acceptedPatches": [{"op": "set", "path": "toldOfHold"}, {"op": "clear", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:28.566+00'),
	('conv_g9hf0hlpq9m9i7lldkk1', 2, 1, NULL, NULL, 1, 1, NULL, '{"scene": {"now": "2026-01-01T02:40:28.582Z", "seed": "sw6z6fd3ert42osnb0js", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_63am48uu2zf0qyf3slhm0", "key": "", "kind": "support", "label": "talking to our team", "status": "blocked", "offered": false, "blockers": [{"code": "hold", "detail": "Waiting for an administrator to release the hold"}], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "on_hold", "resume": {"type": "help"}}}], "locale": "en-US", "paused": {"hold": "risk", "caseId": "case_0sl9sq7c9bhk4k6vavef", "subjects": [], "awaitsAnswer": false, "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 2}, "engine": 5, "intents": [], "timings": {"decideMs": 1, "waitedMs": 23, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "hold_placed", "caseId": "case_0sl9sq7c9bhk4k6vavef"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [], "interpreter": null, "changedGoals": [], "acceptedPatches": [], "rejectedPatches": []}', '2026-01-01 02:40:28.582+00'),
	('conv_ibnleze5kqktxkt56mg3', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:28.647Z", "seed": "tf5a23eo7mwfm1rl71zz", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [], "timings": {"decideMs": 14, "waitedMs": 3, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "seller_sign_in", "email": "0df64b38@sellers.example"}]}, "attempts": 1, "commands": [{"type": "seller_sign_in", "email": "0df64b38@sellers.example"}], "entities": [], "discovery": null, "composition": [{"text": "If that address belongs to one of our sellers, a 6-digit code is on its way to it. Type the code here.", "facts": {"sent": "1.2"}, "version": 1, "template": "seller.code_sent"}], "interpreter": null, "changedGoals": [{"id": "goal_tf5a23eo7mwfm1rl71zz0", "key": "", "kind": "seller_sign_in", "label": "signing in as a seller", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "code", "resume": {"type": "seller_code"}}}], "acceptedPatches": [{"op": "set", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:28.684+00'),
	('conv_ibnleze5kqktxkt56mg3', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2026-01-01T02:40:28.709Z", "seed": "jopdfwwdpiwd6xfjidzm", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_tf5a23eo7mwfm1rl71zz0", "key": "", "kind": "seller_sign_in", "label": "signing in as a seller", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "code", "resume": {"type": "seller_code"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 5, "intents": [], "timings": {"decideMs": 46, "waitedMs": 10, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"code": "538447", "type": "seller_code"}]}, "attempts": 1, "commands": [{"code": "538447", "type": "seller_code"}, {"type": "seller_sign_in"}, {"type": "seller_home"}], "entities": [], "discovery": null, "composition": [{"text": "You''re signed in as Marrowbone.", "facts": {"seller": "3.4"}, "version": 1, "template": "seller.signed_in"}, {"text": "You can start on drafts now. To publish and be paid, verify your business. What would you like to do?", "facts": {"seller": "3.5"}, "version": 1, "template": "seller.menu"}], "interpreter": null, "changedGoals": [{"id": "goal_tf5a23eo7mwfm1rl71zz0", "key": "", "kind": "seller_sign_in", "label": "signing in as a seller", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "code", "resume": {"type": "seller_code"}}}], "acceptedPatches": [{"op": "clear", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:28.801+00'),
	('conv_ibnleze5kqktxkt56mg3', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2026-01-01T02:40:28.821Z", "seed": "qrv27yie868lns1fh1nq", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 5}, "engine": 5, "intents": [], "timings": {"decideMs": 24, "waitedMs": 3, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Verification, step 2 of 4. What''s its company registration or tax number?", "facts": {}, "version": 1, "template": "seller.ask_detail"}], "interpreter": null, "changedGoals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "registration", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:28.861+00'),
	('conv_ibnleze5kqktxkt56mg3', 7, 1, NULL, NULL, 5, 7, 8, '{"scene": {"now": "2026-01-01T02:40:28.876Z", "seed": "sxi2ex5txmadlok0jxx4", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "registration", "resume": {"type": "seller_verification"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 5, "intents": [], "timings": {"decideMs": 20, "waitedMs": 3, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "registration", "businessDetail": "RC 5520 981"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "registration", "businessDetail": "RC 5520 981"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Verification, step 3 of 4. What''s its full address?", "facts": {}, "version": 1, "template": "seller.ask_detail"}], "interpreter": null, "changedGoals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 7, "checkpoint": {"step": "address", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2026-01-01 02:40:28.906+00'),
	('conv_ibnleze5kqktxkt56mg3', 21, 1, NULL, NULL, 19, 19, 22, '{"scene": {"now": "2026-01-01T02:40:29.604Z", "seed": "h6z6q1207tyri3xzb28t", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ntj8cp3n8is07sa6szlg0", "key": "draft_ac1pmqekhiparcw6833n", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 19, "checkpoint": {"step": "options", "resume": {"type": "seller_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 21}, "engine": 5, "intents": [], "timings": {"decideMs": 2, "waitedMs": 17, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "verification_reviewed", "sellerId": "seller_vu7n1rmpeumeztfdbi06"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Good news: your business is verified.", "facts": {"news": "21.1"}, "version": 1, "template": "seller.verification_reviewed"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [], "rejectedPatches": []}', '2026-01-01 02:40:29.606+00'),
	('conv_ibnleze5kqktxkt56mg3', 9, 1, NULL, NULL, 7, 9, 10, '{"scene": {"now": "2026-01-01T02:40:28.926Z", "seed": "nf4ygo9emwxp2li9k9rf", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 7, "checkpoint": {"step": "address", "resume": {"type": "seller_verification"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 9}, "engine": 5, "intents": [], "timings": {"decideMs": 68, "waitedMs": 7, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Verification, step 4 of 4. Which account should payouts go to? An IBAN, or a bank name and account number, but never a card number.", "facts": {}, "version": 1, "template": "seller.ask_detail"}], "interpreter": null, "changedGoals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 9, "checkpoint": {"step": "account", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2026-01-01 02:40:29.004+00'),
	('conv_ibnleze5kqktxkt56mg3', 11, 1, NULL, NULL, 9, 11, 12, '{"scene": {"now": "2026-01-01T02:40:29.025Z", "seed": "jnzm1obgmne7awmv92vg", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 9, "checkpoint": {"step": "account", "resume": {"type": "seller_verification"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 11}, "engine": 5, "intents": [], "timings": {"decideMs": 19, "waitedMs": 10, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "seller_business", "field": "account", "businessDetail": "GB33BUKB20201555555555"}]}, "attempts": 1, "commands": [{"type": "seller_business", "field": "account", "businessDetail": "GB33BUKB20201555555555"}, {"type": "seller_verification"}], "entities": [], "discovery": null, "composition": [{"text": "That''s everything. Nothing goes to our team until you submit it.\nLegal name: Marrowbone Ceramics Ltd\nRegistration number: RC 5520 981\nBusiness address: 3 Saggar Lane, Stoke ST4 1AA, United Kingdom\nPayout account: GB33BUKB20201555555555", "facts": {"view": "11.4"}, "version": 1, "template": "seller.verification"}], "interpreter": null, "changedGoals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 11, "checkpoint": {"step": "review", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2026-01-01 02:40:29.059+00'),
	('conv_ibnleze5kqktxkt56mg3', 13, 1, NULL, NULL, 11, 13, 14, '{"scene": {"now": "2026-01-01T02:40:29.077Z", "seed": "aadj6mekirsq6dkxj6l4", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 11, "checkpoint": {"step": "review", "resume": {"type": "seller_verification"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 13}, "engine": 5, "intents": [], "timings": {"decideMs": 17, "waitedMs": 9, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "seller_submit_verification"}]}, "attempts": 1, "commands": [{"type": "seller_submit_verification"}], "entities": [], "discovery": null, "composition": [{"text": "Check this, then tap “Submit for review”.", "facts": {"proposal": "13.3"}, "version": 1, "template": "seller.confirm"}], "interpreter": null, "changedGoals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "confirm", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "clear", "path": "question"}], "rejectedPatches": []}', '2026-01-01 02:40:29.1+00'),
	('conv_ibnleze5kqktxkt56mg3', 15, 1, NULL, NULL, 13, 15, 16, '{"scene": {"now": "2026-01-01T02:40:29.123Z", "seed": "5sglcjrkladckqguafuh", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "confirm", "resume": {"type": "seller_verification"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "submit_verification", "actionId": "verify_aqa96f1qivgj4v3zyb8r"}], "session": 1, "position": 15}, "engine": 5, "intents": [], "timings": {"decideMs": 15, "waitedMs": 9, "understandMs": 0}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Your details have gone to our team. I''ll tell you the outcome here, and you''ll get an email too.", "facts": {"outcome": "15.1"}, "version": 1, "template": "seller.verification_submitted"}, {"text": "", "facts": {"lapses": "15.2"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_qrv27yie868lns1fh1nq0", "key": "", "kind": "seller_verification", "label": "verifying your business", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 15, "checkpoint": {"step": "confirm", "resume": {"type": "seller_verification"}}}], "acceptedPatches": [{"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:29.138+00'),
	('conv_ibnleze5kqktxkt56mg3', 17, 1, NULL, NULL, 15, 17, 18, '{"scene": {"now": "2026-01-01T02:40:29.256Z", "seed": "ntj8cp3n8is07sa6szlg", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 17}, "engine": 5, "intents": [], "timings": {"decideMs": 43, "waitedMs": 6, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"name": "vase", "type": "seller_new_draft"}]}, "attempts": 1, "commands": [{"name": "vase", "type": "seller_new_draft"}, {"type": "seller_edit_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}, {"type": "seller_draft", "edited": true, "draftId": "draft_ac1pmqekhiparcw6833n"}], "entities": [], "discovery": null, "composition": [{"text": "What title should buyers see for your vase?", "facts": {"draft": "17.7"}, "version": 1, "template": "seller.ask_draft_field"}], "interpreter": null, "changedGoals": [{"id": "goal_ntj8cp3n8is07sa6szlg0", "key": "draft_ac1pmqekhiparcw6833n", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 17, "checkpoint": {"step": "title", "resume": {"type": "seller_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}}}], "acceptedPatches": [{"op": "set", "path": "question"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:29.332+00'),
	('conv_ibnleze5kqktxkt56mg3', 19, 1, NULL, NULL, 17, 19, 20, '{"scene": {"now": "2026-01-01T02:40:29.349Z", "seed": "16yehpqj8rj79pzvepas", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_ntj8cp3n8is07sa6szlg0", "key": "draft_ac1pmqekhiparcw6833n", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 17, "checkpoint": {"step": "title", "resume": {"type": "seller_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 19}, "engine": 5, "intents": [], "timings": {"decideMs": 22, "waitedMs": 4, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"name": "vase", "type": "seller_edit_draft", "price": "40", "title": "Ash Glaze Vase"}]}, "attempts": 1, "commands": [{"name": "vase", "type": "seller_edit_draft", "price": "40", "title": "Ash Glaze Vase"}, {"type": "seller_draft", "edited": true, "draftId": "draft_ac1pmqekhiparcw6833n"}], "entities": [], "discovery": null, "composition": [{"text": "Does it come in sizes or colours? List them like this: “Size: S, M, L; Colour: red, blue”.", "facts": {"draft": "19.6"}, "version": 1, "template": "seller.ask_draft_field"}], "interpreter": null, "changedGoals": [{"id": "goal_ntj8cp3n8is07sa6szlg0", "key": "draft_ac1pmqekhiparcw6833n", "kind": "product_draft", "label": "your vase draft", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 19, "checkpoint": {"step": "options", "resume": {"type": "seller_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}}}], "acceptedPatches": [{"op": "set", "path": "question"}], "rejectedPatches": []}', '2026-01-01 02:40:29.384+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:29.435Z", "seed": "6f0l21q8r5fe3lxkynwt", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [], "timings": {"decideMs": 3, "waitedMs": 4, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_6f0l21q8r5fe3lxkynwt0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:29.438+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2026-01-01T02:40:29.449Z", "seed": "fdez9ujnpxd6p2cyt984", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_6f0l21q8r5fe3lxkynwt0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 5, "intents": [], "timings": {"decideMs": 8, "waitedMs": 3, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "3.3", "proposal": "3.2"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_6f0l21q8r5fe3lxkynwt0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:29.462+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2026-01-01T02:40:29.487Z", "seed": "5zbqejmt63u2do29wafz", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_6f0l21q8r5fe3lxkynwt0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "place_order", "actionId": "order_t2fab3g677i8jcplcz2w"}], "session": 1, "position": 5}, "engine": 5, "intents": [], "timings": {"decideMs": 48, "waitedMs": 7, "understandMs": 0}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Thank you! Your order 10002 is placed. I''ll tell you here when it ships.", "facts": {"order": "5.2"}, "version": 1, "template": "checkout.placed"}, {"text": "", "facts": {"lapses": "5.3"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_6f0l21q8r5fe3lxkynwt0", "key": "", "kind": "checkout", "label": "your checkout", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "checkout"}, {"op": "clear", "path": "cartLine"}, {"op": "clear", "path": "undo"}, {"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:29.534+00'),
	('conv_2mtxjblalggxozli06s9', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:29.654Z", "seed": "5cndb3si4h61akxglwtp", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [], "timings": {"decideMs": 4, "waitedMs": 4, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_5cndb3si4h61akxglwtp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:29.658+00'),
	('conv_2mtxjblalggxozli06s9', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2026-01-01T02:40:29.671Z", "seed": "zo0k6x4h00pi46xlrwpt", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_5cndb3si4h61akxglwtp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 5, "intents": [], "timings": {"decideMs": 5, "waitedMs": 5, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "3.3", "proposal": "3.2"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_5cndb3si4h61akxglwtp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:29.68+00'),
	('conv_2mtxjblalggxozli06s9', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2026-01-01T02:40:29.693Z", "seed": "005zwiwhxry3qplkomft", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_5cndb3si4h61akxglwtp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "place_order", "actionId": "order_lrtacr8sjg64if7s3gr1"}], "session": 1, "position": 5}, "engine": 5, "intents": [], "timings": {"decideMs": 18, "waitedMs": 3, "understandMs": 0}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Thank you! Your order 10003 is placed. I''ll tell you here when it ships.", "facts": {"order": "5.2"}, "version": 1, "template": "checkout.placed"}, {"text": "", "facts": {"lapses": "5.3"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_5cndb3si4h61akxglwtp0", "key": "", "kind": "checkout", "label": "your checkout", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "checkout"}, {"op": "clear", "path": "cartLine"}, {"op": "clear", "path": "undo"}, {"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:29.71+00'),
	('conv_2mtxjblalggxozli06s9', 7, 1, NULL, NULL, 5, 7, 10, '{"scene": {"now": "2026-01-01T02:40:29.892Z", "seed": "7y4n5zvvuhqdbk469u9c", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 5, "intents": [], "timings": {"decideMs": 22, "waitedMs": 57, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_paid", "orderId": "ord_5g23a2y4y7rg9ts24beu", "paymentId": "pay_3gbjaivizmxstddnalke"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "We''ve received your payment of $30.00 for order 10003. Thank you!", "facts": {"order": "7.2", "payment": "7.1"}, "version": 1, "template": "news.paid"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:29.913+00'),
	('conv_2mtxjblalggxozli06s9', 8, 1, NULL, NULL, 7, 8, 11, '{"scene": {"now": "2026-01-01T02:40:29.921Z", "seed": "3idfm9mth7q5xjynyqts", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 8}, "engine": 5, "intents": [], "timings": {"decideMs": 13, "waitedMs": 72, "understandMs": 1}, "trigger": {"kind": "signal", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_5g23a2y4y7rg9ts24beu"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Order 10003 has shipped.", "facts": {"order": "8.1"}, "version": 1, "template": "news.shipped"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:29.934+00'),
	('conv_2mtxjblalggxozli06s9', 9, 1, NULL, NULL, 8, 9, 12, '{"scene": {"now": "2026-01-01T02:40:29.939Z", "seed": "f1mvjaghkxfk1i6q70z3", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 9}, "engine": 5, "intents": [], "timings": {"decideMs": 19, "waitedMs": 71, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_delivered", "orderId": "ord_5g23a2y4y7rg9ts24beu"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Order 10003 has been delivered. If anything''s wrong with it, just tell me.", "facts": {"order": "9.1"}, "version": 1, "template": "news.delivered"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:29.958+00'),
	('conv_op50qebuwnho58bjqiyi', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:30.007Z", "seed": "1v1lfgwcdkvrofka5ejd", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [], "timings": {"decideMs": 4, "waitedMs": 6, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_1v1lfgwcdkvrofka5ejd0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:30.011+00'),
	('conv_op50qebuwnho58bjqiyi', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2026-01-01T02:40:30.025Z", "seed": "0g0rskznm8t7de6bhda2", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_1v1lfgwcdkvrofka5ejd0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 5, "intents": [], "timings": {"decideMs": 14, "waitedMs": 5, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "3.3", "proposal": "3.2"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_1v1lfgwcdkvrofka5ejd0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.048+00'),
	('conv_op50qebuwnho58bjqiyi', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2026-01-01T02:40:30.079Z", "seed": "aycoqb3blr541lccmn0y", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_1v1lfgwcdkvrofka5ejd0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "place_order", "actionId": "order_kdtizl889g8ek53pjlvl"}], "session": 1, "position": 5}, "engine": 5, "intents": [], "timings": {"decideMs": 20, "waitedMs": 10, "understandMs": 0}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Thank you! Your order 10004 is placed. I''ll tell you here when it ships.", "facts": {"order": "5.2"}, "version": 1, "template": "checkout.placed"}, {"text": "", "facts": {"lapses": "5.3"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_1v1lfgwcdkvrofka5ejd0", "key": "", "kind": "checkout", "label": "your checkout", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "checkout"}, {"op": "clear", "path": "cartLine"}, {"op": "clear", "path": "undo"}, {"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:30.098+00'),
	('conv_op50qebuwnho58bjqiyi', 7, 1, NULL, NULL, 5, 7, 10, '{"scene": {"now": "2026-01-01T02:40:30.306Z", "seed": "j2sxtrg9padpfc2aa0rv", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 5, "intents": [], "timings": {"decideMs": 15, "waitedMs": 97, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_paid", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "paymentId": "pay_5z2gp8tzf0k239m1fk23"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "We''ve received your payment of $30.00 for order 10004. Thank you!", "facts": {"order": "7.2", "payment": "7.1"}, "version": 1, "template": "news.paid"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.321+00'),
	('conv_op50qebuwnho58bjqiyi', 8, 1, NULL, NULL, 7, 8, 11, '{"scene": {"now": "2026-01-01T02:40:30.328Z", "seed": "w2jbhfs264teyw7lp3n5", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 8}, "engine": 5, "intents": [], "timings": {"decideMs": 12, "waitedMs": 92, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_5z5ynfeeuf0xk5l8q6m6"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Order 10004 has shipped.", "facts": {"order": "8.1"}, "version": 1, "template": "news.shipped"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.34+00'),
	('conv_op50qebuwnho58bjqiyi', 9, 1, NULL, NULL, 8, 9, 12, '{"scene": {"now": "2026-01-01T02:40:30.345Z", "seed": "ktz30qvf7qhsx427g22j", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 9}, "engine": 5, "intents": [], "timings": {"decideMs": 17, "waitedMs": 68, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_delivered", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Order 10004 has been delivered. If anything''s wrong with it, just tell me.", "facts": {"order": "9.1"}, "version": 1, "template": "news.delivered"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.362+00'),
	('conv_d02t7pj2oyuf9aypqwty', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:30.428Z", "seed": "oui2lm3jtw5il8fadc0t", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [], "timings": {"decideMs": 16, "waitedMs": 11, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "checkout"}]}, "attempts": 1, "commands": [{"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Where should we send it?", "facts": {}, "version": 1, "template": "checkout.ask_address"}], "interpreter": null, "changedGoals": [{"id": "goal_oui2lm3jtw5il8fadc0t0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:30.444+00'),
	('conv_d02t7pj2oyuf9aypqwty', 3, 1, NULL, NULL, 1, 3, 4, '{"scene": {"now": "2026-01-01T02:40:30.467Z", "seed": "jagpu6ao9u4nd20dg93u", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_oui2lm3jtw5il8fadc0t0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 1, "checkpoint": {"step": "address", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 3}, "engine": 5, "intents": [], "timings": {"decideMs": 17, "waitedMs": 3, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}]}, "attempts": 1, "commands": [{"type": "give_address", "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "fromForm": true}, {"type": "checkout"}], "entities": [], "discovery": null, "composition": [{"text": "Here''s your order. Check it over, then tap “Place order”.", "facts": {"options": "3.3", "proposal": "3.2"}, "version": 1, "template": "checkout.summary"}], "interpreter": null, "changedGoals": [{"id": "goal_oui2lm3jtw5il8fadc0t0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "set", "path": "checkout.address"}, {"op": "clear", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.495+00'),
	('conv_d02t7pj2oyuf9aypqwty', 5, 1, NULL, NULL, 3, 5, 6, '{"scene": {"now": "2026-01-01T02:40:30.515Z", "seed": "2pdigr6xiwmbo86ryo69", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_oui2lm3jtw5il8fadc0t0", "key": "", "kind": "checkout", "label": "your checkout", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 3, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "place_order", "actionId": "order_dkhc8xrh5ierbsx1oola"}], "session": 1, "position": 5}, "engine": 5, "intents": [], "timings": {"decideMs": 33, "waitedMs": 7, "understandMs": 0}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Thank you! Your order 10005 is placed. I''ll tell you here when it ships.", "facts": {"order": "5.2"}, "version": 1, "template": "checkout.placed"}, {"text": "", "facts": {"lapses": "5.3"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_oui2lm3jtw5il8fadc0t0", "key": "", "kind": "checkout", "label": "your checkout", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 5, "checkpoint": {"step": "summary", "resume": {"type": "checkout"}}}], "acceptedPatches": [{"op": "clear", "path": "checkout"}, {"op": "clear", "path": "cartLine"}, {"op": "clear", "path": "undo"}, {"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:30.548+00'),
	('conv_d02t7pj2oyuf9aypqwty', 7, 1, NULL, NULL, 5, 7, 10, '{"scene": {"now": "2026-01-01T02:40:30.749Z", "seed": "yxvf0s1w76f1fk6cdafq", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 5, "intents": [], "timings": {"decideMs": 12, "waitedMs": 93, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_paid", "orderId": "ord_a1klkj7bvbkw743kby2w", "paymentId": "pay_ncr2n0zsok0gj3yvhhwu"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "We''ve received your payment of $30.00 for order 10005. Thank you!", "facts": {"order": "7.2", "payment": "7.1"}, "version": 1, "template": "news.paid"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.761+00'),
	('conv_d02t7pj2oyuf9aypqwty', 8, 1, NULL, NULL, 7, 8, 11, '{"scene": {"now": "2026-01-01T02:40:30.769Z", "seed": "s1k8zsl0rne6vaga714m", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 8}, "engine": 5, "intents": [], "timings": {"decideMs": 10, "waitedMs": 69, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_a1klkj7bvbkw743kby2w"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Order 10005 has shipped.", "facts": {"order": "8.1"}, "version": 1, "template": "news.shipped"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.778+00'),
	('conv_d02t7pj2oyuf9aypqwty', 9, 1, NULL, NULL, 8, 9, 12, '{"scene": {"now": "2026-01-01T02:40:30.788Z", "seed": "jxx3cvxpifr5nyifnwcz", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 9}, "engine": 5, "intents": [], "timings": {"decideMs": 12, "waitedMs": 55, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"type": "order_delivered", "orderId": "ord_a1klkj7bvbkw743kby2w"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Order 10005 has been delivered. If anything''s wrong with it, just tell me.", "facts": {"order": "9.1"}, "version": 1, "template": "news.delivered"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:30.801+00'),
	('conv_d02t7pj2oyuf9aypqwty', 13, 1, NULL, NULL, 9, 13, 14, '{"scene": {"now": "2026-01-01T02:40:30.838Z", "seed": "yvgdi28wo9836zhw4e2q", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 13}, "engine": 5, "intents": [], "timings": {"decideMs": 66, "waitedMs": 3, "understandMs": 3}, "trigger": {"kind": "tap", "commands": [{"type": "exchange_item", "swaps": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reasonKind": "faulty"}]}, "attempts": 1, "commands": [{"type": "exchange_item", "swaps": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reasonKind": "faulty"}], "entities": [], "discovery": null, "composition": [{"text": "Check this over, then tap “Request exchange”. Nothing changes until you do.", "facts": {"proposal": "13.3"}, "version": 1, "template": "order.check_and_confirm"}], "interpreter": null, "changedGoals": [{"id": "goal_yvgdi28wo9836zhw4e2q0", "key": "", "kind": "exchange", "label": "your exchange", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "summary", "resume": {"type": "exchange_item", "swaps": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reasonKind": "faulty", "orderNumber": "10005"}}}], "acceptedPatches": [{"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:30.92+00'),
	('conv_d02t7pj2oyuf9aypqwty', 15, 1, NULL, NULL, 13, 15, 16, '{"scene": {"now": "2026-01-01T02:40:30.959Z", "seed": "nro7rnwbypv7iewrqjpe", "flags": {"discovery": "live", "staffOnly": false}, "goals": [{"id": "goal_yvgdi28wo9836zhw4e2q0", "key": "", "kind": "exchange", "label": "your exchange", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "summary", "resume": {"type": "exchange_item", "swaps": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reasonKind": "faulty", "orderNumber": "10005"}}}], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [{"kind": "request_exchange", "actionId": "exchange_h6yrc3i4cl5i7lnucalc"}], "session": 1, "position": 15}, "engine": 5, "intents": [], "timings": {"decideMs": 72, "waitedMs": 6, "understandMs": 0}, "trigger": {"kind": "confirm"}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "Your exchange on order 10005 has gone to our team, and the replacement is set aside. I''ll tell you here what they decide. If a photo would help, you can send one now.", "facts": {"outcome": "15.1"}, "version": 1, "template": "exchange.requested"}, {"text": "", "facts": {"lapses": "15.2"}, "version": 1, "template": "action.ended"}], "interpreter": null, "changedGoals": [{"id": "goal_yvgdi28wo9836zhw4e2q0", "key": "", "kind": "exchange", "label": "your exchange", "status": "completed", "offered": false, "blockers": [], "parentId": null, "touchedAt": 15, "checkpoint": {"step": "summary", "resume": {"type": "exchange_item", "swaps": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reasonKind": "faulty", "orderNumber": "10005"}}}], "acceptedPatches": [{"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:31.031+00'),
	('conv_lhydx97kknc2jja39tji', 1, 1, NULL, NULL, 0, 1, 2, '{"scene": {"now": "2026-01-01T02:40:31.409Z", "seed": "a7mr9052yk46fp4wvssq", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [], "timings": {"decideMs": 36, "waitedMs": 14, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "watch_stock", "options": ["Large"], "product": {"words": "rug"}}]}, "attempts": 1, "commands": [{"type": "watch_stock", "options": ["Large"], "product": {"words": "rug"}}], "entities": [], "discovery": null, "composition": [{"text": "Jute Rug (Large) is sold out, and we have no date for it yet. I''ll tell you here when it''s back.", "facts": {"own": "1.4", "variant": "1.3"}, "version": 1, "template": "stock.watching"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "selected"}], "rejectedPatches": []}', '2026-01-01 02:40:31.468+00'),
	('conv_d02t7pj2oyuf9aypqwty', 17, 1, NULL, NULL, 15, 17, 18, '{"scene": {"now": "2026-01-01T02:40:31.511Z", "seed": "a7hhi0t6mbqosn10m4a6", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 17}, "engine": 5, "intents": [], "timings": {"decideMs": 6, "waitedMs": 13, "understandMs": 0}, "trigger": {"kind": "signal", "signal": {"to": "approved", "type": "exchange_moved", "orderId": "ord_a1klkj7bvbkw743kby2w", "exchangeId": "exc_n9h46ni0fvyyo5ntimaz"}}, "attempts": 1, "commands": [], "entities": [], "discovery": null, "composition": [{"text": "News of order 10005. An exchange was approved just now: a replacement of 1 × Jute Rug (Small). Please send it back, and we''ll then send the replacement.", "facts": {"order": "17.1", "exchange": "17.1"}, "version": 1, "template": "exchange.update"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [{"op": "set", "path": "order"}], "rejectedPatches": []}', '2026-01-01 02:40:31.517+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 7, 1, NULL, NULL, 5, 7, 8, '{"scene": {"now": "2026-01-01T02:40:31.548Z", "seed": "pcn34tu5tunp08uphtx1", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 7}, "engine": 5, "intents": [], "timings": {"decideMs": 62, "waitedMs": 10, "understandMs": 8}, "trigger": {"kind": "tap", "commands": [{"type": "edit_order", "lines": [{"quantity": 2, "variantId": "var_iv20v3riiyecpoh3cfhv"}]}]}, "attempts": 1, "commands": [{"type": "edit_order", "lines": [{"quantity": 2, "variantId": "var_iv20v3riiyecpoh3cfhv"}]}], "entities": [], "discovery": null, "composition": [{"text": "Check this over, then tap “Change order”. Nothing changes until you do.", "facts": {"proposal": "7.3"}, "version": 1, "template": "order.check_and_confirm"}], "interpreter": null, "changedGoals": [{"id": "goal_pcn34tu5tunp08uphtx10", "key": "", "kind": "order_edit", "label": "changing your order", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 7, "checkpoint": {"step": "summary", "resume": {"type": "edit_order", "lines": [{"quantity": 2, "variantId": "var_iv20v3riiyecpoh3cfhv"}], "orderNumber": "10002"}}}], "acceptedPatches": [{"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:31.616+00'),
	('conv_2mtxjblalggxozli06s9', 13, 1, NULL, NULL, 9, 13, 14, '{"scene": {"now": "2026-01-01T02:40:31.671Z", "seed": "iymtyco37pwk6512l4t7", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 13}, "engine": 5, "intents": [], "timings": {"decideMs": 42, "waitedMs": 2, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "exchange_item", "swaps": [{"lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1, "variantId": "var_j75ka8p7p4as6qxuxg9a"}], "reasonKind": "misfit"}]}, "attempts": 1, "commands": [{"type": "exchange_item", "swaps": [{"lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1, "variantId": "var_j75ka8p7p4as6qxuxg9a"}], "reasonKind": "misfit"}], "entities": [], "discovery": null, "composition": [{"text": "Check this over, then tap “Request exchange”. Nothing changes until you do.", "facts": {"proposal": "13.3"}, "version": 1, "template": "order.check_and_confirm"}], "interpreter": null, "changedGoals": [{"id": "goal_iymtyco37pwk6512l4t70", "key": "", "kind": "exchange", "label": "your exchange", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "summary", "resume": {"type": "exchange_item", "swaps": [{"lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1, "variantId": "var_j75ka8p7p4as6qxuxg9a"}], "reasonKind": "misfit", "orderNumber": "10003"}}}], "acceptedPatches": [{"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:31.715+00'),
	('conv_op50qebuwnho58bjqiyi', 13, 1, NULL, NULL, 9, 13, 14, '{"scene": {"now": "2026-01-01T02:40:31.731Z", "seed": "7cn2ejsxq9m31mnjcctx", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 13}, "engine": 5, "intents": [], "timings": {"decideMs": 20, "waitedMs": 3, "understandMs": 1}, "trigger": {"kind": "tap", "commands": [{"type": "request_refund", "reason": "The wrong shade", "reasonKind": "unwanted"}]}, "attempts": 1, "commands": [{"type": "request_refund", "reason": "The wrong shade", "reasonKind": "unwanted"}], "entities": [], "discovery": null, "composition": [{"text": "Check this over, then tap “Request refund”. Nothing changes until you do.", "facts": {"proposal": "13.3"}, "version": 1, "template": "order.check_and_confirm"}], "interpreter": null, "changedGoals": [{"id": "goal_7cn2ejsxq9m31mnjcctx0", "key": "", "kind": "refund", "label": "your refund request", "status": "active", "offered": false, "blockers": [], "parentId": null, "touchedAt": 13, "checkpoint": {"step": "summary", "resume": {"type": "request_refund", "reason": "The wrong shade", "reasonKind": "unwanted", "orderNumber": "10004"}}}], "acceptedPatches": [{"op": "set", "path": "order"}, {"op": "set", "path": "activeGoals"}], "rejectedPatches": []}', '2026-01-01 02:40:31.753+00'),
	('conv_1ud1lnadzvmibf12agsh', 1, 1, 'store_question', NULL, 0, 0, 2, '{"scene": {"now": "2026-01-01T02:40:34.903Z", "seed": "y49tdqh194l3ewugscay", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "en-US", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1}, "engine": 5, "intents": [{"name": "store_question", "confidence": 1}], "timings": {"decideMs": 499, "waitedMs": 10, "understandMs": 47}, "trigger": {"asks": true, "bare": false, "kind": "words", "answers": false, "commands": [{"type": "store_question", "question": "Do you engrave?"}], "confidence": 1}, "attempts": 1, "commands": [{"type": "store_question", "question": "Do you engrave?"}], "entities": [], "requests": [{"end": 15, "used": true, "links": [], "start": 0, "readings": [{"intent": "store_question", "commands": ["store_question"], "confidence": 1}]}], "discovery": null, "composition": [{"text": "We engrave up to ten letters.", "facts": {"answer": "1.1"}, "version": 1, "template": "store.answer"}], "interpreter": {"name": "local", "version": "parser-ace14bc5a3c6+0ebebc69dadc"}, "changedGoals": [], "acceptedPatches": [], "rejectedPatches": []}', '2026-01-01 02:40:35.401+00'),
	('conv_jgxzosp1ghtwsqoulm6n', 1, 1, NULL, NULL, 0, 0, 2, '{"scene": {"now": "2026-01-01T02:40:36.122Z", "seed": "lhzrxft9me0nr3j6d1bt", "flags": {"discovery": "live", "staffOnly": false}, "goals": [], "locale": "es", "paused": {"hold": null, "caseId": null, "subjects": [], "staffRepliedAt": null}, "channel": "web", "pending": [], "session": 1, "position": 1, "languages": ["en", "es"]}, "engine": 5, "intents": [], "timings": {"decideMs": 1, "waitedMs": 3, "understandMs": 0}, "trigger": {"kind": "tap", "commands": [{"type": "view_cart"}]}, "attempts": 1, "commands": [{"type": "view_cart"}], "entities": [], "discovery": null, "composition": [{"text": "Tu carrito está vacío.", "facts": {"cart": "1.1"}, "version": 1, "template": "cart.shown"}], "interpreter": null, "changedGoals": [], "acceptedPatches": [], "rejectedPatches": []}', '2026-01-01 02:40:36.122+00');
INSERT INTO public.conversation_goals VALUES
	('goal_qleagdjwallhlkkjcbgy0', 'conv_eyg3ivkwf6rhpmrurwxr', 'shopping', '', 'paused', NULL, 'your shopping', '{"run": "3.3", "step": "cart", "resume": {"type": "view_cart"}}', '[]', false, 1, 3, '2026-01-01 02:40:27.87+00', '2026-01-01 02:40:28.067+00'),
	('goal_xxb05idn8hgwqbcdoq9f0', 'conv_eyg3ivkwf6rhpmrurwxr', 'checkout', '', 'active', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 5, 7, '2026-01-01 02:40:28.067+00', '2026-01-01 02:40:28.111+00'),
	('goal_yvgdi28wo9836zhw4e2q0', 'conv_d02t7pj2oyuf9aypqwty', 'exchange', '', 'completed', NULL, 'your exchange', '{"step": "summary", "resume": {"type": "exchange_item", "swaps": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reasonKind": "faulty", "orderNumber": "10005"}}', '[]', false, 13, 15, '2026-01-01 02:40:30.92+00', '2026-01-01 02:40:31.031+00'),
	('goal_4kanzfa8dye8zfx08wd90', 'conv_q630wdecb00zugcbkzau', 'checkout', '', 'completed', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 1, 5, '2026-01-01 02:40:28.2+00', '2026-01-01 02:40:28.288+00'),
	('goal_63am48uu2zf0qyf3slhm0', 'conv_g9hf0hlpq9m9i7lldkk1', 'support', '', 'blocked', NULL, 'talking to our team', '{"step": "on_hold", "resume": {"type": "help"}}', '[{"code": "hold", "detail": "Waiting for an administrator to release the hold"}]', false, 1, 1, '2026-01-01 02:40:28.566+00', '2026-01-01 02:40:28.566+00'),
	('goal_tf5a23eo7mwfm1rl71zz0', 'conv_ibnleze5kqktxkt56mg3', 'seller_sign_in', '', 'completed', NULL, 'signing in as a seller', '{"step": "code", "resume": {"type": "seller_code"}}', '[]', false, 1, 3, '2026-01-01 02:40:28.684+00', '2026-01-01 02:40:28.801+00'),
	('goal_pcn34tu5tunp08uphtx10', 'conv_sbklwrrjxqh70zq2b4lf', 'order_edit', '', 'active', NULL, 'changing your order', '{"step": "summary", "resume": {"type": "edit_order", "lines": [{"quantity": 2, "variantId": "var_iv20v3riiyecpoh3cfhv"}], "orderNumber": "10002"}}', '[]', false, 7, 7, '2026-01-01 02:40:31.616+00', '2026-01-01 02:40:31.616+00'),
	('goal_iymtyco37pwk6512l4t70', 'conv_2mtxjblalggxozli06s9', 'exchange', '', 'active', NULL, 'your exchange', '{"step": "summary", "resume": {"type": "exchange_item", "swaps": [{"lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1, "variantId": "var_j75ka8p7p4as6qxuxg9a"}], "reasonKind": "misfit", "orderNumber": "10003"}}', '[]', false, 13, 13, '2026-01-01 02:40:31.715+00', '2026-01-01 02:40:31.715+00'),
	('goal_7cn2ejsxq9m31mnjcctx0', 'conv_op50qebuwnho58bjqiyi', 'refund', '', 'active', NULL, 'your refund request', '{"step": "summary", "resume": {"type": "request_refund", "reason": "The wrong shade", "reasonKind": "unwanted", "orderNumber": "10004"}}', '[]', false, 13, 13, '2026-01-01 02:40:31.753+00', '2026-01-01 02:40:31.753+00'),
	('goal_qrv27yie868lns1fh1nq0', 'conv_ibnleze5kqktxkt56mg3', 'seller_verification', '', 'completed', NULL, 'verifying your business', '{"step": "confirm", "resume": {"type": "seller_verification"}}', '[]', false, 5, 15, '2026-01-01 02:40:28.861+00', '2026-01-01 02:40:29.138+00'),
	('goal_ntj8cp3n8is07sa6szlg0', 'conv_ibnleze5kqktxkt56mg3', 'product_draft', 'draft_ac1pmqekhiparcw6833n', 'active', NULL, 'your vase draft', '{"step": "options", "resume": {"type": "seller_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}}', '[]', false, 17, 19, '2026-01-01 02:40:29.332+00', '2026-01-01 02:40:29.384+00'),
	('goal_6f0l21q8r5fe3lxkynwt0', 'conv_sbklwrrjxqh70zq2b4lf', 'checkout', '', 'completed', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 1, 5, '2026-01-01 02:40:29.438+00', '2026-01-01 02:40:29.534+00'),
	('goal_5cndb3si4h61akxglwtp0', 'conv_2mtxjblalggxozli06s9', 'checkout', '', 'completed', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 1, 5, '2026-01-01 02:40:29.658+00', '2026-01-01 02:40:29.71+00'),
	('goal_1v1lfgwcdkvrofka5ejd0', 'conv_op50qebuwnho58bjqiyi', 'checkout', '', 'completed', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 1, 5, '2026-01-01 02:40:30.011+00', '2026-01-01 02:40:30.098+00'),
	('goal_oui2lm3jtw5il8fadc0t0', 'conv_d02t7pj2oyuf9aypqwty', 'checkout', '', 'completed', NULL, 'your checkout', '{"step": "summary", "resume": {"type": "checkout"}}', '[]', false, 1, 5, '2026-01-01 02:40:30.444+00', '2026-01-01 02:40:30.548+00');
INSERT INTO public.conversation_states VALUES
	('conv_eyg3ivkwf6rhpmrurwxr', 1, '{"order": null, "search": {"at": "2026-01-01T02:40:27.843Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_zcptrpuvmfp3b4yl4wvw"]}, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2026-01-01T02:40:27.843Z", "options": [], "session": 1, "productId": "prod_zcptrpuvmfp3b4yl4wvw"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_qleagdjwallhlkkjcbgy0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, '{"undo": [{"lines": [{"after": 2, "before": 0, "variantId": "var_f7698z1ga4l86lyzhl56"}], "position": 3}], "order": null, "search": {"at": "2026-01-01T02:40:27.843Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_zcptrpuvmfp3b4yl4wvw"]}, "version": 1, "cartLine": {"at": "2026-01-01T02:40:27.988Z", "session": 1, "variantId": "var_f7698z1ga4l86lyzhl56"}, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2026-01-01T02:40:27.988Z", "options": [], "session": 1, "productId": "prod_zcptrpuvmfp3b4yl4wvw"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_qleagdjwallhlkkjcbgy0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_eyg3ivkwf6rhpmrurwxr', 5, '{"undo": [{"lines": [{"after": 2, "before": 0, "variantId": "var_f7698z1ga4l86lyzhl56"}], "position": 3}], "order": null, "search": {"at": "2026-01-01T02:40:27.843Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_zcptrpuvmfp3b4yl4wvw"]}, "version": 1, "cartLine": {"at": "2026-01-01T02:40:27.988Z", "session": 1, "variantId": "var_f7698z1ga4l86lyzhl56"}, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2026-01-01T02:40:27.988Z", "options": [], "session": 1, "productId": "prod_zcptrpuvmfp3b4yl4wvw"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_xxb05idn8hgwqbcdoq9f0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, '{"undo": [{"lines": [{"after": 2, "before": 0, "variantId": "var_f7698z1ga4l86lyzhl56"}], "position": 3}], "order": null, "search": {"at": "2026-01-01T02:40:27.843Z", "run": "1.1", "more": false, "sort": "relevance", "offset": 0, "session": 1, "productIds": ["prod_zcptrpuvmfp3b4yl4wvw"]}, "version": 1, "cartLine": {"at": "2026-01-01T02:40:27.988Z", "session": 1, "variantId": "var_f7698z1ga4l86lyzhl56"}, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2026-01-01T02:40:27.988Z", "options": [], "session": 1, "productId": "prod_zcptrpuvmfp3b4yl4wvw"}, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_xxb05idn8hgwqbcdoq9f0"], "constraints": [{"facet": "topic", "setAt": 1, "value": "steel kettle", "status": "active"}]}'),
	('conv_q630wdecb00zugcbkzau', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_4kanzfa8dye8zfx08wd90"], "constraints": []}'),
	('conv_q630wdecb00zugcbkzau', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_4kanzfa8dye8zfx08wd90"], "constraints": []}'),
	('conv_q630wdecb00zugcbkzau', 5, '{"order": {"at": "2026-01-01T02:40:28.235Z", "number": "10001", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_q630wdecb00zugcbkzau', 7, '{"order": {"at": "2026-01-01T02:40:28.432Z", "number": "10001", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_g9hf0hlpq9m9i7lldkk1', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": true, "activeGoals": ["goal_63am48uu2zf0qyf3slhm0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "code", "command": {"type": "seller_code"}, "expects": "code"}, "topic": "seller_code", "askedAt": 1}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_tf5a23eo7mwfm1rl71zz0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 5, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "businessDetail", "command": {"type": "seller_business", "field": "registration"}, "expects": "text"}, "topic": "seller_businessDetail", "askedAt": 5}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_qrv27yie868lns1fh1nq0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 7, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "businessDetail", "command": {"type": "seller_business", "field": "address"}, "expects": "text"}, "topic": "seller_businessDetail", "askedAt": 7}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_qrv27yie868lns1fh1nq0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 9, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "businessDetail", "command": {"type": "seller_business", "field": "account"}, "expects": "text"}, "topic": "seller_businessDetail", "askedAt": 9}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_qrv27yie868lns1fh1nq0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 11, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"yes": {"type": "seller_submit_verification"}, "topic": "seller_submit", "askedAt": 11}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_qrv27yie868lns1fh1nq0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 13, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_qrv27yie868lns1fh1nq0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 15, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 17, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"fill": {"field": "title", "command": {"type": "seller_edit_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}, "expects": "text"}, "topic": "seller_title", "askedAt": 17}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ntj8cp3n8is07sa6szlg0"], "constraints": []}'),
	('conv_ibnleze5kqktxkt56mg3', 19, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": {"no": {"type": "seller_edit_draft", "draftId": "draft_ac1pmqekhiparcw6833n", "options": ""}, "fill": {"field": "options", "command": {"type": "seller_edit_draft", "draftId": "draft_ac1pmqekhiparcw6833n"}, "expects": "text"}, "topic": "seller_options", "askedAt": 19}, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_ntj8cp3n8is07sa6szlg0"], "constraints": []}'),
	('conv_sbklwrrjxqh70zq2b4lf', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_6f0l21q8r5fe3lxkynwt0"], "constraints": []}'),
	('conv_sbklwrrjxqh70zq2b4lf', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_6f0l21q8r5fe3lxkynwt0"], "constraints": []}'),
	('conv_sbklwrrjxqh70zq2b4lf', 5, '{"order": {"at": "2026-01-01T02:40:29.487Z", "number": "10002", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_2mtxjblalggxozli06s9', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_5cndb3si4h61akxglwtp0"], "constraints": []}'),
	('conv_2mtxjblalggxozli06s9', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_5cndb3si4h61akxglwtp0"], "constraints": []}'),
	('conv_2mtxjblalggxozli06s9', 5, '{"order": {"at": "2026-01-01T02:40:29.693Z", "number": "10003", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_2mtxjblalggxozli06s9', 7, '{"order": {"at": "2026-01-01T02:40:29.892Z", "number": "10003", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_2mtxjblalggxozli06s9', 8, '{"order": {"at": "2026-01-01T02:40:29.921Z", "number": "10003", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_2mtxjblalggxozli06s9', 9, '{"order": {"at": "2026-01-01T02:40:29.939Z", "number": "10003", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_op50qebuwnho58bjqiyi', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_1v1lfgwcdkvrofka5ejd0"], "constraints": []}'),
	('conv_op50qebuwnho58bjqiyi', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_1v1lfgwcdkvrofka5ejd0"], "constraints": []}'),
	('conv_op50qebuwnho58bjqiyi', 5, '{"order": {"at": "2026-01-01T02:40:30.079Z", "number": "10004", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_op50qebuwnho58bjqiyi', 7, '{"order": {"at": "2026-01-01T02:40:30.306Z", "number": "10004", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_op50qebuwnho58bjqiyi', 8, '{"order": {"at": "2026-01-01T02:40:30.328Z", "number": "10004", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_op50qebuwnho58bjqiyi', 9, '{"order": {"at": "2026-01-01T02:40:30.345Z", "number": "10004", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_oui2lm3jtw5il8fadc0t0"], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 3, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_oui2lm3jtw5il8fadc0t0"], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 5, '{"order": {"at": "2026-01-01T02:40:30.515Z", "number": "10005", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 7, '{"order": {"at": "2026-01-01T02:40:30.749Z", "number": "10005", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 8, '{"order": {"at": "2026-01-01T02:40:30.769Z", "number": "10005", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 9, '{"order": {"at": "2026-01-01T02:40:30.788Z", "number": "10005", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 13, '{"order": {"at": "2026-01-01T02:40:30.838Z", "number": "10005", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_yvgdi28wo9836zhw4e2q0"], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 15, '{"order": {"at": "2026-01-01T02:40:30.838Z", "number": "10005", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_lhydx97kknc2jja39tji', 1, '{"order": null, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": {"at": "2026-01-01T02:40:31.409Z", "options": ["Large"], "session": 1, "productId": "prod_hpxbzolc370x22fai7at"}, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_d02t7pj2oyuf9aypqwty', 17, '{"order": {"at": "2026-01-01T02:40:31.511Z", "number": "10005", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": [], "constraints": []}'),
	('conv_sbklwrrjxqh70zq2b4lf', 7, '{"order": {"at": "2026-01-01T02:40:31.548Z", "number": "10002", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_pcn34tu5tunp08uphtx10"], "constraints": []}'),
	('conv_2mtxjblalggxozli06s9', 13, '{"order": {"at": "2026-01-01T02:40:31.671Z", "number": "10003", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_iymtyco37pwk6512l4t70"], "constraints": []}'),
	('conv_op50qebuwnho58bjqiyi', 13, '{"order": {"at": "2026-01-01T02:40:31.731Z", "number": "10004", "session": 1}, "search": null, "version": 1, "cartLine": null, "checkout": {"address": null, "discountCode": null, "paymentMethod": null, "shippingMethod": null, "previousAddress": null}, "question": null, "selected": null, "unhelped": 0, "toldOfHold": false, "activeGoals": ["goal_7cn2ejsxq9m31mnjcctx0"], "constraints": []}');
INSERT INTO public.conversation_tool_runs VALUES
	('conv_eyg3ivkwf6rhpmrurwxr', 1, 1, 'goal_qleagdjwallhlkkjcbgy0', 'search_products', 'completed', '{"input": {"sort": "relevance", "text": "steel kettle", "limit": 6, "offset": 0, "options": [], "exclusions": []}, "output": {"more": false, "items": [{"url": null, "title": "Steel Kettle", "inStock": true, "currency": "USD", "imageUrl": null, "productId": "prod_zcptrpuvmfp3b4yl4wvw", "priceMinor": 2450, "priceVaries": false, "compareAtMinor": null}], "match": "exact", "currency": "USD"}}', false, 18.8),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, 1, 'goal_qleagdjwallhlkkjcbgy0', 'choose_variant', 'completed', '{"input": {"options": [], "preferred": [], "productId": "prod_zcptrpuvmfp3b4yl4wvw"}, "output": {"stock": 500, "title": "Steel Kettle", "chosen": [], "outcome": "chosen", "product": {"url": null, "brand": null, "title": "Steel Kettle", "inStock": true, "options": [], "category": "Kettles", "currency": "USD", "imageUrl": null, "productId": "prod_zcptrpuvmfp3b4yl4wvw", "priceMinor": 2450, "priceVaries": false, "compareAtMinor": null}, "variantId": "var_f7698z1ga4l86lyzhl56"}}', false, 4.5),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, 2, 'goal_qleagdjwallhlkkjcbgy0', 'list_cart_lines', 'completed', '{"input": null, "output": []}', false, 0.1),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, 3, 'goal_qleagdjwallhlkkjcbgy0', 'preview_cart', 'completed', '{"input": {"lines": [{"quantity": 2, "variantId": "var_f7698z1ga4l86lyzhl56"}]}, "output": {"ok": true, "value": {"lines": [{"sku": "KETTLE", "stock": 500, "title": "Steel Kettle", "options": [], "taxable": true, "giftCard": false, "imageUrl": null, "quantity": 2, "sellable": true, "sellerId": null, "finalSale": false, "productId": "prod_zcptrpuvmfp3b4yl4wvw", "unitMinor": 2450, "variantId": "var_f7698z1ga4l86lyzhl56", "seenUnitMinor": 2450, "requiresShipping": true}], "currency": "USD", "totalMinor": 4900}}}', false, 6.7),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, 4, 'goal_qleagdjwallhlkkjcbgy0', 'list_cart_lines', 'completed', '{"input": null, "output": []}', false, 0.1),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, 5, 'goal_qleagdjwallhlkkjcbgy0', 'set_cart_line', 'completed', '{"input": {"sku": "KETTLE", "stock": 500, "title": "Steel Kettle", "options": [], "taxable": true, "giftCard": false, "imageUrl": null, "quantity": 2, "sellable": true, "sellerId": null, "finalSale": false, "productId": "prod_zcptrpuvmfp3b4yl4wvw", "unitMinor": 2450, "variantId": "var_f7698z1ga4l86lyzhl56", "seenUnitMinor": 2450, "requiresShipping": true}, "write": true, "output": null}', false, 0),
	('conv_eyg3ivkwf6rhpmrurwxr', 5, 1, 'goal_xxb05idn8hgwqbcdoq9f0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.1),
	('conv_eyg3ivkwf6rhpmrurwxr', 5, 2, 'goal_xxb05idn8hgwqbcdoq9f0', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 16.2),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, 1, 'goal_xxb05idn8hgwqbcdoq9f0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.1),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, 2, 'goal_xxb05idn8hgwqbcdoq9f0', 'prepare_action', 'completed', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "dee1d700692bd85075391eca4a2fd3ce800b279a46d0035ceb87aaf45c1fbdd9", "summary": {"lines": [{"label": "Steel Kettle", "quantity": 2, "amountMinor": 4900}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 4900}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "odalys.brennecke@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 4900, "confirmLabel": "Place order"}, "actionId": "order_2mpf21gm4f5einkj5zoh", "expiresAt": "2026-01-01T02:55:28.100Z"}}}', false, 8.5),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, 3, 'goal_xxb05idn8hgwqbcdoq9f0', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 1.5),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, 4, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "namesBuyer": false}, "write": true, "output": null}', false, 0),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, 5, 'goal_xxb05idn8hgwqbcdoq9f0', 'propose_action', 'planned', '{"input": {"actionId": "order_2mpf21gm4f5einkj5zoh"}, "write": true, "output": null}', false, 0),
	('conv_q630wdecb00zugcbkzau', 1, 1, 'goal_4kanzfa8dye8zfx08wd90', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.2),
	('conv_q630wdecb00zugcbkzau', 1, 2, 'goal_4kanzfa8dye8zfx08wd90', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 3.2),
	('conv_q630wdecb00zugcbkzau', 3, 1, 'goal_4kanzfa8dye8zfx08wd90', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0),
	('conv_q630wdecb00zugcbkzau', 3, 2, 'goal_4kanzfa8dye8zfx08wd90', 'prepare_action', 'completed', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "58704a2ba04b556e37f60de0ae17f06b6002f7890adfa37026532e0519a65f49", "summary": {"lines": [{"label": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 1800}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "ec729b0b@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 1800, "confirmLabel": "Place order"}, "actionId": "order_1er88ehow2aekdh225yf", "expiresAt": "2026-01-01T02:55:28.214Z"}}}', false, 1.6),
	('conv_q630wdecb00zugcbkzau', 3, 3, 'goal_4kanzfa8dye8zfx08wd90', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 0.1),
	('conv_q630wdecb00zugcbkzau', 3, 4, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "namesBuyer": false}, "write": true, "output": null}', false, 0),
	('conv_q630wdecb00zugcbkzau', 3, 5, 'goal_4kanzfa8dye8zfx08wd90', 'propose_action', 'planned', '{"input": {"actionId": "order_1er88ehow2aekdh225yf"}, "write": true, "output": null}', false, 0),
	('conv_q630wdecb00zugcbkzau', 5, 1, 'goal_4kanzfa8dye8zfx08wd90', 'settle_action', 'completed', '{"input": null, "output": {"kind": "place_order", "outcome": {"orderId": "ord_yfnjhpg712ne3uzmxqed", "orderNumber": "10001"}, "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}, "verdict": "completed", "actionId": "order_1er88ehow2aekdh225yf", "repeated": false}}', false, 38.4),
	('conv_q630wdecb00zugcbkzau', 5, 2, 'goal_4kanzfa8dye8zfx08wd90', 'read_order', 'completed', '{"input": {"number": "10001"}, "output": {"id": "ord_yfnjhpg712ne3uzmxqed", "lines": [{"id": "line_boodt2zhw5e2y3wlkqnc", "title": "Linen Apron", "quantity": 1, "amountMinor": 1800, "refundableQuantity": 1}], "number": "10001", "readAt": "2026-01-01T02:40:28.286Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:28.249Z", "statusAt": "2026-01-01T02:40:28.249Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 1800, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "shippingMinor": 0, "subtotalMinor": 1800, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:28.249Z", "shippingEstimate": ""}}', false, 11.8),
	('conv_q630wdecb00zugcbkzau', 5, 3, NULL, 'check_actions', 'completed', '{"input": {"actionIds": ["order_1er88ehow2aekdh225yf"]}, "output": {"lapses": [{"kind": "place_order", "status": "completed", "actionId": "order_1er88ehow2aekdh225yf"}], "endings": []}}', false, 0.2),
	('conv_q630wdecb00zugcbkzau', 7, 1, NULL, 'read_payment_news', 'completed', '{"input": {"orderId": "ord_yfnjhpg712ne3uzmxqed", "paymentId": "pay_rkvx6acbdnpegfkamwsm"}, "output": {"amountMinor": 1800}}', false, 6.7),
	('conv_q630wdecb00zugcbkzau', 7, 2, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_yfnjhpg712ne3uzmxqed"}, "output": {"id": "ord_yfnjhpg712ne3uzmxqed", "lines": [{"id": "line_boodt2zhw5e2y3wlkqnc", "title": "Linen Apron", "quantity": 1, "amountMinor": 1800, "refundableQuantity": 1}], "number": "10001", "readAt": "2026-01-01T02:40:28.446Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:28.249Z", "statusAt": "2026-01-01T02:40:28.249Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 1800, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 1800, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:28.367Z", "shippingEstimate": ""}}', false, 7),
	('conv_g9hf0hlpq9m9i7lldkk1', 1, 1, 'goal_63am48uu2zf0qyf3slhm0', 'read_escalation_rules', 'completed', '{"input": null, "output": {"holdConfidence": 0.8, "unhelpfulTurns": 3, "urgentConfidence": 0.35}}', false, 0.1),
	('conv_g9hf0hlpq9m9i7lldkk1', 1, 2, 'goal_63am48uu2zf0qyf3slhm0', 'read_availability', 'completed', '{"input": null, "output": {"reach": "ask", "backAt": null, "timeZone": "UTC"}}', false, 11.9),
	('conv_g9hf0hlpq9m9i7lldkk1', 1, 3, 'goal_63am48uu2zf0qyf3slhm0', 'open_case', 'completed', '{"input": {"hold": "risk", "rule": "risk", "title": "Suspected fraud"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 1, 1, 'goal_tf5a23eo7mwfm1rl71zz0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_out"}}', false, 9.7),
	('conv_ibnleze5kqktxkt56mg3', 1, 2, 'goal_tf5a23eo7mwfm1rl71zz0', 'check_seller_email', 'completed', '{"input": {"email": "0df64b38@sellers.example"}, "output": {"ok": true, "value": {"email": "0df64b38@sellers.example"}}}', false, 0.1),
	('conv_ibnleze5kqktxkt56mg3', 1, 3, 'goal_tf5a23eo7mwfm1rl71zz0', 'send_seller_code', 'deferred', '{"input": {"email": "0df64b38@sellers.example"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 3, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_out"}}', false, 3.7),
	('conv_ibnleze5kqktxkt56mg3', 3, 2, NULL, 'judge_code', 'completed', '{"input": {"typed": "538447"}, "output": {"email": "0df64b38@sellers.example", "outcome": "proven", "purpose": "seller"}}', false, 13.7),
	('conv_ibnleze5kqktxkt56mg3', 3, 3, 'goal_tf5a23eo7mwfm1rl71zz0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 6.5),
	('conv_ibnleze5kqktxkt56mg3', 3, 4, 'goal_tf5a23eo7mwfm1rl71zz0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 5.9),
	('conv_ibnleze5kqktxkt56mg3', 3, 5, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 10.4),
	('conv_ibnleze5kqktxkt56mg3', 3, 6, NULL, 'enter_code', 'completed', '{"input": {"email": "0df64b38@sellers.example", "typed": "538447", "outcome": "proven", "purpose": "seller"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 3, 7, NULL, 'sign_seller_in', 'completed', '{"input": null, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 5, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 8.5),
	('conv_ibnleze5kqktxkt56mg3', 5, 2, NULL, 'check_business_detail', 'completed', '{"input": {"field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}, "output": {"ok": true, "value": {"field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}}}', false, 2.3),
	('conv_ibnleze5kqktxkt56mg3', 5, 3, 'goal_qrv27yie868lns1fh1nq0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 4.2),
	('conv_ibnleze5kqktxkt56mg3', 5, 4, 'goal_qrv27yie868lns1fh1nq0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"legalName": "Marrowbone Ceramics Ltd"}, "suspended": false}}', false, 7),
	('conv_ibnleze5kqktxkt56mg3', 5, 5, NULL, 'save_business_detail', 'completed', '{"input": {"field": "legalName", "businessDetail": "Marrowbone Ceramics Ltd"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 7, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 7.2),
	('conv_ibnleze5kqktxkt56mg3', 7, 2, NULL, 'check_business_detail', 'completed', '{"input": {"field": "registration", "businessDetail": "RC 5520 981"}, "output": {"ok": true, "value": {"field": "registration", "businessDetail": "RC 5520 981"}}}', false, 2.1),
	('conv_ibnleze5kqktxkt56mg3', 7, 3, 'goal_qrv27yie868lns1fh1nq0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 7.3),
	('conv_ibnleze5kqktxkt56mg3', 7, 4, 'goal_qrv27yie868lns1fh1nq0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 1.9),
	('conv_ibnleze5kqktxkt56mg3', 7, 5, NULL, 'save_business_detail', 'completed', '{"input": {"field": "registration", "businessDetail": "RC 5520 981"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 9, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 11.1),
	('conv_ibnleze5kqktxkt56mg3', 9, 2, NULL, 'check_business_detail', 'completed', '{"input": {"field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}, "output": {"ok": true, "value": {"field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}}}', false, 7.1),
	('conv_ibnleze5kqktxkt56mg3', 9, 3, 'goal_qrv27yie868lns1fh1nq0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 43.9),
	('conv_ibnleze5kqktxkt56mg3', 9, 4, 'goal_qrv27yie868lns1fh1nq0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 4.5),
	('conv_ibnleze5kqktxkt56mg3', 9, 5, NULL, 'save_business_detail', 'completed', '{"input": {"field": "address", "businessDetail": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 11, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 7.9),
	('conv_ibnleze5kqktxkt56mg3', 11, 2, NULL, 'check_business_detail', 'completed', '{"input": {"field": "account", "businessDetail": "GB33BUKB20201555555555"}, "output": {"ok": true, "value": {"field": "account", "businessDetail": "GB33BUKB20201555555555"}}}', false, 1.8),
	('conv_ibnleze5kqktxkt56mg3', 11, 3, 'goal_qrv27yie868lns1fh1nq0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 5.7),
	('conv_ibnleze5kqktxkt56mg3', 11, 4, 'goal_qrv27yie868lns1fh1nq0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 1.7),
	('conv_ibnleze5kqktxkt56mg3', 11, 5, NULL, 'save_business_detail', 'completed', '{"input": {"field": "account", "businessDetail": "GB33BUKB20201555555555"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 13, 1, 'goal_qrv27yie868lns1fh1nq0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "unverified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 2.1),
	('conv_ibnleze5kqktxkt56mg3', 13, 2, 'goal_qrv27yie868lns1fh1nq0', 'read_verification', 'completed', '{"input": null, "output": {"name": "Marrowbone", "note": null, "status": "unverified", "changed": true, "business": {"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "suspended": false}}', false, 4.9),
	('conv_ibnleze5kqktxkt56mg3', 13, 3, 'goal_qrv27yie868lns1fh1nq0', 'prepare_action', 'completed', '{"input": {"kind": "submit_verification", "request": {"sellerId": "seller_vu7n1rmpeumeztfdbi06"}}, "output": {"ok": true, "value": {"kind": "submit_verification", "digest": "48b3ff0d7133f7c4864a88b2de691c19ea8b20aa0d7783016bbde7ef8de4900f", "summary": {"lines": [], "title": "Submit your business for review", "amounts": [], "details": [{"label": "Legal name", "value": "Marrowbone Ceramics Ltd", "personal": true}, {"label": "Registration number", "value": "RC 5520 981", "personal": true}, {"label": "Business address", "value": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "personal": true}, {"label": "Payout account", "value": "GB33BUKB20201555555555", "personal": true}], "currency": "USD", "totalMinor": null, "confirmLabel": "Submit for review"}, "actionId": "verify_aqa96f1qivgj4v3zyb8r", "expiresAt": "2026-01-01T02:55:29.092Z"}}}', false, 8.6),
	('conv_ibnleze5kqktxkt56mg3', 13, 4, 'goal_qrv27yie868lns1fh1nq0', 'propose_action', 'planned', '{"input": {"actionId": "verify_aqa96f1qivgj4v3zyb8r"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 15, 1, 'goal_qrv27yie868lns1fh1nq0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "submit_verification", "outcome": {"sellerId": "seller_vu7n1rmpeumeztfdbi06"}, "request": {"sellerId": "seller_vu7n1rmpeumeztfdbi06"}, "verdict": "completed", "actionId": "verify_aqa96f1qivgj4v3zyb8r", "repeated": false}}', false, 14.2),
	('conv_ibnleze5kqktxkt56mg3', 15, 2, NULL, 'check_actions', 'completed', '{"input": {"actionIds": ["verify_aqa96f1qivgj4v3zyb8r"]}, "output": {"lapses": [{"kind": "submit_verification", "status": "completed", "actionId": "verify_aqa96f1qivgj4v3zyb8r"}], "endings": []}}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 17, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 6.2),
	('conv_ibnleze5kqktxkt56mg3', 17, 2, NULL, 'plan_draft', 'completed', '{"input": {"name": "vase"}, "output": {"ok": true, "value": {"name": "vase", "isNew": true, "draftId": "draft_ac1pmqekhiparcw6833n"}}}', false, 7.4),
	('conv_ibnleze5kqktxkt56mg3', 17, 3, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 6.4),
	('conv_ibnleze5kqktxkt56mg3', 17, 4, NULL, 'read_draft', 'completed', '{"input": {"draftId": "draft_ac1pmqekhiparcw6833n"}, "output": {"ok": true, "value": {"name": "vase", "stock": null, "title": null, "draftId": "draft_ac1pmqekhiparcw6833n", "options": null, "photoId": null, "currency": "USD", "priceMinor": null, "description": "", "photoIsHere": false}}}', false, 9.3),
	('conv_ibnleze5kqktxkt56mg3', 17, 5, NULL, 'read_draft_edits', 'completed', '{"input": {}, "output": {"fault": null, "fields": {}}}', false, 0.1),
	('conv_ibnleze5kqktxkt56mg3', 17, 6, 'goal_ntj8cp3n8is07sa6szlg0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 7.6),
	('conv_ibnleze5kqktxkt56mg3', 17, 7, 'goal_ntj8cp3n8is07sa6szlg0', 'read_draft', 'completed', '{"input": {"draftId": "draft_ac1pmqekhiparcw6833n"}, "output": {"ok": true, "value": {"name": "vase", "stock": null, "title": null, "draftId": "draft_ac1pmqekhiparcw6833n", "options": null, "photoId": null, "currency": "USD", "priceMinor": null, "description": "", "photoIsHere": false}}}', false, 3.6),
	('conv_ibnleze5kqktxkt56mg3', 17, 8, NULL, 'start_draft', 'completed', '{"input": {"name": "vase", "draftId": "draft_ac1pmqekhiparcw6833n"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 17, 9, NULL, 'edit_draft', 'completed', '{"input": {"draftId": "draft_ac1pmqekhiparcw6833n"}, "write": true, "output": null}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 19, 1, NULL, 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 3.4),
	('conv_ibnleze5kqktxkt56mg3', 19, 2, NULL, 'list_drafts', 'completed', '{"input": null, "output": [{"name": "vase", "ready": false, "title": null, "draftId": "draft_ac1pmqekhiparcw6833n"}]}', false, 3),
	('conv_ibnleze5kqktxkt56mg3', 19, 3, NULL, 'read_draft', 'completed', '{"input": {"draftId": "draft_ac1pmqekhiparcw6833n"}, "output": {"ok": true, "value": {"name": "vase", "stock": null, "title": null, "draftId": "draft_ac1pmqekhiparcw6833n", "options": null, "photoId": null, "currency": "USD", "priceMinor": null, "description": "", "photoIsHere": false}}}', false, 2.9),
	('conv_ibnleze5kqktxkt56mg3', 19, 4, NULL, 'read_draft_edits', 'completed', '{"input": {"price": "40", "title": "Ash Glaze Vase"}, "output": {"fault": null, "fields": {"title": "Ash Glaze Vase", "priceMinor": 4000}}}', false, 5.5),
	('conv_ibnleze5kqktxkt56mg3', 19, 5, 'goal_ntj8cp3n8is07sa6szlg0', 'read_seller_access', 'completed', '{"input": null, "output": {"state": "signed_in", "seller": {"name": "Marrowbone", "status": "verified", "sellerId": "seller_vu7n1rmpeumeztfdbi06", "suspended": false}}}', false, 2.7),
	('conv_ibnleze5kqktxkt56mg3', 19, 6, 'goal_ntj8cp3n8is07sa6szlg0', 'read_draft', 'completed', '{"input": {"draftId": "draft_ac1pmqekhiparcw6833n"}, "output": {"ok": true, "value": {"name": "vase", "stock": null, "title": "Ash Glaze Vase", "draftId": "draft_ac1pmqekhiparcw6833n", "options": null, "photoId": null, "currency": "USD", "priceMinor": 4000, "description": "", "photoIsHere": false}}}', false, 3.1),
	('conv_ibnleze5kqktxkt56mg3', 19, 7, NULL, 'edit_draft', 'completed', '{"input": {"title": "Ash Glaze Vase", "draftId": "draft_ac1pmqekhiparcw6833n", "priceMinor": 4000}, "write": true, "output": null}', false, 0),
	('conv_sbklwrrjxqh70zq2b4lf', 1, 1, 'goal_6f0l21q8r5fe3lxkynwt0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.1),
	('conv_sbklwrrjxqh70zq2b4lf', 1, 2, 'goal_6f0l21q8r5fe3lxkynwt0', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 2.5),
	('conv_sbklwrrjxqh70zq2b4lf', 3, 1, 'goal_6f0l21q8r5fe3lxkynwt0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0),
	('conv_sbklwrrjxqh70zq2b4lf', 3, 2, 'goal_6f0l21q8r5fe3lxkynwt0', 'prepare_action', 'completed', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "5e9b4592504da369420e74a1b45bd4308017ee37c361cee0bf283ccadb3c6dc2", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "26d25b23@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_t2fab3g677i8jcplcz2w", "expiresAt": "2026-01-01T02:55:29.454Z"}}}', false, 5.9),
	('conv_sbklwrrjxqh70zq2b4lf', 3, 3, 'goal_6f0l21q8r5fe3lxkynwt0', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 0.1),
	('conv_sbklwrrjxqh70zq2b4lf', 3, 4, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "namesBuyer": false}, "write": true, "output": null}', false, 0),
	('conv_sbklwrrjxqh70zq2b4lf', 3, 5, 'goal_6f0l21q8r5fe3lxkynwt0', 'propose_action', 'planned', '{"input": {"actionId": "order_t2fab3g677i8jcplcz2w"}, "write": true, "output": null}', false, 0),
	('conv_sbklwrrjxqh70zq2b4lf', 5, 1, 'goal_6f0l21q8r5fe3lxkynwt0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "place_order", "outcome": {"orderId": "ord_a0n0t2i0nhea6sreyyfp", "orderNumber": "10002"}, "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}, "verdict": "completed", "actionId": "order_t2fab3g677i8jcplcz2w", "repeated": false}}', false, 31.3),
	('conv_sbklwrrjxqh70zq2b4lf', 5, 2, 'goal_6f0l21q8r5fe3lxkynwt0', 'read_order', 'completed', '{"input": {"number": "10002"}, "output": {"id": "ord_a0n0t2i0nhea6sreyyfp", "lines": [{"id": "line_mvq8t6ibqo6txyu6ef6v", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10002", "readAt": "2026-01-01T02:40:29.533Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:29.493Z", "statusAt": "2026-01-01T02:40:29.493Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:29.493Z", "shippingEstimate": ""}}', false, 15.5),
	('conv_sbklwrrjxqh70zq2b4lf', 5, 3, NULL, 'check_actions', 'completed', '{"input": {"actionIds": ["order_t2fab3g677i8jcplcz2w"]}, "output": {"lapses": [{"kind": "place_order", "status": "completed", "actionId": "order_t2fab3g677i8jcplcz2w"}], "endings": []}}', false, 0),
	('conv_ibnleze5kqktxkt56mg3', 21, 1, NULL, 'read_review_news', 'completed', '{"input": {"sellerId": "seller_vu7n1rmpeumeztfdbi06"}, "output": {"note": null, "status": "verified"}}', false, 1.1),
	('conv_2mtxjblalggxozli06s9', 1, 1, 'goal_5cndb3si4h61akxglwtp0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0),
	('conv_2mtxjblalggxozli06s9', 1, 2, 'goal_5cndb3si4h61akxglwtp0', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 3.8),
	('conv_2mtxjblalggxozli06s9', 3, 1, 'goal_5cndb3si4h61akxglwtp0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0),
	('conv_2mtxjblalggxozli06s9', 3, 2, 'goal_5cndb3si4h61akxglwtp0', 'prepare_action', 'completed', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "f7a8f127cddaa3b26a3a1d8bd43e32ec3f7a7e85867887473eaff9ad95157ffe", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "64deaa6f@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_lrtacr8sjg64if7s3gr1", "expiresAt": "2026-01-01T02:55:29.675Z"}}}', false, 3.5),
	('conv_2mtxjblalggxozli06s9', 3, 3, 'goal_5cndb3si4h61akxglwtp0', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 0.1),
	('conv_2mtxjblalggxozli06s9', 3, 4, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "namesBuyer": false}, "write": true, "output": null}', false, 0),
	('conv_2mtxjblalggxozli06s9', 3, 5, 'goal_5cndb3si4h61akxglwtp0', 'propose_action', 'planned', '{"input": {"actionId": "order_lrtacr8sjg64if7s3gr1"}, "write": true, "output": null}', false, 0),
	('conv_2mtxjblalggxozli06s9', 5, 1, 'goal_5cndb3si4h61akxglwtp0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "place_order", "outcome": {"orderId": "ord_5g23a2y4y7rg9ts24beu", "orderNumber": "10003"}, "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}, "verdict": "completed", "actionId": "order_lrtacr8sjg64if7s3gr1", "repeated": false}}', false, 11.4),
	('conv_2mtxjblalggxozli06s9', 5, 2, 'goal_5cndb3si4h61akxglwtp0', 'read_order', 'completed', '{"input": {"number": "10003"}, "output": {"id": "ord_5g23a2y4y7rg9ts24beu", "lines": [{"id": "line_ff51hf5vqu5pts0m869m", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10003", "readAt": "2026-01-01T02:40:29.708Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:29.697Z", "statusAt": "2026-01-01T02:40:29.697Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:29.697Z", "shippingEstimate": ""}}', false, 4.1);
INSERT INTO public.conversation_tool_runs VALUES
	('conv_2mtxjblalggxozli06s9', 5, 3, NULL, 'check_actions', 'completed', '{"input": {"actionIds": ["order_lrtacr8sjg64if7s3gr1"]}, "output": {"lapses": [{"kind": "place_order", "status": "completed", "actionId": "order_lrtacr8sjg64if7s3gr1"}], "endings": []}}', false, 0.7),
	('conv_2mtxjblalggxozli06s9', 7, 1, NULL, 'read_payment_news', 'completed', '{"input": {"orderId": "ord_5g23a2y4y7rg9ts24beu", "paymentId": "pay_3gbjaivizmxstddnalke"}, "output": {"amountMinor": 3000}}', false, 1.2),
	('conv_d02t7pj2oyuf9aypqwty', 3, 5, 'goal_oui2lm3jtw5il8fadc0t0', 'propose_action', 'planned', '{"input": {"actionId": "order_dkhc8xrh5ierbsx1oola"}, "write": true, "output": null}', false, 0),
	('conv_2mtxjblalggxozli06s9', 7, 2, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_5g23a2y4y7rg9ts24beu"}, "output": {"id": "ord_5g23a2y4y7rg9ts24beu", "lines": [{"id": "line_ff51hf5vqu5pts0m869m", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10003", "readAt": "2026-01-01T02:40:29.909Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:29.767Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:29.697Z", "statusAt": "2026-01-01T02:40:29.798Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:29.743Z", "shippingEstimate": ""}}', false, 16.1),
	('conv_2mtxjblalggxozli06s9', 8, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_5g23a2y4y7rg9ts24beu"}, "output": {"id": "ord_5g23a2y4y7rg9ts24beu", "lines": [{"id": "line_ff51hf5vqu5pts0m869m", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10003", "readAt": "2026-01-01T02:40:29.933Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:29.767Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:29.697Z", "statusAt": "2026-01-01T02:40:29.798Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:29.743Z", "shippingEstimate": ""}}', false, 11.7),
	('conv_2mtxjblalggxozli06s9', 9, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_5g23a2y4y7rg9ts24beu"}, "output": {"id": "ord_5g23a2y4y7rg9ts24beu", "lines": [{"id": "line_ff51hf5vqu5pts0m869m", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10003", "readAt": "2026-01-01T02:40:29.957Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:29.767Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:29.697Z", "statusAt": "2026-01-01T02:40:29.798Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:29.743Z", "shippingEstimate": ""}}', false, 17.7),
	('conv_op50qebuwnho58bjqiyi', 1, 1, 'goal_1v1lfgwcdkvrofka5ejd0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.1),
	('conv_op50qebuwnho58bjqiyi', 1, 2, 'goal_1v1lfgwcdkvrofka5ejd0', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 2.8),
	('conv_op50qebuwnho58bjqiyi', 3, 1, 'goal_1v1lfgwcdkvrofka5ejd0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.2),
	('conv_op50qebuwnho58bjqiyi', 3, 2, 'goal_1v1lfgwcdkvrofka5ejd0', 'prepare_action', 'completed', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "ab04fae03880a5642fc95a6c24a60bff1eb7c3c8a2c8ff3555cfa1b445edac11", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "44237537@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_kdtizl889g8ek53pjlvl", "expiresAt": "2026-01-01T02:55:30.032Z"}}}', false, 7.1),
	('conv_op50qebuwnho58bjqiyi', 3, 3, 'goal_1v1lfgwcdkvrofka5ejd0', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 4.6),
	('conv_op50qebuwnho58bjqiyi', 3, 4, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "namesBuyer": false}, "write": true, "output": null}', false, 0),
	('conv_op50qebuwnho58bjqiyi', 3, 5, 'goal_1v1lfgwcdkvrofka5ejd0', 'propose_action', 'planned', '{"input": {"actionId": "order_kdtizl889g8ek53pjlvl"}, "write": true, "output": null}', false, 0),
	('conv_op50qebuwnho58bjqiyi', 5, 1, 'goal_1v1lfgwcdkvrofka5ejd0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "place_order", "outcome": {"orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "orderNumber": "10004"}, "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}, "verdict": "completed", "actionId": "order_kdtizl889g8ek53pjlvl", "repeated": false}}', false, 13.8),
	('conv_d02t7pj2oyuf9aypqwty', 5, 1, 'goal_oui2lm3jtw5il8fadc0t0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "place_order", "outcome": {"orderId": "ord_a1klkj7bvbkw743kby2w", "orderNumber": "10005"}, "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}, "verdict": "completed", "actionId": "order_dkhc8xrh5ierbsx1oola", "repeated": false}}', false, 21.2),
	('conv_d02t7pj2oyuf9aypqwty', 13, 4, 'goal_yvgdi28wo9836zhw4e2q0', 'propose_action', 'planned', '{"input": {"actionId": "exchange_h6yrc3i4cl5i7lnucalc"}, "write": true, "output": null}', false, 0),
	('conv_op50qebuwnho58bjqiyi', 5, 2, 'goal_1v1lfgwcdkvrofka5ejd0', 'read_order', 'completed', '{"input": {"number": "10004"}, "output": {"id": "ord_5z5ynfeeuf0xk5l8q6m6", "lines": [{"id": "line_0d38c1gaw3wz0gz1gljy", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10004", "readAt": "2026-01-01T02:40:30.098Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.086Z", "statusAt": "2026-01-01T02:40:30.086Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.086Z", "shippingEstimate": ""}}', false, 4.8),
	('conv_op50qebuwnho58bjqiyi', 5, 3, NULL, 'check_actions', 'completed', '{"input": {"actionIds": ["order_kdtizl889g8ek53pjlvl"]}, "output": {"lapses": [{"kind": "place_order", "status": "completed", "actionId": "order_kdtizl889g8ek53pjlvl"}], "endings": []}}', false, 0),
	('conv_op50qebuwnho58bjqiyi', 7, 1, NULL, 'read_payment_news', 'completed', '{"input": {"orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "paymentId": "pay_5z2gp8tzf0k239m1fk23"}, "output": {"amountMinor": 3000}}', false, 4.7),
	('conv_op50qebuwnho58bjqiyi', 7, 2, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_5z5ynfeeuf0xk5l8q6m6"}, "output": {"id": "ord_5z5ynfeeuf0xk5l8q6m6", "lines": [{"id": "line_0d38c1gaw3wz0gz1gljy", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10004", "readAt": "2026-01-01T02:40:30.321Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.160Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.086Z", "statusAt": "2026-01-01T02:40:30.186Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.138Z", "shippingEstimate": ""}}', false, 9.9),
	('conv_op50qebuwnho58bjqiyi', 8, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_5z5ynfeeuf0xk5l8q6m6"}, "output": {"id": "ord_5z5ynfeeuf0xk5l8q6m6", "lines": [{"id": "line_0d38c1gaw3wz0gz1gljy", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10004", "readAt": "2026-01-01T02:40:30.338Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.160Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.086Z", "statusAt": "2026-01-01T02:40:30.186Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.138Z", "shippingEstimate": ""}}', false, 10),
	('conv_op50qebuwnho58bjqiyi', 9, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_5z5ynfeeuf0xk5l8q6m6"}, "output": {"id": "ord_5z5ynfeeuf0xk5l8q6m6", "lines": [{"id": "line_0d38c1gaw3wz0gz1gljy", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10004", "readAt": "2026-01-01T02:40:30.361Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.160Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.086Z", "statusAt": "2026-01-01T02:40:30.186Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.138Z", "shippingEstimate": ""}}', false, 15.8),
	('conv_d02t7pj2oyuf9aypqwty', 1, 1, 'goal_oui2lm3jtw5il8fadc0t0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.1),
	('conv_d02t7pj2oyuf9aypqwty', 1, 2, 'goal_oui2lm3jtw5il8fadc0t0', 'read_known_addresses', 'completed', '{"input": null, "output": {"past": [], "address": {}}}', false, 14.7),
	('conv_d02t7pj2oyuf9aypqwty', 3, 1, 'goal_oui2lm3jtw5il8fadc0t0', 'check_cart', 'completed', '{"input": null, "output": {"empty": false, "stuck": [], "currency": "USD", "repriced": []}}', false, 0.1),
	('conv_d02t7pj2oyuf9aypqwty', 3, 2, 'goal_oui2lm3jtw5il8fadc0t0', 'prepare_action', 'completed', '{"input": {"kind": "place_order", "request": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}}, "output": {"ok": true, "value": {"kind": "place_order", "digest": "ce4f14fc1d87eaddf67451ec0e4974db042f45ded3790aa8c69336eb2f5ff9e1", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "c300f3b5@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_dkhc8xrh5ierbsx1oola", "expiresAt": "2026-01-01T02:55:30.474Z"}}}', false, 4.2),
	('conv_d02t7pj2oyuf9aypqwty', 3, 3, 'goal_oui2lm3jtw5il8fadc0t0', 'read_checkout_options', 'completed', '{"input": {"country": "US", "discountCode": null}, "output": {"currency": "USD", "payments": [{"method": "on_delivery"}], "shipping": [{"label": "Standard", "estimate": "", "priceMinor": 0}], "hasDiscounts": false, "discountProblem": null}}', false, 9.3),
	('conv_d02t7pj2oyuf9aypqwty', 3, 4, NULL, 'remember_address', 'completed', '{"input": {"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "namesBuyer": false}, "write": true, "output": null}', false, 0),
	('conv_d02t7pj2oyuf9aypqwty', 5, 2, 'goal_oui2lm3jtw5il8fadc0t0', 'read_order', 'completed', '{"input": {"number": "10005"}, "output": {"id": "ord_a1klkj7bvbkw743kby2w", "lines": [{"id": "line_f8enn8hc6da8hvajevy4", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10005", "readAt": "2026-01-01T02:40:30.548Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.523Z", "statusAt": "2026-01-01T02:40:30.523Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.523Z", "shippingEstimate": ""}}', false, 11.1),
	('conv_d02t7pj2oyuf9aypqwty', 5, 3, NULL, 'check_actions', 'completed', '{"input": {"actionIds": ["order_dkhc8xrh5ierbsx1oola"]}, "output": {"lapses": [{"kind": "place_order", "status": "completed", "actionId": "order_dkhc8xrh5ierbsx1oola"}], "endings": []}}', false, 0),
	('conv_d02t7pj2oyuf9aypqwty', 7, 1, NULL, 'read_payment_news', 'completed', '{"input": {"orderId": "ord_a1klkj7bvbkw743kby2w", "paymentId": "pay_ncr2n0zsok0gj3yvhhwu"}, "output": {"amountMinor": 3000}}', false, 4),
	('conv_d02t7pj2oyuf9aypqwty', 7, 2, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_a1klkj7bvbkw743kby2w"}, "output": {"id": "ord_a1klkj7bvbkw743kby2w", "lines": [{"id": "line_f8enn8hc6da8hvajevy4", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10005", "readAt": "2026-01-01T02:40:30.760Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.590Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.523Z", "statusAt": "2026-01-01T02:40:30.611Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.576Z", "shippingEstimate": ""}}', false, 7.6),
	('conv_d02t7pj2oyuf9aypqwty', 8, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_a1klkj7bvbkw743kby2w"}, "output": {"id": "ord_a1klkj7bvbkw743kby2w", "lines": [{"id": "line_f8enn8hc6da8hvajevy4", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10005", "readAt": "2026-01-01T02:40:30.777Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.590Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.523Z", "statusAt": "2026-01-01T02:40:30.611Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.576Z", "shippingEstimate": ""}}', false, 8.9),
	('conv_d02t7pj2oyuf9aypqwty', 9, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_a1klkj7bvbkw743kby2w"}, "output": {"id": "ord_a1klkj7bvbkw743kby2w", "lines": [{"id": "line_f8enn8hc6da8hvajevy4", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10005", "readAt": "2026-01-01T02:40:30.800Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.590Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.523Z", "statusAt": "2026-01-01T02:40:30.611Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.576Z", "shippingEstimate": ""}}', false, 11.7),
	('conv_d02t7pj2oyuf9aypqwty', 13, 1, 'goal_yvgdi28wo9836zhw4e2q0', 'read_order', 'completed', '{"input": {"number": "10005"}, "output": {"id": "ord_a1klkj7bvbkw743kby2w", "lines": [{"id": "line_f8enn8hc6da8hvajevy4", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10005", "readAt": "2026-01-01T02:40:30.863Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.590Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.523Z", "statusAt": "2026-01-01T02:40:30.611Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.576Z", "shippingEstimate": ""}}', false, 24.8),
	('conv_d02t7pj2oyuf9aypqwty', 13, 2, 'goal_yvgdi28wo9836zhw4e2q0', 'can_exchange_here', 'completed', '{"input": {"id": "ord_a1klkj7bvbkw743kby2w"}, "output": true}', false, 10.9),
	('conv_d02t7pj2oyuf9aypqwty', 13, 3, 'goal_yvgdi28wo9836zhw4e2q0', 'prepare_action', 'completed', '{"input": {"kind": "request_exchange", "request": {"lines": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reason": "Damaged or faulty", "orderId": "ord_a1klkj7bvbkw743kby2w", "reasonKind": "faulty", "orderNumber": "10005"}}, "output": {"ok": true, "value": {"kind": "request_exchange", "digest": "2e03015dd9747f83de527b59290a98b73b70c3bf340ccc5d051ee7897067f404", "summary": {"lines": [{"label": "Jute Rug (Small), going back", "quantity": 1, "amountMinor": -3000}, {"label": "Jute Rug (Small), in its place", "quantity": 1, "amountMinor": 3000}], "title": "Exchange on order 10005", "amounts": [], "details": [{"label": "Difference", "value": "Nothing to pay"}, {"label": "Reason", "value": "Damaged or faulty"}, {"label": "What happens", "value": "Our team decides, and I tell you here. We hold the replacement for 14 days"}], "currency": "USD", "totalMinor": 0, "confirmLabel": "Request exchange"}, "actionId": "exchange_h6yrc3i4cl5i7lnucalc", "expiresAt": "2026-01-01T02:55:30.901Z"}}}', false, 28.1),
	('conv_d02t7pj2oyuf9aypqwty', 15, 1, 'goal_yvgdi28wo9836zhw4e2q0', 'settle_action', 'completed', '{"input": null, "output": {"kind": "request_exchange", "outcome": {"source": "own", "orderId": "ord_a1klkj7bvbkw743kby2w", "exchangeId": "exc_n9h46ni0fvyyo5ntimaz", "orderNumber": "10005", "approvedByRule": false}, "request": {"lines": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reason": "Damaged or faulty", "orderId": "ord_a1klkj7bvbkw743kby2w", "reasonKind": "faulty", "orderNumber": "10005"}, "verdict": "completed", "actionId": "exchange_h6yrc3i4cl5i7lnucalc", "repeated": false}}', false, 70.8),
	('conv_d02t7pj2oyuf9aypqwty', 15, 2, NULL, 'check_actions', 'completed', '{"input": {"actionIds": ["exchange_h6yrc3i4cl5i7lnucalc"]}, "output": {"lapses": [{"kind": "request_exchange", "status": "completed", "actionId": "exchange_h6yrc3i4cl5i7lnucalc"}], "endings": []}}', false, 0),
	('conv_lhydx97kknc2jja39tji', 1, 1, NULL, 'link_product', 'completed', '{"input": {"seen": [], "words": "rug", "options": ["Large"], "several": false}, "output": {"more": false, "sure": true, "matches": [{"title": "Jute Rug", "options": [], "productId": "prod_hpxbzolc370x22fai7at"}]}}', false, 10.9),
	('conv_lhydx97kknc2jja39tji', 1, 2, NULL, 'choose_variant', 'completed', '{"input": {"options": ["Large"], "preferred": [], "productId": "prod_hpxbzolc370x22fai7at"}, "output": {"title": "Jute Rug (Large)", "chosen": ["Large"], "outcome": "sold_out", "product": {"url": null, "brand": null, "title": "Jute Rug", "inStock": true, "options": [{"name": "Size", "values": ["Small", "Medium", "Large"], "soldOut": ["Large"]}], "category": null, "currency": "USD", "imageUrl": null, "productId": "prod_hpxbzolc370x22fai7at", "priceMinor": 3000, "priceVaries": true, "compareAtMinor": null}}}', false, 2),
	('conv_lhydx97kknc2jja39tji', 1, 3, NULL, 'choose_variant_to_watch', 'completed', '{"input": {"options": ["Large"], "productId": "prod_hpxbzolc370x22fai7at"}, "output": {"stock": null, "title": "Jute Rug (Large)", "chosen": ["Large"], "outcome": "chosen", "product": {"url": null, "brand": null, "title": "Jute Rug", "inStock": true, "options": [{"name": "Size", "values": ["Small", "Medium", "Large"], "soldOut": ["Large"]}], "category": null, "currency": "USD", "imageUrl": null, "productId": "prod_hpxbzolc370x22fai7at", "priceMinor": 3000, "priceVaries": true, "compareAtMinor": null}, "variantId": "var_zvct5zpp9b2cg5ht9alr"}}', false, 9.6),
	('conv_lhydx97kknc2jja39tji', 1, 4, NULL, 'list_stock_watches', 'completed', '{"input": null, "output": {"email": null, "isFull": false, "watches": []}}', false, 11.8),
	('conv_lhydx97kknc2jja39tji', 1, 5, NULL, 'add_stock_watch', 'completed', '{"input": {"email": null, "variantId": "var_zvct5zpp9b2cg5ht9alr"}, "write": true, "output": null}', false, 0),
	('conv_d02t7pj2oyuf9aypqwty', 17, 1, NULL, 'read_order_news', 'completed', '{"input": {"id": "ord_a1klkj7bvbkw743kby2w"}, "output": {"id": "ord_a1klkj7bvbkw743kby2w", "lines": [{"id": "line_f8enn8hc6da8hvajevy4", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 0}], "number": "10005", "readAt": "2026-01-01T02:40:31.516Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.590Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.523Z", "statusAt": "2026-01-01T02:40:30.611Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "exchanges": [{"id": "exc_n9h46ni0fvyyo5ntimaz", "lines": [{"to": "Jute Rug (Small)", "from": "Jute Rug (Small)", "quantity": 1}], "status": "approved", "message": null, "sendBack": true, "statusAt": "2026-01-01T02:40:31.174Z", "tracking": {}, "heldUntil": "2026-01-15T02:40:31.173Z", "differenceMinor": 0}], "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.576Z", "shippingEstimate": ""}}', false, 3.9),
	('conv_sbklwrrjxqh70zq2b4lf', 7, 1, 'goal_pcn34tu5tunp08uphtx10', 'read_order', 'completed', '{"input": {"number": "10002"}, "output": {"id": "ord_a0n0t2i0nhea6sreyyfp", "lines": [{"id": "line_mvq8t6ibqo6txyu6ef6v", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10002", "readAt": "2026-01-01T02:40:31.562Z", "status": "placed", "parcels": [], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:29.493Z", "statusAt": "2026-01-01T02:40:29.493Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:29.493Z", "shippingEstimate": ""}}', false, 13.4),
	('conv_sbklwrrjxqh70zq2b4lf', 7, 2, 'goal_pcn34tu5tunp08uphtx10', 'check_edit', 'completed', '{"input": {"id": "ord_a0n0t2i0nhea6sreyyfp"}, "output": null}', false, 31.2),
	('conv_sbklwrrjxqh70zq2b4lf', 7, 3, 'goal_pcn34tu5tunp08uphtx10', 'prepare_action', 'completed', '{"input": {"kind": "edit_order", "request": {"lines": [{"quantity": 2, "variantId": "var_iv20v3riiyecpoh3cfhv"}], "orderId": "ord_a0n0t2i0nhea6sreyyfp", "orderNumber": "10002"}}, "output": {"ok": true, "value": {"kind": "edit_order", "digest": "5fbb98fb9dc2925dedde6a37e275892e8efa1373d0f90b7a696f9f777ebc7487", "summary": {"lines": [{"label": "Jute Rug (Small) (was 1)", "quantity": 2, "amountMinor": 6000}], "title": "Change order 10002", "amounts": [{"label": "Subtotal", "amountMinor": 6000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Total before", "value": "$30.00"}, {"label": "What happens", "value": "You pay $60.00 on delivery"}], "currency": "USD", "totalMinor": 6000, "confirmLabel": "Change order"}, "actionId": "edit_ne08k76l93idl46if0fq", "expiresAt": "2026-01-01T02:55:31.608Z"}}}', false, 15.8),
	('conv_sbklwrrjxqh70zq2b4lf', 7, 4, 'goal_pcn34tu5tunp08uphtx10', 'propose_action', 'planned', '{"input": {"actionId": "edit_ne08k76l93idl46if0fq"}, "write": true, "output": null}', false, 0),
	('conv_2mtxjblalggxozli06s9', 13, 1, 'goal_iymtyco37pwk6512l4t70', 'read_order', 'completed', '{"input": {"number": "10003"}, "output": {"id": "ord_5g23a2y4y7rg9ts24beu", "lines": [{"id": "line_ff51hf5vqu5pts0m869m", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10003", "readAt": "2026-01-01T02:40:31.676Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:29.767Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:29.697Z", "statusAt": "2026-01-01T02:40:29.798Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:29.743Z", "shippingEstimate": ""}}', false, 5.3),
	('conv_2mtxjblalggxozli06s9', 13, 2, 'goal_iymtyco37pwk6512l4t70', 'can_exchange_here', 'completed', '{"input": {"id": "ord_5g23a2y4y7rg9ts24beu"}, "output": true}', false, 11.3),
	('conv_2mtxjblalggxozli06s9', 13, 3, 'goal_iymtyco37pwk6512l4t70', 'prepare_action', 'completed', '{"input": {"kind": "request_exchange", "request": {"lines": [{"lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1, "variantId": "var_j75ka8p7p4as6qxuxg9a"}], "reason": "Doesn''t fit", "orderId": "ord_5g23a2y4y7rg9ts24beu", "reasonKind": "misfit", "orderNumber": "10003"}}, "output": {"ok": true, "value": {"kind": "request_exchange", "digest": "6945be17ae10cd2d59586942aaa7d33c0fbdc750eac5e1f4af63687c67e69935", "summary": {"lines": [{"label": "Jute Rug (Small), going back", "quantity": 1, "amountMinor": -3000}, {"label": "Jute Rug (Medium), in its place", "quantity": 1, "amountMinor": 4500}], "title": "Exchange on order 10003", "amounts": [], "details": [{"label": "Difference", "value": "You pay $15.00 on delivery"}, {"label": "Reason", "value": "Doesn''t fit"}, {"label": "What happens", "value": "Our team decides, and I tell you here. We hold the replacement for 14 days"}], "currency": "USD", "totalMinor": 1500, "confirmLabel": "Request exchange"}, "actionId": "exchange_e63m3vtcihfs2mbjwrzc", "expiresAt": "2026-01-01T02:55:31.709Z"}}}', false, 22.1),
	('conv_2mtxjblalggxozli06s9', 13, 4, 'goal_iymtyco37pwk6512l4t70', 'propose_action', 'planned', '{"input": {"actionId": "exchange_e63m3vtcihfs2mbjwrzc"}, "write": true, "output": null}', false, 0),
	('conv_op50qebuwnho58bjqiyi', 13, 1, 'goal_7cn2ejsxq9m31mnjcctx0', 'read_order', 'completed', '{"input": {"number": "10004"}, "output": {"id": "ord_5z5ynfeeuf0xk5l8q6m6", "lines": [{"id": "line_0d38c1gaw3wz0gz1gljy", "title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000, "refundableQuantity": 1}], "number": "10004", "readAt": "2026-01-01T02:40:31.737Z", "status": "delivered", "parcels": [{"titles": ["Jute Rug (Small)"], "tracking": {}, "shippedAt": "2026-01-01T02:40:30.160Z"}], "refunds": [], "awaiting": [], "currency": "USD", "howToPay": null, "placedAt": "2026-01-01T02:40:30.086Z", "statusAt": "2026-01-01T02:40:30.186Z", "taxLabel": "Tax", "taxMinor": 0, "amendable": true, "reportedAt": null, "totalMinor": 3000, "taxIncluded": false, "cancelReason": null, "discountCode": null, "standInTimes": [], "discountMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "paid", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "paymentStatusAt": "2026-01-01T02:40:30.138Z", "shippingEstimate": ""}}', false, 5.8),
	('conv_op50qebuwnho58bjqiyi', 13, 2, 'goal_7cn2ejsxq9m31mnjcctx0', 'check_refund', 'completed', '{"input": {"id": "ord_5z5ynfeeuf0xk5l8q6m6"}, "output": null}', false, 5.2),
	('conv_op50qebuwnho58bjqiyi', 13, 3, 'goal_7cn2ejsxq9m31mnjcctx0', 'prepare_action', 'completed', '{"input": {"kind": "request_refund", "request": {"reason": "The wrong shade", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "reasonKind": "unwanted", "orderNumber": "10004"}}, "output": {"ok": true, "value": {"kind": "request_refund", "digest": "4514caab4d55f125705fde825e22776bcd4836fafceff3b479a15f2f38480350", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Refund for order 10004", "amounts": [], "details": [{"label": "Reason", "value": "The wrong shade"}, {"label": "What happens", "value": "Our team decides, and I tell you here"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Request refund"}, "actionId": "refund_293xjevrhcvcqeeqf7pp", "expiresAt": "2026-01-01T02:55:31.749Z"}}}', false, 7),
	('conv_op50qebuwnho58bjqiyi', 13, 4, 'goal_7cn2ejsxq9m31mnjcctx0', 'propose_action', 'planned', '{"input": {"actionId": "refund_293xjevrhcvcqeeqf7pp"}, "write": true, "output": null}', false, 0),
	('conv_1ud1lnadzvmibf12agsh', 1, 1, NULL, 'find_store_answers', 'completed', '{"input": {"question": "Do you engrave?"}, "output": {"answers": [{"text": "We engrave up to ten letters.", "match": 1, "source": {"id": "art_ao6yxak9tn8b7ws0ig7x", "kind": "article", "title": "Engraving", "version": 1}}]}}', false, 496.6),
	('conv_jgxzosp1ghtwsqoulm6n', 1, 1, NULL, 'show_cart', 'completed', '{"input": null, "output": {"lines": [], "currency": "USD", "totalMinor": 0}}', false, 0);
INSERT INTO public.conversations VALUES
	('conv_eyg3ivkwf6rhpmrurwxr', 'buyer_kpnvbdejrs7769wd44x8', 'web', 8, 7, 7, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:28.081+00', '2026-01-01 02:40:22.819+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_q630wdecb00zugcbkzau', 'buyer_gov3syvj3ci7gptwqvps', 'web', 8, 7, 7, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:28.412+00', '2026-01-01 02:40:28.124+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_g9hf0hlpq9m9i7lldkk1', 'buyer_bf7xzy4p1s6n9deqxmt6', 'web', 3, 2, 2, 0, 2, 1, true, NULL, NULL, 0, '2026-01-01 02:40:28.558+00', '2026-01-01 02:40:28.457+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 1, 'en-US'),
	('conv_ibnleze5kqktxkt56mg3', 'buyer_mjmb3ncnnpyn7eaulwd6', 'web', 22, 21, 21, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:29.587+00', '2026-01-01 02:40:28.637+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_lhydx97kknc2jja39tji', 'buyer_64lbxd6dck4wi9d2fjxb', 'web', 2, 1, 1, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:31.393+00', '2026-01-01 02:40:31.234+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_2mtxjblalggxozli06s9', 'buyer_si68d62ws10jxdulhp5m', 'web', 14, 13, 13, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:31.668+00', '2026-01-01 02:40:29.624+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_d02t7pj2oyuf9aypqwty', 'buyer_9du8ia1qlce2o6zlvuxx', 'web', 18, 17, 17, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:31.498+00', '2026-01-01 02:40:30.389+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_sbklwrrjxqh70zq2b4lf', 'buyer_0n2bhv42ej65c4ajjh01', 'web', 8, 7, 7, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:31.53+00', '2026-01-01 02:40:29.394+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_op50qebuwnho58bjqiyi', 'buyer_qdkid6lpksg5ifox40bu', 'web', 14, 13, 13, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:31.727+00', '2026-01-01 02:40:29.97+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_1ud1lnadzvmibf12agsh', 'buyer_3mzs4miac1sadtls8yh8', 'web', 2, 1, 1, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:34.845+00', '2026-01-01 02:40:34.829+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'en-US'),
	('conv_jgxzosp1ghtwsqoulm6n', 'buyer_8c5s3t2quv6j7575rc3a', 'web', 2, 1, 1, 0, 0, 1, false, NULL, NULL, 0, '2026-01-01 02:40:36.118+00', '2026-01-01 02:40:36.112+00', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', false, 0, 'es');
INSERT INTO public.email_codes OVERRIDING SYSTEM VALUE VALUES
	(1, 'conv_ibnleze5kqktxkt56mg3', 'buyer_mjmb3ncnnpyn7eaulwd6', '0df64b38@sellers.example', 'seller', 'Xx51m5_QkDGPrjAfc1dBKZc8gSnptDk6REUPgSSS90c', 0, '2026-01-01 02:50:28.676+00', 1, '2026-01-01 04:40:28.788+00', '2026-01-01 02:40:28.676+00');
INSERT INTO public.events VALUES
	('conv_eyg3ivkwf6rhpmrurwxr', 1, 'f3f8d5ec-97b3-4e8c-827a-c2178d337174', 1, 'buyer', 'message', '{"text": "do you have a steel kettle?", "input": {"text": "do you have a steel kettle?"}}', '5df58efb29ea28c56f17451a20d44f4eea75efb929a5aad093e188275905867d', false, NULL, '2026-01-01 02:40:22.854+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 2, 'reply_pna7ikx19ut19fn8h7ov', 1, 'assistant', 'reply', '{"text": "Here''s what I found.", "locale": "en-US", "surfaces": [{"kind": "constraints", "options": [{"label": "steel kettle", "value": "{\"type\":\"remove_constraint\",\"facet\":\"topic\",\"value\":\"steel kettle\"}"}]}, {"kind": "products", "items": [{"add": {"label": "Add: Steel Kettle", "value": "{\"type\":\"add_to_cart\",\"product\":{\"productId\":\"prod_zcptrpuvmfp3b4yl4wvw\"}}"}, "url": null, "view": {"label": "About: Steel Kettle", "value": "{\"type\":\"view_product\",\"product\":{\"productId\":\"prod_zcptrpuvmfp3b4yl4wvw\"}}"}, "title": "Steel Kettle", "inStock": true, "currency": "USD", "imageUrl": null, "productId": "prod_zcptrpuvmfp3b4yl4wvw", "priceMinor": 2450, "priceVaries": false, "compareAtMinor": null}]}]}', NULL, false, 1, '2026-01-01 02:40:27.87+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 3, '6b92868d-b1d0-43e2-9924-cf17b4714efc', 1, 'buyer', 'message', '{"text": "add two of the first one to my cart", "input": {"text": "add two of the first one to my cart"}}', '3b130a79ade92ebca05065abdc73074ad882fffab396792e8f2a5a85ee12af36', false, NULL, '2026-01-01 02:40:27.903+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 4, 'reply_lxe8i5lskehakhxtfl9c', 1, 'assistant', 'reply', '{"text": "Added 2 × Steel Kettle to your cart.", "locale": "en-US", "surfaces": [{"kind": "cart", "lines": [{"sku": "KETTLE", "title": "Steel Kettle", "imageUrl": null, "quantity": 2, "productId": "prod_zcptrpuvmfp3b4yl4wvw", "unitMinor": 2450, "variantId": "var_f7698z1ga4l86lyzhl56"}], "currency": "USD", "totalMinor": 4900}, {"kind": "choices", "options": [{"label": "Check out", "value": "{\"type\":\"checkout\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}, {"label": "Undo", "value": "{\"type\":\"undo\",\"position\":3}"}]}]}', NULL, false, 3, '2026-01-01 02:40:28.016+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 5, '70b5b218-084d-4c37-80c2-45bf28dfb40e', 1, 'buyer', 'message', '{"text": "Check out", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2026-01-01 02:40:28.039+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 6, 'reply_9wxv66mgbxwf1ydyud8j', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "locale": "en-US", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 5, '2026-01-01 02:40:28.067+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 7, '00bbe50b-5ed1-41f1-90ea-2a1901575e9c', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', '2065ce5d00a18bd13b7fead95fb66f22d6c58b823c9d07a80a9deb8bd560f1ea', false, NULL, '2026-01-01 02:40:28.081+00'),
	('conv_eyg3ivkwf6rhpmrurwxr', 8, 'reply_tu0ojjy814sgfez9exi7', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "dee1d700692bd85075391eca4a2fd3ce800b279a46d0035ceb87aaf45c1fbdd9", "summary": {"lines": [{"label": "Steel Kettle", "quantity": 2, "amountMinor": 4900}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 4900}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "odalys.brennecke@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 4900, "confirmLabel": "Place order"}, "actionId": "order_2mpf21gm4f5einkj5zoh", "currency": "USD", "expiresAt": "2026-01-01T02:55:28.100Z", "totalMinor": 4900}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 7, '2026-01-01 02:40:28.111+00'),
	('conv_q630wdecb00zugcbkzau', 1, 'bd7084c2-9dae-4e89-9a56-066cf2b4f1e3', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2026-01-01 02:40:28.189+00'),
	('conv_q630wdecb00zugcbkzau', 2, 'reply_z05bjbhf61ds2uy6x9k7', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "locale": "en-US", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 1, '2026-01-01 02:40:28.2+00'),
	('conv_q630wdecb00zugcbkzau', 7, 'order_paid:2', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_paid", "orderId": "ord_yfnjhpg712ne3uzmxqed", "paymentId": "pay_rkvx6acbdnpegfkamwsm"}}', NULL, false, NULL, '2026-01-01 02:40:28.412+00'),
	('conv_q630wdecb00zugcbkzau', 3, 'ef8162d2-d455-420a-a1d1-a5dabb985444', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', '7d8f494aa5e163c1a66ce96b51975138084d53c1735dab807f46d5e3876652d7', false, NULL, '2026-01-01 02:40:28.207+00'),
	('conv_q630wdecb00zugcbkzau', 5, 'e463f894-1ffa-49fc-b55d-70bdf31ad94b', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "58704a2ba04b556e37f60de0ae17f06b6002f7890adfa37026532e0519a65f49", "actionId": "order_1er88ehow2aekdh225yf"}}}', '44658a0b18b331bd5ba4f29f25983fe9b2f01546fd7ed12fe6d50c060b119157', false, NULL, '2026-01-01 02:40:28.227+00'),
	('conv_g9hf0hlpq9m9i7lldkk1', 1, '06270fae-626c-4c6e-84ed-1ce94c6a73d6', 1, 'buyer', 'message', '{"text": "someone has stolen my card and is using it on my account", "input": {"text": "someone has stolen my card and is using it on my account"}}', '41810240d5c3c226ffaf33cee4db24aa46e6fe32d9deabe309f7fabc4d0905a5', false, NULL, '2026-01-01 02:40:28.48+00'),
	('conv_ibnleze5kqktxkt56mg3', 1, 'fdb5357c-bdc8-4062-8c30-46ef7cd96c4d', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_sign_in\",\"email\":\"0df64b38@sellers.example\"}"}}', '74a9f9108b232a1b328be6fbb2bb1b4f38ba934f1b4475564a485ca96b10933a', false, NULL, '2026-01-01 02:40:28.643+00'),
	('conv_ibnleze5kqktxkt56mg3', 3, '05dca852-bb63-4c33-9b6a-c39704a16b51', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_code\",\"code\":\"538447\"}"}}', '309785f7f83c300fd0345bc229ab411b460ae652b95e5d81f6f22adf1d0bd182', false, NULL, '2026-01-01 02:40:28.698+00'),
	('conv_ibnleze5kqktxkt56mg3', 5, 'd9681b3b-fae4-41de-9420-a8a477e93a80', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"legalName\",\"businessDetail\":\"Marrowbone Ceramics Ltd\"}"}}', '64f37184864a6d30d0deea9aa66b267a88b1292e4fe96aab1f8c155948e6f94a', false, NULL, '2026-01-01 02:40:28.817+00'),
	('conv_ibnleze5kqktxkt56mg3', 7, '746f3a92-3178-4350-93c1-4a025d01ed6a', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"registration\",\"businessDetail\":\"RC 5520 981\"}"}}', '9bcd294913f5c956b59e650e22a7ac3245c2767c5ac4a86450a4c77541e90876', false, NULL, '2026-01-01 02:40:28.873+00'),
	('conv_ibnleze5kqktxkt56mg3', 9, '727326c9-12ed-4f64-ad0a-d32784493dbb', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"address\",\"businessDetail\":\"3 Saggar Lane, Stoke ST4 1AA, United Kingdom\"}"}}', '1c627c8cad1cb683cb1ca58d256a94460b37c591d10587ab6bdeebcae72842b7', false, NULL, '2026-01-01 02:40:28.919+00'),
	('conv_ibnleze5kqktxkt56mg3', 11, '9af611a4-d4c1-45fc-a0c6-a07c15b6594a', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_business\",\"field\":\"account\",\"businessDetail\":\"GB33BUKB20201555555555\"}"}}', '6118c9d99c2586ada8d029967c17f94dc230d8f15820927d063d76aeb76649dc', false, NULL, '2026-01-01 02:40:29.015+00'),
	('conv_ibnleze5kqktxkt56mg3', 13, '5ff4e2a7-9f91-4b7a-b477-096de5015037', 1, 'buyer', 'message', '{"text": "Submit for review", "input": {"choice": "{\"type\":\"seller_submit_verification\"}"}}', '0cbe6c6ac34cb27c295039cebbb8472f7014e076cffa433e8618e77affa5a7fd', false, NULL, '2026-01-01 02:40:29.068+00'),
	('conv_ibnleze5kqktxkt56mg3', 15, 'e1788765-db06-44a0-9754-63febd96a809', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "48b3ff0d7133f7c4864a88b2de691c19ea8b20aa0d7783016bbde7ef8de4900f", "actionId": "verify_aqa96f1qivgj4v3zyb8r"}}}', '6b890824c89b65de46e72643e980f696145b1b471e2090c46ce20037ae6579e8', false, NULL, '2026-01-01 02:40:29.108+00'),
	('conv_ibnleze5kqktxkt56mg3', 17, '49f754ca-a45c-441f-9bd9-dd647f960ba0', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_new_draft\",\"name\":\"vase\"}"}}', 'e694a7649fc898430eaa6ca2c1515c68f13ecf5e8db040a1c3a430d551e5903b', false, NULL, '2026-01-01 02:40:29.249+00'),
	('conv_ibnleze5kqktxkt56mg3', 19, 'a2d5559b-0e2a-447f-b81a-d27241049692', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"seller_edit_draft\",\"name\":\"vase\",\"title\":\"Ash Glaze Vase\",\"price\":\"40\"}"}}', 'a833fc30dbae88119bb652ccffe775a0a5f88829fd69f5d8b7b94c143f71cbad', false, NULL, '2026-01-01 02:40:29.344+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 1, 'c296224f-1832-4a5a-8b7a-56527aa2208b', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2026-01-01 02:40:29.43+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 3, '7e6e38d3-b8fd-48a9-abf7-9915d05b5600', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', 'fef6201671f5a8c96d96ea5dd4b5de45c15a25473d5ddfcfc88927e55c57bf4e', false, NULL, '2026-01-01 02:40:29.445+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 5, '4bbe31a1-9076-411c-8971-99eea5974a8e', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "5e9b4592504da369420e74a1b45bd4308017ee37c361cee0bf283ccadb3c6dc2", "actionId": "order_t2fab3g677i8jcplcz2w"}}}', '89ac55e60113ead7a25a030a42726bb8b754bcd627baa31a9cb35f02874f1701', false, NULL, '2026-01-01 02:40:29.475+00'),
	('conv_2mtxjblalggxozli06s9', 1, '95b10da8-1a9c-4546-acad-61262a99ea6e', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2026-01-01 02:40:29.649+00'),
	('conv_2mtxjblalggxozli06s9', 3, 'ed02c705-2418-41ab-9136-b07dc6603afd', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', '9e51011379a6a963a7267fc6df9f6c0292ba0a8544487cb966c8353695658242', false, NULL, '2026-01-01 02:40:29.666+00'),
	('conv_2mtxjblalggxozli06s9', 5, '123cdc43-2338-4ded-863c-ac9aa42c6d7f', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "f7a8f127cddaa3b26a3a1d8bd43e32ec3f7a7e85867887473eaff9ad95157ffe", "actionId": "order_lrtacr8sjg64if7s3gr1"}}}', '2b67aa44dbb42c2e50eadc248f3937545f42ba5645d4a827e0db6ec7028647c6', false, NULL, '2026-01-01 02:40:29.685+00'),
	('conv_op50qebuwnho58bjqiyi', 1, 'b0eb9c67-a176-43f6-a249-c9823e292342', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2026-01-01 02:40:30.001+00'),
	('conv_op50qebuwnho58bjqiyi', 3, 'a7f66822-d6a0-47be-8149-5607668e23a7', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', '1050740a0d07962b630da8a9aa0cd0f3bb6ea27142f0bd530264faf135bb1a14', false, NULL, '2026-01-01 02:40:30.02+00'),
	('conv_op50qebuwnho58bjqiyi', 5, 'db6a636a-7275-4661-bacf-dc0768d6fa26', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "ab04fae03880a5642fc95a6c24a60bff1eb7c3c8a2c8ff3555cfa1b445edac11", "actionId": "order_kdtizl889g8ek53pjlvl"}}}', '4cd70e1e3082f9a1b7a203f8dc7dda41b564c2e3bffcabd34c34877f908f63ac', false, NULL, '2026-01-01 02:40:30.063+00'),
	('conv_q630wdecb00zugcbkzau', 4, 'reply_noxoldsfingam92wn6x6', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "58704a2ba04b556e37f60de0ae17f06b6002f7890adfa37026532e0519a65f49", "summary": {"lines": [{"label": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 1800}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "ec729b0b@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 1800, "confirmLabel": "Place order"}, "actionId": "order_1er88ehow2aekdh225yf", "currency": "USD", "expiresAt": "2026-01-01T02:55:28.214Z", "totalMinor": 1800}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 3, '2026-01-01 02:40:28.219+00'),
	('conv_q630wdecb00zugcbkzau', 6, 'reply_111667h7wtyhebidigkc', 1, 'assistant', 'reply', '{"text": "Thank you! Your order 10001 is placed. I''ll tell you here when it ships.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "number": "10001", "status": "placed", "currency": "USD", "totalMinor": 1800, "statusLabel": "Being prepared", "paymentLabel": "Pay on delivery"}, {"kind": "action_status", "status": "completed", "actionId": "order_1er88ehow2aekdh225yf"}, {"kind": "choices", "options": [{"label": "Track this order", "value": "{\"type\":\"track_order\",\"orderNumber\":\"10001\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 5, '2026-01-01 02:40:28.288+00'),
	('conv_q630wdecb00zugcbkzau', 8, 'reply_x1pqhpkzsdah7mtxoxro', 1, 'assistant', 'reply', '{"text": "We''ve received your payment of $18.00 for order 10001. Thank you!", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "number": "10001", "status": "placed", "currency": "USD", "totalMinor": 1800, "statusLabel": "Being prepared", "paymentLabel": "Paid"}]}', NULL, false, 7, '2026-01-01 02:40:28.447+00'),
	('conv_g9hf0hlpq9m9i7lldkk1', 2, 'hold_placed:signal_5n9mfl2pzlx7hgm0iwfq', 1, 'system', 'signal', '{"text": "", "signal": {"type": "hold_placed", "caseId": "case_0sl9sq7c9bhk4k6vavef"}}', NULL, true, NULL, '2026-01-01 02:40:28.558+00'),
	('conv_g9hf0hlpq9m9i7lldkk1', 3, 'reply_o7zihyj9yyv4nurkohm5', 1, 'assistant', 'reply', '{"text": "I''ve paused this chat so that a member of our team can look into this personally. They''ll reply here.\n\nYou can keep writing: your messages are saved and go straight to them. Until they''re done I can''t place, change or cancel anything.", "locale": "en-US", "surfaces": []}', NULL, true, 1, '2026-01-01 02:40:28.566+00'),
	('conv_ibnleze5kqktxkt56mg3', 2, 'reply_98stdlb2c8qx8ea30nad', 1, 'assistant', 'reply', '{"text": "If that address belongs to one of our sellers, a 6-digit code is on its way to it. Type the code here.", "locale": "en-US", "surfaces": [{"kind": "choices", "options": [{"label": "Get a new code", "value": "{\"type\":\"seller_sign_in\"}"}]}]}', NULL, false, 1, '2026-01-01 02:40:28.684+00'),
	('conv_ibnleze5kqktxkt56mg3', 4, 'reply_ruhn2s7s2rf5nzl59odr', 1, 'assistant', 'reply', '{"text": "You''re signed in as Marrowbone.\n\nYou can start on drafts now. To publish and be paid, verify your business. What would you like to do?", "locale": "en-US", "surfaces": [{"kind": "choices", "options": [{"label": "Verify my business", "value": "{\"type\":\"seller_verification\"}"}, {"label": "List a product", "value": "{\"type\":\"seller_new_draft\"}"}, {"label": "My drafts", "value": "{\"type\":\"seller_drafts\"}"}, {"label": "My sales", "value": "{\"type\":\"seller_orders\"}"}, {"label": "My balance", "value": "{\"type\":\"seller_payouts\"}"}, {"label": "Sign out", "value": "{\"type\":\"seller_sign_out\"}"}]}]}', NULL, false, 3, '2026-01-01 02:40:28.801+00'),
	('conv_ibnleze5kqktxkt56mg3', 6, 'reply_d918zidrnbsyu9fsqyo2', 1, 'assistant', 'reply', '{"text": "Verification, step 2 of 4. What''s its company registration or tax number?", "locale": "en-US", "surfaces": []}', NULL, false, 5, '2026-01-01 02:40:28.861+00'),
	('conv_ibnleze5kqktxkt56mg3', 8, 'reply_g487srv9fhcyoh4c0be4', 1, 'assistant', 'reply', '{"text": "Verification, step 3 of 4. What''s its full address?", "locale": "en-US", "surfaces": []}', NULL, false, 7, '2026-01-01 02:40:28.906+00'),
	('conv_ibnleze5kqktxkt56mg3', 10, 'reply_krk8f999f0o8od4sm2v6', 1, 'assistant', 'reply', '{"text": "Verification, step 4 of 4. Which account should payouts go to? An IBAN, or a bank name and account number, but never a card number.", "locale": "en-US", "surfaces": []}', NULL, false, 9, '2026-01-01 02:40:29.004+00'),
	('conv_ibnleze5kqktxkt56mg3', 12, 'reply_n358281kyeurv56r1sc1', 1, 'assistant', 'reply', '{"text": "That''s everything. Nothing goes to our team until you submit it.\nLegal name: Marrowbone Ceramics Ltd\nRegistration number: RC 5520 981\nBusiness address: 3 Saggar Lane, Stoke ST4 1AA, United Kingdom\nPayout account: GB33BUKB20201555555555", "locale": "en-US", "surfaces": [{"kind": "choices", "options": [{"label": "Submit for review", "value": "{\"type\":\"seller_submit_verification\"}"}, {"label": "Change a detail", "value": "{\"type\":\"seller_verification\",\"ask\":\"which\"}"}]}]}', NULL, false, 11, '2026-01-01 02:40:29.059+00'),
	('conv_ibnleze5kqktxkt56mg3', 14, 'reply_3xknpbsc5a1ysfxs119d', 1, 'assistant', 'reply', '{"text": "Check this, then tap “Submit for review”.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "submit_verification", "digest": "48b3ff0d7133f7c4864a88b2de691c19ea8b20aa0d7783016bbde7ef8de4900f", "summary": {"lines": [], "title": "Submit your business for review", "amounts": [], "details": [{"label": "Legal name", "value": "Marrowbone Ceramics Ltd", "personal": true}, {"label": "Registration number", "value": "RC 5520 981", "personal": true}, {"label": "Business address", "value": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "personal": true}, {"label": "Payout account", "value": "GB33BUKB20201555555555", "personal": true}], "currency": "USD", "totalMinor": null, "confirmLabel": "Submit for review"}, "actionId": "verify_aqa96f1qivgj4v3zyb8r", "currency": "USD", "expiresAt": "2026-01-01T02:55:29.092Z", "totalMinor": null}]}', NULL, false, 13, '2026-01-01 02:40:29.1+00'),
	('conv_ibnleze5kqktxkt56mg3', 16, 'reply_s2cqyvaa162p9ohpg84a', 1, 'assistant', 'reply', '{"text": "Your details have gone to our team. I''ll tell you the outcome here, and you''ll get an email too.", "locale": "en-US", "surfaces": [{"kind": "action_status", "status": "completed", "actionId": "verify_aqa96f1qivgj4v3zyb8r"}, {"kind": "choices", "options": [{"label": "List a product", "value": "{\"type\":\"seller_new_draft\"}"}, {"label": "My drafts", "value": "{\"type\":\"seller_drafts\"}"}]}]}', NULL, false, 15, '2026-01-01 02:40:29.138+00'),
	('conv_ibnleze5kqktxkt56mg3', 18, 'reply_90mtfberq8f4r7zs6omx', 1, 'assistant', 'reply', '{"text": "What title should buyers see for your vase?", "locale": "en-US", "surfaces": []}', NULL, false, 17, '2026-01-01 02:40:29.332+00'),
	('conv_ibnleze5kqktxkt56mg3', 20, 'reply_b8m5gqqbe6hb8oovwvah', 1, 'assistant', 'reply', '{"text": "Does it come in sizes or colours? List them like this: “Size: S, M, L; Colour: red, blue”.", "locale": "en-US", "surfaces": [{"kind": "choices", "options": [{"label": "No options", "value": "{\"type\":\"seller_edit_draft\",\"draftId\":\"draft_ac1pmqekhiparcw6833n\",\"options\":\"\"}"}]}]}', NULL, false, 19, '2026-01-01 02:40:29.384+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 2, 'reply_rwppmom0i9ye2pq9248m', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "locale": "en-US", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 1, '2026-01-01 02:40:29.438+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 4, 'reply_0fvlpaskp9tcewshuz8g', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "5e9b4592504da369420e74a1b45bd4308017ee37c361cee0bf283ccadb3c6dc2", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "26d25b23@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_t2fab3g677i8jcplcz2w", "currency": "USD", "expiresAt": "2026-01-01T02:55:29.454Z", "totalMinor": 3000}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 3, '2026-01-01 02:40:29.462+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 6, 'reply_nz66qimixfi484q71893', 1, 'assistant', 'reply', '{"text": "Thank you! Your order 10002 is placed. I''ll tell you here when it ships.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10002", "status": "placed", "currency": "USD", "totalMinor": 3000, "statusLabel": "Being prepared", "paymentLabel": "Pay on delivery"}, {"kind": "action_status", "status": "completed", "actionId": "order_t2fab3g677i8jcplcz2w"}, {"kind": "choices", "options": [{"label": "Track this order", "value": "{\"type\":\"track_order\",\"orderNumber\":\"10002\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 5, '2026-01-01 02:40:29.534+00'),
	('conv_ibnleze5kqktxkt56mg3', 22, 'reply_b49t0rcyrq4zofiije86', 1, 'assistant', 'reply', '{"text": "Good news: your business is verified.", "locale": "en-US", "surfaces": [{"kind": "choices", "options": [{"label": "List a product", "value": "{\"type\":\"seller_new_draft\"}"}, {"label": "My drafts", "value": "{\"type\":\"seller_drafts\"}"}]}]}', NULL, false, 21, '2026-01-01 02:40:29.606+00'),
	('conv_2mtxjblalggxozli06s9', 2, 'reply_qfsa6ft1bqgtr12d2qsu', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "locale": "en-US", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 1, '2026-01-01 02:40:29.658+00'),
	('conv_2mtxjblalggxozli06s9', 4, 'reply_n5753kvbjg7o86ogp9jc', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "f7a8f127cddaa3b26a3a1d8bd43e32ec3f7a7e85867887473eaff9ad95157ffe", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "64deaa6f@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_lrtacr8sjg64if7s3gr1", "currency": "USD", "expiresAt": "2026-01-01T02:55:29.675Z", "totalMinor": 3000}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 3, '2026-01-01 02:40:29.68+00'),
	('conv_d02t7pj2oyuf9aypqwty', 1, 'ca9588a2-e44b-4107-8ff7-be9b894c32db', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"checkout\"}"}}', '6c43da4ffd80db73fe68f25fad315cd30f8cc24b6dba3c30dbe0af40ba0f3dbc', false, NULL, '2026-01-01 02:40:30.416+00'),
	('conv_d02t7pj2oyuf9aypqwty', 7, 'order_paid:13', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_paid", "orderId": "ord_a1klkj7bvbkw743kby2w", "paymentId": "pay_ncr2n0zsok0gj3yvhhwu"}}', NULL, false, NULL, '2026-01-01 02:40:30.655+00'),
	('conv_ibnleze5kqktxkt56mg3', 21, 'verification_reviewed:news_xr7ycqz4a3ys47etz32z', 1, 'system', 'signal', '{"text": "", "signal": {"type": "verification_reviewed", "sellerId": "seller_vu7n1rmpeumeztfdbi06"}}', NULL, false, NULL, '2026-01-01 02:40:29.587+00'),
	('conv_2mtxjblalggxozli06s9', 7, 'order_paid:5', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_paid", "orderId": "ord_5g23a2y4y7rg9ts24beu", "paymentId": "pay_3gbjaivizmxstddnalke"}}', NULL, false, NULL, '2026-01-01 02:40:29.834+00'),
	('conv_2mtxjblalggxozli06s9', 8, 'order_shipped:6', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_5g23a2y4y7rg9ts24beu"}}', NULL, false, NULL, '2026-01-01 02:40:29.849+00'),
	('conv_2mtxjblalggxozli06s9', 9, 'order_delivered:7', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_delivered", "orderId": "ord_5g23a2y4y7rg9ts24beu"}}', NULL, false, NULL, '2026-01-01 02:40:29.868+00'),
	('conv_op50qebuwnho58bjqiyi', 8, 'order_shipped:10', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_5z5ynfeeuf0xk5l8q6m6"}}', NULL, false, NULL, '2026-01-01 02:40:30.236+00'),
	('conv_op50qebuwnho58bjqiyi', 9, 'order_delivered:11', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_delivered", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6"}}', NULL, false, NULL, '2026-01-01 02:40:30.277+00'),
	('conv_d02t7pj2oyuf9aypqwty', 8, 'order_shipped:14', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_a1klkj7bvbkw743kby2w"}}', NULL, false, NULL, '2026-01-01 02:40:30.699+00'),
	('conv_d02t7pj2oyuf9aypqwty', 9, 'order_delivered:15', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_delivered", "orderId": "ord_a1klkj7bvbkw743kby2w"}}', NULL, false, NULL, '2026-01-01 02:40:30.733+00'),
	('conv_d02t7pj2oyuf9aypqwty', 17, 'exchange_moved:17', 1, 'system', 'signal', '{"text": "", "signal": {"to": "approved", "type": "exchange_moved", "orderId": "ord_a1klkj7bvbkw743kby2w", "exchangeId": "exc_n9h46ni0fvyyo5ntimaz"}}', NULL, false, NULL, '2026-01-01 02:40:31.498+00'),
	('conv_2mtxjblalggxozli06s9', 6, 'reply_wbd4y606n7oinbw7nwp1', 1, 'assistant', 'reply', '{"text": "Thank you! Your order 10003 is placed. I''ll tell you here when it ships.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10003", "status": "placed", "currency": "USD", "totalMinor": 3000, "statusLabel": "Being prepared", "paymentLabel": "Pay on delivery"}, {"kind": "action_status", "status": "completed", "actionId": "order_lrtacr8sjg64if7s3gr1"}, {"kind": "choices", "options": [{"label": "Track this order", "value": "{\"type\":\"track_order\",\"orderNumber\":\"10003\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 5, '2026-01-01 02:40:29.71+00'),
	('conv_2mtxjblalggxozli06s9', 10, 'reply_swm9045fo0l61i0s4v9o', 1, 'assistant', 'reply', '{"text": "We''ve received your payment of $30.00 for order 10003. Thank you!", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10003", "status": "delivered", "currency": "USD", "totalMinor": 3000, "statusLabel": "Delivered", "paymentLabel": "Paid"}]}', NULL, false, 7, '2026-01-01 02:40:29.913+00'),
	('conv_2mtxjblalggxozli06s9', 11, 'reply_6o4tv7u6npkae6gn9x1h', 1, 'assistant', 'reply', '{"text": "Order 10003 has shipped.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10003", "status": "delivered", "currency": "USD", "totalMinor": 3000, "statusLabel": "Delivered", "paymentLabel": "Paid"}]}', NULL, false, 8, '2026-01-01 02:40:29.934+00'),
	('conv_2mtxjblalggxozli06s9', 12, 'reply_pinue0cmfwc0zkxov57x', 1, 'assistant', 'reply', '{"text": "Order 10003 has been delivered. If anything''s wrong with it, just tell me.", "locale": "en-US", "surfaces": []}', NULL, false, 9, '2026-01-01 02:40:29.958+00'),
	('conv_op50qebuwnho58bjqiyi', 2, 'reply_v8tf1jws5u97tnu5el42', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "locale": "en-US", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 1, '2026-01-01 02:40:30.011+00'),
	('conv_op50qebuwnho58bjqiyi', 4, 'reply_tmrypxmolcei41spomfu', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "ab04fae03880a5642fc95a6c24a60bff1eb7c3c8a2c8ff3555cfa1b445edac11", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "44237537@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_kdtizl889g8ek53pjlvl", "currency": "USD", "expiresAt": "2026-01-01T02:55:30.032Z", "totalMinor": 3000}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 3, '2026-01-01 02:40:30.048+00'),
	('conv_op50qebuwnho58bjqiyi', 6, 'reply_ufz5aqq99krwgg0i27ce', 1, 'assistant', 'reply', '{"text": "Thank you! Your order 10004 is placed. I''ll tell you here when it ships.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10004", "status": "placed", "currency": "USD", "totalMinor": 3000, "statusLabel": "Being prepared", "paymentLabel": "Pay on delivery"}, {"kind": "action_status", "status": "completed", "actionId": "order_kdtizl889g8ek53pjlvl"}, {"kind": "choices", "options": [{"label": "Track this order", "value": "{\"type\":\"track_order\",\"orderNumber\":\"10004\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 5, '2026-01-01 02:40:30.098+00'),
	('conv_op50qebuwnho58bjqiyi', 7, 'order_paid:9', 1, 'system', 'signal', '{"text": "", "signal": {"type": "order_paid", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "paymentId": "pay_5z2gp8tzf0k239m1fk23"}}', NULL, false, NULL, '2026-01-01 02:40:30.209+00'),
	('conv_op50qebuwnho58bjqiyi', 10, 'reply_187acjienwoq7ktod0ul', 1, 'assistant', 'reply', '{"text": "We''ve received your payment of $30.00 for order 10004. Thank you!", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10004", "status": "delivered", "currency": "USD", "totalMinor": 3000, "statusLabel": "Delivered", "paymentLabel": "Paid"}]}', NULL, false, 7, '2026-01-01 02:40:30.321+00'),
	('conv_op50qebuwnho58bjqiyi', 11, 'reply_9rpb3uraig5bamdhswqf', 1, 'assistant', 'reply', '{"text": "Order 10004 has shipped.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10004", "status": "delivered", "currency": "USD", "totalMinor": 3000, "statusLabel": "Delivered", "paymentLabel": "Paid"}]}', NULL, false, 8, '2026-01-01 02:40:30.34+00'),
	('conv_op50qebuwnho58bjqiyi', 12, 'reply_qk8gvijfi332cujc7ppk', 1, 'assistant', 'reply', '{"text": "Order 10004 has been delivered. If anything''s wrong with it, just tell me.", "locale": "en-US", "surfaces": []}', NULL, false, 9, '2026-01-01 02:40:30.362+00'),
	('conv_d02t7pj2oyuf9aypqwty', 3, '10b2925d-059e-4678-8520-406125985e9d', 1, 'buyer', 'message', '{"text": "Sent the delivery address", "input": {"form": "address", "values": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}}}', '0fd3136b2736dc690389880b8a64f5598ec496a416e9fe59803572645d182918', false, NULL, '2026-01-01 02:40:30.464+00'),
	('conv_d02t7pj2oyuf9aypqwty', 2, 'reply_8ju09vo5323z8yz1xd0j', 1, 'assistant', 'reply', '{"text": "Where should we send it?", "locale": "en-US", "surfaces": [{"kind": "form", "name": "address", "title": "Delivery address", "errors": {}, "fields": [{"name": "name", "type": "text", "label": "Full name", "required": true, "autocomplete": "shipping name"}, {"name": "email", "type": "email", "label": "Email", "required": true, "autocomplete": "shipping email"}, {"name": "phone", "type": "tel", "label": "Phone", "required": false, "autocomplete": "shipping tel"}, {"name": "country", "type": "country", "label": "Country", "required": true, "autocomplete": "shipping country"}, {"name": "line1", "type": "text", "label": "Street address", "required": true, "autocomplete": "shipping address-line1"}, {"name": "line2", "type": "text", "label": "Flat, suite or floor", "required": false, "autocomplete": "shipping address-line2"}, {"name": "city", "type": "text", "label": "Town or city", "required": true, "autocomplete": "shipping address-level2"}, {"name": "region", "type": "text", "label": "State or region", "required": false, "autocomplete": "shipping address-level1"}, {"name": "postalCode", "type": "text", "label": "Postcode or ZIP", "required": false, "autocomplete": "shipping postal-code"}], "values": {}, "submitLabel": "Review my order"}]}', NULL, false, 1, '2026-01-01 02:40:30.444+00'),
	('conv_d02t7pj2oyuf9aypqwty', 4, 'reply_ew8uz3vsqrv9s0iyaale', 1, 'assistant', 'reply', '{"text": "Here''s your order. Check it over, then tap “Place order”.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "place_order", "digest": "ce4f14fc1d87eaddf67451ec0e4974db042f45ded3790aa8c69336eb2f5ff9e1", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "c300f3b5@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}, "actionId": "order_dkhc8xrh5ierbsx1oola", "currency": "USD", "expiresAt": "2026-01-01T02:55:30.474Z", "totalMinor": 3000}, {"kind": "choices", "options": [{"label": "Change items", "value": "{\"type\":\"view_cart\"}"}, {"label": "Change address", "value": "{\"type\":\"edit_address\"}"}]}]}', NULL, false, 3, '2026-01-01 02:40:30.495+00'),
	('conv_d02t7pj2oyuf9aypqwty', 6, 'reply_5d55j9vcde0xgg69qxpg', 1, 'assistant', 'reply', '{"text": "Thank you! Your order 10005 is placed. I''ll tell you here when it ships.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10005", "status": "placed", "currency": "USD", "totalMinor": 3000, "statusLabel": "Being prepared", "paymentLabel": "Pay on delivery"}, {"kind": "action_status", "status": "completed", "actionId": "order_dkhc8xrh5ierbsx1oola"}, {"kind": "choices", "options": [{"label": "Track this order", "value": "{\"type\":\"track_order\",\"orderNumber\":\"10005\"}"}, {"label": "Keep shopping", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 5, '2026-01-01 02:40:30.548+00'),
	('conv_d02t7pj2oyuf9aypqwty', 10, 'reply_vl4a22z0lmk5xuwrrlwo', 1, 'assistant', 'reply', '{"text": "We''ve received your payment of $30.00 for order 10005. Thank you!", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10005", "status": "delivered", "currency": "USD", "totalMinor": 3000, "statusLabel": "Delivered", "paymentLabel": "Paid"}]}', NULL, false, 7, '2026-01-01 02:40:30.761+00'),
	('conv_d02t7pj2oyuf9aypqwty', 11, 'reply_sjqmfrhyrkq6vui6mr6e', 1, 'assistant', 'reply', '{"text": "Order 10005 has shipped.", "locale": "en-US", "surfaces": [{"kind": "order", "lines": [{"title": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "number": "10005", "status": "delivered", "currency": "USD", "totalMinor": 3000, "statusLabel": "Delivered", "paymentLabel": "Paid"}]}', NULL, false, 8, '2026-01-01 02:40:30.778+00'),
	('conv_d02t7pj2oyuf9aypqwty', 12, 'reply_mjsi9lhs31n9yoiic97m', 1, 'assistant', 'reply', '{"text": "Order 10005 has been delivered. If anything''s wrong with it, just tell me.", "locale": "en-US", "surfaces": []}', NULL, false, 9, '2026-01-01 02:40:30.801+00'),
	('conv_d02t7pj2oyuf9aypqwty', 14, 'reply_emq73g5ufilobn8g1ksx', 1, 'assistant', 'reply', '{"text": "Check this over, then tap “Request exchange”. Nothing changes until you do.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "request_exchange", "digest": "2e03015dd9747f83de527b59290a98b73b70c3bf340ccc5d051ee7897067f404", "summary": {"lines": [{"label": "Jute Rug (Small), going back", "quantity": 1, "amountMinor": -3000}, {"label": "Jute Rug (Small), in its place", "quantity": 1, "amountMinor": 3000}], "title": "Exchange on order 10005", "amounts": [], "details": [{"label": "Difference", "value": "Nothing to pay"}, {"label": "Reason", "value": "Damaged or faulty"}, {"label": "What happens", "value": "Our team decides, and I tell you here. We hold the replacement for 14 days"}], "currency": "USD", "totalMinor": 0, "confirmLabel": "Request exchange"}, "actionId": "exchange_h6yrc3i4cl5i7lnucalc", "currency": "USD", "expiresAt": "2026-01-01T02:55:30.901Z", "totalMinor": 0}, {"kind": "choices", "options": [{"label": "Pick again", "value": "{\"type\":\"exchange_item\",\"orderNumber\":\"10005\",\"reasonKind\":\"faulty\",\"swaps\":[]}"}]}]}', NULL, false, 13, '2026-01-01 02:40:30.92+00'),
	('conv_d02t7pj2oyuf9aypqwty', 16, 'reply_aon7ap5sftieyf8ch3dg', 1, 'assistant', 'reply', '{"text": "Your exchange on order 10005 has gone to our team, and the replacement is set aside. I''ll tell you here what they decide. If a photo would help, you can send one now.", "locale": "en-US", "surfaces": [{"kind": "action_status", "status": "completed", "actionId": "exchange_h6yrc3i4cl5i7lnucalc"}]}', NULL, false, 15, '2026-01-01 02:40:31.031+00'),
	('conv_lhydx97kknc2jja39tji', 2, 'reply_mi0a14hxlekd99cy3f9w', 1, 'assistant', 'reply', '{"text": "Jute Rug (Large) is sold out, and we have no date for it yet. I''ll tell you here when it''s back.", "locale": "en-US", "surfaces": [{"kind": "choices", "options": [{"label": "Email me too", "value": "{\"type\":\"email_stock_alerts\"}"}, {"label": "Stop this alert", "value": "{\"type\":\"stop_watching_stock\",\"variantId\":\"var_zvct5zpp9b2cg5ht9alr\"}"}]}]}', NULL, false, 1, '2026-01-01 02:40:31.468+00'),
	('conv_d02t7pj2oyuf9aypqwty', 18, 'reply_ldk7mlkwaxyhwl19wv18', 1, 'assistant', 'reply', '{"text": "News of order 10005. An exchange was approved just now: a replacement of 1 × Jute Rug (Small). Please send it back, and we''ll then send the replacement.", "locale": "en-US", "surfaces": []}', NULL, false, 17, '2026-01-01 02:40:31.517+00'),
	('conv_d02t7pj2oyuf9aypqwty', 5, 'ab1c88f4-24cf-46ab-8959-7d3cfc757b36', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "ce4f14fc1d87eaddf67451ec0e4974db042f45ded3790aa8c69336eb2f5ff9e1", "actionId": "order_dkhc8xrh5ierbsx1oola"}}}', '48f340b7d397345e512921a9ad6bfefe19402b373d7b70f5f4ab6e5369768350', false, NULL, '2026-01-01 02:40:30.504+00'),
	('conv_d02t7pj2oyuf9aypqwty', 13, '38bfc6d3-a7a3-43b4-9f28-178f71f00d94', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"exchange_item\",\"swaps\":[{\"lineId\":\"line_f8enn8hc6da8hvajevy4\",\"quantity\":1}],\"reasonKind\":\"faulty\"}"}}', '29083f8522a2d7e0a03b2cd69b011d629bcff4bb1aa6bf7e67135a5af2d9d67c', false, NULL, '2026-01-01 02:40:30.831+00'),
	('conv_d02t7pj2oyuf9aypqwty', 15, '7a2edac9-1ce1-496c-8985-132f75fce500', 1, 'buyer', 'message', '{"text": "Confirm", "input": {"confirm": {"digest": "2e03015dd9747f83de527b59290a98b73b70c3bf340ccc5d051ee7897067f404", "actionId": "exchange_h6yrc3i4cl5i7lnucalc"}}}', '9f88e43a33045bbe998603100c0d6a6e0a9e1c324e150ffcd846f1971bf36559', false, NULL, '2026-01-01 02:40:30.947+00'),
	('conv_lhydx97kknc2jja39tji', 1, 'd391e48c-1a37-4ab9-be6a-a18fd0888095', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"watch_stock\",\"product\":{\"words\":\"rug\"},\"options\":[\"Large\"]}"}}', '45fded8b7a85c565b005fcc3a39e86e951901209b62a0be1d076afabce546bd0', false, NULL, '2026-01-01 02:40:31.393+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 7, '79c7a8b5-8e95-4597-abe1-8ded8abc657b', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"edit_order\",\"lines\":[{\"variantId\":\"var_iv20v3riiyecpoh3cfhv\",\"quantity\":2}]}"}}', 'd77f0626b3683db485d34946482dce8f534c360fbe7bda8b6df9645bd08bbb8a', false, NULL, '2026-01-01 02:40:31.53+00'),
	('conv_2mtxjblalggxozli06s9', 13, '42a97974-81e9-4677-975b-3bec997da75f', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"exchange_item\",\"swaps\":[{\"lineId\":\"line_ff51hf5vqu5pts0m869m\",\"quantity\":1,\"variantId\":\"var_j75ka8p7p4as6qxuxg9a\"}],\"reasonKind\":\"misfit\"}"}}', '04df8841cf3f6ae7a3f560edadff4af53cc4947c734dcbe920c2482adf0c702a', false, NULL, '2026-01-01 02:40:31.668+00'),
	('conv_op50qebuwnho58bjqiyi', 13, '30645277-87b0-4697-bf1a-1f0cdb865a48', 1, 'buyer', 'message', '{"text": "Tapped a button", "input": {"choice": "{\"type\":\"request_refund\",\"reason\":\"The wrong shade\",\"reasonKind\":\"unwanted\"}"}}', '10e6e2714b6696178e92e606a2a28d9c042cad3b86ce34bd45e18a91b1151dfe', false, NULL, '2026-01-01 02:40:31.727+00'),
	('conv_1ud1lnadzvmibf12agsh', 1, '0e995169-2f12-4875-8b6a-b03271cab669', 1, 'buyer', 'message', '{"text": "Do you engrave?", "input": {"text": "Do you engrave?"}}', 'd02b20dab6aa652ed781f9dd81873144f2c3819079cd3ad3c5bf9afed1649ee8', false, NULL, '2026-01-01 02:40:34.845+00'),
	('conv_jgxzosp1ghtwsqoulm6n', 1, '03020458-f0f1-4e58-8a5e-2ca4a1fb0625', 1, 'buyer', 'message', '{"text": "Ver mi carrito", "input": {"choice": "{\"type\":\"view_cart\"}"}}', '1864726fd997328bb7f6cc41f4d2533fe8702d187a8228e83dc3f55142edaa56', false, NULL, '2026-01-01 02:40:36.118+00'),
	('conv_sbklwrrjxqh70zq2b4lf', 8, 'reply_x93nyy9c92z2jes50tt1', 1, 'assistant', 'reply', '{"text": "Check this over, then tap “Change order”. Nothing changes until you do.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "edit_order", "digest": "5fbb98fb9dc2925dedde6a37e275892e8efa1373d0f90b7a696f9f777ebc7487", "summary": {"lines": [{"label": "Jute Rug (Small) (was 1)", "quantity": 2, "amountMinor": 6000}], "title": "Change order 10002", "amounts": [{"label": "Subtotal", "amountMinor": 6000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Total before", "value": "$30.00"}, {"label": "What happens", "value": "You pay $60.00 on delivery"}], "currency": "USD", "totalMinor": 6000, "confirmLabel": "Change order"}, "actionId": "edit_ne08k76l93idl46if0fq", "currency": "USD", "expiresAt": "2026-01-01T02:55:31.608Z", "totalMinor": 6000}, {"kind": "choices", "options": [{"label": "Start again", "value": "{\"type\":\"edit_order\",\"orderNumber\":\"10002\",\"lines\":[]}"}]}]}', NULL, false, 7, '2026-01-01 02:40:31.616+00'),
	('conv_2mtxjblalggxozli06s9', 14, 'reply_wh4jh8dgmgsl0gkcp31c', 1, 'assistant', 'reply', '{"text": "Check this over, then tap “Request exchange”. Nothing changes until you do.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "request_exchange", "digest": "6945be17ae10cd2d59586942aaa7d33c0fbdc750eac5e1f4af63687c67e69935", "summary": {"lines": [{"label": "Jute Rug (Small), going back", "quantity": 1, "amountMinor": -3000}, {"label": "Jute Rug (Medium), in its place", "quantity": 1, "amountMinor": 4500}], "title": "Exchange on order 10003", "amounts": [], "details": [{"label": "Difference", "value": "You pay $15.00 on delivery"}, {"label": "Reason", "value": "Doesn''t fit"}, {"label": "What happens", "value": "Our team decides, and I tell you here. We hold the replacement for 14 days"}], "currency": "USD", "totalMinor": 1500, "confirmLabel": "Request exchange"}, "actionId": "exchange_e63m3vtcihfs2mbjwrzc", "currency": "USD", "expiresAt": "2026-01-01T02:55:31.709Z", "totalMinor": 1500}, {"kind": "choices", "options": [{"label": "Pick again", "value": "{\"type\":\"exchange_item\",\"orderNumber\":\"10003\",\"reasonKind\":\"misfit\",\"swaps\":[]}"}]}]}', NULL, false, 13, '2026-01-01 02:40:31.715+00'),
	('conv_op50qebuwnho58bjqiyi', 14, 'reply_0j0emaa38cq3tba3n9ln', 1, 'assistant', 'reply', '{"text": "Check this over, then tap “Request refund”. Nothing changes until you do.", "locale": "en-US", "surfaces": [{"kind": "confirmation", "action": "request_refund", "digest": "4514caab4d55f125705fde825e22776bcd4836fafceff3b479a15f2f38480350", "summary": {"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Refund for order 10004", "amounts": [], "details": [{"label": "Reason", "value": "The wrong shade"}, {"label": "What happens", "value": "Our team decides, and I tell you here"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Request refund"}, "actionId": "refund_293xjevrhcvcqeeqf7pp", "currency": "USD", "expiresAt": "2026-01-01T02:55:31.749Z", "totalMinor": 3000}]}', NULL, false, 13, '2026-01-01 02:40:31.753+00'),
	('conv_1ud1lnadzvmibf12agsh', 2, 'reply_2n7iwyns98vcgaqhwe8p', 1, 'assistant', 'reply', '{"text": "We engrave up to ten letters.", "locale": "en-US", "surfaces": []}', NULL, false, 1, '2026-01-01 02:40:35.401+00');
INSERT INTO public.events VALUES
	('conv_jgxzosp1ghtwsqoulm6n', 2, 'reply_8nsxnjycolyc6mbf2y9c', 1, 'assistant', 'reply', '{"text": "Tu carrito está vacío.", "locale": "es", "surfaces": [{"kind": "cart", "lines": [], "currency": "USD", "totalMinor": 0}, {"kind": "choices", "options": [{"label": "Ver la tienda", "value": "{\"type\":\"browse\"}"}]}]}', NULL, false, 1, '2026-01-01 02:40:36.122+00');
INSERT INTO public.exchanges VALUES
	('exc_n9h46ni0fvyyo5ntimaz', 'ord_a1klkj7bvbkw743kby2w', 'exchange_h6yrc3i4cl5i7lnucalc', 'conv_d02t7pj2oyuf9aypqwty', NULL, 'approved', '2026-01-01 02:40:31.174+00', '[{"sku": "RUG-S", "title": "Jute Rug (Small)", "lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1, "variantId": "var_iv20v3riiyecpoh3cfhv", "amountMinor": 3000, "differenceMinor": 0, "differenceTaxMinor": 0}]', 0, '2026-01-15 02:40:31.173+00', true, 'Damaged or faulty', 'faulty', NULL, NULL, '2026-01-01 02:40:31.011+00');
INSERT INTO public.mail VALUES
	('mail_dhy5ibomhsrwbdtg4hdt', 'ec729b0b@example.com', 'Our shop: Your order 10001', 'Thank you for your order. Payment: pay on delivery.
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
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfeWZuamhwZzcxMm5lM3V6bXhxZWQiLCJleHAiOjE3Njk4MjcyMjh9.WWDqSaOwysfD7kTQBS0EKCJ26z0DfwPIJPX6M6dt1zc', 'kept', NULL, 'conv_q630wdecb00zugcbkzau', 'ord_yfnjhpg712ne3uzmxqed', '2026-01-01 02:40:28.269+00'),
	('mail_apzam4wusb9hqnl9tbgi', 'ec729b0b@example.com', 'Our shop: Receipt for order 10001', 'We have received your payment of $18.00. Thank you.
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
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfeWZuamhwZzcxMm5lM3V6bXhxZWQiLCJleHAiOjE3Njk4MjcyMjh9.WWDqSaOwysfD7kTQBS0EKCJ26z0DfwPIJPX6M6dt1zc', 'kept', NULL, 'conv_q630wdecb00zugcbkzau', 'ord_yfnjhpg712ne3uzmxqed', '2026-01-01 02:40:28.381+00'),
	('mail_et5yz07ew1ijw8i9rdr1', '0df64b38@sellers.example', 'Our shop: Your seller account', 'You can now sell with us as Marrowbone.
To sign in, write "I''m a seller" in the chat and give this email address:
http://127.0.0.1:3000', 'kept', NULL, NULL, NULL, '2026-01-01 02:40:28.631+00'),
	('mail_5vqhuu95gxk2nph8i65s', '0df64b38@sellers.example', 'Your code for Our shop', 'Use this code to sign in as a seller:
538447
It works once, for 10 minutes, in the chat where you asked for it. Do not pass it on. If you did not ask for it, you need do nothing.', 'kept', NULL, 'conv_ibnleze5kqktxkt56mg3', NULL, '2026-01-01 02:40:28.671+00'),
	('mail_rdilrrw3dnxjw3e9bq23', '0df64b38@sellers.example', 'Our shop: Your verification', 'Your business is verified.
To sign in, write "I''m a seller" in the chat and give this email address:
http://127.0.0.1:3000', 'kept', NULL, NULL, NULL, '2026-01-01 02:40:29.226+00'),
	('mail_8s15as7ru2n8fdycxb2z', '26d25b23@example.com', 'Our shop: Your order 10002', 'Thank you for your order. Payment: pay on delivery.
1 × Jute Rug (Small): $30.00
Subtotal: $30.00
Shipping: $0.00
Total: $30.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfYTBuMHQyaTBuaGVhNnNyZXl5ZnAiLCJleHAiOjE3Njk4MjcyMjl9.X4QRa_WGizk_4f8jDc8c4RfThkBh50AjonRnT8_EjX0', 'kept', NULL, 'conv_sbklwrrjxqh70zq2b4lf', 'ord_a0n0t2i0nhea6sreyyfp', '2026-01-01 02:40:29.509+00'),
	('mail_ldma6xb1h74gav2pi684', '64deaa6f@example.com', 'Our shop: Your order 10003', 'Thank you for your order. Payment: pay on delivery.
1 × Jute Rug (Small): $30.00
Subtotal: $30.00
Shipping: $0.00
Total: $30.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfNWcyM2EyeTR5N3JnOXRzMjRiZXUiLCJleHAiOjE3Njk4MjcyMjl9.S0JJ7COA341HmtVNJtOQt4koNO4NP3fX6NNx_Cx6kFk', 'kept', NULL, 'conv_2mtxjblalggxozli06s9', 'ord_5g23a2y4y7rg9ts24beu', '2026-01-01 02:40:29.702+00'),
	('mail_uar022u0j8xw88c15re4', '64deaa6f@example.com', 'Our shop: Receipt for order 10003', 'We have received your payment of $30.00. Thank you.
1 × Jute Rug (Small): $30.00
Subtotal: $30.00
Shipping: $0.00
Total: $30.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfNWcyM2EyeTR5N3JnOXRzMjRiZXUiLCJleHAiOjE3Njk4MjcyMjl9.S0JJ7COA341HmtVNJtOQt4koNO4NP3fX6NNx_Cx6kFk', 'kept', NULL, 'conv_2mtxjblalggxozli06s9', 'ord_5g23a2y4y7rg9ts24beu', '2026-01-01 02:40:29.751+00'),
	('mail_8i665t7en4yzpxg0oi7a', '64deaa6f@example.com', 'Our shop: Order 10003 is on its way', 'Your order has shipped.
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfNWcyM2EyeTR5N3JnOXRzMjRiZXUiLCJleHAiOjE3Njk4MjcyMjl9.S0JJ7COA341HmtVNJtOQt4koNO4NP3fX6NNx_Cx6kFk', 'kept', NULL, 'conv_2mtxjblalggxozli06s9', 'ord_5g23a2y4y7rg9ts24beu', '2026-01-01 02:40:29.789+00'),
	('mail_vu4ubt33e4ge1409wtbx', '44237537@example.com', 'Our shop: Your order 10004', 'Thank you for your order. Payment: pay on delivery.
1 × Jute Rug (Small): $30.00
Subtotal: $30.00
Shipping: $0.00
Total: $30.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfNXo1eW5mZWV1ZjB4azVsOHE2bTYiLCJleHAiOjE3Njk4MjcyMzB9.yt5R8bMycIz_CNDiWO7WWgxmzN_grQGKKMuxLV8hP4A', 'kept', NULL, 'conv_op50qebuwnho58bjqiyi', 'ord_5z5ynfeeuf0xk5l8q6m6', '2026-01-01 02:40:30.091+00'),
	('mail_drkkmxvohjnwvjvi5apm', '44237537@example.com', 'Our shop: Receipt for order 10004', 'We have received your payment of $30.00. Thank you.
1 × Jute Rug (Small): $30.00
Subtotal: $30.00
Shipping: $0.00
Total: $30.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfNXo1eW5mZWV1ZjB4azVsOHE2bTYiLCJleHAiOjE3Njk4MjcyMzB9.yt5R8bMycIz_CNDiWO7WWgxmzN_grQGKKMuxLV8hP4A', 'kept', NULL, 'conv_op50qebuwnho58bjqiyi', 'ord_5z5ynfeeuf0xk5l8q6m6', '2026-01-01 02:40:30.145+00'),
	('mail_ocdq2rxfeefl9zkqlb7r', '44237537@example.com', 'Our shop: Order 10004 is on its way', 'Your order has shipped.
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfNXo1eW5mZWV1ZjB4azVsOHE2bTYiLCJleHAiOjE3Njk4MjcyMzB9.yt5R8bMycIz_CNDiWO7WWgxmzN_grQGKKMuxLV8hP4A', 'kept', NULL, 'conv_op50qebuwnho58bjqiyi', 'ord_5z5ynfeeuf0xk5l8q6m6', '2026-01-01 02:40:30.176+00'),
	('mail_p28ps4rd1allq7kqd28r', 'c300f3b5@example.com', 'Our shop: Your order 10005', 'Thank you for your order. Payment: pay on delivery.
1 × Jute Rug (Small): $30.00
Subtotal: $30.00
Shipping: $0.00
Total: $30.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfYTFrbGtqN2J2Ymt3NzQza2J5MnciLCJleHAiOjE3Njk4MjcyMzB9.4aTXriIzZF0XDQyMq6pXMXRNuc8gBcckBMXTYWe_rSc', 'kept', NULL, 'conv_d02t7pj2oyuf9aypqwty', 'ord_a1klkj7bvbkw743kby2w', '2026-01-01 02:40:30.534+00'),
	('mail_hzxa38bhko2nv6t1z9pc', 'c300f3b5@example.com', 'Our shop: Receipt for order 10005', 'We have received your payment of $30.00. Thank you.
1 × Jute Rug (Small): $30.00
Subtotal: $30.00
Shipping: $0.00
Total: $30.00
Deliver to:
Odalys Brennecke
27 Tamarind Close
Portland, OR 97205
United States
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfYTFrbGtqN2J2Ymt3NzQza2J5MnciLCJleHAiOjE3Njk4MjcyMzB9.4aTXriIzZF0XDQyMq6pXMXRNuc8gBcckBMXTYWe_rSc', 'kept', NULL, 'conv_d02t7pj2oyuf9aypqwty', 'ord_a1klkj7bvbkw743kby2w', '2026-01-01 02:40:30.585+00'),
	('mail_xd4wvz9bsdyoil2ok4qh', 'c300f3b5@example.com', 'Our shop: Order 10005 is on its way', 'Your order has shipped.
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfYTFrbGtqN2J2Ymt3NzQza2J5MnciLCJleHAiOjE3Njk4MjcyMzB9.4aTXriIzZF0XDQyMq6pXMXRNuc8gBcckBMXTYWe_rSc', 'kept', NULL, 'conv_d02t7pj2oyuf9aypqwty', 'ord_a1klkj7bvbkw743kby2w', '2026-01-01 02:40:30.6+00'),
	('mail_nbc6dbomzkcm51okf51h', 'c300f3b5@example.com', 'Our shop: Your exchange on order 10005 is approved', 'We have approved your exchange: a replacement of 1 × Jute Rug (Small).
Follow your order (this link works for 30 days):
http://127.0.0.1:3000/track/eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJvcmRfYTFrbGtqN2J2Ymt3NzQza2J5MnciLCJleHAiOjE3Njk4MjcyMzF9.yf-N_zM7XlyZA47kwtGM-d71c4eAzAwTgYpHs62kcR0', 'kept', NULL, 'conv_d02t7pj2oyuf9aypqwty', 'ord_a1klkj7bvbkw743kby2w', '2026-01-01 02:40:31.199+00');
INSERT INTO public.order_events OVERRIDING SYSTEM VALUE VALUES
	(1, 'ord_yfnjhpg712ne3uzmxqed', 'placed', '{"type": "buyer", "actionId": "order_1er88ehow2aekdh225yf", "conversationId": "conv_q630wdecb00zugcbkzau"}', '{"amountMinor": 1800}', '2026-01-01 02:40:28.249+00'),
	(2, 'ord_yfnjhpg712ne3uzmxqed', 'paid', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"paymentId": "pay_rkvx6acbdnpegfkamwsm", "amountMinor": 1800}', '2026-01-01 02:40:28.362+00'),
	(3, 'ord_a0n0t2i0nhea6sreyyfp', 'placed', '{"type": "buyer", "actionId": "order_t2fab3g677i8jcplcz2w", "conversationId": "conv_sbklwrrjxqh70zq2b4lf"}', '{"amountMinor": 3000}', '2026-01-01 02:40:29.493+00'),
	(4, 'ord_5g23a2y4y7rg9ts24beu', 'placed', '{"type": "buyer", "actionId": "order_lrtacr8sjg64if7s3gr1", "conversationId": "conv_2mtxjblalggxozli06s9"}', '{"amountMinor": 3000}', '2026-01-01 02:40:29.697+00'),
	(5, 'ord_5g23a2y4y7rg9ts24beu', 'paid', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"paymentId": "pay_3gbjaivizmxstddnalke", "amountMinor": 3000}', '2026-01-01 02:40:29.74+00'),
	(6, 'ord_5g23a2y4y7rg9ts24beu', 'shipped', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"lines": [{"lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1}]}', '2026-01-01 02:40:29.776+00'),
	(7, 'ord_5g23a2y4y7rg9ts24beu', 'delivered', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{}', '2026-01-01 02:40:29.801+00'),
	(8, 'ord_5z5ynfeeuf0xk5l8q6m6', 'placed', '{"type": "buyer", "actionId": "order_kdtizl889g8ek53pjlvl", "conversationId": "conv_op50qebuwnho58bjqiyi"}', '{"amountMinor": 3000}', '2026-01-01 02:40:30.086+00'),
	(9, 'ord_5z5ynfeeuf0xk5l8q6m6', 'paid', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"paymentId": "pay_5z2gp8tzf0k239m1fk23", "amountMinor": 3000}', '2026-01-01 02:40:30.133+00'),
	(10, 'ord_5z5ynfeeuf0xk5l8q6m6', 'shipped', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"lines": [{"lineId": "line_0d38c1gaw3wz0gz1gljy", "quantity": 1}]}', '2026-01-01 02:40:30.168+00'),
	(11, 'ord_5z5ynfeeuf0xk5l8q6m6', 'delivered', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{}', '2026-01-01 02:40:30.188+00'),
	(12, 'ord_a1klkj7bvbkw743kby2w', 'placed', '{"type": "buyer", "actionId": "order_dkhc8xrh5ierbsx1oola", "conversationId": "conv_d02t7pj2oyuf9aypqwty"}', '{"amountMinor": 3000}', '2026-01-01 02:40:30.523+00'),
	(13, 'ord_a1klkj7bvbkw743kby2w', 'paid', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"paymentId": "pay_ncr2n0zsok0gj3yvhhwu", "amountMinor": 3000}', '2026-01-01 02:40:30.572+00'),
	(14, 'ord_a1klkj7bvbkw743kby2w', 'shipped', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"lines": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}]}', '2026-01-01 02:40:30.592+00'),
	(15, 'ord_a1klkj7bvbkw743kby2w', 'delivered', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{}', '2026-01-01 02:40:30.612+00'),
	(16, 'ord_a1klkj7bvbkw743kby2w', 'exchange_requested', '{"type": "buyer", "actionId": "exchange_h6yrc3i4cl5i7lnucalc", "conversationId": "conv_d02t7pj2oyuf9aypqwty"}', '{"exchangeId": "exc_n9h46ni0fvyyo5ntimaz", "amountMinor": 0}', '2026-01-01 02:40:31.015+00'),
	(17, 'ord_a1klkj7bvbkw743kby2w', 'exchange_approved', '{"id": "staff_c7h54ju1a5nj8xoh25rl", "name": "Ada Okafor", "type": "staff"}', '{"exchangeId": "exc_n9h46ni0fvyyo5ntimaz"}', '2026-01-01 02:40:31.178+00');
INSERT INTO public.order_lines VALUES
	('line_boodt2zhw5e2y3wlkqnc', 'ord_yfnjhpg712ne3uzmxqed', 0, 'var_ntsjv5j9syc2oc2q4ob2', NULL, 'APRON', 'Linen Apron', 1, 1800, 0, 0, 1800, 1, 0, 0, NULL, NULL, 0, '[]', false, NULL),
	('line_mvq8t6ibqo6txyu6ef6v', 'ord_a0n0t2i0nhea6sreyyfp', 0, 'var_iv20v3riiyecpoh3cfhv', NULL, 'RUG-S', 'Jute Rug (Small)', 1, 3000, 0, 0, 3000, 1, 0, 0, NULL, NULL, 0, '[]', false, NULL),
	('line_ff51hf5vqu5pts0m869m', 'ord_5g23a2y4y7rg9ts24beu', 0, 'var_iv20v3riiyecpoh3cfhv', NULL, 'RUG-S', 'Jute Rug (Small)', 1, 3000, 0, 0, 3000, 1, 0, 0, '2026-01-01 02:40:29.767+00', NULL, 1, '[]', false, NULL),
	('line_0d38c1gaw3wz0gz1gljy', 'ord_5z5ynfeeuf0xk5l8q6m6', 0, 'var_iv20v3riiyecpoh3cfhv', NULL, 'RUG-S', 'Jute Rug (Small)', 1, 3000, 0, 0, 3000, 1, 0, 0, '2026-01-01 02:40:30.16+00', NULL, 1, '[]', false, NULL),
	('line_f8enn8hc6da8hvajevy4', 'ord_a1klkj7bvbkw743kby2w', 0, 'var_iv20v3riiyecpoh3cfhv', NULL, 'RUG-S', 'Jute Rug (Small)', 1, 3000, 0, 0, 3000, 1, 0, 0, '2026-01-01 02:40:30.59+00', NULL, 1, '[]', false, NULL);
INSERT INTO public.orders VALUES
	('ord_yfnjhpg712ne3uzmxqed', '10001', '10001', 'own', 'buyer_gov3syvj3ci7gptwqvps', 'conv_q630wdecb00zugcbkzau', 'order_1er88ehow2aekdh225yf', 'placed', '2026-01-01 02:40:28.249+00', NULL, 'paid', '2026-01-01 02:40:28.367+00', 'on_delivery', false, NULL, NULL, 'ec729b0b@example.com', '{"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}', NULL, NULL, '[]', 'USD', 1800, NULL, 0, 'Standard', '', 0, 'Tax', false, 0, 1800, 1800, 0, '2026-01-01 02:40:28.249+00', '2026-01-01 02:40:28.367+00', '0Vn4RkOheEMWHGnXs7z4t7sP2HNonNROB37YAeLDivc', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', '[]', '[]', 0, 0, 0, NULL, NULL, NULL),
	('ord_a0n0t2i0nhea6sreyyfp', '10002', '10002', 'own', 'buyer_0n2bhv42ej65c4ajjh01', 'conv_sbklwrrjxqh70zq2b4lf', 'order_t2fab3g677i8jcplcz2w', 'placed', '2026-01-01 02:40:29.493+00', NULL, 'unpaid', '2026-01-01 02:40:29.493+00', 'on_delivery', false, NULL, NULL, '26d25b23@example.com', '{"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}', NULL, NULL, '[]', 'USD', 3000, NULL, 0, 'Standard', '', 0, 'Tax', false, 0, 3000, 0, 0, '2026-01-01 02:40:29.493+00', '2026-01-01 02:40:29.493+00', '0Vn4RkOheEMWHGnXs7z4t7sP2HNonNROB37YAeLDivc', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', '[]', '[]', 0, 0, 0, NULL, NULL, NULL),
	('ord_5z5ynfeeuf0xk5l8q6m6', '10004', '10004', 'own', 'buyer_qdkid6lpksg5ifox40bu', 'conv_op50qebuwnho58bjqiyi', 'order_kdtizl889g8ek53pjlvl', 'delivered', '2026-01-01 02:40:30.186+00', NULL, 'paid', '2026-01-01 02:40:30.138+00', 'on_delivery', false, NULL, NULL, '44237537@example.com', '{"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}', NULL, NULL, '[]', 'USD', 3000, NULL, 0, 'Standard', '', 0, 'Tax', false, 0, 3000, 3000, 0, '2026-01-01 02:40:30.086+00', '2026-01-01 02:40:30.186+00', '0Vn4RkOheEMWHGnXs7z4t7sP2HNonNROB37YAeLDivc', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', '[]', '[]', 0, 0, 0, NULL, NULL, NULL),
	('ord_5g23a2y4y7rg9ts24beu', '10003', '10003', 'own', 'buyer_si68d62ws10jxdulhp5m', 'conv_2mtxjblalggxozli06s9', 'order_lrtacr8sjg64if7s3gr1', 'delivered', '2026-01-01 02:40:29.798+00', NULL, 'paid', '2026-01-01 02:40:29.743+00', 'on_delivery', false, NULL, NULL, '64deaa6f@example.com', '{"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}', NULL, NULL, '[]', 'USD', 3000, NULL, 0, 'Standard', '', 0, 'Tax', false, 0, 3000, 3000, 0, '2026-01-01 02:40:29.697+00', '2026-01-01 02:40:29.798+00', '0Vn4RkOheEMWHGnXs7z4t7sP2HNonNROB37YAeLDivc', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', '[]', '[]', 0, 0, 0, NULL, NULL, NULL),
	('ord_a1klkj7bvbkw743kby2w', '10005', '10005', 'own', 'buyer_9du8ia1qlce2o6zlvuxx', 'conv_d02t7pj2oyuf9aypqwty', 'order_dkhc8xrh5ierbsx1oola', 'delivered', '2026-01-01 02:40:30.611+00', NULL, 'paid', '2026-01-01 02:40:30.576+00', 'on_delivery', false, NULL, NULL, 'c300f3b5@example.com', '{"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}', NULL, NULL, '[]', 'USD', 3000, NULL, 0, 'Standard', '', 0, 'Tax', false, 0, 3000, 3000, 0, '2026-01-01 02:40:30.523+00', '2026-01-01 02:40:30.611+00', '0Vn4RkOheEMWHGnXs7z4t7sP2HNonNROB37YAeLDivc', '_J6Wx758DiG_OtUEgTTEWFBSn-g59wx3FoV32_QnDzs', '[]', '[]', 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	('fx_uj8u9xqosvix0goio0xf', 1, 'orders.news', '{"key": "2", "signal": {"type": "order_paid", "orderId": "ord_yfnjhpg712ne3uzmxqed", "paymentId": "pay_rkvx6acbdnpegfkamwsm"}, "conversationId": "conv_q630wdecb00zugcbkzau"}', 'done', 'news:ord_yfnjhpg712ne3uzmxqed', NULL, 'ord_yfnjhpg712ne3uzmxqed', NULL, 'conv_q630wdecb00zugcbkzau', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:28.375+00', '2026-01-01 02:40:28.409+00'),
	('fx_w05sm8rhx3i52iow6vjy', 2, 'orders.news', '{"key": "news_xr7ycqz4a3ys47etz32z", "signal": {"type": "verification_reviewed", "sellerId": "seller_vu7n1rmpeumeztfdbi06"}, "conversationId": "conv_ibnleze5kqktxkt56mg3"}', 'done', 'news:conv_ibnleze5kqktxkt56mg3', NULL, NULL, NULL, 'conv_ibnleze5kqktxkt56mg3', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:29.224+00', '2026-01-01 02:40:29.585+00'),
	('fx_d3lu9ls38kigeqm04zes', 3, 'orders.news', '{"key": "5", "signal": {"type": "order_paid", "orderId": "ord_5g23a2y4y7rg9ts24beu", "paymentId": "pay_3gbjaivizmxstddnalke"}, "conversationId": "conv_2mtxjblalggxozli06s9"}', 'done', 'news:ord_5g23a2y4y7rg9ts24beu', NULL, 'ord_5g23a2y4y7rg9ts24beu', NULL, 'conv_2mtxjblalggxozli06s9', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:29.746+00', '2026-01-01 02:40:29.832+00'),
	('fx_ym83vug3wnvnwqwj0doe', 4, 'orders.news', '{"key": "6", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_5g23a2y4y7rg9ts24beu"}, "conversationId": "conv_2mtxjblalggxozli06s9"}', 'done', 'news:ord_5g23a2y4y7rg9ts24beu', NULL, 'ord_5g23a2y4y7rg9ts24beu', NULL, 'conv_2mtxjblalggxozli06s9', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:29.786+00', '2026-01-01 02:40:29.848+00'),
	('fx_61l2daiizhi6viaqp4az', 5, 'orders.news', '{"key": "7", "signal": {"type": "order_delivered", "orderId": "ord_5g23a2y4y7rg9ts24beu"}, "conversationId": "conv_2mtxjblalggxozli06s9"}', 'done', 'news:ord_5g23a2y4y7rg9ts24beu', NULL, 'ord_5g23a2y4y7rg9ts24beu', NULL, 'conv_2mtxjblalggxozli06s9', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:29.815+00', '2026-01-01 02:40:29.867+00'),
	('fx_mvh55ncgvwb57lgxfnru', 6, 'orders.news', '{"key": "9", "signal": {"type": "order_paid", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "paymentId": "pay_5z2gp8tzf0k239m1fk23"}, "conversationId": "conv_op50qebuwnho58bjqiyi"}', 'done', 'news:ord_5z5ynfeeuf0xk5l8q6m6', NULL, 'ord_5z5ynfeeuf0xk5l8q6m6', NULL, 'conv_op50qebuwnho58bjqiyi', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:30.142+00', '2026-01-01 02:40:30.207+00'),
	('fx_e81sxek45l7ap75atur4', 7, 'orders.news', '{"key": "10", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_5z5ynfeeuf0xk5l8q6m6"}, "conversationId": "conv_op50qebuwnho58bjqiyi"}', 'done', 'news:ord_5z5ynfeeuf0xk5l8q6m6', NULL, 'ord_5z5ynfeeuf0xk5l8q6m6', NULL, 'conv_op50qebuwnho58bjqiyi', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:30.174+00', '2026-01-01 02:40:30.228+00'),
	('fx_xmy1ujllau2iyo6gl419', 8, 'orders.news', '{"key": "11", "signal": {"type": "order_delivered", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6"}, "conversationId": "conv_op50qebuwnho58bjqiyi"}', 'done', 'news:ord_5z5ynfeeuf0xk5l8q6m6', NULL, 'ord_5z5ynfeeuf0xk5l8q6m6', NULL, 'conv_op50qebuwnho58bjqiyi', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:30.194+00', '2026-01-01 02:40:30.268+00'),
	('fx_1ay8h0byo0zzm4t175an', 9, 'orders.news', '{"key": "13", "signal": {"type": "order_paid", "orderId": "ord_a1klkj7bvbkw743kby2w", "paymentId": "pay_ncr2n0zsok0gj3yvhhwu"}, "conversationId": "conv_d02t7pj2oyuf9aypqwty"}', 'done', 'news:ord_a1klkj7bvbkw743kby2w', NULL, 'ord_a1klkj7bvbkw743kby2w', NULL, 'conv_d02t7pj2oyuf9aypqwty', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:30.582+00', '2026-01-01 02:40:30.64+00'),
	('fx_uacs8zs5ll69flynh06s', 10, 'orders.news', '{"key": "14", "signal": {"type": "order_shipped", "parcel": 1, "orderId": "ord_a1klkj7bvbkw743kby2w"}, "conversationId": "conv_d02t7pj2oyuf9aypqwty"}', 'done', 'news:ord_a1klkj7bvbkw743kby2w', NULL, 'ord_a1klkj7bvbkw743kby2w', NULL, 'conv_d02t7pj2oyuf9aypqwty', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:30.596+00', '2026-01-01 02:40:30.69+00'),
	('fx_4wvromrj3yk9040erz3d', 11, 'orders.news', '{"key": "15", "signal": {"type": "order_delivered", "orderId": "ord_a1klkj7bvbkw743kby2w"}, "conversationId": "conv_d02t7pj2oyuf9aypqwty"}', 'done', 'news:ord_a1klkj7bvbkw743kby2w', NULL, 'ord_a1klkj7bvbkw743kby2w', NULL, 'conv_d02t7pj2oyuf9aypqwty', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:30.616+00', '2026-01-01 02:40:30.731+00'),
	('fx_ngf8u7mujv57l16y73cr', 12, 'orders.news', '{"key": "17", "signal": {"to": "approved", "type": "exchange_moved", "orderId": "ord_a1klkj7bvbkw743kby2w", "exchangeId": "exc_n9h46ni0fvyyo5ntimaz"}, "conversationId": "conv_d02t7pj2oyuf9aypqwty"}', 'done', 'news:ord_a1klkj7bvbkw743kby2w', NULL, 'ord_a1klkj7bvbkw743kby2w', NULL, 'conv_d02t7pj2oyuf9aypqwty', 1, NULL, NULL, '{}', NULL, '2026-01-01 02:40:31.185+00', '2026-01-01 02:40:31.493+00');
INSERT INTO public.payments VALUES
	('pay_rkvx6acbdnpegfkamwsm', 'ord_yfnjhpg712ne3uzmxqed', '66bd5621-a99d-4975-b623-6fd4526d7677', 'manual', NULL, 1800, '2026-01-01 02:40:28.359+00'),
	('pay_3gbjaivizmxstddnalke', 'ord_5g23a2y4y7rg9ts24beu', '5600abdb-bea3-40e9-aab8-c5e3ff2017f0', 'manual', NULL, 3000, '2026-01-01 02:40:29.738+00'),
	('pay_5z2gp8tzf0k239m1fk23', 'ord_5z5ynfeeuf0xk5l8q6m6', '981ef779-0616-4bc5-b8d0-a79e5ecb29b6', 'manual', NULL, 3000, '2026-01-01 02:40:30.131+00'),
	('pay_ncr2n0zsok0gj3yvhhwu', 'ord_a1klkj7bvbkw743kby2w', '5a02a1c9-c91b-4233-984d-23b1a344a2c1', 'manual', NULL, 3000, '2026-01-01 02:40:30.57+00');
INSERT INTO public.pending_actions VALUES
	('order_2mpf21gm4f5einkj5zoh', 'place_order', 'conv_eyg3ivkwf6rhpmrurwxr', 'buyer_kpnvbdejrs7769wd44x8', 'place_order:cart', 'pending', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "KETTLE", "title": "Steel Kettle", "quantity": 2, "sellerId": null, "taxMinor": 0, "unitMinor": 2450, "variantId": "var_f7698z1ga4l86lyzhl56", "totalMinor": 4900, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "odalys.brennecke@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 4900, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 4900, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Steel Kettle", "quantity": 2, "amountMinor": 4900}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 4900}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "odalys.brennecke@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 4900, "confirmLabel": "Place order"}', 'dee1d700692bd85075391eca4a2fd3ce800b279a46d0035ceb87aaf45c1fbdd9', 7, '2026-01-01 02:55:28.1+00', NULL, NULL, NULL, NULL, NULL, '[{"at": "2026-01-01T02:40:28.100Z", "why": "proposed", "status": "pending"}]', '2026-01-01 02:40:28.1+00'),
	('order_1er88ehow2aekdh225yf', 'place_order', 'conv_q630wdecb00zugcbkzau', 'buyer_gov3syvj3ci7gptwqvps', 'place_order:cart', 'completed', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "APRON", "title": "Linen Apron", "quantity": 1, "sellerId": null, "taxMinor": 0, "unitMinor": 1800, "variantId": "var_ntsjv5j9syc2oc2q4ob2", "totalMinor": 1800, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "ec729b0b@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 1800, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 1800, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Linen Apron", "quantity": 1, "amountMinor": 1800}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 1800}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "ec729b0b@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 1800, "confirmLabel": "Place order"}', '58704a2ba04b556e37f60de0ae17f06b6002f7890adfa37026532e0519a65f49', 3, '2026-01-01 02:55:28.214+00', NULL, NULL, '{"orderId": "ord_yfnjhpg712ne3uzmxqed", "orderNumber": "10001"}', NULL, NULL, '[{"at": "2026-01-01T02:40:28.214Z", "why": "proposed", "status": "pending"}, {"at": "2026-01-01T02:40:28.230Z", "why": "confirmed", "status": "executing"}, {"at": "2026-01-01T02:40:28.272Z", "why": "executed", "status": "completed"}]', '2026-01-01 02:40:28.214+00'),
	('verify_aqa96f1qivgj4v3zyb8r', 'submit_verification', 'conv_ibnleze5kqktxkt56mg3', 'buyer_mjmb3ncnnpyn7eaulwd6', 'submit_verification:seller_vu7n1rmpeumeztfdbi06', 'completed', '{"sellerId": "seller_vu7n1rmpeumeztfdbi06"}', '{"status": "unverified", "business": {"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}, "currency": "USD", "sellerId": "seller_vu7n1rmpeumeztfdbi06"}', '{"lines": [], "title": "Submit your business for review", "amounts": [], "details": [{"label": "Legal name", "value": "Marrowbone Ceramics Ltd", "personal": true}, {"label": "Registration number", "value": "RC 5520 981", "personal": true}, {"label": "Business address", "value": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "personal": true}, {"label": "Payout account", "value": "GB33BUKB20201555555555", "personal": true}], "currency": "USD", "totalMinor": null, "confirmLabel": "Submit for review"}', '48b3ff0d7133f7c4864a88b2de691c19ea8b20aa0d7783016bbde7ef8de4900f', 13, '2026-01-01 02:55:29.092+00', NULL, NULL, '{"sellerId": "seller_vu7n1rmpeumeztfdbi06"}', NULL, NULL, '[{"at": "2026-01-01T02:40:29.092Z", "why": "proposed", "status": "pending"}, {"at": "2026-01-01T02:40:29.117Z", "why": "confirmed", "status": "executing"}, {"at": "2026-01-01T02:40:29.137Z", "why": "executed", "status": "completed"}]', '2026-01-01 02:40:29.092+00'),
	('order_t2fab3g677i8jcplcz2w', 'place_order', 'conv_sbklwrrjxqh70zq2b4lf', 'buyer_0n2bhv42ej65c4ajjh01', 'place_order:cart', 'completed', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "RUG-S", "title": "Jute Rug (Small)", "quantity": 1, "sellerId": null, "taxMinor": 0, "unitMinor": 3000, "variantId": "var_iv20v3riiyecpoh3cfhv", "totalMinor": 3000, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "26d25b23@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 3000, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "26d25b23@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}', '5e9b4592504da369420e74a1b45bd4308017ee37c361cee0bf283ccadb3c6dc2', 3, '2026-01-01 02:55:29.454+00', NULL, NULL, '{"orderId": "ord_a0n0t2i0nhea6sreyyfp", "orderNumber": "10002"}', NULL, NULL, '[{"at": "2026-01-01T02:40:29.454Z", "why": "proposed", "status": "pending"}, {"at": "2026-01-01T02:40:29.482Z", "why": "confirmed", "status": "executing"}, {"at": "2026-01-01T02:40:29.514Z", "why": "executed", "status": "completed"}]', '2026-01-01 02:40:29.454+00'),
	('order_lrtacr8sjg64if7s3gr1', 'place_order', 'conv_2mtxjblalggxozli06s9', 'buyer_si68d62ws10jxdulhp5m', 'place_order:cart', 'completed', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "RUG-S", "title": "Jute Rug (Small)", "quantity": 1, "sellerId": null, "taxMinor": 0, "unitMinor": 3000, "variantId": "var_iv20v3riiyecpoh3cfhv", "totalMinor": 3000, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "64deaa6f@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 3000, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "64deaa6f@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}', 'f7a8f127cddaa3b26a3a1d8bd43e32ec3f7a7e85867887473eaff9ad95157ffe', 3, '2026-01-01 02:55:29.675+00', NULL, NULL, '{"orderId": "ord_5g23a2y4y7rg9ts24beu", "orderNumber": "10003"}', NULL, NULL, '[{"at": "2026-01-01T02:40:29.675Z", "why": "proposed", "status": "pending"}, {"at": "2026-01-01T02:40:29.688Z", "why": "confirmed", "status": "executing"}, {"at": "2026-01-01T02:40:29.703Z", "why": "executed", "status": "completed"}]', '2026-01-01 02:40:29.675+00'),
	('order_kdtizl889g8ek53pjlvl', 'place_order', 'conv_op50qebuwnho58bjqiyi', 'buyer_qdkid6lpksg5ifox40bu', 'place_order:cart', 'completed', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "RUG-S", "title": "Jute Rug (Small)", "quantity": 1, "sellerId": null, "taxMinor": 0, "unitMinor": 3000, "variantId": "var_iv20v3riiyecpoh3cfhv", "totalMinor": 3000, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "44237537@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 3000, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "44237537@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}', 'ab04fae03880a5642fc95a6c24a60bff1eb7c3c8a2c8ff3555cfa1b445edac11', 3, '2026-01-01 02:55:30.032+00', NULL, NULL, '{"orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "orderNumber": "10004"}', NULL, NULL, '[{"at": "2026-01-01T02:40:30.032Z", "why": "proposed", "status": "pending"}, {"at": "2026-01-01T02:40:30.073Z", "why": "confirmed", "status": "executing"}, {"at": "2026-01-01T02:40:30.092Z", "why": "executed", "status": "completed"}]', '2026-01-01 02:40:30.032+00'),
	('order_dkhc8xrh5ierbsx1oola', 'place_order', 'conv_d02t7pj2oyuf9aypqwty', 'buyer_9du8ia1qlce2o6zlvuxx', 'place_order:cart', 'completed', '{"address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "discountCode": null, "paymentMethod": null, "shippingMethod": null}', '{"quote": {"lines": [{"sku": "RUG-S", "title": "Jute Rug (Small)", "quantity": 1, "sellerId": null, "taxMinor": 0, "unitMinor": 3000, "variantId": "var_iv20v3riiyecpoh3cfhv", "totalMinor": 3000, "discountMinor": 0}], "address": {"city": "Portland", "name": "Odalys Brennecke", "email": "c300f3b5@example.com", "line1": "27 Tamarind Close", "region": "OR", "country": "US", "postalCode": "97205"}, "currency": "USD", "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 3000, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "paymentMethod": "on_delivery", "shippingMinor": 0, "subtotalMinor": 3000, "shippingMethod": "Standard", "shippingEstimate": ""}, "needsReview": false}', '{"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Your order", "amounts": [{"label": "Subtotal", "amountMinor": 3000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Delivery address", "value": "Odalys Brennecke\n27 Tamarind Close\nPortland, OR 97205\nUnited States", "personal": true}, {"label": "Contact", "value": "c300f3b5@example.com", "personal": true}, {"label": "Shipping method", "value": "Standard"}, {"label": "Payment", "value": "Pay on delivery"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Place order"}', 'ce4f14fc1d87eaddf67451ec0e4974db042f45ded3790aa8c69336eb2f5ff9e1', 3, '2026-01-01 02:55:30.474+00', NULL, NULL, '{"orderId": "ord_a1klkj7bvbkw743kby2w", "orderNumber": "10005"}', NULL, NULL, '[{"at": "2026-01-01T02:40:30.474Z", "why": "proposed", "status": "pending"}, {"at": "2026-01-01T02:40:30.512Z", "why": "confirmed", "status": "executing"}, {"at": "2026-01-01T02:40:30.535Z", "why": "executed", "status": "completed"}]', '2026-01-01 02:40:30.474+00'),
	('exchange_h6yrc3i4cl5i7lnucalc', 'request_exchange', 'conv_d02t7pj2oyuf9aypqwty', 'buyer_9du8ia1qlce2o6zlvuxx', 'request_exchange:ord_a1klkj7bvbkw743kby2w', 'completed', '{"lines": [{"lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1}], "reason": "Damaged or faulty", "orderId": "ord_a1klkj7bvbkw743kby2w", "reasonKind": "faulty", "orderNumber": "10005"}', '{"lines": [{"sku": "RUG-S", "from": "Jute Rug (Small)", "title": "Jute Rug (Small)", "lineId": "line_f8enn8hc6da8hvajevy4", "quantity": 1, "variantId": "var_iv20v3riiyecpoh3cfhv", "amountMinor": 3000, "differenceMinor": 0, "differenceTaxMinor": 0}], "reason": "Damaged or faulty", "source": "own", "status": "delivered", "orderId": "ord_a1klkj7bvbkw743kby2w", "currency": "USD", "holdDays": 14, "reasonKind": "faulty", "orderNumber": "10005", "paymentMethod": "on_delivery", "paymentStatus": "paid", "approvedByRule": false, "differenceMinor": 0}', '{"lines": [{"label": "Jute Rug (Small), going back", "quantity": 1, "amountMinor": -3000}, {"label": "Jute Rug (Small), in its place", "quantity": 1, "amountMinor": 3000}], "title": "Exchange on order 10005", "amounts": [], "details": [{"label": "Difference", "value": "Nothing to pay"}, {"label": "Reason", "value": "Damaged or faulty"}, {"label": "What happens", "value": "Our team decides, and I tell you here. We hold the replacement for 14 days"}], "currency": "USD", "totalMinor": 0, "confirmLabel": "Request exchange"}', '2e03015dd9747f83de527b59290a98b73b70c3bf340ccc5d051ee7897067f404', 13, '2026-01-01 02:55:30.901+00', NULL, NULL, '{"source": "own", "orderId": "ord_a1klkj7bvbkw743kby2w", "exchangeId": "exc_n9h46ni0fvyyo5ntimaz", "orderNumber": "10005", "approvedByRule": false}', NULL, NULL, '[{"at": "2026-01-01T02:40:30.901Z", "why": "proposed", "status": "pending"}, {"at": "2026-01-01T02:40:30.953Z", "why": "confirmed", "status": "executing"}, {"at": "2026-01-01T02:40:31.029Z", "why": "executed", "status": "completed"}]', '2026-01-01 02:40:30.901+00'),
	('edit_ne08k76l93idl46if0fq', 'edit_order', 'conv_sbklwrrjxqh70zq2b4lf', 'buyer_0n2bhv42ej65c4ajjh01', 'edit_order:ord_a0n0t2i0nhea6sreyyfp', 'pending', '{"lines": [{"quantity": 2, "variantId": "var_iv20v3riiyecpoh3cfhv"}], "orderId": "ord_a0n0t2i0nhea6sreyyfp", "orderNumber": "10002"}', '{"edit": {"lines": [{"sku": "RUG-S", "title": "Jute Rug (Small)", "before": 1, "lineId": "line_mvq8t6ibqo6txyu6ef6v", "quantity": 2, "sellerId": null, "taxMinor": 0, "unitMinor": 3000, "variantId": "var_iv20v3riiyecpoh3cfhv", "totalMinor": 6000, "discountMinor": 0}], "currency": "USD", "lostCode": null, "taxLabel": "Tax", "taxMinor": 0, "totalMinor": 6000, "taxIncluded": false, "discountCode": null, "discountMinor": 0, "shippingMinor": 0, "subtotalMinor": 6000, "shippingMethod": "Standard", "shippingEstimate": ""}, "source": "own", "status": "placed", "orderId": "ord_a0n0t2i0nhea6sreyyfp", "currency": "USD", "dueMinor": 6000, "orderNumber": "10002", "refundMinor": 0, "paymentMethod": "on_delivery", "paymentStatus": "unpaid", "previousTotalMinor": 3000}', '{"lines": [{"label": "Jute Rug (Small) (was 1)", "quantity": 2, "amountMinor": 6000}], "title": "Change order 10002", "amounts": [{"label": "Subtotal", "amountMinor": 6000}, {"label": "Shipping", "amountMinor": 0}], "details": [{"label": "Total before", "value": "$30.00"}, {"label": "What happens", "value": "You pay $60.00 on delivery"}], "currency": "USD", "totalMinor": 6000, "confirmLabel": "Change order"}', '5fbb98fb9dc2925dedde6a37e275892e8efa1373d0f90b7a696f9f777ebc7487', 7, '2026-01-01 02:55:31.608+00', NULL, NULL, NULL, NULL, NULL, '[{"at": "2026-01-01T02:40:31.608Z", "why": "proposed", "status": "pending"}]', '2026-01-01 02:40:31.608+00'),
	('exchange_e63m3vtcihfs2mbjwrzc', 'request_exchange', 'conv_2mtxjblalggxozli06s9', 'buyer_si68d62ws10jxdulhp5m', 'request_exchange:ord_5g23a2y4y7rg9ts24beu', 'pending', '{"lines": [{"lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1, "variantId": "var_j75ka8p7p4as6qxuxg9a"}], "reason": "Doesn''t fit", "orderId": "ord_5g23a2y4y7rg9ts24beu", "reasonKind": "misfit", "orderNumber": "10003"}', '{"lines": [{"sku": "RUG-M", "from": "Jute Rug (Small)", "title": "Jute Rug (Medium)", "lineId": "line_ff51hf5vqu5pts0m869m", "quantity": 1, "variantId": "var_j75ka8p7p4as6qxuxg9a", "amountMinor": 3000, "differenceMinor": 1500, "differenceTaxMinor": 0}], "reason": "Doesn''t fit", "source": "own", "status": "delivered", "orderId": "ord_5g23a2y4y7rg9ts24beu", "currency": "USD", "holdDays": 14, "reasonKind": "misfit", "orderNumber": "10003", "paymentMethod": "on_delivery", "paymentStatus": "paid", "approvedByRule": false, "differenceMinor": 1500}', '{"lines": [{"label": "Jute Rug (Small), going back", "quantity": 1, "amountMinor": -3000}, {"label": "Jute Rug (Medium), in its place", "quantity": 1, "amountMinor": 4500}], "title": "Exchange on order 10003", "amounts": [], "details": [{"label": "Difference", "value": "You pay $15.00 on delivery"}, {"label": "Reason", "value": "Doesn''t fit"}, {"label": "What happens", "value": "Our team decides, and I tell you here. We hold the replacement for 14 days"}], "currency": "USD", "totalMinor": 1500, "confirmLabel": "Request exchange"}', '6945be17ae10cd2d59586942aaa7d33c0fbdc750eac5e1f4af63687c67e69935', 13, '2026-01-01 02:55:31.709+00', NULL, NULL, NULL, NULL, NULL, '[{"at": "2026-01-01T02:40:31.709Z", "why": "proposed", "status": "pending"}]', '2026-01-01 02:40:31.709+00'),
	('refund_293xjevrhcvcqeeqf7pp', 'request_refund', 'conv_op50qebuwnho58bjqiyi', 'buyer_qdkid6lpksg5ifox40bu', 'request_refund:ord_5z5ynfeeuf0xk5l8q6m6', 'pending', '{"reason": "The wrong shade", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "reasonKind": "unwanted", "orderNumber": "10004"}', '{"lines": [{"title": "Jute Rug (Small)", "lineId": "line_0d38c1gaw3wz0gz1gljy", "quantity": 1, "amountMinor": 3000}], "reason": "The wrong shade", "source": "own", "status": "delivered", "orderId": "ord_5z5ynfeeuf0xk5l8q6m6", "currency": "USD", "amountMinor": 3000, "orderNumber": "10004", "paymentStatus": "paid", "shippingMinor": 0}', '{"lines": [{"label": "Jute Rug (Small)", "quantity": 1, "amountMinor": 3000}], "title": "Refund for order 10004", "amounts": [], "details": [{"label": "Reason", "value": "The wrong shade"}, {"label": "What happens", "value": "Our team decides, and I tell you here"}], "currency": "USD", "totalMinor": 3000, "confirmLabel": "Request refund"}', '4514caab4d55f125705fde825e22776bcd4836fafceff3b479a15f2f38480350', 13, '2026-01-01 02:55:31.749+00', NULL, NULL, NULL, NULL, NULL, '[{"at": "2026-01-01T02:40:31.749Z", "why": "proposed", "status": "pending"}]', '2026-01-01 02:40:31.749+00');
INSERT INTO public.product_drafts VALUES
	('draft_ac1pmqekhiparcw6833n', 'seller_vu7n1rmpeumeztfdbi06', 'vase', 'Ash Glaze Vase', 4000, NULL, NULL, NULL, '', NULL, '2026-01-01 02:40:29.382+00');
INSERT INTO public.product_vectors VALUES
	('prod_zcptrpuvmfp3b4yl4wvw', 'Steel Kettle. Kettles
A stovetop kettle in brushed stainless steel. Holds 1.7 litres. Works on induction.', NULL, NULL, NULL, false, NULL),
	('prod_u2fldvglrky8ivxj4e16', 'Copper Kettle. Kettles
A hammered copper kettle with an oak handle. Wash by hand.', NULL, NULL, NULL, false, NULL),
	('prod_husbj0lukrck2ivejx8a', 'Glass Kettle. Kettles
An electric kettle with a glass body. It switches itself off.', NULL, NULL, NULL, false, NULL),
	('prod_4rlpliknvnz6kglva1s3', 'Linen Apron. Aprons
Washed linen, with two pockets. Machine washable.', NULL, NULL, NULL, false, NULL),
	('prod_hpxbzolc370x22fai7at', 'Jute Rug
', NULL, NULL, NULL, false, NULL);
INSERT INTO public.products OVERRIDING SYSTEM VALUE VALUES
	('prod_zcptrpuvmfp3b4yl4wvw', 1, 'prod_zcptrpuvmfp3b4yl4wvw', 'Steel Kettle', 'A stovetop kettle in brushed stainless steel. Holds 1.7 litres. Works on induction.', 'Kettles', NULL, '{}', NULL, '{}', true, NULL, false, 2450, '''kettl'':1,2', '''kettl'':2A,3B ''steel'':1A', '''1.7'':12 ''brush'':8 ''hold'':11 ''induct'':16 ''kettl'':2A,3B,6 ''litr'':13 ''stainless'':9 ''steel'':1A,10 ''stovetop'':5 ''work'':14', '2027-01-01 02:40:22.455+00', '2027-01-01 02:40:22.455+00', false, false, NULL, false, false),
	('prod_u2fldvglrky8ivxj4e16', 2, 'prod_u2fldvglrky8ivxj4e16', 'Copper Kettle', 'A hammered copper kettle with an oak handle. Wash by hand.', 'Kettles', NULL, '{}', NULL, '{}', true, NULL, false, 6400, '''kettl'':1,2', '''copper'':1A ''kettl'':2A,3B', '''copper'':1A,6 ''hammer'':5 ''hand'':14 ''handl'':11 ''kettl'':2A,3B,7 ''oak'':10 ''wash'':12', '2027-01-01 02:40:22.478+00', '2027-01-01 02:40:22.478+00', false, false, NULL, false, false),
	('prod_husbj0lukrck2ivejx8a', 3, 'prod_husbj0lukrck2ivejx8a', 'Glass Kettle', 'An electric kettle with a glass body. It switches itself off.', 'Kettles', NULL, '{}', NULL, '{}', true, NULL, false, 3900, '''kettl'':1,2', '''glass'':1A ''kettl'':2A,3B', '''bodi'':10 ''electr'':5 ''glass'':1A,9 ''kettl'':2A,3B,6 ''switch'':12', '2027-01-01 02:40:22.485+00', '2027-01-01 02:40:22.485+00', false, false, NULL, false, false),
	('prod_4rlpliknvnz6kglva1s3', 4, 'prod_4rlpliknvnz6kglva1s3', 'Linen Apron', 'Washed linen, with two pockets. Machine washable.', 'Aprons', NULL, '{}', NULL, '{}', true, NULL, false, 1800, '''apron'':1,2', '''apron'':2A,3B ''linen'':1A', '''apron'':2A,3B ''linen'':1A,5 ''machin'':9 ''pocket'':8 ''two'':7 ''wash'':4 ''washabl'':10', '2027-01-01 02:40:22.501+00', '2027-01-01 02:40:22.501+00', false, false, NULL, false, false),
	('prod_hpxbzolc370x22fai7at', 5, 'prod_hpxbzolc370x22fai7at', 'Jute Rug', '', NULL, NULL, '{}', NULL, '{Size}', true, NULL, false, 3000, '''rug'':1', '''jute'':1A ''larg'':5C ''medium'':4C ''rug'':2A ''small'':3C', '''jute'':1A ''larg'':5C ''medium'':4C ''rug'':2A ''small'':3C', '2027-01-01 02:40:22.513+00', '2027-01-01 02:40:22.513+00', false, false, NULL, false, false);
INSERT INTO public.sellers VALUES
	('seller_vu7n1rmpeumeztfdbi06', 'Marrowbone', '0df64b38@sellers.example', 1000, false, '{}', 'verified', '{"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}', '{"account": "GB33BUKB20201555555555", "address": "3 Saggar Lane, Stoke ST4 1AA, United Kingdom", "legalName": "Marrowbone Ceramics Ltd", "registration": "RC 5520 981"}', '2026-01-01 02:40:29.129+00', NULL, 'conv_ibnleze5kqktxkt56mg3', false, '2026-01-01 02:40:28.622+00');
INSERT INTO public.settings VALUES
	('secret', '{"fingerprint": "6df6d7f00a246b370caf7f32370852d987722cf1cbd54d5c9c4faa2d7254daf8"}', '2026-01-01 02:40:22.593+00'),
	('shop', '{"name": "Our shop", "colour": "#0f766e", "currency": "USD", "greeting": "Hi! I can help you find something, place an order or check on one.", "timeZone": "UTC", "languages": ["en", "es"]}', '2026-01-01 02:40:35.673+00');
INSERT INTO public.staff_credentials VALUES
	('cred_wz3pvbd3blziraapaddy', 'staff_c7h54ju1a5nj8xoh25rl', 'key', 'TiQtSpXIaksmY1sWYaOjd7IkVuWhccwO-dLHPar9L_U', 'Tests', '-8fU', NULL, '2026-01-01 02:40:28.164+00', '2027-01-01 02:40:22.562+00', false);
INSERT INTO public.staff_members VALUES
	('staff_c7h54ju1a5nj8xoh25rl', 'admin_9q647cs8ukld47ocy09p@example.com', 'Ada Okafor', 'admin', true, false, NULL, NULL, NULL, '2027-01-01 02:40:22.542+00');
INSERT INTO public.standing_checks VALUES
	('check_enl0jle9w1sfm32o68ze', 'conv_1ud1lnadzvmibf12agsh', 1, 'article', 'art_ao6yxak9tn8b7ws0ig7x', NULL, 'Ada Okafor', '2026-01-01 02:40:35.597+00');
INSERT INTO public.stock_watches VALUES
	('watch_07pg0uchzgomkj3m7whv', 'buyer_64lbxd6dck4wi9d2fjxb', 'conv_lhydx97kknc2jja39tji', 'var_zvct5zpp9b2cg5ht9alr', NULL, '2026-01-01 02:40:31.463+00');
INSERT INTO public.synonyms VALUES
	('synonym_jw7uyxpqy0ktwvpxgbxi', 'samovar', 'samovar', 'kettle', 'Ada Okafor', '2026-01-01 02:40:31.863+00');
INSERT INTO public.taught_examples VALUES
	('phrase_9rcuemt6kw0xhj0rh7ff', 'zorp the wibbly flumph', 'd58dd5f2543d', 'view_cart', NULL, 'Ada Okafor', '2026-01-01 02:40:31.83+00');
INSERT INTO public.variants VALUES
	('var_f7698z1ga4l86lyzhl56', 'prod_zcptrpuvmfp3b4yl4wvw', 0, 'KETTLE', '{}', '  ', 2450, NULL, 500, false, true, true),
	('var_7f3od0wej7ut6f7l52q2', 'prod_u2fldvglrky8ivxj4e16', 0, 'KETTLE-COPPER', '{}', '  ', 6400, NULL, 500, false, true, true),
	('var_7an5xff1snl5rk6j6w49', 'prod_husbj0lukrck2ivejx8a', 0, 'KETTLE-GLASS', '{}', '  ', 3900, NULL, 500, false, true, true),
	('var_j75ka8p7p4as6qxuxg9a', 'prod_hpxbzolc370x22fai7at', 1, 'RUG-M', '{Medium}', ' medium ', 4500, NULL, 500, false, true, true),
	('var_ntsjv5j9syc2oc2q4ob2', 'prod_4rlpliknvnz6kglva1s3', 0, 'APRON', '{}', '  ', 1800, NULL, 499, false, true, true),
	('var_iv20v3riiyecpoh3cfhv', 'prod_hpxbzolc370x22fai7at', 0, 'RUG-S', '{Small}', ' small ', 3000, NULL, 495, false, true, true),
	('var_zvct5zpp9b2cg5ht9alr', 'prod_hpxbzolc370x22fai7at', 2, 'RUG-L', '{Large}', ' large ', 7001, NULL, 0, false, true, true);
INSERT INTO public.wordings VALUES
	('es', 'features/talk/messages', 'talk.welcome', 1, 'Un placer, vecino.', '2026-01-01 02:40:36.101+00');
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 16, true);
SELECT pg_catalog.setval('graphile_worker.job_queues_id_seq', 1, false);
SELECT pg_catalog.setval('graphile_worker.jobs_id_seq1', 27, true);
SELECT pg_catalog.setval('graphile_worker.tasks_id_seq', 27, true);
SELECT pg_catalog.setval('public.audit_log_sequence_seq', 21, true);
SELECT pg_catalog.setval('public.cart_lines_sequence_seq', 7, true);
SELECT pg_catalog.setval('public.case_history_id_seq', 2, true);
SELECT pg_catalog.setval('public.cases_number_seq', 1, true);
SELECT pg_catalog.setval('public.email_codes_sequence_seq', 1, true);
SELECT pg_catalog.setval('public.model_calls_id_seq', 1, false);
SELECT pg_catalog.setval('public.order_events_id_seq', 17, true);
SELECT pg_catalog.setval('public.order_numbers', 10005, true);
SELECT pg_catalog.setval('public.outbox_sequence_seq', 12, true);
SELECT pg_catalog.setval('public.products_sequence_seq', 5, true);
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
ALTER TABLE ONLY public.answer_ratings
    ADD CONSTRAINT answer_ratings_conversation_id_position_pk PRIMARY KEY (conversation_id, "position");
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
ALTER TABLE ONLY public.case_words
    ADD CONSTRAINT case_words_pkey PRIMARY KEY (case_id);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_number_unique UNIQUE (number);
ALTER TABLE ONLY public.cases
    ADD CONSTRAINT cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_imports
    ADD CONSTRAINT catalog_imports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.catalog_words
    ADD CONSTRAINT catalog_words_pkey PRIMARY KEY (word);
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
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT "exchanges_actionId_unique" UNIQUE (action_id);
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT exchanges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.gap_messages
    ADD CONSTRAINT gap_messages_conversation_id_position_pk PRIMARY KEY (conversation_id, "position");
ALTER TABLE ONLY public.gap_progress
    ADD CONSTRAINT gap_progress_pkey PRIMARY KEY ("only");
ALTER TABLE ONLY public.gaps
    ADD CONSTRAINT gaps_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.model_calls
    ADD CONSTRAINT model_calls_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.report_days
    ADD CONSTRAINT report_days_basis_measure_day_pk PRIMARY KEY (basis, measure, day);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_name_unique UNIQUE (name);
ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT saved_replies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seller_applications
    ADD CONSTRAINT seller_applications_email_unique UNIQUE (email);
ALTER TABLE ONLY public.seller_applications
    ADD CONSTRAINT seller_applications_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.staff_second_factors
    ADD CONSTRAINT staff_second_factors_pkey PRIMARY KEY (staff_id);
ALTER TABLE ONLY public.standing_checks
    ADD CONSTRAINT standing_checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stock_watches
    ADD CONSTRAINT stock_watches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.store_changes
    ADD CONSTRAINT "store_changes_actionId_unique" UNIQUE (action_id);
ALTER TABLE ONLY public.store_changes
    ADD CONSTRAINT store_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.store_connections
    ADD CONSTRAINT store_connections_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.store_products
    ADD CONSTRAINT store_products_store_key_remote_id_pk PRIMARY KEY (store_key, remote_id);
ALTER TABLE ONLY public.summary_entries
    ADD CONSTRAINT summary_entries_conversation_id_about_pk PRIMARY KEY (conversation_id, about);
ALTER TABLE ONLY public.summary_runs
    ADD CONSTRAINT summary_runs_pkey PRIMARY KEY (conversation_id);
ALTER TABLE ONLY public.synonyms
    ADD CONSTRAINT "synonyms_phraseKey_unique" UNIQUE (phrase_key);
ALTER TABLE ONLY public.synonyms
    ADD CONSTRAINT synonyms_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.wordings
    ADD CONSTRAINT wordings_language_folder_id_version_pk PRIMARY KEY (language, folder, id, version);
CREATE INDEX jobs_main_index ON graphile_worker._private_jobs USING btree (priority, run_at) INCLUDE (id, task_id, job_queue_id) WHERE (is_available = true);
CREATE INDEX jobs_no_queue_index ON graphile_worker._private_jobs USING btree (priority, run_at) INCLUDE (id, task_id) WHERE ((is_available = true) AND (job_queue_id IS NULL));
CREATE INDEX answer_ratings_at_index ON public.answer_ratings USING btree (at);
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
CREATE INDEX case_words_search ON public.case_words USING gin (words public.gin_trgm_ops);
CREATE INDEX cases_alarm_at_index ON public.cases USING btree (alarm_at) WHERE (alarm_at IS NOT NULL);
CREATE INDEX cases_assignee_id_index ON public.cases USING btree (assignee_id) WHERE (status <> 'resolved'::text);
CREATE INDEX cases_buyer_id_index ON public.cases USING btree (buyer_id);
CREATE INDEX cases_conversation_id_index ON public.cases USING btree (conversation_id);
CREATE INDEX cases_first_responded_at_index ON public.cases USING btree (first_responded_at) WHERE (first_responded_at IS NOT NULL);
CREATE UNIQUE INDEX cases_one_open_per_conversation ON public.cases USING btree (conversation_id) WHERE (status <> 'resolved'::text);
CREATE UNIQUE INDEX cases_one_open_per_matter ON public.cases USING btree (about) WHERE (status <> 'resolved'::text);
CREATE INDEX cases_opened_at_index ON public.cases USING btree (opened_at);
CREATE INDEX cases_resolved_at_number_index ON public.cases USING btree (resolved_at, number) WHERE (status = 'resolved'::text);
CREATE INDEX cases_snoozed_until_index ON public.cases USING btree (snoozed_until) WHERE (snoozed_until IS NOT NULL);
CREATE INDEX cases_status_number_index ON public.cases USING btree (status, number);
CREATE INDEX cases_tags ON public.cases USING gin (tags);
CREATE INDEX cases_words_not_kept ON public.cases USING btree (number) WHERE ((words_kept_for = resolved_at) IS NOT TRUE);
CREATE INDEX catalog_imports_created_at_id_index ON public.catalog_imports USING btree (created_at, id);
CREATE INDEX catalog_words_word_index ON public.catalog_words USING gin (word public.gin_trgm_ops) WITH (fastupdate='false');
CREATE INDEX checkout_sessions_check_at_index ON public.checkout_sessions USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE UNIQUE INDEX checkout_sessions_order_id_round_index ON public.checkout_sessions USING btree (order_id, round);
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
CREATE INDEX events_quoting ON public.events USING btree (conversation_id, "position") WHERE ((body -> 'input'::text) ? 'quotes'::text);
CREATE INDEX exchanges_conversation_id_index ON public.exchanges USING btree (conversation_id);
CREATE INDEX exchanges_held_until_index ON public.exchanges USING btree (held_until) WHERE (held_until IS NOT NULL);
CREATE UNIQUE INDEX exchanges_order_id_event_id_index ON public.exchanges USING btree (order_id, event_id);
CREATE INDEX exchanges_status_requested_at_id_index ON public.exchanges USING btree (status, requested_at, id);
CREATE INDEX gap_messages_at_index ON public.gap_messages USING btree (at);
CREATE INDEX gap_messages_gap_id_at_index ON public.gap_messages USING btree (gap_id, at);
CREATE INDEX gap_messages_wording_index ON public.gap_messages USING btree (wording);
CREATE INDEX gaps_last_at_index ON public.gaps USING btree (last_at);
CREATE INDEX gaps_status_conversations_last_at_id_index ON public.gaps USING btree (status, conversations, last_at, id);
CREATE INDEX gaps_status_kind_conversations_last_at_id_index ON public.gaps USING btree (status, kind, conversations, last_at, id);
CREATE INDEX gaps_unchecked ON public.gaps USING btree (remedy_at) WHERE ((remedy_at IS NOT NULL) AND (checked_at IS NULL));
CREATE INDEX mail_conversation_id_index ON public.mail USING btree (conversation_id);
CREATE INDEX mail_created_at_id_index ON public.mail USING btree (created_at, id);
CREATE INDEX mail_order_id_index ON public.mail USING btree (order_id) WHERE (order_id IS NOT NULL);
CREATE INDEX mail_to_created_at_index ON public.mail USING btree ("to", created_at);
CREATE INDEX model_calls_at ON public.model_calls USING btree (at);
CREATE INDEX order_events_order_id_id_index ON public.order_events USING btree (order_id, id);
CREATE UNIQUE INDEX order_lines_order_id_position_index ON public.order_lines USING btree (order_id, "position");
CREATE INDEX order_lines_seller_id_order_id_index ON public.order_lines USING btree (seller_id, order_id) WHERE (seller_id IS NOT NULL);
CREATE INDEX orders_address_key_placed_at_index ON public.orders USING btree (address_key, placed_at) WHERE (address_key IS NOT NULL);
CREATE INDEX orders_buyer_id_placed_at_index ON public.orders USING btree (buyer_id, placed_at);
CREATE INDEX orders_conversation_id_index ON public.orders USING btree (conversation_id);
CREATE INDEX orders_discount_code_index ON public.orders USING btree (discount_code) WHERE (discount_code IS NOT NULL);
CREATE INDEX orders_email_index ON public.orders USING btree (email);
CREATE INDEX orders_mailbox ON public.orders USING btree ((((translate(split_part(split_part(lower(email), '@'::text, 1), '+'::text, 1), '.-_'' '::text, ''::text) || '@'::text) || replace(split_part(lower(email), '@'::text, 2), 'googlemail.com'::text, 'gmail.com'::text))), placed_at);
CREATE INDEX orders_network_key_placed_at_index ON public.orders USING btree (network_key, placed_at) WHERE (network_key IS NOT NULL);
CREATE UNIQUE INDEX orders_number ON public.orders USING btree (number_key, source);
CREATE INDEX orders_pay_by_index ON public.orders USING btree (pay_by) WHERE payment_open;
CREATE INDEX orders_payment_status_placed_at_id_index ON public.orders USING btree (payment_status, placed_at, id);
CREATE INDEX orders_placed_at_id_index ON public.orders USING btree (placed_at, id);
CREATE UNIQUE INDEX orders_remote_id_index ON public.orders USING btree (remote_id) WHERE (remote_id IS NOT NULL);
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
CREATE INDEX product_vectors_name_only_index ON public.product_vectors USING btree (product_id) WHERE name_only;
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
CREATE INDEX report_days_measure_ends_at_index ON public.report_days USING btree (measure, ends_at);
CREATE INDEX seller_applications_buyer_id_index ON public.seller_applications USING btree (buyer_id);
CREATE INDEX seller_applications_conversation_id_index ON public.seller_applications USING btree (conversation_id);
CREATE INDEX seller_applications_status_applied_at_id_index ON public.seller_applications USING btree (status, applied_at, id);
CREATE INDEX seller_ledger_order_id_index ON public.seller_ledger USING btree (order_id);
CREATE UNIQUE INDEX seller_ledger_payout_id_kind_index ON public.seller_ledger USING btree (payout_id, kind);
CREATE INDEX seller_ledger_seller_id_id_index ON public.seller_ledger USING btree (seller_id, id);
CREATE INDEX seller_messages_order_id_index ON public.seller_messages USING btree (order_id);
CREATE INDEX seller_messages_seller_id_index ON public.seller_messages USING btree (seller_id);
CREATE INDEX sellers_conversation_id_index ON public.sellers USING btree (conversation_id);
CREATE INDEX sellers_name_id_index ON public.sellers USING btree (name, id);
CREATE INDEX staff_credentials_staff_id_kind_index ON public.staff_credentials USING btree (staff_id, kind);
CREATE UNIQUE INDEX staff_members_first ON public.staff_members USING btree (first) WHERE first;
CREATE UNIQUE INDEX standing_checks_conversation_id_position_index ON public.standing_checks USING btree (conversation_id, "position");
CREATE INDEX standing_checks_created_at_id_index ON public.standing_checks USING btree (created_at, id);
CREATE UNIQUE INDEX stock_watches_buyer_id_variant_id_index ON public.stock_watches USING btree (buyer_id, variant_id);
CREATE INDEX stock_watches_conversation_id_index ON public.stock_watches USING btree (conversation_id);
CREATE INDEX stock_watches_variant_id_index ON public.stock_watches USING btree (variant_id);
CREATE INDEX store_changes_conversation_id_index ON public.store_changes USING btree (conversation_id);
CREATE INDEX store_changes_order_id_index ON public.store_changes USING btree (order_id);
CREATE INDEX store_changes_refund_id_index ON public.store_changes USING btree (refund_id);
CREATE INDEX store_changes_status_requested_at_index ON public.store_changes USING btree (status, requested_at);
CREATE INDEX summary_entries_conversation_id_last_position_index ON public.summary_entries USING btree (conversation_id, last_position);
CREATE INDEX synonyms_created_at_id_index ON public.synonyms USING btree (created_at, id);
CREATE INDEX taught_examples_buyer_id_index ON public.taught_examples USING btree (buyer_id);
CREATE INDEX taught_examples_created_at_id_index ON public.taught_examples USING btree (created_at, id);
CREATE INDEX variants_product_id_position_index ON public.variants USING btree (product_id, "position");
CREATE INDEX variants_sku_index ON public.variants USING btree (sku);
CREATE INDEX whatsapp_numbers_conversation_id_index ON public.whatsapp_numbers USING btree (conversation_id);
CREATE UNIQUE INDEX whatsapp_sends_conversation_id_position_part_index ON public.whatsapp_sends USING btree (conversation_id, "position", part);
CREATE INDEX whatsapp_sends_failed ON public.whatsapp_sends USING btree (created_at) WHERE (status = 'failed'::text);
CREATE INDEX whatsapp_sends_held ON public.whatsapp_sends USING btree (conversation_id) WHERE held;
CREATE INDEX whatsapp_sends_message_id_index ON public.whatsapp_sends USING btree (message_id);
ALTER TABLE ONLY public.answer_ratings
    ADD CONSTRAINT answer_ratings_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.case_words
    ADD CONSTRAINT case_words_case_id_cases_id_fk FOREIGN KEY (case_id) REFERENCES public.cases(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT exchanges_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.exchanges
    ADD CONSTRAINT exchanges_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.gap_messages
    ADD CONSTRAINT gap_messages_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.gap_messages
    ADD CONSTRAINT gap_messages_gap_id_gaps_id_fk FOREIGN KEY (gap_id) REFERENCES public.gaps(id);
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
ALTER TABLE ONLY public.seller_applications
    ADD CONSTRAINT seller_applications_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seller_applications
    ADD CONSTRAINT seller_applications_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.seller_applications
    ADD CONSTRAINT seller_applications_seller_id_sellers_id_fk FOREIGN KEY (seller_id) REFERENCES public.sellers(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.staff_second_factors
    ADD CONSTRAINT staff_second_factors_staff_id_staff_members_id_fk FOREIGN KEY (staff_id) REFERENCES public.staff_members(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standing_checks
    ADD CONSTRAINT standing_checks_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stock_watches
    ADD CONSTRAINT stock_watches_buyer_id_buyers_id_fk FOREIGN KEY (buyer_id) REFERENCES public.buyers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stock_watches
    ADD CONSTRAINT stock_watches_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.stock_watches
    ADD CONSTRAINT stock_watches_variant_id_variants_id_fk FOREIGN KEY (variant_id) REFERENCES public.variants(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.store_changes
    ADD CONSTRAINT store_changes_conversation_id_conversations_id_fk FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.store_changes
    ADD CONSTRAINT store_changes_order_id_orders_id_fk FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.store_changes
    ADD CONSTRAINT store_changes_refund_id_refunds_id_fk FOREIGN KEY (refund_id) REFERENCES public.refunds(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.store_products
    ADD CONSTRAINT store_products_store_key_store_connections_key_fk FOREIGN KEY (store_key) REFERENCES public.store_connections(key) ON DELETE CASCADE;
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
